//! Builds the programs under test, and runs them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;

use serde_json::Value;

/// Cargo's messages. `cargo test` has built everything already, but `cargo test --test examples`
/// has not, and would otherwise test stale programs.
static BUILD: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
    cargo.args(["build", "--message-format=json-render-diagnostics"]);
    cargo.args(["--example=play", "--example=gtp", "--example=selfplay"]);
    cargo.args(["--bench=matches", "--features=ai,sgf"]);
    cargo.args(cfg!(feature = "serde").then_some("--features=serde"));
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let built = cargo.arg("--target-dir").arg(target).output().unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    messages.map(Result::unwrap).collect()
});

pub fn path(name: &str) -> PathBuf {
    let mut messages = BUILD
        .iter()
        .filter(|message| message["target"]["name"] == name);
    let executable = messages.find_map(|message| message["executable"].as_str());
    executable.expect("cargo names the executable").into()
}

/// A program with flags separated by spaces, and pipes for all three streams.
pub fn command(name: &str, flags: &str) -> Command {
    let mut command = Command::new(path(name));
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
    Run {
        status: finished.status.code(),
        output: String::from_utf8(finished.stdout).unwrap(),
        errors: String::from_utf8(finished.stderr).unwrap(),
    }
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
        ("play", "--colour black", "--colour"),
        ("play", "--level \u{1b}[2J\u{7}", "--level"),
        ("gtp", "--time=-1", "seconds"),
        ("gtp", "--time NaN", "seconds"),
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
