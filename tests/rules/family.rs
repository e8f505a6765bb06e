//! The presets, and the games that are won by a goal and not by a count.

use weiqi::Color::{Black, White};
use weiqi::{
    Board, Ending, Game, Goal, HandicapBonus, IllegalMove, Ko, Move, Phase, Rules, Scoring, Suicide,
};

use crate::support::{board, komi, play, played, point, points, position, result, size};

#[test]
#[rustfmt::skip]
fn the_presets_keep_their_values() {
    use {Ending::*, Goal::*, HandicapBonus::*, Ko::*, Scoring::*, Suicide::*};
    for (rules, name, expected) in [
        (Rules::chinese(), "chinese", (Score(Area), Positional, Forbidden, 7.5, 0.5, Agreement, PerStone)),
        (Rules::japanese(), "japanese", (Score(Territory), Simple, Forbidden, 6.5, 0.5, Agreement, None)),
        (Rules::aga(), "aga", (Score(Area), Situational, Forbidden, 7.5, 0.5, Agreement, PerStoneAfterFirst)),
        (Rules::new_zealand(), "new-zealand", (Score(Area), Situational, Groups, 7.0, 0.0, Agreement, None)),
        (Rules::tromp_taylor(), "tromp-taylor", (Score(Area), Positional, Groups, 7.5, 0.5, AsItStands, None)),
        (Rules::first_capture(), "first-capture", (FirstCapture, Simple, Any, 0.0, 0.0, AsItStands, None)),
        (Rules::most_capture(), "most-capture", (Score(Captures), Positional, Groups, 0.0, 0.5, AsItStands, None)),
        (Rules::yi(), "yi", (Score(Stones), Positional, Groups, 0.0, 0.5, AsItStands, None)),
        (Rules::hutchinson_weiqi(), "hutchinson-weiqi", (Score(StonesAndLiberties), Positional, Groups, 7.5, 0.5, AsItStands, None)),
        (Rules::hutchinson_igo(), "hutchinson-igo", (Score(TerritoryWithPasses), Positional, Groups, 7.5, 0.5, Agreement, None)),
        (Rules::five_in_a_row(), "five-in-a-row", (FiveInARow, Simple, Forbidden, 0.0, 0.0, AsItStands, None)),
        (Rules::connect(), "connect", (Connect, Positional, Forbidden, 0.0, 0.0, AsItStands, None)),
    ] {
        let (even, handicap) = (f64::from(rules.komi()), f64::from(rules.handicap_komi()));
        assert_eq!((rules.goal(), rules.ko(), rules.suicide(), even, handicap, rules.ending(), rules.handicap_bonus()), expected, "{name}");
        assert_eq!(rules.with_komi(komi("99")).name(), Some(name));
        assert_eq!(name.to_uppercase().parse::<Rules>().unwrap(), rules);
    }
    assert_eq!(Rules::default(), Rules::chinese());
    assert_eq!(Rules::japanese().with_suicide(Any).name(), Option::None);
}

#[test]
fn a_game_with_a_goal_has_no_pass_and_no_count() {
    for rules in [
        Rules::first_capture(),
        Rules::five_in_a_row(),
        Rules::connect(),
    ] {
        let game = Game::new(size("5x6"), rules);
        assert_eq!(game.check(Move::Pass), Err(IllegalMove::PassForbidden));
        assert_eq!(game.legal_moves().count(), 30);
        assert!(game.count().is_none());
    }
}

#[test]
fn the_first_stone_removed_loses_a_suicide_too() {
    assert_eq!(
        result(&played("5x6", Rules::first_capture(), "A2 A1 B1")),
        "B+Goal"
    );
    assert_eq!(
        result(&played("5x6", Rules::first_capture(), "A2 E6 B1 A1")),
        "B+Goal"
    );
}

#[test]
fn a_player_with_no_legal_play_loses() {
    let rules = Rules::first_capture().with_suicide(Suicide::Forbidden);
    assert_eq!(result(&played("3x1", rules, "B1")), "B+Goal");
    assert_eq!(result(&played("3x1", Rules::connect(), "B1")), "B+Goal");
    assert_eq!(result(&played("1", rules, "")), "W+Goal");
}

#[test]
fn five_in_any_line_win_and_four_do_not() {
    for moves in [
        "A1 F6 B1 F5 C1 F4 D1 A6 E1",
        "A1 F6 A2 F5 A3 F4 A4 B6 A5",
        "B2 F1 C3 F2 D4 F3 E5 A6 F6",
        "A6 F6 B5 F5 D3 F4 E2 A1 C4",
    ] {
        let mut game = played("6", Rules::five_in_a_row(), moves);
        assert_eq!(result(&game), "B+Goal");
        game.undo();
        assert_eq!(game.phase(), Phase::Playing);
    }
}

#[test]
fn six_in_a_row_win_too() {
    let mut game = position("XXX.XX.", Rules::five_in_a_row());
    play(&mut game, "D1");
    assert_eq!(result(&game), "B+Goal");
}

#[test]
fn two_lines_made_at_once_win_too() {
    let lines = ["F1 G1 H1 J1", "F2 G3 H4 J5", "E2 E3 E4 E5", "D2 C3 B4 A5"];
    for (index, one) in lines.into_iter().enumerate() {
        for other in &lines[..index] {
            let mut board = Board::new(size("9x5"));
            for stone in points(one) | points(other) {
                board.set(stone, Some(Black)).unwrap();
            }
            let mut game = Game::from_position(board, Black, Rules::five_in_a_row()).unwrap();
            play(&mut game, "E1");
            assert_eq!(result(&game), "B+Goal", "{one} and {other}");
        }
    }
}

#[test]
fn a_row_does_not_wrap_round_the_widest_board() {
    let rows = format!("XX{0}./{0}XXX", ".".repeat(22));
    assert_eq!(
        position(&rows, Rules::five_in_a_row()).phase(),
        Phase::Playing
    );
}

#[test]
fn five_in_a_row_captures_nothing_and_a_full_board_is_a_draw() {
    let game = played("2", Rules::five_in_a_row(), "A2 A1 B1 B2");
    assert_eq!(*game.board(), board("XO/OX"));
    assert_eq!(result(&game), "0");
}

#[test]
fn five_in_a_row_may_start_from_stones_without_liberties() {
    let game = position("XO./O..", Rules::five_in_a_row());
    assert_eq!(game.phase(), Phase::Playing);
}

#[test]
fn a_group_between_either_pair_of_edges_connects_and_a_diagonal_does_not() {
    let rows = "
        O.X.
        O.X.
        .X..
        .XO.";
    for (moves, expected) in [("C2", "B+Goal"), ("D4 A2 D3 A1", "W+Goal")] {
        let mut game = position(rows, Rules::connect());
        play(&mut game, moves);
        assert_eq!(result(&game), expected);
    }
    assert_eq!(
        result(&played("3x10", Rules::connect(), "A5 A1 B5 B1 C5")),
        "B+Goal"
    );
}

#[test]
fn a_lone_stone_does_not_connect_a_board_one_point_wide() {
    for (size, stone) in [("1x5", "A2"), ("5x1", "B1")] {
        assert_eq!(
            played(size, Rules::connect(), stone).phase(),
            Phase::Playing
        );
    }
}

#[test]
fn if_both_have_met_the_goal_the_one_not_to_move_wins() {
    for (rows, rules) in [
        ("XXXXX/...../OOOOO", Rules::five_in_a_row()),
        ("XXX/.../OOO", Rules::connect()),
    ] {
        for turn in [Black, White] {
            let game = Game::from_position(board(rows), turn, rules).unwrap();
            assert_eq!(game.outcome().unwrap().winner(), Some(turn.opponent()));
            assert_eq!(game.check(point("A2")), Err(IllegalMove::NotPlaying));
        }
    }
}

#[test]
fn most_capture_counts_prisoners_and_yi_counts_stones() {
    let moves = "A2 A1 B1 E5 pass E4 pass E3 pass D3 pass pass";
    assert_eq!(result(&played("5x6", Rules::most_capture(), moves)), "B+1");
    assert_eq!(result(&played("5x6", Rules::yi(), moves)), "W+2");
}
