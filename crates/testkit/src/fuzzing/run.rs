//! What a fuzzer's input stands for: nearly always a short run on a small board.
//!
//! A fuzzer keeps each input that reaches new code, and long games on large boards do so most. Left to
//! choose, it would soon try little else. So a hash of the input chooses, which no mutation can steer.

use std::iter;

use weiqi::Size;

use crate::model::{Dice, Pace};

/// One input in this many is a long run on a board of any size.
const LONG_ODDS: u64 = 512;

/// The bytes of a short run, which make some thirty calls.
const SHORT_BYTES: usize = 128;

/// What a long run has for each point besides, which is enough to fill the board and capture on it.
const LONG_BYTES_PER_POINT: usize = 6;

/// A board, and the bytes that choose everything else.
pub struct Run {
    pub size: Size,
    pub is_long: bool,
    bytes: Vec<u8>,
    hash: u64,
}

impl Run {
    pub fn new(input: &[u8]) -> Run {
        let mix = |hash: u64, &byte: &u8| fastrand::Rng::with_seed(hash ^ u64::from(byte)).u64(..);
        let hash = input.iter().fold(1, mix);
        let folded = fold(input);
        let (mut dice, is_long) = (Dice(&folded), hash.is_multiple_of(LONG_ODDS));
        // A short run's noise is fixed, so that a small change to the input leaves most of the run alone.
        let mut noise = fastrand::Rng::with_seed(if is_long { hash } else { 0 });
        let (size, length) = if is_long {
            let size = Size::new(noise.u8(1..=25), noise.u8(1..=25)).unwrap();
            let size = noise
                .choice([size, size, Size::NINE, Size::NINETEEN])
                .unwrap();
            (size, SHORT_BYTES + LONG_BYTES_PER_POINT * size.area())
        } else {
            (dice.small_size(), SHORT_BYTES)
        };
        let noise = iter::repeat_with(|| noise.u8(..))
            .take(length)
            .skip(dice.0.len());
        let bytes = dice.0.iter().copied().chain(noise).collect();
        Run {
            size,
            is_long,
            bytes,
            hash,
        }
    }

    pub fn dice(&self) -> Dice<'_> {
        Dice(&self.bytes)
    }

    /// Compares everything about once in `period` steps of a short run, and twice in a long one.
    pub fn pace(&self, period: usize) -> Pace {
        let period = if self.is_long {
            self.bytes.len() / 8
        } else {
            period
        };
        Pace::every(period, (self.hash / LONG_ODDS) as usize)
    }
}

/// Wraps an input round at the length of a short run, so that a change to any byte makes another run.
fn fold(input: &[u8]) -> Vec<u8> {
    let mut folded = vec![0; input.len().min(SHORT_BYTES)];
    for (place, byte) in input.iter().enumerate() {
        folded[place % SHORT_BYTES] ^= byte;
    }
    folded
}
