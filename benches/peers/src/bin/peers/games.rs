//! The 19×19 games that the referees replay.

use std::error::Error;
use std::fs;
use std::path::Path;

use weiqi::{Game, Move, Point, Rules, Size};

pub const SIDE: u8 = 19;

/// Every game is at least this long, so that each has a position to measure.
pub const SHORTEST: usize = 250;

const GAMES: usize = 200;

pub fn new_game(side: u8) -> Game {
    Game::new(
        Size::square(side).expect("the side is within the limit"),
        Rules::chinese(),
    )
}

/// Games of uniformly random plays that fill no eye, up to the first pass.
pub fn random() -> Vec<Vec<Move>> {
    let mut random = fastrand::Rng::with_seed(1);
    let game = || {
        let mut game = new_game(SIDE);
        while let Some(point) = random.choice(sensible_points(&game)) {
            game.play(point).expect("the point is legal");
        }
        game.moves().map(|(_, mv)| mv).collect::<Vec<_>>()
    };
    std::iter::repeat_with(game)
        .filter(|moves| moves.len() >= SHORTEST)
        .take(GAMES)
        .collect()
}

fn sensible_points(game: &Game) -> Vec<Point> {
    let is_eye = |point| game.board().is_eye(point, game.turn());
    game.legal_points()
        .iter()
        .filter(|&point| !is_eye(point))
        .collect()
}

/// The first long games of a table with the columns file, size and moves, up to their first pass.
pub fn real(table: &Path) -> Result<Vec<Vec<Move>>, Box<dyn Error>> {
    let in_table = |error: &dyn Error| format!("{}: {error}", table.display());
    let mut games = Vec::new();
    for line in fs::read_to_string(table)
        .map_err(|error| in_table(&error))?
        .lines()
    {
        if let [_, "19x19", moves, ..] = line.split('\t').collect::<Vec<_>>()[..] {
            games.push(up_to_first_pass(moves).map_err(|error| in_table(&error))?);
        }
    }
    games.retain(|moves| moves.len() >= SHORTEST);
    games.truncate(GAMES);
    if games.len() < GAMES {
        let table = table.display();
        return Err(format!("{table}: fewer than {GAMES} 19x19 games of {SHORTEST} moves").into());
    }
    Ok(games)
}

fn up_to_first_pass(text: &str) -> Result<Vec<Move>, weiqi::Error> {
    let mut game = new_game(SIDE);
    for word in text.split_whitespace() {
        match word.parse()? {
            Move::Pass => break,
            mv => game.play(mv)?,
        }
    }
    Ok(game.moves().map(|(_, mv)| mv).collect())
}
