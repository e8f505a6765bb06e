//! Putting the nodes of a newly parsed game in FF\[4\] form.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::scan;
use super::warnings::{Spot, Warnings};
use crate::error::quoted;
use crate::sgf::record::Record;
use crate::sgf::record::grid::Grid;
use crate::sgf::record::names::{SETUP, is_about_game, letter, mover, setup_name};
use crate::sgf::record::warning::WarningKind;
use crate::sgf::record::warning::WarningKind::{Rules, Size, Syntax, Value};
use crate::sgf::tree::{Entry, NodeId, ROOT, value};
use crate::{Color, Error, Move};

/// More than programs put into one node.
const MANY_PROPERTIES: usize = 64;

struct Repairer<'a> {
    record: &'a mut Record,
    warnings: &'a mut Warnings,
}

/// Fails if the board's size is beyond repair.
pub(super) fn repair(record: &mut Record, warnings: &mut Warnings) -> Result<(), Error> {
    let mut repairer = Repairer { record, warnings };
    repairer.read_size()?;
    // Most nodes hold a sound move and nothing else.
    let (record, mut others) = (&*repairer.record, Vec::new());
    for node in record.tree.ids() {
        if !record.is_bare_move(node) && record.names(node).next().is_some() {
            others.push(node);
        }
    }
    for &node in others.iter().filter(|&&node| node != ROOT) {
        repairer.mend_names(node);
    }
    if let Err(error) = repairer.record.check_is_go() {
        let spot = Spot::Game(repairer.record.tree.offset(ROOT, "GM"));
        repairer.warnings.add(Rules, spot, error);
        return Ok(());
    }

    let version = repairer.record.values(ROOT, "FF").next();
    let is_old = version.is_none_or(|version| matches!(version.trim(), "1" | "2" | "3"));
    for node in others {
        repairer.check_values(node, is_old)?;
    }
    Ok(())
}

impl Repairer<'_> {
    fn warn(&mut self, kind: WarningKind, entry: Entry, message: impl core::fmt::Display) {
        self.warnings
            .add(kind, Spot::Offset(entry.offset()), message);
    }

    /// To do it again changes nothing.
    fn mend_names(&mut self, node: NodeId) {
        self.respell_names(node);
        self.order_names(node);
    }

    fn respell_names(&mut self, node: NodeId) {
        if self.record.names(node).all(value::is_name) {
            return;
        }
        let mut entries = Vec::from_iter(self.record.tree.entries(node));
        for group in entries.chunk_by_mut(|a, b| a.name == b.name) {
            let spelled = self.record.tree.str(group[0].name);
            if value::is_name(spelled) {
                continue;
            }
            let name: String = scan::significant(spelled.as_bytes())
                .map(char::from)
                .collect();
            if !spelled.bytes().any(|byte| byte.is_ascii_uppercase()) {
                let message = format!("the name {} is read in capitals", quoted(spelled));
                self.warn(Syntax, group[0], message);
            }
            let name = self.record.tree.store(&name);
            group.iter_mut().for_each(|entry| entry.name = name);
        }
        self.record.tree.set_entries(node, &entries);
    }

    /// Leaves each name in the node once, and quick to find.
    fn order_names(&mut self, node: NodeId) {
        let mut names: SmallVec<[&str; 32]> = self.record.names(node).collect();
        names.sort_unstable_by(|a, b| a.bytes().cmp(b.bytes()));
        let has_repeats = names.windows(2).any(|pair| pair[0] == pair[1]);
        // Long lists of points are common, and as quick to search as they are to read.
        let has_many = names.len() > MANY_PROPERTIES;
        drop(names);
        if has_repeats {
            self.merge_repeats(node);
        }
        if has_many {
            self.record.tree.index_if_long(node);
        }
    }

    fn merge_repeats(&mut self, node: NodeId) {
        let record = &*self.record;
        let mut merged: Vec<Vec<Entry>> = Vec::new();
        let mut indices = BTreeMap::new();
        let mut seen = BTreeSet::new();
        for group in record.tree.groups(node) {
            let name = record.tree.str(group[0].name);
            let index = *indices.entry(name).or_insert(merged.len());
            if index == merged.len() {
                merged.push(Vec::new());
            } else {
                let message = format!("{} is repeated in a node, and is merged", quoted(name));
                self.warnings
                    .add(Syntax, Spot::Offset(group[0].offset()), message);
            }
            let name = merged[index].first().unwrap_or(&group[0]).name;
            let is_first = merged[index].is_empty();
            for &Entry { value, .. } in group {
                if seen.insert((index, record.tree.str(value))) || is_first {
                    merged[index].push(Entry { name, value });
                }
            }
        }
        self.record.tree.set_entries(node, &merged.concat());

        for name in ["C", "GC"] {
            if self.record.values(node, name).len() > 1 {
                let joined = self
                    .record
                    .values(node, name)
                    .collect::<Vec<_>>()
                    .join("\n");
                self.record.tree.put(node, name, &[joined]);
            }
        }
    }

    /// The first node of the main line with a size or a move, however their names are spelled.
    fn find_size(&mut self) -> Option<NodeId> {
        let mut node = ROOT;
        loop {
            self.mend_names(node);
            if self.record.tree.has(node, "SZ") || self.record.move_group(node).is_some() {
                return Some(node);
            }
            node = self.record.tree.first_child(node)?;
        }
    }

    fn read_size(&mut self) -> Result<(), Error> {
        let node = self.find_size().unwrap_or(ROOT);
        let record = &*self.record;
        let (mut grid, spot) = (None, Spot::Game(record.tree.offset(node, "SZ")));
        for &entry in record.tree.group(node, "SZ") {
            let raw = record.tree.str(entry.value).trim();
            if raw.is_empty() {
                self.warnings.add(
                    Size,
                    spot,
                    "the board size (SZ) is empty; it is taken to be 19",
                );
                continue;
            }
            let read = Grid::parse(&raw.replace(['x', 'X', '×'], ":"));
            let read = read.map_err(|error| record.tree.locate(error, entry))?;
            if Grid::parse(raw).is_err() {
                let message = format_args!("SZ {} is read as {}", quoted(raw), read.value());
                self.warnings.add(Size, spot, message);
            }
            if *grid.get_or_insert(read) != read {
                return Err(record
                    .tree
                    .locate(Error::new("there are two board sizes"), entry));
            }
        }
        let grid = grid.unwrap_or(Grid::DEFAULT);
        let is_tidy = record.values(ROOT, "SZ").eq([grid.value()]);
        if record.tree.has(node, "SZ") && !is_tidy {
            if node != ROOT {
                self.warnings
                    .add(Size, spot, "the board size (SZ) is moved to the first node");
                self.record.tree.put(node, "SZ", &[""; 0]);
            }
            self.record.tree.put(ROOT, "SZ", &[grid.value()]);
        }
        self.record.grid = grid;
        Ok(())
    }

    fn check_values(&mut self, node: NodeId, is_old: bool) -> Result<(), Error> {
        let (mut suspects, mut has_setup) = (Vec::new(), false);
        let (record, grid) = (&*self.record, self.record.grid);
        for group in record.tree.groups(node) {
            let name = record.tree.str(group[0].name);
            let mut values = group.iter().map(|entry| record.tree.str(entry.value));
            has_setup |= SETUP.contains(&name);
            let is_sound = match name {
                "B" | "W" => group.len() == 1 && values.all(|raw| grid.is_move(raw)),
                "AB" | "AW" | "AE" | "TB" | "TW" => values.all(|raw| grid.is_area(raw)),
                "PL" => values.eq(["B"]) || record.values(node, name).eq(["W"]),
                "SZ" => values.all(|raw| Grid::parse(raw) == Ok(grid)),
                "L" | "M" => !is_old,
                "VW" => !is_old || group.len() != 2,
                _ => !values.any(has_swallowed_property),
            };
            if !is_sound {
                suspects.push((String::from(name), group[0]));
            }
        }
        for (name, entry) in suspects {
            match &*name {
                "B" | "W" | "AB" | "AW" | "AE" | "TB" | "TW" => self.mend_points(node, &name),
                "PL" => self.mend_turn(node, entry),
                "SZ" => self.warn(Size, entry, "a second board size is ignored"),
                "L" | "M" => self.renew_markup(node, &name),
                "VW" => self.renew_view(node),
                _ => self.warn(
                    Syntax,
                    entry,
                    "a value runs into a property, so a `]` may be missing",
                ),
            }
        }
        if has_setup
            && self.record.is_mixed(node)
            && let Some(first) = { self.record.tree.entries(node).next() }
        {
            self.warn(
                Syntax,
                first,
                "setup and a move share a node, which is split in two",
            );
            self.record.split(node)?;
        }
        Ok(())
    }

    fn mend_points(&mut self, node: NodeId, name: &str) {
        let grid = self.record.grid;
        let is_move = mover(name).is_some();
        let is_sound = |raw: &str| grid.is_area(raw) || (is_move && grid.is_pass(raw));
        let mut values = Vec::new();
        for entry in self.record.tree.group(node, name).to_vec() {
            let raw = self.record.tree.str(entry.value);
            let compact = raw.replace(char::is_whitespace, "");
            let pieces = compact.split(',').map(|piece| match piece.parse::<Move>() {
                Ok(mv) if !is_sound(piece) => grid.spell_move(mv),
                _ => is_sound(piece).then(|| piece.into()),
            });
            let Some(pieces) = pieces.collect::<Option<Vec<String>>>() else {
                let error = grid.no_point(raw).context(name);
                values.push(raw.into());
                self.warn(Value, entry, format_args!("{error}, and is left out"));
                continue;
            };
            if pieces != [compact] {
                let read = quoted(&pieces.join(" "));
                self.warn(
                    Value,
                    entry,
                    format!("{name}: {} is read as {read}", quoted(raw)),
                );
            }
            values.extend(pieces);
        }
        let first = self.record.tree.group(node, name)[0];
        match mover(name) {
            Some(color) => self.mend_move(node, first, color, values),
            None => self.replace_values(node, first, &values),
        }
    }

    /// Some programs write setup stones as a move with many points.
    fn mend_move(&mut self, node: NodeId, first: Entry, color: Color, mut values: Vec<String>) {
        let grid = self.record.grid;
        if values.len() > 1 {
            let mut seen = BTreeSet::new();
            values.retain(|raw| !grid.is_pass(raw) && seen.insert(raw.clone()));
            if values.len() <= 1 {
                self.warn(
                    Value,
                    first,
                    "a move has values to spare, which are dropped",
                );
                values.resize(1, String::new());
            }
        }
        if matches!(&values[..], [raw] if grid.is_move(raw) || !grid.is_area(raw)) {
            return self.replace_values(node, first, &values);
        }
        self.warn(
            Value,
            first,
            "a move has several points, and is read as setup",
        );
        self.record.tree.put(node, letter(color), &[""; 0]);
        self.record
            .tree
            .append(node, setup_name(Some(color)), values);
    }

    /// Like `Tree::put`, but the property keeps its place in the file.
    fn replace_values(&mut self, node: NodeId, first: Entry, values: &[String]) {
        let name = String::from(self.record.tree.str(first.name));
        self.record.tree.put(node, &name, values);
        let mut entries = Vec::from_iter(self.record.tree.entries(node));
        for entry in &mut entries {
            if self.record.tree.str(entry.name) == name {
                entry.name = first.name;
            }
        }
        self.record.tree.set_entries(node, &entries);
    }

    fn mend_turn(&mut self, node: NodeId, entry: Entry) {
        match self.record.declared_turn(node) {
            Some(color) => self.record.tree.put(node, "PL", &[letter(color)]),
            None => self.warn(Value, entry, "PL names no colour, and is ignored"),
        }
    }

    /// Up to FF\[3\], `VW` lists two opposite corners of the view.
    fn renew_view(&mut self, node: NodeId) {
        let corners = Vec::from_iter(self.record.values(node, "VW")).join(":");
        if self.record.grid.is_area(&corners) {
            self.record.tree.put(node, "VW", &[corners]);
        }
    }

    /// Up to FF\[3\], `L` labels its points with the letters in order and `M` marks them.
    fn renew_markup(&mut self, node: NodeId, old: &str) {
        let (record, grid) = (&*self.record, self.record.grid);
        if !record
            .values(node, old)
            .all(|raw| raw.len() == 2 && grid.is_area(raw))
        {
            return;
        }
        let new = if old == "L" { "LB" } else { "MA" };
        let lettered = record.values(node, old).zip(('A'..='Z').cycle());
        let values = Vec::from_iter(lettered.map(|(raw, letter)| match old {
            "L" => format!("{raw}:{letter}"),
            _ => raw.into(),
        }));
        self.record.tree.put(node, old, &[""; 0]);
        self.record.tree.append(node, new, values);
    }
}

/// Whether a value ends as one does that lost its `]` and ran on through the next property.
fn has_swallowed_property(raw: &str) -> bool {
    let Some(at) = raw.bytes().rposition(|byte| byte == b'[') else {
        return false;
    };
    let (before, last_value) = raw.split_at(at);
    let lead = before.trim_end_matches(|char: char| char.is_ascii_uppercase());
    let name = &before[lead.len()..];
    let is_move = mover(name).is_some() && lead.trim_end().ends_with(';');
    let is_known = is_about_game(name) || SETUP.contains(&name);
    (is_move || is_known) && !last_value.contains(']')
}
