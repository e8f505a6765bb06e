//! What can be proved about the life of a group.

mod benson;
mod ladder;

#[cfg(feature = "ai")]
pub(crate) use crate::board::Few;
pub use benson::{pass_alive, pass_alive_area};
#[cfg(feature = "ai")]
pub(crate) use ladder::LadderReader;
pub use ladder::{Ladder, ladder};
