//! What each fuzz target does with an input. A test replays the seeds through the same functions.

mod run;

pub use run::Run;

use crate::batch::agrees_with_games;
use crate::life::assert_solved_as_by_brute_force;
use crate::model::{BoardPair, Dice, Pair, assert_parsers_round_trip, run_playout};
use crate::record_round_trip::file_survives;
use crate::saved_round_trip as round_trip;
use crate::script::Script;
use crate::table::keeps_its_promises;

/// Holds `Board`, `Playout` or `Game` to the model through plays, captures and undos.
pub fn capture(input: &[u8]) {
    let run = Run::new(input);
    let (dice, pace) = (&mut run.dice(), run.pace(128));
    match dice.below(4) {
        0 => BoardPair::new(run.size, pace).run(dice),
        1 => run_playout(run.size, dice, pace),
        _ => {
            if let Some(mut pair) = Pair::new(&dice.setup_on(run.size), pace) {
                pair.run(dice, Dice::move_or_undo);
            }
        }
    }
}

/// Holds `Game` to the model through every call, in any order.
pub fn game(input: &[u8]) {
    let run = Run::new(input);
    let dice = &mut run.dice();
    if let Some(mut pair) = Pair::new(&dice.setup_on(run.size), run.pace(16)) {
        pair.run(dice, Dice::call);
    }
}

/// Holds `Batch` to `Game`. Under a fuzzer its hashes have two bits.
pub fn batch(input: &[u8]) {
    let run = Run::new(input);
    agrees_with_games(run.size, &mut run.dice());
}

/// Holds `Table` to its promises under any actions at any times, saved and loaded in between.
pub fn table(input: &[u8]) {
    let run = Run::new(input);
    keeps_its_promises(run.size, &mut run.dice());
}

/// Holds the life-and-death solver to brute force in small regions.
pub fn life(input: &[u8]) {
    assert_solved_as_by_brute_force(&mut Run::new(input).dice(), 8);
}

/// Reads any bytes as SGF, GIB, NGF or UGF. What is accepted must be written and read again the same.
pub fn sgf(input: &[u8]) {
    file_survives(input);
}

/// Every parser refuses a text with a printable error, or gives a value that reads back.
pub fn text(input: &[u8]) {
    assert_parsers_round_trip(&String::from_utf8_lossy(input));
}

/// Any game or clock comes back from saving, and whatever loads is sound.
pub fn saved(data: &[u8]) {
    saved_clock(data);
    let loaded = match data {
        [b'{', ..] => serde_json::from_slice(data).ok(),
        [0, ..] => postcard::from_bytes(data).ok(),
        // Raw bytes seldom get past the first fields, so most inputs damage a real save.
        [1..=127, place, byte, script @ ..] => {
            let mut saved = postcard::to_allocvec(&Script(script).game()).unwrap();
            let from_end = usize::from(*place) % saved.len();
            *saved.iter_mut().nth_back(from_end).unwrap() = *byte;
            postcard::from_bytes(&saved).ok()
        }
        [_, script @ ..] => {
            round_trip::survives_saving_at_every_step(&script[..script.len().min(400)]);
            None
        }
        [] => None,
    };
    if let Some(game) = loaded {
        round_trip::is_sound(game);
    }
}

/// A clock holds its time control, so this covers both.
fn saved_clock(data: &[u8]) {
    let [place, byte, script @ ..] = data else {
        return;
    };
    let clock = Script(script).clock();
    let mut saved = postcard::to_allocvec(&clock).unwrap();
    let place = usize::from(*place) % saved.len();
    saved[place] = *byte;
    let loaded = [
        Some(clock),
        postcard::from_bytes(&saved).ok(),
        postcard::from_bytes(data).ok(),
        serde_json::from_slice(data).ok(),
    ];
    loaded
        .into_iter()
        .flatten()
        .for_each(round_trip::is_sound_clock);
}
