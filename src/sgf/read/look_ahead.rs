//! Sampling an SGF game's text before its encoding is known, and so before its end is.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};

use super::brackets::likely_length;
use super::encoding::ESCAPE;
use super::guess::Sample;
use super::scan;

/// The encodings in which a character can end in the byte of a backslash.
static WITH_BACKSLASHES: [&Encoding; 3] = [GBK, BIG5, SHIFT_JIS];

/// How many bytes a look may cover. Looks that miss the end of their games use it up, so all the
/// looks in a file cover a few times its length at most.
#[derive(Clone, Copy)]
pub(super) struct Reach(usize);

impl Reach {
    /// Enough for a guess, and to find a `CA` that stands after long comments.
    pub(super) const FULL: Reach = Reach(1 << 16);
    const LEAST: usize = 64;

    /// What is left for the next game, after one of `length` bytes.
    pub(super) fn after(self, covered: usize, length: usize) -> Reach {
        let earned = self.0.saturating_add(length.saturating_mul(2));
        Reach(
            earned
                .saturating_sub(covered)
                .clamp(Reach::LEAST, Reach::FULL.0),
        )
    }
}

/// What a look at the rest of a game has found.
#[derive(Default)]
pub(super) struct Look<'a> {
    pub(super) sample: Sample,
    /// The first `CA`.
    pub(super) label: Option<&'a [u8]>,
    /// The number of bytes looked at.
    pub(super) covered: usize,
}

impl<'a> Look<'a> {
    /// `bytes` start inside a value, `depth` parentheses deep.
    pub(super) fn take(bytes: &'a [u8], mut depth: usize, reach: Reach) -> Look<'a> {
        // The first value's ASCII start tells nothing, however long it is.
        let start = bytes
            .iter()
            .take_while(|byte| byte.is_ascii() && **byte != ESCAPE);
        let mut rest = &bytes[..bytes.len().min(start.count() + reach.0)];
        let mut look = Look::default();
        let mut is_label = false;
        loop {
            let (value, after) = rest.split_at(likely_length(rest));
            if is_label {
                look.label.get_or_insert(value);
            } else if !value.is_ascii() || value.contains(&ESCAPE) {
                look.sample.add(value);
                if matches!(value, [.., 0x80..=0xFF, b'\\']) {
                    look.sample.candidates = Some(&WITH_BACKSLASHES);
                }
            }
            let open = after.iter().position(|&byte| byte == b'[');
            look.covered += value.len() + open.unwrap_or(after.len());
            let Some(open) = open else { return look };
            for (at, &byte) in after[..open].iter().enumerate() {
                match byte {
                    b'(' if scan::opens_another_game(&after[at..]) => return look,
                    b'(' => depth += 1,
                    b')' if depth <= 1 => return look,
                    b')' => depth -= 1,
                    _ => {}
                }
            }
            let mut words = after[..open]
                .trim_ascii_end()
                .rsplit(|byte| !byte.is_ascii_alphabetic());
            is_label = words
                .next()
                .is_some_and(|name| scan::is_among(name, &["CA"]));
            rest = &after[open + 1..];
        }
    }
}
