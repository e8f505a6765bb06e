//! A board as text.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::Board;
use crate::color::Color;
use crate::error::{Error, ErrorKind};
use crate::point::{COLUMN_LETTERS, MAX_SIDE, Point};
use crate::size::Size;
use crate::text::digits;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let margin = if size.height() < 10 { 1 } else { 2 };
        write!(f, "{:margin$}", "")?;
        for &letter in &COLUMN_LETTERS[..size.width().into()] {
            write!(f, " {}", char::from(letter))?;
        }
        for row in (0..size.height()).rev() {
            write!(f, "\n{:margin$}", row + 1)?;
            for column in 0..size.width() {
                f.write_str(match self.get(Point::at(column, row)) {
                    Some(Color::Black) => " X",
                    Some(Color::White) => " O",
                    None => " .",
                })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let mut lines = Vec::new();
        let text = text.trim_start_matches('\u{feff}');
        for line in text.split(['\n', '\r', '/']).map(str::trim) {
            if line.is_empty() || is_column_letters(line) {
                continue;
            }
            if lines.len() == usize::from(MAX_SIDE) {
                return Err(Error::of_kind(
                    ErrorKind::Limit,
                    "the diagram has more than the limit of 25 rows",
                ));
            }
            lines.push(line);
        }
        let height = lines.len() as u8;
        let mut board = None;
        for (line, row) in lines.into_iter().zip((0..height).rev()) {
            let place = height - row;
            read_row(line, row, height, &mut board)
                .map_err(|why| why.context(format_args!("row {place} of the diagram")))?;
        }
        board.ok_or_else(|| Error::new("the diagram has no rows"))
    }
}

fn is_column_letters(line: &str) -> bool {
    let mut letters = COLUMN_LETTERS.iter();
    let mut marks = line.bytes().filter(|byte| !byte.is_ascii_whitespace());
    marks.all(|mark| letters.next() == Some(&mark.to_ascii_uppercase()))
}

/// Puts one line's stones on the board. The first line makes the board, and so fixes its width.
fn read_row(line: &str, row: u8, height: u8, board: &mut Option<Board>) -> Result<(), Error> {
    let points = read_points(without_numbers(line, row)?)?;
    let size = Size::new(points.len() as u8, height)?;
    let board = board.get_or_insert_with(|| Board::new(size));
    if size != board.size() {
        let (found, width) = (size.width(), board.size().width());
        return Err(Error::new(format!(
            "it has {found} points, but the first row has {width}"
        )));
    }
    for (column, stone) in (0..).zip(points) {
        board.set(Point::at(column, row), stone)?;
    }
    Ok(())
}

/// The line without the row's number, which may stand at either end.
fn without_numbers(line: &str, row: u8) -> Result<&str, Error> {
    let rest = line.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let points = rest.trim_end_matches(|mark: char| mark.is_ascii_digit());
    let labels = [&line[..line.len() - rest.len()], &rest[points.len()..]];
    let number = u32::from(row) + 1;
    match labels.into_iter().filter_map(digits).find(|&n| n != number) {
        Some(label) => Err(Error::new(format!(
            "it is numbered {label}, but is row {number} from the bottom"
        ))),
        None => Ok(points),
    }
}

fn read_points(text: &str) -> Result<Vec<Option<Color>>, Error> {
    let marks = text.chars().filter(|mark| !mark.is_whitespace());
    let read = |(column, mark)| match mark {
        _ if column == usize::from(MAX_SIDE) => Err(Error::of_kind(
            ErrorKind::Limit,
            "it has more than the limit of 25 points",
        )),
        'X' | 'x' => Ok(Some(Color::Black)),
        'O' | 'o' => Ok(Some(Color::White)),
        '.' | '+' => Ok(None),
        _ => Err(Error::new(format!("{mark:?} is not X, O or a dot"))),
    };
    marks.enumerate().map(read).collect()
}
