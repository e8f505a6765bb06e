//! Five-in-a-row: the lines of five points that only one colour has stones on.

use super::study::Study;
use crate::board::{Board, Cell};
use crate::color::Color;

/// What such a line is worth, by the stones on it.
const WORTH: [f32; 5] = [0.01, 0.2, 2.0, 16.0, 100.0];
/// How much more the mover's lines count, since it can add to one first.
const INITIATIVE: f32 = 1.6;

pub(super) fn study(board: &Board, mover: Color) -> Study {
    let (chains, mut study) = (board.chains(), Study::new());
    for start in board.size().points() {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let line = [0, 1, 2, 3, 4].map(|steps| start.step(right * steps, up * steps));
            let census = chains.census(line);
            let count = |cell| census.of(cell) as usize;
            let [own, enemy] = [mover, mover.opponent()].map(|color| count(Cell::stone(color)));
            let empty = count(Cell::Empty);
            let (side, stones, weight) = match (own, enemy) {
                _ if empty == 0 || count(Cell::OffBoard) > 0 => continue,
                (_, 0) => (0, own, INITIATIVE),
                (0, _) => (1, enemy, -1.0),
                _ => continue,
            };
            let worth = WORTH[stones] * weight;
            if stones > 0 {
                study.advantage += worth / 60.0;
            }
            for point in line {
                study.urge(point, worth.abs());
                if stones == 4 && chains.cell(point) == Cell::Empty {
                    study.winning[side].insert(point);
                }
            }
        }
    }
    study
}
