//! Property names, and the text between a property's brackets.

use alloc::string::String;

/// The properties that add or remove stones or set the turn. FF\[4\] keeps them apart from moves.
pub(super) const SETUP: [&str; 4] = ["AB", "AW", "AE", "PL"];

/// The properties that describe the file.
pub(super) const ROOT: [&str; 6] = ["AP", "CA", "FF", "GM", "ST", "SZ"];

/// The properties that describe the game.
pub(super) const GAME_INFO: [&str; 23] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW", "RE",
    "RO", "RU", "SO", "TM", "US", "WR", "WT",
];

/// The properties that say on what board and by what rules the game is played.
pub(super) const TERMS: [&str; 6] = ["GM", "HA", "KM", "RU", "SZ", super::private::NAME];

/// Whether the property is about the file or the whole game, and not about its own node.
pub(super) fn is_about_game(name: &str) -> bool {
    ROOT.contains(&name) || GAME_INFO.contains(&name)
}

/// Whether `name` is a property name in its written form. FF\[1\] and some programs use digits.
pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_uppercase())
        && name
            .bytes()
            .all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}

/// Whether the property holds what SGF calls Text, which may run over several lines.
pub(super) fn is_prose(name: &str) -> bool {
    matches!(name, "C" | "GC")
}

/// The text that the raw value of property `name` stands for.
pub(super) fn unescape(name: &str, raw: &str) -> String {
    // Nothing is known about a private property, so its line breaks stay.
    let is_one_line =
        !is_prose(name) && (GAME_INFO.contains(&name) || matches!(name, "AP" | "FG" | "LB" | "N"));
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars().peekable();
    while let Some(first) = chars.next() {
        let is_escaped = first == '\\';
        match if is_escaped {
            chars.next()
        } else {
            Some(first)
        } {
            Some(line_break @ ('\n' | '\r')) => {
                chars.next_if_eq(if line_break == '\n' { &'\r' } else { &'\n' });
                if !is_escaped {
                    text.push(if is_one_line { ' ' } else { '\n' });
                }
            }
            Some('\t' | '\x0b' | '\x0c') => text.push(' '),
            other => text.extend(other),
        }
    }
    text
}

/// The raw value that stands for `text`.
pub(super) fn escape(text: &str) -> String {
    let mut raw = String::with_capacity(text.len());
    for char in text.chars() {
        if matches!(char, '\\' | ']') {
            raw.push('\\');
        }
        raw.push(char);
    }
    raw
}

/// `raw` with the backslashes that it lacks to stand between brackets, or `None` if it lacks none.
pub(super) fn sealed(raw: &str) -> Option<String> {
    if !raw.contains(']') && !raw.ends_with('\\') {
        return None;
    }
    let mut sealed = String::with_capacity(raw.len());
    let mut is_escaped = false;
    for char in raw.chars() {
        if char == ']' && !is_escaped {
            sealed.push('\\');
        }
        sealed.push(char);
        is_escaped = char == '\\' && !is_escaped;
    }
    if is_escaped {
        sealed.push('\\');
    }
    (sealed.len() > raw.len()).then_some(sealed)
}
