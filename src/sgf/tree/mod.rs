//! The tree of a record: nodes in an arena, and the text of their properties. It knows no Go.

mod index;
mod journal;
mod node;
mod place;
mod span;
mod storage;
pub(crate) mod value;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, iter};

use index::Index;
pub(crate) use journal::Edit;
use journal::Journal;
pub use node::NodeId;
use node::{LOOSE, NOWHERE, Node, Slot};
pub(crate) use node::{MAX_NODES, ROOT, too_many_nodes};
pub(crate) use place::{Place, Places};
pub use span::MAX_BYTES;
pub(crate) use span::{Entry, Span, too_many_bytes};

use crate::Error;

/// Nodes, each with its properties. A node's first child continues its line.
#[derive(Clone)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    /// The slots of removed nodes, which new ones take first.
    free: Vec<Slot>,
    entries: Vec<Entry>,
    indexes: BTreeMap<NodeId, Index>,
    /// The game as it stood in the file, decoded, and after it the text of repairs and edits.
    text: String,
    /// The lines and columns of that part of `text` which is from the file.
    places: Places,
    /// Kept while a cursor lends the tree out.
    journal: Option<Journal>,
    /// What the storage took up when it last held nothing stale.
    tidy_size: usize,
}

impl Tree {
    /// A root without properties.
    pub(crate) fn blank() -> Tree {
        Tree {
            nodes: vec![LOOSE],
            free: Vec::new(),
            entries: Vec::new(),
            indexes: BTreeMap::new(),
            text: String::new(),
            places: Places::default(),
            journal: None,
            tidy_size: 0,
        }
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.parent)
    }

    pub(crate) fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    #[inline(always)]
    pub(crate) fn add_child(&mut self, parent: NodeId) -> Result<NodeId, Error> {
        self.check(parent)?;
        if self.node_count() >= MAX_NODES {
            return Err(too_many_nodes());
        }
        let slot = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(LOOSE);
            (self.nodes.len() - 1) as Slot
        });
        let child = self.id(slot);
        self.append_child(child, parent);
        self.note(|| Edit::Added(child));
        Ok(child)
    }

    pub(crate) fn promote(&mut self, node: NodeId) -> Result<(), Error> {
        self.check(node)?;
        if let Some(parent) = self.parent(node) {
            self.unlink(node);
            self.link(
                node.slot,
                parent.slot,
                NOWHERE,
                self.node(parent).first_child,
            );
            self.note(|| Edit::Reshaped(parent));
        }
        Ok(())
    }

    pub(crate) fn remove(&mut self, node: NodeId) -> Result<(), Error> {
        self.check(node)?;
        let Some(parent) = self.parent(node) else {
            return Err(Error::new("the root of a record cannot be removed"));
        };
        self.unlink(node);
        self.note(|| Edit::Removed(node));
        self.note(|| Edit::Reshaped(parent));
        let mut doomed = vec![node];
        while let Some(node) = doomed.pop() {
            doomed.extend(self.children(node));
            // A slot that has run out of generations is left empty, so that no id comes twice.
            let generation = node.generation.saturating_add(1);
            *self.node_mut(node) = Node {
                generation,
                ..LOOSE
            };
            self.free
                .extend((generation < u32::MAX).then_some(node.slot));
            self.indexes.remove(&node);
        }
        Ok(())
    }

    /// Makes a change, and lists its edits. There is no list if it has put another tree in the
    /// place, or has made more edits than the tree has nodes.
    pub(crate) fn journaled<H, T>(
        holder: &mut H,
        tree: fn(&mut H) -> &mut Tree,
        change: impl FnOnce(&mut H) -> T,
    ) -> (T, Option<Vec<Edit>>) {
        let journal = Journal::default();
        tree(holder).journal = Some(journal.clone());
        let value = change(holder);
        let kept = tree(holder).journal.take();
        (value, kept.and_then(|kept| kept.edits_since(&journal)))
    }

    /// Refuses a stale id.
    pub(crate) fn check(&self, node: NodeId) -> Result<(), Error> {
        if node == ROOT || self.parent(node).is_some() {
            Ok(())
        } else {
            Err(Error::new("the node is not in this record"))
        }
    }

    /// Every node, in the order of the arena.
    pub(crate) fn ids(&self) -> impl Iterator<Item = NodeId> {
        let slots = (0..).zip(&self.nodes);
        let used = slots.filter(|&(slot, node)| slot == ROOT.slot || node.parent != NOWHERE);
        used.map(|(slot, node)| NodeId {
            slot,
            generation: node.generation,
        })
    }

    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len() - self.free.len()
    }

    pub(crate) fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.first_child)
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.follow(node, |node| node.next)
    }

    /// `node`, its first child, that node's first child, and so on.
    pub(crate) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(Some(node), |&node| self.first_child(node))
    }

    /// `node`, its parent, and so on up to the root.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    /// `top` and all that follows it, depth first.
    pub(crate) fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(top), move |&node| {
            self.first_child(node).or_else(|| {
                let mut finished = self.ancestry(node).take_while(|&node| node != top);
                finished.find_map(|node| self.next_sibling(node))
            })
        })
    }

    /// The nodes from the root to `node`.
    pub(crate) fn line_to(&self, node: NodeId) -> Result<Vec<NodeId>, Error> {
        self.check(node)?;
        let mut line: Vec<_> = self.ancestry(node).collect();
        line.reverse();
        Ok(line)
    }

    /// Puts a new node between `node` and its children.
    pub(crate) fn insert_after(&mut self, node: NodeId) -> Result<NodeId, Error> {
        let inserted = self.add_child(node)?;
        while let Some(child) = self.first_child(node).filter(|&child| child != inserted) {
            self.unlink(child);
            self.append_child(child, inserted);
        }
        Ok(inserted)
    }

    /// Makes `node`, with all that follows it, the root's last variation.
    pub(crate) fn move_to_root(&mut self, node: NodeId) {
        if self.parent(node).is_some_and(|parent| parent != ROOT) {
            self.unlink(node);
            self.append_child(node, ROOT);
        }
    }

    #[inline]
    fn note(&mut self, edit: impl FnOnce() -> Edit) {
        /// A list this short is kept however small the tree is.
        const FEW: usize = 1024;
        match &mut self.journal {
            Some(journal) if journal.edits.len() < self.nodes.len() + FEW => {
                journal.edits.push(edit())
            }
            Some(_) => self.journal = None,
            None => {}
        }
    }

    #[inline]
    fn node(&self, id: NodeId) -> &Node {
        let node = self.nodes.get(id.index());
        node.filter(|node| node.generation == id.generation)
            .unwrap_or(&LOOSE)
    }

    /// `id` is of a node in the tree.
    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    #[inline]
    fn id(&self, slot: Slot) -> NodeId {
        NodeId {
            slot,
            generation: self.nodes[slot as usize].generation,
        }
    }

    #[inline]
    fn follow(&self, node: NodeId, link: impl Fn(&Node) -> Slot) -> Option<NodeId> {
        let slot = link(self.node(node));
        (slot != NOWHERE).then(|| self.id(slot))
    }

    #[inline]
    fn append_child(&mut self, child: NodeId, parent: NodeId) {
        self.link(
            child.slot,
            parent.slot,
            self.node(parent).last_child,
            NOWHERE,
        );
    }

    #[inline]
    fn link(&mut self, child: Slot, parent: Slot, previous: Slot, next: Slot) {
        self.nodes[child as usize].parent = parent;
        self.join(parent, previous, child);
        self.join(parent, child, next);
    }

    fn unlink(&mut self, child: NodeId) {
        let node = self.node(child);
        self.join(node.parent, node.previous, node.next);
    }

    /// Makes two children of `parent` neighbours. `NOWHERE` stands for either end of the list.
    #[inline]
    fn join(&mut self, parent: Slot, left: Slot, right: Slot) {
        match left {
            NOWHERE => self.nodes[parent as usize].first_child = right,
            _ => self.nodes[left as usize].next = right,
        }
        match right {
            NOWHERE => self.nodes[parent as usize].last_child = left,
            _ => self.nodes[right as usize].previous = left,
        }
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut nodes = f.debug_map();
        for node in self.ids() {
            let entries = self.entries(node);
            let properties: Vec<_> = entries
                .map(|entry| format!("{}[{}]", self.str(entry.name), self.str(entry.value)))
                .collect();
            let children: Vec<_> = self.children(node).map(|child| child.slot).collect();
            nodes.entry(&node.slot, &format_args!("{properties:?} -> {children:?}"));
        }
        nodes.finish()
    }
}
