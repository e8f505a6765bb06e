//! Wins of the patient side that hold only if it also wins some positions of the line being read.
//!
//! They may not enter the table yet. But where captures lead round in circles, many paths meet in the
//! same positions, and to prove those again for each path would take exponential time.

use alloc::vec::Vec;

use super::position::Key;
use super::terms::Terms;

/// Further wins are not kept, and are proved again when they are needed.
const MOST_WINS: usize = 1 << 14;

/// That the patient side wins a position on some terms.
#[derive(Clone, Copy)]
pub(super) struct PendingWin {
    pub(super) key: Key,
    pub(super) terms: Terms,
    /// The depth of the first position of the line that it may rest on.
    pub(super) returns_to: u16,
}

#[derive(Default)]
pub(super) struct Pending {
    /// In the order of their proofs, so those that were found below a node come last.
    pub(super) wins: Vec<PendingWin>,
    /// By its hash, where a position was last put among the wins. Another may be there by now.
    places: Vec<u16>,
}

impl Pending {
    pub(super) fn add(&mut self, win: PendingWin) {
        if self.wins.len() < MOST_WINS {
            self.places.resize(MOST_WINS, 0);
            self.places[slot(win.key)] = self.wins.len() as u16;
            self.wins.push(win);
        }
    }

    pub(super) fn get(&self, key: Key) -> Option<&PendingWin> {
        let place = usize::from(*self.places.get(slot(key))?);
        self.wins.get(place).filter(|win| win.key == key)
    }
}

fn slot(key: Key) -> usize {
    key.0[0] as usize % MOST_WINS
}
