//! kira's reverb, run at a third of the sample rate. At the full rate it costs more than all the voices together,
//! and a soft room has no use for the top octaves.

use kira::Frame;
use kira::effect::reverb::ReverbBuilder;
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;

use super::output::PERIOD_FRAMES;

const DIVISOR: usize = 3;
const _: () = assert!(PERIOD_FRAMES.is_multiple_of(DIVISOR));

/// Replaces each period with its reverberation alone. It must be given whole periods.
pub struct Room {
    reverb: Box<dyn Effect>,
    /// The reverb's last frame, from which the next ones are interpolated.
    last: Frame,
}

impl Room {
    pub fn new() -> Self {
        let (reverb, _) = ReverbBuilder::new().feedback(0.8).damping(0.2).mix(kira::Mix::WET).build();
        Self { reverb, last: Frame::ZERO }
    }
}

impl Effect for Room {
    fn init(&mut self, sample_rate: u32, buffer_size: usize) {
        self.reverb.init(sample_rate / DIVISOR as u32, buffer_size / DIVISOR);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.reverb.on_change_sample_rate(sample_rate / DIVISOR as u32);
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        let (groups, _) = frames.as_chunks_mut::<DIVISOR>();
        let mut slow = [Frame::ZERO; PERIOD_FRAMES / DIVISOR];
        for (mean, [a, b, c]) in slow.iter_mut().zip(&*groups) {
            *mean = (*a + *b + *c) / 3.0;
        }
        self.reverb.process(&mut slow, dt * DIVISOR as f64, info);
        for (group, &next) in groups.iter_mut().zip(&slow) {
            let step = (next - self.last) / 3.0;
            *group = [next - step - step, next - step, next];
            self.last = next;
        }
    }
}
