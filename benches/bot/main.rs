//! How fast and how strong the computer is.
//!
//! ```text
//! cargo bench --features ai --bench bot -- [speed] [dead] [levels] [family]
//! ```
//!
//! `dead` needs `WEIQI_CORPUS`. `levels` and `family` play hundreds of games, on all cores.

#[path = "../../tests/common/data.rs"]
mod data;
#[path = "../../tests/common/duel.rs"]
mod duel;
#[path = "../../tests/common/finals.rs"]
mod finals;
#[path = "../../tests/common/random.rs"]
mod random;
mod speed;

use std::time::Instant;

use rayon::prelude::*;
use weiqi::ai::{self, Level};
use weiqi::{Game, Rules};

use duel::Player;

const GAMES: u64 = 100;

fn main() {
    let words: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if words.is_empty() {
        speed::report();
    }
    for word in words {
        match &*word {
            "speed" => speed::report(),
            "dead" => dead_stones(),
            "levels" => levels(),
            "family" => family(),
            _ => println!("skipping {word:?}: expected speed, dead, levels or family"),
        }
    }
}

fn dead_stones() {
    let (small, large) = finals::held_out();
    for (name, finals) in [("up to 13×13", small), ("larger", large)] {
        let start = Instant::now();
        let right = finals
            .iter()
            .filter(|last| last.agrees(ai::dead_stones(&last.game)));
        let (right, all) = (right.count(), finals.len());
        let each = start.elapsed() / all as u32;
        println!("dead stones, {name}: {right} of {all} boards right, {each:.1?} each");
    }
}

fn levels() {
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(Player::Bot);
    for (first, second) in [(easy, Player::Random), (medium, easy), (hard, medium)] {
        play_match("chinese", "9", first, second);
    }
}

fn family() {
    for (rules, size) in [
        ("first-capture", "5x6"),
        ("most-capture", "5x6"),
        ("yi", "9"),
        ("hutchinson-weiqi", "9"),
        ("hutchinson-igo", "9"),
        ("five-in-a-row", "17"),
        ("connect", "9"),
    ] {
        play_match(rules, size, Player::Bot(Level::Medium), Player::Random);
    }
}

fn play_match(rules: &str, size: &str, first: Player, second: Player) {
    let start = Game::new(size.parse().unwrap(), rules.parse::<Rules>().unwrap());
    let seeds = (0..GAMES).into_par_iter();
    let wins = seeds.filter(|&seed| duel::first_wins(&start, first, second, seed));
    let (wins, size) = (wins.count(), start.board().size());
    println!("{rules}, {size}: {first:?} beats {second:?} in {wins} of {GAMES}");
}
