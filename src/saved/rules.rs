//! Rules, as their switches and never as a preset's name.

use core::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::save_as;
use crate::rules::{Ending, Goal, HandicapBonus, Ko, Rules, Suicide};
use crate::score::Komi;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", expecting = "saved rules", deny_unknown_fields)]
enum SavedRules {
    #[serde(rename = "v1")]
    V1 {
        goal: Goal,
        ko: Ko,
        suicide: Suicide,
        komi: Komi,
        handicap_komi: Komi,
        ending: Ending,
        handicap_bonus: HandicapBonus,
    },
}

save_as!(Rules, SavedRules);

impl From<&Rules> for SavedRules {
    fn from(rules: &Rules) -> SavedRules {
        SavedRules::V1 {
            goal: rules.goal(),
            ko: rules.ko(),
            suicide: rules.suicide(),
            komi: rules.komi(),
            handicap_komi: rules.handicap_komi(),
            ending: rules.ending(),
            handicap_bonus: rules.handicap_bonus(),
        }
    }
}

impl SavedRules {
    /// Every combination of the switches is a game.
    fn load(self) -> Result<Rules, Infallible> {
        let SavedRules::V1 {
            goal,
            ko,
            suicide,
            komi,
            handicap_komi,
            ending,
            handicap_bonus,
        } = self;
        Ok(Rules::chinese()
            .with_goal(goal)
            .with_ko(ko)
            .with_suicide(suicide)
            .with_komi(komi)
            .with_handicap_komi(handicap_komi)
            .with_ending(ending)
            .with_handicap_bonus(handicap_bonus))
    }
}
