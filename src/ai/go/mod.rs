//! The games that end in a count, as the tree search sees them.

mod manners;
mod scorer;

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use scorer::{Scorer, Stakes};

use super::policy::weights::WEIGHTS;
use super::policy::{Position, Reader};
use super::random::Random;
use super::search::{Candidate, Credits, Model, Payoff, keep_likeliest};
use super::survey::Survey;
use crate::color::Color;
use crate::game::Game;
use crate::moves::Move;
use crate::rules::Ending;

/// The replies that the tree keeps below its first moves.
const WIDTH: usize = 40;
/// The size of the survey before a search: playouts times empty points.
const SURVEY_WORK: usize = 8_000;

/// A scored game under search.
#[derive(Clone)]
pub(super) struct Go {
    game: Arc<Game>,
    start: Arc<Position>,
    position: Box<Position>,
    /// The moves from `start` to `position`.
    line: Vec<Move>,
    reader: Box<Reader>,
    scorer: Scorer,
    stakes: Stakes,
}

impl Go {
    /// The model of a game that has a legal move, and its first moves. `None` if it is not scored.
    pub(super) fn new(game: &Game, random: &mut Random) -> Option<(Go, Vec<Candidate>)> {
        let scorer = Scorer::new(game)?;
        let position = Position::new(game);
        let playouts = (SURVEY_WORK / position.empty().len().max(1)).clamp(16, 120) & !1;
        let mut leads = Vec::new();
        let survey = Survey::new(game, playouts as u32, random, |end| {
            leads.push(scorer.lead(end));
        });
        let mut reader = Box::new(Reader::new(position.size()));
        reader.read(&position);
        let prior = |point| WEIGHTS.prior(&mut reader, &position, point);
        let first_moves = manners::first_moves(game, &position, &survey, prior);
        let go = Go {
            game: Arc::new(game.clone()),
            start: position.clone().into(),
            position,
            line: Vec::new(),
            reader,
            scorer,
            stakes: Stakes::new(&leads),
        };
        Some((go, first_moves))
    }

    /// Values results as an earlier search did, if that still suits, so that its tree can be kept.
    pub(super) fn adopt_stakes(&mut self, earlier: &Go) -> bool {
        let suits = self.stakes.is_like(&earlier.stakes);
        if suits {
            self.stakes = earlier.stakes;
        }
        suits
    }

    /// Black's exact lead, if the line ends the game with every stone alive.
    fn lead_as_it_stands(&self) -> Option<f32> {
        if !self.is_over() || self.game.rules().ending() != Ending::AsItStands {
            return None;
        }
        let mut game = Game::clone(&self.game);
        self.line.iter().try_for_each(|&mv| game.play(mv)).ok()?;
        Some(f64::from(game.count()?.lead(Color::Black)) as f32)
    }

    fn gain_from_passes(&self) -> f32 {
        let first = self.start.turn();
        let movers = [first, first.opponent()].into_iter().cycle();
        let passes = movers.zip(&self.line).filter(|&(_, &mv)| mv == Move::Pass);
        passes.map(|(mover, _)| self.scorer.pass_gain(mover)).sum()
    }
}

impl Model for Go {
    const EXPAND_AFTER: u32 = 6;

    fn reset(&mut self) {
        self.position.copy_from(&self.start);
        self.line.clear();
    }

    fn turn(&self) -> Color {
        self.position.turn()
    }

    fn play(&mut self, mv: Move) {
        self.position.play(mv);
        self.line.push(mv);
    }

    fn is_over(&self) -> bool {
        self.position.passes_in_a_row() >= 2
    }

    fn candidates(&mut self) -> Vec<Candidate> {
        let (position, reader) = (&self.position, &mut self.reader);
        reader.read(position);
        let mut candidates: Vec<_> = position
            .plays()
            .map(|point| Candidate::new(point, WEIGHTS.prior(reader, position, point)))
            .collect();
        keep_likeliest(&mut candidates, WIDTH);
        let plays: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
        let is_late = position.passes_in_a_row() == 1 || candidates.len() < 8;
        let share = if is_late { 0.1 } else { 0.001 };
        candidates.push(Candidate::new(
            Move::Pass,
            plays.max(f32::MIN_POSITIVE) * share,
        ));
        candidates
    }

    fn evaluate(&mut self, random: &mut Random, credits: &mut Credits) -> Payoff {
        let lead = self.lead_as_it_stands().unwrap_or_else(|| {
            // The later a play comes, the less it says about playing there now.
            let mut credit = f32::from(Credits::FULL);
            let fading = credit / (self.position.empty().len() + 20) as f32;
            self.position.play_out(random, |color, point| {
                credits.note(color, point, credit.max(8.0) as u8);
                credit -= fading;
            });
            self.scorer.lead(&self.position) + self.gain_from_passes()
        });
        self.stakes.payoff(lead)
    }
}
