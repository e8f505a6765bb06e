//! A whole game against the computer, one typed command a line.
//!
//! ```text
//! cargo run --release --features ai --example play -- --size 13 --level medium
//! ```

#[path = "common/cli.rs"]
mod cli;
#[path = "common/defaults.rs"]
mod defaults;
#[path = "common/lines.rs"]
mod lines;
#[path = "common/options.rs"]
mod options;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use weiqi::ai::{self, Choice};
use weiqi::{Color, Game, Move, Phase, PointSet};

use options::Options;

const PLAYING: &str = "Type a point such as D4, or pass, undo, resign or quit.";
const COUNTING: &str = "Type a point to mark its group dead or alive, or done, resume or undo.";

fn main() -> ExitCode {
    cli::run(play)
}

fn play(options: Options) -> Result<(), Box<dyn Error>> {
    let (mut game, you) = (options.game()?, options.color());
    let mut bot = options.bot(options.seed());
    let out = &mut io::stdout();

    let rules = game.rules().name().unwrap_or("custom");
    writeln!(out, "You are {you}. Black is X and White is O.")?;
    writeln!(out, "Rules: {rules}. Komi: {}. {PLAYING}", game.komi())?;
    show(out, &game)?;

    while game.phase() != Phase::Over {
        if game.phase() == Phase::Playing && game.turn() != you {
            match bot.choose(&game) {
                Some(Choice::Play(mv)) => make_move(&mut game, mv)?,
                _ => game.resign(you.opponent())?,
            }
        } else {
            let Some(command) = read_command(out)? else {
                return Ok(());
            };
            if let Err(refusal) = obey(&mut game, you, &command) {
                writeln!(out, "{refusal}")?;
                continue;
            }
        }
        show(out, &game)?;
    }
    Ok(())
}

/// The next line in lower case, or `None` for `quit` and at the end of the input.
fn read_command(out: &mut impl Write) -> io::Result<Option<String>> {
    if io::stdin().is_terminal() {
        write!(out, "> ")?;
        out.flush()?;
    }
    let command = lines::read(&mut io::stdin().lock())?.map(|line| match line.is_cut {
        // Its beginning may look like a command, but the whole of it is none.
        true => String::new(),
        false => line.text.trim().to_lowercase(),
    });
    Ok(command.filter(|command| command != "quit"))
}

/// Carries out one of the player's commands. The game itself says why it refuses one.
fn obey(game: &mut Game, you: Color, command: &str) -> Result<(), Box<dyn Error>> {
    match (game.phase(), command) {
        (_, "undo") if game.undo_turn(you) => {}
        (_, "undo") => return Err("You have no move to undo.".into()),
        (_, "resign") => game.resign(you)?,
        (Phase::Counting, "resume") => game.resume()?,
        (Phase::Counting, "done") => {
            game.accept(you, game.dead())?;
            game.accept(you.opponent(), game.dead())?;
        }
        (Phase::Counting, _) => {
            let point = command.parse().or(Err(COUNTING))?;
            let toggled = game.toggle_dead(point);
            toggled.map_err(|why| format!("Cannot mark {point}: {why}."))?;
        }
        _ => {
            let mv = command.parse().or(Err(PLAYING))?;
            make_move(game, mv).map_err(|why| format!("Cannot play {mv}: {why}."))?;
        }
    }
    Ok(())
}

/// Plays for either side. If that ends play, the computer marks the groups that it thinks are dead.
fn make_move(game: &mut Game, mv: Move) -> Result<(), weiqi::Error> {
    game.play(mv)?;
    if game.phase() == Phase::Counting {
        game.set_dead(ai::dead_stones(game))?;
    }
    Ok(())
}

fn show(out: &mut impl Write, game: &Game) -> io::Result<()> {
    writeln!(out, "\n{}", game.board().to_string().trim_end())?;
    match game.moves().next_back() {
        Some((color, Move::Place(point))) => writeln!(out, "{color} played {point}.")?,
        Some((color, Move::Pass)) => writeln!(out, "{color} passed.")?,
        None => {}
    }
    list(out, "Captured", game.last_removed())?;
    list(out, "Dead", game.dead())?;
    if game.phase() == Phase::Playing {
        return show_play(out, game);
    }
    if game.passes_in_a_row() == 2 {
        show_count(out, game)?;
    }
    match game.outcome() {
        Some(outcome) => writeln!(out, "Result: {outcome}"),
        None => writeln!(out, "{COUNTING}"),
    }
}

fn show_play(out: &mut impl Write, game: &Game) -> io::Result<()> {
    if game.rules().goal().has_captures() {
        for group in game.board().groups().filter(|group| group.in_atari()) {
            list(out, &format!("{} in atari", group.color()), group.stones())?;
        }
        let (black, white) = (game.prisoners(Color::Black), game.prisoners(Color::White));
        if black + white > 0 {
            writeln!(out, "Prisoners: Black has {black}, White has {white}.")?;
        }
    }
    match game.handicap_left() {
        0 => writeln!(out, "{} to play.", game.turn()),
        stones => writeln!(out, "Black to play. Handicap stones to place: {stones}."),
    }
}

/// Each side's total and what it is made of, in the games that are counted.
fn show_count(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let Some(count) = game.count() else {
        return Ok(());
    };
    for color in [Color::Black, Color::White] {
        let items = count.items(color);
        let items: Vec<String> = items.map(|(item, n)| format!("{item} {n}")).collect();
        let total = count.total(color);
        writeln!(out, "{color}: {total} ({})", items.join(", "))?;
    }
    Ok(())
}

/// Writes a line such as `Captured: C3 C4`, unless there are no points.
fn list(out: &mut impl Write, label: &str, points: PointSet) -> io::Result<()> {
    if points.is_empty() {
        return Ok(());
    }
    let names: Vec<String> = points.iter().map(|point| point.to_string()).collect();
    writeln!(out, "{label}: {}", names.join(" "))
}
