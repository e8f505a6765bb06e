//! The local answers to the last move that a playout considers.

use core::hint::select_unpredictable;
use core::mem;

use super::breath::{breath_after, count_to_three, is_cramped, two_liberties};
use super::position::Position;
use super::shape::ring;
use super::tactics::vital_point_of_eye;
use super::weights::{ShapeWeights, UNIT};
use crate::ai::random::Random;
use crate::analysis::Few;
use crate::board::{Cell, Liberties};
use crate::point::Point;

// How much each kind of answer weighs. A typical good shape weighs about one `UNIT`.
const ELSEWHERE: u32 = UNIT / 8;
const CAPTURE_TO_SAVE: u32 = 40 * UNIT;
const ESCAPE: u32 = 80 * UNIT;
const ESCAPE_TO_TWO_LIBERTIES: u32 = 3 * UNIT;
const CAPTURE: u32 = 10 * UNIT;
const CAPTURE_LATE: u32 = UNIT;
const VITAL_POINT: u32 = 20 * UNIT;
const DEADLY_ATARI: u32 = 3 * UNIT / 2;
const CHASING_ATARI: u32 = UNIT / 2;
const GAIN_LIBERTIES: u32 = UNIT / 2;

const MOST: usize = 32;

/// Plays with their weights, to draw from.
pub(super) struct Replies {
    points: [Point; MOST],
    weights: [u32; MOST],
    len: usize,
    total: u32,
}

impl Replies {
    pub(super) fn new() -> Replies {
        Replies {
            points: [Point::at(0, 0); MOST],
            weights: [0; MOST],
            len: 0,
            total: 0,
        }
    }

    /// Lists the answers to the last move. Some may be illegal.
    #[inline]
    pub(super) fn find(&mut self, position: &Position, shapes: &ShapeWeights) {
        (self.len, self.total) = (0, 0);
        let (chains, mover) = (position.chains(), position.turn());
        let [last, own_last] = position.recent();
        if let Some(last) = last {
            self.add_shapes(position, last, shapes);
            if is_cramped(chains, last, mover.opponent()) {
                self.attack(position, last);
            }
            let mut helped = last;
            for own in last.sides_where(|side| is_cramped(chains, side, mover)) {
                if mem::replace(&mut helped, chains.head(own)) != helped {
                    self.defend(position, own);
                }
            }
        }
        // An atari that the opponent has ignored.
        if let Some(own_last) = own_last {
            self.capture_beside(position, own_last, CAPTURE_LATE);
        }
    }

    /// Draws an answer, never the same one twice. `None` stands for playing elsewhere.
    #[inline]
    pub(super) fn draw(&mut self, random: &mut Random) -> Option<Point> {
        let mut ticket = random.below(self.total + ELSEWHERE);
        if ticket >= self.total {
            return None;
        }
        let mut index = 0;
        while ticket >= self.weights[index % MOST] {
            ticket -= self.weights[index % MOST];
            index += 1;
        }
        self.total -= mem::take(&mut self.weights[index % MOST]);
        Some(self.points[index % MOST])
    }

    #[inline]
    fn add(&mut self, point: Point, weight: u32) {
        if self.len < MOST {
            (self.points[self.len], self.weights[self.len]) = (point, weight);
            self.len += 1;
            self.total += weight;
        }
    }

    /// Captures an enemy chain, or puts it in an atari that it cannot simply run from.
    #[inline]
    fn attack(&mut self, position: &Position, enemy: Point) {
        let (chains, mover) = (position.chains(), position.turn());
        if let Some(liberty) = chains.liberties(enemy).sole() {
            return self.add(liberty, CAPTURE);
        }
        let Some([one, other]) = two_liberties(chains, enemy) else {
            return;
        };
        for (atari, exit) in [(one, other), (other, one)] {
            let is_running =
                |&side: &Point| (chains.head(side) == chains.head(enemy)) | (side == exit);
            let blocked = atari.adjacent().into_iter().filter(is_running).count();
            let mut after = breath_after(chains, mover.opponent(), exit);
            after -= Liberties::at(atari).times(blocked as u64);
            let weight =
                [DEADLY_ATARI, DEADLY_ATARI, CHASING_ATARI, 0][count_to_three(after) as usize];
            // An atari that is a self-atari too is weeded out if it is drawn.
            self.add(atari, weight);
        }
    }

    /// Helps one of the mover's chains if it is down to one or two liberties.
    #[inline]
    fn defend(&mut self, position: &Position, own: Point) {
        let (chains, mover) = (position.chains(), position.turn());
        let after = |liberty| count_to_three(breath_after(chains, mover, liberty));
        // A lone stone is often better given up.
        let worth = u32::from(chains.len(own).min(3));
        if let Some(liberty) = chains.liberties(own).sole() {
            let weight = [0, 0, ESCAPE_TO_TWO_LIBERTIES, ESCAPE][after(liberty) as usize];
            self.add(liberty, weight * worth / 3);
            for stone in chains.stones(own) {
                self.capture_beside(position, stone, CAPTURE_TO_SAVE);
            }
        } else if worth > 1
            && let Some(liberties) = two_liberties(chains, own)
        {
            for liberty in liberties {
                self.add(
                    liberty,
                    GAIN_LIBERTIES * (worth - 1) * u32::from(after(liberty) == 3),
                );
            }
            let mut enemies = Few::<4>::new();
            for stone in chains.stones(own) {
                let sides = stone.sides_where(|side| is_cramped(chains, side, mover.opponent()));
                sides.for_each(|side| enemies.insert(chains.head(side)));
            }
            enemies
                .iter()
                .for_each(|&enemy| self.attack(position, enemy));
        }
    }

    /// Captures the enemy chains in atari next to a point.
    #[inline]
    fn capture_beside(&mut self, position: &Position, point: Point, weight: u32) {
        let (chains, enemy) = (position.chains(), Cell::stone(position.turn().opponent()));
        let is_prey = |side| (chains.cell(side) == enemy) & (chains.liberties(side).spread() == 0);
        for liberty in point
            .sides_where(is_prey)
            .filter_map(|prey| chains.liberties(prey).sole())
        {
            self.add(liberty, weight);
        }
    }

    /// Lists the points around the last move, and the vital point of any eye space that it has
    /// closed or emptied. They are the first in the list.
    #[inline]
    fn add_shapes(&mut self, position: &Position, last: Point, shapes: &ShapeWeights) {
        let (chains, owner) = (position.chains(), position.turn().opponent());
        let (mut inside, mut len, mut total) = (None, 0, 0);
        for (index, point) in ring(last).into_iter().enumerate() {
            // Without a branch, since whether a point is empty cannot be predicted.
            let is_empty = chains.cell(point) == Cell::Empty;
            let liking = shapes.of(position.shape(point));
            total += u32::from(liking.as_reply) * u32::from(is_empty);
            (self.points[len % MOST], self.weights[len % MOST]) = (point, liking.as_reply.into());
            len += usize::from(is_empty);
            let is_inside = is_empty & liking.is_sheltered & (index % 2 == 0);
            inside = select_unpredictable(is_inside, Some(point), inside);
        }
        (self.len, self.total) = (len, total);
        if let Some(vital) = inside.and_then(|start| vital_point_of_eye(chains, start, owner)) {
            self.add(vital, VITAL_POINT);
        }
    }
}
