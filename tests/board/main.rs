//! The example `board`, played through a pseudo-terminal as a person would play it.

#![cfg(unix)]

#[path = "../common/build.rs"]
mod build;

mod coaching;
mod counting;
mod home;
mod playing;
mod saving;
mod screen;
mod window;
mod windowing;
