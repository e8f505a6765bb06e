//! The shapes that the opponent cannot cut through.

use core::array;

use crate::board::Board;
use crate::color::Color;
use crate::point::Point;
use crate::point_set::PointSet;

/// In each shape `X` is a living stone, `*` the point that the opponent cannot get past, `.` a
/// point free of the opponent's living stones, `#` off the board, and `?` anything.
#[rustfmt::skip]
const SHAPES: [[&[u8; 3]; 3]; 5] = [
    [b"?XX",  // A bamboo joint.
     b"?*.",
     b"?XX"],
    [b"?XX",  // The edge serves as its other half.
     b"?*.",
     b"?##"],
    [b".X?",  // A one-point jump.
     b".*.",
     b".X?"],
    [b".X?",  // A stone on the second line.
     b".*.",
     b"###"],
    [b"?.?",  // A one-point jump along the edge.
     b"X*X",
     b"###"],
];

/// The points where a colour's living stones make one of the shapes, turned or flipped any way.
pub(super) fn links(board: &Board, color: Color, dead: &PointSet) -> PointSet {
    let on_board = board.size().points();
    let own = board.stones(color) - *dead;
    let open = board.empty() | (board.stones(color.opponent()) & *dead);
    let matches = |symbol: u8, point: Point| match symbol {
        b'X' => own.contains(point),
        b'.' => own.contains(point) || open.contains(point),
        b'#' => !on_board.contains(point),
        _ => true,
    };
    let is_link = |&centre: &Point| {
        images(centre).any(|around| {
            SHAPES.iter().any(|shape| {
                let symbols = shape.iter().copied().flatten();
                symbols
                    .zip(around)
                    .all(|(&symbol, point)| matches(symbol, point))
            })
        })
    };
    own.neighbors_in(open).iter().filter(is_link).collect()
}

/// The three-by-three square round a point, row by row, in each of its eight orientations.
fn images(centre: Point) -> impl Iterator<Item = [Point; 9]> {
    let flips = [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
    flips.flat_map(move |(across, down)| {
        let offset = |index: usize| {
            (
                across * (index as i16 % 3 - 1),
                down * (index as i16 / 3 - 1),
            )
        };
        let offsets: [(i16, i16); 9] = array::from_fn(offset);
        [
            offsets.map(|(x, y)| centre.step(x, y)),
            offsets.map(|(x, y)| centre.step(y, x)),
        ]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::symmetry::Symmetry;

    /// Whether Black is linked through a point, which must not depend on how the board is turned.
    /// White's stones in lower case are dead.
    #[track_caller]
    fn is_link(diagram: &str, point: &str) -> bool {
        let (board, point): (Board, Point) = (diagram.parse().unwrap(), point.parse().unwrap());
        let living: Board = diagram.replace('o', ".").parse().unwrap();
        let answers = Symmetry::all().map(|symmetry| {
            let image = symmetry.apply(point, board.size()).unwrap();
            let [board, living] = [&board, &living].map(|board| board.transformed(symmetry));
            links(&board, Color::Black, &(living.empty() - board.empty())).contains(image)
        });
        assert_eq!(answers, [answers[0]; 8]);
        answers[0]
    }

    #[test]
    fn each_shape_links() {
        assert!(is_link("OXX/O../OXX", "B2"));
        assert!(is_link("OXX/O..", "B1"));
        assert!(is_link(".XO/.../.XO", "B2"));
        assert!(is_link(".XO/...", "B1"));
        assert!(is_link("O.O/X.X", "B1"));
    }

    #[test]
    fn a_living_stone_of_the_opponent_breaks_a_link_and_a_dead_one_does_not() {
        assert!(!is_link("OXX/O.O/OXX", "B2"));
        assert!(is_link("OXX/O.o/OXX", "B2"));
        assert!(!is_link("OOO/X.X", "B1"));
        assert!(is_link("OoO/X.X", "B1"));
        assert!(is_link("OXO/X.X", "B1"));
    }

    #[test]
    fn a_shape_of_the_edge_is_no_link_in_the_centre() {
        assert!(!is_link(".XO/.../...", "B2"));
    }
}
