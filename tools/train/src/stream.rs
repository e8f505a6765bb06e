//! Many games at once, in which the teacher that `distil.py` runs both plays and labels.
//!
//! A round writes a question for each game, then reads an answer for each. Numbers are
//! little-endian. A question has the network's planes and components as in `encode.rs`, the
//! teacher's planes (`u32`), and as `f32` the teacher's numbers and what the lead adds to the area.
//! An answer has as `f32` the policy, with a pass last, and the lead without that offset.

use std::io::{self, ErrorKind, Read, Write};

use anyhow::Result;
use fastrand::Rng;
use weiqi::{Move, PointSet, Size};

use crate::corpus::RealGame;
use crate::encode::write_inputs;
use crate::episode::Episode;
use crate::network::inputs::{Inputs, Plane};
use crate::network::{Network, Situation};
use crate::question::{for_mover, offset, question};
use crate::teacher_inputs;

/// The share of episodes that start from a real game, for each real game of that size, and at most.
const SHARE_PER_REAL_GAME: f32 = 0.001;
const MOST_REAL_SHARE: f32 = 0.6;

/// An episode, and what its next question needs to know of the last ones.
struct Seat<'a> {
    episode: Episode<'a>,
    /// Black's, as the network counts it.
    lead: f32,
    ladders: Option<[PointSet; 3]>,
}

/// Plays until its input ends.
pub fn stream(size: Size, games: usize, real: &[RealGame], seed: u64) -> Result<()> {
    let real: Vec<_> = real.iter().filter(|game| game.size == size).collect();
    let real_share = (SHARE_PER_REAL_GAME * real.len() as f32).min(MOST_REAL_SHARE);
    let (mut network, mut random) = (Network::new(size), Rng::with_seed(seed));
    let mut new_seat = |random: &mut Rng| {
        let real = random.choice(&real).filter(|_| random.f32() < real_share);
        let mut episode = Episode::new(size, real.copied(), random);
        while episode.follow_record() {}
        Seat {
            lead: network.judge(&Situation::of(&episode.game), 0..1).lead,
            episode,
            ladders: None,
        }
    };
    let mut seats: Vec<_> = (0..games).map(|_| new_seat(&mut random)).collect();
    let answer_length = (size.points().len() + 2) * size_of::<f32>();
    let mut answers = vec![0; games * answer_length];
    loop {
        let mut questions = Vec::new();
        for seat in &mut seats {
            seat.ask(&mut questions, &mut random)?;
        }
        let exchanged = io::stdout()
            .write_all(&questions)
            .and_then(|()| io::stdout().flush())
            .and_then(|()| io::stdin().read_exact(&mut answers));
        match exchanged.as_ref().map_err(io::Error::kind) {
            Err(ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof) => return Ok(()),
            _ => exchanged?,
        }
        for (seat, answer) in seats.iter_mut().zip(answers.chunks(answer_length)) {
            if seat.episode.is_over() {
                *seat = new_seat(&mut random);
            } else {
                seat.play(answer, &mut random)?;
            }
        }
    }
}

impl Seat<'_> {
    fn ask(&mut self, bytes: &mut Vec<u8>, random: &mut Rng) -> Result<()> {
        let game = question(&self.episode.game, self.lead, random)?;
        let inputs = Inputs::new(&Situation::of(&game));
        let now = teacher_inputs::marked(&game, &inputs, Plane::InLadder, 0);
        let [last, earlier, _] = self.ladders.unwrap_or([now; 3]);
        let ladders = *self.ladders.insert([now, last, earlier]);
        write_inputs(&inputs, bytes);
        let planes = teacher_inputs::planes(&game, &inputs, ladders);
        bytes.extend(planes.into_iter().flat_map(u32::to_le_bytes));
        let numbers = teacher_inputs::numbers(&game).into_iter();
        bytes.extend(numbers.chain([offset(&game)]).flat_map(f32::to_le_bytes));
        Ok(())
    }

    fn play(&mut self, answer: &[u8], random: &mut Rng) -> Result<()> {
        let game = &self.episode.game;
        let (size, (numbers, _)) = (game.board().size(), answer.as_chunks());
        let number = |at: usize| f32::from_le_bytes(numbers[at]);
        let pass = size.points().len();
        let prior = |mv| match mv {
            Move::Place(point) => size.index(point).map_or(0.0, number),
            Move::Pass => number(pass),
        };
        let priors = game.legal_moves().map(|mv| (mv, prior(mv))).collect();
        self.lead = for_mover(game, number(pass + 1));
        self.episode.play(priors, random)
    }
}
