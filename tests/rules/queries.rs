//! The cheap queries, and `Playout`.
