//! What the referee and the playouts cost, on seeded random games.
//!
//! An argument picks the lines whose names contain it, such as `undo` or `/19`.

use std::env;
use std::hint::black_box;
use std::time::{Duration, Instant};

use weiqi::{Color, Game, Move, Phase, Rules, Size, Suicide, ai};

const SIDES: [u8; 4] = [9, 13, 19, 25];

/// Enough different games that the processor cannot learn their branches.
const GAMES: u64 = 64;

fn new_game(side: u8) -> Game {
    Game::new(Size::square(side).unwrap(), Rules::chinese())
}

/// A game of random moves. It fills an own eye only when nothing else is left, so it never ends.
fn random_game(side: u8, length: usize, seed: u64) -> Game {
    let (mut game, mut random) = (new_game(side), fastrand::Rng::with_seed(seed));
    while game.moves().len() < length {
        let legal = game.legal_points().iter();
        let (eyes, others): (Vec<_>, _) = legal.partition(|&p| game.board().is_eye(p, game.turn()));
        let point = random.choice(if others.is_empty() { eyes } else { others });
        game.play(point.map_or(Move::Pass, Move::Place)).unwrap();
        if game.phase() == Phase::Counting {
            game.resume().unwrap();
        }
    }
    game
}

fn random_games(side: u8, length: usize) -> Vec<Game> {
    (0..GAMES)
        .map(|seed| random_game(side, length, seed))
        .collect()
}

fn moves_of(game: &Game) -> Vec<(Color, Move)> {
    game.moves().collect()
}

fn play_all(game: &mut Game, moves: &[(Color, Move)]) {
    for &(_, mv) in moves {
        if game.play(mv).is_err() {
            game.resume().unwrap();
            game.play(mv).unwrap();
        }
    }
}

fn is_wanted(name: &str) -> bool {
    let filter = env::args().skip(1).find(|word| !word.starts_with('-'));
    filter.is_none_or(|filter| name.contains(&filter))
}

/// Prints the time for each of the `count` things that `work` does: the median over a second of
/// rounds, and the quartiles. What `prepare` makes for a round is made and dropped off the clock.
fn report<T>(
    (call, side): (&str, u8),
    count: usize,
    mut prepare: impl FnMut() -> T,
    mut work: impl FnMut(&mut T),
) {
    const FEWEST_ROUNDS: usize = 20;
    let name = format!("{call}/{side}");
    if !is_wanted(&name) {
        return;
    }
    let (begun, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < FEWEST_ROUNDS || begun.elapsed() < Duration::from_secs(1) {
        let mut input = prepare();
        let start = Instant::now();
        work(black_box(&mut input));
        rounds.push(start.elapsed());
    }
    rounds.sort_unstable();
    let [low, median, high] =
        [1, 2, 3].map(|quarter| rounds[rounds.len() * quarter / 4].as_nanos() / count as u128);
    println!("{name:16} {median:>6} ns  ({low} to {high})");
}

/// Games of as many moves as the board has points, from the set-up on and back again.
fn whole_games(side: u8) {
    let length = usize::from(side).pow(2);
    let games = random_games(side, length);
    let records: Vec<_> = games.iter().map(moves_of).collect();
    let count = games.len() * length;
    let on_games = |(): &mut ()| {
        for moves in &records {
            play_all(black_box(&mut new_game(side)), moves);
        }
    };
    let on_boards = |(): &mut ()| {
        for moves in &records {
            let mut board = games[0].start().clone();
            for &(color, mv) in moves {
                if let Move::Place(point) = mv {
                    black_box(board.play(color, point, Suicide::Forbidden).unwrap());
                }
            }
        }
    };
    let undo_all = |games: &mut Vec<Game>| {
        for game in games {
            while game.undo().is_some() {}
        }
    };
    report(("Game::play", side), count, || (), on_games);
    report(("Board::play", side), count, || (), on_boards);
    report(("Game::undo", side), count, || games.clone(), undo_all);
}

/// The hundred moves up to move 300, 3,000 and 30,000 of a 19×19 game. The lengths take turns, so
/// that a busy machine slows them alike.
fn long_games() {
    const STRETCH: usize = 100;
    const ROUNDS: usize = 101;
    let time = |games: &mut Vec<Game>| {
        let mut total = Duration::ZERO;
        for game in games {
            let mut moves = Vec::from_iter(game.moves().rev().take(STRETCH));
            moves.reverse();
            for _ in 0..STRETCH {
                game.undo();
            }
            let start = Instant::now();
            play_all(game, &moves);
            total += start.elapsed();
        }
        total
    };
    let lengths = [300, 3000, 30_000];
    let mut games = lengths.map(|length| random_games(19, length));
    let mut rounds = [(); ROUNDS].map(|()| games.each_mut().map(time));
    for (index, length) in lengths.into_iter().enumerate() {
        rounds.sort_by_key(|round| round[index]);
        let each = rounds[ROUNDS / 2][index] / (GAMES as u32 * STRETCH as u32);
        println!("a move up to move {length}: {each:?}");
    }
}

/// Work on one position: on 19×19, that after move 180 or 250, and on other sizes in proportion.
fn positions(side: u8) {
    let [middle, late] = [180, 250].map(|moves| {
        let length = moves * usize::from(side).pow(2) / 361;
        random_games(side, length)
    });
    let time = |call, games: &[Game], work: &mut dyn FnMut(&Game)| {
        let on_each = |(): &mut ()| games.iter().for_each(&mut *work);
        report((call, side), games.len(), || (), on_each);
    };
    let mut copy = new_game(side);
    time("legal_points", &middle, &mut |game| {
        black_box(&game.legal_points());
    });
    time("clone", &late, &mut |game| {
        black_box(&game.clone());
    });
    time("clone_from", &late, &mut |game| {
        black_box(&mut copy).clone_from(game);
    });
    time("count", &late, &mut |game| {
        black_box(&game.count());
    });
}

fn playouts(side: u8) {
    const COUNT: u32 = 4096;
    let batch = |game: &mut Game| {
        black_box(ai::playouts(game, COUNT, black_box(1)));
    };
    report(("playouts", side), COUNT as usize, || new_game(side), batch);
}

fn main() {
    for benchmarks in [whole_games, positions, playouts] {
        SIDES.into_iter().for_each(benchmarks);
    }
    if is_wanted("long games") {
        long_games();
    }
}
