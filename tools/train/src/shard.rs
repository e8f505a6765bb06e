//! The files of samples. A shard has one size of board, and its number decides what is in it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use weiqi::Size;

use crate::corpus::RealGame;
use crate::episode::Walker;
use crate::teacher::Teacher;

/// What a shard is made of.
struct Recipe {
    /// The side of the board, or `None` for any other size.
    side: Option<u8>,
    real_games: usize,
    /// The teacher plays on by itself until the boards of the samples have this many points.
    points: usize,
}

/// Shards take these in turn. Half of the work goes to 19×19; on small boards it buys more fights.
const RECIPES: [Recipe; 4] = [
    recipe(Some(19), 13, 520_000),
    recipe(Some(9), 5, 170_000),
    recipe(Some(13), 1, 190_000),
    recipe(None, 0, 110_000),
];
/// A tiny board has few positions worth a label.
const MOST_SAMPLES: usize = 2_500;
const HANDICAP_SHARE: f32 = 0.3;

const fn recipe(side: Option<u8>, real_games: usize, points: usize) -> Recipe {
    Recipe {
        side,
        real_games,
        points,
    }
}

/// Writes a shard, unless it is there.
pub fn label(folder: &Path, number: usize, games: &[RealGame], teacher: &mut Teacher) -> Result<()> {
    let path = folder.join(format!("{number:05}.samples"));
    if path.exists() {
        return Ok(());
    }
    let (round, recipe) = (number / RECIPES.len(), &RECIPES[number % RECIPES.len()]);
    let mut walker = Walker::new(teacher, number as u64);
    let random = &mut walker.random;
    let size = match recipe.side {
        Some(side) => Size::square(side)?,
        None if random.f32() < 0.4 => Size::new(random.u8(2..=19), random.u8(3..=13))?,
        None => Size::square(random.u8(3..=10).min(random.u8(5..=18)) + 8 * random.u8(..2))?,
    };
    let real = games.iter().filter(|game| game.size == size).cycle();
    for game in real.skip(round * recipe.real_games).take(recipe.real_games) {
        walker.real_game(game)?;
    }
    while walker.samples.len() < MOST_SAMPLES.min(recipe.points / size.points().len()) {
        let most = usize::from(size.width().min(size.height())) / 2;
        let has_handicap = most >= 3 && walker.random.f32() < HANDICAP_SHARE;
        let handicap = has_handicap.then(|| walker.random.usize(2..=most));
        walker.own_game(size, handicap.unwrap_or(0))?;
    }
    write_whole(&path, &postcard::to_allocvec(&walker.samples)?)?;
    println!("{}: {} on {size}", path.display(), walker.samples.len());
    Ok(())
}

/// Writes a file so that a kill leaves all of it or none.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&draft, bytes)?;
        fs::rename(&draft, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
