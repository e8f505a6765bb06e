//! The list of past games, and where the arrow keys stand in it.

use std::cmp::Reverse;
use std::path::PathBuf;

use weiqi_coach::Session;

#[derive(Clone, PartialEq)]
pub struct PastGame {
    /// `None` for one that could not be written.
    pub file: Option<PathBuf>,
    /// `None` for a file that is damaged, or cannot be read.
    pub session: Option<Session>,
}

pub struct PastGames {
    /// The newest first, and the damaged ones last.
    pub games: Vec<PastGame>,
    pub row: usize,
}

impl PastGames {
    pub fn new(mut games: Vec<PastGame>) -> PastGames {
        games.sort_by_key(|game| Reverse(game.session.as_ref().map(|session| session.date)));
        PastGames { games, row: 0 }
    }

    pub fn step(&mut self, down: isize) {
        let last = self.games.len().saturating_sub(1);
        self.row = self.row.saturating_add_signed(down).min(last);
    }

    /// The chosen game, or why there is none.
    pub fn chosen(&self) -> Result<&Session, String> {
        let game = self
            .games
            .get(self.row)
            .ok_or("There is no past game yet.")?;
        game.session.as_ref().ok_or_else(|| {
            let file = game.file.clone().unwrap_or_default();
            format!(
                "This save cannot be opened. It is kept as {}",
                file.display()
            )
        })
    }
}
