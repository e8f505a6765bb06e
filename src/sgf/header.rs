//! What one line of a record says before play begins: its game information and its opening.

use alloc::string::String;
use core::iter;

use super::tree::{NodeId, ROOT, Record};
use super::{private, result};
use crate::error::quoted;
use crate::{Color, Error, Komi, Outcome, Rules};

/// The game information on a line. It may stand in any node, and the first value counts.
#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    record: &'a Record,
    /// The first node with each of [`Header::NAMES`].
    nodes: [Option<NodeId>; 6],
}

impl<'a> Header<'a> {
    const NAMES: [&'static str; 6] = ["HA", "KM", "PB", "PW", "RE", "RU"];

    pub(super) fn along(record: &'a Record, line: impl Iterator<Item = NodeId>) -> Header<'a> {
        let mut nodes = [None; 6];
        for node in line {
            for index in record.names(node).filter_map(Header::index) {
                nodes[index].get_or_insert(node);
            }
        }
        Header { record, nodes }
    }

    fn index(name: &str) -> Option<usize> {
        Header::NAMES.iter().position(|&known| known == name)
    }

    pub(super) fn node(&self, name: &str) -> Option<NodeId> {
        self.nodes[Header::index(name)?]
    }

    /// The value without the space around it, unless that leaves nothing.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        let text = self.record.text(self.node(name)?, name)?;
        Some(text.trim().into()).filter(|text: &String| !text.is_empty())
    }

    pub(super) fn komi(&self) -> Result<Option<Komi>, Error> {
        let komi = self.text("KM").map(|text| text.parse()).transpose();
        komi.map_err(|error| self.blame(error, "KM"))
    }

    pub(super) fn handicap(&self) -> Result<u16, Error> {
        self.text("HA").map_or(Ok(0), |text| {
            let not_a_number = |_| Error::new(format!("{} is not a handicap", quoted(&text)));
            let handicap = text.parse().map_err(not_a_number);
            handicap.map_err(|error| self.blame(error, "HA"))
        })
    }

    pub(super) fn result(&self) -> Option<Outcome> {
        result::read(&self.text("RE")?)
    }

    /// The rules that `RU` names.
    pub(super) fn named_rules(&self) -> Option<Rules> {
        let mut name = self.text("RU")?.to_ascii_lowercase();
        name.retain(char::is_alphanumeric);
        name.parse().ok()
    }

    /// The rules that `RU`, `KM` and `HA` give. A record without a komi has none.
    pub(super) fn plain_rules(&self) -> Rules {
        let rules = self.named_rules().unwrap_or(Rules::japanese());
        let komi = self.komi().ok().flatten().unwrap_or_default();
        match self.handicap() {
            Ok(1..) => rules.with_handicap_komi(komi),
            _ => rules
                .with_komi(komi)
                .with_handicap_komi(rules.handicap_komi()),
        }
    }

    /// Fails if the private property has a word that this version does not know.
    pub(super) fn rules(&self) -> Result<Rules, Error> {
        private::read_rules(self.record.values(ROOT, private::NAME), self.plain_rules())
            .map_err(|error| self.blame(error, private::NAME))
    }

    /// Gives `error` the place in the file of a property of the game information or of the root.
    fn blame(&self, error: Error, name: &str) -> Error {
        let node = self.node(name).unwrap_or(ROOT);
        self.record.blame(error, node, name)
    }
}

/// How a line begins.
#[derive(Clone, Copy, Default)]
pub(super) struct Opening {
    /// The number of nodes before the first move's.
    pub(super) length: usize,
    pub(super) has_black_setup: bool,
    pub(super) has_white_setup: bool,
    /// The first `PL` that no more stones follow.
    pub(super) declared_turn: Option<Color>,
    pub(super) first_mover: Option<Color>,
    /// The stones that Black plays before White plays one, and whether the line ends with them.
    black_run: (usize, bool),
}

impl Opening {
    pub(super) fn of(record: &Record, line: impl Iterator<Item = NodeId>) -> Opening {
        let mut opening = Opening::default();
        let mut run = 0;
        for node in line {
            if opening.first_mover.is_none() {
                opening.note_setup(record, node);
            }
            let Some((color, group)) = record.move_group(node) else {
                opening.length += usize::from(opening.first_mover.is_none());
                continue;
            };
            opening.first_mover.get_or_insert(color);
            match (color, record.grid.is_pass(record.str(group[0].value))) {
                (Color::Black, false) => run += 1,
                // Some programs let White pass between Black's handicap stones.
                (Color::White, true) if run > 0 => {}
                _ => {
                    opening.black_run = (run, false);
                    return opening;
                }
            }
        }
        opening.black_run = (run, true);
        opening
    }

    fn note_setup(&mut self, record: &Record, node: NodeId) {
        let lists = |name| record.values(node, name).any(|raw| !raw.is_empty());
        let (black, white) = (lists("AB"), lists("AW"));
        self.has_black_setup |= black;
        self.has_white_setup |= white;
        if black || white || self.declared_turn.is_none() {
            self.declared_turn = record.declared_turn(node);
        }
    }

    /// The colour to move once the setup is done.
    pub(super) fn turn(&self) -> Color {
        let is_handicap = self.has_black_setup && !self.has_white_setup;
        let usual = if is_handicap {
            Color::White
        } else {
            Color::Black
        };
        self.declared_turn.or(self.first_mover).unwrap_or(usual)
    }

    /// Whether Black places `handicap` stones as moves, or was doing so when the record ends.
    pub(super) fn is_free_handicap(&self, handicap: u16) -> bool {
        let (run, is_unfinished) = self.black_run;
        let has_begun = run > 0 || self.declared_turn == Some(Color::Black);
        !self.has_black_setup
            && !self.has_white_setup
            && (run >= handicap.into() || (is_unfinished && has_begun))
    }

    /// The handicap that Black really gets where `HA` says `recorded`.
    pub(super) fn handicap(&self, recorded: u16) -> u16 {
        if recorded < 2 || self.has_black_setup || self.is_free_handicap(recorded) {
            recorded
        } else {
            0
        }
    }
}

impl Record {
    /// The header and the opening of the line that runs through `line` and on by first children.
    pub(super) fn beginning(&self, line: &[NodeId]) -> (Header<'_>, Opening) {
        let next = |&node: &NodeId| self.first_child(node);
        let rest = || iter::successors(line.last().and_then(next), next);
        let whole = || line.iter().copied().chain(rest());
        (Header::along(self, whole()), Opening::of(self, whole()))
    }

    /// The colour that the node's `PL` names. FF\[1\] numbers the colours.
    pub(super) fn declared_turn(&self, node: NodeId) -> Option<Color> {
        match self.values(node, "PL").next()?.trim() {
            "1" => Some(Color::Black),
            "2" => Some(Color::White),
            text => text.parse().ok(),
        }
    }

    /// Cyberoro's files have a header of their own, with a title and a date under these names.
    pub(super) fn is_cyberoro(&self) -> bool {
        self.has(ROOT, "TE") && self.has(ROOT, "RD")
    }

    /// Refuses the records of other games than Go.
    pub(super) fn check_is_go(&self) -> Result<(), Error> {
        let game = self.values(ROOT, "GM").next().map(str::trim);
        match game.and_then(|game| game.parse::<u32>().ok()) {
            None | Some(1) => Ok(()),
            Some(other) => {
                let error = Error::new(format!("GM[{other}] is not Go, which is GM[1]"));
                Err(self.blame(error, ROOT, "GM"))
            }
        }
    }
}
