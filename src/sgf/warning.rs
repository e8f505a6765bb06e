//! What the reader repaired, guessed or skipped.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::place::Place;

const MAX_WARNINGS: usize = 100;

/// One thing that was repaired, guessed or skipped while a record was read.
///
/// It displays as one line, free of control characters. The wording may change between versions.
///
/// ```
/// // The last parenthesis is missing.
/// let record = &weiqi::sgf::parse(b"(;SZ[9]RU[AGA];B[ee]")?[0];
/// assert_eq!(record.warnings().len(), 1);
/// eprintln!("warning: {}", record.warnings()[0]);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(String);

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The warnings of one game, while it is read.
#[derive(Default)]
pub(super) struct Warnings {
    /// Each with its offset in the game's text, if it has one.
    kept: Vec<(Option<usize>, String)>,
    dropped: usize,
}

impl Warnings {
    /// Warns about the game as a whole. There are few such warnings, and none is dropped for one
    /// that has a place: they say how the size, rules or komi were understood.
    pub(super) fn add(&mut self, message: impl fmt::Display) {
        self.keep(None, message, 2 * MAX_WARNINGS);
    }

    /// Warns about the text at `offset`.
    pub(super) fn add_at(&mut self, offset: usize, message: impl fmt::Display) {
        self.keep(Some(offset), message, MAX_WARNINGS);
    }

    fn keep(&mut self, offset: Option<usize>, message: impl fmt::Display, room: usize) {
        if self.kept.len() < room {
            self.kept.push((offset, message.to_string()));
        } else {
            self.dropped += 1;
        }
    }

    pub(super) fn append(&mut self, other: Warnings) {
        self.kept.extend(other.kept);
        self.dropped += other.dropped;
    }

    /// Turns offsets into lines and columns.
    pub(super) fn finish(mut self, place: impl Fn(usize) -> Option<Place>) -> Vec<Warning> {
        self.kept.sort_by_key(|&(offset, _)| offset);
        let dropped = self.dropped + self.kept.len().saturating_sub(MAX_WARNINGS);
        self.kept.truncate(MAX_WARNINGS);

        let placed = |(offset, message): (Option<usize>, String)| match offset.and_then(&place) {
            Some(place) => Warning(format!("{place}: {message}")),
            None => Warning(message),
        };
        let mut warnings = Vec::from_iter(self.kept.into_iter().map(placed));
        if dropped > 0 {
            warnings.push(Warning(format!("and {dropped} more warnings")));
        }
        warnings
    }
}
