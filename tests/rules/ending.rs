//! Passing, marking, accepting, resuming and verdicts.

use weiqi::Color::{Black, White};
use weiqi::{Game, Outcome, Phase, PointSet, Rules};

use crate::scoring::INVADED;
use crate::support::{komi, play, played, point, points, position, result, totals};

fn after_two_passes(rules: Rules) -> Game {
    let mut game = position(INVADED, rules.with_komi(komi("0")));
    play(&mut game, "pass pass");
    game
}

#[test]
fn two_passes_end_tromp_taylor_with_every_stone_alive() {
    let game = after_two_passes(Rules::tromp_taylor());
    assert_eq!((game.phase(), totals(&game)), (Phase::Over, [46.0, 9.0]));
    assert_eq!(result(&game), "B+37");
}

#[test]
fn two_passes_open_the_marking_under_chinese_rules() {
    let mut game = after_two_passes(Rules::chinese());
    assert_eq!((game.phase(), game.outcome()), (Phase::Counting, None));
    game.toggle_dead(point("H5")).unwrap();
    game.accept(White, points("H5")).unwrap();
    assert_eq!(game.phase(), Phase::Counting);
    game.accept(Black, points("H5")).unwrap();
    assert_eq!(result(&game), "B+9");
}

#[test]
fn one_colour_cannot_end_the_game_by_passing_twice() {
    let mut game = played("5", Rules::chinese(), "pass");
    game.set_turn(Black).unwrap();
    play(&mut game, "pass");
    assert_eq!(game.phase(), Phase::Playing);
    play(&mut game, "pass");
    assert_eq!(game.phase(), Phase::Counting);
}

#[test]
fn nobody_accepts_marks_unseen() {
    let mut game = after_two_passes(Rules::chinese());
    game.accept(Black, PointSet::default()).unwrap();
    game.toggle_dead(point("H5")).unwrap();
    assert!(!game.accepted(Black));
    assert!(game.accept(Black, PointSet::default()).is_err());
    game.accept(Black, points("H5")).unwrap();
    game.set_komi(komi("50")).unwrap();
    assert!(!game.accepted(Black));
}

#[test]
fn after_a_resumption_it_takes_two_new_passes() {
    for rules in [Rules::chinese(), Rules::tromp_taylor()] {
        let mut game = after_two_passes(rules);
        let ended = game.phase();
        game.resume().unwrap();
        assert_eq!(game.turn(), Black);
        play(&mut game, "pass");
        assert_eq!(game.phase(), Phase::Playing);
        play(&mut game, "pass");
        assert_eq!((game.phase(), game.moves().len()), (ended, 4));
    }
}

#[test]
fn reopening_returns_to_the_phase_beneath_the_verdict() {
    let mut game = after_two_passes(Rules::chinese());
    game.toggle_dead(point("H5")).unwrap();
    let counting = game.clone();
    game.resign(White).unwrap();
    assert_eq!(result(&game), "B+R");
    game.end(Outcome::Void).unwrap();
    assert_eq!(result(&game), "Void");
    game.reopen().unwrap();
    assert_eq!(game, counting);
}

#[test]
fn undo_takes_marks_and_verdicts_with_it_and_leaves_the_komi() {
    let mut game = after_two_passes(Rules::chinese());
    game.toggle_dead(point("H5")).unwrap();
    game.set_komi(komi("3")).unwrap();
    game.resign(Black).unwrap();
    game.undo();
    assert_eq!(
        (game.phase(), game.turn(), game.passes_in_a_row()),
        (Phase::Playing, White, 1)
    );
    assert_eq!(
        (game.dead().len(), game.komi(), game.rules().komi()),
        (0, komi("3"), komi("0"))
    );
}

#[test]
fn undoing_a_turn_takes_back_the_reply_too() {
    let mut game = played("5", Rules::chinese(), "A1 B2 C3 D4");
    assert!(game.undo_turn(Black));
    assert_eq!(game, played("5", Rules::chinese(), "A1 B2"));
    assert!(game.undo_turn(White));
    assert!(!game.undo_turn(White));
    assert_eq!(game.moves().len(), 1);
}
