//! The computer opponent and its dead-stone estimates, through the public API.

#[path = "../common/data.rs"]
mod data;
#[path = "../common/duel.rs"]
mod duel;
#[path = "../common/finals.rs"]
mod finals;
#[path = "../common/random.rs"]
mod random;
#[path = "../common/shorthand.rs"]
mod shorthand;

mod budget;
mod dead;
mod family;
mod sense;

use weiqi::ai::{Bot, Choice, Level};
use weiqi::{Game, Move};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// A bot of each level and several seeds. Hard gets a short budget, to keep the tests quick.
fn bots() -> impl Iterator<Item = Bot> {
    let seeded = |seed| {
        let [easy, medium, hard] = LEVELS.map(|level| Bot::new(level, seed));
        [easy, medium, hard.with_playouts(1500)]
    };
    (0..3).flat_map(seeded)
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
