//! Fits the weights in `src/ai/policy/weights.bin` to the moves of real games.
//!
//! ```text
//! cargo run --release --manifest-path benches/fit/Cargo.toml -- GAMES.tsv src/ai/policy/weights.bin
//! ```
//!
//! `GAMES.tsv` has a header line, and then a game on each: a name, the size, and the moves from
//! Black's first, separated by spaces.

#[macro_use]
extern crate alloc;

/// The library's own source, so that the fit sees exactly the features that the bot sees.
#[allow(dead_code, unused_imports, clippy::wrong_self_convention)]
#[path = "../../../src"]
mod library {
    pub mod ai {
        pub mod limit;
        pub mod policy;
        pub mod random;
    }
    pub mod analysis;
    pub mod board;
    pub mod color;
    pub mod count;
    pub mod error;
    pub mod game;
    pub mod handicap;
    pub mod moves;
    pub mod outcome;
    pub mod point;
    pub mod point_set;
    pub mod rules;
    pub mod score;
    pub mod size;
    pub mod symmetry;
    pub mod text;
}
mod games;
mod network;
mod shapes;

use std::error::Error;
use std::{env, fs};

use library::ai::random::Random;
use library::*;

use games::{Script, lessons};
use network::Network;
use shapes::Shapes;

const EPOCHS: u32 = 14;
/// One game in this many is kept out of the fit, to judge it.
const HELD_OUT: usize = 25;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [input, output] = &arguments[..] else {
        return Err("usage: weiqi-fit GAMES.tsv WEIGHTS.bin".into());
    };
    let text = fs::read_to_string(input)?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (line, row) in text.lines().enumerate().skip(1) {
        let script = Script::parse(row).map_err(|error| format!("line {}: {error}", line + 1))?;
        match line % HELD_OUT {
            0 => held_out.push(script),
            // Small boards are played most and recorded least, so their games count twice.
            _ if script.is_small() => training.extend([script.clone(), script]),
            _ => training.push(script),
        }
    }

    let mut random = Random::new(1);
    let (mut network, mut shapes) = (Network::new(&mut random), Shapes::new());
    for epoch in 0..EPOCHS {
        let pace = 1.0 - epoch as f32 / EPOCHS as f32;
        lessons(&training, &mut random, |lesson| {
            network.learn(lesson, pace);
            shapes.learn(lesson, pace);
        });
        let (mut moves, mut guessed) = (0, 0);
        lessons(&held_out, &mut Random::new(0), |lesson| {
            moves += 1;
            guessed += u32::from(network.guess(lesson) == lesson.played);
        });
        let share = 100.0 * f64::from(guessed) / f64::from(moves);
        println!("epoch {epoch}: guesses {share:.1}% of {moves} held-out moves");
    }
    let numbers = network.numbers().chain(shapes.numbers());
    let bytes: Vec<_> = numbers.flat_map(u16::to_le_bytes).collect();
    Ok(fs::write(output, bytes)?)
}
