//! Repairs to the game information, the servers' quirks among them.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::cyberoro;
use super::warnings::{Spot, Warnings};
use crate::error::quoted;
use crate::sgf::game::amount::{self, Amount, Unit};
use crate::sgf::game::header::Header;
use crate::sgf::game::opening::Opening;
use crate::sgf::game::rules::Reading;
use crate::sgf::game::rules::rules_name;
use crate::sgf::game::{private, result};
use crate::sgf::record::Record;
use crate::sgf::record::warning::WarningKind;
use crate::sgf::tree::{NodeId, ROOT};
use crate::{Color, Error, Handicap, Komi, PointSet, Scoring};

/// New values for properties.
type Changes = Vec<(NodeId, &'static str, Vec<String>)>;

struct Checker<'a> {
    record: &'a Record,
    header: Header<'a>,
    warnings: &'a mut Warnings,
    changes: Changes,
    /// Whether the komi has a quarter of a point, so that a margin with one is in points too.
    has_odd_komi: bool,
}

pub(super) fn settle(record: &mut Record, warnings: &mut Warnings) -> Result<(), Error> {
    if record.check_is_go().is_err() {
        return Ok(());
    }
    let mut checker = Checker {
        record,
        header: record.header(),
        warnings,
        changes: Changes::new(),
        has_odd_komi: false,
    };
    checker.check_conflicts();
    checker.check_rules();
    checker.check_komi();
    checker.check_handicap();
    checker.check_result();
    for (node, name, values) in checker.changes {
        record.tree.put(node, name, &values);
        if name == "AB" && record.is_mixed(node) {
            record.split(node)?;
        }
    }
    Ok(())
}

impl Checker<'_> {
    /// Warns about a property of the game information.
    fn warn(&mut self, name: &str, message: impl fmt::Display) {
        let kind = match name {
            "HA" => WarningKind::Handicap,
            "RE" => WarningKind::Result,
            "RU" => WarningKind::Rules,
            _ => WarningKind::Komi,
        };
        let node = self.header.node(name).unwrap_or(ROOT);
        let spot = Spot::Game(self.record.tree.offset(node, name));
        self.warnings.add(kind, spot, message);
    }

    fn counts_area(&self) -> bool {
        self.header.plain_rules().scoring() == Some(Scoring::Area)
    }

    fn check_conflicts(&mut self) {
        for name in ["HA", "KM", "RE", "RU"] {
            let node = self.header.node(name).unwrap_or(ROOT);
            let mut values = self.record.values(node, name).map(str::trim);
            if values
                .next()
                .is_some_and(|first| values.any(|other| other != first))
            {
                let message = format_args!("{name} has several values, and the first is used");
                self.warn(name, message);
            }
        }
    }

    fn check_rules(&mut self) {
        let record = self.record;
        let mut switches = record.private_items(ROOT);
        if let Err(error) = self.header.rules() {
            return self.warn("RU", error);
        }
        match self.header.named_rules() {
            Some((rules, Reading::ByWord)) => {
                let (text, name) = (
                    self.header.text("RU").unwrap_or_default(),
                    rules_name(rules),
                );
                self.warn(
                    "RU",
                    format_args!("the rules {} are read as {name}", quoted(&text)),
                );
            }
            Some((_, Reading::Without(part))) => {
                let message = format_args!("the rules (RU) have {part}, which is ignored");
                self.warn("RU", message);
            }
            None if !switches.any(|raw| raw.contains(':')) => {
                self.warn(
                    "RU",
                    match self.header.text("RU") {
                        Some(name) => format!(
                            "the rules {} are unknown; Japanese are assumed",
                            quoted(&name)
                        ),
                        None => "no rules are given (RU); Japanese are assumed".into(),
                    },
                );
            }
            _ => {}
        }
    }

    fn check_komi(&mut self) {
        let in_sgf = self.header.text("KM").map(|text| ("KM", text));
        let Some((name, text)) = in_sgf.or_else(|| cyberoro::komi(self.record)) else {
            if self
                .header
                .rules()
                .is_ok_and(|rules| rules.scoring().is_some())
            {
                self.warn("KM", "no komi is given (KM); 0 is assumed");
            }
            return;
        };
        let may_be_in_stones = self.counts_area() && !self.record.is_ours();
        let Some(written) = loose_komi(&text, may_be_in_stones) else {
            self.has_odd_komi = Amount::take(text.trim_start_matches('-'))
                .is_some_and(|(komi, _)| komi.has_quarter());
            if let Err(error) = self.header.komi() {
                self.warn(name, format_args!("{error}; the komi is unknown"));
            }
            return;
        };
        let komi = self.record.unscaled_komi(written).unwrap_or(written);
        // It may be in hundredths all the same.
        let grid = self.record.grid;
        let largest = (f64::from(grid.width) * f64::from(grid.height)).clamp(10.0, 200.0);
        if self.header.komi() != Ok(Some(komi)) {
            self.warn(
                name,
                format_args!("{name} {} is read as komi {komi}", quoted(&text)),
            );
            let node = self.header.node("KM").unwrap_or(ROOT);
            self.changes.push((node, "KM", vec![komi.to_string()]));
        } else if f64::from(komi).abs() > largest {
            self.warn(
                name,
                format_args!("the komi {komi} is very large, and is taken as it stands"),
            );
        } else if self.record.is_fox() && komi.halves() == 0 && self.header.handicap() == Ok(0) {
            self.warn(
                name,
                "Fox writes KM[0] for even games too, so the komi may be wrong",
            );
        }
    }

    fn check_handicap(&mut self) {
        let handicap = match self.header.handicap() {
            Ok(0 | 1) => return,
            Ok(_) if self.record.has_private_item(ROOT, private::HANDICAP_BEFORE) => return,
            Ok(handicap) => handicap,
            Err(error) => return self.warn("HA", format_args!("{error}, and is ignored")),
        };
        let opening = Opening::of(self.record, self.record.tree.line_from(ROOT));
        if opening.setup.has_black {
            return self.check_handicap_stones(handicap, opening);
        }
        if opening.is_free_handicap(handicap) {
            return;
        }
        let is_left_out = !opening.setup.has_white && opening.first_mover != Some(Color::Black);
        match self.fixed_stones(handicap).filter(|_| is_left_out) {
            Some(stones) => {
                self.warn(
                    "HA",
                    format_args!("HA[{handicap}] comes without stones; they are put on {stones:?}"),
                );
                let spelled = stones
                    .iter()
                    .filter_map(|stone| self.record.grid.spell(stone));
                self.changes.push((ROOT, "AB", spelled.collect()));
            }
            None => self.warn(
                "HA",
                format_args!("HA[{handicap}] comes without stones, and is ignored"),
            ),
        }
    }

    fn check_handicap_stones(&mut self, handicap: u16, opening: Opening) {
        if self.record.grid.size().is_err() {
            return;
        }
        let setup = self.record.main_line().take(opening.length);
        let add = |stones, node| stones | self.record.sound_points(node, "AB");
        let stones = setup.fold(PointSet::new(), add);
        if opening.setup.has_white || stones.len() != usize::from(handicap) {
            self.warn(
                "HA",
                format_args!(
                    "HA[{handicap}] does not match the setup stones, which are used as they are"
                ),
            );
        }
    }

    fn fixed_stones(&self, handicap: u16) -> Option<PointSet> {
        let size = self.record.grid.size().ok()?;
        let (_, stones) = Handicap::Fixed(handicap).set_out(size).ok()?;
        Some(self.record.implied_stones(stones))
    }

    fn check_result(&mut self) {
        let Some(text) = self.header.text("RE").filter(|text| !text.starts_with('?')) else {
            return;
        };
        let quotation = quoted(&text);
        // Some servers say "stones" for points, so the word alone does not decide.
        let is_in_stones = |margin: Amount| match margin.unit {
            Some(Unit::Stones) => self.counts_area() || margin.has_quarter(),
            Some(Unit::Points) => false,
            None if self.has_odd_komi => false,
            None => self.counts_area() && (self.record.is_fox() || margin.has_quarter()),
        };
        if let Some(result) = result::in_stones(&text, is_in_stones) {
            let message =
                format_args!("the result {quotation} is in stones, and is read as {result}");
            self.warn("RE", message);
            let node = self.header.node("RE").unwrap_or(ROOT);
            return self.changes.push((node, "RE", vec![result.to_string()]));
        }
        match self.header.result() {
            Some(result) if text.replace(' ', "").parse() == Ok(result) => {}
            Some(result) => self.warn(
                "RE",
                format_args!("the result {quotation} is read as {result}"),
            ),
            None => self.warn(
                "RE",
                format_args!("the result {quotation} is not understood"),
            ),
        }
    }
}

/// A komi as people type it: `6,5`, `5 1/2`, `６．５`, `6目半`, `黑贴3又3/4子`. Where it may be in
/// stones, a small one that ends in a quarter is.
fn loose_komi(text: &str, may_be_in_stones: bool) -> Option<Komi> {
    /// No rules give ten points. A komi such as 6.25 is an engine's, in points.
    const MOST_STONES: f64 = 5.0;
    if let Ok(komi) = text.parse() {
        return Some(komi);
    }
    let text = amount::plain(text);
    let text = text.trim_start_matches(['黑', '黒', '贴', '貼', ' ']);
    let (amount, rest) = Amount::take(text.strip_prefix('-').unwrap_or(text))?;
    if !rest.trim_matches([' ', '.', ',']).is_empty() {
        return None;
    }
    let is_in_stones = may_be_in_stones && amount.has_quarter() && amount.number < MOST_STONES;
    let usual = if is_in_stones {
        Unit::Stones
    } else {
        Unit::Points
    };
    let signed = if text.starts_with('-') {
        amount.negated()
    } else {
        amount
    };
    signed.points(amount.unit.unwrap_or(usual))
}
