//! Runs `play`, `gtp`, `selfplay` and the match runner as their users do.

#[path = "../common/build.rs"]
mod build;

mod gtp;
mod gtp_analysis;
mod gtp_form;
#[cfg(unix)]
mod matches;
mod play;
mod program;
mod selfplay;
