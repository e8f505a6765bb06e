//! The points that count under territory scoring.

use super::area::surrounded;
use crate::board::Board;
use crate::point_set::PointSet;

/// Black's and White's territory, given the stones marked dead.
pub(super) fn territory(board: &Board, dead: &PointSet) -> [PointSet; 2] {
    surrounded(board.size(), &board.position().without(dead))
}
