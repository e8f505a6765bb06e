//! Enough about a chain's liberties to know atari in constant time.

use core::ops::{AddAssign, SubAssign};

use crate::point::Point;

/// A chain's pseudo-liberties: each liberty, once for every stone that it touches.
///
/// One word holds their count, the sum of their slots and the sum of the squares. They are all the
/// same point exactly when `count × squares = sum²`. A board has at most 1,200 contacts between
/// points and no slot above 825, so the three fields never run into each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Liberties(u64);

const SUM_SHIFT: u32 = 12;
const SQUARES_SHIFT: u32 = 33;

impl Liberties {
    pub(crate) const NONE: Liberties = Liberties(0);

    /// One contact with this empty point.
    #[inline]
    pub(crate) fn at(point: Point) -> Liberties {
        let slot = point.slot() as u64;
        Liberties(1 | slot << SUM_SHIFT | (slot * slot) << SQUARES_SHIFT)
    }

    /// The number of contacts, which is at least the number of liberties.
    #[inline]
    pub(crate) fn contacts(self) -> u64 {
        self.0 & ((1 << SUM_SHIFT) - 1)
    }

    /// Whether the chain has no liberty but this point.
    #[inline]
    pub(crate) fn only(self, point: Point) -> bool {
        self.0 == self.contacts().wrapping_mul(Liberties::at(point).0)
    }

    /// The one liberty of a chain in atari.
    #[inline]
    pub(crate) fn sole(self) -> Option<Point> {
        let sum = (self.0 >> SUM_SHIFT) & ((1 << (SQUARES_SHIFT - SUM_SHIFT)) - 1);
        let (count, squares) = (self.contacts(), self.0 >> SQUARES_SHIFT);
        (count > 0 && count * squares == sum * sum)
            .then(|| Point::from_slot((sum as u32 / count as u32) as usize))
    }
}

// Both wrap, because the empty and the off-board slots share a tally that nobody reads.
impl AddAssign for Liberties {
    #[inline]
    fn add_assign(&mut self, other: Liberties) {
        self.0 = self.0.wrapping_add(other.0);
    }
}

impl SubAssign for Liberties {
    #[inline]
    fn sub_assign(&mut self, other: Liberties) {
        self.0 = self.0.wrapping_sub(other.0);
    }
}
