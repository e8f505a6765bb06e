//! Perfect play on tiny boards, where one wrong verdict anywhere in the tree can change the value.

use weiqi::{Game, Move, Rules, Suicide};

use crate::support::{komi, size};

/// The final lead of the side to move, in points. A win by a goal is a lead of one.
fn solve(game: &mut Game, mut at_least: i32, at_most: i32) -> i32 {
    if let Some(outcome) = game.outcome() {
        let by_goal = if outcome.winner() == Some(game.turn()) {
            1
        } else {
            -1
        };
        return game
            .count()
            .map_or(by_goal, |count| count.lead(game.turn()).halves() / 2);
    }
    // Passing first finds short games, whose bounds cut off nearly all of the long ones.
    let mut moves: Vec<Move> = game.legal_moves().collect();
    moves.sort_by_key(|&mv| mv != Move::Pass);
    for mv in moves {
        game.play(mv).unwrap();
        at_least = at_least.max(-solve(game, -at_most, -at_least));
        game.undo();
        if at_least >= at_most {
            break;
        }
    }
    at_least
}

fn blacks_lead(size_text: &str, rules: Rules) -> i32 {
    let size = size(size_text);
    let most = size.points().len() as i32;
    let rules = rules.with_suicide(Suicide::Forbidden).with_komi(komi("0"));
    solve(&mut Game::new(size, rules), -most, most)
}

#[test]
fn black_wins_two_by_two_by_one_point_under_positional_superko() {
    assert_eq!(blacks_lead("2x2", Rules::tromp_taylor()), 1);
}

#[test]
fn boards_of_one_row_have_the_published_margins() {
    let margins =
        ["1x1", "1x2", "1x3", "1x4", "1x5"].map(|size| blacks_lead(size, Rules::tromp_taylor()));
    assert_eq!(margins, [0, 0, 3, 4, 0]);
}

#[test]
fn first_capture_goes_to_white_on_two_by_two_and_to_black_on_three_by_three() {
    assert_eq!(
        ["2x2", "3x3"].map(|size| blacks_lead(size, Rules::first_capture())),
        [-1, 1]
    );
}
