//! Builds the game for a browser, and serves it.
//!
//! ```text
//! cargo run --release --manifest-path examples/web/Cargo.toml
//! ```
//!
//! The game itself is in `engine`, which becomes WebAssembly, and in `page`.

mod server;
mod site;

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::prelude::*;

use server::Server;
use site::Site;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USUAL_PORT: u16 = 8000;
const HELP: &str = "\
Builds the game for a browser, and serves it on 127.0.0.1.

Options:
      --port <N>     The port to serve on, or 0 for any free one [default: 8000]
      --out <DIR>    Writes the static files to this folder instead
      --types <DIR>  Writes only the engine's declarations for TypeScript
  -h, --help         Prints this help";

enum Job {
    Serve(u16),
    Write(PathBuf),
    WriteTypes(PathBuf),
    Help,
}

fn main() -> ExitCode {
    let (error, status) = match job().map(run) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (error.to_string(), 1),
        Err(error) => (format!("{error}\n\n{HELP}"), 2),
    };
    eprintln!("error: {error}");
    ExitCode::from(status)
}

fn job() -> Result<Job> {
    let (mut port, mut out, mut types) = (None, None, None);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("port") => {
                let number = parser.value()?.parse();
                port = Some(number.or(Err("--port takes a number from 0 to 65535"))?);
            }
            Long("out") => out = Some(parser.value()?),
            Long("types") => types = Some(parser.value()?),
            Short('h') | Long("help") => return Ok(Job::Help),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let folder = |flag: &str, name: OsString| match name.is_empty() {
        true => Err(format!("{flag} takes the name of a folder")),
        false => Ok(PathBuf::from(name)),
    };
    match (port, out, types) {
        (port, None, None) => Ok(Job::Serve(port.unwrap_or(USUAL_PORT))),
        (None, Some(out), None) => Ok(Job::Write(folder("--out", out)?)),
        (None, None, Some(types)) => Ok(Job::WriteTypes(folder("--types", types)?)),
        (_, _, Some(_)) => Err("--types takes no other option".into()),
        (Some(_), Some(_), None) => Err("--out serves nothing, so it takes no --port".into()),
    }
}

fn run(job: Job) -> Result<()> {
    match job {
        Job::Help => println!("{HELP}"),
        Job::Write(folder) => {
            Site::build()?.write(&folder)?;
            println!(
                "The page is in {}. Any web server can serve it.",
                folder.display()
            );
        }
        Job::WriteTypes(folder) => Site::types()?.write(&folder)?,
        Job::Serve(port) => {
            // A port that is taken is better found before the build than after it.
            let server = Server::bind(port)?;
            let site = Site::build()?;
            println!(
                "Play at http://{}/ (Ctrl-C stops the server)",
                server.address()
            );
            server.serve(&site);
        }
    }
    Ok(())
}
