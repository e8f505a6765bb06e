//! Who won and why, in words and on the board.

use weiqi::{Board, Color, Game, Goal, Outcome, Point, PointSet, WinBy};

use crate::facts::{is_scored, point_of};
use crate::session::Session;
use crate::setup::Setup;
use crate::words::{self, Message, capitalized, counted};

/// The result of the player's game, and what follows from it for the series.
pub fn announce(session: &Session, outcome: Outcome) -> Message {
    let (game, player) = (&session.game, session.player());
    let has_won = outcome.winner() == Some(player);
    let mut text = explain(game, outcome, Some(player));
    if matches!(
        outcome,
        Outcome::Win {
            by: WinBy::Resignation,
            ..
        }
    ) && !has_won
    {
        text += " Undo takes that back.";
    }
    text += &match session.moved_setup() {
        Some(next) => {
            let streak = if has_won { "wins" } else { "losses" };
            format!(
                "\nThat makes three {streak} in a row. Next game, {}.",
                terms(next)
            )
        }
        None => "\nReview shows the moves that cost you most.".to_owned(),
    };
    match has_won {
        true => Message::good(text),
        false => Message::plain(text),
    }
}

/// What a colour and a handicap mean for the player.
fn terms(setup: Setup) -> String {
    let black = match setup.color {
        Color::Black => "you start",
        Color::White => "the computer starts",
    };
    let rules = setup.rules();
    match setup.handicap {
        0 if setup.has_handicap_of_one() => {
            format!(
                "{black} as Black, and White gets the full komi of {}",
                rules.komi()
            )
        }
        0 => format!("{black} as Black, with no handicap stones"),
        1 => format!(
            "{black} as Black, and White's komi is {} instead of {}",
            rules.handicap_komi(),
            rules.komi()
        ),
        stones => format!("{black} as Black with {stones} handicap stones"),
    }
}

/// Who won and why. Without a `player`, the two are named by their colours.
pub fn explain(game: &Game, outcome: Outcome, player: Option<Color>) -> String {
    let (winner, by) = match outcome {
        Outcome::Win { winner, by } => (winner, by),
        Outcome::Draw if game.rules().goal() == Goal::FiveInARow => {
            return "A draw: the board is full, and nobody has five in a row.".to_owned();
        }
        Outcome::Draw if is_scored(game) => return "A draw: the totals are equal.".to_owned(),
        Outcome::Draw => return "A draw.".to_owned(),
        _ => return "The game has no result.".to_owned(),
    };
    let (wins, end) = match Some(winner) == player {
        true => ("You win".to_owned(), '!'),
        false => (
            format!("{} wins", capitalized(words::who(winner, player))),
            '.',
        ),
    };
    let loser = words::who(winner.opponent(), player);
    let reason = match by {
        WinBy::Score(lead) => format!(" by {}", counted(lead, "point")),
        WinBy::Resignation => format!(", because {loser} resigned"),
        WinBy::Time => format!(", because {loser} ran out of time"),
        WinBy::Forfeit => format!(", because {loser} forfeited the game"),
        WinBy::Goal => match (game.rules().goal(), winning_stones(game).is_empty()) {
            (Goal::FirstCapture, _) if game.prisoners(winner) > 0 => {
                format!(", because {loser} lost the first stone, at the ×")
            }
            (Goal::FiveInARow, false) => " with five in a row, marked ★".to_owned(),
            (Goal::Connect, false) => " by joining two opposite edges, marked ★".to_owned(),
            _ => format!(", because {loser} had no legal move left"),
        },
        _ => String::new(),
    };
    format!("{wins}{reason}{end}")
}

/// The result in a few words, for a list.
pub fn briefly(session: &Session) -> String {
    let game = &session.game;
    let Some(outcome) = game.outcome() else {
        return format!("Unfinished, {}", counted(game.moves().len(), "move"));
    };
    match outcome {
        Outcome::Win { winner, by } => {
            let verb = if winner == session.player() {
                "won"
            } else {
                "lost"
            };
            match by {
                WinBy::Score(lead) => format!("You {verb} by {}", counted(lead, "point")),
                WinBy::Resignation => format!("You {verb} by resignation"),
                _ => format!("You {verb}"),
            }
        }
        Outcome::Draw => "A draw".to_owned(),
        _ => "No result".to_owned(),
    }
}

/// The stones that met the goal of a game without a score.
pub fn winning_stones(game: &Game) -> PointSet {
    let Some(Outcome::Win {
        winner,
        by: WinBy::Goal,
    }) = game.outcome()
    else {
        return PointSet::new();
    };
    let (board, own) = (game.board(), game.board().stones(winner));
    let last = game.moves().next_back().and_then(|(_, mv)| point_of(mv));
    let candidates = match (game.rules().goal(), last) {
        (Goal::FiveInARow, Some(last)) => lines_through(last, own).to_vec(),
        (Goal::Connect, Some(last)) => {
            Vec::from_iter(board.group(last).map(|group| group.stones()))
        }
        (Goal::FiveInARow | Goal::Connect, None) => Vec::new(),
        _ => return game.last_removed().neighbors_in(own),
    };
    let wins = |stones: &PointSet| would_win_alone(game, winner, *stones);
    candidates
        .into_iter()
        .map(|stones| stones & own)
        .filter(wins)
        .flatten()
        .collect()
}

/// The unbroken line of these stones through a point, in each of the four directions.
fn lines_through(point: Point, own: PointSet) -> [PointSet; 4] {
    let ray = |right: i8, up: i8| {
        let points = std::iter::successors(Some(point), move |at| at.offset(right, up));
        points
            .take_while(|&at| own.contains(at))
            .collect::<PointSet>()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, up)| ray(right, up) | ray(-right, -up))
}

/// Whether the referee gives these stones the game on an otherwise empty board. Their colour is to
/// move there, so that it cannot win because the opponent has no legal play.
fn would_win_alone(game: &Game, color: Color, stones: PointSet) -> bool {
    let mut board = Board::new(game.board().size());
    for stone in stones {
        _ = board.set(stone, Some(color));
    }
    let alone = Game::from_position(board, color, game.rules()).ok();
    alone.and_then(|game| game.outcome()?.winner()) == Some(color)
}
