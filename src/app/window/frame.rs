//! One frame: input in, a picture out, and a time for the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use macroquad::miniquad::window;

use super::alarm::Alarm;
use super::clipboard::Clipboard;
use super::events::Events;
use super::pace;
use super::platform::Platform;
use super::renderer::Renderer;
use super::sizing::Sizing;
use crate::app::draw::{Stage, Vec2};
use crate::app::input::Input;
use crate::app::input::pad::Pads;
use crate::app::{App, Clock, Request};
use crate::store::Waker;
use crate::store::settings::{Display, KeyLayout};
use crate::system::native::Native;

/// A window may be carried to another monitor, so its rate is asked for again after this long.
const RATE_LIFE: Duration = Duration::from_secs(5);
/// A frame that the switch to full screen makes later than this doesn't count as time, so that no game pauses for it.
const SWITCH_STALL: Duration = Duration::from_millis(100);

pub struct Window {
    platform: Platform,
    /// With this the loop rests between frames; without it, it runs plain frames and waits inside them.
    native: Option<Arc<Native>>,
    alarm: Alarm,
    events: Events,
    pads: Pads,
    renderer: Renderer,
    clipboard: Clipboard,
    sizing: Sizing,
    caret: Option<Vec2>,
    /// When the app's clock was at 0. It is set by the second frame, since the first one's shaders look like a stall.
    epoch: Option<Instant>,
    is_first: bool,
    /// The earliest time for a frame that answers no key.
    slot: Instant,
    due: Option<Instant>,
    last_frame: Instant,
    last_input: Instant,
    monitor_rate: Option<(f64, Instant)>,
}

fn stage(display: &Display) -> Stage {
    Stage::fitting(window::screen_size().into(), display.text_size.get())
}

impl Window {
    pub fn new(platform: Platform, display: Display, native: Option<Arc<Native>>, alarm: Alarm) -> Window {
        let (now, rung) = (Instant::now(), alarm.clone());
        let waker = Waker::new(move || rung.ring());
        Window {
            platform,
            events: Events::new(platform, stage(&display), native.clone()),
            native,
            alarm,
            pads: Pads::start(waker.clone()),
            renderer: Renderer::new(stage(&display), waker),
            clipboard: Clipboard::new(platform),
            sizing: Sizing::new(platform, display),
            caret: None,
            epoch: None,
            is_first: true,
            slot: now,
            due: Some(now),
            last_frame: now,
            last_input: now,
            monitor_rate: None,
        }
    }

    /// Returns whether there is to be another.
    pub fn frame(&mut self, app: &mut App) -> bool {
        let mut inputs = self.take_inputs();
        // Input has been read by now, so a frame that has some is never held back.
        if self.native.is_none() && !inputs.iter().any(Input::is_urgent) {
            self.alarm.sleep_until(self.next_plain_frame());
        }
        let now = Instant::now();
        let monitor_rate = self.monitor_rate(now);
        self.slot = pace::next_slot(self.slot, now, pace::interval(&self.sizing.display, monitor_rate));
        self.alarm.begin_frame(self.slot);
        // Only now, since the frame counts as the answer to every wake before it.
        inputs.extend(self.take_pad_inputs());
        if let Some(letters) = self.native.as_deref().and_then(Native::take_layout) {
            app.profile_mut().set_key_layout(KeyLayout::new(&letters));
        }
        app.fit(window::screen_size().into());
        app.update(self.clock(now), &inputs);
        // Wayland and macOS have no `Native`, and there miniquad takes the drop.
        let by_miniquad = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
        app.take_dropped(self.alarm.take_dropped().into_iter().chain(by_miniquad).collect());
        for request in app.take_requests() {
            match request {
                Request::Quit => return false,
                Request::Copy(text) => self.clipboard.copy(text),
                Request::CopyPicture(picture) => app.tell_of_picture(self.clipboard.copy_picture(picture)),
                Request::Paste => self.clipboard.paste(),
            }
        }
        self.clipboard.hand_over();
        self.sizing.follow(&mut app.settings_mut().display, self.native.as_deref());
        let canvas = app.draw();
        self.follow_caret(canvas.caret.map(|caret| canvas.stage.to_pixels(caret)));
        self.renderer.render(&canvas);
        self.last_frame = now;
        self.schedule(app.next_change());
        // Nothing reads the typed characters that macroquad keeps, and it would keep them for ever.
        macroquad::input::clear_input_queue();
        true
    }

    /// An input method would swallow the game's keys, so it is on only while text is typed.
    fn follow_caret(&mut self, caret: Option<Vec2>) {
        if caret.is_some() != self.caret.is_some() {
            window::set_ime_enabled(caret.is_some());
        }
        if let Some(at) = caret.filter(|_| caret != self.caret) {
            window::set_ime_position(at.x as i32, at.y as i32);
        }
        self.caret = caret;
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        let now = Instant::now();
        // Without `Native`, the switch to full screen looks like a loss of focus.
        self.events.keeps_focus = self.native.is_none() && self.sizing.was_switching(now);
        let mut inputs = self.events.take(stage(&self.sizing.display), self.alarm.take_pointer_lost());
        inputs.extend(self.clipboard.take_pasted());
        if !inputs.is_empty() || self.sizing.is_resized() {
            self.last_input = now;
        }
        inputs
    }

    fn take_pad_inputs(&self) -> Vec<Input> {
        let events = self.pads.take();
        // The system counts only the keyboard and the mouse as signs of life.
        if !events.is_empty() && self.events.has_focus {
            self.native.iter().for_each(|native| native.keep_screen_on());
        }
        events.into_iter().map(Input::Pad).collect()
    }

    fn next_plain_frame(&self) -> Instant {
        if self.due.is_some() {
            return self.slot;
        }
        self.slot.max(self.last_frame + pace::idle_gap(self.last_input.elapsed(), self.events.has_focus))
    }

    fn monitor_rate(&mut self, now: Instant) -> f64 {
        if self.platform.paces_frames() {
            return pace::HIGHEST_RATE;
        }
        let known = self.monitor_rate.filter(|&(_, asked)| now < asked + RATE_LIFE);
        let ask = || self.native.as_deref().and_then(Native::refresh_rate).unwrap_or(pace::USUAL_RATE);
        let (rate, asked) = known.unwrap_or_else(|| (ask(), now));
        self.monitor_rate = Some((rate, asked));
        rate
    }

    fn clock(&mut self, now: Instant) -> Clock {
        if std::mem::take(&mut self.is_first) {
            return 0;
        }
        let epoch = self.epoch.get_or_insert(now);
        if let Some(due) = self.due
            && self.sizing.was_switching(due)
        {
            *epoch += (now - due).saturating_sub(SWITCH_STALL);
        }
        (now - *epoch).as_millis() as Clock
    }

    fn schedule(&mut self, change: Option<Clock>) {
        self.due = match self.epoch {
            Some(epoch) if !self.clipboard.needs_frames() && !self.renderer.is_moving() => {
                change.map(|time| (epoch + Duration::from_millis(time)).max(self.slot))
            }
            _ => Some(self.slot),
        };
        if self.native.is_none() || self.due.is_some_and(|due| due <= Instant::now()) {
            self.alarm.go_on();
            window::schedule_update();
        } else {
            self.alarm.rest_until(self.due);
        }
    }
}
