//! Which stones are joined, and what liberties they have.

use alloc::boxed::Box;
use core::hint::select_unpredictable;
use core::{iter, mem};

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

/// The groups of a board. Each is a ring of stones, with its totals kept at one of them, its head.
///
/// Any other slot is a ring by itself. So a play updates its neighbours without a look at what
/// they hold, and an empty point already has the liberties of a stone played there.
#[derive(Clone)]
pub(crate) struct Chains {
    cells: [Cell; SLOTS],
    heads: [Point; SLOTS],
    next: [Point; SLOTS],
    lengths: [u16; SLOTS],
    liberties: [Liberties; SLOTS],
}

/// No board yet: each slot is off the board, and counts all four neighbours as liberties.
static BLANK: Chains = {
    let mut chains = Chains {
        cells: [Cell::OffBoard; SLOTS],
        heads: [Point::from_slot(0); SLOTS],
        next: [Point::from_slot(0); SLOTS],
        lengths: [1; SLOTS],
        liberties: [Liberties::NONE; SLOTS],
    };
    let mut slot = 0;
    while slot < SLOTS {
        let point = Point::from_slot(slot);
        (chains.heads[slot], chains.next[slot]) = (point, point);
        chains.liberties[slot] = Liberties::around(point);
        slot += 1;
    }
    chains
};

impl Chains {
    pub(crate) fn new(size: Size) -> Box<Chains> {
        let mut chains = Box::new(BLANK.clone());
        let (width, height) = (size.width(), size.height());
        for row in 0..height {
            chains.cells[Point::at(0, row).slot()..][..width.into()].fill(Cell::Empty);
        }
        let mut wall_off = |edge: Point, right, up| {
            chains.liberties[edge.slot()] -= Liberties::at(edge.step(right, up));
        };
        for row in 0..height {
            wall_off(Point::at(0, row), -1, 0);
            wall_off(Point::at(width - 1, row), 1, 0);
        }
        for column in 0..width {
            wall_off(Point::at(column, 0), 0, -1);
            wall_off(Point::at(column, height - 1), 0, 1);
        }
        chains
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

    /// The one liberty of a stone's chain, if it is in atari.
    #[inline]
    pub(crate) fn last_liberty(&self, stone: Point) -> Option<Point> {
        self.cell(stone)
            .color()
            .and_then(|_| self.liberties(stone).sole())
    }

    /// The heads of the adjacent slots, and for each whether it is the first of its chain there.
    #[inline(always)]
    pub(super) fn heads_around(&self, point: Point) -> [(Point, bool); 4] {
        let [a, b, c, d] = point.adjacent().map(|side| self.head(side));
        [
            (a, true),
            (b, b != a),
            (c, (c != a) & (c != b)),
            (d, (d != a) & (d != b) & (d != c)),
        ]
    }

    /// See [`Board::pattern`](super::Board::pattern).
    #[inline]
    pub(super) fn pattern(&self, point: Point) -> u16 {
        if self.cell(point) == Cell::OffBoard {
            return 0;
        }
        let ([below, left, right, above], [a, b, c, d]) = (point.adjacent(), point.diagonal());
        let cells = [a, below, b, left, right, c, above, d].map(|slot| self.cell(slot));
        cells
            .iter()
            .rev()
            .fold(0, |bits, &cell| bits << 2 | [1, 2, 0, 3][cell as usize])
    }

    /// Whether the point is empty, and next to another empty point.
    #[inline]
    pub(crate) fn is_open(&self, point: Point) -> bool {
        (self.cell(point) == Cell::Empty) & (self.liberties[point.slot()].contacts() > 0)
    }

    /// The stones of the chain, this one first.
    #[inline]
    pub(crate) fn stones(&self, stone: Point) -> impl Iterator<Item = Point> {
        let after = move |at: &Point| Some(self.next[at.slot()]).filter(|&next| next != stone);
        iter::successors(Some(stone), after)
    }

    /// Puts a stone on an empty point and joins it to its neighbours. Captures nothing, but tells
    /// whether it took the last liberty of any chain, its own included.
    #[inline(always)]
    pub(crate) fn add(&mut self, color: Color, point: Point) -> bool {
        let (stone, enemy) = (Cell::stone(color), Cell::stone(color.opponent()));
        let sides = point
            .adjacent()
            .map(|side| (self.cell(side), self.head(side)));
        let (mut host, mut smothers) = (point, false);
        for (cell, head) in sides {
            self.liberties[head.slot()] -= Liberties::at(point);
            smothers |= (cell == enemy) & (self.liberties[head.slot()].contacts() == 0);
            host = select_unpredictable(cell == stone, head, host);
        }
        // The stone enters one neighbour's ring without a branch. With none, this changes nothing.
        let gained = mem::take(&mut self.liberties[point.slot()]);
        self.liberties[host.slot()] += gained;
        self.lengths[point.slot()] = 0;
        self.lengths[host.slot()] += 1;
        self.next[point.slot()] = self.next[host.slot()];
        self.next[host.slot()] = point;
        self.heads[point.slot()] = host;
        self.cells[point.slot()] = stone;
        for side in point.sides_among(sides.map(|(cell, head)| (cell == stone) & (head != host))) {
            if self.head(side) != self.head(point) {
                self.join(self.head(side), self.head(point));
            }
        }
        smothers | (self.liberties(point).contacts() == 0)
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
    pub(crate) fn remove(&mut self, member: Point, mut removed: impl FnMut(Point)) {
        // The head goes last, since the rest of the chain still adds to its totals.
        let head = self.head(member);
        let mut next = self.next[head.slot()];
        loop {
            let stone = next;
            // A neighbour that is freed later adds itself then.
            let mut open = Liberties::NONE;
            for side in stone.adjacent() {
                open += Liberties::at(side).times((self.cell(side) == Cell::Empty).into());
                self.liberties[self.head(side).slot()] += Liberties::at(stone);
            }
            self.cells[stone.slot()] = Cell::Empty;
            self.heads[stone.slot()] = stone;
            self.lengths[stone.slot()] = 1;
            self.liberties[stone.slot()] = open;
            removed(stone);
            next = mem::replace(&mut self.next[stone.slot()], stone);
            if stone == head {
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
