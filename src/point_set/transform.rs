//! Turning and mirroring a set, all its rows at once.

use super::PointSet;
use crate::point::STRIDE;
use crate::size::Size;
use crate::symmetry::Symmetry;

/// The side of the square of bits that is enough for a small board, for half the work.
const SMALL: usize = STRIDE / 2;

impl PointSet {
    /// The set on a board of this size, turned or mirrored. Points off that board are dropped.
    ///
    /// ```
    /// use weiqi::{Board, Color, Symmetry};
    ///
    /// let board: Board = "XX./...".parse()?;
    /// let image = board.stones(Color::Black).transformed(Symmetry::Rotate90, board.size());
    /// assert_eq!(image, board.transformed(Symmetry::Rotate90).stones(Color::Black));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry, size: Size) -> PointSet {
        let mut image = *self & size.points();
        if symmetry != Symmetry::Identity {
            image.transform(symmetry, size);
        }
        image
    }

    /// Turns or mirrors a set that lies on the board.
    fn transform(&mut self, symmetry: Symmetry, size: Size) {
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        let is_small = width.max(height) + 2 <= SMALL;
        match symmetry.reverses_columns() {
            true if is_small => mirror::<SMALL>(&mut self.rows, width),
            true => mirror::<STRIDE>(&mut self.rows, width),
            false => {}
        }
        if symmetry.reverses_rows() {
            self.rows[1..=height].reverse();
        }
        match symmetry.transposes() {
            true if is_small => transpose::<SMALL>(&mut self.rows),
            true => transpose::<STRIDE>(&mut self.rows),
            false => {}
        }
    }
}

/// The bits of every other block of `side` columns, from the left.
#[inline(always)]
const fn left_blocks(side: usize) -> u32 {
    u32::MAX / ((1 << side) + 1)
}

/// Reverses the columns of a board that fits, with its border, in a square of `SIDE` bits.
#[inline(never)]
fn mirror<const SIDE: usize>(rows: &mut [u32; STRIDE], width: usize) {
    for row in &mut rows[..SIDE] {
        for side in [16, 8, 4, 2, 1] {
            if side < SIDE {
                *row = (*row & left_blocks(side)) << side | (*row >> side) & left_blocks(side);
            }
        }
        *row >>= SIDE - 2 - width;
    }
}

/// Mirrors a square of `SIDE` bits in its diagonal, by swapping ever smaller blocks across it.
#[inline(never)]
fn transpose<const SIDE: usize>(rows: &mut [u32; STRIDE]) {
    let rows = &mut rows[..SIDE];
    if SIDE > SMALL {
        swap_blocks::<16>(rows);
    }
    swap_blocks::<8>(rows);
    swap_blocks::<4>(rows);
    swap_blocks::<2>(rows);
    swap_blocks::<1>(rows);
}

/// In each square of four blocks of this side, swaps the two that are off the diagonal.
#[inline(always)]
fn swap_blocks<const SIDE: usize>(rows: &mut [u32]) {
    for band in rows.chunks_exact_mut(2 * SIDE) {
        let (lower, upper) = band.split_at_mut(SIDE);
        for (low, high) in lower.iter_mut().zip(upper) {
            let differ = (*low >> SIDE ^ *high) & left_blocks(SIDE);
            *low ^= differ << SIDE;
            *high ^= differ;
        }
    }
}
