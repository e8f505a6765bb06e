//! Times the same work on several crates, in a way that a busy machine disturbs little.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

const ROUNDS: usize = 15;

/// The least time that a crate runs in each round.
const TURN: Duration = Duration::from_millis(20);

/// One crate's way of doing the work.
pub struct Runner<'a> {
    name: &'static str,
    /// Takes a turn, and returns the nanoseconds that a unit of work took.
    turn: Box<dyn FnMut() -> f64 + 'a>,
}

impl<'a> Runner<'a> {
    /// Repeats `work`, which returns how many units it did: moves, games or bytes, say.
    pub fn new(name: &'static str, mut work: impl FnMut() -> usize + 'a) -> Self {
        let turn = move || {
            let (start, mut units) = (ThreadTime::now(), 0);
            // Reading this clock is a system call, so it is read after ever longer runs.
            for calls in 1.. {
                units += (0..calls).map(|_| black_box(work())).sum::<usize>();
                if start.elapsed() >= TURN {
                    break;
                }
            }
            start.elapsed().as_secs_f64() * 1e9 / units as f64
        };
        Runner {
            name,
            turn: Box::new(turn),
        }
    }

    /// Does `work` just once on each item of a fresh batch from `prepare`, which is not timed. So
    /// the processor can learn nothing from an earlier round.
    pub fn once_each<T>(
        name: &'static str,
        mut prepare: impl FnMut() -> Vec<T> + 'a,
        mut work: impl FnMut(&T) + 'a,
    ) -> Self {
        let turn = move || {
            let items = prepare();
            let start = ThreadTime::now();
            items.iter().for_each(|item| work(black_box(item)));
            start.elapsed().as_secs_f64() * 1e9 / items.len() as f64
        };
        Runner {
            name,
            turn: Box::new(turn),
        }
    }

    /// The same work under another name.
    pub fn named(self, name: &'static str) -> Self {
        Runner { name, ..self }
    }
}

/// How one crate did.
pub struct Timing {
    pub name: &'static str,
    /// The time for a unit of work: the median over the rounds.
    pub nanoseconds: f64,
    /// Its time over the first runner's in the same round: the median over the rounds.
    pub ratio: f64,
}

/// Lets the runners take turns on this thread's CPU clock, and returns their timings in order.
pub fn race(mut runners: Vec<Runner<'_>>) -> Vec<Timing> {
    let rounds: Vec<Vec<f64>> = (0..ROUNDS)
        .map(|_| runners.iter_mut().map(|runner| (runner.turn)()).collect())
        .collect();
    let timing = |(index, runner): (usize, &Runner<'_>)| Timing {
        name: runner.name,
        nanoseconds: median(rounds.iter().map(|round| round[index])),
        ratio: median(rounds.iter().map(|round| round[index] / round[0])),
    };
    runners.iter().enumerate().map(timing).collect()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
