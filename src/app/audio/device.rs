//! Which sound device each platform uses.

use std::io;
use std::time::Duration;

use super::output::Device;

/// Opens the system's default output, to hold about `buffer` of sound.
pub fn open(buffer: Duration) -> io::Result<impl Device> {
    #[cfg(target_os = "linux")]
    return crate::system::alsa::Pcm::open(buffer);
    #[cfg(not(target_os = "linux"))]
    return super::cpal_speaker::Speaker::open(buffer);
}

#[cfg(target_os = "linux")]
impl Device for crate::system::alsa::Pcm {
    fn sample_rate(&self) -> u32 {
        Self::SAMPLE_RATE
    }

    fn wait_for_room(&mut self) -> io::Result<()> {
        self.wait_to_fit(super::output::PERIOD_FRAMES)
    }

    fn write(&mut self, period: &super::output::Period) -> io::Result<()> {
        self.play(&period.map(|frame| frame.map(|sample| (sample * f32::from(i16::MAX)) as i16)))
    }

    fn rest(&mut self) -> io::Result<()> {
        self.stop()
    }
}
