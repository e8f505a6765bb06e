//! Takes the code out of two recipes of the cookbook, so that the benchmarks run it as written.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for recipe in ["search", "training"] {
        let page = format!("../../src/cookbook/{recipe}.md");
        println!("cargo::rerun-if-changed={page}");
        let text = fs::read_to_string(&page)?;
        let code = text.split("```").nth(1);
        let code = code.ok_or_else(|| format!("{page} has no code"))?;
        fs::write(out.join(format!("{recipe}.rs")), code)?;
    }
    Ok(())
}
