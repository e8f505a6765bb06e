//! The computer opponent as a GTP engine, for Sabaki, GoGui, KGS and match runners.
//!
//! ```text
//! cargo run --release --features ai,sgf --example gtp
//! ```

#[path = "../common/cli.rs"]
mod cli;
mod commands;
mod engine;
mod kata_rules;
#[cfg(feature = "sgf")]
mod load;
mod opening;
#[path = "../common/options.rs"]
mod options;
mod protocol;
#[cfg(feature = "sgf")]
mod save;
mod shapes;
mod timing;

use std::error::Error;
use std::io;
use std::process::ExitCode;
use std::time::Duration;

use clap::value_parser;
use weiqi::Rules;
use weiqi::ai::{Bot, Level};

use engine::Engine;
use options::Options;
use protocol::Input;

/// Speak version 2 of the Go Text Protocol on standard input and output.
#[derive(clap::Parser)]
#[command(name = "gtp")]
struct Flags {
    /// The strength: easy, medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
    /// chinese, japanese, aga, new-zealand, tromp-taylor or another preset [default: chinese]
    #[arg(long)]
    rules: Option<Rules>,
    /// Playouts for each move [default: what the level gives]
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    /// Seconds for each move; with --playouts, whichever runs out first
    #[arg(long, value_parser = timing::seconds)]
    time: Option<Duration>,
    /// Threads that search
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Makes play repeatable, given one thread and no clock [default: a new one each time]
    #[arg(long)]
    seed: Option<u64>,
    /// Resign lost games instead of playing them out
    #[arg(long)]
    resign: bool,
    /// Take Black's opening run of plays as a handicap, for controllers that send one so
    #[arg(long)]
    infer_handicap: bool,
}

fn main() -> ExitCode {
    cli::run(serve)
}

fn serve(flags: Flags) -> Result<(), Box<dyn Error>> {
    let options = Options {
        level: Some(flags.level),
        rules: flags.rules,
        seed: flags.seed,
        ..Options::default()
    };
    let mut bot = Bot::new(flags.level, options.seed())
        .with_threads(flags.threads.into())
        .with_resignation(flags.resign);
    if let Some(playouts) = flags.playouts {
        bot = bot.with_playouts(playouts);
    }
    if let Some(time) = flags.time {
        bot = bot.with_time(time);
    }
    let mut engine = Engine::new(options.game()?, bot, flags.threads);
    engine.infers_handicap = flags.infer_handicap;

    let (input, mut output) = (Input::listen()?, io::stdout().lock());
    while let Some(command) = input.next_command()? {
        let reply = command
            .words()
            .and_then(|words| commands::run(&mut engine, &words));
        protocol::write(&mut output, &command, &reply)?;
        if engine.has_quit {
            break;
        }
    }
    Ok(())
}
