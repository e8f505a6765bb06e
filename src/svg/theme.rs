//! The colours.

use crate::Color;

/// The look of a diagram.
///
/// ```
/// use weiqi::svg::{Diagram, Theme};
///
/// let on_screen = Diagram::new(&"XO./XO.".parse()?);
/// let in_print = on_screen.clone().with_theme(Theme::Print);
/// assert_ne!(in_print.to_string(), on_screen.to_string());
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// A wooden board and shaded stones, for screens.
    #[default]
    Wood,
    /// Black ink on white, for books.
    Print,
}

pub(super) struct Palette {
    pub(super) board: &'static str,
    /// Behind the caption.
    pub(super) paper: &'static str,
    pub(super) grid: &'static str,
    /// For text and marks on the board and on white stones.
    pub(super) ink: &'static str,
    pub(super) coordinates: &'static str,
    /// For arrows, lines and selected points.
    pub(super) accent: &'static str,
    /// The attributes of a black and of a white stone.
    pub(super) stones: [&'static str; 2],
    /// What those attributes refer to.
    pub(super) definitions: &'static str,
    pub(super) has_shadows: bool,
}

impl Palette {
    /// The colour of text and marks on a stone, or on the board.
    pub(super) fn ink_on(&self, stone: Option<Color>) -> &'static str {
        match stone {
            Some(Color::Black) => "#fff",
            _ => self.ink,
        }
    }
}

impl Theme {
    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Theme::Wood => &WOOD,
            Theme::Print => &PRINT,
        }
    }
}

// The diagrams of one page share the ids, which does no harm: they stand for the same in each.
static WOOD: Palette = Palette {
    board: "#e6c081",
    paper: "#fbf5e8",
    grid: "#4a371b",
    ink: "#1f1a14",
    coordinates: "#6b5026",
    accent: "#b5302a",
    stones: [
        r##"fill="url(#weiqi-black) #1c1c1e""##,
        r##"fill="url(#weiqi-white) #f5f3ee" stroke="#7d6c50" stroke-width="1.5""##,
    ],
    definitions: concat!(
        r##"<defs><radialGradient id="weiqi-black" cx=".36" cy=".3" r=".7">"##,
        r##"<stop stop-color="#55565b"/><stop offset=".45" stop-color="#232326"/>"##,
        r##"<stop offset="1" stop-color="#0b0b0c"/></radialGradient>"##,
        r##"<radialGradient id="weiqi-white" cx=".38" cy=".32" r=".75">"##,
        r##"<stop stop-color="#fff"/><stop offset=".6" stop-color="#f4f2ec"/>"##,
        r##"<stop offset="1" stop-color="#d3cfc4"/></radialGradient></defs>"##,
        "\n",
    ),
    has_shadows: true,
};

static PRINT: Palette = Palette {
    board: "#fff",
    paper: "#fff",
    grid: "#000",
    ink: "#000",
    coordinates: "#555",
    accent: "#555",
    stones: [
        r##"fill="#000" stroke="#000" stroke-width="3.5""##,
        r##"fill="#fff" stroke="#000" stroke-width="3.5""##,
    ],
    definitions: "",
    has_shadows: false,
};
