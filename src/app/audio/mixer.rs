//! Mixes with kira: a track for each piece of music and one for the effects, a reverb that they share, and a limiter.

use std::convert::Infallible;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::command::CommandWriter;
use kira::track::{MainTrackBuilder, SendTrackBuilder, SendTrackHandle, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Tween};
use strum::IntoEnumIterator;

use super::cues::{Mix, Music, Sound};
use super::limiter::Limiter;
use super::output::{PERIOD_FRAMES, Period};
use super::room::Room;
use super::score::Score;
use super::sequencer::Sequencer;

const MUSIC_REVERB: Decibels = Decibels(-13.0);
const EFFECTS_REVERB: Decibels = Decibels(-22.0);
const MUSIC_FADE: Duration = Duration::from_millis(350);
/// How long a piece takes to make way for another. A fade is straight in decibels, so the two are never loud together.
const MAKING_WAY: Duration = Duration::from_millis(1000);
const VOLUME_GLIDE: Duration = Duration::from_millis(30);
const MOST_EFFECTS_AT_ONCE: usize = 32;
/// Semitones above the written note for each count of a combo: two octaves of a pentatonic scale.
const COMBO_SCALE: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];
/// Output below this level, -80 dB, counts as silence.
const SILENCE: f32 = 0.0001;
/// How long the output must be silent before the mixer rests. No effect has a longer gap in it.
const REST_AFTER: Duration = Duration::from_millis(400);

/// A kira backend that only keeps the renderer, for the mixer to pull sound from.
struct Pulled(Option<Renderer>);

impl Backend for Pulled {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// A piece of music on its track. While that is paused it costs nothing, and keeps its place.
struct Deck {
    track: TrackHandle,
    tension: CommandWriter<f32>,
}

pub struct Mixer<'a> {
    score: &'a Score,
    renderer: Renderer,
    /// In the order of `Music`.
    decks: Vec<Deck>,
    effects: TrackHandle,
    /// kira removes a track when its handle is dropped.
    _reverb: SendTrackHandle,
    /// Only the last mix asked for before a period is applied, as kira would reorder a resume and a pause.
    wanted: Mix,
    applied: Mix,
    /// Effects started in this period. A second copy would only double the level.
    started: Vec<Sound>,
    period: Duration,
    silent_for: Duration,
}

impl<'a> Mixer<'a> {
    /// `None` if the score lacks a piece of music.
    pub fn new(score: &'a Score, sample_rate: u32, mix: Mix) -> Option<Self> {
        let tracks = Music::iter().len() + 1;
        let Ok(mut manager) = AudioManager::<Pulled>::new(AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: tracks, send_track_capacity: 1, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: PERIOD_FRAMES,
            backend_settings: sample_rate,
        });
        let reverb = manager.add_send_track(SendTrackBuilder::new().with_built_effect(Box::new(Room::new()))).ok()?;
        let mut add_track = |volume, to_reverb: Decibels, sounds| {
            let track = TrackBuilder::new().volume(loudness(volume)).with_send(&reverb, to_reverb);
            manager.add_sub_track(track.sound_capacity(sounds)).ok()
        };
        let mut decks = Vec::new();
        for music in Music::iter() {
            let mut track = add_track(mix.music, MUSIC_REVERB, 1)?;
            let (sequencer, tension) = Sequencer::looping(score.piece(music.into())?);
            track.play(sequencer).ok()?;
            track.pause(over(Duration::ZERO));
            decks.push(Deck { track, tension });
        }
        let effects = add_track(mix.effects, EFFECTS_REVERB, MOST_EFFECTS_AT_ONCE)?;
        Some(Self {
            score,
            renderer: manager.backend_mut().0.take()?,
            decks,
            effects,
            _reverb: reverb,
            wanted: mix,
            applied: Mix { playing: None, tension: 0.0, ..mix },
            started: Vec::new(),
            period: period_at(sample_rate),
            silent_for: REST_AFTER,
        })
    }

    /// How long the sound from one [`render`](Self::render) lasts.
    pub fn period(&self) -> Duration {
        self.period
    }

    /// For another device. The music keeps its place.
    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        if period_at(sample_rate) != self.period {
            self.period = period_at(sample_rate);
            self.renderer.on_change_sample_rate(sample_rate);
        }
    }

    pub fn mix(&self) -> Mix {
        self.wanted
    }

    pub fn set_mix(&mut self, mix: Mix) {
        self.wanted = mix;
    }

    pub fn play(&mut self, sound: Sound) {
        let transposition = match sound {
            Sound::Combo(count) | Sound::LongCombo(count) => {
                COMBO_SCALE[usize::from(count).clamp(1, COMBO_SCALE.len()) - 1]
            }
            _ => 0.0,
        };
        // A full track refuses the effect, which nobody could have picked out among so many.
        if !self.started.contains(&sound)
            && let Some(piece) = self.score.piece(sound.into())
            && self.effects.play(Sequencer::once(piece, transposition)).is_ok()
        {
            self.started.push(sound);
            self.silent_for = Duration::ZERO;
        }
    }

    /// Whether rendering would give only silence until the next `play` or `set_mix`.
    pub fn is_resting(&self) -> bool {
        self.wanted.audible_music().is_none() && self.silent_for >= REST_AFTER
    }

    pub fn render(&mut self) -> Period {
        self.apply_mix();
        self.started.clear();
        let mut period = [[0.0; 2]; PERIOD_FRAMES];
        self.renderer.on_start_processing();
        self.renderer.process(period.as_flattened_mut(), 2);
        let is_silent =
            self.applied.audible_music().is_none() && period.as_flattened().iter().all(|sample| sample.abs() < SILENCE);
        self.silent_for = if is_silent { self.silent_for + self.period } else { Duration::ZERO };
        period
    }

    fn apply_mix(&mut self) {
        let (old, new) = (self.applied, self.wanted);
        if new.music != old.music {
            self.decks.iter_mut().for_each(|deck| deck.track.set_volume(loudness(new.music), over(VOLUME_GLIDE)));
        }
        if new.effects != old.effects {
            // Out of silence a glide would only swallow the first effect's attack.
            let glide = if old.effects == 0 { Duration::ZERO } else { VOLUME_GLIDE };
            self.effects.set_volume(loudness(new.effects), over(glide));
        }
        if new.audible_music() != old.audible_music() {
            self.fade(old.audible_music(), new.audible_music());
        }
        if new.tension != old.tension && !new.tension.is_nan() {
            self.decks.iter_mut().for_each(|deck| deck.tension.write(new.tension.clamp(0.0, 1.0)));
        }
        self.applied = new;
    }

    fn fade(&mut self, from: Option<Music>, to: Option<Music>) {
        if let Some(music) = from {
            self.decks[music as usize].track.pause(over(if to.is_some() { MAKING_WAY } else { MUSIC_FADE }));
        }
        if let Some(music) = to {
            self.decks[music as usize].track.resume(over(MUSIC_FADE));
        }
    }
}

fn period_at(sample_rate: u32) -> Duration {
    Duration::from_secs(PERIOD_FRAMES as u64) / sample_rate
}

/// Half the number is 8 dB less, which sounds about half as loud and keeps a volume of 1 above kira's silence.
fn loudness(volume: u8) -> Decibels {
    Decibels((8.0 * (f32::from(volume.min(100)) / 100.0).log2()).max(Decibels::SILENCE.0))
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}

#[cfg(test)]
mod tests;
