//! Bad input gets an error that names its cause.

use std::fmt::{Debug, Display};

use weiqi::Color::{Black, White};
use weiqi::{
    Board, Error, Game, Handicap, IllegalMove, Komi, Move, Outcome, Point, Rules, Score, Size,
    Suicide, WinBy,
};

use crate::support::{board, komi, played, point, points, size};

#[track_caller]
fn assert_names<T: Debug>(result: Result<T, impl Display>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(
        message.contains(cause),
        "{message:?} does not name {cause:?}"
    );
}

#[test]
fn a_side_is_from_1_to_25() {
    for side in [0, 26, 255] {
        assert_names(Size::square(side), "25");
        assert_names(Size::new(9, side), "25");
    }
    assert_names("9x1000".parse::<Size>(), "25");
    assert_eq!(
        [Point::new(25, 0), Point::new(0, 25), Point::new(255, 255)],
        [None; 3]
    );
}

#[test]
fn komi_is_a_whole_number_of_half_points() {
    assert_names("6.25".parse::<Komi>(), "6.25");
    assert_names(Komi::try_from(6.25), "6.25");
    for number in [f64::NAN, f64::INFINITY, 16384.0, -16384.5, 1e-300] {
        assert!(Komi::try_from(number).is_err(), "{number}");
    }
}

#[test]
fn an_unknown_rule_set_is_answered_with_the_known_ones() {
    for name in [
        "draughts",
        "chinese",
        "tromp-taylor",
        "hutchinson-igo",
        "connect",
    ] {
        assert_names("draughts".parse::<Rules>(), name);
    }
}

#[test]
fn a_bad_diagram_is_refused() {
    assert_names("X?O".parse::<Board>(), "?");
    for (text, cause) in [
        ("", "no rows"),
        ("\n\n", "no rows"),
        (".../.../../...", "row 3 of the diagram: it has 2 points"),
        (&".".repeat(26), "25 points"),
        // One more than a byte can count.
        (&".".repeat(257), "25 points"),
        (&".\n".repeat(26), "25 rows"),
    ] {
        assert_names(text.parse::<Board>(), cause);
    }
}

#[test]
fn a_point_off_the_board_is_refused_or_has_nothing_on_it() {
    let (mut board, far) = (board("X./.O"), point("Z25"));
    assert_eq!(
        board.play(Black, far, Suicide::Any).err(),
        Some(IllegalMove::OffBoard)
    );
    assert_eq!(board.set(far, Some(White)), Err(IllegalMove::OffBoard));
    assert!(board.get(far).is_none() && board.group(far).is_none() && !board.is_eye(far, Black));
    assert_eq!(
        (board.size().index(far), board.size().point(4)),
        (None, None)
    );
    assert_names(
        Game::with_handicap(size("9"), Rules::aga(), Handicap::At(points("A1 Z25"))),
        "Z25",
    );
}

#[test]
fn a_position_with_a_smothered_group_is_refused() {
    assert_names(
        Game::from_position(board("XO/O."), Black, Rules::chinese()),
        "A2",
    );
}

#[test]
fn an_illegal_move_can_be_told_from_other_errors() {
    let mut game = played("5", Rules::chinese(), "C3");
    assert_eq!(
        game.play_as(White, point("C3")).unwrap_err().illegal_move(),
        Some(IllegalMove::Occupied)
    );
    assert_names(game.play_as(Black, point("A1")), "turn");
    assert_eq!("C".parse::<Move>().unwrap_err().illegal_move(), None);
    assert_eq!(
        Error::from(IllegalMove::Ko).to_string(),
        IllegalMove::Ko.to_string()
    );
}

#[test]
fn a_call_in_the_wrong_phase_is_refused() {
    let mut game = played("5", Rules::chinese(), "C3");
    assert!(
        game.toggle_dead(point("C3")).is_err() && game.resume().is_err() && game.reopen().is_err()
    );
    game.resign(White).unwrap();
    assert_eq!(game.play(point("A1")), Err(IllegalMove::NotPlaying));
    assert_names(game.resign(Black), "over");
    assert_names(game.set_komi(komi("0")), "over");
}

#[test]
fn an_empty_point_cannot_be_marked() {
    assert_names(
        played("5", Rules::chinese(), "C3 pass pass").toggle_dead(point("B2")),
        "B2",
    );
}

#[test]
fn nobody_wins_by_nothing() {
    let win = Outcome::Win {
        winner: Black,
        by: WinBy::Score(Score::from_halves(0)),
    };
    assert_names(played("5", Rules::chinese(), "").end(win), "margin");
}

#[test]
fn a_game_stops_at_a_million_moves() {
    let mut game = Game::new(size("2"), Rules::japanese());
    for _ in 0..500_000 {
        game.play(Move::Pass)
            .and_then(|()| game.play(Move::Pass))
            .unwrap();
        game.resume().unwrap();
    }
    assert_eq!(
        [game.play(Move::Pass), game.play(point("A1"))],
        [Err(IllegalMove::TooLong); 2]
    );
    assert_eq!(game.check(point("C3")), Err(IllegalMove::OffBoard));
    assert_eq!(game.legal_moves().count(), 0);
    game.undo();
    assert_eq!(game.play(point("A1")), Ok(()));
}

#[test]
fn an_error_returned_from_main_is_printed_as_its_sentence() {
    let error = "I5".parse::<Point>().unwrap_err();
    assert_eq!(format!("{error:?}"), error.to_string());
}

#[test]
fn games_and_errors_can_cross_threads() {
    let game = played("5", Rules::chinese(), "C3");
    let error = std::thread::scope(|scope| scope.spawn(|| game.clone().resume()).join())
        .unwrap()
        .unwrap_err();
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(!boxed.to_string().is_empty());
}
