//! A hash table that finds the moves after which a board may have stood.

use alloc::vec::Vec;
use core::iter;

/// A stack of hashes, one for each move, and a list of them for each value of their low bits.
#[derive(Debug)]
pub(super) struct Seen {
    entries: Vec<Entry>,
    /// The length is a power of two, and no less than that of `entries`.
    buckets: Vec<Bucket>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The low half of the board's hash, which is plenty to find candidates.
    hash: u32,
    /// This one's bucket as it was before.
    earlier: Bucket,
}

/// A list of entries: the index of the latest in the low bits, and above it one bit that each of
/// their hashes picks. Those bits spare most searches a look at the entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bucket(u32);

impl Bucket {
    /// Room for many times the most moves that a game may have.
    const INDEX: u32 = (1 << 24) - 1;
    const EMPTY: Bucket = Bucket(Bucket::INDEX);
    /// The `earlier` of an entry that is in no bucket.
    const UNLISTED: Bucket = Bucket(Bucket::INDEX - 1);

    #[inline]
    fn bit(hash: u32) -> u32 {
        1 << (24 + (hash >> 29))
    }

    #[inline]
    fn with(self, index: usize, hash: u32) -> Bucket {
        Bucket(self.0 & !Bucket::INDEX | Bucket::bit(hash) | index as u32)
    }

    /// The latest entry, unless none has this hash.
    #[inline]
    fn latest(self, hash: u32) -> Option<usize> {
        (self.0 & Bucket::bit(hash) != 0).then_some((self.0 & Bucket::INDEX) as usize)
    }
}

impl Seen {
    /// Has room for `moves`, which must be a power of two.
    pub(super) fn with_capacity(moves: usize) -> Seen {
        Seen {
            entries: Vec::with_capacity(moves),
            buckets: vec![Bucket::EMPTY; moves],
        }
    }

    /// Adds the next move's hash. Unless it `is_listed`, no search finds it. False if no earlier
    /// entry that is listed has this hash, and seldom true otherwise.
    #[inline(always)]
    pub(super) fn push(&mut self, hash: u64, is_listed: bool) -> bool {
        if self.entries.len() == self.buckets.len() {
            self.grow();
        }
        let hash = hash as u32;
        let earlier = if is_listed {
            self.list(self.entries.len(), hash)
        } else {
            Bucket::UNLISTED
        };
        self.entries.push(Entry { hash, earlier });
        earlier.latest(hash).is_some()
    }

    pub(super) fn pop(&mut self) {
        if let Some(entry) = self
            .entries
            .pop()
            .filter(|entry| entry.earlier != Bucket::UNLISTED)
        {
            let bucket = self.bucket(entry.hash);
            self.buckets[bucket] = entry.earlier;
        }
    }

    /// The places of the listed entries that may have this hash, latest first.
    #[inline]
    pub(super) fn find(&self, hash: u64) -> impl Iterator<Item = usize> {
        let hash = hash as u32;
        let mut rest = self.buckets[self.bucket(hash)];
        iter::from_fn(move || {
            loop {
                let index = rest.latest(hash)?;
                rest = self.entries[index].earlier;
                if self.entries[index].hash == hash {
                    return Some(index);
                }
            }
        })
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    /// Puts an entry in its bucket, and returns that bucket as it was.
    #[inline]
    fn list(&mut self, index: usize, hash: u32) -> Bucket {
        let bucket = self.bucket(hash);
        let earlier = self.buckets[bucket];
        self.buckets[bucket] = earlier.with(index, hash);
        earlier
    }

    #[cold]
    fn grow(&mut self) {
        let length = self.buckets.len() * 4;
        self.buckets.clear();
        self.buckets.resize(length, Bucket::EMPTY);
        for index in 0..self.entries.len() {
            if self.entries[index].earlier != Bucket::UNLISTED {
                self.entries[index].earlier = self.list(index, self.entries[index].hash);
            }
        }
    }
}

impl Clone for Seen {
    fn clone(&self) -> Seen {
        Seen {
            entries: self.entries.clone(),
            buckets: self.buckets.clone(),
        }
    }

    fn clone_from(&mut self, source: &Seen) {
        self.entries.clone_from(&source.entries);
        self.buckets.clone_from(&source.buckets);
    }
}

#[cfg(test)]
mod tests {
    use super::Seen;

    #[test]
    fn the_table_grows_with_its_entries_and_finds_the_listed_ones() {
        let mut seen = Seen::with_capacity(2);
        (0..100).for_each(|index| _ = seen.push(index % 10, index % 20 < 10));
        assert!(seen.buckets.len() >= 100);
        assert_ne!(seen.bucket(1), seen.bucket(2));
        assert!(seen.find(3).eq([83, 63, 43, 23, 3]));
        (0..40).for_each(|_| seen.pop());
        assert!(seen.find(3).eq([43, 23, 3]));
        assert!(seen.push(3, true) && !seen.push(10, true));
    }
}
