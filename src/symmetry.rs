//! The eight ways to turn and mirror a board.

use crate::point::Point;
use crate::size::Size;

/// One of the eight ways to turn or mirror a board.
///
/// The quarter turns and the two transpositions swap the width and the height: see
/// [`Size::transformed`].
///
/// ```
/// use weiqi::{Size, Symmetry};
///
/// let size = Size::square(9)?;
/// assert_eq!(Symmetry::Rotate90.apply("A1".parse()?, size), Some("A9".parse()?));
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Left and right change places.
    FlipHorizontal,
    /// Top and bottom change places.
    FlipVertical,
    /// Columns and rows change places: a mirror through the bottom left corner.
    Transpose,
    /// A mirror through the top left corner.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const fn all() -> [Symmetry; 8] {
        [
            Symmetry::Identity,
            Symmetry::Rotate90,
            Symmetry::Rotate180,
            Symmetry::Rotate270,
            Symmetry::FlipHorizontal,
            Symmetry::FlipVertical,
            Symmetry::Transpose,
            Symmetry::AntiTranspose,
        ]
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::Rotate90 => Symmetry::Rotate270,
            Symmetry::Rotate270 => Symmetry::Rotate90,
            other => other,
        }
    }

    /// Where a point of a board of this size goes. `None` if it is off that board.
    #[inline]
    pub const fn apply(self, point: Point, size: Size) -> Option<Point> {
        if size.contains(point) {
            Some(self.image(point, size))
        } else {
            None
        }
    }

    /// [`Symmetry::apply`] for a point that is known to be on the board.
    #[inline]
    pub(crate) const fn image(self, point: Point, size: Size) -> Point {
        let (mut column, mut row) = (point.column(), point.row());
        if self.reverses_columns() {
            column = size.width() - 1 - column;
        }
        if self.reverses_rows() {
            row = size.height() - 1 - row;
        }
        if self.transposes() {
            Point::at(row, column)
        } else {
            Point::at(column, row)
        }
    }

    /// Whether left and right change places, before any transposition.
    #[inline]
    pub(crate) const fn reverses_columns(self) -> bool {
        use Symmetry::{AntiTranspose, FlipHorizontal, Rotate90, Rotate180};
        matches!(self, Rotate90 | Rotate180 | FlipHorizontal | AntiTranspose)
    }

    /// Whether top and bottom change places, before any transposition.
    #[inline]
    pub(crate) const fn reverses_rows(self) -> bool {
        use Symmetry::{AntiTranspose, FlipVertical, Rotate180, Rotate270};
        matches!(self, Rotate180 | Rotate270 | FlipVertical | AntiTranspose)
    }

    /// Whether columns and rows change places in the end.
    #[inline]
    pub(crate) const fn transposes(self) -> bool {
        use Symmetry::{AntiTranspose, Rotate90, Rotate270, Transpose};
        matches!(self, Rotate90 | Rotate270 | Transpose | AntiTranspose)
    }
}

impl Size {
    /// The size of a board once it is turned or mirrored. Use it to [index](Size::index) the
    /// images of points where a board may not be square.
    ///
    /// ```
    /// use weiqi::{Size, Symmetry};
    ///
    /// assert_eq!(Size::new(5, 6)?.transformed(Symmetry::Rotate90), Size::new(6, 5)?);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub const fn transformed(self, symmetry: Symmetry) -> Size {
        if symmetry.transposes() {
            self.transposed()
        } else {
            self
        }
    }
}
