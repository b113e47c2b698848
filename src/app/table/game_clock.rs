//! A game's own clock, which counts down, runs and stands.

use crate::app::audio::Sound;
use crate::app::clock::Clock;
use crate::game::Millis;

pub const COUNTDOWN: Millis = 1500;
pub const RESTART_COUNTDOWN: Millis = 500;
/// The countdown ticks this often.
const BEAT: Millis = 500;

#[derive(Default)]
pub struct GameClock {
    /// What the game is advanced to. A new game's own countdown lies below 0.
    pub time: Millis,
    /// How long it waits before it goes on, or `None` while it stands.
    wait: Option<Millis>,
    /// The frame that last moved it.
    frame: Clock,
    /// The latest number of the countdown that has sounded.
    count: Millis,
}

impl GameClock {
    /// Goes on after a countdown, unless the game is still in its own.
    pub fn start(&mut self, countdown: Millis, now: Clock) {
        self.wait = Some(if self.time < 0 { 0 } else { countdown });
        self.frame = now;
    }

    /// Takes the time of a game whose clock is kept elsewhere.
    pub fn follow(&mut self, time: Millis, now: Clock) {
        (self.time, self.frame) = (time.max(-COUNTDOWN), now);
    }

    pub fn stop(&mut self) {
        self.wait = None;
    }

    pub fn is_started(&self) -> bool {
        self.wait.is_some()
    }

    /// Whether the game's time is passing.
    pub fn is_running(&self) -> bool {
        self.wait == Some(0)
    }

    /// What is left of either kind of countdown.
    fn countdown(&self) -> Millis {
        self.wait.map_or(0, |wait| wait.max(-self.time))
    }

    /// The number that the countdown shows, or 0 after it.
    pub fn count(&self) -> Millis {
        (self.countdown() + BEAT - 1) / BEAT
    }

    /// Returns what the countdown says, if it has reached a new number.
    pub fn tick(&mut self, now: Clock) -> Option<Sound> {
        let (wait, elapsed) = (self.wait?, (now - self.frame) as Millis);
        self.wait = Some((wait - elapsed).max(0));
        self.time += (elapsed - wait).max(0);
        self.frame = now;
        let count = self.count();
        if std::mem::replace(&mut self.count, count) == count {
            return None;
        }
        Some(if count > 0 { Sound::Countdown } else { Sound::Go })
    }

    /// The app's time this long after the latest frame.
    pub fn after(&self, delay: Clock) -> Clock {
        self.frame + delay
    }

    /// How long it is until the countdown's next number, during one.
    pub fn next_count(&self) -> Option<Clock> {
        (self.countdown() > 0).then(|| ((self.countdown() - 1) % BEAT + 1) as Clock)
    }
}
