//! Which stones have a liberty.
//!
//! Liberties spread through groups in one sweep up the board and one down. That rarely reaches
//! every stone, but what it learns is kept: a move fills a point of one half of the empty points
//! (see [`Spot`]), so only the flood from that half starts again.

use super::bits::Bits;
use super::boards::{Boards, Line, SPAN, Spot};
use super::pick::{Pick, around};

/// Whether a lane has seen something at least once, and at least twice.
#[derive(Clone, Copy)]
pub(super) struct Sightings<B: Bits> {
    pub(super) once: B,
    pub(super) twice: B,
}

impl<B: Bits> Sightings<B> {
    #[inline(always)]
    fn see(&mut self, lanes: B) {
        self.twice |= self.once & lanes;
        self.once |= lanes;
    }

    #[inline(always)]
    fn add(&mut self, other: Self, lanes: B) {
        self.see(other.once & lanes);
        self.twice |= other.twice & lanes;
    }
}

/// The stones of a row, or of several, that no liberty has reached.
#[derive(Clone, Copy)]
pub(super) struct Unreached<B: Bits> {
    pub(super) own: Sightings<B>,
    pub(super) foe: Sightings<B>,
    /// Another sweep would reach one of them.
    pub(super) unsettled: B,
}

impl<B: Bits> Unreached<B> {
    #[inline(always)]
    pub(super) fn nothing(none: B) -> Self {
        let never = Sightings {
            once: none,
            twice: none,
        };
        Unreached {
            own: never,
            foe: never,
            unsettled: none,
        }
    }

    /// Adds the stones of `other` in `lanes`.
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self, lanes: B) {
        self.own.add(other.own, lanes);
        self.foe.add(other.foe, lanes);
        self.unsettled |= other.unsettled & lanes;
    }

    #[inline(always)]
    pub(super) fn any(&self) -> B {
        self.own.once | self.foe.once
    }
}

/// What the last sweeps left, row by row.
pub(super) struct Flood<B: Bits> {
    pub(super) unreached: Line<Unreached<B>>,
    /// Whether an unreached stone of the row is within one column of the move.
    pub(super) near: Line<B>,
}

impl<B: Bits> Flood<B> {
    #[inline(always)]
    pub(super) fn new(none: B) -> Self {
        Flood {
            unreached: [Unreached::nothing(none); SPAN],
            near: [none; SPAN],
        }
    }

    /// Places the chosen stones of the `placing` lanes, and sweeps all boards up and down.
    #[inline(always)]
    pub(super) fn advance(&mut self, boards: &mut Boards<B>, pick: &Pick<B>, placing: B) {
        place_and_sweep_up(boards, pick, placing);
        let mut near_columns = [boards.none; SPAN];
        for column in boards.columns() {
            near_columns[column] = around(&pick.column, column);
        }
        for row in boards.rows().rev() {
            sweep_down_and_right(boards, row);
            self.sweep_left_and_survey(boards, row, &near_columns);
        }
    }

    /// Ends a row's sweeps. Its stones have then heard from all four sides, and the only news that
    /// is still to be passed on is from this row to the one above.
    #[inline(always)]
    fn sweep_left_and_survey(
        &mut self,
        boards: &mut Boards<B>,
        row: usize,
        near_columns: &Line<B>,
    ) {
        let (columns, mut found) = (boards.columns(), Unreached::nothing(boards.none));
        let (mut near, mut news_for_above) = (boards.none, boards.none);
        let [_, spots, above] = boards.three_rows(row);
        let mut right = spots[columns.end];
        for column in columns.rev() {
            let mut spot = spots[column];
            absorb(&mut spot, &right);
            spots[column].reach = spot.reach;
            right = spot;

            let (unreached, above) = (spot.unreached(), &above[column]);
            found.own.see(unreached & spot.own);
            found.foe.see(unreached & spot.foe);
            near |= unreached & near_columns[column];
            news_for_above |= !unreached & above.unreached() & breathes_through(above, &spot);
        }
        (self.unreached[row], self.near[row]) = (found, near);
        self.unreached[row + 1].unsettled = news_for_above;
    }
}

#[inline(always)]
fn place_and_sweep_up<B: Bits>(boards: &mut Boards<B>, pick: &Pick<B>, placing: B) {
    let stale = [pick.half[0] & placing, pick.half[1] & placing];
    for row in boards.rows() {
        let (columns, in_row) = (boards.columns(), pick.row[row] & placing);
        let [below, spots, _] = boards.three_rows(row);
        let mut left = spots[0];
        for column in columns {
            let mut spot = spots[column];
            spot.own |= in_row & pick.column[column];
            let stone = spot.stone();
            spot.reach[0] &= !(stone & stale[0]);
            spot.reach[1] &= !(stone & stale[1]);
            absorb(&mut spot, &below[column]);
            absorb(&mut spot, &left);
            (spots[column].own, spots[column].reach) = (spot.own, spot.reach);
            left = spot;
        }
    }
}

#[inline(always)]
fn sweep_down_and_right<B: Bits>(boards: &mut Boards<B>, row: usize) {
    let columns = boards.columns();
    let [_, spots, above] = boards.three_rows(row);
    let mut left = spots[0];
    for column in columns {
        let mut spot = spots[column];
        absorb(&mut spot, &above[column]);
        absorb(&mut spot, &left);
        spots[column].reach = spot.reach;
        left = spot;
    }
}

/// Lets a stone reach whatever a neighbour does that it breathes through.
#[inline(always)]
fn absorb<B: Bits>(spot: &mut Spot<B>, neighbor: &Spot<B>) {
    let lanes = breathes_through(spot, neighbor);
    spot.reach[0] |= lanes & neighbor.reach[0];
    spot.reach[1] |= lanes & neighbor.reach[1];
}

/// Where `spot` holds a stone, and `neighbor` is its liberty or part of its group.
#[inline(always)]
fn breathes_through<B: Bits>(spot: &Spot<B>, neighbor: &Spot<B>) -> B {
    (spot.own & !neighbor.foe) | (spot.foe & !neighbor.own)
}
