//! What a search asks of a board at every move. Nothing here allocates.

use super::Board;
use super::chains::Cell;
use super::liberties::Liberties;
use crate::color::Color;
use crate::point::Point;
use crate::point_set::PointSet;

impl Board {
    /// Whether the point is on the board, and empty.
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.chains.cell(point) == Cell::Empty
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
        self.chains.last_liberty(stone)
    }

    /// Whether the point is the one liberty of any group. Takes constant time.
    #[inline]
    pub fn is_last_liberty(&self, point: Point) -> bool {
        let is_at_stake = |side| self.get(side).is_some() & self.chains.liberties(side).only(point);
        let sides = point.adjacent().into_iter();
        self.is_vacant(point) & sides.fold(false, |any, side| any | is_at_stake(side))
    }

    /// Whether both points hold stones of one group. Takes constant time.
    #[inline]
    pub fn same_group(&self, a: Point, b: Point) -> bool {
        self.get(a).is_some() & (self.chains.head(a) == self.chains.head(b))
    }

    /// The number of stones in this stone's group, or 0 without a stone. Takes constant time.
    #[inline]
    pub fn group_len(&self, stone: Point) -> usize {
        usize::from(self.get(stone).is_some()) * usize::from(self.chains.len(stone))
    }

    /// The number of the opponent's stones that a play would take, or 0 unless the point is
    /// [vacant](Board::is_vacant). Takes constant time, and knows no ko rule.
    #[inline]
    pub fn captures(&self, color: Color, point: Point) -> usize {
        let mut total = 0;
        for (head, is_first) in self.chains.heads_around(point) {
            let falls = self.chains.falls_to(head, color.opponent(), point) & is_first;
            total += usize::from(falls) * usize::from(self.chains.len(head));
        }
        usize::from(self.is_vacant(point)) * total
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
    /// assert_eq!(board.pattern("B1".parse()?), 0b10_00_00__00_01__11_11_11);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn pattern(&self, point: Point) -> u16 {
        self.chains.pattern(point)
    }

    /// The number of liberties of this stone's group, but no more than `most`. 0 without a stone.
    ///
    /// Up to 2 takes constant time. Beyond that it visits stones until it has found enough.
    #[inline]
    pub fn liberties_up_to(&self, stone: Point, most: usize) -> usize {
        if self.get(stone).is_none() {
            return 0;
        }
        let known = self.chains.liberties(stone).count_up_to(most);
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
    #[inline]
    pub fn liberties_after(&self, color: Color, point: Point, most: usize) -> usize {
        if !self.is_vacant(point) {
            return 0;
        }
        // An empty point's own tally is of the empty points next to it.
        let (mut after, mut captures) = (self.chains.liberties(point), false);
        for (head, is_first) in self.chains.heads_around(point) {
            let joins = self.chains.cell(head) == Cell::stone(color);
            after += self.chains.liberties(head).times((joins & is_first).into());
            after -= Liberties::at(point).times(joins.into());
            captures |= self.chains.falls_to(head, color.opponent(), point);
        }
        let known = after.count_up_to(most);
        let known = known.filter(|&count| !captures | (count == most));
        known.unwrap_or_else(|| self.count_liberties_after(color, point, most))
    }

    fn count_liberties_after(&self, color: Color, point: Point, most: usize) -> usize {
        let chains = &self.chains;
        let heads = chains.heads_around(point);
        let joined = heads
            .into_iter()
            .filter(|&(head, is_first)| is_first && chains.cell(head) == Cell::stone(color));
        let stones = joined.flat_map(|(head, _)| chains.stones(head));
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
