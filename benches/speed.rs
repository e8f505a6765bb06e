//! What the referee and the playouts cost, on seeded random games.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput};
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

/// Games of as many moves as the board has points, from the set-up on and back again.
fn whole_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("moves");
    for side in SIDES {
        let length = usize::from(side).pow(2);
        let games = random_games(side, length);
        let records: Vec<_> = games.iter().map(moves_of).collect();
        group.throughput(Throughput::Elements(GAMES * length as u64));
        group.bench_function(BenchmarkId::new("Game::play", side), |bencher| {
            bencher.iter(|| {
                for moves in &records {
                    play_all(black_box(&mut new_game(side)), moves);
                }
            });
        });
        group.bench_function(BenchmarkId::new("Board::play", side), |bencher| {
            bencher.iter(|| {
                for moves in &records {
                    let mut board = games[0].start().clone();
                    for &(color, mv) in moves {
                        if let Move::Place(point) = mv {
                            black_box(board.play(color, point, Suicide::Forbidden).unwrap());
                        }
                    }
                }
            });
        });
        group.bench_function(BenchmarkId::new("Game::undo", side), |bencher| {
            let undo_all = |games: &mut Vec<Game>| {
                for game in games {
                    while game.undo().is_some() {}
                }
            };
            bencher.iter_batched_ref(|| games.clone(), undo_all, BatchSize::PerIteration);
        });
    }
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
fn positions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("position");
    group.throughput(Throughput::Elements(GAMES));
    for side in SIDES {
        let [middle, late] = [180, 250].map(|moves| {
            let length = moves * usize::from(side).pow(2) / 361;
            random_games(side, length)
        });
        let mut time = |name, games: &[Game], work: &mut dyn FnMut(&Game)| {
            group.bench_function(BenchmarkId::new(name, side), |bencher| {
                bencher.iter(|| games.iter().for_each(&mut *work));
            });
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
}

fn playouts(criterion: &mut Criterion) {
    const COUNT: u32 = 4096;
    let mut group = criterion.benchmark_group("playouts");
    group.sample_size(20);
    group.throughput(Throughput::Elements(COUNT.into()));
    for side in SIDES {
        let game = new_game(side);
        group.bench_function(BenchmarkId::from_parameter(side), |bencher| {
            bencher.iter(|| ai::playouts(&game, COUNT, black_box(1)));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for benchmarks in [whole_games, positions, playouts] {
        benchmarks(&mut criterion);
    }
    criterion.final_summary();
    long_games();
}
