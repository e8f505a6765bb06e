//! Reading ladders.

use alloc::boxed::Box;
use alloc::vec::Vec;

use smallvec::SmallVec;

use crate::board::{Board, Cell, Chains};
use crate::color::Color;
use crate::point::Point;
use crate::rules::Suicide;
use crate::size::Size;

/// The plays that [`ladder`] may try. A ladder across the whole board takes about a hundred.
const BUDGET: u32 = 10_000;

/// How a ladder ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ladder {
    /// The group is captured, whatever its owner does.
    Captured,
    /// Atari after atari does not capture the group, or only by winning a ko.
    Escapes,
    /// The reading outgrew its budget.
    Unknown,
}

/// Reads whether a series of ataris captures the group on `point`, with `turn` to move.
///
/// The owner may extend, or capture any group in atari beside its own. It escapes with three
/// liberties, or with two on its own turn. A point without a stone gives [`Ladder::Escapes`].
///
/// ```
/// use weiqi::analysis::{Ladder, ladder};
/// use weiqi::{Board, Color};
///
/// let board: Board = ". . . . . .
///                     . . . . . .
///                     . . . . . .
///                     X . . . . .
///                     X O . . . .
///                     . X X . . .".parse()?;
/// assert_eq!(ladder(&board, "B2".parse()?, Color::Black), Ladder::Captured);
/// assert_eq!(ladder(&board, "B2".parse()?, Color::White), Ladder::Escapes);
/// # Ok::<(), weiqi::Error>(())
/// ```
pub fn ladder(board: &Board, point: Point, turn: Color) -> Ladder {
    LadderReader::new(board.size()).read(board.chains(), point, turn, BUDGET)
}

/// Reads ladders on boards of one size, and keeps its memory from one to the next.
#[derive(Clone)]
pub(crate) struct LadderReader {
    size: Size,
    /// The position asked about, after the plays of `line`. Stale while `line` is empty.
    scratch: Box<Chains>,
    line: Vec<(Color, Point)>,
}

impl LadderReader {
    pub(crate) fn new(size: Size) -> LadderReader {
        LadderReader {
            size,
            scratch: Chains::new(size),
            line: Vec::new(),
        }
    }

    /// [`ladder`], trying at most `budget` plays. `chains` must be of the reader's size.
    pub(crate) fn read(
        &mut self,
        chains: &Chains,
        prey: Point,
        turn: Color,
        budget: u32,
    ) -> Ladder {
        let Some(owner) = chains.cell(prey).color() else {
            return Ladder::Escapes;
        };
        self.line.clear();
        let mut chase = Chase {
            reader: self,
            start: chains,
            prey,
            owner,
            budget,
        };
        let is_captured = if turn == owner {
            chase.defend(None)
        } else {
            chase.attack(None)
        };
        match is_captured {
            Some(true) => Ladder::Captured,
            Some(false) => Ladder::Escapes,
            None => Ladder::Unknown,
        }
    }
}

/// One reading. Its searches tell whether the prey is captured, or `None` once the budget is spent.
struct Chase<'a> {
    reader: &'a mut LadderReader,
    start: &'a Chains,
    prey: Point,
    owner: Color,
    budget: u32,
}

type Plays = SmallVec<[Point; 4]>;

impl Chase<'_> {
    /// The attacker is to move, and may not play on `ko`.
    fn attack(&mut self, ko: Option<Point>) -> Option<bool> {
        let chains = self.chains();
        let (one, other) = match chains.first_liberties::<3>(self.prey)[..] {
            [one, other] => (one, other),
            ref liberties => return Some(liberties.len() < 2),
        };
        // An atari is hopeless if the prey extends to three liberties. In a plain ladder that
        // leaves one atari at each step, so nothing is ever taken back.
        let is_hopeless = |atari: Point, exit: Point| {
            let is_open = |&side: &Point| side != atari && chains.cell(side) == Cell::Empty;
            exit.adjacent().into_iter().filter(is_open).count() >= 3
        };
        let ataris = [(one, other), (other, one)].into_iter();
        let ataris = ataris.filter(|&(atari, exit)| Some(atari) != ko && !is_hopeless(atari, exit));
        self.any_works(
            self.owner.opponent(),
            ataris.map(|(atari, _)| atari).collect(),
        )
    }

    /// The owner is to move. A `ko` means that the attacker has just taken one.
    fn defend(&mut self, ko: Option<Point>) -> Option<bool> {
        let chains = self.chains();
        let exits = chains.first_liberties::<2>(self.prey);
        // A chase that outlasts the board is going round in a cycle.
        let is_endless = self.reader.line.len() > 2 * self.reader.size.area();
        if exits.len() > 1 || ko.is_some() || is_endless {
            return Some(false);
        }
        let mut plays = captures_around(chains, self.prey, self.owner.opponent());
        if let Some(&exit) = exits.first().filter(|exit| !plays.contains(exit)) {
            plays.push(exit);
        }
        self.any_works(self.owner, plays).map(|escapes| !escapes)
    }

    /// Whether one of these plays gets `color` what it wants.
    fn any_works(&mut self, color: Color, plays: Plays) -> Option<bool> {
        let depth = self.reader.line.len();
        for point in plays {
            self.rewind(depth);
            if self
                .chains()
                .admit(color, point, Suicide::Forbidden)
                .is_err()
            {
                continue;
            }
            self.budget = self.budget.checked_sub(1)?;
            let ko = self.play(color, point);
            let works = if color == self.owner {
                !self.attack(ko)?
            } else {
                self.defend(ko)?
            };
            if works {
                return Some(true);
            }
        }
        Some(false)
    }

    fn chains(&self) -> &Chains {
        if self.reader.line.is_empty() {
            self.start
        } else {
            &self.reader.scratch
        }
    }

    /// Makes a play, and gives the point of the ko that it took.
    fn play(&mut self, color: Color, point: Point) -> Option<Point> {
        let LadderReader {
            size,
            scratch,
            line,
        } = self.reader;
        if line.is_empty() {
            scratch.copy_from(self.start, size.height());
        }
        line.push((color, point));
        scratch.play(color, point, |_, _| {}).ko()
    }

    /// Goes back to the first `depth` plays. Ladders seldom branch, and chains cannot be split
    /// cheaply, so it plays those again.
    fn rewind(&mut self, depth: usize) {
        let LadderReader {
            size,
            scratch,
            line,
        } = self.reader;
        if (1..line.len()).contains(&depth) {
            scratch.copy_from(self.start, size.height());
            for &(color, point) in &line[..depth] {
                scratch.play(color, point, |_, _| {});
            }
        }
        line.truncate(depth);
    }
}

/// The plays that capture one of the attacker's groups beside the prey.
fn captures_around(chains: &Chains, prey: Point, attacker: Color) -> Plays {
    let mut plays = Plays::new();
    let attackers = chains.beside(prey, Cell::stone(attacker));
    for liberty in attackers.filter_map(|stone| chains.liberties(stone).sole()) {
        if !plays.contains(&liberty) {
            plays.push(liberty);
        }
    }
    plays
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_gives_up_past_its_budget_and_can_be_used_again() {
        let board: Board = "....../....../.X..../XO..../.XX.../......".parse().unwrap();
        let mut reader = LadderReader::new(board.size());
        let mut read =
            |budget| reader.read(board.chains(), "B3".parse().unwrap(), Color::White, budget);
        assert_eq!(
            [read(3), read(100), read(0)],
            [Ladder::Unknown, Ladder::Captured, Ladder::Unknown]
        );
    }
}
