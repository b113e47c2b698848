//! Sound output on Windows and macOS, where cpal's callback takes periods from a short queue.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::output::{Device, PERIOD_FRAMES, Period, UNDERRUN};

/// A stream that takes nothing for this long has died without saying so.
const PATIENCE: Duration = Duration::from_secs(2);

/// What cpal's callbacks tell the sound thread, which they wake to look.
struct Status {
    queued: AtomicUsize,
    ran_dry: AtomicBool,
    is_lost: AtomicBool,
    sound_thread: Thread,
}

pub struct Speaker {
    stream: cpal::Stream,
    sample_rate: u32,
    queue: SyncSender<Period>,
    capacity: usize,
    status: Arc<Status>,
    is_running: bool,
}

impl Speaker {
    pub fn open(buffer: Duration) -> io::Result<Self> {
        let device = cpal::default_host().default_output_device().ok_or(io::ErrorKind::NotFound)?;
        let config = device.default_output_config().map_err(io::Error::other)?.config();
        let (sample_rate, channels) = (config.sample_rate, usize::from(config.channels));
        let capacity = (sample_rate as usize * buffer.as_millis() as usize / 1000).div_ceil(PERIOD_FRAMES);
        let (queue, periods) = mpsc::sync_channel(capacity);
        let status = Arc::new(Status {
            queued: AtomicUsize::new(0),
            ran_dry: AtomicBool::new(false),
            is_lost: AtomicBool::new(false),
            sound_thread: thread::current(),
        });
        let mut feed =
            Feed { periods, current: [[0.0; 2]; PERIOD_FRAMES], taken: PERIOD_FRAMES, status: Arc::clone(&status) };
        let on_data = move |out: &mut [f32], _: &_| {
            out.chunks_mut(channels).for_each(|frame| feed.fill(frame));
            feed.status.sound_thread.unpark();
        };
        let told = Arc::clone(&status);
        // When the default device changes, macOS moves the stream by itself. On Windows it is `StreamInvalidated`.
        let on_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                told.is_lost.store(true, SeqCst);
                told.sound_thread.unpark();
            }
        };
        let stream = device.build_output_stream(config, on_data, on_error, None).map_err(io::Error::other)?;
        Ok(Self { stream, sample_rate, queue, capacity, status, is_running: false })
    }
}

impl Device for Speaker {
    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn wait_for_room(&mut self) -> io::Result<()> {
        let began = Instant::now();
        loop {
            if self.status.is_lost.load(SeqCst) || began.elapsed() > PATIENCE {
                return Err(io::ErrorKind::NotConnected.into());
            }
            if self.is_running && self.status.ran_dry.load(SeqCst) {
                return Err(UNDERRUN.into());
            }
            if self.status.queued.load(SeqCst) < self.capacity {
                return Ok(());
            }
            // Starting only once the queue is full keeps the first callbacks from running dry.
            if !self.is_running {
                self.status.ran_dry.store(false, SeqCst);
                self.stream.play().map_err(io::Error::other)?;
                self.is_running = true;
            }
            thread::park_timeout(PATIENCE);
        }
    }

    fn write(&mut self, period: &Period) -> io::Result<()> {
        self.wait_for_room()?;
        self.status.queued.fetch_add(1, SeqCst);
        self.queue.try_send(*period).map_err(|_| io::ErrorKind::NotConnected.into())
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
    status: Arc<Status>,
}

impl Feed {
    /// Fills one frame of however many channels, with silence if the queue has run dry.
    fn fill(&mut self, frame: &mut [f32]) {
        frame.fill(0.0);
        if self.taken == PERIOD_FRAMES {
            let Ok(period) = self.periods.try_recv() else {
                self.status.ran_dry.store(true, SeqCst);
                return;
            };
            self.status.queued.fetch_sub(1, SeqCst);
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
