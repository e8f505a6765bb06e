//! A game between players who need not trust each other.

use std::time::Duration;

use weiqi::Action::{Accept, AskUndo, GrantUndo, Play, Resign, Resume, Toggle};
use weiqi::Color::{Black, White};
use weiqi::{Action, Color, ErrorKind, Move, Phase, PointSet, Rules, Table};
use weiqi_testkit::table::keeps_its_promises;

use crate::support::{assert_kind, for_all, point, points, position, result};

const PASS: Action = Play(Move::Pass);

/// Black's stone on D3 is dead.
const BOARD: &str = ".XO..
                     XXOOO
                     .XOX.
                     XXOOO
                     .XO..";

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn open(rules: Rules, control: &str) -> Table {
    Table::new(position(BOARD, rules), control.parse().ok(), at(0))
}

/// Both have passed at 10 seconds.
fn counting(control: &str) -> Table {
    let mut table = open(Rules::chinese(), control);
    table.act(Black, PASS, at(10)).unwrap();
    table.act(White, PASS, at(10)).unwrap();
    table
}

fn clock(table: &Table, color: Color, seconds: u64) -> String {
    table.clock(color, at(seconds)).unwrap().to_string()
}

#[test]
fn any_actions_at_any_times_leave_the_promises_kept() {
    for_all(1500, 300, |dice| keeps_its_promises(dice.size(), dice));
}

#[test]
fn refused_moves_earn_no_time() {
    let mut table = open(Rules::chinese(), "1m+30s");
    for second in 1..=10 {
        let refusal = table.act(Black, Play(point("B3").into()), at(second));
        assert_kind(ErrorKind::IllegalMove, [refusal.err()]);
    }
    assert_kind(ErrorKind::WrongTurn, [table.act(White, PASS, at(10)).err()]);
    assert_eq!(
        [Black, White].map(|color| clock(&table, color, 10)),
        ["0:50", "1:00"]
    );
}

#[test]
fn a_move_is_in_time_up_to_its_allowance_and_loses_after_it_without_any_timer() {
    let table = open(Rules::chinese(), "1m+3x30s");
    assert_eq!(table.clone().act(Black, PASS, at(150)), Ok(()));
    let mut late = table.clone();
    let refusal = late.act(Black, PASS, table.deadline().unwrap());
    assert_kind(ErrorKind::WrongPhase, [refusal.err()]);
    assert_eq!(
        (result(late.game()), late.game().moves().len()),
        ("W+T".into(), 0)
    );
    assert_eq!(clock(&late, Black, 999), "0:00 (1 period)");
}

#[test]
fn a_pause_stops_a_period_where_it_is() {
    let mut table = open(Rules::chinese(), "0s+1x30s");
    table.pause(at(20));
    assert_eq!((table.deadline(), table.is_paused()), (None, true));
    assert_kind(
        ErrorKind::WrongPhase,
        [table.act(Black, PASS, at(500)).err()],
    );
    assert_eq!(table.clone().act(Black, Resign, at(500)), Ok(()));
    table.unpause(at(1000));
    assert_eq!(clock(&table, Black, 1004), "0:06 (1 period)");
}

#[test]
fn time_that_runs_backwards_does_not_pass() {
    let mut table = open(Rules::chinese(), "1m");
    table.tick(at(30));
    table.act(Black, PASS, at(5)).unwrap();
    assert_eq!(
        [Black, White].map(|color| clock(&table, color, 31)),
        ["0:30", "0:59"]
    );
}

#[test]
fn an_undo_takes_both_players_and_brings_back_the_clocks() {
    let mut table = open(Rules::chinese(), "1m+3x30s");
    assert!(table.act(Black, AskUndo, at(1)).is_err());
    table.act(Black, Play(point("A1").into()), at(100)).unwrap();
    table.act(Black, AskUndo, at(101)).unwrap();
    assert!(table.asks_undo(Black) && !table.asks_undo(White));
    assert_kind(
        ErrorKind::Invalid,
        [table.act(Black, GrantUndo, at(102)).err()],
    );

    let mut answered = table.clone();
    answered.act(White, PASS, at(103)).unwrap();
    assert!(answered.act(White, GrantUndo, at(103)).is_err());

    table.act(White, GrantUndo, at(103)).unwrap();
    assert_eq!(table.game().moves().len(), 0);
    assert_eq!(
        [Black, White].map(|color| clock(&table, color, 103)),
        ["1:00 + 3x30s"; 2]
    );
}

#[test]
fn nothing_changes_a_result() {
    let (mut resigned, mut counted) = (
        open(Rules::chinese(), "1m"),
        open(Rules::tromp_taylor(), "1m"),
    );
    for (table, last) in [
        (&mut resigned, (Black, Resign)),
        (&mut counted, (White, PASS)),
    ] {
        table.act(Black, PASS, at(1)).unwrap();
        table.act(Black, AskUndo, at(2)).unwrap();
        table.act(last.0, last.1, at(3)).unwrap();
        for action in [
            PASS,
            Resign,
            AskUndo,
            GrantUndo,
            Resume,
            Accept(PointSet::new()),
        ] {
            assert_kind(
                ErrorKind::WrongPhase,
                Color::BOTH.map(|player| table.act(player, action, at(4)).err()),
            );
        }
        assert_kind(
            ErrorKind::WrongPhase,
            [table.end("B+F".parse().unwrap(), at(5)).err()],
        );
        table.tick(at(9999));
    }
    assert_eq!(
        [resigned, counted].map(|table| result(table.game())),
        ["W+R", "W+9.5"]
    );
}

#[test]
fn nobody_can_resume_for_ever() {
    let mut table = counting("");
    for _ in 0..2 {
        table.act(Black, Resume, at(10)).unwrap();
        table.act(Black, PASS, at(10)).unwrap();
        table.act(White, PASS, at(10)).unwrap();
    }
    assert_kind(ErrorKind::Limit, [table.act(Black, Resume, at(10)).err()]);
    assert_eq!(table.act(White, Resume, at(10)), Ok(()));
}

#[test]
fn an_abandoned_count_is_made_with_the_servers_marks() {
    let mut table = counting("1m");
    table.propose(points("D3")).unwrap();
    table.act(Black, Toggle(point("C3")), at(11)).unwrap();
    assert_kind(
        ErrorKind::StaleMarks,
        [table.act(White, Accept(points("D3")), at(12)).err()],
    );
    table
        .act(Black, Accept(table.game().dead()), at(13))
        .unwrap();
    assert_eq!(table.deadline(), Some(at(310)));
    table.tick(at(310));
    assert_eq!(
        (table.game().dead(), result(table.game())),
        (points("D3"), "W+12.5".into())
    );
}

#[test]
fn without_a_proposal_an_abandoned_count_goes_back_to_the_clocks() {
    let mut table = counting("1m").with_counting_time(at(20));
    table.act(Black, Toggle(point("C3")), at(11)).unwrap();
    table.tick(at(35));
    assert_eq!(
        (table.game().phase(), clock(&table, Black, 35)),
        (Phase::Playing, "0:45".into())
    );
    table.tick(at(81));
    assert_eq!(result(table.game()), "W+T");
}
