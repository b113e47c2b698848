//! A run of exercises: no clock and no gravity, and each placement is judged at once.

mod attempt;
mod demonstration;
mod picture;

use self::attempt::{Attempt, Status};
use self::picture::Button;
use crate::app::audio::Sound;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Table, Type};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::launch::Launch;
use crate::app::nav::{Order, Series};
use crate::app::table::panel::Figure;
use crate::app::table::{Activity, Observed, Session, Wish};
use crate::game::{Event, EventKind, Game, Millis, Placement, Side};
use crate::learn::{Exercise, Judgement};
use crate::store::Fate;
use crate::store::settings::{Key, Shortcut};

/// A verdict stays at least this long, unless a click ends it.
const GUARD: Millis = 400;

pub struct Exercises {
    series: Series,
    attempt: Attempt,
}

impl Exercises {
    pub fn new(series: Series) -> Exercises {
        Exercises { series, attempt: Attempt::default() }
    }

    fn exercise(&self) -> &Exercise {
        &self.series.exercises[self.series.at]
    }

    pub fn launch(&self) -> Launch {
        Launch::still(Some(self.exercise().start.clone()))
    }

    fn is_last(&self) -> bool {
        self.series.at + 1 == self.series.exercises.len()
    }

    fn is_solved(&self) -> bool {
        matches!(self.attempt.status, Status::Solved { .. })
    }

    /// A wrong placement is taken back.
    fn judge(&mut self, placement: Placement, session: &mut Session, cx: &mut Context) -> Observed {
        self.attempt.placements.push(placement);
        match self.exercise().judge(&self.attempt.placements) {
            Judgement::Open => self.attempt.status = Status::Trying,
            Judgement::Solved { words } => {
                cx.audio.play(Sound::LevelUp);
                self.attempt.status = Status::Solved { words, at: session.game().time() };
            }
            Judgement::Wrong { words, marks } => {
                cx.audio.play(Sound::Garbage);
                self.attempt.status = Status::Missed { piece: placement.piece, words, marks };
                self.take_back(session);
                return Observed::Rewound;
            }
        }
        Observed::GoesOn
    }

    fn take_back(&mut self, session: &mut Session) -> Option<Wish> {
        self.attempt.placements.pop()?;
        session.timeline.undo();
        Some(Wish::Rewound)
    }

    fn press(&mut self, button: Button, session: &Session) -> Option<Wish> {
        let exercise = &self.series.exercises[self.series.at];
        match button {
            Button::Hint | Button::Show if self.is_solved() => {}
            Button::Hint => self.attempt.hint(exercise, &session.timeline),
            Button::Show => self.attempt.show(exercise, &session.timeline),
            Button::Again => return Some(Wish::Restart(self.launch())),
            Button::Next if self.is_last() => return Some(Wish::Leave),
            Button::Next => {
                self.series.at += 1;
                return Some(Wish::Restart(self.launch()));
            }
        }
        None
    }
}

impl Activity for Exercises {
    fn fate(&self) -> Option<Fate> {
        None
    }

    fn is_timed(&self) -> bool {
        false
    }

    fn begin(&mut self, _: &mut Session, _: &mut Context) {
        self.attempt = Attempt::default();
    }

    fn observe(&mut self, events: &[Event], session: &mut Session, cx: &mut Context) -> Observed {
        if matches!(&self.attempt.status, Status::Showing(shown) if shown.is_over(session.game().time())) {
            self.attempt.status = Status::Trying;
        }
        let locked =
            |event: &Event| if let EventKind::Locked(lock) = &event.kind { Some(lock.placement) } else { None };
        events.iter().find_map(locked).map_or(Observed::GoesOn, |placement| self.judge(placement, session, cx))
    }

    fn tools(&self) -> &'static [Shortcut] {
        &[Shortcut::Hint, Shortcut::Analysis, Shortcut::Undo]
    }

    fn obey(&mut self, order: Order, session: &mut Session, _: &mut Context) -> Option<Wish> {
        match order {
            Order::Use(Shortcut::Hint) => self.press(Button::Hint, session),
            Order::Use(Shortcut::Analysis) => self.press(Button::Show, session),
            Order::Use(Shortcut::Undo) => {
                self.attempt.status = Status::Trying;
                self.take_back(session)
            }
            _ => None,
        }
    }

    fn input(&mut self, input: &Input, session: &mut Session, _: &mut Context) -> Option<Wish> {
        if let Some(button) = input.click().and_then(picture::button_at) {
            return self.press(button, session);
        }
        // Any key ends a demonstration, and a hand that is still dropping pieces must not skip the verdict.
        if matches!(self.attempt.status, Status::Showing(_)) && input.pressed().is_some() {
            self.attempt.status = Status::Trying;
            return None;
        }
        let is_late = matches!(self.attempt.status, Status::Solved { at, .. } if session.game().time() - at < GUARD);
        let is_drop = is_late || matches!(input, Input::KeyDown(Stroke { key: Key::Space, .. }));
        if input.menu_key() == Some(MenuKey::Confirm) && !is_drop { self.press(Button::Next, session) } else { None }
    }

    fn next_change(&self, game: &Game) -> Option<Clock> {
        let Status::Showing(demonstration) = &self.attempt.status else { return None };
        Some(demonstration.until_next(game.time()) as Clock)
    }

    fn allows_hold(&self) -> bool {
        self.exercise().allows_hold()
    }

    fn is_steered(&self) -> bool {
        !matches!(self.attempt.status, Status::Showing(_) | Status::Solved { .. })
    }

    fn shown<'a>(&'a self, game: &'a Game) -> &'a Game {
        let Status::Showing(demonstration) = &self.attempt.status else { return game };
        demonstration.frame(game.time()).0
    }

    fn figures(&self, _: &Game) -> Vec<Figure> {
        Vec::new()
    }

    fn draw_heading(&self, canvas: &mut Canvas, table: &Table, _: Side, _: &Session) {
        let (dim, Series { exercises, at, .. }) = (canvas.theme.dim, &self.series);
        let left = table.left_column();
        canvas.text(
            Rect { x: 14.0, y: 26.0, w: left.right() - 14.0, h: 30.0 },
            &self.exercise().title,
            Type::Strong.right(dim),
        );
        if exercises.len() > 1 {
            let count = format!("{} of {}", at + 1, exercises.len());
            canvas.text(Rect { y: 26.0, h: 30.0, ..table.right_column() }, &count, Type::Small.left(dim));
        }
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session, cx: &Context) {
        let next = if self.is_last() { "Done" } else { self.series.next };
        picture::draw(canvas, self.exercise(), &self.attempt, next, session.game().time(), cx);
    }
}
