//! Every move of a game, and every board that it has seen.

use alloc::vec::Vec;

use super::seen::Seen;
use super::step::{Action, Removal, Step};
use crate::board::{Board, Stones};
use crate::color::Color;
use crate::point::Point;

/// The moves from one snapshot to the next, which bounds the cost of recalling a board.
const SNAPSHOT_INTERVAL: usize = 32;

/// The stones after some move, from which the history can be walked back.
#[derive(Clone, Copy, Debug)]
struct Snapshot {
    stones: Stones,
    /// How many stones had been removed by then.
    removed: usize,
}

/// A board that had arisen before.
#[derive(Clone, Copy, Debug)]
struct Repeat {
    /// The number of moves that led to it this time.
    moves: u32,
    /// How often it had arisen, at the start or by a play.
    times: u32,
}

/// The moves, and the boards that they led to.
///
/// Step 0 is the starting position, as if the opponent of the first player had just passed.
#[derive(Debug)]
pub(super) struct History {
    steps: Vec<Step>,
    /// A copy of the last of them, so that most questions about a position need not wait for the list.
    last: Step,
    /// The stones that each step removed, one step after another.
    removed: Vec<Point>,
    /// One for the end of each full interval.
    snapshots: Vec<Snapshot>,
    /// The board after each step. A pass is listed only if it brings a new situation.
    seen: Seen,
    /// In the order of the moves. Most games have none.
    repeats: Vec<Repeat>,
}

impl History {
    pub(super) fn new(start: &Board, turn: Color) -> History {
        let usual_length = start.size().area().next_power_of_two();
        let action = Action::Pass {
            in_a_row: 0,
            both_had_turn: false,
        };
        let color = turn.opponent();
        let mut history = History {
            last: Step { color, action },
            steps: Vec::with_capacity(usual_length),
            removed: Vec::with_capacity(usual_length / 2),
            snapshots: Vec::with_capacity(usual_length / SNAPSHOT_INTERVAL),
            seen: Seen::with_capacity(usual_length),
            repeats: Vec::new(),
        };
        history.steps.push(history.last);
        history.seen.push(start.zobrist(), true);
        history
    }

    /// The number of moves.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.steps.len() - 1
    }

    /// The last move, or the stand-in for the start.
    #[inline]
    pub(super) fn last(&self) -> Step {
        self.last
    }

    /// The stones that the last move removed.
    #[inline]
    pub(super) fn last_removed(&self) -> &[Point] {
        &self.removed[self.removed.len() - self.last().removed()..]
    }

    /// The point of the ko that the last move took.
    #[inline]
    pub(super) fn ko(&self) -> Option<Point> {
        self.removed
            .last()
            .copied()
            .filter(|_| self.last().is(Removal::Ko))
    }

    /// Makes the start the end of a move that took a ko on this point. There are no moves yet.
    pub(super) fn begin_with_ko(&mut self, point: Point) {
        // The stone was gone before the start, so no step has removed it or can put it back.
        self.steps[0].action = Action::Play {
            point,
            removed: 0,
            removal: Removal::Ko,
        };
        self.last = self.steps[self.len()];
        self.removed.push(point);
    }

    /// The colour to move in the starting position.
    pub(super) fn first_turn(&self) -> Color {
        self.steps[0].color.opponent()
    }

    #[inline]
    pub(super) fn steps(&self) -> &[Step] {
        &self.steps[1..]
    }

    /// Notes a stone that the play about to be pushed removes.
    #[inline]
    pub(super) fn note_removed(&mut self, stone: Point) {
        self.removed.push(stone);
    }

    /// Records a play, given the board after it, which may be known to be new.
    #[inline(always)]
    pub(super) fn push_play(&mut self, step: Step, board: &Board, is_new: bool) {
        let may_have_stood = self.append(step, board, true);
        if may_have_stood & !is_new {
            self.note_any_repeat(board);
        }
    }

    pub(super) fn push_pass(&mut self, color: Color, in_a_row: u8, board: &Board) {
        // However many passes follow a play, they add one situation at most.
        let last = self.last();
        let had_both = matches!(
            last.action,
            Action::Pass {
                both_had_turn: true,
                ..
            }
        );
        let is_new = !had_both && color != last.color;
        let times = self.repetitions();
        let both_had_turn = had_both || is_new;
        let action = Action::Pass {
            in_a_row,
            both_had_turn,
        };
        self.append(Step { color, action }, board, is_new);
        if times > 0 {
            self.note_repeat(times);
        }
    }

    /// Forgets the last move, of which there must be one.
    pub(super) fn pop(&mut self) {
        let moves = self.len();
        self.repeats.pop_if(|repeat| repeat.moves as usize == moves);
        self.removed
            .truncate(self.removed.len() - self.last().removed());
        self.snapshots.truncate((moves - 1) / SNAPSHOT_INTERVAL);
        self.seen.pop();
        self.steps.pop();
        self.last = self.steps[self.len()];
    }

    /// The moves from the last one back, each with the stones that it removed.
    #[inline]
    pub(super) fn back(&self) -> impl Iterator<Item = (Step, &[Point])> {
        back(self.steps(), &self.removed)
    }

    /// The stones after this many moves, given the board as it is now.
    pub(super) fn position(&self, moves: usize, now: &Board) -> Stones {
        let interval = moves / SNAPSHOT_INTERVAL;
        let (stones, removed, end) = match self.snapshots.get(interval) {
            Some(later) => (
                &later.stones,
                later.removed,
                (interval + 1) * SNAPSHOT_INTERVAL,
            ),
            None => (now.position(), self.removed.len(), self.len()),
        };
        let mut stones = *stones;
        for (step, removed) in back(&self.steps()[moves..end], &self.removed[..removed]) {
            step.take_back(&mut stones, removed);
        }
        stones
    }

    /// Whether a position has stood before; with `mover`, after a move of that colour.
    ///
    /// The hash only finds candidates. `position` is called for each, and the stones decide.
    #[inline]
    pub(super) fn has_seen(
        &self,
        now: &Board,
        hash: u64,
        mover: Option<Color>,
        position: impl Fn() -> Stones,
    ) -> bool {
        self.seen
            .find(hash)
            .filter(|&moves| mover.is_none_or(|mover| self.steps[moves].color == mover))
            .any(|moves| self.position(moves, now) == position())
    }

    /// How often the current board has arisen, at the start or by a play, before this time.
    pub(super) fn repetitions(&self) -> u32 {
        let latest = self.repeats.last();
        latest
            .filter(|repeat| repeat.moves as usize == self.len())
            .map_or(0, |repeat| repeat.times)
    }

    /// If the board after the last play had stood before, counts on from the last time.
    #[inline(never)]
    fn note_any_repeat(&mut self, board: &Board) {
        let is_same = |&moves: &usize| self.position(moves, board) == *board.position();
        let last_time = self.seen.find(board.zobrist()).skip(1).find(is_same);
        if let Some(moves) = last_time {
            let then = self
                .repeats
                .binary_search_by_key(&(moves as u32), |repeat| repeat.moves);
            self.note_repeat(1 + then.map_or(0, |place| self.repeats[place].times));
        }
    }

    fn note_repeat(&mut self, times: u32) {
        let moves = self.len() as u32;
        self.repeats.push(Repeat { moves, times });
    }

    /// False if the board is surely new.
    #[inline(always)]
    fn append(&mut self, step: Step, board: &Board, is_listed: bool) -> bool {
        let may_have_stood = self.seen.push(board.zobrist(), is_listed);
        self.steps.push(step);
        self.last = step;
        if self.len().is_multiple_of(SNAPSHOT_INTERVAL) {
            self.take_snapshot(board);
        }
        may_have_stood
    }

    #[cold]
    fn take_snapshot(&mut self, board: &Board) {
        self.snapshots.push(Snapshot {
            stones: *board.position(),
            removed: self.removed.len(),
        });
    }
}

/// These steps from the last one back, each with its stones from the end of `removed`.
#[inline]
fn back<'a>(
    steps: &'a [Step],
    mut removed: &'a [Point],
) -> impl Iterator<Item = (Step, &'a [Point])> {
    steps.iter().rev().map(move |&step| {
        let (earlier, latest) = removed.split_at(removed.len() - step.removed());
        removed = earlier;
        (step, latest)
    })
}

impl Clone for History {
    fn clone(&self) -> History {
        History {
            steps: self.steps.clone(),
            last: self.last,
            removed: self.removed.clone(),
            snapshots: self.snapshots.clone(),
            seen: self.seen.clone(),
            repeats: self.repeats.clone(),
        }
    }

    fn clone_from(&mut self, source: &History) {
        self.steps.clone_from(&source.steps);
        self.last = source.last;
        self.removed.clone_from(&source.removed);
        self.snapshots.clone_from(&source.snapshots);
        self.seen.clone_from(&source.seen);
        self.repeats.clone_from(&source.repeats);
    }
}

/// What keeps time and memory in proportion. No answer of a game depends on it.
#[cfg(test)]
mod tests {
    use super::{SNAPSHOT_INTERVAL, Step};
    use crate::{Color, Game, Move, Rules, Size};

    #[test]
    fn a_long_run_of_passes_is_listed_once() {
        let mut game = Game::new(Size::square(3).unwrap(), Rules::aga());
        for color in [Color::White, Color::White, Color::Black].repeat(100) {
            game.replay(color, Move::Pass).unwrap();
        }
        // The start, with each colour to move.
        assert!(game.history.seen.find(game.board.zobrist()).eq([3, 0]));
    }

    #[test]
    fn a_move_takes_one_word_and_a_board_is_stored_now_and_then() {
        let size = Size::square(19).unwrap();
        let mut game = Game::new(size, Rules::chinese());
        for point in size.points().iter().take(3 * SNAPSHOT_INTERVAL) {
            game.replay(Color::Black, point).unwrap();
        }
        assert_eq!((size_of::<Step>(), game.history.snapshots.len()), (8, 3));
    }
}
