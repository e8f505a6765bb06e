//! The ten strengths: how long each searches, and what it overlooks.

use alloc::vec::Vec;

use super::random::Random;
use super::search::Branch;
use super::tuning::{EFFORTS, Effort, PRIOR_NOISE};
use crate::game::Game;
use crate::moves::Move;
use crate::size::Size;

/// From 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strength(u8);

impl Strength {
    pub(super) fn clamped(strength: u8) -> Strength {
        Strength(strength.clamp(1, EFFORTS.len() as u8))
    }

    /// The usual budget. Above 13×13 the highest shrinks, so that a move takes about as long.
    pub(super) fn playouts(self, game: &Game) -> u32 {
        const POINTS_OF_13X13: u32 = 169;
        let column = usize::from(game.rules().scoring().is_none());
        let highest = EFFORTS[EFFORTS.len() - 1].playouts[column];
        let area = game.board().size().area() as u32;
        self.effort().playouts[column].min(highest * POINTS_OF_13X13 / area)
    }

    pub(super) fn overlooks(self) -> bool {
        self.effort().noticed.is_some()
    }

    /// Leaves the first moves that the player thinks of. A weak one notices a few plays, the
    /// natural ones more often, and takes the best of those. So it misses an atari or plays small.
    pub(super) fn notice(self, branches: &mut Vec<Branch>, size: Size, random: &mut Random) {
        if let Some(noticed) = self.effort().noticed {
            let side = (size.area() as f32).sqrt();
            let noticed = (noticed as f32 * (side / 9.0).max(1.0)) as usize;
            // A pass is never overlooked. It goes first, and each play that is noticed follows.
            branches.sort_by_key(|branch| branch.mv != Move::Pass);
            let first = usize::from(branches[0].mv == Move::Pass);
            let kept = branches.len().min(first + noticed);
            for place in first..kept {
                let salience = branches[place..].iter().map(|b| b.prior.sqrt().sqrt());
                let drawn = place + random.weighted(salience);
                branches.swap(place, drawn);
            }
            branches.truncate(kept);
        }
        for branch in branches {
            branch.prior *= 1.0 + PRIOR_NOISE * random.fraction();
        }
    }

    fn effort(self) -> &'static Effort {
        &EFFORTS[usize::from(self.0) - 1]
    }
}
