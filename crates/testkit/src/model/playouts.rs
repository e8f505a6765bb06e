//! A `Playout` and the model's board side by side.

use weiqi::{Color, Game, IllegalMove, Move, Playout, Rules, Size, Suicide};

use super::queries::{assert_same_queries, assert_same_queries_at};
use super::story::{self, Line};
use super::{COLORS, Dice, Pace, Pair, PlainBoard};

#[derive(Debug)]
struct PlayoutPair {
    playout: Playout,
    plain: PlainBoard,
    /// The board before the last move, if that was the opponent's. No play may bring it back.
    before: Option<PlainBoard>,
    turn: Color,
    last_move: Option<Move>,
    passes: u32,
    prisoners: [u32; 2],
    pace: Pace,
}

impl PlayoutPair {
    /// Starts from where a game stands. It is copied over `playout`, which may have any size.
    fn new(pair: &Pair, mut playout: Playout) -> PlayoutPair {
        let (model, last) = (&pair.model, pair.model.moves().last());
        story::add(Line::NewPlayout, &model.now.plain);
        playout.clone_from(&Playout::new(&pair.game));
        let is_answer = last.is_some_and(|(color, _)| color != model.now.turn);
        let before = model.states().nth_back(1).filter(|_| is_answer);
        PlayoutPair {
            playout,
            plain: model.now.plain.clone(),
            before: before.map(|state| state.plain.clone()),
            turn: model.now.turn,
            last_move: last.map(|(_, mv)| mv),
            passes: model.now.passed.len() as u32,
            prisoners: COLORS.map(|color| model.lost(color.opponent()) as u32),
            pace: pair.pace,
        }
    }

    /// Makes moves, legal or not, until the dice are spent.
    fn run(&mut self, dice: &mut Dice) {
        self.assert_same_ko();
        while !dice.is_spent() {
            let mv = match dice.below(16) {
                0 => Move::Pass,
                1..3 => dice.point(self.plain.size).into(),
                _ => dice.play_among(self.playout.board().empty()),
            };
            if let Move::Place(point) = mv
                && self.pace.are_queries_due()
            {
                assert_same_queries_at(self.playout.board(), &self.plain, point);
            }
            self.play(mv);
            self.assert_same_state();
            if self.pace.is_due() {
                self.assert_same_points();
            }
        }
        self.assert_same_points();
        if self.pace.is_due() {
            assert_same_queries(self.playout.board(), &self.plain);
        }
    }

    /// The board after a move, and the number of stones taken.
    fn after(&self, mv: Move) -> Result<(PlainBoard, usize), IllegalMove> {
        let Move::Place(point) = mv else {
            return Ok((self.plain.clone(), 0));
        };
        let (plain, removed) = self.plain.play(self.turn, point, Suicide::Forbidden)?;
        if self.before.as_ref() == Some(&plain) {
            return Err(IllegalMove::Ko);
        }
        Ok((plain, removed.theirs.len()))
    }

    fn play(&mut self, mv: Move) {
        story::add(Line::PlayOut(mv), &self.plain);
        let after = self.after(mv);
        let verdict = after.as_ref().map(|_| ()).map_err(|&why| why);
        assert_eq!(self.playout.check(mv), verdict);
        assert_eq!(self.playout.play(mv), verdict);
        if let Ok((plain, taken)) = after {
            self.before = Some(std::mem::replace(&mut self.plain, plain));
            self.prisoners[usize::from(self.turn == Color::White)] += taken as u32;
            self.passes = if mv == Move::Pass { self.passes + 1 } else { 0 };
            (self.turn, self.last_move) = (self.turn.opponent(), Some(mv));
            if taken == 1 {
                self.assert_same_ko();
            }
        }
    }

    fn assert_same_ko(&self) {
        // A retake goes where the board before had a stone.
        let had_stone = |&point: &_| {
            self.before
                .as_ref()
                .is_some_and(|before| before.get(point).is_some())
        };
        let is_ko = |&point: &_| self.after(Move::Place(point)) == Err(IllegalMove::Ko);
        assert_eq!(
            self.playout.ko_point(),
            self.plain.points().filter(had_stone).find(is_ko)
        );
    }

    fn assert_same_points(&self) {
        let PlayoutPair { playout, plain, .. } = self;
        let mut empty = playout.empty().to_vec();
        empty.sort();
        let [black, white] = COLORS
            .map(|color| (plain.holding(Some(color)).len() + plain.surrounded(color).len()) as i32);
        assert_eq!(PlainBoard::of(playout.board()), *plain);
        assert_eq!(empty, Vec::from_iter(plain.holding(None)));
        assert_eq!(playout.area_lead(), black - white);
    }

    fn assert_same_state(&self) {
        let playout = &self.playout;
        assert_eq!(playout.turn(), self.turn);
        assert_eq!(playout.last_move(), self.last_move);
        assert_eq!(playout.passes_in_a_row(), self.passes.min(2));
        assert_eq!(COLORS.map(|color| playout.prisoners(color)), self.prisoners);
        if let Some(point) = playout.ko_point() {
            assert_eq!(self.after(point.into()), Err(IllegalMove::Ko));
        }
    }
}

/// Plays a game on half of the dice, and a playout from there on the rest.
pub fn run_playout(size: Size, dice: &mut Dice, pace: Pace) {
    let other = Playout::new(&Game::new(dice.size(), Rules::default()));
    let Some(mut pair) = Pair::new(&dice.setup_on(size), pace) else {
        return;
    };
    let (opening, rest) = dice.0.split_at(dice.0.len() / 2);
    pair.run(&mut Dice(opening), Dice::move_or_undo);
    // Five in a row can leave groups without a liberty, and then a retaken ko may repeat nothing.
    if pair.model.now.plain.is_legal() {
        PlayoutPair::new(&pair, other).run(&mut Dice(rest));
    }
}
