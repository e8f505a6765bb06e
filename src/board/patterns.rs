//! The 3×3 square around a point.

use super::slot::Cell;
use crate::color::Color;
use crate::point::{Point, STRIDE};
use crate::size::Size;

/// Every slot's [`Cell`], a word to a row, so that three shifts fetch a square of nine.
#[derive(Clone, Copy)]
pub(super) struct Patterns {
    /// Slot row `y` is `rows[y + 1]`. With a spare row at each end no index needs a check.
    rows: [u64; STRIDE + 2],
}

// The low bits of some cells of a pattern.
const CORNERS: u16 = 0b0100_0100_0001_0001;
const SIDES: u16 = 0b0001_0001_0100_0100;

impl Patterns {
    pub(super) fn new(size: Size) -> Patterns {
        let mut rows = [u64::MAX; STRIDE + 2];
        let on_board = ((1 << (Cell::BITS * u32::from(size.width()))) - 1) << Cell::BITS;
        rows[2..][..size.height().into()].fill(!on_board);
        Patterns { rows }
    }

    /// Puts a stone on an empty point, or takes it away again.
    #[inline]
    pub(super) fn toggle(&mut self, color: Color, point: Point) {
        let (y, x) = (point.slot() / STRIDE, point.slot() % STRIDE);
        self.rows[y + 1] ^= u64::from(Cell::stone(color).bits()) << (Cell::BITS * x as u32);
    }

    /// What a slot holds, and the [pattern](super::Board::pattern) around it.
    #[inline]
    pub(super) fn square(&self, point: Point) -> (Cell, u16) {
        let (y, left) = (point.slot() / STRIDE, point.step(-1, 0).slot() % STRIDE);
        let [below, level, above] = [0, 1, 2].map(|up| (self.rows[y + up] >> (2 * left)) as u32);
        let beside = level & 0b11 | level >> 2 & 0b1100;
        let pattern = below & 0b11_11_11 | beside << 6 | above << 10;
        (Cell::from_bits(level >> 2), pattern as u16)
    }

    /// See [`Board::is_eye`](super::Board::is_eye).
    #[inline]
    pub(super) fn is_eye(&self, point: Point, color: Color) -> bool {
        let (middle, pattern) = self.square(point);
        // Each colour has a bit of its own, and a cell off the board has both.
        let [own, other] = [color, color.opponent()].map(|color| pattern >> color.index());
        let (flaws, enemies) = (other & CORNERS, other & !own & CORNERS);
        let is_sound = (enemies == 0) | (flaws & flaws.wrapping_sub(1) == 0);
        (middle == Cell::EMPTY) & (own & SIDES == SIDES) & is_sound
    }
}
