//! What there is to see on the board, apart from how it is drawn.

use weiqi::{Board, Color, Game, Goal, Move, Phase, Point, PointSet};

use crate::app::{App, Overlay};
use crate::coach::Mistake;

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
    /// What is still to be played for.
    pub unsettled: PointSet,
    /// The move that would have been better than the last one.
    pub better: Option<Point>,
    pub last: Option<Point>,
    pub cursor: Option<Point>,
    /// Whether a stone may not go where the cursor is.
    pub refused: bool,
}

impl Scene {
    /// The stones alone.
    fn bare(game: &Game) -> Scene {
        Scene {
            board: game.board().clone(),
            previewed: None,
            liberties: PointSet::default(),
            doomed: PointSet::default(),
            atari: PointSet::default(),
            territory: Vec::new(),
            unsettled: PointSet::default(),
            better: None,
            last: None,
            cursor: None,
            refused: false,
        }
    }

    /// The board as the player saw it, with the move that was made as a preview.
    fn of_mistake(mistake: &Mistake) -> Scene {
        let mut scene = Scene::bare(&mistake.before);
        if let Move::Place(point) = mistake.played
            && scene.board.set(point, Some(mistake.before.turn())).is_ok()
        {
            (scene.previewed, scene.last) = (Some(point), Some(point));
        }
        if let Move::Place(point) = mistake.better {
            scene.better = Some(point);
        }
        scene
    }

    pub fn of(app: &App) -> Scene {
        if let Some(mistake) = app.review().and_then(|review| review.chosen()) {
            return Scene::of_mistake(mistake);
        }
        let game = app.game();
        let mut scene = Scene {
            doomed: game.dead(),
            atari: in_atari(app),
            cursor: app.aim(),
            ..Scene::bare(game)
        };
        match &app.overlay {
            Some(Overlay::Outlook(outlook)) => {
                (scene.territory, scene.doomed) = (outlook.territory.into(), outlook.dead);
            }
            Some(Overlay::LooseEnds(loose_ends)) => scene.unsettled = loose_ends.points,
            None => {}
        }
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
                scene.doomed |= preview.board().empty() - scene.board.empty();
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
