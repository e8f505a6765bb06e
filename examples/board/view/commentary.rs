//! The lines under the board: the status, and the one thing most worth saying.

use weiqi::{Color, IllegalMove, Move, Outcome, Phase, Point, Preview, WinBy};

use super::scene::captures_matter;
use crate::app::{App, Overlay};
use crate::words::{self, Message, counted};

/// The point previewed, then the last two moves in the order they were played.
pub fn status(app: &App) -> String {
    if let Some(review) = app.review() {
        let number = review.chosen().map(|mistake| mistake.number());
        let moves = app.game().moves().len();
        return number.map_or(String::new(), |number| format!("Move {number} of {moves}"));
    }
    let moves = app.game().moves();
    let mut last: Vec<_> = moves
        .rev()
        .take(2)
        .map(|(color, mv)| format!("{color} {mv}"))
        .collect();
    last.reverse();
    let aim = app
        .aim()
        .map_or_else(|| "-".to_owned(), |point| point.to_string());
    let last = if last.is_empty() {
        "-".to_owned()
    } else {
        last.join(", ")
    };
    format!("Preview: {aim:<5} Last: {last}")
}

pub fn message(app: &App) -> Message {
    if let Some(notice) = &app.notice {
        return notice.clone();
    }
    if let Some(review) = app.review() {
        return review.message();
    }
    if app.offered {
        let moves = counted(app.game().moves().len(), "move");
        let other = if app.other_game_waits() {
            " The one you asked for is under New game."
        } else {
            ""
        };
        return Message::good(format!(
            "Welcome back. Continue your saved game, after {moves}?{other}"
        ));
    }
    if let Some(outcome) = app.game().outcome() {
        return result(app, outcome);
    }
    let about_preview = match app.preview() {
        Some((point, Ok(preview))) => consequence(app, point, &preview),
        Some((point, Err(illegal))) => Some(obstacle(app, point, illegal)),
        None => None,
    };
    match (about_preview, &app.overlay) {
        // This one stays in view, since it changes what Pass does.
        (_, Some(Overlay::LooseEnds(loose_ends))) => loose_ends.message.clone(),
        (Some(message), _) => message,
        (None, Some(Overlay::Outlook(outlook))) if app.progress().is_none() => {
            outlook.message.clone()
        }
        (None, _) => situation(app),
    }
}

fn consequence(app: &App, point: Point, preview: &Preview) -> Option<Message> {
    if !captures_matter(app) {
        return None;
    }
    if preview.board().get(point).is_none() {
        return Some(Message::warning(
            "Suicide: with no liberty there, you would lose the stones marked ×.",
        ));
    }
    let captures = format!("Captures {}", counted(preview.captured().len(), "stone"));
    match (preview.captured().is_empty(), preview.liberties().len()) {
        (true, 1) => Some(Message::warning(
            "Self-atari: with one liberty left, your group could be captured next move.",
        )),
        (false, 1) => Some(Message::warning(format!(
            "{captures}, but leaves your own group in atari."
        ))),
        (false, _) => Some(Message::good(format!("{captures}."))),
        (true, _) => None,
    }
}

/// Why a stone cannot go there. Pointing at a group is also the way to count its liberties.
fn obstacle(app: &App, point: Point, illegal: IllegalMove) -> Message {
    match app
        .game()
        .board()
        .group(point)
        .filter(|_| captures_matter(app))
    {
        Some(group) => {
            let liberties = group.liberties().len();
            let noun = if liberties == 1 {
                "liberty"
            } else {
                "liberties"
            };
            Message::plain(format!(
                "That point is occupied, by a group with {liberties} {noun}."
            ))
        }
        None => Message::warning(words::illegal(illegal)),
    }
}

fn situation(app: &App) -> Message {
    let (game, player) = (app.game(), app.player());
    if game.phase() == Phase::Counting {
        return Message::plain(
            "Both passed: time to count. Squares mark territory, and × marks dead stones. \
             Tap a group to change its mark. Then choose Done, or Keep playing.",
        );
    }
    let news = last_capture(app);
    if app.is_computers_turn() {
        return Message::plain(format!("{news}The computer is thinking."));
    }
    if app.progress().is_some() {
        return Message::plain("Looking for a good move for you.");
    }
    if game.handicap_left() > 0 {
        let stones = counted(game.handicap_left(), "more handicap stone");
        return Message::plain(format!("Your turn. Place {stones}, anywhere you like."));
    }
    if game.passes_in_a_row() > 0 {
        return Message::good(
            "The computer passed. Your turn: pass too if the game is finished, or play on.",
        );
    }
    if let Some((stone, liberty)) = fresh_atari(app, player) {
        return Message::warning(format!(
            "{news}Your turn. Atari! Your group at {stone} has one liberty left, at {liberty}."
        ));
    }
    if let Some((stone, liberty)) = fresh_atari(app, player.opponent())
        && game.check(liberty).is_ok()
    {
        return Message::good(format!(
            "{news}Your turn. You can capture the group at {stone} by playing {liberty}."
        ));
    }
    if game.moves().all(|(color, _)| color != player) {
        return Message::plain(format!(
            "{news}Your turn. Press on a crossing, slide to adjust, and let go to place a stone; \
             or use the arrow keys and Enter. New to Go? Press H for help, or T for a tip."
        ));
    }
    Message::plain(format!("{news}Your turn."))
}

/// A stone and the last liberty of the largest group of this colour that is in atari at or next to
/// the last two moves. Older ones keep their marks, but are no news.
fn fresh_atari(app: &App, color: Color) -> Option<(Point, Point)> {
    let board = app.game().board();
    let played = app
        .game()
        .moves()
        .rev()
        .take(2)
        .filter_map(|(_, mv)| match mv {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        });
    played
        .flat_map(|point| board.size().neighbors(point).chain([point]))
        .filter(|&stone| captures_matter(app) && board.get(stone) == Some(color))
        .filter_map(|stone| Some((stone, board.last_liberty(stone)?)))
        .max_by_key(|&(stone, _)| board.group_len(stone))
}

/// What the last move captured, as a sentence and a space; or nothing.
fn last_capture(app: &App) -> String {
    let game = app.game();
    let Some((mover, Move::Place(point))) = game.moves().next_back() else {
        return String::new();
    };
    let who = if mover == app.player() {
        "You"
    } else {
        "The computer"
    };
    let verb = if game.board().get(point).is_some() {
        "captured"
    } else {
        "gave up"
    };
    match game.last_removed().len() {
        0 => String::new(),
        stones => format!("{who} {verb} {}. ", counted(stones, "stone")),
    }
}

fn result(app: &App, outcome: Outcome) -> Message {
    let won = outcome.winner() == Some(app.player());
    let who = if won { "You win" } else { "The computer wins" };
    let verdict = match outcome {
        Outcome::Win {
            by: WinBy::Score(lead),
            ..
        } => format!("{who} by {}", counted(lead, "point")),
        Outcome::Win {
            by: WinBy::Resignation,
            ..
        } if !won => "You resigned; Undo takes that back".into(),
        Outcome::Win { .. } => who.into(),
        _ => "Nobody wins".into(),
    };
    let mut text = format!("{verdict}{} Result: {outcome}", if won { "!" } else { "." });
    text += "\nReview shows the moves that cost you most.";
    if app.session.handicap_moves() {
        text += "\nThat makes three wins in a row, so the handicap moves for the next game.";
    }
    if won {
        Message::good(text)
    } else {
        Message::plain(text)
    }
}
