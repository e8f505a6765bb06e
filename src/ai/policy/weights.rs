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

const SHAPES: usize = 1 << 16;

pub(crate) static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")));

pub(crate) struct Weights {
    inputs: Vec<[i16; HIDDEN]>,
    output: [i16; HIDDEN],
    pub(super) shapes: ShapeWeights,
}

/// How much the playouts like each shape.
pub(super) struct ShapeWeights(Box<[Liking; SHAPES]>);

/// What the playouts know about a shape.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Liking {
    /// The weight of a play next to the last move, in [`UNIT`]s.
    pub(super) as_reply: u16,
    /// How often, beyond once in 256 times, a play elsewhere is made when it is drawn.
    pub(super) chance: u8,
    /// [`Shape::is_sheltered`], which is quicker to look up than to work out.
    pub(super) is_sheltered: bool,
}

impl Weights {
    fn from_bytes(bytes: &[u8]) -> Weights {
        let pairs = bytes.chunks_exact(2);
        let numbers: Vec<_> = pairs
            .map(|pair| u16::from_le_bytes([pair[0], pair[1]]))
            .collect();
        let row = |index: usize| array::from_fn(|unit| numbers[index * HIDDEN + unit] as i16);
        let mut shapes = vec![Liking::default(); SHAPES];
        for entry in numbers[(FEATURES + 1) * HIDDEN..].chunks_exact(3) {
            for image in Shape(entry[0]).images() {
                shapes[usize::from(image.0)] = Liking {
                    as_reply: entry[1],
                    chance: entry[2].saturating_sub(1) as u8,
                    is_sheltered: image.is_sheltered(),
                };
            }
        }
        Weights {
            inputs: (0..FEATURES).map(row).collect(),
            output: row(FEATURES),
            shapes: ShapeWeights(shapes.try_into().expect("the length is right")),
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
    #[inline]
    pub(super) fn of(&self, shape: Shape) -> Liking {
        self.0[usize::from(shape.0)]
    }
}

/// Two to this power, within a third of a per cent. `f32::exp2` differs between platforms.
fn power_of_two(exponent: f32) -> f32 {
    let biased = exponent.clamp(-40.0, 40.0) + 127.0;
    let (whole, fraction) = (biased as u32, biased - (biased as u32) as f32);
    f32::from_bits(whole << 23) * (1.0 + fraction * (0.6565 + fraction * 0.3435))
}
