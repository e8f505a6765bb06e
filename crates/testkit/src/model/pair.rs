//! A `Game` and the model side by side.

use weiqi::{Color, Game, Goal, IllegalMove, Move, Phase, Point, PointSet, Scoring};

use super::story::{self, Line};
use super::{COLORS, Call, Dice, Pace, PlainBoard, Points, Referee, Setup};

/// Compares a game's answer with the model's.
macro_rules! agree {
    ($game:expr, $model:expr) => {
        assert_eq!(
            $game,
            $model,
            "`{}` differs from the model",
            stringify!($game)
        )
    };
}

#[derive(Clone, Debug)]
pub struct Pair {
    pub game: Game,
    pub model: Referee,
    pub(super) pace: Pace,
}

impl Pair {
    /// Starts both, unless both refuse the setup.
    pub fn new(setup: &Setup, pace: Pace) -> Option<Pair> {
        story::begin(Line::NewGame(setup.clone()), setup.size);
        let (game, model) = (setup.game(), Referee::new(setup));
        agree!(game.is_ok(), model.is_some());
        let (game, model) = (game.ok()?, model?);
        let mut pair = Pair { game, model, pace };
        pair.assert_agreement();
        Some(pair)
    }

    /// Makes calls on both until the dice are spent.
    pub fn run<'a>(&mut self, dice: &mut Dice<'a>, choose: fn(&mut Dice<'a>, &Game) -> Call) {
        while !dice.is_spent() {
            self.call(choose(dice, &self.game));
        }
        agree!(PlainBoard::of(self.game.board()), self.model.now.plain);
    }

    /// Makes a call on both. They take it or refuse it alike, and then give the same answers.
    pub fn call(&mut self, call: Call) {
        story::add(Line::Call(call.clone()), &self.model.now.plain);
        let mut touched = self.last_change();
        if self.model.allows(&call) {
            agree!(call.on(&mut self.game), true);
            self.model.apply(&call);
        } else {
            let before = self.game.clone();
            agree!(call.on(&mut self.game), false);
            assert!(self.game == before, "a refused call changed the game");
        }
        // A move changes the points of the move that is now the last, and an undo those of the one that was.
        touched.extend(self.last_change());
        for point in touched {
            let stone = self.model.now.plain.get(point);
            agree!((point, self.game.board().get(point)), (point, stone));
        }
        self.assert_agreement();
    }

    /// The points that the last move filled or emptied.
    fn last_change(&self) -> Vec<Point> {
        let (removed, last) = (&self.model.now.removed, self.model.past.last());
        let played = match last {
            Some((_, Move::Place(point))) => Some(*point),
            _ => None,
        };
        Vec::from_iter(
            removed
                .theirs
                .iter()
                .chain(&removed.own)
                .copied()
                .chain(played),
        )
    }

    fn assert_agreement(&mut self) {
        self.assert_same_state();
        if self.pace.is_due() {
            self.assert_same_answers();
        }
    }

    /// Compares everything, whatever the pace.
    pub fn assert_same_answers(&self) {
        agree!(PlainBoard::of(self.game.board()), self.model.now.plain);
        self.assert_same_history();
        self.assert_same_legal_moves();
        self.assert_same_ending();
        self.assert_same_count();
    }

    fn assert_same_state(&self) {
        let (game, model) = (&self.game, &self.model);
        agree!(
            game.last_removed(),
            PointSet::from_iter(model.now.removed.all())
        );
        agree!(game.turn(), model.now.turn);
        agree!(game.rules(), model.rules);
        agree!(game.komi(), model.komi);
        agree!(game.handicap(), model.handicap);
        agree!(game.handicap_left(), model.now.handicap_left);
        agree!(game.passes_in_a_row() as usize, model.now.passed.len());
        for color in COLORS {
            agree!(game.prisoners(color) as usize, model.lost(color.opponent()));
        }
    }

    fn assert_same_history(&self) {
        let (game, model) = (&self.game, &self.model);
        agree!(PlainBoard::of(game.start()), model.start.plain);
        agree!(Vec::from_iter(game.moves()), Vec::from_iter(model.moves()));
        agree!(game.repetitions() as usize, model.repetitions());
        let both = |plain: &PlainBoard| COLORS.map(|color| plain.holding(Some(color)));
        agree!(
            Vec::from_iter(game.past_stones().map(|stones| stones.map(points))),
            Vec::from_iter(model.states().rev().map(|state| both(&state.plain)))
        );
        let made = model.past.len();
        for ago in [0, 1, 2, made / 2, made, made + 1, usize::MAX] {
            let then = model.states().nth_back(ago);
            for color in COLORS {
                agree!(
                    game.stones_ago(ago, color).map(points),
                    then.map(|state| state.plain.holding(Some(color)))
                );
            }
        }
    }

    fn assert_same_legal_moves(&self) {
        let (game, model) = (&self.game, &self.model);
        let is_playing = model.phase() == Phase::Playing;
        let (mut legal, mut ko) = (Points::new(), None);
        for point in model.now.plain.points().chain(model.now.plain.beyond()) {
            let tried = model.try_stone(point);
            if tried == Err(IllegalMove::Ko) {
                ko = Some(point);
            }
            let expected = if is_playing {
                tried
            } else {
                Err(IllegalMove::NotPlaying)
            };
            let verdict = expected.as_ref().map(|_| ()).map_err(|&why| why);
            agree!((point, game.check(point)), (point, verdict));
            agree!((point, game.preview(point).map(|_| ())), (point, verdict));
            if let (Ok(preview), Ok((plain, removed))) = (game.preview(point), expected) {
                legal.insert(point);
                let group = plain.groups_on(&Points::from([point]));
                agree!(PlainBoard::of(preview.board()), plain);
                agree!(points(preview.captured()), removed.theirs);
                agree!(points(preview.liberties()), plain.liberties(&group));
            }
        }
        let pass = model.after(Move::Pass).map(|_| ());
        let moves = legal
            .iter()
            .map(|&point| Move::Place(point))
            .chain(pass.ok().map(|()| Move::Pass));
        agree!(game.check(Move::Pass), pass);
        agree!(Vec::from_iter(game.legal_moves()), Vec::from_iter(moves));
        agree!(points(game.legal_points()), legal);
        agree!(game.ko_point(), ko);
    }

    fn assert_same_ending(&self) {
        let (game, model) = (&self.game, &self.model);
        agree!(game.phase(), model.phase());
        agree!(game.outcome(), model.outcome());
        agree!(points(game.dead()), model.dead);
        for color in COLORS {
            agree!(game.accepted(color), model.accepted(color));
        }
    }

    /// Compares the count as it is, and as it would be with a few other groups marked.
    fn assert_same_count(&self) {
        let (game, model) = (&self.game, &self.model);
        let plain = &model.now.plain;
        let some: Points = plain
            .points()
            .skip(self.pace.steps() % 7)
            .step_by(7)
            .collect();
        let supposed = game.count_with(some.iter().copied().collect());
        for (count, dead) in [
            (game.count(), &model.dead),
            (supposed, &plain.groups_on(&some)),
        ] {
            let totals = COLORS.map(|color| model.halves(color, dead));
            agree!(
                COLORS.map(|color| count.as_ref().map(|count| count.total(color).halves())),
                totals
            );
            let (Some(count), [Some(black), Some(white)]) = (count, totals) else {
                continue;
            };
            for (color, total, lead) in [
                (Color::Black, black, black - white),
                (Color::White, white, white - black),
            ] {
                agree!(count.lead(color).halves(), lead);
                agree!(
                    count
                        .items(color)
                        .map(|(_, score)| score.halves())
                        .sum::<i32>(),
                    total
                );
                if matches!(
                    model.rules.goal(),
                    Goal::Score(Scoring::Area | Scoring::TerritoryWithPasses)
                ) {
                    agree!(
                        points(count.territory(color)),
                        plain.without(dead).surrounded(color)
                    );
                }
            }
        }
    }
}

pub fn points(set: PointSet) -> Points {
    set.iter().collect()
}
