//! The text under the board: the caption, centred, and the notes on moves, in columns.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::text;

const SIZE: i64 = 44;
const LINE: i64 = 64;
const PADDING: i64 = 34;
/// Between two columns.
const GAP: i64 = 50;

/// A narrower picture would break a caption after every word.
const LEAST_WIDTH: i64 = 520;

pub(super) struct Caption<'a> {
    lines: Vec<&'a str>,
    notes: Vec<String>,
    note_size: i64,
    columns: usize,
    column_width: i64,
    /// Of the whole picture.
    pub(super) width: i64,
}

impl<'a> Caption<'a> {
    pub(super) fn new(caption: &'a str, notes: Vec<String>, board_width: i64) -> Caption<'a> {
        let is_empty = caption.trim().is_empty() && notes.is_empty();
        let width = board_width.max(if is_empty { 0 } else { LEAST_WIDTH });
        let room = width - 2 * PADDING;
        let widest = notes.iter().max_by_key(|note| text::width(note, SIZE));
        let widest = widest.map_or("", String::as_str);
        let note_size = text::size_to_fit(widest, room, SIZE);
        let column_width = text::width(widest, note_size) + GAP;
        // As few rows as will do, filled evenly.
        let most = ((room + GAP) / column_width).max(1) as usize;
        let rows = notes.len().div_ceil(most).max(1);
        Caption {
            lines: text::wrap(caption, SIZE, room),
            columns: notes.len().div_ceil(rows).max(1),
            notes,
            note_size,
            column_width,
            width,
        }
    }

    pub(super) fn height(&self) -> i64 {
        match self.lines.len() + self.notes.len().div_ceil(self.columns) {
            0 => 0,
            rows => rows as i64 * LINE + 2 * PADDING,
        }
    }

    /// Draws it from `top` down.
    pub(super) fn draw(&self, f: &mut fmt::Formatter<'_>, top: i64) -> fmt::Result {
        let middle = self.width / 2;
        let middles = (0..).map(|row| top + PADDING + row * LINE + LINE / 2);
        for (line, y) in self.lines.iter().zip(middles.clone()) {
            text::draw(f, line, (middle, y), SIZE, None)?;
        }
        for (row, y) in self
            .notes
            .chunks(self.columns)
            .zip(middles.skip(self.lines.len()))
        {
            let first = middle - (self.columns as i64 - 1) * self.column_width / 2;
            for (note, column) in row.iter().zip(0..) {
                text::draw(
                    f,
                    note,
                    (first + column * self.column_width, y),
                    self.note_size,
                    None,
                )?;
            }
        }
        Ok(())
    }
}
