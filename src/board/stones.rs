//! A position as bit rows, and its hash.

use crate::color::Color;
use crate::point::{Point, SLOTS};
use crate::point_set::PointSet;

/// Where each colour's stones stand: all that a snapshot of a board needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stones([PointSet; 2]);

impl Stones {
    #[inline]
    pub(crate) fn of(&self, color: Color) -> &PointSet {
        &self.0[color.index()]
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, color: Color) -> &mut PointSet {
        &mut self.0[color.index()]
    }

    /// The stones of both colours.
    #[inline]
    pub(crate) fn all(&self) -> PointSet {
        self.0[0] | self.0[1]
    }

    /// These stones, less those on `points`.
    pub(crate) fn without(&self, points: &PointSet) -> Stones {
        Stones(self.0.map(|stones| stones - *points))
    }
}

/// A stone's Zobrist key. A board's hash is the exclusive or of the keys of its stones.
#[inline]
pub(crate) fn zobrist(color: Color, point: Point) -> u64 {
    KEYS[point.slot()][color.index()]
}

/// Unit tests keep two bits of each key, so that hashes collide all the time.
const KEY_MASK: u64 = if cfg!(test) { 0b11 } else { u64::MAX };

static KEYS: [[u64; 2]; SLOTS] = {
    let mut keys = [[0; 2]; SLOTS];
    let mut index = 0;
    while index < 2 * SLOTS {
        keys[index / 2][index % 2] = scramble(index as u64) & KEY_MASK;
        index += 1;
    }
    keys
};

/// SplitMix64: a bijection in which every bit of the input affects every bit of the output.
#[inline]
pub(crate) const fn scramble(value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    #[test]
    fn scrambling_gives_the_sequence_of_splitmix64() {
        let from_seed_zero = [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4];
        assert_eq!([0, 1].map(super::scramble), from_seed_zero);
    }
}
