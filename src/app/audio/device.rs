//! Which sound device each platform uses.

use std::io;

use super::output::Device;

/// Opens the system's default output.
pub fn open() -> io::Result<impl Device> {
    #[cfg(target_os = "linux")]
    return crate::system::alsa::Pcm::open();
    #[cfg(not(target_os = "linux"))]
    return super::cpal_speaker::Speaker::open();
}

#[cfg(target_os = "linux")]
impl Device for crate::system::alsa::Pcm {
    fn sample_rate(&self) -> u32 {
        Self::SAMPLE_RATE
    }

    fn write(&mut self, period: &super::output::Period) -> io::Result<()> {
        self.play(&period.map(|frame| frame.map(|sample| (sample * f32::from(i16::MAX)) as i16)))
    }

    fn rest(&mut self) -> io::Result<()> {
        self.stop()
    }
}
