//! Who is likely to own each point.

use super::policy::Position;
use super::random::Random;
use crate::analysis::pass_alive_area;
use crate::board::{Board, Group};
use crate::color::Color;
use crate::game::Game;
use crate::point::{Point, SLOTS};
use crate::point_set::PointSet;

/// The claims below which a group is dead unless it can connect, and dead in any case.
const DOUBTFUL: f32 = 0.0;
const HOPELESS: f32 = -0.85;

/// The mean outcome of playouts from one position, half of them with each colour first.
pub(super) struct Survey {
    /// From -1 for White's points to 1 for Black's.
    ownership: [f32; SLOTS],
}

impl Survey {
    /// Makes the playouts, and shows `finished` the end of each.
    pub(super) fn new(
        game: &Game,
        playouts: u32,
        random: &mut Random,
        mut finished: impl FnMut(&Position),
    ) -> Survey {
        let start = Position::new(game);
        let points = game.board().size().points();
        let mut position = start.clone();
        let mut totals = [0; SLOTS];
        for round in 0..playouts {
            position.copy_from(&start);
            if round % 2 == 1 {
                position.pass();
            }
            position.play_out(random, |_, _| {});
            for point in points {
                totals[point.slot()] += position.owner(point);
            }
            finished(&position);
        }
        let mut ownership = totals.map(|total| total as f32 / playouts as f32);
        for color in Color::BOTH {
            for point in pass_alive_area(game.board(), color, game.rules().suicide()) {
                ownership[point.slot()] = color.sign() as f32;
            }
        }
        Survey { ownership }
    }

    /// How surely a point ends as `color`'s, from -1 to 1.
    pub(super) fn claim(&self, color: Color, point: Point) -> f32 {
        self.ownership[point.slot()] * color.sign() as f32
    }

    /// The mean [`Survey::claim`] to some points.
    pub(super) fn mean_claim(&self, color: Color, points: &PointSet) -> f32 {
        let total: f32 = points.iter().map(|point| self.claim(color, point)).sum();
        total / points.len() as f32
    }

    /// The groups that the opponent usually ends up with, but for those that still have a chance
    /// to join a living group: players leave such stones on the border until the count.
    pub(super) fn dead(&self, board: &Board) -> PointSet {
        let below = |limit: f32| {
            let claim = |group: &Group| self.mean_claim(group.color(), &group.stones());
            let groups = board.groups().filter(|group| claim(group) < limit);
            groups.fold(PointSet::new(), |all, group| all | group.stones())
        };
        let (doubtful, empty) = (below(DOUBTFUL), board.empty());
        let [black, white] = Color::BOTH.map(|color| {
            let stones = board.stones(color);
            let links = (stones - doubtful).neighbors_in(empty);
            links.neighbors_in(stones)
        });
        (doubtful - board.whole_groups(&(black | white))) | below(HOPELESS)
    }
}
