//! A convolution in fixed point.
//!
//! Integer sums are exact in any order, so every instruction set gives the same values.

use alloc::vec::Vec;
use core::array;

use fearless_simd::{i16x16, i32x8, prelude::*};

/// The binary places of a weight, which so lies within ±8, and of a value, within ±128.
pub(super) const WEIGHT_BITS: u32 = 12;
pub(super) const VALUE_BITS: u32 = 8;
/// The output channels that are summed together: two vectors of sums, or one of values.
pub(super) const BAND: usize = 16;
/// The cells that are summed together, so that the sums just fit in sixteen registers.
const WIDE_TILE: usize = 5;
const NARROW_TILE: usize = 2;

/// Where a board's points lie in a list of cells. The rows follow each other with one blank cell
/// between them, and a blank row at each end, so a neighbour is always a fixed distance away.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    stride: usize,
    height: usize,
}

impl Layout {
    pub(super) fn new(width: u8, height: u8) -> Layout {
        Layout {
            stride: usize::from(width) + 1,
            height: height.into(),
        }
    }

    #[inline]
    pub(super) fn cell(self, column: u8, row: u8) -> usize {
        (usize::from(row) + 1) * self.stride + usize::from(column) + 1
    }

    /// The length of the list, with room for the last tile to run over.
    pub(super) fn cells(self) -> usize {
        self.end() + WIDE_TILE + self.stride + 1
    }

    /// The cell after the last point.
    #[inline]
    fn end(self) -> usize {
        (self.height + 1) * self.stride
    }

    /// Makes the cells that are no points blank again, after a layer has written to them.
    #[inline(always)]
    pub(super) fn blank<const N: usize>(self, cells: &mut [[i16; N]]) {
        for row in 2..=self.height {
            cells[row * self.stride] = [0; N];
        }
        cells[self.end()..][..WIDE_TILE].fill([0; N]);
    }
}

/// The weights from two input channels to a band, the two side by side for each output.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Pairs([[i16; BAND]; 2]);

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

/// A layer from `IN` channels on a square of `SIDE` cells a side, to `OUT` channels.
pub(super) struct Layer<const IN: usize, const OUT: usize, const SIDE: usize> {
    /// In the fixed point of a sum, and with the half that rounds it.
    pub(super) biases: [i32; OUT],
    /// By band, then row and column of the square, then input channel.
    weights: Vec<Pairs>,
}

impl<const IN: usize, const OUT: usize, const SIDE: usize> Layer<IN, OUT, SIDE> {
    /// The number of weights that lead to one output.
    pub(super) const FAN_IN: usize = SIDE * SIDE * IN;

    /// `weights` are by output, row, column and input. Outputs beyond those given are 0.
    pub(super) fn new(biases: &[i32], weights: &[i16]) -> Self {
        let weight = |output, input| weights.get(output * Self::FAN_IN + input).map_or(0, |&w| w);
        let pairs = |band: usize, input: usize| {
            Pairs(array::from_fn(|half| {
                let first = band * BAND + half * BAND / 2;
                array::from_fn(|lane| weight(first + lane / 2, input + lane % 2))
            }))
        };
        let band = |band| (0..Self::FAN_IN).step_by(2).map(move |at| pairs(band, at));
        let half = 1 << (WEIGHT_BITS - 1);
        Layer {
            biases: array::from_fn(|output| biases.get(output).map_or(0, |bias| bias + half)),
            weights: (0..OUT / BAND).flat_map(band).collect(),
        }
    }

    /// Applies the layer to every point, and writes the first `OUT` channels of `output`.
    #[inline(always)]
    pub(super) fn apply<S: Simd, const N: usize>(
        &self,
        simd: S,
        layout: Layout,
        biases: &[i32; OUT],
        (input, output): (&[[i16; IN]], &mut [[i16; N]]),
        finish: Finish,
    ) {
        let is_wide = size_of::<S::i32s>() >= size_of::<[i32; BAND / 2]>();
        let tile = if is_wide { WIDE_TILE } else { NARROW_TILE };
        for band in 0..OUT / BAND {
            for at in (layout.cell(0, 0)..layout.end()).step_by(tile) {
                let corner = &input[at - SIDE / 2 * (layout.stride + 1)..];
                let (square, cells) = ((corner, layout.stride), &mut output[at..]);
                if is_wide {
                    let values = self.tile::<S, WIDE_TILE>(simd, band, biases, square);
                    finish.store(values, band, cells);
                } else {
                    let values = self.tile::<S, NARROW_TILE>(simd, band, biases, square);
                    finish.store(values, band, cells);
                }
            }
        }
        layout.blank(output);
    }

    /// One band of the output, for `TILE` cells in a row. `input` starts at the first one's square.
    #[inline(always)]
    fn tile<S: Simd, const TILE: usize>(
        &self,
        simd: S,
        band: usize,
        biases: &[i32; OUT],
        (input, stride): (&[[i16; IN]], usize),
    ) -> [i16x16<S>; TILE] {
        let (low, high) = biases[band * BAND..][..BAND].split_at(BAND / 2);
        let mut sums = [(i32x8::from_slice(simd, low), i32x8::from_slice(simd, high)); TILE];
        // The cells of one row of the square lie side by side, so they are one run of channels.
        let run = SIDE * IN / 2;
        for row in 0..SIDE {
            let weights = &self.weights[(band * SIDE + row) * run..][..run];
            let cells = &input[row * stride..][..TILE + SIDE - 1];
            let (pairs, _) = cells.as_flattened().as_chunks::<2>();
            for (at, Pairs([low, high])) in weights.iter().enumerate() {
                let low = i16x16::load_array_ref(simd, low);
                let high = i16x16::load_array_ref(simd, high);
                for (cell, sum) in sums.iter_mut().enumerate() {
                    let pair = splat_pair(simd, pairs[cell * IN / 2 + at]);
                    sum.0 += simd.pairwise_dot_product_i16x16(pair, low);
                    sum.1 += simd.pairwise_dot_product_i16x16(pair, high);
                }
            }
        }
        let mut values = [i16x16::splat(simd, 0); TILE];
        for (value, (low, high)) in values.iter_mut().zip(sums) {
            *value = simd.saturating_narrow_i32x8(low >> WEIGHT_BITS, high >> WEIGHT_BITS);
        }
        values
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT, 1> {
    /// Applies the layer to the mean of a board's points.
    #[inline(always)]
    pub(super) fn of_mean<S: Simd>(&self, simd: S, cells: &[[i16; IN]], area: usize) -> [i16; OUT] {
        let mut totals = [0_i32; IN];
        for cell in cells {
            for (channel, total) in totals.iter_mut().enumerate() {
                // It cannot overflow, and a debug build's check would keep it from being vectorised.
                *total = total.wrapping_add(cell[channel].into());
            }
        }
        let mean = [totals.map(|total| ((total + area as i32 / 2) / area as i32) as i16)];
        let mut output = [[0; OUT]];
        for band in 0..OUT / BAND {
            let values = self.tile::<S, 1>(simd, band, &self.biases, (&mean, 0));
            Finish::Linear.store(values, band, &mut output);
        }
        output[0]
    }
}

impl Finish {
    #[inline(always)]
    fn store<S: Simd, const TILE: usize, const N: usize>(
        self,
        values: [i16x16<S>; TILE],
        band: usize,
        cells: &mut [[i16; N]],
    ) {
        for (value, cell) in values.into_iter().zip(&mut cells[..TILE]) {
            let place = &mut cell[band * BAND..][..BAND];
            let value = match self {
                Finish::Linear => value,
                Finish::Rectified => value.max(0),
                Finish::Residual => value.saturating_add(i16x16::from_slice(value.simd, place)),
            };
            value.store_slice(place);
        }
    }
}

/// Two values, repeated across a vector.
#[inline(always)]
fn splat_pair<S: Simd>(simd: S, [first, second]: [i16; 2]) -> i16x16<S> {
    let ([a, b], [c, d]) = (first.to_ne_bytes(), second.to_ne_bytes());
    i32x8::splat(simd, i32::from_ne_bytes([a, b, c, d])).bitcast()
}
