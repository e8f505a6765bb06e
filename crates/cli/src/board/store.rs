//! The files: the saved session, the past games, and exported records.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;
use weiqi_coach::{Saved, Session};

use crate::board::past::PastGame;
use crate::output;

/// How the names of these files begin. A number and `.json` follow.
const PAST: &str = "board-past-";
const DAMAGED: &str = "board-damaged-";

pub struct Store {
    /// The folder that holds the save, or why nothing may be written.
    folder: Result<Folder, String>,
    /// The past games that could not be written yet, oldest first.
    waiting: Vec<Session>,
    /// The past games that are back on the board, until that is saved.
    outdated: Vec<PastGame>,
}

struct Folder {
    path: PathBuf,
    /// The file of the game on the board. Only the window with the lock has one.
    save: Option<PathBuf>,
    /// What a second window last wrote. It saves among the past games, from its first move on.
    written: Option<PastGame>,
    /// Keeps a second window from overwriting the first one's game.
    _lock: Option<File>,
}

impl Store {
    pub fn open() -> Store {
        let state = state_folder().ok_or_else(|| "there is no home folder".to_owned());
        let folder = state.and_then(|state| {
            let path = state.join("weiqi");
            let lock = match lock(&path) {
                Ok(lock) => Some(lock),
                Err(TryLockError::WouldBlock) => None,
                Err(TryLockError::Error(error)) => {
                    return Err(format!("{}: {error}", path.display()));
                }
            };
            let save = lock.is_some().then(|| path.join("board.json"));
            Ok(Folder {
                path,
                save,
                written: None,
                _lock: lock,
            })
        });
        Store {
            folder,
            waiting: Vec::new(),
            outdated: Vec::new(),
        }
    }

    /// The saved session, if there is one. A damaged save is moved aside. If that fails, or if the
    /// save cannot be read at all, it stays and saving is off. The error tells the player which.
    pub fn load(&mut self) -> Result<Option<Session>, String> {
        let not_saving = |reason: &str| format!("This game will not be saved: {reason}.");
        let folder = self.folder.as_ref().map_err(|reason| not_saving(reason))?;
        let path = folder.save.as_ref().ok_or(
            "Another window has the saved game, so this window's games are kept under Past games.",
        )?;
        let trouble = match read(path) {
            Ok(Ok(session)) => return Ok(Some(session)),
            Ok(Err(damage)) => match set_aside(path) {
                Ok(kept) => {
                    return Err(format!(
                        "The saved game is damaged, and is set aside as {}\nThe cause: {damage}.",
                        kept.display()
                    ));
                }
                Err(error) => format!("can be neither loaded nor set aside: {error}"),
            },
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => format!("cannot be read, and is left as it is: {error}"),
        };
        let reason = format!("{} {trouble}", path.display());
        let message = not_saving(&reason);
        self.folder = Err(reason);
        Err(message)
    }

    /// Stores the games that have left the board, and then the one on it. In this order a failure
    /// or a kill can leave a game in two files, but never in none.
    pub fn save(&mut self, past: Vec<Session>, session: &Session) -> Result<(), String> {
        self.waiting.extend(past);
        let folder = self.folder.as_mut().map_err(|reason| reason.clone())?;
        let in_folder = |error| format!("{}: {error}", folder.path.display());
        while let Some(game) = self.waiting.first() {
            add_past(&folder.path, game).map_err(in_folder)?;
            self.waiting.remove(0);
        }
        let still_ours = folder.written.as_ref().and_then(unchanged_file);
        let file = match folder.save.as_ref().or(still_ours) {
            Some(path) => {
                replace(path, session).map_err(|error| format!("{}: {error}", path.display()))?;
                path.clone()
            }
            None => add_past(&folder.path, session).map_err(in_folder)?,
        };
        self.outdated.retain(|game| {
            let path = unchanged_file(game).filter(|&path| *path != file);
            path.is_some_and(|path| fs::remove_file(path).is_err())
        });
        folder.written = folder.save.is_none().then(|| PastGame {
            file: Some(file),
            session: Some(session.clone()),
        });
        Ok(())
    }

    /// The past games and the saves that were set aside, the last to be stored first.
    pub fn past(&self) -> Vec<PastGame> {
        let (mut files, mut written) = (Vec::new(), None);
        if let Ok(folder) = &self.folder {
            files = [
                numbered(&folder.path, PAST),
                numbered(&folder.path, DAMAGED),
            ]
            .concat();
            files.sort();
            written = folder.written.as_ref();
        }
        let stored = files.into_iter().map(|(_, file)| PastGame {
            session: read(&file).ok().and_then(Result::ok),
            file: Some(file),
        });
        let stored = stored.filter(|game| Some(game) != written && !self.outdated.contains(game));
        let waiting = self.waiting.iter().map(|session| PastGame {
            file: None,
            session: Some(session.clone()),
        });
        let is_game = |game: &PastGame| game.session.as_ref().is_none_or(Session::has_begun);
        stored.chain(waiting).filter(is_game).rev().collect()
    }

    /// Takes a game off the past games, with the next save.
    pub fn forget(&mut self, game: &PastGame) {
        match &game.file {
            Some(_) => self.outdated.push(game.clone()),
            None => self
                .waiting
                .retain(|session| Some(session) != game.session.as_ref()),
        }
    }
}

/// Takes the folder's lock, with half a second's patience for a window that is just closing.
/// A file system without locks is no reason not to save.
fn lock(folder: &Path) -> Result<File, TryLockError> {
    let file = fs::create_dir_all(folder)
        .and_then(|()| {
            File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(folder.join("board.lock"))
        })
        .map_err(TryLockError::Error)?;
    for _ in 0..10 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(50)),
            _ => return Ok(file),
        }
    }
    Err(TryLockError::WouldBlock)
}

fn state_folder() -> Option<PathBuf> {
    let asked = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    asked.filter(|folder| folder.is_absolute()).or_else(|| {
        let platform = etcetera::choose_base_strategy().ok()?;
        Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()))
    })
}

/// The outer error is the file system's. The inner one says what is wrong with the contents.
fn read(path: &Path) -> io::Result<Result<Session, String>> {
    // Some editors put this in front of whatever they save.
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    let mut file = BufReader::new(File::open(path)?);
    if file.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        file.consume(BYTE_ORDER_MARK.len());
    }
    match serde_json::from_reader(file) {
        Ok(saved) => Ok(Saved::open(saved)),
        Err(error) if error.is_io() => Err(error.into()),
        Err(error) => Ok(Err(error.to_string())),
    }
}

/// A past game's file, if it still holds that game. Another window may have played on in the file,
/// or have removed it and given its number to another game.
fn unchanged_file(game: &PastGame) -> Option<&PathBuf> {
    let holds_it = |file: &&PathBuf| read(file).ok().and_then(Result::ok) == game.session;
    game.file.as_ref().filter(holds_it)
}

fn replace(path: &Path, session: &Session) -> io::Result<()> {
    output::replace(path, &serde_json::to_vec(&Saved::V1(session))?)
}

fn add_past(folder: &Path, session: &Session) -> io::Result<PathBuf> {
    let last = numbered(folder, PAST)
        .into_iter()
        .map(|(number, _)| number)
        .max();
    let name = |n| folder.join(format!("{PAST}{}.json", u64::from(last.unwrap_or(0)) + n));
    create_numbered(name, &serde_json::to_vec(&Saved::V1(session))?)
}

/// The files whose names are the prefix, a number and `.json`, with their numbers.
fn numbered(folder: &Path, prefix: &str) -> Vec<(u32, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let with_number = |path: PathBuf| {
        let name = path.file_name()?.to_str()?;
        Some((
            name.strip_prefix(prefix)?
                .strip_suffix(".json")?
                .parse()
                .ok()?,
            path,
        ))
    };
    files.filter_map(|file| with_number(file.path())).collect()
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let name = |n| path.with_file_name(format!("{DAMAGED}{n}.json"));
    let kept = create_numbered(name, &[])?;
    fs::rename(path, &kept).inspect_err(|_| drop(fs::remove_file(&kept)))?;
    Ok(kept)
}

/// Writes a record to a new file in the current folder.
pub fn export(record: &[u8]) -> io::Result<PathBuf> {
    create_numbered(|n| format!("weiqi-{n}.sgf").into(), record)
}

/// Writes the first file of a numbered sequence that does not exist yet.
fn create_numbered(name: impl Fn(u64) -> PathBuf, contents: &[u8]) -> io::Result<PathBuf> {
    let mut free = (1..).map(name).filter(|path| !path.exists());
    loop {
        let path = free.next().ok_or(ErrorKind::AlreadyExists)?;
        match output::create(&path, contents) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(|()| path),
        }
    }
}
