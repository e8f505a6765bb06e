//! Results as people write them.

use crate::{Color, Outcome, WinBy};

/// The outcome that the text of `RE` names, if the winner at least is beyond doubt.
pub(super) fn read(text: &str) -> Option<Outcome> {
    let mut compact = text.replace(',', ".").to_ascii_lowercase();
    compact.retain(|char| !char.is_whitespace());
    if let Ok(outcome) = compact.parse() {
        return Some(outcome);
    }
    let has_any = |words: &[&str]| words.iter().any(|word| compact.contains(word));
    let winner = match compact.split_once('+') {
        Some((winner, _)) => winner.parse().ok()?,
        None if compact.starts_with("blackresign") => Color::White,
        None if compact.starts_with("whiteresign") => Color::Black,
        None if !has_any(&["win", "胜", "勝", "승"]) => return None,
        None => match (
            has_any(&["black", "黑", "黒", "흑"]),
            has_any(&["white", "白", "백"]),
        ) {
            (true, false) => Color::Black,
            (false, true) => Color::White,
            _ => return None,
        },
    };
    let by = if has_any(&["+res", "resign", "中盘", "中盤", "中押", "불계"]) {
        WinBy::Resignation
    } else if has_any(&["time", "超时", "時間", "시간"]) {
        WinBy::Time
    } else {
        WinBy::Unspecified
    };
    Some(Outcome::win(winner, by))
}
