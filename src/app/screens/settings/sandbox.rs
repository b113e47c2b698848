//! The small matrix to try the handling on.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Table, inset};
use crate::app::input::{Input, Source};
use crate::app::table::{Controls, sounds};
use crate::game::{Command, Event, Millis, Mode, Setup, Side};
use crate::history::{Notes, Timeline};
use crate::store::settings::{Gameplay, Seat};

const TABLE: Table = Table::new(805.0, 178.0, 22.0);

pub struct Sandbox {
    seat: Seat,
    timeline: Timeline,
    controls: Controls,
    effects: Effects,
    /// The latest frame, while it is being played.
    live: Option<Clock>,
}

impl Sandbox {
    pub fn new(seat: Seat, cx: &mut Context) -> Sandbox {
        let setup = Setup { handling: cx.settings.handling_of(seat), ..Setup::new(Mode::Zen, cx.fresh_seed()) };
        let mut timeline = Timeline::new(setup, Notes::default()).expect("a mode's own setup is sound");
        timeline.advance(0);
        Sandbox { seat, timeline, controls: Controls::default(), effects: Effects::default(), live: None }
    }

    pub fn is_live(&self) -> bool {
        self.live.is_some()
    }

    pub fn start(&mut self, cx: &mut Context) {
        *self = Sandbox { live: Some(cx.now), ..Sandbox::new(self.seat, cx) };
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.effects.tick(cx.now);
        if let Some(last) = self.live.as_mut().map(|last| std::mem::replace(last, cx.now)) {
            let events = self.timeline.advance(self.timeline.round().time() + cx.time_since(last) as Millis);
            self.observe(&events, cx);
        }
    }

    /// Returns whether it took the input.
    pub fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let commands: Vec<(Side, Command)> = match *input {
            Input::MouseDown(_, at) if TABLE.field.contains(at) => {
                self.start(cx);
                return true;
            }
            _ if !self.is_live() => return false,
            Input::MouseDown(..) | Input::FocusLost => {
                self.stop();
                return false;
            }
            Input::KeyDown(stroke) if stroke.escapes() => {
                self.stop();
                return true;
            }
            Input::KeyDown(stroke) => {
                let action = cx.settings.keys.action(self.seat, stroke.chord());
                action.map_or(Vec::new(), |action| self.controls.press(Source::Key(stroke.key), Side::Player, action))
            }
            _ => self.controls.follow(input),
        };
        for (side, command) in commands {
            let events = self.timeline.apply(side, command);
            self.observe(&events, cx);
        }
        true
    }

    fn stop(&mut self) {
        self.live = None;
        self.effects.clear();
    }

    fn observe(&mut self, events: &[Event], cx: &mut Context) {
        for event in events {
            self.effects.observe(&event.kind);
            sounds::play(&mut cx.audio, &event.kind);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, options: &Gameplay) {
        let table = TABLE.snapped(canvas);
        table.draw_matrix(canvas, self.timeline.round().player(), &self.effects, options.ghost);
        if self.is_live() {
            let mut frame = inset(table.field, -12.0, -12.0);
            (frame.y, frame.h) = (frame.y - 34.0, frame.h + 34.0);
            canvas.border(frame, 2.0, canvas.theme.accent);
        }
    }
}
