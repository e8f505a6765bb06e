//! A record in the making, for the formats that have no tree of their own.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::line::Line;
use crate::error::quoted;
use crate::sgf::game::export::APPLICATION;
use crate::sgf::game::result;
use crate::sgf::game::rules::rules_name;
use crate::sgf::read::warnings::{Spot, Warnings};
use crate::sgf::record::Record;
use crate::sgf::record::names::setup_name;
use crate::sgf::record::warning::WarningKind;
use crate::sgf::tree::{NodeId, ROOT};
use crate::text::digits;
use crate::{Color, Error, Handicap, Move, Point, PointSet, Rules, Size};

pub(super) struct Draft {
    pub(super) record: Record,
    warnings: Warnings,
    pub(super) size: Size,
    /// Whether the file counts its rows from the bottom.
    pub(super) rows_rise: bool,
    /// The root, and the node of each move so far.
    pub(super) main_line: Vec<NodeId>,
    /// A node's comment may come in many pieces, so it is written last.
    comments: BTreeMap<NodeId, String>,
    labels: BTreeMap<NodeId, Vec<(Point, String)>>,
    /// The colour whose move is due.
    pub(super) turn: Color,
    /// The number that the format gives the first move.
    pub(super) first_number: u32,
    /// The number that the file gave the latest move.
    number: Option<u32>,
}

impl Draft {
    /// A game on 19×19. All three servers count territory, unless a file says otherwise.
    pub(super) fn new(warnings: Warnings) -> Result<Draft, Error> {
        let mut record = Record::blank();
        let rules = rules_name(Rules::japanese());
        for (name, text) in [
            ("GM", "1"),
            ("AP", APPLICATION),
            ("SZ", "19"),
            ("RU", rules),
        ] {
            record.set_text(ROOT, name, text)?;
        }
        Ok(Draft {
            size: record.grid.size()?,
            record,
            warnings,
            rows_rise: false,
            main_line: vec![ROOT],
            comments: BTreeMap::new(),
            labels: BTreeMap::new(),
            turn: Color::Black,
            first_number: 1,
            number: None,
        })
    }

    pub(super) fn finish(mut self) -> Result<(Record, Warnings), Error> {
        for (node, comment) in self.comments {
            if !comment.trim().is_empty() {
                self.record.set_text(node, "C", comment.trim())?;
            }
        }
        for (node, labels) in self.labels {
            self.record
                .set_labels(node, labels.iter().map(|(point, text)| (*point, &**text)))?;
        }
        Ok((self.record, self.warnings))
    }

    /// The number of moves on the main line.
    pub(super) fn moves(&self) -> usize {
        self.main_line.len() - 1
    }

    /// The node of the latest move, or the root.
    pub(super) fn last(&self) -> NodeId {
        self.main_line[self.moves()]
    }

    /// Adds a line to a node's comment.
    pub(super) fn comment(&mut self, node: NodeId, text: &str) {
        self.comments.entry(node).or_default().extend([text, "\n"]);
    }

    pub(super) fn label(&mut self, node: NodeId, point: Point, text: &str) {
        self.labels
            .entry(node)
            .or_default()
            .push((point, text.into()));
    }

    /// Adds a node of a variation, once the main line is whole. That line gains no move by it.
    pub(super) fn branch(&mut self, line: Line<'_>, parent: NodeId) -> Result<NodeId, Error> {
        if parent == self.last() && self.record.children(parent).next().is_none() {
            self.record
                .add_child(parent)
                .map_err(|error| error.context(line))?;
        }
        self.record
            .add_child(parent)
            .map_err(|error| error.context(line))
    }

    /// Warns if the file has fewer moves than its header has announced.
    pub(super) fn expect_moves(&mut self, end: Line<'_>, announced: usize) {
        let found = self.moves();
        if found < announced {
            let message = format_args!("the file ends after {found} moves of {announced}");
            self.warn(WarningKind::MissingMoves, end, message);
        }
    }

    pub(super) fn warn(&mut self, kind: WarningKind, line: Line<'_>, message: impl fmt::Display) {
        self.warnings.add(
            kind,
            Spot::Place(line.place()),
            format_args!("{line}: {message}"),
        );
    }

    pub(super) fn skip(&mut self, line: Line<'_>) {
        self.warn(
            WarningKind::Skipped,
            line,
            format_args!("skipped {}", quoted(line.text)),
        );
    }

    /// Sets a property of the root, unless there is nothing to say.
    pub(super) fn set(&mut self, name: &str, value: impl fmt::Display) -> Result<(), Error> {
        match value.to_string().trim() {
            "" => Ok(()),
            text => self.record.set_text(ROOT, name, text),
        }
    }

    pub(super) fn set_size(&mut self, line: Line<'_>) -> Result<(), Error> {
        let size = Size::square(line.parse("a board size")?);
        self.size = size.map_err(|error| error.context(line))?;
        self.set("SZ", self.size.width())
    }

    pub(super) fn set_player(&mut self, color: Color, name: &str, rank: &str) -> Result<(), Error> {
        let names = [["PB", "BR"], ["PW", "WR"]][color.index()];
        self.set(names[0], name)?;
        self.set(names[1], rank)
    }

    /// Sets the result that a sentence gives. Words that name no winner join the game's comment.
    pub(super) fn set_result(&mut self, words: Line<'_>) -> Result<(), Error> {
        match result::sentence(words.text) {
            Some(result) => self.set("RE", result),
            None if words.text.is_empty() => Ok(()),
            None => {
                let message = format!("{} names no winner", quoted(words.text));
                self.warn(WarningKind::Result, words, message);
                let comment = self.record.text(ROOT, "GC").unwrap_or_default();
                self.set("GC", format_args!("{comment}\n{}", words.text))
            }
        }
    }

    /// Takes a year, a month and a day from the start of the text, however they are set apart.
    pub(super) fn set_date(&mut self, line: Line<'_>) -> Result<(), Error> {
        let numbers = line.text.split(|char: char| !char.is_ascii_digit());
        let (year, month, day) = match Vec::from_iter(numbers.filter_map(digits).take(3))[..] {
            [packed @ 10_000_000..=99_999_999, ..] => {
                (packed / 10_000, packed / 100 % 100, packed % 100)
            }
            [year, month, day] => (year, month, day),
            _ => (0, 0, 0),
        };
        if matches!((year, month, day), (1..=9999, 1..=12, 1..=31)) {
            self.set("DT", format_args!("{year:04}-{month:02}-{day:02}"))?;
        } else if !line.text.is_empty() {
            self.warn(
                WarningKind::Value,
                line,
                format_args!("{} is no date", quoted(line.text)),
            );
        }
        Ok(())
    }

    /// Sets a handicap whose stones are implied, and returns it.
    pub(super) fn set_fixed_handicap(&mut self, line: Line<'_>) -> Result<u16, Error> {
        let fixed = Handicap::Fixed(line.parse("a handicap")?).set_out(self.size);
        let (handicap, stones) = fixed.map_err(|error| error.context(line))?;
        if handicap > 0 {
            self.set("HA", handicap)?;
        }
        self.set_up(Color::Black, stones)?;
        Ok(handicap)
    }

    /// Sets all the stones that a colour has before the first move.
    pub(super) fn set_up(&mut self, color: Color, stones: PointSet) -> Result<(), Error> {
        if !stones.is_empty() {
            self.turn = color.opponent();
        }
        self.record
            .set_points(ROOT, setup_name(Some(color)), stones)
    }

    /// The point in a column and a row, both from 0, if it is on the board.
    pub(super) fn point(&self, column: u8, row: u8) -> Option<Point> {
        let row = match self.rows_rise {
            true => row,
            false => (self.size.height() - 1).checked_sub(row)?,
        };
        Point::new(column, row).filter(|&point| self.size.contains(point))
    }

    /// Adds a move. `number` is the file's own for it, which shows whether lines were lost.
    pub(super) fn play(
        &mut self,
        line: Line<'_>,
        number: Option<u32>,
        color: Color,
        mv: Move,
    ) -> Result<(), Error> {
        let due = self.number.and_then(|last| last.checked_add(1));
        let is_gap = |number| match self.moves() {
            0 => number > self.first_number,
            _ => due.is_some_and(|due| number != due),
        };
        if number.is_some_and(is_gap) {
            self.warn(
                WarningKind::MissingMoves,
                line,
                "the move's number does not follow on, so moves may be missing",
            );
        }
        self.number = number.or(due);
        let node = self
            .record
            .add_child(self.last())
            .map_err(|error| error.context(line))?;
        self.main_line.push(node);
        self.turn = color.opponent();
        self.record.set_move(node, color, mv)
    }
}
