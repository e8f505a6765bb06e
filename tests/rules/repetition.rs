//! Ko, superko and suicide.

use weiqi::Color::{Black, White};
use weiqi::{IllegalMove, Ko, Rules, Suicide};

use crate::support::{board, moves, play, played, point, position};

const KO_RULES: [Ko; 3] = [Ko::Simple, Ko::Positional, Ko::Situational];

const KO: &str = "
    .XO..
    XO.O.
    .XO..
    .....
    .....";

const TRIPLE_KO: &str = "
    .XO..XO..XO.
    XO.OX.XOXO.O
    .XO..XO..XO.";

const SEND_TWO_RETURN_ONE: &str = "
    .X.X.
    OOXX.
    .....
    .....
    .....";

#[test]
fn a_ko_may_be_retaken_after_a_threat_and_not_at_once() {
    for ko in KO_RULES {
        let mut game = position(KO, Rules::chinese().with_ko(ko));
        play(&mut game, "C4");
        assert_eq!(game.ko_point(), Some(point("B4")));
        assert_eq!(game.play(point("B4")), Err(IllegalMove::Ko));
        play(&mut game, "E1 D1 B4");
        assert_eq!([game.prisoners(Black), game.prisoners(White)], [1, 1]);
    }
}

#[test]
fn a_snapback_is_no_ko() {
    for ko in KO_RULES {
        let rows = "
            ..OX.
            OOOX.
            XXXX.
            .....
            .....";
        let mut game = position(rows, Rules::chinese().with_ko(ko));
        play(&mut game, "B5 A5 B5");
        assert_eq!(game.prisoners(Black), 5);
    }
}

#[test]
fn undo_brings_the_ko_ban_back() {
    for ko in KO_RULES {
        let mut game = position(KO, Rules::chinese().with_ko(ko));
        play(&mut game, "C4 E1");
        game.undo();
        assert_eq!(game.play(point("B4")), Err(IllegalMove::Ko));
    }
}

#[test]
fn a_ko_ban_does_not_bind_the_capturer() {
    let mut game = position(KO, Rules::japanese());
    play(&mut game, "C4");
    game.set_turn(Black).unwrap();
    assert_eq!(game.check(point("B4")), Ok(()));
    game.set_turn(White).unwrap();
    assert_eq!(game.check(point("B4")), Err(IllegalMove::Ko));
}

#[test]
fn passes_lift_a_ko_ban_and_never_a_superko_ban() {
    for (ko, verdict) in
        KO_RULES
            .into_iter()
            .zip([Ok(()), Err(IllegalMove::Superko), Err(IllegalMove::Superko)])
    {
        let mut game = position(KO, Rules::chinese().with_ko(ko));
        play(&mut game, "C4 pass pass");
        game.resume().unwrap();
        assert_eq!(game.check(point("B4")), verdict, "{ko:?}");
    }
}

#[test]
fn only_positional_superko_bans_sending_two_and_returning_one() {
    for (ko, verdict) in KO_RULES
        .into_iter()
        .zip([Ok(()), Err(IllegalMove::Superko), Ok(())])
    {
        let mut game = position(SEND_TWO_RETURN_ONE, Rules::chinese().with_ko(ko));
        play(&mut game, "A5 C5");
        assert_eq!(game.play(point("B5")), verdict, "{ko:?}");
    }
}

#[test]
fn a_triple_ko_goes_round_under_simple_ko_alone() {
    let rows = TRIPLE_KO;
    let mut game = position(rows, Rules::japanese());
    for round in 1..=3 {
        play(&mut game, "C2 F2 L2 B2 G2 K2");
        assert_eq!((game.board(), game.repetitions()), (&board(rows), round));
    }
    for rules in [Rules::chinese(), Rules::aga()] {
        let mut game = position(rows, rules);
        play(&mut game, "C2 F2 L2 B2 G2");
        assert_eq!(game.check(point("K2")), Err(IllegalMove::Superko));
    }
}

#[test]
fn superko_remembers_a_board_from_long_ago() {
    let mut game = position(KO, Rules::chinese());
    play(&mut game, "C4");
    for _ in 0..500 {
        play(&mut game, "pass pass");
        game.resume().unwrap();
    }
    assert_eq!(game.check(point("B4")), Err(IllegalMove::Superko));
}

#[test]
fn suicide_is_not_reported_as_ko() {
    let game = played("5", Rules::chinese(), "D1 E1 E2");
    assert_eq!(game.check(point("E1")), Err(IllegalMove::Suicide));
}

#[test]
fn suicide_of_two_stones_is_carried_out_where_it_is_legal() {
    let rows = "
        X.O..
        OO...
        .....
        .....
        .....";
    assert_eq!(
        position(rows, Rules::chinese()).check(point("B5")),
        Err(IllegalMove::Suicide)
    );
    let mut game = position(rows, Rules::tromp_taylor());
    play(&mut game, "B5");
    assert_eq!(*game.board(), board("..O../OO.../...../...../....."));
    assert_eq!(game.prisoners(White), 2);
}

#[test]
fn suicide_of_one_stone_repeats_the_board_and_not_the_situation() {
    for (ko, verdict) in KO_RULES
        .into_iter()
        .zip([Ok(()), Err(IllegalMove::Superko), Ok(())])
    {
        let rules = Rules::chinese().with_ko(ko);
        assert_eq!(
            position(".O.", rules.with_suicide(Suicide::Any)).check(point("A1")),
            verdict,
            "{ko:?}"
        );
        assert_eq!(
            position(".O.", rules.with_suicide(Suicide::Groups)).check(point("A1")),
            Err(IllegalMove::Suicide)
        );
    }
}

#[test]
fn repetitions_are_counted_through_a_long_triple_ko_and_back() {
    const CYCLE: &str = "C2 F2 L2 B2 G2 K2";
    let mut game = position(TRIPLE_KO, Rules::japanese());
    // Counting by a look at every earlier time would take minutes here.
    let cycle = Vec::from_iter(moves(CYCLE));
    for (made, &mv) in (1..=30_000).zip(cycle.iter().cycle()) {
        game.play(mv).unwrap();
        assert_eq!(game.repetitions(), made / 6);
    }
    play(&mut game, "pass");
    assert_eq!(game.repetitions(), 5000);
    for made in (0..=30_000).rev() {
        game.undo();
        assert_eq!(game.repetitions(), made / 6);
    }
}
