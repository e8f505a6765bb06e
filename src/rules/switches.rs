//! The independent choices that make up a rule set.

/// Which repetitions are banned. A pass is never a repetition.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The players mark the dead groups, and both accept the marks.
    Agreement,
    /// The board is counted at once, with every stone alive.
    AsItStands,
}

/// The points that White receives for a handicap of two stones or more.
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
