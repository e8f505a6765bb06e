//! What the tests, the fuzz targets and the benchmarks of `weiqi` share.

pub mod batch;
pub mod data;
pub mod fuzzing;
pub mod life;
pub mod model;
pub mod problems;
pub mod program;
pub mod random;
pub mod record_round_trip;
pub mod samples;
pub mod saved_round_trip;
pub mod script;
pub mod server_files;
pub mod shorthand;
pub mod table;

#[cfg(feature = "ai")]
pub mod counted;
#[cfg(feature = "ai")]
pub mod duel;
#[cfg(feature = "ai")]
pub mod endings;
#[cfg(feature = "ai")]
pub mod finals;
#[cfg(feature = "ai")]
pub mod novice;
