//! Short ways to write positions and moves.

// Each test program takes only what it needs from here.
#![allow(dead_code)]

use weiqi::{Board, Color, Game, Komi, Move, Point, PointSet, Rules, Size};

/// A board from its rows, top first, split by white space or slashes.
pub fn board(rows: &str) -> Board {
    let rows: Vec<&str> = rows
        .split(['/', ' ', '\n'])
        .filter(|row| !row.is_empty())
        .collect();
    rows.join("\n").parse().unwrap()
}

/// A game from a diagram, with Black to move.
pub fn position(rows: &str, rules: Rules) -> Game {
    Game::from_position(board(rows), Color::Black, rules).unwrap()
}

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub fn points(text: &str) -> PointSet {
    text.split_whitespace().map(point).collect()
}

pub fn komi(text: &str) -> Komi {
    text.parse().unwrap()
}

pub fn moves(text: &str) -> impl Iterator<Item = Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap())
}

#[track_caller]
pub fn play(game: &mut Game, text: &str) {
    for mv in moves(text) {
        assert_eq!(game.play(mv), Ok(()), "{mv} on\n{}", game.board());
    }
}

/// A game after these moves from the empty board.
#[track_caller]
pub fn played(size_text: &str, rules: Rules, text: &str) -> Game {
    let mut game = Game::new(size(size_text), rules);
    play(&mut game, text);
    game
}
