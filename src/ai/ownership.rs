//! Who is likely to own each point, with either colour to move first.

use core::ops::Range;

use super::network::{Judgement, Network, Situation};
use crate::analysis::pass_alive_area;
use crate::board::{Board, Group};
use crate::color::Color;
use crate::point_set::PointSet;
use crate::rules::Suicide;

/// The network's judgement of a position, and that of the same board after a pass.
pub(super) struct Ownership {
    pub(super) now: Judgement,
    after_pass: Judgement,
}

/// How surely some points end as one colour's: from -1, for the opponent's, to 1.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    /// With the colour that suits it less moving first, and with the other.
    pub(super) worst: f32,
    pub(super) best: f32,
}

impl Claim {
    pub(super) fn mean(self) -> f32 {
        (self.worst + self.best) / 2.0
    }
}

impl Ownership {
    /// Each of the two positions is seen under its own symmetries.
    pub(super) fn new(
        network: &mut Network,
        now: &Situation,
        [symmetries, symmetries_after_pass]: [Range<usize>; 2],
    ) -> Ownership {
        let after_pass = Situation {
            turn: now.turn.opponent(),
            ko: None,
            recent: Default::default(),
            ..*now
        };
        let mut ownership = Ownership {
            now: network.judge(now, symmetries),
            after_pass: network.judge(&after_pass, symmetries_after_pass),
        };
        for color in Color::BOTH {
            let proved = pass_alive_area(now.board, color, Suicide::Forbidden);
            ownership.now.settle(proved, Some(color));
            ownership.after_pass.settle(proved, Some(color));
        }
        ownership
    }

    /// A colour's mean claim to some points, of which there is at least one.
    pub(super) fn claim(&self, color: Color, points: PointSet) -> Claim {
        let mean = |judgement: &Judgement| judgement.area_lead(color, points) / points.len() as f32;
        let (now, after_pass) = (mean(&self.now), mean(&self.after_pass));
        Claim {
            worst: now.min(after_pass),
            best: now.max(after_pass),
        }
    }

    /// The groups whose points the opponent is the likelier to end up with.
    pub(super) fn dead(&self, board: &Board) -> PointSet {
        let is_dead = |group: &Group| self.claim(group.color(), group.stones()).mean() < 0.0;
        let dead = board.groups().filter(is_dead);
        dead.fold(PointSet::new(), |all, group| all | group.stones())
    }
}
