//! Quick judgements of liberties and eye space.

use crate::analysis::Few;
use crate::board::{Cell, Chains};
use crate::color::Color;
use crate::point::Point;

/// The most points that can be one eye: the "rabbity six".
const LARGEST_NAKADE: usize = 6;

type Space = Few<{ LARGEST_NAKADE + 1 }>;

/// The first `N` liberties that a stone played here would have. Of the stones that it would
/// capture, only those next to it count.
#[inline]
pub(crate) fn liberties_after<const N: usize>(
    chains: &Chains,
    color: Color,
    point: Point,
) -> Few<N> {
    let mut found = Few::new();
    for side in point.adjacent() {
        if chains.cell(side) == Cell::Empty || chains.falls_to(side, color.opponent(), point) {
            found.insert(side);
        }
    }
    for side in point.adjacent() {
        if chains.cell(side) == Cell::stone(color) && !chains.liberties(side).only(point) {
            chains.gather_liberties(side, Some(point), &mut found);
        }
    }
    found
}

/// The heads of the chains of one colour next to a point.
#[inline]
pub(crate) fn chains_beside(chains: &Chains, point: Point, color: Color) -> Few<4> {
    let mut heads = Few::new();
    for side in point.adjacent() {
        if chains.cell(side) == Cell::stone(color) {
            heads.insert(chains.head(side));
        }
    }
    heads
}

/// Whether a play that leaves several stones with only the liberty `last` is a sacrifice that
/// kills. Any other such self-atari throws stones away, or a seki.
pub(super) fn is_nakade(chains: &Chains, color: Color, point: Point, last: Point) -> bool {
    let mut stones = Space::new();
    stones.insert(point);
    for friend in point.sides_where(|side| chains.cell(side) == Cell::stone(color)) {
        if usize::from(chains.len(friend)) >= LARGEST_NAKADE {
            return false;
        }
        chains.stones(friend).for_each(|stone| stones.insert(stone));
    }
    let enemy = Cell::stone(color.opponent());
    let is_enemy = |&side: &Point| chains.cell(side) == enemy;
    // The group around must be short of liberties and have no other eye, or the stones are not what
    // keeps it from life.
    let is_cramped = |wall: Point| {
        let liberties = chains.first_liberties::<4>(wall);
        let is_eye = |&liberty: &Point| chains.is_eye(liberty, color.opponent());
        !liberties.is_full() && !liberties.iter().any(is_eye)
    };
    let mut walls = stones.iter().flat_map(|stone| stone.adjacent());
    is_one_eye(chains, &stones)
        && last.adjacent().iter().any(is_enemy)
        && walls.all(|side| !is_enemy(&side) || is_cramped(side))
}

/// Whether the opponent gets at most one eye by capturing stones of this shape.
fn is_one_eye(chains: &Chains, stones: &[Point]) -> bool {
    let is_square = stones.len() == 4 && stones.iter().all(|&stone| links(stones, stone) == 2);
    let is_corner = |stone: &Point| {
        let sides = stone.adjacent().map(|side| chains.cell(side));
        sides.iter().filter(|&&cell| cell == Cell::OffBoard).count() == 2
    };
    let bends_in_corner = |stone: &Point| is_corner(stone) && links(stones, *stone) == 2;
    let is_bent_four = stones.len() == 4 && stones.iter().any(bends_in_corner);
    stones.len() <= 3 || is_square || is_bent_four || vital_point(stones).is_some()
}

/// How many of these points are next to `point`.
fn links(points: &[Point], point: Point) -> usize {
    let sides = point.adjacent();
    points.iter().filter(|other| sides.contains(other)).count()
}

/// The point that decides whether a connected space makes one eye or two.
fn vital_point(space: &[Point]) -> Option<Point> {
    // It touches all other points, but for one that completes a block of four.
    let ends: usize = space.iter().map(|&point| links(space, point)).sum();
    let has_block = ends == 2 * space.len();
    let needed = match (has_block, space.len()) {
        (false, len @ 3..=5) => len - 1,
        (true, len @ 5..=LARGEST_NAKADE) => len - 2,
        _ => return None,
    };
    let mut points = space.iter().copied();
    points.find(|&point| links(space, point) == needed)
}

/// The vital point of the empty space at `start`, if it has one and only `owner` surrounds it.
#[inline]
pub(crate) fn vital_point_of_eye(chains: &Chains, start: Point, owner: Color) -> Option<Point> {
    let mut space = Space::new();
    space.insert(start);
    let mut explored = 0;
    while let Some(&point) = space.get(explored) {
        let is_intruder = |side| chains.cell(side) == Cell::stone(owner.opponent());
        if point.sides_where(is_intruder).next().is_some() {
            return None;
        }
        point
            .sides_where(|side| chains.cell(side) == Cell::Empty)
            .for_each(|side| space.insert(side));
        if space.is_full() {
            return None;
        }
        explored += 1;
    }
    vital_point(&space)
}
