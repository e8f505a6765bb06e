//! A point of the grid.

use core::num::NonZero;
use core::str::FromStr;
use core::{fmt, iter};

use crate::error::{Error, quoted};
use crate::text::{digits, pad};

/// The longest side of a board.
pub(crate) const MAX_SIDE: u8 = 25;

/// The letters of the columns. By tradition there is no I.
pub(crate) const COLUMN_LETTERS: &[u8; MAX_SIDE as usize] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The distance between a slot and the one above it.
pub(crate) const STRIDE: usize = 32;

/// The length of an array with an element for each [`Point::slot`].
pub(crate) const SLOTS: usize = STRIDE * STRIDE;

/// A point of the grid, the same on every size of board.
///
/// Column 0, row 0 is `A1`, at the bottom left. Text skips the letter I, as players do. Points
/// sort by row, then by column.
///
/// ```
/// use weiqi::Point;
///
/// let point: Point = "j4".parse()?;
/// assert_eq!((point.column(), point.row()), (8, 3));
/// assert_eq!(point.to_string(), "J4");
/// # Ok::<(), weiqi::Error>(())
/// ```
// The number is a slot in a 32×32 grid that has a border all round the largest board, so the
// neighbours of a point are plain offsets. Slots of the border never leave the crate.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// The point in this column and row, both counted from 0. `None` beyond the largest board.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Option<Point> {
        if column < MAX_SIDE && row < MAX_SIDE {
            Some(Point::at(column, row))
        } else {
            None
        }
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        (self.slot() % STRIDE) as u8 - 1
    }

    /// The row, from 0 at the bottom.
    #[inline]
    pub const fn row(self) -> u8 {
        (self.slot() / STRIDE) as u8 - 1
    }

    /// The point `right` columns and `up` rows away. `None` beyond the largest board.
    ///
    /// ```
    /// use weiqi::Point;
    ///
    /// let point: Point = "B1".parse()?;
    /// assert_eq!(point.offset(-1, 2), Some("A3".parse()?));
    /// assert_eq!(point.offset(0, -1), None);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub const fn offset(self, right: i8, up: i8) -> Option<Point> {
        // What falls below zero wraps to 128 or more.
        let column = self.column().wrapping_add_signed(right);
        let row = self.row().wrapping_add_signed(up);
        if (column < MAX_SIDE) & (row < MAX_SIDE) {
            Some(self.step(right as i16, up as i16))
        } else {
            None
        }
    }

    /// [`Point::new`] for a column and a row that are known to fit.
    #[inline]
    pub(crate) const fn at(column: u8, row: u8) -> Point {
        Point::from_slot((row as usize + 1) * STRIDE + column as usize + 1)
    }

    #[inline]
    pub(crate) const fn from_slot(slot: usize) -> Point {
        Point(slot as u16)
    }

    /// An index into an array of [`SLOTS`] elements. The remainder spares the bounds check.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }

    /// [`Point::slot`] without the remainder, for a slice that checks its bounds anyway.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The slot `right` columns and `up` rows away, which may lie off the board.
    #[inline]
    pub(crate) const fn step(self, right: i16, up: i16) -> Point {
        Point(self.0.wrapping_add_signed(up * STRIDE as i16 + right))
    }

    /// The slots below, left, right and above, those off the board included.
    #[inline]
    pub(crate) const fn adjacent(self) -> [Point; 4] {
        [
            self.step(0, -1),
            self.step(-1, 0),
            self.step(1, 0),
            self.step(0, 1),
        ]
    }

    /// The [adjacent](Point::adjacent) slots whose flags are set. The flags cannot be predicted,
    /// and one wrong guess about their number is cheaper than a branch on each.
    #[inline(always)]
    pub(crate) fn sides_among(self, flags: [bool; 4]) -> impl Iterator<Item = Point> {
        const STEPS: [Point; 4] = Point(0).adjacent();
        let bit = |place: usize| u32::from(flags[place]) << place;
        let mut passed = bit(0) | bit(1) | bit(2) | bit(3);
        iter::from_fn(move || {
            let step = STEPS[NonZero::new(passed)?.trailing_zeros() as usize % 4];
            passed &= passed - 1;
            Some(Point(self.0.wrapping_add(step.0)))
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(COLUMN_LETTERS[usize::from(self.column())]);
        pad(f, format_args!("{letter}{}", self.row() + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Point, Error> {
        let refuse = |why: &str| Error::new(format!("{} is not a point: {why}", quoted(text)));
        let (letter, number) = text
            .split_at_checked(1)
            .and_then(|(letter, number)| Some((letter.as_bytes()[0], digits(number)?)))
            .filter(|(letter, _)| letter.is_ascii_alphabetic())
            .ok_or_else(|| refuse("expected a column letter and a row number, such as D4"))?;
        let column = COLUMN_LETTERS
            .iter()
            .position(|known| known.eq_ignore_ascii_case(&letter))
            .ok_or_else(|| refuse("there is no column I"))?;
        u8::try_from(number.wrapping_sub(1))
            .ok()
            .and_then(|row| Point::new(column as u8, row))
            .ok_or_else(|| refuse("rows run from 1 to 25"))
    }
}
