//! Pandanet's UGF and UGI, which have sections as an INI file has.

mod figures;
mod header;
mod moves;
mod review;

use alloc::collections::BTreeSet;

use super::draft::Draft;
use super::format::Format;
use super::line::{Line, Lines};
use crate::Error;
use crate::sgf::tree::ROOT;

pub(super) static FORMAT: Format = Format {
    name: "UGF",
    shows_in: |lines| match *lines {
        [first, ..] if first.starts_with(b"Ver=UGF") => true,
        [first, next, ..] if first.eq_ignore_ascii_case(b"[Header]") => next.contains(&b'='),
        [first, next, ..] if first.eq_ignore_ascii_case(b"[Data]") => next.get(2) == Some(&b','),
        _ => false,
    },
    second_game,
    read,
};

/// Only these end a section of free text, in which any other line may stand in brackets.
const TITLES: [&str; 10] = [
    "[Header]",
    "[Remote]",
    "[Files]",
    "[Data]",
    "[Figure]",
    "[Comment]",
    "[MessageLine]",
    "[ReviewNode]",
    "[ReviewComment]",
    "[End]",
];

fn second_game(mut lines: Lines<'_>) -> Option<Lines<'_>> {
    lines.find(|line| is(line, "[Header]") || is(line, "[Data]"))?;
    lines.starting_at(|line| is(&line, "[Header]"))
}

fn is(line: &Line<'_>, title: &str) -> bool {
    line.text.eq_ignore_ascii_case(title)
}

fn is_bracketed(line: &Line<'_>) -> bool {
    line.text.starts_with('[') && line.text.ends_with(']')
}

/// Warns of each run of text that [`read`] passes over. `[Remote]` and `[Files]` say nothing of the game.
fn skip_unread(lines: Lines<'_>, draft: &mut Draft) {
    let mut seen = BTreeSet::new();
    let (mut section, mut is_warning_due) = ("", true);
    for line in lines.filled() {
        if let Some(title) = TITLES.into_iter().find(|title| is(&line, title)) {
            section = title;
            is_warning_due = !seen.insert(title) || matches!(title, "[MessageLine]" | "[End]");
        } else if is_bracketed(&line) && matches!(section, "[Header]" | "[Data]") {
            (section, is_warning_due) = ("", true);
        } else if core::mem::take(&mut is_warning_due) {
            draft.skip(line);
        }
    }
}

fn read(lines: Lines<'_>, draft: &mut Draft) -> Result<(), Error> {
    let end = lines.end();
    let section = |title| {
        let mut rest = lines.clone();
        rest.find(|line| is(line, title))?;
        Some(rest.take_while(|line| !TITLES.iter().any(|title| is(line, title))))
    };
    let required = |title| match section(title) {
        Some(lines) => Ok(lines
            .filter(|line| !line.text.is_empty())
            .take_while(|line| !is_bracketed(line))),
        None => Err(Error::new(format!("{end}: the file has no {title}"))),
    };

    skip_unread(lines.clone(), draft);
    let announced = header::read(required("[Header]")?, draft)?;
    moves::read(required("[Data]")?, draft)?;
    draft.expect_moves(end, announced);
    let nodes = review::read_nodes(section("[ReviewNode]").into_iter().flatten(), draft)?;
    review::read_comments(
        section("[ReviewComment]").into_iter().flatten(),
        &nodes,
        draft,
    );
    for line in section("[Comment]").into_iter().flatten() {
        draft.comment(ROOT, line.text);
    }
    section("[Figure]").map_or(Ok(()), |lines| figures::read(lines, draft))
}
