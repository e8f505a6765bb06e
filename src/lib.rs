//! The rules of Go (weiqi, baduk), and of its family of older games: exact, fast and small.
//!
//! ```
//! use weiqi::{Color, Game, IllegalMove, Move, Rules, Size};
//!
//! let mut game = Game::new(Size::square(9)?, Rules::chinese());
//! for text in ["E5", "E4", "D4", "C7", "F4", "G7", "E3"] {
//!     game.play(text.parse::<Move>()?)?;
//! }
//! assert_eq!(game.prisoners(Color::Black), 1);
//! assert_eq!(game.play("E4".parse::<Move>()?), Err(IllegalMove::Suicide));
//! println!("{}", game.board());
//! # Ok::<(), weiqi::Error>(())
//! ```
//!
//! | Type | Is |
//! |---|---|
//! | [`Game`] | The referee: turns, ko, undo, the dead stones, the count and the result |
//! | [`Rules`] | A goal and a few switches, with twelve presets |
//! | [`Board`] | Stones and captures alone, on any grid up to 25×25 |
//! | [`Move`], [`Point`], [`Color`] | What is played, where and by whom. `D4` is written as in GTP |
//!
//! A refused call changes nothing, and no argument makes a call panic. An [`IllegalMove`] names the
//! rule broken, and an [`Error`] says in a sentence what else is wrong.
//!
//! # Features
//!
//! All are off by default. Without `ai` the crate is `no_std`, and needs `alloc`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `ai` | The module `ai`: a computer opponent, dead-stone estimates and fast playouts |
//! | `serde` | Saving and loading, in a format that every later version reads |
//! | `sgf` | The module `sgf`: game records |
//!
//! # A server's game
//!
//! Each call names the player that it comes from, so the game refuses what is out of turn or out of
//! date. With `serde`, store the `Game` itself after each call.
//!
//! ```
//! use weiqi::Color::{Black, White};
//! use weiqi::{Game, Move, Phase, Rules};
//!
//! let board = ". X O . .
//!              . X O X .
//!              . X O . .".parse()?;
//! let mut game = Game::from_position(board, Black, Rules::japanese())?;
//! assert!(game.play_as(White, Move::Pass).is_err());
//! game.play_as(Black, Move::Pass)?;
//! game.play_as(White, Move::Pass)?;
//! assert_eq!(game.phase(), Phase::Counting);
//!
//! // A player accepts the marks that were on their screen, and no others.
//! let seen_by_black = game.dead();
//! game.toggle_dead("D2".parse()?)?;
//! assert!(game.accept(Black, seen_by_black).is_err());
//!
//! game.accept(Black, game.dead())?;
//! game.accept(White, game.dead())?;
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(White));
//! # Ok::<(), weiqi::Error>(())
//! ```
//!
//! # Planes for training
//!
//! ```
//! use weiqi::{Game, Move, PointSet, Rules, Size, Symmetry};
//!
//! /// The legal points and the last four boards, as the colour to move sees them.
//! fn planes(game: &Game, symmetry: Symmetry) -> Vec<Vec<f32>> {
//!     let size = game.board().size();
//!     let plane = |points: PointSet| {
//!         let mut values = vec![0.0; size.points().len()];
//!         let images = points.iter().filter_map(|point| symmetry.apply(point, size));
//!         images.filter_map(|image| size.index(image)).for_each(|index| values[index] = 1.0);
//!         values
//!     };
//!     let colors = [game.turn(), game.turn().opponent()];
//!     let past = (0..4).flat_map(|ago| colors.map(|color| game.stones_ago(ago, color)));
//!     let sets = [game.legal_points()].into_iter().chain(past.map(Option::unwrap_or_default));
//!     sets.map(plane).collect()
//! }
//!
//! let mut game = Game::new(Size::square(9)?, Rules::tromp_taylor());
//! game.play("C4".parse::<Move>()?)?;
//! for symmetry in Symmetry::all() {
//!     let sums = planes(&game, symmetry).into_iter().map(|plane| plane.iter().sum::<f32>());
//!     assert!(sums.eq([80.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]));
//! }
//! # Ok::<(), weiqi::Error>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]

#[macro_use]
extern crate alloc;
#[cfg(any(feature = "ai", test))]
extern crate std;

#[cfg(feature = "ai")]
pub mod ai;
pub mod analysis;
#[cfg(feature = "sgf")]
pub mod sgf;

mod board;
mod color;
mod count;
mod error;
mod game;
mod handicap;
mod moves;
mod outcome;
mod point;
mod point_set;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod score;
mod series;
mod size;
mod symmetry;
mod text;

pub use board::{Board, Group, Placed};
pub use color::Color;
pub use count::{Count, Item};
pub use error::{Error, IllegalMove};
pub use game::{Game, Phase, Preview};
pub use handicap::Handicap;
pub use moves::Move;
pub use outcome::{Outcome, WinBy};
pub use point::Point;
pub use point_set::{PointSet, Points};
pub use rules::{Ending, Goal, HandicapBonus, Ko, Rules, Scoring, Suicide};
pub use score::{Komi, Score};
pub use series::{Seat, Series};
pub use size::Size;
pub use symmetry::Symmetry;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
