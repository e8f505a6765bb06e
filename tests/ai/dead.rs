//! Which stones are proposed as dead.

use weiqi::ai::dead_stones;
use weiqi::analysis::pass_alive;
use weiqi::{Color, Game, Phase, PointSet, Rules, Suicide};

use crate::finals;
use crate::random::random_move;
use crate::shorthand::{play, points, position, size};

#[track_caller]
fn assert_dead(rows: &str, dead: &str) {
    assert_eq!(dead_stones(&position(rows, Rules::chinese())), points(dead));
    let swapped = rows.replace('X', "x").replace('O', "X").replace('x', "O");
    assert_eq!(
        dead_stones(&position(&swapped, Rules::japanese())),
        points(dead)
    );
}

#[test]
fn stones_in_a_seki_with_eyes_live() {
    assert_dead(".X.O. XXXOO XXXOO XXXOO XXXOO", "");
}

#[test]
fn stones_in_a_seki_without_eyes_live() {
    assert_dead(
        ".OX.OX.
         OOX.OXX
         .OXXOX.",
        "",
    );
}

#[test]
fn a_group_with_one_eye_is_dead() {
    assert_dead(".OX.X OOXXX XXX.X XXXXX XXXXX", "A4 B4 B5");
}

#[test]
fn a_group_around_a_nakade_is_dead_and_the_stones_inside_live() {
    assert_dead(
        ".XX.OX.
         OXOOOXX
         OOOXXX.
         XXXX.XX",
        "A3 C3 D3 E3 E4 A2 B2 C2",
    );
}

#[test]
fn a_square_four_is_one_eye_and_a_straight_four_is_two() {
    assert_dead("..OX.X ..OXXX OOOX.X XXXXXX", "C4 C3 C2 B2 A2");
    assert_dead("....OX. OOOOOXX XXXXXX. .X.XXXX", "");
}

#[test]
fn an_invader_is_dead_whether_or_not_neutral_points_are_open() {
    for (row, invaded, dead) in [
        ("....XO... ", "....XO.X. ", "H5"),
        ("...X.O... ", ".O.X.O... ", "B5"),
    ] {
        assert_dead(&[&row.repeat(4), invaded, &row.repeat(4)].concat(), dead);
    }
}

#[test]
fn the_answer_depends_on_the_stones_alone() {
    let mut game = position(".OX.X OOXXX XXX.X XXXXX XXXXX", Rules::chinese());
    let first = dead_stones(&game);
    play(&mut game, "pass");
    assert_eq!(dead_stones(&game), first);
    play(&mut game, "pass");
    game.set_dead(points("A1")).unwrap();
    assert_eq!(dead_stones(&game), first);
}

#[test]
fn nothing_is_dead_in_a_game_that_is_not_scored() {
    let game = position(".OX.. OOX.. XXX.. ..... .....", Rules::first_capture());
    assert_eq!(dead_stones(&game), PointSet::new());
}

#[test]
fn whole_groups_are_marked_and_never_a_pass_alive_one() {
    let (mut marked, mut proved) = (0, 0);
    for seed in 0..150 {
        let mut random = fastrand::Rng::with_seed(seed);
        let board = format!("{}x{}", random.u8(1..7), random.u8(1..7));
        let mut game = Game::new(size(&board), Rules::chinese());
        for _ in 0..random.usize(..50) {
            if game.phase() == Phase::Playing {
                game.play(random_move(&game, &mut random)).unwrap();
            }
        }
        let dead = dead_stones(&game);
        for color in [Color::Black, Color::White] {
            let alive = pass_alive(game.board(), color, Suicide::Forbidden);
            assert!((dead & alive).is_empty(), "{}", game.board());
            proved += alive.len();
        }
        let groups = dead.iter().map(|stone| game.board().group(stone).unwrap());
        assert_eq!(PointSet::from_iter(groups.flat_map(|g| g.stones())), dead);
        marked += dead.len();
    }
    assert!(marked > 100 && proved > 100);
}

#[test]
#[ignore = "needs WEIQI_CORPUS"]
fn real_final_positions_get_their_players_marks() {
    let (small, large) = finals::held_out();
    for (finals, percent) in [(small, 97), (large, 95)] {
        let right = finals
            .iter()
            .filter(|last| last.agrees(dead_stones(&last.game)));
        let (right, all) = (right.count(), finals.len());
        assert!(
            all > 100 && 100 * right >= percent * all,
            "{right} of {all}"
        );
    }
}
