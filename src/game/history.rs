//! Every move of a game, and every board that it has seen.

use alloc::vec::Vec;
use core::iter;

use crate::board::{Board, Stones};
use crate::color::Color;
use crate::moves::Move;
use crate::point::Point;

/// A move, and what it leaves for the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) color: Color,
    pub(super) mv: Move,
    /// Where the opponent may not retake.
    pub(super) ko: Option<Point>,
    pub(super) passes_in_a_row: u8,
    /// Whether stones left the board.
    pub(super) removed: bool,
}

/// How to get the board that follows a step.
#[derive(Clone, Copy, Debug)]
enum Source {
    /// It is this one of the snapshots.
    Snapshot(u32),
    /// It is the board before with one more stone, the nth since a snapshot.
    Added(u32),
    /// The step is a pass, and the board is that of this entry, which is not.
    Unchanged(u32),
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    step: Step,
    hash: u64,
    source: Source,
    /// The entry that was in this one's bucket before it.
    earlier: u32,
    /// Whether the entry is in a bucket. A pass that records no new situation is not.
    indexed: bool,
}

const NO_ENTRY: u32 = u32::MAX;

/// The most stones added between two snapshots, which bounds the cost of recalling a board.
const SNAPSHOT_INTERVAL: u32 = 32;

/// The moves, with a hash table over the boards that they led to.
///
/// Entry 0 is the starting position, as if the opponent of the first player had just passed.
#[derive(Debug)]
pub(super) struct History {
    entries: Vec<Entry>,
    snapshots: Vec<Stones>,
    /// The latest entry for each value of a hash's low bits. The length is a power of two.
    buckets: Vec<u32>,
}

impl History {
    pub(super) fn new(start: &Board, turn: Color) -> History {
        let usual_length = start.size().area().next_power_of_two();
        let mut history = History {
            entries: Vec::with_capacity(usual_length),
            snapshots: vec![*start.position()],
            buckets: vec![NO_ENTRY; usual_length],
        };
        let step = Step {
            color: turn.opponent(),
            mv: Move::Pass,
            ko: None,
            passes_in_a_row: 0,
            removed: false,
        };
        history.append(step, start.zobrist(), Source::Snapshot(0), true);
        history
    }

    /// The number of moves.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.entries.len() - 1
    }

    /// The last move, or the stand-in for the start.
    #[inline]
    pub(super) fn last(&self) -> &Step {
        &self.entries[self.len()].step
    }

    /// The colour to move in the starting position.
    pub(super) fn first_turn(&self) -> Color {
        self.entries[0].step.color.opponent()
    }

    pub(super) fn steps(&self) -> impl ExactSizeIterator<Item = &Step> + DoubleEndedIterator {
        self.entries[1..].iter().map(|entry| &entry.step)
    }

    /// Records a play, given the board after it.
    #[inline]
    pub(super) fn push_play(&mut self, step: Step, board: &Board) {
        let added = match self.entries[self.origin(self.len())].source {
            Source::Added(count) => count + 1,
            _ => 1,
        };
        let source = if step.removed || added > SNAPSHOT_INTERVAL {
            self.snapshots.push(*board.position());
            Source::Snapshot(self.snapshots.len() as u32 - 1)
        } else {
            Source::Added(added)
        };
        self.append(step, board.zobrist(), source, true);
    }

    pub(super) fn push_pass(&mut self, step: Step) {
        let origin = self.origin(self.len());
        let hash = self.entries[origin].hash;
        // However many passes follow a play, they add one situation at most.
        let mut since_origin = self.with_hash(hash).take_while(|&index| index >= origin);
        let is_new = since_origin.all(|index| self.entries[index].step.color != step.color);
        drop(since_origin);
        self.append(step, hash, Source::Unchanged(origin as u32), is_new);
    }

    /// Forgets the last move, and returns it.
    pub(super) fn pop(&mut self) -> Option<Step> {
        let entry = *self.entries[1..].last()?;
        self.entries.pop();
        if entry.indexed {
            let bucket = self.bucket(entry.hash);
            self.buckets[bucket] = entry.earlier;
        }
        if let Source::Snapshot(_) = entry.source {
            self.snapshots.pop();
        }
        Some(entry.step)
    }

    /// The stones after this many moves.
    pub(super) fn position(&self, moves: usize) -> Stones {
        let mut stones = Stones::default();
        let mut index = moves;
        loop {
            let entry = &self.entries[index];
            match entry.source {
                Source::Unchanged(origin) => index = origin as usize,
                Source::Added(_) => {
                    if let Move::Place(point) = entry.step.mv {
                        stones.of_mut(entry.step.color).insert(point);
                    }
                    index -= 1;
                }
                Source::Snapshot(snapshot) => {
                    for color in Color::BOTH {
                        *stones.of_mut(color) |= *self.snapshots[snapshot as usize].of(color);
                    }
                    return stones;
                }
            }
        }
    }

    /// Whether a position has stood before; with `mover`, after a move of that colour.
    ///
    /// The hash only finds candidates. `position` is called for each, and the stones decide.
    #[inline]
    pub(super) fn has_seen(
        &self,
        hash: u64,
        mover: Option<Color>,
        position: impl Fn() -> Stones,
    ) -> bool {
        self.with_hash(hash)
            .filter(|&index| mover.is_none_or(|mover| self.entries[index].step.color == mover))
            .any(|index| self.position(index) == position())
    }

    /// How often the current board has arisen, at the start or by a play, before this time.
    pub(super) fn repetitions(&self, board: &Board) -> usize {
        let now = self.origin(self.len());
        self.with_hash(board.zobrist())
            .filter(|&index| index < now && self.origin(index) == index)
            .filter(|&index| self.position(index) == *board.position())
            .count()
    }

    /// The last entry up to this one that is a play or the start.
    #[inline]
    fn origin(&self, index: usize) -> usize {
        match self.entries[index].source {
            Source::Unchanged(origin) => origin as usize,
            _ => index,
        }
    }

    #[inline]
    fn bucket(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    /// The indexed entries with this hash, latest first.
    #[inline]
    fn with_hash(&self, hash: u64) -> impl Iterator<Item = usize> {
        let mut next = self.buckets[self.bucket(hash)] as usize;
        iter::from_fn(move || {
            loop {
                let (index, entry) = (next, self.entries.get(next)?);
                next = entry.earlier as usize;
                if entry.hash == hash {
                    return Some(index);
                }
            }
        })
    }

    #[inline]
    fn append(&mut self, step: Step, hash: u64, source: Source, indexed: bool) {
        if self.entries.len() == self.buckets.len() {
            self.grow();
        }
        let bucket = self.bucket(hash);
        let earlier = self.buckets[bucket];
        if indexed {
            self.buckets[bucket] = self.entries.len() as u32;
        }
        self.entries.push(Entry {
            step,
            hash,
            source,
            earlier,
            indexed,
        });
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![NO_ENTRY; self.buckets.len() * 4];
        for index in 0..self.entries.len() {
            if self.entries[index].indexed {
                let bucket = self.bucket(self.entries[index].hash);
                self.entries[index].earlier = self.buckets[bucket];
                self.buckets[bucket] = index as u32;
            }
        }
    }
}

impl Clone for History {
    fn clone(&self) -> History {
        History {
            entries: self.entries.clone(),
            snapshots: self.snapshots.clone(),
            buckets: self.buckets.clone(),
        }
    }

    fn clone_from(&mut self, source: &History) {
        self.entries.clone_from(&source.entries);
        self.snapshots.clone_from(&source.snapshots);
        self.buckets.clone_from(&source.buckets);
    }
}
