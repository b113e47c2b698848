//! The small matrix that shows what the settings do, and to try the handling and the keys on.

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Rect, Table, Type, inset};
use crate::app::input::{Input, Source};
use crate::app::table::{Controls, sounds};
use crate::game::{Action, Command, Event, FIELD_HEIGHT, Millis, Mode, Setup, Shape, Side, Start, WIDTH};
use crate::history::{Notes, Timeline};
use crate::store::settings::{Gameplay, Seat};
use crate::t;

/// What is played before anybody looks: each piece, its rotations to the right, and its leftmost column. They leave
/// a slot for the T that comes next.
const OPENING: [(Shape, usize, usize); 11] = {
    use Shape::*;
    [
        (I, 0, 3),
        (L, 1, 0),
        (O, 0, 8),
        (S, 1, 6),
        (Z, 0, 3),
        (J, 2, 3),
        (L, 0, 7),
        (O, 0, 7),
        (J, 1, 6),
        (I, 1, 0),
        (O, 0, 4),
    ]
};
/// Long enough for that T to be well on its way down.
const HEAD_START: Millis = 6000;
const PADDING: f32 = 12.0;
const QUEUE_GAP: f32 = 10.0;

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
        let mut timeline = opened(cx.services.fresh_seed());
        timeline.apply(Side::Player, Command::Handling(cx.profile.settings.handling_of(seat)));
        Sandbox { seat, timeline, controls: Controls::default(), effects: Effects::default(), live: None }
    }

    pub fn is_live(&self) -> bool {
        self.live.is_some()
    }

    pub fn start(&mut self, seat: Seat, cx: &mut Context) {
        *self = Sandbox { live: Some(cx.now), ..Sandbox::new(seat, cx) };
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
        if !self.is_live() {
            return false;
        }
        let commands: Vec<(Side, Command)> = match *input {
            Input::MouseDown(..) | Input::FocusLost => {
                self.stop();
                return false;
            }
            Input::KeyDown(stroke) if stroke.escapes() => {
                self.stop();
                return true;
            }
            Input::KeyDown(stroke) => {
                let action = cx.profile.settings.keys.action(self.seat, stroke.chord());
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
            sounds::play(&mut cx.services.audio, &event.kind);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, options: &Gameplay) {
        let (theme, game) = (canvas.theme, self.timeline.round().player());
        canvas.card(area);
        let table = table_in(inset(area, PADDING, PADDING)).snapped(canvas);
        if self.is_live() {
            canvas.border(area, 2.0, theme.accent);
        } else {
            let headroom = inset(area.top(table.field.y - area.y), PADDING, 2.0);
            canvas.text(headroom, t!("settings-click-to-try"), Type::Small.centered(theme.dim));
        }
        table.draw_matrix(canvas, game, &self.effects, options.ghost);
        table.draw_queue(canvas, game, options, game.next());
    }
}

fn opened(seed: u64) -> Timeline {
    let queue = OPENING.iter().map(|&(shape, ..)| shape).chain([Shape::T]).collect();
    let setup = Setup { start: Some(Start { queue, ..Start::default() }), ..Setup::new(Mode::Zen, seed) };
    let mut timeline = Timeline::new(setup, Notes::default()).expect("a mode's own setup is sound");
    timeline.advance(0);
    for (_, rotations, column) in OPENING {
        steer(&mut timeline, rotations, column);
        tap(&mut timeline, Action::HardDrop, 1);
    }
    steer(&mut timeline, 1, 2);
    timeline.advance(HEAD_START);
    timeline
}

fn steer(timeline: &mut Timeline, rotations: usize, column: usize) {
    tap(timeline, Action::RotateRight, rotations);
    tap(timeline, Action::Left, WIDTH);
    tap(timeline, Action::Right, column);
}

fn tap(timeline: &mut Timeline, action: Action, times: usize) {
    for _ in 0..times {
        timeline.apply(Side::Player, Command::Press(action));
        timeline.apply(Side::Player, Command::Release(action));
    }
}

/// The matrix and its queue, as large as fits, with two rows above for a piece to appear in.
fn table_in(area: Rect) -> Table {
    let queue = (area.w * 0.22).clamp(64.0, 84.0);
    let cell = (area.h / (FIELD_HEIGHT + 2) as f32).min((area.w - queue - QUEUE_GAP) / WIDTH as f32);
    let center = area.center().x - (queue + QUEUE_GAP) / 2.0;
    Table::new(center, area.bottom() - cell * FIELD_HEIGHT as f32, cell).with_columns(queue, QUEUE_GAP)
}
