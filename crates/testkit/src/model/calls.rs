//! Every call that changes a `Game`, as data.

use weiqi::{Color, Game, Komi, Move, Outcome, Phase, Point, PointSet, Score, WinBy};

use super::{Dice, Points};

#[derive(Clone, Debug)]
pub enum Call {
    Play(Move),
    PlayAs(Color, Move),
    SetTurn(Color),
    SetKomi(Komi),
    Undo,
    UndoTurn(Color),
    ToggleDead(Point),
    SetDead(Points),
    Accept(Color, Points),
    Resume,
    Resign(Color),
    Agree(Points),
    End(Outcome),
    Overrule(Outcome),
    Reopen,
}

impl Call {
    /// Makes the call, and says whether the game took it.
    pub fn on(&self, game: &mut Game) -> bool {
        let set = |points: &Points| points.iter().copied().collect::<PointSet>();
        match self {
            Call::Play(mv) => {
                let checked = game.check(*mv);
                if let Move::Place(point) = *mv {
                    let is_listed = game.legal_points().contains(point);
                    assert_eq!(
                        is_listed,
                        checked.is_ok(),
                        "`legal_points` and `check` disagree on {mv}"
                    );
                }
                assert_eq!(
                    game.play(*mv),
                    checked,
                    "`play` and `check` disagree on {mv}"
                );
                checked.is_ok()
            }
            Call::PlayAs(color, mv) => game.play_as(*color, *mv).is_ok(),
            Call::SetTurn(color) => game.set_turn(*color).is_ok(),
            Call::SetKomi(komi) => game.set_komi(*komi).is_ok(),
            Call::Undo => {
                let last = game.moves().next_back().map(|(_, mv)| mv);
                let undone = game.undo();
                assert!(
                    undone.is_none() || undone == last,
                    "`undo` gives the last move"
                );
                undone.is_some()
            }
            Call::UndoTurn(color) => game.undo_turn(*color),
            Call::ToggleDead(point) => game.toggle_dead(*point).is_ok(),
            Call::SetDead(points) => game.set_dead(set(points)).is_ok(),
            Call::Accept(color, dead) => game.accept(*color, set(dead)).is_ok(),
            Call::Resume => game.resume().is_ok(),
            Call::Resign(color) => game.resign(*color).is_ok(),
            Call::End(outcome) => game.end(*outcome).is_ok(),
            Call::Overrule(outcome) => game.overrule(*outcome).is_ok(),
            Call::Agree(dead) => game.agree(set(dead)).is_ok(),
            Call::Reopen => game.reopen().is_ok(),
        }
    }
}

impl Dice<'_> {
    /// Mostly a legal play, so that games go deep.
    pub fn mv(&mut self, game: &Game) -> Move {
        match self.below(8) {
            0..5 => self.play_among(game.legal_points()),
            5 => self.point(game.board().size()).into(),
            6 if game.passes_in_a_row() == 0 => self.play_among(game.legal_points()),
            _ => Move::Pass,
        }
    }

    /// A pass if there is no point.
    pub fn play_among(&mut self, points: PointSet) -> Move {
        match points.len() {
            0 => Move::Pass,
            count => points.nth(self.below(count)).unwrap().into(),
        }
    }

    /// A move, or a way back to where moves can be made.
    pub fn move_or_undo(&mut self, game: &Game) -> Call {
        match (game.phase(), self.below(16)) {
            (Phase::Playing, 0..10) => Call::Play(self.mv(game)),
            // These find the plays that the game wrongly refuses.
            (Phase::Playing, 10..15) => Call::Play(self.play_among(game.board().empty())),
            (Phase::Over, 0..8) => Call::Reopen,
            (_, 0..8) => Call::Resume,
            _ => Call::Undo,
        }
    }

    /// Any call, but more often one that suits the phase.
    pub fn call(&mut self, game: &Game) -> Call {
        match (game.phase(), self.below(8)) {
            (Phase::Playing, 0..6) => Call::Play(self.mv(game)),
            (Phase::Counting, 0..3) => Call::Accept(self.color(), game.dead().iter().collect()),
            (Phase::Counting, 3..5) => Call::ToggleDead(self.point(game.board().size())),
            (Phase::Over, 0..3) => Call::Reopen,
            (Phase::Over, 3) => Call::Undo,
            _ => self.any_call(game),
        }
    }

    fn any_call(&mut self, game: &Game) -> Call {
        let size = game.board().size();
        match self.below(18) {
            0 => Call::Play(self.mv(game)),
            1 => Call::PlayAs(self.color(), self.mv(game)),
            2..5 => Call::SetTurn(self.color()),
            5 => Call::SetKomi(self.komi()),
            6 => Call::Undo,
            7 => Call::UndoTurn(self.color()),
            8 => Call::ToggleDead(self.point(size)),
            9 => Call::SetDead(self.points(size)),
            10 => Call::Accept(self.color(), self.points(size)),
            11 | 12 => Call::Resume,
            13 => Call::Resign(self.color()),
            14 => Call::End(self.outcome()),
            15 => Call::Overrule(self.outcome()),
            16 => Call::Agree(self.points(size)),
            _ => Call::Reopen,
        }
    }

    /// An outcome, whose margin need not be above zero.
    pub fn outcome(&mut self) -> Outcome {
        let margin = WinBy::Score(Score::from_halves(self.pick(&[
            1,
            2,
            13,
            0,
            -1,
            i32::MAX,
            i32::MIN,
        ])));
        let by = self.pick(&[
            margin,
            margin,
            WinBy::Resignation,
            WinBy::Time,
            WinBy::Forfeit,
            WinBy::Goal,
            WinBy::Unspecified,
        ]);
        let win = Outcome::Win {
            winner: self.color(),
            by,
        };
        self.pick(&[win, win, win, Outcome::Draw, Outcome::Void])
    }
}
