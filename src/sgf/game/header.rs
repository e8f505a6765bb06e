//! The game information of one line of a record.

use alloc::string::String;

use super::rules::{self, Reading};
use super::terms::Terms;
use super::{private, result};
use crate::error::quoted;
use crate::game::Carryover;
use crate::sgf::record::Record;
use crate::sgf::record::names::PRIVATE;
use crate::sgf::tree::{NodeId, ROOT};
use crate::{Error, HandicapBonus, Komi, Outcome, Rules, WinBy};

/// The values of `GM` for the games that can be played.
pub(crate) const GO: u32 = 1;
pub(crate) const FIVE_IN_A_ROW: u32 = 4;

/// The game information on a line. It may stand in any node, and the first value counts.
#[derive(Clone, Copy)]
pub(crate) struct Header<'a> {
    record: &'a Record,
    /// The first node with each of [`Header::NAMES`].
    nodes: [Option<NodeId>; 6],
}

impl<'a> Header<'a> {
    const NAMES: [&'static str; 6] = ["HA", "KM", "PB", "PW", "RE", "RU"];

    pub(crate) fn along(record: &'a Record, line: impl Iterator<Item = NodeId>) -> Header<'a> {
        let mut nodes = [None; 6];
        for node in line.filter(|&node| record.lone_move(node).is_none()) {
            for index in record.names(node).filter_map(Header::index) {
                nodes[index].get_or_insert(node);
            }
        }
        Header { record, nodes }
    }

    fn index(name: &str) -> Option<usize> {
        Header::NAMES.iter().position(|&known| known == name)
    }

    pub(crate) fn node(&self, name: &str) -> Option<NodeId> {
        self.nodes[Header::index(name)?]
    }

    /// The value without the space around it, unless that leaves nothing.
    pub(crate) fn text(&self, name: &str) -> Option<String> {
        let text = self.record.text(self.node(name)?, name)?;
        Some(text.trim().into()).filter(|text: &String| !text.is_empty())
    }

    pub(crate) fn komi(&self) -> Result<Option<Komi>, Error> {
        let komi = self.text("KM").map(|text| text.parse()).transpose();
        komi.map_err(|error| self.blame(error, "KM"))
    }

    /// The komi that the game is played with: 0 if the record gives none that can be read.
    pub(crate) fn komi_in_force(&self) -> Komi {
        self.komi().ok().flatten().unwrap_or_default()
    }

    pub(crate) fn handicap(&self) -> Result<u16, Error> {
        let unsaid = u16::from(self.record.has_private_item(ROOT, private::HANDICAP_ONE));
        self.text("HA").map_or(Ok(unsaid), |text| {
            let not_a_number = |_| Error::new(format!("{} is not a handicap", quoted(&text)));
            let handicap = text.parse().map_err(not_a_number);
            handicap.map_err(|error| self.blame(error, "HA"))
        })
    }

    pub(crate) fn result(&self) -> Option<Outcome> {
        Some(match result::read(&self.text("RE")?)? {
            Outcome::Win {
                winner,
                by: WinBy::Unspecified,
            } if self.record.has_private_item(ROOT, private::BY_GOAL) => {
                Outcome::win(winner, WinBy::Goal)
            }
            result => result,
        })
    }

    /// The rules that `GM` or `RU` names.
    pub(crate) fn named_rules(&self) -> Option<(Rules, Reading)> {
        match self.record.game_number() {
            FIVE_IN_A_ROW => Some((Rules::five_in_a_row(), Reading::Exact)),
            _ => rules::read(&self.text("RU")?),
        }
    }

    /// The rules that `RU`, `KM` and `HA` give. A record without a komi has none.
    pub(crate) fn plain_rules(&self) -> Rules {
        let rules = self
            .named_rules()
            .map_or(Rules::japanese(), |named| named.0);
        // Online-Go gives White a point for each handicap stone under Ing's rules too.
        let rules = match rules == Rules::ING && self.record.is_online_go() {
            true => rules.with_handicap_bonus(HandicapBonus::PerStone),
            false => rules,
        };
        let komi = self.komi_in_force();
        match self.handicap() {
            Ok(1..) => rules.with_handicap_komi(komi),
            _ => rules
                .with_komi(komi)
                .with_handicap_komi(rules.handicap_komi()),
        }
    }

    /// Fails if the private property has a word that this version does not know.
    pub(crate) fn rules(&self) -> Result<Rules, Error> {
        Ok(self.with_private()?.0)
    }

    /// The rules with the switches that the private property sets, and what it carries over.
    fn with_private(&self) -> Result<(Rules, Carryover), Error> {
        private::read_root(self.record, self.plain_rules())
            .map_err(|error| self.blame(error, PRIVATE))
    }

    /// Fails as [`Header::rules`] does, and if the record is of another game or its board is too large.
    pub(crate) fn terms(&self) -> Result<Terms, Error> {
        let (rules, carryover) = self.with_private()?;
        self.terms_with(rules, Some(self.komi_in_force()), carryover)
    }

    /// The terms under other rules, and with their komi.
    pub(crate) fn terms_under(&self, rules: Rules) -> Result<Terms, Error> {
        let carryover = self.with_private().map(|(_, carryover)| carryover);
        self.terms_with(rules, None, carryover.unwrap_or_default())
    }

    fn terms_with(
        &self,
        rules: Rules,
        komi: Option<Komi>,
        mut carryover: Carryover,
    ) -> Result<Terms, Error> {
        let (record, handicap) = (self.record, self.handicap().unwrap_or(0));
        record.check_is_go()?;
        let size = record
            .grid
            .size()
            .map_err(|error| self.blame(error, "SZ"))?;
        if record.has_private_item(ROOT, private::HANDICAP_BEFORE) {
            carryover.handicap = handicap;
        }
        let is_per_stone = rules.handicap_bonus() == HandicapBonus::PerStone;
        carryover.has_bonus_for_one = record.has_private_item(ROOT, private::BONUS_FOR_ONE)
            || (handicap == 1 && is_per_stone && record.is_online_go());
        Ok(Terms {
            size,
            rules,
            komi,
            handicap,
            carryover,
        })
    }

    /// Gives `error` the place in the file of a property of the game information or of the root.
    fn blame(&self, error: Error, name: &str) -> Error {
        let node = self.node(name).unwrap_or(ROOT);
        self.record.tree.blame(error, node, name)
    }
}

impl Record {
    /// The game information on the main line.
    pub(crate) fn header(&self) -> Header<'_> {
        Header::along(self, self.main_line())
    }

    /// The game that `GM` names.
    fn game_number(&self) -> u32 {
        let game = self.values(ROOT, "GM").next();
        game.and_then(|game| game.trim().parse().ok()).unwrap_or(GO)
    }

    /// Refuses the records of games that are not played with Go's stones and coordinates.
    pub(crate) fn check_is_go(&self) -> Result<(), Error> {
        match self.game_number() {
            GO | FIVE_IN_A_ROW => Ok(()),
            other => {
                let error = Error::new(format!("GM[{other}] is not Go, which is GM[1]"));
                Err(self.tree.blame(error, ROOT, "GM"))
            }
        }
    }
}
