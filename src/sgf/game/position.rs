//! The board at a node, by SGF's own semantics: every recorded move is carried out.

use super::opening::Opening;
use super::terms::Terms;
use crate::board::Stones;
use crate::game::Carryover;
use crate::sgf::record::Record;
use crate::sgf::record::names::{CONTENTS, setup_name};
use crate::sgf::tree::{NodeId, ROOT};
use crate::text::digits;
use crate::{Board, Color, Error, Move, Point, Suicide};

/// The board at one node of a [`Record`].
///
/// No referee has seen it. Setup overwrites points and captures nothing. A move overwrites its
/// point, captures, and then removes its own group if that has no liberty. A move or a setup stone
/// that is no point of the board is left out.
///
/// ```
/// use weiqi::{Color, sgf};
///
/// let record = &sgf::parse(b"(;SZ[3]AW[aa];B[ba];W[];B[ab])")?[0];
/// let last = record.positions()?.last().unwrap();
/// assert_eq!(*last.board(), ".X./X../...".parse()?);
/// assert_eq!((last.move_number(), last.turn()), (3, Color::White));
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    has_captures: bool,
    /// A ko from before the record, which the first colour to move may not retake.
    first_ko: Option<Point>,
    pub(crate) state: State,
}

/// The part of a position that is plain data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) node: NodeId,
    pub(crate) turn: Color,
    /// A ko that has just been taken, and the colour that may not retake it.
    pub(crate) ko: Option<(Point, Color)>,
    /// Whether the line has had a move.
    pub(crate) has_moved: bool,
    /// The number of the last move.
    pub(crate) number: u32,
    pub(crate) prisoners: [u32; 2],
    pub(crate) passes: [u32; 2],
}

impl Position {
    /// The node whose setup and move were the last to be carried out.
    pub fn node(&self) -> NodeId {
        self.state.node
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour to move: the one that `PL` names, or else the last mover's opponent. Before any
    /// move it is the first mover, and without one White if only Black has setup stones.
    pub fn turn(&self) -> Color {
        self.state.turn
    }

    /// The number of the opponent's stones that moves have removed.
    pub fn prisoners(&self, captor: Color) -> u32 {
        self.state.prisoners[captor.index()]
    }

    /// The point where the colour to move may not retake a ko. Setup stones after the move that took
    /// the ko lift the ban.
    pub fn ko_point(&self) -> Option<Point> {
        if !self.state.has_moved {
            return self.first_ko.filter(|&ko| self.board.empty().contains(ko));
        }
        let (point, banned) = self.state.ko?;
        (banned == self.turn()).then_some(point)
    }

    /// The number of the last move: 0 before the first. Passes count, and `MN` gives a move another
    /// number, from which the next ones count on.
    pub fn move_number(&self) -> usize {
        self.state.number as usize
    }
}

/// What one node does to the board.
#[derive(Clone, Copy)]
pub(crate) struct NodeStep {
    node: NodeId,
    /// Whether the node has a list of stones to add or remove.
    pub(crate) has_setup: bool,
    pub(crate) turn: Option<Color>,
    pub(crate) mv: Option<(Color, Move)>,
    /// The number that `MN` gives this move, or else the next.
    number: Option<u32>,
}

impl Position {
    /// The empty board before the root.
    pub(crate) fn blank(terms: &Terms, turn: Color) -> Position {
        let Carryover {
            moves,
            prisoners,
            passes,
            ko,
            ..
        } = terms.carryover;
        Position {
            board: Board::new(terms.size),
            has_captures: terms.rules.goal().has_captures(),
            first_ko: ko,
            state: State {
                node: ROOT,
                turn,
                ko: None,
                has_moved: false,
                number: moves,
                prisoners,
                passes,
            },
        }
    }

    /// Carries out the next node of a line.
    pub(crate) fn enter(&mut self, record: &Record, step: NodeStep) {
        self.set_up(record, step);
        self.make_move(step);
    }

    /// Carries out all of the next node but its move.
    pub(crate) fn set_up(&mut self, record: &Record, step: NodeStep) {
        self.state.node = step.node;
        self.state.turn = step.turn.unwrap_or(self.state.turn);
        self.state.number = step.number.map_or(self.state.number, |next| next - 1);
        if step.has_setup {
            self.state.ko = None;
            for stone in CONTENTS {
                let points = record.sound_points(step.node, setup_name(stone));
                self.board.set_all(points, stone);
            }
        }
    }

    pub(crate) fn make_move(&mut self, step: NodeStep) {
        let Some((color, mv)) = step.mv else { return };
        (self.state.turn, self.state.ko, self.state.has_moved) = (color.opponent(), None, true);
        add(&mut self.state.number, 1);
        match mv {
            Move::Place(point) => self.place(color, point),
            Move::Pass => add(&mut self.state.passes[color.index()], 1),
        }
    }

    fn place(&mut self, color: Color, point: Point) {
        self.board.lift(point);
        if !self.has_captures {
            self.board.put(color, point);
            return;
        }
        let Ok(placed) = self.board.play(color, point, Suicide::Any) else {
            return;
        };
        self.state.ko = placed.ko().map(|ko| (ko, color.opponent()));
        for (captor, stones) in [
            (color, placed.captured()),
            (color.opponent(), placed.self_captured()),
        ] {
            add(&mut self.state.prisoners[captor.index()], stones);
        }
    }

    /// Takes a stone off again.
    pub(crate) fn lift(&mut self, point: Point) {
        self.board.lift(point);
    }

    /// Brings back an earlier board, and touches only the points that differ.
    pub(crate) fn restore(&mut self, stones: &Stones) {
        self.board
            .set_all(self.board.size().points() - stones.all(), None);
        for color in Color::BOTH {
            self.board.set_all(*stones.of(color), Some(color));
        }
    }
}

/// Counts stop where a game could not take them over.
fn add(count: &mut u32, more: u32) {
    *count = (*count + more).min(Carryover::MOST);
}

impl Record {
    /// The position at `node`, in any variation.
    ///
    /// ```
    /// use weiqi::sgf;
    ///
    /// let record = &sgf::parse(b"(;SZ[3](;B[aa])(;B[cc]))")?[0];
    /// let variation = record.children(record.root()).nth(1).unwrap();
    /// assert_eq!(*record.position_at(variation)?.board(), ".../.../..X".parse()?);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is larger than 25×25, the record is of another game, or `node` has been removed.
    pub fn position_at(&self, node: NodeId) -> Result<Position, Error> {
        let line = self.tree.line_to(node)?;
        let mut position = self.before(self.continued(line.iter().copied()))?;
        for node in line {
            position.enter(self, self.step(node));
        }
        Ok(position)
    }

    /// The position at each node of the main line, the root's first.
    ///
    /// ```
    /// use weiqi::{Color, sgf};
    ///
    /// let records = sgf::parse(b"(;SZ[3]AW[aa];B[ba];W[];B[ab])")?;
    /// let taken: Vec<u32> = records[0].positions()?.map(|p| p.prisoners(Color::Black)).collect();
    /// assert_eq!(taken, [0, 0, 0, 1]);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`position_at`](Record::position_at).
    pub fn positions(&self) -> Result<impl Iterator<Item = Position>, Error> {
        let mut position = self.before(self.main_line())?;
        Ok(self.main_line().map(move |node| {
            position.enter(self, self.step(node));
            position.clone()
        }))
    }

    /// The position before the first node of `line`.
    fn before(&self, line: impl Iterator<Item = NodeId>) -> Result<Position, Error> {
        Ok(Position::blank(
            &self.header().terms()?,
            Opening::of(self, line).turn(),
        ))
    }

    pub(crate) fn step(&self, node: NodeId) -> NodeStep {
        let is_lone = self.lone_move(node).is_some();
        let lists = |stone| self.lists_points(node, setup_name(stone));
        let read = |(color, raw)| Some((color, self.grid.read_move(raw).ok()?));
        NodeStep {
            node,
            has_setup: !is_lone && self.has_setup_property(node) && CONTENTS.into_iter().any(lists),
            turn: (!is_lone).then(|| self.declared_turn(node)).flatten(),
            mv: self.sound_move(node).and_then(read),
            number: (!is_lone).then(|| self.declared_number(node)).flatten(),
        }
    }

    /// The number that the node's `MN` gives its move, or else the next.
    pub(super) fn declared_number(&self, node: NodeId) -> Option<u32> {
        let number = digits(self.values(node, "MN").next()?.trim());
        number.filter(|number| (1..=Carryover::MOST).contains(number))
    }
}
