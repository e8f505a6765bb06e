//! The handicap between two players over many games.

/// One of the two players of a [`Series`], whichever colour they hold.
///
/// ```
/// use weiqi::{Seat, Series};
///
/// let series = Series::with_handicap(Seat::Second, 3);
/// assert_eq!(series.black(), Seat::Second);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// The player who takes Black in even games.
    First,
    /// The player who takes White in even games.
    Second,
}

/// The number of wins in a row that moves the handicap.
pub(crate) const STREAK: u8 = 3;

/// Two players' running score, which moves the handicap by one after three wins in a row.
///
/// ```
/// use weiqi::{Seat, Series};
///
/// let mut series = Series::new();
/// for _ in 0..3 {
///     series.record(Some(Seat::First));
/// }
/// assert_eq!((series.black(), series.handicap()), (Seat::Second, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Series {
    /// The handicap that `First` receives; negative if `Second` receives it.
    pub(crate) first_receives: i32,
    /// The last winner and their wins in a row, always fewer than [`STREAK`].
    pub(crate) streak: Option<(Seat, u8)>,
    pub(crate) wins: [u32; 2],
}

impl Series {
    /// A series that starts with even games.
    pub fn new() -> Series {
        Series::default()
    }

    /// A series that starts with `black` receiving this handicap. With 0 it is [`Series::new`].
    pub fn with_handicap(black: Seat, handicap: u16) -> Series {
        Series {
            first_receives: match black {
                Seat::First => i32::from(handicap),
                Seat::Second => -i32::from(handicap),
            },
            ..Series::new()
        }
    }

    /// Records a game. `None` is a draw, which ends a streak.
    pub fn record(&mut self, winner: Option<Seat>) {
        let streak = self.streak.take();
        let Some(winner) = winner else { return };
        self.wins[winner as usize] = self.wins(winner).saturating_add(1);
        let in_a_row = match streak {
            Some((seat, wins)) if seat == winner => wins + 1,
            _ => 1,
        };
        if in_a_row < STREAK {
            self.streak = Some((winner, in_a_row));
        } else {
            let step = if winner == Seat::First { -1 } else { 1 };
            let most = i32::from(u16::MAX);
            self.first_receives = (self.first_receives + step).clamp(-most, most);
        }
    }

    /// The handicap of the next game.
    pub fn handicap(&self) -> u16 {
        self.first_receives.unsigned_abs() as u16
    }

    /// Who takes Black in the next game.
    pub fn black(&self) -> Seat {
        if self.first_receives >= 0 {
            Seat::First
        } else {
            Seat::Second
        }
    }

    /// The number of games that this player has won.
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat as usize]
    }
}
