//! The rules of Go.
#![no_std]
#![forbid(unsafe_code)]
