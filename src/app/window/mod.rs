//! The macroquad loop. Nothing outside this module calls macroquad, so everything else runs in tests with no window.

mod atlas;
mod clipboard;
mod events;
mod failure;
mod keys;
mod renderer;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::{Duration, Instant};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{Icon, LinuxBackend, Platform};
use macroquad::miniquad::{self, window};
use macroquad::window::next_frame;

pub use failure::announce;

use self::clipboard::Clipboard;
use self::events::Events;
use self::failure::{Failure, Log};
use self::renderer::{QUADS_PER_BATCH, Renderer};
use super::audio::Audio;
use super::draw::{Stage, Vec2, logo};
use super::input::Input;
use super::{App, Clock, Opening, Outside, Request};
use crate::store::settings::{Bounded, Display};
use crate::store::{Paths, Waker};
use crate::system;

/// A lower frame cap than this would make every frame look like a stall.
const LEAST_CAP: u16 = 10;
/// Frames go on this long after an input. On X11, an event that comes during the last frame before a rest is not
/// answered until another follows it, and events come in bursts.
const LINGER: Clock = 60;

/// Opens the window and runs until it is closed. The error is a sentence for the player.
pub fn run(opening: Opening) -> Result<(), String> {
    let paths = Paths::from_environment();
    let log = Log::catching_panics(paths.log());
    let linux_backend = linux_backend().ok_or_else(|| log.report(Failure::NoDisplay))?;
    let app = surviving(|| App::new(Outside::new(paths, Audio::start(), Waker::default())))
        .ok_or_else(|| log.report(Failure::Crash))?;
    let conf = conf(&app.settings().display, linux_backend);
    let run = Rc::new(RefCell::new(Run { app, opened: false, crashed: false }));
    let frames = run_frames(run.clone(), opening, log.clone());
    let survived = surviving(|| macroquad::Window::from_config(conf, frames)).is_some();
    let mut run = run.borrow_mut();
    // After a panic too: the game in progress is then there to continue.
    let closed = surviving(|| run.app.close()).is_some();
    match run.opened {
        _ if survived && closed && !run.crashed => Ok(()),
        true => Err(log.report(Failure::Crash)),
        false => Err(log.report(Failure::NoOpenGl)),
    }
}

/// What has to outlive the window.
struct Run {
    app: App,
    opened: bool,
    crashed: bool,
}

/// The work's result, unless it panics.
fn surviving<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// miniquad's own fallback from X11 to Wayland panics when there is no `DISPLAY`.
fn linux_backend() -> Option<LinuxBackend> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !cfg!(target_os = "linux") || is_set("DISPLAY") {
        Some(LinuxBackend::X11Only)
    } else {
        is_set("WAYLAND_DISPLAY").then_some(LinuxBackend::WaylandOnly)
    }
}

fn conf(display: &Display, linux_backend: LinuxBackend) -> Conf {
    let icon = || {
        Some(Icon {
            small: logo::icon(16).try_into().ok()?,
            medium: logo::icon(32).try_into().ok()?,
            big: logo::icon(64).try_into().ok()?,
        })
    };
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Minofall".into(),
            window_width: display.width.get().into(),
            window_height: display.height.get().into(),
            fullscreen: display.full_screen,
            high_dpi: true,
            icon: icon(),
            platform: Platform {
                linux_backend,
                linux_wm_class: "minofall",
                swap_interval: Some(display.vsync.into()),
                // Still screens draw only when something happens.
                blocking_event_loop: true,
                ..Platform::default()
            },
            ..Default::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            ..Default::default()
        }),
        draw_call_vertex_capacity: QUADS_PER_BATCH * 4 + 4,
        draw_call_index_capacity: QUADS_PER_BATCH * 6 + 6,
        ..Default::default()
    }
}

fn stage() -> Stage {
    Stage::fitting(window::screen_size().into())
}

async fn run_frames(run: Rc<RefCell<Run>>, opening: Opening, log: Log) {
    window::set_ime_enabled(false);
    let mut window = Window::new(run.borrow().app.settings().display);
    let mut opening = Some(opening);
    let mut frame = |Run { app, opened, crashed }: &mut Run| {
        *opened = true;
        // A panic is caught here, since on Windows and macOS it may have system calls to unwind through, and can't.
        let goes_on = surviving(|| {
            // Opened only now, so that a start without a window leaves the suspended game as it was.
            opening.take().into_iter().for_each(|opening| app.open(opening));
            log.take_thread_crash().into_iter().for_each(|sentence| app.warn(sentence));
            window.frame(app)
        });
        *crashed = goes_on.is_none();
        goes_on == Some(true)
    };
    while frame(&mut run.borrow_mut()) {
        next_frame().await;
    }
}

struct Window {
    events: Events,
    renderer: Renderer,
    clipboard: Clipboard,
    /// The display settings that are in force.
    display: Display,
    /// Set after the first frame, whose shaders may take long enough to look like a stall.
    epoch: Option<Instant>,
    frames: u64,
    last_input: Clock,
    next_frame_due: Instant,
    size: Vec2,
}

impl Window {
    fn new(display: Display) -> Window {
        let (events, renderer) = (Events::new(stage()), Renderer::new(stage()));
        Window {
            events,
            renderer,
            clipboard: Clipboard::default(),
            display,
            epoch: None,
            frames: 0,
            last_input: 0,
            next_frame_due: Instant::now(),
            size: window::screen_size().into(),
        }
    }

    /// Returns whether there is to be another.
    fn frame(&mut self, app: &mut App) -> bool {
        let mut inputs = self.events.take(stage());
        inputs.extend(self.clipboard.take_pasted().map(Input::Pasted));
        self.pace(inputs.iter().any(Input::is_urgent));
        if self.frames == 1 {
            self.epoch = Some(Instant::now());
        }
        self.frames += 1;
        let now = self.epoch.map_or(0, |epoch| epoch.elapsed().as_millis() as Clock);
        if !inputs.is_empty() {
            self.last_input = now;
        }
        app.update(now, &inputs);
        for request in app.take_requests() {
            match request {
                Request::Quit => return false,
                Request::Copy(text) => self.clipboard.copy(text),
                Request::Paste => self.clipboard.paste(),
            }
        }
        self.clipboard.hand_over();
        self.follow_settings(app);
        self.renderer.render(&app.draw(stage()), window::dpi_scale());
        // A window that was only just mapped may lose its first picture, and nothing else would wake it.
        if self.clipboard.needs_frames()
            || app.next_change().is_some()
            || self.frames < 4
            || now < self.last_input + LINGER
        {
            window::schedule_update();
        }
        // Nothing reads the typed characters that macroquad keeps, and it would keep them for ever.
        macroquad::input::clear_input_queue();
        true
    }

    /// Keeps to the frame cap. Input has already been read, so a frame that has some is never held back.
    fn pace(&mut self, urgent: bool) {
        let cap = self.display.frame_cap.get();
        if urgent || cap == 0 {
            return;
        }
        let interval = Duration::from_secs(1) / cap.max(LEAST_CAP).into();
        let now = Instant::now();
        std::thread::sleep(self.next_frame_due.saturating_duration_since(now));
        self.next_frame_due = (self.next_frame_due + interval).max(now);
    }

    fn follow_settings(&mut self, app: &mut App) {
        let display = &mut app.settings_mut().display;
        let size = Vec2::from(window::screen_size());
        // X11 sizes a window in pixels, the other systems in scaled units.
        let unit = if cfg!(target_os = "linux") { 1.0 } else { window::dpi_scale() };
        if display.full_screen != self.display.full_screen {
            window::set_fullscreen(display.full_screen);
            if !display.full_screen {
                // Windows doesn't restore the size by itself.
                window::set_window_size(
                    (f32::from(display.width.get()) * unit) as u32,
                    (f32::from(display.height.get()) * unit) as u32,
                );
            }
            self.frames = 2;
        } else if size != self.size && !display.full_screen && size.min_element() > 1.0 {
            display.width = Bounded::clamped((size.x / unit) as i32);
            display.height = Bounded::clamped((size.y / unit) as i32);
        }
        if display.vsync != self.display.vsync {
            system::vsync::set(display.vsync);
        }
        (self.display, self.size) = (*display, size);
    }
}
