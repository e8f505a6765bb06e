//! The same game in every encoding that records come in.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1252};
use weiqi::Color::Black;
use weiqi::sgf;

use crate::support::{assert_warns, moves, read, warnings};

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
fn an_undeclared_or_misdeclared_encoding_is_guessed_with_a_warning() {
    for (encoding, _, root) in LANGUAGES {
        for declaration in ["", "CA[UTF-8]", "CA[unheard-of]", "CA[ISO-8859-1]"] {
            let is_possible = match declaration {
                "CA[UTF-8]" => encoding == ISO_2022_JP,
                "CA[ISO-8859-1]" => encoding == ISO_2022_JP || encoding == WINDOWS_1252,
                _ => false,
            };
            if is_possible {
                continue;
            }
            let record = read(encoding.encode(&game(&format!("{declaration}{root}"))).0);
            assert_eq!(record, read(game(root)), "{declaration}");
            assert_warns(&record, encoding.name());
        }
    }
}

#[test]
fn a_file_saved_again_as_unicode_outgrows_its_declaration() {
    for (_, label, root) in LANGUAGES {
        let text = game(&format!("CA[{label}]{root}"));
        let marked = format!("\u{feff}{text}");
        let utf_32 = marked.chars().flat_map(|c| u32::from(c).to_le_bytes());
        for file in [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            utf_16(&text, u16::to_le_bytes),
            utf_16(&text, u16::to_be_bytes),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            utf_32.collect(),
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
fn each_game_of_a_collection_has_its_own_encoding() {
    for closing in [")", ""] {
        let (mut file, mut expected) = (Vec::new(), Vec::new());
        for (index, (encoding, label, root)) in LANGUAGES.into_iter().enumerate() {
            let declaration = [String::new(), format!("CA[{label}]")];
            let text = format!("(;SZ[9]{}{root};B[ee]{closing}", declaration[index % 2]);
            file.extend(&*encoding.encode(&text).0);
            expected.push(read(format!("(;SZ[9]{root};B[ee])")));
        }
        assert_eq!(sgf::parse(&file).unwrap(), expected);
    }
}

#[test]
fn the_caller_overrules_the_declaration() {
    let file = b"(;CA[GBK]PB[\xA6\x5D])";
    let records = sgf::parse_with_encoding(file, "big5").unwrap();
    assert_eq!(records[0].info().player(Black), Some("因"));
    let error = sgf::parse_with_encoding(file, "klingon").unwrap_err();
    assert!(error.to_string().contains("\"klingon\" is not a known"));
}
