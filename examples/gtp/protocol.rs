//! The form of GTP's commands and replies. It knows no command and no Go.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::{iter, thread};

/// The longest line, in bytes. Every point of the largest board fits many times over.
const LONGEST_LINE: usize = 1 << 16;
/// The most lines that are read ahead, which bounds the memory that they take.
const READ_AHEAD: usize = 256;

/// The text of a failure.
pub struct Failure(pub String);

impl<T: ToString> From<T> for Failure {
    fn from(cause: T) -> Failure {
        Failure(cause.to_string())
    }
}

/// The text of a success, or a failure.
pub type Reply = Result<String, Failure>;

/// One line that needs a reply.
pub struct Command {
    /// Digits, or nothing.
    id: String,
    /// `None` if the line was too long.
    text: Option<String>,
}

impl Command {
    /// The name, then the arguments.
    pub fn words(&self) -> Result<Vec<&str>, Failure> {
        match &self.text {
            Some(text) => Ok(text.split_ascii_whitespace().collect()),
            None => Err(format!("line longer than {LONGEST_LINE} bytes").into()),
        }
    }
}

enum Line {
    Command(Command),
    /// Empty, or only a comment. It gets no reply.
    Blank,
}

/// Standard input. A thread of its own reads it, so that lines arrive while the engine is busy.
pub struct Input(Receiver<io::Result<Line>>);

impl Input {
    pub fn listen() -> io::Result<Input> {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        thread::Builder::new().spawn(move || {
            let mut input = io::stdin().lock();
            iter::from_fn(|| read(&mut input).transpose()).try_for_each(|line| sender.send(line))
        })?;
        Ok(Input(receiver))
    }

    /// Waits for the next command. `None` at the end of the input.
    pub fn next_command(&self) -> io::Result<Option<Command>> {
        for line in &self.0 {
            if let Line::Command(command) = line? {
                return Ok(Some(command));
            }
        }
        Ok(None)
    }
}

/// The next line, or `None` at the end of the input.
fn read(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let mut limited = input.by_ref().take(LONGEST_LINE as u64 + 1);
    if limited.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_cut = bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n");
    if is_cut {
        input.skip_until(b'\n')?;
    }
    let too_long = is_cut && !bytes.contains(&b'#');
    let line = clean(&String::from_utf8_lossy(&bytes));
    let line = line.trim_ascii();
    if line.is_empty() && !too_long {
        return Ok(Some(Line::Blank));
    }
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let has_id = first.bytes().all(|byte| byte.is_ascii_digit());
    let (id, text) = if has_id { (first, rest) } else { ("", line) };
    Ok(Some(Line::Command(Command {
        id: id.to_owned(),
        text: (!too_long).then(|| text.to_owned()),
    })))
}

/// GTP's preprocessing. The byte-order mark goes too, since Windows starts piped text with one.
fn clean(line: &str) -> String {
    line.chars()
        .take_while(|&c| c != '#')
        .map(|c| if c == '\t' { ' ' } else { c })
        .filter(|&c| !c.is_ascii_control() && c != '\u{feff}')
        .collect()
}

/// Answers a command. An empty line ends a reply, so none is written within it.
pub fn write(output: &mut impl Write, command: &Command, reply: &Reply) -> io::Result<()> {
    let (sign, text) = match reply {
        Ok(text) => ('=', text),
        Err(Failure(text)) => ('?', text),
    };
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    writeln!(output, "{sign}{} {first}", command.id)?;
    for line in lines.filter(|line| !line.trim().is_empty()) {
        writeln!(output, "{line}")?;
    }
    writeln!(output)?;
    output.flush()
}
