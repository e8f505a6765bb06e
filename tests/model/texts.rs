//! What every parser owes to any text.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use weiqi::{Board, Color, Komi, Move, Outcome, Point, Rules, Score, Size};

/// Each parser refuses the text with a short, printable error, or gives a value that reads back.
pub fn assert_parsers_round_trip(text: &str) {
    round_trip(text, Color::to_string);
    round_trip(text, Point::to_string);
    round_trip(text, Move::to_string);
    round_trip(text, Size::to_string);
    round_trip(text, Komi::to_string);
    round_trip(text, Score::to_string);
    round_trip(text, Outcome::to_string);
    round_trip(text, Board::to_string);
    // Ing's rules are the only ones that can be read and are no preset.
    round_trip(text, |rules: &Rules| {
        rules.name().unwrap_or("Ing").to_string()
    });
}

fn round_trip<T>(text: &str, write: impl Fn(&T) -> String)
where
    T: FromStr<Err: Display> + PartialEq + Debug,
{
    match text.parse::<T>() {
        Ok(value) => assert_eq!(
            write(&value).parse().ok(),
            Some(value),
            "read from {text:?}"
        ),
        Err(error) => {
            let message = error.to_string();
            assert!(
                (1..500).contains(&message.chars().count()),
                "{text:?} gave {message:?}"
            );
            assert!(
                !message.contains(char::is_control),
                "{text:?} gave {message:?}"
            );
        }
    }
}
