//! A board's cheap queries, each held to a fresh search of the model's board.

use weiqi::{Board, Point, Suicide};

use super::{COLORS, PlainBoard};

const LIMITS: [usize; 8] = [0, 1, 2, 3, 4, 5, 9, usize::MAX];

/// Compares every query at every point of the board, and at a few beyond it.
pub fn assert_same_queries(board: &Board, plain: &PlainBoard) {
    assert_eq!(board.key(), plain.to_board().key());
    for point in plain.points().chain(plain.beyond()) {
        assert_same_queries_at(board, plain, point);
    }
}

/// Compares every query at one point, which may be off the board.
pub fn assert_same_queries_at(board: &Board, plain: &PlainBoard, point: Point) {
    macro_rules! agree {
        ($board:expr, $model:expr) => {
            assert_eq!(
                $board,
                $model,
                "`{}` at {point} differs from the model",
                stringify!($board)
            )
        };
    }
    let is_vacant = plain.contains(point) && plain.get(point).is_none();
    agree!(board.is_vacant(point), is_vacant);
    agree!(board.pattern(point), plain.pattern(point));

    let group = plain.groups_on(&[point].into());
    let liberties = plain.liberties(&group);
    agree!(board.group_len(point), group.len());
    agree!(
        board.last_liberty(point),
        liberties.first().copied().filter(|_| liberties.len() == 1)
    );
    for most in LIMITS {
        agree!(
            board.liberties_up_to(point, most),
            liberties.len().min(most)
        );
    }
    for other in plain.points().chain(plain.beyond()) {
        agree!(board.same_group(point, other), group.contains(&other));
    }

    let mut is_last_liberty = false;
    for color in COLORS {
        let (captures, liberties) = match plain.play(color, point, Suicide::Any) {
            Ok((after, removed)) => {
                let group = after.groups_on(&[point].into());
                (removed.theirs.len(), after.liberties(&group).len())
            }
            Err(_) => (0, 0),
        };
        agree!(board.captures(color, point), captures);
        for most in LIMITS {
            agree!(
                board.liberties_after(color, point, most),
                liberties.min(most)
            );
        }
        agree!(board.is_eye(point, color), plain.is_eye(point, color));
        is_last_liberty |= captures > 0;
    }
    agree!(board.is_last_liberty(point), is_last_liberty);
}
