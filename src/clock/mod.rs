//! Game clocks.

mod control;
pub(crate) mod time_text;

use core::fmt;
use core::time::Duration;

pub use control::TimeControl;
use time_text::{TimeText, from_nanos};

use crate::error::{Error, ErrorKind};
use crate::text::pad;

/// One player's clock. The caller measures the time, and says how long each move took.
///
/// It is `Copy`, so an undo is an earlier copy. It displays as a player reads it, with seconds
/// rounded up: `9:58`, `9:58 + 5x30s`, and in overtime `0:27 (5 periods)` or `4:12 (17 stones)`.
///
/// ```
/// use std::time::Duration;
/// use weiqi::{Clock, ErrorKind};
///
/// let mut clock = Clock::new("1m+3x30s".parse()?);
/// clock.spend(Duration::from_secs(100))?;
/// assert_eq!(clock.to_string(), "0:30 (2 periods)");
///
/// let thinking = clock.during(Duration::from_secs(48));
/// assert_eq!(thinking.unwrap().to_string(), "0:12 (1 period)");
///
/// let late = clock.spend(Duration::from_secs(61)).unwrap_err();
/// assert_eq!(late.kind(), ErrorKind::OutOfTime);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    control: TimeControl,
    /// What is left of the main time, or in overtime of the running period.
    pub(crate) time: Duration,
    /// The periods or stones left. It is 0 until a move exceeds the main time.
    pub(crate) count: u32,
}

impl Clock {
    /// A clock before the first move.
    pub fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            time: control.main(),
            count: 0,
        }
    }

    /// The time control that it keeps.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// What is left of the main time, increments included.
    pub fn main_left(&self) -> Duration {
        match self.count {
            0 => self.time,
            _ => Duration::ZERO,
        }
    }

    /// What is left of the running period: all of it during the main time, and zero without overtime.
    pub fn period_left(&self) -> Duration {
        self.overtime_left().0
    }

    /// The byo-yomi periods left, the running one included. 0 under any other control.
    pub fn periods_left(&self) -> u32 {
        match self.control {
            TimeControl::ByoYomi { .. } => self.overtime_left().1,
            _ => 0,
        }
    }

    /// The moves still to make in the Canadian period. 0 under any other control.
    pub fn stones_left(&self) -> u32 {
        match self.control {
            TimeControl::Canadian { .. } => self.overtime_left().1,
            _ => 0,
        }
    }

    /// The longest that the next move may take, or `Duration::MAX` if that is less. A move that
    /// takes exactly this long is in time.
    ///
    /// ```
    /// let clock = weiqi::Clock::new("1m+3x30s".parse()?);
    /// assert_eq!(clock.allowance().as_secs(), 150);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn allowance(&self) -> Duration {
        let (period, _) = self.control.overtime();
        let spare = period.saturating_mul(self.periods_left().saturating_sub(1));
        let running = self.main_left().saturating_add(self.period_left());
        running.saturating_add(spare)
    }

    /// What to show while the player has thought for `elapsed` and has yet to move. `None` once
    /// that is past the [allowance](Clock::allowance).
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let clock = weiqi::Clock::new("10m".parse()?);
    /// assert_eq!(clock.during(Duration::from_secs(2)).unwrap().to_string(), "9:58");
    /// assert_eq!(clock.during(Duration::from_secs(601)), None);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn during(&self, elapsed: Duration) -> Option<Clock> {
        let showing = |time, count| Clock {
            time,
            count,
            ..*self
        };
        if let Some(time) = self.time.checked_sub(elapsed) {
            return Some(showing(time, self.count));
        }
        if elapsed > self.allowance() {
            return None;
        }
        let (overtime, (left, count)) = (elapsed - self.main_left(), self.overtime_left());
        if let Some(time) = left.checked_sub(overtime) {
            return Some(showing(time, count));
        }
        // Only spare byo-yomi periods let a move in time come this far, so they are not empty.
        let period = self.control.overtime().0.as_nanos();
        let beyond = (overtime - left).as_nanos();
        let lost = beyond.div_ceil(period);
        let time = from_nanos(lost * period - beyond)?;
        Some(showing(time, count - lost as u32))
    }

    /// Charges a move that took `elapsed`, and then gives what a move earns: Fischer's increment,
    /// or a fresh period.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let mut clock = weiqi::Clock::new("2m+30s".parse()?);
    /// clock.spend(Duration::from_secs(10))?;
    /// assert_eq!(clock.main_left(), Duration::from_secs(140));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OutOfTime`] past the [allowance](Clock::allowance). The clock is then unchanged.
    pub fn spend(&mut self, elapsed: Duration) -> Result<(), Error> {
        let Some(Clock { time, count, .. }) = self.during(elapsed) else {
            let (elapsed, allowance) = (TimeText(elapsed), TimeText(self.allowance()));
            let why = format!("out of time: the move took {elapsed}, and {allowance} was left");
            return Err(Error::of_kind(ErrorKind::OutOfTime, why));
        };
        (self.time, self.count) = match (self.control, count) {
            (TimeControl::Fischer { increment, cap, .. }, _) => {
                let room = cap.unwrap_or(Duration::MAX).saturating_sub(time);
                (time + increment.min(room), 0)
            }
            (TimeControl::ByoYomi { period, .. }, 1..) => (period, count),
            (TimeControl::Canadian { period, stones, .. }, 1) => (period, stones),
            (TimeControl::Canadian { .. }, 2..) => (time, count - 1),
            _ => (time, 0),
        };
        Ok(())
    }

    /// Sets the clock on an arbiter's or a server's word, in the terms of GTP's `time_left` and of
    /// SGF's `BL` and `OB`.
    ///
    /// With a `count` of 0, or without overtime, `time` is the main time left. Otherwise it is what
    /// is left of the running period, with `count` periods or stones, and each is cut to what the
    /// control gives.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let mut clock = weiqi::Clock::new("10m+25/5m".parse()?);
    /// clock.set_left(Duration::from_secs(252), 17);
    /// assert_eq!(clock.to_string(), "4:12 (17 stones)");
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    pub fn set_left(&mut self, time: Duration, count: u32) {
        let (period, most) = self.control.overtime();
        (self.time, self.count) = match count.min(most) {
            0 => (time, 0),
            count => (time.min(period), count),
        };
    }

    /// The time that is running, and the periods or stones left if that is no main time.
    pub(crate) fn face(&self) -> (Duration, u32) {
        match self.main_left() {
            Duration::ZERO => self.overtime_left(),
            main => (main, 0),
        }
    }

    /// What is left of the period, and the periods or stones left.
    fn overtime_left(&self) -> (Duration, u32) {
        match self.count {
            0 => self.control.overtime(),
            count => (self.time, count),
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (time, count) = self.face();
        // Rounded up, so that 0:00 means that nothing is left.
        let all = time.as_nanos().div_ceil(time_text::SECOND.as_nanos());
        let time = match (all / 3600, all / 60 % 60, all % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        };
        let (sign, noun) = match self.control {
            TimeControl::Canadian { .. } => ('/', "stone"),
            _ => ('x', "period"),
        };
        match (count, self.control.overtime()) {
            (0, (_, 0)) => pad(f, format_args!("{time}")),
            (0, (period, all)) => pad(f, format_args!("{time} + {all}{sign}{}", TimeText(period))),
            (1, _) => pad(f, format_args!("{time} (1 {noun})")),
            _ => pad(f, format_args!("{time} ({count} {noun}s)")),
        }
    }
}
