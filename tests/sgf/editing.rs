//! Changing a record.

use proptest::prelude::*;
use weiqi::Color::{Black, White};
use weiqi::{IllegalMove, Move, Rules};

use crate::support::{last, moves, points, read, seeded};

#[test]
fn variations_are_added_promoted_and_removed() {
    let mut record = read("(;SZ[9](;B[aa];W[bb])(;B[cc]))");
    let (root, leaf) = (record.root(), last(&record));
    let added = record.add_child(root).unwrap();
    record.set_move(added, Black, Move::Pass).unwrap();
    record.promote(added).unwrap();
    assert_eq!(record, read("(;SZ[9](;B[])(;B[aa];W[bb])(;B[cc]))"));
    let game = record.game_at(leaf, Rules::aga()).unwrap();
    assert_eq!(game.board().stones(White), points("B8"));

    record.remove(record.parent(leaf).unwrap()).unwrap();
    assert_eq!(record, read("(;SZ[9](;B[])(;B[cc]))"));
    assert!(record.remove(root).is_err());
}

#[test]
fn the_id_of_a_removed_node_stays_void() {
    let mut record = read("(;SZ[9];B[aa];W[bb]C[x])");
    let stale = last(&record);
    record.remove(record.parent(stale).unwrap()).unwrap();
    for _ in 0..3 {
        assert_ne!(record.add_child(record.root()).unwrap(), stale);
    }
    assert_eq!(record.parent(stale), None);
    assert_eq!(record.text(stale, "C"), None);
    assert!(record.move_at(stale).is_err() && record.position_at(stale).is_err());
    assert!(record.add_child(stale).is_err() && record.promote(stale).is_err());
    assert!(record.set_text(stale, "C", "y").is_err() && record.remove(stale).is_err());
}

#[test]
fn properties_are_set_in_place_and_removed() {
    let mut record = read("(;SZ[9]AB[aa]C[x];B[ee])");
    let (root, node) = (record.root(), last(&record));
    record.set_points(root, "AB", points("A1 J9")).unwrap();
    record.remove_property(root, "C").unwrap();
    record.set_values(node, "LB", ["aa:1", r"bb:\:"]).unwrap();
    record.set_move(node, White, "C3".parse().unwrap()).unwrap();
    assert_eq!(record, read(r"(;SZ[9]AB[ai][ia];LB[aa:1][bb:\:]W[cg])"));
    record.set_text(root, "SZ", "13").unwrap();
    assert_eq!(moves(&record), "White C7");
}

#[test]
fn a_refused_edit_changes_nothing() {
    let original = read("(;SZ[9];B[ee])");
    let mut record = original.clone();
    let (root, node) = (record.root(), last(&record));
    assert!(record.set_text(root, "Pb", "Ann").is_err());
    assert!(record.set_text(root, "", "Ann").is_err());
    assert!(record.set_text(root, "SZ", "0").is_err());
    assert!(record.set_text(node, "W", "aa").is_err());
    assert!(record.set_values(node, "C", ["a];B[aa"]).is_err());
    assert!(record.set_values(node, "C", ["a\\"]).is_err());
    assert!(record.set_points(node, "TR", points("A1 K1")).is_err());
    let off_board = record.set_move(node, White, "A10".parse().unwrap());
    assert_eq!(off_board, Err(IllegalMove::OffBoard.into()));
    assert_eq!(record, original);
}

#[test]
fn many_edits_leave_the_rest_as_it_was() {
    let mut record = read("(;SZ[9]AB[aa][bb](;W[cc]C[kept])(;W[dd]))");
    let original = record.clone();
    for length in 0..2000 {
        let text = "x".repeat(length);
        record.set_text(record.root(), "GC", &text).unwrap();
    }
    record.remove_property(record.root(), "GC").unwrap();
    assert_eq!(record, original);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_comes_back(text in r"([\[\]\\:;() \nB\x00\x1b$é表]|\PC){0,12}") {
        let mut record = read("(;SZ[9];B[ee])");
        record.set_text(record.root(), "C", &text).unwrap();
        let back = read(record.to_bytes());
        prop_assert_eq!(back.text(back.root(), "C"), Some(text));
        prop_assert_eq!(back, record);
    }
}
