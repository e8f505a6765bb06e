//! What the run on this thread has done so far. A panic prints it as Rust that can be pasted into a test.

use std::cell::RefCell;
use std::sync::Once;
use std::{fmt, panic};

use weiqi::{Color, Handicap, Komi, Move, Outcome, Point, Size, Suicide, WinBy};

use super::{Call, PlainBoard, Points, Setup, Start};

/// One statement of the test.
#[derive(Clone, Debug)]
pub(super) enum Line {
    NewBoard(Size),
    Set(Point, Option<Color>),
    Place(Color, Point, Suicide),
    NewGame(Setup),
    Call(Call),
    NewPlayout,
    PlayOut(Move),
}

struct Story {
    lines: Vec<Line>,
    /// The model's board before the last line.
    board: PlainBoard,
}

thread_local! {
    static STORY: RefCell<Option<Story>> = const { RefCell::new(None) };
}

pub(super) fn begin(line: Line, size: Size) {
    // Under libFuzzer a panic aborts, so only a hook can tell the story.
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |cause| {
            if let Some(story) = story() {
                eprintln!("\n{story}");
            }
            report(cause);
        }));
    });
    let (lines, board) = (vec![line], PlainBoard::new(size));
    STORY.set(Some(Story { lines, board }));
}

/// Adds a line that is about to be carried out on this board.
pub(super) fn add(line: Line, board: &PlainBoard) {
    STORY.with_borrow_mut(|story| {
        let story = story.as_mut().expect("the story has begun");
        story.lines.push(line);
        story.board.clone_from(board);
    });
}

/// The latest run on this thread, as a test that makes the same calls.
pub fn story() -> Option<String> {
    STORY.with(|story| Some(story.try_borrow().ok()?.as_ref()?.to_string()))
}

impl fmt::Display for Story {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "#[test]\nfn finding() -> Result<(), weiqi::Error> {{")?;
        writeln!(f, "    use weiqi::*;")?;
        for (number, line) in self.lines.iter().enumerate() {
            if number > 0 && number + 1 == self.lines.len() {
                for row in self.board.to_board().to_string().lines() {
                    writeln!(f, "    // {row}")?;
                }
            }
            for part in line.to_string().lines() {
                writeln!(f, "    {part}")?;
            }
        }
        writeln!(f, "    Ok(())\n}}")
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Line::NewBoard(size) => write!(f, "let mut board = Board::new({});", parsed(size)),
            Line::Set(point, stone) => {
                let stone = stone.map_or("None".into(), |color| format!("Some(Color::{color:?})"));
                write!(f, "_ = board.set({}, {stone});", parsed(point))
            }
            Line::Place(color, point, suicide) => {
                let point = parsed(point);
                write!(
                    f,
                    "_ = board.play(Color::{color:?}, {point}, Suicide::{suicide:?});"
                )
            }
            Line::NewGame(setup) => write_setup(setup, f),
            Line::Call(call) => write!(f, "_ = game.{};", method(call)),
            Line::NewPlayout => write!(f, "let mut playout = Playout::new(&game);"),
            Line::PlayOut(mv) => write!(f, "_ = playout.{};", method(&Call::Play(*mv))),
        }
    }
}

fn write_setup(Setup { size, rules, start }: &Setup, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let goal = format!("{:?}", rules.goal()).replace('(', "(Scoring::");
    writeln!(f, "let rules = Rules::default()")?;
    writeln!(f, "    .with_goal(Goal::{goal})")?;
    writeln!(f, "    .with_ko(Ko::{:?})", rules.ko())?;
    writeln!(f, "    .with_suicide(Suicide::{:?})", rules.suicide())?;
    writeln!(f, "    .with_ending(Ending::{:?})", rules.ending())?;
    let bonus = rules.handicap_bonus();
    writeln!(f, "    .with_handicap_bonus(HandicapBonus::{bonus:?})")?;
    writeln!(f, "    .with_komi({})", komi(rules.komi()))?;
    writeln!(
        f,
        "    .with_handicap_komi({});",
        komi(rules.handicap_komi())
    )?;
    let game = match start {
        Start::Empty => format!("new({}, rules)", parsed(size)),
        Start::Handicap(handicap) => {
            let handicap = match handicap {
                Handicap::At(stones) => format!("At({})", set(&stones.iter().collect())),
                other => format!("{other:?}"),
            };
            format!(
                "with_handicap({}, rules, Handicap::{handicap})?",
                parsed(size)
            )
        }
        Start::Position(board, turn) => {
            let rows = board.to_string().replace('\n', "\n    ");
            writeln!(f, "let board = \"\n    {}\".parse()?;", rows.trim_end())?;
            format!("from_position(board, Color::{turn:?}, rules)?")
        }
    };
    write!(f, "let mut game = Game::{game};")
}

fn method(call: &Call) -> String {
    match call {
        Call::Play(mv) => format!("play(\"{mv}\".parse::<Move>()?)"),
        Call::PlayAs(color, mv) => format!("play_as(Color::{color:?}, \"{mv}\".parse::<Move>()?)"),
        Call::SetTurn(color) => format!("set_turn(Color::{color:?})"),
        Call::SetKomi(value) => format!("set_komi({})", komi(*value)),
        Call::Undo => "undo()".into(),
        Call::UndoTurn(color) => format!("undo_turn(Color::{color:?})"),
        Call::ToggleDead(point) => format!("toggle_dead({})", parsed(point)),
        Call::SetDead(dead) => format!("set_dead({})", set(dead)),
        Call::Accept(color, dead) => format!("accept(Color::{color:?}, {})", set(dead)),
        Call::Resume => "resume()".into(),
        Call::Resign(color) => format!("resign(Color::{color:?})"),
        Call::Agree(dead) => format!("agree({})", set(dead)),
        Call::End(result) => format!("end({})", outcome(*result)),
        Call::Overrule(result) => format!("overrule({})", outcome(*result)),
        Call::Reopen => "reopen()".into(),
    }
}

fn parsed(value: impl fmt::Display) -> String {
    format!("\"{value}\".parse()?")
}

fn komi(komi: Komi) -> String {
    format!("Komi::from_halves({})", komi.halves())
}

fn set(points: &Points) -> String {
    match points.is_empty() {
        true => "PointSet::new()".into(),
        false => {
            let points = points
                .iter()
                .map(|point| format!("\"{point}\".parse::<Point>()?"));
            format!(
                "PointSet::from_iter([{}])",
                Vec::from_iter(points).join(", ")
            )
        }
    }
}

/// A margin need not be one that a text can give.
fn outcome(outcome: Outcome) -> String {
    let Outcome::Win { winner, by } = outcome else {
        return format!("Outcome::{outcome:?}");
    };
    let by = match by {
        WinBy::Score(margin) => format!("Score(Score::from_halves({}))", margin.halves()),
        other => format!("{other:?}"),
    };
    format!("Outcome::Win {{ winner: Color::{winner:?}, by: WinBy::{by} }}")
}
