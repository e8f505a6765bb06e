//! Rewriting what FF\[4\] forbids, and what other programs therefore refuse.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::export::APPLICATION;
use super::header::Header;
use super::private;
use super::properties::mover;
use super::tree::{Entry, NodeId, ROOT, Record};
use super::value::{self, SETUP};
use crate::{Error, Outcome, WinBy};

impl Record {
    /// The record as it is to be written. It has the same positions, rules and result.
    pub(super) fn conformed(&self) -> Cow<'_, Record> {
        let mut conformed = Cow::Borrowed(self);
        if self.check_is_go().is_err() {
            return conformed;
        }
        self.conform_header(&mut conformed);
        for node in self.ids().filter(|&node| !self.is_bare_move(node)) {
            for name in self.names(node) {
                let is_unfit = |raw: &&str| !self.fits(node, name, raw);
                if self.values(node, name).any(|raw| is_unfit(&raw)) {
                    let (unfit, fit): (Vec<_>, Vec<_>) =
                        self.values(node, name).partition(is_unfit);
                    let (record, aside) = (conformed.to_mut(), [private::NAME, name].concat());
                    record.put(node, name, &fit);
                    record.append(node, &aside, unfit.into_iter().map(String::from));
                }
            }
            if conformed.is_mixed(node) {
                // A record with no room for another node is written as it is.
                conformed.to_mut().split(node).ok();
            }
        }
        conformed
    }

    /// Whether a reader can follow the game past this value.
    fn fits(&self, node: NodeId, name: &str, raw: &str) -> bool {
        match name {
            "AB" | "AW" | "AE" => self.grid.is_area(raw),
            "SZ" => node == ROOT,
            _ => mover(name).is_none() || self.sound_move(node).is_some(),
        }
    }

    fn conform_header(&self, conformed: &mut Cow<'_, Record>) {
        // Fox's komi and result were put in points when they were read, and must not be again.
        if self.values(ROOT, "AP").len() > 1 || self.is_fox() {
            conformed.to_mut().put(ROOT, "AP", &[APPLICATION]);
        }
        let header = Header::along(self, self.main_line());
        if header.node("HA").is_some() && header.handicap() == Ok(1) {
            for node in self.main_line().filter(|&node| self.has(node, "HA")) {
                conformed.to_mut().put(node, "HA", &[""; 0]);
            }
            conformed.to_mut().say(ROOT, private::HANDICAP_ONE);
        }
        if let Some(node) = header.node("RE")
            && let Some(Outcome::Win { winner, by }) = header.result()
            && by == WinBy::Goal
        {
            let plain = Outcome::win(winner, WinBy::Unspecified).to_string();
            conformed.to_mut().put(node, "RE", &[plain]);
            conformed.to_mut().say(ROOT, private::BY_GOAL);
        }
    }

    /// Whether setup and a move share the node.
    pub(super) fn is_mixed(&self, node: NodeId) -> bool {
        self.move_group(node).is_some() && SETUP.iter().any(|name| self.has(node, name))
    }

    /// Gives a move that shares a node with setup a node of its own. Comments and markup describe
    /// the position after both, so they go with the move.
    pub(super) fn split(&mut self, node: NodeId) -> Result<(), Error> {
        let (stay, go): (Vec<Entry>, Vec<Entry>) = self.entries(node).partition(|entry| {
            let name = self.str(entry.name);
            let has_rules = node == ROOT && name == private::NAME;
            SETUP.contains(&name) || value::is_about_game(name) || has_rules
        });
        let next = self.insert_after(node)?;
        self.set_entries(node, &stay);
        self.set_entries(next, &go);
        Ok(())
    }
}
