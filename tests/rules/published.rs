//! Counts from Tromp and Farnebäck's "Combinatorics of Go".

use weiqi::{Board, Color, Game, Phase, Point, Rules, Suicide};

use crate::support::size;

/// The ways to fill these points that the referee accepts as a position.
fn legal_positions(board: &mut Board, points: &[Point]) -> u32 {
    let Some((&point, rest)) = points.split_first() else {
        return Game::from_position(board.clone(), Color::Black, Rules::chinese())
            .is_ok()
            .into();
    };
    let fill = |stone| {
        board.set(point, stone).unwrap();
        legal_positions(board, rest)
    };
    [None, Some(Color::Black), Some(Color::White)]
        .map(fill)
        .iter()
        .sum()
}

#[test]
fn the_numbers_of_legal_positions_are_the_published_ones() {
    let one_row = [
        ("1x1", 1),
        ("1x2", 5),
        ("1x3", 15),
        ("1x4", 41),
        ("1x5", 113),
        ("1x6", 313),
        ("1x7", 867),
        ("1x8", 2401),
    ];
    let wider = [
        ("2x2", 57),
        ("2x3", 489),
        ("2x4", 4125),
        ("2x5", 35_117),
        ("3x3", 12_675),
        ("3x4", 321_689),
    ];
    for (text, expected) in one_row.into_iter().chain(wider) {
        let points = Vec::from_iter(size(text).points().iter());
        assert_eq!(
            legal_positions(&mut Board::new(size(text)), &points),
            expected,
            "{text}"
        );
    }
}

fn complete_games(game: &mut Game) -> u32 {
    if game.phase() != Phase::Playing {
        return 1;
    }
    let moves = game.legal_moves();
    let after = |mv| {
        game.play(mv).unwrap();
        let games = complete_games(game);
        game.undo();
        games
    };
    moves.map(after).sum()
}

#[test]
fn there_are_907_games_on_three_points() {
    for suicide in [Suicide::Groups, Suicide::Forbidden] {
        for (text, expected) in [("1x1", 1), ("1x2", 9), ("1x3", 907), ("3x1", 907)] {
            let mut game = Game::new(size(text), Rules::tromp_taylor().with_suicide(suicide));
            assert_eq!(
                complete_games(&mut game),
                expected,
                "{text} with {suicide:?}"
            );
        }
    }
}
