//! The saved game and exported records.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use rustix::process::Signal;
use weiqi::{Rules, Size};

use crate::home::{Home, after_white};

#[test]
fn killed_in_mid_game_it_comes_back_with_every_move() {
    let home = Home::new();
    let mut window = home.start("--size 13");
    let mut legal = Size::square(13).unwrap().points();
    for _ in 0..3 {
        let point = legal.iter().next().unwrap();
        window.click(&point.to_string());
        window.sees(&format!("Last: Black {point}, White"));
        legal = home.saved_game().legal_points();
    }
    let board = |lines: Vec<String>| {
        lines
            .into_iter()
            .take_while(|line| !line.contains("Preview"))
            .collect::<Vec<_>>()
    };
    let before = board(window.screen().lines());
    window.signal(Signal::KILL);
    assert!(!window.exit_status().success());

    let mut window = home.start("");
    window.sees("Continue your saved game, after 6 moves?");
    assert_eq!(board(window.screen().lines()), before);
    window.keys("\r");
    window.keys("uuu");
    window.sees("After 0 moves");
}

#[test]
fn killed_while_the_computer_thinks_it_answers_after_the_restart() {
    let home = Home::new();
    let mut window = home.start("");
    window.click("C3");
    window.sees("Last: Black C3");
    drop(window);
    home.resume().sees("Last: Black C3, White");
}

/// Players' saves look like these files, so they never change.
#[test]
fn a_save_of_version_1_comes_back_whole() {
    for golden in [
        include_str!("board-v1.json"),
        include_str!("board-v1-strength.json"),
    ] {
        let home = Home::new();
        home.write_save(golden);
        let mut window = home.resume();
        window.sees("Last: Black G3, White C7");
        window.click("A1");
        window.sees("Black A1");
        window.keys("u");
        window.sees("Last: Black G3, White C7");
        assert_eq!(home.save(), golden.parse::<serde_json::Value>().unwrap());
    }
}

#[test]
fn flags_wait_in_the_menu_while_a_saved_game_is_on_offer() {
    let game = after_white("B1", ". . .\n. . .\n. . .", Rules::chinese());
    let home = Home::with_saved(&game);
    let mut window = home.start("--size 7");
    window.sees("The one you asked for is under New game.");
    assert!(window.screen().shows("Go 3×3"));
    window.keys("n");
    window.sees("The unfinished game is kept under Past games");
    assert_eq!(home.saved_game(), game);
    window.keys("s");
    window.sees("Go 7×7");
}

#[test]
fn each_damaged_save_is_set_aside_and_none_is_overwritten() {
    let home = Home::with_saved(&after_white("B1", ". . .\n. . .\n. . .", Rules::chinese()));
    let good = fs::read_to_string(home.path("weiqi/board.json")).unwrap();
    let damaged = [
        String::new(),
        good[..good.len() / 2].to_owned(),
        good.replace("B1", "T19"),
        good.replace("\"level\"", "\"strength\":11,\"level\""),
        good.replace("easy", "\\u001b]0;title"),
        good.replace(
            "\"handicap\":0,\"komi\":null",
            "\"handicap\":99,\"komi\":null",
        ),
    ];
    for (index, contents) in damaged.iter().enumerate() {
        home.write_save(contents);
        let mut window = home.start("");
        window.sees("The saved game is damaged");
        assert!(
            window
                .screen()
                .shows(&format!("damaged-{}.json", index + 1))
        );
        assert!(!window.wrote("\x1b]"));
        window.click("C3");
        window.sees("Last: Black C3");
    }
    for (index, contents) in damaged.iter().enumerate() {
        let kept = home.path(&format!("weiqi/board-damaged-{}.json", index + 1));
        assert_eq!(&fs::read_to_string(kept).unwrap(), contents);
    }
}

#[test]
fn a_save_that_cannot_be_read_stays_where_it_is() {
    let game = after_white("B1", ". . .\n. . .\n. . .", Rules::chinese());
    let forbidden = Home::with_saved(&game);
    let no_access = fs::Permissions::from_mode(0o000);
    fs::set_permissions(forbidden.path("weiqi/board.json"), no_access).unwrap();
    // The superuser may read anything, but not through a link to itself.
    let looped = Home::new();
    fs::create_dir(looped.path("weiqi")).unwrap();
    symlink("board.json", looped.path("weiqi/board.json")).unwrap();
    for home in [forbidden, looped] {
        let save = home.path("weiqi/board.json");
        if fs::read(&save).is_ok() {
            continue;
        }
        let before = fs::symlink_metadata(&save).unwrap().ino();
        let mut window = home.start("");
        window.sees("cannot be read, and is left as it is");
        window.click("C3");
        window.sees("Not saved");
        assert_eq!(fs::symlink_metadata(&save).unwrap().ino(), before);
        assert!(!home.path("weiqi/board-damaged-1.json").exists());
    }
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_with_a_warning() {
    let home = Home::new();
    fs::write(home.path("weiqi"), "a file where the folder should be").unwrap();
    let mut window = home.start("");
    window.click("C3");
    window.sees("Last: Black C3, White");
    assert!(window.screen().shows("could not be saved"));
    window.keys("q");
    assert!(!window.exit_status().success());
    assert!(window.screen().shows("error: the game could not be saved"));
}

#[test]
fn a_save_that_failed_is_made_on_quitting() {
    let home = Home::new();
    let mut window = home.start("");
    fs::rename(home.path("weiqi"), home.path("away")).unwrap();
    window.click("C3");
    window.sees("Last: Black C3, White");
    assert!(window.screen().shows("Not saved"));
    fs::rename(home.path("away"), home.path("weiqi")).unwrap();
    window.keys("q");
    assert!(window.exit_status().success());
    assert_eq!(home.saved_game().moves().len(), 2);
}

#[test]
fn a_save_from_an_editor_that_adds_a_byte_order_mark_loads() {
    let home = Home::with_saved(&after_white("B1", ". . .\n. . .\n. . .", Rules::chinese()));
    let save = fs::read_to_string(home.path("weiqi/board.json")).unwrap();
    home.write_save(format!("\u{feff}{save}\r\n"));
    home.resume().sees("Last: White B1");
}

#[test]
fn a_second_window_leaves_the_save_of_the_first_alone() {
    let game = after_white("B1", ". . .\n. . .\n. . .", Rules::chinese());
    let home = Home::with_saved(&game);
    let first = home.resume();
    let mut second = home.start("");
    second.sees("Another window has the saved game");
    second.click("C3");
    second.sees("Last: Black C3, White");
    assert_eq!(home.saved_game(), game);

    drop((first, second));
    let mut later = home.start("");
    later.click(" Past games ");
    later.sees("Go 9×9, Easy Unfinished, 2 moves");
}

#[test]
fn export_writes_a_new_record_of_the_game() {
    let home = Home::new();
    fs::write(home.path("weiqi-1.sgf"), "an older one").unwrap();
    let mut window = home.start("");
    window.click("C3");
    window.sees("Last: Black C3, White");
    window.click(" Export ");
    window.sees("Exported as weiqi-2.sgf");

    let records = weiqi::sgf::parse(&fs::read(home.path("weiqi-2.sgf")).unwrap()).unwrap();
    let (exported, played) = (records[0].to_game().unwrap(), home.saved_game());
    assert!(exported.moves().eq(played.moves()));
    assert_eq!(exported.komi(), played.komi());
    assert_eq!(
        fs::read_to_string(home.path("weiqi-1.sgf")).unwrap(),
        "an older one"
    );
}
