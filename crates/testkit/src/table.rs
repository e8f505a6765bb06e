//! What must hold at a `Table`, whatever its players do and when. The property and the fuzz target
//! share it.

use std::time::Duration;

use weiqi::{Action, Color, Ending, Game, Move, Phase, PointSet, Size, Table, TimeControl};

use crate::model::Dice;

const CONTROLS: [&str; 7] = [
    "1m",
    "1m+30s",
    "20s+30s<1m",
    "1m+3x30s",
    "0s+1x30s",
    "20s+2/30s",
    "0s",
];
const NANOSECOND: Duration = Duration::from_nanos(1);

#[derive(Clone, Copy, Debug)]
enum Event {
    Act(Color, Action),
    Tick,
    Pause,
    Unpause,
    Propose(PointSet),
}

/// What a bystander has seen the players and the server consent to, in this count.
#[derive(Default)]
struct Consent {
    accepted: [Option<PointSet>; 2],
    proposed: Option<PointSet>,
}

/// Drives a table until the dice are spent, and saves and loads it in between.
pub fn keeps_its_promises(size: Size, dice: &mut Dice) {
    let Ok(game) = dice.setup_on(size).game() else {
        return;
    };
    let control = (!dice.one_in(8)).then(|| dice.pick(&CONTROLS).parse().unwrap());
    let mut latest = Duration::from_secs(1000);
    let mut table = Table::new(game, control, latest)
        .with_counting_time(Duration::from_secs(dice.pick(&[300, 20, 0])))
        .with_resumptions(dice.pick(&[2, 0]));
    let mut consent = Consent::default();
    while !dice.is_spent() {
        let (event, now) = (event(dice, table.game()), moment(dice, &table, latest));
        let before = table.clone();
        let is_taken = carry_out(&mut table, event, now);
        let passed = match event {
            Event::Propose(_) => Duration::ZERO,
            _ => now.saturating_sub(latest),
        };
        latest += passed;

        if before.game().phase() == Phase::Over {
            assert_eq!(table.game(), before.game(), "{event:?} changed a result");
        }
        let mut ticked = before.clone();
        ticked.tick(latest);
        assert!(
            is_taken || table == ticked,
            "{event:?} was refused, and changed something"
        );
        if !(is_taken && matches!(event, Event::Act(_, Action::Play(_) | Action::GrantUndo))) {
            assert_time_only_passes(&before, &table, passed, latest);
        }
        consent.witness(event, is_taken, &before, &table);
        assert_ends_if_abandoned(&table, control, latest);
        if dice.one_in(4) {
            table = reloaded(&table);
        }
    }
}

fn event(dice: &mut Dice, game: &Game) -> Event {
    let size = game.board().size();
    let action = match (game.phase(), dice.below(20)) {
        (Phase::Playing, 0..10) => {
            let mv = if dice.one_in(3) {
                Move::Pass
            } else {
                dice.mv(game)
            };
            return Event::Act(game.turn(), Action::Play(mv));
        }
        (_, 0..3) => Action::Toggle(dice.point(size)),
        (_, 3..7) => Action::Accept(game.dead()),
        (_, 7..11) => return Event::Propose(dice.points(size).into_iter().collect()),
        (_, 11) => return dice.pick(&[Event::Tick, Event::Pause]),
        (_, 12 | 13) => return Event::Unpause,
        (_, 14) => Action::AskUndo,
        (_, 15) => Action::GrantUndo,
        (_, 16) => Action::Resume,
        (_, 17) => Action::Play(dice.mv(game)),
        (_, 18) => Action::Accept(dice.points(size).into_iter().collect()),
        _ => dice.pick(&[Action::AskUndo, Action::GrantUndo, Action::Resign]),
    };
    Event::Act(dice.color(), action)
}

/// Mostly soon after the latest moment, but also long after it, before it, or at the deadline.
fn moment(dice: &mut Dice, table: &Table, latest: Duration) -> Duration {
    let deadline = table.deadline().unwrap_or(latest);
    match dice.below(64) {
        0..56 => latest + Duration::from_millis(dice.pick(&[0, 0, 1, 700, 3000, 11_000])),
        56..60 => latest - Duration::from_secs(dice.pick(&[1, 900])),
        60 | 61 => deadline - NANOSECOND,
        62 => deadline,
        _ => latest + Duration::from_secs(dice.pick(&[45, 320, 9999])),
    }
}

fn carry_out(table: &mut Table, event: Event, now: Duration) -> bool {
    match event {
        Event::Act(player, action) => return table.act(player, action, now).is_ok(),
        Event::Propose(dead) => {
            let before = table.clone();
            assert!(table.propose(dead).is_ok() || *table == before);
        }
        Event::Tick => table.tick(now),
        Event::Pause => table.pause(now),
        Event::Unpause => table.unpause(now),
    }
    true
}

/// Nobody has gained time, and a mover whose clock ran has lost just the time that passed.
fn assert_time_only_passes(before: &Table, after: &Table, passed: Duration, now: Duration) {
    let left = |table: &Table, color, now| Some(table.clock(color, now)?.allowance());
    for color in Color::BOTH {
        let (had, has) = (left(before, color, now - passed), left(after, color, now));
        assert_eq!(left(before, color, now), has, "the clock that was shown");
        let is_on_turn = !before.is_paused() && before.game().turn() == color;
        match before.game().phase() {
            Phase::Playing if is_on_turn => {
                assert_eq!(has, had.map(|had| had.saturating_sub(passed)))
            }
            Phase::Counting if is_on_turn => assert!(has <= had),
            _ => assert_eq!(has, had),
        }
    }
}

impl Consent {
    /// A count has used the marks that both players accepted, or else those of the server.
    fn witness(&mut self, event: Event, is_taken: bool, before: &Table, after: &Table) {
        let game = after.game();
        match event {
            Event::Act(player, Action::Accept(dead)) if is_taken => {
                self.accepted[usize::from(player == Color::White)] = Some(dead);
            }
            Event::Propose(dead) if after != before || after.proposal() == Some(dead) => {
                let groups = game.board().groups().map(|group| group.stones());
                let marked = groups.filter(|&group| !(group & dead).is_empty());
                self.proposed = Some(marked.flatten().collect());
            }
            _ => {}
        }
        let is_counted =
            game.outcome().is_some() && game.outcome() == game.count().map(|count| count.outcome());
        if is_counted
            && before.game().outcome().is_none()
            && game.rules().ending() == Ending::Agreement
        {
            let dead = Some(game.dead());
            assert!(
                self.accepted == [dead; 2] || self.proposed == dead,
                "{after:?}"
            );
        }
        if game.phase() != Phase::Counting {
            *self = Consent::default();
        }
    }
}

/// Each deadline is exact, a late tick does what the punctual ones do, and a timed game ends.
fn assert_ends_if_abandoned(table: &Table, control: Option<TimeControl>, now: Duration) {
    let mut punctual = table.clone();
    punctual.unpause(now);
    punctual.tick(now);
    let mut late = punctual.clone();
    // The count may run out, and then the clock.
    for _ in 0..2 {
        if let Some(deadline) = punctual.deadline() {
            let game = punctual.game().clone();
            punctual.tick(deadline - NANOSECOND);
            assert_eq!(*punctual.game(), game);
            punctual.tick(deadline);
            assert_ne!(*punctual.game(), game);
        }
    }
    late.tick(Duration::MAX);
    assert_eq!((late.game(), punctual.deadline()), (punctual.game(), None));
    assert!(control.is_none() || late.game().phase() == Phase::Over);
}

/// The table, by way of both formats.
pub fn reloaded(table: &Table) -> Table {
    let json = serde_json::to_string(table).unwrap();
    let loaded: Table = serde_json::from_str(&json).expect(&json);
    let loaded = postcard::from_bytes(&postcard::to_allocvec(&loaded).unwrap()).unwrap();
    assert_eq!(*table, loaded);
    loaded
}
