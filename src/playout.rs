//! A position to play out and throw away.

/// A position to play out and throw away.
#[derive(Debug)]
pub struct Playout;
