//! The dead stones of a finished game.

use super::network::{Network, Situation};
use super::ownership::Ownership;
use crate::board::Board;
use crate::game::Game;
use crate::point_set::PointSet;

/// The stones that are probably dead, as whole groups, for [`Game::set_dead`].
///
/// It plays the position out a few hundred times, so it knows seki and nakade, and neutral points
/// may still be open. It never marks a pass-alive stone, and gives the same answer each time. In a
/// game that is not scored, nothing is dead.
///
/// ```
/// use weiqi::{Color, Game, Rules, ai};
///
/// let board = ". O X . X
///              O O X X X
///              X X X . X".parse()?;
/// let game = Game::from_position(board, Color::Black, Rules::chinese())?;
/// assert_eq!(format!("{:?}", ai::dead_stones(&game)), "{A2, B2, B3}");
/// # Ok::<(), weiqi::Error>(())
/// ```
pub fn dead_stones(game: &Game) -> PointSet {
    match game.rules().scoring() {
        Some(_) => read(game.board()).dead,
        None => PointSet::new(),
    }
}

/// The status of the groups on a board that is finished, or nearly so.
pub(super) struct Verdict {
    pub(super) dead: PointSet,
    /// The points whose fate is read out, whoever moves first: nothing is left to play for there.
    pub(super) proved: PointSet,
}

/// Only the stones matter, so neither the turn nor a ko ban may sway the answer.
pub(super) fn read(board: &Board) -> Verdict {
    let situation = Situation {
        board,
        turn: crate::Color::Black,
        ko: None,
        recent: Default::default(),
        is_territory: true,
    };
    let ownership = Ownership::new(&mut Network::new(board.size()), &situation, 0..8);
    Verdict {
        dead: ownership.dead(board),
        proved: PointSet::new(),
    }
}
