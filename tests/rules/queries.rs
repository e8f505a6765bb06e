//! What a search or a training loop asks of points, sets, boards and playouts.

use std::collections::HashSet;

use weiqi::{
    Board, Color, ErrorKind, IllegalMove, Move, Playout, Point, PointSet, Rules, Size, Symmetry,
};

use crate::support::{board, for_all, played, point, points, position, size};
use weiqi_testkit::model::{Dice, Pace, PlainBoard, Points, assert_same_queries, run_playout};

#[test]
fn every_query_agrees_with_the_model_on_any_stones() {
    for_all(200, 400, |dice| {
        let size = dice.size();
        let plain = dice.plain_board(size);
        assert_same_queries(&plain.to_board(), &plain);
    });
}

#[test]
fn a_playout_agrees_with_the_model_from_any_game() {
    for_all(300, 600, |dice| {
        run_playout(dice.size(), dice, Pace::EVERY_STEP)
    });
}

#[test]
fn a_capture_frees_liberties_far_from_the_play() {
    let board = board("OOO./XXXX/OOOO/....");
    assert_eq!(board.captures(Color::Black, point("D4")), 3);
    assert_eq!(board.liberties_after(Color::Black, point("D4"), 9), 3);
}

#[test]
fn a_chain_that_covers_the_largest_board_has_its_liberties_counted() {
    // Stripes joined at the left have the most contacts that one chain can have.
    let mut plain = PlainBoard::new(size("25"));
    for point in plain.points() {
        let is_stone = point.row() % 2 == 1 || point.column() == 0;
        plain.set(point, is_stone.then_some(Color::Black));
    }
    let mut board = plain.to_board();
    let liberties = Vec::from_iter(board.empty());
    for (filled, &liberty) in liberties.iter().enumerate() {
        let left = liberties.len() - filled;
        assert_eq!(board.liberties_up_to(point("A1"), usize::MAX), left);
        assert_eq!(board.liberties_up_to(point("A1"), 2), left.min(2));
        assert_eq!(
            board.last_liberty(point("A1")),
            (left == 1).then_some(liberty)
        );
        assert_eq!(board.group_len(point("A1")), 625 - left);
        board.set(liberty, Some(Color::Black)).unwrap();
    }
}

#[test]
fn a_pattern_keeps_its_layout() {
    let board = board("XO./..X/O.X");
    assert_eq!(board.pattern(point("B2")), 0b0010_0101_0001_0010);
    assert_eq!(board.pattern(point("A1")), 0b0000_1100_1111_1111);
    assert_eq!(board.pattern(point("D1")), 0);
}

#[test]
fn a_key_tells_sizes_apart() {
    let keys: HashSet<u64> = every_size().map(|size| Board::new(size).key()).collect();
    assert_eq!(keys.len(), 625);
}

#[test]
fn the_canonical_key_is_the_lowest_of_the_eight_images() {
    for_all(200, 700, |dice| {
        let size = dice.size();
        let board = dice.plain_board(size).to_board();
        let images = Symmetry::all().map(|symmetry| board.transformed(symmetry));
        let lowest = images.iter().map(Board::key).min().unwrap();
        for image in &images {
            let (key, symmetry) = image.canonical();
            assert_eq!((key, image.transformed(symmetry).key()), (lowest, lowest));
        }
    });
}

#[test]
fn an_offset_stays_on_the_largest_board() {
    let plain = PlainBoard::new(size("25"));
    for from in points("A1 Z1 A25 Z25 N13") {
        for right in i8::MIN..=i8::MAX {
            for up in i8::MIN..=i8::MAX {
                assert_eq!(from.offset(right, up), plain.step(from, (right, up)));
            }
        }
    }
}

/// Any points of the largest board, sparse or dense.
fn any_points(dice: &mut Dice) -> Points {
    let mut random = fastrand::Rng::with_seed(dice.below(1 << 16) as u64);
    let density = dice.pick(&[0.6, 0.5, 0.01, 0.0, 0.95, 1.0]);
    let points = PlainBoard::new(size("25")).points();
    points.filter(|_| random.f32() < density).collect()
}

fn set(points: &Points) -> PointSet {
    points.iter().copied().collect()
}

#[test]
fn nth_and_row_agree_with_the_order_of_the_points() {
    for_all(100, 40, |dice| {
        let model = any_points(dice);
        let (set, list) = (set(&model), Vec::from_iter(model));
        for n in (0..list.len() + 2).chain([usize::MAX]) {
            assert_eq!(set.nth(n), list.get(n).copied());
        }
        let (mut points, mut expected) = (set.iter(), list.iter().copied());
        while !dice.is_spent() {
            let skip = dice.below(60);
            assert_eq!(points.nth(skip), expected.nth(skip));
            assert_eq!(points.clone().count(), expected.len());
        }
        assert!(points.eq(expected));
        for row in 0..=u8::MAX {
            let in_row = list.iter().filter(|point| point.row() == row);
            assert_eq!(
                set.row(row),
                in_row.map(|point| 1 << point.column()).sum::<u32>()
            );
        }
    });
}

#[test]
fn neighbours_floods_and_components_agree_with_the_model() {
    for_all(60, 20, |dice| {
        let (seeds, within) = (any_points(dice), any_points(dice));
        let mut plain = PlainBoard::new(size("25"));
        within
            .iter()
            .for_each(|&point| plain.set(point, Some(Color::Black)));
        let near: Points = seeds
            .iter()
            .flat_map(|&seed| plain.neighbors(seed))
            .collect();
        assert_eq!(
            set(&seeds).neighbors_in(set(&within)),
            set(&(&near & &within))
        );
        let parts = plain.groups(Some(Color::Black));
        let reached = parts.iter().filter(|part| !part.is_disjoint(&seeds));
        assert_eq!(
            set(&seeds).flood(set(&within)),
            reached.flatten().copied().collect()
        );
        assert!(set(&within).components().eq(parts.iter().map(set)));
    });
}

fn every_size() -> impl Iterator<Item = Size> {
    (1..=25).flat_map(|width| (1..=25).map(move |height| Size::new(width, height).unwrap()))
}

#[test]
fn a_transformed_set_holds_the_images_of_its_points_on_the_board() {
    for_all(4, 20, |dice| {
        let set = set(&any_points(dice));
        for (size, symmetry) in every_size().flat_map(|size| Symmetry::all().map(|s| (size, s))) {
            let images = set.iter().filter_map(|point| symmetry.apply(point, size));
            assert_eq!(
                set.transformed(symmetry, size),
                images.collect(),
                "{size} {symmetry:?}"
            );
        }
    });
}

#[test]
fn a_plane_follows_the_index_of_the_points() {
    fn assert_plane<T: Copy + PartialEq>(set: PointSet, size: Size, [off, on, stale]: [T; 3]) {
        let mut plane = vec![stale; size.points().len()];
        set.write_plane(size, [off, on], &mut plane).unwrap();
        let value = |point: Point| if set.contains(point) { on } else { off };
        let expected = (0..).map_while(|index| size.point(index)).map(value);
        assert!(plane.into_iter().eq(expected), "{size} {set:?}");
    }
    for_all(4, 20, |dice| {
        let set = set(&any_points(dice));
        for size in every_size() {
            assert_plane(set, size, [-1.0f32, 1.0, 9.0]);
            assert_plane(set, size, [0u8, 1, 9]);
            assert_plane(set, size, [[0u64; 3], [1; 3], [9; 3]]);
            assert_plane(set, size, [(); 3]);
        }
    });
}

#[test]
fn a_plane_of_the_wrong_length_is_refused_untouched() {
    for length in [0, 5, 7] {
        let mut plane = vec![9; length];
        let error = points("A1")
            .write_plane(size("3x2"), [0, 1], &mut plane)
            .unwrap_err();
        assert_eq!((error.kind(), plane), (ErrorKind::Invalid, vec![9; length]));
        assert!(
            error
                .to_string()
                .contains(&format!("6 values, not {length}"))
        );
    }
}

#[test]
fn past_stones_run_back_to_the_start_through_captures_and_passes() {
    let game = played("3", Rules::chinese(), "A2 A1 B1 pass");
    let expected = [
        ["A2 B1", ""],
        ["A2 B1", ""],
        ["A2", "A1"],
        ["A2", ""],
        ["", ""],
    ];
    assert!(game.past_stones().eq(expected.map(|both| both.map(points))));
}

#[test]
fn a_playout_keeps_the_ko_ban_of_its_game_and_has_no_end() {
    let mut game = position(".XO./XO.O/.XO.", Rules::tromp_taylor());
    game.play(point("C2")).unwrap();
    let mut playout = Playout::new(&game);
    assert_eq!(playout.play(point("B2")), Err(IllegalMove::Ko));
    for _ in 0..4 {
        playout.play(Move::Pass).unwrap();
    }
    assert_eq!(playout.passes_in_a_row(), 2);
    // Superko would forbid it.
    assert_eq!(playout.play(point("B2")), Ok(()));
}

#[test]
fn a_playout_forbids_suicide_whatever_the_rules() {
    let game = position("X.O/OOO/...", Rules::tromp_taylor());
    assert_eq!(game.check(point("B3")), Ok(()));
    assert_eq!(
        Playout::new(&game).check(point("B3")),
        Err(IllegalMove::Suicide)
    );
}
