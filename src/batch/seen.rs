//! The boards that a game has seen, as hashes. They only find candidates: the stones decide.

use alloc::vec::Vec;

use crate::scramble::scramble;
use crate::size::Size;

/// A hash is the sum of its stones' keys. The low bits of a key are the same for every stone of a
/// colour, so those of a hash depend only on how many stones each colour has.
const COUNT_BITS: u32 = 14;
/// Those bits for Black and for White. Their sum is odd, so a game goes through every value.
const COUNT_STEPS: [u64; 2] = [1, 22];
/// Unit tests and fuzzers keep two of the other bits, so that hashes collide all the time.
const KEY_MASK: u64 = if cfg!(any(test, fuzzing)) {
    0b11 << 62
} else {
    u64::MAX << COUNT_BITS
};

/// For each point, the keys of a black and of a white stone.
pub(super) fn keys(size: Size) -> Vec<[u64; 2]> {
    let key = |index: usize, color: usize| {
        scramble((2 * index + color) as u64) & KEY_MASK | COUNT_STEPS[color]
    };
    (0..size.area())
        .map(|index| [key(index, 0), key(index, 1)])
        .collect()
}

/// A move, and part of the hash of the board after it.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) action: u16,
    check: u16,
}

/// One game's part of the batch's lists.
pub(super) struct Seen<'a> {
    /// The start, and then an entry for each move that the game can have.
    pub(super) entries: &'a mut [Entry],
    /// A Bloom filter, whose length is a power of two. The numbers of stones pick the word, so all
    /// the plays that capture nothing ask the same word.
    pub(super) filter: &'a mut [u64],
}

impl Seen<'_> {
    /// The words of a game's filter: about one for every three moves.
    pub(super) fn filter_length(size: Size) -> usize {
        size.area().div_ceil(2).next_power_of_two()
    }

    /// Forgets all but the empty board.
    pub(super) fn restart(&mut self) {
        self.filter.fill(0);
        self.record(0, 0, 0);
    }

    pub(super) fn record(&mut self, moves: usize, action: u16, hash: u64) {
        self.entries[moves] = Entry {
            action,
            check: check(hash),
        };
        self.filter[hash as usize & (self.filter.len() - 1)] |= marks(hash);
    }

    /// Whether any board may have had as many stones of each colour as the one with this hash.
    pub(super) fn may_have_counts(&self, hash: u64) -> bool {
        self.word(hash) != 0
    }

    pub(super) fn may_have(&self, hash: u64) -> bool {
        self.word(hash) & marks(hash) == marks(hash)
    }

    /// The numbers of moves, up to `moves`, after which the board may have had this hash.
    pub(super) fn find(&self, hash: u64, moves: usize) -> impl Iterator<Item = usize> {
        let entries = self.entries[..=moves].iter().enumerate().rev();
        entries.filter_map(move |(then, entry)| (entry.check == check(hash)).then_some(then))
    }

    pub(super) fn word(&self, hash: u64) -> u64 {
        self.filter[hash as usize & (self.filter.len() - 1)]
    }
}

/// The three bits that a hash sets in its word of the filter.
fn marks(hash: u64) -> u64 {
    let mark = |nth: u32| 1 << (hash >> (COUNT_BITS + 6 * nth) & 63);
    mark(0) | mark(1) | mark(2)
}

fn check(hash: u64) -> u16 {
    (hash >> 48) as u16
}
