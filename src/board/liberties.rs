//! Enough about a chain's liberties to know atari in constant time.

use core::ops::{Add, AddAssign, SubAssign};

use crate::point::{Point, STRIDE};

// The fields of `Liberties`, above the count. A board has at most 1,200 contacts between points and
// no slot above 825, so those two always fit. The squares fit `Totals` up to a dozen contacts, and
// are not needed beyond that.
const SUM_SHIFT: u32 = 11;
const SQUARES_SHIFT: u32 = 31;

/// The most stones that touch one liberty.
const MOST_CONTACTS: u64 = 4;

/// A chain's pseudo-liberties: each liberty, once for every stone that it touches.
///
/// One word holds their count, the sum of their slots and the sum of the squares. They are all the
/// same point exactly when `count × squares = sum²`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Liberties(u64);

impl Liberties {
    pub(super) const NONE: Liberties = Liberties(0);

    /// One contact with this empty point.
    #[inline]
    pub(super) const fn at(point: Point) -> Liberties {
        let slot = point.index() as u64;
        Liberties(1 + slot * ((1 << SUM_SHIFT) + (slot << SQUARES_SHIFT)))
    }

    /// One contact with each [adjacent](Point::adjacent) slot, in that order.
    #[inline]
    pub(super) const fn beside(point: Point) -> [Liberties; 4] {
        // (slot ± step)² is slot² + step² ± 2 × slot × step, which spares four multiplications.
        const UP: u64 = STRIDE as u64;
        let slope = (1 << SUM_SHIFT) + ((2 * point.index() as u64) << SQUARES_SHIFT);
        let across = Liberties::at(point).0 + (1 << SQUARES_SHIFT);
        let upright = Liberties::at(point).0 + ((UP * UP) << SQUARES_SHIFT);
        [
            Liberties(upright.wrapping_sub(UP * slope)),
            Liberties(across.wrapping_sub(slope)),
            Liberties(across + slope),
            Liberties(upright + UP * slope),
        ]
    }

    /// The number of contacts, which is at least the number of liberties.
    #[inline]
    pub(super) fn contacts(self) -> u64 {
        self.0 % (1 << SUM_SHIFT)
    }

    /// The one liberty of a chain in atari.
    #[inline]
    pub(super) fn sole(self) -> Option<Point> {
        let count = self.contacts() as u32;
        (count > 0 && !self.are_several())
            .then(|| Point::from_slot((self.sum() as u32 / count) as usize))
    }

    /// The number of liberties but no more than `most`, if the sums alone tell it.
    #[inline]
    pub(super) fn count_up_to(self, most: usize) -> Option<usize> {
        let up_to_two = usize::from(self.contacts() > 0) + usize::from(self.are_several());
        if most <= 2 || up_to_two < 2 {
            return Some(up_to_two.min(most));
        }
        (self.contacts().div_ceil(MOST_CONTACTS) as usize >= most).then_some(most)
    }

    /// Each contact this many times.
    #[inline]
    pub(super) fn times(self, count: u64) -> Liberties {
        Liberties(self.0.wrapping_mul(count))
    }

    #[inline]
    fn are_several(self) -> bool {
        let (count, squares) = (self.contacts(), self.0 >> SQUARES_SHIFT);
        (count > MOST_CONTACTS) | (count.wrapping_mul(squares) != self.sum() * self.sum())
    }

    #[inline]
    fn sum(self) -> u64 {
        (self.0 % (1 << SQUARES_SHIFT)) >> SUM_SHIFT
    }
}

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

/// A chain's number of stones in the low bits, and its [`Liberties`] above them.
///
/// A slot without a stone has the totals that a stone there would have, and some phantom contacts.
/// So it never seems to be in atari, and no test for atari needs to ask what a slot holds.
///
/// Those without a liberty come first in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Totals(u64);

/// The bits that count a chain's stones.
const STONE_BITS: u32 = 10;

/// The phantom contacts of an empty point: more than any chain has real ones.
const EMPTY: Liberties = Liberties(2000);

/// The phantom contacts of a slot off the board: too many for atari, and too few to seem empty.
const OFF_BOARD: Liberties = Liberties(1000);

impl Totals {
    pub(super) const NONE: Totals = Totals(0);
    pub(super) const MOST: Totals = Totals(u64::MAX);

    /// Those of an empty point with these empty neighbours.
    #[inline]
    pub(super) const fn of_empty(open: Liberties) -> Totals {
        Totals(1).with(open).with(EMPTY)
    }

    /// Those of a slot off the board. It loses a contact to each stone beside it, as any slot does.
    pub(super) const fn off_board(slot: Point) -> Totals {
        let [below, left, right, above] = Liberties::beside(slot);
        let alone = Totals(1).with(OFF_BOARD);
        alone.with(below).with(left).with(right).with(above)
    }

    /// Those of a slot off the board, once it is an empty point.
    #[inline]
    pub(super) const fn on_board(self) -> Totals {
        self.without(OFF_BOARD).with(EMPTY)
    }

    /// Those of an empty point, once a stone is on it.
    #[inline]
    pub(super) const fn filled(self) -> Totals {
        self.without(EMPTY)
    }

    #[inline]
    pub(super) fn stones(self) -> u16 {
        self.0 as u16 % (1 << STONE_BITS)
    }

    #[inline]
    pub(super) fn liberties(self) -> Liberties {
        Liberties(self.0 >> STONE_BITS)
    }

    /// Whether these are of a chain without a liberty.
    #[inline]
    pub(super) fn is_smothered(self) -> bool {
        self.liberties() == Liberties::NONE
    }

    /// Whether the chain has no liberty but this point.
    #[inline]
    pub(super) fn has_only(self, point: Point) -> bool {
        // With many contacts the remainder is not their number, so neither an overflow nor phantom
        // contacts can deceive.
        let contacts = self.liberties().contacts() % (2 * MOST_CONTACTS);
        let at_point = Liberties::at(point).times(contacts << STONE_BITS);
        Totals(self.0 ^ at_point.0).is_smothered()
    }

    /// Whether these are of an empty point that is next to another.
    #[inline]
    pub(super) fn is_open(self) -> bool {
        self.liberties().contacts() > EMPTY.contacts()
    }

    #[inline]
    pub(super) const fn with(self, liberties: Liberties) -> Totals {
        Totals(self.0.wrapping_add(liberties.0 << STONE_BITS))
    }

    #[inline]
    pub(super) const fn without(self, liberties: Liberties) -> Totals {
        Totals(self.0.wrapping_sub(liberties.0 << STONE_BITS))
    }
}

impl Add for Totals {
    type Output = Totals;

    #[inline]
    fn add(self, other: Totals) -> Totals {
        Totals(self.0.wrapping_add(other.0))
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

    #[test]
    fn squares_that_overflow_pass_for_no_atari() {
        // 128 contacts, each 256 slots from their mean, put the squares off by exactly 2²³.
        let kept = |liberties| Totals::NONE.with(liberties).liberties();
        let (spread, mean) = (kept(touching("N5 N21").times(64)), point("N13"));
        assert_eq!(spread, kept(Liberties::at(mean).times(128)));
        assert!(!Totals::NONE.with(spread).has_only(mean));
        assert_eq!((spread.sole(), spread.count_up_to(2)), (None, Some(2)));
    }
}
