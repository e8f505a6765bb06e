#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| weiqi_testkit::fuzzing::batch(input));
