//! The independent choices that make up a rule set.

/// Which repetitions are banned. A pass is never a repetition.
///
/// ```
/// use weiqi::{Color, Game, IllegalMove, Ko, Move, Rules};
///
/// // Black sends two stones and takes one back, which brings back the first board.
/// let board: weiqi::Board = ".X.X./OOXX./.....".parse()?;
/// for (ko, verdict) in [(Ko::Situational, Ok(())), (Ko::Positional, Err(IllegalMove::Superko))] {
///     let mut game = Game::from_position(board.clone(), Color::Black, Rules::aga().with_ko(ko))?;
///     game.play("A3".parse::<Move>()?)?;
///     game.play("C3".parse::<Move>()?)?;
///     assert_eq!(game.play("B3".parse::<Move>()?), verdict);
/// }
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ko {
    /// Only the immediate retaking of a one-stone ko.
    Simple,
    /// Also any play that brings back an earlier board, the starting one included.
    Positional,
    /// Also any play that brings back an earlier board with the same colour to move.
    Situational,
}

/// Whether a play may leave its own group without a liberty. The group is then removed.
///
/// ```
/// use weiqi::{Color, Game, Move, Rules, Suicide};
///
/// let rules = Rules::chinese().with_suicide(Suicide::Groups);
/// let mut game = Game::from_position("X.O.".parse()?, Color::Black, rules)?;
/// game.play("B1".parse::<Move>()?)?;
/// assert_eq!(game.prisoners(Color::White), 2);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Suicide {
    /// Never.
    Forbidden,
    /// Only a group of two stones or more.
    Groups,
    /// A single stone too.
    Any,
}

/// What the players try to achieve. Passing is allowed only where the goal is a score.
///
/// ```
/// use weiqi::{Color, Game, Goal, Move, Rules};
///
/// let rules = Rules::chinese().with_goal(Goal::FirstCapture);
/// let mut game = Game::from_position("O...".parse()?, Color::Black, rules)?;
/// game.play("B1".parse::<Move>()?)?;
/// assert_eq!(game.outcome(), Some("B+Goal".parse()?));
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The higher total after two passes in a row. Equal totals are a draw.
    Score(Scoring),
    /// The first stone removed loses for its colour. A player with no legal play loses.
    FirstCapture,
    /// Five or more stones in a line, diagonals too. Nothing is captured; a full board is a draw.
    FiveInARow,
    /// A group that touches two opposite edges. A player with no legal play loses.
    Connect,
}

impl Goal {
    /// Whether a group without a liberty is removed. Where it is not, there is no atari, suicide or
    /// ko either, and every empty point may be played.
    #[inline]
    pub const fn has_captures(self) -> bool {
        !matches!(self, Goal::FiveInARow)
    }
}

/// What a colour's total is made of.
///
/// Dead stones are first removed, as prisoners. White adds komi and the handicap bonus.
///
/// ```
/// use weiqi::{Color, Game, Goal, Rules, Scoring};
///
/// let board: weiqi::Board = "..XO./..XO.".parse()?;
/// for (scoring, total) in [(Scoring::Area, 6.0), (Scoring::Stones, 2.0)] {
///     let rules = Rules::chinese().with_goal(Goal::Score(scoring));
///     let count = Game::from_position(board.clone(), Color::Black, rules)?.count().unwrap();
///     assert_eq!(f64::from(count.total(Color::Black)), total);
/// }
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Its stones, and the empty points that only it surrounds.
    Area,
    /// Its prisoners, and the empty points that only it surrounds, less eyes in seki and false
    /// eyes that it must still fill.
    Territory,
    /// The empty points that only it surrounds, and half a point for each liberty that both
    /// colours share, less its removed stones and its passes. If the last move is Black's pass,
    /// White is charged a closing pass.
    TerritoryWithPasses,
    /// Its stones.
    Stones,
    /// Its stones, and each empty point next to one of them: half a point if it is next to both
    /// colours.
    StonesAndLiberties,
    /// Its prisoners.
    Captures,
}

/// What follows two passes in a row.
///
/// ```
/// use weiqi::{Ending, Game, Move, Rules, Size};
///
/// let mut game = Game::new(Size::square(9)?, Rules::chinese().with_ending(Ending::AsItStands));
/// game.play(Move::Pass)?;
/// game.play(Move::Pass)?;
/// assert_eq!(game.outcome(), Some("W+7.5".parse()?));
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The players mark the dead groups, and both accept the marks.
    Agreement,
    /// The board is counted at once, with every stone alive.
    AsItStands,
}

/// The points that White receives for a handicap of two stones or more.
///
/// ```
/// use weiqi::{Color, Game, Handicap, HandicapBonus, Rules, Size};
///
/// let rules = Rules::chinese().with_handicap_bonus(HandicapBonus::PerStoneAfterFirst);
/// let game = Game::with_handicap(Size::square(9)?, rules, Handicap::Fixed(4))?;
/// // Three points, and the handicap komi.
/// assert_eq!(f64::from(game.count().unwrap().total(Color::White)), 3.5);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HandicapBonus {
    /// Nothing.
    None,
    /// A point for each stone.
    PerStone,
    /// A point for each stone but the first.
    PerStoneAfterFirst,
}

impl HandicapBonus {
    pub(crate) const fn points(self, handicap: u16) -> u16 {
        match (self, handicap) {
            (HandicapBonus::None, _) | (_, 0 | 1) => 0,
            (HandicapBonus::PerStone, stones) => stones,
            (HandicapBonus::PerStoneAfterFirst, stones) => stones - 1,
        }
    }
}
