//! Every way to start a game.

use weiqi::{
    Board, Color, Ending, Error, Game, Goal, Handicap, HandicapBonus, Ko, Rules, Scoring, Size,
    Suicide,
};

use super::{Dice, PlainBoard};

pub const GOALS: [Goal; 9] = [
    Goal::Score(Scoring::Area),
    Goal::Score(Scoring::Territory),
    Goal::Score(Scoring::TerritoryWithPasses),
    Goal::Score(Scoring::Stones),
    Goal::Score(Scoring::StonesAndLiberties),
    Goal::Score(Scoring::Captures),
    Goal::FirstCapture,
    Goal::FiveInARow,
    Goal::Connect,
];

#[derive(Clone, Debug)]
pub enum Start {
    Empty,
    Handicap(Handicap),
    Position(Box<Board>, Color),
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub size: Size,
    pub rules: Rules,
    pub start: Start,
}

impl Setup {
    pub fn game(&self) -> Result<Game, Error> {
        match &self.start {
            Start::Empty => Ok(Game::new(self.size, self.rules)),
            Start::Handicap(handicap) => Game::with_handicap(self.size, self.rules, *handicap),
            Start::Position(board, turn) => {
                Game::from_position(Board::clone(board), *turn, self.rules)
            }
        }
    }
}

impl Dice<'_> {
    pub fn suicide(&mut self) -> Suicide {
        self.pick(&[Suicide::Forbidden, Suicide::Groups, Suicide::Any])
    }

    /// Any combination of the switches.
    pub fn rules(&mut self) -> Rules {
        let bonuses = [
            HandicapBonus::None,
            HandicapBonus::PerStone,
            HandicapBonus::PerStoneAfterFirst,
        ];
        Rules::default()
            .with_goal(self.pick(&GOALS))
            .with_ko(self.pick(&[Ko::Simple, Ko::Positional, Ko::Situational]))
            .with_suicide(self.suicide())
            .with_ending(self.pick(&[Ending::Agreement, Ending::Agreement, Ending::AsItStands]))
            .with_handicap_bonus(self.pick(&bonuses))
            .with_komi(self.komi())
            .with_handicap_komi(self.komi())
    }

    /// Any stones, with liberties or not.
    pub fn plain_board(&mut self, size: Size) -> PlainBoard {
        let mut plain = PlainBoard::new(size);
        for point in plain.points() {
            plain.set(point, self.stone());
        }
        plain
    }

    /// Stones that all have liberties.
    pub fn legal_plain_board(&mut self, size: Size) -> PlainBoard {
        let plain = self.plain_board(size);
        plain.without(&plain.smothered_stones())
    }

    /// A setup, which need not be a valid one.
    pub fn setup(&mut self) -> Setup {
        let size = self.size();
        self.setup_on(size)
    }

    pub fn setup_on(&mut self, size: Size) -> Setup {
        let rules = self.rules();
        let start = match self.below(16) {
            0..7 => Start::Empty,
            7..9 => Start::Handicap(Handicap::Free(self.below(6) as u16)),
            9 => Start::Handicap(Handicap::Fixed(self.below(11) as u16)),
            10 => Start::Handicap(Handicap::At(self.points(size).into_iter().collect())),
            11 => Start::Position(Box::new(self.plain_board(size).to_board()), self.color()),
            _ => Start::Position(
                Box::new(self.legal_plain_board(size).to_board()),
                self.color(),
            ),
        };
        Setup { size, rules, start }
    }
}
