//! Who gets an input: the More menu, a shortcut that works everywhere, or the screens. A pad's events become keys here.

use super::Stack;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Deed, Legend};
use crate::app::input::pad::{Hands, PadEvent, Touch};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::widgets::More;
use crate::store::settings::{Chord, Control, Key, Seat, Settings, Shortcut};
use crate::t;

/// It has the question mark on many keyboards. Any other use of it goes first.
const MORE_KEY: Chord = Chord::plain(Key::Slash);

#[derive(Default)]
pub struct Dispatch {
    hands: Hands,
    /// Whether the latest press was on a pad.
    by_pad: bool,
    more: Option<More>,
}

impl Dispatch {
    /// A frame's inputs in their order, and then any repeat that is due.
    pub fn take(&mut self, inputs: &[Input], stack: &mut Stack, cx: &mut Context) {
        for input in inputs {
            match *input {
                Input::Pad(event) => {
                    self.take_pad(event, stack, cx);
                    continue;
                }
                Input::FocusLost | Input::FocusGained => self.hands.set_focus(*input == Input::FocusGained),
                Input::KeyDown(_) | Input::MouseDown(..) => {
                    self.hands.set_focus(true);
                    self.hold(false);
                }
                _ => {}
            }
            self.deliver(input, stack, cx);
        }
        if let Some(key) = self.hands.take_repeat(cx.now) {
            self.deliver(&Input::KeyRepeat(Stroke::plain(key)), stack, cx);
        }
        // The game under it may have ended.
        if self.more.is_some() && self.legend(stack, cx).offers.is_empty() {
            self.more = None;
        }
    }

    /// The More menu has other things in it for a pad than for the keyboard.
    fn hold(&mut self, pad: bool) {
        self.more.take_if(|_| pad != self.by_pad);
        self.by_pad = pad;
    }

    pub fn next_change(&self) -> Option<Clock> {
        self.hands.next_repeat()
    }

    /// The screens on view with hints for what the player holds, and the More menu if it is open.
    pub fn draw(&self, stack: &Stack, cx: &Context) -> Canvas {
        let mut canvas = self.draw_screens(stack, cx);
        if let Some(more) = &self.more {
            more.draw(&mut canvas);
        }
        canvas
    }

    fn draw_screens(&self, stack: &Stack, cx: &Context) -> Canvas {
        let on_view = stack.on_view();
        let mut canvas =
            Canvas::showing(on_view[0].coloured_by(), cx.stage, on_view[0].backdrop(), &cx.profile.settings);
        canvas.legend = Legend {
            by_pad: self.by_pad,
            seated: self.hands.seated(),
            more: if self.by_pad {
                cx.profile.settings.keys.shown(Control::More)
            } else {
                more_key(cx).filter(|_| !stack.top().takes_any_key())
            },
            ..Legend::default()
        };
        for (index, screen) in on_view.iter().enumerate() {
            // Only the screen on top takes input.
            canvas.legend.offers.clear();
            canvas.legend.is_covered = self.more.is_some() || index + 1 < on_view.len();
            screen.draw(cx, &mut canvas);
        }
        canvas
    }

    /// What the hints on view offer.
    fn legend(&self, stack: &Stack, cx: &Context) -> Legend {
        self.draw_screens(stack, cx).legend
    }

    fn take_pad(&mut self, event: PadEvent, stack: &mut Stack, cx: &mut Context) {
        match self.hands.take(event, cx.now) {
            Some(Touch::Down(key)) => {
                self.hold(true);
                let stroke = Stroke::plain(key);
                let is_move = self.more.is_none() && stack.top().plays(stroke, cx);
                // A move that is still held must not work the menu that follows the game.
                if is_move {
                    self.hands.stop_repeating(key);
                }
                if is_move || !self.hands.is_stray(key) {
                    self.deliver(&Input::KeyDown(stroke), stack, cx);
                }
            }
            Some(Touch::Up(key)) => self.deliver(&Input::KeyUp(key), stack, cx),
            Some(Touch::Unplugged) => {
                self.by_pad &= self.hands.seated().contains(&true);
                cx.services.notices.say(t!("pad-unplugged"));
                // As at a loss of focus, everything is let go and a game pauses.
                self.deliver(&Input::FocusLost, stack, cx);
            }
            None => {}
        }
    }

    fn deliver(&mut self, input: &Input, stack: &mut Stack, cx: &mut Context) {
        cx.notice_input(input);
        if *input == Input::FocusLost {
            self.more = None;
        }
        if self.more.is_none() || !is_for_a_menu(input) {
            return self.pass_on(input, stack, cx);
        }
        let offers = self.legend(stack, cx).offers;
        let Some(mut more) = self.more.take() else { return };
        if presses_more(input, cx) {
            return;
        }
        // Pausing can't wait, since a game runs on under the menu.
        if self.by_pad && matches!(*input, Input::KeyDown(stroke) if stroke.escapes()) {
            return self.pass_on(input, stack, cx);
        }
        // The menu names keys, so those work while it is open, as do a game's moves and its pause.
        let works_menu =
            matches!(input.menu_key(), Some(MenuKey::Up | MenuKey::Down | MenuKey::Confirm | MenuKey::Back));
        if !self.by_pad && !works_menu && matches!(input, Input::KeyDown(_)) {
            return self.pass_on(input, stack, cx);
        }
        let outcome = more.input(&offers, input, cx);
        outcome.inputs.iter().for_each(|input| self.pass_on(input, stack, cx));
        self.more = (!outcome.closes).then_some(more);
    }

    fn pass_on(&mut self, input: &Input, stack: &mut Stack, cx: &mut Context) {
        let is_move = matches!(*input, Input::KeyDown(stroke) if stack.top().plays(stroke, cx));
        // A screen that takes any key may still need the More menu, for its keypad.
        let has_keypad = || self.legend(stack, cx).offers.iter().any(|offer| matches!(offer.deed, Deed::Type(_)));
        if is_move || stack.top().takes_any_key() && !(presses_more(input, cx) && has_keypad()) {
            return stack.input(input, cx);
        }
        if presses_more(input, cx) && self.legend(stack, cx).needs_more() {
            self.more = Some(More::default());
        } else if !global_shortcut(input, cx) {
            stack.input(input, cx);
        }
    }
}

/// The character that comes with the menu's own key is one, or it would be typed into the screen below.
fn is_for_a_menu(input: &Input) -> bool {
    use Input::{KeyDown, KeyRepeat, MouseDown, MouseMove, Scroll, Typed};
    matches!(input, KeyDown(_) | KeyRepeat(_) | Typed(_) | MouseDown(..) | MouseMove(_) | Scroll(_))
}

fn more_key(cx: &Context) -> Option<Chord> {
    let is_taken = |control| {
        matches!(control, Control::Play(Seat::Solo, _) | Control::Shortcut(_))
            && cx.profile.settings.keys.works(control, MORE_KEY)
    };
    (!Control::all().any(is_taken)).then_some(MORE_KEY)
}

fn presses_more(input: &Input, cx: &Context) -> bool {
    let &Input::KeyDown(stroke) = input else { return false };
    let is_button = !input.is_fixed() && cx.profile.settings.keys.works(Control::More, stroke.chord());
    is_button || stroke.chord() == MORE_KEY && more_key(cx).is_some()
}

/// Returns whether the input was one.
fn global_shortcut(input: &Input, cx: &mut Context) -> bool {
    let shortcut = cx.shortcut(input, &[Shortcut::Mute, Shortcut::FullScreen]);
    let Settings { sound, display, .. } = &mut cx.profile.settings;
    match shortcut {
        Some(Shortcut::Mute) => {
            sound.muted = !sound.muted;
            cx.services.notices.say(if sound.muted { t!("sound-off") } else { t!("sound-on") });
        }
        Some(_) => display.full_screen = !display.full_screen,
        None => return false,
    }
    true
}
