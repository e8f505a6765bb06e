//! Plain words for someone who has never played.

use std::fmt::Display;

use serde::Serialize;
use weiqi::{Color, Game, IllegalMove, Move, Rules, Size};

pub const NOT_YOUR_TURN: &str = "Wait a moment: it is the computer's turn.";

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Good,
    Warning,
}

#[derive(Clone)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Message {
        Message {
            text: text.into(),
            tone: Tone::Plain,
        }
    }

    pub fn good(text: impl Into<String>) -> Message {
        Message {
            text: text.into(),
            tone: Tone::Good,
        }
    }

    pub fn warning(text: impl Into<String>) -> Message {
        Message {
            text: text.into(),
            tone: Tone::Warning,
        }
    }
}

/// One of the library's presets, as the menu and the panel present it.
pub struct Kind {
    pub rules: fn() -> Rules,
    pub title: &'static str,
    pub goal: &'static str,
}

const SURROUND: &str = "Hold more of the board than the computer. Your stones count, and the empty points that they surround.";

/// Go first, then the family from the simplest game up, then Go under other rules.
pub(crate) static KINDS: [Kind; 12] = [
    Kind {
        rules: Rules::chinese,
        title: "Go",
        goal: SURROUND,
    },
    Kind {
        rules: Rules::first_capture,
        title: "First Capture",
        goal: "Be the first to capture a stone, by filling every empty point next to it. A good first game.",
    },
    Kind {
        rules: Rules::most_capture,
        title: "Most Capture",
        goal: "Capture more stones than the computer. Two passes in a row end the game.",
    },
    Kind {
        rules: Rules::yi,
        title: "Yi",
        goal: "End with more stones on the board than the computer. Empty points count for nothing.",
    },
    Kind {
        rules: Rules::hutchinson_weiqi,
        title: "Hutchinson's WeiQi",
        goal: "Your stones count, and the empty points next to them. A point next to both colours is shared.",
    },
    Kind {
        rules: Rules::hutchinson_igo,
        title: "Hutchinson's Igo",
        goal: "Surround empty points. Each stone that you lose costs a point, and so does each pass.",
    },
    Kind {
        rules: Rules::five_in_a_row,
        title: "Five-in-a-row",
        goal: "Line up five stones across, down or diagonally. Nothing is ever captured.",
    },
    Kind {
        rules: Rules::connect,
        title: "Connect",
        goal: "Join two opposite edges with one group. Stones are captured as in Go.",
    },
    Kind {
        rules: Rules::japanese,
        title: "Japanese Go",
        goal: "Surround more than the computer. Empty points count, and so do your prisoners.",
    },
    Kind {
        rules: Rules::aga,
        title: "AGA Go",
        goal: SURROUND,
    },
    Kind {
        rules: Rules::new_zealand,
        title: "New Zealand Go",
        goal: SURROUND,
    },
    Kind {
        rules: Rules::tromp_taylor,
        title: "Tromp-Taylor Go",
        goal: "Hold more of the board. It is counted as it stands, so capture dead stones before you pass.",
    },
];

impl Kind {
    /// The preset that these rules are, or else the first with their goal.
    pub fn of(rules: Rules) -> &'static Kind {
        &KINDS[Kind::index_of(rules)]
    }

    pub(crate) fn index_of(rules: Rules) -> usize {
        let find =
            |is_it: &dyn Fn(Rules) -> bool| KINDS.iter().position(|kind| is_it((kind.rules)()));
        find(&|preset| preset.name() == rules.name())
            .or_else(|| find(&|preset| preset.goal() == rules.goal()))
            .unwrap_or(0)
    }
}

/// "Go 9×9".
pub fn title(game: &Game) -> String {
    format!(
        "{} {}",
        Kind::of(game.rules()).title,
        size(game.board().size())
    )
}

pub fn illegal(reason: IllegalMove) -> String {
    match reason {
        IllegalMove::Occupied => "That point is occupied. Stones go on empty crossings.",
        IllegalMove::Suicide => "Suicide is not allowed: your stone would have no liberty there.",
        IllegalMove::Ko => "Ko: you may not take straight back. Play elsewhere first.",
        IllegalMove::Superko => {
            "Superko: that would bring back an earlier board. Play elsewhere first."
        }
        IllegalMove::PassForbidden => "You cannot pass here: a stone must be placed.",
        other => return sentence(other),
    }
    .to_owned()
}

pub fn capitalized(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn sentence(text: impl Display) -> String {
    format!("{}.", capitalized(text).trim_end_matches('.'))
}

/// "1 stone", "2 stones".
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn size(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// `None` in an even game.
pub fn handicap(stones: u16) -> Option<String> {
    match stones {
        0 => None,
        1 => Some("Handicap 1: Black starts".to_owned()),
        _ => Some(format!("Handicap {stones} for Black")),
    }
}

pub fn name(color: Color, player: Color) -> &'static str {
    if color == player { "You" } else { "Computer" }
}

/// "you" or "the computer", or in a game between others "Black" or "White".
pub(crate) fn who(color: Color, player: Option<Color>) -> String {
    match player {
        Some(player) if player == color => "you".to_owned(),
        Some(_) => "the computer".to_owned(),
        None => color.to_string(),
    }
}

/// "you lead by about 4 points".
pub(crate) fn who_leads(black_lead: f32, player: Option<Color>) -> String {
    if black_lead.abs() < 1.0 {
        return "the game is very close".to_owned();
    }
    let leader = if black_lead > 0.0 {
        Color::Black
    } else {
        Color::White
    };
    let verb = if Some(leader) == player {
        "lead"
    } else {
        "leads"
    };
    let points = counted(black_lead.abs().round(), "point");
    format!("{} {verb} by about {points}", who(leader, player))
}

/// "At move 12 you played C3".
pub(crate) fn move_made(number: usize, color: Color, mv: Move, player: Option<Color>) -> String {
    let who = who(color, player);
    match mv {
        Move::Place(point) => format!("At move {number} {who} played {point}"),
        Move::Pass => format!("At move {number} {who} passed"),
    }
}
