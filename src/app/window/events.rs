//! macroquad's ordered stream of events, as the app's inputs. Its polled state merges taps and loses their order.

use std::sync::Arc;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::keys;
use super::platform::Platform;
use crate::app::draw::{Stage, vec2};
use crate::app::input::{Button, Input, Stroke};
use crate::store::settings::Key;
use crate::system::native::Native;

pub struct Events {
    subscriber: usize,
    platform: Platform,
    native: Option<Arc<Native>>,
    stage: Stage,
    /// Kept here because X11's own repeat flag is wrong for a key that was released while unfocused.
    held: Vec<Key>,
    /// The button whose release ends a click or a drag. The left one keeps that place while it is down.
    button: Option<Button>,
    /// Scrolling that hasn't come to a row yet.
    scrolled: f64,
    pub has_focus: bool,
    /// Whether to disbelieve a loss of focus.
    pub keeps_focus: bool,
    inputs: Vec<Input>,
}

impl Events {
    pub fn new(platform: Platform, stage: Stage, native: Option<Arc<Native>>) -> Events {
        Events { native, ..Events::subscribed(register_input_subscriber(), platform, stage) }
    }

    fn subscribed(subscriber: usize, platform: Platform, stage: Stage) -> Events {
        Events {
            subscriber,
            platform,
            native: None,
            stage,
            held: Vec::new(),
            button: None,
            scrolled: 0.0,
            has_focus: true,
            keeps_focus: false,
            inputs: Vec::new(),
        }
    }

    /// A drag ends when the pointer is lost, since its release would never be heard of.
    pub fn take(&mut self, stage: Stage, pointer_lost: bool) -> Vec<Input> {
        self.stage = stage;
        if pointer_lost && self.button.take().is_some() {
            self.inputs.push(Input::MouseUp);
        }
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.inputs)
    }

    /// Call it once for each key event.
    fn next_key(&self, code: KeyCode) -> Key {
        keys::key(code, self.native.as_deref().and_then(Native::take_key))
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeats: bool) {
        let key = self.next_key(code);
        let (ctrl, system) = if self.platform == Platform::MacOs { (mods.logo, false) } else { (mods.ctrl, mods.logo) };
        let stroke = Stroke { key, ctrl, alt: mods.alt || system };
        // Macs move a window without taking its focus, and then never say that it is back.
        self.has_focus = true;
        // Keys with no name all look alike, so for them the system's word counts.
        if self.held.contains(&key) && (key != Key::Unknown || repeats) {
            self.inputs.push(Input::KeyRepeat(stroke));
        } else {
            self.held.push(key);
            self.inputs.push(Input::KeyDown(stroke));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let key = self.next_key(code);
        self.held.retain(|&held| held != key);
        self.inputs.push(Input::KeyUp(key));
    }

    fn char_event(&mut self, typed: char, mods: KeyMods, _: bool) {
        // Windows reports AltGr as Ctrl with Alt.
        let is_alt_gr = self.platform == Platform::Windows && mods.alt;
        if (!mods.ctrl || is_alt_gr) && !mods.logo {
            self.inputs.push(Input::Typed(typed));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::MouseMove(self.stage.to_units(vec2(x, y))));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Right => Button::Right,
            MouseButton::Middle => return self.inputs.push(Input::MiddleClick),
            MouseButton::Unknown => return,
        };
        if self.button != Some(Button::Left) {
            self.button = Some(button);
        }
        self.inputs.push(Input::MouseDown(button, self.stage.to_units(vec2(x, y))));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        // A rotation by the right button must not let go of a drop that the left one holds.
        if button == MouseButton::Left || button == MouseButton::Right && self.button != Some(Button::Left) {
            self.button = None;
            self.inputs.push(Input::MouseUp);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        let more = f64::from(-y) / self.platform.scroll_per_row();
        // A turn back starts from nothing.
        self.scrolled = if more * self.scrolled < 0.0 { more } else { self.scrolled + more };
        let rows = self.scrolled.trunc();
        if rows != 0.0 {
            self.scrolled -= rows;
            self.inputs.push(Input::Scroll(rows as i32));
        }
    }

    /// This is how a loss of focus arrives. No key releases follow it.
    fn window_minimized_event(&mut self) {
        if self.keeps_focus {
            // If the loss is real after all, at least no key sticks.
            self.inputs.extend(self.held.drain(..).map(Input::KeyUp));
        } else {
            self.held.clear();
            self.button = None;
            self.has_focus = false;
            self.inputs.push(Input::FocusLost);
        }
    }

    fn window_restored_event(&mut self) {
        self.has_focus = true;
        self.inputs.push(Input::FocusGained);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn events(platform: Platform) -> Events {
        Events::subscribed(0, platform, Stage::default())
    }

    fn scrolled(platform: Platform, amounts: &[f32]) -> Vec<Input> {
        let mut events = events(platform);
        amounts.iter().for_each(|&amount| events.mouse_wheel_event(0.0, amount));
        events.inputs
    }

    #[test]
    fn a_notch_is_three_rows_and_a_trackpads_small_steps_add_up() {
        assert_eq!(scrolled(Platform::X11, &[-1.0, 0.0, 1.0]), [3, -3].map(Input::Scroll));
        assert_eq!(scrolled(Platform::Windows, &[-120.0]), [Input::Scroll(3)]);
        assert_eq!(scrolled(Platform::Windows, &[-5.0; 17]), [1, 1].map(Input::Scroll));
        assert_eq!(scrolled(Platform::MacOs, &[-9.0, 6.0, 6.0]), [Input::Scroll(-1)]);
    }

    #[test]
    fn two_keys_with_no_name_are_not_one_that_repeats() {
        let mut events = events(Platform::X11);
        for repeats in [false, false, true] {
            events.key_down_event(KeyCode::Unknown, KeyMods::default(), repeats);
        }
        let stroke = Stroke::plain(Key::Unknown);
        assert_eq!(events.inputs, [Input::KeyDown(stroke), Input::KeyDown(stroke), Input::KeyRepeat(stroke)]);
    }

    #[test]
    fn alt_gr_types_on_windows_and_ctrl_types_nowhere() {
        let typed = |platform, alt| {
            let mut events = events(platform);
            events.char_event('@', KeyMods { ctrl: true, alt, ..KeyMods::default() }, false);
            events.inputs
        };
        assert_eq!(typed(Platform::Windows, true), [Input::Typed('@')]);
        assert_eq!([typed(Platform::Windows, false), typed(Platform::X11, true)], [[], []]);
    }

    #[test]
    fn a_side_button_does_not_end_a_drag() {
        let mut events = events(Platform::X11);
        events.mouse_button_up_event(MouseButton::Unknown, 0.0, 0.0);
        events.mouse_button_up_event(MouseButton::Middle, 0.0, 0.0);
        assert_eq!(events.inputs, []);
        events.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        assert_eq!(events.inputs, [Input::MouseUp]);
    }

    #[test]
    fn a_right_click_does_not_let_go_of_the_left_button() {
        let mut events = events(Platform::X11);
        let releases_after_right_click = |events: &mut Events| {
            events.mouse_button_down_event(MouseButton::Right, 0.0, 0.0);
            events.mouse_button_up_event(MouseButton::Right, 0.0, 0.0);
            events.inputs.drain(..).filter(|input| *input == Input::MouseUp).count()
        };
        events.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        assert_eq!(releases_after_right_click(&mut events), 0);
        events.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
        assert_eq!(std::mem::take(&mut events.inputs), [Input::MouseUp]);
        assert_eq!(releases_after_right_click(&mut events), 1);
    }

    #[test]
    fn cmd_on_a_mac_is_held_as_ctrl_is_elsewhere() {
        let mut events = events(Platform::MacOs);
        let cmd = KeyMods { logo: true, ..KeyMods::default() };
        events.key_down_event(KeyCode::LeftSuper, cmd, false);
        events.key_down_event(KeyCode::K, cmd, false);
        let down = |key| Input::KeyDown(Stroke { key, ctrl: true, alt: false });
        assert_eq!(events.inputs, [Key::LeftSuper, Key::K].map(down));
    }
}
