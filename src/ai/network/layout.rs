//! Where a board's points lie in a list of cells.

/// The most cells, or tiles of cells, that a layer works on at once.
pub(super) const LONGEST_RUN: usize = 5;

/// The rows follow each other with one blank cell between them, and blank rows at each end, so a
/// neighbour is always a fixed distance away.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) stride: usize,
    height: usize,
}

impl Layout {
    pub(super) fn new(width: u8, height: u8) -> Layout {
        Layout {
            stride: usize::from(width) + 1,
            height: height.into(),
        }
    }

    #[inline]
    pub(super) fn cell(self, column: u8, row: u8) -> usize {
        (usize::from(row) + 1) * self.stride + usize::from(column) + 1
    }

    /// The cell after the last point.
    #[inline]
    pub(super) fn end(self) -> usize {
        (self.height + 1) * self.stride
    }

    /// The length of the list, with room for the last run or tile to reach past the board.
    pub(super) fn cells(self) -> usize {
        self.end() + 2 * self.stride + LONGEST_RUN
    }

    /// The first cell of each tile of 2×2 cells. Together they cover the board.
    #[inline]
    pub(super) fn tiles(self) -> impl Iterator<Item = usize> {
        let rows = (self.cell(0, 0)..self.end()).step_by(2 * self.stride);
        rows.flat_map(move |first| (first..first + self.stride - 1).step_by(2))
    }

    /// Makes the cells that are no points blank again, after a layer has written to them.
    #[inline(always)]
    pub(super) fn blank<const N: usize>(self, cells: &mut [[i16; N]]) {
        for row in 2..=self.height {
            cells[row * self.stride] = [0; N];
        }
        cells[self.end()..][..self.stride + LONGEST_RUN].fill([0; N]);
    }
}
