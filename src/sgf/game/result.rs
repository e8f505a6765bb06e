//! Results as people write them.

use alloc::vec::Vec;

use super::amount::{self, Amount, Unit};
use crate::{Color, Outcome, Score, WinBy};

const WINS: [&str; 7] = ["win", "wins", "won", "winner", "胜", "勝", "승"];

/// How a text without its spaces gives each reason for a win.
const REASONS: [(WinBy, &[&str]); 3] = [
    (
        WinBy::Resignation,
        &[
            "+res", "+r{", "+r(", "byresi", "resign", "中盘", "中盤", "中押", "불계",
        ],
    ),
    (
        WinBy::Time,
        &[
            "+time",
            "+t{",
            "+t(",
            "ontime",
            "bytime",
            "oftime",
            "(time)",
            "timeout",
            "timedout",
            "timeover",
            "timewin",
            "timeforfeit",
            "超时",
            "時間切",
            "時間勝",
            "시간승",
            "시간초과",
        ],
    ),
    (
        WinBy::Forfeit,
        &[
            "forfeit", "+f{", "+f(", "不战", "不戰", "不戦", "反則", "부전", "반칙",
        ],
    ),
];

/// The outcome that the text of `RE` names, if the winner at least is beyond doubt: `B+3.5 {unfinished}`,
/// `Black wins by 6.5!`, `232手完、黒2目半勝ち`. A margin in stones is left to [`in_stones`].
pub(crate) fn read(text: &str) -> Option<Outcome> {
    let text = amount::plain(text);
    let compact = text.replace(char::is_whitespace, "");
    if let Ok(outcome) = compact.parse() {
        return Some(outcome);
    }
    let has_any = |words: &[&str]| words.iter().any(|word| compact.contains(word));
    let Some(winner) = winner(&text, &compact) else {
        let is_draw = has_any(&["和棋", "持碁", "ジゴ", "무승부"])
            || compact.starts_with("draw")
            || compact.starts_with("jigo");
        return is_draw.then_some(Outcome::Draw);
    };
    let reason = REASONS.into_iter().find(|(_, words)| has_any(words));
    Some(match (margin(&text), reason) {
        (Some(margin), None) => in_points(winner, margin),
        (Some(margin), _) if after_plus(&text).is_some() => in_points(winner, margin),
        // A margin and a reason contradict each other.
        (Some(margin), _) if margin.number > 0.0 => Outcome::win(winner, WinBy::Unspecified),
        (_, Some((by, _))) => Outcome::win(winner, by),
        (None, None) => Outcome::win(winner, WinBy::Unspecified),
    })
}

/// `text` is plain, and `compact` is the same without spaces.
fn winner(text: &str, compact: &str) -> Option<Color> {
    let has_any = |words: &[&str]| words.iter().any(|word| compact.contains(word));
    let head = compact.split('+').next()?;
    if let Ok(color) = head.parse() {
        return Some(color);
    }
    let named = match (
        has_any(&["black", "黑", "黒", "흑"]),
        has_any(&["white", "白", "백"]),
    ) {
        _ if compact.starts_with("blackresign") => return Some(Color::White),
        _ if compact.starts_with("whiteresign") => return Some(Color::Black),
        (true, false) => Color::Black,
        (false, true) => Color::White,
        _ => return None,
    };
    let words = text
        .split(|char: char| !char.is_ascii_alphabetic())
        .filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.chain([""]));
    // The first verb is the one that speaks of the colour.
    let by_verb = words.windows(2).find_map(|pair| {
        match (
            pair[0]
                .trim_start_matches("black")
                .trim_start_matches("white"),
            pair[1],
        ) {
            (_, "connection") => None,
            ("loses" | "lost", _) => Some(named.opponent()),
            (word, _) => WINS.contains(&word).then_some(named),
        }
    });
    let wins = WINS
        .iter()
        .any(|word| !word.is_ascii() && text.contains(word));
    by_verb.or((wins || after_plus(text).is_some()).then_some(named))
}

/// What follows the `+` of a result. A `+` after a number, as in a time control, is no such sign.
fn after_plus(text: &str) -> Option<&str> {
    let (before, after) = text.split_once('+')?;
    let is_sum = before
        .trim_end()
        .ends_with(|char: char| char.is_ascii_digit());
    (!is_sum).then_some(after.trim_start())
}

/// The number after the `+`, or else one that stands beside the word for winning. So a date, a komi
/// or a player's total is no margin.
fn margin(text: &str) -> Option<Amount> {
    if let Some(rest) = after_plus(text) {
        return Some(Amount::take(rest)?.0);
    }
    let find = |is_margin: fn(&str, Amount, &str) -> bool| {
        Amount::all_in(text).find(|&(before, amount, after)| is_margin(before, amount, after))
    };
    Some(find(follows_verb).or_else(|| find(is_near_verb))?.1)
}

/// As in `wins by 2.5` and `胜3目`.
fn follows_verb(before: &str, amount: Amount, after: &str) -> bool {
    let before = before.trim_end().trim_end_matches(['ち', '了']);
    let goes_on = after
        .trim_start()
        .starts_with(|next: char| next.is_alphanumeric() || next == '-');
    let is_whole = (amount.unit.is_some() || !goes_on) && !after.starts_with('又');
    before.ends_with("by") || (is_whole && WINS.iter().any(|word| before.ends_with(word)))
}

/// As in `2目半勝ち` and `wins, 5 points`. Stones in these places are the winner's total, as in
/// `黑185子胜`, unless they end in a quarter.
fn is_near_verb(before: &str, amount: Amount, after: &str) -> bool {
    let is_gap = |char: char| !char.is_alphanumeric();
    let next = after.trim_start_matches([' ', 'の', '差', '获', '獲']);
    let is_last = after.chars().all(is_gap);
    let is_near = |word: &&str| {
        next.starts_with(word) || (is_last && before.trim_end_matches(is_gap).ends_with(word))
    };
    let may_be_margin = amount
        .unit
        .is_some_and(|unit| unit == Unit::Points || amount.has_quarter());
    may_be_margin && WINS.iter().any(is_near)
}

fn in_points(winner: Color, margin: Amount) -> Outcome {
    let points = margin
        .points(Unit::Points)
        .filter(|_| margin.unit != Some(Unit::Stones));
    by_margin(winner, points.unwrap_or_default())
}

/// Like [`read`], for a server's sentence. The two totals may follow a `>>`. Then the sentence may
/// leave out that its colour wins, and its margin is in points whatever it calls them.
pub(crate) fn sentence(text: &str) -> Option<Outcome> {
    let Some((words, _)) = text.split_once(">>") else {
        return read(text);
    };
    let words = words.replace('子', "目");
    let completed = format!("{}胜", words.trim_end_matches([' ', '!']));
    read(&words).or_else(|| margin(&amount::plain(&completed)).and(read(&completed)))
}

/// The win in points, if `text` has a margin that `is_in_stones`: `B+1.75` is B+3.5.
pub(crate) fn in_stones(text: &str, is_in_stones: impl Fn(Amount) -> bool) -> Option<Outcome> {
    let Outcome::Win {
        winner,
        by: WinBy::Score(_) | WinBy::Unspecified,
    } = read(text)?
    else {
        return None;
    };
    let margin = margin(&amount::plain(text)).filter(|&margin| is_in_stones(margin))?;
    let points = margin
        .points::<Score>(Unit::Stones)
        .filter(|points| points.halves() > 0)?;
    Some(by_margin(winner, points))
}

/// Servers write a margin of 0 where they know none.
pub(crate) fn by_margin(winner: Color, margin: Score) -> Outcome {
    match margin.halves() {
        1.. => Outcome::win(winner, WinBy::Score(margin)),
        _ => Outcome::win(winner, WinBy::Unspecified),
    }
}
