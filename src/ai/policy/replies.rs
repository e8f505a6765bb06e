//! The local answers to the last move that a playout considers.

use super::position::Position;
use super::shape::ring;
use super::tactics::{chains_beside, liberties_after, vital_point_of_eye};
use super::weights::{ShapeWeights, UNIT};
use crate::ai::random::Random;
use crate::analysis::Few;
use crate::board::Cell;
use crate::point::Point;

// How much each kind of answer weighs. A typical good shape weighs about one `UNIT`.
const ELSEWHERE: u32 = UNIT / 3;
const CAPTURE_TO_SAVE: u32 = 40 * UNIT;
const ESCAPE: u32 = 20 * UNIT;
const ESCAPE_TO_TWO_LIBERTIES: u32 = 3 * UNIT;
const CAPTURE: u32 = 10 * UNIT;
const VITAL_POINT: u32 = 20 * UNIT;
const DEADLY_ATARI: u32 = 4 * UNIT;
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
            for point in ring(last) {
                // Without a branch, since whether a point is empty cannot be predicted.
                let is_empty = chains.cell(point) == Cell::Empty;
                let weight = shapes.as_reply(position.shape(point)) * u32::from(is_empty);
                self.points[self.len % MOST] = point;
                self.weights[self.len % MOST] = weight;
                self.len += usize::from(is_empty);
                self.total += weight;
            }
            if chains.cell(last) != Cell::Empty {
                self.attack(position, last);
            }
            for &own in chains_beside(chains, last, mover).iter() {
                self.defend(position, own);
            }
            self.strike_eye_space(position, last);
        }
        // An atari that the opponent has ignored.
        for side in own_last.into_iter().flat_map(Point::adjacent) {
            if chains.cell(side) == Cell::stone(mover.opponent())
                && let Some(liberty) = chains.liberties(side).sole()
            {
                self.add(liberty, CAPTURE / 4);
            }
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
        self.total -= core::mem::take(&mut self.weights[index % MOST]);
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
        let (chains, owner) = (position.chains(), position.turn().opponent());
        if is_roomy(position, enemy) {
            return;
        }
        match chains.first_liberties::<3>(enemy)[..] {
            [liberty] => self.add(liberty, CAPTURE),
            [one, other] => {
                for (atari, exit) in [(one, other), (other, one)] {
                    let after = liberties_after::<4>(chains, owner, exit);
                    let weight = match after.iter().filter(|&&point| point != atari).count() {
                        0 | 1 => DEADLY_ATARI,
                        2 => CHASING_ATARI,
                        _ => continue,
                    };
                    if liberties_after::<2>(chains, position.turn(), atari).is_full() {
                        self.add(atari, weight);
                    }
                }
            }
            _ => {}
        }
    }

    /// Helps one of the mover's chains if it is down to one or two liberties.
    #[inline]
    fn defend(&mut self, position: &Position, own: Point) {
        let (chains, mover) = (position.chains(), position.turn());
        if is_roomy(position, own) {
            return;
        }
        let liberties = chains.first_liberties::<3>(own);
        if liberties.is_full() {
            return;
        }
        let in_atari = liberties.len() == 1;
        // A lone stone is often better given up.
        let worth = u32::from(chains.len(own).min(3));
        for &liberty in liberties.iter() {
            match (in_atari, liberties_after::<3>(chains, mover, liberty).len()) {
                (true, 3) => self.add(liberty, ESCAPE * worth / 3),
                (true, 2) => self.add(liberty, ESCAPE_TO_TWO_LIBERTIES * worth / 3),
                (false, 3) => self.add(liberty, GAIN_LIBERTIES * (worth - 1)),
                _ => {}
            }
        }
        if !in_atari && worth == 1 {
            return;
        }
        let mut seen = Few::<8>::new();
        for stone in chains.stones(own) {
            for side in stone.adjacent() {
                if chains.cell(side) == Cell::stone(mover.opponent()) && !is_roomy(position, side) {
                    seen.insert(chains.head(side));
                }
            }
        }
        for &enemy in seen.iter() {
            if !in_atari {
                self.attack(position, enemy);
            } else if let Some(liberty) = chains.liberties(enemy).sole() {
                self.add(liberty, CAPTURE_TO_SAVE);
            }
        }
    }

    /// Takes the vital point of an eye space that the last move has closed or emptied.
    #[inline]
    fn strike_eye_space(&mut self, position: &Position, last: Point) {
        let (chains, owner) = (position.chains(), position.turn().opponent());
        for side in last.adjacent() {
            if chains.cell(side) == Cell::Empty
                && position.shape(side).is_sheltered()
                && let Some(vital) = vital_point_of_eye(chains, side, owner)
            {
                self.add(vital, VITAL_POINT);
            }
        }
    }
}

/// Whether a chain touches empty points so often that it can hardly have under three liberties.
#[inline]
fn is_roomy(position: &Position, stone: Point) -> bool {
    position.chains().liberties(stone).contacts() > 5
}
