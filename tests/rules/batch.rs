//! Many games in step, and a game as planes.

use weiqi::{
    Batch, Color, Ending, ErrorKind, Game, Handicap, Ko, Move, Rules, Size, Suicide, Symmetry,
};
use weiqi_testkit::batch::{agrees_with_games, assert_alike, step_both};

use crate::support::{assert_kind, for_all, played, size};

#[test]
fn a_batch_agrees_with_its_games_on_any_moves() {
    for_all(1500, 600, |dice| agrees_with_games(dice.size(), dice));
}

/// Plays at random, and passes only where there is no play, so that games fill their boards.
fn any_move(game: &Game, dice: &mut fastrand::Rng) -> Move {
    dice.choice(game.legal_points())
        .map_or(Move::Pass, Move::Place)
}

#[test]
fn it_agrees_through_whole_games_at_each_width_of_its_sets() {
    let mut dice = fastrand::Rng::with_seed(1);
    for text in [
        "9", "7x9", "8", "21x6", "16x8", "13", "19x10", "16x12", "19", "24x16", "25", "1x25",
    ] {
        for ko in [Ko::Simple, Ko::Positional, Ko::Situational] {
            for suicide in [Suicide::Forbidden, Suicide::Groups, Suicide::Any] {
                let rules = Rules::tromp_taylor().with_ko(ko).with_suicide(suicide);
                let (mut batch, mut games) = (
                    Batch::new(size(text), rules, 1).unwrap(),
                    [Game::new(size(text), rules)],
                );
                for _ in 0..2 * size(text).area() + 9 {
                    let mv = any_move(&games[0], &mut dice);
                    step_both(&mut batch, &mut games, &[mv]);
                    assert_alike(&batch, &games);
                }
                assert_eq!(
                    (batch.game(0).as_ref(), batch.game(1), batch.board(1)),
                    (games.first(), None, None)
                );
            }
        }
    }
}

#[test]
fn the_planes_are_the_last_eight_boards_from_the_movers_side_and_the_turn() {
    let game = played("3x1", Rules::tromp_taylor(), "A1 B1 pass");
    let planes = |view| {
        let mut planes = ['?'; 17 * 3];
        game.write_planes(view, ['.', '#'], &mut planes).unwrap();
        Vec::from_iter(planes.chunks(3).map(String::from_iter)).join(" ")
    };
    assert_eq!(
        planes(Symmetry::Identity),
        format!(".#. ... .#. ... ... #..{} ###", " ...".repeat(10))
    );
    assert_eq!(
        planes(Symmetry::Rotate180),
        format!(".#. ... .#. ... ... ..#{} ###", " ...".repeat(10))
    );
}

#[test]
fn values_of_any_width_are_written() {
    let mut batch = Batch::new(size("3"), Rules::tromp_taylor(), 2).unwrap();
    batch.step(&[4, 8], &mut [0.0; 2], &mut [false; 2]).unwrap();
    let (mut narrow, mut wide) = ([0.5_f32; 2 * 17 * 9], vec![[7_u64; 64]; 2 * 17 * 9]);
    batch
        .observe([0.0, 1.0], &mut narrow, &mut [false; 20])
        .unwrap();
    batch
        .observe([[0; 64], [1; 64]], &mut wide, &mut [false; 20])
        .unwrap();
    assert!(wide.iter().map(|value| value[63] as f32).eq(narrow));
    assert_eq!(narrow.iter().sum::<f32>(), 20.0);
}

#[test]
fn what_a_batch_cannot_do_is_refused_with_the_cause() {
    let cause = |rules, games| Batch::new(Size::NINE, rules, games).unwrap_err();
    assert!(
        cause(Rules::chinese(), 1)
            .to_string()
            .contains("mark the dead")
    );
    for rules in [
        Rules::japanese().with_ending(Ending::AsItStands),
        Rules::yi(),
        Rules::connect(),
    ] {
        assert!(cause(rules, 1).to_string().contains("area scoring"));
    }
    assert_kind(
        ErrorKind::Limit,
        [usize::MAX, 1 << 40].map(|games| Some(cause(Rules::tromp_taylor(), games))),
    );

    let mut batch = Batch::new(size("2"), Rules::tromp_taylor(), 2).unwrap();
    let refusals = [
        ("actions", batch.step(&[0], &mut [0.0; 2], &mut [false; 2])),
        (
            "rewards",
            batch.step(&[0; 2], &mut [0.0; 3], &mut [false; 2]),
        ),
        ("ended", batch.step(&[0; 2], &mut [0.0; 2], &mut [])),
        (
            "game 1, action 5",
            batch.step(&[0, 5], &mut [0.0; 2], &mut [false; 2]),
        ),
        (
            "planes",
            batch.observe([0, 1], &mut [0; 68], &mut [false; 10]),
        ),
        (
            "legal",
            batch.observe([0, 1], &mut [0; 136], &mut [false; 8]),
        ),
        (
            "68 values",
            batch
                .game(0)
                .unwrap()
                .write_planes(Symmetry::Identity, [0, 1], &mut [0; 4]),
        ),
    ];
    for (name, refusal) in refusals {
        assert!(refusal.unwrap_err().to_string().contains(name), "{name}");
    }
    assert_alike(
        &batch,
        &vec![Game::new(size("2"), Rules::tromp_taylor()); 2],
    );
}

#[test]
fn a_step_allocates_nothing() {
    let (games, mut dice) = (16, fastrand::Rng::with_seed(1));
    let mut batch = Batch::new(size("5"), Rules::tromp_taylor(), games).unwrap();
    let (mut planes, mut legal) = (vec![0.0_f32; games * 17 * 25], vec![false; games * 26]);
    let (mut actions, mut rewards, mut ended, mut ends) =
        (vec![0; games], vec![0.0; games], vec![false; games], 0);
    let allocations = allocation_counter::measure(|| {
        for _ in 0..500 {
            batch.observe([0.0, 1.0], &mut planes, &mut legal).unwrap();
            for (action, legal) in actions.iter_mut().zip(legal.chunks(26)) {
                *action = (dice.u16(..25)..)
                    .find(|&action| legal[usize::from(action)])
                    .unwrap();
            }
            batch.step(&actions, &mut rewards, &mut ended).unwrap();
            ends += ended.iter().filter(|&&ended| ended).count();
        }
    });
    assert!(
        allocations.count_total == 0 && ends > 100,
        "{allocations:?}, {ends}"
    );
}

#[test]
fn a_game_that_is_set_goes_on_with_its_history() {
    let (rules, mut dice) = (Rules::tromp_taylor(), fastrand::Rng::with_seed(2));
    let mut batch = Batch::new(size("3x2"), rules, 3).unwrap();
    let mut games = vec![Game::new(size("3x2"), rules); 3];
    for _ in 0..2000 {
        let (from, to) = (dice.usize(..3), dice.usize(..3));
        games[to] = games[from].clone();
        batch.set(to, &games[to]).unwrap();
        let moves = Vec::from_iter(games.iter().map(|game| any_move(game, &mut dice)));
        step_both(&mut batch, &mut games, &moves);
        assert_alike(&batch, &games);
    }
}

#[test]
fn a_game_that_the_batch_could_not_have_played_is_refused() {
    let rules = Rules::tromp_taylor();
    let mut batch = Batch::new(size("5"), rules, 1).unwrap();
    let mut out_of_turn = Game::new(size("5"), rules);
    out_of_turn.replay(Color::White, Move::Pass).unwrap();
    for game in [
        out_of_turn,
        played("4", rules, "A1"),
        played("5", rules.with_ko(Ko::Simple), "A1"),
        played("5", rules, "A1 pass pass"),
        Game::with_handicap(size("5"), rules, Handicap::Free(2)).unwrap(),
    ] {
        assert!(batch.set(0, &game).is_err(), "{game:?}");
    }
    assert!(batch.set(1, &played("5", rules, "A1")).is_err());
    assert_alike(&batch, &[Game::new(size("5"), rules)]);
}
