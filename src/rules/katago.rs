//! KataGo's way to spell rules out, such as `koPOSITIONALscoreAREAtaxNONEsui1`.

use super::{HandicapBonus, Ko, Rules, Suicide};

#[derive(Clone, Copy, PartialEq)]
enum Tax {
    None,
    /// Eyes in seki score nothing.
    Seki,
    /// Each group pays two points.
    All,
}

impl Rules {
    /// The nearest rules, and the first part that they cannot say. `None` for any other spelling.
    ///
    /// The komi and the ending are those of Chinese or Japanese rules, by the scoring.
    pub(crate) fn from_katago(text: &str) -> Option<(Rules, Option<&'static str>)> {
        let rest = &mut { text };
        let kos = [
            ("simple", Ko::Simple),
            ("positional", Ko::Positional),
            ("situational", Ko::Situational),
        ];
        let ko = take(rest, "ko", &kos)?;
        let scorings = [
            ("area", (Rules::chinese(), Tax::None)),
            ("territory", (Rules::japanese(), Tax::Seki)),
        ];
        let (rules, own_tax) = take(rest, "score", &scorings)?;
        let taxes = [("none", Tax::None), ("seki", Tax::Seki), ("all", Tax::All)];
        // Early versions had no tax.
        let tax = take(rest, "tax", &taxes).unwrap_or(own_tax);
        let suicides = [("0", Suicide::Forbidden), ("1", Suicide::Groups)];
        let suicide = take(rest, "sui", &suicides)?;
        let flags = [("0", false), ("1", true)];
        let has_button = take(rest, "button", &flags).unwrap_or(false);
        let bonuses = [
            ("n-1", HandicapBonus::PerStoneAfterFirst),
            // A record's `RU` is read without its punctuation.
            ("n1", HandicapBonus::PerStoneAfterFirst),
            ("n", HandicapBonus::PerStone),
            ("0", HandicapBonus::None),
        ];
        let bonus = take(rest, "whb", &bonuses).unwrap_or(HandicapBonus::None);
        // Whether KataGo may pass before it has captured the dead is manners, and no rule.
        take(rest, "fpok", &flags);

        let unsaid = match tax {
            _ if tax == own_tax => has_button.then_some("a button"),
            Tax::None => Some("territory in seki"),
            Tax::Seki => Some("a tax on seki under area scoring"),
            Tax::All => Some("a tax on each group"),
        };
        let rules = rules.with_ko(ko).with_suicide(suicide);
        rest.is_empty()
            .then_some((rules.with_handicap_bonus(bonus), unsaid))
    }
}

/// Takes `key` and the first of `words` that follows it off the front of `rest`.
fn take<T: Copy>(rest: &mut &str, key: &str, words: &[(&str, T)]) -> Option<T> {
    let value = after(rest, key)?;
    words.iter().find_map(|&(word, meaning)| {
        *rest = after(value, word)?;
        Some(meaning)
    })
}

fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (front, rest) = text.split_at_checked(word.len())?;
    front.eq_ignore_ascii_case(word).then_some(rest)
}
