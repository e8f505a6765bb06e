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
    own_games: usize,
}

/// Shards take these in turn. Half of the work goes to 19×19; on small boards it buys more fights.
const RECIPES: [Recipe; 4] = [
    recipe(Some(19), 40, 6),
    recipe(Some(9), 10, 70),
    recipe(Some(13), 2, 36),
    recipe(None, 0, 16),
];
const HANDICAP_SHARE: f32 = 0.3;

const fn recipe(side: Option<u8>, real_games: usize, own_games: usize) -> Recipe {
    Recipe {
        side,
        real_games,
        own_games,
    }
}

/// Writes a shard, unless it is there.
pub fn label(
    folder: &Path,
    number: usize,
    games: &[RealGame],
    teacher: &mut Teacher,
) -> Result<()> {
    let path = folder.join(format!("{number:05}.samples"));
    if path.exists() {
        return Ok(());
    }
    let (round, recipe) = (number / RECIPES.len(), &RECIPES[number % RECIPES.len()]);
    let mut random = fastrand::Rng::with_seed(number as u64);
    let size = match recipe.side {
        Some(side) => Size::square(side)?,
        None if random.f32() < 0.4 => Size::new(random.u8(2..=19), random.u8(3..=13))?,
        None => Size::square(random.u8(3..=10).min(random.u8(5..=18)) + 8 * random.u8(..2))?,
    };
    let mut walker = Walker::new(teacher, size, random);
    let real = games.iter().filter(|game| game.size == size).cycle();
    for game in real.skip(round * recipe.real_games).take(recipe.real_games) {
        walker.real_game(game)?;
    }
    for _ in 0..recipe.own_games {
        let most = usize::from(size.width().min(size.height())) / 2;
        let has_handicap = most >= 3 && walker.random.f32() < HANDICAP_SHARE;
        let handicap = has_handicap.then(|| walker.random.usize(2..=most));
        walker.own_game(handicap.unwrap_or(0))?;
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
