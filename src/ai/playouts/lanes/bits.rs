//! A truth value for all lanes at once.

use core::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

use fearless_simd::{prelude::*, u64x4, u64x8};

pub(super) const TEAM_WORDS: usize = 4;

/// The lanes of a team.
pub(super) const TEAM_LANES: u32 = u64::BITS * TEAM_WORDS as u32;

/// A vector with a bit for each lane, of one team or of two.
pub(super) trait Bits:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Add<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Runs `work`, which is compiled for this vector's instruction set where it is inlined.
    fn vectorize(self, work: impl FnOnce());

    /// Another vector of this kind, with the same value in every lane.
    fn every(self, value: bool) -> Self;

    /// Whether any lane is set.
    fn any(self) -> bool;

    /// All the lanes of each team in which any is set.
    fn whole_teams(self) -> Self;

    fn words(&self) -> &[u64];

    fn words_mut(&mut self) -> &mut [u64];

    /// `yes` in the lanes that are set, and `no` in the others.
    #[inline(always)]
    fn choose(self, yes: Self, no: Self) -> Self {
        no ^ (self & (yes ^ no))
    }

    /// Gives `lanes` one value, and leaves the others.
    #[inline(always)]
    fn set(&mut self, lanes: Self, value: bool) {
        *self = lanes.choose(lanes.every(value), *self);
    }

    /// How many lanes are set.
    #[inline(always)]
    fn count(self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    /// The value in one lane.
    #[inline(always)]
    fn lane(self, lane: usize) -> bool {
        let words = self.words();
        words[lane / 64 % words.len()] >> (lane % 64) & 1 != 0
    }

    /// The lanes that are set, in order.
    #[inline(always)]
    fn lanes(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        core::iter::from_fn(move || {
            let words = self.words_mut();
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some(64 * at + bit)
        })
    }

    /// The first `count` of the lanes that are set.
    #[inline(always)]
    fn first(mut self, count: u32) -> Self {
        if self.count() > count {
            for lane in self.lanes().skip(count as usize) {
                self.words_mut()[lane / 64] &= !(1 << (lane % 64));
            }
        }
        self
    }

    /// Another vector of this kind, with the lanes of one team set.
    #[inline(always)]
    fn team(self, team: usize) -> Self {
        let mut lanes = self.every(false);
        lanes.words_mut()[team * TEAM_WORDS..][..TEAM_WORDS].fill(u64::MAX);
        lanes
    }
}

macro_rules! impl_bits {
    ($vector:ident, |$bits:ident| $whole_teams:expr) => {
        impl<S: Simd> Bits for $vector<S> {
            #[inline(always)]
            fn vectorize(self, work: impl FnOnce()) {
                self.token().vectorize(work);
            }

            #[inline(always)]
            fn every(self, value: bool) -> Self {
                Self::splat(self.token(), if value { u64::MAX } else { 0 })
            }

            #[inline(always)]
            fn any(self) -> bool {
                self.simd_eq(0).any_false()
            }

            #[inline(always)]
            fn whole_teams(self) -> Self {
                let $bits = self;
                $whole_teams
            }

            #[inline(always)]
            fn words(&self) -> &[u64] {
                self.as_slice()
            }

            #[inline(always)]
            fn words_mut(&mut self) -> &mut [u64] {
                self.as_mut_slice()
            }
        }
    };
}

impl_bits!(u64x4, |bits| bits.every(bits.any()));
impl_bits!(u64x8, |bits| {
    let (first, second) = bits.split();
    first.whole_teams().combine(second.whole_teams())
});
