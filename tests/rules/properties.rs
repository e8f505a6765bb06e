//! What holds for every size, rule and sequence of calls.

use std::collections::HashMap;

use weiqi::{Color, Game, Goal, Move, Phase, Scoring};

use crate::support::for_all;
use weiqi_testkit::model::{
    BoardPair, COLORS, Call, Dice, Pace, Pair, PlainBoard, Referee, Setup, Start,
};

#[test]
fn a_board_agrees_with_the_model_through_plays_and_edits() {
    for_all(300, 600, |dice| {
        BoardPair::new(dice.size(), Pace::EVERY_STEP).run(dice)
    });
}

#[test]
fn a_game_agrees_with_the_model_on_every_move() {
    for_all(500, 300, |dice| {
        if let Some(mut pair) = Pair::new(&dice.setup(), Pace::EVERY_STEP) {
            pair.run(dice, Dice::move_or_undo);
        }
    });
}

#[test]
fn a_long_game_agrees_with_the_model() {
    for_all(200, 3000, |dice| {
        if let Some(mut pair) = Pair::new(&dice.setup(), Pace::every(100, 0)) {
            pair.assert_same_answers();
            while !dice.is_spent() {
                pair.call(dice.move_or_undo(&pair.game));
                assert_eq!(PlainBoard::of(pair.game.board()), pair.model.now.plain);
            }
            pair.assert_same_answers();
        }
    });
}

/// This also checks that a refused call changes nothing.
#[test]
fn a_game_agrees_with_the_model_on_every_call_in_any_order() {
    for_all(700, 300, |dice| {
        if let Some(mut pair) = Pair::new(&dice.setup(), Pace::EVERY_STEP) {
            pair.run(dice, Dice::call);
        }
    });
}

#[test]
fn undo_restores_the_game_as_it_stood_before_the_move() {
    for_all(1000, 400, |dice| {
        let Ok(mut game) = dice.setup().game() else {
            return;
        };
        let mut before_each_move = Vec::new();
        while !dice.is_spent() {
            let (before, call) = (game.clone(), dice.call(&game));
            if matches!(call, Call::SetKomi(_)) {
                continue;
            }
            call.on(&mut game);
            before_each_move.push(before);
            before_each_move.truncate(game.moves().len());
        }
        while let Some(before) = before_each_move.pop() {
            while game.undo().is_none() {
                game.reopen().unwrap();
            }
            assert_eq!(game, before);
            assert_eq!(
                (game.key(), game.legal_points()),
                (before.key(), before.legal_points())
            );
        }
    });
}

/// Every game that a run of calls passes through, with its model.
fn visit(dice: &mut Dice) -> Vec<(Game, Referee)> {
    let setup = dice.setup();
    let (Ok(mut game), Some(mut model)) = (setup.game(), Referee::new(&setup)) else {
        return Vec::new();
    };
    let mut visited = vec![(game.clone(), model.clone())];
    while !dice.is_spent() {
        let call = dice.call(&game);
        if call.on(&mut game) {
            model.apply(&call);
            visited.push((game.clone(), model.clone()));
        }
    }
    visited
}

#[test]
fn games_are_equal_exactly_when_their_models_are() {
    for_all(500, 300, |dice| {
        let visited = visit(dice);
        for (n, (game, model)) in visited.iter().enumerate() {
            for (other_game, other_model) in &visited[..n] {
                assert_eq!(
                    game == other_game,
                    model == other_model,
                    "{game:?}\n{other_game:?}"
                );
            }
        }
    });
}

#[test]
fn equal_games_behave_alike_from_then_on() {
    for_all(300, 300, |dice| {
        let future = dice.clone();
        let games: Vec<Game> = visit(dice).into_iter().map(|(game, _)| game).collect();
        for (n, later) in games.iter().enumerate() {
            if let Some(earlier) = games[..n].iter().find(|&earlier| earlier == later) {
                assert_alike(earlier.clone(), later.clone(), &mut future.clone());
            }
        }
    });
}

#[test]
fn a_game_cloned_into_another_behaves_like_its_source() {
    for_all(300, 400, |dice| {
        let (one, other) = dice.0.split_at(dice.0.len() / 2);
        if let [Some((source, _)), Some((mut target, _))] =
            [one, other].map(|bytes| visit(&mut Dice(bytes)).pop())
        {
            target.clone_from(&source);
            assert_alike(source, target, dice);
        }
    });
}

fn assert_alike(mut one: Game, mut other: Game, dice: &mut Dice) {
    for _ in 0..20 {
        assert_eq!(one, other);
        let answers = |game: &Game| {
            (
                game.key(),
                game.legal_points(),
                game.outcome(),
                game.repetitions(),
            )
        };
        assert_eq!(answers(&one), answers(&other));
        let call = dice.call(&one);
        assert_eq!(call.on(&mut one), call.on(&mut other), "{call:?}");
    }
}

#[test]
fn positions_with_one_key_have_the_same_stones_turn_ban_passes_and_lead() {
    for_all(500, 400, |dice| {
        let Ok(mut game) = dice.setup().game() else {
            return;
        };
        let mut seen = HashMap::new();
        while !dice.is_spent() {
            let lead = game.count().map(|count| count.lead(Color::Black));
            let position = (
                game.board().clone(),
                game.turn(),
                game.ko_point(),
                game.passes_in_a_row(),
                lead,
            );
            assert_eq!(
                *seen.entry(game.key()).or_insert_with(|| position.clone()),
                position
            );
            dice.move_or_undo(&game).on(&mut game);
        }
    });
}

#[test]
fn swapping_the_colours_swaps_every_answer() {
    for_all(500, 300, |dice| {
        let mut rules = dice.rules().with_komi(crate::support::komi("0"));
        if rules.goal() == Goal::Score(Scoring::TerritoryWithPasses) {
            // Only White is charged a closing pass.
            rules = rules.with_goal(Goal::Score(Scoring::Territory));
        }
        let size = dice.size();
        let plain = dice.legal_plain_board(size);
        let mut swapped = PlainBoard::new(size);
        plain
            .points()
            .for_each(|point| swapped.set(point, plain.get(point).map(Color::opponent)));
        let mut game = Game::from_position(plain.to_board(), Color::Black, rules).unwrap();
        let mut twin = Game::from_position(swapped.to_board(), Color::White, rules).unwrap();
        while !dice.is_spent() {
            let call = dice.move_or_undo(&game);
            assert_eq!(call.on(&mut game), call.on(&mut twin));
            assert_eq!(game.legal_points(), twin.legal_points());
            let view = |game: &Game, color| {
                let has_won = game
                    .outcome()
                    .map(|outcome| outcome.winner() == Some(color));
                (
                    game.board().stones(color),
                    game.prisoners(color),
                    game.count().map(|count| count.total(color)),
                    has_won,
                )
            };
            for color in COLORS {
                assert_eq!(view(&game, color), view(&twin, color.opponent()));
            }
        }
    });
}

#[test]
fn territory_with_passes_gives_the_lead_of_area_after_alternating_play() {
    for_all(1000, 300, |dice| {
        let (size, rules) = (dice.size(), dice.rules());
        let [mut by_area, mut by_territory] =
            [Scoring::Area, Scoring::TerritoryWithPasses].map(|scoring| {
                Setup {
                    size,
                    rules: rules.with_goal(Goal::Score(scoring)),
                    start: Start::Empty,
                }
                .game()
                .unwrap()
            });
        let dead = dice.points(size).into_iter().collect();
        while by_area.phase() == Phase::Playing {
            let mv = if dice.is_spent() {
                Move::Pass
            } else {
                dice.mv(&by_area)
            };
            assert_eq!(by_area.play(mv), by_territory.play(mv));
        }
        let leads = |game: &Game| {
            [game.count(), game.count_with(dead)].map(|count| count.unwrap().lead(Color::Black))
        };
        assert_eq!(leads(&by_area), leads(&by_territory));
    });
}
