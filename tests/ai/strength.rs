//! A higher strength is stronger. `cargo bench --bench bot -- steps` plays longer matches.

use std::thread;

use weiqi::ai::{Bot, Level};
use weiqi::{Game, Rules, Size};
use weiqi_testkit::duel::{Player, first_wins};

/// Between equal players, one would win nine of ten games about once in a hundred matches.
#[track_caller]
fn assert_wins_nine_of_ten(stronger: Player, weaker: Player) {
    let start = &Game::new(Size::NINE, Rules::chinese());
    let wins = thread::scope(|scope| {
        let play = |seed| scope.spawn(move || first_wins(start, stronger, weaker, seed));
        let games = Vec::from_iter((0..10).map(play));
        games
            .into_iter()
            .map(|game| u32::from(game.join().unwrap()))
            .sum::<u32>()
    });
    assert!(wins >= 9, "{stronger:?} beats {weaker:?} in {wins} of 10");
}

#[test]
fn each_strength_up_to_eight_beats_the_one_two_below() {
    for strength in 3..=8 {
        assert_wins_nine_of_ten(Player::Bot(strength), Player::Bot(strength - 2));
    }
}

#[test]
#[ignore = "takes a minute or two"]
fn the_two_highest_strengths_beat_the_ones_two_below() {
    for strength in 9..=10 {
        assert_wins_nine_of_ten(Player::Resigning(strength), Player::Resigning(strength - 2));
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
