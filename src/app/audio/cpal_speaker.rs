//! Sound output on Windows and macOS, where cpal's callback takes periods from a short queue.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::output::{Device, PERIOD_FRAMES, Period};

const QUEUE_MS: usize = 30;
const POLL: Duration = Duration::from_millis(3);
/// A stream that takes nothing for this long has died without saying so.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Speaker {
    stream: cpal::Stream,
    sample_rate: u32,
    queue: SyncSender<Period>,
    is_lost: Arc<AtomicBool>,
    is_running: bool,
}

impl Speaker {
    pub fn open() -> io::Result<Self> {
        let device = cpal::default_host().default_output_device().ok_or(io::ErrorKind::NotFound)?;
        let config = device.default_output_config().map_err(io::Error::other)?.config();
        let (sample_rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (queue, periods) = mpsc::sync_channel((sample_rate as usize * QUEUE_MS / 1000).div_ceil(PERIOD_FRAMES));
        let mut feed = Feed { periods, current: [[0.0; 2]; PERIOD_FRAMES], taken: PERIOD_FRAMES };
        let on_data = move |out: &mut [f32], _: &_| out.chunks_mut(channels).for_each(|frame| feed.fill(frame));
        let is_lost = Arc::new(AtomicBool::new(false));
        let lost = Arc::clone(&is_lost);
        let on_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                lost.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, on_data, on_error, None).map_err(io::Error::other)?;
        Ok(Self { stream, sample_rate, queue, is_lost, is_running: false })
    }
}

impl Device for Speaker {
    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn write(&mut self, period: &Period) -> io::Result<()> {
        let began = Instant::now();
        while self.queue.try_send(*period).is_err() {
            if self.is_lost.load(Ordering::Relaxed) || began.elapsed() > PATIENCE {
                return Err(io::ErrorKind::NotConnected.into());
            }
            // Starting only once the queue is full keeps the first callbacks from running dry.
            if !self.is_running {
                self.stream.play().map_err(io::Error::other)?;
                self.is_running = true;
            }
            thread::sleep(POLL);
        }
        Ok(())
    }

    fn rest(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_running) {
            self.stream.pause().map_err(io::Error::other)?;
        }
        Ok(())
    }
}

/// The callback's end of the queue. It neither waits nor allocates.
struct Feed {
    periods: Receiver<Period>,
    current: Period,
    taken: usize,
}

impl Feed {
    /// Fills one frame of however many channels, with silence if the queue has run dry.
    fn fill(&mut self, frame: &mut [f32]) {
        frame.fill(0.0);
        if self.taken == PERIOD_FRAMES {
            let Ok(period) = self.periods.try_recv() else { return };
            (self.current, self.taken) = (period, 0);
        }
        let [left, right] = self.current[self.taken];
        self.taken += 1;
        match frame {
            [] => {}
            [mono] => *mono = (left + right) / 2.0,
            [first, second, ..] => (*first, *second) = (left, right),
        }
    }
}
