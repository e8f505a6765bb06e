//! Free, fixed and placed handicaps, with their komi and bonus.

use weiqi::Color::{Black, White};
use weiqi::{Game, Handicap, IllegalMove, Move, Rules, Size};

use crate::support::{board, komi, play, points, size, totals};
use weiqi_testkit::model::{Pace, Pair, Setup, Start};

fn game(size_text: &str, rules: Rules, handicap: Handicap) -> Game {
    Game::with_handicap(size(size_text), rules, handicap).unwrap()
}

#[test]
fn fixed_stones_stand_where_gtp_puts_them() {
    for (side, stones, expected) in [
        ("19", 2, "D4 Q16"),
        ("19", 3, "D4 Q16 D16"),
        ("19", 4, "D4 Q16 D16 Q4"),
        ("19", 5, "D4 Q16 D16 Q4 K10"),
        ("19", 6, "D4 Q16 D16 Q4 D10 Q10"),
        ("19", 7, "D4 Q16 D16 Q4 D10 Q10 K10"),
        ("19", 8, "D4 Q16 D16 Q4 D10 Q10 K4 K16"),
        ("19", 9, "D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"),
        ("13", 2, "D4 K10"),
        ("12", 2, "C3 K10"),
        ("9", 5, "C3 G7 C7 G3 E5"),
    ] {
        let game = game(side, Rules::japanese(), Handicap::Fixed(stones));
        assert_eq!(game.board().stones(Black), points(expected));
        assert_eq!(
            (game.turn(), game.komi(), game.handicap()),
            (White, komi("0.5"), stones)
        );
    }
}

#[test]
fn every_fixed_handicap_agrees_with_the_model_and_the_largest_gives_the_star_points() {
    for side in 1..=25 {
        let size = Size::square(side).unwrap();
        let start = |stones| {
            let (rules, start) = (Rules::chinese(), Start::Handicap(Handicap::Fixed(stones)));
            Pair::new(&Setup { size, rules, start }, Pace::EVERY_STEP)
        };
        let largest = Vec::from_iter((0..=10).filter_map(start)).pop().unwrap();
        assert_eq!(largest.game.board().stones(Black), size.star_points());
    }
}

#[test]
fn black_makes_the_free_plays_in_a_row_and_cannot_pass() {
    let mut game = game("9", Rules::chinese(), Handicap::Free(3));
    play(&mut game, "A1 B2");
    assert_eq!((game.turn(), game.handicap_left()), (Black, 1));
    assert_eq!(game.check(Move::Pass), Err(IllegalMove::PassForbidden));
    assert!(game.set_turn(White).is_err());
    play(&mut game, "C3");
    assert_eq!((game.turn(), game.handicap_left()), (White, 0));
    game.undo();
    assert_eq!((game.turn(), game.handicap_left()), (Black, 1));
}

#[test]
fn given_points_are_used_as_given_and_outlast_undo() {
    let stones = points("Q16 D4 Q4");
    let mut game = game("19", Rules::japanese(), Handicap::At(stones));
    play(&mut game, "K10");
    assert_eq!(game.moves().next().unwrap().0, White);
    assert!(game.undo().is_some() && game.undo().is_none());
    assert_eq!(game.board().stones(Black), stones);
}

#[test]
fn a_handicap_of_none_is_an_even_game() {
    for handicap in [Handicap::Free(0), Handicap::Fixed(0)] {
        assert_eq!(
            game("5x6", Rules::aga(), handicap),
            Game::new(size("5x6"), Rules::aga())
        );
    }
}

#[test]
fn a_handicap_of_one_places_no_stone_and_earns_no_bonus() {
    let mut free = game("9", Rules::chinese(), Handicap::Free(1));
    assert_eq!(free, game("9", Rules::chinese(), Handicap::Fixed(1)));
    assert_eq!((free.turn(), free.board().empty().len()), (Black, 81));
    play(&mut free, "E5");
    assert_eq!((free.turn(), totals(&free)), (White, [81.0, 0.5]));
}

#[test]
fn each_rule_set_gives_white_its_own_bonus() {
    for (rules, lead) in [
        (Rules::chinese(), 6.5),
        (Rules::aga(), 7.5),
        (Rules::new_zealand(), 8.5),
    ] {
        let mut game = game("9", rules.with_komi(komi("0.5")), Handicap::Free(2));
        play(
            &mut game,
            "E1 E2 F1 E3 F2 E4 F3 E5 F4 E6 F5 E7 F6 E8 F7 E9 F8 pass F9",
        );
        assert_eq!(*game.board(), board(&"....XO.../".repeat(9)));
        assert_eq!(f64::from(game.count().unwrap().lead(Black)), lead);
    }
}

#[test]
fn a_komi_asked_for_is_never_ignored() {
    let asked = Rules::chinese().with_komi(komi("3"));
    assert_eq!(game("9", asked, Handicap::Fixed(2)).komi(), komi("3"));
    let both = asked.with_handicap_komi(komi("-2"));
    assert_eq!(
        (game("9", both, Handicap::Fixed(2)).komi(), both.komi()),
        (komi("-2"), komi("3"))
    );
}

#[test]
fn a_handicap_that_does_not_fit_is_refused_with_the_largest_that_would() {
    for (side, handicap, largest) in [
        ("19", Handicap::Fixed(10), "9"),
        ("7", Handicap::Fixed(5), "4"),
        ("10", Handicap::Fixed(u16::MAX), "4"),
        ("5x6", Handicap::Free(30), "29"),
        ("2", Handicap::At(points("A1 A2 B1 B2")), "3"),
    ] {
        let message = Game::with_handicap(size(side), Rules::chinese(), handicap)
            .unwrap_err()
            .to_string();
        assert!(
            message
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| word == largest),
            "{message}"
        );
    }
}
