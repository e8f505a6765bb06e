//! Records as version 0.1 writes them. Users' files look like this one, so it may grow but never
//! change, and it must always give the same games.

use weiqi::{Game, Komi, Rules, Size, sgf};

use crate::samples::{self, after, new};

/// The samples, and games that need the private property's other words.
fn games() -> Vec<(String, Game)> {
    let mut games = samples::games();
    for rules in [Rules::chinese(), Rules::aga()] {
        let rules = rules.with_handicap_komi(Komi::from_halves(6));
        let game = Game::new(Size::square(5).unwrap(), rules);
        games.push(("a changed rule".into(), game));
    }
    let judged = after(new("5", "tromp-taylor"), "pass pass end:W+7.5");
    games.push(("a verdict that the board bears out".into(), judged));
    games
}

#[test]
fn records_of_version_1_give_their_games() {
    let records = sgf::parse(include_bytes!("games-v1.sgf")).unwrap();
    assert_eq!(records.len(), games().len());
    for (record, (name, game)) in records.iter().zip(games()) {
        assert_eq!(record.to_game(), Ok(game), "{name}");
    }
}
