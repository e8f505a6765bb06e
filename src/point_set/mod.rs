//! A set of points as rows of bits.

mod flood;
mod plane;
mod transform;

use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};
use core::{array, fmt};

use crate::point::{Point, STRIDE};

/// A set of points that lives on the stack and iterates in order.
///
/// `&`, `|`, `^` and `-` are intersection, union, symmetric difference and difference.
///
/// ```
/// use weiqi::{PointSet, Size};
///
/// let size = Size::square(9)?;
/// let corner: PointSet = size.neighbors("A1".parse()?).collect();
/// assert_eq!(format!("{corner:?}"), "{B1, A2}");
/// assert_eq!((size.points() - corner).len(), 79);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet {
    /// A bit for each slot: row `r` is `rows[r + 1]`, and column `c` is bit `c + 1`.
    pub(crate) rows: [u32; STRIDE],
}

impl PointSet {
    /// The empty set.
    #[inline]
    pub const fn new() -> PointSet {
        PointSet { rows: [0; STRIDE] }
    }

    /// The number of points.
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    /// Whether there is no point in the set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// Whether the point is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let (row, bit) = place(point);
        self.rows[row] & bit != 0
    }

    /// Adds the point, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let new = !self.contains(point);
        let (row, bit) = place(point);
        self.rows[row] |= bit;
        new
    }

    /// Removes the point, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, point: Point) -> bool {
        let present = self.contains(point);
        let (row, bit) = place(point);
        self.rows[row] &= !bit;
        present
    }

    /// The points, row by row from the bottom left.
    #[inline]
    pub fn iter(&self) -> Points {
        let mark = |live, (index, &row)| live | u32::from(row != 0) << index;
        Points {
            live_rows: self.rows.iter().enumerate().fold(0, mark),
            rest: *self,
        }
    }

    /// The point at this place in the order of [`PointSet::iter`], counted from 0.
    ///
    /// It skips whole rows, so `set.nth(dice.usize(..set.len()))` is the quick way to draw a point.
    ///
    /// ```
    /// let points = weiqi::Size::square(9)?.points();
    /// assert_eq!(points.nth(9), Some("A2".parse()?));
    /// assert_eq!(points.nth(81), None);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn nth(&self, mut n: usize) -> Option<Point> {
        for (y, mut row) in self.rows.into_iter().enumerate() {
            let count = row.count_ones() as usize;
            if n < count {
                (0..n).for_each(|_| row &= row - 1);
                return Some(Point::from_slot(y * STRIDE + row.trailing_zeros() as usize));
            }
            n -= count;
        }
        None
    }

    /// The points of one row as bits: bit `c` is column `c`. 0 beyond the largest board.
    ///
    /// ```
    /// use weiqi::{Board, Color};
    ///
    /// let board: Board = "XX.X".parse()?;
    /// assert_eq!(board.stones(Color::Black).row(0), 0b1011);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn row(&self, row: u8) -> u32 {
        self.rows
            .get(usize::from(row) + 1)
            .map_or(0, |bits| bits >> 1)
    }

    /// Adds the point, or removes it if it is there.
    #[inline]
    pub(crate) fn toggle(&mut self, point: Point) {
        let (row, bit) = place(point);
        self.rows[row] ^= bit;
    }

    /// The set of this one point.
    #[inline]
    pub(crate) fn of(point: Point) -> PointSet {
        PointSet::from_iter([point])
    }

    /// Whether the two sets have a point in common.
    #[inline]
    pub(crate) fn meets(&self, other: &PointSet) -> bool {
        !(*self & *other).is_empty()
    }
}

/// The row and the bit that stand for a point.
#[inline]
fn place(point: Point) -> (usize, u32) {
    (
        point.index() / STRIDE % STRIDE,
        1 << (point.index() % STRIDE),
    )
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $rows:expr) => {
        impl $op for PointSet {
            type Output = PointSet;

            #[inline]
            fn $method(self, other: PointSet) -> PointSet {
                PointSet {
                    rows: array::from_fn(|y| $rows(self.rows[y], other.rows[y])),
                }
            }
        }

        impl $assign for PointSet {
            #[inline]
            fn $assign_method(&mut self, other: PointSet) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u32::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u32::bitor);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, u32::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, |a: u32, b: u32| a & !b);

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl Extend<Point> for PointSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        for point in points {
            self.insert(point);
        }
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::new();
        set.extend(points);
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl IntoIterator for &PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

/// The iterator over a [`PointSet`].
///
/// ```
/// let mut points = weiqi::Size::square(2)?.points().iter();
/// assert_eq!(points.next(), Some("A1".parse()?));
/// assert_eq!(points.len(), 3);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Points {
    rest: PointSet,
    /// A bit for each row of `rest` that is not empty.
    live_rows: u32,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let y = self.live_rows.trailing_zeros() as usize;
        let row = self.rest.rows.get_mut(y)?;
        let x = row.trailing_zeros() as usize;
        *row &= *row - 1;
        self.live_rows ^= u32::from(*row == 0) << y;
        Some(Point::from_slot(y * STRIDE + x))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Point> {
        let Some(point) = self.rest.nth(n) else {
            *self = PointSet::new().iter();
            return None;
        };
        let (y, bit) = place(point);
        self.rest.rows[..y].fill(0);
        self.rest.rows[y] &= !(bit - 1);
        self.live_rows &= u32::MAX << y;
        self.next()
    }

    #[inline]
    fn count(self) -> usize {
        self.rest.len()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Points {}

impl FusedIterator for Points {}
