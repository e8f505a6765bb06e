//! What the computer answers.

use alloc::vec::Vec;

use crate::moves::Move;

/// What a [`Bot`](super::Bot) does on its turn.
///
/// ```
/// use weiqi::ai::{Bot, Choice, Level};
/// use weiqi::{Game, Rules, Size};
///
/// let mut game = Game::new(Size::square(9)?, Rules::chinese());
/// match Bot::new(Level::Easy, 1).with_resignation(true).choose(&game) {
///     Some(Choice::Play(mv)) => game.play(mv)?,
///     Some(Choice::Resign) => game.resign(game.turn())?,
///     None => println!("the game is not being played"),
/// }
/// assert_eq!(game.moves().len(), 1);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// It makes this legal move.
    Play(Move),
    /// It gives up. Only a bot [with resignation](super::Bot::with_resignation) does.
    Resign,
}

/// The state of a search after a call of [`Bot::think`](super::Bot::think).
///
/// ```
/// use weiqi::ai::{Bot, Choice, Level};
/// use weiqi::{Game, Rules, Size};
///
/// let game = Game::new(Size::square(9)?, Rules::chinese());
/// let mut bot = Bot::new(Level::Hard, 1).with_playouts(200);
/// let halfway = bot.think(&game, 100).expect("the game is being played");
/// assert_eq!((halfway.progress(), halfway.choice()), (0.5, None));
/// let last = bot.think(&game, 100).expect("the game is being played");
/// assert_eq!(last.choice(), Some(Choice::Play(last.best())));
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    pub(super) best: Move,
    pub(super) win_rate: f32,
    pub(super) playouts: u32,
    pub(super) progress: f32,
    pub(super) choice: Option<Choice>,
}

impl Report {
    /// The best move so far. It is always legal.
    pub fn best(&self) -> Move {
        self.best
    }

    /// The chance, from 0 to 1, that the colour to move wins after that move. A draw counts half.
    pub fn win_rate(&self) -> f32 {
        self.win_rate
    }

    /// The playouts made for this position so far.
    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    /// How much of the budget is spent, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress
    }

    /// The decision, once the budget is spent. A move without an alternative spends it at once.
    pub fn choice(&self) -> Option<Choice> {
        self.choice
    }
}

/// A move that a search has looked at, from [`Bot::candidates`](super::Bot::candidates).
///
/// ```
/// use weiqi::ai::{Bot, Level};
/// use weiqi::{Game, Komi, Rules, Size};
///
/// let game = Game::new(Size::square(9)?, Rules::chinese().with_komi(Komi::from_halves(1)));
/// let mut bot = Bot::new(Level::Hard, 1);
/// bot.think(&game, 200);
/// let best = &bot.candidates()[0];
/// assert_eq!(best.line()[0], best.mv());
/// // With a komi of half a point, the first move is ahead.
/// assert!(best.lead() > Some(0.0) && best.win_rate() > Some(0.5));
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// Never empty.
    pub(super) line: Vec<Move>,
    pub(super) visits: u32,
    pub(super) prior: f32,
    pub(super) win_rate: Option<f32>,
    pub(super) lead: Option<f32>,
}

impl Candidate {
    /// The move. It is always legal.
    pub fn mv(&self) -> Move {
        self.line[0]
    }

    /// The positions that the search has judged after this move, those that it kept from earlier
    /// moves included. In Go, each costs a few playouts.
    pub fn visits(&self) -> u32 {
        self.visits
    }

    /// How likely the move seemed to be best before the search, from 0 to 1.
    pub fn prior(&self) -> f32 {
        self.prior
    }

    /// The mover's chance to win after this move, from 0 to 1. `None` before its first visit.
    pub fn win_rate(&self) -> Option<f32> {
        self.win_rate
    }

    /// The mover's lead at the end of the game, with komi. `None` before the move's first visit,
    /// and in a game that is not scored.
    pub fn lead(&self) -> Option<f32> {
        self.lead
    }

    /// The play that the search expects, from this move on.
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}
