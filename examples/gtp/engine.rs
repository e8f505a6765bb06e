//! The engine's state, and what GTP allows that a referee would not: either colour at any time, and
//! new rules or komi in mid-game. Each change is made on a copy, so a failure changes nothing.

use std::time::Instant;

use weiqi::ai::{self, Bot, Choice};
use weiqi::{
    Color, Ending, Error, Game, Goal, Handicap, Komi, Move, Phase, PointSet, Rules, Scoring,
};

use crate::clock::Clock;
use crate::protocol::Failure;

/// The playouts that each thread makes between two looks at the clock.
const SLICE: u32 = 16;

pub struct Engine {
    game: Game,
    bot: Bot,
    threads: u16,
    /// The komi as the controller gave it. GTP allows any number; a game has only half points.
    komi: Option<f64>,
    /// Black's, then White's.
    clocks: [Option<Clock>; 2],
    pub has_quit: bool,
}

impl Engine {
    pub fn new(game: Game, bot: Bot, threads: u16) -> Engine {
        Engine {
            game,
            bot,
            threads,
            komi: None,
            clocks: [None; 2],
            has_quit: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&mut self, color: Color) -> &mut Option<Clock> {
        &mut self.clocks[usize::from(color == Color::White)]
    }

    /// The rules for a new game, with the controller's komi.
    pub fn rules(&self) -> Rules {
        with_komi(self.game.rules(), self.komi)
    }

    /// Starts a game that was made under `self.rules()`.
    pub fn start(&mut self, game: Game) {
        self.game = game;
        self.clocks.iter_mut().flatten().for_each(Clock::reset);
    }

    /// Takes up a game that was made under `self.rules()`, but perhaps with a komi of its own.
    #[cfg(feature = "sgf")]
    pub fn load(&mut self, game: Game) {
        if game.rules() != self.rules() {
            self.komi = Some(game.komi().into());
        }
        self.start(game);
    }

    pub fn set_komi(&mut self, komi: f64) -> Result<(), Error> {
        self.game = replay(&self.game, with_komi(self.game.rules(), Some(komi)))?;
        self.komi = Some(komi);
        Ok(())
    }

    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Error> {
        self.game = replay(&self.game, with_komi(rules, self.komi))?;
        Ok(())
    }

    pub fn play(&mut self, color: Color, mv: Move) -> Result<(), Error> {
        // The usual case needs no copy, since `Game` changes nothing when it refuses.
        if self.game.play_as(color, mv).is_ok() {
            return Ok(());
        }
        let mut game = self.game.clone();
        give_turn(&mut game, color)?;
        game.play(mv)?;
        self.game = game;
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Move> {
        self.game.undo()
    }

    /// Chooses a move and plays it. A resignation leaves the game open, as GTP expects.
    pub fn generate(&mut self, color: Color) -> Result<Choice, Failure> {
        self.generate_in(self.game.clone(), color)
    }

    /// The same, but it captures dead stones first, as it would if they counted as alive.
    pub fn clean_up(&mut self, color: Color) -> Result<Choice, Failure> {
        let mut rules = self.rules().with_ending(Ending::AsItStands);
        if let Goal::Score(Scoring::Territory | Scoring::TerritoryWithPasses) = rules.goal() {
            rules = rules.with_goal(Goal::Score(Scoring::Area));
        }
        self.generate_in(replay(&self.game, rules)?, color)
    }

    /// Chooses a move, and leaves no trace of it, even in the search.
    pub fn suggest(&mut self, color: Color) -> Result<Choice, Failure> {
        let bot = self.bot.clone();
        let choice = self.choose(self.game.clone(), color);
        self.bot = bot;
        choice
    }

    fn generate_in(&mut self, game: Game, color: Color) -> Result<Choice, Failure> {
        let start = Instant::now();
        let choice = self.choose(game, color)?;
        if let Choice::Play(mv) = choice {
            self.play(color, mv)?;
        }
        if let Some(clock) = self.clock(color) {
            clock.spend(start.elapsed());
        }
        Ok(choice)
    }

    fn choose(&mut self, mut game: Game, color: Color) -> Result<Choice, Failure> {
        give_turn(&mut game, color)?;
        let choice = match *self.clock(color) {
            Some(clock) => self.choose_in_time(&game, &clock),
            None => self.bot.choose(&game),
        };
        Ok(choice.ok_or("the game is over")?)
    }

    /// A clock only cuts the search short, so a long game does not make Easy strong.
    fn choose_in_time(&mut self, game: &Game, clock: &Clock) -> Option<Choice> {
        let start = Instant::now();
        // Each side fills about half of the empty points, and captures make room for some more.
        let allowance = clock.allowance(game.board().empty().len() as u32 / 2 + 10);
        loop {
            let report = self.bot.think(game, SLICE * u32::from(self.threads))?;
            if report.choice().is_some() || start.elapsed() >= allowance {
                return report.choice().or(Some(Choice::Play(report.best())));
            }
        }
    }

    /// The stones that would be taken off before the count.
    pub fn dead(&self) -> PointSet {
        match self.game.rules().ending() {
            Ending::AsItStands => PointSet::default(),
            _ => ai::dead_stones(&self.game),
        }
    }

    /// The result if play stopped now, with the controller's own komi. `None` if there is neither
    /// a count nor a winner.
    pub fn result(&self) -> Option<String> {
        let Some(count) = self.game.count_with(self.dead()) else {
            return self.game.outcome().map(|outcome| outcome.to_string());
        };
        let komi = f64::from(self.game.komi());
        let lead = f64::from(count.lead(Color::Black)) + komi - self.komi.unwrap_or(komi);
        // Single precision prints 9 - 6.3 as 2.7.
        Some(match lead as f32 {
            lead if lead > 0.0 => format!("B+{lead}"),
            lead if lead < 0.0 => format!("W+{}", -lead),
            _ => "0".to_owned(),
        })
    }
}

/// Takes any fraction for a half, since 6.25 and 6.5 give whole scores the same winner.
fn with_komi(rules: Rules, komi: Option<f64>) -> Rules {
    komi.map_or(rules, |komi| {
        rules.with_komi(Komi::from_halves((komi.floor() + komi.ceil()) as i16))
    })
}

/// Makes it `color`'s turn, resuming play if two passes had ended it.
pub fn give_turn(game: &mut Game, color: Color) -> Result<(), Error> {
    if game.phase() != Phase::Playing {
        game.resume()?;
    }
    if game.turn() != color {
        game.set_turn(color)?;
    }
    Ok(())
}

/// The same start and moves under other rules.
fn replay(game: &Game, rules: Rules) -> Result<Game, Error> {
    let start = game.start();
    let stones = start.stones(Color::Black);
    let mut copy = match game.handicap() {
        0 => {
            let first = game.moves().next().map_or(game.turn(), |(color, _)| color);
            Game::from_position(start.clone(), first, rules)?
        }
        n if stones.is_empty() => Game::with_handicap(start.size(), rules, Handicap::Free(n))?,
        _ => Game::with_handicap(start.size(), rules, Handicap::At(stones))?,
    };
    for (color, mv) in game.moves() {
        give_turn(&mut copy, color)?;
        copy.play(mv)?;
    }
    if game.phase() == Phase::Playing {
        give_turn(&mut copy, game.turn())?;
    }
    Ok(copy)
}
