//! Effects and music, synthesized on their own thread from the text in `assets/sound`.
//!
//! [`Audio`] → `playback` (the thread) → `mixer` → `sequencer` → `voice`, and from the mixer out to a `device`.

mod buffer;
#[cfg(not(target_os = "linux"))]
mod cpal_speaker;
mod cues;
mod device;
mod limiter;
mod listener;
mod mixer;
mod notation;
mod output;
mod piece;
mod playback;
mod room;
mod score;
mod sequencer;
mod voice;

use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Instant;

pub use cues::{Mix, Music, Sound};
pub use listener::Listener;
use playback::Request;

/// Requests past this many are dropped, so that a device that hangs costs neither memory nor a frame.
const QUEUE_LENGTH: usize = 256;

/// The game's handle on sound. No call blocks or fails: without a device there is silence.
pub struct Audio {
    requests: Option<SyncSender<Request>>,
    mix: Mix,
}

impl Audio {
    /// Starts the sound thread, muted until the first [`set_mix`](Self::set_mix).
    pub fn start() -> Self {
        let (requests, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
        let thread = thread::Builder::new().name("sound".into()).spawn(move || playback::run(&inbox, device::open));
        Self { requests: thread.is_ok().then_some(requests), mix: Mix::MUTED }
    }

    /// Makes no sound, and tells a listener what would have been heard.
    pub fn overheard() -> (Self, Listener) {
        let (requests, inbox) = mpsc::sync_channel(QUEUE_LENGTH);
        (Self { requests: Some(requests), mix: Mix::MUTED }, Listener::new(inbox))
    }

    /// Plays an effect. Repeats of it within one frame are heard once.
    pub fn play(&mut self, sound: Sound) {
        if self.mix.effects > 0 {
            self.send(Request::Play { sound, asked: Instant::now() });
        }
    }

    /// Meant to be called every frame; only a change reaches the sound thread.
    pub fn set_mix(&mut self, mix: Mix) {
        if mix != self.mix && self.send(Request::Mix(mix)) {
            self.mix = mix;
        }
    }

    fn send(&self, request: Request) -> bool {
        self.requests.as_ref().is_some_and(|requests| requests.try_send(request).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOUD: Mix = Mix { music: 100, effects: 100, playing: Some(Music::Theme), tension: 0.0 };

    #[test]
    fn a_mix_is_sent_once_and_sent_again_if_the_queue_was_full() {
        let (requests, inbox) = mpsc::sync_channel(1);
        let mut audio = Audio { requests: Some(requests), mix: Mix::MUTED };
        audio.set_mix(LOUD);
        audio.set_mix(Mix::MUTED);
        assert!(matches!(inbox.try_recv(), Ok(Request::Mix(LOUD))));
        audio.set_mix(Mix::MUTED);
        assert!(matches!(inbox.try_recv(), Ok(Request::Mix(Mix::MUTED))));
        audio.set_mix(Mix::MUTED);
        audio.play(Sound::Move);
        assert!(inbox.try_recv().is_err(), "nothing should wake the thread while muted");
    }
}
