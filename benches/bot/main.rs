//! How fast and how strong the computer is.
//!
//! ```text
//! cargo bench --all-features --bench bot -- [speed] [estimate] [dead] [novice] [ladder] [family] [calibration] [endings]
//! ```
//!
//! `estimate` and `dead` need `WEIQI_CORPUS`. Those after them play hundreds of games, on all cores.

mod calibration;
#[cfg(feature = "sgf")]
#[path = "../../tests/common/counted.rs"]
mod counted;
#[path = "../../tests/common/data.rs"]
mod data;
mod dead;
#[path = "../../tests/common/duel.rs"]
mod duel;
#[path = "../../tests/common/endings.rs"]
mod endings;
#[cfg(feature = "sgf")]
mod estimate;
#[path = "../../tests/common/finals.rs"]
mod finals;
#[path = "../../tests/common/novice.rs"]
mod novice;
#[path = "../../tests/common/random.rs"]
mod random;
mod speed;
mod strength;
mod timing;

use rayon::prelude::*;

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
            #[cfg(feature = "sgf")]
            "estimate" => estimate::report(),
            "dead" => dead::report(),
            "novice" => strength::novice(),
            "ladder" => strength::ladder(),
            "family" => strength::family(),
            "calibration" => calibration::report(),
            "endings" => report_endings(),
            _ => println!("skipping {word:?}: the head of benches/bot/main.rs lists the words"),
        }
    }
}

fn report_endings() {
    const GAMES: u64 = 200;
    let seeds = (0..GAMES).into_par_iter();
    let faults: Vec<_> = seeds
        .flat_map_iter(|seed| endings::faults(seed, 7))
        .collect();
    println!(
        "{}\n{} faults in {GAMES} games",
        faults.join("\n"),
        faults.len()
    );
}
