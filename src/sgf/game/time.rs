//! Time in records: the control in `TM` and `OT`, and the clocks after each move.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::overtime::{self, NAMES};
use crate::clock::time_text::Seconds;
use crate::sgf::record::Record;
use crate::sgf::record::names::{GAME_INFO, letter};
use crate::sgf::tree::NodeId;
use crate::{Clock, Color, Error, TimeControl};

/// For each colour, the time and the periods or stones that it has left.
const CLOCKS: [[&str; 2]; 2] = [["BL", "OB"], ["WL", "OW"]];

impl Record {
    /// Writes the time control as `TM` and `OT`, in place of any that the main line had.
    ///
    /// Times are in seconds: `5x30 byo-yomi`, `25/600 Canadian` or `30 fischer`. SGF has no usual
    /// spelling for Fischer's cap, so it follows as `30 fischer, cap 300`.
    ///
    /// ```
    /// let mut record = weiqi::sgf::parse(b"(;SZ[9];B[ee])")?.remove(0);
    /// let control = "10m+5x30s".parse()?;
    /// record.set_time_control(control)?;
    /// assert_eq!(record.text(record.root(), "OT").unwrap(), "5x30 byo-yomi");
    /// assert_eq!(record.info().time_control(), Some(control));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the record would pass 1 GiB.
    pub fn set_time_control(&mut self, control: TimeControl) -> Result<(), Error> {
        let holds = |node, names: &[&str]| self.names(node).any(|name| names.contains(&name));
        // FF[4] allows one node of game information on a line.
        let home = self.main_line().find(|&node| holds(node, &GAME_INFO));
        let home = home.unwrap_or(self.root());
        let others = self.main_line().filter(|&node| node != home);
        let others: Vec<NodeId> = others.filter(|&node| holds(node, &NAMES)).collect();

        let mut properties = NAMES.map(|name| (name, Vec::new()));
        let removals = properties.clone();
        properties[0].1.push(Seconds(control.main()).to_string());
        properties[1].1.extend(overtime::spell(control));
        self.set_together(home, &properties)?;
        others
            .into_iter()
            .try_for_each(|node| self.set_together(node, &removals))
    }

    /// Writes what a colour has left after the move in `node`: the seconds as `BL` or `WL`, and once
    /// the main time is spent the periods or stones as `OB` or `OW`.
    ///
    /// ```
    /// use weiqi::{Clock, Color, sgf};
    ///
    /// let mut record = sgf::parse(b"(;SZ[9];B[ee])")?.remove(0);
    /// let (node, mut clock) = (record.main_line().last().unwrap(), Clock::new("10m".parse()?));
    /// clock.spend(std::time::Duration::from_millis(2500))?;
    /// record.set_clock(node, Color::Black, &clock)?;
    /// assert_eq!(record.text(node, "BL").unwrap(), "597.5");
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `node` has been removed, or the record would pass 1 GiB.
    pub fn set_clock(&mut self, node: NodeId, color: Color, clock: &Clock) -> Result<(), Error> {
        let [time_name, count_name] = CLOCKS[color.index()];
        let (time, count) = clock.face();
        let count = Vec::from_iter((count > 0).then(|| count.to_string()));
        self.set_together(
            node,
            &[
                (time_name, vec![Seconds(time).to_string()]),
                (count_name, count),
            ],
        )
    }

    /// What a colour has left at `node`, in any variation: the last `BL` and `OB`, or `WL` and `OW`, on
    /// the way there. Before its first move a colour has all its time.
    ///
    /// `None` without a [time control](crate::sgf::Info::time_control), if the colour has moved and no
    /// time of its is recorded, or if `node` has been removed.
    ///
    /// ```
    /// use weiqi::{Color, sgf};
    ///
    /// let record = sgf::parse_one(b"(;TM[600]OT[5x30 byo-yomi];B[pd]BL[30]OB[4])")?;
    /// let last = record.main_line().last().unwrap();
    /// assert_eq!(record.clock_at(last, Color::Black).unwrap().periods_left(), 4);
    /// assert_eq!(record.clock_at(last, Color::White).unwrap().main_left().as_secs(), 600);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn clock_at(&self, node: NodeId, color: Color) -> Option<Clock> {
        self.tree.check(node).ok()?;
        let control = self.time_control()?;
        let (mut clock, [time_name, count_name]) = (Clock::new(control), CLOCKS[color.index()]);
        let timed = |node| Some((node, overtime::time_left(&self.text(node, time_name)?)?));
        let Some((node, time)) = self.tree.ancestry(node).find_map(timed) else {
            let has_moved = self
                .tree
                .ancestry(node)
                .any(|node| self.tree.has(node, letter(color)));
            return (!has_moved).then_some(clock);
        };
        let count = self
            .text(node, count_name)
            .and_then(|text| text.trim().parse().ok());
        // Some programs give the periods during the main time too, and some never give them.
        let count = match count {
            Some(count) if time <= clock.period_left() => count,
            None if control.main().is_zero() => u32::MAX,
            _ => 0,
        };
        clock.set_left(time, count);
        Some(clock)
    }

    /// The time control on the main line, where the first value of each property counts. The search
    /// ends at the first move after any of them. A move that names no point is none, since it is not
    /// written as one.
    pub(crate) fn time_control(&self) -> Option<TimeControl> {
        let mut texts: [Option<String>; NAMES.len()] = Default::default();
        for node in self.main_line() {
            for name in self.names(node) {
                if let Some(index) = NAMES.iter().position(|&known| known == name) {
                    texts[index] = texts[index].take().or_else(|| self.text(node, name));
                }
            }
            if texts.iter().any(Option::is_some) && self.sound_move(node).is_some() {
                break;
            }
        }
        overtime::read(texts.map(Option::unwrap_or_default))
    }
}
