//! The sound thread: finds a device, feeds it while there is something to hear, and sleeps otherwise.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::cues::{Mix, Sound};
use super::mixer::Mixer;
use super::output::{Device, PERIOD_FRAMES};
use super::score::Score;

/// The wait between tries at opening a device.
const RETRY: Duration = Duration::from_secs(3);
/// An effect that a stalled device has delayed for longer than this would only confuse.
const STALE: Duration = Duration::from_millis(250);
/// More sound than a real device takes at once.
const LARGEST_BURST: Duration = Duration::from_millis(200);
/// A stream that starts can lose its first milliseconds, so they are silence rather than a note's attack.
const LEAD_IN_PERIODS: usize = 2;

pub enum Request {
    Play { sound: Sound, asked: Instant },
    Mix(Mix),
}

/// Why feeding a device ended.
#[derive(Debug, PartialEq)]
enum End {
    DeviceLost,
    AudioDropped,
}

/// Serves `requests` until their sender is dropped.
pub fn run<D: Device>(requests: &Receiver<Request>, open: impl Fn() -> io::Result<D>) {
    let score = Score::built_in().expect("the built-in score is covered by tests");
    let mut mix = Mix::MUTED;
    let mut next_try = Instant::now();
    loop {
        let wait = if mix.is_muted() { Duration::MAX } else { next_try.saturating_duration_since(Instant::now()) };
        match requests.recv_timeout(wait) {
            Ok(Request::Mix(new)) => mix = new,
            Ok(Request::Play { .. }) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if !mix.is_muted() && Instant::now() >= next_try {
            if open().is_ok_and(|mut device| feed(&mut device, &score, requests, &mut mix) == End::AudioDropped) {
                return;
            }
            next_try = Instant::now() + RETRY;
        }
    }
}

/// Keeps `mix` up to date, so that the next device starts with the right one.
fn feed(device: &mut impl Device, score: &Score, requests: &Receiver<Request>, mix: &mut Mix) -> End {
    let mut mixer = Mixer::new(score, device.sample_rate(), *mix).expect("the built-in score has a theme");
    let mut next_write = Instant::now();
    let mut is_awake = false;
    loop {
        let wait = if mixer.is_resting() { Duration::MAX } else { Duration::ZERO };
        match requests.recv_timeout(wait) {
            Ok(Request::Mix(new)) => {
                *mix = new;
                mixer.set_mix(new);
            }
            Ok(Request::Play { asked, .. }) if asked.elapsed() > STALE => {}
            Ok(Request::Play { sound, .. }) => mixer.play(sound),
            Err(RecvTimeoutError::Disconnected) => return End::AudioDropped,
            Err(RecvTimeoutError::Timeout) => {
                pace(&mut next_write, mixer.period());
                if write_period(device, &mut mixer, &mut is_awake).is_err() {
                    return End::DeviceLost;
                }
            }
        }
    }
}

/// Wakes the device first if it rests, and rests it afterwards if nothing more is to be heard.
fn write_period(device: &mut impl Device, mixer: &mut Mixer, is_awake: &mut bool) -> io::Result<()> {
    if !*is_awake {
        for _ in 0..LEAD_IN_PERIODS {
            device.write(&[[0.0; 2]; PERIOD_FRAMES])?;
        }
    }
    device.write(&mixer.render())?;
    *is_awake = !mixer.is_resting();
    if *is_awake { Ok(()) } else { device.rest() }
}

/// Keeps a device that never makes a write wait, such as ALSA's `null`, from spinning a core.
/// It allows bursts and a tenth over real time, so it never holds back a real device.
fn pace(next_write: &mut Instant, period: Duration) {
    let now = Instant::now();
    *next_write = (*next_write).max(now) + period.mul_f32(0.9);
    thread::sleep((*next_write - now).saturating_sub(LARGEST_BURST));
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};

    use super::super::output::Period;
    use super::*;

    const MUSIC: Mix = Mix { music: 80, effects: 80, music_playing: true, tension: 0.0 };

    /// Takes so many periods and then vanishes. Once rested it drops the game's end of the channel.
    struct Fake {
        periods_left: usize,
        heard_sound: bool,
        game: Option<Sender<Request>>,
    }

    impl Device for Fake {
        fn sample_rate(&self) -> u32 {
            48_000
        }

        fn write(&mut self, period: &Period) -> io::Result<()> {
            self.periods_left = self.periods_left.checked_sub(1).ok_or(io::ErrorKind::NotConnected)?;
            self.heard_sound |= period.iter().any(|frame| frame[0].abs() > 0.01);
            Ok(())
        }

        fn rest(&mut self) -> io::Result<()> {
            self.game = None;
            Ok(())
        }
    }

    fn feed_fake(periods: usize, queued: Vec<Request>) -> (End, Fake, Mix) {
        let (game, requests) = mpsc::channel();
        queued.into_iter().for_each(|request| game.send(request).unwrap());
        let mut device = Fake { periods_left: periods, heard_sound: false, game: Some(game) };
        let mut mix = Mix { music_playing: false, ..MUSIC };
        (feed(&mut device, &Score::built_in().unwrap(), &requests, &mut mix), device, mix)
    }

    #[test]
    fn the_device_rests_after_an_effect() {
        // Dated ahead, so that it isn't stale however slowly the test runs.
        let asked = Instant::now() + Duration::from_secs(3600);
        let (end, device, _) = feed_fake(300, vec![Request::Play { sound: Sound::Move, asked }]);
        assert_eq!(end, End::AudioDropped);
        assert!(device.heard_sound && device.game.is_none());
    }

    #[test]
    fn a_device_that_vanishes_leaves_the_mix_for_the_next_one() {
        let (end, device, mix) = feed_fake(10, vec![Request::Mix(MUSIC)]);
        assert_eq!((end, mix), (End::DeviceLost, MUSIC));
        assert!(device.heard_sound);
    }

    #[test]
    fn a_device_is_sought_only_once_unmuted_and_its_absence_is_no_error() {
        for (mix, expected_tries) in [(Mix { music: 0, effects: 0, ..MUSIC }, 0), (MUSIC, 1)] {
            let (game, requests) = mpsc::channel();
            game.send(Request::Mix(mix)).unwrap();
            drop(game);
            let tries = std::cell::Cell::new(0);
            run(&requests, || {
                tries.set(tries.get() + 1);
                Err::<Fake, _>(io::ErrorKind::NotFound.into())
            });
            assert_eq!(tries.get(), expected_tries);
        }
    }
}
