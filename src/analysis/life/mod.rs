//! Life and death. `docs/life-and-death.md` gives the method.

mod cells;
mod eyes;
mod grid;
mod guess;
mod memory;
mod node;
mod pending;
mod position;
mod problem;
mod reading;
mod region;
mod search;
mod setting;
mod solution;
mod terms;
mod weights;
mod window;
mod zone;

pub use problem::Problem;
#[cfg(feature = "ai")]
pub(crate) use reading::{Budget, Reader};
#[cfg(feature = "ai")]
pub(crate) use setting::Setting;
pub use solution::{Fate, Solution};
