//! Tygem's GIB: `\[KEY=value\]` lines between `\HS` and `\HE`, then play between `\GS` and `\GE`.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use super::draft::Draft;
use super::format::Format;
use super::line::{Line, Lines};
use crate::Color::{self, Black, White};
use crate::sgf::game::result;
use crate::sgf::record::warning::WarningKind;
use crate::text::digits;
use crate::{Error, Komi, Move, Outcome, Score, TimeControl, WinBy};

pub(super) static FORMAT: Format = Format {
    name: "GIB",
    shows_in: |lines| matches!(lines[0], br"\HS" | br"\GS") || lines[0].starts_with(br"\[GAME"),
    second_game,
    read,
};

fn second_game(lines: Lines<'_>) -> Option<Lines<'_>> {
    let play = lines.starting_at(|line| line.text == r"\GS")?;
    play.starting_at(|line| line.text == r"\HS" || line.text.starts_with(r"\[GAME"))
}

fn read(lines: Lines<'_>, draft: &mut Draft) -> Result<(), Error> {
    let end = lines.end();
    let mut lines = lines.filled();
    let mut header = Fields(Vec::new());
    loop {
        let line = lines.next();
        match line
            .ok_or_else(|| Error::new(format!("{end}: the file has no \\GS, which begins play")))?
        {
            line if line.text == r"\GS" => break,
            line if line.text.starts_with("STO ") => return Err(line.is_not(r"after a \GS")),
            line => header.note(line),
        }
    }
    header.write(draft)?;
    // `INI` has the number 1.
    draft.first_number = 2;

    while let Some(line) = lines.next() {
        if line.text == r"\GE" {
            lines.take(1).for_each(|line| draft.skip(line));
            return Ok(());
        }
        read_play(line, draft)?;
    }
    draft.warn(
        WarningKind::MissingMoves,
        end,
        r"the file ends before \GE, so moves may be missing",
    );
    Ok(())
}

fn read_play(line: Line<'_>, draft: &mut Draft) -> Result<(), Error> {
    let is_before_play = draft.moves() == 0;
    match Vec::from_iter(line.text.split_whitespace().take(7))[..] {
        ["STO", _, number, color @ ("1" | "2"), column, row, ..] => {
            let cell = column.parse().ok().zip(row.parse().ok());
            let point = cell.and_then(|(column, row)| draft.point(column, row));
            let point = point.ok_or_else(|| line.is_not("a move on the board"))?;
            let color = if color == "1" { Black } else { White };
            draft.play(line, digits(number), color, point.into())
        }
        ["SKI", ref rest @ ..] => {
            let number = rest.get(1).and_then(|number| digits(number));
            draft.play(line, number, draft.turn, Move::Pass)
        }
        ["INI", _, _, handicap, ..] if is_before_play => {
            draft.set_fixed_handicap(line.part(handicap)).map(drop)
        }
        // Play begins with two lines of counts.
        [first, ..] if is_before_play && digits(first).is_some() => Ok(()),
        // The format has more commands than are known, but none with the form of a move.
        [command, ref rest @ ..] if is_unknown_command(command) && rest.len() != 5 => {
            draft.skip(line);
            Ok(())
        }
        _ => Err(line.is_not("a move such as \"STO 0 2 1 15 3\"")),
    }
}

fn is_unknown_command(word: &str) -> bool {
    let is_command = word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    is_command && !matches!(word, "STO" | "INI")
}

/// The keys and values of the header.
struct Fields<'a>(Vec<(&'a str, Line<'a>)>);

impl<'a> Fields<'a> {
    /// A header has about thirty keys.
    const MOST_KEYS: usize = 1000;

    fn note(&mut self, line: Line<'a>) {
        let pair = line
            .text
            .strip_prefix(r"\[")
            .and_then(|rest| rest.split_once('='));
        if let Some((key, value)) = pair.filter(|_| self.0.len() < Fields::MOST_KEYS) {
            // A character that was cut in half may have swallowed the backslash.
            let value = value.strip_suffix(']').unwrap_or(value);
            self.0
                .push((key, line.part(value.strip_suffix('\\').unwrap_or(value))));
        }
    }

    fn get(&self, key: &str) -> Option<Line<'a>> {
        let found = self.0.iter().find(|(known, _)| *known == key);
        found
            .map(|&(_, value)| value)
            .filter(|value| !value.text.is_empty())
    }

    /// The item of a list that begins with `prefix`, without it.
    fn item(&self, key: &str, prefix: &str) -> Option<Line<'a>> {
        let list = self.get(key)?;
        let mut items = list.text.split(',');
        let item = items.find_map(|item| item.trim().strip_prefix(prefix))?;
        Some(list.part(item)).filter(|item| !item.text.is_empty())
    }

    /// The text of a list's item, which may have commas of its own: it runs on to the next `,KEY:`.
    fn words(&self, key: &str, prefix: &str) -> Option<Line<'a>> {
        let list = self.get(key)?;
        let (_, text) = list.text.split_once(prefix)?;
        let begins_item = |rest: &str| {
            let after_key = rest.trim_start_matches(|char: char| char.is_ascii_uppercase());
            after_key.len() < rest.len() && after_key.starts_with(':')
        };
        let mut commas = text.match_indices(',').map(|(at, _)| at);
        let end = commas.find(|&at| begins_item(&text[at + 1..]));
        Some(list.part(&text[..end.unwrap_or(text.len())])).filter(|item| !item.text.is_empty())
    }

    /// The name and the rank. Older files give both in one line, and newer ones only in lists.
    fn player(&self, color: Color) -> (&'a str, String) {
        let [line, list, name, nickname, level] = match color {
            Black => ["GAMEBLACKNAME", "BUSERINFO", "BID:", "BNICK:", "BLV:"],
            White => ["GAMEWHITENAME", "WUSERINFO", "WID:", "WNICK:", "WLV:"],
        };
        let [tagged_name, tagged_level] = [["M:", "N:"], ["I:", "L:"]][color.index()];
        let text = self.get(line).map_or("", |value| value.text);
        if let Some((name, rank)) = text
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('))
        {
            return (name, rank.into());
        }
        let name = (self.get(line).or(self.words(list, name)))
            .or(self.words(list, nickname))
            .or(self.item("GAMETAG", tagged_name));
        let level = self
            .item(list, level)
            .or(self.item("GAMETAG", tagged_level));
        let rank = level.and_then(|level| rank(digits(level.text)?));
        (name.map_or("", |name| name.text), rank.unwrap_or_default())
    }

    /// A number that stands in up to three places: the main list, the tag, and a line of its own.
    fn number(&self, key: &str, tag: &str) -> Option<Line<'a>> {
        let is_number = |item: &Line<'_>| item.text.parse::<i32>().is_ok();
        self.item("GAMEINFOMAIN", &format!("{key}:"))
            .or_else(|| self.item("GAMETAG", tag).filter(is_number))
            .or_else(|| self.get(&format!("GAME{key}")))
    }

    fn write(&self, draft: &mut Draft) -> Result<(), Error> {
        if let Some(size) = self
            .item("GAMEINFOMAIN", "LINE:")
            .filter(|size| size.text != "0")
        {
            draft.set_size(size)?;
        }
        for color in Color::BOTH {
            let (name, rank) = self.player(color);
            draft.set_player(color, name, &rank)?;
        }
        for (name, key, item) in [
            ("GN", "GAMENAME", "GNAME:"),
            ("PC", "GAMEPLACE", "GPLC:"),
            ("GC", "GAMECOMMENT", "GCMT:"),
        ] {
            match self.get(key).or(self.words("GAMEINFOSUB", item)) {
                Some(value) if value.text.contains(char::REPLACEMENT_CHARACTER) => {
                    draft.warn(
                        WarningKind::Encoding,
                        value,
                        format_args!("{key} is garbled, and is left out"),
                    );
                }
                value => draft.set(name, value.map_or("", |value| value.text))?,
            }
        }
        let date = self.item("GAMETAG", "C").or(self.get("GAMEDATE"));
        if let Some(date) = date.or(self.item("GAMEINFOSUB", "GDATE:")) {
            draft.set_date(date)?;
        }
        if let Some(komi) = self.number("GONGJE", "G") {
            draft.set("KM", Komi::from_halves(halves(komi, "a komi in tenths")?))?;
        }
        if let Some(dum) = self.number("DUM", "D").filter(|dum| dum.text != "0") {
            draft.warn(
                WarningKind::Komi,
                dum,
                "DUM may be a komi for Black, which is not counted",
            );
        }
        if let Some(result) = self.result()? {
            draft.set("RE", result)?;
        } else if let Some(words) = self.get("GAMERESULT") {
            draft.set_result(words)?;
        }
        match self.time_control() {
            Some(control) => draft.record.set_time_control(control),
            None => Ok(()),
        }
    }

    fn result(&self) -> Result<Option<Outcome>, Error> {
        let counted = |winner: Color| -> Result<Outcome, Error> {
            let margin = self.number("ZIPSU", "Z");
            let margin = margin.map_or(Ok(0), |margin| halves(margin, "a margin in tenths"))?;
            Ok(result::by_margin(winner, Score::from_halves(margin.into())))
        };
        let code = self
            .number("GRLT", "W")
            .map(|code| code.parse::<i32>("a result's number"));
        Ok(match code.transpose()? {
            Some(0) => Some(counted(Black)?),
            Some(1) => Some(counted(White)?),
            Some(3) => Some(Outcome::win(Black, WinBy::Resignation)),
            Some(4) => Some(Outcome::win(White, WinBy::Resignation)),
            Some(7) => Some(Outcome::win(Black, WinBy::Time)),
            Some(8) => Some(Outcome::win(White, WinBy::Time)),
            _ => None,
        })
    }

    /// `GTIME` is the main time and a period, in seconds, and the number of periods.
    fn time_control(&self) -> Option<TimeControl> {
        let mut numbers = self
            .item("GAMEINFOMAIN", "GTIME:")?
            .text
            .split('-')
            .map(digits);
        let mut seconds = || Some(Duration::from_secs(numbers.next()??.into()));
        let (main, period) = (seconds()?, seconds()?);
        match numbers.next()?? {
            0 => (!main.is_zero()).then_some(TimeControl::Absolute { main }),
            periods => Some(TimeControl::ByoYomi {
                main,
                period,
                periods,
            }),
        }
    }
}

/// Tygem's levels count up from 18 kyu, through the amateurs' dan to the professionals'.
fn rank(level: u32) -> Option<String> {
    match level {
        0..=17 => Some(format!("{}k", 18 - level)),
        18..=26 => Some(format!("{}d", level - 17)),
        27..=35 => Some(format!("{}p", level - 26)),
        _ => None,
    }
}

/// Tenths of a point, as half points.
fn halves(tenths: Line<'_>, expected: &str) -> Result<i16, Error> {
    match tenths.parse::<i16>(expected)? {
        number if number % 5 == 0 => Ok(number / 5),
        _ => Err(tenths.is_not(expected)),
    }
}
