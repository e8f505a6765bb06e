//! `gtp`, command by command.

use std::collections::BTreeSet;

use weiqi::Point;

use crate::program::{command, run};

/// The replies to some input, each without its closing empty line.
pub fn replies(flags: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(command("gtp", flags).arg("--seed=1"), input).success();
    assert!(output.is_empty() || output.ends_with("\n\n"), "{output:?}");
    output.split_terminator("\n\n").map(str::to_owned).collect()
}

/// Checks lines of the form `command -> reply`. A command alone must succeed, and `/` in a reply
/// is a line break. Gives the text of the last reply.
#[track_caller]
fn converse(flags: &str, script: &str) -> String {
    let lines = script
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let steps: Vec<Vec<&str>> = lines.map(|line| line.split(" -> ").collect()).collect();
    let input: String = steps.iter().map(|step| format!("{}\n", step[0])).collect();
    let replies = replies(flags, input);
    assert_eq!(replies.len(), steps.len());
    for (step, reply) in steps.iter().zip(&replies) {
        match step.get(1) {
            Some(expected) => assert_eq!(reply.trim_end(), expected.replace('/', "\n"), "{step:?}"),
            None => assert!(reply.starts_with("= "), "{step:?}: {reply}"),
        }
    }
    replies.last().unwrap()[2..].to_owned()
}

/// The commands that set up a diagram, as Sabaki does it.
fn set_up(diagram: &str) -> String {
    let board: weiqi::Board = diagram.replace('/', "\n").parse().unwrap();
    let size = board.size();
    let stone = |point| Some(format!("play {} {point}\n", board.get(point)?));
    let plays: String = size.points().iter().filter_map(stone).collect();
    format!(
        "rectangular_boardsize {} {}\n{plays}",
        size.width(),
        size.height()
    )
}

const QUICK: &str = "--playouts 50";
/// A black stone stands dead in White's half.
const ONE_DEAD: &str = "....XO.../....XO.../....XO.../....XO.../....XO.X./\
                        ....XO.../....XO.../....XO.../....XO...";

#[test]
fn lines_are_cleaned_and_ids_come_back() {
    let input = "\u{feff}1 name\r\n\n  \n# nothing\n\t007\tproto\u{1}col_version # why\n5\nNAME\n9 quit\nname\n";
    let unknown = ["?5 unknown command", "? unknown command"];
    assert_eq!(
        replies("", input),
        ["=1 weiqi", "=007 2", unknown[0], unknown[1], "=9 "]
    );
}

#[test]
fn an_overlong_line_is_refused_and_the_next_is_read() {
    let filler = "x".repeat(200_000);
    let replies = replies("", format!("3 play {filler}\nname #{filler}\nname"));
    assert_eq!(
        replies,
        ["?3 line longer than 65536 bytes", "= weiqi", "= weiqi"]
    );
}

#[test]
fn failures_have_their_standard_texts() {
    converse(
        "",
        "known_command loadsgf -> = true
         known_command dance -> = false
         boardsize 0 -> ? unacceptable size
         boardsize 26 -> ? unacceptable size
         boardsize 99999999999999999999 -> ? unacceptable size
         boardsize nine -> ? syntax error
         undo -> ? cannot undo
         komi NaN -> ? syntax error
         play b -> ? syntax error
         play b I1 -> ? syntax error
         play b T19 -> ? illegal move
         play BLACK d4 -> =
         play w D4 -> ? illegal move
         final_status_list asleep -> ? syntax error
         loadsgf no-such-file.sgf -> ? cannot load file",
    );
    converse("--rules connect", "final_score -> ? cannot score");
}

#[test]
fn either_colour_plays_at_any_time_even_after_two_passes() {
    for flags in ["--playouts 50", "--playouts 50 --rules tromp-taylor"] {
        converse(
            flags,
            "rectangular_boardsize 3 2
             play w A1
             play w B1
             play b pass
             play w pass
             komi 0.5
             play b A1 -> ? illegal move
             gogui-rules_legal_moves -> =
             play w C2
             gogui-rules_board -> = . . O/O O .
             gogui-rules_side_to_move -> = black
             play w pass
             play b pass
             genmove b",
        );
    }
}

#[test]
fn undo_and_a_new_komi_keep_the_ko_and_the_prisoners() {
    let ko = set_up(".XO../XO.O./.XO../...../.....");
    converse(
        "",
        &(ko + "play b C4
                play w E1
                undo
                komi 3
                play w B4 -> ? illegal move
                gogui-rules_captured_count -> = 1 0"),
    );
}

#[test]
fn handicaps_are_placed_once_and_never_undone() {
    converse(
        "",
        "boardsize 19
         fixed_handicap 1 -> ? invalid number of stones
         fixed_handicap 10 -> ? invalid number of stones
         place_free_handicap 0 -> ? invalid number of stones
         place_free_handicap 361 -> ? invalid number of stones
         fixed_handicap 3 -> = D4 D16 Q16
         undo -> ? cannot undo
         fixed_handicap 2 -> ? board not empty
         place_free_handicap 2 -> ? board not empty
         boardsize 3
         set_free_handicap A1 -> ? bad vertex list
         set_free_handicap A1 B2 a1 -> ? bad vertex list
         set_free_handicap A1 B2 pass -> ? bad vertex list
         set_free_handicap A1 D4 -> ? bad vertex list
         set_free_handicap A1 B2 -> =
         komi 0.5
         gogui-rules_side_to_move -> = white
         final_score -> = B+6.5",
    );
    for (size, count) in [(19, 17), (9, 80), (5, 2)] {
        let stones = converse(
            "",
            &format!("boardsize {size}\nplace_free_handicap {count}"),
        );
        let stones: BTreeSet<Point> = stones.split(' ').map(|p| p.parse().unwrap()).collect();
        assert_eq!(stones.len(), count);
    }
}

#[test]
fn the_score_takes_off_dead_stones_and_uses_any_komi() {
    converse(
        "",
        &(set_up(ONE_DEAD)
            + "final_status_list dead -> = H5
               final_score -> = B+1.5
               komi 9
               final_score -> = 0
               komi 6.3
               final_score -> = B+2.7
               komi 100009
               final_score -> = W+100000
               komi -0.25
               kgs-rules new_zealand
               final_score -> = B+9.25
               kgs-rules tromp-taylor
               final_status_list dead -> =
               final_score -> = B+37.25
               clear_board
               final_score -> = B+0.25"),
    );
}

#[test]
fn stones_in_seki_are_listed_apart() {
    converse(
        "",
        &(set_up(".X.O./XXXOO/XXXOO/XXXOO/XXXOO")
            + "final_status_list dead -> =
               final_status_list alive -> ="),
    );
    let seki = set_up(".X.O./XXXOO/XXXOO/XXXOO/XXXOO") + "final_status_list seki";
    assert_eq!(converse("", &seki).split_whitespace().count(), 22);
}

#[test]
fn cleanup_captures_the_dead_before_it_passes() {
    let script = set_up(ONE_DEAD) + &"play b pass\nkgs-genmove_cleanup w\n".repeat(12);
    let board = converse("--playouts 300", &(script + "gogui-rules_board"));
    assert!(board.lines().all(|row| !row[10..].contains('X')), "{board}");
}

#[test]
fn reg_genmove_names_the_move_that_genmove_then_plays() {
    let replies = replies(QUICK, "reg_genmove w\nundo\ngenmove w\nundo\n");
    assert_eq!(replies[1..], ["? cannot undo", &replies[0], "= "]);
}

#[test]
fn the_engine_resigns_only_when_allowed() {
    let lost = set_up(ONE_DEAD) + "play b A1\nplay w J1\nplay w J2\nkomi 90\ngenmove b";
    assert_eq!(converse("--playouts 1000 --resign", &lost), "resign");
    assert_ne!(converse("--playouts 1000", &lost), "resign");
}

#[test]
fn every_kind_of_clock_ends_a_search_that_would_take_days() {
    converse(
        "--playouts 4000000000",
        "time_left b 1 0
         genmove b
         time_settings 1 0 0
         genmove w
         time_settings 0 1 25
         genmove b
         kgs-time_settings byoyomi 100000 0.1 5
         time_left w 0.1 5
         genmove w
         kgs-time_settings canadian 0 1 25
         genmove b
         kgs-time_settings absolute 1
         genmove w
         kgs-time_settings hourglass 1 -> ? syntax error",
    );
}

#[test]
fn a_generous_clock_does_not_lengthen_the_search() {
    let moves = "genmove b\ngenmove w\ngogui-rules_board";
    let timed = converse(QUICK, &format!("time_settings 9999999 0 0\n{moves}"));
    assert_eq!(timed, converse(QUICK, moves));
}

#[test]
fn loadsgf_stops_before_the_move_and_keeps_the_records_komi() {
    let folder = tempfile::tempdir().unwrap();
    let load = |text: &str, script: &str| {
        let path = folder.path().join("game.sgf");
        std::fs::write(&path, text).unwrap();
        converse("", &script.replace("FILE", path.to_str().unwrap()));
    };
    load(
        "(;SZ[3]KM[2]RE[W+R];B[bb];C[no move];W[];B[aa])",
        "loadsgf FILE 1
         gogui-rules_board -> = . . ./. . ./. . .
         loadsgf FILE 3
         gogui-rules_board -> = . . ./. X ./. . .
         gogui-rules_side_to_move -> = black
         loadsgf FILE 99
         final_score -> = B+7
         undo
         play w A3",
    );
    load(
        "(;SZ[3];B[bb];AW[aa]AE[bb];W[cc])",
        "loadsgf FILE\ngogui-rules_board -> = O . ./. . ./. . O",
    );
    load(
        "not a record",
        "boardsize 4\nloadsgf FILE -> ? cannot load file\ngogui-rules_board_size -> = 4",
    );
}
