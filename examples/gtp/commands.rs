//! Each command: its arguments, its reply and its failures.

use std::fmt::Display;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

use weiqi::ai::Choice;
use weiqi::{Color, Game, Handicap, Phase, Point, PointSet, Size};

use crate::clock::{self, Clock, Overtime};
use crate::engine::Engine;
use crate::protocol::{Failure, Reply};
use crate::shapes;

const SYNTAX_ERROR: &str = "syntax error";
const BAD_NUMBER_OF_STONES: &str = "invalid number of stones";
const DONE: Reply = Ok(String::new());

/// What a command does, by the number of arguments that it takes.
#[derive(Clone, Copy)]
enum Action {
    Says(&'static str),
    Takes0(fn(&mut Engine) -> Reply),
    Takes1(fn(&mut Engine, &str) -> Reply),
    Takes2(fn(&mut Engine, &str, &str) -> Reply),
    TakesAny(fn(&mut Engine, &[&str]) -> Reply),
}
use Action::{Says, Takes0, Takes1, Takes2, TakesAny};

const COMMANDS: &[(&str, Action)] = &[
    ("protocol_version", Says("2")),
    ("name", Says(env!("CARGO_PKG_NAME"))),
    ("version", Says(env!("CARGO_PKG_VERSION"))),
    ("known_command", Takes1(known_command)),
    ("list_commands", Takes0(list_commands)),
    ("quit", Takes0(quit)),
    ("boardsize", Takes1(boardsize)),
    ("rectangular_boardsize", Takes2(rectangular_boardsize)),
    ("clear_board", Takes0(clear_board)),
    ("komi", Takes1(komi)),
    ("fixed_handicap", Takes1(fixed_handicap)),
    ("place_free_handicap", Takes1(place_free_handicap)),
    ("set_free_handicap", TakesAny(set_free_handicap)),
    ("play", Takes2(play)),
    ("genmove", Takes1(genmove)),
    ("reg_genmove", Takes1(reg_genmove)),
    ("undo", Takes0(undo)),
    ("time_settings", TakesAny(time_settings)),
    ("time_left", TakesAny(time_left)),
    ("final_score", Takes0(final_score)),
    ("final_status_list", Takes1(final_status_list)),
    #[cfg(feature = "sgf")]
    ("loadsgf", TakesAny(loadsgf)),
    ("showboard", Takes0(showboard)),
    ("kgs-genmove_cleanup", Takes1(kgs_genmove_cleanup)),
    ("kgs-rules", Takes1(kgs_rules)),
    ("kgs-time_settings", TakesAny(kgs_time_settings)),
    ("gogui-rules_game_id", Says("Go")),
    ("gogui-rules_board_size", Takes0(board_size)),
    ("gogui-rules_board", Takes0(board)),
    ("gogui-rules_side_to_move", Takes0(side_to_move)),
    ("gogui-rules_legal_moves", Takes0(legal_moves)),
    ("gogui-rules_captured_count", Takes0(captured_count)),
    ("gogui-rules_final_result", Takes0(final_result)),
];

/// Carries out a command, given as its name and then its arguments.
pub fn run(engine: &mut Engine, words: &[&str]) -> Reply {
    let action = words.first().and_then(|name| find(name));
    match (action.ok_or("unknown command")?, &words[1..]) {
        (Says(text), []) => Ok(text.to_owned()),
        (Takes0(command), []) => command(engine),
        (Takes1(command), [only]) => command(engine, only),
        (Takes2(command), [first, second]) => command(engine, first, second),
        (TakesAny(command), arguments) => command(engine, arguments),
        _ => Err(SYNTAX_ERROR.into()),
    }
}

fn find(name: &str) -> Option<Action> {
    let command = COMMANDS.iter().find(|(known, _)| *known == name);
    command.map(|&(_, action)| action)
}

// Arguments and replies

fn parse<T: FromStr>(word: &str) -> Result<T, Failure> {
    Ok(word.parse().or(Err(SYNTAX_ERROR))?)
}

/// A whole number. One that is out of range for `T` fails with `unacceptable`.
fn number<T: TryFrom<i64>>(word: &str, unacceptable: &str) -> Result<T, Failure> {
    let number = word
        .parse()
        .map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => unacceptable,
            _ => SYNTAX_ERROR,
        })?;
    Ok(T::try_from(number).or(Err(unacceptable))?)
}

fn seconds(word: &str) -> Result<Duration, Failure> {
    Ok(clock::seconds(word).or(Err(SYNTAX_ERROR))?)
}

fn join(items: impl Iterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    items.join(separator)
}

fn vertex(choice: Choice) -> String {
    match choice {
        Choice::Play(mv) => mv.to_string(),
        Choice::Resign => "resign".to_owned(),
    }
}

// The protocol itself

fn known_command(_: &mut Engine, name: &str) -> Reply {
    Ok(find(name).is_some().to_string())
}

fn list_commands(_: &mut Engine) -> Reply {
    Ok(join(COMMANDS.iter().map(|(name, _)| name), "\n"))
}

fn quit(engine: &mut Engine) -> Reply {
    engine.has_quit = true;
    DONE
}

// Setting up

fn boardsize(engine: &mut Engine, side: &str) -> Reply {
    rectangular_boardsize(engine, side, side)
}

fn rectangular_boardsize(engine: &mut Engine, width: &str, height: &str) -> Reply {
    const UNACCEPTABLE: &str = "unacceptable size";
    let size = Size::new(number(width, UNACCEPTABLE)?, number(height, UNACCEPTABLE)?);
    engine.start(Game::new(size.or(Err(UNACCEPTABLE))?, engine.rules()));
    DONE
}

fn clear_board(engine: &mut Engine) -> Reply {
    engine.start(Game::new(engine.game().board().size(), engine.rules()));
    DONE
}

fn komi(engine: &mut Engine, komi: &str) -> Reply {
    // GTP's floats have 32 bits.
    if !parse::<f32>(komi)?.is_finite() {
        return Err(SYNTAX_ERROR.into());
    }
    engine.set_komi(parse(komi)?)?;
    DONE
}

fn kgs_rules(engine: &mut Engine, name: &str) -> Reply {
    engine.set_rules(name.parse()?)?;
    DONE
}

#[cfg(feature = "sgf")]
fn loadsgf(engine: &mut Engine, arguments: &[&str]) -> Reply {
    let (path, before) = match arguments {
        [path] => (path, None),
        [path, number] => (path, Some(parse(number)?)),
        _ => return Err(SYNTAX_ERROR.into()),
    };
    let game = crate::load::game(path, before, engine.rules()).map_err(|cause| {
        use std::io::Write;
        // GTP fixes the failure's text, so the cause goes to the controller's log.
        let _ = writeln!(std::io::stderr(), "cannot load {path:?}: {cause}");
        "cannot load file"
    })?;
    engine.load(game);
    DONE
}

// Handicaps

fn fixed_handicap(engine: &mut Engine, count: &str) -> Reply {
    let handicap = Handicap::Fixed(number(count, BAD_NUMBER_OF_STONES)?);
    start_with(engine, handicap, BAD_NUMBER_OF_STONES)
}

fn place_free_handicap(engine: &mut Engine, count: &str) -> Reply {
    fixed_handicap(engine, count).or_else(|_| {
        let size = engine.game().board().size();
        let count = number(count, BAD_NUMBER_OF_STONES)?;
        let stars = size.star_points().iter().take(count).collect();
        let handicap = Handicap::At(shapes::spread(size, stars, count));
        start_with(engine, handicap, BAD_NUMBER_OF_STONES)
    })
}

fn set_free_handicap(engine: &mut Engine, vertices: &[&str]) -> Reply {
    const BAD_LIST: &str = "bad vertex list";
    let points = vertices
        .iter()
        .filter_map(|word| word.parse::<Point>().ok());
    let points: PointSet = points.collect();
    if points.len() != vertices.len() {
        return Err(BAD_LIST.into());
    }
    start_with(engine, Handicap::At(points), BAD_LIST)?;
    DONE
}

/// Starts a handicap game, and lists its stones.
fn start_with(engine: &mut Engine, handicap: Handicap, refusal: &str) -> Reply {
    let board = engine.game().board();
    if board.empty() != board.size().points() {
        return Err("board not empty".into());
    }
    let game = Game::with_handicap(board.size(), engine.rules(), handicap).or(Err(refusal))?;
    let stones = game.board().stones(Color::Black);
    if stones.is_empty() {
        return Err(refusal.into());
    }
    engine.start(game);
    Ok(join(stones.iter(), " "))
}

// Moves

fn play(engine: &mut Engine, color: &str, mv: &str) -> Reply {
    let played = engine.play(parse(color)?, parse(mv)?);
    played.or(Err("illegal move"))?;
    DONE
}

fn genmove(engine: &mut Engine, color: &str) -> Reply {
    engine.generate(parse(color)?).map(vertex)
}

fn reg_genmove(engine: &mut Engine, color: &str) -> Reply {
    engine.suggest(parse(color)?).map(vertex)
}

fn kgs_genmove_cleanup(engine: &mut Engine, color: &str) -> Reply {
    engine.clean_up(parse(color)?).map(vertex)
}

fn undo(engine: &mut Engine) -> Reply {
    engine.undo().ok_or("cannot undo")?;
    DONE
}

// Time

fn time_settings(engine: &mut Engine, arguments: &[&str]) -> Reply {
    let [main, period, stones] = arguments else {
        return Err(SYNTAX_ERROR.into());
    };
    let (main, period, stones) = (seconds(main)?, seconds(period)?, parse(stones)?);
    let is_unlimited = !period.is_zero() && stones == 0;
    let clock = Clock::new(main, Overtime::Canadian(period, stones));
    set_clocks(engine, clock.filter(|_| !is_unlimited))
}

fn kgs_time_settings(engine: &mut Engine, arguments: &[&str]) -> Reply {
    let clock = match *arguments {
        ["none"] => None,
        ["absolute", main] => Clock::new(seconds(main)?, Overtime::None),
        ["byoyomi", main, period, count] => {
            let overtime = match (seconds(period)?, parse::<u32>(count)?) {
                (_, 0) => Overtime::None,
                (period, _) => Overtime::Byoyomi(period),
            };
            Clock::new(seconds(main)?, overtime)
        }
        ["canadian", ..] => return time_settings(engine, &arguments[1..]),
        _ => return Err(SYNTAX_ERROR.into()),
    };
    set_clocks(engine, clock)
}

fn set_clocks(engine: &mut Engine, clock: Option<Clock>) -> Reply {
    *engine.clock(Color::Black) = clock;
    *engine.clock(Color::White) = clock;
    DONE
}

fn time_left(engine: &mut Engine, arguments: &[&str]) -> Reply {
    let [color, time, count] = arguments else {
        return Err(SYNTAX_ERROR.into());
    };
    let (color, time, count) = (parse(color)?, seconds(time)?, parse(count)?);
    let clock = engine.clock(color);
    // A controller may report the time without ever having sent its settings.
    *clock = clock.or(Clock::new(time, Overtime::None));
    if let Some(clock) = clock {
        clock.set(time, count);
    }
    DONE
}

// The end of the game

fn final_score(engine: &mut Engine) -> Reply {
    Ok(engine.result().ok_or("cannot score")?)
}

fn final_status_list(engine: &mut Engine, status: &str) -> Reply {
    let (board, dead) = (engine.game().board(), engine.dead());
    let stones = match status {
        "alive" => board.size().points() - dead - shapes::seki(board, dead),
        "seki" => shapes::seki(board, dead),
        "dead" => dead,
        _ => return Err(SYNTAX_ERROR.into()),
    };
    let groups = board.groups().map(|group| group.stones() & stones);
    let groups = groups.filter(|group| !group.is_empty());
    Ok(join(groups.map(|group| join(group.iter(), " ")), "\n"))
}

// Showing the game, to people and to GoGui

fn showboard(engine: &mut Engine) -> Reply {
    Ok(format!("\n{}", engine.game().board()))
}

fn board_size(engine: &mut Engine) -> Reply {
    let size = engine.game().board().size();
    Ok(match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width} {height}"),
    })
}

fn board(engine: &mut Engine) -> Reply {
    let board = engine.game().board();
    let sign = |point| match board.get(point) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let signs: Vec<char> = board.size().points().iter().map(sign).collect();
    let rows = signs.chunks(board.size().width().into()).rev();
    Ok(join(rows.map(|row| join(row.iter(), " ")), "\n"))
}

fn side_to_move(engine: &mut Engine) -> Reply {
    Ok(engine.game().turn().to_string().to_lowercase())
}

fn legal_moves(engine: &mut Engine) -> Reply {
    Ok(join(engine.game().legal_moves(), " "))
}

fn captured_count(engine: &mut Engine) -> Reply {
    let prisoners = [Color::Black, Color::White].map(|captor| engine.game().prisoners(captor));
    Ok(join(prisoners.iter(), " "))
}

fn final_result(engine: &mut Engine) -> Reply {
    match engine.game().phase() {
        Phase::Playing => Ok("The game is not over".to_owned()),
        Phase::Counting | Phase::Over => final_score(engine),
    }
}
