//! The one screen of help.

use super::canvas::{Canvas, Rect};
use super::theme;

const RULES: [(&str, &str); 5] = [
    (
        "Take turns",
        "putting a stone on an empty crossing. Stones never move.",
    ),
    (
        "Liberties",
        "are the empty points next to a group, along the lines. Fill the last one to capture the group.",
    ),
    (
        "No suicide:",
        "your stone must have a liberty, once its captures are off.",
    ),
    ("Ko:", "never bring back an old board."),
    (
        "Pass",
        "when nothing gains. After two passes, stones that cannot escape are dead. \
         Score your stones and the points they surround. White adds komi for going second.",
    ),
];

const TIPS: [(&str, &str); 5] = [
    (
        "Corners, then sides,",
        "then the centre: the edge is a free wall. Start on the third line.",
    ),
    (
        "Stay connected.",
        "Joined stones share their liberties; strays get caught.",
    ),
    (
        "Make two eyes.",
        "A group around two separate holes cannot be captured.",
    ),
    (
        "In atari (!),",
        "you have one liberty left. Extend, capture an attacker, or let it go and play elsewhere.",
    ),
    (
        "Stuck?",
        "Tip suggests a move, Score shows who leads, and Undo is free. First Capture, under New game, is an easier start.",
    ),
];

const CONTROLS: [(&str, &str); 2] = [
    (
        "Mouse:",
        "press to preview, slide, let go to place. Off the board cancels.",
    ),
    (
        "Keys:",
        "arrows aim, Enter places, Esc cancels. A button is its first letter.",
    ),
];

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let column = Rect {
        width: area.width / 2 - 1,
        ..area
    };
    let left = section(canvas, column, "The rules of Go", &RULES);
    let right = Rect {
        x: area.x + area.width - column.width,
        ..column
    };
    let right = section(canvas, right, "Tips for a first game", &TIPS);
    section(
        canvas,
        Rect {
            y: left.max(right) + 1,
            ..area
        },
        "Playing",
        &CONTROLS,
    );
}

/// Returns the line after the section.
fn section(canvas: &mut Canvas, area: Rect, title: &str, entries: &[(&str, &str)]) -> usize {
    canvas.text(area.x, area.y, title, theme::HEADING);
    entries.iter().fold(area.y + 1, |y, (lead, rest)| {
        let text = Rect {
            x: area.x + 2,
            y,
            width: area.width - 2,
            ..area
        };
        let next = canvas.paragraph(text, &format!("{lead} {rest}"), theme::TEXT);
        canvas.put(area.x, y, '•', theme::QUIET);
        canvas.text(text.x, y, lead, theme::TEXT.bold());
        next
    })
}
