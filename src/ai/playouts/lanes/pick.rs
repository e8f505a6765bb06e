//! The point that each lane picks to try.

use super::bits::Bits;
use super::boards::{Boards, Line, SPAN, Spot};
use super::dice::Dice;
use super::number::{BoardCount, RowCount};

/// The point that each lane is trying, as its row and its column. A pass has neither.
pub(super) struct Pick<B: Bits> {
    pub(super) row: Line<B>,
    pub(super) column: Line<B>,
    /// The half of the empty points that it was in.
    pub(super) half: [B; 2],
    /// The candidates in each row.
    counts: Line<RowCount<B>>,
}

impl<B: Bits> Pick<B> {
    #[inline(always)]
    pub(super) fn new(none: B) -> Self {
        Pick {
            row: [none; SPAN],
            column: [none; SPAN],
            half: [none; 2],
            counts: [RowCount::zero(none); SPAN],
        }
    }

    /// Chooses anew in `lanes`, each candidate equally likely. Returns the lanes that must pass.
    #[inline(always)]
    pub(super) fn renew(&mut self, boards: &mut Boards<B>, dice: &mut Dice<B>, lanes: B) -> B {
        let mut total = BoardCount::zero(boards.none);
        for row in boards.rows() {
            narrow_candidates(boards, row, lanes);
            self.counts[row] =
                RowCount::count(boards.none, &boards.candidates[row][boards.columns()]);
            total.add(&self.counts[row]);
        }
        let passing = lanes & total.equals(0);
        let rank = dice.below(&total, lanes & !passing);
        let rank_in_row = self.find_row(boards, rank, lanes);
        self.find_column(boards, rank_in_row, lanes);
        passing
    }

    /// Counts `rank` down row by row. It goes below zero once, in the row of its candidate.
    #[inline(always)]
    fn find_row(&mut self, boards: &Boards<B>, mut rank: BoardCount<B>, lanes: B) -> RowCount<B> {
        let mut rank_in_row = RowCount::zero(boards.none);
        for row in boards.rows() {
            let before = rank;
            let here = rank.subtract(&self.counts[row]);
            rank_in_row.assign(here, &before);
            self.row[row] = lanes.choose(here, self.row[row]);
        }
        rank_in_row
    }

    /// Counts `rank` down in the same way along the chosen row.
    #[inline(always)]
    fn find_column(&mut self, boards: &Boards<B>, mut rank: RowCount<B>, lanes: B) {
        let mut half = [boards.none; 2];
        let rows = boards.rows();
        let (spots, open) = (
            &boards.spots[rows.clone()],
            &boards.candidates[rows.clone()],
        );
        let chosen = &self.row[rows];
        for column in boards.columns() {
            let (mut candidate, mut first_half) = (boards.none, boards.none);
            for ((spots, open), &chosen) in spots.iter().zip(open).zip(chosen) {
                candidate |= chosen & open[column];
                first_half |= chosen & spots[column].reach[0];
            }
            let here = rank.decrement(candidate);
            self.column[column] = lanes.choose(here, self.column[column]);
            half[0] |= here & first_half;
            half[1] |= here & !first_half;
        }
        self.half = [
            lanes.choose(half[0], self.half[0]),
            lanes.choose(half[1], self.half[1]),
        ];
    }
}

/// The lanes whose chosen row or column is within one of `index`.
#[inline(always)]
pub(super) fn around<B: Bits>(chosen: &Line<B>, index: usize) -> B {
    chosen[index - 1] | chosen[index] | chosen[index + 1]
}

/// In `lanes`, strikes the stones, the mover's eyes and the proven suicides off a row's candidates.
#[inline(always)]
fn narrow_candidates<B: Bits>(boards: &mut Boards<B>, row: usize, lanes: B) {
    let columns = boards.columns();
    let rows = [
        &boards.spots[row - 1],
        &boards.spots[row],
        &boards.spots[row + 1],
    ];
    let candidates = &mut boards.candidates[row];
    let (mut left, mut middle) = (Strip::at(rows, 0), Strip::at(rows, 1));
    for column in columns {
        let right = Strip::at(rows, column + 1);
        let enclosed = left.own & right.own & middle.own_ends;
        // Walls count towards the two diagonals, so on the edge one real stone is enough.
        let two_diagonals = left.foe_ends | right.foe_ends | (left.foe_end & right.foe_end);
        let false_eye = two_diagonals & (left.real_foe_end | right.real_foe_end);
        let suicide = left.safe_foe & right.safe_foe & middle.safe_foe_ends;
        candidates[column] &= !(lanes & (middle.stone | suicide | (enclosed & !false_eye)));
        (left, middle) = (middle, right);
    }
}

/// What matters about a point and its two ends, the points below and above it.
#[derive(Clone, Copy)]
struct Strip<B: Bits> {
    stone: B,
    own: B,
    safe_foe: B,
    // Both ends are such, or walls.
    own_ends: B,
    safe_foe_ends: B,
    foe_ends: B,
    /// An end is the opponent's, or a wall.
    foe_end: B,
    /// An end is the opponent's, and no wall.
    real_foe_end: B,
}

impl<B: Bits> Strip<B> {
    #[inline(always)]
    fn at(rows: [&Line<Spot<B>>; 3], column: usize) -> Self {
        let (below, spot, above) = (&rows[0][column], &rows[1][column], &rows[2][column]);
        Strip {
            stone: spot.stone(),
            own: spot.own,
            safe_foe: safe_foe(spot),
            own_ends: below.own & above.own,
            safe_foe_ends: safe_foe(below) & safe_foe(above),
            foe_ends: below.foe & above.foe,
            foe_end: below.foe | above.foe,
            real_foe_end: (below.foe & !below.own) | (above.foe & !above.own),
        }
    }
}

/// A wall, or an opponent's stone that one move cannot capture.
#[inline(always)]
fn safe_foe<B: Bits>(spot: &Spot<B>) -> B {
    spot.foe & spot.reach[0] & spot.reach[1]
}
