//! The area count of finished games.

use super::bits::Bits;
use super::boards::{Boards, SPAN, Spot, point_at};
use super::number::{BoardCount, RowCount};
use crate::ai::playouts::tally::Tally;

/// Counts Black's and White's area in `lanes`, and adds the owner of each point to `tally`.
/// The boards of those lanes are spoilt.
#[inline(always)]
pub(super) fn count<B: Bits>(
    boards: &mut Boards<B>,
    lanes: B,
    black_to_move: B,
    tally: &mut Tally,
) -> [BoardCount<B>; 2] {
    mark_stones(boards, lanes, black_to_move);
    while spread(boards, lanes).any() {}
    let mut areas = [BoardCount::zero(boards.none); 2];
    let (mut black, mut white) = ([boards.none; SPAN], [boards.none; SPAN]);
    for row in boards.rows() {
        for column in boards.columns() {
            let [to_black, to_white] = boards.spots[row][column].reach;
            black[column] = lanes & to_black & !to_white;
            white[column] = lanes & to_white & !to_black;
            let owners = [black[column].count(), white[column].count()];
            tally.add_owners(point_at(column, row), owners);
        }
        areas[0].add(&RowCount::count(boards.none, &black[boards.columns()]));
        areas[1].add(&RowCount::count(boards.none, &white[boards.columns()]));
    }
    areas
}

/// Gives `reach` a new meaning in `lanes`: that the point reaches Black, and that it reaches White.
#[inline(always)]
fn mark_stones<B: Bits>(boards: &mut Boards<B>, lanes: B, black_to_move: B) {
    for row in boards.rows() {
        for column in boards.columns() {
            let Spot { own, foe, reach } = &mut boards.spots[row][column];
            reach[0] = lanes.choose(black_to_move.choose(*own, *foe), reach[0]);
            reach[1] = lanes.choose(black_to_move.choose(*foe, *own), reach[1]);
        }
    }
}

/// Lets each empty point reach what its neighbours do, and returns the lanes that need it again.
/// Only a game cut short does, as two passes leave no empty points side by side.
#[inline(always)]
fn spread<B: Bits>(boards: &mut Boards<B>, lanes: B) -> B {
    let mut unfinished = boards.none;
    for row in boards.rows() {
        for column in boards.columns() {
            let spot = boards.spots[row][column];
            let (mut reach, mut enclosed) = (spot.reach, !boards.none);
            for (row, column) in [
                (row - 1, column),
                (row, column - 1),
                (row, column + 1),
                (row + 1, column),
            ] {
                let neighbor = &boards.spots[row][column];
                let wall = neighbor.own & neighbor.foe;
                let open = lanes & !spot.stone() & !wall;
                reach[0] |= open & neighbor.reach[0];
                reach[1] |= open & neighbor.reach[1];
                enclosed &= neighbor.stone();
            }
            unfinished |= !enclosed & ((reach[0] ^ spot.reach[0]) | (reach[1] ^ spot.reach[1]));
            boards.spots[row][column].reach = reach;
        }
    }
    unfinished
}
