//! Playouts, dead-stone estimates and a computer opponent.

mod random;
