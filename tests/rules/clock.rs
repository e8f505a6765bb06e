//! Clocks and time controls.
