//! A set of points packed into as few words as its board needs, and how those points adjoin.

use alloc::vec::Vec;
use core::array;
use core::ops::{BitAnd, BitOr, Sub};

use crate::point_set::PointSet;
use crate::size::Size;

/// A bit for each [`Size::index`], in `W` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const W: usize>(pub(super) [u64; W]);

impl<const W: usize> Bits<W> {
    pub(super) const NONE: Self = Bits([0; W]);

    fn of(indices: impl Iterator<Item = usize>) -> Self {
        indices.fold(Self::NONE, Self::with)
    }

    pub(super) fn with(mut self, index: usize) -> Self {
        self.0[index / 64] |= 1 << (index % 64);
        self
    }

    pub(super) fn contains(&self, index: usize) -> bool {
        self.0
            .get(index / 64)
            .is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether there are two points or more. Not every processor can count bits quickly.
    pub(super) fn has_several(self) -> bool {
        let beside_lowest = self
            .0
            .iter()
            .fold(0, |any, word| any | word & word.wrapping_sub(1));
        (beside_lowest != 0) | (self.0.iter().filter(|&&word| word != 0).count() > 1)
    }

    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (place, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * place + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    pub(super) fn points(self, size: Size) -> PointSet {
        let mut points = PointSet::new();
        let (width, word) = (usize::from(size.width()), |at| {
            self.0.get(at).map_or(0, |&word| u128::from(word))
        });
        for row in 0..usize::from(size.height()) {
            let (at, shift) = (row * width / 64, row * width % 64);
            let bits = (word(at) | word(at + 1) << 64) >> shift;
            // A set has a border below and to the left.
            points.rows[row + 1] = (bits as u32 % (1 << width)) << 1;
        }
        points
    }

    /// Each point moved up the order by 1 to 63 places.
    #[inline(always)]
    fn up(self, places: u32) -> Self {
        let carry = |word: usize| {
            word.checked_sub(1)
                .map_or(0, |below| self.0[below] >> (64 - places))
        };
        Bits(array::from_fn(|word| self.0[word] << places | carry(word)))
    }

    #[inline(never)]
    fn up_and_down(self, places: u32) -> Self {
        self.up(places) | self.down(places)
    }

    #[inline(always)]
    fn down(self, places: u32) -> Self {
        let carry = |word: usize| {
            self.0
                .get(word + 1)
                .map_or(0, |above| above << (64 - places))
        };
        Bits(array::from_fn(|word| self.0[word] >> places | carry(word)))
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Bits(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Bits(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Bits(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

/// The points of one size of board.
#[derive(Clone)]
pub(super) struct Grid<const W: usize> {
    pub(super) size: Size,
    pub(super) all: Bits<W>,
    /// The rows have no gap between them, so a step sideways must not start from these.
    left_edge: Bits<W>,
    right_edge: Bits<W>,
    /// Each point alone, and its neighbours.
    pub(super) points: Vec<[Bits<W>; 2]>,
}

impl<const W: usize> Grid<W> {
    pub(super) fn new(size: Size) -> Self {
        let column = |first: usize| Bits::of((first..size.area()).step_by(size.width().into()));
        let mut grid = Grid {
            size,
            all: Bits::of(0..size.area()),
            left_edge: column(0),
            right_edge: column(usize::from(size.width()) - 1),
            points: Vec::new(),
        };
        let points = (0..size.area()).map(|index| Bits::NONE.with(index));
        grid.points = points
            .map(|point| [point, grid.beside(point) & grid.all])
            .collect();
        grid
    }

    /// The neighbours of these points, and some bits past the board.
    #[inline(always)]
    pub(super) fn beside(&self, points: Bits<W>) -> Bits<W> {
        // A shift by a constant is several times as quick.
        let usual = match W {
            ..=2 => 9,
            3 => 13,
            _ => 19,
        };
        let across = match u32::from(self.size.width()) {
            width if width == usual => points.up(usual) | points.down(usual),
            width => points.up_and_down(width),
        };
        (points - self.right_edge).up(1) | (points - self.left_edge).down(1) | across
    }

    /// Lists some of a point's neighbours, and gives their number. Nothing branches on which they are.
    #[inline(always)]
    pub(super) fn beside_among(&self, index: usize, neighbors: &Bits<W>) -> ([usize; 4], usize) {
        let width = usize::from(self.size.width());
        let (mut list, mut count) = ([0; 4], 0);
        for step in [width.wrapping_neg(), usize::MAX, 1, width] {
            let side = index.wrapping_add(step);
            list[count % 4] = side;
            count += usize::from(neighbors.contains(side));
        }
        (list, count)
    }

    /// The whole groups among `stones` that have a point in `near`.
    #[inline(always)]
    pub(super) fn groups(&self, near: Bits<W>, stones: Bits<W>) -> Bits<W> {
        let (mut groups, mut front) = (Bits::NONE, near & stones);
        while !front.is_empty() {
            groups = groups | front;
            front = (self.beside(front) & stones) - groups;
        }
        groups
    }
}
