//! Diagrams, read back as XML.

mod drawing;
mod manual;
mod picture;
mod properties;
#[path = "../common/shorthand.rs"]
mod shorthand;
