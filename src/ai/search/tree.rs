//! One Monte Carlo search tree, guided by priors and RAVE.

use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;

use super::model::{Candidate, Credits, Model, Payoff};
use crate::ai::random::Random;
use crate::color::Color;
use crate::moves::Move;

/// How strongly a prior draws visits.
const EXPLORATION: f32 = 0.5;
/// The number of visits at which a move's own results outweigh any number of RAVE's.
const RAVE_HORIZON: f32 = 1500.0;
/// An untried move counts as this many RAVE results at the value of its position.
const RAVE_START: f32 = 8.0;

/// A move, with its results for the colour that makes it.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) mv: Move,
    mover: Color,
    pub(super) prior: f32,
    pub(super) visits: u32,
    pub(super) value: f32,
    pub(super) win_rate: f32,
    rave_count: f32,
    rave_total: f32,
    /// Where the replies lie in the tree's list. Empty until the node is expanded.
    children: Range<u32>,
}

impl Node {
    fn new(mover: Color, mv: Move, prior: f32) -> Node {
        Node {
            mv,
            mover,
            prior,
            visits: 0,
            value: 0.5,
            win_rate: 0.5,
            rave_count: 0.0,
            rave_total: 0.0,
            children: 0..0,
        }
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }

    /// How much the move deserves the next visit, where the position is worth `par` to its mover.
    #[inline]
    fn urgency(&self, par: f32, exploration: f32) -> f32 {
        let visits = self.visits as f32;
        let rave_count = self.rave_count + RAVE_START;
        let rave_total = self.rave_total + RAVE_START * par;
        let own_count = visits * (1.0 + rave_count * (1.0 / RAVE_HORIZON));
        let value = (rave_total + own_count * self.value) / (rave_count + own_count);
        value + exploration * self.prior / (1.0 + visits)
    }

    fn record(&mut self, payoff: Payoff) {
        let Payoff { win, value } = payoff.seen_by(self.mover);
        self.visits = self.visits.saturating_add(1);
        let share = 1.0 / self.visits as f32;
        self.value += (value - self.value) * share;
        self.win_rate += (win - self.win_rate) * share;
    }
}

/// The nodes of a search in one list: the root, its children, then the rest.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// The [`Candidate::cost`] of each of the root's children.
    costs: Vec<f32>,
    /// Past this many nodes the tree stops growing, and only its statistics improve.
    capacity: usize,
}

impl Tree {
    /// A tree in which `turn` chooses among these moves.
    pub(super) fn new(turn: Color, candidates: &[Candidate], capacity: usize) -> Tree {
        let mut tree = Tree {
            nodes: vec![Node::new(turn.opponent(), Move::Pass, 1.0)],
            costs: candidates.iter().map(|candidate| candidate.cost).collect(),
            capacity,
        };
        tree.expand(0, turn, candidates);
        tree
    }

    /// The root's children, in the order of its candidates.
    pub(super) fn first_moves(&self) -> &[Node] {
        &self.nodes[self.nodes[0].children()]
    }

    /// Takes over what an older tree has learnt about the position that `moves` lead to.
    pub(super) fn inherit(&mut self, old: &Tree, moves: &[(Color, Move)]) {
        let find = |parent: &Node, (mover, mv): (Color, Move)| {
            let mut children = old.nodes[parent.children()].iter();
            children.find(|child| (child.mover, child.mv) == (mover, mv))
        };
        let Some(root) = moves.iter().copied().try_fold(&old.nodes[0], find) else {
            return;
        };
        let first_moves = self.nodes[0].children();
        for node in &mut self.nodes[first_moves] {
            if let Some(known) = find(root, (node.mover, node.mv)) {
                *node = Node {
                    prior: node.prior,
                    ..known.clone()
                };
            }
        }
        self.nodes[0].visits = self.first_moves().iter().map(|node| node.visits).sum();
        self.nodes[0].value = root.value;
        // The nodes from `index` on still point into the old tree.
        let mut index = 1;
        while index < self.nodes.len() {
            let children = &old.nodes[self.nodes[index].children()];
            self.adopt(index, children.iter().cloned());
            index += 1;
        }
    }

    /// Runs one simulation: down the tree, a verdict from the model, and back up.
    pub(super) fn grow<M: Model>(&mut self, model: &mut M, random: &mut Random) {
        model.reset();
        let mut path = SmallVec::<[usize; 32]>::from_elem(0, 1);
        let mut at = 0;
        while !self.nodes[at].children.is_empty() {
            at = self.select(at);
            path.push(at);
            model.play(self.nodes[at].mv);
            let node = &self.nodes[at];
            let is_ripe = node.children.is_empty() && node.visits >= M::EXPAND_AFTER;
            if is_ripe && self.nodes.len() < self.capacity && !model.is_over() {
                self.expand(at, model.turn(), &model.candidates());
            }
        }
        let mut credits = Credits::new();
        let payoff = model.evaluate(random, &mut credits);
        for &index in path.iter().rev() {
            self.credit_children(index, &credits, payoff);
            let node = &mut self.nodes[index];
            node.record(payoff);
            if let Move::Place(point) = node.mv {
                credits.overwrite(node.mover, point, Credits::FULL);
            }
        }
    }

    fn select(&self, parent: usize) -> usize {
        let node = &self.nodes[parent];
        let children = &self.nodes[node.children()];
        let is_same_mover = children[0].mover == node.mover;
        let par = if is_same_mover {
            node.value
        } else {
            1.0 - node.value
        };
        let exploration = EXPLORATION * (node.visits as f32 + 1.0).sqrt();
        let costs = if parent == 0 { &self.costs[..] } else { &[] };
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, child) in children.iter().enumerate() {
            let urgency = child.urgency(par, exploration) - costs.get(index).unwrap_or(&0.0);
            if urgency > highest {
                (best, highest) = (index, urgency);
            }
        }
        node.children().start + best
    }

    fn credit_children(&mut self, parent: usize, credits: &Credits, payoff: Payoff) {
        let children = self.nodes[parent].children();
        let children = &mut self.nodes[children];
        let Some(mover) = children.first().map(|child| child.mover) else {
            return;
        };
        let value = payoff.seen_by(mover).value;
        for child in children {
            if let Move::Place(point) = child.mv {
                let share = credits.share(mover, point);
                child.rave_count += share;
                child.rave_total += share * value;
            }
        }
    }

    fn expand(&mut self, parent: usize, turn: Color, candidates: &[Candidate]) {
        let total: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
        let node = |candidate: &Candidate| Node::new(turn, candidate.mv, candidate.prior / total);
        self.adopt(parent, candidates.iter().map(node));
    }

    fn adopt(&mut self, parent: usize, children: impl Iterator<Item = Node>) {
        let start = self.nodes.len() as u32;
        self.nodes.extend(children);
        self.nodes[parent].children = start..self.nodes.len() as u32;
    }
}
