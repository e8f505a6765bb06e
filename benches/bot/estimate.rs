//! How near `estimate` comes to the results of real games, and how long it takes.

use std::time::Instant;

use weiqi::ai;

use crate::counted;

pub fn report() {
    let games = counted::games(1);
    for moves in [0, 30, 100] {
        let [median, ninth] = counted::errors(&games, moves);
        let time = |game: &counted::Counted| {
            let (game, start) = (game.before(moves), Instant::now());
            std::hint::black_box(ai::estimate(&game));
            start.elapsed()
        };
        let mut times: Vec<_> = games.iter().map(time).collect();
        times.sort();
        println!(
            "{moves} moves before the end of {} games: off by {median:.1} / {ninth:.1}; \
             median time {:.1?}, longest {:.1?}",
            games.len(),
            times[times.len() / 2],
            times[times.len() - 1],
        );
    }
}
