//! Where a record keeps its properties: one text, and spans of it for each node.

use alloc::string::String;
use alloc::vec::Vec;
use core::{iter, mem};

use super::Tree;
use super::index::Index;
use super::journal::Edit;
use super::node::NodeId;
use super::place::{Place, Places};
use super::span::{Entry, MAX_BYTES, Span, too_many_bytes};
use crate::Error;

/// A node with more entries than this gets an [`Index`], so that no call costs more than its own size.
const MOST_IN_A_ROW: usize = 64;

impl Tree {
    #[inline]
    pub(crate) fn str(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// [`Tree::str`] without its checks for the bounds of characters.
    #[inline]
    pub(crate) fn bytes(&self, span: Span) -> &[u8] {
        &self.text.as_bytes()[span.range()]
    }

    /// The entries of a node that has no index.
    #[inline]
    fn row(&self, node: NodeId) -> &[Entry] {
        &self.entries[self.node(node).entries.range()]
    }

    #[inline]
    fn index(&self, node: NodeId) -> Option<&Index> {
        self.row(node).is_empty().then(|| self.indexes.get(&node))?
    }

    /// The node's entry, if it has just one. This is the quick way through the nodes that hold a
    /// move and nothing else; it may miss one that once held much more.
    #[inline]
    pub(crate) fn lone_entry(&self, node: NodeId) -> Option<Entry> {
        match self.row(node) {
            &[entry] => Some(entry),
            _ => None,
        }
    }

    pub(crate) fn entries(&self, node: NodeId) -> impl Iterator<Item = Entry> {
        self.groups(node).flatten().copied()
    }

    /// The entries of each property of `node`.
    #[inline]
    pub(crate) fn groups(&self, node: NodeId) -> impl Iterator<Item = &[Entry]> {
        let mut indexed = self.index(node).map(Index::groups);
        let mut in_row = groups_of(self.row(node));
        iter::from_fn(move || in_row.next().or_else(|| indexed.as_mut()?.next()))
    }

    /// The entries of one property; none if the node lacks it.
    pub(crate) fn group(&self, node: NodeId, name: &str) -> &[Entry] {
        match self.index(node) {
            Some(index) => index.group(name),
            None => {
                // A name has a letter or two, so a loop compares it sooner than a call would.
                let is_named = |entry: &Entry| {
                    entry.name.range().len() == name.len()
                        && iter::zip(self.bytes(entry.name), name.bytes()).all(|(&a, b)| a == b)
                };
                let row = self.row(node);
                let start = row.iter().position(is_named).unwrap_or(row.len());
                groups_of(&row[start..]).next().unwrap_or_default()
            }
        }
    }

    pub(crate) fn names(&self, node: NodeId) -> impl Iterator<Item = &str> {
        self.groups(node).map(|group| self.str(group[0].name))
    }

    pub(crate) fn values<'a>(
        &'a self,
        node: NodeId,
        name: &str,
    ) -> impl ExactSizeIterator<Item = &'a str> + use<'a> {
        let entries = self.group(node, name).iter();
        entries.map(|entry| self.str(entry.value))
    }

    /// Adds values to a property, or the property to the node.
    pub(crate) fn append(
        &mut self,
        node: NodeId,
        name: &str,
        more: impl IntoIterator<Item = String>,
    ) {
        let values = Vec::from_iter(self.values(node, name).map(String::from).chain(more));
        self.put(node, name, &values);
    }

    pub(crate) fn has(&self, node: NodeId, name: &str) -> bool {
        !self.group(node, name).is_empty()
    }

    /// Where a property stands in the record's text, if the node has it.
    pub(crate) fn offset(&self, node: NodeId, name: &str) -> Option<usize> {
        self.group(node, name).first().map(|entry| entry.offset())
    }

    /// Gives `error` the place of a property, if the file had it.
    pub(crate) fn blame(&self, error: Error, node: NodeId, name: &str) -> Error {
        match self.group(node, name).first() {
            Some(&entry) => self.locate(error, entry),
            None => error,
        }
    }

    /// Adds an entry to the node that was made last.
    #[inline]
    pub(crate) fn push_entry(&mut self, node: NodeId, entry: Entry) {
        let end = self.entries.len() + 1;
        let count = self.node(node).entries.range().len() + 1;
        self.entries.push(entry);
        self.node_mut(node).entries = Span::new(end - count, end);
    }

    pub(crate) fn set_entries(&mut self, node: NodeId, entries: &[Entry]) {
        self.indexes.remove(&node);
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

    pub(crate) fn store(&mut self, text: &str) -> Span {
        self.text.push_str(text);
        Span::new(self.text.len() - text.len(), self.text.len())
    }

    /// Replaces a property where it stands, adds it at the end, or without values removes it.
    pub(crate) fn put(&mut self, node: NodeId, name: &str, values: &[impl AsRef<str>]) {
        self.note(|| Edit::Set(node, name.into()));
        let stored = self.store(name);
        let group = Vec::from_iter(values.iter().map(|value| Entry {
            name: stored,
            value: self.store(value.as_ref()),
        }));
        self.index_if_long(node);
        if let Some(index) = self.indexes.get_mut(&node) {
            return index.put(name, group);
        }
        let mut entries = self.row(node).to_vec();
        let start = entries
            .iter()
            .take_while(|entry| self.str(entry.name) != name)
            .count();
        entries.splice(start..start + self.group(node, name).len(), group);
        self.set_entries(node, &entries);
    }

    /// Gives `node` an index if its row is long. No name may be repeated in it.
    #[inline]
    pub(crate) fn index_if_long(&mut self, node: NodeId) {
        if self.node(node).entries.range().len() > MOST_IN_A_ROW {
            let groups = groups_of(self.row(node));
            let index = Index::new(groups.map(|group| (self.str(group[0].name), group)));
            self.set_entries(node, &[]);
            self.indexes.insert(node, index);
        }
    }

    /// Takes the text that the entries of a newly read game point into.
    pub(crate) fn set_source(&mut self, text: String, places: Places) {
        (self.text, self.places) = (text, places);
        self.nodes.shrink_to_fit();
        self.entries.shrink_to_fit();
        self.tidy_size = self.size();
    }

    /// The line and column of an offset in the text, if that part of it is from the file.
    pub(crate) fn place(&self, offset: usize) -> Option<Place> {
        self.places.at(&self.text, offset)
    }

    /// Gives `error` the place in the file of `entry`, if it came from one.
    pub(crate) fn locate(&self, error: Error, entry: Entry) -> Error {
        let is_from_file = entry.offset() < self.places.len();
        match self.place(entry.offset()).filter(|_| is_from_file) {
            Some(place) => error.context(place),
            None => error,
        }
    }

    /// Makes room for `bytes` more of text. Edits leave the old text behind, so it is dropped each
    /// time that the storage has doubled. Spans taken before this call are void.
    pub(crate) fn reserve(&mut self, bytes: usize) -> Result<(), Error> {
        const SLACK: usize = 1 << 16;
        if !self.has_room(bytes) || self.size() / 2 > self.tidy_size + SLACK {
            self.tidy();
        }
        self.has_room(bytes)
            .then_some(())
            .ok_or_else(too_many_bytes)
    }

    /// About as long as the record is once written.
    pub(crate) fn text_len(&self) -> usize {
        self.text.len()
    }

    pub(crate) fn has_room(&self, bytes: usize) -> bool {
        self.text.len().saturating_add(bytes) <= MAX_BYTES
    }

    fn size(&self) -> usize {
        self.text.len() + size_of_val(&self.entries[..]) + size_of_val(&self.nodes[..])
    }

    fn tidy(&mut self) {
        let text = mem::take(&mut self.text);
        let entries = mem::take(&mut self.entries);
        let indexes = mem::take(&mut self.indexes);
        for node in Vec::from_iter(self.ids()) {
            let row = mem::take(&mut self.node_mut(node).entries);
            let indexed = indexes.get(&node).into_iter().flat_map(Index::groups);
            for group in groups_of(&entries[row.range()]).chain(indexed) {
                let name = self.store(&text[group[0].name.range()]);
                for entry in group {
                    let value = self.store(&text[entry.value.range()]);
                    self.push_entry(node, Entry { name, value });
                }
            }
            self.index_if_long(node);
        }
        self.places = Places::default();
        self.tidy_size = self.size();
    }
}

fn groups_of(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|a, b| a.name == b.name)
}
