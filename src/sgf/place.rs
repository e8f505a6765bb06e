//! Lines and columns in the input.

use core::fmt;

use crate::Error;

/// A line and a column, both from 1. Columns count characters; LF, CR and CRLF each end a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    line: usize,
    column: usize,
}

impl Place {
    pub(super) const START: Place = Place { line: 1, column: 1 };

    /// The place that follows `text`, if `text` starts here.
    pub(super) fn after(self, text: &str) -> Place {
        let bytes = text.as_bytes();
        let Some(last_break) = bytes.iter().rposition(|byte| b"\r\n".contains(byte)) else {
            let column = self.column + text.chars().count();
            return Place { column, ..self };
        };
        // Without short circuits, so that the count is vectorised.
        let earlier_breaks = bytes[..last_break]
            .iter()
            .zip(&bytes[1..])
            .map(|(&byte, &next)| u32::from((byte == b'\n') | ((byte == b'\r') & (next != b'\n'))))
            .sum::<u32>();
        Place {
            line: self.line + earlier_breaks as usize + 1,
            column: text[last_break..].chars().count(),
        }
    }

    pub(super) fn error(self, cause: impl fmt::Display) -> Error {
        Error::new(format!("{self}: {cause}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
