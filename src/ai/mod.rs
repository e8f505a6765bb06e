//! Playouts, dead-stone estimates and a computer opponent.
//!
//! | To | Use |
//! |---|---|
//! | play against the computer, in any game of the crate | [`Bot`] |
//! | propose the dead groups after two passes | [`dead_stones`] |
//! | play very many random games from a position | [`playouts`] |
//!
//! There is no model file: the few weights that the bot uses are compiled in. Unoptimised, this
//! module is far slower, so put this in your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.weiqi]
//! opt-level = 3
//! ```

mod bot;
mod dead;
mod go;
mod lanes;
mod level;
mod limit;
mod playouts;
mod policy;
mod race;
mod random;
mod report;
mod search;
mod survey;
mod tally;
mod thought;

pub use bot::Bot;
pub use dead::dead_stones;
pub use level::Level;
pub use playouts::playouts;
pub use report::{Choice, Report};
pub use tally::Tally;
