//! Making moves and taking them back.

use super::ending::{Closing, Stage};
use super::step::Step;
use super::{Game, Phase};
use crate::board::Placed;
use crate::color::Color;
use crate::error::{Error, ErrorKind, IllegalMove};
use crate::handicap::Handicap;
use crate::moves::Move;
use crate::point::Point;
use crate::rules::Rules;

impl Game {
    /// Makes a move for the colour whose turn it is.
    ///
    /// ```
    /// use weiqi::{Game, IllegalMove, Move, Point, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(9)?, Rules::chinese());
    /// let centre: Point = "E5".parse()?;
    /// game.play(centre)?;
    /// assert_eq!(game.play(centre), Err(IllegalMove::Occupied));
    /// game.play(Move::Pass)?;
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first rule that the move breaks. The game is then unchanged.
    #[inline]
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<(), IllegalMove> {
        match mv.into() {
            Move::Place(point) => self.place(point),
            Move::Pass => self.pass(),
        }
    }

    /// Makes a move for `color`, as a server does for the player who sent it.
    ///
    /// ```
    /// use weiqi::{Color, ErrorKind, Game, Move, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(9)?, Rules::chinese());
    /// game.play_as(Color::Black, "E5".parse::<Move>()?)?;
    /// let again = game.play_as(Color::Black, "C3".parse::<Move>()?);
    /// assert_eq!(again.unwrap_err().kind(), ErrorKind::WrongTurn);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Play has ended ([`ErrorKind::WrongPhase`]), it is the other colour's turn
    /// ([`ErrorKind::WrongTurn`]), or the move is illegal, in which case [`Error::illegal_move`]
    /// gives the rule.
    pub fn play_as(&mut self, color: Color, mv: impl Into<Move>) -> Result<(), Error> {
        self.in_play()?;
        let turn = self.turn();
        if color != turn {
            let why = format!("it is {turn}'s turn, not {color}'s");
            return Err(Error::of_kind(ErrorKind::WrongTurn, why));
        }
        Ok(self.play(mv)?)
    }

    /// Gives the turn to a colour, as editors and GTP need. No move is recorded.
    ///
    /// Where a player with no legal play loses, that holds for the colour given the turn too.
    ///
    /// ```
    /// use weiqi::{Color, Game, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(9)?, Rules::chinese());
    /// game.set_turn(Color::White)?;
    /// assert_eq!((game.turn(), game.moves().len()), (Color::White, 0));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is not being played, or Black has free handicap stones left to place.
    pub fn set_turn(&mut self, color: Color) -> Result<(), Error> {
        self.require(Phase::Playing, "set the turn")?;
        if self.handicap_left() > 0 {
            return Err(Error::of_kind(
                ErrorKind::WrongPhase,
                "cannot set the turn: Black has handicap stones left to place",
            ));
        }
        self.state.turn = color;
        self.judge_goal();
        Ok(())
    }

    /// Takes back the last move, and returns it. The game is then being played, with that move's
    /// colour to move. A move that itself ended the game is taken back too, as a search needs.
    ///
    /// `None` if there is no move, or while a resignation, an arbiter's word or an agreed count
    /// stands: [`Game::reopen`] withdraws those.
    ///
    /// ```
    /// use weiqi::{Game, Move, Rules, Size};
    ///
    /// let (mut game, mv) = (Game::new(Size::square(9)?, Rules::chinese()), "E5".parse::<Move>()?);
    /// game.play(mv)?;
    /// assert_eq!([game.undo(), game.undo()], [Some(mv), None]);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        if self.has_declared_result() {
            return None;
        }
        let step = *self.history.steps().last()?;
        match step.mv() {
            Move::Place(point) => self.take_back(step, point),
            Move::Pass => self.state.passes[step.color.index()] -= 1,
        }
        self.history.pop();
        self.state.turn = step.color;
        // A move after two passes followed a resumption, which starts the passes afresh.
        self.state.passes_in_a_row = self.history.last().passes_in_a_row() % 2;
        self.state.closing = Closing::default();
        Some(step.mv())
    }

    /// Takes back this colour's last move and all after it. Returns `false`, and changes nothing,
    /// if that colour has not moved, or where [`Game::undo`] refuses.
    ///
    /// ```
    /// use weiqi::{Color, Game, Move, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(9)?, Rules::chinese());
    /// for text in ["E5", "C3", "G7", "C7"] {
    ///     game.play(text.parse::<Move>()?)?;
    /// }
    /// assert!(game.undo_turn(Color::Black));
    /// assert_eq!((game.turn(), game.moves().len()), (Color::Black, 2));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn undo_turn(&mut self, color: Color) -> bool {
        let Some(later) = self.moves().rev().position(|(mover, _)| mover == color) else {
            return false;
        };
        (0..=later).all(|_| self.undo().is_some())
    }

    /// Makes a move for `color` whoever's turn it is, resuming play if the game is being counted,
    /// as records and GTP need. Every other rule holds. [`Game::play_as`] keeps to the turn.
    ///
    /// ```
    /// use weiqi::{Color, Game, Move, Rules, Size};
    ///
    /// let mut game = Game::new(Size::square(9)?, Rules::chinese());
    /// game.play(Move::Pass)?;
    /// game.play(Move::Pass)?;
    /// game.replay(Color::White, "E5".parse::<Move>()?)?;
    /// game.replay(Color::White, "C3".parse::<Move>()?)?;
    /// assert_eq!(game.board().stones(Color::White).len(), 2);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move is illegal, the game is over, or White would move while Black has
    /// handicap stones left to place. The game is then unchanged.
    pub fn replay(&mut self, color: Color, mv: impl Into<Move>) -> Result<(), Error> {
        if self.phase() == Phase::Over {
            return Err(IllegalMove::NotPlaying.into());
        }
        self.replay_recorded(color, mv.into())
    }

    /// [`Game::replay`] for a move that is known to have been made, so that it also
    /// [plays on](Game::play_on) after a count that two passes made by themselves.
    pub(crate) fn replay_recorded(&mut self, color: Color, mv: Move) -> Result<(), Error> {
        if self.phase() == Phase::Playing && self.turn() == color {
            return Ok(self.play(mv)?);
        }
        // Until the move is made, neither the board nor the history changes.
        let before = self.state;
        let played = self.give_turn(color).and_then(|()| Ok(self.play(mv)?));
        if played.is_err() {
            self.state = before;
        }
        played
    }

    /// The same start, moves and turn, refereed again under other rules and with their komi.
    ///
    /// The marks stay if the game is still to be counted, though nobody has accepted them. A
    /// resignation or an arbiter's word stays too.
    ///
    /// ```
    /// use weiqi::{Color, Game, Rules};
    ///
    /// let game = Game::from_position(".XO../XXOOO/.XO..".parse()?, Color::Black, Rules::chinese())?;
    /// let count = game.with_rules(Rules::japanese())?.count();
    /// assert_eq!(count.map(|count| count.outcome()), Some("W+8.5".parse()?));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those rules refuse the starting position, or a move, which the message names.
    pub fn with_rules(&self, rules: Rules) -> Result<Game, Error> {
        let (size, stones) = (self.start().size(), self.start().stones(Color::Black));
        let mut game = match self.own_handicap() {
            0 => Game::from_position(self.start().clone(), self.first_turn(), rules),
            count if stones.is_empty() => Game::with_handicap(size, rules, Handicap::Free(count)),
            _ => Game::with_handicap(size, rules, Handicap::At(stones)),
        }?;
        game.carry_over(self.carryover());
        game.replay_all(self.moves())?;
        if self.stage() == Stage::Playing && game.passes_in_a_row() == 2 {
            game.play_on()?;
        }
        match game.phase() {
            Phase::Playing => game.give_turn(self.turn())?,
            Phase::Counting => game.set_dead(self.dead())?,
            Phase::Over => {}
        }
        if let Some(verdict) = self.verdict() {
            game.overrule(verdict)?;
        }
        Ok(game)
    }

    /// Replays moves from the start, up to one that is refused, which the error names.
    pub(crate) fn replay_all(
        &mut self,
        moves: impl IntoIterator<Item = (Color, Move)>,
    ) -> Result<(), Error> {
        (self.moves_before() + 1..)
            .zip(moves)
            .try_for_each(|(number, (color, mv))| {
                self.replay_recorded(color, mv)
                    .map_err(|why| why.context(format_args!("move {number}, {color} {mv}")))
            })
    }

    /// Makes it this colour's turn, resuming play if two passes had stopped it.
    pub(crate) fn give_turn(&mut self, color: Color) -> Result<(), Error> {
        if self.passes_in_a_row() == 2 {
            self.play_on()?;
        }
        self.in_play()?;
        if self.turn() != color {
            self.set_turn(color)?;
        }
        Ok(())
    }

    fn place(&mut self, point: Point) -> Result<(), IllegalMove> {
        let color = self.turn();
        let is_new = !self.state.once_held.of(color).contains(point);
        self.judge_play(point)?;
        if self.board.put(color, point) && self.rules().goal().has_captures() {
            self.remove_smothered(point);
        } else {
            self.record(Step::play(color, point, Placed::QUIET), is_new);
        }
        Ok(())
    }

    /// Ends a play that may have taken a last liberty. Few do, so it is kept out of their way.
    #[inline(never)]
    fn remove_smothered(&mut self, point: Point) {
        let (color, state) = (self.turn(), &mut self.state);
        let placed = self.board.clear_around(color, point, |loser, stone| {
            state.once_held.of_mut(loser).insert(stone);
            state.prisoners[loser.opponent().index()] += 1;
            self.history.note_removed(stone);
        });
        let is_new = !self.state.once_held.of(color).contains(point);
        self.record(Step::play(color, point, placed), is_new);
    }

    /// Records a play that the board has, and gives the turn to whoever is next.
    #[inline(always)]
    fn record(&mut self, step: Step, is_new: bool) {
        self.state.passes_in_a_row = 0;
        self.history.push_play(step, &self.board, is_new);
        if self.handicap_left() == 0 {
            self.state.turn = step.color.opponent();
        }
        self.judge_goal();
    }

    fn pass(&mut self) -> Result<(), IllegalMove> {
        self.judge_pass()?;
        let color = self.turn();
        let answers_a_pass = self.passes_in_a_row() == 1 && self.history.last().color != color;
        let passes_in_a_row = if answers_a_pass { 2 } else { 1 };
        self.history.push_pass(color, passes_in_a_row, &self.board);
        self.state.passes[color.index()] += 1;
        self.state.passes_in_a_row = passes_in_a_row;
        self.state.turn = color.opponent();
        if answers_a_pass {
            self.stop_play();
        }
        Ok(())
    }

    /// Restores the board and the prisoners from before the last move, which was a play.
    fn take_back(&mut self, step: Step, point: Point) {
        let (removed, loser) = (self.history.last_removed(), step.loser());
        self.board.lift(point);
        // A suicide removed the stone that it played, too.
        for &stone in removed.iter().filter(|&&stone| stone != point) {
            self.board.put(loser, stone);
        }
        self.state.prisoners[loser.opponent().index()] -= removed.len() as u32;
    }
}
