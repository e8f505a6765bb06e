//! What the small types share in reading and writing text.

use alloc::string::ToString;
use core::fmt;

/// Writes `text`, honouring the width and alignment that the caller asked for.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    match f.width() {
        Some(_) => f.pad(&text.to_string()),
        None => f.write_fmt(text),
    }
}

/// Reads one or more decimal digits and nothing else. Too large a number gives `u32::MAX`.
pub(crate) fn digits(text: &str) -> Option<u32> {
    let all_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    all_digits.then(|| text.parse().unwrap_or(u32::MAX))
}
