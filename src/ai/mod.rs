//! Playouts, dead-stone estimates and a computer opponent.

mod lanes;
mod playouts;
mod random;
mod tally;

pub use playouts::playouts;
pub use tally::Tally;
