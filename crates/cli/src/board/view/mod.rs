//! Drawing the state of the program. Nothing here changes it.

mod commentary;
mod goban;
mod help;
mod layout;
mod new_game;
mod panel;
mod past;
mod screen;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Span;
use ratatui::widgets::Clear;

use crate::board::app::{App, Page};
use crate::board::button::Button;
use layout::{Layout, SMALLEST, Scale, centered};
pub use screen::Targets;
use screen::{Screen, below};

/// In lines.
const LONGEST_MESSAGE: usize = 6;

/// Draws the whole window.
pub fn draw(buffer: &mut Buffer, app: &App, colored: bool) -> Targets {
    let window = buffer.area.as_size();
    buffer.set_style(buffer.area, theme::TEXT);
    let mut screen = Screen {
        buffer,
        colored,
        targets: Targets::default(),
    };
    let size = app.game().board().size();
    match (&app.page, centered(SMALLEST, window)) {
        (Page::Rules, Some(area)) => help::draw_rules(&mut screen, area, app.game()),
        (Page::Tips, Some(area)) => help::draw_tips(&mut screen, area, app.game()),
        (Page::Menu(menu), Some(area)) => new_game::draw(&mut screen, area, menu, app),
        (Page::Past(games), Some(area)) => past::draw(&mut screen, area, games, app),
        (Page::Board, _) => match Layout::fit(size, window, colored) {
            Some(layout) => game(&mut screen, &layout, app),
            None => too_small(&mut screen, Scale::Small.needs(size), app),
        },
        (_, None) => too_small(&mut screen, SMALLEST, app),
    }
    if let Some(area) = centered(SMALLEST, window).filter(|_| !matches!(app.page, Page::Board)) {
        screen.button_row(area, app);
    }
    if !colored {
        for cell in &mut screen.buffer.content {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
    screen.targets
}

fn game(screen: &mut Screen, layout: &Layout, app: &App) {
    screen.targets.lattice = Some(layout.lattice);
    goban::draw(screen, layout.lattice, &app.controller.scene(app.aim()));
    panel::draw(screen, layout.panel, app);
    footer(screen, layout, app);
}

/// The status, the message and the buttons. A long message grows upwards, and takes the status's
/// line before it hides any point of the board.
fn footer(screen: &mut Screen, layout: &Layout, app: &App) {
    let (area, message) = (layout.footer, commentary::message(app));
    let lines = textwrap::wrap(&message.text, usize::from(area.width)).len();
    let without_status = lines.min(LONGEST_MESSAGE) as u16 + 1;
    let has_status = without_status < area.bottom() - layout.lattice.lines.bottom();
    let height = area.height.max(without_status + u16::from(has_status));
    let area = Rect::new(area.x, area.bottom() - height, area.width, height);
    screen.render(Clear, area);
    screen.buffer.set_style(area, theme::TEXT);
    if has_status {
        screen.line(area, Span::styled(commentary::status(app), theme::QUIET));
    }
    let above_buttons = Rect {
        height: height - 1,
        ..area
    };
    let text = below(above_buttons, has_status.into());
    screen.paragraph(text, &message.text, theme::tone(message.tone));
    screen.button_row(area, app);
}

fn too_small(screen: &mut Screen, needed: Size, app: &App) {
    screen.targets.too_small = true;
    let window = screen.buffer.area;
    let menu_fits = centered(SMALLEST, window.as_size()).is_some();
    let way_out = if app.controller.viewer().is_some() {
        "B to go back or "
    } else if menu_fits && app.buttons().contains(&Button::NewGame) {
        "N for another board or "
    } else {
        ""
    };
    let text = format!(
        "The window is too small: it is {}×{}, and needs {}×{}. \
         Enlarge it, or press {way_out}Q to quit.",
        window.width, window.height, needed.width, needed.height,
    );
    screen.paragraph(window, &text, theme::TEXT);
}
