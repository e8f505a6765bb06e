//! The static files: those of `page`, and the engine with its JavaScript bindings.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;
use wasm_bindgen_cli_support::{Bindgen, Output};

use crate::Result;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const TARGET: &str = "wasm32-unknown-unknown";

/// Each file by its name. There are no folders.
pub struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    pub fn build() -> Result<Site> {
        let mut bindings = bindings()?;
        let mut files = BTreeMap::from([
            ("engine.js".to_owned(), bindings.js().into()),
            ("engine_bg.wasm".to_owned(), bindings.wasm_mut().emit_wasm()),
        ]);
        for entry in fs::read_dir(Path::new(HERE).join("page"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') && entry.path().is_file() {
                files.insert(name, fs::read(entry.path())?);
            }
        }
        Ok(Site(files))
    }

    /// The engine's declarations, which `tsc` needs and a browser does not.
    pub fn types() -> Result<Site> {
        let types = bindings()?.ts().unwrap_or_default().into();
        Ok(Site(BTreeMap::from([("engine.d.ts".to_owned(), types)])))
    }

    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    /// Files of other names in the folder stay as they are.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let failed = |path: &Path, error| format!("cannot write {}: {error}", path.display());
        fs::create_dir_all(folder).map_err(|error| failed(folder, error))?;
        for (name, contents) in &self.0 {
            let path = folder.join(name);
            fs::write(&path, contents).map_err(|error| failed(&path, error))?;
        }
        Ok(())
    }
}

fn bindings() -> Result<Output> {
    require_target()?;
    Ok(Bindgen::new()
        .input_path(compile_engine()?)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate_output()?)
}

/// `cargo` or `rustc`, whichever the environment names.
fn tool(variable: &str, usual: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or_else(|| OsString::from(usual)))
}

fn require_target() -> Result<()> {
    let answer = tool("RUSTC", "rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .map_err(|error| format!("cannot run rustc: {error}"))?;
    if Path::new(String::from_utf8_lossy(&answer.stdout).trim_end()).is_dir() {
        return Ok(());
    }
    Err(format!(
        "the page needs Rust's WebAssembly target. Install it, and run this again:\n\n    \
         rustup target add {TARGET}"
    )
    .into())
}

/// Returns the path of the module, wherever Cargo is set up to put it.
fn compile_engine() -> Result<PathBuf> {
    let built = tool("CARGO", "cargo")
        .args(["build", "--locked", "--package", "engine"])
        .args(["--profile", "page", "--target", TARGET])
        .args(["--message-format", "json-render-diagnostics"])
        .arg("--manifest-path")
        .arg(Path::new(HERE).join("Cargo.toml"))
        // The network runs on vectors. This also overrides flags that are meant for the host.
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    let module = serde_json::Deserializer::from_slice(&built.stdout)
        .into_iter::<Value>()
        .map_while(|message| message.ok())
        .filter(|message| message["target"]["name"] == "engine")
        .find_map(|message| message["filenames"][0].as_str().map(PathBuf::from));
    Ok(module
        .filter(|_| built.status.success())
        .ok_or("the engine did not compile")?)
}
