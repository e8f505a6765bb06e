//! The public calls run on a small stack, as in a thread of a server or on musl, even on the
//! largest boards and the deepest inputs.

use std::time::Duration;

use weiqi::ai::{self, Bot, Level};
use weiqi::sgf::{self, Cursor, Record};
use weiqi::{
    Action, Board, Color, Game, Move, Phase, Playout, PointSet, Rules, Size, Suicide, Symmetry,
    Table, analysis,
};
use weiqi_testkit::random::random_move;

const STACK: usize = 128_000;

/// The end of a game on which the reading of dead stones goes hundreds of moves deep.
const DEEP_READING: &str = "
    ..XXO......OXXX.X..
    .XXOOOOOOOOOOX.X...
    X.XXXOXXXXXOOOXX...
    XXOXOXXX.XOXXOOX.XX
    XOOOOOXOXXO.XOXXXXO
    OOOOOXXOOXX.XXOOOOO
    O...OXXXOOX.XOO.O..
    OO.OXXXOXOOXXOXO.O.
    O..OXXOO..OOXO.XOX.
    XOOOOXXOOOOXOOO.OX.
    ..O..OXOXOXXXO.OOOO
    ..XOOOOOXXXX.XOOXOX
    XXXO....OXOX.XXXXXX
    OOOXOOOOOOOOXXOOXX.
    OOXXXXXOOXXXX.O.OXO
    OXXX...XXX..XXO.OXO
    OOOXX..OOOXXOOOOOOO
    ..OOOX.XXXX.XXOO..O
    ...OXX.....XXXXO...";

/// An overflow aborts the test program, and names the thread.
fn on_a_small_stack(name: &str, calls: impl Fn(&Game) + Sync) {
    let games = games();
    let thread = std::thread::Builder::new()
        .name(name.into())
        .stack_size(STACK);
    std::thread::scope(|scope| {
        thread
            .spawn_scoped(scope, || games.iter().for_each(&calls))
            .unwrap();
    });
}

/// Random games, half-way and at their end, and a group in a ladder across the largest board.
fn games() -> Vec<Game> {
    let (largest, mut dice) = (Size::square(25).unwrap(), fastrand::Rng::with_seed(1));
    let mut games = Vec::new();
    for (size, rules) in [
        (largest, Rules::japanese()),
        (Size::NINE, Rules::chinese()),
        (largest, Rules::connect()),
    ] {
        let mut game = Game::new(size, rules);
        while game.phase() == Phase::Playing {
            game.play(random_move(&game, &mut dice)).unwrap();
            games.extend((game.moves().len() == size.area() / 2).then(|| game.clone()));
        }
        games.push(game);
    }
    let mut ladder = Game::new(largest, Rules::chinese());
    weiqi_testkit::shorthand::play(&mut ladder, "A2 B2 B1 pass C1 pass B3");
    games.push(ladder);
    games.push(weiqi_testkit::shorthand::position(
        DEEP_READING,
        Rules::japanese(),
    ));
    games
}

#[test]
fn the_rules() {
    on_a_small_stack("rules", |game| {
        let board = game.board();
        assert_eq!(board.to_string().parse::<Board>().as_ref(), Ok(board));
        assert_eq!(
            board.transformed(Symmetry::Rotate90).canonical().0,
            board.canonical().0
        );
        for rules in Rules::PRESETS {
            drop(game.with_rules(rules).map(|game| game.count()));
        }
        for group in board.groups() {
            let stone = group.stones().iter().next().unwrap();
            std::hint::black_box(Color::BOTH.map(|first| analysis::ladder(board, stone, first)));
        }
        let alive = analysis::pass_alive_area(board, Color::Black, Suicide::Forbidden);
        std::hint::black_box((analysis::seki(board, alive), Playout::new(game).area_lead()));
        game.legal_points()
            .iter()
            .take(3)
            .for_each(|point| drop(game.preview(point)));
    });
}

#[test]
fn life_and_death() {
    on_a_small_stack("life and death", |game| {
        let board = game.board();
        drop(analysis::Problem::find(board));
        // Regions of every width, up to the whole board, where lines run to hundreds of moves.
        let groups = board.groups().step_by(5).map(|group| group.stones());
        for (stones, reach) in groups.zip([1, 3, 6, 50]) {
            let grow = |region: PointSet, _| region | region.neighbors_in(board.size().points());
            let problem =
                analysis::Problem::in_region(board, stones, (0..reach).fold(stones, grow));
            std::hint::black_box(problem.unwrap().with_budget(30_000).solve(game.turn()));
        }
    });
}

#[test]
fn tables_and_saving() {
    on_a_small_stack("saving", |game| {
        let mut table = Table::new(game.clone(), "1m".parse().ok(), Duration::ZERO);
        drop(table.act(game.turn(), Action::Play(Move::Pass), Duration::ZERO));
        table.tick(Duration::MAX);
        assert_eq!(weiqi_testkit::table::reloaded(&table), table);
    });
}

#[test]
fn records_and_diagrams() {
    let deep = format!("(;SZ[9]{}{}", "(;B[]".repeat(50_000), ")".repeat(50_001));
    on_a_small_stack("records", |game| {
        let record = sgf::parse_one(&Record::from_game(game).to_bytes()).unwrap();
        assert_eq!(record.to_game().as_ref(), Ok(game));
        record.count_with(game.dead()).unwrap();
        let mut cursor = Cursor::new(record).unwrap();
        while cursor.forward() {}
        drop(cursor.play(Move::Pass));
        assert_eq!(cursor.game().unwrap().board(), game.board());
        assert!(cursor.diagram().to_string().contains("<svg"));
        let deep = sgf::parse_one(deep.as_bytes()).unwrap();
        assert!(deep.clone() == deep && deep.to_bytes().len() > 200_000);
    });
}

#[test]
fn the_computer() {
    on_a_small_stack("computer", |game| {
        std::hint::black_box((
            ai::estimate(game),
            ai::dead_stones(game),
            ai::playouts(game, 10, 1),
            // A batch this large takes wider vectors where there are any.
            ai::playouts(
                &Game::new(Size::new(3, 2).unwrap(), Rules::chinese()),
                2048,
                1,
            ),
        ));
        let mut bot = Bot::new(Level::Hard, 1).with_playouts(5);
        assert_eq!(bot.choose(game).is_some(), game.phase() == Phase::Playing);
        let last = game.moves().len().saturating_sub(1);
        assert_eq!(
            bot.review(game).skip(last).count(),
            game.moves().len() - last
        );
    });
}
