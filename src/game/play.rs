//! Making moves and taking them back.

use super::ending::Closing;
use super::history::Step;
use super::legality::carry_out;
use super::{Game, Phase};
use crate::board::Placed;
use crate::color::Color;
use crate::error::{Error, IllegalMove};
use crate::moves::Move;
use crate::point::Point;

impl Game {
    /// Makes a move for the colour whose turn it is.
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
    /// # Errors
    ///
    /// It is the other colour's turn, or the move is illegal, in which case
    /// [`Error::illegal_move`] gives the rule.
    pub fn play_as(&mut self, color: Color, mv: impl Into<Move>) -> Result<(), Error> {
        self.in_play()?;
        let turn = self.turn();
        if color != turn {
            return Err(Error::new(format!("it is {turn}'s turn, not {color}'s")));
        }
        Ok(self.play(mv)?)
    }

    /// Gives the turn to a colour, as editors and GTP need. No move is recorded.
    ///
    /// Where a player with no legal play loses, that holds for the colour given the turn too.
    ///
    /// # Errors
    ///
    /// The game is not being played, or Black has free handicap stones left to place.
    pub fn set_turn(&mut self, color: Color) -> Result<(), Error> {
        self.require(Phase::Playing, "set the turn")?;
        if self.handicap_left() > 0 {
            return Err(Error::new(
                "cannot set the turn: Black has handicap stones left to place",
            ));
        }
        self.state.turn = color;
        self.judge_goal();
        Ok(())
    }

    /// Takes back the last move, from any phase, and returns it. `None` if there is none.
    ///
    /// The game is then being played, with that move's colour to move: later marks, resumptions
    /// and verdicts go with it.
    pub fn undo(&mut self) -> Option<Move> {
        let step = self.history.pop()?;
        match step.mv {
            Move::Place(point) => self.take_back(step, point),
            Move::Pass => self.state.passes[step.color.index()] -= 1,
        }
        self.state.turn = step.color;
        // A move after two passes followed a resumption, which starts the passes afresh.
        self.state.passes_in_a_row = self.history.last().passes_in_a_row % 2;
        self.state.closing = Closing::default();
        Some(step.mv)
    }

    /// Takes back this colour's last move and all after it. Returns `false`, and changes nothing,
    /// if that colour has not moved.
    pub fn undo_turn(&mut self, color: Color) -> bool {
        let Some(later) = self.moves().rev().position(|(mover, _)| mover == color) else {
            return false;
        };
        for _ in 0..=later {
            self.undo();
        }
        true
    }

    /// Makes a move that was written down with its colour. Resumptions and changes of turn are not
    /// written down: the move implies them. After an error the game may have made either.
    #[cfg(any(feature = "serde", feature = "sgf"))]
    pub(crate) fn replay(&mut self, color: Color, mv: Move) -> Result<(), Error> {
        if self.passes_in_a_row() == 2 {
            self.resume()?;
        }
        self.in_play()?;
        if self.turn() != color {
            self.set_turn(color)?;
        }
        Ok(self.play(mv)?)
    }

    fn place(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.judge_play(point)?;
        let (color, state) = (self.turn(), &mut self.state);
        let placed = carry_out(
            &mut self.board,
            state.rules,
            color,
            point,
            |loser, stone| {
                state.once_held.of_mut(loser).insert(stone);
                state.prisoners[loser.opponent().index()] += 1;
            },
        );
        self.state.passes_in_a_row = 0;
        let step = Step {
            color,
            mv: Move::Place(point),
            ko: placed.ko(),
            passes_in_a_row: 0,
            removed: placed != Placed::QUIET,
        };
        self.history.push_play(step, &self.board);
        if self.handicap_left() == 0 {
            self.state.turn = color.opponent();
        }
        self.judge_goal();
        Ok(())
    }

    fn pass(&mut self) -> Result<(), IllegalMove> {
        self.judge_pass()?;
        let color = self.turn();
        let answers_a_pass = self.passes_in_a_row() == 1 && self.history.last().color != color;
        let passes_in_a_row = if answers_a_pass { 2 } else { 1 };
        self.history.push_pass(Step {
            color,
            mv: Move::Pass,
            ko: None,
            passes_in_a_row,
            removed: false,
        });
        self.state.passes[color.index()] += 1;
        self.state.passes_in_a_row = passes_in_a_row;
        self.state.turn = color.opponent();
        if answers_a_pass {
            self.stop_play();
        }
        Ok(())
    }

    /// Restores the board and the prisoners from before a play that the history has forgotten.
    fn take_back(&mut self, step: Step, point: Point) {
        let was_suicide = self.board.get(point).is_none();
        self.board.lift(point);
        if step.removed {
            let loser = if was_suicide {
                step.color
            } else {
                step.color.opponent()
            };
            let before = self.history.position(self.history.len());
            let returning = *before.of(loser) - self.board.stones(loser);
            for stone in returning {
                self.board.put(loser, stone);
            }
            let removed = returning.len() as u32 + u32::from(was_suicide);
            self.state.prisoners[loser.opponent().index()] -= removed;
        }
    }
}
