//! Says on standard error how far long work has got.

use std::time::{Duration, Instant};

use super::report;
use crate::t;
use crate::text::Text;

const PAUSE: Duration = Duration::from_secs(1);

/// Speaks after a second, and less often the longer it has run.
pub struct ProgressReporter {
    began: Instant,
    due: Duration,
}

impl ProgressReporter {
    pub fn start() -> ProgressReporter {
        ProgressReporter { began: Instant::now(), due: PAUSE }
    }

    /// This share of the work is done, from 0 to 1, and `done` says what that is. It is asked only when a line is
    /// due, since reading the messages takes longer than a small `solve` does.
    pub fn share(&mut self, share: f64, done: impl FnOnce() -> Text) {
        if let Some(line) = self.line_at(self.began.elapsed(), share, done) {
            report(line);
        }
    }

    fn line_at(&mut self, elapsed: Duration, share: f64, done: impl FnOnce() -> Text) -> Option<String> {
        (elapsed >= self.due && share > 0.0 && share < 1.0).then(|| {
            self.due = elapsed + PAUSE.max(elapsed / 10);
            let left = elapsed.as_secs_f64() * (1.0 - share) / share;
            t!("command-progress", done = done(), percent = (100.0 * share) as u32, seconds = left.ceil() as u64)
                .to_string()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_speaks_after_a_second_then_less_often_and_not_at_the_end() {
        let mut reporter = ProgressReporter::start();
        let mut at = |millis, share| reporter.line_at(Duration::from_millis(millis), share, || Text::figure("some"));
        assert_eq!(at(900, 0.125), None);
        assert_eq!(at(1000, 0.25).as_deref(), Some("some (25%), about 3 s left"));
        assert_eq!(at(1900, 0.25), None);
        assert_eq!(at(60_000, 0.5).as_deref(), Some("some (50%), about 60 s left"));
        assert_eq!(at(65_000, 0.75), None);
        assert_eq!(at(90_000, 1.0), None);
    }
}
