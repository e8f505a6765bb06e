//! SGF's grammar: parentheses, nodes and properties. It knows no Go.

use alloc::vec::Vec;

use super::scan;
use super::source::Source;
use crate::Error;
use crate::sgf::place::Place;
use crate::sgf::tree::{
    Entry, MAX_BYTES, MAX_NODES, NodeId, ROOT, Record, Span, too_many_bytes, too_many_nodes,
};
use crate::sgf::value;
use crate::sgf::warning::Warnings;

/// Why the parser stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// The game is over, and others may follow.
    Game,
    /// The file ended with parentheses open, and some variations look like games of their own.
    AfterOtherGames,
    /// A limit was passed, and nothing more is to be read.
    Limit,
}

pub(super) struct Parsed {
    pub(super) record: Result<Record, Error>,
    pub(super) warnings: Warnings,
    pub(super) end: End,
    /// The bytes that the game takes up, and the place after them.
    pub(super) length: usize,
    pub(super) next_place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    BeforeRoot,
    /// After a variation's `(`.
    BeforeNode,
    InNode,
    /// After a variation's `)`, where the grammar allows only parentheses.
    AfterVariation,
}

struct Parser<'a> {
    source: Source<'a>,
    record: Record,
    state: State,
    /// The node being read, or the one from which variations branch.
    node: NodeId,
    /// The node from which each open variation branches.
    branches: Vec<NodeId>,
    /// The bytes of the current node's move.
    last_move: Option<&'a [u8]>,
    /// Properties that stood after their node's variations.
    late: Vec<(NodeId, Entry)>,
    /// Nodes that follow a variation without a `(` of their own, and their offsets.
    unbracketed: Vec<(NodeId, usize)>,
    /// Nodes with a value that may lack backslashes.
    irregular: Vec<NodeId>,
    /// The first fault beyond repair. Parsing goes on, to find where the next game starts.
    fault: Option<(usize, &'static str)>,
}

/// Parses the game at the start of `source`, which [`scan::find_game`] has found.
/// If `games_run_on`, it ends before any variation that looks like a game.
pub(super) fn parse(source: Source<'_>, games_run_on: bool) -> Parsed {
    let mut parser = Parser {
        source,
        record: Record::blank(),
        state: State::BeforeRoot,
        node: ROOT,
        branches: Vec::new(),
        last_move: None,
        late: Vec::new(),
        unbracketed: Vec::new(),
        irregular: Vec::new(),
        fault: None,
    };
    let end = parser.run(games_run_on);
    parser.finish(end)
}

impl<'a> Parser<'a> {
    /// Fails only at a limit.
    fn run(&mut self, games_run_on: bool) -> Result<End, Error> {
        if self.source.rest().starts_with(b"(") {
            self.source.at += 1;
        } else {
            self.source.warn("the game's opening `(` is missing");
        }
        let mut holds_other_games = false;
        while let Some(&byte) = self.source.rest().first() {
            match byte {
                b';' => self.begin_node(self.node)?,
                b'(' => {
                    let is_game = scan::opens_another_game(self.source.rest());
                    if is_game && games_run_on {
                        self.source.warn("a `)` is missing before the next game");
                        return Ok(End::Game);
                    }
                    holds_other_games |= is_game;
                    self.open_variation()?;
                }
                b')' if self.branches.is_empty() => {
                    self.source.at += 1;
                    return Ok(End::Game);
                }
                b')' => self.close_variation(),
                _ if scan::is_blank(byte) => {}
                b'B' | b'W' if self.plain_move() => {}
                _ => {
                    self.property_or_stray()?;
                    continue;
                }
            }
            self.source.at += 1;
        }
        self.source
            .warn("the file ends before the game's last `)`, so moves may be missing");
        Ok(if holds_other_games {
            End::AfterOtherGames
        } else {
            End::Game
        })
    }

    fn begin_node(&mut self, parent: NodeId) -> Result<(), Error> {
        if self.state != State::BeforeRoot {
            self.node = self.record.add_child(parent)?;
        }
        if self.state == State::AfterVariation {
            self.unbracketed.push((self.node, self.source.offset()));
        }
        self.state = State::InNode;
        self.last_move = None;
        Ok(())
    }

    fn open_variation(&mut self) -> Result<(), Error> {
        if self.branches.len() >= MAX_NODES {
            return Err(too_many_nodes());
        }
        if self.state == State::BeforeNode {
            self.source.warn("a variation begins with another `(`");
        }
        self.branches.push(self.node);
        self.state = State::BeforeNode;
        Ok(())
    }

    fn close_variation(&mut self) {
        if self.state == State::BeforeNode {
            self.source.warn("skipped an empty variation");
        }
        self.node = self.branches.pop().unwrap_or(ROOT);
        self.state = State::AfterVariation;
    }

    /// A short cut through [`Parser::property`] for what most nodes are: a move, and then the next
    /// node. If that is at the cursor, it is read up to its `]`.
    fn plain_move(&mut self) -> bool {
        let rest = self.source.rest();
        let [_, b'[', b'a'..=b'z', b'a'..=b'z', b']', after @ ..] = rest else {
            return false;
        };
        let ends_node = matches!(
            after,
            [b';', ..] | [b'\n', b';', ..] | [b'\r', b'\n', b';', ..]
        );
        let is_plain = ends_node && self.state == State::InNode && self.last_move.is_none();
        if is_plain {
            let start = self.source.offset();
            let (name, value) = (Span::new(start, start + 1), Span::new(start + 2, start + 4));
            self.record.push_entry(self.node, Entry { name, value });
            self.source.at += 4;
        }
        is_plain
    }

    fn property_or_stray(&mut self) -> Result<(), Error> {
        let rest = self.source.rest();
        if let Some(name) = scan::property_name(rest) {
            return self.property(name);
        }
        if rest.starts_with(b"[") {
            let offset = self.source.offset();
            self.fault
                .get_or_insert((offset, "a value has no property name"));
            self.value();
        } else {
            self.source.skip_stray(stray_length(rest));
        }
        Ok(())
    }

    fn property(&mut self, name: &'a [u8]) -> Result<(), Error> {
        let is_move = match name {
            [letter] => b"BWbw".contains(letter),
            [_, b'A'..=b'Z'] => name[0].is_ascii_lowercase() && scan::is_among(name, &["B", "W"]),
            _ => scan::is_among(name, &["B", "W"]),
        };
        self.supply_semicolon(name, is_move)?;

        let start = self.source.offset();
        let name_span = Span::new(start, start + name.len());
        self.source.at += name.len();
        if self.node == ROOT && scan::is_among(name, &["CA"]) && self.is_at_value() {
            self.source.declare_encoding();
        }
        while self.is_at_value() {
            let Some(value) = self.value() else { break };
            let entry = Entry {
                name: name_span,
                value,
            };
            match self.state {
                State::InNode => self.record.push_entry(self.node, entry),
                _ => self.late.push((self.node, entry)),
            }
        }
        Ok(())
    }

    /// Begins a node if the property at the cursor cannot belong to the current one.
    fn supply_semicolon(&mut self, name: &[u8], is_move: bool) -> Result<(), Error> {
        let rest = self.source.rest();
        let this_move = || rest.split(|&byte| byte == b']').next();
        let is_missing = match self.state {
            State::BeforeRoot | State::BeforeNode => true,
            State::AfterVariation => is_move,
            State::InNode => is_move && self.last_move.is_some() && self.last_move != this_move(),
        };
        if is_missing {
            self.source.warn("a `;` is missing");
            // Cyberoro's diagrams, which `RN` opens, replay the game from its first move.
            let is_diagram = self.state == State::BeforeNode && name == b"RN";
            self.begin_node(if is_diagram { ROOT } else { self.node })?;
        } else if self.state == State::AfterVariation {
            self.source
                .warn("a property follows a variation, and goes to the node before it");
        }
        if is_move {
            self.last_move = this_move();
        }
        Ok(())
    }

    /// Skips blanks, and tells whether a `[` follows them.
    fn is_at_value(&mut self) -> bool {
        while let Some(&byte) = self.source.rest().first() {
            if !scan::is_blank(byte) {
                return byte == b'[';
            }
            self.source.at += 1;
        }
        false
    }

    fn value(&mut self) -> Option<Span> {
        let offset = self.source.offset();
        let Some((span, is_irregular)) = self.source.value(self.branches.len() + 1) else {
            let cause = "the file ends inside this value, which has no `]`";
            self.fault.get_or_insert((offset, cause));
            self.source.skip_stray(self.source.rest().len());
            return None;
        };
        if is_irregular && self.irregular.last() != Some(&self.node) {
            self.irregular.push(self.node);
        }
        Some(span)
    }

    fn finish(mut self, end: Result<End, Error>) -> Parsed {
        let (start, length) = (self.source.start, self.source.at);
        let (text, mut warnings) = self.source.finish();
        let next_place = start.after(&text);
        let record = match (&end, self.fault) {
            (Err(limit), _) => Err(next_place.error(limit)),
            (_, Some((offset, cause))) => Err(start.after(&text[..offset]).error(cause)),
            _ if text.len() > MAX_BYTES => Err(start.error(too_many_bytes())),
            _ => {
                self.record.set_source(text, start);
                attach(&mut self.record, self.late);
                seal(&mut self.record, self.irregular);
                if self.record.has_room(0) {
                    rank(self.record, &self.unbracketed, &mut warnings)
                } else {
                    Err(start.error(too_many_bytes()))
                }
            }
        };
        Parsed {
            record,
            warnings,
            end: end.unwrap_or(End::Limit),
            length,
            next_place,
        }
    }
}

/// The length of the text at the start of `bytes` that is neither punctuation nor a property.
fn stray_length(bytes: &[u8]) -> usize {
    let mut at = 0;
    while bytes.get(at).is_some_and(|byte| !b";()[".contains(byte))
        && scan::property_name(&bytes[at..]).is_none()
    {
        let word = bytes[at..].iter().take_while(|b| b.is_ascii_alphanumeric());
        at += word.count().max(1);
    }
    at
}

/// Adds properties to the nodes that they came too late for.
fn attach(record: &mut Record, mut late: Vec<(NodeId, Entry)>) {
    late.sort_by_key(|&(node, _)| node);
    for additions in late.chunk_by(|a, b| a.0 == b.0) {
        let node = additions[0].0;
        let mut entries = record.entries(node).to_vec();
        entries.extend(additions.iter().map(|&(_, entry)| entry));
        record.set_entries(node, &entries);
    }
}

/// Old programs leave out the parentheses of a node's last variation. Cyberoro means the opposite:
/// it puts side lines in parentheses, and then goes on with the game.
fn rank(
    mut record: Record,
    unbracketed: &[(NodeId, usize)],
    warnings: &mut Warnings,
) -> Result<Record, Error> {
    let is_cyberoro = !unbracketed.is_empty() && record.is_cyberoro();
    for &(node, offset) in unbracketed {
        let reading = if is_cyberoro {
            record.promote(node)?;
            "the main line going on"
        } else {
            "one more variation"
        };
        let message = format_args!("a node follows a variation, and is read as {reading}");
        warnings.add_at(offset, message);
    }
    Ok(record)
}

/// Adds the backslashes without which the values of `nodes` could not be written again.
fn seal(record: &mut Record, mut nodes: Vec<NodeId>) {
    nodes.sort_unstable();
    nodes.dedup();
    for node in nodes {
        let mut entries = record.entries(node).to_vec();
        for entry in &mut entries {
            if let Some(sealed) = value::sealed(record.str(entry.value)) {
                entry.value = record.store(&sealed);
            }
        }
        record.set_entries(node, &entries);
    }
}
