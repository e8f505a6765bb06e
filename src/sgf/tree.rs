//! The tree of a record, in an arena, and the storage of its properties.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use core::{fmt, iter, mem};

use super::grid::Grid;
use super::place::Place;
use super::warning::Warning;
use crate::Error;

/// The longest input that is read, and the most text that a record holds: 1 GiB.
pub const MAX_BYTES: usize = 1 << 30;

pub(super) const MAX_NODES: usize = 10_000_000;

pub(super) fn too_many_nodes() -> Error {
    Error::new(format!("a game may have at most {MAX_NODES} nodes"))
}

pub(super) fn too_many_bytes() -> Error {
    Error::new("a record may be at most 1 GiB long")
}

/// Names a node of one [`Record`] and of its clones.
///
/// It is never reused: once its node is removed, calls with it give `None`, nothing or an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

pub(super) const ROOT: NodeId = NodeId(0);

/// A link to no node.
const NOWHERE: NodeId = NodeId(u32::MAX);

/// A range of the record's text or entries. [`MAX_BYTES`] keeps both within 32 bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub(super) fn new(start: usize, end: usize) -> Span {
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
pub(super) struct Entry {
    pub(super) name: Span,
    pub(super) value: Span,
}

impl Entry {
    /// Where the property stands in the text. A repaired name or value lies after the file's own
    /// text, so this is in the file as long as either is untouched.
    pub(super) fn offset(self) -> usize {
        self.name.start.min(self.value.start) as usize
    }
}

#[derive(Clone)]
struct Node {
    /// `NOWHERE` for the root and for removed nodes.
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    previous: NodeId,
    next: NodeId,
    entries: Span,
}

const LOOSE: Node = Node {
    parent: NOWHERE,
    first_child: NOWHERE,
    last_child: NOWHERE,
    previous: NOWHERE,
    next: NOWHERE,
    entries: Span { start: 0, end: 0 },
};

/// One game of an SGF file: a tree of nodes, each with its properties.
///
/// A node's first child continues its line, and the others are variations. Nothing recurses, so a
/// tree may have any depth. Two records are equal if they are written the same.
///
/// ```
/// use weiqi::{Color, Game, Rules, Size, sgf::Record};
///
/// let mut record = Record::from_game(&Game::new(Size::square(9)?, Rules::japanese()));
/// record.set_text(record.root(), "PB", "bot[9k]")?;
/// for point in ["E5", "C3"] {
///     let node = record.add_child(record.root())?;
///     record.set_move(node, Color::Black, point.parse()?)?;
/// }
/// let text = String::from_utf8(record.to_bytes()).unwrap();
/// assert!(text.ends_with("PB[bot[9k\\]]\n(;B[ee])\n(;B[cg]))\n"));
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone)]
pub struct Record {
    nodes: Vec<Node>,
    entries: Vec<Entry>,
    /// The game as it stood in the file, decoded, and after it the text of repairs and edits.
    text: String,
    /// Where the game began in the file, and how much of `text` is from there.
    source: (Place, usize),
    /// What the storage took up when it last held nothing stale.
    tidy_size: usize,
    /// What the root's `SZ` says.
    pub(super) grid: Grid,
    pub(super) warnings: Vec<Warning>,
}

impl Record {
    /// What was repaired, guessed or skipped when the record was read: at most 100 warnings, and
    /// then one that counts the rest.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The first node, which describes the game.
    pub fn root(&self) -> NodeId {
        ROOT
    }

    /// The node before `node`, or `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.parent)
    }

    /// The nodes that follow `node`: its main continuation, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The root, its first child, that node's first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(ROOT), |&node| self.first_child(node))
    }

    /// Adds an empty node after `parent`, as its last variation.
    ///
    /// # Errors
    ///
    /// If `parent` has been removed, or the record has had ten million nodes.
    #[inline]
    pub fn add_child(&mut self, parent: NodeId) -> Result<NodeId, Error> {
        self.check(parent)?;
        if self.nodes.len() >= MAX_NODES {
            return Err(too_many_nodes());
        }
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(LOOSE);
        self.link(child, parent, self.node(parent).last_child, NOWHERE);
        Ok(child)
    }

    /// Makes `node` the first variation of its parent. The others keep their order.
    ///
    /// # Errors
    ///
    /// If `node` has been removed.
    pub fn promote(&mut self, node: NodeId) -> Result<(), Error> {
        self.check(node)?;
        if let Some(parent) = self.parent(node) {
            self.unlink(node);
            self.link(node, parent, NOWHERE, self.node(parent).first_child);
        }
        Ok(())
    }

    /// Removes `node` and all that follows it.
    ///
    /// # Errors
    ///
    /// If `node` is the root, or has been removed.
    pub fn remove(&mut self, node: NodeId) -> Result<(), Error> {
        self.check(node)?;
        if node == ROOT {
            return Err(Error::new("the root of a record cannot be removed"));
        }
        self.unlink(node);
        let mut doomed = vec![node];
        while let Some(node) = doomed.pop() {
            doomed.extend(self.children(node));
            *self.node_mut(node) = LOOSE;
        }
        Ok(())
    }
}

// Links.
impl Record {
    /// A root without properties.
    pub(super) fn blank() -> Record {
        Record {
            nodes: vec![LOOSE],
            entries: Vec::new(),
            text: String::new(),
            source: (Place::START, 0),
            tidy_size: 0,
            grid: Grid::DEFAULT,
            warnings: Vec::new(),
        }
    }

    /// Refuses a stale id.
    pub(super) fn check(&self, node: NodeId) -> Result<(), Error> {
        if node == ROOT || self.parent(node).is_some() {
            Ok(())
        } else {
            Err(Error::new("the node is not in this record"))
        }
    }

    /// Every id given out so far.
    pub(super) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    pub(super) fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.first_child)
    }

    pub(super) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.next)
    }

    /// The nodes from the root to `node`.
    pub(super) fn line_to(&self, node: NodeId) -> Result<Vec<NodeId>, Error> {
        self.check(node)?;
        let mut line: Vec<_> = iter::successors(Some(node), |&node| self.parent(node)).collect();
        line.reverse();
        Ok(line)
    }

    /// Puts a new node between `node` and its children.
    pub(super) fn insert_after(&mut self, node: NodeId) -> Result<NodeId, Error> {
        let inserted = self.add_child(node)?;
        while let Some(child) = self.first_child(node).filter(|&child| child != inserted) {
            self.unlink(child);
            self.link(child, inserted, self.node(inserted).last_child, NOWHERE);
        }
        Ok(inserted)
    }

    fn node(&self, node: NodeId) -> &Node {
        self.nodes.get(node.0 as usize).unwrap_or(&LOOSE)
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0 as usize]
    }

    fn follow(&self, node: NodeId, link: impl Fn(&Node) -> NodeId) -> Option<NodeId> {
        Some(link(self.node(node))).filter(|&target| target != NOWHERE)
    }

    #[inline]
    fn link(&mut self, child: NodeId, parent: NodeId, previous: NodeId, next: NodeId) {
        self.node_mut(child).parent = parent;
        self.join(parent, previous, child);
        self.join(parent, child, next);
    }

    fn unlink(&mut self, child: NodeId) {
        let node = self.node(child);
        self.join(node.parent, node.previous, node.next);
    }

    /// Makes two children of `parent` neighbours. `NOWHERE` stands for either end of the list.
    fn join(&mut self, parent: NodeId, left: NodeId, right: NodeId) {
        match left {
            NOWHERE => self.node_mut(parent).first_child = right,
            _ => self.node_mut(left).next = right,
        }
        match right {
            NOWHERE => self.node_mut(parent).last_child = left,
            _ => self.node_mut(right).previous = left,
        }
    }
}

// Storage.
impl Record {
    #[inline]
    pub(super) fn str(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    pub(super) fn entries(&self, node: NodeId) -> &[Entry] {
        &self.entries[self.node(node).entries.range()]
    }

    /// The entries of each property of `node`.
    pub(super) fn groups(&self, node: NodeId) -> impl Iterator<Item = &[Entry]> {
        self.entries(node).chunk_by(|a, b| a.name == b.name)
    }

    /// The entries of one property; none if the node lacks it.
    pub(super) fn group(&self, node: NodeId, name: &str) -> &[Entry] {
        self.groups(node)
            .find(|group| self.str(group[0].name) == name)
            .unwrap_or_default()
    }

    /// Adds an entry to the node that was made last.
    pub(super) fn push_entry(&mut self, node: NodeId, entry: Entry) {
        let end = self.entries.len() + 1;
        let count = self.node(node).entries.range().len() + 1;
        self.entries.push(entry);
        self.node_mut(node).entries = Span::new(end - count, end);
    }

    pub(super) fn set_entries(&mut self, node: NodeId, entries: &[Entry]) {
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

    pub(super) fn store(&mut self, text: &str) -> Span {
        self.text.push_str(text);
        Span::new(self.text.len() - text.len(), self.text.len())
    }

    /// Replaces a property where it stands, adds it at the end, or without values removes it.
    pub(super) fn put(&mut self, node: NodeId, name: &str, values: &[impl AsRef<str>]) {
        let mut entries = self.entries(node).to_vec();
        let start = entries
            .iter()
            .take_while(|entry| self.str(entry.name) != name)
            .count();
        let old = start..start + self.group(node, name).len();
        let name = self.store(name);
        let new = values.iter().map(|value| Entry {
            name,
            value: self.store(value.as_ref()),
        });
        entries.splice(old, new);
        self.set_entries(node, &entries);
    }

    /// Takes the text that the entries of a newly read game point into.
    pub(super) fn set_source(&mut self, text: String, start: Place) {
        self.source = (start, text.len());
        self.text = text;
        self.nodes.shrink_to_fit();
        self.entries.shrink_to_fit();
        self.tidy_size = self.size();
    }

    /// The game as it stood in the file, and where it began.
    pub(super) fn source(&self) -> (&str, Place) {
        (&self.text[..self.source.1], self.source.0)
    }

    /// Gives `error` the place in the file of `entry`, if it came from one.
    pub(super) fn locate(&self, error: Error, entry: Entry) -> Error {
        let (text, start) = self.source();
        match text.split_at_checked(entry.offset()) {
            Some((before, rest)) if !rest.is_empty() => error.context(start.after(before)),
            _ => error,
        }
    }

    /// Makes room for `bytes` more of text. Edits leave the old text behind, so it is dropped each
    /// time that the storage has doubled. Spans taken before this call are void.
    pub(super) fn reserve(&mut self, bytes: usize) -> Result<(), Error> {
        const SLACK: usize = 1 << 16;
        if !self.has_room(bytes) || self.size() / 2 > self.tidy_size + SLACK {
            self.tidy();
        }
        self.has_room(bytes)
            .then_some(())
            .ok_or_else(too_many_bytes)
    }

    pub(super) fn has_room(&self, bytes: usize) -> bool {
        self.text.len().saturating_add(bytes) <= MAX_BYTES
    }

    fn size(&self) -> usize {
        self.text.len() + size_of_val(&self.entries[..]) + size_of_val(&self.nodes[..])
    }

    fn tidy(&mut self) {
        let text = mem::take(&mut self.text);
        let entries = mem::take(&mut self.entries);
        for node in self.ids() {
            let old = mem::take(&mut self.node_mut(node).entries);
            for group in entries[old.range()].chunk_by(|a, b| a.name == b.name) {
                let name = self.store(&text[group[0].name.range()]);
                for entry in group {
                    let value = self.store(&text[entry.value.range()]);
                    self.push_entry(node, Entry { name, value });
                }
            }
        }
        self.source = (Place::START, 0);
        self.tidy_size = self.size();
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut nodes = f.debug_map();
        for node in self.ids().filter(|&node| self.check(node).is_ok()) {
            let entries = self.entries(node).iter();
            let properties: Vec<_> = entries
                .map(|entry| format!("{}[{}]", self.str(entry.name), self.str(entry.value)))
                .collect();
            let children: Vec<_> = self.children(node).map(|child| child.0).collect();
            nodes.entry(&node.0, &format_args!("{properties:?} -> {children:?}"));
        }
        nodes.finish()
    }
}
