//! Builds the programs under test. `cargo test` has built them already, but `cargo test --test
//! NAME` has not, and would otherwise test stale ones.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use serde_json::Value;

/// The executable of an example, or of the benchmark `matches`.
pub fn executable(name: &str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().unwrap();
    let path = built.entry(name.into()).or_insert_with(|| build(name));
    path.clone()
}

fn build(name: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR"));
    cargo.args(["build", "--message-format=json-render-diagnostics"]);
    cargo.args([
        if name == "matches" {
            "--bench"
        } else {
            "--example"
        },
        name,
    ]);
    // With this test's own features and profile, so that the library is not built twice.
    cargo.args(cfg!(feature = "ai").then_some("--features=ai"));
    cargo.args(cfg!(feature = "serde").then_some("--features=serde"));
    cargo.args(cfg!(feature = "sgf").then_some("--features=sgf"));
    cargo.args(cfg!(feature = "svg").then_some("--features=svg"));
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let built = cargo.arg("--target-dir").arg(target).output().unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let mut ours = messages
        .flatten()
        .filter(|message| message["target"]["name"] == name);
    let path = ours.find_map(|message| message["executable"].as_str().map(PathBuf::from));
    path.expect("cargo names the executable")
}
