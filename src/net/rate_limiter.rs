//! A limit on how often something may happen.

use super::sockets::Time;

/// So many at once, and then one in each gap.
#[derive(Clone, Copy)]
pub struct RateLimiter {
    burst: u64,
    gap: Time,
    whole_at: Time,
}

impl RateLimiter {
    pub const fn new(burst: u64, gap: Time) -> RateLimiter {
        RateLimiter { burst, gap, whole_at: 0 }
    }

    pub fn is_spent(&self, now: Time) -> bool {
        self.whole_at + self.gap > now + self.burst * self.gap
    }

    pub fn is_whole(&self, now: Time) -> bool {
        self.whole_at <= now
    }

    pub fn spend(&mut self, now: Time) {
        self.whole_at = self.whole_at.max(now) + self.gap;
    }
}
