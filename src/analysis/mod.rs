//! What can be proved about the life of a group.

mod benson;
mod ladder;

pub use benson::{pass_alive, pass_alive_area};
pub use ladder::{Ladder, ladder};
