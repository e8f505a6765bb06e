//! The empty points that one colour alone surrounds.

use crate::board::Stones;
use crate::color::Color;
use crate::point_set::PointSet;
use crate::size::Size;

/// The empty points from which only Black's stones can be reached, and those for White.
pub(crate) fn surrounded(size: Size, stones: &Stones) -> [PointSet; 2] {
    let empty = size.points() - stones.all();
    let [black, white] = Color::BOTH.map(|color| stones.of(color).neighbors_in(empty).flood(empty));
    [black - white, white - black]
}
