//! Life and death, as the solver proves it.

use weiqi::Color::{Black, White};
use weiqi::analysis::{Fate, Problem};
use weiqi::{Board, Color, ErrorKind, IllegalMove, Move, PointSet, Size, Symmetry};

use crate::support::{board, for_all, moves, point, points};
use weiqi_testkit::life::{Case, assert_case_solved, assert_solved_as_by_brute_force};
use weiqi_testkit::problems;

/// The problem of all White's stones, in the bottom left corner of a large board.
fn corner(rows: &str) -> Problem {
    let (small, mut large) = (board(rows), Board::new(Size::THIRTEEN));
    for point in small.size().points() {
        large.set(point, small.get(point)).unwrap();
    }
    Problem::new(&large, large.stones(White)).unwrap()
}

/// With Black to move, and with White.
fn fates(problem: &Problem) -> [Fate; 2] {
    Color::BOTH.map(|turn| problem.solve(turn).fate())
}

const SIX_IN_THE_CORNER: &str = "XXXXX OOOOX ...OX ...OX";

#[test]
fn the_solver_agrees_with_brute_force_with_and_without_threats() {
    for_all(1500, 200, |dice| assert_solved_as_by_brute_force(dice, 7));
}

/// The problem of one black stone among the first eight points of a board of one row. On such a
/// board, captures lead round in circles by very many paths.
fn row_of_eight(row: &str, stone: &str) -> Case {
    let board = board(row);
    Case {
        region: board.size().points().iter().take(8).collect(),
        board,
        defender: Black,
        stones: points(stone),
    }
}

#[test]
fn the_solver_agrees_with_brute_force_where_play_goes_round_in_circles() {
    for (row, stone) in [
        ("...X....X...", "D1"),
        ("OO...X.XO...", "F1"),
        (".O.X....", "D1"),
        ("X..X.OO.", "D1"),
    ] {
        assert_case_solved(&row_of_eight(row, stone), Symmetry::Rotate90);
    }
}

#[test]
fn every_row_of_eight_points_is_solved_within_a_small_budget() {
    for number in 0..3_usize.pow(8) {
        let mark = |place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3];
        let row = String::from_iter((0..8).map(mark));
        let board = board(&row);
        for stone in board.stones(Black) {
            let problem =
                Problem::in_region(&board, PointSet::from_iter([stone]), board.size().points());
            let fates = fates(&problem.unwrap().with_budget(100_000));
            assert!(!fates.contains(&Fate::Unknown), "{stone} in {row}");
        }
    }
}

#[test]
fn the_vital_point_of_a_nakade_decides() {
    for (rows, vital) in [
        ("XXXXX OOOOX ...OX", "B1"),
        ("XXXXXXX XOOOOXX XO..OOX XO...OX", "D1"),
    ] {
        let problem = corner(rows);
        let (kill, life) = (problem.solve(Black), problem.solve(White));
        assert_eq!(
            (kill.fate(), kill.best()),
            (Fate::Dead, point(vital).into())
        );
        assert_eq!(
            (life.fate(), life.best()),
            (Fate::Alive, point(vital).into())
        );
    }
}

#[test]
fn a_straight_four_lives_and_a_square_four_dies_whoever_moves() {
    assert_eq!(fates(&corner("XXXXXX OOOOOX ....OX")), [Fate::Alive; 2]);
    assert_eq!(fates(&corner("XXXX OOOX ..OX ..OX")), [Fate::Dead; 2]);
}

#[test]
fn six_points_in_the_corner_turn_on_the_outside_liberties() {
    let with_black_to_move = |rows| corner(rows).solve(Black).fate();
    assert_eq!(with_black_to_move(SIX_IN_THE_CORNER), Fate::Dead);
    assert!(matches!(
        with_black_to_move("XXXXXX OOOOXX ...OXX ...O.X"),
        Fate::Ko { .. }
    ));
    assert_eq!(
        with_black_to_move("XXXXXX OOOOXX ...O.X ...O.X"),
        Fate::Alive
    );
}

#[test]
fn three_stones_in_a_row_inside_make_seki() {
    assert_eq!(
        fates(&corner("XXXXXXXXX XOOOOOOOX XO.XXX.OX")),
        [Fate::Seki; 2]
    );
}

#[test]
fn bent_four_in_the_corner_is_a_ko_that_the_attacker_wins_without_threats() {
    let ko = Fate::Ko { winner: Black };
    assert_eq!(fates(&corner("XXXXXX OOXXXX .OOOOX XXX.OX")), [ko; 2]);
}

#[test]
fn a_group_of_the_attackers_with_a_small_eye_is_part_of_the_fight() {
    // White's eye and Black's leave them one liberty to share.
    let mut board = corner("XXXXXXXXX OOOOOOOOX XXXO.OOOX .X.OOOOOX")
        .board()
        .clone();
    let solution = Problem::new(&board, points("D1")).unwrap().solve(Black);
    assert_eq!(solution.fate(), Fate::Seki);
    assert!(solution.region().contains(point("A1")) && !solution.region().contains(point("A4")));
    board.set(point("E2"), Some(White)).unwrap();
    assert_eq!(
        fates(&Problem::new(&board, points("D1")).unwrap()),
        [Fate::Dead; 2]
    );
}

#[test]
fn the_stones_live_if_any_one_of_them_does() {
    let board = corner("XXXXXXX OOOOX.X .O.OXOX").board().clone();
    let with_black_to_move = |stones| {
        Problem::new(&board, points(stones))
            .unwrap()
            .solve(Black)
            .fate()
    };
    assert_eq!(with_black_to_move("F1"), Fate::Dead);
    assert_eq!(with_black_to_move("F1 B1"), Fate::Alive);
}

#[test]
fn a_defender_that_gets_out_of_the_region_lives() {
    let open =
        board("......... ......... ......... ......... ......... XXXX..... OOOX..... .O.......");
    let problem = Problem::in_region(&open, points("B1"), points("A1 C1 D1")).unwrap();
    let solution = problem.solve(White);
    assert_eq!(solution.region(), points("A1 B1 C1 D1 A2 B2 C2"));
    assert_eq!(fates(&problem), [Fate::Dead, Fate::Alive]);
    assert_eq!(
        problem.with_region(points("A1")).solve(Black).fate(),
        Fate::Alive
    );
}

#[test]
fn each_refusal_says_what_is_wrong_with_the_stones() {
    let mut board = corner(SIX_IN_THE_CORNER).board().clone();
    board.set(point("K10"), Some(White)).unwrap();
    for (stones, cause) in [
        ("", "no stones"),
        ("A3 A4", "both colours"),
        ("A3 A1", "no stone on A1"),
        ("T19", "no stone on T19"),
        ("K10", "not enclosed"),
    ] {
        let error = Problem::new(&board, points(stones)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_one_problem_of_a_board_is_found_without_naming_its_stones() {
    let mut board = corner("XXXXXX OOOOXX .X.O.X ..OO.X").board().clone();
    let stones = board.stones(White);
    board.set(point("K10"), Some(White)).unwrap();
    assert_eq!(Problem::find(&board).unwrap().stones(), stones);

    board.set(point("N13"), Some(Black)).unwrap();
    for wall in points("L13 M12 N12") {
        board.set(wall, Some(White)).unwrap();
    }
    let refusal = |board| Problem::find(board).unwrap_err().to_string();
    assert!(refusal(&board).contains("several places, at {C1, N13}"));
    assert_eq!(refusal(&Board::new(Size::NINE)), "no stones are enclosed");
}

#[test]
fn a_problem_past_its_budget_is_unknown_in_all_orientations_at_once() {
    let board = corner("XXXXXX .OOOXX O...OX ....OX").board().clone();
    let mut seen = Vec::new();
    for budget in (0..40).map(|step| step * step * step) {
        let fates = Symmetry::all().map(|view| {
            let image = board.transformed(view);
            let problem = Problem::new(&image, image.stones(White)).unwrap();
            let solution = problem.with_budget(budget).solve(Black);
            assert_eq!(solution.line().is_empty(), solution.fate() == Fate::Unknown);
            solution.fate()
        });
        assert_eq!(fates, [fates[0]; 8], "with {budget} positions");
        seen.push(fates[0]);
    }
    seen.dedup();
    assert!(matches!(seen[..], [Fate::Unknown, _]), "{seen:?}");
}

#[test]
fn a_region_of_any_size_can_be_read() {
    for side in [9, 13, 19, 25] {
        // White's line runs along two edges, and has three points of eye space at one end.
        let mut board = Board::new(Size::square(side).unwrap());
        for point in board.size().points() {
            let stone = match (point.column(), point.row()) {
                (0..=2, 0) => None,
                (column, row) if row < 2 || column > side - 2 => Some(White),
                (column, row) if row == 2 || column == side - 2 => Some(Black),
                _ => None,
            };
            board.set(point, stone).unwrap();
        }
        let problem = Problem::new(&board, board.stones(White)).unwrap();
        assert_eq!(fates(&problem), [Fate::Dead, Fate::Alive]);
        assert_eq!(problem.solve(Black).best(), point("B1").into());
        let everywhere = problem.with_region(Size::square(25).unwrap().points());
        assert_eq!(
            everywhere.with_budget(2000).solve(Black).fate(),
            Fate::Unknown
        );
    }
}

#[test]
fn after_a_move_the_ko_stands_and_captured_stones_stay_lost() {
    let problem = corner("XXXXXX OOOOXX .OX.OX").board().clone();
    let problem = Problem::new(&problem, points("E1")).unwrap();
    let taken = problem.after(Black, point("D1")).unwrap();
    assert_eq!(taken.board().get(point("E1")), None);
    assert_eq!(fates(&taken), [Fate::Dead; 2]);

    let problem = corner("XXXXXX OOOOXX .OO.OX");
    let taken = problem.after(Black, point("D1")).unwrap();
    assert_eq!(
        taken.after(White, point("E1")).unwrap_err(),
        IllegalMove::Ko
    );
    assert_ne!(taken.solve(White).best(), point("E1").into());
    assert!(
        taken
            .after(White, Move::Pass)
            .unwrap()
            .after(White, point("E1"))
            .is_ok()
    );
    assert_eq!(
        taken.after(White, point("D1")).unwrap_err(),
        IllegalMove::Occupied
    );
}

#[test]
fn the_line_of_a_kill_keeps_the_group_dead_at_every_move() {
    let (mut problem, mut turn) = (corner(SIX_IN_THE_CORNER), Black);
    let solution = problem.solve(turn);
    assert!(solution.line().len() >= 3 && moves("B1 B2").any(|mv| mv == solution.best()));
    for &mv in solution.line() {
        (problem, turn) = (problem.after(turn, mv).unwrap(), turn.opponent());
        assert_eq!(problem.solve(turn).fate(), Fate::Dead);
    }
}

#[test]
fn a_board_with_groups_that_have_no_liberty_gets_an_answer() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let mut board = Board::new(Size::new(random.u8(1..6), random.u8(1..5)).unwrap());
        for point in board.size().points() {
            let stone =
                [None, Some(Black), Some(White), Some(Black), Some(White)][random.usize(..5)];
            board.set(point, stone).unwrap();
        }
        let Ok(problem) = Problem::new(&board, board.stones(White)) else {
            assert_eq!(board.stones(White), PointSet::new());
            continue;
        };
        let solution = problem.with_budget(5000).solve(Black);
        assert!(
            matches!(solution.best(), Move::Pass)
                || board.empty().iter().any(|at| solution.best() == at.into())
        );
    }
}

/// A tenth of the problems of `docs/life-and-death.md`, held to the figures that it promises.
#[test]
#[ignore = "needs WEIQI_CORPUS"]
fn a_collection_of_problems_gets_its_authors_answers() {
    let (mut all, mut agreed, mut against, mut without_ko, mut best) = (0, 0, 0, 0, 0);
    for labelled in problems::held_out().iter().step_by(10) {
        let solution = labelled.solve();
        let agrees = labelled.agrees(solution.fate());
        all += 1;
        agreed += usize::from(agrees);
        against += usize::from(!agrees && solution.fate() != Fate::Unknown);
        if agrees && !labelled.is_ko() {
            without_ko += 1;
            best += usize::from(labelled.best.contains(&solution.best()));
        }
    }
    assert!(
        100 * agreed >= 96 * all && 100 * against < 2 * all,
        "{agreed} and {against} of {all}"
    );
    assert!(100 * best >= 97 * without_ko, "{best} of {without_ko}");
}
