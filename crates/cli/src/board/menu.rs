//! The menu for a new game, and where the arrow keys stand in it.

use weiqi_coach::{NewGame, Session, Setup};

pub struct Menu {
    pub form: NewGame,
    /// The row that the arrow keys change.
    pub row: usize,
}

impl Menu {
    pub fn new(session: &Session, setup: Setup) -> Menu {
        Menu {
            form: NewGame::new(session, setup),
            row: 0,
        }
    }

    pub fn pick(&mut self, row: usize, choice: usize) {
        self.row = row;
        self.form.pick(row, choice);
    }

    pub fn step(&mut self, right: i8, down: i8) {
        let rows = self.form.rows();
        self.row = self
            .row
            .saturating_add_signed(down.into())
            .min(rows.len() - 1);
        let chosen = rows[self.row].chosen;
        let choice = chosen.saturating_add_signed(right.into());
        // Picking the level that is shown would undo a strength that lies between two levels.
        if choice != chosen {
            self.form.pick(self.row, choice);
        }
    }
}
