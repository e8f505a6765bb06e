//! The properties of a node that has too many to search or to copy at each call.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Entry;

/// Properties in their order, each of which is found by its name.
#[derive(Clone, Default)]
pub(super) struct Table {
    by_rank: BTreeMap<u64, Vec<Entry>>,
    ranks: BTreeMap<Box<str>, u64>,
}

impl Table {
    pub(super) fn groups(&self) -> impl Iterator<Item = &[Entry]> {
        self.by_rank.values().map(Vec::as_slice)
    }

    pub(super) fn group(&self, name: &str) -> &[Entry] {
        self.ranks.get(name).map_or(&[], |rank| &self.by_rank[rank])
    }

    /// Replaces a property where it stands, adds it at the end, or without entries removes it.
    pub(super) fn put(&mut self, name: &str, group: Vec<Entry>) {
        let last = self.by_rank.last_key_value();
        let end = last.map_or(0, |(rank, _)| rank + 1);
        let rank = *self.ranks.entry(name.into()).or_insert(end);
        if group.is_empty() {
            self.ranks.remove(name);
            self.by_rank.remove(&rank);
        } else {
            self.by_rank.insert(rank, group);
        }
    }
}
