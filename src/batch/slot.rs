//! One game of a batch: its moves, and which of them the rules allow.

use alloc::vec::Vec;

use super::bits::{Bits, Grid};
use super::position::{Position, Removed};
use super::seen::{self, Seen};
use crate::board::Stones;
use crate::color::Color;
use crate::count::surrounded;
use crate::game::PAST_BOARDS;
use crate::rules::{Ko, Rules, Suicide};
use crate::score::Score;
use crate::size::Size;

/// What all the games of a batch have in common.
#[derive(Clone)]
pub(super) struct Terms<const W: usize> {
    pub(super) grid: Grid<W>,
    rules: Rules,
    keys: Vec<[u64; 2]>,
}

impl<const W: usize> Terms<W> {
    pub(super) fn new(size: Size, rules: Rules) -> Self {
        let (grid, keys) = (Grid::new(size), seen::keys(size));
        Terms { grid, rules, keys }
    }

    /// The action of a pass.
    pub(super) fn pass(&self) -> usize {
        self.grid.size.area()
    }

    /// A hash, less the stones that a play of this colour removes.
    fn hash_without(&self, mut hash: u64, color: usize, removed: &Removed<W>) -> u64 {
        removed
            .own
            .for_each(|stone| hash = hash.wrapping_sub(self.keys[stone][color]));
        removed
            .captured
            .for_each(|stone| hash = hash.wrapping_sub(self.keys[stone][1 - color]));
        hash
    }
}

/// The colours take turns, so a number of moves also says whose turn it is.
#[derive(Clone)]
pub(super) struct Slot<const W: usize> {
    position: Position<W>,
    /// The legal actions. The bit after the last point is the pass.
    pub(super) legal: Bits<W>,
    /// Every point from which Black, and White, has lost a stone.
    once_held: [Bits<W>; 2],
    hash: u64,
    pub(super) moves: usize,
    has_passed: bool,
    /// Black's and White's stones after each of the last moves, at its number in a ring.
    past: [[Bits<W>; 2]; PAST_BOARDS],
}

impl<const W: usize> Slot<W> {
    pub(super) fn new(terms: &Terms<W>, seen: &mut Seen) -> Self {
        let mut slot = Slot {
            position: Position::EMPTY,
            legal: Bits::NONE,
            once_held: [Bits::NONE; 2],
            hash: 0,
            moves: 0,
            has_passed: false,
            past: [[Bits::NONE; 2]; PAST_BOARDS],
        };
        seen.restart();
        slot.find_legal(terms, seen, Bits::NONE, true);
        slot
    }

    /// Black's and White's stones, fewer than [`PAST_BOARDS`] moves ago. None before the start.
    pub(super) fn stones_ago(&self, moves: usize) -> &[Bits<W>; 2] {
        &self.past[(self.moves + PAST_BOARDS - moves) % PAST_BOARDS]
    }

    /// Reads what a [step](Slot::step) with this action will most likely need, to bring it into the
    /// cache. The result means nothing.
    #[inline]
    pub(super) fn fetch(&self, terms: &Terms<W>, seen: &Seen, action: u16) -> u64 {
        let (mover, keys) = (self.moves % 2, terms.keys.get(usize::from(action)));
        let hash = self.hash.wrapping_add(keys.map_or(0, |keys| keys[mover]));
        let reply = hash.wrapping_add(terms.keys[0][1 - mover]);
        let entry = seen
            .entries
            .get(self.moves + 1)
            .map_or(0, |entry| entry.action);
        let Position {
            stones, in_atari, ..
        } = &self.position;
        let [black, white] = &self.past[(self.moves + 1) % PAST_BOARDS];
        let sets = [
            &stones[0],
            in_atari,
            &self.once_held[0],
            &self.once_held[1],
            black,
            white,
        ];
        let lists = seen.word(hash) ^ seen.word(reply) ^ u64::from(entry);
        sets.iter().fold(lists, |all, set| all ^ set.0[W - 1])
    }

    /// Makes a legal move, and tells whether it ends the game.
    pub(super) fn step(&mut self, terms: &Terms<W>, seen: &mut Seen, action: u16) -> bool {
        let (grid, index, mover) = (&terms.grid, usize::from(action), self.moves % 2);
        let (is_pass, mut ko, mut may_repeat) = (index == terms.pass(), Bits::NONE, true);
        if is_pass {
            self.position.pass();
        } else {
            let removed = self.position.play(grid, index);
            let is_in_atari = self.position.in_atari.contains(index);
            self.hash = self.hash.wrapping_add(terms.keys[index][mover]);
            if let Some(removed) = removed {
                self.hash = terms.hash_without(self.hash, mover, &removed);
                self.once_held[mover] = self.once_held[mover] | removed.own;
                self.once_held[1 - mover] = self.once_held[1 - mover] | removed.captured;
                let is_alone = (grid.points[index][1] & self.position.theirs()).is_empty();
                if is_in_atari && is_alone && !removed.captured.has_several() {
                    ko = removed.captured;
                }
            }
            // No earlier board had this stone, so none can come back unless it is captured.
            may_repeat = is_in_atari || self.once_held[mover].contains(index);
        }
        self.moves += 1;
        self.past[self.moves % PAST_BOARDS] = self.position.stones;
        if (is_pass && self.has_passed) || self.moves == 2 * terms.pass() {
            return true;
        }
        self.has_passed = is_pass;
        seen.record(self.moves, action, self.hash);
        self.find_legal(terms, seen, ko, may_repeat);
        false
    }

    /// 1 if the colour that has just moved leads in the count, -1 if it trails, and else 0.
    pub(super) fn reward(&self, terms: &Terms<W>) -> f32 {
        let (size, mut stones) = (terms.grid.size, Stones::default());
        for (color, bits) in Color::BOTH.into_iter().zip(self.stones_ago(0)) {
            *stones.of_mut(color) = bits.points(size);
        }
        let territory = surrounded(size, &stones);
        let [black, white] = Color::BOTH
            .map(|color| Score::points((*stones.of(color) | territory[color.index()]).len()));
        let lead = (black - white - terms.rules.komi().into())
            .halves()
            .signum();
        (if self.moves % 2 == 1 { lead } else { -lead }) as f32
    }

    fn find_legal(&mut self, terms: &Terms<W>, seen: &Seen, ko: Bits<W>, may_repeat: bool) {
        let (grid, position, rules) = (&terms.grid, &self.position, terms.rules);
        let empty = position.empty(grid) - ko;
        let living = empty & grid.beside(position.breathers(grid));
        // The suicide of a lone stone leaves the board as it is.
        let (suicides, lone_suicides) = match (rules.suicide(), rules.ko()) {
            _ if (empty - living).is_empty() => (Bits::NONE, Bits::NONE),
            (Suicide::Forbidden, _) => (Bits::NONE, Bits::NONE),
            (Suicide::Groups, _) | (_, Ko::Positional) => {
                ((empty - living) & grid.beside(position.own()), Bits::NONE)
            }
            (Suicide::Any, _) => (empty - living, empty - living - grid.beside(position.own())),
        };
        let mut legal = living | suicides;
        if rules.ko() != Ko::Simple {
            let mut suspects = lone_suicides;
            if may_repeat {
                suspects = suicides | self.suspects(terms, seen, living);
            }
            suspects.for_each(|index| {
                if self.repeats(terms, seen, index) {
                    legal = legal - grid.points[index][0];
                }
            });
        }
        self.legal = legal.with(terms.pass());
    }

    /// Those of the plays whose stone stays that may bring back a board. Its colour must have lost
    /// a stone there before.
    fn suspects(&self, terms: &Terms<W>, seen: &Seen, plays: Bits<W>) -> Bits<W> {
        let (mover, position) = (self.moves % 2, &self.position);
        let plays = plays & self.once_held[mover];
        let mut suspects = plays & terms.grid.beside(position.theirs() & position.in_atari);
        let hash_after = |index: usize| self.hash.wrapping_add(terms.keys[index][mover]);
        if seen.may_have_counts(hash_after(0)) {
            plays.for_each(|index| {
                if seen.may_have(hash_after(index)) {
                    suspects = suspects.with(index);
                }
            });
        }
        suspects
    }

    /// Whether a play would bring back a board that the superko rule bans.
    fn repeats(&self, terms: &Terms<W>, seen: &Seen, index: usize) -> bool {
        let removed = self.position.removed_by(&terms.grid, index);
        let mover = self.moves % 2;
        let with_stone = self.hash.wrapping_add(terms.keys[index][mover]);
        let hash = terms.hash_without(with_stone, mover, &removed);
        seen.may_have(hash) && self.has_seen_after(terms, seen, index, hash)
    }

    #[cold]
    fn has_seen_after(&self, terms: &Terms<W>, seen: &Seen, index: usize, hash: u64) -> bool {
        let mut after = self.position;
        after.play(&terms.grid, index);
        let is_banned =
            |&then: &usize| terms.rules.ko() == Ko::Positional || then % 2 != self.moves % 2;
        seen.find(hash, self.moves)
            .filter(is_banned)
            .any(|then| self.stones_after(terms, seen, then) == after.stones)
    }

    /// The stones after so many moves. A board that has left the ring is played out again.
    fn stones_after(&self, terms: &Terms<W>, seen: &Seen, moves: usize) -> [Bits<W>; 2] {
        if self.moves - moves < PAST_BOARDS {
            return *self.stones_ago(self.moves - moves);
        }
        let mut position = Position::EMPTY;
        for entry in &seen.entries[1..=moves] {
            match usize::from(entry.action) {
                index if index == terms.pass() => position.pass(),
                index => _ = position.play(&terms.grid, index),
            }
        }
        position.stones
    }
}
