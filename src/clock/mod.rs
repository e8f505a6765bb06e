//! Game clocks.

/// How much time a player has.
#[derive(Debug)]
pub enum TimeControl {}

/// One player's clock.
#[derive(Debug)]
pub struct Clock;
