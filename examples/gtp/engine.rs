//! The engine's state, and what GTP allows that a referee would not: either colour at any time, and
//! new rules or komi in mid-game. A failure changes nothing.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use weiqi::ai::{self, Bot, Choice};
use weiqi::{
    Color, Ending, Error, Game, Goal, IllegalMove, Komi, Move, Outcome, Phase, PointSet, Rules,
    Scoring, WinBy,
};

use crate::opening;
use crate::protocol::Failure;
use crate::timing::Clocks;

/// The playouts that each thread makes between two looks at the clock.
const SLICE: u32 = 16;

pub struct Engine {
    /// The moves as the controller gave them. [`Engine::scored`] adds the komi and the handicap.
    game: Game,
    /// A resignation that the controller played. The next move or undo withdraws it.
    resignation: Option<Outcome>,
    bot: Bot,
    threads: u16,
    /// The komi as the controller gave it. GTP allows any number; a game has only half points.
    pub komi: Option<f64>,
    pub clocks: Clocks,
    pub infers_handicap: bool,
    pub has_quit: bool,
}

impl Engine {
    pub fn new(game: Game, bot: Bot, threads: u16) -> Engine {
        Engine {
            game,
            resignation: None,
            bot,
            threads,
            komi: None,
            clocks: Clocks::default(),
            infers_handicap: false,
            has_quit: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn is_in_play(&self) -> bool {
        self.game.phase() == Phase::Playing && self.resignation.is_none()
    }

    /// Starts a game that was made under `self.rules()`.
    pub fn start(&mut self, game: Game) {
        (self.game, self.resignation) = (game, None);
        self.clocks.reset();
    }

    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Error> {
        if rules != self.rules() {
            self.game = self.game.with_rules(rules)?;
        }
        Ok(())
    }

    pub fn play(&mut self, color: Color, mv: Move) -> Result<(), Error> {
        self.game.replay(color, mv)?;
        self.resignation = None;
        Ok(())
    }

    pub fn resign(&mut self, color: Color) -> Result<(), Error> {
        // Play can go on after two passes, but not once a goal has been reached.
        if self.game.passes_in_a_row() < 2 && self.game.phase() == Phase::Over {
            return Err(IllegalMove::NotPlaying.into());
        }
        self.resignation = Some(Outcome::Win {
            winner: color.opponent(),
            by: WinBy::Resignation,
        });
        Ok(())
    }

    /// Whether there was a resignation or a move to take back.
    pub fn undo(&mut self) -> bool {
        self.resignation.take().is_some() || self.game.undo().is_some()
    }

    /// The game with any inferred handicap.
    fn handicapped(&self) -> Cow<'_, Game> {
        let infer = || opening::as_handicap(&self.game);
        let inferred = self.infers_handicap.then(infer).flatten();
        inferred.map_or(Cow::Borrowed(&self.game), Cow::Owned)
    }

    /// The same under these rules, and with the controller's komi. It is built on demand, so that
    /// `play` and `komi` cost nothing more in a long game.
    fn scored(&self, rules: Rules) -> Result<Game, Error> {
        let game = self.handicapped();
        let komi = self.komi.map_or(game.komi(), nearest);
        game.with_rules(match game.handicap() {
            0 => rules
                .with_komi(komi)
                .with_handicap_komi(rules.handicap_komi()),
            _ => rules.with_handicap_komi(komi),
        })
    }

    /// The game to search, with `color` to move.
    fn position(&self, rules: Rules, color: Color) -> Result<Game, Error> {
        let mut game = self.scored(rules)?;
        if game.passes_in_a_row() == 2 {
            game.resume()?;
        }
        if game.turn() != color {
            game.set_turn(color)?;
        }
        Ok(game)
    }

    /// Chooses a move and plays it. A resignation leaves the game open, as GTP expects.
    pub fn generate(&mut self, color: Color) -> Result<Choice, Failure> {
        self.generate_under(self.rules(), color)
    }

    /// The same, but it captures dead stones first, as it would if they counted as alive.
    pub fn clean_up(&mut self, color: Color) -> Result<Choice, Failure> {
        let mut rules = self.rules().with_ending(Ending::AsItStands);
        if let Goal::Score(Scoring::Territory | Scoring::TerritoryWithPasses) = rules.goal() {
            rules = rules.with_goal(Goal::Score(Scoring::Area));
        }
        self.generate_under(rules, color)
    }

    /// Chooses a move, and leaves no trace of it, even in the search.
    pub fn suggest(&mut self, color: Color) -> Result<Choice, Failure> {
        let bot = self.bot.clone();
        let choice = self.choose(self.rules(), color);
        self.bot = bot;
        choice
    }

    fn generate_under(&mut self, rules: Rules, color: Color) -> Result<Choice, Failure> {
        let start = Instant::now();
        let choice = self.choose(rules, color)?;
        if let Choice::Play(mv) = choice {
            self.play(color, mv)?;
        }
        self.clocks.charge(color, start.elapsed())?;
        Ok(choice)
    }

    fn choose(&mut self, rules: Rules, color: Color) -> Result<Choice, Failure> {
        let game = self.position(rules, color)?;
        // Each side fills about half of the empty points, and captures make room for some more.
        let moves_to_come = game.board().empty().len() as u32 / 2 + 10;
        let choice = match self.clocks.budget(color, moves_to_come) {
            Some(budget) => self.choose_within(&game, budget),
            None => self.bot.choose(&game),
        };
        Ok(choice.ok_or("the game is over")?)
    }

    /// A clock only cuts the search short, so a long game does not make Easy strong.
    fn choose_within(&mut self, game: &Game, budget: Duration) -> Option<Choice> {
        let start = Instant::now();
        loop {
            let report = self.bot.think(game, SLICE * u32::from(self.threads))?;
            if report.choice().is_some() || start.elapsed() >= budget {
                return report.choice().or(Some(Choice::Play(report.best())));
            }
        }
    }

    /// The stones that would be taken off before the count.
    pub fn dead(&self) -> PointSet {
        match self.rules().ending() {
            Ending::AsItStands => PointSet::default(),
            _ => ai::dead_stones(&self.game),
        }
    }

    /// The result if play stopped now, with the controller's own komi. `None` if there is neither
    /// a count nor a winner.
    pub fn result(&self) -> Option<String> {
        if let Some(resignation) = self.resignation {
            return Some(resignation.to_string());
        }
        let game = self.handicapped();
        let Some(count) = game.count_with(self.dead()) else {
            return game.outcome().map(|outcome| outcome.to_string());
        };
        let komi = f64::from(game.komi());
        let lead = f64::from(count.lead(Color::Black)) + komi - self.komi.unwrap_or(komi);
        // Single precision prints 9 - 6.3 as 2.7.
        Some(match lead as f32 {
            lead if lead > 0.0 => format!("B+{lead}"),
            lead if lead < 0.0 => format!("W+{}", -lead),
            _ => "0".to_owned(),
        })
    }

    /// The game to write down: ended by a resignation, or after two passes by the count.
    #[cfg(feature = "sgf")]
    pub fn concluded(&self) -> Result<Game, Error> {
        let mut game = self.scored(self.rules())?;
        if let Some(resignation) = self.resignation {
            game.end(resignation)?;
        } else if game.phase() == Phase::Counting {
            game.set_dead(self.dead())?;
            game.accept(Color::Black, game.dead())?;
            game.accept(Color::White, game.dead())?;
        }
        Ok(game)
    }
}

/// Takes any fraction for a half, since 6.25 and 6.5 give whole scores the same winner.
fn nearest(komi: f64) -> Komi {
    Komi::from_halves((komi.floor() + komi.ceil()) as i16)
}
