//! The servers' own formats: GIB, NGF and UGF.

use proptest::collection::vec;
use proptest::prelude::*;
use weiqi::Color::{Black, White};
use weiqi::sgf::{self, Record};

use crate::encodings::utf_16;
use crate::support::{assert_warns, final_board, last, moves, points, read, refusal, seeded};
use weiqi_testkit::record_round_trip::file_survives;
use weiqi_testkit::server_files::{GIB, NGF, UGF};

const ALL: [(&str, &str); 3] = [("GIB", GIB), ("NGF", NGF), ("UGF", UGF)];

fn root_text(record: &Record, name: &str) -> String {
    record.text(record.root(), name).unwrap_or_default()
}

fn result(file: String) -> String {
    let result = read(file).info().result();
    result.map_or(String::new(), |result| result.to_string())
}

/// `file` with `name` in place of Bo's.
fn with_name(file: &str, name: &[u8]) -> Vec<u8> {
    let (before, after) = file.split_once("Bo").unwrap();
    [before.as_bytes(), name, after.as_bytes()].concat()
}

#[test]
fn the_three_formats_give_the_same_game() {
    for (format, file) in ALL {
        let record = read(file);
        assert_eq!(record.warnings(), [], "{format}");
        assert_eq!(moves(&record), "Black Q16, White C4, Black pass, White T1");
        let facts = ["PB", "BR", "PW", "WR", "KM", "RE", "DT"].map(|name| root_text(&record, name));
        assert_eq!(
            facts.join("|"),
            "Ann (the first)|3K|Bo|2D|6.5|W+2.5|2020-08-04"
        );
        assert_eq!(record.info().rules().name(), Some("japanese"));
    }
    assert_eq!(read(GIB).info().time_control(), "10m+3x20s".parse().ok());
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    for (format, file) in ALL {
        for saved in [
            file.replace('\n', "\r\n").into_bytes(),
            file.replace('\n', "\r").into_bytes(),
            file.replace('\n', " \t\r\r\n").into_bytes(),
            file.trim_end().into(),
            format!("\u{feff}\n\n{file}\n\x1a").into_bytes(),
            format!("Here is our game:\n{file}").into_bytes(),
            utf_16(&format!("\u{feff}{file}"), u16::to_be_bytes),
            utf_16(&format!("\u{feff}{file}"), u16::to_le_bytes),
        ] {
            assert_eq!(read(saved), read(file), "{format}");
        }
    }
}

#[test]
fn names_are_read_in_their_encoding() {
    for (file, bytes, name) in [
        (GIB, &b"\xC0\xCC\xBC\xBC\xB5\xB9"[..], "이세돌"),
        (GIB, b"\xC4\xF4\xCE\xC0\xC6\xBD", "聂卫平"),
        (GIB, "이세돌".as_bytes(), "이세돌"),
        (NGF, b"\xC0\xCC\xC3\xA2\xC8\xA3", "이창호"),
        (NGF, "Åsa".as_bytes(), "Åsa"),
        (UGF, b"\x95\x5C", "表"),
        (UGF, "井山".as_bytes(), "井山"),
    ] {
        assert_eq!(
            read(with_name(file, bytes)).info().player(White),
            Some(name)
        );
    }
    let named = sgf::parse_with_encoding(&with_name(GIB, b"\xA6\x5D"), "Big5").unwrap();
    assert_eq!(named[0].info().player(White), Some("因"));
}

#[test]
fn one_format_may_quote_another() {
    for (_, file) in ALL {
        let quoting = read(format!("(;SZ[9]C[\n{}])", file.replace(['\\', ']'], "")));
        assert_eq!(quoting.info().dimensions(), (9, 9));
    }
    for file in [GIB, UGF] {
        let record = read(with_name(file, b"(;B[aa]\\"));
        assert_eq!(record.info().player(White), Some("(;B[aa]\\"));
    }
}

#[test]
fn handicap_stones_are_implied_or_listed() {
    for file in [
        GIB.replace("INI 0 1 0", "INI 0 1 3"),
        NGF.replace("com\n0", "com\n3"),
        UGF.replace("Hdcp=0", "Hdcp=3")
            .replace("[Data]", "[Data]\nDD,B1,0,0\nPP,B1,0,0\nDP,B1,0,0"),
    ] {
        let record = read(file);
        let start = record.position_at(record.root()).unwrap();
        assert_eq!(start.board().stones(Black), points("D4 Q16 D16"));
        assert_eq!((record.info().handicap(), record.warnings()), (3, &[][..]));
    }
    assert_eq!(root_text(&read(NGF.replace("com\n0", "com\n1")), "KM"), "6");
}

#[test]
fn results_are_read_from_numbers_letters_and_prose() {
    let codes = [
        (0, "B+2.5"),
        (3, "B+R"),
        (4, "W+R"),
        (7, "B+T"),
        (8, "W+T"),
        (255, ""),
    ];
    for (code, meant) in codes {
        assert_eq!(
            result(GIB.replace("GRLT:1", &format!("GRLT:{code}"))),
            meant
        );
    }
    assert_eq!(result(GIB.replace("GAMEINFOMAIN", "OTHER")), "W+2.5");
    for (winner, meant) in [
        ("B,C", "B+R"),
        ("W,F", "W+F"),
        ("D,", "0"),
        ("N,", "Void"),
        ("P,", ""),
    ] {
        assert_eq!(result(UGF.replace("W,2.50", winner)), meant);
    }
    for (words, meant) in [
        ("White Win by Resign!", "W+R"),
        ("White loses on time", "B+T"),
        ("Black wins by 7win", "B+7"),
        ("250수 흑 3집반승", "B+3.5"),
        ("250수 백 반집승", "W+0.5"),
        ("197手完、黒中押し勝ち", "B+R"),
        ("黑胜1又3/4子", "B+"),
        ("Progressing!", ""),
    ] {
        assert_eq!(
            result(NGF.replace("White wins by 2.5 points!", words)),
            meant
        );
    }
}

#[test]
fn ugf_rows_descend_unless_the_coordinates_are_of_igs() {
    let record = read(UGF.replace("=IGS", "=JPN"));
    assert_eq!(final_board(&record).stones(White), points("C16 T19"));
}

#[test]
fn the_older_ngf_has_its_own_order_and_comments() {
    let header = "GICup\nGIBo 9p\nGIAnn 1p\nGI\nGI\nGI2006-9-5\nGI13\nGI0\nGI0\nGI6\nGI1\n";
    let record = read(format!(
        "{header}PMABBEEEE\nGI1\nIDB[1] Black wins\nby resignation[EndTxt]"
    ));
    let facts = ["GN", "PW", "PB", "DT", "SZ", "KM", "RE"].map(|name| root_text(&record, name));
    assert_eq!(facts.join("|"), "Cup|Bo|Ann|2006-09-05|13|6.5|B+R");
    assert_eq!(moves(&record), "Black D10");
    assert_eq!(
        record.text(last(&record), "C").unwrap(),
        "Black wins\nby resignation"
    );
}

#[test]
fn a_damaged_file_is_refused_with_its_format_and_line() {
    for (file, error) in [
        (GIB.replace("2 15\n", "2\n"), "GIB, line 12"),
        (GIB.replace("2 15\n", "2 19\n"), "GIB, line 12"),
        (GIB.replace("STO 0 3", "STX 0 3"), "GIB, line 12"),
        (GIB.replace("0 3 2", "0 3 7"), "GIB, line 12"),
        (GIB.replace("INI 0 1 0", "INI 0 1 10"), "GIB, line 10"),
        (GIB.replace("GONGJE:65", "GONGJE:x"), "GIB, line 4"),
        (GIB.replace("\\GS", ""), "GIB, line 11"),
        (GIB[..60].into(), "GIB, line 3"),
        (NGF.replace("DQQD", "DQQE"), "NGF, line 14"),
        (NGF.replace("DQQD", "DZZD"), "NGF, line 14"),
        (NGF.replace("PMAC", "XMAC"), "NGF, line 14"),
        (NGF.replace("PMAB", "XMAB"), "NGF, line 13"),
        (NGF.replace("\n19\n", "\nnineteen\n"), "NGF, line 2"),
        (NGF.replace("\n19\n", "\n26\n"), "NGF, line 2"),
        (NGF.replace("\n6\n", "\nsix\n"), "NGF, line 8"),
        (NGF[..NGF.find("\n6").unwrap()].into(), "NGF, line 7"),
        (UGF.replace("CD,W1", "C,W1"), "UGF, line 14"),
        (UGF.replace("CD,W1", "CD,X1"), "UGF, line 14"),
        (UGF.replace("Size=19", "Size=0"), "UGF, line 6"),
        (UGF.replace("6.50", "six"), "UGF, line 7"),
        (UGF[..UGF.find("[Data").unwrap()].into(), "UGF, line 11"),
    ] {
        assert!(
            refusal(&file).starts_with(&format!("{error}: ")),
            "{}",
            refusal(&file)
        );
    }
}

#[test]
fn lost_lines_leave_a_warning() {
    for (file, lost, warning) in [
        (GIB, "\\GE\n", "GIB, line 14: the file ends"),
        (GIB, "SKI 0 4\n", "GIB, line 13: the move's number"),
        (
            NGF,
            "PMAEWTTTT\n",
            "NGF, line 15: the file ends after 3 moves of 4",
        ),
        (UGF, "CD,W1,2,0\n", "UGF, line 14: the move's number"),
    ] {
        assert_warns(&read(file.replace(lost, "")), warning);
    }
}

#[test]
fn gib_names_its_players_in_lists_too() {
    let file = include_str!("inputs/gib-names.gib");
    let names = ["PB", "BR", "PW", "WR", "GN", "PC", "DT", "SZ"];
    let facts = |file: &str| names.map(|name| root_text(&read(file), name)).join("|");
    let expected = "ann|3k|bo|2d|club game|Example Club|2025-03-04|19";
    assert_eq!(facts(file), expected);
    assert_eq!(facts(&file.replace("USERINFO", "OTHER")), expected);
    assert_eq!(facts(&file.replace("GAMETAG", "OTHER")), expected);
    for (level, rank) in [
        (0, "18k"),
        (17, "1k"),
        (18, "1d"),
        (26, "9d"),
        (27, "1p"),
        (99, ""),
    ] {
        let record = read(file.replace("BLV:15", &format!("BLV:{level}")));
        assert_eq!(root_text(&record, "BR"), rank);
    }
    let small = file
        .replace("LINE:19", "LINE:17")
        .replace("club game", "cup, round 2");
    assert_eq!(moves(&read(&small)), "Black R14, White D2");
    assert_eq!(root_text(&read(&small), "GN"), "cup, round 2");
}

#[test]
fn every_game_of_a_joined_file_is_read() {
    let unplayed = NGF[..NGF.find("4\nPM").unwrap()].to_owned() + "0\n";
    let untitled = NGF.replace("Rated game", "");
    for file in [GIB, NGF, UGF, &unplayed, &untitled] {
        let other = file.replace("Bo", "Cy");
        for joint in ["", "\n\n", "\u{feff}"] {
            let joined = [file, &other, file].join(joint);
            for ending in ["\n", "\r\n"] {
                let records = sgf::parse(joined.replace('\n', ending).as_bytes()).unwrap();
                assert_eq!(records, [read(file), read(&other), read(file)], "{joined}");
                assert!(records.iter().all(|record| record.warnings().is_empty()));
            }
        }
    }
    let damaged = [UGF, &UGF.replace("CD,W1", "C,W1"), UGF].concat();
    let games = Vec::from_iter(sgf::records(damaged.as_bytes()));
    assert!(
        matches!(&games[..], [Ok(_), Err(error), Ok(_)] if error.to_string().starts_with("UGF, line 30"))
    );
}

#[test]
fn ugf_warns_of_too_few_moves_and_of_a_point_that_is_no_usual_pass() {
    let announcing = |moves| read(UGF.replace("Size", &format!("Moves={moves}\nSize")));
    assert_warns(&announcing(5), "after 4 moves of 5");
    assert_eq!(announcing(4).warnings(), []);
    assert_warns(&read(UGF.replace("CD,W1", "CU,W1")), "CU is off the board");
    for pass in ["YS", "YZ", "ZZ"] {
        assert_eq!(read(UGF.replace("YA", pass)).warnings(), []);
    }
}

#[test]
fn ugf_has_a_pass_without_a_colour_and_results_with_a_reason() {
    let file = include_str!("inputs/ugf-codes.ugf");
    assert_eq!(
        moves(&read(file)),
        "Black E5, White C7, Black pass, White G3"
    );
    assert_eq!(read(file).warnings(), []);
    for (winner, meant) in [
        ("N1,E", "Void"),
        ("N1,", "Void"),
        ("B,F2", "B+F"),
        ("W,10", "W+10"),
    ] {
        assert_eq!(result(file.replace("W,2.5", winner)), meant);
    }
}

#[test]
fn ngf_may_leave_out_that_its_colour_wins() {
    let file = include_str!("inputs/ngf-result.ngf");
    assert_eq!(result(file.into()), "W+9");
    assert_eq!(result(file.replace("白棋9子", "黑棋6.5目胜")), "B+6.5");
}

#[test]
fn only_a_comment_on_the_last_move_gives_the_older_ngf_a_result() {
    let header = "GICup\nGIBo 9p\nGIAnn 1p\nGI\nGI\nGI2006-9-5\nGI13\nGI0\nGI0\nGI6\nGI3\n";
    let opening = "PMABBBBBB\nIDB[1] Black wins the ko.[EndTxt]\nIDB[2] Early.[EndTxt]\n";
    let record = read(format!("{header}{opening}PMACWCCCC\nPMADBDDDD"));
    assert_eq!(record.info().result(), None);
    let comments = record
        .main_line()
        .map(|node| record.text(node, "C").unwrap_or_default());
    assert!(comments.eq(["", "Black wins the ko.", "Early.", ""]));
    assert_eq!(result(format!("{header}{opening}")), "");
}

#[test]
fn an_ngf_header_may_have_a_blank_field_among_other_lines() {
    let file = NGF.replace("www.example.com", "");
    for noisy in [
        format!("Our game:\n{file}"),
        file.replace("PMAB", "GI1\nPMAB"),
    ] {
        assert_eq!(read(noisy), read(&file));
    }
}

#[test]
fn what_is_not_read_leaves_a_warning() {
    for (file, warning) in [
        (format!("{UGF}[Data]\nAA,B1,5,0"), "skipped \"AA,B1,5,0\""),
        (format!("{UGF}[Notes]\nAA,B1,5,0"), "skipped \"AA,B1,5,0\""),
        (format!("{UGF}[End]\nThanks"), "skipped \"Thanks\""),
        (UGF.replace("W,2.50", "W,X"), "\"W+X\" is read as W+"),
        (UGF.replace("PP,B1,1,0\n", ""), "the move's number"),
        (NGF.replace("PMABBQEEQ\n", ""), "the move's number"),
        (GIB.replace("STO 0 2 1 15 3\n", ""), "the move's number"),
        (
            GIB.replace("GRLT:1", "GRLT:99")
                .replace(r"\HE", "\\[GAMERESULT=adjourned\\]\n\\HE"),
            "\"adjourned\" names no winner",
        ),
    ] {
        assert_warns(&read(file), warning);
    }
}

#[test]
fn ugf_takes_keys_in_any_case_and_results_as_sgf_spells_them() {
    let lower = UGF.replace("Winner=W", "winner=w").replace("Hdcp", "HDCP");
    assert_eq!(read(lower), read(UGF));
    assert_eq!(result(UGF.replace("W,2.50", "B,R")), "B+R");
    assert_eq!(
        result(UGF.replace("W,2.50", "B,1.75").replace("JPN", "CH")),
        "B+3.5"
    );
}

#[test]
fn white_has_the_first_pass_of_a_ugf_handicap_game() {
    let file = "[Header]\nSize=9\nHdcp=2\n[Data]\nCC,B1,0,0\nGG,B1,0,0\nYA,MK,1,0\nAA,B1,2,0";
    assert_eq!(moves(&read(file)), "White pass, Black A9");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_read_of_a_damaged_file_is_written_and_read_again(
        format in 0..3usize,
        damage in vec((any::<usize>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = ALL[format].1.as_bytes().to_vec();
        for (at, byte) in damage {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        file_survives(&bytes);
    }
}
