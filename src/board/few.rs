//! Counting liberties as far as a fight needs them.

use core::ops::Deref;

use super::chains::{Cell, Chains};
use crate::point::Point;

/// Up to `N` different points. Any more are dropped.
#[derive(Clone, Copy)]
pub(crate) struct Few<const N: usize> {
    points: [Point; N],
    len: usize,
}

impl<const N: usize> Few<N> {
    #[inline]
    pub(crate) fn new() -> Few<N> {
        Few {
            // A slot of the border, which is never inserted.
            points: [Point::from_slot(0); N],
            len: 0,
        }
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.len == N
    }

    #[inline]
    pub(crate) fn insert(&mut self, point: Point) {
        // No branch depends on whether the point is new, which cannot be predicted. An old one
        // lands past the end, where it does no harm.
        let is_new = self
            .points
            .iter()
            .fold(true, |all, &known| all & (known != point));
        if let Some(spare) = self.points.get_mut(self.len) {
            *spare = point;
            self.len += usize::from(is_new);
        }
    }
}

impl<const N: usize> Deref for Few<N> {
    type Target = [Point];

    #[inline]
    fn deref(&self) -> &[Point] {
        &self.points[..self.len]
    }
}

impl Chains {
    /// The slots beside a chain that hold `cell`, each once for every stone that it touches.
    #[inline]
    pub(crate) fn beside(&self, stone: Point, cell: Cell) -> impl Iterator<Item = Point> {
        self.stones(stone)
            .flat_map(Point::adjacent)
            .filter(move |&side| self.cell(side) == cell)
    }

    /// A chain's liberties, or the first `N` of them.
    #[inline]
    pub(crate) fn first_liberties<const N: usize>(&self, stone: Point) -> Few<N> {
        let mut found = Few::new();
        self.gather_liberties(stone, None, &mut found);
        found
    }

    /// Adds a chain's liberties, but for one, until `found` is full.
    #[inline]
    pub(crate) fn gather_liberties<const N: usize>(
        &self,
        stone: Point,
        except: Option<Point>,
        found: &mut Few<N>,
    ) {
        for stone in self.stones(stone) {
            if found.is_full() {
                return;
            }
            for side in stone.adjacent() {
                if self.cell(side) == Cell::Empty && Some(side) != except {
                    found.insert(side);
                }
            }
        }
    }
}
