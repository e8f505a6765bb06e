//! UGF's `[Header]`, which has a `Key=value` line for each fact.

use alloc::string::{String, ToString};
use core::time::Duration;

use crate::Color::{Black, White};
use crate::error::quoted;
use crate::sgf::game::result;
use crate::sgf::game::rules::rules_name;
use crate::sgf::read::lines::draft::Draft;
use crate::sgf::read::lines::line::Line;
use crate::sgf::record::warning::WarningKind;
use crate::text::digits;
use crate::{Error, Komi, Outcome, Rules, Score, TimeControl, WinBy};

/// Returns the number of moves that the header announces. Many files say 0.
pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    draft: &mut Draft,
) -> Result<usize, Error> {
    let mut announced = 0;
    for line in lines {
        match line.text.split_once('=') {
            Some((key, value)) => match (&*key.trim().to_ascii_lowercase(), line.part(value)) {
                (_, Line { text: "", .. }) => {}
                ("coordinatetype", kind) => draft.rows_rise = kind.text.eq_ignore_ascii_case("IGS"),
                ("moves", moves) => announced = moves.text.parse().unwrap_or(0),
                (key, value) => read_fact(key, value, draft)?,
            },
            None => draft.skip(line),
        }
    }
    Ok(announced)
}

/// `key` is in lower case.
fn read_fact(key: &str, value: Line<'_>, draft: &mut Draft) -> Result<(), Error> {
    let [first, second] = value.fields(',');
    match key {
        "size" => draft.set_size(value),
        "date" => draft.set_date(first),
        "playerb" => draft.set_player(Black, first.text, second.text),
        "playerw" => draft.set_player(White, first.text, second.text),
        "title" => draft.set("GN", value.text.trim_matches(',')),
        "place" => draft.set("PC", value.text),
        "copyright" => draft.set("CP", value.text),
        "comment" => draft.set("GC", value.text),
        "commentator" => draft.set("AN", value.text),
        "ptime" => read_time(first, second, draft),
        "rule" if value.text.eq_ignore_ascii_case("CH") => {
            draft.set("RU", rules_name(Rules::chinese()))
        }
        "rule" => draft.set(
            "RU",
            value
                .text
                .parse()
                .map_or(value.text, |rules| rules_name(rules)),
        ),
        "hdcp" => {
            if let handicap @ 1.. = first.parse::<u16>("a handicap")? {
                draft.set("HA", handicap)?;
            }
            match second.text {
                "" => Ok(()),
                _ => draft.set("KM", second.parse::<Komi>("a komi")?),
            }
        }
        "winner" => match read_result(first, second, draft) {
            Some(result) => draft.set("RE", result),
            None => Ok(()),
        },
        _ => Ok(()),
    }
}

/// The text of `RE`.
fn read_result(who: Line<'_>, how: Line<'_>, draft: &mut Draft) -> Option<String> {
    // A digit after a letter gives a reason, as in `N1` for a triple ko.
    let letters = |code: &str| {
        code.trim_end_matches(|char: char| char.is_ascii_digit())
            .to_ascii_uppercase()
    };
    let winner = match &*letters(who.text) {
        "B" => Black,
        "W" => White,
        "D" => return Some(Outcome::Draw.to_string()),
        "N" => return Some(Outcome::Void.to_string()),
        "O" => {
            draft.warn(
                WarningKind::Result,
                who,
                "both players lost, which is read as no result",
            );
            return Some(Outcome::Void.to_string());
        }
        // Unfinished, in play, and unknown.
        "A" | "P" | "E" | "" => return None,
        _ => {
            draft.warn(
                WarningKind::Result,
                who,
                format_args!("the winner {} is not understood", quoted(who.text)),
            );
            return None;
        }
    };
    let result = match (&*letters(how.text), how.text.parse::<Score>()) {
        ("C", _) => Outcome::win(winner, WinBy::Resignation),
        ("F", _) => Outcome::win(winner, WinBy::Forfeit),
        ("T", _) => Outcome::win(winner, WinBy::Time),
        (_, Ok(margin)) if margin.halves() >= 0 => result::by_margin(winner, margin),
        // Other words, such as a margin in stones, are read and warned of as they would be in SGF.
        _ => {
            return Some(format!(
                "{}{}",
                Outcome::win(winner, WinBy::Unspecified),
                how.text
            ));
        }
    };
    Some(result.to_string())
}

/// Black's time and White's, each as a kind and three numbers. `I;20;25;10` is IGS's kind: 20 minutes,
/// and then 25 stones in every 10.
fn read_time(black: Line<'_>, white: Line<'_>, draft: &mut Draft) -> Result<(), Error> {
    let [kind, numbers @ ..] = black.fields::<4>(';');
    let minutes = |count: u32| Duration::from_secs(60 * u64::from(count));
    let is_shared = white.text.is_empty() || white.text == black.text;
    let control = match (kind.text, numbers.map(|number| digits(number.text))) {
        (_, [Some(0), Some(0), Some(0)]) => return Ok(()),
        (_, [Some(main), Some(0), Some(0)]) if is_shared => TimeControl::Absolute {
            main: minutes(main),
        },
        ("I", [Some(main), Some(stones), Some(period)]) if is_shared => TimeControl::Canadian {
            main: minutes(main),
            period: minutes(period),
            stones,
        },
        // The main time comes first in every kind. The rest is kept as text.
        (_, [Some(main), ..]) if is_shared => {
            draft.set("TM", minutes(main).as_secs())?;
            return draft.set("OT", black.text);
        }
        _ => return draft.set("OT", format_args!("{},{}", black.text, white.text)),
    };
    draft.record.set_time_control(control)
}
