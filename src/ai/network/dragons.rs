//! Groups that are probably connected, and a rough count of their eyes.
//!
//! A few layers cannot add up eyes that lie far apart, so the network is told.

use alloc::vec::Vec;

use crate::{Board, Color, Point, PointSet};

/// A region that one colour walls in is an eye space up to this size.
const LARGEST_EYE_SPACE: usize = 40;
/// No nakade fills this many empty points, so they are worth two eyes.
const ROOM_FOR_TWO_EYES: usize = 7;

const CORNERS: [(i8, i8); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Groups of one colour that live or die together, as far as their shape shows.
pub(super) struct Dragon {
    pub(super) stones: PointSet,
    pub(super) liberties: PointSet,
    /// The points of its eye spaces, without those that are false.
    pub(super) eye_points: PointSet,
    pub(super) eyes: usize,
}

/// A colour's dragons. `guarded` are the empty points where the opponent cannot safely play.
pub(super) fn dragons(board: &Board, color: Color, guarded: PointSet) -> Vec<Dragon> {
    let (own, enemy, empty) = (
        board.stones(color),
        board.stones(color.opponent()),
        board.empty(),
    );
    let open_to_own = own.neighbors_in(empty).flood(empty);
    let is_eye_space = |space: &PointSet| {
        // Stones inside that surround points of their own may be alive.
        space.len() <= LARGEST_EYE_SPACE && ((*space & empty) - open_to_own).len() < 2
    };
    let spaces: Vec<_> = (empty | enemy).components().filter(is_eye_space).collect();
    let inside = spaces
        .iter()
        .fold(PointSet::new(), |all, &space| all | space);
    let eye_points = inside
        .iter()
        .filter(|&point| !is_false(board, point, enemy - inside));
    let eye_points: PointSet = eye_points.collect();

    let liberties = own.neighbors_in(empty);
    let links =
        (liberties - enemy.neighbors_in(liberties)) | guarded | joints(board, color, liberties);
    let dragon = |whole: PointSet| {
        let eyes = |&space: &PointSet| match space & eye_points & whole {
            points if (points & empty).len() >= ROOM_FOR_TWO_EYES => 2,
            points => usize::from(!points.is_empty()),
        };
        Dragon {
            stones: whole & own,
            liberties: (whole & own).neighbors_in(empty),
            eye_points: whole & eye_points,
            eyes: spaces.iter().map(eyes).sum(),
        }
    };
    (own | inside | links).components().map(dragon).collect()
}

/// Whether the opponent holds two of a point's diagonals, or one on the edge.
fn is_false(board: &Board, point: Point, enemy: PointSet) -> bool {
    let corners = diagonals(point).filter(|&corner| board.size().contains(corner));
    let is_on_edge = corners.clone().count() < CORNERS.len();
    corners.filter(|&corner| enemy.contains(corner)).count() + usize::from(is_on_edge) >= 2
}

/// The liberties between two stones that come in pairs, as in a diagonal move or a bamboo joint.
fn joints(board: &Board, color: Color, liberties: PointSet) -> PointSet {
    let is_between = |&point: &Point| {
        let sides = board.size().neighbors(point);
        sides.filter(|&side| board.get(side) == Some(color)).count() >= 2
    };
    let between: PointSet = liberties.iter().filter(is_between).collect();
    let has_partner = |&point: &Point| diagonals(point).any(|corner| between.contains(corner));
    between.neighbors_in(between) | between.iter().filter(has_partner).collect()
}

fn diagonals(point: Point) -> impl Iterator<Item = Point> + Clone {
    CORNERS
        .into_iter()
        .filter_map(move |(right, up)| point.offset(right, up))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The stones and the eyes of each of Black's dragons.
    fn black(diagram: &str) -> Vec<(usize, usize)> {
        let dragons = dragons(&diagram.parse().unwrap(), Color::Black, PointSet::new());
        dragons
            .iter()
            .map(|dragon| (dragon.stones.len(), dragon.eyes))
            .collect()
    }

    #[test]
    fn a_false_eye_joins_stones_but_is_no_eye() {
        assert_eq!(black(".X.XO.O./XXXXOOOO"), [(6, 2)]);
        assert_eq!(black(".X.XO.O./XXXOOOOO"), [(5, 1)]);
    }

    #[test]
    fn a_bamboo_joint_connects_and_a_peeped_jump_does_not() {
        assert_eq!(black(".O.OXXO/OOOO..O/.O.OXXO").len(), 1);
        assert_eq!(black(".O.OOXO/OOOOO.O/.O.OOXO").len(), 2);
    }
}
