//! Each server's dialect of SGF.

use weiqi::Color::{Black, White};
use weiqi::sgf::Record;
use weiqi::{Game, Item, Rules, Size};
use weiqi_testkit::record_round_trip::file_survives;

use crate::support::{assert_warns, final_board, moves, points, read, warnings, written};

fn komi(root: &str) -> Option<f64> {
    read(format!("(;{root})")).info().komi().map(f64::from)
}

#[test]
fn fox_scales_its_komi() {
    for (written, meant) in [
        (275, 5.5),
        (550, 5.5),
        (325, 6.5),
        (650, 6.5),
        (350, 7.0),
        (700, 7.0),
        (375, 7.5),
        (750, 7.5),
        (7, 7.0),
    ] {
        let fox = format!("AP[GNU Go:3.8]RU[Chinese]KM[{written}]AP[foxwq]");
        assert_eq!(komi(&fox), Some(meant));
        assert_eq!(komi(&format!("AP[SGFC:2.0]KM[{written}]")), Some(meant));
    }
    for spelling in ["750,", "750.0", "７５０"] {
        assert_eq!(komi(&format!("AP[foxwq]KM[{spelling}]")), Some(7.5));
    }
    assert_eq!(komi("AP[foxwq]HA[2]KM[50]"), Some(0.5));
    assert_eq!(komi("AP[CGoban:3]HA[2]KM[50]"), Some(50.0));
    assert_warns(&read("(;AP[foxwq]KM[375])"), "komi 7.5");
    assert_warns(&read("(;AP[foxwq]KM[0])"), "may be wrong");
}

#[test]
fn our_own_komi_is_never_in_hundredths() {
    let rules = Rules::chinese().with_komi("375".parse().unwrap());
    let game = Game::new(Size::square(25).unwrap(), rules);
    assert_eq!(
        read(Record::from_game(&game).to_bytes()).to_game(),
        Ok(game)
    );
}

#[test]
fn fox_counts_a_chinese_result_in_stones() {
    for (root, result) in [
        ("RU[Chinese]AP[GNU Go:3.8]RE[B+1.75]AP[foxwq]", "B+3.5"),
        ("RU[Chinese]AP[foxwq]RE[W+2.50]", "W+5"),
        ("RU[Chinese]AP[SGFC:2.0]KM[375]RE[W+0.25]", "W+0.5"),
        ("RU[Chinese]AP[CGoban:3]KM[375]RE[B+3.5]", "B+3.5"),
        ("RU[Chinese]AP[foxwq]RE[W+R]", "W+R"),
        ("RU[Japanese]AP[foxwq]RE[B+5.50]", "B+5.5"),
        ("RU[Chinese]AP[CGoban:3]KM[7.5]RE[B+2.5]", "B+2.5"),
    ] {
        let record = read(format!("(;{root})"));
        assert_eq!(record.info().result(), result.parse().ok(), "{root}");
        let again = read(written(&record));
        assert_eq!(again.info().result(), result.parse().ok(), "{root}");
        assert_eq!(again.values(again.root(), "AP").len(), 1);
    }
}

#[test]
fn katago_spells_out_its_rules() {
    let file = "(;SZ[9]KM[7]RU[koPOSITIONALscoreAREAtaxNONEsui1];B[ee];W[];B[])";
    let record = read(file);
    assert_eq!(
        record
            .count_with(points(""))
            .unwrap()
            .unwrap()
            .outcome()
            .to_string(),
        "B+74"
    );
    assert_eq!(record.info().rules().suicide(), weiqi::Suicide::Groups);
    assert!(record.warnings().is_empty());
    assert_warns(&read(file.replace("NONE", "ALL")), "a tax on each group");
    assert_warns(&read(file.replace("sui1", "sui1button1")), "a button");
}

#[test]
fn fox_had_its_own_side_stones_until_2018() {
    for (root, sides) in [
        ("AP[foxwq]DT[2017-12-31]", "K4 K16"),
        ("AP[foxwq]DT[2018-01-01]", "D10 Q10"),
        ("GN[]DT[2015-01-01]AP[GNU Go:3.8]", "K4 K16"),
        ("GN[A game]DT[2015-01-01]AP[GNU Go:3.8]", "D10 Q10"),
        ("DT[2017-12-31]", "D10 Q10"),
    ] {
        let board = final_board(&read(format!("(;{root}HA[6];W[aa])")));
        assert_eq!(board.stones(Black), points("D4 D16 Q4 Q16") | points(sides));
    }
}

#[test]
fn cyberoro_has_its_own_header_and_side_lines() {
    let record = read("(TE[Cup]RD[2009-8-29]KO[7.5];B[pd];W[dd](RN[1];B[aa]);B[pp])");
    assert_eq!(record.info().komi(), Some("7.5".parse().unwrap()));
    assert_eq!(moves(&record), "Black Q16, White D16, Black Q4");
    assert_eq!(komi("KO[7.5]"), None);
}

#[test]
fn pandanet_spells_out_its_copyright() {
    let record = read("(;GM[1]CoPyright[\n  Ours\n]RU[Japanese];B[pd])");
    assert_eq!(record.text(record.root(), "CP").unwrap().trim(), "Ours");
    assert_eq!(warnings(&record), [""; 0]);
}

#[test]
fn online_go_gives_white_a_point_for_each_handicap_stone_from_the_first() {
    for (root, bonus) in [
        ("PC[OGS: https://example.com/1]RU[Chinese]HA[1]", 1),
        ("PC[OGS: 1]RU[Ing]HA[1]", 1),
        ("PC[OGS: 1]RU[Ing]HA[2]AB[aa][bb]", 2),
        ("PC[OGS: 1]RU[Chinese]HA[2]AB[aa][bb]", 2),
        ("PC[OGS: 1]RU[Chinese]HA[0]", 0),
        ("PC[OGS: 1]RU[AGA]HA[1]", 0),
        ("PC[OGS: 1]RU[Japanese]HA[1]", 0),
        ("PC[Club]RU[Chinese]HA[1]", 0),
    ] {
        let record = read(format!("(;SZ[5]KM[0.5]{root};B[cc])"));
        let count = record.count_with(points("")).unwrap().unwrap();
        let items = count
            .items(White)
            .filter(|(item, _)| *item == Item::HandicapBonus);
        assert_eq!(
            items.map(|(_, score)| score.halves() / 2).sum::<i32>(),
            bonus,
            "{root}"
        );
        assert_eq!(record.to_game().unwrap().count(), Some(count), "{root}");
        file_survives(&record.to_bytes());
    }
}
