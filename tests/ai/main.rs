//! The computer opponent and its estimates, through the public API.

mod budget;
mod dead;
mod estimate;
mod family;
mod guided;
mod manners;
mod policy;
mod region;
mod review;
mod sense;
mod strength;

use weiqi::ai::{Bot, Choice, Level};
use weiqi::{Game, Move, Rules};
use weiqi_testkit::shorthand;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Bots of every strength, each with its own budget. The quick ones come with a second seed too.
fn bots() -> impl Iterator<Item = Bot> {
    let strengths = (1..=10).chain(1..=7);
    (0..)
        .zip(strengths)
        .map(|(seed, strength)| Bot::new(Level::Easy, seed).with_strength(strength))
}

/// Two living sides. `middle` is the row between the other six.
fn walls(middle: &str, rules: Rules) -> Game {
    let rows = ".X.XO.O XXXXOOO ...XO.. ";
    shorthand::position(&[rows, middle, " ...XO.. XXXXOOO ...XO.O"].concat(), rules)
}

#[track_caller]
fn move_of(bot: &mut Bot, game: &Game) -> Move {
    match bot.choose(game) {
        Some(Choice::Play(mv)) => mv,
        other => panic!("{bot:?} gave {other:?}"),
    }
}

/// Asserts that every bot makes one of these moves.
#[track_caller]
fn assert_all_choose(game: &Game, moves: &str) {
    for mut bot in bots() {
        let mv = move_of(&mut bot, game);
        let is_listed = shorthand::moves(moves).any(|listed| listed == mv);
        assert!(is_listed, "{bot:?} chose {mv} on\n{}", game.board());
    }
}
