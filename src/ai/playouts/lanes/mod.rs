//! Light playouts, hundreds of games at a time.
//!
//! A *lane* is one bit of a vector, and holds one game. Each fact about a point, such as "the
//! mover has a stone here", is a vector, so one logical instruction works on that point of every
//! game. There are no chains, and nothing branches on a game's state.
//!
//! In a step, every lane chooses a point ([`pick`]), places a stone and floods the board from its
//! liberties ([`flood`]), and removes what the flood did not reach ([`capture`]). A lane whose
//! stone was a suicide chooses again in the next step, and one whose flood has not gone far enough
//! waits a step, so no lane holds up the others.
//!
//! The lanes form *teams* of 256. Each has its own dice and its own share of the games, and never
//! waits for another. So a seed gives the same tally whether two teams play in turn, or side by side
//! in the 512-bit vectors of a processor that has them.
//!
//! Everything under [`Games::play`] is `#[inline(always)]`: only code inlined there is compiled
//! for the chosen instruction set, and the rest is many times slower.

mod area;
mod bits;
mod boards;
mod capture;
mod dice;
mod flood;
mod number;
mod pick;
#[cfg(test)]
mod tests;

use fearless_simd::{Level, SimdBase, u64x4};

use self::bits::{Bits, TEAM_LANES};
use self::boards::Boards;
use self::capture::Band;
use self::dice::Dice;
use self::flood::Flood;
use self::number::Number;
use self::pick::Pick;
use super::tally::Tally;
use crate::ai::vectors::dispatch;
use crate::board::Board;
use crate::color::Color;
use crate::point::Point;
use crate::scramble::scramble;

/// Counting and setting up cost as much for one lane as for all, so this many finish first.
const BATCH: u32 = 20;

/// The fewest games that two teams share. A team's last games leave many of its lanes idle, which
/// costs little only beside several rounds of full ones.
const FEWEST_SHARED: u32 = 8 * TEAM_LANES;

/// Up to the move limit of the largest board.
type Length<B> = Number<B, 11>;

/// What every playout starts from. Each group on the board has a liberty.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub(super) board: &'a Board,
    pub(super) turn: Color,
    /// The point that the first move may not take.
    pub(super) ko: Option<Point>,
    /// The number of moves, from 1 to 2,047, after which a game is counted as it stands.
    pub(super) move_limit: u32,
}

/// A team's work.
#[derive(Clone, Copy)]
struct Share {
    /// The games that it has yet to start.
    games: u32,
    seed: u64,
}

/// Plays `count` games on the best instruction set at hand, and adds them to `tally`.
pub(super) fn play(start: Start<'_>, count: u32, seed: u64, tally: &mut Tally) {
    let half = if count < FEWEST_SHARED { 0 } else { count / 2 };
    let shares = [(count - half, seed), (half, scramble(seed))];
    let shares = shares.map(|(games, seed)| Share { games, seed });
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = Level::new().as_avx512().filter(|_| half > 0) {
        let none = fearless_simd::u64x8::splat(simd, 0);
        return Games::new(none, start, shares).play(tally, &mut |_, _| {});
    }
    for share in shares.into_iter().filter(|share| share.games > 0) {
        dispatch!(Level::new(), simd => {
            Games::new(u64x4::splat(simd, 0), start, [share]).play(tally, &mut |_, _| {})
        });
    }
}

/// How the tests follow the games.
type Watch<'w, B, const TEAMS: usize> = &'w mut dyn FnMut(&Games<'_, B, TEAMS>, B);

/// A game in each lane.
struct Games<'a, B: Bits, const TEAMS: usize> {
    start: Start<'a>,
    shares: [Share; TEAMS],
    boards: Boards<B>,
    dice: Dice<B>,
    pick: Pick<B>,
    flood: Flood<B>,
    band: Band<B>,
    /// The moves made, passes included.
    length: Length<B>,
    /// The lanes that hold a game which is not in the tally yet.
    in_use: B,
    /// Those of them that have not finished.
    playing: B,
    /// Those of them whose stone has no fate yet.
    waiting: B,
    /// The lanes whose last move was a pass.
    passed: B,
}

impl<'a, B: Bits, const TEAMS: usize> Games<'a, B, TEAMS> {
    #[inline(always)]
    fn new(none: B, start: Start<'a>, shares: [Share; TEAMS]) -> Self {
        Games {
            start,
            shares,
            boards: Boards::new(none, start.board.size()),
            dice: Dice::new(none, shares.iter().map(|share| share.seed)),
            pick: Pick::new(none),
            flood: Flood::new(none),
            band: Band::new(none),
            length: Length::zero(none),
            in_use: none,
            playing: none,
            waiting: none,
            passed: none,
        }
    }

    /// Plays all the games to their ends. After each step, `watch` is shown the lanes that moved.
    fn play(&mut self, tally: &mut Tally, watch: Watch<'_, B, TEAMS>) {
        self.boards.none.vectorize(
            #[inline(always)]
            || self.play_inlined(tally, watch),
        );
    }

    #[inline(always)]
    fn play_inlined(&mut self, tally: &mut Tally, watch: Watch<'_, B, TEAMS>) {
        while self.in_use.any() || self.shares.iter().any(|share| share.games > 0) {
            self.fill_free_lanes();
            while !self.due().any() {
                let moved = self.step();
                watch(self, moved);
            }
            self.tally_finished(self.due(), tally);
        }
    }

    /// The finished games of each team that has enough of them, or that has no others left.
    #[inline(always)]
    fn due(&self) -> B {
        let mut due = self.boards.none;
        for (team, share) in self.shares.iter().enumerate() {
            let lanes = self.in_use & due.team(team);
            let may_go_on = if share.games > 0 {
                TEAM_LANES - BATCH
            } else {
                0
            };
            if (self.playing & lanes).count() <= may_go_on {
                due |= lanes & !self.playing;
            }
        }
        due
    }

    /// Starts as many of each team's games as it has free lanes.
    #[inline(always)]
    fn fill_free_lanes(&mut self) {
        let mut lanes = self.boards.none;
        for (team, share) in self.shares.iter_mut().enumerate() {
            let starting = (!self.in_use & lanes.team(team)).first(share.games);
            share.games -= starting.count();
            lanes |= starting;
        }
        self.boards.set_up(lanes, self.start);
        self.length.assign(lanes, &Length::zero(self.boards.none));
        self.in_use |= lanes;
        self.playing |= lanes;
        self.passed &= !lanes;
    }

    /// Tries a move in each game, and returns the lanes where one was made.
    #[inline(always)]
    fn step(&mut self) -> B {
        let (boards, choosing) = (&mut self.boards, self.playing & !self.waiting);
        let passing = self.pick.renew(boards, &mut self.dice, choosing);
        self.flood.advance(boards, &self.pick, choosing);
        let fate = self
            .band
            .judge(boards, &self.flood, &self.pick, self.playing);
        self.band.carry_out(boards, &self.pick, &fate);

        self.waiting = self.playing & !(fate.moved | fate.suicide);
        self.length.increment(fate.moved);
        let at_limit = self.length.equals(self.start.move_limit);
        self.playing &= !((passing & self.passed) | at_limit);
        self.passed = fate.moved.choose(passing, self.passed);
        fate.moved
    }

    /// Counts some finished games, and frees their lanes.
    #[inline(always)]
    fn tally_finished(&mut self, finished: B, tally: &mut Tally) {
        let black_began = finished.every(self.start.turn == Color::Black);
        let black_to_move = black_began ^ self.length.is_odd();
        let [black, white] = area::count(&mut self.boards, finished, black_to_move, tally);
        for lane in finished.lanes() {
            tally.add_game(self.length.lane(lane), [black.lane(lane), white.lane(lane)]);
        }
        self.in_use &= !finished;
    }
}
