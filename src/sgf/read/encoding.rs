//! From a file's bytes to its text, for every format.

use alloc::borrow::Cow;
use alloc::string::String;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use super::brackets;
use super::warnings::{Spot, Warnings};
use crate::sgf::game::servers::is_fox;
use crate::sgf::record::warning::WarningKind;
use crate::sgf::tree::Place;

/// ISO-2022-JP is written in ASCII's bytes, and switches to Japanese with this one.
const ESCAPE: u8 = 0x1B;

/// No name of an encoding is longer than this.
const LONGEST_NAME: usize = 64;

/// More bytes than this do not make a guess better.
const ENOUGH_TO_GUESS: usize = 1 << 16;

pub(super) const HOW_TO_NAME: &str = "name the encoding with parse_with_encoding or --encoding";

/// A file's text, and what is in doubt about it.
pub(crate) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    encoding: &'static Encoding,
    /// Whether neither the file nor the caller has named that encoding.
    is_guess: bool,
    is_damaged: bool,
}

/// The encoding is the first of: a byte-order mark, the one `asked` for, UTF-8 if the bytes are that,
/// the one that the file declares, and a guess.
pub(super) fn decode<'a>(bytes: &'a [u8], asked: Option<&'static Encoding>) -> Decoded<'a> {
    let is_plain = bytes.is_ascii() && !bytes.contains(&ESCAPE);
    let marked = Encoding::for_bom(bytes).map(|(marked, _)| marked);
    let (encoding, is_guess) = match marked.or(asked).or(is_plain.then_some(UTF_8)) {
        Some(encoding) => (encoding, false),
        None if !bytes.is_ascii() && str::from_utf8(bytes).is_ok() => {
            (UTF_8, declared(bytes).is_some_and(|other| other != UTF_8))
        }
        None => declared(bytes).map_or_else(|| (guess(bytes), true), |named| (named, false)),
    };
    let (text, is_damaged) = brackets::read_mended(bytes, encoding, is_guess, |bytes| {
        let (text, _, is_damaged) = encoding.decode(bytes);
        (text, is_damaged)
    });
    Decoded {
        text,
        encoding,
        is_guess,
        is_damaged,
    }
}

/// The encoding that SGF's `CA` or UGF's `Lang` names. It is no UTF-16, or its name would not show.
/// Fox names none and always writes UTF-8, so its own name stands for that.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let properties = |name| values(bytes, name, b'[', b"(;]");
    let mut labels = properties("CA").chain(values(bytes, "Lang", b'=', b"\r\n"));
    labels
        .find_map(|label| for_label(label).filter(|&named| named.output_encoding() == named))
        .or_else(|| is_fox(properties).then_some(UTF_8))
}

/// The start of each value that follows `name` and `sign`. The name may be in any letter case, and
/// comes after one of `openers`.
fn values<'a>(
    bytes: &'a [u8],
    name: &'a str,
    sign: u8,
    openers: &'a [u8],
) -> impl Iterator<Item = &'a [u8]> {
    (0..bytes.len())
        .filter(move |&at| bytes[at] == sign)
        .filter_map(move |at| {
            let head = bytes[..at].trim_ascii_end();
            let (before, own) = head.split_at(head.len().checked_sub(name.len())?);
            let opener = before
                .iter()
                .rfind(|byte| openers.contains(byte) || !byte.is_ascii_whitespace())?;
            if !own.eq_ignore_ascii_case(name.as_bytes()) || !openers.contains(opener) {
                return None;
            }
            let value = &bytes[at + 1..bytes.len().min(at + 1 + LONGEST_NAME)];
            value.split(|byte| b"]\r\n".contains(byte)).next()
        })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = Encoding::ascii_valid_up_to(bytes) + ENOUGH_TO_GUESS;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes[..bytes.len().min(end)], end >= bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

impl Decoded<'_> {
    /// Warns of the doubts that touch `game`, which is a part of the text and begins at `start`.
    pub(super) fn warn(&self, game: &str, start: Place, warnings: &mut Warnings) {
        let name = self.encoding.name();
        let mut warn_at = |is_touched: fn(char) -> bool, doubt: String| {
            if let Some(offset) = game.find(is_touched) {
                let spot = Spot::Place(start.after(&game[..offset]));
                let message = format_args!("{doubt}; if the text is wrong, {HOW_TO_NAME}");
                warnings.add(WarningKind::Encoding, spot, message);
            }
        };
        if self.is_guess {
            let doubt = format!("the text is read as {name}, which is a guess");
            // Joined files leave their byte-order marks behind.
            warn_at(|char| !char.is_ascii() && char != '\u{FEFF}', doubt);
        }
        if self.is_damaged {
            let doubt = format!("bytes that are not {name} are read as U+FFFD");
            warn_at(|char| char == char::REPLACEMENT_CHARACTER, doubt);
        }
    }
}

/// The encoding that `label` names: the web's labels, and the spellings of Java and Windows.
pub(super) fn for_label(label: &[u8]) -> Option<&'static Encoding> {
    let known = |label: &[u8]| Encoding::for_label_no_replacement(label);
    known(label).or_else(|| {
        let letters = label.iter().filter(|byte| byte.is_ascii_alphanumeric());
        let name: String = letters
            .map(|byte| char::from(byte.to_ascii_lowercase()))
            .collect();
        let code_page = ["cp", "ms", "windows"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix));
        match code_page.unwrap_or(&name) {
            "65001" | "utf8bom" | "utf8sig" => Some(UTF_8),
            "utf16" | "utf16le" => Some(UTF_16LE),
            "utf16be" => Some(UTF_16BE),
            "936" | "euccn" => Some(GBK),
            "950" => Some(BIG5),
            "932" | "shiftjis" => Some(SHIFT_JIS),
            "949" | "euckr" | "uhc" => Some(EUC_KR),
            "macroman" => Some(MACINTOSH),
            rest => known(name.as_bytes()).or_else(|| known(format!("cp{rest}").as_bytes())),
        }
    })
}
