//! A run of exercises: no clock and no gravity, and each placement is judged at once.

mod attempt;
mod buttons;
mod cards;
mod course;
mod demonstration;
mod drills;
mod instructions;
mod lessons;
mod openers;
mod picture;
mod puzzles;
mod supply;

use self::attempt::{Attempt, Status};
use self::buttons::Button;
pub use self::cards::Cards;
pub use self::course::Course;
use self::course::FirstTry;
pub use self::drills::{Defence, PerfectClearRun, SecondPerfectClear};
pub use self::lessons::Lessons;
pub use self::openers::Openers;
use self::picture::Places;
pub use self::puzzles::{DailyPuzzle, PuzzleRush, RatedPuzzles};
use crate::app::audio::Sound;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::effects::{Effects, Tone};
use crate::app::draw::{Canvas, Rect, Scene, Stage, View};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Launch, Order, Route};
use crate::app::table::panel::Figure;
use crate::app::table::{Activity, Observed, Session, TableCommand};
use crate::app::widgets::Hint;
use crate::game::{Action, Event, EventKind, Game, Lock, Millis, Side};
use crate::learn::{Exercise, Judgement};
use crate::store::Fate;
use crate::store::settings::{Bindings, Key, Shortcut};
use crate::text::{self, Text};

/// A verdict stays at least this long, unless a click ends it.
const GUARD: Millis = 400;

pub struct Exercises {
    course: Box<dyn Course>,
    attempt: Attempt,
    /// Whether the course knows how this exercise went.
    is_noted: bool,
    /// Those of a game that the next one goes on from.
    carried: Option<Effects>,
    /// The time of the latest frame.
    now: Clock,
}

impl Exercises {
    pub fn new(course: Box<dyn Course>) -> Exercises {
        Exercises { course, attempt: Attempt::default(), is_noted: false, carried: None, now: 0 }
    }

    fn exercise(&self) -> &Exercise {
        self.course.exercise()
    }

    pub fn launch(&self) -> Launch {
        Launch::still(Some(self.exercise().start.clone()))
    }

    fn note(&mut self, first: FirstTry, cx: &mut Context) {
        if !std::mem::replace(&mut self.is_noted, true) {
            self.course.note(first, cx);
        }
    }

    /// A try that is taken back or left has failed, even if no search could prove that it would.
    fn end_first_try(&mut self, cx: &mut Context) {
        if !self.attempt.placements.is_empty() {
            self.note(FirstTry::Missed, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) -> TableCommand {
        self.end_first_try(cx);
        self.note(FirstTry::Skipped, cx);
        if !self.course.advance(cx) {
            return TableCommand::Leave;
        }
        (self.attempt, self.is_noted) = (Attempt::default(), false);
        TableCommand::Restart(self.launch())
    }

    /// A wrong placement is taken back.
    fn judge(&mut self, lock: &Lock, session: &mut Session, cx: &mut Context) -> Observed {
        let placement = lock.placement;
        self.attempt.placements.push(placement);
        match self.exercise().judge_played(&self.attempt.placements, lock.faults.unwrap_or(0)) {
            Judgement::Open => self.attempt.status = Status::Trying,
            Judgement::Solved { how } => {
                let was_missed = self.is_noted && self.course.counts_first_try();
                // Only then does the course know what this has ended.
                self.note(FirstTry::Solved, cx);
                self.course.solved(&self.attempt.placements, cx);
                if self.course.flows_on() {
                    self.advance(cx);
                    self.carried = Some(std::mem::take(&mut session.effects[0]));
                    return Observed::Replaced;
                }
                cx.services.audio.play(Sound::Solved);
                let cheer =
                    if self.course.is_celebrated() && !was_missed { Effects::celebrate } else { Effects::announce };
                cheer(&mut session.effects[0], self.course.verdict(), Tone::Good);
                self.attempt.status = Status::Solved { how, at: session.game().time() };
            }
            Judgement::Wrong { why, marks } => {
                cx.services.audio.play(Sound::Garbage);
                self.attempt.status = Status::Missed { piece: placement.piece, why, marks };
                self.note(FirstTry::Missed, cx);
                self.take_back(session);
                return Observed::Rewound;
            }
        }
        Observed::GoesOn
    }

    fn take_back(&mut self, session: &mut Session) -> Option<TableCommand> {
        self.attempt.placements.pop()?;
        session.timeline.undo();
        Some(TableCommand::Rewound)
    }

    /// Takes placements back until a way to finish is known.
    fn back_to_solvable(&mut self, session: &mut Session) -> Option<TableCommand> {
        let mut command = None;
        while !self.attempt.placements.is_empty() && self.exercise().solution(&self.attempt.placements).is_none() {
            command = self.take_back(session);
        }
        command
    }

    fn press(&mut self, button: Button, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        let is_help = matches!(button, Button::Hint | Button::Show);
        if is_help && self.is_solved() {
            return None;
        }
        let command = if is_help { self.back_to_solvable(session) } else { None };
        match button {
            Button::Hint => self.attempt.hint(self.course.exercise(), &session.timeline),
            Button::Show => self.attempt.show(self.course.exercise(), &session.timeline),
            Button::Restart => return Some(TableCommand::Restart(self.launch())),
            Button::Lesson(id) => return Some(TableCommand::Ask(Route::OneLesson(id))),
            Button::Next => return Some(self.advance(cx)),
        }
        self.note(FirstTry::Helped, cx);
        command
    }
}

impl Activity for Exercises {
    fn fate(&self) -> Option<Fate> {
        None
    }

    fn is_timed(&self) -> bool {
        false
    }

    fn begin(&mut self, session: &mut Session, cx: &mut Context) {
        self.end_first_try(cx);
        self.attempt = Attempt::default();
        if let Some(effects) = self.carried.take() {
            session.effects[0] = effects;
        }
    }

    fn again(&self, _: &Session) -> Launch {
        self.launch()
    }

    fn observe(&mut self, events: &[Event], session: &mut Session, cx: &mut Context) -> Observed {
        if matches!(&self.attempt.status, Status::Showing(shown) if shown.is_over(session.game().time())) {
            self.attempt.status = Status::Trying;
        }
        let lock =
            events.iter().find_map(|event| if let EventKind::Locked(lock) = &event.kind { Some(lock) } else { None });
        let observed = lock.map_or(Observed::GoesOn, |lock| self.judge(lock, session, cx));
        if !self.is_solved() && observed != Observed::Replaced {
            for command in supply::take_up_held(self.exercise(), session.game()) {
                session.timeline.apply(Side::Player, command);
            }
        }
        observed
    }

    fn tick(&mut self, cx: &mut Context) -> Option<TableCommand> {
        self.now = cx.now;
        (self.course.advances_at()? <= cx.now).then(|| self.advance(cx))
    }

    fn close(&mut self, _: &mut Session, cx: &mut Context) {
        self.end_first_try(cx);
    }

    fn resume(&mut self, cx: &Context) {
        self.course.postpone(cx.now - std::mem::replace(&mut self.now, cx.now));
    }

    fn parting_order(&self, cx: &Context) -> Order {
        self.course.parting_order(cx)
    }

    fn tools(&self) -> &'static [Shortcut] {
        &[Shortcut::Hint, Shortcut::Analysis, Shortcut::Undo]
    }

    fn obey(&mut self, order: Order, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        match order {
            Order::Use(Shortcut::Hint) => self.press(Button::Hint, session, cx),
            Order::Use(Shortcut::Analysis) => self.press(Button::Show, session, cx),
            Order::Use(Shortcut::Undo) => {
                self.end_first_try(cx);
                self.attempt.status = Status::Trying;
                self.take_back(session)
            }
            _ => None,
        }
    }

    fn input(&mut self, input: &Input, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        let area = Places::of(cx.stage, self.exercise()).buttons;
        let lesson_key = buttons::lesson_key(&cx.profile.settings.keys).map(|key| Input::KeyDown(Stroke::plain(key)));
        let is_pressed = |&(button, place): &(Button, Rect)| match input.click() {
            Some(at) => place.contains(at),
            None => matches!(button, Button::Lesson(_)) && lesson_key.as_ref() == Some(input),
        };
        let pressed = buttons::places(area, &self.attempt, self.course.lesson(cx)).find(is_pressed);
        if let Some((button, _)) = pressed {
            return self.press(button, session, cx);
        }
        // Any key ends a demonstration.
        if matches!(self.attempt.status, Status::Showing(_)) && input.pressed().is_some() {
            self.attempt.status = Status::Trying;
            return None;
        }
        // A hand that is still dropping pieces must not skip the verdict.
        let is_too_soon =
            matches!(self.attempt.status, Status::Solved { at, .. } if session.game().time() - at < GUARD);
        let is_drop = is_too_soon || input.is_space();
        let skip_key = buttons::skip_key(&cx.profile.settings.keys);
        let goes_on = if self.is_solved() || skip_key == Key::Enter {
            input.menu_key() == Some(MenuKey::Confirm) && !is_drop
        } else {
            *input == Input::KeyDown(Stroke::plain(skip_key))
        };
        if goes_on { self.press(Button::Next, session, cx) } else { None }
    }

    fn next_change(&self, game: &Game) -> Option<Clock> {
        let course = soonest([self.course.advances_at(), self.course.next_change(self.now)]);
        let course = course.map(|at| at.saturating_sub(self.now));
        let Status::Showing(demonstration) = &self.attempt.status else { return course };
        soonest([course, Some(demonstration.until_next(game.time()) as Clock)])
    }

    fn allows_hold(&self) -> bool {
        self.exercise().allows_hold()
    }

    fn previews(&self) -> usize {
        self.exercise().previews()
    }

    fn pieces_left(&self, game: &Game) -> Option<usize> {
        supply::left(self.exercise(), game)
    }

    fn is_solved(&self) -> bool {
        matches!(self.attempt.status, Status::Solved { .. })
    }

    fn takes_mouse(&self) -> bool {
        !self.exercise().counts_keys()
    }

    fn is_steered(&self) -> bool {
        !matches!(self.attempt.status, Status::Showing(_) | Status::Solved { .. })
    }

    fn shown<'a>(&'a self, game: &'a Game) -> &'a Game {
        let Status::Showing(demonstration) = &self.attempt.status else { return game };
        demonstration.frame(game.time()).0
    }

    fn coloured_by(&self) -> Option<&Game> {
        self.exercise().console_game()
    }

    fn figures(&self, _: &Game) -> Vec<Figure> {
        Vec::new()
    }

    fn needed_moves(&self) -> Option<&[Action]> {
        if self.is_solved() { Some(&[]) } else { self.exercise().needs() }
    }

    fn hints(&self, keys: &Bindings) -> Vec<Hint> {
        buttons::others(&self.attempt, keys)
    }

    fn callout_area(&self, free: Rect, stage: Stage) -> Rect {
        Places::of(stage, self.exercise()).callout.unwrap_or(free)
    }

    fn caption(&self, _: &Session, _: &Context) -> (Text, Text) {
        (text::exercise_title(self.exercise()), self.course.place().unwrap_or_default())
    }

    fn backdrop(&self, _: &Session) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session, cx: &Context) {
        let is_at_stake = self.course.counts_first_try() && !self.is_noted;
        picture::draw(canvas, self.course.as_ref(), &self.attempt, is_at_stake, session.game(), cx);
    }
}
