//! A key for a position and its eight images, made the quick way and the obvious one.

use weiqi::{Game, Move, Symmetry};

use crate::Contest;
use crate::games::SHORTEST;
use crate::referees::at_move;

pub fn contest(games: &[Vec<Move>]) -> Contest<'static> {
    let by_boards = |game: &Game| {
        let images = Symmetry::all().map(|symmetry| game.board().transformed(symmetry).key());
        images.into_iter().min()
    };
    Contest {
        title: format!("Canonical key at move {SHORTEST}"),
        runners: vec![
            at_move(games, SHORTEST, |game: &Game| game.board().canonical()),
            at_move(games, SHORTEST, by_boards).named("eight transformed boards"),
        ],
    }
}
