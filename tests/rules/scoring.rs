//! The ways to count, and their items.

use weiqi::Color::{Black, White};
use weiqi::{Color, Game, Goal, Item, Phase, Rules, Scoring};

use crate::support::{komi, play, played, point, points, position, result, totals};

/// Nine rows of `....XO...`, and a black stone at H5 among White's points.
pub const INVADED: &str = "
    ....XO...
    ....XO...
    ....XO...
    ....XO...
    ....XO.X.
    ....XO...
    ....XO...
    ....XO...
    ....XO...";

const SEKI: &str = "
    .X.O.
    XXXOO
    XXXOO
    XXXOO
    XXXOO";

fn counting(scoring: Scoring) -> Rules {
    Rules::chinese()
        .with_goal(Goal::Score(scoring))
        .with_komi(komi("0"))
}

/// The items that are not zero.
fn items(game: &Game, color: Color) -> Vec<(Item, f64)> {
    let count = game.count().unwrap();
    count
        .items(color)
        .map(|(item, score)| (item, score.into()))
        .filter(|&(_, score)| score != 0.0)
        .collect()
}

#[test]
fn eyes_in_seki_are_area_and_not_territory() {
    assert_eq!(
        totals(&position(SEKI, counting(Scoring::Territory))),
        [0.0, 0.0]
    );
    assert_eq!(
        totals(&position(SEKI, counting(Scoring::Area))),
        [14.0, 10.0]
    );
}

#[test]
fn a_shared_liberty_is_half_a_point_each() {
    assert_eq!(
        totals(&position(SEKI, counting(Scoring::StonesAndLiberties))),
        [14.5, 10.5]
    );
    assert_eq!(
        totals(&position(SEKI, counting(Scoring::TerritoryWithPasses))),
        [1.5, 1.5]
    );
}

#[test]
fn a_stone_counts_as_alive_until_it_is_marked() {
    for (scoring, unmarked, marked) in [
        (Scoring::Area, [46.0, 9.0], [45.0, 36.0]),
        (Scoring::Territory, [36.0, 0.0], [36.0, 28.0]),
        (Scoring::TerritoryWithPasses, [35.5, -0.5], [34.0, 26.0]),
        (Scoring::Stones, [10.0, 9.0], [9.0, 9.0]),
        (Scoring::StonesAndLiberties, [22.5, 17.5], [18.0, 18.0]),
        (Scoring::Captures, [0.0, 0.0], [0.0, 1.0]),
    ] {
        let mut game = position(INVADED, counting(scoring));
        play(&mut game, "pass pass");
        assert_eq!(totals(&game), unmarked, "{scoring:?}");
        game.toggle_dead(point("H5")).unwrap();
        assert_eq!(totals(&game), marked, "{scoring:?}");
    }
}

#[test]
fn a_dead_group_with_one_eye_leaves_the_whole_board_to_its_captor() {
    let rows = "
        .OX.X
        OOXXX
        XXX.X
        XXXXX
        XXXXX";
    let mut game = position(rows, counting(Scoring::Area));
    play(&mut game, "pass pass");
    game.toggle_dead(point("B5")).unwrap();
    assert_eq!(game.dead(), points("B5 A4 B4"));
    assert_eq!(totals(&game), [25.0, 0.0]);
}

#[test]
fn white_is_charged_a_closing_pass_so_that_territory_matches_area() {
    for rules in [Rules::aga(), Rules::hutchinson_igo()] {
        let mut game = played("5", rules.with_komi(komi("0")), "C3 pass pass");
        assert_eq!(game.phase(), Phase::Counting);
        game.accept(Black, game.dead()).unwrap();
        game.accept(White, game.dead()).unwrap();
        assert_eq!(result(&game), "B+25");
    }
}

#[test]
fn items_show_how_a_total_came_about() {
    let marked = |rules| {
        let mut game = position(INVADED, rules);
        play(&mut game, "pass pass");
        game.set_dead(points("H5")).unwrap();
        game
    };
    assert_eq!(
        items(&marked(Rules::chinese()), White),
        [
            (Item::Stones, 9.0),
            (Item::Territory, 27.0),
            (Item::Komi, 7.5)
        ]
    );
    assert_eq!(
        items(&marked(Rules::japanese()), White),
        [
            (Item::Territory, 27.0),
            (Item::Prisoners, 1.0),
            (Item::Komi, 6.5)
        ]
    );
    assert_eq!(
        items(&marked(Rules::hutchinson_igo()), Black),
        [
            (Item::Territory, 36.0),
            (Item::Losses, -1.0),
            (Item::Passes, -1.0)
        ]
    );
    assert_eq!(
        items(&position(SEKI, Rules::hutchinson_weiqi()), Black),
        [(Item::Stones, 13.0), (Item::Liberties, 1.5)]
    );
}

#[test]
fn equal_totals_are_a_draw() {
    assert_eq!(result(&played("3x2", Rules::yi(), "A1 C2 pass pass")), "0");
}
