//! How often `dead_stones` is right about real final positions, and how long it takes.

use std::time::Instant;

use weiqi::ai::dead_stones;

use crate::finals::{self, Final};

/// A board's time is the least of this many, to leave out what else the machine is doing.
const TIMINGS: usize = 3;

pub fn report() {
    measure("shapes", &finals::shapes());
    for side in [9, 13, 19] {
        measure(&format!("{side}×{side}, tuning"), &finals::tuning(side));
        measure(&format!("{side}×{side}, held out"), &finals::held_out(side));
    }
}

fn measure(name: &str, finals: &[Final]) {
    let is_missed = |last: &&Final| !last.agrees(dead_stones(&last.game));
    let missed: Vec<_> = finals.iter().filter(is_missed).collect();
    let left_out = missed.iter().filter(|last| last.is_contradicted()).count();
    let (all, right) = (finals.len(), finals.len() - missed.len());

    let time = |last: &Final| {
        let start = Instant::now();
        std::hint::black_box(dead_stones(&last.game));
        start.elapsed()
    };
    let least = |last| (0..TIMINGS).map(|_| time(last)).min();
    let mut times: Vec<_> = finals.iter().filter_map(least).collect();
    times.sort();
    let [median, most, longest] = [50, 99, 100].map(|percent| times[(all - 1) * percent / 100]);
    println!(
        "dead stones, {name}: {right} of {all} right, and {left_out} labels contradicted; \
         median {median:.1?}, 99% within {most:.1?}, longest {longest:.1?}"
    );
}
