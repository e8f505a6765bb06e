//! The computer opponent.

use core::fmt;
use core::time::Duration;
use std::time::Instant;

use super::level::Level;
use super::random::Random;
use super::report::{Choice, Report};
use super::search::Standing;
use super::thought::Thought;
use crate::game::Game;

/// A bot that may resign does so below this win rate, if it has made enough playouts to know.
const HOPELESS: f32 = 0.04;
const PLAYOUTS_TO_RESIGN: u32 = 30;

/// A computer opponent for every game of the crate.
///
/// A new bot never resigns, uses one thread and has its level's budget of playouts. It touches no
/// clock, and within one version of the crate the same seed and the same calls give the same moves
/// on every processor. Keep one bot for a whole game: it reuses its search from move to move.
///
/// ```
/// use weiqi::ai::{Bot, Choice, Level};
/// use weiqi::{Game, Phase, Rules, Size};
///
/// let mut game = Game::new(Size::square(7)?, Rules::chinese());
/// let mut bot = Bot::new(Level::Easy, 42);
/// while let Some(Choice::Play(mv)) = bot.choose(&game) {
///     game.play(mv)?;
/// }
/// assert_eq!(game.phase(), Phase::Counting);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone)]
pub struct Bot {
    level: Level,
    seed: u64,
    playouts: Option<u32>,
    time: Option<Duration>,
    threads: usize,
    resigns: bool,
    thought: Option<Thought>,
}

impl Bot {
    /// A bot of this strength. Different seeds give different games.
    pub fn new(level: Level, seed: u64) -> Bot {
        Bot {
            level,
            seed,
            playouts: None,
            time: None,
            threads: 1,
            resigns: false,
            thought: None,
        }
    }

    /// Sets the playouts for each move, on all threads together. 0 counts as 1.
    #[must_use]
    pub fn with_playouts(mut self, playouts: u32) -> Bot {
        self.playouts = Some(playouts.max(1));
        self
    }

    /// Sets the thinking time for each move, in place of the level's budget of playouts. With
    /// [`Bot::with_playouts`] too, the bot stops at whichever limit comes first.
    ///
    /// It is left out on WebAssembly without an operating system, which has no clock.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    #[must_use]
    pub fn with_time(mut self, time: Duration) -> Bot {
        self.time = Some(time);
        self
    }

    /// Sets the number of threads, clamped to the range from 1 to 256.
    ///
    /// It is left out on WebAssembly, which has no threads.
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Bot {
        self.threads = threads.clamp(1, 256);
        self
    }

    /// Sets whether the bot gives up a hopeless game.
    #[must_use]
    pub fn with_resignation(mut self, resigns: bool) -> Bot {
        self.resigns = resigns;
        self
    }

    /// Spends the budget and decides for the colour to move. `None` unless the game is being
    /// played and has room for a move.
    pub fn choose(&mut self, game: &Game) -> Option<Choice> {
        self.think(game, u32::MAX)?.choice()
    }

    /// Searches for up to this many more playouts, so that a front end can stay alive. `None`
    /// where [`Bot::choose`] gives `None`.
    ///
    /// Calls with the same game add up to one search, and end in the same choice as `choose`. To
    /// cancel, stop calling. A time budget counts only the time spent inside the calls.
    ///
    /// ```
    /// use weiqi::ai::{Bot, Level};
    /// use weiqi::{Game, Rules, Size};
    ///
    /// let game = Game::new(Size::square(9)?, Rules::chinese());
    /// let mut bot = Bot::new(Level::Medium, 7);
    /// while let Some(report) = bot.think(&game, 100) {
    ///     println!("{:3.0}%: {}", 100.0 * report.progress(), report.best());
    ///     if let Some(choice) = report.choice() {
    ///         assert_eq!(Some(choice), Bot::new(Level::Medium, 7).choose(&game));
    ///         break;
    ///     }
    /// }
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn think(&mut self, game: &Game, playouts: u32) -> Option<Report> {
        game.legal_moves().next()?;
        let (budget, time) = (self.budget(game), self.time);
        let start = time.map(|_| Instant::now());
        let thought = self.thought_about(game);
        let before = thought.elapsed;
        let elapsed = || before + start.map_or(Duration::ZERO, |start| start.elapsed());

        let standing = thought.standing();
        let budget = if standing.is_forced {
            budget.min(PLAYOUTS_TO_RESIGN)
        } else {
            budget
        };
        // The first playout is made whatever the clock says.
        let first = u32::from(standing.playouts == 0);
        thought.run(first, &|| false);
        let more = playouts.min(budget.saturating_sub(standing.playouts));
        let is_late = || time.is_some_and(|time| elapsed() >= time);
        thought.run(more.saturating_sub(first), &is_late);
        thought.elapsed = elapsed();

        let standing = thought.standing();
        let is_spent = standing.playouts >= budget || time.is_some_and(|t| thought.elapsed >= t);
        let by_time = time.map_or(0.0, |time| thought.elapsed.div_duration_f32(time));
        let progress = by_time.max(standing.playouts as f32 / budget as f32);
        Some(Report {
            best: standing.best,
            win_rate: standing.win_rate,
            playouts: standing.playouts,
            progress: if is_spent { 1.0 } else { progress },
            choice: is_spent.then(|| self.decide(game, standing)),
        })
    }

    fn budget(&self, game: &Game) -> u32 {
        self.playouts.unwrap_or(match self.time {
            Some(_) => u32::MAX,
            None => self.level.playouts(game.board().size()),
        })
    }

    fn thought_about(&mut self, game: &Game) -> &mut Thought {
        let thought = match self.thought.take() {
            Some(thought) if thought.is_about(game, self.threads) => thought,
            earlier => {
                let random = Random::new(Random::new(self.seed).next() ^ game.key());
                Thought::new(game, self.level, self.threads, random, earlier.as_ref())
            }
        };
        self.thought.insert(thought)
    }

    fn decide(&self, game: &Game, standing: Standing) -> Choice {
        // A handicap game looks lost from the start, so the opening is always played out.
        let board = game.board();
        let is_opening = board.empty().len() * 4 > board.size().area() * 3;
        let is_lost = standing.win_rate < HOPELESS && standing.playouts >= PLAYOUTS_TO_RESIGN;
        if self.resigns && is_lost && !is_opening && game.handicap_left() == 0 {
            Choice::Resign
        } else {
            Choice::Play(standing.best)
        }
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot")
            .field("level", &self.level)
            .field("seed", &self.seed)
            .field("playouts", &self.playouts)
            .field("time", &self.time)
            .field("threads", &self.threads)
            .field("resigns", &self.resigns)
            .finish_non_exhaustive()
    }
}
