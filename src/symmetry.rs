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
    pub const fn apply(self, point: Point, size: Size) -> Option<Point> {
        if !size.contains(point) {
            return None;
        }
        let (from_left, from_bottom) = (point.column(), point.row());
        let from_right = size.width() - 1 - from_left;
        let from_top = size.height() - 1 - from_bottom;
        match self {
            Symmetry::Identity => Point::new(from_left, from_bottom),
            Symmetry::Rotate90 => Point::new(from_bottom, from_right),
            Symmetry::Rotate180 => Point::new(from_right, from_top),
            Symmetry::Rotate270 => Point::new(from_top, from_left),
            Symmetry::FlipHorizontal => Point::new(from_right, from_bottom),
            Symmetry::FlipVertical => Point::new(from_left, from_top),
            Symmetry::Transpose => Point::new(from_bottom, from_left),
            Symmetry::AntiTranspose => Point::new(from_top, from_right),
        }
    }
}

impl Size {
    /// The size of a board once it is turned or mirrored. Use it to [index](Size::index) the
    /// images of points where a board may not be square.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Size {
        use Symmetry::{AntiTranspose, Rotate90, Rotate270, Transpose};
        match symmetry {
            Rotate90 | Rotate270 | Transpose | AntiTranspose => self.transposed(),
            _ => self,
        }
    }
}
