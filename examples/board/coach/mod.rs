//! What a teacher would point out, and in which words. Nothing here knows of a screen or a clock.

mod loose_ends;
mod outlook;
mod review;

pub use loose_ends::LooseEnds;
pub use outlook::Outlook;
pub use review::{Mistake, Review};

use weiqi::ai::Estimate;
use weiqi::{Color, Game, Goal, Point, PointSet};

/// The ownership from which a point is shown as a colour's: three chances in four.
const LIKELY: f32 = 0.5;

/// Whether a count decides the game, so that there is a lead to estimate.
pub fn is_scored(game: &Game) -> bool {
    matches!(game.rules().goal(), Goal::Score(_))
}

/// Those of the points that will probably end as this colour's.
fn likely(estimate: &Estimate, color: Color, points: PointSet) -> PointSet {
    let sign = if color == Color::Black { 1.0 } else { -1.0 };
    let is_likely = |&point: &Point| sign * estimate.ownership(point) > LIKELY;
    points.iter().filter(is_likely).collect()
}
