//! What a board keeps for each point.

use super::liberties::{Liberties, Totals};
use crate::color::Color;
use crate::point::Point;

/// What a slot holds. The numbers are those of [`Board::pattern`](super::Board::pattern).
// Not an enum: making one out of a link's bits compiles to a jump that cannot be predicted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u16);

impl Cell {
    pub(super) const BITS: u32 = 2;
    pub(super) const EMPTY: Cell = Cell(0);
    pub(super) const OFF_BOARD: Cell = Cell(3);

    #[inline]
    pub(super) const fn stone(color: Color) -> Cell {
        Cell(1 + color as u16)
    }

    /// The cell in the lowest bits of a word.
    #[inline]
    pub(super) const fn from_bits(bits: u32) -> Cell {
        Cell(bits as u16 % (1 << Cell::BITS))
    }

    #[inline]
    pub(super) const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// Whether this is a stone of the colour, or off the board.
    #[inline]
    pub(super) const fn has_bit_of(self, color: Color) -> bool {
        self.0 & Cell::stone(color).0 != 0
    }

    #[inline]
    pub(super) const fn color(self) -> Option<Color> {
        [None, Some(Color::Black), Some(Color::White), None][self.0 as usize % 4]
    }
}

/// What a slot holds, in the low bits, and above them the head of its chain. So the links of two
/// stones are equal exactly when they are of one chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Link(u16);

impl Link {
    #[inline]
    pub(super) const fn new(head: Point, cell: Cell) -> Link {
        Link((head.index() as u16) << Cell::BITS | cell.0)
    }

    #[inline]
    pub(super) fn head(self) -> Point {
        Point::from_slot(usize::from(self.0 >> Cell::BITS))
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        Cell::from_bits(self.0.into())
    }

    /// Whether both hold the same.
    #[inline]
    pub(super) fn is_like(self, other: Link) -> bool {
        Cell::from_bits((self.0 ^ other.0).into()) == Cell(0)
    }

    /// Whether both hold the same, but in different chains. It takes one comparison, where two would
    /// each be a branch that cannot be predicted.
    #[inline]
    pub(super) fn is_apart_from(self, other: Link) -> bool {
        let unlike = u32::from(self.0 ^ other.0);
        let lowest_bit = unlike & unlike.wrapping_neg();
        lowest_bit >= 1 << Cell::BITS
    }
}

/// For each of four links, whether none before it is the same.
#[inline(always)]
pub(super) fn firsts([a, b, c, d]: [Link; 4]) -> [bool; 4] {
    [
        true,
        b != a,
        (c != a) & (c != b),
        (d != a) & (d != b) & (d != c),
    ]
}

/// Packed into twelve bytes, since copying a board costs what it weighs.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Slot {
    /// Those of the whole chain if this is its head, and otherwise stale.
    pub(super) totals: Totals,
    pub(super) link: Link,
    /// The next stone round the ring.
    pub(super) next: Point,
}

impl Slot {
    /// A ring by itself.
    #[inline]
    pub(super) const fn alone(point: Point, cell: Cell, totals: Totals) -> Slot {
        Slot {
            totals,
            link: Link::new(point, cell),
            next: point,
        }
    }

    #[inline]
    pub(super) fn gain(&mut self, liberties: Liberties) {
        self.totals = self.totals.with(liberties);
    }

    #[inline]
    pub(super) fn lose(&mut self, liberties: Liberties) {
        self.totals = self.totals.without(liberties);
    }
}
