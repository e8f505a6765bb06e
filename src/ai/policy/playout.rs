//! Playing a game to its end with tactics and 3×3 shapes.

use super::breath::breath_after;
use super::position::Position;
use super::replies::Replies;
use super::tactics::is_nakade;
use super::weights::{ShapeWeights, WEIGHTS};
use crate::ai::limit::move_limit;
use crate::ai::random::Random;
use crate::board::Cell;
use crate::color::Color;
use crate::point::Point;

/// The empty points drawn in search of a good shape, before any sensible play will do.
const DRAWS: usize = 4;
/// While there are other plays, a sacrifice is made one time in this many.
const SACRIFICE_ODDS: u32 = 10;

/// How a play stands to the playouts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sense {
    Sound,
    /// It puts itself in atari, but may destroy an eye.
    Sacrifice,
    /// It is illegal, fills an eye, or throws stones away.
    Senseless,
}

impl Position {
    /// Plays on until both colours pass, and tells `played` of each play.
    pub(crate) fn play_out(&mut self, random: &mut Random, mut played: impl FnMut(Color, Point)) {
        let shapes = &WEIGHTS.shapes;
        let mut replies = Replies::new();
        self.resume();
        for _ in 0..move_limit(self.size()) {
            replies.find(self, shapes);
            let play = self.reply(&mut replies, random);
            match play.or_else(|| self.play_elsewhere(shapes, random)) {
                Some(point) => {
                    played(self.turn(), point);
                    self.place(point);
                }
                None if self.passes_in_a_row() == 1 => return,
                None => self.pass(),
            }
        }
    }

    /// Whose a point is once the game is played out: 1 for Black, -1 for White, 0 for neither.
    #[inline]
    pub(crate) fn owner(&self, point: Point) -> i32 {
        // A stone outweighs its neighbours, which decide only for an empty point.
        let (here, sides) = (
            self.chains().census([point]),
            self.chains().census(point.adjacent()),
        );
        let claim = |cell| (2 * here.of(cell) + sides.of(cell).min(1)) as i32;
        (claim(Cell::Black) - claim(Cell::White)).signum()
    }

    /// Judges a play on an empty point.
    #[inline(always)]
    pub(crate) fn sense(&self, point: Point) -> Sense {
        let (chains, mover) = (self.chains(), self.turn());
        if self.shape(point).open_sides() >= 2 {
            return Sense::Sound;
        } else if !self.allows(point) {
            return Sense::Senseless;
        }
        match breath_after(chains, mover, point).sole() {
            None => Sense::Sound,
            Some(_) if self.captures(point) => Sense::Sound,
            Some(_) if !self.shape(point).touches_black() => Sense::Sacrifice,
            Some(last) if is_nakade(chains, mover, point, last) => Sense::Sacrifice,
            Some(_) => Sense::Senseless,
        }
    }

    /// The point, if a play there makes sense. A sacrifice does one time in `odds`.
    #[inline(always)]
    fn consider(&self, point: Point, odds: u32, random: &mut Random) -> Option<Point> {
        match self.sense(point) {
            Sense::Sound => Some(point),
            Sense::Sacrifice if random.below(odds) == 0 => Some(point),
            _ => None,
        }
    }

    #[inline]
    fn reply(&self, replies: &mut Replies, random: &mut Random) -> Option<Point> {
        loop {
            if let Some(play) = self.consider(replies.draw(random)?, SACRIFICE_ODDS, random) {
                return Some(play);
            }
        }
    }

    #[inline]
    fn play_elsewhere(&self, shapes: &ShapeWeights, random: &mut Random) -> Option<Point> {
        let empty = self.empty();
        for _ in 0..DRAWS.min(empty.len() / 4) {
            let ticket = random.below(256 * empty.len() as u32);
            let point = empty[ticket as usize / 256];
            let is_liked = ticket as u8 <= shapes.of(self.shape(point)).chance;
            if (is_liked | self.captures(point))
                && let Some(play) = self.consider(point, SACRIFICE_ODDS, random)
            {
                return Some(play);
            }
        }
        let (before, after) = empty.split_at(random.below(empty.len() as u32) as usize);
        for part in [after, before] {
            for &point in part {
                if let Some(play) = self.consider(point, 1, random) {
                    return Some(play);
                }
            }
        }
        None
    }

    #[inline]
    fn captures(&self, point: Point) -> bool {
        let falls = |side| self.chains().falls_to(side, self.turn().opponent(), point);
        point
            .adjacent()
            .into_iter()
            .fold(false, |any, side| any | falls(side))
    }
}
