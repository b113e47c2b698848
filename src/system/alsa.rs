//! Sound output through libasound, opened at run time so that the game builds and starts without it.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::io;
use std::ptr;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use libloading::Library;

const STREAM_PLAYBACK: c_int = 0;
const MODE_BLOCKING: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const CHANNELS: c_uint = 2;
const ALLOW_RESAMPLING: c_int = 1;
const RECOVER_SILENTLY: c_int = 1;
const STATE_RUNNING: c_int = 3;
const EPIPE: c_int = 32;
/// A device that makes no room for this long has died without saying so.
const PATIENCE_MS: c_int = 2000;
/// A device may be slow to wake, so for this long after a start no wait counts as an underrun.
const WAKING: Duration = Duration::from_secs(2);
/// A device that takes nothing in this many tries is given up.
const MOST_FRUITLESS_WRITES: usize = 4;

/// `snd_pcm_t *`.
type Handle = *mut c_void;
/// `snd_local_error_handler_t`. Its last argument is a `va_list`, which Linux passes as one pointer.
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// The functions used, with their types from `alsa/pcm.h` and `alsa/error.h`.
struct Api {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler>,
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    get_params: unsafe extern "C" fn(Handle, *mut c_ulong, *mut c_ulong) -> c_int,
    prepare: unsafe extern "C" fn(Handle) -> c_int,
    state: unsafe extern "C" fn(Handle) -> c_int,
    room: unsafe extern "C" fn(Handle) -> c_long,
    wait: unsafe extern "C" fn(Handle, c_int) -> c_int,
    write: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    stop: unsafe extern "C" fn(Handle) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    _library: Library,
}

/// Never unloaded, so the function pointers stay valid.
static API: LazyLock<Option<Api>> = LazyLock::new(|| load().ok());

fn load() -> Result<Api, libloading::Error> {
    // SAFETY: loading libasound has no preconditions, and each symbol is given the type that its header declares.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        Ok(Api {
            set_error_handler: *library.get("snd_lib_error_set_local")?,
            open: *library.get("snd_pcm_open")?,
            set_params: *library.get("snd_pcm_set_params")?,
            get_params: *library.get("snd_pcm_get_params")?,
            prepare: *library.get("snd_pcm_prepare")?,
            state: *library.get("snd_pcm_state")?,
            room: *library.get("snd_pcm_avail_update")?,
            wait: *library.get("snd_pcm_wait")?,
            write: *library.get("snd_pcm_writei")?,
            recover: *library.get("snd_pcm_recover")?,
            stop: *library.get("snd_pcm_drop")?,
            close: *library.get("snd_pcm_close")?,
            _library: library,
        })
    }
}

/// Replaces ALSA's own handler, which prints a screenful to standard error on a machine with no sound card.
extern "C" fn ignore_error(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}

/// ALSA reports a failure as a negated `errno`.
fn check(status: c_int) -> io::Result<()> {
    if status < 0 { Err(io::Error::from_raw_os_error(-status)) } else { Ok(()) }
}

/// The default playback device, in 16-bit stereo.
pub struct Pcm {
    api: &'static Api,
    /// Open until `drop`. Being a raw pointer, it also keeps a `Pcm` on the thread whose errors are silenced.
    handle: Handle,
    /// How much sound it holds, which may not be what was asked for.
    buffer: Duration,
    /// When the stream was first and last written to, unless it is stopped.
    writes: Option<(Instant, Instant)>,
}

impl Pcm {
    /// Frames a second. ALSA resamples if the device has another rate.
    pub const SAMPLE_RATE: u32 = 48_000;

    /// Asks for a buffer of this length, and takes the nearest that the device has. Fails if libasound is not
    /// installed or has no device that works.
    pub fn open(buffer: Duration) -> io::Result<Self> {
        let api = API.as_ref().ok_or(io::ErrorKind::NotFound)?;
        // SAFETY: the handler lives for ever and touches none of its arguments.
        unsafe { (api.set_error_handler)(ignore_error) };
        let mut handle = ptr::null_mut();
        // SAFETY: `handle` can be written to, and the name ends in a zero byte.
        check(unsafe { (api.open)(&raw mut handle, c"default".as_ptr(), STREAM_PLAYBACK, MODE_BLOCKING) })?;
        let mut pcm = Self { api, handle, buffer, writes: None };
        // SAFETY: the handle is open, and the rest are plain numbers.
        check(unsafe {
            (api.set_params)(
                handle,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                CHANNELS,
                Self::SAMPLE_RATE,
                ALLOW_RESAMPLING,
                buffer.as_micros() as c_uint,
            )
        })?;
        let (mut frames, mut period) = (0, 0);
        // SAFETY: the handle is open, and both numbers can be written to.
        check(unsafe { (api.get_params)(handle, &raw mut frames, &raw mut period) })?;
        pcm.buffer = Duration::from_secs(1) * frames as u32 / Self::SAMPLE_RATE;
        Ok(pcm)
    }

    /// Waits until so many frames can be queued. It fails as [`play`](Self::play) does.
    pub fn wait_to_fit(&mut self, frames: usize) -> io::Result<()> {
        let (api, handle) = (self.api, self.handle);
        // SAFETY: the handle is open.
        let (room, state) = unsafe { ((api.room)(handle), (api.state)(handle)) };
        // A stream starts only when it is full, so none but a running one makes room.
        if state != STATE_RUNNING || room >= frames as c_long {
            return Ok(());
        }
        // SAFETY: the handle is open.
        match unsafe { (api.wait)(handle, PATIENCE_MS) } {
            0 => Err(io::ErrorKind::TimedOut.into()),
            1.. => Ok(()),
            failure => self.recover(failure),
        }
    }

    /// Mends a suspend or a signal. An underrun is left to the caller, since the same buffer would run dry again.
    fn recover(&self, failure: c_int) -> io::Result<()> {
        if failure == -EPIPE {
            return check(failure);
        }
        // SAFETY: the handle is open.
        check(unsafe { (self.api.recover)(self.handle, failure, RECOVER_SILENTLY) })
    }

    /// Queues all of `frames`, waiting for room. `BrokenPipe` is an underrun, and any other error a device that is
    /// gone.
    pub fn play(&mut self, frames: &[[i16; 2]]) -> io::Result<()> {
        let (api, handle) = (self.api, self.handle);
        match self.writes {
            // SAFETY: the handle is open.
            None => check(unsafe { (api.prepare)(handle) })?,
            // PulseAudio's plugin keeps quiet about an underrun if a write crosses with the news of it.
            Some((first, last)) if last - first > WAKING && last.elapsed() > self.buffer => check(-EPIPE)?,
            Some(_) => {}
        }
        write_all(frames, |frames| {
            // SAFETY: the handle is open and set to frames of two `i16`, and `frames` holds as many as it is told.
            let written = unsafe { (api.write)(handle, frames.as_ptr().cast(), frames.len() as c_ulong) };
            usize::try_from(written).or_else(|_| self.recover(written as c_int).map(|()| 0))
        })?;
        let now = Instant::now();
        self.writes = Some((self.writes.map_or(now, |(first, _)| first), now));
        Ok(())
    }

    /// Stops the stream until the next `play`, discarding what is queued.
    pub fn stop(&mut self) -> io::Result<()> {
        self.writes = None;
        // SAFETY: the handle is open.
        check(unsafe { (self.api.stop)(self.handle) })
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.api.close)(self.handle) };
    }
}

/// Calls `write`, which returns how many frames it took, until it has taken them all.
fn write_all<T>(mut frames: &[T], mut write: impl FnMut(&[T]) -> io::Result<usize>) -> io::Result<()> {
    let mut fruitless = 0;
    while !frames.is_empty() {
        let written = write(frames)?;
        fruitless = if written == 0 { fruitless + 1 } else { 0 };
        if fruitless == MOST_FRUITLESS_WRITES {
            return Err(io::ErrorKind::WriteZero.into());
        }
        frames = frames.get(written..).unwrap_or_default();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_empty_writes_lose_nothing() {
        let (mut taken, mut counts) = (Vec::new(), [2, 0, 0, 1, 0, 0, 2].into_iter());
        let result = write_all(&[1, 2, 3, 4, 5], |frames| {
            let count = counts.next().unwrap();
            taken.extend_from_slice(&frames[..count]);
            Ok(count)
        });
        assert!(result.is_ok());
        assert_eq!(taken, [1, 2, 3, 4, 5]);
    }

    #[test]
    fn a_device_that_takes_nothing_is_given_up() {
        assert_eq!(write_all(&[1], |_| Ok(0)).unwrap_err().kind(), io::ErrorKind::WriteZero);
    }
}
