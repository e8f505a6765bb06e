//! From bytes to records. Each game is found (`scan`), built into a tree (`syntax`) while its text
//! is decoded (`encoding`, `guess`), and then put in FF\[4\] form (`repair`, `game_info`).

mod encoding;
mod game_info;
mod guess;
mod repair;
mod scan;
mod source;
mod syntax;

use alloc::borrow::Cow;
use alloc::string::String;

use encoding_rs::Encoding;

use super::place::Place;
use super::tree::{MAX_BYTES, Record, too_many_bytes};
use super::warning::Warnings;
use crate::Error;
use crate::error::quoted;
use source::Source;
use syntax::{End, Parsed};

/// The games of one file.
pub(super) struct Reader<'a> {
    /// In an encoding that writes ASCII as ASCII.
    input: Cow<'a, [u8]>,
    /// The encoding of all games, where the caller or a byte-order mark settles it.
    encoding: Option<&'static Encoding>,
    /// The start of the next game, or why there is none.
    next: Option<Result<usize, Error>>,
    /// The place of that start.
    place: Place,
    /// The warnings that are already due to that game.
    warnings: Warnings,
    /// Whether an unclosed game has been seen to run into the next.
    games_run_on: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn with_encoding(bytes: &'a [u8], label: &str) -> Result<Reader<'a>, Error> {
        match encoding::for_label(label.as_bytes()) {
            Some(encoding) => Ok(Reader::new(bytes, Some(encoding))),
            None => Err(Error::new(format!(
                "{} is not a known encoding, as are UTF-8, GBK, Big5, Shift_JIS and EUC-KR",
                quoted(label)
            ))),
        }
    }

    pub(super) fn new(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Reader<'a> {
        let mut reader = Reader {
            input: Cow::Borrowed(&[]),
            encoding,
            next: None,
            place: Place::START,
            warnings: Warnings::default(),
            games_run_on: false,
        };
        reader.next = Some(reader.open(bytes));
        reader
    }

    /// Finds the first game.
    fn open(&mut self, bytes: &'a [u8]) -> Result<usize, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(too_many_bytes());
        }
        (self.input, self.encoding) = encoding::narrow(bytes, self.encoding, &mut self.warnings);
        let start = scan::find_game(&self.input, true).ok_or_else(|| {
            Place::START.error("there is no SGF game, which would begin with `(;`")
        })?;
        let before = &self.input[..start];
        self.place = self
            .place
            .after(&skip(before, "before", &mut self.warnings));
        Ok(start)
    }

    fn parse(&mut self, start: usize) -> Parsed {
        let parse = |games_run_on| {
            let source = Source::new(&self.input[start..], self.place, self.encoding);
            syntax::parse(source, games_run_on)
        };
        let parsed = parse(self.games_run_on);
        if parsed.end != End::AfterOtherGames {
            return parsed;
        }
        // This holds for the rest of the file, so that no byte is parsed more than twice.
        self.games_run_on = true;
        parse(true)
    }

    fn read(&mut self, start: usize) -> Result<Record, Error> {
        let parsed = self.parse(start);
        let mut warnings = parsed.warnings;
        warnings.append(core::mem::take(&mut self.warnings));
        if parsed.end == End::Limit {
            return parsed.record;
        }

        let end = start + parsed.length;
        let rest = &self.input[end..];
        let next = scan::find_game(rest, false);
        let after = &rest[..next.unwrap_or(rest.len())];
        self.next = next.map(|next| Ok(end + next));
        self.place = parsed
            .next_place
            .after(&skip(after, "after", &mut warnings));

        let mut record = parsed.record?;
        if scan::continues_game(after) {
            let cause = "moves follow the `)` that ends the game, so a parenthesis is misplaced";
            return Err(parsed.next_place.error(cause));
        }
        repair::repair(&mut record, &mut warnings)?;
        game_info::settle(&mut record, &mut warnings)?;
        let (text, place) = record.source();
        record.warnings = warnings.finish(text, place);
        Ok(record)
    }
}

/// Warns of text outside the games, and decodes it well enough to count its lines.
fn skip<'a>(bytes: &'a [u8], side: &str, warnings: &mut Warnings) -> Cow<'a, str> {
    let text = String::from_utf8_lossy(bytes);
    if !scan::trim_start(bytes).is_empty() {
        let quotation = quoted(text.trim());
        warnings.add(format_args!("skipped text {side} the game: {quotation}"));
    }
    text
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next.take()?.and_then(|start| self.read(start)))
    }
}
