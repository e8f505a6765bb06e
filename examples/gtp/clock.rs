//! Time control: how long the next move may take.

use std::time::Duration;

/// Kept back from every move for the controller and the network.
const LAG: Duration = Duration::from_millis(50);
/// The share of a move's time that is used, since the search overruns by part of a slice.
const SHARE: f64 = 0.8;
/// Over thirty years. Longer times are cut to this, so that no sum of times can overflow.
const FOREVER: f64 = 1e9;

/// Reads a number of seconds, such as `30` or `0.5`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds.is_finite() && seconds >= 0.0 => {
            Ok(Duration::from_secs_f64(seconds.abs().min(FOREVER)))
        }
        _ => Err("expected a number of seconds, such as 2 or 0.5"),
    }
}

/// What follows the main time.
#[derive(Clone, Copy)]
pub enum Overtime {
    /// Nothing: the game is lost.
    None,
    /// This long for each move. Spare periods are never spent.
    Byoyomi(Duration),
    /// This long for so many moves.
    Canadian(Duration, u32),
}

impl Overtime {
    /// A whole period, and the moves to make in it.
    fn period(self) -> (Duration, u32) {
        match self {
            Overtime::None => (Duration::ZERO, 1),
            Overtime::Byoyomi(time) => (time, 1),
            Overtime::Canadian(time, moves) => (time, moves.max(1)),
        }
    }
}

/// One player's clock. It runs by itself between the controller's corrections.
#[derive(Clone, Copy)]
pub struct Clock {
    main: Duration,
    overtime: Overtime,
    left: Duration,
    /// The moves to make within `left`; 0 in main time.
    moves: u32,
}

impl Clock {
    /// `None` if there is no time at all, which is how some controllers say that there is no limit.
    pub fn new(main: Duration, overtime: Overtime) -> Option<Clock> {
        let has_time = !(main + overtime.period().0).is_zero();
        has_time.then_some(Clock {
            main,
            overtime,
            left: main,
            moves: 0,
        })
    }

    /// Back to the start of a game.
    pub fn reset(&mut self) {
        (self.left, self.moves) = (self.main, 0);
    }

    /// Takes the controller's word. Under byo-yomi, `count` is of periods and not of moves.
    pub fn set(&mut self, left: Duration, count: u32) {
        self.left = left;
        self.moves = match self.overtime {
            Overtime::Byoyomi(_) => count.min(1),
            _ => count,
        };
    }

    /// The time for one move, if about `moves_to_come` more are needed to end the game.
    pub fn allowance(&self, moves_to_come: u32) -> Duration {
        let (period, moves) = self.overtime.period();
        let even_share = match self.moves {
            0 => self.left / moves_to_come.max(1) + period / moves,
            moves => self.left / moves,
        };
        even_share.mul_f64(SHARE).saturating_sub(LAG)
    }

    /// Charges a move.
    pub fn spend(&mut self, mut time: Duration) {
        if self.moves == 0 {
            if time <= self.left {
                self.left -= time;
                return;
            }
            time -= self.left;
            (self.left, self.moves) = self.overtime.period();
        }
        (self.left, self.moves) = match self.moves {
            1 => self.overtime.period(),
            moves => (self.left.saturating_sub(time), moves - 1),
        };
    }
}
