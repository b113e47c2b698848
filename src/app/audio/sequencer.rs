//! Plays a piece as a kira sound, starting each note's voice on the frame where it is due.

use std::convert::Infallible;
use std::sync::Arc;

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::piece::{Layer, Note, Piece};
use super::voice::Voice;

/// How much faster the music runs at full tension.
const TENSE_HASTE: f64 = 0.14;
/// The time from no tension to full, so that a stack that bobs up and down doesn't jerk the music.
const TENSION_SECONDS: f32 = 1.5;

/// What a looping piece has and an effect doesn't.
struct Looping {
    requests: CommandReader<f32>,
    wanted_tension: f32,
}

pub struct Sequencer {
    piece: Arc<Piece>,
    /// In semitones.
    transposition: f32,
    looping: Option<Looping>,
    tension: f32,
    /// In steps from the piece's start.
    position: f64,
    next_note: usize,
    voices: Vec<Voice>,
    /// What the voices are tuned to.
    frame_seconds: f64,
}

impl Sequencer {
    pub fn once(piece: Arc<Piece>, transposition: f32) -> Self {
        Self {
            piece,
            transposition,
            looping: None,
            tension: 0.0,
            position: 0.0,
            next_note: 0,
            voices: Vec::new(),
            frame_seconds: 0.0,
        }
    }

    /// Also returns the way to set the tension. The loop has no seam, because only the notes start over:
    /// the voices of the last bar ring on into the first.
    pub fn looping(piece: Arc<Piece>) -> (Self, CommandWriter<f32>) {
        let (tension, requests) = command_writer_and_reader();
        (Self { looping: Some(Looping { requests, wanted_tension: 0.0 }), ..Self::once(piece, 0.0) }, tension)
    }

    fn follow_tension(&mut self, seconds: f32) {
        let Some(looping) = &mut self.looping else { return };
        looping.wanted_tension = looping.requests.read().unwrap_or(looping.wanted_tension);
        let most = seconds / TENSION_SECONDS;
        self.tension += (looping.wanted_tension - self.tension).clamp(-most, most);
    }

    /// Starts the notes that fall in the next `frames` frames, and moves past them.
    fn start_notes(&mut self, frames: usize, frame_seconds: f64) {
        let tempo = 1.0 + TENSE_HASTE * f64::from(self.tension);
        let step_frames = f64::from(self.piece.step_seconds) / tempo / frame_seconds;
        while let Some(&note) = self.piece.notes.get(self.next_note) {
            let delay = ((f64::from(note.start) - self.position) * step_frames) as usize;
            if delay >= frames {
                break;
            }
            let presence = match note.instrument.layer {
                Layer::Always => 1.0,
                Layer::Tense => self.tension,
            };
            let note = Note { pitch: note.pitch + self.transposition, strength: note.strength * presence, ..note };
            self.voices.push(Voice::new(&note, delay, step_frames as f32, frame_seconds as f32));
            self.next_note += 1;
            if self.looping.is_some() && self.next_note == self.piece.notes.len() {
                self.next_note = 0;
                self.position -= self.piece.steps as f64;
            }
        }
        self.position += frames as f64 / step_frames;
    }

    fn render(&mut self, out: &mut [Frame], frame_seconds: f64) {
        // On a device with another rate they would ring on out of tune.
        if frame_seconds != self.frame_seconds {
            self.frame_seconds = frame_seconds;
            self.voices.clear();
        }
        self.follow_tension(out.len() as f32 * frame_seconds as f32);
        self.start_notes(out.len(), frame_seconds);
        self.voices.retain(|voice| !voice.has_ended());
        out.fill(Frame::ZERO);
        for voice in &mut self.voices {
            voice.add_to(out);
        }
    }
}

impl Sound for Sequencer {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        self.render(out, dt);
    }

    fn finished(&self) -> bool {
        self.next_note == self.piece.notes.len() && self.voices.is_empty()
    }
}

impl SoundData for Sequencer {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::super::cues::Music;
    use super::super::score::Score;
    use super::*;

    const RATE: f64 = 48_000.0;

    fn piece(music: Music) -> Arc<Piece> {
        Score::built_in().unwrap().piece(music.into()).unwrap()
    }

    fn seconds(piece: &Piece) -> f64 {
        piece.steps as f64 * f64::from(piece.step_seconds)
    }

    fn render(sequencer: &mut Sequencer, seconds: f64, rate: f64) -> Vec<Frame> {
        let mut out = vec![Frame::ZERO; (seconds * rate) as usize];
        out.chunks_mut(128).for_each(|block| sequencer.render(block, 1.0 / rate));
        out
    }

    #[test]
    fn each_piece_lasts_over_a_minute_is_as_loud_as_the_theme_and_leaves_room_for_the_effects() {
        let decibels = Vec::from_iter(Music::iter().map(|music| {
            let piece = piece(music);
            assert!(seconds(&piece) > 60.0, "{music:?}");
            // A low rate is quick, and changes no level.
            let out = render(&mut Sequencer::once(piece.clone(), 0.0), seconds(&piece), 8000.0);
            assert!(out.iter().all(|frame| frame.left.abs().max(frame.right.abs()) < 0.7), "{music:?}");
            let energy: f32 = out.iter().map(|frame| frame.left.powi(2) + frame.right.powi(2)).sum();
            10.0 * (energy / out.len() as f32).log10()
        }));
        assert!(decibels.iter().all(|level| (level - decibels[0]).abs() < 1.5), "{decibels:?}");
    }

    #[test]
    fn each_loop_sounds_exactly_like_its_end_ringing_on_under_its_start() {
        for music in Music::iter() {
            let piece = piece(music);
            let last_steps = piece.steps as f64 - 8.0;
            let next_note = piece.notes.partition_point(|note| f64::from(note.start) < last_steps);
            let seam = (8.0 * f64::from(piece.step_seconds) * RATE) as usize;
            let near_the_end = |sequencer| Sequencer { position: last_steps, next_note, ..sequencer };

            let looped = render(&mut near_the_end(Sequencer::looping(piece.clone()).0), 3.5, RATE);
            let end = render(&mut near_the_end(Sequencer::once(piece.clone(), 0.0)), 3.5, RATE);
            let start = render(&mut Sequencer::once(piece, 0.0), 0.15, RATE);
            assert!(end[seam..].iter().any(|frame| frame.left.abs() > 0.01), "{music:?} should ring on");
            for (index, frame) in start.iter().enumerate() {
                let error = looped[seam + index].left - end[seam + index].left - frame.left;
                assert!(error.abs() < 0.001, "{music:?}, {index} frames after the seam");
            }
        }
    }

    #[test]
    fn tension_adds_a_layer_and_quickens_the_music() {
        for music in Music::iter() {
            assert!(piece(music).notes.iter().any(|note| note.instrument.layer == Layer::Tense), "{music:?}");
        }
        let play = |tension| {
            let (mut sequencer, mut control) = Sequencer::looping(piece(Music::Theme));
            control.write(tension);
            render(&mut sequencer, 4.0, RATE);
            sequencer
        };
        let (calm, tense) = (play(0.0), play(1.0));
        assert!(tense.position > calm.position * 1.1);
        assert!(tense.voices.len() > calm.voices.len());
    }
}
