//! From the end of a playout to what it is worth.

use crate::ai::policy::Position;
use crate::ai::search::{Payoff, squash};
use crate::color::Color;
use crate::game::Game;
use crate::moves::Move;
use crate::point_set::PointSet;
use crate::rules::Scoring;

/// Estimates Black's lead at the end of a playout.
///
/// A playout fills all territory but the eyes, so it is counted by area and then corrected for
/// the game's own scoring.
#[derive(Clone, Copy)]
pub(super) struct Scorer {
    scoring: Scoring,
    points: PointSet,
    /// What Black's lead gains from the komi and from the moves made so far.
    offset: f32,
}

impl Scorer {
    pub(super) fn new(game: &Game) -> Option<Scorer> {
        let ledger = game.ledger()?;
        let board = game.board();
        let placed = |color: Color| {
            board.stones(color).len() as f32 + game.prisoners(color.opponent()) as f32
        };
        let passed = |color| {
            let passes = game.moves().filter(|&step| step == (color, Move::Pass));
            passes.count() as f32
        };
        let extra_stones = placed(Color::Black) - placed(Color::White);
        let white_is_next = f32::from(game.turn() == Color::White);
        // Territory is area less a point for each stone played. With passes it is a point for
        // each move, and White has the last one; without, either colour may play the last stone.
        let charged = match ledger.scoring {
            Scoring::Territory => extra_stones + 0.5 - white_is_next,
            Scoring::TerritoryWithPasses => {
                extra_stones + passed(Color::Black) - passed(Color::White) - white_is_next
            }
            _ => 0.0,
        };
        Some(Scorer {
            scoring: ledger.scoring,
            points: board.size().points(),
            offset: -charged - f64::from(ledger.komi) as f32 - f32::from(ledger.bonus),
        })
    }

    /// What Black's lead gains when `color` passes where a playout would have played on.
    pub(super) fn pass_gain(&self, color: Color) -> f32 {
        f32::from(self.scoring == Scoring::Territory) * color.sign() as f32
    }

    pub(super) fn lead(&self, end: &Position) -> f32 {
        let area = || {
            self.points
                .iter()
                .map(|point| end.owner(point))
                .sum::<i32>()
        };
        // Where only stones count, each group loses the two eyes that it cannot fill.
        let groups = |color: Color| {
            let owned = self
                .points
                .iter()
                .filter(|&point| end.owner(point) == color.sign());
            owned.collect::<PointSet>().components().count() as i32
        };
        let lead = match self.scoring {
            Scoring::Captures => end.prisoner_lead(),
            Scoring::Stones => area() - 2 * (groups(Color::Black) - groups(Color::White)),
            _ => area(),
        };
        lead as f32 + self.offset
    }
}

/// What a lead is worth. Each point counts for a little beside the win, most of all around the
/// expected lead, so that the bot keeps playing properly when the game is decided.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    expected: f32,
    spread: f32,
    /// The share of the value that goes to the margin.
    greed: f32,
}

impl Stakes {
    /// The stakes that suit a position whose playouts ended with these leads.
    pub(super) fn new(leads: &[f32]) -> Stakes {
        let count = leads.len() as f32;
        let expected = leads.iter().sum::<f32>() / count;
        let squares = leads
            .iter()
            .map(|lead| (lead - expected) * (lead - expected));
        let spread = (squares.sum::<f32>() / count).sqrt().max(4.0);
        let is_decided = expected.abs() > 1.5 * spread;
        Stakes {
            expected,
            spread,
            greed: if is_decided { 0.6 } else { 0.25 },
        }
    }

    /// Whether either would do in place of the other.
    pub(super) fn is_like(&self, other: &Stakes) -> bool {
        self.greed == other.greed
            && (self.expected - other.expected).abs() < 0.6 * self.spread
            && (self.spread - other.spread).abs() < 0.4 * self.spread
    }

    pub(super) fn payoff(&self, lead: f32) -> Payoff {
        let win = (0.5 + lead).clamp(0.0, 1.0);
        let margin = squash((lead - self.expected) / self.spread);
        Payoff {
            win,
            value: win + self.greed * (margin - win),
        }
    }
}
