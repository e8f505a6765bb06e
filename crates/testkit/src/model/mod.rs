//! A second implementation of the rules, written to be obviously right and not to be fast.
//!
//! It borrows the crate's vocabulary (`Point`, `Color`, the switches of `Rules`) and none of its
//! logic but one judgement: which surrounded points are Japanese territory (see `score`). The
//! property tests and the fuzz targets both hold the crate to it.

mod boards;
mod calls;
mod dice;
mod pace;
mod pair;
mod plain_board;
mod playouts;
mod queries;
mod referee;
mod score;
mod setup;
mod story;
mod texts;

pub use boards::BoardPair;
pub use calls::Call;
pub use dice::Dice;
pub use pace::Pace;
pub use pair::Pair;
pub use plain_board::{PlainBoard, Points};
pub use playouts::run_playout;
pub use queries::assert_same_queries;
pub use referee::Referee;
pub(crate) use setup::GOALS;
pub use setup::{Setup, Start};
pub use story::story;
pub use texts::assert_parsers_round_trip;

use weiqi::Color;

pub const COLORS: [Color; 2] = [Color::Black, Color::White];
