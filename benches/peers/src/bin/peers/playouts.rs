//! Light playouts from the empty board, each counted at its end.

use std::hint::black_box;

use go_game_board::fast_random::FastRandom;
use go_game_board::{Board, Gammas, Sampler, Vertex};
use weiqi_peers::Runner;

use crate::{Contest, games};

/// The playouts in one call of `weiqi`, whose set-up is timed.
const COUNT: u32 = 10_000;

/// The playouts in one call of the peer, whose set-up is not timed.
const PEER_COUNT: usize = 100;

pub fn contest(side: u8) -> Contest<'static> {
    Contest {
        title: format!("Light playout, {side}×{side}"),
        runners: vec![weiqi(side), peer_uniform(side), peer_sampler(side)],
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

/// The peer's board under the plainest driver, which is faster than its own sampler.
fn peer_uniform(side: u8) -> Runner<'static> {
    let mut random = fastrand::Rng::with_seed(1);
    peer("go_game_board", side, move |board, limit| {
        while !board.both_player_pass() && board.move_count() < limit {
            board.play_legal(board.act_player(), scan_for_move(board, &mut random));
        }
    })
}

/// The first playable point from a random place in the list of empty ones, as libego chooses.
fn scan_for_move(board: &Board, random: &mut fastrand::Rng) -> Vertex {
    let (player, empty) = (board.act_player(), board.empty_vertex_count());
    let start = random.usize(..empty);
    let playable = |&vertex: &Vertex| {
        let pattern = board.hash3x3_at(vertex);
        vertex != board.ko_vertex() && pattern.is_legal(player) && !pattern.is_eyelike(player)
    };
    let mut vertices = (start..empty)
        .chain(0..start)
        .map(|index| board.empty_vertex(index));
    vertices.find(playable).unwrap_or(Vertex::pass())
}

/// The loop of the peer's own benchmark.
fn peer_sampler(side: u8) -> Runner<'static> {
    let (gammas, mut random) = (Gammas::new(), FastRandom::new(1));
    let mut sampler = Sampler::new(&Board::new(), &gammas);
    peer("go_game_board's sampler", side, move |board, limit| {
        sampler.new_playout(board, &gammas);
        while !board.both_player_pass() && board.move_count() < limit {
            let vertex = sampler.sample_move(board, &mut random);
            board.play_legal(board.act_player(), vertex);
            sampler.move_played(board, &gammas);
        }
    })
}

fn peer(
    name: &'static str,
    side: u8,
    mut play_out: impl FnMut(&mut Board, usize) + 'static,
) -> Runner<'static> {
    let side = usize::from(side);
    let empty = Board::with_size(side, side);
    let mut board = empty.clone();
    Runner::new(name, move || {
        for _ in 0..PEER_COUNT {
            board.load(&empty);
            play_out(&mut board, 3 * side * side + 100);
            black_box(board.playout_winner());
        }
        PEER_COUNT
    })
}
