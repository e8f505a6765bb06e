//! Real games, dealt out as positions in a random order.

use crate::ai::policy::Position;
use crate::ai::random::Random;
use crate::error::Error;
use crate::game::Game;
use crate::moves::Move;
use crate::point::Point;
use crate::rules::Rules;
use crate::size::Size;
use crate::symmetry::Symmetry;

/// The moves of a legal game.
#[derive(Clone)]
pub struct Script {
    size: Size,
    moves: Vec<Move>,
}

impl Script {
    pub fn parse(row: &str) -> Result<Script, Error> {
        let mut columns = row.split('\t').skip(1);
        let size = columns.next().unwrap_or_default().parse()?;
        let words = columns.next().unwrap_or_default().split_whitespace();
        let moves: Vec<Move> = words.map(str::parse).collect::<Result<_, _>>()?;
        let mut game = Game::new(size, Rules::japanese());
        for &mv in &moves {
            game.resume().ok();
            game.play(mv)?;
        }
        Ok(Script { size, moves })
    }

    pub fn is_small(&self) -> bool {
        self.size.width() <= 13
    }
}

/// A position, the plays that the bot would consider in it, and the one that was made.
pub struct Lesson<'a> {
    pub position: &'a Position,
    pub plays: &'a [Point],
    pub played: usize,
}

/// Shows `teach` every position once, each game turned or mirrored at random.
pub fn lessons(scripts: &[Script], random: &mut Random, mut teach: impl FnMut(&Lesson)) {
    let mut tables = Vec::new();
    for script in scripts {
        let is_square = script.size.width() == script.size.height();
        let symmetry = Symmetry::all()[random.below(8) as usize * usize::from(is_square)];
        let moves = script.moves.iter().map(move |&mv| match mv {
            Move::Place(point) => symmetry.apply(point, script.size).map_or(mv, Move::Place),
            Move::Pass => mv,
        });
        tables.push((Game::new(script.size, Rules::japanese()), moves));
    }
    // Games start one after another, so that every stretch mixes openings and endgames.
    for index in (1..tables.len()).rev() {
        tables.swap(index, random.below(index as u32 + 1) as usize);
    }
    while !tables.is_empty() {
        let index = tables.len() - 1 - random.below(tables.len().min(200) as u32) as usize;
        let (game, moves) = &mut tables[index];
        let Some(mv) = moves.next() else {
            drop(tables.remove(index));
            continue;
        };
        game.resume().ok();
        let position = Position::new(game);
        let plays: Vec<_> = position.plays().collect();
        if let Some(played) = plays.iter().position(|&point| Move::Place(point) == mv) {
            teach(&Lesson {
                position: &position,
                plays: &plays,
                played,
            });
        }
        game.play(mv).expect("the script was checked");
    }
}

/// Turns logits, in powers of two, into chances. `rest` is the weight of all other choices.
pub fn softmax(logits: &mut [f32], rest: f32) {
    logits
        .iter_mut()
        .for_each(|x| *x = x.clamp(-40.0, 40.0).exp2());
    let total = rest + logits.iter().sum::<f32>();
    logits.iter_mut().for_each(|x| *x /= total);
}
