//! A handful of different points.

use core::ops::Deref;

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
