//! Stones on a grid. Every question is answered by a fresh search.

use std::collections::BTreeSet;

use weiqi::{Board, Color, IllegalMove, Point, Size, Suicide};

pub type Points = BTreeSet<Point>;

const STONES: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainBoard {
    pub size: Size,
    /// A place in [`STONES`] for each point. Bytes compare quickly, even where a fuzzer watches.
    cells: Vec<u8>,
}

/// The stones that a play took off the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Removed {
    pub theirs: Points,
    pub own: Points,
}

impl Removed {
    pub fn all(&self) -> Points {
        &self.theirs | &self.own
    }
}

impl PlainBoard {
    pub fn new(size: Size) -> PlainBoard {
        let cells = vec![0; usize::from(size.width()) * usize::from(size.height())];
        PlainBoard { size, cells }
    }

    pub fn of(board: &Board) -> PlainBoard {
        let mut plain = PlainBoard::new(board.size());
        for point in plain.points() {
            plain.set(point, board.get(point));
        }
        plain
    }

    pub fn to_board(&self) -> Board {
        let mut board = Board::new(self.size);
        for point in self.points() {
            board.set(point, self.get(point)).unwrap();
        }
        board
    }

    pub fn contains(&self, point: Point) -> bool {
        point.column() < self.size.width() && point.row() < self.size.height()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.size.width(), self.size.height());
        (0..height)
            .flat_map(move |row| (0..width).map(move |column| Point::new(column, row).unwrap()))
    }

    /// A few points just off the board, and the furthest point there is.
    pub fn beyond(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.size.width(), self.size.height());
        let points = [
            Point::new(width, 0),
            Point::new(0, height),
            Point::new(24, 24),
        ];
        points.into_iter().flatten()
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size.width()) + usize::from(point.column())
    }

    pub fn get(&self, point: Point) -> Option<Color> {
        self.contains(point)
            .then(|| STONES[usize::from(self.cells[self.index(point)])])
            .flatten()
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let index = self.index(point);
        self.cells[index] = STONES.iter().position(|&own| own == stone).unwrap() as u8;
    }

    /// The points that hold this stone, or none.
    pub fn holding(&self, stone: Option<Color>) -> Points {
        self.points()
            .filter(|&point| self.get(point) == stone)
            .collect()
    }

    pub fn step(&self, point: Point, (right, up): (i8, i8)) -> Option<Point> {
        let column = point.column().checked_add_signed(right)?;
        let row = point.row().checked_add_signed(up)?;
        Point::new(column, row).filter(|&next| self.contains(next))
    }

    pub fn neighbors(&self, point: Point) -> impl Iterator<Item = Point> {
        [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .filter_map(move |way| self.step(point, way))
    }

    pub fn touches(&self, point: Point, stone: Option<Color>) -> bool {
        self.neighbors(point).any(|next| self.get(next) == stone)
    }

    /// The points that `start` is joined to through points that are `open`.
    pub fn flood(&self, start: Point, open: impl Fn(Point) -> bool) -> Points {
        let mut found = Points::from([start]);
        let mut to_visit = vec![start];
        while let Some(point) = to_visit.pop() {
            to_visit.extend(
                self.neighbors(point)
                    .filter(|&next| open(next) && found.insert(next)),
            );
        }
        found
    }

    /// The group on this point, or the empty region.
    pub fn group(&self, point: Point) -> Points {
        self.flood(point, |next| self.get(next) == self.get(point))
    }

    /// All groups of a colour, or all empty regions.
    pub fn groups(&self, stone: Option<Color>) -> Vec<Points> {
        let mut groups: Vec<Points> = Vec::new();
        for point in self.holding(stone) {
            if !groups.iter().any(|group| group.contains(&point)) {
                groups.push(self.group(point));
            }
        }
        groups
    }

    /// The stones of every group that stands on one of these points.
    pub fn groups_on(&self, points: &Points) -> Points {
        let stones = points.iter().filter(|&&point| self.get(point).is_some());
        stones.flat_map(|&stone| self.group(stone)).collect()
    }

    pub fn liberties(&self, group: &Points) -> Points {
        let around = group.iter().flat_map(|&stone| self.neighbors(stone));
        around.filter(|&point| self.get(point).is_none()).collect()
    }

    pub fn is_legal(&self) -> bool {
        self.smothered_stones().is_empty()
    }

    /// The stones of every group without a liberty.
    pub fn smothered_stones(&self) -> Points {
        let stones = self.points().filter(|&point| self.get(point).is_some());
        stones.flat_map(|stone| self.smothered(stone)).collect()
    }

    pub fn without(&self, stones: &Points) -> PlainBoard {
        let mut plain = self.clone();
        stones.iter().for_each(|&stone| plain.set(stone, None));
        plain
    }

    /// The board with one more stone, and nothing captured.
    pub fn place(&self, color: Color, point: Point) -> Result<PlainBoard, IllegalMove> {
        if !self.contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        if self.get(point).is_some() {
            return Err(IllegalMove::Occupied);
        }
        let mut plain = self.clone();
        plain.set(point, Some(color));
        Ok(plain)
    }

    /// Places the stone, removes the opponent's groups beside it that have no liberty, then its own.
    pub fn play(
        &self,
        color: Color,
        point: Point,
        suicide: Suicide,
    ) -> Result<(PlainBoard, Removed), IllegalMove> {
        let plain = self.place(color, point)?;
        let enemies = plain
            .neighbors(point)
            .filter(|&next| plain.get(next) == Some(color.opponent()));
        let theirs: Points = enemies.flat_map(|enemy| plain.smothered(enemy)).collect();
        let plain = plain.without(&theirs);
        let own = plain.smothered(point);
        let allowed = match own.len() {
            0 => true,
            1 => suicide == Suicide::Any,
            _ => suicide != Suicide::Forbidden,
        };
        if !allowed {
            return Err(IllegalMove::Suicide);
        }
        Ok((plain.without(&own), Removed { theirs, own }))
    }

    /// The group on this point if it has no liberty, and otherwise nothing.
    fn smothered(&self, stone: Point) -> Points {
        let (mut group, mut visited) = (vec![stone], 0);
        while let Some(&point) = group.get(visited) {
            for next in self.neighbors(point) {
                match self.get(next) {
                    None => return Points::new(),
                    color if color == self.get(stone) && !group.contains(&next) => group.push(next),
                    Some(_) => {}
                }
            }
            visited += 1;
        }
        group.into_iter().collect()
    }

    /// The empty points whose region touches this colour and not the other.
    pub fn surrounded(&self, color: Color) -> Points {
        let reaches =
            |region: &Points, color| region.iter().any(|&point| self.touches(point, Some(color)));
        let regions = self.groups(None).into_iter();
        regions
            .filter(|region| reaches(region, color) && !reaches(region, color.opponent()))
            .flatten()
            .collect()
    }

    /// All neighbours are friends, and at most one diagonal is an enemy; none on the edge.
    pub fn is_eye(&self, point: Point, color: Color) -> bool {
        let diagonals = [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|way| self.step(point, way));
        let enemies = diagonals
            .iter()
            .flatten()
            .filter(|&&corner| self.get(corner) == Some(color.opponent()));
        self.contains(point)
            && self.get(point).is_none()
            && self
                .neighbors(point)
                .all(|next| self.get(next) == Some(color))
            && enemies.count() <= usize::from(!diagonals.contains(&None))
    }

    /// The cells around a point as digits in base four, the bottom left one lowest.
    pub fn pattern(&self, point: Point) -> u16 {
        let ways = (-1..=1).flat_map(|up| (-1..=1).map(move |right| (right, up)));
        let digits = ways.filter(|&way| way != (0, 0)).map(|way| {
            match self.step(point, way).map(|cell| self.get(cell)) {
                Some(None) => 0,
                Some(Some(Color::Black)) => 1,
                Some(Some(Color::White)) => 2,
                None => 3,
            }
        });
        let pattern = digits
            .zip(0..8)
            .map(|(digit, place)| digit * 4u16.pow(place));
        if self.contains(point) {
            pattern.sum()
        } else {
            0
        }
    }

    pub fn has_five(&self, color: Color) -> bool {
        let five_from = |start, (right, up): (i8, i8)| {
            (0..5).all(|n| {
                self.step(start, (n * right, n * up))
                    .is_some_and(|point| self.get(point) == Some(color))
            })
        };
        self.points().any(|start| {
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .any(|way| five_from(start, way))
        })
    }

    /// Whether a group touches two opposite edges. A side of one point has no two edges.
    pub fn has_connection(&self, color: Color) -> bool {
        let spans = |group: &Points, line: fn(Point) -> u8, side: u8| {
            side > 1
                && [0, side - 1]
                    .iter()
                    .all(|&edge| group.iter().any(|&stone| line(stone) == edge))
        };
        self.groups(Some(color)).iter().any(|group| {
            spans(group, |stone| stone.column(), self.size.width())
                || spans(group, |stone| stone.row(), self.size.height())
        })
    }
}
