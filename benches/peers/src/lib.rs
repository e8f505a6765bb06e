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
    work: Box<dyn FnMut() -> usize + 'a>,
}

impl<'a> Runner<'a> {
    /// `work` returns how many units it did: moves, games or bytes, say.
    pub fn new(name: &'static str, work: impl FnMut() -> usize + 'a) -> Self {
        Runner {
            name,
            work: Box::new(work),
        }
    }

    /// Runs for one turn, and returns the nanoseconds that a unit took.
    fn take_turn(&mut self) -> f64 {
        let (start, mut units) = (ThreadTime::now(), 0);
        // Reading this clock is a system call, so it is read after ever longer runs.
        for calls in 1.. {
            units += (0..calls).map(|_| black_box((self.work)())).sum::<usize>();
            if start.elapsed() >= TURN {
                break;
            }
        }
        start.elapsed().as_secs_f64() * 1e9 / units as f64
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
        .map(|_| runners.iter_mut().map(Runner::take_turn).collect())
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
