//! Depth-first proof-number search, on a stack of its own.
//!
//! A line that comes back to one of its own positions is won by the patient side, provided that this
//! side wins that position. Such a result is [pending](super::pending) until the search is back there,
//! and only then does it enter the table. So nothing in the table depends on a path.

use alloc::vec::Vec;

use super::cells::{Cell, Cells};
use super::eyes::Eyes;
use super::grid::Grid;
use super::guess::{Effort, guess};
use super::memory::{Entry, Memory, Proof};
use super::node::{Branch, Node, Step, Win};
use super::pending::{Pending, PendingWin};
use super::position::{Position, Side};
use super::terms::{Scope, Terms};

/// The search gives up at a line of this many moves.
const LONGEST_LINE: usize = 1000;
/// Positions that lead to each other can raise each other's efforts without end. So after looking at
/// this many with nothing new, the search ignores its limits until it enters a new one or proves one.
const LONGEST_STALL: u32 = 256;

pub(super) struct Search<const N: usize> {
    pub(super) grid: Grid<N>,
    memory: Memory<N>,
    pending: Pending,
    line: Vec<Node<N>>,
    branches: Vec<Branch<N>>,
    /// For each depth, the play that last won there. It often answers the next try too.
    killers: Vec<Option<Cell>>,
    /// The positions that it may still look at.
    pub(super) budget: u32,
    /// What was left of that when it last entered a new position, or proved one.
    budget_at_progress: u32,
}

impl<const N: usize> Search<N> {
    pub(super) fn new(grid: Grid<N>, budget: u32) -> Self {
        Search {
            grid,
            memory: Memory::new(),
            pending: Pending::default(),
            line: Vec::new(),
            branches: Vec::new(),
            killers: vec![None; LONGEST_LINE],
            budget,
            budget_at_progress: budget,
        }
    }

    /// Who wins a position that its eyes do not decide. `None` if the budget runs out first.
    pub(super) fn winner(&mut self, position: &Position<N>, terms: Terms) -> Option<Side> {
        self.line.clear();
        self.branches.clear();
        self.pending.wins.clear();
        let key = position.key();
        let known = self.memory.get(key).copied().unwrap_or(Entry::blank(key));
        self.enter(
            *position,
            known,
            terms,
            Effort::of(position.turn, Effort::MOST, Effort::MOST),
        )?;
        loop {
            let node = self.line.last()?;
            let is_stalled = self.budget_at_progress - self.budget > LONGEST_STALL;
            match node.step(&self.grid, &self.branches[node.first..], is_stalled) {
                Step::Follow(index, limit) => self.follow(node.first + index, limit)?,
                Step::Postpone(effort) => self.postpone(effort)?,
                Step::Settle(win) if self.line.len() == 1 => {
                    self.record(win)?;
                    return Some(win.winner);
                }
                Step::Settle(win) => self.settle(win)?,
            }
        }
    }

    /// After [`Search::winner`], the move that wins, or else the one that took longest to refute.
    pub(super) fn choice(&self) -> Option<&Branch<N>> {
        let root = &self.line.first()?.position;
        let wins = |branch: &&Branch<N>| branch.win.is_some_and(|win| win.winner == root.turn);
        let tries = self
            .branches
            .iter()
            .filter(|branch| !root.is_retake(branch.play));
        let stubborn = || tries.max_by_key(|branch| (branch.work, branch.play.is_none()));
        self.branches.iter().find(wins).or_else(stubborn)
    }

    /// Adds a position to the line, and looks at its moves until one is known to win.
    fn enter(
        &mut self,
        position: Position<N>,
        known: Entry<N>,
        terms: Terms,
        limit: Effort,
    ) -> Option<()> {
        let killer = *self.killers.get(self.line.len())?;
        let mut node = Node {
            position,
            known,
            terms,
            limit,
            first: self.branches.len(),
            followed: 0,
            first_pending: self.pending.wins.len(),
            win: None,
            hopes: None,
            budget_at_start: self.budget,
        };
        let plays = position.plays(&self.grid);
        let early = killer.map_or(Cells::NONE, Cells::of) & plays;
        for play in early
            .iter()
            .chain((plays - early).iter())
            .map(Some)
            .chain([None])
        {
            let next = match play {
                Some(cell)
                    if node
                        .hopes
                        .is_some_and(|hopes| !hopes.meets(Cells::of(cell))) =>
                {
                    None
                }
                Some(cell) => position.after(&self.grid, cell),
                None => Some(position.after_pass()),
            };
            let Some(next) = next else { continue };
            self.budget = self.budget.checked_sub(1)?;
            let favour = if play.is_none() {
                -1
            } else {
                i32::from(play == killer)
            };
            let known = self.look_at(&position, &next, favour);
            let mut branch = Branch {
                play,
                position: next,
                key: known.key,
                work: 0,
                effort: known.effort,
                win: None,
                is_idle: false,
            };
            node.learn(&self.grid, &mut branch, &known);
            self.branches.push(branch);
            if node.win.is_some() {
                break;
            }
        }
        if known.work == 0 {
            self.budget_at_progress = self.budget;
        }
        self.line.push(node);
        Some(())
    }

    /// What the table or the eyes say of the position after a move.
    #[inline]
    fn look_at(&self, before: &Position<N>, next: &Position<N>, favour: i32) -> Entry<N> {
        let key = next.key();
        let large_capture = before.large_capture(&self.grid, next);
        if let Some(known) = self.memory.get(key).filter(|_| large_capture.is_none()) {
            return *known;
        }
        let (mut known, eyes) = (Entry::blank(key), Eyes::new(&self.grid, next));
        match large_capture
            .map(|zone| (Side::Defender, zone))
            .or_else(|| eyes.verdict())
        {
            Some((winner, zone)) => known.add(
                winner,
                Proof {
                    scope: Scope::ALL,
                    zone,
                },
            ),
            None => known.effort = guess(&eyes, favour),
        }
        known
    }

    fn follow(&mut self, index: usize, limit: Effort) -> Option<()> {
        let (node, earlier) = self.line.split_last_mut()?;
        let branch = &mut self.branches[index];
        let (terms, key) = (node.terms_after(branch.play), branch.key);
        let known = self.memory.get(key).copied().unwrap_or(Entry::blank(key));
        let patient = terms.patient();
        let is_same = |it: &Node<N>| it.known.key == key && terms.is_as_good_for(patient, it.terms);
        let returns_to = || {
            let pending = self.pending.get(key);
            let pending = pending.filter(|it| terms.is_as_good_for(patient, it.terms));
            let repeated = earlier.iter().rposition(is_same).map(|depth| depth as u16);
            repeated.or(pending.map(|it| it.returns_to))
        };
        if known.winner(terms).is_some() {
            node.learn(&self.grid, branch, &known);
        } else if let Some(depth) = returns_to() {
            let win = Win {
                winner: patient,
                proof: Proof::by_repetition(terms, self.grid.region),
                returns_to: Some(depth),
            };
            node.decide(&self.grid, branch, win);
        } else {
            node.followed = index;
            let position = branch.position;
            self.enter(position, known, terms, limit)?;
        }
        Some(())
    }

    fn postpone(&mut self, effort: Effort) -> Option<()> {
        let known = self.store(effort)?;
        self.pending.wins.truncate(self.line.last()?.first_pending);
        let branch = self.leave()?;
        (branch.work, branch.effort) = (known.work, effort);
        Some(())
    }

    fn settle(&mut self, win: Win<N>) -> Option<()> {
        let (win, work) = self.record(win)?;
        self.leave()?.work = work;
        let node = self.line.last_mut()?;
        node.decide(&self.grid, &mut self.branches[node.followed], win);
        Some(())
    }

    /// Enters the win of the last node in the table, unless it rests on a node before it.
    fn record(&mut self, mut win: Win<N>) -> Option<(Win<N>, u32)> {
        let depth = self.line.len() - 1;
        let node = self.line.last_mut()?;
        win.returns_to = win
            .returns_to
            .filter(|&earlier| usize::from(earlier) < depth);
        if win.returns_to.is_none() {
            node.known.add(win.winner, win.proof);
            self.budget_at_progress = self.budget;
        }
        let mut branches = self.branches[node.first..].iter();
        if let Some(branch) =
            branches.find(|it| it.win.is_some_and(|it| it.winner == node.position.turn))
        {
            self.killers[depth] = branch.play.or(self.killers[depth]);
        }
        let effort = Effort::once_solved(win.winner, node.work(self.budget));
        let work = self.store(effort)?.work;
        self.review_pending(win)?;
        Some((win, work))
    }

    /// The wins that were found below the last node may rest on it, and so share its fate.
    fn review_pending(&mut self, win: Win<N>) -> Option<()> {
        let (node, earlier) = self.line.split_last()?;
        let (key, terms, first) = (node.known.key, node.terms, node.first_pending);
        if win.winner != terms.patient() {
            self.pending.wins.truncate(first);
        } else if let Some(returns_to) = win.returns_to {
            for below in &mut self.pending.wins[first..] {
                below.returns_to = below.returns_to.min(returns_to);
            }
            self.pending.add(PendingWin {
                key,
                terms,
                returns_to,
            });
        } else {
            for below in self.pending.wins.split_off(first) {
                if usize::from(below.returns_to) < earlier.len() {
                    self.pending.add(below);
                } else if let Some(mut known) = self.memory.get(below.key).copied() {
                    let proof = Proof::by_repetition(below.terms, self.grid.region);
                    known.add(win.winner, proof);
                    self.memory.put(known);
                }
            }
        }
        Some(())
    }

    fn store(&mut self, effort: Effort) -> Option<Entry<N>> {
        let node = self.line.last()?;
        let mut known = node.known;
        known.work = node.work(self.budget);
        known.effort = effort;
        self.memory.put(known);
        Some(known)
    }

    /// Takes the last node off the line, and gives the move that led to it.
    fn leave(&mut self) -> Option<&mut Branch<N>> {
        self.branches.truncate(self.line.pop()?.first);
        self.branches.get_mut(self.line.last()?.followed)
    }
}
