//! The text of one SGF game, and a place in it.

use super::scan;
use super::warnings::{Spot, Warnings};
use crate::error::quoted;
use crate::sgf::record::warning::WarningKind;
use crate::sgf::tree::{Place, Span};

pub(super) struct Source<'a> {
    /// From the start of the game to the end of the file.
    text: &'a str,
    /// The offset of the cursor.
    pub(super) at: usize,
    pub(super) start: Place,
    pub(super) warnings: Warnings,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str, start: Place) -> Source<'a> {
        Source {
            text,
            at: 0,
            start,
            warnings: Warnings::new(start),
        }
    }

    /// The text before the cursor.
    pub(super) fn passed(&self) -> &'a str {
        &self.text[..self.at]
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Warns about what is at the cursor.
    pub(super) fn warn(&mut self, kind: WarningKind, message: &str) {
        self.warnings.add(kind, Spot::Offset(self.at), message);
    }

    /// Passes over `length` bytes that make no sense.
    pub(super) fn skip_stray(&mut self, length: usize) {
        let stray = quoted(self.text[self.at..][..length].trim_end());
        self.warn(
            WarningKind::Skipped,
            &format!("skipped stray text: {stray}"),
        );
        self.at += length;
    }

    /// Reads the value whose `[` is at the cursor. Returns its place in the text and whether it
    /// lacks backslashes, or `None` if it never ends.
    pub(super) fn value(&mut self) -> Option<(Span, bool)> {
        self.at += 1;
        let start = self.at;
        let mut is_irregular = false;
        loop {
            let (length, is_open) = value_length(self.rest())?;
            let (before, after) = self.rest().split_at(length);
            self.at += before.len();
            let after = &after[1..];
            let more = match scan::may_follow_value(after) {
                true => scan::later_end(is_open, after),
                false => scan::is_unescaped_bracket(before, after).then_some(0),
            };
            let Some(more) = more else { break };
            self.warn(
                WarningKind::Syntax,
                "a `]` without a backslash is read as part of the text",
            );
            is_irregular = true;
            self.at += 1 + more;
        }
        let span = Span::new(start, self.at);
        self.at += 1;
        Some((span, is_irregular))
    }
}

/// The offset of the first unescaped `]`, and whether the last bracket before it is a `[`.
fn value_length(bytes: &[u8]) -> Option<(usize, bool)> {
    let (mut at, mut is_open) = (0, false);
    loop {
        // The three bytes that matter are neighbours, so one comparison passes over any other.
        at += (bytes.get(at..)?.iter()).position(|byte| (b'['..=b']').contains(byte))?;
        match bytes[at..] {
            [b']', ..] => return Some((at, is_open)),
            [b'[', ..] => (at, is_open) = (at + 1, true),
            [_, bracket @ (b'[' | b']'), ..] => (at, is_open) = (at + 2, bracket == b'['),
            _ => at += 2,
        }
    }
}
