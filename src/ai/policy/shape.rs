//! The 3×3 neighbourhood of a point.

use crate::board::{Cell, Chains};
use crate::color::Color;
use crate::point::Point;

/// The cells around a point, two bits each, in the order of [`ring`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape(pub(crate) u16);

/// The eight slots around a point, clockwise from the one above.
#[inline]
pub(crate) fn ring(point: Point) -> [Point; 8] {
    let step = |right, up| point.step(right, up);
    let (above, below) = ([step(0, 1), step(1, 1)], [step(0, -1), step(-1, -1)]);
    let (right, left) = ([step(1, 0), step(1, -1)], [step(-1, 0), step(-1, 1)]);
    [
        above[0], above[1], right[0], right[1], below[0], below[1], left[0], left[1],
    ]
}

impl Shape {
    pub(super) fn around(chains: &Chains, point: Point) -> Shape {
        let cells = ring(point).map(|slot| chains.cell(slot) as u16);
        Shape(cells.iter().rev().fold(0, |bits, cell| bits << 2 | cell))
    }

    /// Puts a stone on an empty cell, or takes it away again.
    #[inline]
    pub(super) fn toggle(&mut self, cell: usize, color: Color) {
        self.0 ^= (Cell::Empty as u16 ^ Cell::stone(color) as u16) << (2 * cell);
    }

    /// The shape with `mover`'s stones as the black ones.
    #[inline]
    pub(super) fn seen_by(self, mover: Color) -> Shape {
        let stones = !self.0 >> 1 & 0x5555;
        match mover {
            Color::Black => self,
            Color::White => Shape(self.0 ^ stones),
        }
    }

    /// How many of the four adjacent cells are empty.
    #[inline]
    pub(super) fn open_sides(self) -> u16 {
        let open = self.0 >> 1 & !self.0 & 0x1111;
        open.wrapping_mul(0x1111) >> 12
    }

    /// Whether a black stone is on one of the four adjacent cells.
    #[inline]
    pub(super) fn touches_black(self) -> bool {
        !self.0 >> 1 & !self.0 & 0x1111 != 0
    }

    /// Whether the point could lie in an eye of White's of a few points: no black stone is next to
    /// it but an empty point is, and at most four of its cells are empty.
    #[inline]
    pub(super) fn is_sheltered(self) -> bool {
        let open_corners = Shape(self.0 >> 2).open_sides();
        !self.touches_black() & (self.open_sides() > 0) & (self.open_sides() + open_corners <= 4)
    }

    /// The shape turned and mirrored in all eight ways.
    pub(crate) fn images(self) -> impl Iterator<Item = Shape> {
        let cell = |index: usize| self.0 >> (2 * (index % 8)) & 3;
        let mirrored = (0..8).fold(0, |bits, index| bits | cell(8 - index) << (2 * index));
        let turns = |bits: u16| [0, 4, 8, 12].map(|by| Shape(bits.rotate_left(by)));
        turns(self.0).into_iter().chain(turns(mirrored))
    }
}
