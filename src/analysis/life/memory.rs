//! The transposition table.

use alloc::vec::Vec;
use core::mem;

use super::cells::Cells;
use super::guess::Effort;
use super::position::{Key, Side};
use super::terms::{Scope, Terms};

/// It starts small, so that an easy problem stays in the processor's cache, and grows to a fixed size.
/// From then on new entries push out those that took the least work.
const FEWEST_BUCKETS: usize = 1 << 8;
const MOST_BYTES: usize = 32 << 20;
const GROWTH: usize = 4;

/// That one side wins a position on some terms, by whatever path the position is reached.
#[derive(Clone, Copy)]
pub(super) struct Proof<const N: usize> {
    pub(super) scope: Scope,
    pub(super) zone: Cells<N>,
}

impl<const N: usize> Proof<N> {
    /// That the patient side wins because play comes round again. It rests on the whole region.
    pub(super) fn by_repetition(terms: Terms, region: Cells<N>) -> Self {
        Proof {
            scope: Scope::at_least(terms, terms.patient()),
            zone: region,
        }
    }
}

/// What is known of a position.
#[derive(Clone, Copy)]
pub(super) struct Entry<const N: usize> {
    pub(super) key: Key,
    /// The positions that were looked at for it. In the table it is 0 only in an unused entry.
    pub(super) work: u32,
    pub(super) effort: Effort,
    scopes: [Scope; 2],
    zones: [Cells<N>; 2],
}

impl<const N: usize> Entry<N> {
    pub(super) fn blank(key: Key) -> Self {
        Entry {
            key,
            work: 0,
            effort: Effort::default(),
            scopes: Default::default(),
            zones: [Cells::NONE; 2],
        }
    }

    #[inline]
    pub(super) fn proof(&self, side: Side) -> Proof<N> {
        Proof {
            scope: self.scopes[side as usize],
            zone: self.zones[side as usize],
        }
    }

    #[inline]
    pub(super) fn winner(&self, terms: Terms) -> Option<Side> {
        let mut sides = [Side::Attacker, Side::Defender].into_iter();
        sides.find(|&side| self.scopes[side as usize].covers(terms))
    }

    #[inline]
    pub(super) fn add(&mut self, winner: Side, proof: Proof<N>) {
        let (scope, zone) = (
            &mut self.scopes[winner as usize],
            &mut self.zones[winner as usize],
        );
        *scope = scope.union(proof.scope);
        *zone = if *scope == proof.scope {
            proof.zone
        } else {
            *zone | proof.zone
        };
    }
}

pub(super) struct Memory<const N: usize> {
    buckets: Vec<[Entry<N>; 2]>,
    used: usize,
}

impl<const N: usize> Memory<N> {
    pub(super) fn new() -> Self {
        Memory::with_buckets(FEWEST_BUCKETS)
    }

    fn with_buckets(count: usize) -> Self {
        Memory {
            buckets: vec![[Entry::blank(Key::default()); 2]; count],
            used: 0,
        }
    }

    #[inline]
    fn place(&self, key: Key) -> usize {
        key.0[0] as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<&Entry<N>> {
        let bucket = &self.buckets[self.place(key)];
        bucket.iter().find(|entry| entry.key == key)
    }

    pub(super) fn put(&mut self, entry: Entry<N>) {
        let is_crowded = 2 * self.used > self.buckets.len();
        if is_crowded && GROWTH * size_of_val(&*self.buckets) <= MOST_BYTES {
            let old = mem::replace(self, Memory::with_buckets(GROWTH * self.buckets.len()));
            let entries = old.buckets.iter().flatten();
            (entries.filter(|entry| entry.work > 0)).for_each(|&entry| self.insert(entry));
        }
        self.insert(entry);
    }

    fn insert(&mut self, entry: Entry<N>) {
        let place = self.place(entry.key);
        let [first, second] = &mut self.buckets[place];
        let is_first =
            first.key == entry.key || second.key != entry.key && first.work <= second.work;
        let slot = if is_first { first } else { second };
        self.used += usize::from(slot.work == 0);
        *slot = entry;
    }
}
