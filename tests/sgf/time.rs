//! Time controls and clocks in records.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use weiqi::Color::{Black, White};
use weiqi::sgf::{self, Record};
use weiqi::{Action, Clock, Game, Rules, Size, Table};

use crate::support::{last, read, seeded, written};
use weiqi_testkit::data;
use weiqi_testkit::script::Script;

fn control(properties: &str) -> Option<String> {
    let control = read(format!("(;{properties})")).info().time_control();
    control.map(|control| control.to_string())
}

#[test]
fn a_move_that_names_no_point_does_not_change_the_control_once_written() {
    let record = read("(;SZ[2]TM[600];W[ce];OT[5x30 byo-yomi];B[aa])");
    let control = Some("10m+5x30s".parse().unwrap());
    assert_eq!(record.info().time_control(), control);
    assert_eq!(read(record.to_bytes()).info().time_control(), control);
}

#[test]
fn the_servers_spellings_are_read() {
    for (properties, expected) in [
        ("TM[1800.0]", "30m"),
        ("TM[600]OT[5x30 byo-yomi]", "10m+5x30s"),
        ("TM[600]OT[25/600 Canadian]", "10m+25/10m"),
        ("TM[120]OT[30 fischer]", "2m+30s"),
        ("TM[0]OT[30 simple]", "0s+1x30s"),
        ("TM[60]OT[0 absolute]", "1m"),
        ("TM[60]OT[none]", "1m"),
        ("TM[60]TC[3]TT[15]", "1m+3x15s"),
        ("TM[60]TC[0]TT[0]", "1m"),
        ("TM[600]LC[5]LT[30]", "10m+5x30s"),
        ("FF[3]TM[600]OM[25]OP[300]LT[]", "10m+25/5m"),
        ("TM[20:00 + 00:30(3) ByoYomi]", "20m+3x30s"),
        ("TM[20:00 + 05:00(25) Canadian]", "20m+25/5m"),
        ("TM[1:00:00+10:00/25]", "1h+25/10m"),
        ("TM[20:00 + 00:10 Fischer]", "20m+10s"),
        ("TM[60]OT[30s x 3]", "1m+3x30s"),
        ("OT[3 x 1 minute Byoyomi]", "0s+3x1m"),
        ("TM[20m]OT[10 moves / 28 sec]", "20m+10/28s"),
        (r"TM[360]OT[3\/0.25]", "6m+3/250ms"),
        ("TM[5 hours each]", "5h"),
        ("TM[1h 30m]", "1h30m"),
        ("TM[1:00:00(5x1:00)]", "1h+5x1m"),
        (";TM[60];TM[90]OT[5 Fischer]", "1m+5s"),
    ] {
        assert_eq!(
            control(properties).unwrap_or_default(),
            expected,
            "{properties}"
        );
    }
}

#[test]
fn what_is_untimed_or_half_understood_gives_no_control() {
    for properties in [
        "",
        "TM[0]",
        "TM[-]",
        "TM[-60]",
        "TM[30:00+30:00]",
        "TM[1 hr/125 moves]",
        "TM[1e400]",
        "TM[99999999999999999999]",
        "TM[long]OT[5x30 byo-yomi]",
        "TM[60]OT[byo-yomi]",
        "TM[60]OT[fischer]",
        "TM[60]OT[8 xyz 16]",
        "TM[60]OT[3x1分]",
        "TM[60]OT[99999999999x30 byo-yomi]",
        "TM[60]OT[1.5/30 Canadian]",
    ] {
        assert_eq!(control(properties), None, "{properties}");
    }
}

#[test]
fn a_time_control_replaces_the_old_one_beside_the_game_information() {
    for (control, expected) in [
        ("10m", "TM[600]"),
        ("2m+30s", "TM[120]OT[30 fischer]"),
        ("2m+500ms<5m", "TM[120]OT[0.5 fischer, cap 300]"),
        ("10m+5x30s", "TM[600]OT[5x30 byo-yomi]"),
        ("10m+25/5m", "TM[600]OT[25/300 Canadian]"),
    ] {
        let mut record = read("(;SZ[9];PB[Ann]TM[1]TC[3]TT[15]LC[1]LT[9];B[ee]OT[1 simple])");
        record.set_time_control(control.parse().unwrap()).unwrap();
        assert_eq!(
            written(&record),
            written(&read(format!("(;SZ[9];PB[Ann]{expected};B[ee])")))
        );
    }
}

#[test]
fn a_clock_is_written_as_its_main_time_or_else_its_overtime() {
    let mut record = read("(;SZ[9];B[ee])");
    let node = last(&record);
    for (control, millis, color, expected) in [
        ("1m+25/5m", 70_500, Black, "BL[289.5]OB[24]"),
        ("1m+5x30s", 1, Black, "BL[59.999]"),
        ("1m+5x30s", 91_000, White, "BL[59.999]WL[30]OW[4]"),
        ("1m", 60_000, White, "BL[59.999]WL[0]"),
    ] {
        let mut clock = Clock::new(control.parse().unwrap());
        clock.spend(Duration::from_millis(millis)).unwrap();
        record.set_clock(node, color, &clock).unwrap();
        assert_eq!(
            written(&record),
            written(&read(format!("(;SZ[9];B[ee]{expected})")))
        );
    }
    record.remove(node).unwrap();
    assert!(record.set_clock(node, Black, &Script(&[]).clock()).is_err());
}

#[test]
fn a_clock_is_read_from_the_way_to_a_node() {
    for (nodes, black, white) in [
        ("TM[60]", "1:00", "1:00"),
        ("TM[60];B[aa]BL[50.0];W[bb]WL[-2];B[]", "0:50", "0:00"),
        ("TM[60];B[aa]", "", "1:00"),
        ("TM[60](;B[aa]BL[1])(;B[bb]BL[2])", "0:02", "1:00"),
        (
            "TM[60]OT[25/300 Canadian];B[aa]BL[200]OB[7];W[bb]WL[9]OW[0]",
            "3:20 (7 stones)",
            "0:09 + 25/5m",
        ),
        (
            "TM[60]OT[3x30 byo-yomi];B[aa]BL[50]OB[3];W[bb]WL[30]OW[1]",
            "0:50 + 3x30s",
            "0:30 (1 period)",
        ),
        (
            "TM[0]OT[30 simple];B[aa]BL[25]",
            "0:25 (1 period)",
            "0:30 (1 period)",
        ),
        (";B[aa]BL[50]", "", ""),
    ] {
        let record = read(format!("(;{nodes})"));
        let node = record.nodes().last().unwrap();
        let face = |color| record.clock_at(node, color).map(|clock| clock.to_string());
        assert_eq!(
            [Black, White].map(face).map(Option::unwrap_or_default),
            [black, white],
            "{nodes}"
        );
    }
    let mut record = read("(;TM[60];B[aa]BL[5])");
    let node = last(&record);
    record.remove(node).unwrap();
    assert_eq!(record.clock_at(node, Black), None);
}

#[test]
fn a_tables_record_has_its_time_control_and_its_clocks() {
    let mut game = Game::new(Size::NINE, Rules::japanese());
    let untimed = Table::new(game.clone(), None, Duration::ZERO);
    assert_eq!(Record::from_table(&untimed), Record::from_game(&game));

    for text in ["A1", "A9"] {
        game.play(text.parse::<weiqi::Move>().unwrap()).unwrap();
    }
    let mut table = Table::new(game, "1m+3x30s".parse().ok(), Duration::ZERO);
    for (color, text, seconds) in [(Black, "E5", 100), (White, "C3", 110)] {
        let action = Action::Play(text.parse().unwrap());
        table
            .act(color, action, Duration::from_secs(seconds))
            .unwrap();
    }
    let record = Record::from_table(&table);
    let ending = "TM[60]OT[3x30 byo-yomi]\n;B[ai];W[aa];B[ee]BL[30]OB[2];W[cg]WL[50])\n";
    assert!(written(&record).ends_with(ending), "{record}");
    assert_eq!(record.to_game().as_ref(), Ok(table.game()));
    for color in [Black, White] {
        let clock = table.clock(color, Duration::from_secs(110));
        assert_eq!(record.clock_at(last(&record), color), clock);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_time_control_comes_back_from_a_file(bytes in vec(any::<u8>(), 0..12)) {
        let control = Script(&bytes).clock().control();
        let mut record = read("(;SZ[9])");
        record.set_time_control(control).unwrap();
        prop_assert_eq!(read(record.to_bytes()).info().time_control(), Some(control));
    }
}

#[test]
#[ignore = "needs WEIQI_CORPUS"]
fn real_records_with_a_number_in_their_overtime_give_a_time_control() {
    let (mut timed, mut understood) = (0, 0);
    for row in data::read("data/expected.tsv").lines().skip(1) {
        let file = data::path("data").join(row.split('\t').next().unwrap());
        for record in sgf::records(&std::fs::read(&file).unwrap()).flatten() {
            let overtime = record.main_line().find_map(|node| record.text(node, "OT"));
            if let Some(text) = overtime.filter(|text| text.contains(char::is_numeric)) {
                timed += 1;
                match record.info().time_control() {
                    Some(_) => understood += 1,
                    None => println!("{}: {text}", file.display()),
                }
            }
        }
    }
    println!("{understood} of {timed}");
    // The manual gives 1,013 of 1,017.
    assert!(timed > 900 && understood * 1017 >= timed * 1013);
}
