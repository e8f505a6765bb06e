//! What all the games of a run have in common. With a seed, it decides every move.

use weiqi::ai::{self, Bot, Choice, Level};
use weiqi::sgf::{self, Record};
use weiqi::{Color, Error, Game, Outcome, Phase};

use crate::Failure;

pub struct Setup {
    start: Game,
    level: Level,
    playouts: Option<u32>,
}

impl Setup {
    pub fn new(start: Game, level: Level, playouts: Option<u32>) -> Setup {
        Setup {
            start,
            level,
            playouts,
        }
    }

    /// Plays a game to its result, on one thread and without a clock, so that it can be repeated.
    pub fn play(&self, seed: u64) -> Result<Game, Error> {
        let mut game = self.start.clone();
        let mut bot = Bot::new(self.level, seed);
        if let Some(playouts) = self.playouts {
            bot = bot.with_playouts(playouts);
        }
        // Under simple ko a cycle can go on for ever.
        let most_moves = 10 * game.board().size().points().len() + 100;
        while let Some(choice) = bot.choose(&game) {
            match choice {
                _ if game.moves().len() >= most_moves => game.end(Outcome::Void)?,
                Choice::Play(mv) => game.play(mv)?,
                Choice::Resign => game.resign(game.turn())?,
            }
        }
        if game.phase() == Phase::Counting {
            game.set_dead(ai::dead_stones(&game))?;
            game.accept(Color::Black, game.dead())?;
            game.accept(Color::White, game.dead())?;
        }
        Ok(game)
    }

    /// The game as SGF. The players' names carry the level and the playouts.
    pub fn record(&self, game: &Game) -> Result<Vec<u8>, Error> {
        let mut record = Record::from_game(game);
        for name in ["PB", "PW"] {
            record.set_text(record.root(), name, &self.player())?;
        }
        Ok(record.to_bytes())
    }

    /// Reads a record back, unless it is anything but a finished game of this setup.
    pub fn recognise(&self, bytes: &[u8]) -> Result<Game, Failure> {
        let record = sgf::records(bytes).next().ok_or("it holds no game")??;
        let game = record.to_game()?;
        if !bytes.trim_ascii_end().ends_with(b")") || game.phase() != Phase::Over {
            return Err("its game is not finished".into());
        }
        if game.start() != self.start.start()
            || game.rules() != self.start.rules()
            || record.text(record.root(), "PB").as_deref() != Some(&self.player())
        {
            return Err("it was played with another size, rules, level or playouts".into());
        }
        Ok(game)
    }

    fn player(&self) -> String {
        match self.playouts {
            Some(playouts) => format!("weiqi {}, {playouts} playouts", self.level),
            None => format!("weiqi {}", self.level),
        }
    }
}
