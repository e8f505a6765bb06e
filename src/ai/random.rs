//! A small seeded generator, the same on every processor.

use crate::scramble::scramble;

/// SplitMix64.
#[derive(Clone, Debug)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Random {
        Random(scramble(seed))
    }

    #[inline]
    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(1);
        scramble(self.0)
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f32 {
        const BITS: u32 = f32::MANTISSA_DIGITS;
        (self.next() >> (u64::BITS - BITS)) as f32 / (1 << BITS) as f32
    }

    /// The place of one of these weights, with a chance in proportion to it.
    pub(crate) fn weighted(&mut self, mut weights: impl Iterator<Item = f32> + Clone) -> usize {
        let mut rest = self.fraction() * weights.clone().sum::<f32>();
        let drawn = weights.position(|weight| {
            rest -= weight;
            rest < 0.0
        });
        drawn.unwrap_or(0)
    }
}
