//! Runs the programs under test.

use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

use crate::build::executable;

/// A program with flags separated by spaces, and pipes for all three streams.
pub fn command(name: &str, flags: &str) -> Command {
    let mut command = Command::new(executable(name));
    command.args(flags.split_whitespace()).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn of(finished: Output) -> Run {
        Run {
            status: finished.status.code(),
            output: String::from_utf8(finished.stdout).unwrap(),
            errors: String::from_utf8(finished.stderr).unwrap(),
        }
    }

    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.output, self.errors);
        self.output
    }

    /// Asserts a failure, reported in one line that names the cause.
    #[track_caller]
    pub fn fails_with(&self, cause: &str) {
        assert!(matches!(self.status, Some(1 | 2)), "{}", self.errors);
        assert_eq!(self.errors.lines().count(), 1, "{}", self.errors);
        assert_has(&self.errors, cause);
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
    let finished = thread::scope(|scope| {
        // A program may well end before its input does.
        scope.spawn(move || pipe.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run::of(finished)
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[test]
fn every_program_has_help() {
    for name in ["play", "gtp", "selfplay", "matches"] {
        assert_has(&run(&mut command(name, "--help"), "").success(), "--rules");
    }
}

#[test]
fn a_bad_flag_gets_one_line_that_names_it() {
    for (name, flags, cause) in [
        ("play", "--size 26", "25"),
        ("play", "--komi 6.25", "6.25"),
        ("play", "--rules chess", "tromp-taylor"),
        ("play", "--size 3 --handicap 9", "8"),
        ("play", "--strength 0", "1..=10"),
        ("selfplay", "--strength 11", "1..=10"),
        ("play", "--colour black", "--colour"),
        ("play", "--level \u{1b}[2J\u{7}", "--level"),
        ("gtp", "--time=-1", "seconds"),
        ("gtp", "--time NaN", "seconds"),
        ("gtp", "--strength hard", "--strength"),
        ("gtp", "--threads 0", "--threads"),
        ("selfplay", "--seeds 5..2", "smaller first"),
        ("selfplay", "--seeds 7", "0..100"),
        ("matches", "--first gnugo", "--second"),
    ] {
        let run = run(&mut command(name, flags), "");
        run.fails_with(cause);
        assert!(!run.errors.trim_end().contains(char::is_control));
    }
}

#[test]
fn a_closed_output_is_no_failure() {
    for name in ["play", "gtp"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = run(command(name, "").stdout(writer), "name\n");
        assert_eq!((run.status, &*run.errors), (Some(0), ""));
    }
}

#[cfg(unix)]
#[test]
fn an_endless_line_gets_one_line_of_error() {
    for name in ["play", "gtp"] {
        let zeros = std::fs::File::open("/dev/zero").unwrap();
        let finished = command(name, "").stdin(zeros).output().unwrap();
        Run::of(finished).fails_with("1 GiB");
    }
}
