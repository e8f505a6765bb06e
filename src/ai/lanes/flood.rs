//! Which stones have a liberty.
//!
//! Liberties spread through groups in one sweep up the board and one down. That rarely reaches
//! every stone, but what it learns is kept: a move fills a point of one half of the empty points
//! (see [`Cell`]), so only the flood from that half starts again.

use fearless_simd::Simd;

use super::bits::{Bits, PerLane};
use super::choice::{Choice, around};
use super::grid::{Cell, Grid, Line, SPAN};

/// Whether a lane has seen something at least once, and at least twice.
#[derive(Clone, Copy)]
pub(super) struct Seen<S: Simd> {
    pub(super) once: Bits<S>,
    pub(super) twice: Bits<S>,
}

impl<S: Simd> Seen<S> {
    #[inline(always)]
    fn see(&mut self, lanes: Bits<S>) {
        self.twice |= self.once & lanes;
        self.once |= lanes;
    }

    #[inline(always)]
    fn add(&mut self, other: Self, lanes: Bits<S>) {
        self.see(other.once & lanes);
        self.twice |= other.twice & lanes;
    }
}

/// The stones of a row, or of several, that no liberty has reached.
#[derive(Clone, Copy)]
pub(super) struct Unreached<S: Simd> {
    pub(super) own: Seen<S>,
    pub(super) foe: Seen<S>,
    /// Another sweep would reach one of them.
    pub(super) unsettled: Bits<S>,
}

impl<S: Simd> Unreached<S> {
    #[inline(always)]
    pub(super) fn nothing(simd: S) -> Self {
        let none = Bits::every(simd, false);
        let never = Seen {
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
    pub(super) fn add(&mut self, other: &Self, lanes: Bits<S>) {
        self.own.add(other.own, lanes);
        self.foe.add(other.foe, lanes);
        self.unsettled |= other.unsettled & lanes;
    }

    #[inline(always)]
    pub(super) fn any(&self) -> Bits<S> {
        self.own.once | self.foe.once
    }
}

/// What the last sweeps left, row by row.
pub(super) struct Flood<S: Simd> {
    pub(super) unreached: Line<Unreached<S>>,
    /// Whether an unreached stone of the row is within one column of the move.
    pub(super) near: Line<Bits<S>>,
}

impl<S: Simd> Flood<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Flood {
            unreached: [Unreached::nothing(simd); SPAN],
            near: [Bits::every(simd, false); SPAN],
        }
    }

    /// Places the chosen stones of the `placing` lanes, and sweeps all boards up and down.
    #[inline(always)]
    pub(super) fn advance(&mut self, grid: &mut Grid<S>, choice: &Choice<S>, placing: Bits<S>) {
        place_and_sweep_up(grid, choice, placing);
        let mut near_columns = [grid.none(); SPAN];
        for column in grid.columns() {
            near_columns[column] = around(&choice.column, column);
        }
        for row in grid.rows().rev() {
            sweep_down_and_right(grid, row);
            self.sweep_left_and_survey(grid, row, &near_columns);
        }
    }

    /// Ends a row's sweeps. Its stones have then heard from all four sides, and the only news that
    /// is still to be passed on is from this row to the one above.
    #[inline(always)]
    fn sweep_left_and_survey(
        &mut self,
        grid: &mut Grid<S>,
        row: usize,
        near_columns: &Line<Bits<S>>,
    ) {
        let (columns, mut found) = (grid.columns(), Unreached::nothing(grid.simd));
        let (mut near, mut news_for_above) = (grid.none(), grid.none());
        let [_, cells, above] = grid.three_rows(row);
        let mut right = cells[columns.end];
        for column in columns.rev() {
            let mut cell = cells[column];
            absorb(&mut cell, &right);
            cells[column].reach = cell.reach;
            right = cell;

            let (unreached, above) = (cell.unreached(), &above[column]);
            found.own.see(unreached & cell.own);
            found.foe.see(unreached & cell.foe);
            near |= unreached & near_columns[column];
            news_for_above |= !unreached & above.unreached() & breathes_through(above, &cell);
        }
        (self.unreached[row], self.near[row]) = (found, near);
        self.unreached[row + 1].unsettled = news_for_above;
    }
}

#[inline(always)]
fn place_and_sweep_up<S: Simd>(grid: &mut Grid<S>, choice: &Choice<S>, placing: Bits<S>) {
    let stale = [choice.half[0] & placing, choice.half[1] & placing];
    for row in grid.rows() {
        let (columns, in_row) = (grid.columns(), choice.row[row] & placing);
        let [below, cells, _] = grid.three_rows(row);
        let mut left = cells[0];
        for column in columns {
            let mut cell = cells[column];
            cell.own |= in_row & choice.column[column];
            cell.reach[0] &= !(cell.stone() & stale[0]);
            cell.reach[1] &= !(cell.stone() & stale[1]);
            absorb(&mut cell, &below[column]);
            absorb(&mut cell, &left);
            (cells[column].own, cells[column].reach) = (cell.own, cell.reach);
            left = cell;
        }
    }
}

#[inline(always)]
fn sweep_down_and_right<S: Simd>(grid: &mut Grid<S>, row: usize) {
    let columns = grid.columns();
    let [_, cells, above] = grid.three_rows(row);
    let mut left = cells[0];
    for column in columns {
        let mut cell = cells[column];
        absorb(&mut cell, &above[column]);
        absorb(&mut cell, &left);
        cells[column].reach = cell.reach;
        left = cell;
    }
}

/// Lets a stone reach whatever a neighbour does that it breathes through.
#[inline(always)]
fn absorb<S: Simd>(cell: &mut Cell<S>, neighbor: &Cell<S>) {
    let lanes = breathes_through(cell, neighbor);
    cell.reach[0] |= lanes & neighbor.reach[0];
    cell.reach[1] |= lanes & neighbor.reach[1];
}

/// Where `cell` holds a stone, and `neighbor` is its liberty or part of its group.
#[inline(always)]
fn breathes_through<S: Simd>(cell: &Cell<S>, neighbor: &Cell<S>) -> Bits<S> {
    (cell.own & !neighbor.foe) | (cell.foe & !neighbor.own)
}
