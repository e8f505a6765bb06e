//! Each server's quirks, applied to its files alone.

use weiqi::Color::Black;

use crate::support::{assert_warns, final_board, moves, points, read, warnings};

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
        (50, 0.5),
        (7, 7.0),
    ] {
        let fox = format!("AP[GNU Go:3.8]RU[Chinese]KM[{written}]AP[foxwq]");
        assert_eq!(komi(&fox), Some(meant));
        let other = format!("AP[CGoban:3]KM[{written}]");
        assert_eq!(komi(&other), Some(written.into()));
    }
    for spelling in ["750,", "750.0", "７５０"] {
        assert_eq!(komi(&format!("AP[foxwq]KM[{spelling}]")), Some(7.5));
    }
    assert_eq!(komi("AP[foxwq]HA[2]KM[50]"), Some(0.5));
    assert_warns(&read("(;AP[foxwq]KM[375])"), "komi 7.5");
    assert_warns(&read("(;AP[foxwq]KM[0])"), "may be wrong");
}

#[test]
fn fox_had_its_own_side_stones_until_2018() {
    for (root, sides) in [
        ("AP[foxwq]DT[2017-12-31]", "K4 K16"),
        ("AP[foxwq]DT[2018-01-01]", "D10 Q10"),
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
