//! The search of one position, with the model that suits the game's goal.

use alloc::vec::Vec;
use core::time::Duration;

use super::go::Go;
use super::level::Level;
use super::race::Race;
use super::random::Random;
use super::search::{Candidate, Search, Standing};
use crate::color::Color;
use crate::game::Game;
use crate::moves::Move;

/// What a bot has worked out about one position.
#[derive(Clone)]
pub(super) struct Thought {
    game: Game,
    threads: usize,
    search: AnySearch,
    /// The time spent so far. It is measured only under a time budget.
    pub(super) elapsed: Duration,
}

#[derive(Clone)]
enum AnySearch {
    Go(Search<Go>),
    Race(Search<Race>),
}

impl Thought {
    /// Begins to think about a game that has a legal move, reusing what it can of `earlier`.
    pub(super) fn new(
        game: &Game,
        level: Level,
        threads: usize,
        mut random: Random,
        earlier: Option<&Thought>,
    ) -> Thought {
        let earlier = earlier.filter(|earlier| earlier.threads == threads);
        let past = earlier.and_then(|old| Some((&old.search, moves_between(&old.game, game)?)));
        let search = match Go::new(game, &mut random) {
            Some((mut go, mut candidates)) => {
                overlook(&mut candidates, level, &mut random);
                let past = match past {
                    Some((AnySearch::Go(old), moves)) if go.adopt_stakes(old.model()) => {
                        Some((old, moves))
                    }
                    _ => None,
                };
                let mut search = Search::new(&go, &candidates, threads, &mut random);
                if let Some((old, moves)) = past {
                    search.inherit(old, &moves);
                }
                AnySearch::Go(search)
            }
            None => {
                let (race, mut candidates) = Race::new(game);
                overlook(&mut candidates, level, &mut random);
                let mut search = Search::new(&race, &candidates, threads, &mut random);
                if let Some((AnySearch::Race(old), moves)) = past {
                    search.inherit(old, &moves);
                }
                AnySearch::Race(search)
            }
        };
        Thought {
            game: game.clone(),
            threads,
            search,
            elapsed: Duration::ZERO,
        }
    }

    /// Whether this is the search of that game on that many threads.
    pub(super) fn is_about(&self, game: &Game, threads: usize) -> bool {
        self.threads == threads && self.game == *game
    }

    /// Makes this many more playouts, or as many as fit before `is_late` says so.
    pub(super) fn run(&mut self, playouts: u32, is_late: &(impl Fn() -> bool + Sync)) {
        match &mut self.search {
            AnySearch::Go(search) => search.run(playouts, is_late),
            AnySearch::Race(search) => search.run(playouts, is_late),
        }
    }

    pub(super) fn standing(&self) -> Standing {
        match &self.search {
            AnySearch::Go(search) => search.standing(),
            AnySearch::Race(search) => search.standing(),
        }
    }
}

/// The moves that turn the earlier game into the later one, if it is a matter of moves alone.
fn moves_between(earlier: &Game, later: &Game) -> Option<Vec<(Color, Move)>> {
    let moves: Vec<_> = later.moves().skip(earlier.moves().len()).collect();
    let mut game = earlier.clone();
    for &(color, mv) in &moves {
        game.play_as(color, mv).ok()?;
    }
    (game == *later).then_some(moves)
}

/// Makes some moves less likely to be tried. That gives weak levels their oversights, and the
/// others enough variety not to repeat a game.
fn overlook(candidates: &mut [Candidate], level: Level, random: &mut Random) {
    for candidate in candidates {
        let halvings = random.below(level.carelessness() + 1);
        let wobble = 1.0 + random.below(64) as f32 / 256.0;
        candidate.prior *= wobble / (1 << halvings) as f32;
    }
}
