//! What the sound thread needs from a sound device.

use std::io;

/// 10 ms at 48 kHz.
pub const PERIOD_FRAMES: usize = 480;

/// The unit in which sound is mixed and written: left and right samples from -1 to 1.
pub type Period = [[f32; 2]; PERIOD_FRAMES];

/// After any error the device is gone, and is dropped.
pub trait Device {
    fn sample_rate(&self) -> u32;

    /// Queues a period, waiting for room. That wait is what paces the sound thread.
    fn write(&mut self, period: &Period) -> io::Result<()>;

    /// Stops the stream until the next write, so that silence costs nothing.
    fn rest(&mut self) -> io::Result<()>;
}
