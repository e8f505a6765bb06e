//! The rule of capture: what a play does to the stones.

use smallvec::SmallVec;

use super::Board;
use super::chains::Chains;
use super::slot::{Cell, Link, firsts};
use crate::color::Color;
use crate::error::IllegalMove;
use crate::point::Point;
use crate::point_set::PointSet;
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
///
/// ```
/// use weiqi::{Board, Color, Suicide};
///
/// let mut board: Board = ". X O .
///                         X O . O
///                         . X O .".parse()?;
/// let placed = board.play(Color::Black, "C2".parse()?, Suicide::Forbidden)?;
/// assert_eq!((placed.captured(), placed.ko()), (1, Some("B2".parse()?)));
/// # Ok::<(), weiqi::Error>(())
/// ```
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

impl Board {
    /// Takes the points where a play would be suicide out of the set of empty points, and tells
    /// `removed` of each.
    #[inline]
    pub(crate) fn remove_suicides(
        &self,
        color: Color,
        empty: &mut PointSet,
        mut removed: impl FnMut(Point),
    ) {
        // The bit rows leave at most every other point in doubt. Neither loop branches on what it
        // loads, which lets the waits for a cold cache overlap.
        let mut enclosed = SmallVec::<[(Point, [Link; 4]); 512]>::new();
        for point in empty.enclosed(self.stones.of(color), self.size.height()) {
            enclosed.push((point, self.chains.sides(point)));
        }
        let mut suicides = 0;
        let enclosed = &mut enclosed[..];
        for index in 0..enclosed.len() {
            let (point, sides) = enclosed[index];
            enclosed[suicides].0 = point;
            suicides += usize::from(!self.chains.survives(color, point, sides));
        }
        for &(point, _) in &enclosed[..suicides] {
            empty.remove(point);
            removed(point);
        }
    }
}

impl Chains {
    /// Refuses a point that is not an empty point of the board.
    #[inline]
    pub(crate) fn vacant(&self, point: Point) -> Result<(), IllegalMove> {
        match self.cell(point) {
            Cell::EMPTY => Ok(()),
            Cell::OFF_BOARD => Err(IllegalMove::OffBoard),
            _ => Err(IllegalMove::Occupied),
        }
    }

    /// Whether a link is to a chain of `loser` that has no liberty but `point`.
    #[inline(always)]
    pub(super) fn falls_to(&self, link: Link, loser: Color, point: Point) -> bool {
        link.cell().has_bit_of(loser) & self.depends_on(link, point)
    }

    /// Whether a stone played on an empty point would stay on the board, given its sides.
    #[inline(always)]
    fn survives(&self, color: Color, point: Point, sides: [Link; 4]) -> bool {
        // An empty point or a friend gives air unless it is in atari, and an enemy only if it is.
        // The edge passes for an enemy, and is never in atari.
        let gives_air =
            |side: Link| side.cell().has_bit_of(color.opponent()) == self.depends_on(side, point);
        sides
            .into_iter()
            .map(|side| u32::from(gives_air(side)))
            .sum::<u32>()
            > 0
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
        self.vacant(point)?;
        if self.survives(color, point, self.sides(point))
            || self.may_kill_itself(color, point, suicide)
        {
            Ok(())
        } else {
            Err(IllegalMove::Suicide)
        }
    }

    /// Whether the rule allows a play here that is known to be a suicide.
    #[inline]
    fn may_kill_itself(&self, color: Color, point: Point, suicide: Suicide) -> bool {
        let is_friend = |side: &Link| side.cell() == Cell::stone(color);
        match suicide {
            Suicide::Forbidden => false,
            Suicide::Groups => self.sides(point).iter().any(is_friend),
            Suicide::Any => true,
        }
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
        let falls = |any, side| any | self.falls_to(side, color.opponent(), point);
        if self.sides(point).into_iter().fold(false, falls) {
            Ok(Effect::Capture)
        } else if self.survives(color, point, self.sides(point)) {
            Ok(Effect::Quiet)
        } else if self.may_kill_itself(color, point, suicide) {
            Ok(Effect::Suicide)
        } else {
            Err(IllegalMove::Suicide)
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
        let sides = self.sides(point);
        let firsts = firsts(sides);
        let is_doomed = |way: usize| self.falls_to(sides[way], loser, point) & firsts[way];
        let doomed = [is_doomed(0), is_doomed(1), is_doomed(2), is_doomed(3)];
        for side in point.sides_among(doomed) {
            self.stones(side).for_each(|stone| changed(loser, stone));
        }
    }

    /// Removes the opponent's chains without a liberty next to a stone, or else its own if that has none.
    #[inline(always)]
    pub(super) fn clear_around(
        &mut self,
        color: Color,
        point: Point,
        mut removed: impl FnMut(Color, Point),
    ) -> Placed {
        let (mut placed, enemy) = (Placed::QUIET, color.opponent());
        let is_smothered =
            |side: Link| side.cell().has_bit_of(enemy) & self.follow(side).is_smothered();
        let mut last_taken = point;
        let [a, b, c, d] = self.sides(point);
        let smothered = [
            is_smothered(a),
            is_smothered(b),
            is_smothered(c),
            is_smothered(d),
        ];
        for side in point.sides_among(smothered) {
            // One chain may touch the stone twice.
            if self.cell(side) != Cell::EMPTY {
                placed.captured += self.totals(side).stones();
                self.remove(side, |stone| removed(enemy, stone));
                last_taken = side;
            }
        }
        let own = self.totals(point);
        if own.is_smothered() {
            placed.self_captured = own.stones();
            self.remove(point, |stone| removed(color, stone));
        }
        let lone_in_atari = (own.stones() == 1) & (own.liberties().contacts() == 1);
        placed.ko = ((placed.captured == 1) & lone_in_atari).then_some(last_taken);
        placed
    }
}
