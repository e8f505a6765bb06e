//! Stones that live without two eyes.

use crate::board::Board;
use crate::count::without_two_eyes;
use crate::point_set::PointSet;

/// The stones in seki on a finished board, if the groups on the points of `dead` are dead.
///
/// They are the living stones in which [territory scoring](crate::Scoring::Territory) finds no two
/// eyes, and that face such stones of the opponent. Stones with open ground before them are still
/// in play, and so in no seki. Like that scoring, it may judge rare shapes otherwise in a later version.
///
/// ```
/// use weiqi::analysis::seki;
/// use weiqi::{Board, PointSet};
///
/// let board: Board = ". X . O . O X . X .
///                     X X X O O O X X X X".parse()?;
/// // The two groups on the left have an eye each, and share C2.
/// assert_eq!(seki(&board, PointSet::new()).len(), 9);
/// # Ok::<(), weiqi::Error>(())
/// ```
pub fn seki(board: &Board, dead: PointSet) -> PointSet {
    let dead = board.whole_groups(&dead);
    let living = board.position().all() - dead;
    let vacant = board.size().points() - living;
    let open_ground = vacant - living.neighbors_in(vacant);
    let [black, white] = without_two_eyes(board, &dead);
    // Both colours reach open ground. What only one reaches is its eye space.
    let in_play = open_ground & black & white;
    let [black, white] = [black, white].map(|linked| linked - in_play.flood(linked));
    let facing = |own: PointSet, other: PointSet| other.neighbors_in(own).flood(own);
    (facing(black, white) | facing(white, black)) & living
}
