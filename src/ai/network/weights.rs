//! The layers of the network, and the file that holds them.
//!
//! The file starts with [`MAGIC`], the bytes of [`SHAPE`], and the FNV-1a checksum of the rest.
//! Then come the layers in the order of the fields below: each one's biases (`i32`), and its weights
//! (`i16`) by output, row, column and input. Numbers are little-endian.

use alloc::vec::Vec;
use std::sync::LazyLock;

use super::inputs::PLANES;
use super::layer::{BAND, Layer, VALUE_BITS, WEIGHT_BITS};

/// The channels between the blocks, those inside one, and those of them that are pooled over each
/// component.
pub(super) const TRUNK: usize = 48;
pub(super) const INNER: usize = 32;
pub(super) const POOLED: usize = 16;
const BLOCKS: usize = 5;
/// The outputs for each point, and for the whole board.
pub(super) const POINT_OUTPUTS: usize = 4;
pub(super) const BOARD_OUTPUTS: usize = 2;

const MAGIC: &[u8] = b"weiqinet";
const VERSION: u8 = 1;
const SHAPE: [u8; 8] = [
    VERSION,
    PLANES as u8,
    TRUNK as u8,
    INNER as u8,
    POOLED as u8,
    BLOCKS as u8,
    WEIGHT_BITS as u8,
    VALUE_BITS as u8,
];
const FILE: &[u8] = include_bytes!("weights.bin");

pub(super) static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(FILE).expect("the built-in weights fit the network"));

pub(super) struct Weights {
    pub(super) stem: Layer<PLANES, TRUNK, 3>,
    pub(super) blocks: Vec<Block>,
    pub(super) head: Layer<TRUNK, TRUNK, 1>,
    pub(super) points: Layer<TRUNK, BAND, 1>,
    pub(super) board: Layer<TRUNK, BAND, 1>,
}

/// A residual bottleneck that also looks at the whole board, and along each component.
pub(super) struct Block {
    pub(super) narrow: Layer<TRUNK, INNER, 1>,
    pub(super) first: Layer<INNER, INNER, 3>,
    pub(super) board: Layer<INNER, INNER, 1>,
    pub(super) second: Layer<INNER, INNER, 3>,
    pub(super) widen: Layer<{ INNER + POOLED }, TRUNK, 1>,
}

impl Weights {
    /// `None` if the file is damaged, or is of another network.
    fn read(file: &[u8]) -> Option<Weights> {
        let file = file.strip_prefix(MAGIC)?.strip_prefix(&SHAPE)?;
        let (sum, body) = file.split_first_chunk()?;
        let mut rest = Rest(Some(body).filter(|body| checksum(body) == u32::from_le_bytes(*sum))?);
        let block = |rest: &mut Rest| {
            Some(Block {
                narrow: rest.layer(INNER)?,
                first: rest.layer(INNER)?,
                board: rest.layer(INNER)?,
                second: rest.layer(INNER)?,
                widen: rest.layer(TRUNK)?,
            })
        };
        let weights = Weights {
            stem: rest.layer(TRUNK)?,
            blocks: (0..BLOCKS)
                .map(|_| block(&mut rest))
                .collect::<Option<_>>()?,
            head: rest.layer(TRUNK)?,
            points: rest.layer(POINT_OUTPUTS)?,
            board: rest.layer(BOARD_OUTPUTS)?,
        };
        rest.0.is_empty().then_some(weights)
    }
}

/// The part of the file that is still to be read.
struct Rest<'a>(&'a [u8]);

impl Rest<'_> {
    fn layer<const IN: usize, const OUT: usize, const SIDE: usize>(
        &mut self,
        outputs: usize,
    ) -> Option<Layer<IN, OUT, SIDE>> {
        let biases = self.numbers(outputs, i32::from_le_bytes)?;
        let weights = self.numbers(outputs * Layer::<IN, OUT, SIDE>::FAN_IN, i16::from_le_bytes)?;
        Some(Layer::new(&biases, &weights))
    }

    fn numbers<T, const N: usize>(
        &mut self,
        count: usize,
        read: fn([u8; N]) -> T,
    ) -> Option<Vec<T>> {
        let (chunks, _) = self.0.split_off(..count * N)?.as_chunks();
        Some(chunks.iter().copied().map(read).collect())
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    const OFFSET_BASIS: u32 = 0x811C_9DC5;
    const PRIME: u32 = 0x0100_0193;
    let mix = |sum: u32, &byte| (sum ^ u32::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(OFFSET_BASIS, mix)
}

#[cfg(test)]
mod tests {
    use super::{FILE, Weights};

    #[test]
    fn the_built_in_file_is_whole_and_small() {
        assert!(Weights::read(FILE).is_some());
        assert!(FILE.len() < 500_000);
    }

    #[test]
    fn a_file_with_another_header_or_body_is_refused() {
        for at in (0..24).chain([FILE.len() - 1]) {
            let mut changed = FILE.to_vec();
            changed[at] ^= 1;
            assert!(Weights::read(&changed).is_none(), "byte {at}");
            assert!(Weights::read(&FILE[..at]).is_none(), "{at} bytes");
        }
    }
}
