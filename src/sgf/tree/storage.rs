//! Where a record keeps its properties: one text, and spans of it for each node.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::{NodeId, Record, Table};
use crate::sgf::place::{Place, Places};
use crate::{Error, ErrorKind};

/// The longest input that is read, and the most text that a record holds: 1 GiB.
pub const MAX_BYTES: usize = 1 << 30;

pub(in crate::sgf) fn too_many_bytes() -> Error {
    Error::of_kind(ErrorKind::Limit, "a record may be at most 1 GiB long")
}

/// A node with more entries than this gets a [`Table`], so that no call costs more than its own size.
const MOST_IN_A_ROW: usize = 64;

/// A range of the record's text or entries. [`MAX_BYTES`] keeps both within 32 bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::sgf) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub(in crate::sgf) const fn new(start: usize, end: usize) -> Span {
        Span {
            start: start as u32,
            end: end as u32,
        }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// One value of a property. The entries of a property are adjacent and share one span for its name.
#[derive(Clone, Copy)]
pub(in crate::sgf) struct Entry {
    pub(in crate::sgf) name: Span,
    pub(in crate::sgf) value: Span,
}

impl Entry {
    /// Where the property stands in the text. A repaired name or value lies after the file's own
    /// text, so this is in the file as long as either is untouched.
    pub(in crate::sgf) fn offset(self) -> usize {
        self.name.start.min(self.value.start) as usize
    }
}

impl Record {
    #[inline]
    pub(in crate::sgf) fn str(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// [`Record::str`] without its checks for the bounds of characters.
    #[inline]
    pub(in crate::sgf) fn bytes(&self, span: Span) -> &[u8] {
        &self.text.as_bytes()[span.range()]
    }

    /// The entries of a node that has no table.
    #[inline]
    fn row(&self, node: NodeId) -> &[Entry] {
        &self.entries[self.node(node).entries.range()]
    }

    #[inline]
    fn table(&self, node: NodeId) -> Option<&Table> {
        self.row(node).is_empty().then(|| self.tables.get(&node))?
    }

    /// The node's entry, if it has just one. This is the quick way through the nodes that hold a
    /// move and nothing else; it may miss one that once held much more.
    #[inline]
    pub(in crate::sgf) fn lone_entry(&self, node: NodeId) -> Option<Entry> {
        match self.row(node) {
            &[entry] => Some(entry),
            _ => None,
        }
    }

    pub(in crate::sgf) fn entries(&self, node: NodeId) -> impl Iterator<Item = Entry> {
        self.groups(node).flatten().copied()
    }

    /// The entries of each property of `node`.
    pub(in crate::sgf) fn groups(&self, node: NodeId) -> impl Iterator<Item = &[Entry]> {
        let mut tabled = self.table(node).map(Table::groups);
        let mut in_row = groups_of(self.row(node));
        core::iter::from_fn(move || in_row.next().or_else(|| tabled.as_mut()?.next()))
    }

    /// The entries of one property; none if the node lacks it.
    pub(in crate::sgf) fn group(&self, node: NodeId, name: &str) -> &[Entry] {
        match self.table(node) {
            Some(table) => table.group(name),
            None => groups_of(self.row(node))
                .find(|group| self.str(group[0].name) == name)
                .unwrap_or_default(),
        }
    }

    /// Adds an entry to the node that was made last.
    pub(in crate::sgf) fn push_entry(&mut self, node: NodeId, entry: Entry) {
        let end = self.entries.len() + 1;
        let count = self.node(node).entries.range().len() + 1;
        self.entries.push(entry);
        self.node_mut(node).entries = Span::new(end - count, end);
    }

    pub(in crate::sgf) fn set_entries(&mut self, node: NodeId, entries: &[Entry]) {
        self.tables.remove(&node);
        let old = self.node(node).entries.range();
        let start = if entries.len() <= old.len() {
            self.entries[old.start..][..entries.len()].copy_from_slice(entries);
            old.start
        } else {
            self.entries.extend_from_slice(entries);
            self.entries.len() - entries.len()
        };
        self.node_mut(node).entries = Span::new(start, start + entries.len());
    }

    pub(in crate::sgf) fn store(&mut self, text: &str) -> Span {
        self.text.push_str(text);
        Span::new(self.text.len() - text.len(), self.text.len())
    }

    /// Replaces a property where it stands, adds it at the end, or without values removes it.
    pub(in crate::sgf) fn put(&mut self, node: NodeId, name: &str, values: &[impl AsRef<str>]) {
        self.note_property(node, name);
        let stored = self.store(name);
        let group = Vec::from_iter(values.iter().map(|value| Entry {
            name: stored,
            value: self.store(value.as_ref()),
        }));
        self.tabulate(node);
        if let Some(table) = self.tables.get_mut(&node) {
            return table.put(name, group);
        }
        let mut entries = self.row(node).to_vec();
        let start = entries
            .iter()
            .take_while(|entry| self.str(entry.name) != name)
            .count();
        entries.splice(start..start + self.group(node, name).len(), group);
        self.set_entries(node, &entries);
    }

    /// Gives `node` a table if its row is long. No name may be repeated in it.
    #[inline]
    pub(in crate::sgf) fn tabulate(&mut self, node: NodeId) {
        if self.node(node).entries.range().len() > MOST_IN_A_ROW {
            let groups = groups_of(self.row(node));
            let table = Table::new(groups.map(|group| (self.str(group[0].name), group)));
            self.set_entries(node, &[]);
            self.tables.insert(node, table);
        }
    }

    /// Takes the text that the entries of a newly read game point into.
    pub(in crate::sgf) fn set_source(&mut self, text: String, places: Places) {
        (self.text, self.places) = (text, places);
        self.nodes.shrink_to_fit();
        self.entries.shrink_to_fit();
        self.tidy_size = self.size();
    }

    /// The line and column of an offset in the text, if that part of it is from the file.
    pub(in crate::sgf) fn place(&self, offset: usize) -> Option<Place> {
        self.places.at(&self.text, offset)
    }

    /// Gives `error` the place in the file of `entry`, if it came from one.
    pub(in crate::sgf) fn locate(&self, error: Error, entry: Entry) -> Error {
        let is_from_file = entry.offset() < self.places.len();
        match self.place(entry.offset()).filter(|_| is_from_file) {
            Some(place) => error.context(place),
            None => error,
        }
    }

    /// Makes room for `bytes` more of text. Edits leave the old text behind, so it is dropped each
    /// time that the storage has doubled. Spans taken before this call are void.
    pub(in crate::sgf) fn reserve(&mut self, bytes: usize) -> Result<(), Error> {
        const SLACK: usize = 1 << 16;
        if !self.has_room(bytes) || self.size() / 2 > self.tidy_size + SLACK {
            self.tidy();
        }
        self.has_room(bytes)
            .then_some(())
            .ok_or_else(too_many_bytes)
    }

    /// About as long as the record is once written.
    pub(in crate::sgf) fn text_len(&self) -> usize {
        self.text.len()
    }

    pub(in crate::sgf) fn has_room(&self, bytes: usize) -> bool {
        self.text.len().saturating_add(bytes) <= MAX_BYTES
    }

    fn size(&self) -> usize {
        self.text.len() + size_of_val(&self.entries[..]) + size_of_val(&self.nodes[..])
    }

    fn tidy(&mut self) {
        let text = mem::take(&mut self.text);
        let entries = mem::take(&mut self.entries);
        let tables = mem::take(&mut self.tables);
        for node in self.ids() {
            let row = mem::take(&mut self.node_mut(node).entries);
            let tabled = tables.get(&node).into_iter().flat_map(Table::groups);
            for group in groups_of(&entries[row.range()]).chain(tabled) {
                let name = self.store(&text[group[0].name.range()]);
                for entry in group {
                    let value = self.store(&text[entry.value.range()]);
                    self.push_entry(node, Entry { name, value });
                }
            }
            self.tabulate(node);
        }
        self.places = Places::default();
        self.tidy_size = self.size();
    }
}

fn groups_of(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.name == b.name)
}
