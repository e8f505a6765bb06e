//! Which first moves the search may choose from, and when it may pass.
//!
//! A search by itself sees nothing wrong with passing early in a won game, or with playing on for
//! ever in a finished one. These rules keep it from both.

use alloc::vec::Vec;

use crate::ai::policy::{Position, Sense};
use crate::ai::search::Candidate;
use crate::ai::survey::Survey;
use crate::analysis::pass_alive;
use crate::color::Color;
use crate::count::surrounded;
use crate::game::Game;
use crate::moves::Move;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::{Ending, Scoring};

/// The mean claim above which a surrounded region is territory.
const TERRITORY: f32 = 0.6;
/// The claim above which nothing is left to play for on a point of territory.
const SETTLED: f32 = 0.7;
/// The cost of a play on a settled point, and of a pass while there is work to do.
const IDLE_COST: f32 = 0.03;
const EARLY_PASS_COST: f32 = 0.15;

/// The first moves of a game that has a legal move. `prior` rates a play.
pub(super) fn first_moves(
    game: &Game,
    position: &Position,
    survey: &Survey,
    mut prior: impl FnMut(Point) -> f32,
) -> Vec<Candidate> {
    let legal = game.legal_points();
    let reasonable = legal.iter().filter(|&point| position.allows(point));
    let reasonable: PointSet = reasonable.collect();
    if game.handicap_left() > 0 {
        let star = game
            .board()
            .size()
            .stars()
            .find(|&star| reasonable.contains(star));
        let mut choices = [star.into_iter().collect(), reasonable, legal].into_iter();
        let points = choices.find(|points| !points.is_empty()).unwrap_or(legal);
        return points
            .iter()
            .map(|point| Candidate::new(point, prior(point)))
            .collect();
    }

    let map = Map::new(game, survey);
    let chores = map.chores(game, position, reasonable) | map.safe_fills(game, legal);
    let is_sound = |&point: &Point| position.sense(point) == Sense::Sound;
    let has_work = !chores.is_empty() || (reasonable - map.territory).iter().any(|p| is_sound(&p));
    let idle = (map.settled[0] | map.settled[1]) - chores;
    let mut points = reasonable | chores;
    if !has_work {
        // Nothing is left but to mend a weakness, which the opponent's pass makes needless.
        points -= map.settled[game.turn().opponent().index()];
        if game.passes_in_a_row() == 1 {
            points -= idle;
        }
    }

    let candidate = |point| {
        let is_idle = idle.contains(point);
        Candidate {
            mv: Move::Place(point),
            prior: prior(point) * if is_idle { 0.2 } else { 1.0 },
            cost: f32::from(is_idle) * IDLE_COST,
        }
    };
    let mut candidates: Vec<_> = points.iter().map(candidate).collect();
    let plays: f32 = candidates.iter().map(|candidate| candidate.prior).sum();
    candidates.push(Candidate {
        mv: Move::Pass,
        prior: plays.max(f32::MIN_POSITIVE) * if has_work { 0.001 } else { 2.0 },
        cost: f32::from(has_work) * EARLY_PASS_COST,
    });
    candidates
}

/// The board as it would be counted.
struct Map {
    dead: PointSet,
    /// The regions that one colour both surrounds and is likely to keep.
    territory: PointSet,
    /// The points of each colour's territory that it is sure to keep.
    settled: [PointSet; 2],
}

impl Map {
    fn new(game: &Game, survey: &Survey) -> Map {
        let board = game.board();
        let mut map = Map {
            dead: survey.dead(board),
            territory: PointSet::new(),
            settled: [PointSet::new(); 2],
        };
        let regions = surrounded(board.size(), &board.position().without(&map.dead));
        for color in Color::BOTH {
            for region in regions[color.index()].components() {
                if survey.mean_claim(color, &region) > TERRITORY {
                    map.territory |= region;
                    let sure = region
                        .iter()
                        .filter(|&point| survey.claim(color, point) > SETTLED);
                    map.settled[color.index()].extend(sure);
                }
            }
        }
        map
    }

    /// The plays that work towards capturing dead stones, where those would count as alive.
    fn chores(&self, game: &Game, position: &Position, reasonable: PointSet) -> PointSet {
        let dead = self.dead & game.board().stones(game.turn().opponent());
        if dead.is_empty() || !must_capture(game) {
            return PointSet::new();
        }
        let around = dead.flood(self.territory | dead) & reasonable;
        let around = around
            .iter()
            .filter(|&point| position.sense(point) != Sense::Senseless);
        let around: PointSet = around.collect();
        let liberties = dead.neighbors_in(around);
        if liberties.is_empty() {
            around
        } else {
            liberties
        }
    }

    /// The plays in the mover's own territory that score, where territory itself does not.
    fn safe_fills(&self, game: &Game, legal: PointSet) -> PointSet {
        let (board, mover, suicide) = (game.board(), game.turn(), game.rules().suicide());
        let own = self.settled[mover.index()] & legal;
        match game.rules().scoring() {
            Some(Scoring::StonesAndLiberties) => {
                let unreached = own - board.stones(mover).neighbors_in(own);
                unreached | unreached.neighbors_in(own)
            }
            Some(Scoring::Stones) => {
                let alive = pass_alive(board, mover, suicide);
                let is_safe = |&point: &Point| {
                    let Ok(preview) = game.preview(point) else {
                        return false;
                    };
                    let after = pass_alive(preview.board(), mover, suicide);
                    (alive - after).is_empty()
                        && (after.contains(point) || !board.is_eye(point, mover))
                };
                own.iter().filter(is_safe).collect()
            }
            _ => PointSet::new(),
        }
    }
}

/// Whether dead stones stay on the board unless captured: by the rules, or because the players
/// have resumed the game and capturing costs nothing.
fn must_capture(game: &Game) -> bool {
    let passes = || game.moves().map(|(_, mv)| mv == Move::Pass);
    let was_resumed = passes()
        .zip(passes().skip(1))
        .any(|(one, next)| one && next);
    let is_free = game.rules().scoring() != Some(Scoring::Territory);
    game.rules().ending() == Ending::AsItStands || (was_resumed && is_free)
}
