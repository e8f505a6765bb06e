//! What a record means as a game of Go: its rules, positions, count and clocks, and the way to and
//! from a refereed game.

pub(crate) mod amount;
mod count;
pub(crate) mod export;
pub(crate) mod header;
pub(crate) mod import;
pub(crate) mod info;
pub(crate) mod opening;
mod overtime;
pub(crate) mod position;
pub(crate) mod private;
pub(crate) mod result;
pub(crate) mod rules;
pub(crate) mod servers;
pub(crate) mod terms;
mod time;
