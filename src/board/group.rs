//! A group of joined stones.

use crate::color::Color;
use crate::point_set::PointSet;

/// Stones of one colour that the lines of the board join, and their liberties.
///
/// ```
/// use weiqi::{Board, Color};
///
/// let board: Board = "X X .
///                     O O .".parse()?;
/// let group = board.group("A1".parse()?).expect("a stone is there");
/// assert_eq!((group.color(), group.stones().len()), (Color::White, 2));
/// assert!(group.in_atari());
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub(super) color: Color,
    pub(super) stones: PointSet,
    pub(super) liberties: PointSet,
}

impl Group {
    /// The colour of the stones.
    pub fn color(&self) -> Color {
        self.color
    }

    /// Where the stones stand.
    pub fn stones(&self) -> PointSet {
        self.stones
    }

    /// The empty points next to the stones.
    pub fn liberties(&self) -> PointSet {
        self.liberties
    }

    /// Whether there is exactly one liberty.
    pub fn in_atari(&self) -> bool {
        self.liberties.len() == 1
    }
}
