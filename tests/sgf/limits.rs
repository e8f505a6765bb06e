//! Large records, and those past a limit.

use weiqi::{IllegalMove, sgf};

use crate::support::{assert_warns, last, read, refusal};

#[test]
fn nothing_recurses_in_a_deep_tree() {
    let depth = 100_000;
    let file = format!("(;SZ[9]{}{})", "(;B[]".repeat(depth), ")(;)".repeat(depth));
    let mut record = read(&file).clone();
    assert_eq!(record.main_line().count(), depth + 1);
    assert!(read(record.to_bytes()) == record);
    assert!(record.position_at(last(&record)).is_ok());
    let first = record.main_line().nth(1).unwrap();
    record.remove(first).unwrap();
    assert_eq!(record, read("(;SZ[9];)"));
}

#[test]
fn a_game_past_ten_million_nodes_is_refused() {
    let error = refusal(format!("(;SZ[9]{})", ";".repeat(10_000_000)));
    assert!(error.contains("at most 10000000 nodes"), "{error}");
}

#[test]
fn input_past_a_gibibyte_is_refused_unread() {
    // Zeroed pages take no memory until they are touched.
    assert!(refusal(vec![0; sgf::MAX_BYTES + 1]).contains("1 GiB"));
}

#[test]
fn a_game_past_a_million_moves_has_positions_but_no_referee() {
    let record = read(format!("(;SZ[2]{};B[])", ";B[];W[]".repeat(500_000)));
    assert!(record.position_at(last(&record)).is_ok());
    let error = record.to_game().unwrap_err();
    assert_eq!(error.illegal_move(), Some(IllegalMove::TooLong));
}

#[test]
fn warnings_past_a_hundred_are_counted() {
    let record = read(format!("(;RU[NZ]KM[6,5]{})", ";?".repeat(249)));
    assert_eq!(record.warnings().len(), 101);
    assert_eq!(record.warnings()[100].to_string(), "and 150 more warnings");
    assert_warns(&record, "komi 6.5");
}
