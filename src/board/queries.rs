//! What a search asks of a board at every move. Nothing here allocates.

use core::iter;

use super::Board;
use super::few::Few;
use super::liberties::Liberties;
use super::slot::{Cell, firsts};
use crate::color::Color;
use crate::point::Point;
use crate::point_set::PointSet;

impl Board {
    /// Whether the point is on the board, and empty.
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.chains.cell(point) == Cell::EMPTY
    }

    /// The one liberty of this stone's group, if it is in atari. Takes constant time.
    ///
    /// ```
    /// use weiqi::{Board, Color};
    ///
    /// let board: Board = ". X X .
    ///                     X O O .".parse()?;
    /// let (stone, liberty) = ("B1".parse()?, "D1".parse()?);
    /// assert_eq!(board.last_liberty(stone), Some(liberty));
    /// assert_eq!(board.captures(Color::Black, liberty), 2);
    /// // Running away is self-atari.
    /// assert_eq!(board.liberties_after(Color::White, liberty, 2), 1);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn last_liberty(&self, stone: Point) -> Option<Point> {
        self.get(stone)?;
        self.chains.totals(stone).liberties().sole()
    }

    /// Whether the point is the one liberty of any group. Takes constant time.
    ///
    /// ```
    /// let board: weiqi::Board = "X.O..".parse()?;
    /// assert!(board.is_last_liberty("B1".parse()?));
    /// assert!(!board.is_last_liberty("D1".parse()?));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn is_last_liberty(&self, point: Point) -> bool {
        let is_at_stake = |side| self.chains.depends_on(side, point);
        self.is_vacant(point) && self.chains.sides(point).into_iter().any(is_at_stake)
    }

    /// Whether both points hold stones of one group. Takes constant time.
    ///
    /// ```
    /// let board: weiqi::Board = "XX.X".parse()?;
    /// assert!(board.same_group("A1".parse()?, "B1".parse()?));
    /// assert!(!board.same_group("A1".parse()?, "D1".parse()?));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn same_group(&self, a: Point, b: Point) -> bool {
        self.get(a).and(self.get(b)).is_some() && self.chains.head(a) == self.chains.head(b)
    }

    /// The number of stones in this stone's group, or 0 without a stone. Takes constant time.
    ///
    /// ```
    /// let board: weiqi::Board = "XX.X".parse()?;
    /// assert_eq!(board.group_len("A1".parse()?), 2);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn group_len(&self, stone: Point) -> usize {
        self.get(stone)
            .map_or(0, |_| self.chains.totals(stone).stones().into())
    }

    /// The number of the opponent's stones that a play would take, or 0 unless the point is
    /// [vacant](Board::is_vacant). Takes constant time, and knows no ko rule.
    ///
    /// ```
    /// use weiqi::{Board, Color};
    ///
    /// let board: Board = "OO.O".parse()?;
    /// assert_eq!(board.captures(Color::Black, "C1".parse()?), 3);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn captures(&self, color: Color, point: Point) -> usize {
        if !self.is_vacant(point) {
            return 0;
        }
        let (sides, mut total) = (self.chains.sides(point), 0);
        for (side, is_first) in iter::zip(sides, firsts(sides)) {
            let falls = self.chains.falls_to(side, color.opponent(), point) & is_first;
            total += usize::from(falls) * usize::from(self.chains.follow(side).stones());
        }
        total
    }

    /// The eight cells around a point, to index a table of 3×3 patterns. Takes constant time.
    ///
    /// A cell has two bits: 0 is empty, 1 Black, 2 White and 3 off the board. The cells run row by
    /// row from the bottom left, as points do, from the lowest bits up. Later versions keep this.
    ///
    /// ```text
    /// bits 10-11   12-13   14-15
    ///        6-7   point     8-9
    ///        0-1     2-3     4-5
    /// ```
    ///
    /// What the point itself holds makes no difference. A point off the board gives 0.
    ///
    /// ```
    /// use weiqi::Board;
    ///
    /// let board: Board = ". . O
    ///                     X . .".parse()?;
    /// assert_eq!(board.pattern("B1".parse()?), 0b10_00_00_00_01_11_11_11);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn pattern(&self, point: Point) -> u16 {
        // After `is_vacant`, as nearly always, the compiler drops this test.
        if self.chains.cell(point) == Cell::OFF_BOARD {
            return 0;
        }
        self.patterns.square(point).1
    }

    /// The number of liberties of this stone's group, but no more than `most`. 0 without a stone.
    ///
    /// Up to 2 takes constant time. Beyond that it visits stones until it has found enough.
    ///
    /// ```
    /// let (board, stone) = (".../.X./...".parse::<weiqi::Board>()?, "B2".parse()?);
    /// assert_eq!(board.liberties_up_to(stone, 3), 3);
    /// assert_eq!(board.liberties_up_to(stone, usize::MAX), 4);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn liberties_up_to(&self, stone: Point, most: usize) -> usize {
        if self.get(stone).is_none() {
            return 0;
        }
        let known = self.chains.totals(stone).liberties().count_up_to(most);
        known.unwrap_or_else(|| {
            count_beside(self.chains.stones(stone), most, |side| self.is_vacant(side))
        })
    }

    /// The liberties that a stone played here would have once its captures are done, but no more
    /// than `most`: 0 is suicide, and 1 is self-atari. 0 unless the point is
    /// [vacant](Board::is_vacant). It knows no ko rule.
    ///
    /// Up to 2 takes constant time, unless the play captures. Otherwise it visits stones until it
    /// has found enough.
    ///
    /// ```
    /// use weiqi::{Board, Color};
    ///
    /// let board: Board = "X . . .
    ///                     . . X .".parse()?;
    /// assert_eq!(board.liberties_after(Color::White, "A1".parse()?, 3), 1);
    /// assert_eq!(board.liberties_after(Color::Black, "B1".parse()?, 3), 3);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn liberties_after(&self, color: Color, point: Point, most: usize) -> usize {
        if !self.is_vacant(point) {
            return 0;
        }
        // An empty point's own liberties are the empty points next to it.
        let mut after = self.chains.totals(point).filled().liberties();
        let (sides, mut captures) = (self.chains.sides(point), false);
        for (side, is_first) in iter::zip(sides, firsts(sides)) {
            let joins = side.cell() == Cell::stone(color);
            after += self
                .chains
                .follow(side)
                .liberties()
                .times((joins & is_first).into());
            after -= Liberties::at(point).times(joins.into());
            captures |= self.chains.falls_to(side, color.opponent(), point);
        }
        let known = after.count_up_to(most);
        let known = known.filter(|&count| !captures | (count == most));
        known.unwrap_or_else(|| self.count_liberties_after(color, point, most))
    }

    /// The slots beside this stone's group, each once for every stone that it touches.
    #[inline]
    pub(crate) fn beside(&self, stone: Point) -> impl Iterator<Item = Point> {
        self.chains.stones(stone).flat_map(Point::adjacent)
    }

    /// The liberties of this stone's group, or the first `N` of them.
    #[inline]
    pub(crate) fn first_liberties<const N: usize>(&self, stone: Point) -> Few<N> {
        let mut found = Few::new();
        for stone in self.chains.stones(stone) {
            let sides = self
                .chains
                .sides(stone)
                .map(|side| side.cell() == Cell::EMPTY);
            stone
                .sides_among(sides)
                .for_each(|liberty| found.insert(liberty));
            if found.is_full() {
                break;
            }
        }
        found
    }

    fn count_liberties_after(&self, color: Color, point: Point, most: usize) -> usize {
        let sides = self.chains.sides(point);
        let joined = iter::zip(sides, firsts(sides))
            .filter(|&(side, is_first)| is_first && side.cell() == Cell::stone(color));
        let stones = joined.flat_map(|(side, _)| self.chains.stones(side.head()));
        let is_taken = |side| {
            self.get(side) == Some(color.opponent()) && self.last_liberty(side) == Some(point)
        };
        count_beside([point].into_iter().chain(stones), most, |side| {
            (self.is_vacant(side) & (side != point)) || is_taken(side)
        })
    }
}

/// The number of slots next to these stones that pass a test, but no more than `most`.
#[inline]
fn count_beside(
    stones: impl Iterator<Item = Point>,
    most: usize,
    test: impl Fn(Point) -> bool,
) -> usize {
    let (mut seen, mut count) = (PointSet::new(), 0);
    for stone in stones {
        for side in stone.adjacent() {
            count += usize::from(seen.insert(side) & test(side));
        }
        if count >= most {
            return most;
        }
    }
    count
}
