//! The games that have left the board, and their series.

use std::fs;

use crate::home::{Home, finished};
use crate::window::{DOWN, LEFT, Window};

/// Starts a game on this board from the menu.
fn new_game(window: &mut Window, size: &str) {
    window.keys("n");
    window.sees("You play");
    window.click(size);
    window.keys("s");
    window.sees(&format!("Go {size}, Easy"));
}

fn past_games(window: &mut Window) {
    window.keys("n");
    window.keys("p");
    window.sees("Open Export Back");
}

/// Plays a move, and waits for the reply.
fn play(window: &mut Window, point: &str) {
    window.click(point);
    window.sees(&format!("Last: Black {point}, White"));
}

/// Resigns, and plays on from the review.
fn resign_and_play_on(window: &mut Window) {
    window.keys("rr");
    window.sees("you resigned");
    window.keys("r");
    window.sees("Play on");
    window.keys("p");
    window.sees("Practice, in no series");
}

#[test]
fn an_unfinished_game_comes_back_after_a_new_one_and_a_restart() {
    let home = Home::with_saved(&finished());
    let mut window = home.resume();
    new_game(&mut window, "9×9");
    window.click("C3");
    window.sees("Last: Black C3, White");
    drop(window);

    let mut window = home.resume();
    past_games(&mut window);
    assert!(window.screen().shows("Go 7×7, Easy Unfinished, 1 move"));
    window.keys("\r");
    window.sees("The computer passed");
    assert_eq!(home.saved_game(), finished());
    // The two games have changed places.
    past_games(&mut window);
    assert!(window.screen().shows("1 of 1."));
    assert!(window.screen().shows("Go 9×9, Easy Unfinished, 2 moves"));
}

#[test]
fn a_finished_game_is_exported_stepped_through_and_played_on_from() {
    let home = Home::new();
    let mut window = home.start("");
    window.click("C3");
    window.sees("After 2 moves");
    window.keys("rr");
    window.sees("you resigned");
    drop(window);

    let mut window = home.start("");
    past_games(&mut window);
    let day = home.past_game(1)["v1"]["date"].take();
    let [year, month, day] = [0, 1, 2].map(|part| day[part].as_u64().unwrap());
    let day = format!("{year}-{month:02}-{day:02}");
    assert!(window.screen().shows(&day));
    assert!(window.screen().shows("You lost by resignation"));
    window.keys("e");
    window.sees("Exported as weiqi-1.sgf");
    let record = fs::read_to_string(home.path("weiqi-1.sgf")).unwrap();
    assert!(record.contains("RE[W+R]") && record.contains(&format!("DT[{day}]")));

    window.keys("o");
    window.sees("Move 2 of 2");
    window.keys(LEFT);
    window.sees("At move 1 you played C3");
    window.keys("p");
    window.sees("Last: Black C3, White");
    assert!(window.screen().shows("Practice, in no series"));
    assert!(home.path("weiqi/board-past-1.json").exists());
}

#[test]
fn each_series_is_kept_for_its_settings() {
    let home = Home::new();
    let mut window = home.start("");
    window.keys("rr");
    window.sees("you 0, computer 1");
    new_game(&mut window, "13×13");
    assert!(!window.screen().shows("Series"));
    new_game(&mut window, "9×9");
    assert!(window.screen().shows("you 0, computer 1"));
    new_game(&mut window, "13×13");
    drop(window);
    home.start("--size 9").sees("you 0, computer 1");
}

#[test]
fn a_damaged_save_is_listed_and_says_where_it_is() {
    let home = Home::new();
    home.write_save("{");
    let mut window = home.start("");
    window.keys("rr");
    window.sees("you resigned");
    new_game(&mut window, "9×9");
    past_games(&mut window);
    assert!(
        window
            .screen()
            .shows("A damaged save: board-damaged-1.json")
    );
    window.keys(&[DOWN, "\r"].concat());
    window.sees("This save cannot be opened. It is kept as");
}

#[test]
fn a_second_window_never_writes_over_a_game_that_has_taken_its_file() {
    let home = Home::new();
    let (mut first, mut second) = (home.start(""), home.start("--size 7"));
    play(&mut second, "A1");
    past_games(&mut first);
    first.keys("\r");
    first.sees("After 2 moves");
    play(&mut first, "G7");
    new_game(&mut first, "9×9");
    let from_first = home.past_game(1);

    play(&mut second, "G1");
    play(&mut second, "A7");
    assert_eq!(home.past_game(1), from_first);
    past_games(&mut first);
    assert!(first.screen().shows("1 of 2."));
    assert!(first.screen().shows("Unfinished, 6 moves"));
    past_games(&mut second);
    assert!(second.screen().shows("1 of 1."));
    assert!(second.screen().shows("Unfinished, 4 moves"));
}

#[test]
fn opening_from_a_stale_list_keeps_the_moves_made_since() {
    let home = Home::new();
    let (mut first, mut second) = (home.start(""), home.start("--size 7"));
    play(&mut second, "A1");
    past_games(&mut first);
    play(&mut second, "G1");
    drop(second);
    first.keys("\r");
    first.sees("After 2 moves");
    past_games(&mut first);
    assert!(first.screen().shows("Unfinished, 4 moves"));
}

#[test]
fn a_series_goes_on_with_its_handicap_after_practice_games() {
    let home = Home::new();
    let mut window = home.start("");
    for lost in 1..=3 {
        window.keys("rr");
        window.sees(&format!("you 0, computer {lost}"));
        window.keys("n");
        window.keys("s");
        window.sees("Resign");
    }
    resign_and_play_on(&mut window);
    resign_and_play_on(&mut window);
    window.keys("rr");
    window.sees("you resigned");
    assert!(!window.screen().shows("in a row"));
    window.keys("n");
    window.sees("The series goes on, with you as Black and a handicap of 1");
    drop(window);
    home.start("").sees("you 0, computer 4");
}

#[test]
fn a_series_keeps_its_first_settings_through_a_practice_game() {
    for flags in ["--handicap 3", "--komi 2.5", "--color white --handicap 2"] {
        let home = Home::new();
        let mut window = home.start(flags);
        resign_and_play_on(&mut window);
        let first = home.past_game(1)["v1"]["setup"].take();
        window.keys("n");
        window.sees("The series goes on");
        window.keys("s");
        window.sees("you 0, computer 1");
        assert_eq!(home.save()["v1"]["setup"], first);
    }
}

#[test]
fn a_practice_game_from_the_past_games_interrupts_a_series_without_a_win() {
    let home = Home::new();
    let mut window = home.start("");
    resign_and_play_on(&mut window);
    new_game(&mut window, "13×13");
    past_games(&mut window);
    window.keys("\r");
    window.sees("Practice, in no series");
    window.keys("n");
    window.keys("s");
    window.sees("Go 13×13");
}
