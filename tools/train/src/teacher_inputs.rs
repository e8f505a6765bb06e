//! What the teacher sees of a question: version 7 of KataGo's inputs, for `teacher.py`.

use weiqi::{Color, Game, Move, PointSet};

use crate::network::Situation;
use crate::network::inputs::{Inputs, Plane};
use crate::question::{HISTORY, offset};

// The teacher's planes. Those that are left out serve rules that no question has.
const ON_BOARD: usize = 0;
/// The first of two, here and in `AREA`: the mover's, then the opponent's.
const STONES: usize = 1;
/// The first of three.
const LIBERTIES: usize = 3;
const KO: usize = 6;
/// The first of [`HISTORY`].
const RECENT: usize = 9;
/// The first of three: now, a play ago and two plays ago.
const IN_LADDER: usize = 14;
const STARTS_LADDER: usize = 17;
const AREA: usize = 18;
/// Not an input, but the plays that the policy is spread over.
const LEGAL: usize = 22;

// The teacher's numbers for the whole board.
const NUMBERS: usize = 19;
const KOMI: usize = 5;
const KOMI_SCALE: f32 = 20.0;
/// The first of two.
const SUPERKO: usize = 6;
const TERRITORY_SCORING: usize = 9;
const NO_POINTS_IN_SEKI: usize = 10;
const KOMI_PARITY: usize = 18;

/// The points at which the network's inputs have the plane that lies `step` after `first`.
pub fn marked(game: &Game, inputs: &Inputs, first: Plane, step: usize) -> PointSet {
    let points = game.board().size().points().into_iter().zip(&inputs.planes);
    points
        .filter(|&(_, bits)| bits >> (first as usize + step) & 1 == 1)
        .map(|(point, _)| point)
        .collect()
}

/// A bit for each plane, at each point. `ladders` are the stones in ladders, the latest first.
pub fn planes(game: &Game, inputs: &Inputs, ladders: [PointSet; 3]) -> Vec<u32> {
    let (board, size) = (game.board(), game.board().size());
    let mut planes = vec![0; size.points().len()];
    let mut mark = |plane: usize, points: PointSet| {
        for index in points.iter().filter_map(|point| size.index(point)) {
            planes[index] |= 1 << plane;
        }
    };
    let ours = |first, step| marked(game, inputs, first, step);
    mark(ON_BOARD, size.points());
    mark(KO, ours(Plane::Ko, 0));
    mark(STARTS_LADDER, ours(Plane::StartsLadder, 0));
    mark(LEGAL, game.legal_points());
    for step in 0..3 {
        mark(LIBERTIES + step, ours(Plane::Liberties, step));
        mark(IN_LADDER + step, ladders[step.min(game.moves().len())]);
    }
    for (age, (_, mv)) in game.moves().rev().take(HISTORY).enumerate() {
        if let Move::Place(point) = mv {
            mark(RECENT + age, [point].into_iter().collect());
        }
    }
    for (side, color) in [Color::Black, Color::White].into_iter().enumerate() {
        mark(STONES + side, board.stones(color));
        if !Situation::of(game).is_territory {
            let empty = board.empty();
            let reach = |color| board.stones(color).neighbors_in(empty).flood(empty);
            let held = board.stones(color) | (reach(color) - reach(color.opponent()));
            let [safe, lost] = [side, 1 - side].map(|side| ours(Plane::OwnPassAlive, side));
            mark(AREA + side, (held | safe) - lost);
        }
    }
    planes
}

pub fn numbers(game: &Game) -> [f32; NUMBERS] {
    let mut numbers = [0.0; NUMBERS];
    let komi = offset(game);
    numbers[KOMI] = komi / KOMI_SCALE;
    if Situation::of(game).is_territory {
        numbers[TERRITORY_SCORING] = 1.0;
        numbers[NO_POINTS_IN_SEKI] = 1.0;
    } else {
        numbers[SUPERKO..][..2].copy_from_slice(&[1.0, 0.5]);
        // A lead by area has the parity of the board, so only every other point of komi matters.
        let area = game.board().size().points().len() as f32;
        let is_just_above_a_draw = (komi - area).rem_euclid(2.0) < 1.0;
        numbers[KOMI_PARITY] = if is_just_above_a_draw { 0.5 } else { -0.5 };
    }
    numbers
}
