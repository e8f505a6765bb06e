//! A game as the list of every state that it has been in.

use weiqi::{
    Color, Ending, Goal, Handicap, IllegalMove, Ko, Komi, Move, Outcome, Phase, Point, Rules,
    Score, Size, WinBy,
};

use super::plain_board::Removed;
use super::{Call, PlainBoard, Points, Setup, Start};

/// What a move changes, and an undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub plain: PlainBoard,
    pub turn: Color,
    pub handicap_left: u16,
    /// What the last move removed.
    pub removed: Removed,
    /// Who has passed since the last play or resumption.
    pub passed: Vec<Color>,
    /// How many stones Black and White have lost.
    lost: [usize; 2],
}

/// Two referees are equal when their games should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    pub rules: Rules,
    pub komi: Komi,
    pub handicap: u16,
    pub start: State,
    /// Each move, after the state that it was made in.
    pub past: Vec<(State, Move)>,
    pub now: State,
    pub dead: Points,
    pub black_accepted: bool,
    pub white_accepted: bool,
    /// From `resign`, `end` or `overrule`.
    pub verdict: Option<Outcome>,
}

impl Referee {
    /// The game that a setup starts, unless it must be refused.
    pub fn new(setup: &Setup) -> Option<Referee> {
        let rules = setup.rules;
        let mut state = State {
            plain: PlainBoard::new(setup.size),
            turn: Color::Black,
            handicap_left: 0,
            removed: Removed::default(),
            passed: Vec::new(),
            lost: [0; 2],
        };
        let handicap = match &setup.start {
            Start::Empty => 0,
            Start::Handicap(handicap) => give_handicap(&mut state, *handicap)?,
            Start::Position(board, turn) => {
                (state.plain, state.turn) = (PlainBoard::of(board), *turn);
                (state.plain.is_legal() || rules.goal() == Goal::FiveInARow).then_some(0)?
            }
        };
        Some(Referee {
            rules,
            komi: if handicap == 0 {
                rules.komi()
            } else {
                rules.handicap_komi()
            },
            handicap,
            start: state.clone(),
            past: Vec::new(),
            now: state,
            dead: Points::new(),
            black_accepted: false,
            white_accepted: false,
            verdict: None,
        })
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Color, Move)> {
        self.past.iter().map(|(before, mv)| (before.turn, *mv))
    }

    /// The state at the start and after each move.
    pub fn states(&self) -> impl DoubleEndedIterator<Item = &State> {
        self.past
            .iter()
            .map(|(before, _)| before)
            .chain([&self.now])
    }

    /// Each move, with the state that it led to.
    fn results(&self) -> impl Iterator<Item = ((Color, Move), &State)> {
        self.moves().zip(self.states().skip(1))
    }

    pub fn lost(&self, color: Color) -> usize {
        self.now.lost[usize::from(color == Color::White)]
    }

    pub fn repetitions(&self) -> usize {
        let arrivals = self
            .results()
            .filter(|((_, mv), after)| *mv != Move::Pass && after.plain == self.now.plain);
        (arrivals.count() + usize::from(self.start.plain == self.now.plain)) - 1
    }

    pub fn accepted(&self, color: Color) -> bool {
        if color == Color::Black {
            self.black_accepted
        } else {
            self.white_accepted
        }
    }

    // Legality

    /// What a stone of the side to move would do, whatever the phase.
    pub fn try_stone(&self, point: Point) -> Result<(PlainBoard, Removed), IllegalMove> {
        let color = self.now.turn;
        if self.rules.goal() == Goal::FiveInARow {
            return Ok((self.now.plain.place(color, point)?, Removed::default()));
        }
        let (plain, removed) = self.now.plain.play(color, point, self.rules.suicide())?;
        if self.retakes_ko(&plain, &removed) {
            return Err(IllegalMove::Ko);
        }
        let mut seen = self
            .results()
            .map(|((mover, _), after)| (&after.plain, mover.opponent()))
            .chain([(&self.start.plain, self.start.turn)]);
        let repeats = match self.rules.ko() {
            Ko::Simple => false,
            Ko::Positional => seen.any(|(earlier, _)| *earlier == plain),
            Ko::Situational => seen.any(|earlier| earlier == (&plain, color.opponent())),
            ko => panic!("the model does not know {ko:?}"),
        };
        if repeats {
            Err(IllegalMove::Superko)
        } else {
            Ok((plain, removed))
        }
    }

    /// Whether the opponent just took one stone, and taking one back restores the board.
    fn retakes_ko(&self, plain: &PlainBoard, removed: &Removed) -> bool {
        self.past.last().is_some_and(|(before, _)| {
            before.turn != self.now.turn
                && self.now.removed.theirs.len() == 1
                && removed.theirs.len() == 1
                && before.plain == *plain
        })
    }

    /// The state that a move leads to.
    pub fn after(&self, mv: Move) -> Result<State, IllegalMove> {
        if self.phase() != Phase::Playing {
            return Err(IllegalMove::NotPlaying);
        }
        let mut next = self.now.clone();
        match mv {
            Move::Pass
                if next.handicap_left > 0 || !matches!(self.rules.goal(), Goal::Score(_)) =>
            {
                return Err(IllegalMove::PassForbidden);
            }
            Move::Pass => {
                next.removed = Removed::default();
                next.passed.retain(|&passer| passer != self.now.turn);
                next.passed.push(self.now.turn);
            }
            Move::Place(point) => {
                (next.plain, next.removed) = self.try_stone(point)?;
                next.passed.clear();
                let mover = usize::from(next.turn == Color::White);
                next.lost[mover] += next.removed.own.len();
                next.lost[1 - mover] += next.removed.theirs.len();
            }
        }
        next.handicap_left = next.handicap_left.saturating_sub(1);
        if next.handicap_left == 0 {
            next.turn = next.turn.opponent();
        }
        Ok(next)
    }

    // The end

    pub fn phase(&self) -> Phase {
        if self.verdict.is_some() || self.goal_outcome().is_some() || self.is_counted() {
            Phase::Over
        } else if self.both_passed() {
            Phase::Counting
        } else {
            Phase::Playing
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let counted = || self.is_counted().then(|| self.counted_outcome());
        self.verdict
            .or_else(|| self.goal_outcome())
            .or_else(counted)
    }

    fn both_passed(&self) -> bool {
        self.now.passed.len() == 2
    }

    fn is_agreed(&self) -> bool {
        self.black_accepted && self.white_accepted
    }

    fn is_counted(&self) -> bool {
        self.both_passed() && (self.rules.ending() == Ending::AsItStands || self.is_agreed())
    }

    fn counted_outcome(&self) -> Outcome {
        let total = |color| self.halves(color, &self.dead).unwrap();
        let lead = total(Color::Black) - total(Color::White);
        let by = WinBy::Score(Score::from_halves(lead.abs()));
        match lead {
            0 => Outcome::Draw,
            1.. => Outcome::Win {
                winner: Color::Black,
                by,
            },
            _ => Outcome::Win {
                winner: Color::White,
                by,
            },
        }
    }

    /// The end of a game that is not scored.
    fn goal_outcome(&self) -> Option<Outcome> {
        let (goal, plain, turn) = (self.rules.goal(), &self.now.plain, self.now.turn);
        if matches!(goal, Goal::Score(_)) {
            return None;
        }
        let has_met_goal = |&color: &Color| match goal {
            Goal::FirstCapture => self.lost(color.opponent()) > 0,
            Goal::FiveInARow => plain.has_five(color),
            Goal::Connect => plain.has_connection(color),
            _ => panic!("the model does not know {goal:?}"),
        };
        let win = |winner| Outcome::Win {
            winner,
            by: WinBy::Goal,
        };
        if let Some(winner) = [turn.opponent(), turn].into_iter().find(has_met_goal) {
            return Some(win(winner));
        }
        let is_stuck = plain.points().all(|point| self.try_stone(point).is_err());
        is_stuck.then(|| {
            if goal == Goal::FiveInARow {
                Outcome::Draw
            } else {
                win(turn.opponent())
            }
        })
    }

    // Calls

    pub fn allows(&self, call: &Call) -> bool {
        let phase = self.phase();
        match call {
            Call::Play(mv) => self.after(*mv).is_ok(),
            Call::PlayAs(color, mv) => *color == self.now.turn && self.after(*mv).is_ok(),
            Call::SetTurn(_) => phase == Phase::Playing && self.now.handicap_left == 0,
            Call::SetKomi(_) | Call::Resign(_) => phase != Phase::Over,
            Call::Undo | Call::UndoTurn(_) if self.verdict.is_some() || self.is_agreed() => false,
            Call::Undo => !self.past.is_empty(),
            Call::UndoTurn(color) => self.moves().any(|(mover, _)| mover == *color),
            Call::ToggleDead(point) => {
                phase == Phase::Counting && self.now.plain.get(*point).is_some()
            }
            Call::SetDead(points) | Call::Agree(points) => {
                phase == Phase::Counting
                    && points.iter().all(|&point| self.now.plain.contains(point))
            }
            Call::Accept(_, dead) => phase == Phase::Counting && *dead == self.dead,
            Call::Resume => phase == Phase::Counting,
            Call::End(outcome) => phase != Phase::Over && self.allows(&Call::Overrule(*outcome)),
            Call::Overrule(Outcome::Win {
                by: WinBy::Score(margin),
                ..
            }) => margin.halves() > 0,
            Call::Overrule(_) => true,
            Call::Reopen => self.verdict.is_some() || self.is_counted(),
        }
    }

    /// Carries out a call that `allows` allows.
    pub fn apply(&mut self, call: &Call) {
        match call {
            Call::Play(mv) | Call::PlayAs(_, mv) => {
                let next = self.after(*mv).unwrap();
                self.past
                    .push((std::mem::replace(&mut self.now, next), *mv));
            }
            Call::SetTurn(color) => self.now.turn = *color,
            Call::SetKomi(komi) if *komi == self.komi => {}
            Call::SetKomi(komi) => {
                self.komi = *komi;
                self.clear_acceptances();
            }
            Call::Undo => self.undo(),
            Call::UndoTurn(color) => {
                self.undo();
                while self.now.turn != *color {
                    self.undo();
                }
            }
            Call::ToggleDead(point) => self.mark(&self.dead ^ &self.now.plain.group(*point)),
            Call::SetDead(points) => self.mark(self.now.plain.groups_on(points)),
            Call::Accept(Color::Black, _) => self.black_accepted = true,
            Call::Accept(Color::White, _) => self.white_accepted = true,
            Call::Resume => {
                self.now.passed.clear();
                self.clear_ending();
            }
            Call::Resign(color) => {
                self.verdict = Some(Outcome::Win {
                    winner: color.opponent(),
                    by: WinBy::Resignation,
                })
            }
            Call::Agree(points) => {
                self.mark(self.now.plain.groups_on(points));
                (self.black_accepted, self.white_accepted) = (true, true);
            }
            Call::End(outcome) | Call::Overrule(outcome) => self.verdict = Some(*outcome),
            Call::Reopen if self.verdict.is_some() => self.verdict = None,
            Call::Reopen if self.is_agreed() => self.clear_acceptances(),
            Call::Reopen => self.now.passed.clear(),
        }
    }

    fn undo(&mut self) {
        (self.now, _) = self.past.pop().unwrap();
        self.clear_ending();
    }

    fn mark(&mut self, dead: Points) {
        if dead != self.dead {
            self.dead = dead;
            self.clear_acceptances();
        }
    }

    fn clear_acceptances(&mut self) {
        (self.black_accepted, self.white_accepted) = (false, false);
    }

    fn clear_ending(&mut self) {
        self.dead.clear();
        self.clear_acceptances();
        self.verdict = None;
    }
}

/// Sets up a handicap that fits, and gives its number of stones.
fn give_handicap(state: &mut State, handicap: Handicap) -> Option<u16> {
    let plain = &mut state.plain;
    let room = plain.points().count() - 1;
    let stones: Points = match handicap {
        Handicap::Free(n @ (0 | 1)) | Handicap::Fixed(n @ (0 | 1)) => return Some(n),
        Handicap::Free(n) => {
            state.handicap_left = n;
            return (usize::from(n) <= room).then_some(n);
        }
        Handicap::Fixed(n) => star_points(plain.size, n)?,
        Handicap::At(points) => points.iter().collect(),
        _ => panic!("the model does not know {handicap:?}"),
    };
    if !(2..=room).contains(&stones.len()) || !stones.iter().all(|&stone| plain.contains(stone)) {
        return None;
    }
    stones
        .iter()
        .for_each(|&stone| plain.set(stone, Some(Color::Black)));
    state.turn = Color::White;
    Some(stones.len() as u16)
}

/// The fixed handicaps of the Go Text Protocol.
fn star_points(size: Size, stones: u16) -> Option<Points> {
    let side = size.width();
    let most = match side {
        _ if side < 7 || side != size.height() => return None,
        _ if side == 7 || side.is_multiple_of(2) => 4,
        _ => 9,
    };
    let low = if side < 13 { 2 } else { 3 };
    let (middle, high) = (side / 2, side - 1 - low);
    let is_used = [
        ((low, low), true),
        ((high, high), true),
        ((low, high), stones >= 3),
        ((high, low), stones >= 4),
        ((low, middle), stones >= 6),
        ((high, middle), stones >= 6),
        ((middle, low), stones >= 8),
        ((middle, high), stones >= 8),
        ((middle, middle), matches!(stones, 5 | 7 | 9)),
    ];
    let used = is_used.into_iter().filter(|&(_, used)| used);
    (stones <= most).then(|| {
        used.map(|((column, row), _)| Point::new(column, row).unwrap())
            .collect()
    })
}
