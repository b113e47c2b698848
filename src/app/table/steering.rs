//! What an input means to a game that is running.

use super::activity::Activity;
use super::controller::{Arrangement, Controller, Switch};
use super::controls::Controls;
use super::session::Session;
use crate::app::context::Context;
use crate::app::input::{Input, Source, Stroke};
use crate::game::{Action, Command, Side};
use crate::store::settings::{Key, Shortcut, ShowController};

pub enum Intent {
    Press(Source, Side, Action),
    Pause,
    /// The one key that always leads out.
    Escape,
    /// By something that can be held down, or from a menu.
    Restart(Option<Source>),
    /// One of the activity's.
    Tool(Shortcut),
}

/// The keys and buttons that are down, and the on-screen ones.
pub struct Steering {
    pub controls: Controls,
    pub controller: Controller,
    /// Whether the game was started with a click.
    by_mouse: bool,
}

/// The moves that do something in this game.
pub fn allowed(session: &Session, activity: &dyn Activity) -> Vec<Action> {
    let works = |action| session.game().rules().allows(action) && (action != Action::Hold || activity.allows_hold());
    Action::ALL.into_iter().filter(|&action| works(action)).collect()
}

impl Steering {
    pub fn new(cx: &Context) -> Steering {
        Steering { controls: Controls::default(), controller: Controller::default(), by_mouse: cx.by_mouse }
    }

    /// How the on-screen controller lies, if it is shown.
    pub fn arrangement(&self, session: &Session, cx: &Context) -> Option<Arrangement> {
        let shown = match cx.profile.settings.game.controller {
            ShowController::Auto => self.by_mouse,
            ShowController::Always => true,
            ShowController::Never => false,
        };
        (shown && session.seats().len() == 1).then(|| Arrangement::of(&session.launch, cx.stage))
    }

    pub fn intent(&self, input: &Input, session: &Session, activity: &dyn Activity, cx: &Context) -> Option<Intent> {
        let intent = match *input {
            Input::KeyDown(stroke) => self.of_key(stroke, session, activity, cx)?,
            Input::Shortcut(Shortcut::Pause) => Intent::Pause,
            Input::Shortcut(Shortcut::Restart) => Intent::Restart(None),
            Input::Shortcut(tool) if activity.tools().contains(&tool) => Intent::Tool(tool),
            Input::KeyRepeat(stroke) => match self.of_key(stroke, session, activity, cx)? {
                repeating @ Intent::Tool(Shortcut::Undo | Shortcut::Redo) => repeating,
                _ => return None,
            },
            _ => match self.arrangement(session, cx)?.switch_at(input.click()?, &allowed(session, activity))? {
                Switch::Play(action) => Intent::Press(Source::Mouse, Side::Player, action),
                Switch::Pause => Intent::Pause,
                Switch::Restart => Intent::Restart(Some(Source::Mouse)),
            },
        };
        match intent {
            Intent::Press(.., action) if !allowed(session, activity).contains(&action) => None,
            Intent::Press(.., Action::Hold) if activity.pieces_left(session.game()) == Some(1) => None,
            Intent::Press(..) if !activity.is_steered() => None,
            intent => Some(intent),
        }
    }

    pub fn press(&mut self, source: Source, side: Side, action: Action, cx: &Context) -> Vec<(Side, Command)> {
        if side == Side::Player {
            self.controller.pressed(action, cx.now);
        }
        self.controls.press(source, side, action)
    }

    /// The move that a key makes before any shortcut is looked for. With Ctrl down that is a move bound to just this
    /// chord, unless Ctrl is only down because it is a move itself.
    pub fn own_move(&self, stroke: Stroke, session: &Session, cx: &Context) -> Option<(Side, Action)> {
        let (keys, chord) = (&cx.profile.settings.keys, stroke.chord());
        let action =
            |seat| if self.ctrl_is_a_move() { keys.action(seat, chord) } else { keys.exact_action(seat, chord) };
        session.seats().iter().find_map(|&(seat, side)| Some((side, action(seat)?)))
    }

    /// Cmd, which is Super, stands for Ctrl on macOS.
    fn ctrl_is_a_move(&self) -> bool {
        let modifiers = [Key::LeftControl, Key::RightControl, Key::LeftSuper, Key::RightSuper];
        modifiers.into_iter().any(|key| self.controls.holds(Source::Key(key)))
    }

    fn of_key(&self, stroke: Stroke, session: &Session, activity: &dyn Activity, cx: &Context) -> Option<Intent> {
        if stroke.escapes() {
            return Some(Intent::Escape);
        }
        let source = Source::Key(stroke.key);
        if let Some((side, action)) = self.own_move(stroke, session, cx) {
            return Some(Intent::Press(source, side, action));
        }
        let shortcuts = [activity.tools(), &[Shortcut::Pause, Shortcut::Restart]].concat();
        let meant = Stroke { ctrl: stroke.ctrl && !self.ctrl_is_a_move(), ..stroke };
        match cx.shortcut_in_play(meant, &shortcuts) {
            Some(Shortcut::Restart) => Some(Intent::Restart(Some(source))),
            Some(Shortcut::Pause) => Some(Intent::Pause),
            Some(tool) => Some(Intent::Tool(tool)),
            None => session.seats().iter().find_map(|&(seat, side)| {
                Some(Intent::Press(source, side, cx.profile.settings.keys.action(seat, stroke.chord())?))
            }),
        }
    }
}
