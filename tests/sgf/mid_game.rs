//! Games that begin in the middle of a record, and the moves' numbers.

use weiqi::Color::Black;
use weiqi::ai::{Bot, Level};
use weiqi::sgf::Record;
use weiqi::{Move, Rules};
use weiqi_testkit::record_round_trip::game_survives;
use weiqi_testkit::samples::{continued_games, game_at_the_end};
use weiqi_testkit::saved_round_trip::is_sound;

use crate::support::{last, points, read};

#[test]
fn prisoners_from_before_the_setup_count() {
    let file =
        "(;SZ[7]RU[Japanese]KM[6.5]AB[da:dg][ca:cb][ac]AW[ea:eg][aa:bb];B[bc];AW[gd];W[];B[])";
    let mut game = game_at_the_end(file);
    assert_eq!(game.prisoners(Black), 4);
    assert_eq!(game.count().unwrap().outcome().to_string(), "B+1.5");
    assert_eq!(read(file).count_with(points("")), Ok(game.count()));

    while game.undo().is_some() {}
    assert_eq!(game.with_rules(Rules::aga()).unwrap().prisoners(Black), 4);
}

#[test]
fn the_handicap_bonus_outlasts_setup() {
    for nodes in [
        "AB[aa][bb];W[cc];AW[dd]",
        ";B[aa];B[bb];W[cc];AW[dd]",
        "AB[aa][bb];W[cc];W[cc];W[dd]",
        "AB[aa][bb]AW[cc][dd]",
    ] {
        let file = format!("(;SZ[5]RU[Chinese]HA[2]KM[0.5]{nodes})");
        let game = game_at_the_end(&file);
        assert_eq!(
            game.count().unwrap().outcome().to_string(),
            "W+2.5",
            "{nodes}"
        );
        assert_eq!(read(&file).count_with(points("")), Ok(game.count()));
        assert_eq!(game.with_rules(game.rules()).unwrap().count(), game.count());
    }
}

#[test]
fn moves_keep_their_numbers() {
    for (nodes, before, number) in [
        (";B[ee];W[cc];AB[gg];B[cg];W[gc]", 2, 4),
        ("AB[cc]AW[gg];B[ee]MN[51];W[eg]", 50, 52),
        ("MN[51];B[ee]", 50, 51),
        (";B[ee]MN[51];AB[aa]", 51, 51),
        (";B[ee]MN[0];W[cc]MN[x]", 0, 2),
    ] {
        let file = format!("(;SZ[9]{nodes})");
        let (record, game) = (read(&file), game_at_the_end(&file));
        assert_eq!(
            record.position_at(last(&record)).unwrap().move_number(),
            number,
            "{nodes}"
        );
        assert_eq!(
            (game.moves_before(), game.moves().len()),
            (before, number - before),
            "{nodes}"
        );
        assert!(record.to_game().ok().is_none_or(|whole| whole == game));
    }
    let restarted = read("(;SZ[9];B[ee];W[cc]MN[1];B[gg])");
    assert!(
        restarted
            .positions()
            .unwrap()
            .map(|position| position.move_number())
            .eq([0, 1, 1, 2])
    );
}

#[test]
fn an_error_names_a_move_by_its_number() {
    let error = read("(;SZ[9];B[ee]MN[51];W[ee])").to_game().unwrap_err();
    assert!(error.to_string().contains("move 52 (White E5)"), "{error}");

    let suicide = game_at_the_end("(;SZ[5]RU[Tromp-Taylor]AB[ca][ab][bb]AW[aa];W[ba]MN[51])");
    let error = suicide.with_rules(Rules::chinese()).unwrap_err();
    assert!(error.to_string().contains("move 51, White B5"), "{error}");
}

#[test]
fn a_review_numbers_its_remarks_as_the_record_does() {
    let game = game_at_the_end("(;SZ[5];B[cc];W[bb];AB[dd];B[bd];W[db])");
    let mut bot = Bot::new(Level::Easy, 0).with_playouts(1);
    assert!(bot.review(&game).map(|remark| remark.number()).eq([3, 4]));
}

#[test]
fn all_of_it_is_kept_when_the_game_is_saved() {
    for (_, mut game) in continued_games() {
        game_survives(&game);
        is_sound(game.clone());
        game.play(Move::Pass).unwrap();
        game_survives(&game);
    }
}

#[test]
fn other_programs_are_told_the_handicap_and_the_first_moves_number() {
    let game = game_at_the_end("(;SZ[9]HA[2]AB[aa][bb];W[cc];AW[dd];B[ee])");
    let text = Record::from_game(&game).to_string();
    assert!(
        text.contains("HA[2]") && text.contains(";B[ee]MN[2]"),
        "{text}"
    );
}

#[test]
fn a_ko_from_before_the_record_holds_until_the_first_move() {
    let record = read("(;SZ[5]AB[ba][ab][bc][cb]AW[ca][db][cc]PL[W]WEIQI[ko-point:bb];W[ee])");
    let ko = points("B4").iter().next();
    assert!(
        record
            .positions()
            .unwrap()
            .map(|at| at.ko_point())
            .eq([ko, None])
    );
    let mut cursor = weiqi::sgf::Cursor::new(record).unwrap();
    assert_eq!(cursor.position().ko_point(), ko);
    assert!(cursor.play(ko.unwrap()).is_err());
}
