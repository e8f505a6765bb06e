//! The state of the program: the controller, and what only a terminal has around it.

use std::io;
use std::time::Duration;

use chrono::{Datelike, Local, Timelike};
use weiqi::{Game, Move, Phase, Point};
use weiqi_coach::words::Message;
use weiqi_coach::{Answer, Command, Controller, Date, FrontEnd, Session, Setup, Viewer};

use crate::board::button::Button;
use crate::board::computer::Computer;
use crate::board::menu::Menu;
use crate::board::past::PastGames;
use crate::board::store::{self, Store};

const TERMINAL: FrontEnd = FrontEnd {
    how_to_play: "Press on a crossing, slide, and let go to place a stone; or use the \
        arrows and Enter. New to this game? Press H for help, or T for a tip.",
    how_to_take_tip: " Click it, or press Enter.",
    now,
};

pub enum Page {
    Board,
    Rules,
    Tips,
    Menu(Menu),
    Past(PastGames),
}

pub struct App {
    pub controller: Controller,
    pub page: Page,
    /// The button under a pressed pointer.
    pub held: Option<Button>,
    /// Why the last change could not be saved.
    pub unsaved: Option<String>,
    pub quit: bool,
    /// While the saved game is on offer and stands still, the game that was asked for instead.
    offer: Option<Setup>,
    cursor: Point,
    cursor_shown: bool,
    computer: Computer,
    store: Store,
    /// The session when it was last saved, or tried to be.
    saved: Session,
}

impl App {
    /// Offers the unfinished saved game, or else starts one. `asked` is a session as the flags
    /// describe it; without flags, the saved series goes on.
    pub fn open(asked: Session, has_flags: bool, seed: u64, mut store: Store) -> App {
        let (saved, trouble) = match store.load() {
            Ok(saved) => (saved, None),
            Err(trouble) => (None, Some(trouble)),
        };
        let next = saved.as_ref().map(|saved| match has_flags {
            true => saved.continuing(asked.setup),
            false => saved.next_setup(),
        });
        let session = saved.unwrap_or(asked);
        let mut app = App {
            page: Page::Board,
            held: None,
            unsaved: None,
            quit: false,
            offer: next.filter(|_| session.is_under_way()),
            cursor: center(&session.game),
            cursor_shown: true,
            computer: Computer::default(),
            store,
            saved: session.clone(),
            controller: Controller::new(TERMINAL, session, seed),
        };
        if let Some(next) = next.filter(|_| app.offer.is_none()) {
            app.start(next);
        }
        trouble.into_iter().for_each(|trouble| app.warn(trouble));
        app
    }

    /// The game that is shown.
    pub fn game(&self) -> &Game {
        self.controller.game()
    }

    /// Whether the board shows the saved game, which is still on offer.
    pub fn is_offering(&self) -> bool {
        self.offer.is_some() && self.controller.viewer().is_none()
    }

    /// Whether the flags asked for another game than the saved one on offer.
    pub fn other_game_waits(&self) -> bool {
        self.offer
            .is_some_and(|asked| asked != self.controller.session().next_setup())
    }

    /// How far the computer has got with what it was asked.
    pub fn progress(&self) -> Option<f32> {
        let review = self.controller.viewer().and_then(Viewer::progress);
        review.or(self.computer.progress())
    }

    /// The point under the cursor, while that is shown.
    pub fn aim(&self) -> Option<Point> {
        let is_shown = self.cursor_shown && self.offer.is_none() && self.controller.takes_taps();
        is_shown.then_some(self.cursor)
    }

    /// The buttons on the screen.
    pub fn buttons(&self) -> Vec<Button> {
        use Button::*;
        let commands = self
            .controller
            .commands()
            .iter()
            .map(|&command| match command {
                Command::Again => PastGames,
                command => Game(command),
            });
        match &self.page {
            Page::Rules => vec![Tips, Back, Quit],
            Page::Tips => vec![Rules, Back, Quit],
            Page::Menu(_) => vec![Start, PastGames, Back, Quit],
            Page::Past(_) => vec![Open, Export, Back, Quit],
            Page::Board if self.controller.viewer().is_some() => commands.chain([Quit]).collect(),
            Page::Board if self.is_offering() => {
                vec![Continue, PastGames, NewGame, Export, Help, Quit]
            }
            Page::Board => commands.chain([NewGame, Export, Help, Quit]).collect(),
        }
    }

    /// The button that Enter presses, where there is no point to choose.
    pub fn suggestion(&self) -> Option<Button> {
        match (&self.page, self.controller.viewer()) {
            (Page::Rules | Page::Tips, _) => Some(Button::Back),
            (Page::Menu(_), _) => Some(Button::Start),
            (Page::Past(_), _) => Some(Button::Open),
            (Page::Board, Some(viewer)) => Some(Button::Game(match viewer.review() {
                Some(_) => Command::Worst,
                None => Command::Review,
            })),
            (Page::Board, None) if self.is_offering() => Some(Button::Continue),
            (Page::Board, None) => (self.game().phase() == Phase::Over).then_some(Button::NewGame),
        }
    }

    /// Why a button would do nothing just now.
    pub fn refusal(&self, button: Button) -> Option<String> {
        match (button, &self.page) {
            (Button::Game(command), _) => self.controller.refusal(command),
            (Button::Open | Button::Export, Page::Past(past)) => past.chosen().err(),
            _ => None,
        }
    }

    /// Moves or hides the cursor. A tip that is still on its way would move it again, and is dropped.
    pub fn aim_at(&mut self, point: Option<Point>) {
        self.controller.cancel_tip();
        self.cursor_shown = point.is_some();
        self.cursor = point.unwrap_or(self.cursor);
    }

    /// An arrow key.
    pub fn step(&mut self, right: i8, up: i8) {
        match &mut self.page {
            Page::Menu(menu) => menu.step(right, -up),
            Page::Past(past) => past.step((-up).into()),
            Page::Rules | Page::Tips => {}
            Page::Board if self.controller.viewer().is_some() => match up {
                0 => self.skip(right.into()),
                _ => self.controller.go_to_mistake(up < 0),
            },
            Page::Board => {
                let column = self.cursor.column().saturating_add_signed(right);
                let row = self.cursor.row().saturating_add_signed(up);
                let size = self.game().board().size();
                let next = Point::new(column, row).filter(|&point| size.contains(point));
                self.aim_at(next.or(Some(self.cursor)));
            }
        }
    }

    /// Goes so many rows down the past games, or so many moves on in a game that is looked at.
    pub fn skip(&mut self, count: isize) {
        let moves = self.game().moves().len();
        match &mut self.page {
            Page::Past(past) => past.step(count),
            Page::Board => self.controller.go_to(moves.saturating_add_signed(count)),
            _ => {}
        }
    }

    /// The Enter key. It never acts on a point that is not shown.
    pub fn enter(&mut self) {
        match (self.suggestion(), self.aim()) {
            (Some(button), _) => self.press(button),
            (None, Some(point)) => self.tap(point),
            (None, None) => self.cursor_shown = true,
        }
    }

    /// Places a stone, or during the count changes the mark on a group.
    pub fn tap(&mut self, point: Point) {
        if self.is_offering() {
            return self.press(Button::Continue);
        }
        let moves = self.game().moves().len();
        self.controller.tap(point);
        let is_placed = self.game().moves().len() > moves;
        self.cursor_shown &= !is_placed;
    }

    /// Presses a button by its letter.
    pub fn press_key(&mut self, button: Button) {
        if let Button::Game(command @ Command::Resign) = button {
            return self.controller.run_by_key(command);
        }
        self.press(button);
    }

    pub fn press(&mut self, button: Button) {
        self.controller.dismiss();
        if let Some(reason) = self.refusal(button) {
            return self.warn(reason);
        }
        match (button, &mut self.page) {
            (Button::Game(command), _) => self.run(command),
            (Button::NewGame, _) => {
                let session = self.controller.session();
                let setup = self.offer.unwrap_or(session.next_setup());
                self.page = Page::Menu(Menu::new(session, setup));
            }
            (Button::PastGames, _) => self.page = Page::Past(PastGames::new(self.store.past())),
            (Button::Open, _) => self.open_past(),
            (Button::Export, _) => self.export(),
            (Button::Help | Button::Rules, _) => self.page = Page::Rules,
            (Button::Tips, _) => self.page = Page::Tips,
            (Button::Quit, _) => self.quit = true,
            (Button::Continue, _) => self.sit_down(),
            (Button::Start, Page::Menu(menu)) => {
                let setup = menu.form.setup;
                self.start(setup);
            }
            (Button::Back, Page::Board) => self.run(Command::Back),
            (Button::Back, _) => self.page = Page::Board,
            (Button::Pick { row, choice }, Page::Menu(menu)) => menu.pick(row, choice),
            (Button::Pick { row, .. }, Page::Past(past)) => past.row = row,
            (Button::Start | Button::Pick { .. }, _) => {}
        }
    }

    fn run(&mut self, command: Command) {
        self.controller.run(command);
        match command {
            Command::Pass | Command::Estimate => self.aim_at(None),
            Command::PlayOn => self.sit_down(),
            // The cursor may have followed the pointer over a board of another size.
            Command::Back => (self.cursor, self.cursor_shown) = (center(self.game()), false),
            _ => {}
        }
    }

    /// Saves what is not saved yet, and sets the computer to work. It comes before each frame, and
    /// after the last.
    pub fn catch_up(&mut self) {
        let past = self.controller.take_past();
        let failed_before = self.unsaved.is_some();
        if failed_before || !past.is_empty() || *self.controller.session() != self.saved {
            self.saved = self.controller.session().clone();
            self.unsaved = self.store.save(past, &self.saved).err();
            if let Some(cause) = self.unsaved.as_ref().filter(|_| !failed_before) {
                self.warn(format!("The game could not be saved: {cause}."));
            }
        }
        let question = self.controller.question().filter(|_| !self.is_offering());
        self.computer.ask(question);
    }

    /// How long the computer can be left alone, if it has something to think about. It does not
    /// think while another page hides the board.
    pub fn patience(&self) -> Option<Duration> {
        self.computer
            .rest()
            .filter(|_| matches!(self.page, Page::Board))
    }

    /// Lets the computer think for a moment, and takes the answers that are ready.
    pub fn think(&mut self) {
        for answer in self.computer.think() {
            if let Answer::Tip(Move::Place(point)) = answer {
                self.aim_at(Some(point));
            }
            self.controller.hear(answer);
        }
    }

    fn start(&mut self, setup: Setup) {
        self.controller.start(setup);
        if self.controller.notice().is_none() {
            self.sit_down();
        }
    }

    fn open_past(&mut self) {
        let Page::Past(past) = &self.page else { return };
        let Ok(session) = past.chosen() else { return };
        if self.controller.open_past(session.clone()) {
            self.store.forget(&past.games[past.row]);
            self.sit_down();
        }
        self.page = Page::Board;
    }

    /// Lets the player begin with the game that is now on the board.
    fn sit_down(&mut self) {
        (self.page, self.offer, self.cursor) = (Page::Board, None, center(self.game()));
        self.cursor_shown = self.game().board().get(self.cursor).is_none();
    }

    fn export(&mut self) {
        let chosen = match &self.page {
            Page::Past(past) => past.chosen().ok(),
            _ => None,
        };
        let record = chosen.unwrap_or(self.controller.session()).record();
        let written =
            (record.map_err(io::Error::other)).and_then(|record| store::export(&record.to_bytes()));
        self.controller.tell(match written {
            Ok(path) => Message::good(format!(
                "Exported as {}, in the current folder.",
                path.display()
            )),
            Err(error) => Message::warning(format!("The game could not be exported: {error}.")),
        });
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.controller.tell(Message::warning(text));
    }
}

fn center(game: &Game) -> Point {
    let size = game.board().size();
    Point::new(size.width() / 2, size.height() / 2).expect("the centre is on the board")
}

fn now() -> Date {
    let now = Local::now();
    let parts = [
        now.year().unsigned_abs(),
        now.month(),
        now.day(),
        now.hour(),
        now.minute(),
        now.second(),
    ];
    Date(parts.map(|part| part as u16))
}
