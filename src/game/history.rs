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

/// Where to find the board that follows a step: in a snapshot, and the plays made since.
#[derive(Clone, Copy, Debug)]
struct Source {
    snapshot: u32,
    /// The number of those plays. None of them removed a stone.
    added: u32,
    /// The last entry up to this one that is a play or the start.
    origin: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    step: Step,
    /// The low half of the board's hash, which is plenty to find candidates.
    hash: u32,
    source: Source,
    /// This one's bucket as it was before.
    earlier: Bucket,
}

/// A list of entries: the index of the latest in the low bits, and above it one bit that each of
/// their hashes picks. Those bits spare most searches a look at the entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bucket(u32);

impl Bucket {
    /// Room for many times the most moves that a game may have.
    const INDEX: u32 = (1 << 24) - 1;
    const EMPTY: Bucket = Bucket(Bucket::INDEX);
    /// The `earlier` of an entry that is in no bucket: a pass that records no new situation.
    const UNLISTED: Bucket = Bucket(Bucket::INDEX - 1);

    #[inline]
    fn bit(hash: u32) -> u32 {
        1 << (24 + (hash >> 29))
    }

    #[inline]
    fn with(self, index: usize, hash: u32) -> Bucket {
        Bucket(self.0 & !Bucket::INDEX | Bucket::bit(hash) | index as u32)
    }

    /// The latest entry, unless none has this hash.
    #[inline]
    fn latest(self, hash: u32) -> Option<usize> {
        (self.0 & Bucket::bit(hash) != 0).then_some((self.0 & Bucket::INDEX) as usize)
    }
}

/// The most stones added between two snapshots, which bounds the cost of recalling a board.
const SNAPSHOT_INTERVAL: u32 = 32;

/// The moves, with a hash table over the boards that they led to.
///
/// Entry 0 is the starting position, as if the opponent of the first player had just passed.
#[derive(Debug)]
pub(super) struct History {
    entries: Vec<Entry>,
    snapshots: Vec<Stones>,
    /// The entries for each value of a hash's low bits. The length is a power of two.
    buckets: Vec<Bucket>,
}

impl History {
    pub(super) fn new(start: &Board, turn: Color) -> History {
        let usual_length = start.size().area().next_power_of_two();
        let mut history = History {
            entries: Vec::with_capacity(usual_length),
            snapshots: Vec::with_capacity(usual_length / 16),
            buckets: vec![Bucket::EMPTY; usual_length],
        };
        let step = Step {
            color: turn.opponent(),
            mv: Move::Pass,
            ko: None,
            passes_in_a_row: 0,
            removed: false,
        };
        let source = history.snapshot(start);
        history.append(step, start.zobrist() as u32, source, true);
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
        let before = self.entries[self.len()].source;
        let source = if step.removed || before.added == SNAPSHOT_INTERVAL {
            self.snapshot(board)
        } else {
            Source {
                added: before.added + 1,
                origin: self.entries.len() as u32,
                ..before
            }
        };
        self.append(step, board.zobrist() as u32, source, true);
    }

    pub(super) fn push_pass(&mut self, step: Step) {
        let Entry { hash, source, .. } = self.entries[self.len()];
        // However many passes follow a play, they add one situation at most.
        let is_new = self
            .with_hash(hash)
            .take_while(|&index| index >= source.origin as usize)
            .all(|index| self.entries[index].step.color != step.color);
        self.append(step, hash, source, is_new);
    }

    /// Forgets the last move, and returns it.
    pub(super) fn pop(&mut self) -> Option<Step> {
        let entry = *self.entries[1..].last()?;
        self.entries.pop();
        let bucket = self.bucket(entry.hash);
        if entry.earlier != Bucket::UNLISTED {
            self.buckets[bucket] = entry.earlier;
        }
        let kept = self.entries[self.len()].source.snapshot as usize + 1;
        self.snapshots.truncate(kept);
        Some(entry.step)
    }

    /// The stones after this many moves.
    pub(super) fn position(&self, moves: usize) -> Stones {
        let source = self.entries[moves].source;
        let mut stones = self.snapshots[source.snapshot as usize];
        let mut index = source.origin as usize;
        for _ in 0..source.added {
            let step = self.entries[index].step;
            if let Move::Place(point) = step.mv {
                stones.of_mut(step.color).insert(point);
            }
            index = self.origin(index - 1);
        }
        stones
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
        self.with_hash(hash as u32)
            .filter(|&index| mover.is_none_or(|mover| self.entries[index].step.color == mover))
            .any(|index| self.position(index) == position())
    }

    /// How often the current board has arisen, at the start or by a play, before this time.
    pub(super) fn repetitions(&self, board: &Board) -> usize {
        let now = self.origin(self.len());
        self.with_hash(board.zobrist() as u32)
            .filter(|&index| index < now && self.origin(index) == index)
            .filter(|&index| self.position(index) == *board.position())
            .count()
    }

    #[inline]
    fn origin(&self, index: usize) -> usize {
        self.entries[index].source.origin as usize
    }

    /// Keeps the board for the next entry.
    #[inline]
    fn snapshot(&mut self, board: &Board) -> Source {
        self.snapshots.push(*board.position());
        Source {
            snapshot: self.snapshots.len() as u32 - 1,
            added: 0,
            origin: self.entries.len() as u32,
        }
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    /// The listed entries with this hash, latest first.
    #[inline]
    fn with_hash(&self, hash: u32) -> impl Iterator<Item = usize> {
        let mut rest = self.buckets[self.bucket(hash)];
        iter::from_fn(move || {
            loop {
                let index = rest.latest(hash)?;
                rest = self.entries[index].earlier;
                if self.entries[index].hash == hash {
                    return Some(index);
                }
            }
        })
    }

    #[inline]
    fn append(&mut self, step: Step, hash: u32, source: Source, is_listed: bool) {
        if self.entries.len() == self.buckets.len() {
            self.grow();
        }
        let earlier = if is_listed {
            self.list(self.entries.len(), hash)
        } else {
            Bucket::UNLISTED
        };
        self.entries.push(Entry {
            step,
            hash,
            source,
            earlier,
        });
    }

    /// Puts an entry in its bucket, and returns that bucket as it was.
    #[inline]
    fn list(&mut self, index: usize, hash: u32) -> Bucket {
        let bucket = self.bucket(hash);
        let earlier = self.buckets[bucket];
        self.buckets[bucket] = earlier.with(index, hash);
        earlier
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![Bucket::EMPTY; self.buckets.len() * 4];
        for index in 0..self.entries.len() {
            if self.entries[index].earlier != Bucket::UNLISTED {
                self.entries[index].earlier = self.list(index, self.entries[index].hash);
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

/// What keeps time and memory in proportion. No answer of a game depends on it.
#[cfg(test)]
mod tests {
    use super::{Bucket, SNAPSHOT_INTERVAL};
    use crate::{Color, Game, Move, Rules, Size};

    #[test]
    fn a_long_run_of_passes_is_listed_once_and_stores_no_board() {
        let mut game = Game::new(Size::square(3).unwrap(), Rules::aga());
        for _ in 0..100 {
            game.play(Move::Pass).unwrap();
            game.play(Move::Pass).unwrap();
            game.resume().unwrap();
        }
        let history = &game.history;
        let entries = history.entries.iter();
        let listed = entries.filter(|entry| entry.earlier != Bucket::UNLISTED);
        // The start, with each colour to move.
        assert_eq!((listed.count(), history.snapshots.len()), (2, 1));
        assert!(history.buckets.len() > history.len());
        assert_ne!(history.bucket(1), history.bucket(2));
    }

    #[test]
    fn quiet_plays_store_a_board_now_and_then() {
        let size = Size::square(19).unwrap();
        let mut game = Game::new(size, Rules::chinese());
        for point in size
            .points()
            .iter()
            .take(3 * (SNAPSHOT_INTERVAL as usize + 1))
        {
            game.set_turn(Color::Black).unwrap();
            game.play(point).unwrap();
        }
        assert_eq!(game.history.snapshots.len(), 1 + 3);
    }
}
