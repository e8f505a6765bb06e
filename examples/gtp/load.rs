//! Reading a position from a game record.

use std::error::Error;
use std::fs::{self, File};
use std::io::Read;

use weiqi::{Game, Phase, Rules, sgf};

use crate::engine::give_turn;

/// The reader refuses more than 1 GiB, so nothing past that needs to be in memory.
const MOST_BYTES: u64 = (1 << 30) + 1;

/// The first game in a file, just before the move numbered `before`, with the record's komi.
pub fn game(path: &str, before: Option<u32>, rules: Rules) -> Result<Game, Box<dyn Error>> {
    // A pipe or a device could block for ever, or be the engine's own input.
    if !fs::metadata(path)?.is_file() {
        return Err("it is not a file".into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let record = sgf::records(&bytes).next().ok_or("it holds no game")??;
    let rules = record
        .info()
        .komi()
        .map_or(rules, |komi| rules.with_komi(komi));

    let mover = |node| Some((node, record.move_at(node).ok()??.0));
    let mut moves = record.main_line().filter_map(mover);
    let next = before.and_then(|number| moves.nth(number.saturating_sub(1) as usize));
    let node = match next {
        Some((node, _)) => record.parent(node),
        None => record.main_line().last(),
    };
    let node = node.ok_or("the first node holds a move")?;

    // Where the moves cannot be refereed, as with setup in mid-game, the position still serves.
    let mut game = record.game_at(node, rules).or_else(|_| {
        let position = record.position_at(node)?;
        Game::from_position(position.board().clone(), position.turn(), rules)
    })?;
    if let (Some((_, color)), Phase::Playing) = (next, game.phase()) {
        give_turn(&mut game, color)?;
    }
    Ok(game)
}
