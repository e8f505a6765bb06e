//! Which moves the rules allow.

use smallvec::SmallVec;

use super::{Game, Phase};
use crate::board::{Board, Effect, zobrist};
use crate::color::Color;
use crate::error::IllegalMove;
use crate::moves::Move;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::{Ko, Suicide};

/// The most moves that a game may have.
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// How many moves back a list of legal points looks for a reason to skip most superko checks.
const LOOK_BACK: usize = 32;

/// Points that need a close look. There is room on the stack for a whole board.
type Doubtful = SmallVec<[Point; 1024]>;

/// What a legal play would do, from [`Game::preview`].
///
/// ```
/// use weiqi::{Color, Game, Rules};
///
/// let game = Game::from_position("O../...".parse()?, Color::Black, Rules::chinese())?;
/// let is_self_atari = game.preview("A1".parse()?)?.liberties().len() == 1;
/// assert!(is_self_atari);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    board: Board,
    captured: PointSet,
    liberties: PointSet,
}

impl Preview {
    /// The board after the play.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The opponent's stones that the play removes.
    pub fn captured(&self) -> PointSet {
        self.captured
    }

    /// The liberties of the new stone's group: one is self-atari, and none is a suicide.
    pub fn liberties(&self) -> PointSet {
        self.liberties
    }
}

impl Game {
    /// Tells whether [`Game::play`] would take this move, without making it.
    ///
    /// ```
    /// use weiqi::{Color, Game, IllegalMove, Move, Point, Rules};
    ///
    /// let game = Game::from_position(".O./OO.".parse()?, Color::Black, Rules::chinese())?;
    /// assert_eq!(game.check("A2".parse::<Point>()?), Err(IllegalMove::Suicide));
    /// assert_eq!(game.check(Move::Pass), Ok(()));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first rule that the move breaks.
    #[inline]
    pub fn check(&self, mv: impl Into<Move>) -> Result<(), IllegalMove> {
        match mv.into() {
            Move::Place(point) => self.judge_play(point),
            Move::Pass => self.judge_pass(),
        }
    }

    /// Shows what a play would do, without making it.
    ///
    /// It allocates and copies a board. In a search, ask [`Board::captures`] and
    /// [`Board::liberties_after`] instead.
    ///
    /// ```
    /// use weiqi::{Color, Game, Rules};
    ///
    /// let game = Game::from_position("OX./.../...".parse()?, Color::Black, Rules::chinese())?;
    /// let preview = game.preview("A2".parse()?)?;
    /// assert_eq!((preview.captured().len(), preview.liberties().len()), (1, 3));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first rule that the play breaks.
    pub fn preview(&self, point: Point) -> Result<Preview, IllegalMove> {
        self.judge_play(point)?;
        let opponent = self.turn().opponent();
        let mut board = self.board.clone();
        if board.put(self.turn(), point) && self.rules().goal().has_captures() {
            board.clear_around(self.turn(), point, |_, _| {});
        }
        Ok(Preview {
            captured: self.board.stones(opponent) - board.stones(opponent),
            liberties: board
                .group(point)
                .map_or(PointSet::new(), |group| group.liberties()),
            board,
        })
    }

    /// The points where the colour to move may play. Empty unless the game is being played.
    ///
    /// ```
    /// use weiqi::{Color, Game, Rules};
    ///
    /// let game = Game::from_position(".O./OO.".parse()?, Color::Black, Rules::chinese())?;
    /// assert_eq!(format!("{:?}", game.legal_points()), "{C1, C2}");
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn legal_points(&self) -> PointSet {
        match self.in_play().and(self.has_room()) {
            Ok(()) => self.playable_points(),
            Err(_) => PointSet::new(),
        }
    }

    /// The legal plays in order, and then a pass where that is allowed.
    ///
    /// ```
    /// use weiqi::{Game, Rules, Size};
    ///
    /// // The iterator does not borrow the game, so a search can play while it iterates.
    /// let mut game = Game::new(Size::square(3)?, Rules::chinese());
    /// let mut replies = 0;
    /// for mv in game.legal_moves() {
    ///     game.play(mv)?;
    ///     replies += game.legal_moves().count();
    ///     game.undo();
    /// }
    /// assert_eq!(replies, 9 * 9 + 10);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let pass = self.judge_pass().is_ok().then_some(Move::Pass);
        self.legal_points().iter().map(Move::Place).chain(pass)
    }

    /// The point where the colour to move may not retake a ko.
    ///
    /// ```
    /// use weiqi::{Color, Game, IllegalMove, Point, Rules};
    ///
    /// let board = ". X O .
    ///              X O . O
    ///              . X O .".parse()?;
    /// let mut game = Game::from_position(board, Color::Black, Rules::japanese())?;
    /// game.play("C2".parse::<Point>()?)?;
    /// let ko = game.ko_point().expect("Black has taken a ko");
    /// assert_eq!((ko, game.play(ko)), ("B2".parse()?, Err(IllegalMove::Ko)));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    #[inline]
    pub fn ko_point(&self) -> Option<Point> {
        self.history
            .ko()
            .filter(|_| self.history.last().color != self.turn())
    }

    #[inline]
    pub(super) fn judge_play(&self, point: Point) -> Result<(), IllegalMove> {
        self.in_play()?;
        self.judge_point(point)?;
        self.has_room()
    }

    pub(super) fn judge_pass(&self) -> Result<(), IllegalMove> {
        self.in_play()?;
        if self.rules().scoring().is_none() || self.handicap_left() > 0 {
            return Err(IllegalMove::PassForbidden);
        }
        self.has_room()
    }

    /// The points that [`Game::judge_point`] allows.
    pub(super) fn playable_points(&self) -> PointSet {
        let mut points = self.board.empty();
        if !self.rules().goal().has_captures() {
            return points;
        }
        let (mut doubtful, is_fresh) = (Doubtful::new(), self.is_fresh(&points));
        self.board
            .remove_suicides(self.turn(), &mut points, |point| {
                if self.may_allow_suicide(point) {
                    doubtful.push(point);
                }
            });
        if !is_fresh {
            self.for_each_possible_repeat(|point| {
                if points.remove(point) {
                    doubtful.push(point);
                }
            });
        }
        for &point in &doubtful {
            if self.judge_doubtful(point, false).is_ok() {
                points.insert(point);
            }
        }
        points
    }

    /// False for most of the suicides that the rules forbid, and for no other.
    #[inline]
    fn may_allow_suicide(&self, point: Point) -> bool {
        // The suicide of a lone stone leaves the board as it is.
        let own = self.board.position().of(self.turn());
        let joins = || {
            point
                .adjacent()
                .iter()
                .fold(false, |any, &side| any | own.contains(side))
        };
        self.rules().suicide() != Suicide::Forbidden
            && (self.rules().ko() != Ko::Positional || joins())
    }

    /// Names every point where a stone that stays could bring back a banned board, and some others.
    #[inline]
    fn for_each_possible_repeat(&self, mut suspect: impl FnMut(Point)) {
        if self.rules().ko() == Ko::Simple {
            return self.ko_point().into_iter().for_each(suspect);
        }
        // Take a stone on a point that its colour has never lost. No board from before it can come
        // back unless it is captured, and no later board but by a play where a stone was removed.
        let once_held = &self.state.once_held;
        for (step, removed) in self.history.back().take(LOOK_BACK) {
            match step.mv() {
                Move::Place(stone) if !once_held.of(step.color).contains(stone) => {
                    return self.board.last_liberty(stone).into_iter().for_each(suspect);
                }
                _ if step.loser() == self.turn() => removed.iter().copied().for_each(&mut suspect),
                _ => {}
            }
        }
        (*once_held.of(self.turn()) & self.board.empty())
            .iter()
            .for_each(suspect);
    }

    /// Whether the last move put a stone where its colour has never lost one, and the `empty` points
    /// beside it show that no play can bring back a board. Such a play would have to capture that stone,
    /// on a point where its own colour has lost one.
    #[inline]
    fn is_fresh(&self, empty: &PointSet) -> bool {
        let (last, once_held) = (self.history.last(), &self.state.once_held);
        let Move::Place(stone) = last.mv() else {
            return false;
        };
        let (mut liberties, mut has_new_liberty) = (0, false);
        for side in stone.adjacent() {
            liberties += u8::from(empty.contains(side));
            has_new_liberty |= empty.contains(side) & !once_held.of(self.turn()).contains(side);
        }
        (self.history.len() > 0)
            & ((liberties > 1) | has_new_liberty)
            & !once_held.of(last.color).contains(stone)
    }

    #[inline]
    pub(super) fn in_play(&self) -> Result<(), IllegalMove> {
        match self.phase() {
            Phase::Playing => Ok(()),
            Phase::Counting | Phase::Over => Err(IllegalMove::NotPlaying),
        }
    }

    #[inline]
    fn has_room(&self) -> Result<(), IllegalMove> {
        if self.history.len() < MAX_MOVES {
            Ok(())
        } else {
            Err(IllegalMove::TooLong)
        }
    }

    /// Judges a play by the board and its history, whatever the phase.
    #[inline(always)]
    fn judge_point(&self, point: Point) -> Result<(), IllegalMove> {
        // A stone that stays, on a point that its colour never held, makes a new board.
        let is_new = !self.state.once_held.of(self.turn()).contains(point);
        if self.board.chains().is_open(point) & is_new {
            return Ok(());
        }
        self.judge_doubtful(point, is_new)
    }

    #[inline(never)]
    fn judge_doubtful(&self, point: Point, is_new: bool) -> Result<(), IllegalMove> {
        let (rules, color, chains) = (self.rules(), self.turn(), self.board.chains());
        if !rules.goal().has_captures() {
            return chains.vacant(point);
        }
        let effect = chains.foresee(color, point, rules.suicide())?;
        if effect == Effect::Suicide || !is_new {
            if self.ko_point() == Some(point) {
                return Err(IllegalMove::Ko);
            }
            if self.repeats(color, point, effect) {
                return Err(IllegalMove::Superko);
            }
        }
        Ok(())
    }

    /// Whether the play would bring back a board that the superko rule bans.
    fn repeats(&self, color: Color, point: Point, effect: Effect) -> bool {
        let mover = match self.rules().ko() {
            Ko::Simple => return false,
            Ko::Positional => None,
            Ko::Situational => Some(color),
        };
        let mut hash = self.board.zobrist();
        let chains = self.board.chains();
        chains.for_each_change(color, point, effect, |color, stone| {
            hash ^= zobrist(color, stone)
        });
        self.history.has_seen(&self.board, hash, mover, || {
            let mut stones = *self.board.position();
            chains.for_each_change(color, point, effect, |color, stone| {
                stones.of_mut(color).toggle(stone)
            });
            stones
        })
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use crate::scramble::scramble;
    use crate::{Game, IllegalMove, Ko, Phase, Rules, Size, Suicide};

    /// In unit tests a hash has two bits, so a quarter of all earlier boards are candidates.
    #[test]
    fn superko_is_exact_when_hashes_collide() {
        let (mut banned, mut allowed_despite_collision) = (0, 0);
        for seed in 0..200 {
            let ko = [Ko::Positional, Ko::Situational][seed as usize % 2];
            let rules = Rules::chinese().with_ko(ko).with_suicide(Suicide::Any);
            let mut game = Game::new(Size::new(3, 2).unwrap(), rules);
            let mut seen = vec![(game.board().clone(), game.turn())];
            while game.phase() == Phase::Playing {
                for point in game.board().empty() {
                    let mut after = game.board().clone();
                    after.play(game.turn(), point, Suicide::Any).unwrap();
                    let repeats = seen.iter().any(|(board, turn)| {
                        *board == after && (ko == Ko::Positional || *turn != game.turn())
                    });
                    let verdict = game.check(point);
                    assert_eq!(verdict.is_err(), repeats, "{point} in {game:?}");
                    assert_eq!(verdict.is_ok(), game.legal_points().contains(point));
                    let collides = seen.iter().any(|(b, _)| b.zobrist() == after.zobrist());
                    banned += u32::from(verdict == Err(IllegalMove::Superko));
                    allowed_despite_collision += u32::from(verdict.is_ok() && collides);
                }
                let moves: Vec<_> = game.legal_moves().collect();
                let dice = scramble(seed << 16 | seen.len() as u64) as usize;
                game.play(moves[dice % moves.len()]).unwrap();
                seen.push((game.board().clone(), game.turn()));
            }
        }
        assert!(banned > 100 && allowed_despite_collision > 1000);
    }
}
