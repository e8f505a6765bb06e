//! Weighted sums of channels, in fixed point.
//!
//! Integer sums are exact in any order, so every instruction set gives the same values.

use alloc::vec::Vec;
use core::array;

use fearless_simd::{i16x16, i32x8, prelude::*};

/// The binary places of a weight, which so lies within ±8, and of a value, within ±128.
pub(super) const WEIGHT_BITS: u32 = 12;
pub(super) const VALUE_BITS: u32 = 8;
/// The channels that are worked on together: two vectors of sums, or one of values.
pub(super) const BAND: usize = 16;
/// The cells that are summed together where a vector takes two registers. With that many, or else
/// with the longest run, the sums just fit in sixteen.
pub(super) const SHORT_RUN: usize = 2;

/// Whether one register holds a vector of sums.
pub(super) const fn is_wide<S: Simd>() -> bool {
    size_of::<S::i32s>() >= size_of::<[i32; BAND / 2]>()
}

/// The weights from two input channels to a band, the two side by side for each output.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Pairs([[i16; BAND]; 2]);

/// The weights from `IN` channels to `OUT`: by band, then input channel.
pub(super) struct Matrix<const IN: usize, const OUT: usize>(Vec<Pairs>);

impl<const IN: usize, const OUT: usize> Matrix<IN, OUT> {
    /// `weight` is asked about an output and an input.
    pub(super) fn new(weight: impl Fn(usize, usize) -> i16) -> Self {
        let pairs = |band: usize, input: usize| {
            Pairs(array::from_fn(|half| {
                let first = band * BAND + half * BAND / 2;
                array::from_fn(|lane| weight(first + lane / 2, input + lane % 2))
            }))
        };
        let band = |band| (0..IN).step_by(2).map(move |input| pairs(band, input));
        Matrix((0..OUT / BAND).flat_map(band).collect())
    }

    /// One band of the outputs of each cell, added to `start`.
    #[inline(always)]
    pub(super) fn times<S: Simd, const RUN: usize>(
        &self,
        band: usize,
        cells: &[[i16; IN]],
        start: Sums<S>,
    ) -> [Sums<S>; RUN] {
        let (simd, mut all_sums) = (start.0.simd, [start; RUN]);
        let (values, _) = cells[..RUN].as_flattened().as_chunks::<2>();
        let weights = &self.0[band * IN / 2..][..IN / 2];
        for (at, Pairs([low, high])) in weights.iter().enumerate() {
            let low = i16x16::load_array_ref(simd, low);
            let high = i16x16::load_array_ref(simd, high);
            for (cell, sums) in all_sums.iter_mut().enumerate() {
                let pair = splat_pair(simd, values[cell * IN / 2 + at]);
                sums.0 += simd.pairwise_dot_product_i16x16(pair, low);
                sums.1 += simd.pairwise_dot_product_i16x16(pair, high);
            }
        }
        all_sums
    }
}

/// A band of sums, with the binary places of a weight and a value together.
#[derive(Clone, Copy)]
pub(super) struct Sums<S: Simd>(i32x8<S>, i32x8<S>);

impl<S: Simd> Sums<S> {
    #[inline(always)]
    pub(super) fn zero(simd: S) -> Self {
        Sums(i32x8::splat(simd, 0), i32x8::splat(simd, 0))
    }

    /// One band of a layer's biases, with the half that rounds a sum.
    #[inline(always)]
    pub(super) fn of_biases(simd: S, biases: &[i32], band: usize) -> Self {
        let (low, high) = biases[band * BAND..][..BAND].split_at(BAND / 2);
        let half = i32x8::splat(simd, 1 << (WEIGHT_BITS - 1));
        Sums(
            i32x8::from_slice(simd, low) + half,
            i32x8::from_slice(simd, high) + half,
        )
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Sums(self.0 + other.0, self.1 + other.1)
    }

    #[inline(always)]
    pub(super) fn minus(self, other: Self) -> Self {
        Sums(self.0 - other.0, self.1 - other.1)
    }

    /// Turns the sums into one band of a cell's values.
    #[inline(always)]
    pub(super) fn store(self, finish: Finish, band: usize, cell: &mut [i16]) {
        let (simd, place) = (self.0.simd, &mut cell[band * BAND..][..BAND]);
        let values = simd.saturating_narrow_i32x8(self.0 >> WEIGHT_BITS, self.1 >> WEIGHT_BITS);
        let values = match finish {
            Finish::Linear => values,
            Finish::Rectified => values.max(0),
            Finish::Residual => values.saturating_add(i16x16::from_slice(simd, place)),
        };
        values.store_slice(place);
    }
}

/// What becomes of a layer's sums.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    /// They are stored.
    Linear,
    /// They are stored, the negative ones as 0.
    Rectified,
    /// They are added to what is there.
    Residual,
}

/// Two values, repeated across a vector.
#[inline(always)]
fn splat_pair<S: Simd>(simd: S, [first, second]: [i16; 2]) -> i16x16<S> {
    let ([a, b], [c, d]) = (first.to_ne_bytes(), second.to_ne_bytes());
    i32x8::splat(simd, i32::from_ne_bytes([a, b, c, d])).bitcast()
}
