//! The boards of all lanes, point by point.

use alloc::vec::Vec;
use core::ops::Range;

use super::Start;
use super::bits::Bits;
use crate::point::{MAX_SIDE, Point};
use crate::size::Size;

/// The longest side, and a wall at each end.
pub(super) const SPAN: usize = MAX_SIDE as usize + 2;

/// A value for each row or each column, indexed as the boards are.
pub(super) type Line<T> = [T; SPAN];

/// One point of every lane's board.
///
/// The empty points are split into two halves, and `reach` tells which halves a point is known to
/// reach. An empty point reaches just its own. A stone reaches a half only if its group has a
/// liberty there, so a stone that reaches both is not in atari.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Spot<B: Bits> {
    /// A stone of the player to move.
    pub(super) own: B,
    /// A stone of the opponent.
    pub(super) foe: B,
    pub(super) reach: [B; 2],
}

impl<B: Bits> Spot<B> {
    /// A wall is a safe stone of both colours: it closes an eye, and gives nobody a liberty.
    #[inline(always)]
    fn wall(none: B) -> Self {
        let all = !none;
        Spot {
            own: all,
            foe: all,
            reach: [all; 2],
        }
    }

    #[inline(always)]
    pub(super) fn stone(&self) -> B {
        self.own | self.foe
    }

    /// A stone with no known liberty.
    #[inline(always)]
    pub(super) fn unreached(&self) -> B {
        !(self.reach[0] | self.reach[1])
    }
}

/// The spots of a board and the walls round it. Rows and columns count from 1.
pub(super) struct Boards<B: Bits> {
    /// No lane at all.
    pub(super) none: B,
    size: Size,
    pub(super) spots: Vec<Line<Spot<B>>>,
    /// The points that the player to move may still try.
    pub(super) candidates: Vec<Line<B>>,
}

impl<B: Bits> Boards<B> {
    /// Nothing but walls, for the games to be set up on.
    #[inline(always)]
    pub(super) fn new(none: B, size: Size) -> Self {
        let rows = usize::from(size.height()) + 2;
        Boards {
            none,
            size,
            spots: vec![[Spot::wall(none); SPAN]; rows],
            candidates: vec![[none; SPAN]; rows],
        }
    }

    /// Puts the starting position into `lanes`. The halves begin as a checkerboard.
    #[inline(always)]
    pub(super) fn set_up(&mut self, lanes: B, start: Start<'_>) {
        for row in self.rows() {
            for column in self.columns() {
                let (point, half) = (point_at(column, row), (row + column) % 2);
                let stone = start.board.get(point);
                let spot = &mut self.spots[row][column];
                spot.own.set(lanes, stone == Some(start.turn));
                spot.foe.set(lanes, stone == Some(start.turn.opponent()));
                spot.reach[half].set(lanes, stone.is_none());
                spot.reach[1 - half].set(lanes, false);
                self.candidates[row][column].set(lanes, start.ko != Some(point));
            }
        }
    }

    /// The spots below a row, in it and above it.
    #[inline(always)]
    pub(super) fn three_rows(&mut self, row: usize) -> &mut [Line<Spot<B>>; 3] {
        let rows = self.spots[row - 1..].first_chunk_mut();
        rows.expect("every row lies between two others")
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> Range<usize> {
        inside_walls(self.size.height())
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> Range<usize> {
        inside_walls(self.size.width())
    }
}

/// The point that a spot stands for.
#[inline(always)]
pub(super) fn point_at(column: usize, row: usize) -> Point {
    Point::at(column as u8 - 1, row as u8 - 1)
}

/// No side exceeds the bound, which is there to spare the loops their bounds checks.
#[inline(always)]
fn inside_walls(side: u8) -> Range<usize> {
    1..usize::from(side).min(SPAN - 2) + 1
}
