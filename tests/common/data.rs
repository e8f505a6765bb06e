//! The outside data, in the folder that `WEIQI_CORPUS` names.

// Each test program takes only what it needs from here.
#![allow(dead_code)]

use std::path::PathBuf;

use serde::de::DeserializeOwned;

pub fn path(file: &str) -> PathBuf {
    let folder = std::env::var_os("WEIQI_CORPUS");
    PathBuf::from(folder.expect("WEIQI_CORPUS must name the folder of test data")).join(file)
}

pub fn read(file: &str) -> String {
    let text = std::fs::read_to_string(path(file)).unwrap();
    assert!(text.lines().count() > 1, "{file} holds no cases");
    text
}

pub fn json_lines<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let parse = |line| serde_json::from_str(line).unwrap();
    read(file).lines().map(parse).collect()
}
