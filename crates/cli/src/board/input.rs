//! Turning keys and the mouse into what they mean on the screen that is shown.

use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use weiqi_coach::{Command, Effect, Guard, Source};

use crate::board::app::{App, Page};
use crate::board::button::Button;
use crate::board::view::Targets;

/// The columns by which the second click of a double click may stray.
const STRAY: f32 = 2.0;
/// The moves or rows that Page Up and Page Down skip.
const LEAP: isize = 10;

/// What the mouse button went down on.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Board,
    Button(Button),
}

pub struct Input {
    press: Option<Press>,
    guard: Guard,
    began: Instant,
}

impl Input {
    pub fn new() -> Input {
        Input {
            press: None,
            guard: Guard::default(),
            began: Instant::now(),
        }
    }

    pub fn handle(&mut self, event: &Event, targets: &Targets, app: &mut App) {
        match *event {
            Event::Mouse(mouse) => self.mouse(mouse, targets, app),
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.cancel(app);
                self.keyboard(key, targets, app);
            }
            // The board may have moved from under the pointer.
            Event::Resize(..) => self.cancel(app),
            _ => {}
        }
    }

    fn cancel(&mut self, app: &mut App) {
        if self.press.take().is_some() {
            app.aim_at(None);
            app.held = None;
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, targets: &Targets, app: &mut App) {
        let position = Position::new(mouse.column, mouse.row);
        let (point, button) = (targets.point_at(position), targets.button_at(position));
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let on_board = match app.is_offering() {
                    true => Button::Continue.effect(),
                    false => Effect::STONE,
                };
                let effect = point.map(|_| on_board).or(button.map(Button::effect));
                let place = [f32::from(mouse.column) / STRAY, f32::from(mouse.row)];
                if effect.is_some() && !self.is_meant(Source::Pointer(place), effect) {
                    return;
                }
                self.press = point.map(|_| Press::Board).or(button.map(Press::Button));
                app.held = button;
                app.controller.dismiss();
                app.aim_at(point);
            }
            MouseEventKind::Down(_) => self.cancel(app),
            MouseEventKind::Drag(MouseButton::Left) => match self.press {
                Some(Press::Board) => app.aim_at(point),
                Some(Press::Button(pressed)) => app.held = button.filter(|&b| b == pressed),
                None => {}
            },
            MouseEventKind::Up(MouseButton::Left) => {
                let press = self.press;
                self.cancel(app);
                match (press, point) {
                    (Some(Press::Board), Some(point)) => app.tap(point),
                    (Some(Press::Button(pressed)), _) if button == Some(pressed) => {
                        app.press(pressed)
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn keyboard(&mut self, key: KeyEvent, targets: &Targets, app: &mut App) {
        if key
            .modifiers
            .intersects(KeyModifiers::CONTROL | KeyModifiers::ALT)
        {
            if key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL {
                app.press(Button::Quit);
            }
            return;
        }
        let typed = match key.code {
            KeyCode::Char('?') | KeyCode::F(1) => 'h',
            KeyCode::Char(typed) => typed.to_ascii_lowercase(),
            KeyCode::Enter => '\n',
            code if targets.too_small && code != KeyCode::Esc => return,
            code => {
                self.guard.forget();
                return navigate(code, app);
            }
        };
        let is_enter = matches!(typed, ' ' | '\n');
        // Nothing happens to a game that cannot be seen, but the player can leave it.
        let is_in_reach = |button: &Button| {
            use Button::{Back, Game, NewGame, Quit};
            !targets.too_small || matches!(button, Quit | NewGame | Back | Game(Command::Back))
        };
        let button = button_for(typed, app).filter(is_in_reach);
        let effect = match is_enter && !targets.too_small {
            true => Some(app.suggestion().map_or(Effect::STONE, Button::effect)),
            false => button.map(Button::effect),
        };
        if self.is_meant(Source::Key(typed), effect) {
            match button {
                Some(button) => app.press_key(button),
                None => {
                    app.controller.dismiss();
                    app.enter();
                }
            }
        }
    }

    fn is_meant(&mut self, source: Source, effect: Option<Effect>) -> bool {
        self.guard.allows(source, effect, self.began.elapsed())
    }
}

/// A key that types nothing.
fn navigate(code: KeyCode, app: &mut App) {
    app.controller.dismiss();
    match code {
        KeyCode::Left => app.step(-1, 0),
        KeyCode::Right => app.step(1, 0),
        KeyCode::Up => app.step(0, 1),
        KeyCode::Down => app.step(0, -1),
        KeyCode::PageUp => app.skip(-LEAP),
        KeyCode::PageDown => app.skip(LEAP),
        KeyCode::Home => app.skip(isize::MIN),
        KeyCode::End => app.skip(isize::MAX),
        KeyCode::Esc if matches!(app.page, Page::Board) && app.controller.viewer().is_none() => {
            app.aim_at(None)
        }
        KeyCode::Esc => app.press(Button::Back),
        _ => {}
    }
}

fn button_for(key: char, app: &App) -> Option<Button> {
    app.buttons().into_iter().find(|button| button.has_key(key))
}
