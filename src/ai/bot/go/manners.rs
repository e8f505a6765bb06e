//! Which first moves the search may choose from, and when it may pass.
//!
//! A search by itself sees nothing wrong with passing early in a won game, or with playing on for
//! ever in a finished one. These rules keep it from both.

use alloc::vec::Vec;

use crate::ai::bot::strength::Strength;
use crate::ai::bot::tuning::{
    EARLY_PASS_COST, ESTIMATE_NOISE, FEW_MOVES, LAST_PLAYS_CHECKED, ODD_PLAY_PRIOR, OPENING_STONES,
    SETTLED_PLAY_PRIOR,
};
use crate::ai::judge::{OPEN_POINTS_TO_READ, Ownership, Survey, estimate, sound_plays};
use crate::analysis::pass_alive;
use crate::game::Game;
use crate::moves::Move;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::{Ending, Ko, Scoring};

/// What the colour to move may do. There is always something.
pub(super) struct FirstMoves {
    pub(super) plays: PointSet,
    /// The points that a pass is charged. `None` if it may not pass.
    pub(super) pass_cost: Option<f32>,
}

impl FirstMoves {
    /// These moves, of which there is at least one, and no others.
    pub(super) fn exactly(moves: &[Move]) -> FirstMoves {
        let plays = moves.iter().filter_map(|&mv| match mv {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        });
        FirstMoves {
            plays: plays.collect(),
            pass_cost: moves.contains(&Move::Pass).then_some(0.0),
        }
    }
}

/// The first moves of a game that has a legal move.
pub(super) fn first_moves(game: &Game, ownership: &Ownership, strength: Strength) -> FirstMoves {
    if game.handicap_left() > 0 {
        return handicap_plays(game, game.legal_points());
    }
    let (board, mover) = (game.board(), game.turn());
    let (survey, playable) = (Survey::new(board, ownership), playable(game));
    let sound = sound_plays(board, mover, playable);
    let is_eye = |&point: &Point| board.is_eye(point, mover);
    let eyes: PointSet = playable.iter().filter(is_eye).collect();
    let priors = ownership.now.priors(game.legal_moves());
    let likely = likelier_than(&priors, ODD_PLAY_PRIOR) & playable;

    // What is in dispute: the contested points, and wherever the opponent is trying something.
    let invaded = invaded(game, &survey);
    let in_dispute = (survey.contested() | invaded) & playable;
    let mut plays = in_dispute & likely;
    plays |= match in_dispute & sound {
        _ if !strength.overlooks() => in_dispute - eyes,
        // Late in the game the first line is all that is left.
        natural if (natural - edge(game)).is_empty() => natural,
        natural => natural - edge(game),
    };
    // A ko threat, or the answer to one, may lie on a settled point.
    if !plays.is_empty() && game.passes_in_a_row() == 0 {
        plays |= match strength.overlooks() {
            // A weak player also plays small there, until the end is in sight.
            true if plays.len() > FEW_MOVES => (likely & sound) | (sound - edge(game)),
            true => likely & sound,
            false => (likelier_than(&priors, SETTLED_PLAY_PRIOR) & playable) - eyes,
        };
    }

    let duties =
        clean_up_plays(game, &survey, playable, sound) | safe_fills(game, &survey, playable);
    let mut must_play = sound.meets(&survey.open) || (sound | eyes).meets(&duties);
    // Under territory scoring dame are worth nothing, and the opponent's pass leaves them open.
    // Under any other, it also costs nothing to answer an invasion.
    let optional = match game.rules().scoring() {
        Some(Scoring::Territory) if game.passes_in_a_row() > 0 => PointSet::new(),
        Some(Scoring::Territory) => survey.dame & sound,
        _ => (survey.dame & sound) | (invaded & plays),
    } | duties;
    plays |= optional;
    let is_ending =
        game.passes_in_a_row() > 0 && game.rules().scoring() == Some(Scoring::Territory);
    // The estimate looks at more symmetries than the search does, so it has the last word.
    let before = (is_ending && !plays.is_empty())
        .then(|| estimate(game))
        .flatten();
    if let Some(before) = before.filter(|before| before.lead(mover) > 0.0) {
        let is_settled = before.unsettled().is_empty();
        must_play &= !is_settled || !duties.is_empty();
        if is_settled || survey.open.len() <= OPEN_POINTS_TO_READ {
            plays = without_loss(game, before.lead(mover), plays, &priors, must_play);
        }
    }
    FirstMoves {
        plays,
        pass_cost: (!must_play).then_some(f32::from(!optional.is_empty()) * EARLY_PASS_COST),
    }
}

/// Those of the likeliest plays that keep the lead that the mover had `before`: after the opponent's
/// pass a needless play costs a point. With `must_play`, the one that loses least is always left.
fn without_loss(
    game: &Game,
    before: f32,
    plays: PointSet,
    priors: &[(Move, f32)],
    must_play: bool,
) -> PointSet {
    let mover = game.turn();
    let lead = |game: &Game| estimate(game).map_or(0.0, |estimate| estimate.lead(mover));
    let mut likeliest: Vec<_> = plays_of(priors)
        .filter(|&(point, _)| plays.contains(point))
        .collect();
    likeliest.sort_by(|a, b| b.1.total_cmp(&a.1));
    let loss = |&(point, _): &(Point, f32)| {
        let mut after = game.clone();
        after.play(point).ok()?;
        Some((point, before - lead(&after)))
    };
    let losses: Vec<_> = likeliest
        .iter()
        .take(LAST_PLAYS_CHECKED)
        .filter_map(loss)
        .collect();
    let least = losses.iter().min_by(|a, b| a.1.total_cmp(&b.1));
    let sound = losses.iter().filter(|&&(_, loss)| loss <= ESTIMATE_NOISE);
    sound
        .chain(least.filter(|_| must_play))
        .map(|&(point, _)| point)
        .collect()
}

fn plays_of(priors: &[(Move, f32)]) -> impl Iterator<Item = (Point, f32)> {
    priors.iter().filter_map(|&(mv, prior)| match mv {
        Move::Place(point) => Some((point, prior)),
        Move::Pass => None,
    })
}

fn likelier_than(priors: &[(Move, f32)], least: f32) -> PointSet {
    let likely = plays_of(priors).filter(|&(_, prior)| prior > least);
    likely.map(|(point, _)| point).collect()
}

/// The region that the opponent has just played in, if that stone is taken for dead. It is dead
/// only as long as it is answered.
fn invaded(game: &Game, survey: &Survey) -> PointSet {
    match game.moves().next_back() {
        Some((color, Move::Place(point)))
            if color != game.turn() && survey.dead.contains(point) =>
        {
            PointSet::of(point).flood(game.board().empty() | survey.dead)
        }
        _ => PointSet::new(),
    }
}

/// The first moves where only a region is played in.
pub(super) fn first_moves_in(game: &Game, region: PointSet) -> FirstMoves {
    if game.handicap_left() > 0 {
        let choices = [game.legal_points() & region, game.legal_points()];
        return handicap_plays(game, choices[usize::from(choices[0].is_empty())]);
    }
    FirstMoves {
        plays: playable(game) & region,
        pass_cost: Some(0.0),
    }
}

/// The next star point, or else any of `legal` that is sound, or else any at all.
fn handicap_plays(game: &Game, legal: PointSet) -> FirstMoves {
    let sound = sound_plays(game.board(), game.turn(), legal);
    let star = game
        .board()
        .size()
        .stars()
        .find(|&star| sound.contains(star));
    let mut choices = [star.into_iter().collect(), sound].into_iter();
    FirstMoves {
        plays: choices.find(|points| !points.is_empty()).unwrap_or(legal),
        pass_cost: None,
    }
}

/// The legal plays that are no suicide and bring back no earlier board. Simple ko allows cycles,
/// and a game in one would never end.
pub(in crate::ai) fn playable(game: &Game) -> PointSet {
    let mut trial = (game.rules().ko() == Ko::Simple).then(|| game.clone());
    let mut repeats = |point: Point| {
        trial.as_mut().is_some_and(|trial| {
            let is_played = trial.play(point).is_ok();
            let repeats = trial.repetitions() > 0;
            is_played && trial.undo().is_some() && repeats
        })
    };
    let lives = |&point: &Point| game.board().liberties_after(game.turn(), point, 1) > 0;
    let legal = game.legal_points().iter();
    legal
        .filter(lives)
        .filter(|&point| !repeats(point))
        .collect()
}

/// Where nobody would think of playing: the first line, and for the first few stones the second.
fn edge(game: &Game) -> PointSet {
    let (size, empty) = (game.board().size(), game.board().empty());
    let first = size.edge();
    match size.area() - empty.len() < OPENING_STONES {
        true => first | first.neighbors_in(empty),
        false => first,
    }
}

/// The plays that work towards capturing dead stones, where those would count as alive.
fn clean_up_plays(game: &Game, survey: &Survey, playable: PointSet, sound: PointSet) -> PointSet {
    let (board, mover) = (game.board(), game.turn());
    let dead = survey.dead & board.stones(mover.opponent());
    if dead.is_empty() || !must_capture(game) {
        return PointSet::new();
    }
    let liberties = dead.neighbors_in(sound);
    if !liberties.is_empty() {
        return liberties;
    }
    // It takes a play to prepare the approach, or a sacrifice inside an eye.
    let around = dead.flood(survey.territory[mover.index()] | dead) & playable;
    around
        .iter()
        .filter(|&point| !board.is_eye(point, mover))
        .collect()
}

/// The plays in the mover's own territory that score, where territory itself does not.
fn safe_fills(game: &Game, survey: &Survey, playable: PointSet) -> PointSet {
    let (board, mover, suicide) = (game.board(), game.turn(), game.rules().suicide());
    let own = survey.territory[mover.index()] & playable;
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
                (alive - after).is_empty() && (after.contains(point) || !board.is_eye(point, mover))
            };
            own.iter().filter(is_safe).collect()
        }
        _ => PointSet::new(),
    }
}

/// Whether dead stones stay on the board unless captured: by the rules, or because the players
/// have resumed the game and capturing costs nothing.
fn must_capture(game: &Game) -> bool {
    let is_free = game.rules().scoring() != Some(Scoring::Territory);
    game.rules().ending() == Ending::AsItStands || (is_free && was_resumed(game))
}

/// Whether a game that is being played has had two passes in a row.
pub(in crate::ai) fn was_resumed(game: &Game) -> bool {
    let passes = || game.moves().map(|(_, mv)| mv == Move::Pass);
    passes()
        .zip(passes().skip(1))
        .any(|(one, next)| one && next)
}
