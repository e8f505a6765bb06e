//! Final positions of real games, with their dead stones.

use weiqi::{Color, Game, Point, PointSet, Rules};

#[derive(serde::Deserialize)]
struct Line {
    rows: Vec<String>,
    dead: Vec<String>,
    unsure: Vec<String>,
}

pub struct Final {
    pub game: Game,
    dead: PointSet,
    unsure: PointSet,
}

impl Final {
    /// Whether these marks give every stone its right status.
    pub fn agrees(&self, marked: PointSet) -> bool {
        ((marked ^ self.dead) - self.unsure).is_empty()
    }
}

/// The boards up to 13×13 and the larger ones. They come from the file's second, fourth and later
/// even lines; the others are for tuning.
pub fn held_out() -> (Vec<Final>, Vec<Final>) {
    let points = |names: &[String]| names.iter().map(|n| n.parse::<Point>().unwrap()).collect();
    let lines = crate::data::json_lines::<Line>("data/finals.jsonl");
    let finals = lines.iter().skip(1).step_by(2).map(|line| {
        let board = line.rows.join("/").parse().unwrap();
        Final {
            game: Game::from_position(board, Color::Black, Rules::chinese()).unwrap(),
            dead: points(&line.dead),
            unsure: points(&line.unsure),
        }
    });
    finals.partition(|last| last.game.board().size().width() <= 13)
}
