//! Where an SGF value ends, in each encoding.

use alloc::vec::Vec;

use encoding_rs::{BIG5, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS};

use super::encoding::ESCAPE;
use super::scan::surely_ends_value;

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

/// In ISO-2022-JP, every byte from `ESC $ B` to the next `ESC` is half of a character.
fn shifted_length(bytes: &[u8]) -> usize {
    match bytes {
        [ESCAPE, b'$', b'@' | b'B', rest @ ..] => {
            3 + rest.iter().take_while(|&&byte| byte != ESCAPE).count()
        }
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

/// The length of the value that `bytes` start, as far as it can be told without the encoding.
pub(super) fn likely_length(bytes: &[u8]) -> usize {
    let mut at = 0;
    while at < bytes.len() {
        let may_be_trail = at > 0 && !bytes[at - 1].is_ascii();
        at += match &bytes[at..] {
            [b']', after @ ..] if !may_be_trail || surely_ends_value(after) => return at,
            [b'\\', b']', after @ ..] if may_be_trail && surely_ends_value(after) => 1,
            [b'\\', ..] => 2,
            rest => shifted_length(rest),
        };
    }
    bytes.len()
}
