//! Which edits a record has had, so that a cursor works out again only what they may have changed.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{NodeId, Record};
use crate::sgf::value::{SETUP, TERMS};

/// The edits that bear on positions. Comments and markup do not.
#[derive(Clone, Default)]
pub(in crate::sgf) struct Journal {
    /// Tells this journal from that of any other record which an edit may put in its place.
    identity: Arc<()>,
    /// The nodes that were removed, or whose move or setup was set.
    pub(in crate::sgf) nodes: Vec<NodeId>,
    /// Whether a variation was removed or promoted.
    pub(in crate::sgf) is_reshaped: bool,
}

impl Record {
    /// Makes a change. There is no journal of it if it may bear on every position.
    pub(in crate::sgf) fn journaled<T>(
        &mut self,
        change: impl FnOnce(&mut Record) -> T,
    ) -> (T, Option<Journal>) {
        let identity = Arc::clone(&self.journal.insert(Journal::default()).identity);
        let value = change(self);
        let is_ours = |journal: &Journal| Arc::ptr_eq(&journal.identity, &identity);
        (value, self.journal.take().filter(is_ours))
    }

    pub(super) fn note_property(&mut self, node: NodeId, name: &str) {
        let Some(journal) = &mut self.journal else {
            return;
        };
        if TERMS.contains(&name) {
            self.journal = None;
        } else if matches!(name, "B" | "W") || SETUP.contains(&name) {
            journal.nodes.push(node);
        }
    }

    pub(super) fn note_shape(&mut self, removed: Option<NodeId>) {
        if let Some(journal) = &mut self.journal {
            journal.nodes.extend(removed);
            journal.is_reshaped = true;
        }
    }
}
