//! The macroquad loop. Nothing outside this module calls macroquad, so everything else runs in tests with no window.

mod alarm;
mod atlas;
mod clearing;
mod clipboard;
mod damage;
mod events;
mod failure;
mod frame;
mod keys;
mod material;
mod pace;
mod platform;
mod renderer;
mod retained;
mod scenery;
mod sizing;
mod underlay;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::{Icon, LinuxBackend, WaylandDecorations};
use macroquad::miniquad::{self, window};
use macroquad::window::next_frame;

pub use failure::announce;

use self::alarm::Alarm;
use self::failure::{Failure, Log};
use self::frame::Window;
use self::platform::Platform;
use self::renderer::QUADS_PER_BATCH;
use super::audio::Audio;
use super::draw::logo;
use super::{App, Opening, Outside};
use crate::store::settings::Display;
use crate::store::{Paths, StoreError, Waker};
use crate::system::native::Native;
use crate::system::{memory, signals};
use crate::t;
use crate::text::Text;

/// Opens the window and runs until it is closed. The error is a sentence for the player.
pub fn run(opening: Opening) -> Result<(), Text> {
    memory::return_large_buffers();
    let paths = Paths::from_environment();
    let log = Log::catching_panics(paths.log());
    if cfg!(all(windows, target_arch = "aarch64")) {
        return Err(Failure::WindowsOnArm.into());
    }
    let platform = Platform::detect().ok_or_else(|| log.report(Failure::NoDisplay))?;
    let alarm = Alarm::default();
    let ending = Ending::by_signals(alarm.clone());
    let is_first_start = !paths.settings().exists();
    let rung = alarm.clone();
    let app = surviving(|| App::new(Outside::new(paths, Audio::start(), Waker::new(move || rung.ring()))))
        .ok_or_else(|| log.report(Failure::Crash))?;
    let conf = conf(&app.settings().display, platform);
    let run = Rc::new(RefCell::new(Run { app, ending, is_first_start, opened: false, crashed: false, lost: None }));
    let frames = run_frames(run.clone(), opening, platform, alarm, log.clone());
    let survived = surviving(|| macroquad::Window::from_config(conf, frames)).is_some();
    let mut run = run.borrow_mut();
    // After a panic too: the game in progress is then there to continue.
    run.close();
    if !survived || run.crashed {
        return Err(log.report(if run.opened { Failure::Crash } else { Failure::NoOpenGl }));
    }
    match run.lost.take() {
        None => Ok(()),
        Some(error @ StoreError::Settings { .. }) => Err(Text::from(&error)),
        Some(error) => Err(Text::sentences([t!("failure-play-lost"), Text::from(&error)])),
    }
}

/// What has to outlive the window.
struct Run {
    app: App,
    ending: Arc<Ending>,
    is_first_start: bool,
    opened: bool,
    crashed: bool,
    /// Why a game was not saved at the close.
    lost: Option<StoreError>,
}

impl Run {
    fn close(&mut self) {
        if !self.ending.begun.swap(true, Ordering::Relaxed) {
            let closed = surviving(|| self.app.close());
            self.crashed |= closed.is_none();
            self.lost = closed.and_then(Result::err);
        }
    }
}

#[derive(Default)]
struct Ending {
    asked: AtomicBool,
    begun: AtomicBool,
}

impl Ending {
    fn by_signals(alarm: Alarm) -> Arc<Ending> {
        let ending = Arc::<Ending>::default();
        let (told, watched) = (ending.clone(), ending.clone());
        let ask = move || {
            told.asked.store(true, Ordering::Relaxed);
            alarm.ring();
        };
        signals::on_end(ask, move || watched.begun.load(Ordering::Relaxed));
        ending
    }

    fn is_near(&self) -> bool {
        self.asked.load(Ordering::Relaxed) || self.begun.load(Ordering::Relaxed)
    }
}

/// The work's result, unless it panics.
fn surviving<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

fn conf(display: &Display, platform: Platform) -> Conf {
    let icon = || {
        Some(Icon {
            small: logo::icon(16).try_into().ok()?,
            medium: logo::icon(32).try_into().ok()?,
            big: logo::icon(64).try_into().ok()?,
        })
    };
    let linux_backend = if platform == Platform::Wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Minofall".into(),
            window_width: display.width.get().into(),
            window_height: display.height.get().into(),
            fullscreen: display.full_screen && platform.opens_in_full_screen(),
            high_dpi: true,
            // EGL takes miniquad's usual 1 for a wish for multisampling.
            sample_count: i32::from(platform != Platform::Wayland),
            icon: icon(),
            platform: miniquad::conf::Platform {
                linux_backend,
                linux_wm_class: "minofall",
                // miniquad panics with libdecor 0.1. Its own title bar can't be dragged, stays in full screen, and
                // after a resize crops the picture and shifts every click.
                wayland_decorations: WaylandDecorations::ServerOnly,
                swap_interval: Some(display.vsync.into()),
                // On macOS only the other loop follows the monitor.
                blocking_event_loop: platform != Platform::MacOs,
                ..Default::default()
            },
            ..Default::default()
        },
        // The alarm answers keys and the pointer's moves, and does so by the wheel.
        update_on: Some(UpdateTrigger { mouse_down: true, mouse_up: true, mouse_wheel: true, ..Default::default() }),
        draw_call_vertex_capacity: QUADS_PER_BATCH * 4 + 4,
        draw_call_index_capacity: QUADS_PER_BATCH * 6 + 6,
        ..Default::default()
    }
}

/// Lets the alarm wake the loop, on a system where it can.
fn attach(run: &Rc<RefCell<Run>>, alarm: &Alarm) -> Option<Arc<Native>> {
    let (told, run) = (alarm.clone(), Rc::downgrade(run));
    let on_logout = move || {
        if let Some(run) = run.upgrade()
            && let Ok(mut run) = run.try_borrow_mut()
        {
            run.close();
            window::order_quit();
        }
    };
    let native = Arc::new(Native::attach(move |sign| told.tell(sign), on_logout)?);
    alarm.connect(native.clone());
    Some(native)
}

async fn run_frames(run: Rc<RefCell<Run>>, opening: Opening, platform: Platform, alarm: Alarm, log: Log) {
    window::set_ime_enabled(false);
    // macOS would end the process at Cmd+Q with no word to us.
    if platform == Platform::MacOs {
        prevent_quit();
    }
    let native = attach(&run, &alarm);
    if run.borrow().is_first_start
        && let Some(monitor) = native.as_deref().and_then(Native::monitor)
    {
        sizing::scale_first_window(monitor);
    }
    let mut window = Window::new(platform, run.borrow().app.settings().display, native, alarm);
    let mut opening = Some(opening);
    let mut frame = |Run { app, ending, opened, crashed, .. }: &mut Run| {
        *opened = true;
        if ending.is_near() || is_quit_requested() {
            return false;
        }
        // A panic is caught here, since on Windows and macOS it may have system calls to unwind through, and can't.
        let goes_on = surviving(|| {
            // Opened only now, so that a start without a window leaves the suspended game as it was.
            opening.take().into_iter().for_each(|opening| app.open(opening));
            log.take_thread_crash().into_iter().for_each(|sentence| app.warn(sentence));
            window.frame(app)
        });
        *crashed = goes_on.is_none();
        // Asked again, since a signal's wake is taken as answered by the frame that it came in.
        goes_on == Some(true) && !ending.is_near()
    };
    while frame(&mut run.borrow_mut()) {
        next_frame().await;
    }
    // Before the window goes, since macOS ends the process with it.
    run.borrow_mut().close();
}
