//! Walks through games, and has the teacher label positions on the way.
//!
//! Positions of one game say much the same, and a network that sees too many learns the game by
//! heart. So the built-in network plays, which is quick, and the teacher labels a few positions.
//!
//! Each is shown with the komi that makes it about even. A teacher that has won or lost already
//! stops caring for points, and its policy and ownership would teach the same.

use anyhow::Result;
use fastrand::Rng;
use weiqi::{Board, Color, Game, Goal, Komi, Move, Phase, Point, Rules, Scoring, Size};

use crate::corpus::RealGame;
use crate::network::{Judgement, Network, Situation};
use crate::sample::Sample;
use crate::teacher::Teacher;

/// The plays that the teacher sees, and the share of positions that come without any.
const HISTORY: usize = 5;
const WITHOUT_HISTORY: f32 = 0.15;
/// The shares of a real game's positions and of the network's that are labelled.
const REAL_SHARE: f32 = 0.04;
const PLAYED_SHARE: f32 = 0.11;
/// How often the players of a game throw a stone anywhere. That leaves dead stones to judge.
const BLUNDER_RATES: [f32; 4] = [0.0, 0.0, 0.03, 0.12];
/// The powers of the policy by which moves are drawn: mostly its best, and sometimes far down.
const CAREFUL: f32 = 1.6;
const CARELESS: f32 = 0.5;
const CARELESS_SHARE: f32 = 0.08;

/// Collects samples on one size of board.
pub struct Walker<'a> {
    teacher: &'a mut Teacher,
    network: Network,
    size: Size,
    pub random: Rng,
    pub samples: Vec<Sample>,
}

impl Walker<'_> {
    pub fn new(teacher: &mut Teacher, size: Size, random: Rng) -> Walker<'_> {
        Walker {
            teacher,
            network: Network::new(size),
            size,
            random,
            samples: Vec::new(),
        }
    }

    /// Follows a real game for half of its length or more, and has the network finish it.
    pub fn real_game(&mut self, real: &RealGame) -> Result<()> {
        let mut game = Game::new(real.size, self.rules());
        let length = self
            .random
            .usize(real.moves.len() / 2..=real.moves.len() * 5 / 4);
        for &mv in real.moves.iter().take(length) {
            if self.random.f32() < REAL_SHARE {
                self.label(&game)?;
            }
            if game.play(mv).is_err() {
                break;
            }
        }
        self.finish(game)
    }

    /// A game of the network's against itself, in which Black first has this many free stones.
    pub fn own_game(&mut self, handicap: usize) -> Result<()> {
        let mut game = Game::new(self.size, self.rules());
        for _ in 1..handicap {
            if let Move::Place(point) = self.draw(&game, CAREFUL) {
                game.play(point)?;
                game.set_turn(Color::Black)?;
            }
        }
        self.finish(game)
    }

    fn rules(&mut self) -> Rules {
        [Rules::chinese(), Rules::japanese()][self.random.usize(..2)]
    }

    /// Plays to the end with mistakes, and labels the finished board.
    fn finish(&mut self, mut game: Game) -> Result<()> {
        let blunder_rate = BLUNDER_RATES[self.random.usize(..BLUNDER_RATES.len())];
        let longest = self.size.points().len() + 10;
        while game.phase() == Phase::Playing && game.moves().len() < longest {
            if self.random.f32() < PLAYED_SHARE {
                self.label(&game)?;
            }
            let power = match self.random.f32() {
                roll if roll < blunder_rate => 0.0,
                roll if roll < blunder_rate + CARELESS_SHARE => CARELESS,
                _ => CAREFUL,
            };
            game.play(self.draw(&game, power))?;
        }
        self.label(&Game::from_position(
            game.board().clone(),
            game.turn(),
            game.rules(),
        )?)
    }

    fn judge(&mut self, game: &Game) -> Judgement {
        let symmetry = self.random.usize(..8);
        self.network
            .judge(&Situation::of(game), symmetry..symmetry + 1)
    }

    /// A legal move, with a chance in proportion to this power of its prior.
    fn draw(&mut self, game: &Game, power: f32) -> Move {
        let priors = self.judge(game).priors(game.legal_moves());
        let total: f32 = priors.iter().map(|(_, prior)| prior.powf(power)).sum();
        let mut roll = self.random.f32() * total;
        let drawn = priors.into_iter().find(|(_, prior)| {
            roll -= prior.powf(power);
            roll < 0.0
        });
        drawn.map_or(Move::Pass, |(mv, _)| mv)
    }

    fn label(&mut self, game: &Game) -> Result<()> {
        let mut game = self.recent_plays(game)?;
        let fair = self.judge(&game).lead - stones_charged(&game);
        game.set_komi(self.komi_near(fair))?;
        let label = self.teacher.judge(&game, self.random.u8(..8))?;
        self.samples.push(Sample { game, label });
        Ok(())
    }

    /// A komi that is a little off the fair one, or now and then far off, so that the network
    /// learns how sure a lead is. It stays in the range that the teacher knows.
    fn komi_near(&mut self, fair: f32) -> Komi {
        let size = self.size;
        let side = (size.points().len() as f32).sqrt();
        let reach = side * if self.random.f32() < 0.15 { 0.8 } else { 0.25 };
        let error = reach * (self.random.f32() - self.random.f32());
        let limit = size.points().len() as f32 / 5.0 + 10.0;
        Komi::from_halves(2 * (fair + error).clamp(-limit, limit).floor() as i16 + 1)
    }

    /// The game from a few plays ago, with the colours such that Black is to move. No pass is
    /// shown: a teacher that can end the game by passing takes dead stones for alive.
    fn recent_plays(&mut self, game: &Game) -> Result<Game> {
        let mover = game.turn();
        let most = if self.random.f32() < WITHOUT_HISTORY && game.ko_point().is_none() {
            0
        } else {
            HISTORY
        };
        let turns = [mover.opponent(), mover].into_iter().cycle();
        let recent = game.moves().rev().zip(turns).take(most);
        let plays: Vec<Point> = recent
            .map_while(|((color, mv), turn)| match mv {
                Move::Place(point) if color == turn => Some(point),
                _ => None,
            })
            .collect();
        let mut board = Board::new(game.board().size());
        for (color, shown) in [(mover, Color::Black), (mover.opponent(), Color::White)] {
            for stone in game.stones_ago(plays.len(), color).unwrap_or_default() {
                board.set(stone, Some(shown))?;
            }
        }
        let first = [Color::Black, Color::White][plays.len() % 2];
        let mut shown = Game::from_position(board, first, game.rules())?;
        plays
            .iter()
            .rev()
            .try_for_each(|&point| shown.play(point))?;
        Ok(shown)
    }
}

/// What Black's lead by territory lacks of its lead by area: a point for each stone played.
pub fn stones_charged(game: &Game) -> f32 {
    let played = |color: Color| {
        game.board().stones(color).len() as f32 + game.prisoners(color.opponent()) as f32
    };
    let is_territory = game.rules().goal() == Goal::Score(Scoring::Territory);
    f32::from(is_territory) * (played(Color::Black) - played(Color::White))
}
