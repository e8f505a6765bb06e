//! Short ways to write positions, moves and seeded properties.

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use weiqi::{Board, Color, Game, Komi, Move, Point, PointSet, Rules, Size};

use crate::model::Dice;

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

/// Black's total and White's.
pub fn totals(game: &Game) -> [f64; 2] {
    crate::model::COLORS.map(|color| game.count().unwrap().total(color).into())
}

/// The outcome as a record would give it.
#[track_caller]
pub fn result(game: &Game) -> String {
    game.outcome().expect("the game is over").to_string()
}

/// Runs a property on `cases` seeded strings of up to `bytes` bytes, and shrinks a failure.
/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for a longer or another run.
pub fn for_all(cases: u32, bytes: usize, property: impl Fn(&mut Dice)) {
    let mut config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(361);
    }
    let verdict = TestRunner::new(config).run(&vec(any::<u8>(), 0..bytes), |bytes| {
        property(&mut Dice(&bytes));
        Ok(())
    });
    if let Err(failure) = verdict {
        panic!("{failure}");
    }
}
