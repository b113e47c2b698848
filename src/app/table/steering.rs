//! What an input means to a game that is running.

use super::activity::Activity;
use super::controller::{Arrangement, Controller, Switch};
use super::controls::Controls;
use super::pointer::{Noticed, Pointer};
use super::session::Session;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::input::{Input, Source, Stroke};
use crate::game::{Action, Command, Side};
use crate::store::settings::{Key, Shortcut, ShowController};
use crate::t;
use crate::text::Text;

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

/// The keys and buttons that are down, the on-screen ones, and the mouse on the matrix.
pub struct Steering {
    pub controls: Controls,
    pub controller: Controller,
    pub pointer: Pointer,
    /// Whether the game was started with a click.
    by_mouse: bool,
}

/// The moves that do something in this game.
pub fn allowed(session: &Session, activity: &dyn Activity) -> Vec<Action> {
    let works = |action| session.game().rules().allows(action) && (action != Action::Hold || activity.allows_hold());
    Action::ALL.into_iter().filter(|&action| works(action)).collect()
}

/// Those of them that do something just now.
fn working(session: &Session, activity: &dyn Activity) -> Vec<Action> {
    let is_last_piece = activity.pieces_left(session.game()) == Some(1);
    let works = |&action: &Action| activity.is_steered() && (action != Action::Hold || !is_last_piece);
    allowed(session, activity).into_iter().filter(works).collect()
}

/// What the mouse does on the matrix, of these moves.
pub fn mouse_help(moves: &[Action]) -> Vec<Text> {
    let drop = moves.contains(&Action::HardDrop).then(|| t!("mouse-drop"));
    let hold = moves.contains(&Action::Hold).then(|| t!("mouse-hold"));
    [drop, Some(t!("mouse-rotate")), Some(t!("mouse-soft-drop")), hold].into_iter().flatten().collect()
}

impl Steering {
    pub fn new(cx: &Context) -> Steering {
        Steering {
            controls: Controls::default(),
            controller: Controller::default(),
            pointer: Pointer::new(cx.now),
            by_mouse: cx.by_mouse,
        }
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

    /// Lets go of every key and button.
    pub fn clear(&mut self) {
        self.controls.clear();
        self.pointer.let_go();
    }

    /// Shows the mouse an input. `takes_keys` says whether presses reach the game.
    pub fn point(
        &mut self,
        input: &Input,
        session: &Session,
        activity: &dyn Activity,
        takes_keys: bool,
        cx: &mut Context,
    ) {
        if matches!(input, Input::FocusLost | Input::FocusGained)
            || !activity.takes_mouse()
            || session.seats().len() > 1
        {
            return self.pointer.stand_by(cx.now);
        }
        // A key that has long been down is a hand on the keyboard too.
        if self.controls.is_any_down() {
            return self.pointer.give_way(cx.now);
        }
        match self.pointer.input(input, &session.launch, takes_keys && activity.is_steered(), cx) {
            Some(Noticed::Newcomer) => cx.services.notices.say(t!("mouse-invitation")),
            // Otherwise the hints say it.
            Some(Noticed::TookCharge) if self.arrangement(session, cx).is_some_and(Arrangement::is_row) => {
                cx.services.notices.say(Text::list(mouse_help(&allowed(session, activity))));
            }
            Some(Noticed::TookCharge) => cx.services.notices.withdraw_remark(&t!("mouse-invitation")),
            None => {}
        }
    }

    /// What the mouse presses next, if anything.
    pub fn pointed(&mut self, session: &Session, activity: &dyn Activity, now: Clock) -> Option<Vec<(Side, Command)>> {
        let mut commands = self.pointer.commands(session.game(), &working(session, activity), now)?;
        // A key that has taken over the mouse's soft drop goes on holding it.
        if self.controls.is_down(Side::Player, Action::SoftDrop) {
            commands.retain(|command| *command != Command::Release(Action::SoftDrop));
        }
        Some(commands.into_iter().map(|command| (Side::Player, command)).collect())
    }

    /// When a button stops glowing, or the mouse has a step to take.
    pub fn next_change(&self, session: &Session, is_live: bool, cx: &Context) -> Option<Clock> {
        let glow = self.arrangement(session, cx).and(self.controller.glow_end(cx.now));
        soonest([glow, self.pointer.next_change(session.game()).filter(|_| is_live)])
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
            Intent::Press(.., action) if !working(session, activity).contains(&action) => None,
            intent => Some(intent),
        }
    }

    pub fn press(&mut self, source: Source, side: Side, action: Action, cx: &Context) -> Vec<(Side, Command)> {
        if side == Side::Player {
            self.controller.pressed(action, cx.now);
            self.pointer.give_way(cx.now);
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
