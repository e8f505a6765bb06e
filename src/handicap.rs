//! Black's extra stones.

use crate::error::Error;
use crate::point_set::PointSet;
use crate::size::Size;

/// The stones that Black receives before White's first move.
///
/// A handicap of 0 is an even game. With 1, free or fixed alike, Black simply starts, with the
/// handicap komi and no bonus.
///
/// ```
/// use weiqi::{Color, Game, Handicap, Point, Rules, Size};
///
/// let mut game = Game::with_handicap(Size::square(9)?, Rules::chinese(), Handicap::Free(2))?;
/// game.play("C3".parse::<Point>()?)?;
/// assert_eq!((game.turn(), game.handicap_left()), (Color::Black, 1));
/// game.play("G7".parse::<Point>()?)?;
/// assert_eq!(game.turn(), Color::White);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Handicap {
    /// Black makes this many plays in a row, and cannot pass meanwhile.
    Free(u16),
    /// This many stones stand on the star points of a square board, and White starts.
    Fixed(u16),
    /// Stones stand on these points, two or more, and White starts.
    At(PointSet),
}

impl Handicap {
    /// The size of the handicap, and the stones that stand on the board before the first move.
    pub(crate) fn set_out(self, size: Size) -> Result<(u16, PointSet), Error> {
        let all_but_one = size.area() - 1;
        match self {
            Handicap::Free(count @ (0 | 1)) | Handicap::Fixed(count @ (0 | 1)) => {
                Ok((count, PointSet::new()))
            }
            Handicap::Free(count) => {
                fits("free handicap", count.into(), all_but_one, size)?;
                Ok((count, PointSet::new()))
            }
            Handicap::Fixed(count) => {
                fits("fixed handicap", count.into(), size.stars().count(), size)?;
                Ok((count, on_stars(count.into(), size)))
            }
            Handicap::At(points) => {
                if let Some(stray) = (points - size.points()).iter().next() {
                    return Err(Error::off_board()
                        .context(format_args!("handicap stone {stray} on {size}")));
                }
                if points.len() < 2 {
                    return Err(Error::new(
                        "a handicap on given points needs two points or more",
                    ));
                }
                fits("handicap", points.len(), all_but_one, size)?;
                Ok((points.len() as u16, points))
            }
        }
    }
}

fn fits(kind: &str, count: usize, room: usize, size: Size) -> Result<(), Error> {
    if count <= room {
        return Ok(());
    }
    // A handicap of 1 places no stone, so it fits everywhere.
    let largest = room.max(1);
    Err(Error::new(format!(
        "a {kind} of {count} does not fit on {size}: the largest is {largest}"
    )))
}

/// The star points of a fixed handicap. From five up, an odd stone takes the centre.
fn on_stars(count: usize, size: Size) -> PointSet {
    if count >= 5 && !count.is_multiple_of(2) {
        let centre = size.stars().last();
        size.stars().take(count - 1).chain(centre).collect()
    } else {
        size.stars().take(count).collect()
    }
}
