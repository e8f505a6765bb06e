//! Placing stones, the buttons, and the computer's turn.

use weiqi::{Color, Game, Move, Rules, Size};

use crate::home::{Home, after_white};
use crate::window::{DOWN, LEFT, RIGHT, UP, Window};

/// White has just taken a ko at B4.
fn fight() -> Game {
    let diagram = "
        . O . . . . .
        O . . . . . .
        . X O . . . .
        X . X O . . .
        . X O . . . O
        . . . . . . X
        O X . . . . O";
    after_white("B4", diagram, Rules::chinese())
}

#[test]
fn pressing_previews_sliding_adjusts_and_letting_go_places() {
    let home = Home::new();
    let mut window = home.start("");
    window.press("C3");
    window.sees("Preview: C3 Last: -");
    assert_eq!(window.screen().at("C3"), "[●]");
    assert_eq!(window.screen().at("C4"), "─+─");
    window.slide("D4");
    window.sees("Preview: D4 Last: -");
    assert_eq!(window.screen().at("C3"), "─╋─");
    window.release("D4");
    window.sees("Last: Black D4, White");

    assert_eq!(window.screen().at("D4"), " ● ");
    let first = home.saved_game().moves().next().unwrap();
    assert_eq!(first, (Color::Black, "D4".parse().unwrap()));
}

#[test]
fn letting_go_off_the_board_or_off_a_button_cancels() {
    let home = Home::new();
    let mut window = home.start("");
    window.press("C3");
    window.sees("Preview: C3");
    window.slide("Resign");
    window.sees("Preview: -");
    window.release("Resign");
    window.press("Resign");
    window.slide("D4");
    window.release("D4");
    window.press("F6");
    window.sees("Preview: F6 Last: -");
    assert!(window.screen().shows("Your turn"));
    assert!(!home.path("weiqi/board.json").exists());
}

#[test]
fn the_arrows_start_in_the_centre_stop_at_the_edge_and_enter_places() {
    let home = Home::new();
    let mut window = home.start("");
    window.sees("Preview: E5");
    window.keys(&[UP, UP, DOWN, &LEFT.repeat(9), RIGHT].concat());
    window.sees("Preview: B6");
    window.keys("\r");
    window.sees("Last: Black B6, White");
}

#[test]
fn undo_takes_back_the_move_and_the_reply() {
    let home = Home::new();
    let mut window = home.start("");
    window.click("C3");
    window.sees("Last: Black C3, White");
    window.click(" Undo ");
    window.sees("Last: -");
    assert_eq!(home.saved_game().moves().len(), 0);
    window.keys("u");
    window.sees("no move to take back");
}

#[test]
fn undo_after_resigning_takes_back_only_the_resignation() {
    let home = Home::new();
    let mut window = home.start("");
    window.click("C3");
    window.sees("Last: Black C3, White");
    window.click(" Resign ");
    window.sees("The computer wins, because you resigned");
    window.keys("U");
    window.sees("Your turn");
    assert_eq!(home.saved_game().moves().len(), 2);
}

#[test]
fn the_preview_shows_captures_self_atari_and_why_a_move_is_illegal() {
    let home = Home::with_saved(&fight());
    let mut window = home.resume();
    window.press("A2");
    window.sees("Captures 1 stone.");
    assert!(window.screen().at("A1").contains('×'));
    for (point, words) in [
        ("C4", "Ko:"),
        ("A7", "Suicide"),
        ("C5", "occupied, by a group with 3 liberties"),
    ] {
        window.slide(point);
        window.sees(&format!("Preview: {point}"));
        assert!(
            window.screen().shows(words),
            "{point}: {}",
            window.screen().text()
        );
    }
    window.release("C4");
    window.sees("Preview: -");
    window.sees("Ko:");
    assert_eq!(home.saved_game(), fight());
}

#[test]
fn the_preview_warns_of_self_atari() {
    let home = Home::with_saved(&after_white("B1", ". . .\n. . .\n. . .", Rules::chinese()));
    let mut window = home.resume();
    window.press("A1");
    window.sees("Self-atari");
}

#[test]
fn atari_prisoners_and_komi_are_in_view() {
    let home = Home::with_saved(&fight());
    let mut window = home.resume();
    window.sees("The computer captured 1 stone. Your turn.");
    assert!(window.screen().shows("Prisoners 1 Komi 7.5"));
    assert_eq!(
        ["G2", "A1", "B4", "G3"].map(|point| window.screen().at(point)),
        [" ! ", " ! ", "(!)", " ○ "]
    );
}

#[test]
fn a_new_atari_is_pointed_out_for_either_side_and_an_old_one_is_not() {
    let diagram = "
        . . . . .
        . . . . .
        . . . . .
        X . . . O
        . . . . X";
    for (white, words) in [
        (
            "A1",
            "Your turn. You can capture the group at A1 by playing B1.",
        ),
        ("D2", "Your turn. Press on a crossing"),
    ] {
        Home::with_saved(&after_white(white, diagram, Rules::chinese()))
            .resume()
            .sees(words);
    }
    let home = Home::with_saved(&after_white("A2", ". . .\n. . .\nX . .", Rules::chinese()));
    home.resume()
        .sees("Atari! Your group at A1 has one liberty left, at B1.");
}

#[test]
fn a_tip_aims_at_a_legal_point_and_plays_nothing() {
    let home = Home::with_saved(&fight());
    let mut window = home.resume();
    window.click(" Tip ");
    window.sees("Tip: ");
    assert_eq!(home.saved_game(), fight());
    let text = window.screen().text();
    let tip = text
        .split("Tip: ")
        .nth(1)
        .unwrap()
        .trim_start_matches("try ");
    let tip: Move = tip.split('.').next().unwrap().parse().unwrap();
    window.keys(if tip == Move::Pass { "p" } else { "\r" });
    window.sees(&format!("Last: White B4, Black {tip}"));
}

/// A wide-open game at the highest level: the computer has only begun when this returns.
fn deep_in_thought() -> (Home, Window) {
    let mut game = Game::new(Size::square(25).unwrap(), Rules::chinese());
    for point in game.board().size().points().iter().step_by(21) {
        game.play(point).unwrap();
    }
    let home = Home::with_saved_at(&game, "hard");
    let mut window = home.resume();
    window.click("D4");
    window.until("progress", |screen| {
        screen.shows("Thinking") && !screen.shows(" 0%")
    });
    (home, window)
}

#[test]
fn the_screen_lives_while_the_computer_thinks_and_undo_interrupts_it() {
    let (home, mut window) = deep_in_thought();
    window.keys(&[UP, "\r", "u"].concat());
    window.sees("Black D4 Wait a moment");
    assert!(window.screen().shows("Preview: D5"));
    window.sees("After 30 moves");
    assert_eq!(home.saved_game().moves().len(), 30);
    assert!(!window.has_shown("Black D4, White"));
}

#[test]
fn quitting_interrupts_the_computer() {
    let (home, mut window) = deep_in_thought();
    window.click(" Quit ");
    assert!(window.exit_status().success());
    assert_eq!(home.saved_game().moves().len(), 31);
}

#[test]
fn the_computer_opens_when_the_player_is_white() {
    let home = Home::new();
    home.start("--color WHITE").sees("Last: Black");
}

#[test]
fn the_menu_starts_another_size_and_level() {
    let home = Home::new();
    let mut window = home.start("");
    window.click(" New game ");
    window.sees("9×9 13×13 19×19");
    window.click("13×13");
    window.keys(&[DOWN, RIGHT, "\r"].concat());
    window.sees("Go 13×13, Medium");
    assert!(window.screen().shows("Preview: G7"));
}

#[test]
fn a_strength_comes_from_the_flag_or_the_menu_and_is_saved() {
    let home = Home::new();
    let mut window = home.start("--strength 3");
    window.sees("Go 9×9, Strength 3");
    window.keys("rr");
    window.sees("you resigned");
    drop(window);
    let mut window = home.start("");
    window.sees("Go 9×9, Strength 3 ");
    window.keys(&["n", DOWN, DOWN, DOWN, RIGHT].concat());
    window.sees("A new series starts");
    window.keys(LEFT);
    window.sees("The series goes on");
    window.keys(&[RIGHT, RIGHT, "\r"].concat());
    window.sees("Go 9×9, Medium");
    assert!(home.save()["v1"]["setup"].get("strength").is_none());
}

#[test]
fn an_arrow_past_the_end_of_the_levels_keeps_the_strength() {
    let home = Home::new();
    let mut window = home.start("--strength 1");
    window.keys(&["n", DOWN, DOWN, LEFT, "\r"].concat());
    window.keys("rr");
    window.sees("you resigned");
    assert!(window.screen().shows("Go 9×9, Strength 1"));
}

#[test]
fn the_menu_starts_each_game_of_the_family_and_offers_its_board() {
    let home = Home::new();
    let mut window = home.start("");
    for (title, name, size) in [
        ("First Capture", "first-capture", "5×6"),
        ("Most Capture", "most-capture", "5×6"),
        ("Yi", "yi", "19×19"),
        ("Hutchinson's WeiQi", "hutchinson-weiqi", "19×19"),
        ("Hutchinson's Igo", "hutchinson-igo", "19×19"),
        ("Five-in-a-row", "five-in-a-row", "17×17"),
        ("Connect", "connect", "9×9"),
    ] {
        window.keys("n");
        window.sees("You play");
        window.click(title);
        window.sees(size);
        window.click(size);
        window.click(" Start ");
        window.sees(&format!("{title} {size}"));
        assert_eq!(home.saved_game().rules().name(), Some(name));
    }
    window.keys("p");
    window.sees("cannot pass");
}

#[test]
fn pasted_text_presses_no_buttons() {
    let home = Home::new();
    let mut window = home.start("");
    window.keys(&["\x1b[200~quit or resign\r\x1b[201~", UP].concat());
    window.sees("Preview: E6 Last: - Your turn");
}
