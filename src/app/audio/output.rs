//! What the sound thread needs from a sound device.

use std::io;

/// 7.5 ms at 48 kHz. An effect waits for the next period, so they are short.
pub const PERIOD_FRAMES: usize = 360;

/// The unit in which sound is mixed and written: left and right samples from -1 to 1.
pub type Period = [[f32; 2]; PERIOD_FRAMES];

/// How a device reports that it ran dry. It is ALSA's `EPIPE`.
pub const UNDERRUN: io::ErrorKind = io::ErrorKind::BrokenPipe;

/// After any error the device is dropped, and another is opened.
pub trait Device {
    fn sample_rate(&self) -> u32;

    /// Waits until a period would fit. That wait is what paces the sound thread, and since the period is mixed only
    /// afterwards, it has the effects that were asked for meanwhile.
    fn wait_for_room(&mut self) -> io::Result<()>;

    fn write(&mut self, period: &Period) -> io::Result<()>;

    /// Stops the stream until the next write, so that silence costs nothing.
    fn rest(&mut self) -> io::Result<()>;
}
