//! The value of `RU`.

use crate::{Goal, Rules, Scoring};

/// Words that name a rule set within a longer text.
const NAMES: [(&[&str], Rules); 6] = [
    (
        &["chinese", "china", "中国", "中國", "중국"],
        Rules::chinese(),
    ),
    (
        &[
            "japanese", "japan", "korean", "korea", "日本", "日韩", "韩国", "韓国", "韓國", "일본",
            "한국",
        ],
        Rules::japanese(),
    ),
    (
        &["aga", "bga", "american", "british", "french"],
        Rules::aga(),
    ),
    (&["nz", "zealand"], Rules::new_zealand()),
    (&["tromp", "tt"], Rules::tromp_taylor()),
    (&["ing", "goe", "应氏", "應氏", "応氏", "응씨"], Rules::ING),
];

/// Words that name only a way to count.
const COUNTS: [(&[&str], Rules); 2] = [
    (&["area", "数子", "數子"], Rules::chinese()),
    (&["territory", "数目", "數目", "比目"], Rules::japanese()),
];

/// How well a text was understood.
#[derive(Clone, Copy)]
pub(crate) enum Reading {
    Exact,
    /// All but this part, which [`Rules`] cannot express.
    Without(&'static str),
    /// By one of its words, as in `Chinese, Pair Go`.
    ByWord,
}

pub(crate) fn read(text: &str) -> Option<(Rules, Reading)> {
    if let Some((rules, part)) = Rules::from_katago(text) {
        return Some((rules, part.map_or(Reading::Exact, Reading::Without)));
    }
    if let Ok(rules) = text
        .replace(|char: char| !char.is_alphanumeric(), "")
        .parse()
    {
        return Some((rules, Reading::Exact));
    }
    let text = text.to_ascii_lowercase();
    // Chinese, Japanese and Korean need no spaces around a word.
    let has = |word: &&str| match word.is_ascii() {
        true => text
            .split(|char: char| !char.is_ascii_alphabetic())
            .any(|own| own == *word),
        false => text.contains(word),
    };
    let only = |list: &[(&[&str], Rules)]| {
        let mut named = list.iter().filter(|(words, _)| words.iter().any(has));
        named
            .next()
            .map(|&(_, rules)| named.next().is_none().then_some(rules))
    };
    Some((only(&NAMES).or_else(|| only(&COUNTS))??, Reading::ByWord))
}

/// Changed rules go by the name of a rule set that counts the same way.
pub(crate) fn rules_name(rules: Rules) -> &'static str {
    match (rules.name(), rules.goal()) {
        (Some("aga"), _) => "AGA",
        (Some("new-zealand"), _) => "NZ",
        (Some("tromp-taylor"), _) => "Tromp-Taylor",
        _ if rules.with_komi(Rules::ING.komi()) == Rules::ING.with_komi(Rules::ING.komi()) => "GOE",
        (_, Goal::Score(Scoring::Area)) => "Chinese",
        (_, Goal::Score(Scoring::Territory)) => "Japanese",
        (name, _) => name.unwrap_or("custom"),
    }
}
