#[test]
fn finding() -> Result<(), weiqi::Error> {
    use weiqi::*;
    let rules = Rules::default()
        .with_goal(Goal::Score(Scoring::Territory))
        .with_ko(Ko::Simple)
        .with_suicide(Suicide::Forbidden)
        .with_ending(Ending::Agreement)
        .with_handicap_bonus(HandicapBonus::None)
        .with_komi(Komi::from_halves(13))
        .with_handicap_komi(Komi::from_halves(1));
    let board = "
          A B C D
        3 . X O .
        2 X O . O
        1 . X O .".parse()?;
    let mut game = Game::from_position(board, Color::Black, rules)?;
    _ = game.play("C2".parse::<Move>()?);
    _ = game.play_as(Color::White, "B2".parse::<Move>()?);
    _ = game.undo();
    _ = game.undo_turn(Color::White);
    _ = game.set_turn(Color::White);
    _ = game.set_komi(Komi::from_halves(-3));
    _ = game.toggle_dead("A1".parse()?);
    _ = game.set_dead(PointSet::from_iter(["A1".parse::<Point>()?]));
    _ = game.accept(Color::Black, PointSet::new());
    _ = game.agree(PointSet::from_iter(["A1".parse::<Point>()?]));
    _ = game.resume();
    _ = game.end(Outcome::Win { winner: Color::White, by: WinBy::Score(Score::from_halves(5)) });
    _ = game.overrule(Outcome::Void);
    _ = game.reopen();
    //   A B C D
    // 3 . X O .
    // 2 X O . O
    // 1 . X O .
    _ = game.play("pass".parse::<Move>()?);
    Ok(())
}
