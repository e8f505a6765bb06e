//! Looking ahead in raw bytes: where a game starts, and whether a `]` ends a value.

use super::cyberoro;
use crate::sgf::record::names::{FILE_INFO, GAME_INFO, SETUP};

const UTF_8_MARK: &[u8] = b"\xEF\xBB\xBF";

/// White space, and the NUL and Ctrl-Z with which old programs pad a file.
pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0 | 0x1A)
}

/// Skips blanks, and the byte-order marks that are left when files are joined.
pub(super) fn trim_start(mut bytes: &[u8]) -> &[u8] {
    loop {
        bytes = skip_while(bytes, is_blank);
        match bytes.strip_prefix(UTF_8_MARK) {
            Some(rest) => bytes = rest,
            None => return bytes,
        }
    }
}

fn skip_while(bytes: &[u8], skipped: impl Fn(u8) -> bool) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| skipped(byte)).count()..]
}

fn skip_any<'a>(bytes: &'a [u8], punctuation: &[u8]) -> &'a [u8] {
    skip_while(bytes, |byte| is_blank(byte) || punctuation.contains(&byte))
}

/// The name of the property with which `bytes` begin: a word that a `[` follows.
pub(super) fn property_name(bytes: &[u8]) -> Option<&[u8]> {
    let rest = skip_while(bytes, |byte| byte.is_ascii_alphanumeric());
    let name = &bytes[..bytes.len() - rest.len()];
    (name.first()?.is_ascii_alphabetic() && skip_while(rest, is_blank).starts_with(b"["))
        .then_some(name)
}

/// The letters and digits that count in a name as the file spells it. Up to FF\[3\] small letters
/// were decoration (`SiZe`); a name without any capital is taken as if it were all capitals.
pub(super) fn significant(name: &[u8]) -> impl Iterator<Item = u8> {
    let has_capital = name.iter().any(u8::is_ascii_uppercase);
    name.iter()
        .skip_while(move |byte| has_capital && !byte.is_ascii_uppercase())
        .filter(move |byte| !(has_capital && byte.is_ascii_lowercase()))
        .map(u8::to_ascii_uppercase)
}

/// Whether `name`, as the file spells it, is one of `names`.
pub(super) fn is_among(name: &[u8], names: &[&str]) -> bool {
    names
        .iter()
        .any(|known| significant(name).eq(known.bytes()))
}

fn begins_with_any(bytes: &[u8], names: &[&str]) -> bool {
    property_name(bytes).is_some_and(|name| is_among(name, names))
}

/// Whether `bytes` begin with a property that belongs in a root.
fn begins_root(bytes: &[u8]) -> bool {
    [&FILE_INFO[..], &GAME_INFO, &SETUP, &[cyberoro::TITLE]]
        .iter()
        .any(|names| begins_with_any(bytes, names))
}

/// Whether the variation that `bytes` open looks like a game of its own.
pub(super) fn opens_another_game(bytes: &[u8]) -> bool {
    let first = skip_any(&bytes[1..], b";");
    begins_with_any(first, &FILE_INFO) || begins_with_any(first, &["EV", "GN", "PB", "PW"])
}

/// Whether the text after a game's last `)` goes straight on with nodes.
pub(super) fn continues_game(after: &[u8]) -> bool {
    let rest = skip_any(after, b")");
    rest.starts_with(b";") && property_name(skip_any(rest, b";")).is_some()
}

/// The offset of the first game in `bytes`. Prose may hold parentheses and semicolons, so an
/// opening counts only if what follows looks like SGF, and a damaged one only at the start of a line.
pub(super) fn find_game(bytes: &[u8], is_file_start: bool) -> Option<usize> {
    let first = bytes.len() - trim_start(bytes).len();
    let mut starts_line = true;
    let mut at = first;
    while let Some(&byte) = bytes.get(at) {
        let rest = &bytes[at + 1..];
        at += match byte {
            b'(' => match after_parenthesis(skip_any(rest, b""), at == first, starts_line) {
                Ok(()) => return Some(at),
                Err(rest) => bytes.len() - rest.len() - at,
            },
            b';' if starts_line => {
                let rest = skip_any(rest, b"");
                let opens_file = is_file_start && at == first;
                if begins_with_any(rest, &FILE_INFO)
                    || (opens_file && property_name(rest).is_some())
                {
                    return Some(at);
                }
                1
            }
            _ => 1,
        };
        starts_line = b"\r\n".contains(&byte) || (starts_line && is_blank(byte));
    }
    None
}

/// Accepts what follows a `(` as a game, or returns the bytes in which to search on.
fn after_parenthesis(bytes: &[u8], is_first: bool, starts_line: bool) -> Result<(), &[u8]> {
    let is_game = if bytes.starts_with(b";") {
        let content = skip_any(bytes, b";(");
        let next_bracket = skip_while(content, |byte| !b"[]()".contains(&byte));
        let is_empty_tree = is_first && content.starts_with(b")") && {
            let after = skip_any(content, b";()");
            after.is_empty() || property_name(after).is_some()
        };
        let is_game = property_name(content).is_some()
            || (starts_line && next_bracket.starts_with(b"["))
            || is_empty_tree;
        if !is_game {
            return Err(content);
        }
        true
    } else {
        starts_line && begins_root(bytes)
    };
    if is_game { Ok(()) } else { Err(bytes) }
}

/// Whether the next bracket in `bytes` closes a value, which must then be open already.
fn next_bracket_closes(bytes: &[u8]) -> bool {
    skip_while(bytes, |byte| byte != b'[' && byte != b']').starts_with(b"]")
}

/// Whether SGF's grammar allows `after` to follow a value.
pub(super) fn may_follow_value(after: &[u8]) -> bool {
    let rest = skip_while(after, is_blank);
    match rest.first() {
        None | Some(b';' | b'(' | b')' | b'[') => true,
        Some(_) => property_name(rest).is_some_and(|name| name.iter().any(u8::is_ascii_uppercase)),
    }
}

/// Whether a `]` that the grammar cannot accept is part of the text, as in `C[Ann [5k]: hello]`.
/// `before` is the text since the value's last bracket of this kind.
pub(super) fn is_unescaped_bracket(before: &[u8], after: &[u8]) -> bool {
    before.contains(&b'[') || next_bracket_closes(after)
}

/// The offset in `after` of a later `]` that shows the value to go on, although the grammar would let
/// it end just before. `is_open` if its last bracket so far is a `[`. In a sound game every later `]`
/// has a `[` of its own.
#[inline]
pub(super) fn later_end(is_open: bool, after: &[u8]) -> Option<usize> {
    if !is_open && !after.starts_with(b")") {
        return None;
    }
    let (mut at, mut is_inside) = (0, false);
    loop {
        match *after.get(at)? {
            // Another search may begin there, so stopping keeps the cost linear.
            b'[' if is_inside || !is_open => return None,
            b'[' => is_inside = true,
            b']' if is_inside => is_inside = false,
            // Without an open `[`, as in `C[nice :])]`, only more moves tell it from text after the game.
            b']' => return (is_open || continues_game(&after[at + 1..])).then_some(at),
            b'\\' if matches!(after.get(at + 1), Some(b']' | b'\\')) => at += 1,
            b';' if !is_inside && property_name(skip_any(&after[at + 1..], b"")).is_some() => {
                return None;
            }
            _ => {}
        }
        at += 1;
    }
}

/// Whether a `]` that could be half of a two-byte character ends its value. It takes more than
/// [`may_follow_value`], since text goes on with a parenthesis or a semicolon often enough.
pub(super) fn surely_ends_value(after: &[u8]) -> bool {
    let rest = skip_any(after, b";()");
    let punctuation = &after[..after.len() - rest.len()];
    rest.is_empty()
        || property_name(rest).is_some_and(|name| name[0].is_ascii_uppercase())
        || (punctuation.contains(&b')') && !next_bracket_closes(rest))
}
