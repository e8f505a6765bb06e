//! Whole games between bots and random players.

use weiqi::ai::{self, Bot, Choice, Level};
use weiqi::{Color, Game, Phase};

use crate::random::random_move;

/// A level of the bot, or the random player.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    Random,
    Bot(Level),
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
