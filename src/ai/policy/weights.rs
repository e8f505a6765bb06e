//! The fitted weights: a small network for the tree's priors, and 3×3 shapes for the playouts.
//!
//! `weights.bin` is written by the program in `benches/fit`. It is a list of little-endian 16-bit
//! numbers: [`HIDDEN`] for each feature, [`HIDDEN`] for the output, and then for each shape its
//! code, its weight as a reply and its chance elsewhere.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::array;
use std::sync::LazyLock;

use super::features::{FEATURES, Reader};
use super::position::Position;
use super::shape::Shape;
use crate::point::Point;

/// The width of the network's one hidden layer.
pub(crate) const HIDDEN: usize = 64;
/// The stored number that stands for a weight of one.
pub(crate) const UNIT: u32 = 512;

pub(crate) static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")));

pub(crate) struct Weights {
    inputs: Vec<[i16; HIDDEN]>,
    output: [i16; HIDDEN],
    pub(super) shapes: ShapeWeights,
}

/// How much the playouts like each shape.
pub(super) struct ShapeWeights(Box<[[u16; 2]]>);

impl Weights {
    fn from_bytes(bytes: &[u8]) -> Weights {
        let pairs = bytes.chunks_exact(2);
        let numbers: Vec<_> = pairs
            .map(|pair| u16::from_le_bytes([pair[0], pair[1]]))
            .collect();
        let row = |index: usize| array::from_fn(|unit| numbers[index * HIDDEN + unit] as i16);
        let mut shapes = vec![[0; 2]; 1 << 16];
        for entry in numbers[(FEATURES + 1) * HIDDEN..].chunks_exact(3) {
            for image in Shape(entry[0]).images() {
                shapes[usize::from(image.0)] = [entry[1], entry[2]];
            }
        }
        Weights {
            inputs: (0..FEATURES).map(row).collect(),
            output: row(FEATURES),
            shapes: ShapeWeights(shapes.into()),
        }
    }

    /// How likely a strong player is to make a legal play, relative to the others. `reader` must
    /// have read the position. The sums are integers, so every processor agrees on them.
    pub(crate) fn prior(&self, reader: &mut Reader, position: &Position, point: Point) -> f32 {
        let (mut features, mut count) = ([0; 128], 0);
        reader.features(position, point, |feature| {
            features[count % 128] = feature as u16;
            count += 1;
        });
        let mut hidden = [0_i16; HIDDEN];
        for &feature in &features[..count] {
            for (sum, &weight) in hidden.iter_mut().zip(&self.inputs[usize::from(feature)]) {
                *sum = sum.saturating_add(weight);
            }
        }
        let products = hidden.iter().zip(&self.output);
        let logit: i32 = products
            .map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight))
            .fold(0, i32::wrapping_add);
        power_of_two(logit as f32 / (UNIT * UNIT) as f32)
    }
}

impl ShapeWeights {
    /// The weight of a play next to the last move, in [`UNIT`]s.
    #[inline]
    pub(super) fn as_reply(&self, shape: Shape) -> u32 {
        self.0[usize::from(shape.0)][0].into()
    }

    /// How often a play elsewhere is made when it is drawn.
    #[inline]
    pub(super) fn chance_in_256(&self, shape: Shape) -> u32 {
        self.0[usize::from(shape.0)][1].into()
    }
}

/// Two to this power, within a third of a per cent. `f32::exp2` differs between platforms.
fn power_of_two(exponent: f32) -> f32 {
    let biased = exponent.clamp(-40.0, 40.0) + 127.0;
    let (whole, fraction) = (biased as u32, biased - (biased as u32) as f32);
    f32::from_bits(whole << 23) * (1.0 + fraction * (0.6565 + fraction * 0.3435))
}
