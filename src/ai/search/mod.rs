//! Monte Carlo tree search for any game that has a [`Model`], on one thread or several.

mod model;
mod tree;

use alloc::vec::Vec;
use std::sync::Mutex;
use std::thread;

pub(crate) use model::{Candidate, Credits, Model, Payoff, keep_likeliest, squash};
use tree::Tree;

use super::random::Random;
use crate::color::Color;
use crate::moves::Move;

/// The nodes of all trees together: 240 MB. A list's spare room can double that, and the old
/// trees live on while new ones inherit from them.
const MAX_NODES: usize = 6_000_000;

/// A search of one position. Each thread has a tree of its own and they vote at the end, so no
/// thread waits for another and a seed always gives the same move.
#[derive(Clone)]
pub(crate) struct Search<M> {
    workers: Vec<Worker<M>>,
    playouts: u32,
}

#[derive(Clone)]
struct Worker<M> {
    model: M,
    tree: Tree,
    random: Random,
    /// The playouts that it has yet to make in this slice.
    quota: u32,
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    pub(crate) best: Move,
    pub(crate) win_rate: f32,
    pub(crate) playouts: u32,
    /// Whether there was no other candidate.
    pub(crate) is_forced: bool,
}

impl<M: Model + Clone + Send> Search<M> {
    /// A search among `candidates`, of which there is at least one.
    pub(crate) fn new(
        model: &M,
        candidates: &[Candidate],
        threads: usize,
        random: &mut Random,
    ) -> Search<M> {
        let worker = |_| Worker {
            model: model.clone(),
            tree: Tree::new(model.turn(), candidates, MAX_NODES / threads),
            random: Random::new(random.next()),
            quota: 0,
        };
        Search {
            workers: (0..threads).map(worker).collect(),
            playouts: 0,
        }
    }

    pub(crate) fn model(&self) -> &M {
        &self.workers[0].model
    }

    /// Starts from what a search of an earlier position, `moves` ago, has learnt.
    pub(crate) fn inherit(&mut self, old: &Search<M>, moves: &[(Color, Move)]) {
        for (worker, old) in self.workers.iter_mut().zip(&old.workers) {
            worker.tree.inherit(&old.tree, moves);
        }
    }

    /// Makes this many more playouts, or as many as fit before `is_late` says so.
    pub(crate) fn run(&mut self, playouts: u32, is_late: &(impl Fn() -> bool + Sync)) {
        // Playouts are dealt out in turn, so that slices of any length add up to the same search.
        let threads = self.workers.len() as u32;
        let (from, to) = (self.playouts, self.playouts.saturating_add(playouts));
        for (index, worker) in (0..).zip(&mut self.workers) {
            let dealt = |total: u32| total.saturating_sub(index).div_ceil(threads);
            worker.quota = dealt(to) - dealt(from);
        }
        let busy = self.workers.iter_mut().filter(|worker| worker.quota > 0);
        let waiting = Mutex::new(busy);
        let work = || {
            while let Some(worker) = waiting.lock().ok().and_then(|mut rest| rest.next()) {
                while worker.quota > 0 && !is_late() {
                    worker.tree.grow(&mut worker.model, &mut worker.random);
                    worker.quota -= 1;
                }
            }
        };
        match threads.min(playouts) {
            0 | 1 => work(),
            threads => thread::scope(|scope| {
                for _ in (1..threads).take_while(|_| !is_late()) {
                    // If the system has no thread to give, the others do its share.
                    drop(thread::Builder::new().spawn_scoped(scope, work));
                }
                work();
            }),
        }
        self.playouts = to - self.workers.iter().map(|worker| worker.quota).sum::<u32>();
    }

    /// The move with the most visits in all trees together.
    pub(crate) fn standing(&self) -> Standing {
        let first_moves = self.workers[0].tree.first_moves();
        let results = |index: usize| {
            let (mut visits, mut value, mut wins) = (0.0, 0.0, 0.0);
            for worker in &self.workers {
                let node = &worker.tree.first_moves()[index];
                visits += node.visits as f32;
                value += node.visits as f32 * node.value;
                wins += node.visits as f32 * node.win_rate;
            }
            ((visits, value, first_moves[index].prior), wins)
        };
        let best = (1..first_moves.len()).fold(0, |best, index| {
            let is_better = results(index).0 > results(best).0;
            if is_better { index } else { best }
        });
        let ((visits, ..), wins) = results(best);
        Standing {
            best: first_moves[best].mv,
            win_rate: if visits > 0.0 { wins / visits } else { 0.5 }.clamp(0.0, 1.0),
            playouts: self.playouts,
            is_forced: first_moves.len() == 1,
        }
    }
}
