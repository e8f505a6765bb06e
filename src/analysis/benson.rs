//! Benson's algorithm for unconditional life.

use smallvec::SmallVec;

use crate::board::{Board, Few};
use crate::color::Color;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::Suicide;

/// The stones of a colour that cannot be captured even if that colour always passes.
///
/// Where `suicide` lets the opponent clear its own stones out of an eye, fewer groups are safe.
///
/// ```
/// use weiqi::analysis::pass_alive;
/// use weiqi::{Board, Color, Suicide};
///
/// let board: Board = ". X . X O .
///                     X X X X O O".parse()?;
/// assert_eq!(pass_alive(&board, Color::Black, Suicide::Forbidden).len(), 6);
/// assert!(pass_alive(&board, Color::White, Suicide::Forbidden).is_empty());
/// # Ok::<(), weiqi::Error>(())
/// ```
pub fn pass_alive(board: &Board, color: Color, suicide: Suicide) -> PointSet {
    let mut alive = board.stones(color);
    let rest = board.size().points() - alive;
    let mut eyes = Eyes::new();
    find_eyes(board, color, suicide, &mut eyes);
    loop {
        let (mut one_eye, mut two_eyes) = (PointSet::new(), PointSet::new());
        for &Eye { group, .. } in &eyes {
            if !one_eye.insert(group) {
                two_eyes.insert(group);
            }
        }
        let dropped = alive - two_eyes.flood(alive);
        alive -= dropped;
        if dropped.is_empty() || alive.is_empty() {
            return alive;
        }
        // Capturing a dropped group would open every eye beside it.
        let opened = dropped.neighbors_in(rest).flood(rest);
        eyes.retain(|eye| !opened.contains(eye.point));
    }
}

/// The [`pass_alive`] stones and their territory, in which the opponent can never live. The
/// territory includes the opponent's stones in it.
///
/// ```
/// use weiqi::analysis::pass_alive_area;
/// use weiqi::{Board, Color, Suicide};
///
/// let board: Board = ". X . X . O
///                     X X X X X X".parse()?;
/// assert_eq!(pass_alive_area(&board, Color::Black, Suicide::Forbidden), board.size().points());
/// # Ok::<(), weiqi::Error>(())
/// ```
pub fn pass_alive_area(board: &Board, color: Color, suicide: Suicide) -> PointSet {
    let alive = pass_alive(board, color, suicide);
    if alive.is_empty() {
        return alive;
    }
    let own = board.stones(color);
    let rest = board.size().points() - own;
    let walled_in = rest - (own - alive).neighbors_in(rest).flood(rest);
    // The opponent's eyes can only be points that do not touch the wall, and it needs two.
    let inner = walled_in - alive.neighbors_in(walled_in);
    let roomy = inner
        .flood(walled_in)
        .components()
        .filter(|region| (*region & inner).len() > 1);
    roomy.fold(alive | walled_in, |area, region| area - region)
}

/// A region, bounded by one colour, that the opponent could fill only by filling liberties of a
/// group. A region may be an eye of several groups.
struct Eye {
    /// A point of the region.
    point: Point,
    /// The head of the group.
    group: Point,
}

/// Each eye has a line of the board to itself, from its point to its group. No board has more than
/// 1,200 lines, so this stays on the stack.
type Eyes = SmallVec<[Eye; 1536]>;

fn find_eyes(board: &Board, color: Color, suicide: Suicide, eyes: &mut Eyes) {
    let (own, empty, chains) = (board.stones(color), board.empty(), board.chains());
    let rest = board.size().points() - own;
    // The points that the opponent can leave empty: after a suicide, those of its stones too.
    let open = if suicide == Suicide::Forbidden {
        empty
    } else {
        rest
    };
    let too_wide = (open - own.neighbors_in(open)).flood(rest);
    for region in (rest - too_wide).components() {
        let Some(point) = (region & empty).iter().next() else {
            continue;
        };
        let mut groups = Few::<4>::new();
        for side in point
            .adjacent()
            .into_iter()
            .filter(|&side| own.contains(side))
        {
            groups.insert(chains.head(side));
        }
        for &group in groups.iter() {
            let touches = |at: Point| at.adjacent().iter().any(|&side| chains.head(side) == group);
            if (region & open).iter().all(touches) {
                eyes.push(Eye { point, group });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The points that are not safely Black's.
    fn unsettled(diagram: &str) -> usize {
        let board: Board = diagram.parse().unwrap();
        (board.size().points() - pass_alive_area(&board, Color::Black, Suicide::Forbidden)).len()
    }

    #[test]
    fn a_region_is_territory_until_it_has_room_for_two_eyes() {
        assert_eq!(unsettled(".X.X.O/XXXXXX"), 0);
        assert_eq!(unsettled(".X.X../XXXX.O/XXXXXX"), 0);
        assert_eq!(unsettled(".X.X.../XXXX..O/XXXXXXX"), 6);
    }

    #[test]
    fn a_region_beside_a_mortal_group_is_no_territory() {
        assert_eq!(unsettled(".X.X.X/XXXX.."), 4);
    }

    #[test]
    fn a_colour_without_living_stones_has_no_territory() {
        assert_eq!(unsettled("."), 1);
        assert_eq!(unsettled(".X"), 2);
    }
}
