//! A number in each lane.

use super::bits::Bits;

/// The sum and the carry of three binary digits.
#[inline(always)]
fn full_add<B: Bits>(a: B, b: B, c: B) -> (B, B) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

/// A number in each lane, as `N` binary digits with the lowest first. Arithmetic wraps.
#[derive(Clone, Copy)]
pub(super) struct Number<B: Bits, const N: usize>(pub(super) [B; N]);

/// Up to the points of a row.
pub(super) type RowCount<B> = Number<B, 5>;

/// Up to the points of a board.
pub(super) type BoardCount<B> = Number<B, 10>;

impl<B: Bits, const N: usize> Number<B, N> {
    #[inline(always)]
    pub(super) fn zero(none: B) -> Self {
        Self([none; N])
    }

    /// How many of `items` are set, in each lane.
    #[inline(always)]
    pub(super) fn count(none: B, items: &[B]) -> Self {
        let mut count = Self::zero(none);
        // Taking four at a time leaves one carry to ripple through the higher digits, not four.
        let (fours, rest) = items.as_chunks();
        for &[a, b, c, d] in fours {
            let (ones, first_two) = full_add(count.0[0], a, b);
            let (ones, second_two) = full_add(ones, c, d);
            let (twos, four) = full_add(count.0[1], first_two, second_two);
            (count.0[0], count.0[1]) = (ones, twos);
            count.carry_into(2, four);
        }
        for &item in rest {
            count.increment(item);
        }
        count
    }

    /// Adds one in `lanes`.
    #[inline(always)]
    pub(super) fn increment(&mut self, lanes: B) {
        self.carry_into(0, lanes);
    }

    /// Subtracts one in `lanes`, and returns those that went below zero.
    #[inline(always)]
    pub(super) fn decrement(&mut self, lanes: B) -> B {
        self.borrow_from(0, lanes)
    }

    #[inline(always)]
    pub(super) fn add<const M: usize>(&mut self, other: &Number<B, M>) {
        let mut carry = self.0[0].every(false);
        for place in 0..M {
            (self.0[place], carry) = full_add(self.0[place], other.0[place], carry);
        }
        self.carry_into(M, carry);
    }

    /// Subtracts `other`, and returns the lanes that went below zero.
    #[inline(always)]
    pub(super) fn subtract<const M: usize>(&mut self, other: &Number<B, M>) -> B {
        let mut borrow = self.0[0].every(false);
        for place in 0..M {
            let differ = self.0[place] ^ other.0[place];
            self.0[place] = differ ^ borrow;
            borrow = differ.choose(other.0[place], borrow);
        }
        self.borrow_from(M, borrow)
    }

    #[inline(always)]
    fn carry_into(&mut self, place: usize, mut carry: B) {
        for digit in &mut self.0[place..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    #[inline(always)]
    fn borrow_from(&mut self, place: usize, mut borrow: B) -> B {
        for digit in &mut self.0[place..] {
            (*digit, borrow) = (*digit ^ borrow, !*digit & borrow);
        }
        borrow
    }

    /// Takes the lowest digits of `other` in `lanes`.
    #[inline(always)]
    pub(super) fn assign<const M: usize>(&mut self, lanes: B, other: &Number<B, M>) {
        for place in 0..N {
            self.0[place] = lanes.choose(other.0[place], self.0[place]);
        }
    }

    /// The lanes that hold `value`.
    #[inline(always)]
    pub(super) fn equals(&self, value: u32) -> B {
        let mut differ = self.0[0].every(false);
        for place in 0..N {
            differ |= self.0[place] ^ differ.every(value >> place & 1 != 0);
        }
        !differ
    }

    #[inline(always)]
    pub(super) fn is_odd(&self) -> B {
        self.0[0]
    }

    /// The number in one lane.
    #[inline(always)]
    pub(super) fn lane(&self, lane: usize) -> u32 {
        let mut value = 0;
        for place in 0..N {
            value |= u32::from(self.0[place].lane(lane)) << place;
        }
        value
    }
}
