//! The games that end when a goal is reached, as the tree search sees them.
//!
//! Random play says little about these, so a position is judged by a [`Study`], not a playout.

mod capture;
mod connect;
mod five;
mod study;

use alloc::vec::Vec;

use study::Study;

use super::random::Random;
use super::search::{Candidate, Credits, Model, Payoff, keep_likeliest, squash};
use crate::color::Color;
use crate::game::Game;
use crate::moves::Move;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::Goal;

/// The replies that the tree keeps below its first moves.
const WIDTH: usize = 16;

/// A race under search.
#[derive(Clone)]
pub(super) struct Race {
    game: Game,
    /// The moves made since the position searched.
    depth: usize,
}

impl Race {
    /// The model of a game that has a legal move, and its first moves: one that wins at once, or
    /// else those that do not lose at once, or else all.
    pub(super) fn new(game: &Game) -> (Race, Vec<Candidate>) {
        let mut race = Race {
            game: game.clone(),
            depth: 0,
        };
        let (legal, study) = (game.legal_points(), race.study());
        // No play can give the opponent a new line of five, so only a threat calls for trials.
        let is_calm = game.rules().goal() == Goal::FiveInARow;
        let doubtful = if is_calm {
            study.winning[0] | study.winning[1]
        } else {
            legal
        };
        let (mut wins, mut losses) = (None, PointSet::new());
        for point in doubtful & legal {
            match race.winner_after(point) {
                Some((winner, 1)) if winner == game.turn() => wins = wins.or(Some(point)),
                Some((winner, _)) if winner != game.turn() => losses.extend([point]),
                _ => {}
            }
        }
        let blocks = study.winning[1] & legal;
        let safe = if is_calm && !blocks.is_empty() {
            blocks
        } else {
            legal
        } - losses;
        let mut choices = [wins.into_iter().collect(), safe, legal].into_iter();
        let points = choices.find(|points| !points.is_empty()).unwrap_or(legal);
        let candidate = |point| Candidate::new(point, study.prior(point));
        (race, points.iter().map(candidate).collect())
    }

    fn study(&self) -> Study {
        let (board, mover) = (self.game.board(), self.game.turn());
        match self.game.rules().goal() {
            Goal::FiveInARow => five::study(board, mover),
            Goal::Connect => connect::study(board, mover),
            Goal::FirstCapture | Goal::Score(_) => capture::study(board, mover),
        }
    }

    /// Whether the colour to move has a legal play that reaches the goal.
    fn can_win(&self, study: &Study) -> bool {
        let mut points = study.winning[0].iter();
        points.any(|point| self.game.check(point).is_ok())
    }

    /// Who wins by a play or by the next one, and with which of the two.
    fn winner_after(&mut self, point: Point) -> Option<(Color, u8)> {
        self.play(point.into());
        let winner = match self.game.outcome() {
            Some(outcome) => outcome.winner().map(|winner| (winner, 1)),
            None => self.can_win(&self.study()).then_some((self.game.turn(), 2)),
        };
        self.reset();
        winner
    }
}

impl Model for Race {
    const EXPAND_AFTER: u32 = 1;

    fn reset(&mut self) {
        for _ in 0..core::mem::take(&mut self.depth) {
            self.game.undo();
        }
    }

    fn turn(&self) -> Color {
        self.game.turn()
    }

    fn play(&mut self, mv: Move) {
        self.depth += usize::from(self.game.play(mv).is_ok());
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn candidates(&mut self) -> Vec<Candidate> {
        let (legal, study) = (self.game.legal_points(), self.study());
        let wins = study.winning[0] & legal;
        let points = if wins.is_empty() { legal } else { wins };
        let candidate = |point| Candidate::new(point, study.prior(point));
        let mut candidates = points.iter().map(candidate).collect();
        keep_likeliest(&mut candidates, WIDTH);
        candidates
    }

    fn evaluate(&mut self, _: &mut Random, _: &mut Credits) -> Payoff {
        let mover = self.game.turn();
        let chance = match self.game.outcome().map(|outcome| outcome.winner()) {
            Some(winner) => winner.map_or(0.5, |winner| f32::from(winner == mover)),
            None => match self.study() {
                study if self.can_win(&study) => 1.0,
                study if study.winning[1].len() > 1 => 0.05,
                study => 0.1 + 0.8 * squash(study.advantage),
            },
        };
        // A win is worth a little less for each move that it is put off.
        let haste = 1.0 / (1.0 + 0.01 * self.depth as f32);
        let payoff = Payoff {
            win: chance,
            value: 0.5 + (chance - 0.5) * haste,
        };
        payoff.seen_by(mover)
    }
}
