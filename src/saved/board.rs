//! Sets of points, and boards.

use core::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::save_as;
use crate::board::Board;
use crate::color::Color;
use crate::error::{Error, IllegalMove};
use crate::point_set::PointSet;
use crate::size::Size;

impl Serialize for PointSet {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self)
    }
}

impl<'de> Deserialize<'de> for PointSet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<PointSet, D::Error> {
        from.deserialize_seq(DistinctPoints)
    }
}

/// Refuses a repeated point, which also bounds how much of a list is read.
struct DistinctPoints;

impl<'de> Visitor<'de> for DistinctPoints {
    type Value = PointSet;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of points")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<PointSet, A::Error> {
        let mut points = PointSet::new();
        while let Some(point) = list.next_element()? {
            if !points.insert(point) {
                return Err(de::Error::custom(format_args!("{point} is listed twice")));
            }
        }
        Ok(points)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", expecting = "a board", deny_unknown_fields)]
pub(super) struct SavedBoard {
    pub(super) size: Size,
    pub(super) black: PointSet,
    pub(super) white: PointSet,
}

save_as!(Board, SavedBoard);

impl From<&Board> for SavedBoard {
    fn from(board: &Board) -> SavedBoard {
        SavedBoard {
            size: board.size(),
            black: board.stones(Color::Black),
            white: board.stones(Color::White),
        }
    }
}

impl SavedBoard {
    pub(super) fn load(self) -> Result<Board, Error> {
        if let Some(point) = (self.black & self.white).iter().next() {
            return Err(Error::new(format!("{point} is both black and white")));
        }
        let mut board = Board::new(self.size);
        for (color, stones) in [(Color::Black, self.black), (Color::White, self.white)] {
            for point in stones {
                let misplaced = |why: IllegalMove| {
                    Error::from(why).context(format_args!("stone {point} on {}", self.size))
                };
                board.set(point, Some(color)).map_err(misplaced)?;
            }
        }
        Ok(board)
    }
}
