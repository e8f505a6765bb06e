//! Reads any bytes as SGF, GIB, NGF or UGF. What is accepted must be written and read again the same.

#![no_main]

#[path = "../../tests/sgf/round_trip.rs"]
mod round_trip;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| round_trip::file_survives(bytes));
