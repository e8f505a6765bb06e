//! What is saved: the settings, the series so far, and the game on the board.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use weiqi::sgf::Record;
use weiqi::{Color, Error, Game, Phase, Series};

use crate::date::Date;
use crate::defaults::STRENGTHS;
use crate::own_marks::OwnMarks;
use crate::setup::Setup;
use crate::tally::Tally;
use crate::words::{self, Kind};

/// What a save holds. Players keep their saves, so any change to `Session` or `Setup` but an
/// optional field takes a new variant, with the old one still read.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Saved<S> {
    V1(S),
}

impl Saved<Session> {
    /// The session, or what is wrong with its settings.
    pub fn open(self) -> Result<Session, String> {
        let Saved::V1(session) = self;
        let others = session.other_series.iter().map(|tally| tally.setup);
        for setup in others.chain([session.setup]) {
            setup.game().map_err(|error| error.to_string())?;
            if !STRENGTHS.contains(&setup.strength()) {
                return Err(format!("there is no strength {}", setup.strength()));
            }
        }
        Ok(session)
    }
}

/// A game against the computer, with the series that it belongs to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// The settings of the series' first game.
    pub setup: Setup,
    /// The earlier games. The one on the board joins them only when it leaves the board, so that
    /// Undo can still change its result.
    series: Series,
    pub game: Game,
    /// When the first move was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// The player's colour, where the series does not tell it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<Color>,
    /// Whether the game was played on from a record, and so counts for no series.
    #[serde(default, skip_serializing_if = "Not::not")]
    practice: bool,
    #[serde(default, skip_serializing_if = "OwnMarks::is_empty")]
    pub(crate) marks: OwnMarks,
    /// The series with other settings, the most recent last. In a practice game the last is the
    /// series that it interrupts, even if no game of that series has been won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_series: Vec<Tally>,
}

impl Session {
    pub fn new(setup: Setup) -> Result<Session, Error> {
        Ok(Session::of(
            Tally::new(setup),
            setup.game()?,
            setup.color,
            Vec::new(),
        ))
    }

    fn of(tally: Tally, game: Game, player: Color, other_series: Vec<Tally>) -> Session {
        let by_series = tally.player_with(tally.series.black());
        Session {
            setup: tally.setup,
            series: tally.series,
            game,
            date: None,
            player: (player != by_series).then_some(player),
            practice: false,
            marks: OwnMarks::default(),
            other_series,
        }
    }

    /// A game with exactly these settings. It continues the series that has come to them, or else
    /// starts one.
    pub fn next(&self, setup: Setup) -> Result<Session, Error> {
        let (tally, others) = self.take_series(|tally| tally.next_setup() == setup);
        let tally = tally.unwrap_or(Tally::new(setup));
        Ok(Session::of(tally, setup.game()?, setup.color, others))
    }

    /// An unfinished past game, back on the board and in its series as that stands now.
    pub(crate) fn resume(&self, past: Session) -> Session {
        let (tally, others) = match past.practice {
            true => (None, self.series_so_far()),
            false => self.take_series(|tally| tally.setup == past.setup),
        };
        let (tally, player) = (tally.unwrap_or(past.tally()), past.player());
        Session {
            date: past.date,
            practice: past.practice,
            marks: past.marks,
            ..Session::of(tally, past.game, player, others)
        }
    }

    /// A game that goes on from some position, against the same computer and in no series.
    pub(crate) fn practice(&self, game: Game, color: Color) -> Session {
        let setup = Setup {
            size: game.board().size(),
            color,
            handicap: 0,
            ..self.setup.with_rules((Kind::of(game.rules()).rules)())
        };
        Session {
            practice: true,
            ..Session::of(Tally::new(setup), game, color, self.series_so_far())
        }
    }

    /// This game as it is kept among the past games. `None` if nothing has happened in it.
    pub(crate) fn into_past(self, now: Date) -> Option<Session> {
        self.has_begun().then(|| Session {
            date: self.date.or(Some(now)),
            other_series: Vec::new(),
            ..self
        })
    }

    /// The settings of the next game of this series, or of the one that a practice game interrupts.
    pub fn next_setup(&self) -> Setup {
        let latest = self.series_so_far().pop();
        latest.map_or(self.setup, |tally| tally.next_setup())
    }

    /// The settings of the next game of the series that began with these, or else these.
    pub fn continuing(&self, first: Setup) -> Setup {
        let (tally, _) = self.take_series(|tally| tally.setup == first);
        tally.map_or(first, |tally| tally.next_setup())
    }

    /// Whether anything has happened in the game.
    pub fn has_begun(&self) -> bool {
        self.game.moves().len() > 0 || self.game.phase() == Phase::Over || self.practice
    }

    /// Whether there is anything to come back to.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && self.game.phase() != Phase::Over
    }

    /// Whether `later` holds the same game as this, whatever has happened in it since.
    pub(crate) fn has_game_of(&self, later: &Session) -> bool {
        // A game gets its date with the player's first move, and each move is saved by itself.
        let has_just_begun =
            !self.has_begun() && later.game.moves().len() <= self.game.moves().len() + 1;
        let is_dated_alike = self.date == later.date || has_just_begun;
        is_dated_alike && (self.setup, self.series) == (later.setup, later.series)
    }

    pub fn player(&self) -> Color {
        let by_series = || self.earlier_games().player_with(self.series.black());
        self.player.unwrap_or_else(by_series)
    }

    /// The player's wins and the computer's, this game included.
    pub fn wins(&self) -> [u32; 2] {
        self.tally().wins()
    }

    /// "Go 9×9, Easy".
    pub fn title(&self) -> String {
        let bot = words::capitalized(self.setup.bot_name());
        format!("{}, {bot}", words::title(&self.game))
    }

    /// How the series stands, once a game of it has been won.
    pub fn standing(&self) -> Option<String> {
        match self.wins() {
            _ if self.practice => Some("Practice, in no series".to_owned()),
            [0, 0] => None,
            [won, lost] => Some(format!("Series: you {won}, computer {lost}")),
        }
    }

    /// The next game's settings, if this game's result has moved its colour or handicap.
    pub(crate) fn moved_setup(&self) -> Option<Setup> {
        Some(self.tally().next_setup()).filter(|&next| next != self.earlier_games().next_setup())
    }

    /// The game as SGF, with the players' names and the date.
    pub fn record(&self) -> Result<Record, Error> {
        let mut record = Record::from_game(&self.game);
        let computer = format!("Computer ({})", self.setup.bot_name());
        for (property, color) in [("PB", Color::Black), ("PW", Color::White)] {
            let name = if color == self.player() {
                "Player"
            } else {
                &computer
            };
            record.set_text(record.root(), property, name)?;
        }
        if let Some(date) = self.date {
            record.set_text(record.root(), "DT", &date.day())?;
        }
        Ok(record)
    }

    /// "go-9x9-2026-03-09-140512.sgf". `now` stands in for the date of a game that has none.
    pub fn file_name(&self, now: Date) -> String {
        let title = words::title(&self.game).to_lowercase().replace('\'', "");
        let title = title.replace(' ', "-").replace('×', "x");
        format!("{title}-{}.sgf", self.date.unwrap_or(now).stamp())
    }

    fn earlier_games(&self) -> Tally {
        Tally {
            setup: self.setup,
            series: self.series,
        }
    }

    /// The series with this game's result.
    fn tally(&self) -> Tally {
        let mut tally = self.earlier_games();
        if let Some(outcome) = self.game.outcome().filter(|_| !self.practice) {
            tally.record(outcome.winner().map(|winner| winner == self.player()));
        }
        tally
    }

    /// The other series, and then this game's, if it counts for one.
    fn series_so_far(&self) -> Vec<Tally> {
        let own = (!self.practice).then(|| self.tally());
        self.other_series.iter().copied().chain(own).collect()
    }

    /// Every series in which a game has been won, this one last.
    pub(crate) fn all_series(&self) -> Vec<Tally> {
        let all = self.series_so_far().into_iter();
        all.filter(|tally| tally.wins() != [0, 0]).collect()
    }

    /// The most recent series that is wanted, and all the others.
    fn take_series(&self, is_wanted: impl Fn(&Tally) -> bool) -> (Option<Tally>, Vec<Tally>) {
        let mut all = self.all_series();
        let taken = all
            .iter()
            .rposition(is_wanted)
            .map(|index| all.remove(index));
        (taken, all)
    }
}
