//! The terminal itself: its size, its colours, and getting it back.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::time::Duration;

use rustix::process::Signal;
use weiqi::{Game, Move, Rules, Size};

use crate::home::{Home, finished};
use crate::window::Window;

#[test]
fn the_terminal_is_restored_after_quitting_ctrl_c_and_signals() {
    let endings: [fn(&mut Window); 4] = [
        |window| window.keys("q"),
        |window| window.keys("\x03"),
        |window| window.signal(Signal::INT),
        |window| window.signal(Signal::TERM),
    ];
    for end in endings {
        let home = Home::new();
        let mut window = home.start("");
        assert_eq!(window.borrowed_modes().len(), 6);
        end(&mut window);
        assert!(window.exit_status().success());
        assert_eq!(window.borrowed_modes(), [""; 0]);
    }
}

#[test]
fn it_ends_when_its_terminal_closes_even_if_hang_ups_are_ignored() {
    let home = Home::new();
    let (pty, pts) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(36, 100)).unwrap();
    let mut child = pty_process::blocking::Command::new("sh")
        .args(["-c", "trap '' HUP; exec \"$0\" board"])
        .arg(env!("CARGO_BIN_EXE_weiqi"))
        .env("XDG_STATE_HOME", home.path(""))
        .env("TERM", "xterm-256color")
        .spawn(pts)
        .unwrap();
    let mut lines = BufReader::new(&pty).split(b'l').map(Result::unwrap);
    assert!(lines.any(|piece| piece.ends_with(b"\x1b[?2026")));
    drop(pty);

    let has_ended = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill();
    child.wait().unwrap();
    assert!(has_ended);
}

/// The program has no known panic, so this test runs itself again with the program's own
/// terminal module, and panics there.
#[test]
fn the_terminal_is_restored_after_a_panic_whose_message_stays_in_view() {
    if std::env::var_os("WEIQI_TEST_PANIC").is_some() {
        let terminal = weiqi_cli::Terminal::borrow().unwrap();
        terminal.check_open().unwrap();
        assert!(terminal.told_to_stop(), "the stones fell off");
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["restored_after_a_panic", "--nocapture"]);
    command
        .env("WEIQI_TEST_PANIC", "1")
        .env("RUST_BACKTRACE", "0");
    let mut window = Window::open(command, 100, 36);
    assert!(!window.exit_status().success());
    assert!(window.wrote("\x1b[?1049h"));
    assert_eq!(window.borrowed_modes(), [""; 0]);
    assert!(
        window
            .screen()
            .lines()
            .contains(&"the stones fell off".to_owned())
    );
}

#[test]
fn a_small_window_asks_for_room_and_the_game_follows_each_resize() {
    let home = Home::new();
    let mut window = Window::open(home.command(""), 60, 15);
    window.sees("too small: it is 60×15, and needs 78×22");
    // Keys do nothing to a game that is out of sight.
    window.keys("\rp");
    window.resize(20, 10);
    window.sees("it is 20×10");
    for (columns, lines, point) in [(78, 22, "A1"), (80, 24, "J9"), (200, 60, "A9")] {
        window.resize(1, 1);
        window.until("one cell", |screen| screen.text() == "T");
        window.resize(columns, lines);
        window.sees("Last: -");
        window.click(point);
        window.sees(&format!("Last: Black {point}"));
        window.keys("u");
        window.sees("Last: -");
    }
}

#[test]
fn a_board_too_large_for_the_window_can_be_left_for_a_smaller_one() {
    let home = Home::new();
    let mut window = Window::open(home.command("--size 25"), 80, 24);
    window.sees("N for another board");
    window.keys("n");
    window.sees("You play");
    window.click("9×9");
    window.keys("s");
    window.sees("Go 9×9");
}

#[test]
fn a_past_game_too_large_for_the_window_can_be_left() {
    let home = Home::new();
    let mut window = home.start("--size 19");
    window.keys("rr");
    window.sees("you resigned");
    drop(window);
    let mut window = Window::open(home.command("--size 9"), 78, 22);
    window.sees("Preview:");
    for back in ["b", "\x1b"] {
        for key in ["n", "p", "o"] {
            window.keys(key);
        }
        window.sees("press B to go back or Q to quit");
        window.keys(back);
        window.sees("Go 9×9");
    }
}

#[test]
fn nineteen_lines_fit_with_every_corner_in_reach() {
    for (columns, lines) in [(80, 24), (100, 36), (120, 45)] {
        let home = Home::new();
        let mut window = Window::open(home.command("--size 19"), columns, lines);
        window.sees("Preview: K10");
        assert!(
            window
                .screen()
                .shows("Undo Pass Tip Score Resign New game Export Help Quit")
        );
        for corner in ["A1", "A19", "T19", "T1"] {
            window.press(corner);
            window.sees(&format!("Preview: {corner} "));
        }
    }
}

#[test]
fn the_count_of_an_open_board_hides_none_of_nineteen_lines() {
    let mut game = Game::new(Size::NINETEEN, Rules::chinese());
    for mv in ["A1", "T19", "pass", "pass"] {
        game.play(mv.parse::<Move>().unwrap()).unwrap();
    }
    let home = Home::with_saved(&game);
    let mut window = Window::open(home.command(""), 80, 24);
    window.sees("Welcome back");
    window.keys("c");
    window.sees("Done ends the game");
    assert!(window.screen().at("A1").contains('●'));
}

#[test]
fn the_help_fits_the_smallest_window() {
    let home = Home::new();
    let mut window = Window::open(home.command(""), 78, 22);
    window.sees("Preview:");
    window.click(" Help ");
    window.sees("for going second. Tips and keys Back Quit");
    window.keys("t");
    window.sees("its first letter. Rules Back Quit");
    for tip in [
        "Corners, then sides",
        "Stay connected",
        "two eyes",
        "In atari",
    ] {
        assert!(window.screen().shows(tip), "{tip}");
    }
    window.keys("\x1b");
    window.sees("Preview:");
}

#[test]
fn the_longest_rules_fit_the_smallest_window_and_are_the_games_own() {
    for (rules, last_words) in [
        ("japanese --handicap 2", "of komi."),
        ("chinese --handicap 2", "since Black counts them."),
        ("hutchinson-igo --size 9 --handicap 2", "of komi."),
        ("five-in-a-row --size 9", "A full board is a draw."),
    ] {
        let home = Home::new();
        let mut window = Window::open(home.command(&format!("--rules {rules}")), 78, 22);
        window.sees("Preview:");
        window.keys("h");
        window.sees(&format!("{last_words} Tips and keys"));
        let has_captures = !rules.starts_with("five");
        assert_eq!(window.screen().shows("Liberties"), has_captures);
    }
}

#[test]
fn without_colour_shapes_tell_everything() {
    let home = Home::with_saved(&finished());
    let mut command = home.command("");
    command.env("NO_COLOR", "1");
    let mut window = Window::open(command, 100, 36);
    window.sees("[ Continue ]");
    window.keys("c");
    window.sees("[ Pass ]");
    assert_eq!(
        ["B6", "E6", "A4"].map(|point| window.screen().at(point)),
        ["─●─", "─○─", " ○!"]
    );
    window.keys("p");
    window.sees("The count");
    assert_eq!(
        ["C7", "G7", "A4"].map(|point| window.screen().at(point)),
        ["─▪─", "─▫ ", " ○×"]
    );
    assert!(!window.wrote("38;5;") && !window.wrote("48;5;"));
}

#[test]
fn a_pipe_or_a_bad_flag_gets_one_line_of_error() {
    let home = Home::new();
    for (flags, cause) in [
        ("", "terminal"),
        ("--size 26", "25"),
        ("--strength 11", "1..=10"),
        ("--handicap 99", "handicap"),
    ] {
        let output = home.command(flags).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(
            error.contains(cause) && error.lines().count() == 1,
            "{error}"
        );
    }
}
