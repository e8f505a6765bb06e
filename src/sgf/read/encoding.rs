//! Encodings: their names, and where a value ends in each.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE,
    UTF_16LE,
};

use super::scan::surely_ends_value;
use crate::sgf::warning::Warnings;

pub(super) const ESCAPE: u8 = 0x1B;

/// The encoding that `label` names: the web's labels, and the spellings of Java and Windows.
pub(super) fn for_label(label: &[u8]) -> Option<&'static Encoding> {
    let known = |label: &[u8]| Encoding::for_label_no_replacement(label);
    known(label).or_else(|| {
        let letters = label.iter().filter(|byte| byte.is_ascii_alphanumeric());
        let name: String = letters
            .map(|byte| char::from(byte.to_ascii_lowercase()))
            .collect();
        let code_page = ["cp", "ms", "windows"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix));
        match code_page.unwrap_or(&name) {
            "65001" | "utf8bom" | "utf8sig" => Some(UTF_8),
            "utf16" | "utf16le" => Some(UTF_16LE),
            "utf16be" => Some(UTF_16BE),
            "936" | "euccn" => Some(GBK),
            "950" => Some(BIG5),
            "932" | "shiftjis" => Some(SHIFT_JIS),
            "949" | "euckr" | "uhc" => Some(EUC_KR),
            "macroman" => Some(MACINTOSH),
            rest => known(name.as_bytes()).or_else(|| known(format!("cp{rest}").as_bytes())),
        }
    })
}

pub(super) fn is_wide(encoding: &Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// Drops a byte-order mark and turns UTF-16 and UTF-32 into UTF-8, so that SGF's punctuation is one
/// byte each. Also returns the encoding of the result, if that is settled.
pub(super) fn narrow<'a>(
    bytes: &'a [u8],
    asked: Option<&'static Encoding>,
    warnings: &mut Warnings,
) -> (Cow<'a, [u8]>, Option<&'static Encoding>) {
    let (text, is_damaged) = if let Some(rest) = bytes.strip_prefix(b"\xFF\xFE\0\0") {
        decode_utf_32(rest, u32::from_le_bytes)
    } else if let Some(rest) = bytes.strip_prefix(b"\0\0\xFE\xFF") {
        decode_utf_32(rest, u32::from_be_bytes)
    } else {
        let (encoding, bytes) = match Encoding::for_bom(bytes) {
            Some((marked, length)) => (Some(marked), &bytes[length..]),
            None => (unmarked_utf_16(bytes).or(asked), bytes),
        };
        let Some(wide) = encoding.filter(|&encoding| is_wide(encoding)) else {
            return (Cow::Borrowed(bytes), encoding);
        };
        let (text, is_damaged) = wide.decode_without_bom_handling(bytes);
        (text.into_owned(), is_damaged)
    };
    if is_damaged {
        warnings.add("the file has bytes that are no characters, and read as U+FFFD");
    }
    (Cow::Owned(text.into_bytes()), Some(UTF_8))
}

fn decode_utf_32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> (String, bool) {
    let chars = bytes
        .chunks(4)
        .map(|chunk| char::from_u32(unit(chunk.try_into().ok()?)));
    let text = chars.clone().map(|char| char.unwrap_or('\u{FFFD}'));
    (text.collect(), chars.clone().any(|char| char.is_none()))
}

/// UTF-16 without a mark shows in the zero bytes beside its brackets.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(1 << 14)];
    if head.starts_with(b"(;") || !head.contains(&0) {
        return None;
    }
    let brackets = |units: [&[u8]; 2]| head.chunks(2).filter(|unit| units.contains(unit)).count();
    let little = brackets([b"[\0", b"]\0"]);
    let big = brackets([b"\0[", b"\0]"]);
    (little.max(big) >= 2).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

/// The offset of the first `]` in `bytes` that is neither escaped nor part of a character.
/// What comes before it is added to `value`, ready to be decoded.
pub(super) fn read_value(
    bytes: &[u8],
    encoding: &'static Encoding,
    value: &mut Vec<u8>,
) -> Option<usize> {
    if encoding == SHIFT_JIS {
        let is_lead = |byte| matches!(byte, 0x81..=0x9F | 0xE0..=0xFC);
        return read_double_bytes(bytes, is_lead, value);
    }
    if [GBK, GB18030, BIG5].contains(&encoding) {
        return read_double_bytes(bytes, |byte| matches!(byte, 0x81..=0xFE), value);
    }
    let is_shifting = encoding == ISO_2022_JP;
    let mut at = 0;
    loop {
        at += match *bytes.get(at)? {
            b']' => break,
            b'\\' if !(is_shifting && bytes.get(at + 1) == Some(&ESCAPE)) => 2,
            ESCAPE if is_shifting => shifted_length(&bytes[at..]),
            _ => 1,
        };
    }
    value.extend_from_slice(&bytes[..at]);
    Some(at)
}

/// In ISO-2022-JP, every byte from `ESC $` to the next `ESC` is half of a character.
pub(super) fn shifted_length(bytes: &[u8]) -> usize {
    match bytes {
        [ESCAPE, b'$', rest @ ..] => 2 + rest.iter().take_while(|&&byte| byte != ESCAPE).count(),
        _ => 1,
    }
}

/// The second byte of a character may be `\` or `]` here. Some programs escape it as if it were
/// ASCII and others leave it bare, so what follows has to decide.
fn read_double_bytes(
    bytes: &[u8],
    is_lead: impl Fn(u8) -> bool,
    value: &mut Vec<u8>,
) -> Option<usize> {
    let mut at = 0;
    loop {
        let length = match bytes[at..] {
            [] => return None,
            [b']', ..] => return Some(at),
            [b'\\', escaped, ..] if escaped.is_ascii() => 2,
            // The character was cut in half.
            [lead, b']', ref after @ ..] if is_lead(lead) && surely_ends_value(after) => 1,
            [lead, b'\\', trail, ..] if is_lead(lead) && escapes_trail(&bytes[at + 1..]) => {
                value.extend([lead, trail]);
                at += 3;
                continue;
            }
            [lead, _, ..] if is_lead(lead) => 2,
            _ => 1,
        };
        value.extend_from_slice(&bytes[at..at + length]);
        at += length;
    }
}

/// Whether the backslash that starts `bytes` escapes a character's second byte, or is that byte.
/// Only one of the two readings pairs off the whole run of backslashes.
fn escapes_trail(bytes: &[u8]) -> bool {
    let run = bytes.iter().take_while(|&&byte| byte == b'\\').count();
    let has_inner_bracket =
        matches!(&bytes[run..], [b']', after @ ..] if !surely_ends_value(after));
    (run + usize::from(has_inner_bracket)) % 2 == 0
}
