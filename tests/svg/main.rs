//! Diagrams, through the public API.
