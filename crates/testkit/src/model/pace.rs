//! How often a run compares everything.

/// After each step a run compares what that step changed. To compare every answer at every point takes
/// a hundred times as long, so a run does that only when it is due.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    period: usize,
    steps: usize,
}

impl Pace {
    pub const EVERY_STEP: Pace = Pace::every(1, 0);

    /// Once in `period` steps, as if `head_start` steps had already been made.
    pub const fn every(period: usize, head_start: usize) -> Pace {
        let steps = head_start % period;
        Pace { period, steps }
    }

    /// Counts a step, and tells whether to compare everything after it.
    pub(super) fn is_due(&mut self) -> bool {
        self.steps += 1;
        self.steps.is_multiple_of(self.period)
    }

    /// Whether to compare the queries at the point of the next step, which costs a sixteenth as much.
    pub(super) fn are_queries_due(self) -> bool {
        self.steps.is_multiple_of(self.period.div_ceil(16))
    }

    pub(super) fn steps(self) -> usize {
        self.steps
    }
}
