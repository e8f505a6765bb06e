//! The rule of capture: what a play does to the stones.

use super::chains::{Cell, Chains};
use crate::color::Color;
use crate::error::IllegalMove;
use crate::point::Point;
use crate::rules::Suicide;

/// What a play on an empty point would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It removes nothing.
    Quiet,
    /// It takes the last liberty of one or more of the opponent's groups.
    Capture,
    /// It captures nothing and leaves its own group without a liberty.
    Suicide,
}

/// What a play did, as [`Board::play`](crate::Board::play) reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    captured: u16,
    self_captured: u16,
    ko: Option<Point>,
}

impl Placed {
    /// A play that removed nothing.
    pub(crate) const QUIET: Placed = Placed {
        captured: 0,
        self_captured: 0,
        ko: None,
    };

    /// The number of the opponent's stones removed.
    #[inline]
    pub fn captured(self) -> u32 {
        self.captured.into()
    }

    /// The number of the mover's own stones removed, the one just played included.
    #[inline]
    pub fn self_captured(self) -> u32 {
        self.self_captured.into()
    }

    /// If the play took a one-stone ko, the point where the opponent would retake it.
    #[inline]
    pub fn ko(self) -> Option<Point> {
        self.ko
    }
}

impl Chains {
    /// Refuses a point that is not an empty point of the board.
    #[inline]
    pub(crate) fn vacant(&self, point: Point) -> Result<(), IllegalMove> {
        match self.cell(point) {
            Cell::Empty => Ok(()),
            Cell::OffBoard => Err(IllegalMove::OffBoard),
            Cell::Black | Cell::White => Err(IllegalMove::Occupied),
        }
    }

    /// Whether a slot holds a stone of `loser` whose chain has no liberty but `point`.
    #[inline(always)]
    pub(crate) fn falls_to(&self, slot: Point, loser: Color, point: Point) -> bool {
        (self.cell(slot) == Cell::stone(loser)) & self.liberties(slot).only(point)
    }

    /// Refuses a play that the stones alone forbid.
    #[inline(always)]
    pub(crate) fn admit(
        &self,
        color: Color,
        point: Point,
        suicide: Suicide,
    ) -> Result<(), IllegalMove> {
        if self.is_open(point) {
            return Ok(());
        }
        self.foresee(color, point, suicide).map(drop)
    }

    /// What a play would do, or why the stones alone forbid it.
    #[inline(always)]
    pub(crate) fn foresee(
        &self,
        color: Color,
        point: Point,
        suicide: Suicide,
    ) -> Result<Effect, IllegalMove> {
        self.vacant(point)?;
        let (mut captures, mut breathes, mut joins) = (false, false, false);
        for side in point.adjacent() {
            let cell = self.cell(side);
            let last_liberty = self.liberties(side).only(point);
            let friend = cell == Cell::stone(color);
            captures |= (cell == Cell::stone(color.opponent())) & last_liberty;
            breathes |= (cell == Cell::Empty) | (friend & !last_liberty);
            joins |= friend;
        }
        match suicide {
            _ if captures => Ok(Effect::Capture),
            _ if breathes => Ok(Effect::Quiet),
            Suicide::Any => Ok(Effect::Suicide),
            Suicide::Groups if joins => Ok(Effect::Suicide),
            _ => Err(IllegalMove::Suicide),
        }
    }

    /// Tells `changed` of each stone that a play would add or remove: the stone played, unless it
    /// dies at once, and the chains that it smothers.
    #[inline(always)]
    pub(crate) fn for_each_change(
        &self,
        color: Color,
        point: Point,
        effect: Effect,
        mut changed: impl FnMut(Color, Point),
    ) {
        if effect != Effect::Suicide {
            changed(color, point);
        }
        let loser = match effect {
            Effect::Quiet => return,
            Effect::Capture => color.opponent(),
            Effect::Suicide => color,
        };
        let heads = self.heads_around(point);
        let doomed = heads.map(|(head, is_first)| self.falls_to(head, loser, point) & is_first);
        for side in point.sides_among(doomed) {
            self.stones(side).for_each(|stone| changed(loser, stone));
        }
    }

    /// Makes a play on an empty point, suicide or not, and tells `removed` of each stone removed.
    #[inline(always)]
    pub(crate) fn play(
        &mut self,
        color: Color,
        point: Point,
        removed: impl FnMut(Color, Point),
    ) -> Placed {
        if self.add(color, point) {
            self.clear_around(color, point, removed)
        } else {
            Placed::QUIET
        }
    }

    /// Removes the opponent's chains without a liberty next to a stone, or else its own.
    fn clear_around(
        &mut self,
        color: Color,
        point: Point,
        mut removed: impl FnMut(Color, Point),
    ) -> Placed {
        let (mut placed, enemy) = (Placed::QUIET, color.opponent());
        let is_smothered = |chains: &Chains, side| {
            (chains.cell(side) == Cell::stone(enemy)) & (chains.liberties(side).contacts() == 0)
        };
        let mut last_taken = point;
        for side in point.sides_among(point.adjacent().map(|side| is_smothered(self, side))) {
            // One chain may touch the stone twice.
            if self.cell(side) != Cell::Empty {
                placed.captured += self.len(side);
                self.remove(side, |stone| removed(enemy, stone));
                last_taken = side;
            }
        }
        if placed.captured == 0 {
            placed.self_captured = self.len(point);
            self.remove(point, |stone| removed(color, stone));
        }
        let lone_in_atari = (self.len(point) == 1) & (self.liberties(point).contacts() == 1);
        placed.ko = ((placed.captured == 1) & lone_in_atari).then_some(last_taken);
        placed
    }
}
