//! The life of a group: pass-alive stones, ladders and seki.

mod benson;
mod ladder;
mod seki;

pub use benson::{pass_alive, pass_alive_area};
pub use ladder::{Ladder, ladder};
pub use seki::seki;
