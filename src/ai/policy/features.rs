//! What the network sees of a play.

use alloc::boxed::Box;

use super::position::Position;
use super::tactics::{chains_beside, liberties_after, vital_point_of_eye};
use crate::analysis::{Ladder, LadderReader};
use crate::board::{Cell, Chains};
use crate::color::Color;
use crate::point::{Point, SLOTS};
use crate::size::Size;

/// The plays that reading one ladder may take.
const LADDER_BUDGET: u32 = 150;

/// The steps to the 48 points nearest to a play.
const WINDOW: [(i16, i16); 48] = {
    let mut window = [(0, 0); 48];
    let (mut index, mut found) = (0, 0);
    while index < 81 {
        let (right, up) = (index % 9 - 4, index / 9 - 4);
        if index != 40 && right * right + up * up <= 16 {
            window[found] = (right, up);
            found += 1;
        }
        index += 1;
    }
    window
};

/// How a chain stands: caught in a ladder, in atari, or with two, three or more liberties.
const HEALTHS: usize = 6;
/// The places along a side: five lines from either edge, and the middle.
const LINES: usize = 11;
/// The ways in which a recent move lies from a play: up to four steps each way, or farther.
const BEARINGS: usize = 81 + 4;
/// The sizes of chain that are told apart: 1, 2, 3 to 5, and more.
const BULKS: usize = 4;

// The features are numbered in blocks, and these are the first numbers of the blocks.
const STONE: usize = 0;
const PLACE: usize = STONE + WINDOW.len() * 2 * HEALTHS;
const RECENT: usize = PLACE + LINES * LINES;
const TOUCH: usize = RECENT + 2 * BEARINGS;
const TOUCH_RECENT: usize = TOUCH + 2 * HEALTHS * BULKS;
const LIBERTIES: usize = TOUCH_RECENT + 2 * HEALTHS;
const JOINS: usize = LIBERTIES + 6 * 2;
const MARK: usize = JOINS + 2 * 5;
const STAGE: usize = MARK + MARKS;
/// The number of features.
pub(crate) const FEATURES: usize = STAGE + 3 * 6;

/// What reading has shown about a play.
#[derive(Clone, Copy)]
enum Mark {
    StartsLadder,
    RunsIntoLadder,
    SavesByCapture,
    WinsCapturingRace,
    VitalPoint,
    DuringKo,
}
const MARKS: usize = 6;

/// Reads a position once, and then gives the features of each play in it.
#[derive(Clone)]
pub(crate) struct Reader {
    ladders: LadderReader,
    trial: Box<Chains>,
    /// For each slot 0, or one more than the kind of its stone: its health, and whose it is.
    kinds: [u8; SLOTS],
    marks: [u8; SLOTS],
}

impl Reader {
    pub(crate) fn new(size: Size) -> Reader {
        Reader {
            ladders: LadderReader::new(size),
            trial: Chains::new(size),
            kinds: [0; SLOTS],
            marks: [0; SLOTS],
        }
    }

    /// Judges every chain of a position of the reader's size.
    pub(crate) fn read(&mut self, position: &Position) {
        (self.kinds, self.marks) = ([0; SLOTS], [0; SLOTS]);
        let chains = position.chains();
        for point in position.size().points() {
            if let Some(owner) = chains.cell(point).color()
                && chains.head(point) == point
            {
                let is_enemy = owner != position.turn();
                let kind = 1 + self.health(position, point, owner) * 2 + u8::from(is_enemy);
                for stone in chains.stones(point) {
                    self.kinds[stone.slot()] = kind;
                }
            }
        }
    }

    /// Tells `found` of each feature of a legal play in the position last read.
    #[inline]
    pub(crate) fn features(
        &mut self,
        position: &Position,
        point: Point,
        mut found: impl FnMut(usize),
    ) {
        let size = position.size();
        // A list first, so that no branch depends on where the stones are.
        let (mut stones, mut count) = ([0; 64], 0);
        for (index, &(right, up)) in WINDOW.iter().enumerate() {
            let kind = usize::from(self.kinds[point.step(right, up).slot()]);
            stones[count % 64] = (STONE + index * 2 * HEALTHS + kind) as u16;
            count += usize::from(kind != 0);
        }
        stones[..count]
            .iter()
            .for_each(|&stone| found(usize::from(stone) - 1));
        let lines = [(point.column(), size.width()), (point.row(), size.height())].map(line);
        found(PLACE + lines[0] * LINES + lines[1]);
        for (age, recent) in position.recent().into_iter().enumerate() {
            if let Some(recent) = recent {
                found(RECENT + age * BEARINGS + bearing(point, recent));
            }
        }
        let scale = usize::from(size.area() > 120) + usize::from(size.area() > 250);
        let filled = 8 * (size.area() - position.empty().len()) / size.area();
        found(STAGE + scale * 6 + filled.min(5));
        if position.shape(point).open_sides() < 4 {
            self.contact_features(position, point, &mut found);
        }
        let marks = self.marks[point.slot()];
        (0..MARKS)
            .filter(|mark| marks >> mark & 1 == 1)
            .for_each(|mark| found(MARK + mark));
    }

    fn contact_features(
        &mut self,
        position: &Position,
        point: Point,
        found: &mut impl FnMut(usize),
    ) {
        let (chains, mover) = (position.chains(), position.turn());
        let near_last = position.recent()[0].map(|last| {
            let [below, left, right, above] = last.adjacent();
            [last, below, left, right, above].map(|slot| chains.head(slot))
        });
        for (side, color) in [mover, mover.opponent()].into_iter().enumerate() {
            let heads = chains_beside(chains, point, color);
            for head in heads.iter() {
                let kind = usize::from(self.kinds[head.slot()]) - 1;
                let bulk = [1, 2, 5]
                    .iter()
                    .filter(|&&most| chains.len(*head) > most)
                    .count();
                found(TOUCH + kind * BULKS + bulk);
                if near_last.is_some_and(|near| near.contains(head)) {
                    found(TOUCH_RECENT + kind);
                }
            }
            found(JOINS + side * 5 + heads.len());
            let liberties = liberties_after::<5>(chains, color, point).len();
            found(LIBERTIES + side * 6 + liberties);
            if color == mover && liberties == 2 && self.is_caught_after(position, point, point) {
                self.mark(point, Mark::RunsIntoLadder);
            }
        }
        if Color::BOTH
            .iter()
            .any(|&owner| vital_point_of_eye(chains, point, owner) == Some(point))
        {
            self.mark(point, Mark::VitalPoint);
        }
        if position.ko().is_some() {
            self.mark(point, Mark::DuringKo);
        }
    }

    /// A number below [`HEALTHS`]. It also marks the plays that decide the chain's fate.
    fn health(&mut self, position: &Position, head: Point, owner: Color) -> u8 {
        let (chains, mover) = (position.chains(), position.turn());
        let liberties = chains.first_liberties::<4>(head);
        if liberties.len() > 2 {
            return liberties.len() as u8 + 1;
        }
        let reader = if liberties.len() == 1 {
            owner
        } else {
            owner.opponent()
        };
        let is_caught = self.ladders.read(chains, head, reader, LADDER_BUDGET) == Ladder::Captured;
        if owner == mover {
            let mark = match liberties.len() {
                1 => Mark::SavesByCapture,
                _ => Mark::WinsCapturingRace,
            };
            for enemy in chains.beside(head, Cell::stone(mover.opponent())) {
                let targets = chains.first_liberties::<3>(enemy);
                if targets.len() <= liberties.len() {
                    targets.iter().for_each(|&target| self.mark(target, mark));
                }
            }
        } else if is_caught && liberties.len() == 2 {
            for &atari in liberties.iter() {
                if self.is_caught_after(position, atari, head) {
                    self.mark(atari, Mark::StartsLadder);
                }
            }
        }
        2 * (liberties.len() as u8).saturating_sub(1) + u8::from(!is_caught)
    }

    /// Whether the chain on `prey` is caught in a ladder after a play on `point`.
    fn is_caught_after(&mut self, position: &Position, point: Point, prey: Point) -> bool {
        if !position.allows(point) {
            return false;
        }
        let mover = position.turn();
        self.trial
            .copy_from(position.chains(), position.size().height());
        self.trial.play(mover, point, |_, _| {});
        self.ladders
            .read(&self.trial, prey, mover.opponent(), LADDER_BUDGET)
            == Ladder::Captured
    }

    fn mark(&mut self, point: Point, mark: Mark) {
        self.marks[point.slot()] |= 1 << mark as u8;
    }
}

/// Which of the [`LINES`] a column or row is, on a side of this length.
fn line((index, side): (u8, u8)) -> usize {
    let (near, far) = (usize::from(index), usize::from(side - 1 - index));
    if near <= far {
        near.min(5)
    } else {
        LINES - 1 - far.min(5)
    }
}

/// Which of the [`BEARINGS`] leads from one point to another.
fn bearing(from: Point, to: Point) -> usize {
    let right = i32::from(to.column()) - i32::from(from.column());
    let up = i32::from(to.row()) - i32::from(from.row());
    let index = match right.abs().max(up.abs()) {
        0..=4 => (up + 4) * 9 + right + 4,
        distance => 81 + ((distance - 4) / 2).min(3),
    };
    index as usize
}
