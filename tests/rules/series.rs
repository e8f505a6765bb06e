//! The handicap between two players over many games.

use weiqi::Seat::{First, Second};
use weiqi::{Seat, Series};

use crate::support::for_all;

fn record(series: &mut Series, winners: &[Option<Seat>]) -> (Seat, u16) {
    winners.iter().for_each(|&winner| series.record(winner));
    (series.black(), series.handicap())
}

#[test]
fn three_wins_in_a_row_move_the_handicap_and_start_a_new_streak() {
    let mut series = Series::new();
    assert_eq!(record(&mut series, &[Some(Second); 2]), (First, 0));
    assert_eq!(record(&mut series, &[Some(Second)]), (First, 1));
    assert_eq!(record(&mut series, &[Some(Second); 2]), (First, 1));
    assert_eq!(record(&mut series, &[Some(Second)]), (First, 2));
    assert_eq!([series.wins(First), series.wins(Second)], [0, 6]);
}

#[test]
fn a_draw_or_a_loss_ends_a_streak() {
    for break_in_streak in [None, Some(Second)] {
        let winners = [
            Some(First),
            Some(First),
            break_in_streak,
            Some(First),
            Some(First),
        ];
        assert_eq!(record(&mut Series::new(), &winners), (First, 0));
    }
}

#[test]
fn the_handicap_passes_through_even_to_the_other_player() {
    let mut series = Series::with_handicap(Second, 1);
    assert_eq!(record(&mut series, &[]), (Second, 1));
    assert_eq!(record(&mut series, &[Some(Second); 3]), (First, 0));
    assert_eq!(record(&mut series, &[Some(Second); 3]), (First, 1));
}

#[test]
fn the_largest_handicap_does_not_wrap() {
    assert_eq!(
        record(
            &mut Series::with_handicap(First, u16::MAX),
            &[Some(Second); 3]
        ),
        (First, u16::MAX)
    );
}

#[test]
fn the_handicap_is_the_balance_of_completed_streaks() {
    for_all(200, 100, |dice| {
        let mut winners = Vec::new();
        while !dice.is_spent() {
            winners.push(dice.pick(&[Some(First), Some(First), Some(Second), Some(Second), None]));
        }
        let streaks = |seat| -> usize {
            winners
                .split(|&winner| winner != Some(seat))
                .map(|run| run.len() / 3)
                .sum()
        };
        let black = if streaks(First) > streaks(Second) {
            Second
        } else {
            First
        };
        let handicap = streaks(First).abs_diff(streaks(Second)) as u16;
        assert_eq!(record(&mut Series::new(), &winners), (black, handicap));
    });
}
