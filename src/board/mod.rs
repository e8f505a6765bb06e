//! Stones on a grid.

mod capture;
mod chains;
mod diagram;
mod few;
mod group;
mod keys;
mod liberties;
mod patterns;
mod queries;
mod slot;
mod stones;

use core::hash::{Hash, Hasher};
use core::iter;

use smallvec::SmallVec;

pub(crate) use capture::Effect;
pub use capture::Placed;
use chains::Chains;
pub(crate) use few::Few;
pub use group::Group;
pub(crate) use keys::zobrist;
use patterns::Patterns;
pub(crate) use stones::Stones;

use crate::color::Color;
use crate::error::IllegalMove;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::Suicide;
use crate::size::Size;
use crate::symmetry::Symmetry;

/// Stones on a grid, and nothing else: no turn, ko ban, komi or history.
///
/// A board displays as a diagram of `X`, `O` and dots, top row first, and parses from one. Rows
/// are split by line breaks or `/`; spaces, column letters and row numbers are optional.
///
/// ```
/// use weiqi::{Board, Color, Suicide};
///
/// let mut board: Board = ". X .
///                         X O .
///                         . X .".parse()?;
/// let placed = board.play(Color::Black, "C2".parse()?, Suicide::Forbidden)?;
/// assert_eq!(placed.captured(), 1);
/// assert_eq!(board, ".X./X.X/.X.".parse()?);
/// # Ok::<(), weiqi::Error>(())
/// ```
pub struct Board {
    size: Size,
    // The last four always describe the same position.
    stones: Stones,
    hash: u64,
    patterns: Patterns,
    chains: Chains,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Board {
        Board {
            size,
            stones: Stones::default(),
            hash: 0,
            patterns: Patterns::new(size),
            chains: Chains::new(size),
        }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point. `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        self.chains.cell(point).color()
    }

    /// Puts a stone on a point or clears it, as an editor does. Nothing is captured, so this can
    /// leave groups without liberties.
    ///
    /// ```
    /// use weiqi::{Board, Color};
    ///
    /// let mut board: Board = "O.X".parse()?;
    /// board.set("B1".parse()?, Some(Color::Black))?;
    /// board.set("C1".parse()?, None)?;
    /// assert_eq!(board, "OX.".parse()?);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`IllegalMove::OffBoard`].
    pub fn set(&mut self, point: Point, stone: Option<Color>) -> Result<(), IllegalMove> {
        if !self.size.contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        if self.get(point) != stone {
            self.lift(point);
            if let Some(color) = stone {
                self.put(color, point);
            }
        }
        Ok(())
    }

    /// Places a stone, removes the opponent's groups next to it that have no liberty, and then
    /// its own group if that has none. Never allocates.
    ///
    /// A board has no history, so it knows no ko rule: [`Game`](crate::Game) does.
    ///
    /// ```
    /// use weiqi::{Board, Color, IllegalMove, Suicide};
    ///
    /// let (mut board, point) = ("X.O.".parse::<Board>()?, "B1".parse()?);
    /// assert_eq!(board.play(Color::Black, point, Suicide::Forbidden), Err(IllegalMove::Suicide));
    /// assert_eq!(board.play(Color::Black, point, Suicide::Groups)?.self_captured(), 2);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`IllegalMove::OffBoard`], [`IllegalMove::Occupied`], or [`IllegalMove::Suicide`] where
    /// `suicide` forbids it.
    #[inline]
    pub fn play(
        &mut self,
        color: Color,
        point: Point,
        suicide: Suicide,
    ) -> Result<Placed, IllegalMove> {
        self.chains.admit(color, point, suicide)?;
        Ok(self.apply(color, point, |_, _| {}))
    }

    /// The points that hold this colour.
    #[inline]
    pub fn stones(&self, color: Color) -> PointSet {
        *self.stones.of(color)
    }

    /// The points that hold no stone.
    #[inline]
    pub fn empty(&self) -> PointSet {
        self.size.points() - self.stones.all()
    }

    /// The group that has a stone on this point.
    ///
    /// It visits every stone of the group, and builds two sets. In a search, ask
    /// [`Board::last_liberty`], [`Board::liberties_up_to`], [`Board::group_len`] or
    /// [`Board::same_group`] instead.
    pub fn group(&self, point: Point) -> Option<Group> {
        let color = self.get(point)?;
        let stones: PointSet = self.chains.stones(point).collect();
        Some(Group {
            color,
            stones,
            liberties: stones.neighbors_in(self.empty()),
        })
    }

    /// Every group, in the order of their first points.
    ///
    /// ```
    /// let board: weiqi::Board = "XX.O.X".parse()?;
    /// let in_atari = board.groups().filter(|group| group.in_atari());
    /// assert_eq!(in_atari.count(), 2);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let mut rest = self.stones.all();
        iter::from_fn(move || {
            let group = self.group(rest.iter().next()?)?;
            rest -= group.stones;
            Some(group)
        })
    }

    /// Whether the point is an eye that a random player should not fill: it is empty, all its
    /// neighbours are `color`, and at most one diagonal holds the opponent, or none on the edge.
    ///
    /// ```
    /// use weiqi::{Board, Color};
    ///
    /// let board: Board = "X X X X O
    ///                     . X . X .".parse()?;
    /// assert!(board.is_eye("C1".parse()?, Color::Black));
    /// assert!(!board.is_eye("E1".parse()?, Color::Black));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn is_eye(&self, point: Point, color: Color) -> bool {
        !self.chains.is_open(point) && self.patterns.is_eye(point, color)
    }

    /// The board turned or mirrored.
    ///
    /// It allocates a board and places every stone again, which takes microseconds. For a hash, use
    /// [`Board::canonical`], and for the stones alone, [`PointSet::transformed`].
    ///
    /// ```
    /// use weiqi::{Board, Symmetry};
    ///
    /// let board: Board = "XO./...".parse()?;
    /// assert_eq!(board.transformed(Symmetry::FlipHorizontal), ".OX/...".parse()?);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Board {
        let mut board = Board::new(self.size.transformed(symmetry));
        for color in Color::BOTH {
            let stones = self.stones.of(color).iter();
            for image in stones.filter_map(|stone| symmetry.apply(stone, self.size)) {
                board.put(color, image);
            }
        }
        board
    }

    /// Both colours' stones.
    #[inline]
    pub(crate) fn position(&self) -> &Stones {
        &self.stones
    }

    #[inline]
    pub(crate) fn zobrist(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub(crate) fn chains(&self) -> &Chains {
        &self.chains
    }

    /// The stones of every group that has a stone on one of these points.
    pub(crate) fn whole_groups(&self, points: &PointSet) -> PointSet {
        let [black, white] = Color::BOTH.map(|color| points.flood(*self.stones.of(color)));
        black | white
    }

    /// Makes a play on an empty point, suicide or not, and tells `removed` of each stone removed.
    #[inline(always)]
    pub(crate) fn apply(
        &mut self,
        color: Color,
        point: Point,
        removed: impl FnMut(Color, Point),
    ) -> Placed {
        if self.put(color, point) {
            self.clear_around(color, point, removed)
        } else {
            Placed::QUIET
        }
    }

    /// Removes what a stone that was just [put](Board::put) has smothered, and tells `removed` of
    /// each stone.
    #[inline]
    pub(crate) fn clear_around(
        &mut self,
        color: Color,
        point: Point,
        mut removed: impl FnMut(Color, Point),
    ) -> Placed {
        let Board {
            stones,
            hash,
            patterns,
            ..
        } = self;
        self.chains.clear_around(color, point, |loser, stone| {
            stones.of_mut(loser).remove(stone);
            *hash ^= zobrist(loser, stone);
            patterns.toggle(loser, stone);
            removed(loser, stone);
        })
    }

    /// [`Board::set`] for all those points that are on the board. Each group that loses a stone is
    /// built again once, so the cost is at most linear in the board.
    pub(crate) fn set_all(&mut self, points: PointSet, stone: Option<Color>) {
        let unchanged = stone.map_or_else(|| self.empty(), |color| self.stones(color));
        let changed = (points & self.size.points()) - unchanged;
        let mut lifted = Stones::default();
        for point in changed {
            if let Some(color) = self.get(point) {
                self.chains
                    .remove(point, |stone| lifted.of_mut(color).toggle(stone));
            }
        }
        for color in Color::BOTH {
            for point in *lifted.of(color) {
                if changed.contains(point) {
                    self.toggle(color, point);
                } else {
                    self.chains.add(color, point);
                }
            }
        }
        if let Some(color) = stone {
            changed.iter().for_each(|point| _ = self.put(color, point));
        }
    }

    /// Puts a stone on an empty point of the board, and captures nothing. Tells whether any group
    /// may have lost its last liberty, the stone's own included.
    #[inline(always)]
    pub(crate) fn put(&mut self, color: Color, point: Point) -> bool {
        self.toggle(color, point);
        self.chains.add(color, point)
    }

    /// Takes away the stone on a point, if any. Its chain may fall apart, so it is built again.
    pub(crate) fn lift(&mut self, point: Point) {
        let Some(color) = self.get(point) else { return };
        self.toggle(color, point);
        let mut chain = SmallVec::<[Point; 128]>::new();
        self.chains.remove(point, |stone| chain.push(stone));
        for &stone in chain.iter().filter(|&&stone| stone != point) {
            self.chains.add(color, stone);
        }
    }

    /// Adds a stone to the bit rows, the hash and the patterns, or takes it out of them.
    #[inline(always)]
    fn toggle(&mut self, color: Color, point: Point) {
        self.stones.of_mut(color).toggle(point);
        self.hash ^= zobrist(color, point);
        self.patterns.toggle(color, point);
    }
}

impl Clone for Board {
    fn clone(&self) -> Board {
        Board {
            chains: self.chains.clone(),
            ..*self
        }
    }

    /// Reuses the memory, unless the source is taller than this board has ever been.
    fn clone_from(&mut self, source: &Board) {
        self.chains.clone_from(&source.chains);
        self.patterns = source.patterns;
        self.size = source.size;
        self.stones = source.stones;
        self.hash = source.hash;
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.hash == other.hash && self.size == other.size && self.stones == other.stones
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.hash).hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_many_points_is_setting_each() {
        let size = Size::new(6, 5).unwrap();
        let (mut at_once, mut one_by_one) = (Board::new(size), Board::new(size));
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let stone = [None, Some(Color::Black), Some(Color::White)][dice.usize(..3)];
            let (around, density) = (Size::new(7, 6).unwrap().points(), dice.f32().powi(2));
            let points: PointSet = around.iter().filter(|_| dice.f32() < density).collect();
            at_once.set_all(points, stone);
            for point in points & size.points() {
                one_by_one.set(point, stone).unwrap();
            }
            assert_eq!(at_once, one_by_one);
            for point in size.points() {
                let view = |board: &Board| (board.group(point), board.chains.totals(point));
                assert_eq!(view(&at_once), view(&one_by_one));
            }
        }
    }
}
