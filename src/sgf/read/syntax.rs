//! SGF's grammar: parentheses, nodes and properties. It knows no Go.

use alloc::vec::Vec;

use super::scan;
use super::source::Source;
use super::warnings::Warnings;
use crate::Error;
use crate::sgf::record::warning::WarningKind::{MissingMoves, Syntax};
use crate::sgf::tree::{
    Entry, MAX_BYTES, MAX_NODES, NodeId, Place, Places, ROOT, Span, Tree, too_many_bytes,
    too_many_nodes, value,
};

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
    pub(super) tree: Result<Tree, Error>,
    pub(super) oddities: Oddities,
    pub(super) warnings: Warnings,
    pub(super) end: End,
    /// The offset of each `(` that has its `)`, from the first that looks like a game on.
    pub(super) closed: Vec<usize>,
    /// The bytes that the game takes up, and the place after them.
    pub(super) length: usize,
    pub(super) next_place: Place,
}

/// Nodes that stand where the grammar has none. What they mean depends on who wrote the file.
#[derive(Default)]
pub(super) struct Oddities {
    /// Those that begin a variation without a `;`.
    pub(super) unmarked: Vec<NodeId>,
    /// Those that follow a variation without a `(` of their own, and their offsets. Each is read as
    /// one more variation.
    pub(super) unbracketed: Vec<(NodeId, usize)>,
}

/// Tells by its name, as the file spells it, whether a property is of the kind that a node holds
/// one of at most. A second one shows that a `;` is missing.
pub(super) type IsSole = fn(&[u8]) -> bool;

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
    tree: Tree,
    state: State,
    /// The node being read, or the one from which variations branch.
    node: NodeId,
    /// The node from which each open variation branches, and the offset of its `(`.
    branches: Vec<(NodeId, usize)>,
    /// Whether a variation has looked like a game of its own.
    holds_other_games: bool,
    closed: Vec<usize>,
    is_sole: IsSole,
    /// The bytes of the current node's property of that kind.
    sole: Option<&'a [u8]>,
    /// Properties that stood after their node's variations.
    late: Vec<(NodeId, Entry)>,
    oddities: Oddities,
    /// Nodes with a value that lacks backslashes.
    irregular: Vec<NodeId>,
    /// The first fault beyond repair. Parsing goes on, to find where the next game starts.
    fault: Option<(usize, &'static str)>,
}

/// Parses the game at the start of `source`, which [`scan::find_game`] has found.
/// If `games_run_on`, it ends before any variation that looks like a game.
pub(super) fn parse(source: Source<'_>, is_sole: IsSole, games_run_on: bool) -> Parsed {
    let mut parser = Parser {
        source,
        tree: Tree::blank(),
        state: State::BeforeRoot,
        node: ROOT,
        branches: Vec::new(),
        holds_other_games: false,
        closed: Vec::new(),
        is_sole,
        sole: None,
        late: Vec::new(),
        oddities: Oddities::default(),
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
            self.source
                .warn(Syntax, "the game's opening `(` is missing");
        }
        while let Some(&byte) = self.source.rest().first() {
            match byte {
                b';' => self.begin_node()?,
                b'(' => {
                    let is_game = scan::opens_another_game(self.source.rest());
                    if is_game && games_run_on {
                        self.source
                            .warn(Syntax, "a `)` is missing before the next game");
                        return Ok(End::Game);
                    }
                    self.holds_other_games |= is_game;
                    self.open_variation()?;
                }
                b')' if self.branches.is_empty() => {
                    self.source.at += 1;
                    return Ok(End::Game);
                }
                b')' => self.close_variation(),
                _ if scan::is_blank(byte) => {}
                b'A'..=b'Z' if self.plain_node() => {}
                _ => {
                    self.property_or_stray()?;
                    continue;
                }
            }
            self.source.at += 1;
        }
        self.source.warn(
            MissingMoves,
            "the file ends before the game's last `)`, so moves may be missing",
        );
        Ok(if self.holds_other_games {
            End::AfterOtherGames
        } else {
            End::Game
        })
    }

    fn begin_node(&mut self) -> Result<(), Error> {
        if self.state != State::BeforeRoot {
            self.node = self.tree.add_child(self.node)?;
        }
        if self.state == State::AfterVariation {
            let offset = self.source.at;
            self.oddities.unbracketed.push((self.node, offset));
        }
        self.state = State::InNode;
        self.sole = None;
        Ok(())
    }

    fn open_variation(&mut self) -> Result<(), Error> {
        if self.branches.len() >= MAX_NODES {
            return Err(too_many_nodes());
        }
        if self.state == State::BeforeNode {
            self.source
                .warn(Syntax, "a variation begins with another `(`");
        }
        self.branches.push((self.node, self.source.at));
        self.state = State::BeforeNode;
        Ok(())
    }

    fn close_variation(&mut self) {
        if self.state == State::BeforeNode {
            self.source.warn(Syntax, "skipped an empty variation");
        }
        if let Some((fork, offset)) = self.branches.pop() {
            self.node = fork;
            self.closed.extend(self.holds_other_games.then_some(offset));
        }
        self.state = State::AfterVariation;
    }

    /// A short cut through [`Parser::property`] for what most nodes are: a letter, a value of two
    /// letters, and then the next node. If that is at the cursor, it is read up to its `]`.
    fn plain_node(&mut self) -> bool {
        let rest = self.source.rest();
        let [_, b'[', b'a'..=b'z', b'a'..=b'z', b']', after @ ..] = rest else {
            return false;
        };
        let ends_node = matches!(
            after,
            [b';', ..] | [b'\n', b';', ..] | [b'\r', b'\n', b';', ..]
        );
        let is_plain = ends_node && self.state == State::InNode && self.sole.is_none();
        if is_plain {
            let start = self.source.at;
            let (name, value) = (Span::new(start, start + 1), Span::new(start + 2, start + 4));
            self.tree.push_entry(self.node, Entry { name, value });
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
            let offset = self.source.at;
            self.fault
                .get_or_insert((offset, "a value has no property name"));
            self.value();
        } else {
            self.source.skip_stray(stray_length(rest));
        }
        Ok(())
    }

    fn property(&mut self, name: &'a [u8]) -> Result<(), Error> {
        self.supply_semicolon((self.is_sole)(name))?;

        let start = self.source.at;
        let name_span = Span::new(start, start + name.len());
        self.source.at += name.len();
        while self.is_at_value() {
            let Some(value) = self.value() else { break };
            let entry = Entry {
                name: name_span,
                value,
            };
            match self.state {
                State::InNode => self.tree.push_entry(self.node, entry),
                _ => self.late.push((self.node, entry)),
            }
        }
        Ok(())
    }

    /// Begins a node if the property at the cursor cannot belong to the current one.
    fn supply_semicolon(&mut self, is_sole: bool) -> Result<(), Error> {
        let rest = self.source.rest();
        let this = || rest.split(|&byte| byte == b']').next();
        let is_missing = match self.state {
            State::BeforeRoot | State::BeforeNode => true,
            State::AfterVariation => is_sole,
            State::InNode => is_sole && self.sole.is_some() && self.sole != this(),
        };
        if is_missing {
            self.source.warn(Syntax, "a `;` is missing");
            let opens_variation = self.state == State::BeforeNode;
            self.begin_node()?;
            self.oddities
                .unmarked
                .extend(opens_variation.then_some(self.node));
        } else if self.state == State::AfterVariation {
            self.source.warn(
                Syntax,
                "a property follows a variation, and goes to the node before it",
            );
        }
        if is_sole {
            self.sole = this();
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
        let offset = self.source.at;
        let Some((span, is_irregular)) = self.source.value() else {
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
        let (start, text) = (self.source.start, self.source.passed());
        let (places, next_place) = Places::new(text, start);
        let tree = match (&end, self.fault) {
            (Err(limit), _) => Err(limit.clone().context(next_place)),
            (_, Some((offset, cause))) => Err(start.after(&text[..offset]).error(cause)),
            _ if text.len() > MAX_BYTES => Err(too_many_bytes().context(start)),
            _ => {
                self.tree.set_source(text.into(), places);
                attach(&mut self.tree, self.late);
                seal(&mut self.tree, self.irregular);
                match self.tree.has_room(0) {
                    true => Ok(self.tree),
                    false => Err(too_many_bytes().context(start)),
                }
            }
        };
        Parsed {
            tree,
            oddities: self.oddities,
            warnings: self.source.warnings,
            end: end.unwrap_or(End::Limit),
            closed: self.closed,
            length: text.len(),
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
fn attach(tree: &mut Tree, mut late: Vec<(NodeId, Entry)>) {
    late.sort_by_key(|&(node, _)| node);
    for additions in late.chunk_by(|a, b| a.0 == b.0) {
        let node = additions[0].0;
        let mut entries = Vec::from_iter(tree.entries(node));
        entries.extend(additions.iter().map(|&(_, entry)| entry));
        tree.set_entries(node, &entries);
    }
}

/// Adds the backslashes without which the values of `nodes` could not be written again.
fn seal(tree: &mut Tree, mut nodes: Vec<NodeId>) {
    nodes.sort_unstable();
    nodes.dedup();
    for node in nodes {
        let mut entries = Vec::from_iter(tree.entries(node));
        for entry in &mut entries {
            if let Some(sealed) = value::sealed(tree.str(entry.value)) {
                entry.value = tree.store(&sealed);
            }
        }
        tree.set_entries(node, &entries);
    }
}
