//! Time in records.
