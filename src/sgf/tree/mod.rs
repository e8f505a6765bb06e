//! The tree of a record, in an arena.

mod journal;
mod storage;
mod table;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, iter};

use journal::Journal;
pub use storage::MAX_BYTES;
pub(super) use storage::{Entry, Span, too_many_bytes};
use table::Table;

use super::grid::Grid;
use super::place::Places;
use super::warning::Warning;
use crate::{Error, ErrorKind};

pub(super) const MAX_NODES: usize = 10_000_000;

pub(super) fn too_many_nodes() -> Error {
    let cause = format!("a game may have at most {MAX_NODES} nodes");
    Error::of_kind(ErrorKind::Limit, cause)
}

/// Names a node of one [`Record`] and of its clones.
///
/// It is never reused: once its node is removed, calls with it give `None`, nothing or an error.
///
/// ```
/// let mut record = weiqi::sgf::parse(b"(;SZ[9];B[ee])")?.remove(0);
/// let node = record.main_line().last().unwrap();
/// assert_eq!(record.parent(node), Some(record.root()));
/// record.remove(node)?;
/// assert_eq!(record.parent(node), None);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The ids of a record count up from 0.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

pub(super) const ROOT: NodeId = NodeId(0);

/// A link to no node.
const NOWHERE: NodeId = NodeId(u32::MAX);

#[derive(Clone)]
struct Node {
    /// `NOWHERE` for the root and for removed nodes.
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    previous: NodeId,
    next: NodeId,
    /// Empty if the node has a [`Table`] instead.
    entries: Span,
}

const LOOSE: Node = Node {
    parent: NOWHERE,
    first_child: NOWHERE,
    last_child: NOWHERE,
    previous: NOWHERE,
    next: NOWHERE,
    entries: Span::new(0, 0),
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
    tables: BTreeMap<NodeId, Table>,
    /// The game as it stood in the file, decoded, and after it the text of repairs and edits.
    text: String,
    /// The lines and columns of that part of `text` which is from the file.
    places: Places,
    /// Kept while a cursor lends the record out.
    journal: Option<Journal>,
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
        self.line_from(ROOT)
    }

    /// Every node, depth first: the main line, and then its variations from the last fork back.
    ///
    /// ```
    /// let record = &weiqi::sgf::parse(b"(;N[1](;N[2](;N[3])(;N[4]))(;N[5]))")?[0];
    /// let names: String = record.nodes().filter_map(|node| record.text(node, "N")).collect();
    /// assert_eq!(names, "12345");
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.subtree(ROOT)
    }

    /// Adds an empty node after `parent`, as its last variation.
    ///
    /// ```
    /// use weiqi::{Color, sgf};
    ///
    /// let mut record = sgf::parse(b"(;SZ[9])")?.remove(0);
    /// let node = record.add_child(record.root())?;
    /// record.set_move(node, Color::Black, "E5".parse()?)?;
    /// assert_eq!(record.to_game()?.moves().len(), 1);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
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
    /// ```
    /// let mut record = weiqi::sgf::parse(b"(;SZ[9](;B[ee])(;B[cc]))")?.remove(0);
    /// let variation = record.children(record.root()).nth(1).unwrap();
    /// record.promote(variation)?;
    /// assert_eq!(record.main_line().last(), Some(variation));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `node` has been removed.
    pub fn promote(&mut self, node: NodeId) -> Result<(), Error> {
        self.check(node)?;
        if let Some(parent) = self.parent(node) {
            self.unlink(node);
            self.link(node, parent, NOWHERE, self.node(parent).first_child);
            self.note_shape(None);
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
        self.note_shape(Some(node));
        let mut doomed = vec![node];
        while let Some(node) = doomed.pop() {
            doomed.extend(self.children(node));
            *self.node_mut(node) = LOOSE;
            self.tables.remove(&node);
        }
        Ok(())
    }
}

impl Record {
    /// A root without properties.
    pub(super) fn blank() -> Record {
        Record {
            nodes: vec![LOOSE],
            entries: Vec::new(),
            tables: BTreeMap::new(),
            text: String::new(),
            places: Places::default(),
            journal: None,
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
    pub(super) fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    pub(super) fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.first_child)
    }

    pub(super) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.next)
    }

    /// `node`, its first child, that node's first child, and so on.
    pub(super) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(Some(node), |&node| self.first_child(node))
    }

    /// `node`, its parent, and so on up to the root.
    pub(super) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    /// `top` and all that follows it, depth first.
    pub(super) fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(top), move |&node| {
            self.first_child(node).or_else(|| {
                let mut finished = self.ancestry(node).take_while(|&node| node != top);
                finished.find_map(|node| self.next_sibling(node))
            })
        })
    }

    /// The nodes from the root to `node`.
    pub(super) fn line_to(&self, node: NodeId) -> Result<Vec<NodeId>, Error> {
        self.check(node)?;
        let mut line: Vec<_> = self.ancestry(node).collect();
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

    /// Makes `node`, with all that follows it, the root's last variation.
    pub(super) fn move_to_root(&mut self, node: NodeId) {
        if self.parent(node).is_some_and(|parent| parent != ROOT) {
            self.unlink(node);
            self.link(node, ROOT, self.node(ROOT).last_child, NOWHERE);
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        self.nodes.get(node.index()).unwrap_or(&LOOSE)
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.index()]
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

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut nodes = f.debug_map();
        for node in self.ids().filter(|&node| self.check(node).is_ok()) {
            let entries = self.entries(node);
            let properties: Vec<_> = entries
                .map(|entry| format!("{}[{}]", self.str(entry.name), self.str(entry.value)))
                .collect();
            let children: Vec<_> = self.children(node).map(|child| child.0).collect();
            nodes.entry(&node.0, &format_args!("{properties:?} -> {children:?}"));
        }
        nodes.finish()
    }
}
