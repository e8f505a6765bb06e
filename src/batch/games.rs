//! The games of a batch, on boards that fit into `W` words.

use alloc::vec::Vec;
use core::hint::black_box;

use super::runs::Runs;
use super::seen::{Entry, Seen};
use super::slot::{Slot, Terms};
use crate::game::{PAST_BOARDS, PLANES};
use crate::point_set::PointSet;
use crate::rules::Rules;
use crate::size::Size;

/// What each step reads lies together in `slots`. The two long lists are touched in one place each.
#[derive(Clone)]
pub(super) struct Games<const W: usize> {
    terms: Terms<W>,
    slots: Vec<Slot<W>>,
    entries: Vec<Entry>,
    filters: Vec<u64>,
    /// That of each game's filter.
    filter_length: usize,
}

/// The games whose memory is asked for before any of them moves, so that the waits overlap.
const FETCHED_TOGETHER: usize = 16;

impl<const W: usize> Games<W> {
    /// `None` if memory cannot hold them.
    pub(super) fn new(size: Size, rules: Rules, games: usize) -> Option<Self> {
        let (entries, words) = (2 * size.area(), Seen::filter_length(size));
        let each = size_of::<Slot<W>>() + entries * size_of::<Entry>() + words * size_of::<u64>();
        // A system may grant each list by itself, and then run out as they are filled.
        drop(black_box(with_room::<u8>(games.checked_mul(each)?)?));
        let mut batch = Games {
            terms: Terms::new(size, rules),
            slots: with_room(games)?,
            entries: with_room(games * entries)?,
            filters: with_room(games * words)?,
            filter_length: words,
        };
        batch.entries.resize(games * entries, Entry::default());
        batch.filters.resize(games * words, 0);
        let parts =
            (batch.entries.chunks_exact_mut(entries)).zip(batch.filters.chunks_exact_mut(words));
        batch.slots.extend(
            parts.map(|(entries, filter)| Slot::new(&batch.terms, &mut Seen { entries, filter })),
        );
        Some(batch)
    }

    /// The first game whose action is illegal.
    pub(super) fn first_illegal(&self, actions: &[u16]) -> Option<usize> {
        let mut pairs = self.slots.iter().zip(actions);
        pairs.position(|(slot, &action)| !slot.legal.contains(action.into()))
    }

    pub(super) fn step(&mut self, actions: &[u16], rewards: &mut [f32], ended: &mut [bool]) {
        let mut games = (actions.iter().zip(rewards)).zip(ended).enumerate();
        for first in (0..self.slots.len()).step_by(FETCHED_TOGETHER) {
            // The smallest games wait so little that it would cost more than it saves.
            if W > 2 {
                self.fetch(first, actions);
            }
            for (game, ((&action, reward), ended)) in games.by_ref().take(FETCHED_TOGETHER) {
                let (terms, slot, mut seen) = self.game(game);
                (*ended, *reward) = (slot.step(terms, &mut seen, action), 0.0);
                if *ended {
                    *reward = slot.reward(terms);
                    *slot = Slot::new(terms, &mut seen);
                }
            }
        }
    }

    /// Brings into the cache what the next few games need for their actions.
    fn fetch(&mut self, first: usize, actions: &[u16]) {
        let mut fetched = 0;
        for (game, &action) in (first..).zip(&actions[first..]).take(FETCHED_TOGETHER) {
            let (terms, slot, seen) = self.game(game);
            fetched ^= slot.fetch(terms, &seen, action);
        }
        black_box(fetched);
    }

    #[inline(always)]
    fn game(&mut self, game: usize) -> (&Terms<W>, &mut Slot<W>, Seen<'_>) {
        let (entries, words) = (2 * self.terms.pass(), self.filter_length);
        let seen = Seen {
            entries: &mut self.entries[game * entries..][..entries],
            filter: &mut self.filters[game * words..][..words],
        };
        (&self.terms, &mut self.slots[game], seen)
    }

    /// Starts a game again, and makes legal moves that do not end it.
    pub(super) fn set(&mut self, game: usize, actions: impl Iterator<Item = usize>) {
        let (terms, slot, mut seen) = self.game(game);
        *slot = Slot::new(terms, &mut seen);
        actions.for_each(|action| _ = slot.step(terms, &mut seen, action as u16));
    }

    pub(super) fn observe<T: Copy>(&self, values: [T; 2], planes: &mut [T], legal: &mut [bool]) {
        // On the commonest small board the offsets cost as much as the values, unless they are constants.
        const NINE: usize = Size::NINE.area();
        match self.terms.grid.size.area() {
            NINE if W == 2 => self.observe_area(NINE, values, planes, legal),
            area => self.observe_area(area, values, planes, legal),
        }
    }

    #[inline(always)]
    fn observe_area<T: Copy>(
        &self,
        area: usize,
        values: [T; 2],
        planes: &mut [T],
        legal: &mut [bool],
    ) {
        let (runs, flags) = (Runs::new(values), Runs::new([false, true]));
        for (game, slot) in self.slots.iter().enumerate() {
            let (mover, planes) = (
                slot.moves % 2,
                &mut planes[game * PLANES * area..][..PLANES * area],
            );
            for ago in 0..PAST_BOARDS {
                let (stones, pair) = (slot.stones_ago(ago), &mut planes[2 * ago * area..]);
                runs.write(&stones[mover], area, pair);
                runs.write(&stones[1 - mover], area, &mut pair[area..]);
            }
            planes[(PLANES - 1) * area..][..area].fill(values[mover]);
            flags.write(&slot.legal, area + 1, &mut legal[game * (area + 1)..]);
        }
    }

    /// A game's black and white stones.
    pub(super) fn stones(&self, game: usize) -> Option<[PointSet; 2]> {
        let stones = self.slots.get(game)?.stones_ago(0);
        Some(stones.map(|bits| bits.points(self.terms.grid.size)))
    }

    /// The actions of a game since it last started.
    pub(super) fn actions(&self, game: usize) -> Option<Vec<u16>> {
        let (moves, first) = (
            self.slots.get(game)?.moves,
            game * 2 * self.terms.pass() + 1,
        );
        Some(
            self.entries[first..first + moves]
                .iter()
                .map(|entry| entry.action)
                .collect(),
        )
    }
}

fn with_room<T>(length: usize) -> Option<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).ok().map(|()| list)
}
