//! Light playouts from the empty board in batches, each counted at its end.

use std::hint::black_box;

use go_game_board::fast_random::FastRandom;
use go_game_board::{Board, Gammas, Sampler};
use weiqi_peers::Runner;

use crate::{Contest, games, rival};

/// The playouts in one call of `weiqi`, whose set-up is timed.
const COUNT: u32 = 10_000;

pub fn contest(side: u8) -> Contest<'static> {
    Contest {
        title: format!("Light playouts in a batch, {side}×{side}"),
        runners: vec![weiqi(side), rival::uniform(side), sampler(side)],
    }
}

fn weiqi(side: u8) -> Runner<'static> {
    let (game, mut seed) = (games::new_game(side), 0);
    Runner::new("weiqi", move || {
        seed += 1;
        let tally = weiqi::ai::playouts(&game, COUNT, seed).expect("the game is scored");
        black_box(tally).games() as usize
    })
}

/// The loop of the peer's own benchmark.
fn sampler(side: u8) -> Runner<'static> {
    let (gammas, mut random) = (Gammas::new(), FastRandom::new(1));
    let mut sampler = Sampler::new(&Board::new(), &gammas);
    rival::runner("go_game_board's sampler", side, move |board, limit| {
        sampler.new_playout(board, &gammas);
        while !board.both_player_pass() && board.move_count() < limit {
            let vertex = sampler.sample_move(board, &mut random);
            board.play_legal(board.act_player(), vertex);
            sampler.move_played(board, &gammas);
        }
    })
}
