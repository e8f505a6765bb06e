//! What can be proved about the life of a group.

mod benson;
mod ladder;
mod liberties;

pub use benson::pass_alive;
#[cfg(feature = "ai")]
pub(crate) use benson::pass_alive_area;
#[cfg(feature = "ai")]
pub(crate) use ladder::LadderReader;
pub use ladder::{Ladder, ladder};
#[cfg(feature = "ai")]
pub(crate) use liberties::Few;
