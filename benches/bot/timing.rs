//! How long one call takes, over many positions.

use std::hint::black_box;
use std::time::Instant;

use weiqi::Game;

/// A position's time is the least of this many, to leave out what else the machine is doing.
const TIMINGS: usize = 3;

pub fn summary<T>(games: impl Iterator<Item = Game>, call: impl Fn(&Game) -> T) -> String {
    let time = |game: &Game| {
        let start = Instant::now();
        black_box(call(game));
        start.elapsed()
    };
    let least = |game| (0..TIMINGS).map(|_| time(&game)).min();
    let mut times: Vec<_> = games.filter_map(least).collect();
    times.sort();
    let [median, most, longest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    format!("median {median:.1?}, 99% within {most:.1?}, longest {longest:.1?}")
}
