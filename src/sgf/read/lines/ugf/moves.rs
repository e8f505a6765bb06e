//! UGF's moves, as `[Data]` and the figures spell them.

use core::time::Duration;

use crate::Color::{self, Black, White};
use crate::sgf::game::opening::Setup;
use crate::sgf::read::lines::draft::Draft;
use crate::sgf::read::lines::line::Line;
use crate::sgf::record::Record;
use crate::sgf::record::warning::WarningKind;
use crate::sgf::tree::NodeId;
use crate::text::digits;
use crate::{Clock, Error, Move, Point, PointSet};

/// What one line of moves says.
pub(super) enum Placement {
    /// A stone that is there before the first move.
    Setup(Color, Point),
    Move {
        color: Color,
        mv: Move,
        number: u32,
        time: Duration,
    },
}

/// `QP,B1,1,0`: the point, the colour and its player, the move's number, and the seconds that it took.
/// `MK` in place of a colour passes for the one whose `turn` it is.
pub(super) fn placement(
    line: Line<'_>,
    turn: Color,
    draft: &mut Draft,
) -> Result<Placement, Error> {
    let malformed = || line.is_not("a move such as \"QP,B1,1,0\"");
    let [letters, player, number, seconds] = line.fields(',');
    let (&[column @ b'A'..=b'Z', row @ b'A'..=b'Z'], Some(number)) =
        (letters.text.as_bytes(), digits(number.text))
    else {
        return Err(malformed());
    };
    let point = draft.point(column - b'A', row - b'A');
    let color = match player.text.as_bytes() {
        [b'B', ..] => Black,
        [b'W', ..] => White,
        b"MK" if point.is_none() => turn,
        _ => return Err(malformed()),
    };
    if number == 0 {
        let point = point.ok_or_else(|| line.is_not("a handicap stone on the board"))?;
        return Ok(Placement::Setup(color, point));
    }
    if point.is_none() && !matches!(column, b'Y' | b'Z') {
        let message = format_args!("{} is off the board, and is read as a pass", letters.text);
        draft.warn(WarningKind::Value, letters, message);
    }
    let seconds = seconds.text.split_whitespace().next().and_then(digits);
    let (mv, time) = (
        point.map_or(Move::Pass, Move::Place),
        Duration::from_secs(seconds.unwrap_or(0).into()),
    );
    Ok(Placement::Move {
        color,
        mv,
        number,
        time,
    })
}

/// Reads `[Data]`, which is the main line.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    draft: &mut Draft,
) -> Result<(), Error> {
    let (mut setup, mut times) = ([PointSet::new(); 2], vec![]);
    for line in lines {
        // Advertisements, and what is left of figures.
        if line.text.starts_with('.') {
            draft.skip(line);
            continue;
        }
        match placement(line, draft.turn, draft)? {
            Placement::Setup(color, point) if draft.moves() == 0 => {
                setup[color.index()].insert(point);
                let [has_black, has_white] = setup.map(|stones| !stones.is_empty());
                draft.turn = Setup {
                    has_black,
                    has_white,
                    declared_turn: None,
                }
                .turn(None);
            }
            Placement::Setup(..) => return Err(line.is_not("before the first move")),
            Placement::Move {
                color,
                mv,
                number,
                time,
            } => {
                draft.play(line, Some(number), color, mv)?;
                times.push((draft.last(), color, time));
            }
        }
    }
    draft.set_up(Black, setup[0])?;
    draft.set_up(White, setup[1])?;
    write_clocks(&times, &mut draft.record)
}

/// Runs the clocks through the time of each move, for as long as they last. A file that has no times
/// gives each move 0.
fn write_clocks(times: &[(NodeId, Color, Duration)], record: &mut Record) -> Result<(), Error> {
    let is_timed = times.iter().any(|(_, _, time)| !time.is_zero());
    let Some(control) = record.time_control().filter(|_| is_timed) else {
        return Ok(());
    };
    let mut clocks = [Clock::new(control); 2];
    for &(node, color, time) in times {
        let clock = &mut clocks[color.index()];
        if clock.spend(time).is_err() {
            break;
        }
        record.set_clock(node, color, clock)?;
    }
    Ok(())
}

/// The point that two numbers name. They count from 1, in the direction of the letters.
pub(super) fn numbered_point(column: Line<'_>, row: Line<'_>, draft: &Draft) -> Option<Point> {
    let index = |number: Line<'_>| number.text.parse::<u8>().ok()?.checked_sub(1);
    draft.point(index(column)?, index(row)?)
}
