//! A referee's work on 19×19, under positional superko and without suicide.

use std::hint::black_box;

use board_game::board::{Board as _, BoardMoves as _};
use board_game::games::go as bg;
use goban::rules as gb;
use internal_iterator::InternalIterator as _;
use weiqi::{Color, Move};
use weiqi_peers::Runner;

use crate::Contest;
use crate::games::{self, SHORTEST, SIDE};

/// Where legal points are listed.
const MIDDLE: usize = 180;

/// The number of games that a warm loop goes round and round.
const LOOPED: usize = 100;

/// What every crate is asked to do.
pub trait Referee: Clone + 'static {
    const NAME: &'static str;
    fn start() -> Self;
    /// Checks and makes a move, and says whether it was legal.
    fn try_move(&mut self, mv: Move) -> bool;
    fn legal_point_count(&self) -> usize;
    /// Becomes a copy of `source`, in the quickest way that the crate has.
    fn reset(&mut self, source: &Self) {
        *self = source.clone();
    }
    /// Black's area less White's, without komi.
    fn area_lead(&self) -> f64;
}

pub fn contests<'a>(kind: &str, games: &'a [Vec<Move>]) -> Vec<Contest<'a>> {
    assert_agrees::<bg::GoBoard>(games);
    assert_agrees::<gb::game::Game>(games);
    let titles = [
        "Play with superko".to_owned(),
        format!("Legal points at move {MIDDLE}, in a loop"),
        format!("Legal points at move {MIDDLE}, met once"),
        format!("Clone at move {SHORTEST}"),
        format!("Reset to move {SHORTEST}, cold"),
        format!("Reset to move {SHORTEST}, warm"),
        format!("Area count at move {SHORTEST}"),
    ];
    let mut contests = titles.map(|title| Contest {
        title: format!("{title}, {kind} games"),
        runners: Vec::new(),
    });
    for runners in [
        runners::<weiqi::Game>(games),
        runners::<bg::GoBoard>(games),
        runners::<gb::game::Game>(games),
    ] {
        for (contest, runner) in contests.iter_mut().zip(runners) {
            contest.runners.push(runner);
        }
    }
    contests.into()
}

fn runners<R: Referee>(games: &[Vec<Move>]) -> [Runner<'_>; 7] {
    let play = move || {
        for moves in &games[..LOOPED] {
            black_box(replay::<R>(moves));
        }
        games[..LOOPED].iter().map(Vec::len).sum()
    };
    [
        Runner::new(R::NAME, play),
        at_move(&games[..LOOPED], MIDDLE, R::legal_point_count),
        met_once::<R>(games),
        at_move(&games[..LOOPED], SHORTEST, R::clone),
        reset::<R>(&games[..LOOPED]),
        reset::<R>(&games[..1]),
        at_move(&games[..LOOPED], SHORTEST, R::area_lead),
    ]
}

/// Does `work` on each game's position after `length` moves.
pub fn at_move<R: Referee, T>(
    games: &[Vec<Move>],
    length: usize,
    mut work: impl FnMut(&R) -> T + 'static,
) -> Runner<'static> {
    let positions: Vec<R> = games.iter().map(|moves| replay(&moves[..length])).collect();
    Runner::new(R::NAME, move || {
        for position in &positions {
            black_box(&work(black_box(position)));
        }
        positions.len()
    })
}

/// Plays all the games up to the middle, and then lists each one's legal points once.
fn met_once<R: Referee>(games: &[Vec<Move>]) -> Runner<'_> {
    let prepare = || {
        games
            .iter()
            .map(|moves| replay::<R>(&moves[..MIDDLE]))
            .collect()
    };
    Runner::once_each(R::NAME, prepare, |position: &R| {
        black_box(position.legal_point_count());
    })
}

fn reset<R: Referee>(games: &[Vec<Move>]) -> Runner<'static> {
    let mut copy = R::start();
    at_move(games, SHORTEST, move |source| {
        black_box(&mut copy).reset(source)
    })
}

fn replay<R: Referee>(moves: &[Move]) -> R {
    let mut referee = R::start();
    for &mv in moves {
        assert!(referee.try_move(mv), "{} refuses {mv}", R::NAME);
    }
    referee
}

/// The work is the same only if the answers are.
fn assert_agrees<R: Referee>(games: &[Vec<Move>]) {
    fn answers<R: Referee>(moves: &[Move]) -> (usize, f64) {
        let (middle, late) = (
            replay::<R>(&moves[..MIDDLE]),
            replay::<R>(&moves[..SHORTEST]),
        );
        (middle.legal_point_count(), late.area_lead())
    }
    for moves in games {
        assert_eq!(
            answers::<R>(moves),
            answers::<weiqi::Game>(moves),
            "{} disagrees",
            R::NAME
        );
    }
}

impl Referee for weiqi::Game {
    const NAME: &'static str = "weiqi";

    fn start() -> Self {
        games::new_game(SIDE)
    }

    fn try_move(&mut self, mv: Move) -> bool {
        self.play(mv).is_ok()
    }

    fn legal_point_count(&self) -> usize {
        self.legal_points().len()
    }

    fn reset(&mut self, source: &Self) {
        self.clone_from(source);
    }

    fn area_lead(&self) -> f64 {
        let count = self.count().expect("the game is scored");
        f64::from(count.lead(Color::Black)) + f64::from(self.komi())
    }
}

impl Referee for bg::GoBoard {
    const NAME: &'static str = "board-game";

    fn start() -> Self {
        Self::new(SIDE, bg::Komi::zero(), bg::Rules::cgos())
    }

    fn try_move(&mut self, mv: Move) -> bool {
        let mv = match mv {
            Move::Place(point) => bg::Move::Place(bg::Tile::new(point.column(), point.row())),
            Move::Pass => bg::Move::Pass,
        };
        self.play(mv).is_ok()
    }

    fn legal_point_count(&self) -> usize {
        // One of the moves is the pass.
        self.available_moves().expect("the game goes on").count() - 1
    }

    fn area_lead(&self) -> f64 {
        let score = self.current_score();
        f64::from(score.a) - f64::from(score.b)
    }
}

impl Referee for gb::game::Game {
    const NAME: &'static str = "goban";

    fn start() -> Self {
        Self::new(
            gb::GobanSizes::Nineteen,
            gb::Rule {
                komi: 0.0,
                ..gb::CHINESE
            },
        )
    }

    fn try_move(&mut self, mv: Move) -> bool {
        let mv = match mv {
            Move::Place(point) => gb::Move::Play(point.row(), point.column()),
            Move::Pass => gb::Move::Pass,
        };
        self.try_play(mv).is_ok()
    }

    fn legal_point_count(&self) -> usize {
        self.legals().count()
    }

    fn area_lead(&self) -> f64 {
        let (black, white) = self.calculate_score();
        f64::from(black - white)
    }
}
