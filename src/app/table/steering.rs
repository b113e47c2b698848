//! What an input means to a game that is running.

use super::activity::Activity;
use super::controller::{Arrangement, Controller, Switch};
use super::controls::Controls;
use super::session::Session;
use crate::app::context::Context;
use crate::app::input::{Input, MenuKey, Source, Stroke};
use crate::app::launch::Rival;
use crate::game::{Action, Command, Side};
use crate::store::settings::{Shortcut, ShowController};

pub enum Intent {
    Press(Source, Side, Action),
    Pause,
    Restart(Source),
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

pub fn has_hold(session: &Session, activity: &dyn Activity) -> bool {
    session.game().rules().hold && activity.allows_hold()
}

impl Steering {
    pub fn new(cx: &Context) -> Steering {
        Steering { controls: Controls::default(), controller: Controller::default(), by_mouse: cx.by_mouse }
    }

    /// How the on-screen controller lies, if it is shown.
    pub fn arrangement(&self, session: &Session, cx: &Context) -> Option<Arrangement> {
        let shown = match cx.settings.game.controller {
            ShowController::Auto => self.by_mouse,
            ShowController::Always => true,
            ShowController::Never => false,
        };
        match session.launch.rival {
            Some(Rival::Cpu(_)) if shown => Some(Arrangement::Row),
            None if shown => Some(Arrangement::Block),
            _ => None,
        }
    }

    pub fn intent(&self, input: &Input, session: &Session, activity: &dyn Activity, cx: &Context) -> Option<Intent> {
        let intent = match *input {
            Input::KeyDown(stroke) => of_key(input, stroke, session, activity, cx)?,
            Input::KeyRepeat(stroke) => {
                let tool = cx.shortcut_in_play(stroke, activity.tools())?;
                matches!(tool, Shortcut::Undo | Shortcut::Redo).then_some(Intent::Tool(tool))?
            }
            _ => match self.arrangement(session, cx)?.switch_at(input.click()?, has_hold(session, activity))? {
                Switch::Play(action) => Intent::Press(Source::Mouse, Side::Player, action),
                Switch::Pause => Intent::Pause,
                Switch::Restart => Intent::Restart(Source::Mouse),
            },
        };
        let is_refused = matches!(intent, Intent::Press(.., Action::Hold)) && !has_hold(session, activity);
        (!is_refused).then_some(intent)
    }

    pub fn press(&mut self, source: Source, side: Side, action: Action, cx: &Context) -> Vec<(Side, Command)> {
        if side == Side::Player {
            self.controller.pressed(action, cx.now);
        }
        self.controls.press(source, side, action)
    }
}

fn of_key(input: &Input, stroke: Stroke, session: &Session, activity: &dyn Activity, cx: &Context) -> Option<Intent> {
    // Esc pauses whatever is bound to it, or there might be no way out.
    if input.menu_key() == Some(MenuKey::Back) {
        return Some(Intent::Pause);
    }
    let source = Source::Key(stroke.key);
    if let Some(tool) = cx.shortcut_in_play(stroke, activity.tools()) {
        return Some(Intent::Tool(tool));
    }
    match cx.shortcut_in_play(stroke, &[Shortcut::Pause, Shortcut::Restart]) {
        Some(Shortcut::Restart) => Some(Intent::Restart(source)),
        Some(_) => Some(Intent::Pause),
        None => session.seats().iter().find_map(|&(seat, side)| {
            Some(Intent::Press(source, side, cx.settings.keys.action(seat, stroke.chord())?))
        }),
    }
}
