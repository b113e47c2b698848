//! Synthesizes one sounding note.
//!
//! The slow quantities (level, brightness, pitch) are worked out once a stride and joined by straight lines,
//! which leaves a few additions and two table look-ups for each frame.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use kira::{Frame, Panning};

use super::piece::{Note, Wave};

/// In frames: two thirds of a millisecond at 48 kHz.
const STRIDE: usize = 32;
/// A voice that has fallen to this level, -64 dB, fades out in one more stride.
const INAUDIBLE: f32 = 0.0006;
/// A phase is a `u32` that wraps around once a cycle.
const CYCLE: f32 = u32::MAX as f32;
const TABLE_BITS: u32 = 12;
/// The noise filter's damping: its band is about as wide as its centre is high.
const NOISE_DAMPING: f32 = 0.9;
/// The noise filter is stable only up to about this many cycles a frame.
const HIGHEST_NOISE: f32 = 0.17;

static SINE: LazyLock<[f32; 1 << TABLE_BITS]> =
    LazyLock::new(|| std::array::from_fn(|index| (TAU * index as f32 / (1 << TABLE_BITS) as f32).sin()));

/// A value that falls exponentially towards zero, stride by stride.
struct Fall {
    value: f32,
    factor: f32,
}

impl Fall {
    fn next(&mut self) -> f32 {
        // Skipping the denormal numbers, which are many times slower to multiply.
        self.value = if self.value.abs() > 1e-6 { self.value * self.factor } else { 0.0 };
        self.value
    }
}

/// A value that moves in a straight line, frame by frame.
#[derive(Clone, Copy, Default)]
struct Ramp {
    value: f32,
    slope: f32,
}

impl Ramp {
    /// Heads for `target`, to be there after a stride.
    fn aim(&mut self, target: f32) {
        self.slope = (target - self.value) / STRIDE as f32;
    }

    #[inline]
    fn next(&mut self) -> f32 {
        self.value += self.slope;
        self.value
    }
}

/// A sine whose phase is modulated by a second one.
#[derive(Clone, Copy, Default)]
struct Tone {
    carrier: u32,
    carrier_step: u32,
    modulator: u32,
    modulator_step: u32,
    /// In units of phase.
    depth: Ramp,
}

impl Tone {
    #[inline]
    fn next(&mut self, table: &[f32; 1 << TABLE_BITS]) -> f32 {
        self.carrier = self.carrier.wrapping_add(self.carrier_step);
        self.modulator = self.modulator.wrapping_add(self.modulator_step);
        let shift = self.depth.next() * table[(self.modulator >> (32 - TABLE_BITS)) as usize];
        table[(self.carrier.wrapping_add(shift as i32 as u32) >> (32 - TABLE_BITS)) as usize]
    }
}

/// White noise through a state-variable band-pass filter.
#[derive(Clone, Copy, Default)]
struct Noise {
    random: u32,
    tuning: f32,
    input_gain: f32,
    low: f32,
    band: f32,
}

impl Noise {
    #[inline]
    fn next(&mut self) -> f32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.low += self.tuning * self.band;
        self.band += self.tuning * (self.random as i32 as f32 * self.input_gain - self.low - NOISE_DAMPING * self.band);
        self.band
    }
}

#[derive(Clone, Copy)]
enum Oscillator {
    Tone(Tone),
    Noise(Noise),
}

pub struct Voice {
    oscillator: Oscillator,
    /// The pitch in cycles a frame, and the part of it that is added while the note bends.
    speed: f32,
    bend: Fall,
    ratio: f32,
    depth: Fall,
    /// How far the attack has come, from 0 to 1.
    rise: f32,
    rise_step: f32,
    level: Fall,
    release_factor: f32,
    strides_to_release: usize,
    gain: Ramp,
    pan: Frame,
    frames_to_start: usize,
    frames_left_in_stride: usize,
}

impl Voice {
    /// A voice that starts `note` in `delay` frames, where a step of its piece takes `step_frames`.
    pub fn new(note: &Note, delay: usize, step_frames: f32, frame_seconds: f32) -> Self {
        let instrument = &note.instrument;
        let stride_ms = 1000.0 * STRIDE as f32 * frame_seconds;
        let fall = |value, milliseconds: f32| Fall { value, factor: (-stride_ms / milliseconds).exp() };
        // Seeded by the note's place, so that drum hits differ from each other but not from run to run.
        let random = note.start.to_bits().wrapping_mul(0x9e37_79b9) | 1;
        Self {
            oscillator: match instrument.wave {
                Wave::Tone => Oscillator::Tone(Tone::default()),
                Wave::Noise => Oscillator::Noise(Noise { random, ..Noise::default() }),
            },
            speed: 440.0 * ((note.pitch - 69.0) / 12.0).exp2() * frame_seconds,
            bend: fall((instrument.bend / 12.0).exp2() - 1.0, instrument.glide),
            ratio: instrument.ratio,
            depth: fall(instrument.bright / TAU, instrument.mellow),
            rise: 0.0,
            rise_step: stride_ms / instrument.attack,
            level: fall(instrument.gain * note.strength, instrument.decay),
            release_factor: fall(1.0, instrument.release).factor,
            strides_to_release: (note.length * step_frames) as usize / STRIDE,
            gain: Ramp::default(),
            pan: Frame::from_mono(1.0).panned(Panning(instrument.pan)),
            frames_to_start: delay,
            frames_left_in_stride: 0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.level.value < INAUDIBLE && self.gain.value < INAUDIBLE / 100.0
    }

    /// Adds the voice's next frames to `out`.
    pub fn add_to(&mut self, out: &mut [Frame]) {
        let table = &*SINE;
        let mut done = self.frames_to_start.min(out.len());
        self.frames_to_start -= done;
        while done < out.len() {
            if self.frames_left_in_stride == 0 {
                self.begin_stride();
            }
            let count = self.frames_left_in_stride.min(out.len() - done);
            let frames = &mut out[done..done + count];
            match &mut self.oscillator {
                Oscillator::Tone(tone) => add(frames, tone, |tone| tone.next(table), &mut self.gain, self.pan),
                Oscillator::Noise(noise) => add(frames, noise, Noise::next, &mut self.gain, self.pan),
            }
            self.frames_left_in_stride -= count;
            done += count;
        }
    }

    fn begin_stride(&mut self) {
        self.frames_left_in_stride = STRIDE;
        match self.strides_to_release {
            0 => self.level.factor = self.release_factor,
            _ => self.strides_to_release -= 1,
        }
        self.rise = (self.rise + self.rise_step).min(1.0);
        let attack = self.rise * self.rise * (3.0 - 2.0 * self.rise);
        let level = self.level.next();
        self.gain.aim(if level < INAUDIBLE { 0.0 } else { attack * level });

        let speed = self.speed * (1.0 + self.bend.next());
        match &mut self.oscillator {
            Oscillator::Tone(tone) => {
                tone.carrier_step = (speed * CYCLE) as u32;
                tone.modulator_step = (speed * self.ratio * CYCLE) as u32;
                tone.depth.aim(self.depth.next() * CYCLE);
            }
            Oscillator::Noise(noise) => {
                noise.tuning = 2.0 * (PI * speed.min(HIGHEST_NOISE)).sin();
                // A lower band is narrower and lets less through; this evens out the loudness.
                noise.input_gain = 1.0 / (noise.tuning.sqrt() * i32::MAX as f32);
            }
        }
    }
}

/// The innermost loop. It works on copies, which stay in registers even in a development build.
#[inline]
fn add<T: Copy>(frames: &mut [Frame], source: &mut T, next: impl Fn(&mut T) -> f32, gain: &mut Ramp, pan: Frame) {
    let (mut running_source, mut running_gain) = (*source, *gain);
    for frame in frames {
        let sample = next(&mut running_source) * running_gain.next();
        frame.left += sample * pan.left;
        frame.right += sample * pan.right;
    }
    (*source, *gain) = (running_source, running_gain);
}

#[cfg(test)]
mod tests {
    use super::super::piece::Instrument;
    use super::*;

    fn a_second_of_a440(instrument: Instrument, block: usize) -> (Voice, Vec<Frame>) {
        let note = Note { instrument, start: 0.0, length: 1.0, pitch: 69.0, strength: 1.0 };
        let mut voice = Voice::new(&note, 100, 48_000.0, 1.0 / 48_000.0);
        let mut out = vec![Frame::ZERO; 72_000];
        out.chunks_mut(block).for_each(|block| voice.add_to(block));
        (voice, out)
    }

    #[test]
    fn a_note_waits_then_sounds_in_tune_then_ends() {
        let (voice, out) = a_second_of_a440(Instrument::default(), 480);
        assert_eq!(out.iter().position(|frame| frame.left != 0.0), Some(100));
        let cycles = out[100..48_100].windows(2).filter(|pair| pair[0].left > 0.0 && pair[1].left <= 0.0).count();
        assert_eq!(cycles, 440);
        assert!(voice.has_ended());
    }

    #[test]
    fn the_size_of_the_blocks_leaves_no_mark() {
        for wave in [Wave::Tone, Wave::Noise] {
            let instrument = Instrument { wave, bright: 2.0, mellow: 100.0, bend: 5.0, ..Instrument::default() };
            assert!(a_second_of_a440(instrument, 480).1 == a_second_of_a440(instrument, 77).1);
        }
    }
}
