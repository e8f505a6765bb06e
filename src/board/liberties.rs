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
    pub(crate) const fn at(point: Point) -> Liberties {
        let slot = point.slot() as u64;
        Liberties(1 | slot << SUM_SHIFT | (slot * slot) << SQUARES_SHIFT)
    }

    /// One contact with each adjacent slot.
    pub(super) const fn around(point: Point) -> Liberties {
        let [below, left, right, above] = point.adjacent();
        let across = Liberties::at(left).0 + Liberties::at(right).0;
        Liberties(across + Liberties::at(below).0 + Liberties::at(above).0)
    }

    /// The number of contacts, which is at least the number of liberties.
    #[inline]
    pub(crate) fn contacts(self) -> u64 {
        self.0 & ((1 << SUM_SHIFT) - 1)
    }

    /// Whether the chain has no liberty but this point.
    #[inline]
    pub(crate) fn only(self, point: Point) -> bool {
        self == Liberties::at(point).times(self.contacts())
    }

    /// The one liberty of a chain in atari.
    #[inline]
    pub(crate) fn sole(self) -> Option<Point> {
        let count = self.contacts() as u32;
        (count > 0 && self.spread() == 0)
            .then(|| Point::from_slot((self.sum() as u32 / count) as usize))
    }

    /// The number of liberties but no more than `most`, if the sums alone tell it.
    #[inline]
    pub(super) fn count_up_to(self, most: usize) -> Option<usize> {
        let contacts = self.contacts() as usize;
        let up_to_two = usize::from(contacts > 0) + usize::from(self.spread() != 0);
        if most <= 2 || up_to_two < 2 {
            return Some(up_to_two.min(most));
        }
        // A liberty has four contacts at most.
        (contacts.div_ceil(4) >= most).then_some(most)
    }

    /// The sum of the squared distances in slots between every two contacts.
    #[inline]
    pub(crate) fn spread(self) -> u64 {
        (self.contacts() * self.squares()).wrapping_sub(self.sum() * self.sum())
    }

    /// True if the chain has no liberty but these two, and rarely otherwise.
    #[cfg(feature = "ai")]
    #[inline]
    pub(crate) fn seem_among(self, pair: [Point; 2]) -> bool {
        // Whether `(slot - a)(slot - b)` adds up to zero over the contacts.
        let [a, b] = pair.map(|point| point.slot() as u64);
        self.squares() + self.contacts() * a * b == self.sum() * (a + b)
    }

    /// Each contact this many times.
    #[inline]
    pub(crate) fn times(self, count: u64) -> Liberties {
        Liberties(self.0.wrapping_mul(count))
    }

    #[inline]
    fn sum(self) -> u64 {
        (self.0 >> SUM_SHIFT) & ((1 << (SQUARES_SHIFT - SUM_SHIFT)) - 1)
    }

    #[inline]
    fn squares(self) -> u64 {
        self.0 >> SQUARES_SHIFT
    }
}

// Both wrap, because the off-board slots have tallies too, which nobody reads.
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

#[cfg(test)]
mod tests {
    use super::*;

    fn point(name: &str) -> Point {
        name.parse().unwrap()
    }

    fn touching(names: &str) -> Liberties {
        let mut total = Liberties::NONE;
        for name in names.split_whitespace() {
            total += Liberties::at(point(name));
        }
        total
    }

    #[test]
    fn a_liberty_is_the_sole_one_however_often_it_is_touched() {
        assert_eq!(touching("Z25 Z25 Z25 Z25").sole(), Some(point("Z25")));
        // Their mean is a point too.
        assert_eq!(touching("A1 C1").sole(), None);
        assert_eq!(touching("").sole(), None);
    }

    #[cfg(feature = "ai")]
    #[test]
    fn a_third_liberty_is_not_among_two() {
        let pair = ["C3", "F7"].map(point);
        assert!(touching("C3 F7 F7").seem_among(pair));
        assert!(!touching("C3 D5 F7").seem_among(pair));
    }
}
