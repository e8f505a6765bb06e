//! The named rule sets.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Ending, Goal, HandicapBonus, Ko, Rules, Scoring, Suicide};
use crate::error::{Error, quoted};
use crate::score::Komi;
use crate::text::pad;

const NO_KOMI: Komi = Komi::from_halves(0);

const NAMED: [(&str, Rules); 12] = [
    ("chinese", Rules::chinese()),
    ("japanese", Rules::japanese()),
    ("aga", Rules::aga()),
    ("new-zealand", Rules::new_zealand()),
    ("tromp-taylor", Rules::tromp_taylor()),
    ("first-capture", Rules::first_capture()),
    ("most-capture", Rules::most_capture()),
    ("yi", Rules::yi()),
    ("hutchinson-weiqi", Rules::hutchinson_weiqi()),
    ("hutchinson-igo", Rules::hutchinson_igo()),
    ("five-in-a-row", Rules::five_in_a_row()),
    ("connect", Rules::connect()),
];

impl Rules {
    /// Ing's rules, as near as the switches come to them.
    pub(crate) const ING: Rules = Rules::tromp_taylor().with_ending(Ending::Agreement);

    /// Every preset: the five rule sets of Go, and then the older games.
    ///
    /// ```
    /// let names = weiqi::Rules::PRESETS.map(|rules| rules.to_string());
    /// assert_eq!(names[..3], ["chinese", "japanese", "aga"]);
    /// ```
    pub const PRESETS: [Rules; NAMED.len()] = {
        let mut presets = [Rules::chinese(); NAMED.len()];
        let mut index = 0;
        while index < NAMED.len() {
            presets[index] = NAMED[index].1;
            index += 1;
        }
        presets
    };

    /// `chinese`: area scoring, positional superko, no suicide, komi 7.5.
    pub const fn chinese() -> Rules {
        Rules {
            goal: Goal::Score(Scoring::Area),
            ko: Ko::Positional,
            suicide: Suicide::Forbidden,
            komi: Komi::from_halves(15),
            handicap_komi: Komi::from_halves(1),
            ending: Ending::Agreement,
            handicap_bonus: HandicapBonus::PerStone,
        }
    }

    /// `japanese`, also `korean`: territory scoring, simple ko, no suicide, komi 6.5.
    pub const fn japanese() -> Rules {
        Rules {
            goal: Goal::Score(Scoring::Territory),
            ko: Ko::Simple,
            komi: Komi::from_halves(13),
            handicap_bonus: HandicapBonus::None,
            ..Rules::chinese()
        }
    }

    /// `aga`: area scoring, situational superko, no suicide, komi 7.5.
    pub const fn aga() -> Rules {
        Rules {
            ko: Ko::Situational,
            handicap_bonus: HandicapBonus::PerStoneAfterFirst,
            ..Rules::chinese()
        }
    }

    /// `new-zealand`: area scoring, situational superko, suicide of groups, komi 7.
    pub const fn new_zealand() -> Rules {
        Rules {
            ko: Ko::Situational,
            suicide: Suicide::Groups,
            komi: Komi::from_halves(14),
            handicap_komi: NO_KOMI,
            handicap_bonus: HandicapBonus::None,
            ..Rules::chinese()
        }
    }

    /// `tromp-taylor`: area scoring of the board as it stands, positional superko, suicide of
    /// groups, komi 7.5.
    pub const fn tromp_taylor() -> Rules {
        Rules {
            suicide: Suicide::Groups,
            ending: Ending::AsItStands,
            handicap_bonus: HandicapBonus::None,
            ..Rules::chinese()
        }
    }

    /// `first-capture`: whoever first loses a stone loses the game.
    pub const fn first_capture() -> Rules {
        Rules::unscored(Goal::FirstCapture, Ko::Simple, Suicide::Any)
    }

    /// `most-capture`: whoever has taken more prisoners wins. No komi.
    pub const fn most_capture() -> Rules {
        Rules::yi().with_goal(Goal::Score(Scoring::Captures))
    }

    /// `yi`: whoever has more stones on the board wins. No komi.
    pub const fn yi() -> Rules {
        Rules {
            goal: Goal::Score(Scoring::Stones),
            komi: NO_KOMI,
            ..Rules::tromp_taylor()
        }
    }

    /// `hutchinson-weiqi`: Craig R. Hutchinson's teaching game, in which stones and their
    /// liberties count. Komi 7.5.
    pub const fn hutchinson_weiqi() -> Rules {
        Rules::tromp_taylor().with_goal(Goal::Score(Scoring::StonesAndLiberties))
    }

    /// `hutchinson-igo`: Craig R. Hutchinson's "Go, Baduk or Igo", in which territory counts and a
    /// pass costs a point. Komi 7.5.
    pub const fn hutchinson_igo() -> Rules {
        Rules::tromp_taylor()
            .with_goal(Goal::Score(Scoring::TerritoryWithPasses))
            .with_ending(Ending::Agreement)
    }

    /// `five-in-a-row`: five or more stones in a line win, and nothing is captured.
    pub const fn five_in_a_row() -> Rules {
        Rules::unscored(Goal::FiveInARow, Ko::Simple, Suicide::Forbidden)
    }

    /// `connect`: a group that touches two opposite edges wins. Stones are captured as in Go.
    pub const fn connect() -> Rules {
        Rules::unscored(Goal::Connect, Ko::Positional, Suicide::Forbidden)
    }

    const fn unscored(goal: Goal, ko: Ko, suicide: Suicide) -> Rules {
        Rules {
            goal,
            ko,
            suicide,
            ..Rules::tromp_taylor().with_komi(NO_KOMI)
        }
    }

    /// The name of the preset that these rules equal, komi aside.
    ///
    /// ```
    /// use weiqi::{Rules, Suicide};
    ///
    /// assert_eq!("NZ".parse::<Rules>()?.name(), Some("new-zealand"));
    /// assert_eq!(Rules::japanese().with_suicide(Suicide::Any).name(), None);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn name(self) -> Option<&'static str> {
        let switches = self.with_komi(NO_KOMI);
        let mut presets = NAMED.into_iter();
        presets.find_map(|(name, rules)| (rules.with_komi(NO_KOMI) == switches).then_some(name))
    }
}

/// The [name](Rules::name) of the nearest preset, and any switches that differ from it. The komi is
/// left out.
///
/// ```
/// use weiqi::{Ko, Rules};
///
/// assert_eq!(Rules::new_zealand().to_string(), "new-zealand");
/// assert_eq!(Rules::japanese().with_ko(Ko::Positional).to_string(), "japanese (positional superko)");
/// ```
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = self.switches_in_words();
        let changes = |preset: Rules| -> Vec<&str> {
            let pairs = own.into_iter().zip(preset.switches_in_words());
            pairs
                .filter_map(|(own, usual)| (own != usual).then_some(own))
                .collect()
        };
        let presets = NAMED
            .into_iter()
            .filter(|(_, preset)| preset.goal == self.goal);
        let nearest = presets
            .map(|(name, preset)| (name, changes(preset)))
            .min_by_key(|(_, changes)| changes.len());
        match nearest.unwrap_or(("custom", own.into())) {
            (name, changes) if changes.is_empty() => f.pad(name),
            (name, changes) => pad(f, format_args!("{name} ({})", changes.join(", "))),
        }
    }
}

impl Rules {
    fn switches_in_words(self) -> [&'static str; 4] {
        let ko = match self.ko {
            Ko::Simple => "simple ko",
            Ko::Positional => "positional superko",
            Ko::Situational => "situational superko",
        };
        let suicide = match self.suicide {
            Suicide::Forbidden => "no suicide",
            Suicide::Groups => "suicide of groups",
            Suicide::Any => "any suicide",
        };
        let ending = match self.ending {
            Ending::Agreement => "dead stones by agreement",
            Ending::AsItStands => "counted as it stands",
        };
        let bonus = match self.handicap_bonus {
            HandicapBonus::None => "no handicap bonus",
            HandicapBonus::PerStone => "a point for each handicap stone",
            HandicapBonus::PerStoneAfterFirst => "a point for each handicap stone after the first",
        };
        [ko, suicide, ending, bonus]
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::chinese()
    }
}

/// A name in lower case and without separators, so that `New Zealand` is `new-zealand`.
fn folded(name: &str) -> String {
    name.to_ascii_lowercase().replace([' ', '-', '_', '/'], "")
}

/// The rules that game records mean by a folded name that is no preset's.
fn other_spelling(name: &str) -> Option<Rules> {
    Some(match name {
        "cn" | "chn" | "zh" | "china" | "中国" | "中國" => Rules::chinese(),
        "chinesekgs" | "chineseogs" => Rules::chinese(),
        "jp" | "jpn" | "japan" | "日本" | "korean" | "ko" | "kr" => Rules::japanese(),
        "us" | "bga" | "french" => Rules::aga(),
        "nz" => Rules::new_zealand(),
        "ing" | "goe" | "inggoe" => Rules::ING,
        _ => return None,
    })
}

/// Takes a preset's name or a usual spelling of SGF's `RU`, such as `NZ`, in any letter case.
/// KataGo's spelling, such as `koSIMPLEscoreAREAtaxNONEsui0`, is taken where the switches can say
/// all of it.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rules, Error> {
        match Rules::from_katago(text) {
            Some((rules, None)) => return Ok(rules),
            Some((_, Some(part))) => {
                return Err(Error::new(format!("rules with {part} are not supported")));
            }
            None => {}
        }
        let name = folded(text);
        let wanted = name
            .trim_end_matches("rules")
            .trim_end_matches(['规', '規', '则', '則']);
        let preset = NAMED.iter().find(|(name, _)| folded(name) == wanted);
        let rules = preset.map(|&(_, rules)| rules);
        rules.or_else(|| other_spelling(wanted)).ok_or_else(|| {
            let names = NAMED.map(|(name, _)| name).join(", ");
            Error::new(format!(
                "{} is not a rule set: expected one of {names}",
                quoted(text)
            ))
        })
    }
}
