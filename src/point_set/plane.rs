//! A set as a network takes it in: written out flat.

use super::PointSet;
use crate::error::Error;
use crate::size::Size;

/// The number of values that [`PointSet::write_plane`] copies at once. Four `f32` fill a register.
const RUN: usize = 4;

/// The widest value, in bytes, for which a table of runs is worth its place on the stack.
const WIDEST: usize = 16;

impl PointSet {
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
        let width = usize::from(size.width());
        if width < RUN || size_of::<T>() > WIDEST {
            self.write_each(width, values, plane);
        } else {
            self.write_by_table(width, values, plane);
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

    fn write_by_table<T: Copy>(&self, width: usize, values: [T; 2], plane: &mut [T]) {
        let [o, x] = values;
        // Spelled out, since a loop would take longer than a small plane does.
        #[rustfmt::skip]
        let table = &[
            [o, o, o, o], [x, o, o, o], [o, x, o, o], [x, x, o, o],
            [o, o, x, o], [x, o, x, o], [o, x, x, o], [x, x, x, o],
            [o, o, o, x], [x, o, o, x], [o, x, o, x], [x, x, o, x],
            [o, o, x, x], [x, o, x, x], [o, x, x, x], [x, x, x, x],
        ];
        // With their number a constant, a row's copies need no loop.
        match width.div_ceil(RUN) {
            1 => self.copy_runs::<T, 1>(width, table, plane),
            2 => self.copy_runs::<T, 2>(width, table, plane),
            3 => self.copy_runs::<T, 3>(width, table, plane),
            4 => self.copy_runs::<T, 4>(width, table, plane),
            5 => self.copy_runs::<T, 5>(width, table, plane),
            6 => self.copy_runs::<T, 6>(width, table, plane),
            _ => self.copy_runs::<T, 7>(width, table, plane),
        }
    }

    /// Makes each row of `RUNS` runs from the table. The last may overlap the one before.
    #[inline(always)]
    fn copy_runs<T: Copy, const RUNS: usize>(
        &self,
        width: usize,
        table: &[[T; RUN]; 1 << RUN],
        mut plane: &mut [T],
    ) {
        for row in &self.rows[1..] {
            let Some(line) = plane.split_off_mut(..width) else {
                return;
            };
            let mut copy_from = |column: usize| {
                let run = &table[(row >> 1 >> column) as usize % table.len()];
                line[column..][..RUN].copy_from_slice(run);
            };
            (0..RUNS - 1).for_each(|run| copy_from(run * RUN));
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
