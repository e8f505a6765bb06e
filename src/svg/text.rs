//! Text in a picture: escaping it, and guessing its width, since the font is the viewer's.

use alloc::vec::Vec;
use core::fmt::{self, Write};

/// Displays as XML's character data, on one line.
pub(super) struct Escaped<'a>(pub(super) &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|char| match char {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML has no way to write these.
            '\0'..='\x1F' | '\u{FFFE}' | '\u{FFFF}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(char),
        })
    }
}

/// In hundredths of the font's size. It errs on the wide side.
fn char_width(char: char) -> i64 {
    match char {
        ' ' | '.' | ',' | ':' | ';' | '!' | '\'' | 'i' | 'j' | 'l' | 'I' => 33,
        'f' | 'r' | 't' | '(' | ')' | '-' => 42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 98,
        'A'..='Z' | '&' | '<' | '>' | '+' | '=' | '#' => 78,
        // From here on are the scripts of East Asia, and pictographs.
        '\u{1100}'.. => 100,
        _ => 64,
    }
}

/// The width of `text` in a font of `size`.
pub(super) fn width(text: &str, size: i64) -> i64 {
    text.chars().map(char_width).sum::<i64>() * size / 100
}

/// The largest size of font, up to `most`, in which `text` takes no more than `room`.
pub(super) fn size_to_fit(text: &str, room: i64, most: i64) -> i64 {
    (room * 100 / width(text, 100).max(1)).clamp(1, most)
}

/// Breaks `text` at its line breaks, between words where it can, and else anywhere.
pub(super) fn wrap(text: &str, size: i64, room: i64) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.trim().lines().map(str::trim) {
        let mut used = 0;
        while let Some((end, _)) = rest.char_indices().find(|&(at, char)| {
            used += char_width(char) * size;
            at > 0 && used > room * 100
        }) {
            let (line, more) = rest.split_at(rest[..end].rfind(' ').unwrap_or(end));
            lines.push(line);
            (rest, used) = (more.trim_start(), 0);
        }
        lines.push(rest);
    }
    lines
}

/// Draws `text` with its middle at a place, in the colour `fill` or else the group's.
pub(super) fn draw(
    f: &mut fmt::Formatter<'_>,
    text: &str,
    (x, y): (i64, i64),
    size: i64,
    fill: Option<&str>,
) -> fmt::Result {
    // Half the height of a digit. Not all viewers can centre a text themselves.
    let baseline = y + size * 36 / 100;
    write!(f, r#"<text x="{x}" y="{baseline}" font-size="{size}""#)?;
    if let Some(fill) = fill {
        write!(f, r#" fill="{fill}""#)?;
    }
    writeln!(f, ">{}</text>", Escaped(text))
}
