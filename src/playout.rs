//! A position to play out and throw away.

use alloc::boxed::Box;
use core::fmt;

use crate::board::Board;
use crate::color::Color;
use crate::count::surrounded;
use crate::error::IllegalMove;
use crate::game::Game;
use crate::moves::Move;
use crate::point::{Point, SLOTS, STRIDE};
use crate::rules::Suicide;

/// A position to play out and throw away, for a search with its own policy.
///
/// Whatever the game's rules, it has Go's captures, simple ko and no suicide. It has no history
/// and no end, so stop at two passes, and at a limit on the moves in case of a cycle.
///
/// Only [`Playout::new`] and `clone` allocate. Start each playout with `clone_from`.
///
/// ```
/// use weiqi::{Game, Move, Playout, Rules, Size};
///
/// let mut playout = Playout::new(&Game::new(Size::square(9)?, Rules::chinese()));
/// let mut dice = fastrand::Rng::with_seed(1);
/// for _ in 0..300 {
///     let (board, empty) = (playout.board(), playout.empty());
///     let (before, after) = empty.split_at(dice.usize(..empty.len()));
///     let mut points = after.iter().chain(before).copied();
///     let play = points.find(|&at| !board.is_eye(at, playout.turn()) && playout.check(at).is_ok());
///     playout.play(play.map_or(Move::Pass, Move::Place))?;
///     if playout.passes_in_a_row() == 2 {
///         break;
///     }
/// }
/// println!("Black leads by {} before komi", playout.area_lead());
/// # Ok::<(), weiqi::Error>(())
/// ```
pub struct Playout {
    board: Board,
    empty: Box<EmptyPoints>,
    state: State,
}

/// The part of a playout that is plain data.
#[derive(Clone, Copy, Debug)]
struct State {
    turn: Color,
    ko: Option<Point>,
    last_move: Option<Move>,
    passes_in_a_row: u32,
    /// The stones that each colour has taken.
    prisoners: [u32; 2],
}

impl Playout {
    /// The game's position, in any phase. Stones marked dead are still on the board, and the
    /// colours alternate from here on, even if Black has handicap stones left to place.
    pub fn new(game: &Game) -> Playout {
        let mut empty = Box::new(EmptyPoints::NONE);
        let points = game.board().empty().iter();
        points.for_each(|point| empty.push(point));
        Playout {
            board: game.board().clone(),
            empty,
            state: State {
                turn: game.turn(),
                ko: game.ko_point(),
                last_move: game.moves().next_back().map(|(_, mv)| mv),
                passes_in_a_row: game.passes_in_a_row(),
                prisoners: Color::BOTH.map(|color| game.prisoners(color)),
            },
        }
    }

    /// The board as it is now.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The empty points, in no order.
    #[inline]
    pub fn empty(&self) -> &[Point] {
        &self.empty.list[..self.empty.len]
    }

    /// The colour to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.state.turn
    }

    /// The point where the colour to move may not retake a ko.
    #[inline]
    pub fn ko_point(&self) -> Option<Point> {
        self.state.ko
    }

    /// The last move, which at first is the game's. `None` if there has been none.
    #[inline]
    pub fn last_move(&self) -> Option<Move> {
        self.state.last_move
    }

    /// 1 after a pass, 2 after two or more, and otherwise 0. It starts from the game's.
    #[inline]
    pub fn passes_in_a_row(&self) -> u32 {
        self.state.passes_in_a_row
    }

    /// The number of the opponent's stones removed, those in the game included.
    #[inline]
    pub fn prisoners(&self, captor: Color) -> u32 {
        self.state.prisoners[captor.index()]
    }

    /// Tells whether [`Playout::play`] would take this move, without making it.
    ///
    /// # Errors
    ///
    /// [`IllegalMove::OffBoard`], [`IllegalMove::Occupied`], [`IllegalMove::Suicide`] or
    /// [`IllegalMove::Ko`]. A pass is always allowed.
    #[inline]
    pub fn check(&self, mv: impl Into<Move>) -> Result<(), IllegalMove> {
        let chains = self.board.chains();
        match mv.into() {
            Move::Place(point) if chains.is_open(point) => Ok(()),
            Move::Place(point) if self.ko_point() == Some(point) => Err(IllegalMove::Ko),
            Move::Place(point) => chains.admit(self.turn(), point, Suicide::Forbidden),
            Move::Pass => Ok(()),
        }
    }

    /// Makes a move for the colour whose turn it is.
    ///
    /// ```
    /// use weiqi::{Game, Move, Playout, Rules, Size};
    ///
    /// let start = Playout::new(&Game::new(Size::square(9)?, Rules::chinese()));
    /// let mut playout = start.clone();
    /// playout.play("E5".parse::<Move>()?)?;
    /// assert_eq!(playout.empty().len(), 80);
    /// playout.clone_from(&start);
    /// assert_eq!(playout.last_move(), None);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Playout::check`]. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<(), IllegalMove> {
        let mv = mv.into();
        self.check(mv)?;
        match mv {
            Move::Place(point) => self.place(point),
            Move::Pass => {
                self.state.ko = None;
                self.state.passes_in_a_row = (self.state.passes_in_a_row + 1).min(2);
            }
        }
        self.state.last_move = Some(mv);
        self.state.turn = self.state.turn.opponent();
        Ok(())
    }

    /// Black's area less White's, with every stone alive and no komi.
    ///
    /// ```
    /// use weiqi::{Color, Game, Playout, Rules};
    ///
    /// let game = Game::from_position("..XO./..XO.".parse()?, Color::Black, Rules::chinese())?;
    /// assert_eq!(Playout::new(&game).area_lead(), 6 - 4);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn area_lead(&self) -> i32 {
        let territory = surrounded(self.board.size(), self.board.position());
        let area = |color: Color| (self.board.stones(color) | territory[color.index()]).len();
        area(Color::Black) as i32 - area(Color::White) as i32
    }

    #[inline]
    fn place(&mut self, point: Point) {
        let (mover, empty) = (self.state.turn, &mut *self.empty);
        empty.remove(point);
        let placed = self.board.apply(mover, point, |_, stone| empty.push(stone));
        let prisoners = &mut self.state.prisoners[mover.index()];
        *prisoners = prisoners.saturating_add(placed.captured());
        self.state.ko = placed.ko();
        self.state.passes_in_a_row = 0;
    }
}

impl Clone for Playout {
    fn clone(&self) -> Playout {
        Playout {
            board: self.board.clone(),
            empty: self.empty.clone(),
            state: self.state,
        }
    }

    /// Reuses the memory, unless the source is taller than this board has ever been.
    fn clone_from(&mut self, source: &Playout) {
        self.board.clone_from(&source.board);
        self.empty
            .copy_from(&source.empty, source.board.size().height());
        self.state = source.state;
    }
}

impl fmt::Debug for Playout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playout")
            .field("board", &self.board)
            .field("state", &self.state)
            .finish()
    }
}

/// A list that takes in a point, or gives one up, in constant time.
#[derive(Clone)]
struct EmptyPoints {
    list: [Point; SLOTS],
    len: usize,
    /// Where each listed point stands in the list.
    places: [u16; SLOTS],
}

impl EmptyPoints {
    const NONE: EmptyPoints = EmptyPoints {
        list: [Point::from_slot(0); SLOTS],
        len: 0,
        places: [0; SLOTS],
    };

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

    /// Becomes a copy of the list for a board of this height.
    fn copy_from(&mut self, source: &EmptyPoints, height: u8) {
        let rows = STRIDE..(usize::from(height) + 1) * STRIDE;
        self.places[rows.clone()].copy_from_slice(&source.places[rows]);
        self.list[..source.len].copy_from_slice(&source.list[..source.len]);
        self.len = source.len;
    }
}
