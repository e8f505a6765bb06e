//! Which stones are joined, and what liberties they have.

use core::iter;

use super::liberties::Liberties;
use crate::color::Color;
use crate::point::{Point, SLOTS, STRIDE};
use crate::size::Size;

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Black,
    White,
    Empty,
    OffBoard,
}

impl Cell {
    #[inline]
    pub(crate) const fn stone(color: Color) -> Cell {
        match color {
            Color::Black => Cell::Black,
            Color::White => Cell::White,
        }
    }

    #[inline]
    pub(crate) const fn color(self) -> Option<Color> {
        match self {
            Cell::Black => Some(Color::Black),
            Cell::White => Some(Color::White),
            Cell::Empty | Cell::OffBoard => None,
        }
    }
}

/// How many slots hold each kind of cell, in four bits each.
#[derive(Clone, Copy)]
pub(crate) struct Census(u32);

impl Census {
    #[inline]
    pub(crate) fn of(self, cell: Cell) -> u32 {
        self.0 >> (4 * cell as u32) & 15
    }
}

/// The head of every slot without a stone. Updates to its liberties need no branch to skip them.
const NO_CHAIN: Point = Point::from_slot(0);

/// The groups of a board. Each is a ring of stones, with its totals kept at one of them, its head.
#[derive(Clone)]
pub(crate) struct Chains {
    cells: [Cell; SLOTS],
    heads: [Point; SLOTS],
    next: [Point; SLOTS],
    lengths: [u16; SLOTS],
    liberties: [Liberties; SLOTS],
}

impl Chains {
    pub(crate) fn new(size: Size) -> Chains {
        let mut cells = [Cell::OffBoard; SLOTS];
        for row in 0..size.height() {
            cells[Point::at(0, row).slot()..][..size.width().into()].fill(Cell::Empty);
        }
        Chains {
            cells,
            heads: [NO_CHAIN; SLOTS],
            next: [NO_CHAIN; SLOTS],
            lengths: [0; SLOTS],
            liberties: [Liberties::NONE; SLOTS],
        }
    }

    /// Copies the rows that a board of this height uses. Neither board may be taller.
    pub(crate) fn copy_from(&mut self, source: &Chains, height: u8) {
        let used = STRIDE..(usize::from(height) + 1) * STRIDE;
        self.cells[used.clone()].copy_from_slice(&source.cells[used.clone()]);
        self.heads[used.clone()].copy_from_slice(&source.heads[used.clone()]);
        self.next[used.clone()].copy_from_slice(&source.next[used.clone()]);
        self.lengths[used.clone()].copy_from_slice(&source.lengths[used.clone()]);
        self.liberties[used.clone()].copy_from_slice(&source.liberties[used]);
    }

    #[inline]
    pub(crate) fn cell(&self, point: Point) -> Cell {
        self.cells[point.slot()]
    }

    /// The stone that stands for the whole chain.
    #[inline]
    pub(crate) fn head(&self, stone: Point) -> Point {
        self.heads[stone.slot()]
    }

    /// The number of stones in the chain.
    #[inline]
    pub(crate) fn len(&self, stone: Point) -> u16 {
        self.lengths[self.head(stone).slot()]
    }

    #[inline]
    pub(crate) fn liberties(&self, stone: Point) -> Liberties {
        self.liberties[self.head(stone).slot()]
    }

    /// The stones of the chain, this one first.
    #[inline]
    pub(crate) fn stones(&self, stone: Point) -> impl Iterator<Item = Point> {
        let after = move |at: &Point| Some(self.next[at.slot()]).filter(|&next| next != stone);
        iter::successors(Some(stone), after)
    }

    /// Puts a stone on an empty point and joins it to its neighbours. Captures nothing.
    #[inline]
    pub(crate) fn add(&mut self, color: Color, point: Point) {
        let mut own = Liberties::NONE;
        for side in point.adjacent() {
            self.liberties[self.head(side).slot()] -= Liberties::at(point);
            own += Liberties::at(side).times((self.cell(side) == Cell::Empty).into());
        }
        let slot = point.slot();
        self.cells[slot] = Cell::stone(color);
        self.heads[slot] = point;
        self.next[slot] = point;
        self.lengths[slot] = 1;
        self.liberties[slot] = own;
        let friends = point
            .adjacent()
            .map(|side| self.cell(side) == Cell::stone(color));
        for side in point.sides_among(friends) {
            if self.head(side) != self.head(point) {
                self.join(self.head(side), self.head(point));
            }
        }
    }

    /// Makes one chain of two, given their heads. The smaller takes the head of the larger.
    #[inline]
    fn join(&mut self, a: Point, b: Point) {
        let (large, small) = if self.lengths[a.slot()] >= self.lengths[b.slot()] {
            (a, b)
        } else {
            (b, a)
        };
        self.lengths[large.slot()] += self.lengths[small.slot()];
        let gained = self.liberties[small.slot()];
        self.liberties[large.slot()] += gained;
        let mut stone = small;
        loop {
            self.heads[stone.slot()] = large;
            stone = self.next[stone.slot()];
            if stone == small {
                break;
            }
        }
        self.next.swap(large.slot(), small.slot());
    }

    /// Takes a whole chain off the board, and tells `removed` of each stone.
    #[inline]
    pub(crate) fn remove(&mut self, first: Point, mut removed: impl FnMut(Point)) {
        let mut stone = first;
        loop {
            self.cells[stone.slot()] = Cell::Empty;
            self.heads[stone.slot()] = NO_CHAIN;
            for side in stone.adjacent() {
                self.liberties[self.head(side).slot()] += Liberties::at(stone);
            }
            removed(stone);
            stone = self.next[stone.slot()];
            if stone == first {
                break;
            }
        }
    }

    /// Whether the point is empty, with only `color` next to it, and at most one enemy stone on
    /// its diagonals, or none if it is on the edge.
    #[inline]
    pub(crate) fn is_eye(&self, point: Point, color: Color) -> bool {
        let (sides, corners) = (self.census(point.adjacent()), self.census(point.diagonal()));
        let enemy = Cell::stone(color.opponent());
        let is_enclosed = sides.of(Cell::Empty) + sides.of(enemy) == 0;
        let flaws = corners.of(enemy) + corners.of(Cell::OffBoard).min(1);
        (self.cell(point) == Cell::Empty) & is_enclosed & (flaws < 2)
    }

    /// What up to fifteen slots hold.
    #[inline]
    pub(crate) fn census<const N: usize>(&self, slots: [Point; N]) -> Census {
        Census(
            slots
                .iter()
                .map(|&slot| 1 << (4 * self.cell(slot) as u32))
                .sum(),
        )
    }
}
