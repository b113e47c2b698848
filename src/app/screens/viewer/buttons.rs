//! What the viewer can be told to do, and the buttons for it.

use super::layout::Layout;
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, Rect, TIGHT, Type, Vec2, inset};
use crate::app::nav::Film;
use crate::app::widgets::{Hint, draw_button, draw_labelled_button};
use crate::game::{Millis, Side};
use crate::store::settings::{Bindings, Key, Shortcut};
use crate::t;
use crate::text::{self, Text};

/// The room for a key's cap on a button.
const CAP: f32 = 42.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    PlayOrPause,
    StepBack,
    StepOn,
    Slower,
    Faster,
    SeekTo(Millis),
    Review,
    TakeOver,
    Copy,
    CopyGame,
    PlayThisGame,
    KeepTheRules,
    SwapSides,
    Share,
    ClipStart,
    ClipEnd,
    SaveClip,
}

impl Button {
    /// Those that take the others' place while a clip is being cut.
    pub const OF_CLIP: [Button; 3] = [Button::ClipStart, Button::ClipEnd, Button::SaveClip];

    /// Those with words on them. A solo replay, perhaps a friend's, also has its game and its custom rules to pass on.
    pub fn named(film: &Film) -> Vec<Button> {
        let (is_match, is_replay) = (film.game(Side::Opponent).is_some(), film.timeline().is_some());
        let mut buttons = vec![Button::Review, Button::TakeOver, Button::Share, Button::Copy];
        buttons.extend((is_replay && !is_match).then_some(Button::PlayThisGame));
        buttons.extend(film.variant().custom().map(|_| Button::KeepTheRules));
        buttons.extend((is_match && !is_replay).then_some(Button::SwapSides));
        buttons
    }

    pub fn shortcut(self) -> Option<Shortcut> {
        Some(match self {
            Button::Review => Shortcut::Review,
            Button::TakeOver => Shortcut::TakeOver,
            Button::Copy => Shortcut::Copy,
            Button::Share => Shortcut::Share,
            Button::PlayThisGame => Shortcut::PlayThisGame,
            Button::KeepTheRules => Shortcut::KeepTheRules,
            _ => return None,
        })
    }

    /// Its key, if that is fixed. In and out are I and O, as in a video editor.
    pub fn key(self) -> Option<Key> {
        Some(match self {
            Button::CopyGame => Key::Tab,
            Button::SwapSides => Key::Backspace,
            Button::ClipStart => Key::I,
            Button::ClipEnd => Key::O,
            Button::SaveClip => Key::Enter,
            _ => return None,
        })
    }

    fn name(self) -> Text {
        match self {
            Button::Copy => t!("viewer-copy-position"),
            Button::CopyGame => t!("viewer-copy-game"),
            Button::SwapSides => t!("viewer-swap-sides"),
            Button::ClipStart => t!("clip-start"),
            Button::ClipEnd => t!("clip-end"),
            Button::SaveClip => t!("clip-save"),
            _ => self.shortcut().map(text::shortcut).unwrap_or_default(),
        }
    }

    pub fn hint(self, keys: &Bindings) -> Option<Hint> {
        let bound = || Some(Hint::shortcut(keys, self.shortcut()?).labelled(self.name()));
        self.key().map(|key| Hint::new(&[key], self.name())).or_else(bound)
    }
}

fn transport(layout: &Layout, is_playing: bool) -> [(Button, Icon, Rect); 5] {
    let [steps, speed] = [layout.steps, layout.speed].map(|area| move |index| area.column(index, 3, TIGHT));
    [
        (Button::StepBack, Icon::StepBack, steps(0)),
        (Button::PlayOrPause, if is_playing { Icon::Pause } else { Icon::Play }, steps(1)),
        (Button::StepOn, Icon::StepOn, steps(2)),
        (Button::Slower, Icon::Less, speed(0)),
        (Button::Faster, Icon::More, speed(2)),
    ]
}

pub fn at(layout: &Layout, point: Vec2) -> Option<Button> {
    let transport = transport(layout, false).into_iter().map(|(button, _, area)| (button, area));
    transport.chain(layout.named.iter().copied()).find(|(_, area)| area.contains(point)).map(|(button, _)| button)
}

pub fn draw(canvas: &mut Canvas, layout: &Layout, is_playing: bool, speed: &str, keys: &Bindings) {
    for (button, icon, area) in transport(layout, is_playing) {
        let ink = draw_button(canvas, area, button == Button::PlayOrPause);
        canvas.icon(area.center(), 20.0, icon, ink);
    }
    let middle = layout.speed.column(1, 3, TIGHT);
    canvas.card(middle);
    canvas.text(middle, Text::figure(speed), Type::Strong.centered(canvas.theme.text));
    for &(button, area) in &layout.named {
        // The rarer ones have no room among the hints, so they show their keys themselves where they can.
        let (name, is_rare) =
            (button.name(), !matches!(button, Button::Review | Button::TakeOver | Button::Share | Button::Copy));
        let has_room = Type::Label.width(&name) + 2.0 * (CAP + GAP) <= area.w;
        draw_labelled_button(canvas, area, name, Type::Label, button == Button::SaveClip);
        if let Some(hint) = button.hint(keys).filter(|_| is_rare && has_room && button.key().is_none()) {
            hint.draw_on_button(canvas, inset(area, TIGHT, 0.0).columns([Fill, Fixed(CAP)], 0.0)[1]);
        }
    }
}
