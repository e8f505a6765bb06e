//! The dead stones of a finished game.

use super::random::Random;
use super::survey::Survey;
use crate::board::{Board, Group};
use crate::color::Color;
use crate::count::surrounded;
use crate::game::Game;
use crate::point_set::PointSet;

const PLAYOUTS: u32 = 512;
/// Players do not pass while a region with this many empty points is nobody's.
const UNFINISHED: usize = 6;
/// A group that spoils such a region is dead unless its claim is higher than this.
const SHAKY: f32 = 0.4;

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
    // Only the stones matter, so neither the turn nor a ko ban may sway the answer.
    let bare = Game::from_position(game.board().clone(), Color::Black, game.rules());
    let (Ok(bare), Some(_)) = (bare, game.rules().scoring()) else {
        return PointSet::new();
    };
    let survey = Survey::new(&bare, PLAYOUTS, &mut Random::new(0), |_| {});
    let board = game.board();
    let mut dead = survey.dead(board);
    while let Some(group) = stray(board, &dead, &survey) {
        dead |= group.stones();
    }
    // No stone dies inside its own colour's territory.
    let territory = surrounded(board.size(), &board.position().without(&dead));
    let at_home = Color::BOTH.map(|color| territory[color.index()] & board.stones(color));
    dead - at_home[0] - at_home[1]
}

/// The weakest shaky group that keeps a large region from being the opponent's territory.
///
/// Killing takes more precision than living, so playouts often let such stones live.
fn stray(board: &Board, dead: &PointSet, survey: &Survey) -> Option<Group> {
    let (empty, living) = (board.empty(), board.position().without(dead));
    let mut suspects = PointSet::new();
    for region in (empty | *dead).components() {
        let [black, white] = Color::BOTH.map(|color| region.neighbors_in(*living.of(color)));
        if (region & empty).len() >= UNFINISHED && !black.is_empty() && !white.is_empty() {
            suspects |= black | white;
        }
    }
    let claim = |group: &Group| survey.mean_claim(group.color(), &group.stones());
    let groups = board
        .groups()
        .filter(|group| group.stones().meets(&suspects));
    let weakest = groups.min_by(|a, b| claim(a).total_cmp(&claim(b)));
    weakest.filter(|group| claim(group) < SHAKY)
}
