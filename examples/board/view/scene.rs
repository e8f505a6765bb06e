//! What there is to see on the board, apart from how it is drawn.

use weiqi::{Board, Color, Goal, Move, Phase, Point, PointSet};

use crate::app::App;

pub struct Scene {
    /// The stones, with the one previewed.
    pub board: Board,
    pub previewed: Option<Point>,
    /// The liberties that the previewed stone would have, or those of the group under the cursor.
    pub liberties: PointSet,
    /// Stones that are marked dead, or that the previewed stone would capture.
    pub doomed: PointSet,
    pub atari: PointSet,
    pub territory: Vec<(Color, PointSet)>,
    pub last: Option<Point>,
    pub cursor: Option<Point>,
    /// Whether a stone may not go where the cursor is.
    pub refused: bool,
}

impl Scene {
    pub fn of(app: &App) -> Scene {
        let game = app.game();
        let mut scene = Scene {
            board: game.board().clone(),
            previewed: None,
            liberties: PointSet::default(),
            doomed: game.dead(),
            atari: in_atari(app),
            territory: Vec::new(),
            last: None,
            cursor: app.aim(),
            refused: false,
        };
        if let Some((_, Move::Place(point))) = game.moves().next_back() {
            scene.last = Some(point);
        }
        if let Some(count) = app.count() {
            scene.territory = [Color::Black, Color::White]
                .map(|c| (c, count.territory(c)))
                .into();
        }
        match app.preview() {
            Some((point, Ok(preview))) => {
                if scene.board.set(point, Some(game.turn())).is_ok() {
                    scene.previewed = Some(point);
                }
                scene.liberties = preview.liberties();
                scene.doomed = preview.board().empty() - scene.board.empty();
            }
            Some((point, Err(_))) => {
                scene.refused = true;
                scene.liberties = game
                    .board()
                    .group(point)
                    .map(|group| group.liberties())
                    .unwrap_or_default();
            }
            None => {}
        }
        if !captures_matter(app) {
            scene.liberties = PointSet::default();
        }
        scene
    }

    pub fn is_ghost(&self, point: Point) -> bool {
        self.previewed == Some(point) || self.doomed.contains(point)
    }
}

/// Whether liberties and prisoners are worth showing in this game.
pub fn captures_matter(app: &App) -> bool {
    app.game().rules().goal() != Goal::FiveInARow
}

/// The stones to warn of.
fn in_atari(app: &App) -> PointSet {
    if app.game().phase() != Phase::Playing || !captures_matter(app) {
        return PointSet::default();
    }
    let groups = app.game().board().groups().filter(|group| group.in_atari());
    groups.fold(PointSet::default(), |stones, group| stones | group.stones())
}
