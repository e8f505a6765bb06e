//! A game's list of moves.

use alloc::vec::Vec;
use core::fmt;

use serde::Deserializer;
use serde::de::{self, SeqAccess, Visitor};

use crate::color::Color;
use crate::error::IllegalMove;
use crate::game::MAX_MOVES;
use crate::moves::Move;

/// Reads the list as `Vec` would, but numbers a malformed move, and stops at the limit.
pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<(Color, Move)>, D::Error> {
    from.deserialize_seq(Moves)
}

struct Moves;

impl<'de> Visitor<'de> for Moves {
    type Value = Vec<(Color, Move)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves, each a colour and a point or \"pass\"")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut moves = Vec::new();
        loop {
            let number = moves.len() + 1;
            let refuse =
                |why: &dyn fmt::Display| de::Error::custom(format_args!("move {number}: {why}"));
            match list.next_element() {
                Ok(None) => return Ok(moves),
                Ok(Some(_)) if number > MAX_MOVES => return Err(refuse(&IllegalMove::TooLong)),
                Ok(Some(mv)) => moves.push(mv),
                Err(why) => return Err(refuse(&why)),
            }
        }
    }
}
