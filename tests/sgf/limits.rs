//! Large records, and those past a limit.

use std::collections::HashSet;

use weiqi::sgf::{self, Record};
use weiqi::{Color, IllegalMove, Move};
use weiqi_testkit::server_files::{GIB, NGF};

use crate::support::{assert_warns, final_board, last, points, read, refusal};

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

// Each of the following would take minutes, or gigabytes, if its cost outgrew its input.

#[test]
fn setup_may_turn_over_the_whole_board_again_and_again() {
    let record = read(format!("(;SZ[25]{})", ";AB[aa:yy];AW[aa:yy]".repeat(1000)));
    assert_eq!(final_board(&record).stones(Color::White).len(), 625);
}

#[test]
fn handicap_stones_may_be_followed_by_millions_of_empty_nodes() {
    let record = read(format!(
        "(;RU[NZ]KM[0]HA[2]AB[aa][bb]{})",
        ";".repeat(2_000_000)
    ));
    assert!(record.warnings().is_empty());
}

#[test]
fn a_file_may_have_many_games_in_a_doubtful_encoding() {
    for game in [&b"(;C[\xB9\xC5\xC1])"[..], b"(;CA[UTF-8]C[\x1b$B])"] {
        let file = game.repeat(100_000);
        assert_eq!(sgf::records(&file).flatten().count(), 100_000);
    }
}

#[test]
fn a_node_that_is_added_and_removed_leaves_nothing_behind() {
    let mut record = read("(;SZ[9];B[ee])");
    let (fork, mut ids) = (last(&record), HashSet::new());
    let churn = |record: &mut Record| {
        let node = record.add_child(fork).unwrap();
        record.set_move(node, Color::White, Move::Pass).unwrap();
        record.remove(node).unwrap();
        node
    };
    assert!((0..100).all(|_| ids.insert(churn(&mut record))));
    let mut cursor = sgf::Cursor::new(record).unwrap();
    let used = allocation_counter::measure(|| {
        cursor.edit(|record| (0..300_000).for_each(|_| _ = churn(record)));
    });
    assert!(used.bytes_max < 1 << 20, "{used:?}");
    assert_eq!(cursor.into_record(), read("(;SZ[9];B[ee])"));
}

#[test]
fn every_call_runs_on_a_small_stack() {
    let calls = || {
        let setup = "(;HA[2]RU[Chinese]TM[60];B[aa];B[bb];W[cc];AW[dd];B[dd];W[ee];B[];W[]TB[cc])";
        let commentary = include_str!("inputs/commentary.ugf");
        for file in [setup, commentary, GIB, NGF] {
            let record = read(file);
            let mut cursor = sgf::Cursor::new(record.clone()).unwrap();
            cursor.go_to(last(&record)).unwrap();
            cursor.play(Move::Pass).unwrap();
            cursor.set_stones(points("A1"), None).unwrap();
            assert!(cursor.diagram().to_string().starts_with("<svg"));
            assert!(Record::from_game(&cursor.game().unwrap()).to_game().is_ok());
            assert!(record.count().is_ok() && record.positions().unwrap().count() > 1);
        }
        assert!(!read(b"(;PB[\xB9\xC5\xC1\xA6])").warnings().is_empty());
    };
    let thread = std::thread::Builder::new().stack_size(128 << 10);
    thread.spawn(calls).unwrap().join().unwrap();
}

#[test]
fn nodes_may_have_any_number_of_properties() {
    let mut record = read("(;SZ[9];B[ee])");
    let nodes = [record.root(), last(&record)];
    let names = Vec::from_iter((0..50_000).map(|number| format!("X{number}")));
    for name in &names {
        for node in nodes {
            record.set_text(node, name, name).unwrap();
        }
    }
    for name in names.iter().step_by(2) {
        record.remove_property(nodes[0], name).unwrap();
        record.set_values(nodes[1], name, ["a", "b"]).unwrap();
    }
    let again = read(record.to_bytes());
    assert!(
        again
            .names(nodes[0])
            .skip(3)
            .eq(names.iter().skip(1).step_by(2))
    );
    for (name, values) in names.iter().zip([2, 1].into_iter().cycle()) {
        assert_eq!(again.values(nodes[1], name).len(), values);
    }
    assert_eq!(final_board(&record).stones(Color::Black).len(), 1);
}

#[test]
fn each_of_many_bad_moves_is_named_with_its_place() {
    let record = read(format!("(;SZ[9]{})", "\r\n;B[zz]".repeat(100_000)));
    for (node, line) in record.main_line().zip(1..).skip(1) {
        let error = record.move_at(node).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("line {line}, column 2")),
            "{error}"
        );
    }
}

#[test]
fn a_result_may_have_long_runs() {
    for run in ["又", " ", "1", ".", "半", "s", "1 ", "1目", "1/"] {
        let record = read(format!("(;RE[black wins {}x 1])", run.repeat(100_000)));
        assert_eq!(record.info().result().unwrap().winner(), Some(Color::Black));
    }
}

#[test]
fn brackets_and_parentheses_may_be_left_open_again_and_again() {
    for run in ["[[]", "(a) [b]"] {
        let record = read(format!("(;XX[[]{}];B[aa])", run.repeat(100_000)));
        assert_eq!(record.nodes().count(), 2);
    }
    let file = "(;GM[1](;GM[1])".repeat(30_000);
    assert_eq!(sgf::records(file.as_bytes()).count(), 60_000);
}
