//! A move as the history keeps it.

use crate::board::{Placed, Stones};
use crate::color::Color;
use crate::moves::Move;
use crate::point::Point;

/// A move, and what it leaves for the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) color: Color,
    pub(super) action: Action,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Play {
        point: Point,
        /// The number of stones that left the board.
        removed: u16,
        removal: Removal,
    },
    Pass {
        in_a_row: u8,
        /// Whether each colour has had the turn on this board since the last play.
        both_had_turn: bool,
    },
}

/// Why a play removed stones, if it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Removal {
    Capture,
    /// The capture of one stone, where the opponent may not retake.
    Ko,
    Suicide,
}

impl Step {
    #[inline]
    pub(super) fn play(color: Color, point: Point, placed: Placed) -> Step {
        let removal = match placed.ko() {
            Some(_) => Removal::Ko,
            None if placed.self_captured() > 0 => Removal::Suicide,
            None => Removal::Capture,
        };
        let removed = (placed.captured() + placed.self_captured()) as u16;
        let action = Action::Play {
            point,
            removed,
            removal,
        };
        Step { color, action }
    }

    #[inline]
    pub(super) fn mv(self) -> Move {
        match self.action {
            Action::Play { point, .. } => Move::Place(point),
            Action::Pass { .. } => Move::Pass,
        }
    }

    #[inline]
    pub(super) fn passes_in_a_row(self) -> u8 {
        match self.action {
            Action::Play { .. } => 0,
            Action::Pass { in_a_row, .. } => in_a_row,
        }
    }

    /// The number of stones that left the board.
    #[inline]
    pub(super) fn removed(self) -> usize {
        match self.action {
            Action::Play { removed, .. } => removed.into(),
            Action::Pass { .. } => 0,
        }
    }

    #[inline]
    pub(super) fn is(self, kind: Removal) -> bool {
        matches!(self.action, Action::Play { removal, .. } if removal == kind)
    }

    /// The colour of any stones that left the board.
    #[inline]
    pub(super) fn loser(self) -> Color {
        if self.is(Removal::Suicide) {
            self.color
        } else {
            self.color.opponent()
        }
    }

    /// Takes the move back on bare stones, given the stones that it removed.
    #[inline]
    pub(super) fn take_back(self, stones: &mut Stones, removed: &[Point]) {
        if let Move::Place(point) = self.mv() {
            stones.of_mut(self.color).toggle(point);
        }
        for &stone in removed {
            stones.of_mut(self.loser()).toggle(stone);
        }
    }
}
