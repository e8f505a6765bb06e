//! The same game in every encoding that records come in.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1252};
use weiqi::Color::Black;
use weiqi::sgf;

use crate::support::{assert_warns, moves, read, refusal, warnings};

/// An encoding, a label for it, and a root in its language. Where a character's second byte can be
/// that of `\` or `]`, the comment has both.
const LANGUAGES: [(&Encoding, &str, &str); 7] = [
    (GBK, "gb2312", "PB[古力]PW[常昊]C[黑中盘胜，奭和乗]"),
    (BIG5, "Big5", "PB[周俊勳]PW[林海峰]C[因此黑棋成功]"),
    (SHIFT_JIS, "SJIS", "PB[井山裕太]PW[一力遼]C[好評の手を発表]"),
    (EUC_JP, "EUC-JP", "PB[井山裕太]PW[一力遼]C[黒の勝ちです]"),
    (ISO_2022_JP, "ISO-2022-JP", "PB[本因坊]C[ぼくのポイント]"),
    (EUC_KR, "cp949", "PB[이창호]PW[조훈현]C[흑 불계승]"),
    (WINDOWS_1252, "Latin1", "PB[Åsa Müller]C[très bien joué]"),
];

fn game(root: &str) -> String {
    format!("(;SZ[9]{root};B[ee];W[cc])")
}

pub fn utf_16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_declared_encoding_is_read_without_a_warning() {
    for (encoding, label, root) in LANGUAGES {
        for declared in [format!("CA[{label}]{root}"), format!("{root}CA[{label}]")] {
            let record = read(encoding.encode(&game(&declared)).0);
            assert_eq!(record, read(game(root)));
            assert_eq!(warnings(&record), [""; 0]);
        }
    }
}

#[test]
fn an_undeclared_encoding_is_guessed_with_a_warning() {
    for (encoding, _, root) in LANGUAGES {
        for declaration in ["", "CA[unheard-of]", "CA[UTF-16]"] {
            let record = read(encoding.encode(&game(&format!("{declaration}{root}"))).0);
            assert_eq!(record, read(game(root)), "{declaration}");
            assert_warns(&record, encoding.name());
            assert_warns(&record, "name the encoding with parse_with_encoding");
        }
    }
}

#[test]
fn a_file_saved_again_as_unicode_outgrows_its_declaration() {
    for (_, label, root) in LANGUAGES {
        let text = game(&format!("CA[{label}]{root}"));
        let marked = format!("\u{feff}{text}");
        for file in [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(read(file), read(game(root)), "{label}");
        }
    }
}

#[test]
fn utf_8_is_read_as_such_however_little_there_is() {
    let long = "a".repeat(1 << 16) + "é";
    for name in ["é", "Иван", "Ωμέγα", "李", "½", "🙂", &long, &long[1..]] {
        for declaration in ["", "CA[UTF-8]"] {
            let record = read(format!("(;{declaration}PB[{name}])"));
            assert_eq!(record.info().player(Black), Some(name));
            assert_eq!(warnings(&record), [""; 0]);
        }
    }
}

#[test]
fn a_second_byte_may_be_escaped_or_bare() {
    // 因 is A6 5D and 功 is A5 5C.
    let cases: [(&[u8], &str); 7] = [
        (b"\xA6\x5D", "因"),
        (b"\xA6\\\x5D", "因"),
        (b"\xA5\x5C", "功"),
        (b"\xA5\\\x5C", "功"),
        (b"\xA6\x5D(a)\xA5\x5Cb", "因(a)功b"),
        (b"\xA6\\\x5D(a)\xA5\\\x5Cb", "因(a)功b"),
        (b"\xA5\x5C\\]", "功]"),
    ];
    for (bytes, name) in cases {
        let record = read([b"(;CA[Big5]PB[", bytes, b"];B[aa])"].concat());
        assert_eq!(record.info().player(Black), Some(name));
        assert_eq!(moves(&record), "Black A19");
    }
}

#[test]
fn a_character_cut_in_half_loses_no_move() {
    for file in [
        &b"(;CA[GBK]PB[\xB9\xC5\xC1];B[aa])"[..],
        b"(;CA[UTF-8]PB[\xE5\x8F\xA4\xE5\x8A];B[aa])",
    ] {
        let record = read(file);
        assert_eq!(record.info().player(Black), Some("古\u{FFFD}"));
        assert_eq!(moves(&record), "Black A19");
        assert_warns(&record, "U+FFFD");
    }
}

#[test]
fn a_wrong_declaration_loses_no_move_and_leaves_a_warning() {
    let record = read(GBK.encode(&game("CA[UTF-8]PB[常昊]")).0);
    assert_eq!(moves(&record), "Black E5, White C7");
    assert_warns(&record, "not UTF-8");
    assert_warns(&record, "name the encoding");
}

#[test]
fn one_damaged_name_in_a_file_from_fox_spares_the_other() {
    for fox in [
        "AP[foxwq]",
        "CA[]AP[foxwq]",
        "AP[YuanYu]",
        "GN[]AP[GNU Go:3.8]",
    ] {
        let rest = format!("PB[古力]{fox};B[ee])");
        let record = read([b"(;PW[\xE6?\xB0]", rest.as_bytes()].concat());
        assert_eq!(record.info().player(Black), Some("古力"), "{fox}");
        assert_warns(&record, "not UTF-8");
    }
}

#[test]
fn wide_text_without_a_mark_is_refused_until_its_encoding_is_named() {
    let text = game("PB[古力]");
    let big: fn(u16) -> [u8; 2] = u16::to_be_bytes;
    for (unit, label) in [(big, "UTF-16BE"), (u16::to_le_bytes, "UTF-16LE")] {
        let file = utf_16(&text, unit);
        assert!(refusal(&file).contains("UTF-16 without a byte-order mark"));
        assert_eq!(
            sgf::parse_with_encoding(&file, label).unwrap(),
            [read(&text)]
        );
    }
    let marked = format!("\u{feff}{text}");
    let utf_32 = marked
        .chars()
        .flat_map(|char| u32::from(char).to_le_bytes());
    assert!(refusal(Vec::from_iter(utf_32)).contains("UTF-32"));
}

#[test]
fn a_guess_is_told_of_in_each_game_that_it_touches() {
    let file = [game("C[黑中盘胜，白棋认输]"), game(""), game("PB[常昊]")].join("\n");
    let records = sgf::parse(&GBK.encode(&file).0).unwrap();
    assert_eq!(records, sgf::parse(file.as_bytes()).unwrap());
    assert!(
        records
            .iter()
            .map(|record| warnings(record).len())
            .eq([1, 0, 1])
    );
}

#[test]
fn the_caller_overrules_the_declaration() {
    let file = b"(;CA[GBK]PB[\xA6\x5D])";
    let records = sgf::parse_with_encoding(file, "big5").unwrap();
    assert_eq!(records[0].info().player(Black), Some("因"));
    let error = sgf::parse_with_encoding(file, "klingon").unwrap_err();
    assert!(error.to_string().contains("\"klingon\" is not a known"));
}

#[test]
fn a_declaration_is_found_in_any_case_and_among_lookalikes() {
    for root in [
        "PC[http://x/?Lang=big5]CA[GBK]",
        "ca[gbk]",
        "CA[]CA[GBK]",
        "C[not CA[Big5\\]] CA [GBK]",
    ] {
        let record = read(GBK.encode(&game(&format!("{root}PB[古力]"))).0);
        assert_eq!(record.info().player(Black), Some("古力"), "{root}");
        assert!(!warnings(&record).concat().contains("guess"), "{root}");
    }
}
