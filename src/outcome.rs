//! How a game ended.

use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use crate::color::Color;
use crate::error::{Error, quoted};
use crate::score::Score;
use crate::text::pad;

/// The result of a game. As text it is written as in SGF's `RE` property.
///
/// ```
/// use weiqi::{Color, Outcome};
///
/// let outcome: Outcome = "W+Resign".parse()?;
/// assert_eq!(outcome.winner(), Some(Color::White));
/// assert_eq!(outcome.to_string(), "W+R");
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// One colour won.
    Win {
        /// Who won.
        winner: Color,
        /// How.
        by: WinBy,
    },
    /// A draw, or jigo: `0`.
    Draw,
    /// No result: `Void`.
    Void,
}

/// How a game was won.
///
/// ```
/// use weiqi::{Color, Outcome, WinBy};
///
/// let outcome = Outcome::Win { winner: Color::Black, by: WinBy::Time };
/// assert_eq!(outcome.to_string(), "B+T");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinBy {
    /// By this margin in the count: `B+2.5`.
    Score(Score),
    /// The loser resigned: `B+R`.
    Resignation,
    /// The loser ran out of time: `B+T`.
    Time,
    /// The loser forfeited: `B+F`.
    Forfeit,
    /// By the goal of a game that is not counted, such as five in a row: `B+Goal`.
    Goal,
    /// The reason is not known: `B+`.
    Unspecified,
}

impl Outcome {
    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Outcome::Win { winner, .. } => Some(winner),
            Outcome::Draw | Outcome::Void => None,
        }
    }

    pub(crate) const fn win(winner: Color, by: WinBy) -> Outcome {
        Outcome::Win { winner, by }
    }

    /// The result of a count in which Black leads by this much.
    pub(crate) fn from_black_lead(lead: Score) -> Outcome {
        match lead.halves().cmp(&0) {
            Ordering::Greater => Outcome::win(Color::Black, WinBy::Score(lead)),
            Ordering::Less => Outcome::win(Color::White, WinBy::Score(-lead)),
            Ordering::Equal => Outcome::Draw,
        }
    }

    /// Refuses a win by a margin of zero or less.
    pub(crate) fn checked(self) -> Result<Outcome, Error> {
        match self {
            Outcome::Win {
                by: WinBy::Score(margin),
                ..
            } if margin.halves() <= 0 => Err(Error::new(format!(
                "a winning margin must be above zero, not {margin}"
            ))),
            _ => Ok(self),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (winner, by) = match *self {
            Outcome::Win { winner, by } => (winner, by),
            Outcome::Draw => return f.pad("0"),
            Outcome::Void => return f.pad("Void"),
        };
        let letter = if winner == Color::Black { 'B' } else { 'W' };
        let reason: &dyn fmt::Display = match &by {
            WinBy::Score(margin) => margin,
            WinBy::Resignation => &"R",
            WinBy::Time => &"T",
            WinBy::Forfeit => &"F",
            WinBy::Goal => &"Goal",
            WinBy::Unspecified => &"",
        };
        pad(f, format_args!("{letter}+{reason}"))
    }
}

impl FromStr for Outcome {
    type Err = Error;

    fn from_str(text: &str) -> Result<Outcome, Error> {
        parse(&text.to_ascii_lowercase())
            .map_err(|why| why.context(format_args!("{} is not a result", quoted(text))))
    }
}

fn parse(lowercase: &str) -> Result<Outcome, Error> {
    let (winner, reason) = match lowercase {
        "0" | "draw" | "jigo" => return Ok(Outcome::Draw),
        "void" => return Ok(Outcome::Void),
        win => win
            .split_once('+')
            .ok_or_else(|| Error::new("expected one such as B+2.5, W+R, 0 or Void"))?,
    };
    let by = match reason {
        "" => WinBy::Unspecified,
        "r" | "resign" => WinBy::Resignation,
        "t" | "time" => WinBy::Time,
        "f" | "forfeit" => WinBy::Forfeit,
        "goal" => WinBy::Goal,
        margin => WinBy::Score(margin.parse()?),
    };
    Outcome::win(winner.parse()?, by).checked()
}
