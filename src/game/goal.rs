//! The games that end by reaching a goal, not by a count.

use super::Game;
use crate::color::Color;
use crate::outcome::{Outcome, WinBy};
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::Goal;
use crate::size::Size;

impl Game {
    /// The result, if the goal has been met or the colour to move is stuck.
    pub(super) fn goal_outcome(&self) -> Option<Outcome> {
        let goal = self.rules().goal();
        let has_won = |&color: &Color| {
            let stones = self.board.position().of(color);
            match goal {
                Goal::Score(_) => false,
                Goal::FirstCapture => self.prisoners(color) > 0,
                Goal::FiveInARow => has_five_in_a_row(stones),
                Goal::Connect => joins_opposite_edges(stones, self.board.size()),
            }
        };
        let waiting = self.turn().opponent();
        if let Some(winner) = [waiting, self.turn()].into_iter().find(has_won) {
            return Some(Outcome::win(winner, WinBy::Goal));
        }
        let if_stuck = match goal {
            Goal::Score(_) => return None,
            Goal::FiveInARow => Outcome::Draw,
            Goal::FirstCapture | Goal::Connect => Outcome::win(waiting, WinBy::Goal),
        };
        self.playable_points().is_empty().then_some(if_stuck)
    }
}

fn has_five_in_a_row(stones: &PointSet) -> bool {
    // Each mask keeps the bits at which a line of five starts.
    let across = |row: u32| (0..5).fold(row, |starts, i| starts & row >> i);
    let upwards = |rows: &[u32]| {
        let lines =
            |shift: fn(u32, usize) -> u32| (0..5).fold(!0, |all, i| all & shift(rows[i], i));
        lines(|row, _| row) | lines(|row, i| row >> i) | lines(|row, i| row << i)
    };
    let mut bands = stones.rows.windows(5);
    bands.any(|rows| across(rows[0]) | upwards(rows) != 0)
}

fn joins_opposite_edges(stones: &PointSet, size: Size) -> bool {
    opposite_edges(size).any(|[near, far]| near.flood(*stones).meets(&far))
}

/// The pairs of edges that a group may join. On a board one point wide, only the far ends count.
pub(crate) fn opposite_edges(size: Size) -> impl Iterator<Item = [PointSet; 2]> {
    let (width, height) = (size.width(), size.height());
    let column = |x| (0..height).map(|y| Point::at(x, y)).collect();
    let row = |y| (0..width).map(|x| Point::at(x, y)).collect();
    let sideways = (width > 1).then(|| [0, width - 1].map(column));
    let upwards = (height > 1).then(|| [0, height - 1].map(row));
    sideways.into_iter().chain(upwards)
}
