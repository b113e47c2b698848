//! Keeps the mix from clipping, however many effects are piled on it.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// The highest level let through, -1 dB, which leaves room for the system's resampler to overshoot.
pub const CEILING: f32 = 0.89;
/// The signal is held back by two blocks (under 3 ms), so the gain can glide down before a peak arrives.
const BLOCK: usize = 64;
/// How much gain comes back per block: from half to full in about a fifth of a second.
const RECOVERY: f32 = 0.003;

pub struct Limiter {
    /// Being played, and overwritten by new input as it goes.
    current: [Frame; BLOCK],
    upcoming: [Frame; BLOCK],
    index: usize,
    /// The gains at the start and end of the current block. Both are safe for it, so all between them are.
    from: f32,
    to: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { current: [Frame::ZERO; BLOCK], upcoming: [Frame::ZERO; BLOCK], index: 0, from: 1.0, to: 1.0 }
    }

    fn limit(&mut self, input: Frame) -> Frame {
        let gain = self.from + (self.to - self.from) * self.index as f32 / BLOCK as f32;
        let output = std::mem::replace(&mut self.current[self.index], input) * gain;
        self.index += 1;
        if self.index == BLOCK {
            self.index = 0;
            std::mem::swap(&mut self.current, &mut self.upcoming);
            self.from = self.to;
            self.to = (self.to + RECOVERY).min(safe_gain(&self.current)).min(safe_gain(&self.upcoming));
        }
        output
    }
}

fn safe_gain(block: &[Frame]) -> f32 {
    CEILING / block.iter().fold(CEILING, |peak, frame| peak.max(frame.left.abs()).max(frame.right.abs()))
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            *frame = self.limit(*frame);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn through(input: impl Iterator<Item = f32>) -> Vec<f32> {
        let mut limiter = Limiter::new();
        input.map(|sample| limiter.limit(Frame::from_mono(sample)).left).skip(2 * BLOCK).collect()
    }

    #[test]
    fn a_quiet_signal_is_only_delayed() {
        let wave = |index: usize| 0.8 * (index as f32 / 7.0).sin();
        let output = through((0..1000).map(wave));
        assert_eq!(output, (0..output.len()).map(wave).collect::<Vec<_>>());
    }

    #[test]
    fn a_sudden_peak_is_turned_down_smoothly_and_the_level_comes_back() {
        let output = through((0..30_000).map(|index| if index == 1000 { 8.0 } else { 0.5 }));
        assert!((output[1000] - CEILING).abs() < 1e-5);
        assert!(output[..1000].windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.01));
        assert_eq!(output.last(), Some(&0.5));
    }
}
