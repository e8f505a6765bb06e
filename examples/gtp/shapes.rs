//! Two matters of judgement that GTP leaves to the engine: where to put handicap stones, and which
//! stones to call seki.

use weiqi::{Board, Color, Point, PointSet, Size};

/// Adds points to `stones` until there are `count`, each as far as can be from the others and from
/// the edge.
pub fn spread(size: Size, mut stones: PointSet, count: usize) -> PointSet {
    while stones.len() < count {
        let free = size.points() - stones;
        match free.iter().max_by_key(|&point| room(size, stones, point)) {
            Some(point) => stones.insert(point),
            None => break,
        };
    }
    stones
}

/// The squared distance to the nearest stone, or to the point's own image beyond the nearest edge.
fn room(size: Size, stones: PointSet, point: Point) -> u32 {
    let (column, row) = (point.column(), point.row());
    let to_edges = [
        column,
        row,
        size.width() - 1 - column,
        size.height() - 1 - row,
    ];
    let square = |distance: u8| u32::from(distance).pow(2);
    let to_stone =
        |stone: Point| square(stone.column().abs_diff(column)) + square(stone.row().abs_diff(row));
    let to_images = to_edges.map(|distance| square(2 * distance + 1));
    let distances = stones.iter().map(to_stone).chain(to_images);
    distances.min().unwrap_or_default()
}

/// The living groups around each liberty that both colours share and neither dares to fill.
pub fn seki(board: &Board, dead: PointSet) -> PointSet {
    let mut board = board.clone();
    for point in dead.iter() {
        board.set(point, None).expect("a stone is on the board");
    }
    let is_deadlock = |&point: &Point| {
        [Color::Black, Color::White].into_iter().all(|color| {
            let mut neighbors = board.size().neighbors(point);
            neighbors.any(|next| board.get(next) == Some(color))
                && is_self_atari(&board, color, point)
        })
    };
    let deadlocks: PointSet = board.empty().iter().filter(is_deadlock).collect();
    board
        .groups()
        .filter(|group| !(group.liberties() & deadlocks).is_empty())
        .fold(PointSet::default(), |all, group| all | group.stones())
}

fn is_self_atari(board: &Board, color: Color, point: Point) -> bool {
    board.captures(color, point) == 0 && board.liberties_after(color, point, 2) == 1
}
