//! A board that is quick to play out: no history, only simple ko, and no suicide.

use alloc::boxed::Box;

use super::shape::{Shape, ring};
use crate::board::Chains;
use crate::color::Color;
use crate::game::Game;
use crate::moves::Move;
use crate::point::{Point, SLOTS, STRIDE};
use crate::rules::Suicide;
use crate::size::Size;

/// The stones, the turn and the last two moves, with what a playout asks of every empty point.
#[derive(Clone)]
pub(crate) struct Position {
    chains: Chains,
    points: EmptyPoints,
    state: State,
}

#[derive(Clone, Copy)]
struct State {
    size: Size,
    turn: Color,
    ko: Option<Point>,
    /// The last move and the one before it; `None` for a pass.
    recent: [Option<Point>; 2],
    passes_in_a_row: u32,
    prisoners: [u32; 2],
}

/// The empty points in no order, and the shape around every point.
#[derive(Clone)]
struct EmptyPoints {
    list: [Point; SLOTS],
    len: usize,
    places: [u16; SLOTS],
    shapes: [Shape; SLOTS],
}

impl EmptyPoints {
    #[inline]
    fn push(&mut self, point: Point) {
        self.places[point.slot()] = self.len as u16;
        self.list[self.len % SLOTS] = point;
        self.len += 1;
    }

    #[inline]
    fn remove(&mut self, point: Point) {
        self.len -= 1;
        let (place, last) = (self.places[point.slot()], self.list[self.len % SLOTS]);
        self.list[usize::from(place) % SLOTS] = last;
        self.places[last.slot()] = place;
    }

    /// Tells the shapes around a point that a stone has come or gone.
    #[inline]
    fn toggle(&mut self, color: Color, point: Point) {
        for (direction, slot) in ring(point).into_iter().enumerate() {
            self.shapes[slot.slot()].toggle((direction + 4) % 8, color);
        }
    }
}

impl Position {
    pub(crate) fn new(game: &Game) -> Box<Position> {
        let board = game.board();
        let mut points = EmptyPoints {
            list: [Point::at(0, 0); SLOTS],
            len: 0,
            places: [0; SLOTS],
            shapes: [Shape::default(); SLOTS],
        };
        board.empty().iter().for_each(|point| points.push(point));
        for point in board.size().points() {
            points.shapes[point.slot()] = Shape::around(board.chains(), point);
        }
        let mut moves = game.moves().rev();
        let recent = [game.turn().opponent(), game.turn()].map(|expected| match moves.next() {
            Some((color, Move::Place(point))) if color == expected => Some(point),
            _ => None,
        });
        Box::new(Position {
            chains: board.chains().clone(),
            points,
            state: State {
                size: board.size(),
                turn: game.turn(),
                ko: game.ko_point(),
                recent,
                passes_in_a_row: game.passes_in_a_row(),
                prisoners: Color::BOTH.map(|color| game.prisoners(color)),
            },
        })
    }

    /// Becomes a copy of a position of the same size.
    pub(crate) fn copy_from(&mut self, source: &Position) {
        let height = self.size().height();
        let (points, from) = (&mut self.points, &source.points);
        let rows = STRIDE..(usize::from(height) + 1) * STRIDE;
        points.list[..from.len].copy_from_slice(source.empty());
        points.len = from.len;
        points.places[rows.clone()].copy_from_slice(&from.places[rows.clone()]);
        points.shapes[rows.clone()].copy_from_slice(&from.shapes[rows]);
        self.chains.copy_from(&source.chains, height);
        self.state = source.state;
    }

    #[inline]
    pub(crate) fn chains(&self) -> &Chains {
        &self.chains
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.state.size
    }

    #[inline]
    pub(crate) fn turn(&self) -> Color {
        self.state.turn
    }

    #[inline]
    pub(crate) fn ko(&self) -> Option<Point> {
        self.state.ko
    }

    /// The last move and the one before it; `None` for a pass.
    #[inline]
    pub(crate) fn recent(&self) -> [Option<Point>; 2] {
        self.state.recent
    }

    #[inline]
    pub(crate) fn passes_in_a_row(&self) -> u32 {
        self.state.passes_in_a_row
    }

    /// Black's prisoners less White's.
    pub(crate) fn prisoner_lead(&self) -> i32 {
        self.state.prisoners[0] as i32 - self.state.prisoners[1] as i32
    }

    #[inline]
    pub(crate) fn empty(&self) -> &[Point] {
        &self.points.list[..self.points.len]
    }

    /// The shape around a point, with the stones of the colour to move as the black ones.
    #[inline]
    pub(crate) fn shape(&self, point: Point) -> Shape {
        self.points.shapes[point.slot()].seen_by(self.turn())
    }

    /// Whether a play is legal and fills no eye of the mover's.
    #[inline(always)]
    pub(crate) fn allows(&self, point: Point) -> bool {
        let (chains, mover) = (&self.chains, self.turn());
        chains.is_open(point)
            || (!((self.ko() == Some(point)) | chains.is_eye(point, mover))
                && chains.foresee(mover, point, Suicide::Forbidden).is_ok())
    }

    /// The points that it [allows](Position::allows).
    pub(crate) fn plays(&self) -> impl Iterator<Item = Point> {
        let empty = self.empty().iter().copied();
        empty.filter(|&point| self.allows(point))
    }

    /// Makes any move that the referee allows.
    pub(crate) fn play(&mut self, mv: Move) {
        match mv {
            Move::Place(point) if self.chains.vacant(point).is_ok() => self.place(point),
            _ => self.pass(),
        }
    }

    /// Makes a play on an empty point.
    #[inline]
    pub(crate) fn place(&mut self, point: Point) {
        let (mover, points) = (self.turn(), &mut self.points);
        points.remove(point);
        points.toggle(mover, point);
        let placed = self.chains.play(mover, point, |loser, stone| {
            points.push(stone);
            points.toggle(loser, stone);
            self.state.prisoners[loser.opponent().index()] += 1;
        });
        self.end_turn(Some(point), placed.ko(), 0);
    }

    #[inline]
    pub(crate) fn pass(&mut self) {
        self.end_turn(None, None, self.passes_in_a_row() + 1);
    }

    /// Forgets the passes so far, so that play goes on.
    pub(crate) fn resume(&mut self) {
        self.state.passes_in_a_row = 0;
    }

    #[inline]
    fn end_turn(&mut self, played: Option<Point>, ko: Option<Point>, passes_in_a_row: u32) {
        let state = &mut self.state;
        state.recent = [played, state.recent[0]];
        state.ko = ko;
        state.passes_in_a_row = passes_in_a_row;
        state.turn = state.turn.opponent();
    }
}
