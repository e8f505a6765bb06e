//! Numbers of points or stones as people write them: `6,5`, `５目半`, `二目`, `1又3/4子`, `四分之三子`.

use alloc::string::{String, ToString};
use core::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Points,
    /// Chinese rules count in stones, each of which is two points.
    Stones,
}

const UNITS: [(&str, Unit); 9] = [
    ("points", Unit::Points),
    ("point", Unit::Points),
    ("pts", Unit::Points),
    ("moku", Unit::Points),
    ("目", Unit::Points),
    ("点", Unit::Points),
    ("집", Unit::Points),
    ("stones", Unit::Stones),
    ("子", Unit::Stones),
];

const HALF: [char; 2] = ['半', '반'];

#[derive(Clone, Copy)]
pub(crate) struct Amount {
    pub(crate) number: f64,
    pub(crate) unit: Option<Unit>,
}

impl Amount {
    /// The amount with which a [`plain`] text begins, and the text after it.
    pub(crate) fn take(text: &str) -> Option<(Amount, &str)> {
        let (whole, rest) = fraction(text).or_else(|| decimal(text)).unzip();
        let rest = rest.unwrap_or(text);
        let (part, rest) = fraction(rest.trim_start_matches([' ', '又'])).unwrap_or((0.0, rest));
        let (half_before, rest) = half(rest);
        let mut units = UNITS.into_iter();
        let (unit, after) = units
            .find_map(|(word, unit)| Some((unit, rest.trim_start().strip_prefix(word)?)))
            .unzip();
        let (half_after, rest) = half(after.unwrap_or(rest));
        let number = whole.unwrap_or(0.0) + part + half_before.max(half_after);
        (whole.is_some() || (number > 0.0 && unit.is_some()))
            .then_some((Amount { number, unit }, rest))
    }

    /// Each amount of a [`plain`] text, between the text before it and the text after it.
    pub(crate) fn all_in(text: &str) -> impl Iterator<Item = (&str, Amount, &str)> {
        // Starting only where a number does keeps the cost linear.
        let starts = text.match_indices(|char| is_in_decimal(char) || HALF.contains(&char));
        starts.filter_map(|(at, _)| {
            let (before, rest) = text.split_at(at);
            if before.ends_with(|char| is_in_decimal(char) || char == '/') {
                return None;
            }
            Amount::take(rest).map(|(amount, after)| (before, amount, after))
        })
    }

    /// Whether it ends in a quarter, as only a number of stones can.
    pub(crate) fn has_quarter(self) -> bool {
        self.number % 0.5 == 0.25
    }

    pub(crate) fn negated(self) -> Amount {
        Amount {
            number: -self.number,
            ..self
        }
    }

    /// As a score or a komi, if it is in `unit` and comes to whole or half points.
    pub(crate) fn points<T: FromStr>(self, unit: Unit) -> Option<T> {
        let points = match unit {
            Unit::Points => self.number,
            Unit::Stones => 2.0 * self.number,
        };
        points.to_string().parse().ok()
    }
}

fn is_in_decimal(char: char) -> bool {
    char.is_ascii_digit() || char == '.'
}

fn decimal(text: &str) -> Option<(f64, &str)> {
    let rest = text.trim_start_matches(is_in_decimal);
    let number = text[..text.len() - rest.len()].trim_end_matches('.');
    Some((number.parse().ok()?, &text[number.len()..]))
}

/// `3/4`, or `4分之3`.
fn fraction(text: &str) -> Option<(f64, &str)> {
    let (first, rest) = decimal(text)?;
    let (second, after) = decimal(rest.strip_prefix('/').or(rest.strip_prefix("分之"))?)?;
    let (above, below) = match rest.starts_with('/') {
        true => (first, second),
        false => (second, first),
    };
    (above < below).then_some((above / below, after))
}

fn half(text: &str) -> (f64, &str) {
    text.strip_prefix(HALF)
        .map_or((0.0, text), |rest| (0.5, rest))
}

/// The digit with which `text` begins, in any script, and the text after it.
fn digit(text: &str) -> Option<(u32, &str)> {
    const NUMERALS: [char; 10] = ['零', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
    let first = text.chars().next()?;
    let value = match first {
        _ if first.is_ascii() => first.to_digit(10)?,
        '０'..='９' => first as u32 - '０' as u32,
        '两' => 2,
        _ => NUMERALS.iter().position(|&numeral| numeral == first)? as u32,
    };
    Some((value, &text[first.len_utf8()..]))
}

/// The digit or the number such as `百二十三` with which `text` begins, and the text after it.
fn numeral(text: &str) -> Option<(u32, &str)> {
    let (mut sum, mut rest) = (0, text);
    for (word, worth) in [('千', 1000), ('百', 100), ('十', 10)] {
        let (times, after) = digit(rest).unwrap_or((1, rest));
        if let Some(after) = after.strip_prefix(word) {
            (sum, rest) = (
                sum + times * worth,
                after.strip_prefix('零').unwrap_or(after),
            );
        }
    }
    let (ones, rest) = digit(rest).unwrap_or((0, rest));
    (rest.len() < text.len()).then_some((sum + ones, rest))
}

/// `text` in lower case, with its numbers in ASCII.
pub(crate) fn plain(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(char) = text.chars().next() {
        if let Some((number, rest)) = numeral(text) {
            plain.push_str(&number.to_string());
            text = rest;
            continue;
        }
        text = &text[char.len_utf8()..];
        let follows_digit = plain.ends_with(|last: char| last.is_ascii_digit());
        let precedes_digit = digit(text).is_some();
        match char {
            ',' | '，' | '。' | '．' if follows_digit && precedes_digit => plain.push('.'),
            '−' | '－' => plain.push('-'),
            '＋' => plain.push('+'),
            '¼' => plain.push_str(" 1/4"),
            '½' => plain.push_str(" 1/2"),
            '¾' => plain.push_str(" 3/4"),
            other => plain.push(other.to_ascii_lowercase()),
        }
    }
    plain
}
