//! The games of an SGF file. Each is found (`scan`), built into a tree (`syntax`), and then put in
//! FF\[4\] form (`repair`).

use alloc::collections::BTreeSet;

use super::encoding::Decoded;
use super::source::Source;
use super::syntax::{self, End, Oddities, Parsed};
use super::warnings::{Spot, Warnings};
use super::{cyberoro, repair, scan};
use crate::Error;
use crate::error::quoted;
use crate::sgf::record::Record;
use crate::sgf::record::warning::WarningKind;
use crate::sgf::tree::Place;

/// How far the file has been read.
pub(crate) struct Collection {
    /// The start of the next game.
    next: Option<usize>,
    /// The place of that start.
    place: Place,
    /// The length of the text that comes before the first game, until that game is read.
    preface: usize,
    /// Once an unclosed game has run to the end of the file: the starts of the games that are closed.
    closed: Option<BTreeSet<usize>>,
}

impl Collection {
    /// The first game of `text` is at `start`.
    pub(super) fn new(text: &str, start: usize) -> Collection {
        Collection {
            next: Some(start),
            place: Place::START.after(&text[..start]),
            preface: start,
            closed: None,
        }
    }

    pub(super) fn next(&mut self, file: &Decoded<'_>) -> Option<Result<(Record, Warnings), Error>> {
        self.next.take().map(|start| self.read(file, start))
    }

    fn parse(&mut self, text: &str, start: usize) -> Parsed {
        let parse = |games_run_on| {
            syntax::parse(
                Source::new(&text[start..], self.place),
                is_move,
                games_run_on,
            )
        };
        let is_unclosed = self
            .closed
            .as_ref()
            .is_some_and(|closed| !closed.contains(&start));
        let parsed = parse(is_unclosed);
        if parsed.end != End::AfterOtherGames {
            return parsed;
        }
        // This holds for the rest of the file, so that no byte is parsed more than twice.
        self.closed = Some(parsed.closed.iter().map(|offset| start + offset).collect());
        parse(true)
    }

    fn read(&mut self, file: &Decoded<'_>, start: usize) -> Result<(Record, Warnings), Error> {
        let parsed = self.parse(&file.text, start);
        let mut warnings = parsed.warnings;
        let (game, rest) = file.text[start..].split_at(parsed.length);
        let next = scan::find_game(rest.as_bytes(), false).filter(|_| parsed.end != End::Limit);
        let after = &rest[..next.unwrap_or(rest.len())];

        file.warn(game, self.place, &mut warnings);
        let preface = &file.text[..core::mem::take(&mut self.preface)];
        skip(preface, Place::START, "before", &mut warnings);
        skip(after, parsed.next_place, "after", &mut warnings);
        self.next = next.map(|next| start + game.len() + next);
        self.place = parsed.next_place.after(after);

        let mut record = Record::of_tree(parsed.tree?);
        if scan::continues_game(after.as_bytes()) {
            let cause = "moves follow the `)` that ends the game, so a parenthesis is misplaced";
            return Err(parsed.next_place.error(cause));
        }
        arrange(&mut record, parsed.oddities, &mut warnings)?;
        repair::repair(&mut record, &mut warnings)?;
        Ok((record, warnings))
    }
}

/// Warns of text outside the games, which begins at `place`.
fn skip(text: &str, place: Place, side: &str, warnings: &mut Warnings) {
    let (blanks, rest) = text.split_at(text.len() - scan::trim_start(text.as_bytes()).len());
    if !rest.is_empty() {
        let quotation = quoted(rest.trim());
        let message = format_args!("skipped text {side} the game: {quotation}");
        warnings.add(
            WarningKind::Skipped,
            Spot::Place(place.after(blanks)),
            message,
        );
    }
}

/// Whether the name, as the file spells it, is that of a move.
fn is_move(name: &[u8]) -> bool {
    match name {
        [letter] => b"BWbw".contains(letter),
        [b'A'..=b'Z', b'A'..=b'Z'] => false,
        _ => scan::is_among(name, &["B", "W"]),
    }
}

/// Gives the nodes that stood outside the grammar their places in the tree.
fn arrange(record: &mut Record, oddities: Oddities, warnings: &mut Warnings) -> Result<(), Error> {
    for node in oddities.unmarked {
        if cyberoro::is_diagram(record, node) {
            record.tree.move_to_root(node);
        }
    }
    // Old programs leave out the parentheses of a node's last variation. Cyberoro means the
    // opposite: it puts side lines in parentheses, and then goes on with the game.
    let goes_on = !oddities.unbracketed.is_empty() && cyberoro::is_writer_of(record);
    for (node, offset) in oddities.unbracketed {
        let reading = if goes_on {
            record.promote(node)?;
            "the main line going on"
        } else {
            "one more variation"
        };
        let message = format_args!("a node follows a variation, and is read as {reading}");
        warnings.add(WarningKind::Syntax, Spot::Offset(offset), message);
    }
    Ok(())
}
