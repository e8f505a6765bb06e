//! The rule of capture on packed bits. Tests hold it to `Game`.

use super::bits::{Bits, Grid};

/// The stones, with those whose group is in atari. That is all that a play needs to know.
#[derive(Clone, Copy)]
pub(super) struct Position<const W: usize> {
    /// Black's and White's.
    pub(super) stones: [Bits<W>; 2],
    pub(super) in_atari: Bits<W>,
    white_moves: bool,
}

/// The stones that a play removes. At most one of the two sets has any.
#[derive(Clone, Copy)]
pub(super) struct Removed<const W: usize> {
    pub(super) captured: Bits<W>,
    /// In a suicide, the stone just played is among them.
    pub(super) own: Bits<W>,
}

impl<const W: usize> Position<W> {
    pub(super) const EMPTY: Self = Position {
        stones: [Bits::NONE; 2],
        in_atari: Bits::NONE,
        white_moves: false,
    };

    /// The stones of the colour to move.
    pub(super) fn own(&self) -> Bits<W> {
        self.stones[usize::from(self.white_moves)]
    }

    /// The stones of the opponent.
    pub(super) fn theirs(&self) -> Bits<W> {
        self.stones[usize::from(!self.white_moves)]
    }

    pub(super) fn empty(&self, grid: &Grid<W>) -> Bits<W> {
        grid.all - self.stones[0] - self.stones[1]
    }

    /// A play is no suicide if it has one of these beside it: an empty point, a friend with another
    /// liberty, or a stone that it captures.
    pub(super) fn breathers(&self, grid: &Grid<W>) -> Bits<W> {
        grid.all - (self.own() & self.in_atari) - (self.theirs() - self.in_atari)
    }

    /// What a play on an empty point would remove.
    pub(super) fn removed_by(&self, grid: &Grid<W>, index: usize) -> Removed<W> {
        let [stone, around] = grid.points[index];
        let own = match (around & self.breathers(grid)).is_empty() {
            true => stone | grid.groups(around, self.own()),
            false => Bits::NONE,
        };
        let captured = grid.groups(around, self.theirs() & self.in_atari);
        Removed { captured, own }
    }

    /// Plays on an empty point, and gives the turn to the opponent. `None` if it is plain at once
    /// that nothing is removed, as for most plays.
    #[inline(always)]
    pub(super) fn play(&mut self, grid: &Grid<W>, index: usize) -> Option<Removed<W>> {
        let ([stone, around], mover) = (grid.points[index], usize::from(self.white_moves));
        let is_quiet = (around & self.in_atari).is_empty() & !(around - self.theirs()).is_empty();
        let removed = (!is_quiet).then(|| self.clear_around(grid, index));
        if removed.is_none_or(|removed| removed.own.is_empty()) {
            self.stones[mover] = self.own() | stone;
            let empty = self.empty(grid);
            self.look_for_atari(grid, index, mover, empty);
            let (neighbors, count) = grid.beside_among(index, &(around & self.theirs()));
            for &neighbor in &neighbors[..count] {
                self.look_for_atari(grid, neighbor, 1 - mover, empty);
            }
        }
        self.pass();
        removed
    }

    pub(super) fn pass(&mut self) {
        self.white_moves = !self.white_moves;
    }

    /// Removes what a play removes, and takes out of atari the groups that it joins or gives a
    /// liberty. It does not place the stone.
    #[inline(never)]
    fn clear_around(&mut self, grid: &Grid<W>, index: usize) -> Removed<W> {
        let ([_, around], removed) = (grid.points[index], self.removed_by(grid, index));
        let (gone, mut relieved) = (removed.own | removed.captured, around & self.own());
        if !gone.is_empty() {
            self.stones = [self.stones[0] - gone, self.stones[1] - gone];
            self.in_atari = self.in_atari - gone;
            relieved = relieved | grid.beside(gone);
        }
        for stones in self.stones {
            self.in_atari = self.in_atari - grid.groups(relieved, stones & self.in_atari);
        }
        removed
    }

    /// Notes a stone's group if it has one liberty. The search stops at a second liberty.
    #[inline(always)]
    fn look_for_atari(&mut self, grid: &Grid<W>, stone: usize, color: usize, empty: Bits<W>) {
        let [mut group, mut reached] = grid.points[stone];
        while !(reached & empty).has_several() {
            let grown = group | (reached & self.stones[color]);
            if (grown - group).is_empty() {
                self.in_atari = self.in_atari | group;
                return;
            }
            (group, reached) = (grown, grid.beside(grown));
        }
    }
}
