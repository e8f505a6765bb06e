//! The rules of every game, through the public API.

mod support;

mod allocation;
mod analysis;
mod batch;
mod clock;
mod corpus;
mod ending;
mod errors;
mod family;
mod fuzzing;
mod handicap;
mod identity;
mod life;
mod properties;
mod published;
mod queries;
mod repetition;
mod scoring;
mod series;
mod solver;
mod symmetry;
mod table;
mod territory;
mod text;
