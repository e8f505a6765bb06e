//! From the network's judgement of the area to the lead under a game's own scoring.

use super::math::logistic;
use super::network::Judgement;
use super::search::Payoff;
use super::tuning::{SPREAD_FACTOR, TERRITORY};
use crate::board::Board;
use crate::color::Color;
use crate::game::Game;
use crate::moves::Move;
use crate::point_set::PointSet;
use crate::rules::Scoring;

/// Scores the positions that follow from one game.
#[derive(Clone, Copy)]
pub(super) struct Scorer {
    scoring: Scoring,
    /// What Black's lead gains from things that no later move changes, such as the komi.
    offset: f32,
}

impl Scorer {
    /// `None` if the game is not scored.
    pub(super) fn new(game: &Game) -> Option<Scorer> {
        let ledger = game.ledger()?;
        let mut offset = -f64::from(ledger.komi) as f32 - f32::from(ledger.bonus);
        if ledger.scoring == Scoring::TerritoryWithPasses {
            // This is area less a point for each move, and White has the last one. The ledger has
            // charged that one already if Black has just passed.
            let has_passed = game.moves().next_back() == Some((Color::Black, Move::Pass));
            offset += f32::from(game.turn() == Color::White && !has_passed);
            offset -= stones_played(game.board(), ledger.prisoners);
            offset -= for_black(|color| ledger.passes[color.index()] as f32);
        }
        Some(Scorer {
            scoring: ledger.scoring,
            offset,
        })
    }

    /// How the game stands for Black, given the stones that each colour has taken.
    pub(super) fn payoff(
        &self,
        board: &Board,
        prisoners: [u32; 2],
        judgement: &Judgement,
    ) -> Payoff {
        let lead = match self.scoring {
            // Territory is area less a point for each stone played.
            Scoring::Territory => judgement.lead - stones_played(board, prisoners),
            // Each group loses the two eyes that it cannot fill.
            Scoring::Stones => {
                judgement.lead - 2.0 * for_black(|color| groups(board, color, judgement))
            }
            Scoring::Captures => for_black(|color| {
                let prey = board.stones(color.opponent());
                let doomed = (prey.len() as f32 + judgement.area_lead(color, prey)) / 2.0;
                prisoners[color.index()] as f32 + doomed
            }),
            _ => judgement.lead,
        } + self.offset;
        Payoff {
            win: logistic(lead / (SPREAD_FACTOR * judgement.spread)),
            lead,
        }
    }
}

/// Black's amount less White's.
fn for_black(amount: impl Fn(Color) -> f32) -> f32 {
    amount(Color::Black) - amount(Color::White)
}

/// How many more stones Black has put on the board than White.
fn stones_played(board: &Board, prisoners: [u32; 2]) -> f32 {
    for_black(|color| board.stones(color).len() as f32 + prisoners[color.opponent().index()] as f32)
}

/// The number of separate areas that a colour is likely to end with.
fn groups(board: &Board, color: Color, judgement: &Judgement) -> f32 {
    let is_owned = |&point: &_| judgement.ownership(point) * color.sign() as f32 > TERRITORY;
    let owned: PointSet = board.size().points().iter().filter(is_owned).collect();
    let stones = board.stones(color);
    owned
        .components()
        .filter(|area| area.meets(&stones))
        .count() as f32
}
