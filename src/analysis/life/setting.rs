//! A fight as it stands on the board, and how it is put into cells.

use alloc::boxed::Box;

use super::cells::Cells;
use super::grid::Grid;
use super::position::{Position, Side};
use super::reading::{Budget, Reader, Reading};
use super::window::Window;
use crate::board::Board;
use crate::color::Color;
use crate::point::Point;
use crate::point_set::PointSet;

/// A flood crosses a smaller group as quickly step by step.
const LARGE_GROUP: usize = 10;

pub(crate) struct Setting<'a> {
    pub(crate) board: &'a Board,
    pub(crate) defender: Color,
    /// The stones to capture. They lie in the region.
    pub(crate) stones: PointSet,
    /// It is not empty.
    pub(crate) region: PointSet,
    /// For each colour, the points outside the region that make a stone beside them safe.
    pub(crate) walls: [PointSet; 2],
    /// The colour that may not retake a ko at once, and where.
    pub(crate) ko: Option<(Color, Point)>,
    /// If it is set, the stones are taken to live once they capture this many at a time.
    pub(crate) prey_to_live: Option<u32>,
}

impl Setting<'_> {
    /// A reader with as few words to a set of cells as the region needs.
    pub(crate) fn reader(&self, budget: Budget) -> Box<dyn Reader> {
        let (board, ko) = (
            self.board,
            self.ko.iter().map(|&(_, point)| point).collect(),
        );
        let contents = [board.stones(self.defender), board.empty(), self.stones, ko];
        let window = Window::new(board.size(), self.region, contents);
        match window.cells().div_ceil(Cells::<1>::CAPACITY) {
            0..=1 => Box::new(self.reading::<1>(window, budget)),
            2 => Box::new(self.reading::<2>(window, budget)),
            3..=4 => Box::new(self.reading::<4>(window, budget)),
            _ => Box::new(self.reading::<11>(window, budget)),
        }
    }

    fn reading<const N: usize>(&self, window: Window, budget: Budget) -> Reading<N> {
        let (grid, attacker) = (self.grid(&window), self.defender.opponent());
        let stones = |color| window.cells_of(self.board.stones(color) & self.region);
        let (attackers, defenders) = (stones(attacker), stones(self.defender));
        let start = |turn: Side, color: Color| {
            let ko = self.ko.filter(|&(barred, _)| barred == color);
            let position = Position {
                open: grid.region,
                attackers,
                defenders,
                targets: grid.flood(window.cells_of(self.stones), defenders),
                ko: ko.and_then(|(_, point)| window.cell(point)),
                turn,
            };
            position.trimmed(&grid)
        };
        let starts = [
            start(Side::Attacker, attacker),
            start(Side::Defender, self.defender),
        ];
        Reading::new(window, grid, self.defender, starts, budget)
    }

    fn grid<const N: usize>(&self, window: &Window) -> Grid<N> {
        let (size, region, attacker) = (self.board.size(), self.region, self.defender.opponent());
        let beside_wall =
            |color: Color| window.cells_of(self.walls[color.index()].neighbors_in(region));
        let (edge, outside) = (size.edge(), size.points() - region);
        let mainland = flood_diagonally(edge, outside);
        let groups = (Color::BOTH.into_iter())
            .flat_map(|color| (self.board.stones(color) & region).components());
        Grid {
            stride: window.stride().into(),
            region: window.cells_of(region),
            footholds: beside_wall(attacker),
            exits: beside_wall(self.defender),
            edge: window.cells_of(edge & region),
            wall: window.cells_of(mainland & self.board.stones(attacker)),
            has_islands: mainland != outside,
            prey_to_live: self.prey_to_live,
            large_groups: groups
                .filter(|group| group.len() >= LARGE_GROUP)
                .map(|group| window.cells_of(group))
                .collect(),
        }
    }
}

/// The part of `within` that is joined to `seeds` along lines or diagonals.
fn flood_diagonally(seeds: PointSet, within: PointSet) -> PointSet {
    let mut reached = seeds.flood(within);
    loop {
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
        let is_linked = |point: &Point| {
            let mut near = corners.iter().filter_map(|&(x, y)| point.offset(x, y));
            near.any(|corner| reached.contains(corner))
        };
        let linked: PointSet = (within - reached).iter().filter(is_linked).collect();
        if linked.is_empty() {
            return reached;
        }
        reached |= linked.flood(within);
    }
}
