//! A set as a network takes it in: turned or mirrored, and written out flat.

use core::array;

use super::PointSet;
use crate::error::Error;
use crate::point::STRIDE;
use crate::size::Size;
use crate::symmetry::Symmetry;

/// The number of values that [`PointSet::write_plane`] copies at once. Four `f32` fill a register.
const RUN: usize = 4;

/// The widest value, in bytes, for which a table of runs is worth its place on the stack.
const WIDEST: usize = 16;

impl PointSet {
    /// The set on a board of this size, turned or mirrored. Points off that board are dropped.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry, size: Size) -> PointSet {
        let mut image = *self & size.points();
        if symmetry.reverses_columns() {
            let unused = u32::BITS - 2 - u32::from(size.width());
            image.rows = image.rows.map(|row| row.reverse_bits() >> unused);
        }
        if symmetry.reverses_rows() {
            image.rows[1..=size.height().into()].reverse();
        }
        if symmetry.transposes() {
            transpose(&mut image.rows);
        }
        image
    }

    /// Writes a value for each point of a board, in the order of [`Size::index`]: `values[1]` for a
    /// point of the set, and `values[0]` for any other.
    ///
    /// ```
    /// use weiqi::{Board, Color};
    ///
    /// let board: Board = "X . .
    ///                     . O X".parse()?;
    /// let mut plane = [0.0; 6];
    /// board.stones(Color::Black).write_plane(board.size(), [0.0, 1.0], &mut plane)?;
    /// assert_eq!(plane, [0.0, 0.0, 1.0, 1.0, 0.0, 0.0]);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The plane's length is not the number of points on the board. Nothing is written then.
    #[inline]
    pub fn write_plane<T: Copy>(
        &self,
        size: Size,
        values: [T; 2],
        plane: &mut [T],
    ) -> Result<(), Error> {
        if plane.len() != size.area() {
            return Err(wrong_length(size, plane.len()));
        }
        // With the width a constant, a row's copies need no loop.
        match usize::from(size.width()) {
            width if width < RUN || size_of::<T>() > WIDEST => {
                self.write_each(width, values, plane)
            }
            9 => self.write_runs(9, values, plane),
            19 => self.write_runs(19, values, plane),
            width => self.write_runs(width, values, plane),
        }
        Ok(())
    }

    fn write_each<T: Copy>(&self, width: usize, values: [T; 2], plane: &mut [T]) {
        for (line, row) in plane.chunks_exact_mut(width).zip(&self.rows[1..]) {
            for (column, value) in line.iter_mut().enumerate() {
                *value = values[(row >> 1 >> column & 1) as usize];
            }
        }
    }

    /// Copies [`RUN`] values at a time from a table. A row's last run may overlap the one before.
    #[inline(always)]
    fn write_runs<T: Copy>(&self, width: usize, values: [T; 2], plane: &mut [T]) {
        let runs: [[T; RUN]; 1 << RUN] =
            array::from_fn(|bits| array::from_fn(|place| values[bits >> place & 1]));
        for (line, row) in plane.chunks_exact_mut(width).zip(&self.rows[1..]) {
            let mut copy_from = |column: usize| {
                let run = &runs[(row >> 1 >> column) as usize % runs.len()];
                line[column..][..RUN].copy_from_slice(run);
            };
            (0..(width - 1) / RUN).for_each(|run| copy_from(run * RUN));
            copy_from(width - RUN);
        }
    }
}

#[cold]
fn wrong_length(size: Size, length: usize) -> Error {
    let area = size.area();
    Error::new(format!(
        "a plane of a {size} board has {area} values, not {length}"
    ))
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller blocks across it.
#[inline]
fn transpose(rows: &mut [u32; STRIDE]) {
    swap_blocks::<16>(rows);
    swap_blocks::<8>(rows);
    swap_blocks::<4>(rows);
    swap_blocks::<2>(rows);
    swap_blocks::<1>(rows);
}

/// In each square of four blocks of this side, swaps the two that are off the diagonal.
#[inline(always)]
fn swap_blocks<const SIDE: usize>(rows: &mut [u32]) {
    let left_blocks = u32::MAX / ((1 << SIDE) + 1);
    for band in rows.chunks_exact_mut(2 * SIDE) {
        let (lower, upper) = band.split_at_mut(SIDE);
        for (low, high) in lower.iter_mut().zip(upper) {
            let differ = (*low >> SIDE ^ *high) & left_blocks;
            *low ^= differ << SIDE;
            *high ^= differ;
        }
    }
}
