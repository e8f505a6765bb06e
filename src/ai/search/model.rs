//! What the tree search needs to know about a game.

use alloc::vec::Vec;

use crate::ai::random::Random;
use crate::color::Color;
use crate::moves::Move;
use crate::point::{Point, SLOTS};

/// A game that can be played forward from the position searched, and reset to it.
pub(crate) trait Model {
    /// The visits that a move gets before the replies to it enter the tree.
    const EXPAND_AFTER: u32;

    /// Goes back to the position searched.
    fn reset(&mut self);

    fn turn(&self) -> Color;

    /// Makes one of the candidate moves.
    fn play(&mut self, mv: Move);

    /// Whether there is nothing left to search, so that only `evaluate` may follow.
    fn is_over(&self) -> bool;

    /// The moves worth a look.
    fn candidates(&mut self) -> Vec<Candidate>;

    /// Judges the position once. A model that plays it out notes the plays in `credits`.
    fn evaluate(&mut self, random: &mut Random, credits: &mut Credits) -> Payoff;
}

/// A move that the search may try.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) mv: Move,
    /// How likely it is to be best, relative to the other candidates.
    pub(crate) prior: f32,
    /// What it loses of its value for being bad manners. Only first moves have one.
    pub(crate) cost: f32,
}

impl Candidate {
    pub(crate) fn new(mv: impl Into<Move>, prior: f32) -> Candidate {
        Candidate {
            mv: mv.into(),
            prior,
            cost: 0.0,
        }
    }
}

/// Keeps the `most` likeliest candidates, the best first.
pub(crate) fn keep_likeliest(candidates: &mut Vec<Candidate>, most: usize) {
    // Priors are never negative, so their bits sort as they do.
    candidates.sort_by_key(|candidate| !candidate.prior.to_bits());
    candidates.truncate(most);
}

/// How well a game went for Black. Both numbers run from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Payoff {
    pub(crate) win: f32,
    /// What the search maximises: mostly the win, but the margin too.
    pub(crate) value: f32,
}

impl Payoff {
    /// The same game as `color` sees it.
    pub(crate) fn seen_by(self, color: Color) -> Payoff {
        match color {
            Color::Black => self,
            Color::White => Payoff {
                win: 1.0 - self.win,
                value: 1.0 - self.value,
            },
        }
    }
}

/// Maps any advantage to the range from 0 to 1, with 0 at a half and 1 at three quarters.
pub(crate) fn squash(advantage: f32) -> f32 {
    0.5 + 0.5 * advantage / (1.0 + advantage.abs())
}

/// Who played first on each point in one simulation, and how much that says about playing there
/// at once: the "all moves as first" record that RAVE learns from.
#[derive(Clone)]
pub(crate) struct Credits([i8; SLOTS]);

impl Credits {
    /// The credit of a move made in the tree.
    pub(crate) const FULL: u8 = i8::MAX as u8;

    pub(super) fn new() -> Credits {
        Credits([0; SLOTS])
    }

    /// Notes a play, unless an earlier one was on the same point.
    #[inline]
    pub(crate) fn note(&mut self, color: Color, point: Point, credit: u8) {
        if self.0[point.slot()] == 0 {
            self.overwrite(color, point, credit);
        }
    }

    #[inline]
    pub(super) fn overwrite(&mut self, color: Color, point: Point, credit: u8) {
        self.0[point.slot()] = credit as i8 * color.sign() as i8;
    }

    /// From 0, if `color` was not first on the point, to 1.
    #[inline]
    pub(super) fn share(&self, color: Color, point: Point) -> f32 {
        let credit = self.0[point.slot()] * color.sign() as i8;
        f32::from(credit.max(0)) * (1.0 / f32::from(Credits::FULL))
    }
}
