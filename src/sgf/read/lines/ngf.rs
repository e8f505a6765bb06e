//! WBaduk's NGF: a header whose lines are known by their order, then a line for each move.

use alloc::string::String;
use alloc::vec::Vec;

use super::draft::Draft;
use super::format::{Format, HEAD};
use super::line::{Line, Lines};
use crate::Color::{Black, White};
use crate::sgf::game::result;
use crate::sgf::record::warning::WarningKind;
use crate::text::digits;
use crate::{Error, Komi, Move};

pub(super) static FORMAT: Format = Format {
    name: "NGF",
    shows_in,
    second_game,
    read,
};

/// Where a form of the header has each fact. The title is always first.
struct Form {
    /// What each line begins with.
    prefix: &'static str,
    size: usize,
    /// White, then Black, then the site.
    players: usize,
    /// The handicap, then a line of unknown meaning, then the komi.
    handicap: usize,
    date: usize,
    result: Option<usize>,
    /// The number of moves, which is the last line.
    moves: usize,
}

const USUAL: Form = Form {
    prefix: "",
    size: 1,
    players: 2,
    handicap: 5,
    date: 8,
    result: Some(10),
    moves: 11,
};

const OLD: Form = Form {
    prefix: "GI",
    size: 6,
    players: 1,
    handicap: 7,
    date: 5,
    result: None,
    moves: 10,
};

/// A move shows the format, and so does a header without one.
fn shows_in(lines: &[&[u8]]) -> bool {
    let is_number = |line: &[u8]| line.iter().all(u8::is_ascii_digit);
    match *lines {
        [first, ..] if is_move(first) => true,
        [size, _, _, site, ..] if is_number(size) && site.starts_with(b"www.") => true,
        [handicap, unknown, komi, date, ..]
            if [handicap, unknown, komi].map(is_number) == [true; 3] =>
        {
            date.get(..8).is_some_and(is_number)
        }
        [a, b, c, d, ..] => [a, b, c, d].iter().all(|line| line.starts_with(b"GI")),
        _ => false,
    }
}

fn is_move(line: &[u8]) -> bool {
    matches!(line, [b'P', b'M', _, _, b'B' | b'W', _, _, _, _])
        && line.iter().all(u8::is_ascii_uppercase)
}

fn second_game(mut lines: Lines<'_>) -> Option<Lines<'_>> {
    let mut has_begun = false;
    loop {
        let from_here = lines.clone();
        if is_move(lines.next()?.text.as_bytes()) {
            has_begun = true;
        } else if let Some(last) = header_end(from_here.clone()) {
            if has_begun {
                return Some(from_here);
            }
            has_begun = true;
            lines.find(|line| line.number == last);
        }
    }
}

/// The number of the header's last line, if `lines` begin with a header.
fn header_end(lines: Lines<'_>) -> Option<usize> {
    let is_spaced = !lines.clone().next()?.text.is_empty();
    let plain = Vec::from_iter(lines.clone().take(USUAL.moves + 1));
    let spaced = Vec::from_iter(
        lines
            .filled()
            .take(if is_spaced { USUAL.moves + 1 } else { 0 }),
    );
    let end = |form: &Form, lines: &[Line<'_>]| {
        let header = lines.get(..=form.moves)?;
        let is_number = |index: usize| {
            header[index]
                .text
                .strip_prefix(form.prefix)
                .and_then(|text| digits(text.trim()))
        };
        let has_numbers = [form.size, form.handicap, form.moves]
            .into_iter()
            .all(|index| is_number(index).is_some());
        let has_move = header.iter().any(|line| is_move(line.text.as_bytes()));
        (has_numbers && !has_move).then_some(header[form.moves].number)
    };
    [&USUAL, &OLD]
        .into_iter()
        .find_map(|form| end(form, &plain).or(end(form, &spaced)))
}

fn read(lines: Lines<'_>, draft: &mut Draft) -> Result<(), Error> {
    let (form, header) = find_header(&lines, draft)?;
    read_header(form, &header, draft)?;
    let announced: usize = header[form.moves].parse("a number of moves")?;

    let end = lines.end();
    let mut rest = lines
        .filled()
        .skip_while(|line| line.number <= header[form.moves].number);
    let mut comments = Vec::new();
    while let Some(line) = rest.next() {
        if line.text.starts_with("IDB[") {
            let Some((number, comment)) = read_comment(line, &mut rest) else {
                return Err(line.is_not("a comment that ends in [EndTxt]"));
            };
            comments.push((line, number, comment));
        } else if line.text.starts_with("PM")
            || draft.moves() < announced && !line.text.starts_with("GI")
        {
            read_move(line, draft)?;
        } else if !line.text.starts_with("GI") {
            draft.skip(line);
        }
    }
    draft.expect_moves(end, announced);
    for (line, number, comment) in comments {
        draft.comment(draft.main_line[number.min(draft.moves())], &comment);
        // The old form tells the result only in a comment on the game's last move.
        if form.result.is_none()
            && number >= draft.moves().max(announced)
            && let Some(result) = result::sentence(&comment)
        {
            let message = format_args!("the last comment is read as the result {result}");
            draft.warn(WarningKind::Result, line, message);
            draft.set("RE", result)?;
        }
    }
    Ok(())
}

/// The lines of the header, without their prefix. Any text before them is skipped.
fn find_header<'a>(
    lines: &Lines<'a>,
    draft: &mut Draft,
) -> Result<(&'static Form, Vec<Line<'a>>), Error> {
    let before_play = lines
        .clone()
        .take_while(|line| !is_move(line.text.as_bytes()));
    let is_old = |line: &Line<'_>| line.text.starts_with(OLD.prefix);
    let is_filled = |line: &Line<'_>| !line.text.is_empty();
    let filled = Vec::from_iter(before_play.clone().filter(is_filled).take(HEAD));
    let form = match filled.iter().filter(|line| is_old(line)).count() {
        4.. => &OLD,
        _ => &USUAL,
    };
    let bare =
        |line: &Line<'a>| line.part(line.text.strip_prefix(form.prefix).unwrap_or(line.text));
    let is_number = |line: &Line<'a>| digits(bare(line).text).is_some();
    let start = |lines: &[Line<'a>]| {
        let mut headers = lines.windows(form.moves + 1);
        headers.position(|header| is_number(&header[form.size]) && is_number(&header[form.moves]))
    };
    // A blank line is a fact that is not known, unless the header is whole without it.
    let all = Vec::from_iter(before_play.take(HEAD));
    let (before, header) = match (start(&filled), start(&all)) {
        (Some(start), _) => filled.split_at(start),
        (None, Some(start)) => all.split_at(start),
        (None, None) if filled.len() > form.moves => filled.split_at(0),
        (None, None) => all.split_at(0),
    };
    let Some(header) = header.get(..=form.moves) else {
        let (last, length) = (
            header.last().copied().unwrap_or(lines.end()),
            form.moves + 1,
        );
        return Err(Error::new(format!(
            "{last}: the header ends before its {length} lines"
        )));
    };
    let skipped = before.iter().find(|line| is_filled(line));
    skipped.into_iter().for_each(|&line| draft.skip(line));
    Ok((form, header.iter().map(bare).collect()))
}

fn read_header(form: &Form, header: &[Line<'_>], draft: &mut Draft) -> Result<(), Error> {
    draft.set_size(header[form.size])?;
    draft.set("GN", header[0].text)?;
    for (color, line) in [White, Black].into_iter().zip(&header[form.players..]) {
        let ranked = line.text.rsplit_once(char::is_whitespace);
        let (name, rank) = ranked
            .filter(|(_, rank)| is_rank(rank))
            .unwrap_or((line.text, ""));
        draft.set_player(color, name, rank.trim_end_matches('*'))?;
    }
    draft.set("PC", header[form.players + 2].text)?;
    draft.set_date(header[form.date])?;

    let is_even = draft.set_fixed_handicap(header[form.handicap])? == 0;
    let written = header[form.handicap + 2].parse::<Komi>("a komi")?.halves();
    // An even game's half point goes without saying.
    draft.set("KM", Komi::from_halves(written | i16::from(is_even)))?;

    form.result
        .map_or(Ok(()), |index| draft.set_result(header[index]))
}

fn is_rank(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit())
        || word.contains(['段', '级', '級', '단', '급'])
}

/// `PM`, two letters that number the move, its colour, and its column and row, forth and back.
fn read_move(line: Line<'_>, draft: &mut Draft) -> Result<(), Error> {
    let (number, color, column, row) = match *line.text.as_bytes() {
        [
            b'P',
            b'M',
            high @ b'A'..=b'~',
            low @ b'A'..=b'Z',
            color @ (b'B' | b'W'),
            x,
            y,
            y_again,
            x_again,
        ] if (x, y) == (x_again, y_again) => (
            26 * u32::from(high - b'A') + u32::from(low - b'A'),
            color,
            x,
            y,
        ),
        _ => return Err(line.is_not("a move such as \"PMABBQEEQ\"")),
    };
    let mv = match (column, row) {
        (b'A', b'A') => Move::Pass,
        _ => {
            let point = draft.point(column.wrapping_sub(b'B'), row.wrapping_sub(b'B'));
            Move::Place(point.ok_or_else(|| line.is_not("a move on the board"))?)
        }
    };
    let color = if color == b'B' { Black } else { White };
    draft.play(line, Some(number), color, mv)
}

/// `IDB[7] A comment on move 7, of any number of lines.[EndTxt]`
fn read_comment<'a>(
    first: Line<'a>,
    rest: impl Iterator<Item = Line<'a>>,
) -> Option<(usize, String)> {
    let (number, opening) = first.text.strip_prefix("IDB[")?.split_once(']')?;
    let mut comment = String::new();
    for text in [opening].into_iter().chain(rest.map(|line| line.text)) {
        if let Some(closing) = text.strip_suffix("[EndTxt]") {
            return Some((number.parse().ok()?, comment + closing));
        }
        comment.extend([text, "\n"]);
    }
    None
}
