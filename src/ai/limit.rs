//! How long a playout may last.

use crate::size::Size;

/// The moves after which a playout is counted as it stands. Simple ko allows endless cycles.
pub(super) fn move_limit(size: Size) -> u32 {
    3 * size.area() as u32 + 100
}
