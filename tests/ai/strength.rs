//! A higher strength is stronger. `cargo bench --bench bot -- steps` plays longer matches.

use std::thread;

use weiqi::ai::{Bot, Level};
use weiqi::{Game, Rules, Size};
use weiqi_testkit::duel::{Player, first_wins};

/// The fewest wins, and the games. An equal player would win so many in about one match of a hundred.
type Bar = (u32, u64);
const SHORT: Bar = (9, 10);
/// Strong players are closer to each other, so it takes more games to tell them apart as surely.
const LONG: Bar = (22, 30);

#[track_caller]
fn assert_beats(stronger: Player, weaker: Player, (fewest, games): Bar) {
    let start = &Game::new(Size::NINE, Rules::chinese());
    let wins = thread::scope(|scope| {
        let play = |seed| scope.spawn(move || first_wins(start, stronger, weaker, seed));
        let games = Vec::from_iter((0..games).map(play));
        games
            .into_iter()
            .map(|game| u32::from(game.join().unwrap()))
            .sum::<u32>()
    });
    assert!(
        wins >= fewest,
        "{stronger:?} beats {weaker:?} in {wins} of {games}"
    );
}

#[test]
fn each_strength_up_to_eight_beats_the_one_two_below() {
    for strength in 3..=8 {
        assert_beats(Player::Bot(strength), Player::Bot(strength - 2), SHORT);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_two_highest_strengths_beat_the_ones_two_below() {
    for strength in 9..=10 {
        assert_beats(
            Player::Resigning(strength),
            Player::Resigning(strength - 2),
            LONG,
        );
    }
}

#[test]
fn each_strength_that_overlooks_nothing_searches_longer_than_the_one_below() {
    let game = Game::new(Size::NINE, Rules::chinese());
    let playouts = [6, 7, 8, 9, 10].map(|strength| {
        let mut bot = Bot::new(Level::Hard, 1).with_strength(strength);
        bot.think(&game, u32::MAX).unwrap().playouts()
    });
    assert!(
        playouts.is_sorted_by(|lower, higher| lower < higher),
        "{playouts:?}"
    );
}
