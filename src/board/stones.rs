//! A position as bit rows.

use crate::color::Color;
use crate::point_set::PointSet;

/// Where each colour's stones stand: all that a snapshot of a board needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stones([PointSet; 2]);

impl Stones {
    #[inline]
    pub(crate) fn of(&self, color: Color) -> &PointSet {
        &self.0[color.index()]
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, color: Color) -> &mut PointSet {
        &mut self.0[color.index()]
    }

    /// Black's stones and White's.
    #[inline]
    pub(crate) fn into_sets(self) -> [PointSet; 2] {
        self.0
    }

    /// The stones of both colours.
    #[inline]
    pub(crate) fn all(&self) -> PointSet {
        self.0[0] | self.0[1]
    }

    /// These stones, less those on `points`.
    pub(crate) fn without(&self, points: &PointSet) -> Stones {
        Stones(self.0.map(|stones| stones - *points))
    }
}
