//! macroquad's ordered stream of events, as the app's inputs. Its polled state merges taps and loses their order.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::keys;
use crate::app::draw::{Stage, vec2};
use crate::app::input::{Button, Input, Stroke};
use crate::store::settings::Key;

pub struct Events {
    subscriber: usize,
    stage: Stage,
    /// Kept here because X11's own repeat flag is wrong for a key that was released while unfocused.
    held: Vec<Key>,
    inputs: Vec<Input>,
}

impl Events {
    pub fn new(stage: Stage) -> Events {
        Events { subscriber: register_input_subscriber(), stage, held: Vec::new(), inputs: Vec::new() }
    }

    pub fn take(&mut self, stage: Stage) -> Vec<Input> {
        self.stage = stage;
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.inputs)
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        let key = keys::key(code);
        let (ctrl, system) = if cfg!(target_os = "macos") { (mods.logo, false) } else { (mods.ctrl, mods.logo) };
        let stroke = Stroke { key, ctrl, alt: mods.alt || system };
        // macOS sends no release for a key that was pressed with Cmd.
        let never_released = cfg!(target_os = "macos") && mods.logo;
        if self.held.contains(&key) {
            self.inputs.push(Input::KeyRepeat(stroke));
        } else if never_released {
            self.inputs.extend([Input::KeyDown(stroke), Input::KeyUp(key)]);
        } else {
            self.held.push(key);
            self.inputs.push(Input::KeyDown(stroke));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let key = keys::key(code);
        self.held.retain(|&held| held != key);
        self.inputs.push(Input::KeyUp(key));
    }

    fn char_event(&mut self, typed: char, mods: KeyMods, _: bool) {
        if !mods.ctrl && !mods.logo {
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
            _ => return,
        };
        self.inputs.push(Input::MouseDown(button, self.stage.to_units(vec2(x, y))));
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.inputs.push(Input::MouseUp);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Scroll(-y.signum() as i32));
        }
    }

    /// This is how a loss of focus arrives. No key releases follow it.
    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.inputs.push(Input::FocusLost);
    }
}
