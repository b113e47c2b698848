//! The game screen's input.

use super::controller::{Arrangement, Pad};
use super::launch::Rival;
use super::practice::{self, TOOLS, Use};
use super::queue_editor::{Edited, QueueEditor};
use super::{Aid, Launch, Phase, Play, Source};
use crate::app::context::{Context, Request};
use crate::app::input::{Input, MenuKey};
use crate::app::{Clock, Nav, Screen};
use crate::formats::fumen;
use crate::game::{Action, Command, Kit, Millis, Mode, Shape, Side, State, Trigger};
use crate::store::settings::{Chord, Seat, Shortcut, ShowController};

/// A game of a long mode that has run this long, like a match with a round won, is only left by holding restart.
const PRECIOUS_AFTER: Millis = 30_000;
pub(super) const RESTART_HOLD: Clock = 400;

impl Play {
    pub(super) fn take_input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        match *input {
            Input::KeyUp(key) => self.lift(Source::Key(key), cx),
            Input::MouseUp => self.lift(Source::Mouse, cx),
            Input::FocusLost => {
                self.restarting = None;
                self.controls.clear();
                self.pause(cx);
            }
            Input::Pasted(ref text) => self.paste(text, cx),
            _ => {}
        }
        let restart = cx.shortcut(input, &[Shortcut::Restart]).is_some();
        match (&mut self.phase, input) {
            (Phase::SettingQueue(editor), _) => {
                if let Some(edited) = editor.input(input, cx) {
                    self.resume(0, cx);
                    if let Edited::Queue(shapes) = edited {
                        self.set_queue(shapes, cx);
                    }
                }
            }
            (_, Input::KeyDown(chord)) if restart => self.ask_restart(Source::Key(chord.key), cx),
            (Phase::Paused { .. }, _) => return self.pause_input(input, cx),
            (Phase::Over { .. }, _) => return self.result_input(input, cx),
            (Phase::Running { .. }, &(Input::KeyDown(chord) | Input::KeyRepeat(chord))) => {
                self.key(input, chord.chord(), cx)
            }
            (Phase::Running { .. }, _) => self.mouse(input, cx),
        }
        None
    }

    fn key(&mut self, input: &Input, chord: Chord, cx: &mut Context) {
        let fresh = matches!(input, Input::KeyDown(_));
        let tools: &[Shortcut] = if matches!(self.aid, Aid::Practice(_)) { &TOOLS } else { &[] };
        if let Some(tool) = cx.settings.keys.shortcut(tools, chord) {
            if fresh || matches!(tool, Shortcut::Undo | Shortcut::Redo) {
                self.use_tool(tool, cx);
            }
            return;
        }
        let played = self.seats().iter().find_map(|&(seat, side)| Some((side, cx.settings.keys.action(seat, chord)?)));
        match (cx.settings.keys.shortcut(&[Shortcut::Pause, Shortcut::Restart], chord), played) {
            _ if !fresh => {}
            // Esc pauses whatever is bound to it, or there might be no way out.
            _ if input.menu_key() == Some(MenuKey::Back) => self.pause(cx),
            (Some(Shortcut::Restart), _) => self.ask_restart(Source::Key(chord.key), cx),
            (Some(_), _) => self.pause(cx),
            (None, Some((side, action))) => self.press(Source::Key(chord.key), side, action, cx),
            (None, None) => {}
        }
    }

    fn mouse(&mut self, input: &Input, cx: &mut Context) {
        match input.click().zip(self.arrangement(cx)).and_then(|(at, pads)| pads.pad_at(at, self.has_hold())) {
            Some(Pad::Play(action)) => self.press(Source::Mouse, Side::Player, action, cx),
            Some(Pad::Pause) => self.pause(cx),
            Some(Pad::Restart) => self.ask_restart(Source::Mouse, cx),
            None => {}
        }
        let Aid::Practice(practice) = &mut self.aid else { return };
        match practice.mouse(input, self.session.game()) {
            Some(Use::Tool(tool)) => self.use_tool(tool, cx),
            Some(Use::Paint(cells)) => self.command(cells.into_iter().map(|paint| (Side::Player, paint)).collect(), cx),
            Some(Use::Clear) => {
                self.session.forget_branch();
                self.restart(Launch { start: None, ..self.session.launch.clone() }, cx);
            }
            None => {}
        }
    }

    pub(super) fn seats(&self) -> &'static [(Seat, Side)] {
        if self.session.launch.rival == Some(Rival::Friend) {
            &[(Seat::First, Side::Player), (Seat::Second, Side::Opponent)]
        } else {
            &[(Seat::Solo, Side::Player)]
        }
    }

    /// How the on-screen controller lies, if it is shown.
    pub(super) fn arrangement(&self, cx: &Context) -> Option<Arrangement> {
        let shown = match cx.settings.game.controller {
            ShowController::Auto => self.by_mouse,
            ShowController::Always => true,
            ShowController::Never => false,
        };
        match self.session.launch.rival.filter(|_| shown) {
            Some(Rival::Friend) => None,
            Some(Rival::Cpu(_)) => Some(Arrangement::Row),
            None => shown.then_some(Arrangement::Block),
        }
    }

    /// A drill's shapes belong to their targets.
    pub(super) fn has_hold(&self) -> bool {
        self.kit() == Kit::Full && !self.session.launch.drill
    }

    fn press(&mut self, source: Source, side: Side, action: Action, cx: &mut Context) {
        if action == Action::Hold && !self.has_hold() {
            return;
        }
        if side == Side::Player {
            self.controller.pressed(action, cx.now);
        }
        let commands = self.controls.press(source, side, action);
        self.command(commands, cx);
    }

    fn lift(&mut self, source: Source, cx: &mut Context) {
        self.restarting.take_if(|&mut (holding, _)| holding == source);
        let commands = self.controls.release(source);
        self.command(commands, cx);
    }

    fn ask_restart(&mut self, source: Source, cx: &mut Context) {
        let is_long = matches!(self.session.launch.mode, Mode::Classic | Mode::Marathon | Mode::Shortris | Mode::Zen);
        let is_precious = is_long && self.session.game().time() > PRECIOUS_AFTER || self.wins != [0; 2];
        if is_precious && cx.state != State::GameOver {
            self.restarting = Some((source, cx.now));
        } else {
            self.restart(self.same_launch(), cx);
        }
    }

    pub(super) fn restart_if_held(&mut self, cx: &mut Context) {
        if self.restarting.is_some_and(|(_, since)| cx.now - since >= RESTART_HOLD) {
            self.restart(self.same_launch(), cx);
        }
    }

    pub(super) fn use_tool(&mut self, tool: Shortcut, cx: &mut Context) {
        let running = self.is_running();
        match (tool, &mut self.aid) {
            (Shortcut::Undo, _) if self.session.timeline.undo() => self.after_undo(cx),
            (Shortcut::Redo, _) if running && self.session.timeline.redo() => self.after_undo(cx),
            (Shortcut::Hint, Aid::Practice(practice)) => practice.ask_hint(self.session.game(), cx),
            (Shortcut::SetQueue, _) => self.halt(Phase::SettingQueue(QueueEditor::default()), cx),
            (Shortcut::Copy, _) => practice::copy(self.session.game(), cx),
            (Shortcut::Paste, _) => cx.requests.push(Request::Paste),
            _ => {}
        }
    }

    fn after_undo(&mut self, cx: &mut Context) {
        if cx.state == State::GameOver {
            self.session.reopen(cx);
            cx.fire(Trigger::Undo);
        }
        self.rewound();
        self.resume(0, cx);
        // A redo may lead back into the top out.
        self.observe(&[], cx);
    }

    /// The shape in play can't be swapped within a game, so another first shape starts one from this position.
    fn set_queue(&mut self, shapes: Vec<Shape>, cx: &mut Context) {
        let game = self.session.game();
        match shapes.split_first() {
            Some((&first, rest)) if game.piece().is_some_and(|piece| piece.shape == first) => {
                self.command(vec![(Side::Player, Command::Queue(rest.into()))], cx);
            }
            _ => self
                .restart(Launch { start: Some(practice::start_from(game, shapes)), ..self.session.launch.clone() }, cx),
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        match fumen::position(text) {
            _ if !matches!(self.aid, Aid::Practice(_)) => {}
            Ok(start) => self.restart(Launch { start: Some(start), ..self.session.launch.clone() }, cx),
            Err(error) => cx.notices.warn(format!("Can't paste that: {error}")),
        }
    }
}
