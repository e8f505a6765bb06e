//! A rule set as plain data.

mod katago;
mod presets;
mod switches;

pub use switches::{Ending, Goal, HandicapBonus, Ko, Scoring, Suicide};

use crate::score::Komi;

/// A rule set: start from a preset, and change any switch.
///
/// Every combination of the switches is a playable game. The default is [`Rules::chinese`].
///
/// ```
/// use weiqi::{Ko, Rules};
///
/// let rules = "Japanese".parse::<Rules>()?.with_komi("5.5".parse()?);
/// assert_eq!(rules.name(), Some("japanese"));
/// assert_eq!(rules.with_ko(Ko::Positional).name(), None);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    goal: Goal,
    ko: Ko,
    suicide: Suicide,
    komi: Komi,
    handicap_komi: Komi,
    ending: Ending,
    handicap_bonus: HandicapBonus,
}

impl Rules {
    /// What the players try to achieve.
    #[inline]
    pub const fn goal(self) -> Goal {
        self.goal
    }

    /// Which repetitions are banned.
    #[inline]
    pub const fn ko(self) -> Ko {
        self.ko
    }

    /// Which suicides are allowed.
    #[inline]
    pub const fn suicide(self) -> Suicide {
        self.suicide
    }

    /// The komi of an even game.
    pub const fn komi(self) -> Komi {
        self.komi
    }

    /// The komi of a game with a handicap of one or more.
    pub const fn handicap_komi(self) -> Komi {
        self.handicap_komi
    }

    /// What follows two passes in a row.
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// What White receives for the handicap stones.
    pub const fn handicap_bonus(self) -> HandicapBonus {
        self.handicap_bonus
    }

    /// These rules with another goal.
    #[must_use]
    pub const fn with_goal(self, goal: Goal) -> Rules {
        Rules { goal, ..self }
    }

    /// These rules with another ko rule.
    #[must_use]
    pub const fn with_ko(self, ko: Ko) -> Rules {
        Rules { ko, ..self }
    }

    /// These rules with another suicide rule.
    #[must_use]
    pub const fn with_suicide(self, suicide: Suicide) -> Rules {
        Rules { suicide, ..self }
    }

    /// These rules with this komi in every game, even or handicap.
    ///
    /// ```
    /// use weiqi::{Komi, Rules};
    ///
    /// let rules = Rules::japanese().with_komi("5.5".parse()?).with_handicap_komi(Komi::default());
    /// assert_eq!([rules.komi(), rules.handicap_komi()].map(f64::from), [5.5, 0.0]);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[must_use]
    pub const fn with_komi(self, komi: Komi) -> Rules {
        Rules { komi, ..self }.with_handicap_komi(komi)
    }

    /// These rules with this komi in handicap games only.
    #[must_use]
    pub const fn with_handicap_komi(self, handicap_komi: Komi) -> Rules {
        Rules {
            handicap_komi,
            ..self
        }
    }

    /// These rules with another ending.
    #[must_use]
    pub const fn with_ending(self, ending: Ending) -> Rules {
        Rules { ending, ..self }
    }

    /// These rules with another handicap bonus.
    #[must_use]
    pub const fn with_handicap_bonus(self, handicap_bonus: HandicapBonus) -> Rules {
        Rules {
            handicap_bonus,
            ..self
        }
    }

    /// How the game is counted, if it is.
    #[inline]
    pub(crate) const fn scoring(self) -> Option<Scoring> {
        match self.goal {
            Goal::Score(scoring) => Some(scoring),
            _ => None,
        }
    }
}
