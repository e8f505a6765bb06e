//! The lanes restate the rules, so these tests hold them to [`Board`].

use alloc::vec::Vec;

use fearless_simd::{Fallback, Level, Simd, SimdBase, u64x4};

use super::bits::{Bits, TEAM_LANES};
use super::boards::point_at;
use super::{FEWEST_SHARED, Games, Share, Start, play};
use crate::ai::playouts::tally::Tally;
use crate::count::surrounded;
use crate::scramble::scramble;
use crate::{Board, Color, Move, Point, PointSet, Score, Size, Suicide};

/// A light playout on a `Board`, which insists on the rules.
#[derive(Clone)]
struct Replay {
    board: Board,
    turn: Color,
    ko: Option<Point>,
    length: u32,
    passes: u32,
    move_limit: u32,
}

impl Replay {
    fn new(board: Board, turn: Color) -> Replay {
        Replay {
            board,
            turn,
            ko: None,
            length: 0,
            passes: 0,
            move_limit: 2000,
        }
    }

    fn empty(width: u8, height: u8) -> Replay {
        Replay::new(Board::new(Size::new(width, height).unwrap()), Color::Black)
    }

    fn start(&self) -> Start<'_> {
        Start {
            board: &self.board,
            turn: self.turn,
            ko: self.ko,
            move_limit: self.move_limit,
        }
    }

    fn new_tally(&self) -> Tally {
        Tally::new(self.board.size(), Score::from_halves(2))
    }

    fn allows(&self, point: Point) -> bool {
        let legal = self.board.liberties_after(self.turn, point, 1) > 0;
        legal && self.ko != Some(point) && !self.board.is_eye(point, self.turn)
    }

    fn choices(&self) -> PointSet {
        self.board
            .empty()
            .iter()
            .filter(|&point| self.allows(point))
            .collect()
    }

    fn play(&mut self, mv: Move) {
        let Replay { board, turn, .. } = &*self;
        if let Move::Place(point) = mv {
            assert!(self.allows(point), "{turn} plays {point} on\n{board}");
            let placed = self.board.play(self.turn, point, Suicide::Forbidden);
            (self.ko, self.passes) = (placed.unwrap().ko(), 0);
        } else {
            assert!(self.choices().is_empty(), "{turn} passes on\n{board}");
            (self.ko, self.passes) = (None, self.passes + 1);
        }
        self.turn = self.turn.opponent();
        self.length += 1;
    }

    fn is_over(&self) -> bool {
        self.passes == 2 || self.length == self.move_limit
    }

    fn add_to(&self, tally: &mut Tally) {
        let territory = surrounded(self.board.size(), self.board.position());
        let areas = Color::BOTH.map(|color| self.board.stones(color) | territory[color.index()]);
        tally.add_game(self.length, areas.map(|area| area.len() as u32));
        for point in self.board.size().points() {
            tally.add_owners(point, areas.map(|area| area.contains(point).into()));
        }
    }
}

fn one_team<S: Simd>(simd: S, first: &Replay, games: u32, seed: u64) -> Games<'_, u64x4<S>, 1> {
    Games::new(
        u64x4::splat(simd, 0),
        first.start(),
        [Share { games, seed }],
    )
}

/// The move that a lane has just made.
fn last_move<B: Bits>(games: &Games<'_, B, 1>, lane: usize) -> Move {
    let find = |line: &[B]| line.iter().position(|bits| bits.lane(lane));
    match find(&games.pick.column).zip(find(&games.pick.row)) {
        Some((column, row)) => Move::Place(point_at(column, row)),
        None => Move::Pass,
    }
}

/// Asserts that a lane has the replay's stones, and that it may try every point that is allowed.
fn assert_same_position<B: Bits>(games: &Games<'_, B, 1>, lane: usize, replay: &Replay) {
    for row in games.boards.rows() {
        for column in games.boards.columns() {
            let (spot, point) = (&games.boards.spots[row][column], point_at(column, row));
            let stone = replay.board.get(point);
            assert_eq!(spot.own.lane(lane), stone == Some(replay.turn));
            assert_eq!(spot.foe.lane(lane), stone == Some(replay.turn.opponent()));
            assert!(games.boards.candidates[row][column].lane(lane) || !replay.allows(point));
        }
    }
}

/// Follows `count` games move by move, and checks the tally.
fn replay(first: &Replay, count: u32, seed: u64) {
    let (mut tally, mut expected) = (first.new_tally(), first.new_tally());
    let mut replays = vec![first.clone(); TEAM_LANES as usize];
    let mut games = one_team(Fallback::new(), first, count, seed);
    games.play(&mut tally, &mut |games, moved| {
        for lane in moved.lanes() {
            replays[lane].play(last_move(games, lane));
        }
        for lane in ((games.playing & !games.waiting) | moved).lanes() {
            let replay = &mut replays[lane];
            assert_same_position(games, lane, replay);
            assert_eq!(games.playing.lane(lane), !replay.is_over());
            if replay.is_over() {
                replay.add_to(&mut expected);
                replay.clone_from(first);
            }
        }
    });
    assert_eq!((tally.games(), &tally), (count, &expected));
}

#[test]
fn games_on_tiny_boards_follow_the_rules() {
    for width in 1..=4 {
        for height in 1..=4 {
            replay(&Replay::empty(width, height), 600, 1);
        }
    }
}

#[test]
fn a_game_cut_short_is_counted_as_it_stands() {
    for move_limit in [1, 2, 9, 30, 45] {
        replay(
            &Replay {
                move_limit,
                ..Replay::empty(7, 5)
            },
            400,
            1,
        );
    }
}

#[test]
fn games_on_large_and_narrow_boards_follow_the_rules() {
    let cases = [
        (9, 9, 600),
        (19, 19, 40),
        (25, 25, 10),
        (25, 2, 300),
        (1, 25, 300),
        (6, 17, 100),
    ];
    for (width, height, count) in cases {
        replay(&Replay::empty(width, height), count, 2);
    }
}

#[test]
fn games_from_any_position_follow_the_rules() {
    let (mut random, mut kos) = (fastrand::Rng::with_seed(3), 0);
    for seed in 0..10 {
        let mut game = Replay::empty(random.u8(5..10), random.u8(5..10));
        while !game.is_over() {
            if game.ko.is_some() || game.length % 25 == 24 {
                kos += u32::from(game.ko.is_some());
                replay(
                    &Replay {
                        length: 0,
                        passes: 0,
                        ..game.clone()
                    },
                    30,
                    seed,
                );
            }
            let choices = game.choices();
            let pick = choices.nth(random.u64(..choices.len().max(1) as u64) as usize);
            game.play(pick.map_or(Move::Pass, Move::Place));
        }
    }
    assert!(kos > 5);
}

#[test]
fn a_spiral_is_flooded_to_its_end() {
    let board = "XXXXXXXXX
                 OOOOOOOOX
                 OXXXXXXOX
                 OXOOOOXOX
                 OXO.X.XOX
                 OXOXXXXOX
                 OXOOOOOOX
                 OXXXXXXXX
                 OOOOOOO..";
    for turn in Color::BOTH {
        replay(&Replay::new(board.parse().unwrap(), turn), 300, 4);
    }
}

#[test]
fn every_allowed_point_is_equally_likely() {
    // A5 is Black's eye, E5 and E1 are suicides, and A1 is a suicide of two stones.
    let board = ".X.O./XX.OO/O..../XO.OO/.O.O.";
    let first = Replay::new(board.parse().unwrap(), Color::Black);
    let (mut first_moves, count) = (Vec::new(), 40_000);
    let mut games = one_team(Fallback::new(), &first, count, 5);
    games.play(&mut first.new_tally(), &mut |games, moved| {
        let lanes = (moved & games.length.equals(1)).lanes();
        first_moves.extend(lanes.map(|lane| last_move(games, lane)));
    });
    let share = f64::from(count) / first.choices().len() as f64;
    for point in first.choices() {
        let times = first_moves.iter().filter(|&&mv| mv == point.into()).count();
        assert!(
            (times as f64 - share).abs() < 4.0 * share.sqrt(),
            "{point}: {times}"
        );
    }
}

#[test]
fn every_instruction_set_gives_the_tally_of_the_fallback() {
    fn tallies<S: Simd>(simd: S, seed: u64) -> [Tally; 3] {
        [(3, 2), (9, 9), (19, 19)].map(|(width, height)| {
            let first = Replay::empty(width, height);
            let mut tally = first.new_tally();
            one_team(simd, &first, 300, seed).play(&mut tally, &mut |_, _| {});
            tally
        })
    }
    let (level, expected) = (Level::new(), tallies(Fallback::new(), 6));
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let found = [
        level.as_sse2().map(|simd| tallies(simd, 6)),
        level.as_sse4_2().map(|simd| tallies(simd, 6)),
        level.as_avx2().map(|simd| tallies(simd, 6)),
        level.as_avx512().map(|simd| tallies(simd, 6)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let found = [Some(
        fearless_simd::dispatch!(level, simd => tallies(simd, 6)),
    )];
    for tallies in found.into_iter().flatten() {
        assert_eq!(tallies, expected);
    }
    assert_ne!(tallies(Fallback::new(), 7), expected);
}

/// With AVX-512 the two teams play side by side.
#[test]
fn a_large_batch_gives_the_tally_of_two_teams_in_turn() {
    for (width, height, count) in [(3, 2, 9001), (9, 9, FEWEST_SHARED), (13, 2, 2500)] {
        let first = Replay::empty(width, height);
        let (mut together, mut in_turn) = (first.new_tally(), first.new_tally());
        play(first.start(), count, 1, &mut together);
        for (games, seed) in [(count.div_ceil(2), 1), (count / 2, scramble(1))] {
            one_team(Fallback::new(), &first, games, seed).play(&mut in_turn, &mut |_, _| {});
        }
        assert_eq!((together.games(), together), (count, in_turn));
    }
}
