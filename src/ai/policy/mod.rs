//! Knowledge of Go: which plays look good, and how to finish a game plausibly.

mod breath;
pub(crate) mod features;
mod playout;
mod position;
mod replies;
pub(crate) mod shape;
mod tactics;
pub(crate) mod weights;

pub(crate) use features::Reader;
pub(crate) use playout::Sense;
pub(crate) use position::Position;
