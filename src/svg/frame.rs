//! Where things stand in the picture. Lengths are in hundredths of the space between two lines.

use core::ops::RangeInclusive;

use crate::{Point, PointSet, Size};

pub(super) const CELL: i64 = 100;

/// From the outermost line to the side of the picture: room for a stone, and a little more.
const MARGIN: i64 = 78;

/// What coordinates add to a margin.
const COORDINATES: i64 = 56;

/// The columns or the rows in view, in the picture's order: from the left, or from the top.
pub(super) struct Axis {
    /// Both counted from the board's left or top edge.
    first: u8,
    last: u8,
    /// Whether the board ends at the first line in view, and at the last.
    pub(super) is_edge: [bool; 2],
    /// Whether coordinates stand before the first line, and after the last.
    pub(super) has_coordinates: [bool; 2],
    margins: [i64; 2],
}

impl Axis {
    fn new(lines: impl Iterator<Item = u8> + Clone, count: u8, has_coordinates: bool) -> Axis {
        let first = lines.clone().min().unwrap_or(0);
        let last = lines.max().unwrap_or(count - 1);
        let is_edge = [first == 0, last == count - 1];
        // They stand at the board's edges, or at the start if no edge is in view.
        let has_coordinates =
            [is_edge[0] || !is_edge[1], is_edge[1]].map(|has| has && has_coordinates);
        Axis {
            first,
            last,
            is_edge,
            has_coordinates,
            margins: has_coordinates.map(|has| MARGIN + i64::from(has) * COORDINATES),
        }
    }

    pub(super) fn lines(&self) -> RangeInclusive<u8> {
        self.first..=self.last
    }

    pub(super) fn at(&self, line: u8) -> i64 {
        self.margins[0] + (i64::from(line) - i64::from(self.first)) * CELL
    }

    /// The places of the first and the last line, each moved outwards by so much.
    pub(super) fn beyond(&self, outwards: [i64; 2]) -> [i64; 2] {
        [
            self.at(self.first) - outwards[0],
            self.at(self.last) + outwards[1],
        ]
    }

    pub(super) fn length(&self) -> i64 {
        self.beyond(self.margins)[1]
    }
}

/// The part of a board that is in view.
pub(super) struct Frame {
    size: Size,
    pub(super) across: Axis,
    pub(super) down: Axis,
    pub(super) points: PointSet,
}

impl Frame {
    /// `crop` is on the board. If it is empty, all is in view.
    pub(super) fn new(size: Size, crop: PointSet, has_coordinates: bool) -> Frame {
        let depth = |point: Point| size.height() - 1 - point.row();
        let across = Axis::new(
            crop.iter().map(Point::column),
            size.width(),
            has_coordinates,
        );
        let down = Axis::new(crop.iter().map(depth), size.height(), has_coordinates);
        let is_in_view = |&point: &Point| {
            across.lines().contains(&point.column()) && down.lines().contains(&depth(point))
        };
        Frame {
            size,
            points: size.points().iter().filter(is_in_view).collect(),
            across,
            down,
        }
    }

    pub(super) fn at(&self, point: Point) -> (i64, i64) {
        let depth = self.size.height() - 1 - point.row();
        (self.across.at(point.column()), self.down.at(depth))
    }
}
