//! Holds a `Batch` to `Game`. The property and the fuzz target share it.

use weiqi::{Batch, Game, Ko, Move, Phase, Rules, Size, Suicide, Symmetry};

use crate::model::Dice;

/// Steps a small batch and as many games side by side, until the dice are spent.
pub fn agrees_with_games(size: Size, dice: &mut Dice) {
    let rules = Rules::tromp_taylor()
        .with_ko(dice.pick(&[Ko::Positional, Ko::Situational, Ko::Simple]))
        .with_suicide(dice.pick(&[Suicide::Groups, Suicide::Forbidden, Suicide::Any]))
        .with_komi(dice.komi());
    let start = Game::new(size, rules);
    let mut games = vec![start.clone(); 1 + dice.below(3)];
    let mut batch = Batch::new(size, rules, games.len()).unwrap();
    while !dice.is_spent() {
        let moves = Vec::from_iter(games.iter().map(|game| dice.mv(game)));
        step_both(&mut batch, &mut games, &moves);
        assert_alike(&batch, &games);
    }
}

/// Makes the moves on both sides, or sees that the batch refuses them as the games do.
pub fn step_both(batch: &mut Batch, games: &mut [Game], moves: &[Move]) {
    let (size, area) = (batch.size(), batch.size().area());
    let action = |mv: &Move| mv.action(size).unwrap_or(area + 1) as u16;
    let (mut rewards, mut ended) = (vec![9.0; games.len()], vec![true; games.len()]);
    let stepped = batch.step(
        &Vec::from_iter(moves.iter().map(action)),
        &mut rewards,
        &mut ended,
    );
    let mut verdicts = games
        .iter()
        .zip(moves)
        .map(|(game, &mv)| game.check(mv).err())
        .enumerate();
    if let Some((number, rule)) = verdicts.find(|(_, rule)| rule.is_some()) {
        let refusal = stepped.unwrap_err();
        assert_eq!(refusal.illegal_move(), rule);
        return assert!(
            refusal.to_string().starts_with(&format!("game {number},")),
            "{refusal}"
        );
    }
    stepped.unwrap();
    for (index, (game, &mv)) in games.iter_mut().zip(moves).enumerate() {
        let mover = game.turn();
        game.play(mv).unwrap();
        let is_over = game.phase() == Phase::Over || game.moves().len() == 2 * area;
        let winner = is_over
            .then(|| game.count().unwrap().outcome().winner())
            .flatten();
        let reward = winner.map_or(0.0, |winner| if winner == mover { 1.0 } else { -1.0 });
        assert_eq!(
            (ended[index], rewards[index]),
            (is_over, reward),
            "{game:?}"
        );
        if is_over {
            *game = Game::new(size, game.rules());
        }
    }
}

/// The same planes, legal actions and boards.
pub fn assert_alike(batch: &Batch, games: &[Game]) {
    let (size, area) = (batch.size(), batch.size().area());
    let (mut planes, mut legal) = (
        vec![9_u8; games.len() * 17 * area],
        vec![false; games.len() * (area + 1)],
    );
    batch.observe([2, 5], &mut planes, &mut legal).unwrap();
    let (mut own_planes, mut own_legal) = (vec![0; 17 * area], vec![true; area + 1]);
    let parts = planes.chunks(17 * area).zip(legal.chunks(area + 1));
    for (index, (game, (planes, legal))) in games.iter().zip(parts).enumerate() {
        game.write_planes(Symmetry::Identity, [2, 5], &mut own_planes)
            .unwrap();
        game.legal_points()
            .write_plane(size, [false, true], &mut own_legal[..area])
            .unwrap();
        assert_eq!(
            (planes, legal),
            (&own_planes[..], &own_legal[..]),
            "{game:?}"
        );
        assert_eq!(batch.board(index).as_ref(), Some(game.board()));
    }
}
