//! Runs the same work on `weiqi` and on other Go crates, and prints how many times faster it is.
//!
//! ```text
//! peers [--chart FILE.svg] [FILTER]
//! ```
//!
//! With `WEIQI_CORPUS` set, the referees are also timed on the real games of its `data/games.tsv`.

mod chart;
mod games;
mod keys;
mod playouts;
mod referees;
mod rival;
mod search;
mod training;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use weiqi_peers::{Runner, race};

const USAGE: &str = "usage: peers [--chart FILE.svg] [FILTER]";

/// A piece of work, and the ways to do it. The others are timed against the first.
struct Contest<'a> {
    title: String,
    runners: Vec<Runner<'a>>,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("peers: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let (mut chart_file, mut filter) = (None, String::new());
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--chart" => chart_file = Some(PathBuf::from(arguments.next().ok_or(USAGE)?)),
            _ if argument.starts_with('-') => return Err(USAGE.into()),
            _ => filter = argument,
        }
    }

    let mut collections = vec![("random", games::random())];
    if let Some(corpus) = env::var_os("WEIQI_CORPUS") {
        collections.push((
            "real",
            games::real(&PathBuf::from(corpus).join("data/games.tsv"))?,
        ));
    }
    let mut contests = search::contests();
    contests.extend([9, 13, 19].map(playouts::contest));
    for (kind, games) in &collections {
        contests.extend(referees::contests(kind, games));
    }
    contests.push(keys::contest(&collections[0].1));
    contests.extend(training::contests());
    contests.retain(|contest| contest.title.contains(&filter));
    if contests.is_empty() {
        return Err(format!("no work has {filter:?} in its title").into());
    }

    let (mut out, mut results) = (io::stdout(), Vec::new());
    for Contest { title, runners } in contests {
        let timings = race(runners);
        writeln!(out, "{title}")?;
        for timing in &timings {
            let (name, time, ratio) = (timing.name, timing.nanoseconds, timing.ratio);
            writeln!(out, "  {name:<28}{time:>10.1} ns{ratio:>9.2}×")?;
        }
        // The chart shows the other crates alone.
        if timings
            .iter()
            .any(|timing| timing.name == rival::NAME || timing.name == "board-game")
        {
            results.push((title, timings));
        }
    }
    if let Some(file) = chart_file {
        fs::write(&file, chart::svg(&results))
            .map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok(())
}
