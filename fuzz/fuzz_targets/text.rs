//! Every parser refuses a text with a printable error, or gives a value that reads back.

#![no_main]

#[path = "../../tests/model/mod.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|text: &str| model::assert_parsers_round_trip(text));
