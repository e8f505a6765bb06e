//! The rules of Go.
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
