//! Game records: reading, repairing, editing and writing them, and the `replay` example.

#[path = "../common/build.rs"]
mod build;
mod cases;
mod corpus;
mod cursor;
#[path = "../common/data.rs"]
mod data;
mod editing;
mod encodings;
mod formats;
mod games;
mod golden;
mod kinds;
mod limits;
mod markup;
mod other_readers;
mod repairs;
mod replay;
mod round_trip;
#[path = "../saved/samples.rs"]
mod samples;
#[path = "../saved/script.rs"]
mod script;
mod servers;
#[path = "../common/shorthand.rs"]
mod shorthand;
mod support;
mod syntax;
mod time;
mod writing;
