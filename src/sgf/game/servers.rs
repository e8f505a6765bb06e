//! Which server or program wrote a record, where that changes what it means.

use crate::sgf::record::Record;
use crate::sgf::tree::ROOT;

/// Fox names itself in `AP`, and so does YuanYu, which writes the same dialect. Older files
/// claim to be GNU Go's, but lack the name that GNU Go gives each game.
pub(crate) fn is_fox<'a, I>(values: impl Fn(&'static str) -> I) -> bool
where
    I: Iterator<Item = &'a [u8]>,
{
    let is_unnamed = values("GN").next().is_some_and(<[u8]>::is_empty);
    values("AP").map(<[u8]>::trim_ascii).any(|program| {
        program.starts_with(b"foxwq")
            || program == b"YuanYu"
            || (program == b"GNU Go:3.8" && is_unnamed)
    })
}

impl Record {
    /// This crate's own files have every number in points.
    pub(crate) fn is_ours(&self) -> bool {
        self.values(ROOT, "AP").any(|raw| raw.starts_with("weiqi:"))
    }

    pub(crate) fn is_fox(&self) -> bool {
        is_fox(|name| self.values(ROOT, name).map(str::as_bytes))
    }

    /// Online-Go names itself, and the game's address, as the place.
    pub(crate) fn is_online_go(&self) -> bool {
        self.values(ROOT, "PC")
            .next()
            .is_some_and(|place| place.trim_start().starts_with("OGS:"))
    }
}
