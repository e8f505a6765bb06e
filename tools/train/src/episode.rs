//! Walks through games, and has the teacher label positions on the way.
//!
//! Each position is shown with the komi that makes it about even. A teacher that has won or lost
//! already stops caring for points, and its policy and ownership would teach the same.

use anyhow::Result;
use fastrand::Rng;
use weiqi::{Board, Color, Game, Goal, Komi, Move, Phase, Point, Rules, Scoring, Size};

use crate::corpus::RealGame;
use crate::sample::{Label, Sample};
use crate::teacher::Teacher;

/// The plays that the teacher sees, and the share of positions that come without any.
const HISTORY: usize = 5;
const WITHOUT_HISTORY: f32 = 0.15;
/// The share of a real game's positions that are labelled. Neighbours say much the same.
const REAL_SHARE: f32 = 0.28;
/// The share of those from which a move that a search might try is labelled too.
const BRANCH_SHARE: f32 = 0.25;
/// The share of real games that the teacher finishes.
const FINISHED_SHARE: f32 = 0.3;
/// How often the players of a game throw a stone anywhere. That leaves dead stones to judge.
const BLUNDER_RATES: [f32; 4] = [0.0, 0.02, 0.05, 0.15];
/// The powers of the policy by which moves are drawn: mostly its best, and sometimes far down.
const CAREFUL: f32 = 1.3;
const CARELESS: f32 = 0.5;
const CARELESS_SHARE: f32 = 0.12;
/// About what the first move is worth, in points.
const FIRST_MOVE: f32 = 7.0;

/// Collects samples.
pub struct Walker<'a> {
    teacher: &'a mut Teacher,
    pub random: Rng,
    pub samples: Vec<Sample>,
    /// Black's lead by area without komi, as last judged.
    expected: f32,
}

impl Walker<'_> {
    pub fn new(teacher: &mut Teacher, seed: u64) -> Walker<'_> {
        Walker {
            teacher,
            random: Rng::with_seed(seed),
            samples: Vec::new(),
            expected: FIRST_MOVE,
        }
    }

    pub fn real_game(&mut self, real: &RealGame) -> Result<()> {
        let mut game = Game::new(real.size, self.rules());
        self.expected = FIRST_MOVE;
        for &mv in &real.moves {
            if self.random.f32() < REAL_SHARE {
                let label = self.label(&game)?;
                self.branch(&game, &label)?;
            }
            if game.play(mv).is_err() {
                break;
            }
        }
        if game.phase() != Phase::Playing || self.random.f32() < FINISHED_SHARE {
            self.finish(game)?;
        }
        Ok(())
    }

    /// A game of the teacher's against itself, in which Black first has this many free stones.
    pub fn own_game(&mut self, size: Size, handicap: usize) -> Result<()> {
        let mut game = Game::new(size, self.rules());
        self.expected = FIRST_MOVE;
        for _ in 1..handicap {
            let label = self.label(&game)?;
            let Move::Place(point) = self.draw(&game, &label, CAREFUL) else {
                break;
            };
            game.play(point)?;
            game.set_turn(Color::Black)?;
            self.expected += 2.0 * FIRST_MOVE;
        }
        self.finish(game)
    }

    fn rules(&mut self) -> Rules {
        [Rules::chinese(), Rules::japanese()][self.random.usize(..2)]
    }

    fn branch(&mut self, game: &Game, label: &Label) -> Result<()> {
        if self.random.f32() < BRANCH_SHARE {
            let (mut game, expected) = (game.clone(), self.expected);
            game.play(self.draw(&game, label, CARELESS))?;
            self.label(&game)?;
            self.expected = expected;
        }
        Ok(())
    }

    /// Plays to the end with mistakes, and labels the finished board with each colour to move.
    fn finish(&mut self, mut game: Game) -> Result<()> {
        let blunder_rate = BLUNDER_RATES[self.random.usize(..BLUNDER_RATES.len())];
        let longest = game.board().size().points().len() * 6 / 5 + 10;
        while game.phase() == Phase::Playing && game.moves().len() < longest {
            let label = self.label(&game)?;
            let power = match self.random.f32() {
                roll if roll < blunder_rate => 0.0,
                roll if roll < blunder_rate + CARELESS_SHARE => CARELESS,
                _ => CAREFUL,
            };
            game.play(self.draw(&game, &label, power))?;
        }
        for turn in [Color::Black, Color::White] {
            self.label(&Game::from_position(game.board().clone(), turn, game.rules())?)?;
        }
        Ok(())
    }

    /// A legal move, with a chance in proportion to this power of its policy.
    fn draw(&mut self, game: &Game, label: &Label, power: f32) -> Move {
        let size = game.board().size();
        let weight = |mv: &Move| {
            let index = match *mv {
                Move::Place(point) => size.index(point),
                _ => None,
            };
            label.policy[index.unwrap_or(size.points().len())].powf(power)
        };
        let mut roll = self.random.f32() * game.legal_moves().map(|mv| weight(&mv)).sum::<f32>();
        let drawn = game.legal_moves().find(|mv| {
            roll -= weight(mv);
            roll < 0.0
        });
        drawn.unwrap_or(Move::Pass)
    }

    /// Adds the position to the samples. The label is for the colour to move.
    fn label(&mut self, game: &Game) -> Result<Label> {
        let mut shown = self.recent_plays(game)?;
        let sign = if game.turn() == Color::Black { 1.0 } else { -1.0 };
        let charge = stones_charged(&shown);
        let komi = self.komi_near(sign * self.expected - charge, game.board().size());
        shown.set_komi(komi)?;
        let label = self.teacher.judge(&shown, self.random.u8(..8))?;
        let by_lead = label.lead + f64::from(komi) as f32 + charge;
        self.expected = sign * (by_lead + label.ownership.iter().sum::<f32>()) / 2.0;
        self.samples.push(Sample {
            game: shown,
            label: label.clone(),
        });
        Ok(label)
    }

    /// A komi that is a little off the fair one, or now and then far off, so that the network
    /// learns how sure a lead is. It stays in the range that the teacher knows.
    fn komi_near(&mut self, fair: f32, size: Size) -> Komi {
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
        plays.iter().rev().try_for_each(|&point| shown.play(point))?;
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
