//! A position on the line that is being read, and what its moves show.

use super::cells::{Cell, Cells};
use super::grid::Grid;
use super::guess::Effort;
use super::memory::{Entry, Proof};
use super::position::{Key, Position, Side};
use super::terms::{Scope, Terms};
use super::zone;

/// The search stays with a move until it looks this many times as hard as the next. Coming back to a
/// position costs as much as the first visit did.
const PERSISTENCE: u32 = 4;

/// Who wins a position, or the move that leads to it.
#[derive(Clone, Copy)]
pub(super) struct Win<const N: usize> {
    pub(super) winner: Side,
    pub(super) proof: Proof<N>,
    /// The proof holds only if the winner also wins the position at this depth of the line.
    pub(super) returns_to: Option<u16>,
}

/// A move, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Branch<const N: usize> {
    /// `None` for a pass.
    pub(super) play: Option<Cell>,
    pub(super) position: Position<N>,
    pub(super) key: Key,
    pub(super) work: u32,
    pub(super) effort: Effort,
    pub(super) win: Option<Win<N>>,
    /// It loses, and leaves the zone of that proof untouched.
    pub(super) is_idle: bool,
}

impl<const N: usize> Branch<N> {
    fn is_among(&self, cells: Option<Cells<N>>) -> bool {
        cells.is_none_or(|cells| self.play.is_some_and(|cell| cells.meets(Cells::of(cell))))
    }
}

pub(super) struct Node<const N: usize> {
    pub(super) position: Position<N>,
    pub(super) known: Entry<N>,
    pub(super) terms: Terms,
    /// The search turns back when either side's effort exceeds this.
    pub(super) limit: Effort,
    /// Where its moves begin among all branches, and which of those the line follows.
    pub(super) first: usize,
    pub(super) followed: usize,
    /// Where the pending wins that were found below it begin.
    pub(super) first_pending: usize,
    /// The move that wins, once there is one.
    pub(super) win: Option<Win<N>>,
    /// Once an idle move is refuted, the cells on which a play may do better.
    pub(super) hopes: Option<Cells<N>>,
    pub(super) budget_at_start: u32,
}

/// What to do next at a node.
pub(super) enum Step<const N: usize> {
    /// Read one of its branches, up to a limit.
    Follow(usize, Effort),
    /// Turn back, since the effort is past the limit.
    Postpone(Effort),
    Settle(Win<N>),
}

impl<const N: usize> Node<N> {
    /// The positions that were looked at for it in all, by the time that this budget is left.
    pub(super) fn work(&self, budget: u32) -> u32 {
        self.known
            .work
            .saturating_add(self.budget_at_start - budget)
    }

    pub(super) fn terms_after(&self, play: Option<Cell>) -> Terms {
        match self.position.is_retake(play) {
            true => self.terms.after_threat(),
            false => self.terms,
        }
    }

    /// Takes in what the table or the eyes know of the position after a move.
    #[inline]
    pub(super) fn learn(&mut self, grid: &Grid<N>, branch: &mut Branch<N>, known: &Entry<N>) {
        (branch.work, branch.effort) = (known.work, known.effort);
        let mover = self.position.turn;
        let winner = match self.position.is_retake(branch.play) && !self.terms.has_threat(mover) {
            true => Some(mover.other()),
            false => known.winner(self.terms_after(branch.play)),
        };
        if let Some(winner) = winner {
            let (proof, returns_to) = (known.proof(winner), None);
            self.decide(
                grid,
                branch,
                Win {
                    winner,
                    proof,
                    returns_to,
                },
            );
        }
    }

    /// Takes in who wins the position after a move.
    pub(super) fn decide(&mut self, grid: &Grid<N>, branch: &mut Branch<N>, mut win: Win<N>) {
        let (position, proof) = (&self.position, &mut win.proof);
        let (zone, is_idle) =
            zone::before_move(grid, position, branch.play, win.winner, proof.zone);
        proof.zone = zone;
        if position.is_retake(branch.play) {
            proof.scope = proof.scope.before_threat(position.turn, win.winner);
        } else if is_idle && win.winner != position.turn {
            branch.is_idle = true;
            self.hopes = Some(self.hopes.map_or(zone, |hopes| hopes & zone));
        }
        branch.win = Some(win);
        if win.winner == position.turn {
            self.win = branch.win;
        }
    }

    /// The mover's effort is that of its easiest move, and the opponent must refute them all.
    #[inline]
    pub(super) fn step(&self, grid: &Grid<N>, branches: &[Branch<N>], is_stalled: bool) -> Step<N> {
        if let Some(win) = self.win {
            return Step::Settle(win);
        }
        let (mover, other) = (self.position.turn, self.position.turn.other());
        let (mut easiest, mut least, mut second, mut total) = (None, u32::MAX, u32::MAX, 0);
        for (index, branch) in branches.iter().enumerate() {
            if branch.win.is_none() && branch.is_among(self.hopes) {
                let effort = branch.effort.to_win(mover);
                total = Effort::MOST.min(total + branch.effort.to_win(other));
                second = second.min(effort.max(least));
                if effort < least {
                    (easiest, least) = (Some(index), effort);
                }
            }
        }
        let Some(index) = easiest else {
            return Step::Settle(self.loss(grid, branches));
        };
        let is_past_limit = least > self.limit.to_win(mover) || total > self.limit.to_win(other);
        if is_past_limit && !is_stalled {
            return Step::Postpone(Effort::of(mover, least, total));
        }
        let own = self
            .limit
            .to_win(mover)
            .min(second.saturating_mul(PERSISTENCE));
        let others =
            self.limit.to_win(other).saturating_sub(total) + branches[index].effort.to_win(other);
        Step::Follow(index, Effort::of(mover, own, others))
    }

    /// The proof that every move loses, from as few of them as will do.
    fn loss(&self, grid: &Grid<N>, branches: &[Branch<N>]) -> Win<N> {
        let position = &self.position;
        let mut loss = Win {
            winner: position.turn.other(),
            proof: Proof {
                scope: Scope::ALL,
                zone: Cells::NONE,
            },
            returns_to: None,
        };
        let mut include = |branch: &Branch<N>| {
            let Some(win) = branch.win else {
                return Cells::NONE;
            };
            loss.proof.scope = loss.proof.scope.intersection(win.proof.scope);
            loss.proof.zone |= win.proof.zone;
            loss.returns_to = loss.returns_to.into_iter().chain(win.returns_to).min();
            win.proof.zone
        };
        let mut hopes: Option<Cells<N>> = None;
        for branch in branches.iter().filter(|branch| branch.is_idle) {
            let zone = branch.win.map_or(Cells::NONE, |win| win.proof.zone);
            if hopes.is_none_or(|hopes| (hopes - zone).meets(position.empty())) {
                include(branch);
                hopes = Some(hopes.map_or(zone, |hopes| hopes & zone));
            }
        }
        let mut untried = hopes.unwrap_or(position.open) & position.empty();
        for branch in branches.iter().filter(|branch| branch.is_among(hopes)) {
            include(branch);
            untried -= branch.play.map_or(Cells::NONE, Cells::of);
        }
        if !untried.is_empty() {
            let plays = position.plays(grid);
            if !(untried - plays).is_empty() {
                loss.proof.zone |= zone::of_outside_liberties(grid, position);
            }
            for cell in (untried & plays).iter() {
                loss.proof.zone |= zone::of_suicide(grid, position, cell);
            }
        }
        loss
    }
}
