//! Estimates of the score and of dead stones, a computer opponent, and playouts.
//!
//! | To | Use |
//! |---|---|
//! | play against the computer, in any game of the crate | [`Bot`] |
//! | know who is ahead, and where | [`estimate`] |
//! | propose the dead groups after two passes | [`dead_stones`] |
//! | play very many random games from a position | [`playouts`] |
//!
//! There is no model file: a small neural network is compiled in. Unoptimised, this
//! module is far slower, so put this in your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.weiqi]
//! opt-level = 3
//! ```

mod bot;
mod dead;
mod estimate;
mod game_search;
mod go;
mod goal;
mod lanes;
mod level;
mod math;
mod network;
mod ownership;
mod playouts;
mod random;
mod report;
mod scorer;
mod search;
mod strength;
mod survey;
mod tally;
mod tuning;

pub use bot::Bot;
pub use dead::dead_stones;
pub use estimate::{Estimate, estimate};
pub use level::Level;
pub use playouts::playouts;
pub use report::{Candidate, Choice, Report};
pub use tally::Tally;
