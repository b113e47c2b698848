//! The sound thread: finds a device, feeds it while there is something to hear, and sleeps otherwise.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::buffer::Buffer;
use super::cues::{Mix, Sound};
use super::mixer::Mixer;
use super::output::{Device, PERIOD_FRAMES, Period, UNDERRUN};
use super::score::Score;

/// A device that worked for this long is replaced at once, as when headphones are plugged in.
const WORKED: Duration = Duration::from_secs(1);
/// Otherwise the wait between tries doubles from the first of these to the second.
const SHORTEST_RETRY: Duration = Duration::from_millis(25);
const LONGEST_RETRY: Duration = Duration::from_secs(2);
/// An effect that a stalled device has delayed for longer than this would only confuse.
const STALE: Duration = Duration::from_millis(250);
/// More sound than a real device takes at once.
const LARGEST_BURST: Duration = Duration::from_millis(250);
/// A stream that starts can lose its first milliseconds, so they are silence rather than a note's attack.
const LEAD_IN_PERIODS: usize = 2;

pub enum Request {
    Play { sound: Sound, asked: Instant },
    Mix(Mix),
}

/// Why feeding a device ended, if not by its error.
#[derive(Debug, PartialEq)]
enum End {
    BufferShrank,
    AudioDropped,
}

/// What outlives any one device, so that the music keeps its place.
struct Playback<'a> {
    requests: &'a Receiver<Request>,
    mixer: Mixer<'a>,
    buffer: Buffer,
}

/// Serves `requests` until their sender is dropped. `open` is told how much sound the device should hold.
pub fn run<D: Device>(requests: &Receiver<Request>, mut open: impl FnMut(Duration) -> io::Result<D>) {
    let score = Score::built_in().expect("the built-in score is covered by tests");
    let mixer = Mixer::new(&score, 48_000, Mix::MUTED).expect("the built-in score has all the music");
    let mut playback = Playback { requests, mixer, buffer: Buffer::smallest(Instant::now()) };
    let mut retry = Duration::ZERO;
    while playback.wait_without_device(Instant::now() + retry).is_ok() {
        retry = (2 * retry).clamp(SHORTEST_RETRY, LONGEST_RETRY);
        let Ok(mut device) = open(playback.buffer.length()) else { continue };
        let opened = Instant::now();
        match playback.feed(&mut device) {
            Ok(End::AudioDropped) => return,
            Err(error) if error.kind() == UNDERRUN => playback.buffer.ran_dry(Instant::now()),
            Ok(End::BufferShrank) | Err(_) => {}
        }
        if opened.elapsed() >= WORKED {
            retry = Duration::ZERO;
        }
    }
}

impl Playback<'_> {
    /// Waits until then, and for as long as all is muted. Nobody could hear an effect meanwhile.
    fn wait_without_device(&mut self, until: Instant) -> Result<(), End> {
        loop {
            let is_muted = self.mixer.mix().is_muted();
            let wait = until.saturating_duration_since(Instant::now());
            if wait.is_zero() && !is_muted {
                return Ok(());
            }
            match self.requests.recv_timeout(if is_muted { Duration::MAX } else { wait }) {
                Ok(Request::Mix(mix)) => self.mixer.set_mix(mix),
                Ok(Request::Play { .. }) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(End::AudioDropped),
            }
        }
    }

    /// Takes all that has been asked for, and sleeps for as long as there is nothing to hear.
    fn take_requests(&mut self) -> Result<(), End> {
        loop {
            let wait = if self.mixer.is_resting() { Duration::MAX } else { Duration::ZERO };
            match self.requests.recv_timeout(wait) {
                Ok(Request::Mix(mix)) => self.mixer.set_mix(mix),
                Ok(Request::Play { asked, .. }) if asked.elapsed() > STALE => {}
                Ok(Request::Play { sound, .. }) => self.mixer.play(sound),
                Err(RecvTimeoutError::Timeout) => return Ok(()),
                Err(RecvTimeoutError::Disconnected) => return Err(End::AudioDropped),
            }
        }
    }

    fn feed(&mut self, device: &mut impl Device) -> io::Result<End> {
        self.mixer.set_sample_rate(device.sample_rate());
        let mut is_mid_note = !self.mixer.is_resting();
        let mut is_awake = false;
        let mut next_write = Instant::now();
        loop {
            pace(&mut next_write, self.mixer.period());
            if is_awake {
                device.wait_for_room()?;
            }
            if let Err(end) = self.take_requests() {
                return Ok(end);
            }
            if !is_awake {
                (0..LEAD_IN_PERIODS).try_for_each(|_| device.write(&[[0.0; 2]; PERIOD_FRAMES]))?;
            }
            let mut period = self.mixer.render();
            if std::mem::take(&mut is_mid_note) {
                fade_in(&mut period);
            }
            device.write(&period)?;
            is_awake = !self.mixer.is_resting();
            if !is_awake {
                device.rest()?;
                // A new buffer takes a new stream, and only in silence is that unheard.
                if self.buffer.shrink_if_calm(Instant::now()) {
                    return Ok(End::BufferShrank);
                }
            }
        }
    }
}

/// Sound that sets in at its full level is heard as a click.
fn fade_in(period: &mut Period) {
    for (index, frame) in period.iter_mut().enumerate() {
        *frame = frame.map(|sample| sample * index as f32 / PERIOD_FRAMES as f32);
    }
}

/// Keeps a device that never makes a write wait, such as ALSA's `null`, from spinning a core.
/// It allows bursts and a tenth over real time, so it never holds back a real device.
fn pace(next_write: &mut Instant, period: Duration) {
    let now = Instant::now();
    *next_write = (*next_write).max(now) + period.mul_f32(0.9);
    thread::sleep((*next_write - now).saturating_sub(LARGEST_BURST));
}

#[cfg(test)]
mod tests;
