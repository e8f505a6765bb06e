//! Komi and scores, in exact half points.

use core::fmt;
use core::iter::Sum;
use core::ops::{Add, Neg, Sub};
use core::str::FromStr;

use crate::error::{Error, ErrorKind, quoted};
use crate::text::digits;

/// The points that White receives for moving second: a whole number of half points.
///
/// ```
/// use weiqi::Komi;
///
/// assert_eq!("6.5".parse::<Komi>()?, Komi::from_halves(13));
/// assert_eq!(f64::from(Komi::try_from(-3.0)?), -3.0);
/// assert!("6.25".parse::<Komi>().is_err());
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Komi(i16);

impl Komi {
    /// The komi of this many half points: 13 is 6.5.
    pub const fn from_halves(halves: i16) -> Komi {
        Komi(halves)
    }

    /// The number of half points.
    pub const fn halves(self) -> i16 {
        self.0
    }
}

/// A total or a margin: a whole number of half points. Arithmetic saturates.
///
/// ```
/// use weiqi::Score;
///
/// let lead = Score::from_halves(7) - Score::from_halves(13);
/// assert_eq!(lead.to_string(), "-3");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

impl Score {
    /// The score of this many half points: 13 is 6.5.
    pub const fn from_halves(halves: i32) -> Score {
        Score(halves)
    }

    /// The number of half points.
    pub const fn halves(self) -> i32 {
        self.0
    }

    /// The score of this many whole points. No game holds enough of anything to overflow it.
    pub(crate) const fn points(points: usize) -> Score {
        Score(points as i32 * 2)
    }
}

/// Why a number is refused.
type Cause = (ErrorKind, &'static str);

const NOT_A_NUMBER: Cause = (ErrorKind::Invalid, "expected a number such as 6.5");
const NOT_HALVES: Cause = (ErrorKind::Invalid, "it must be a multiple of 0.5");
const KOMI_RANGE: Cause = (ErrorKind::Limit, "it must be from -16384 to 16383.5");
const SCORE_RANGE: Cause = (ErrorKind::Limit, "it is too large");

fn refusal(number: impl fmt::Display, noun: &str, (kind, why): Cause) -> Error {
    Error::of_kind(kind, format!("{number} is not a {noun}: {why}"))
}

/// Reads a decimal number exactly, as half points.
fn parse_halves(text: &str) -> Result<i64, Cause> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let points = match (whole, fraction) {
        ("", "") => None,
        (_, "") => digits(whole),
        ("", _) => digits(fraction).map(|_| 0),
        _ => digits(fraction).and(digits(whole)),
    };
    let halves = 2 * i64::from(points.ok_or(NOT_A_NUMBER)?);
    let halves = match fraction.trim_end_matches('0') {
        "" => halves,
        "5" => halves + 1,
        _ => return Err(NOT_HALVES),
    };
    Ok(if text.starts_with('-') {
        -halves
    } else {
        halves
    })
}

impl FromStr for Komi {
    type Err = Error;

    fn from_str(text: &str) -> Result<Komi, Error> {
        parse_halves(text)
            .and_then(|halves| i16::try_from(halves).map(Komi).or(Err(KOMI_RANGE)))
            .map_err(|why| refusal(quoted(text), "komi", why))
    }
}

impl FromStr for Score {
    type Err = Error;

    fn from_str(text: &str) -> Result<Score, Error> {
        parse_halves(text)
            .and_then(|halves| i32::try_from(halves).map(Score).or(Err(SCORE_RANGE)))
            .map_err(|why| refusal(quoted(text), "score", why))
    }
}

impl TryFrom<f64> for Komi {
    type Error = Error;

    fn try_from(points: f64) -> Result<Komi, Error> {
        let halves = points * 2.0;
        let why = if !points.is_finite() {
            NOT_A_NUMBER
        } else if !(f64::from(i16::MIN)..=f64::from(i16::MAX)).contains(&halves) {
            KOMI_RANGE
        } else if f64::from(halves as i16) != halves {
            NOT_HALVES
        } else {
            return Ok(Komi(halves as i16));
        };
        Err(refusal(format_args!("{points:?}"), "komi", why))
    }
}

impl From<Komi> for Score {
    fn from(komi: Komi) -> Score {
        Score(komi.0.into())
    }
}

impl From<Komi> for f64 {
    fn from(komi: Komi) -> f64 {
        Score::from(komi).into()
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> f64 {
        f64::from(score.0) / 2.0
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score(self.0.saturating_add(other.0))
    }
}

impl Sub for Score {
    type Output = Score;

    fn sub(self, other: Score) -> Score {
        Score(self.0.saturating_sub(other.0))
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(self.0.saturating_neg())
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score(0), Add::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = if self.0 % 2 == 0 { "" } else { ".5" };
        let magnitude = format!("{}{half}", self.0.unsigned_abs() / 2);
        // Padded as a string, it would be cut short by a precision such as `{:5.1}`.
        f.pad_integral(self.0 >= 0, "", &magnitude)
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Score::from(*self), f)
    }
}

impl fmt::Debug for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
