//! Why a call was refused.

use alloc::string::{String, ToString};
use core::fmt;

/// Why a move is against the rules. Where several reasons apply, the first listed is given.
///
/// ```
/// use weiqi::{Game, IllegalMove, Point, Rules, Size};
///
/// let mut game = Game::new(Size::square(9)?, Rules::chinese());
/// let refusal = game.play("K10".parse::<Point>()?).unwrap_err();
/// assert_eq!(refusal, IllegalMove::OffBoard);
/// assert_eq!(refusal.to_string(), "the point is off the board");
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is being counted, or is over.
    #[error("play has ended")]
    NotPlaying,
    /// This game has no passes, or Black has handicap stones left to place.
    #[error("passing is not allowed here")]
    PassForbidden,
    /// The point is not on this board.
    #[error("the point is off the board")]
    OffBoard,
    /// A stone stands on the point.
    #[error("the point is occupied")]
    Occupied,
    /// The stone's group would have no liberty, and the rules forbid that.
    #[error("suicide: the stone would have no liberty")]
    Suicide,
    /// The move would retake a ko at once.
    #[error("the ko may not be retaken at once")]
    Ko,
    /// The move would bring back an earlier board.
    #[error("superko: the move would repeat an earlier position")]
    Superko,
    /// The game has reached the limit of 1,000,000 moves.
    #[error("the game has reached the limit of 1,000,000 moves")]
    TooLong,
}

/// What sort of refusal an [`Error`] is, for a program to act on.
///
/// ```
/// use weiqi::{Color, ErrorKind, Game, Move, Rules, Size};
///
/// let mut game = Game::new(Size::square(9)?, Rules::chinese());
/// let early = game.play_as(Color::White, Move::Pass).unwrap_err();
/// game.resign(Color::Black)?;
/// let late = game.play_as(Color::White, Move::Pass).unwrap_err();
/// assert_eq!([early.kind(), late.kind()], [ErrorKind::WrongTurn, ErrorKind::WrongPhase]);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The move is against the rules. [`Error::illegal_move`] names the rule.
    IllegalMove,
    /// It is the other colour's turn.
    WrongTurn,
    /// The game has not come far enough for the call, or has gone past it. That includes a move
    /// after play has ended, [`IllegalMove::NotPlaying`].
    WrongPhase,
    /// The dead stones were marked differently since the player saw them.
    StaleMarks,
    /// The move took longer than the clock allows.
    OutOfTime,
    /// The input is past one of this crate's stated limits, such as 25 points a side or
    /// [`IllegalMove::TooLong`].
    Limit,
    /// Any other bad input: it is malformed, or does not fit the board.
    Invalid,
}

/// Malformed input, or a call that the game does not allow now.
///
/// It displays as one sentence that names the cause, and so does `{:?}`, which is what `main` and
/// `unwrap` print. The wording may change between versions.
///
/// ```
/// use weiqi::{Error, IllegalMove, Point};
///
/// let malformed = "I5".parse::<Point>().unwrap_err();
/// assert_eq!(malformed.illegal_move(), None);
///
/// let illegal = Error::from(IllegalMove::Ko);
/// assert_eq!(illegal.illegal_move(), Some(IllegalMove::Ko));
/// ```
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    kind: ErrorKind,
    illegal: Option<IllegalMove>,
}

impl Error {
    /// An error for bad input.
    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error::of_kind(ErrorKind::Invalid, message)
    }

    #[cold]
    pub(crate) fn of_kind(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error {
            message: message.into(),
            kind,
            illegal: None,
        }
    }

    /// An error for a mark or a stone, other than a move, on a point that the board lacks.
    #[cold]
    pub(crate) fn off_board() -> Error {
        Error {
            kind: ErrorKind::Invalid,
            ..IllegalMove::OffBoard.into()
        }
    }

    /// Puts the place where the error arose in front of its message.
    #[cold]
    pub(crate) fn context(self, place: impl fmt::Display) -> Error {
        Error {
            message: format!("{place}: {}", self.message),
            ..self
        }
    }

    /// What sort of refusal this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The rule that was broken, if the cause is a refused move or a point off the board.
    pub fn illegal_move(&self) -> Option<IllegalMove> {
        self.illegal
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Error {
        let kind = match illegal {
            IllegalMove::NotPlaying => ErrorKind::WrongPhase,
            IllegalMove::TooLong => ErrorKind::Limit,
            _ => ErrorKind::IllegalMove,
        };
        Error {
            message: illegal.to_string(),
            kind,
            illegal: Some(illegal),
        }
    }
}

/// A user's text, fit for a message: in quotes, short, and with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut written = 0;
    let first_left_out = text.char_indices().find(|(_, mark)| {
        written += mark.escape_debug().len();
        written > LONGEST
    });
    match first_left_out {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
