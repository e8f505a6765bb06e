//! The width and height of a board.

use core::str::FromStr;
use core::{array, fmt};

use crate::error::{Error, ErrorKind, quoted};
use crate::point::{MAX_SIDE, Point, STRIDE};
use crate::point_set::PointSet;
use crate::text::{digits, pad};

/// The width and height of a board, each from 1 to 25.
///
/// ```
/// use weiqi::Size;
///
/// let size: Size = "5x6".parse()?;
/// assert_eq!((size.width(), size.height()), (5, 6));
/// assert_eq!(size.index("B2".parse()?), Some(6));
/// assert_eq!("9".parse::<Size>()?, Size::square(9)?);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// For each height, all the bits of the rows of a [`PointSet`] that a board has.
///
/// No board has height 0. That entry is all ones, since a compiler that knew the border rows to be
/// empty would shift its vectors by a row, and every later copy of the set would stall.
static ROWS_UP_TO: [[u32; STRIDE]; STRIDE] = {
    let mut table = [[0; STRIDE]; STRIDE];
    let mut height = 1;
    while height < STRIDE {
        table[height] = table[height - 1];
        table[height][height] = u32::MAX;
        height += 1;
    }
    table[0] = [u32::MAX; STRIDE];
    table
};

impl Size {
    /// 9×9.
    pub const NINE: Size = Size {
        width: 9,
        height: 9,
    };
    /// 13×13.
    pub const THIRTEEN: Size = Size {
        width: 13,
        height: 13,
    };
    /// 19×19.
    pub const NINETEEN: Size = Size {
        width: 19,
        height: 19,
    };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    ///
    /// A side is 0, or longer than 25.
    pub fn new(width: u8, height: u8) -> Result<Size, Error> {
        let sides = 1..=MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Size { width, height })
        } else {
            let is_too_long = width.max(height) > MAX_SIDE;
            let kind = if is_too_long {
                ErrorKind::Limit
            } else {
                ErrorKind::Invalid
            };
            Err(out_of_range(kind, format_args!("{width}x{height}")))
        }
    }

    /// A board of `side` columns and as many rows.
    ///
    /// # Errors
    ///
    /// The side is 0, or longer than 25.
    pub fn square(side: u8) -> Result<Size, Error> {
        Size::new(side, side)
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Every point of the board.
    #[inline]
    pub fn points(self) -> PointSet {
        let full_row = ((1 << self.width) - 1) << 1;
        let rows = &ROWS_UP_TO[usize::from(self.height) % STRIDE];
        PointSet {
            rows: array::from_fn(|y| rows[y] & full_row),
        }
    }

    /// Whether the point is on the board.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    /// The point's place in a flat array: `row * width + column`. `None` off the board.
    ///
    /// ```
    /// use weiqi::{Point, Size};
    ///
    /// let (size, point) = (Size::square(9)?, "C2".parse::<Point>()?);
    /// assert_eq!(size.index(point), Some(11));
    /// assert_eq!(size.point(11), Some(point));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn index(self, point: Point) -> Option<usize> {
        self.contains(point).then(|| {
            usize::from(point.row()) * usize::from(self.width) + usize::from(point.column())
        })
    }

    /// The inverse of [`Size::index`].
    #[inline]
    pub fn point(self, index: usize) -> Option<Point> {
        let width = usize::from(self.width);
        (index < self.area()).then(|| Point::at((index % width) as u8, (index / width) as u8))
    }

    /// The points next to this one, in order. A point off the board has none.
    ///
    /// ```
    /// use weiqi::Size;
    ///
    /// let beside: Vec<_> = Size::square(9)?.neighbors("A5".parse()?).collect();
    /// assert_eq!(format!("{beside:?}"), "[A4, B5, A6]");
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn neighbors(self, point: Point) -> impl Iterator<Item = Point> + use<> {
        let exists = [
            point.row() > 0,
            point.column() > 0,
            point.column() + 1 < self.width,
            point.row() + 1 < self.height,
        ];
        let sides = point.adjacent().into_iter().zip(exists);
        sides.filter_map(move |(side, exists)| (exists && self.contains(point)).then_some(side))
    }

    /// The points of the largest fixed handicap, which a drawn board marks with dots.
    ///
    /// There are none unless the board is square and at least 7×7.
    ///
    /// ```
    /// let stars = weiqi::Size::square(7)?.star_points();
    /// assert_eq!(format!("{stars:?}"), "{C3, E3, C5, E5}");
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn star_points(self) -> PointSet {
        self.stars().collect()
    }

    /// The star points in the order that a handicap takes them: the corners, the left and right
    /// sides, the bottom and top sides, the centre.
    pub(crate) fn stars(self) -> impl Iterator<Item = Point> {
        let side = self.width;
        let count = match side {
            _ if side < 7 || side != self.height => 0,
            _ if side == 7 || side.is_multiple_of(2) => 4,
            _ => 9,
        };
        let low = if side < 13 { 2 } else { 3 };
        let (middle, high) = (side / 2, side.saturating_sub(low + 1));
        let corners = [(low, low), (high, high), (low, high), (high, low)];
        let sides = [(low, middle), (high, middle), (middle, low), (middle, high)];
        let all = corners.into_iter().chain(sides).chain([(middle, middle)]);
        all.take(count).map(|(column, row)| Point::at(column, row))
    }

    /// The number of points.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The points of the first line.
    pub(crate) fn edge(self) -> PointSet {
        let is_on_edge = |&point: &Point| self.neighbors(point).count() < 4;
        self.points().iter().filter(is_on_edge).collect()
    }

    /// The size with its width and height swapped.
    pub(crate) const fn transposed(self) -> Size {
        Size {
            width: self.height,
            height: self.width,
        }
    }
}

fn out_of_range(kind: ErrorKind, size: impl fmt::Display) -> Error {
    Error::of_kind(
        kind,
        format!("a board of size {size} is not possible: each side must be from 1 to {MAX_SIDE}"),
    )
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}x{}", self.width, self.height))
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Size, Error> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let (Some(width), Some(height)) = (digits(width), digits(height)) else {
            return Err(Error::new(format!(
                "{} is not a board size: expected a side such as 9, or a width and height such as 5x6",
                quoted(text)
            )));
        };
        match (u8::try_from(width), u8::try_from(height)) {
            (Ok(width), Ok(height)) => Size::new(width, height),
            _ => Err(out_of_range(ErrorKind::Limit, quoted(text))),
        }
    }
}
