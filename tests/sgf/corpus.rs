//! Real records. They lie outside the repository, in the folder that `WEIQI_CORPUS` names.

use std::path::PathBuf;

use serde_json::Value;
use weiqi::Color;

use crate::data;
use crate::replay::{json_lines, replay};
use crate::round_trip::file_survives;
use crate::shorthand::board;
use crate::support::{final_board, read};

const COLUMNS: [&str; 5] = [
    "size",
    "moves",
    "final_position",
    "black_player",
    "counted_result",
];

/// Each file, with what is known of its first game. An unknown value is empty.
fn expectations() -> Vec<(PathBuf, Vec<String>)> {
    let (data, table) = (data::path("data"), data::read("data/expected.tsv"));
    let mut rows = table.lines().map(|line| line.split('\t'));
    assert!(rows.next().unwrap().skip(1).eq(COLUMNS));
    let rows = rows.map(|mut row| {
        (
            data.join(row.next().unwrap()),
            row.map(Into::into).collect(),
        )
    });
    let rows: Vec<_> = rows.collect();
    assert!(rows.len() > 2000, "only {} files are listed", rows.len());
    rows
}

/// What `replay` says of each file's first game.
fn first_games(rows: &[(PathBuf, Vec<String>)]) -> Vec<Value> {
    let mut games = Vec::new();
    for batch in rows.chunks(100) {
        let files = batch.iter().map(|row| &row.0);
        games.extend(json_lines(
            &replay().arg("--json").args(files).output().unwrap(),
        ));
    }
    games.dedup_by(|later, first| later["file"] == first["file"]);
    assert_eq!(games.len(), rows.len());
    games
}

#[test]
#[ignore = "needs WEIQI_CORPUS"]
fn real_records_give_the_values_that_other_readers_found() {
    let rows = expectations();
    let games = first_games(&rows);
    // As the manual says, all are right but for two counted results in 616.
    for (column, misses) in [0, 0, 0, 0, 2].into_iter().enumerate() {
        let name = COLUMNS[column];
        let (mut known, mut right) = (0, 0);
        for ((file, values), game) in rows.iter().zip(&games) {
            let Some(expected) = values.get(column).filter(|value| !value.is_empty()) else {
                continue;
            };
            let found = game[name]
                .as_str()
                .map_or(game[name].to_string(), Into::into);
            known += 1;
            right += usize::from(found == *expected);
            if found != *expected {
                println!("{}: {name} is {found}, not {expected}", file.display());
            }
        }
        println!("{name}: {right} of {known}");
        assert!(
            known > 0 && (known - right) * 616 <= misses * known,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs WEIQI_CORPUS"]
fn damaged_records_are_never_read_in_silence() {
    let mut rows = expectations();
    rows.retain(|(_, values)| values.iter().all(String::is_empty));
    // Other readers gave up on UTF-16, which is no damage.
    rows.retain(|(file, _)| !std::fs::read(file).unwrap().contains(&0));
    assert!(!rows.is_empty());
    for game in first_games(&rows) {
        let mut warnings = game["warnings"].as_array().unwrap().iter();
        let has_warning = warnings.any(|text| !text.to_string().contains("no rules"));
        assert!(has_warning || game["error"].is_string(), "{game}");
    }
}

#[test]
#[ignore = "needs WEIQI_CORPUS"]
fn real_records_are_written_and_read_again_the_same() {
    for (file, _) in expectations() {
        file_survives(&std::fs::read(file).unwrap());
    }
}

#[test]
#[ignore = "needs WEIQI_CORPUS"]
fn the_servers_own_files_give_their_games_under_any_line_ending() {
    for row in data::read("data/servers.tsv").lines().skip(1) {
        let [file, komi, winner, position] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row} has not four columns");
        };
        let bytes = std::fs::read(data::path("data").join(file)).unwrap();
        file_survives(&bytes);
        let lines = bytes
            .split(|&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii_end);
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            let record = read(Vec::from_iter(lines.clone()).join(ending.as_bytes()));
            let info = record.info();
            assert_eq!(final_board(&record), board(position), "{file}");
            assert!(record.to_game().is_ok(), "{file}");
            assert!(
                komi.is_empty() || info.komi() == komi.parse().ok(),
                "{file}"
            );
            let found = info.result().and_then(|result| result.winner());
            assert!(winner.is_empty() || found == winner.parse().ok(), "{file}");
            for color in [Color::Black, Color::White] {
                let is_readable = |char: char| char.is_alphanumeric() || char == '_';
                assert!(
                    info.player(color).unwrap().chars().all(is_readable),
                    "{file}"
                );
            }
        }
    }
}
