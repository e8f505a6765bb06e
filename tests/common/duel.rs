//! Whole games between bots and random players.

use weiqi::ai::{self, Bot, Choice, Level};
use weiqi::{Color, Game, Move, Phase, Point};

/// A level of the bot, or a player who takes any legal point but an own eye or a suicide.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    Random,
    Bot(Level),
}

pub fn random_move(game: &Game, random: &mut fastrand::Rng) -> Move {
    let is_sensible = |&point: &Point| {
        let is_suicide = game
            .preview(point)
            .is_ok_and(|after| after.board().get(point).is_none());
        !is_suicide && !game.board().is_eye(point, game.turn())
    };
    let mut points = Vec::from_iter(game.legal_points());
    random.shuffle(&mut points);
    let if_it_must = points.first().filter(|_| game.check(Move::Pass).is_err());
    let point = points
        .iter()
        .copied()
        .find(is_sensible)
        .or(if_it_must.copied());
    point.map_or(Move::Pass, Move::Place)
}

/// Plays to the result, with Black's player first. Panics at an illegal move or an endless game.
pub fn play_out(mut game: Game, players: [Player; 2], seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut bots = players.map(|player| match player {
        Player::Bot(level) => Some(Bot::new(level, random.u64(..))),
        Player::Random => None,
    });
    let limit = 100 + 10 * game.board().size().points().len();
    while game.phase() == Phase::Playing {
        assert!(
            game.moves().len() < limit,
            "seed {seed}: no end on\n{}",
            game.board()
        );
        let mv = match &mut bots[usize::from(game.turn() == Color::White)] {
            Some(bot) => match bot.choose(&game) {
                Some(Choice::Play(mv)) => mv,
                other => panic!("seed {seed}: {other:?} in {game:?}"),
            },
            None => random_move(&game, &mut random),
        };
        assert_eq!(game.play(mv), Ok(()), "seed {seed}: {mv} in {game:?}");
    }
    if game.phase() == Phase::Counting {
        game.set_dead(ai::dead_stones(&game)).unwrap();
        for color in [Color::Black, Color::White] {
            game.accept(color, game.dead()).unwrap();
        }
    }
    game
}

/// Whether the first player wins. It has Black on even seeds, and White on odd ones.
pub fn first_wins(start: &Game, first: Player, second: Player, seed: u64) -> bool {
    let (players, color) = match seed % 2 {
        0 => ([first, second], Color::Black),
        _ => ([second, first], Color::White),
    };
    let outcome = play_out(start.clone(), players, seed).outcome().unwrap();
    outcome.winner() == Some(color)
}
