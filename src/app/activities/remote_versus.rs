//! One round of a match against another machine. The lobby, which lies under it, outlasts the rounds.

use std::rc::Rc;

use super::remote_runner::RemoteRunner;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, STAGE, Table, Type, inset, rect};
use crate::app::nav::{Conclusion, Launch, Order, Rival};
use crate::app::table::{Activity, Escape, Session, TableCommand, scoreboard};
use crate::app::widgets::{Hint, Leaving, code_lines, copy_invitation, draw_dialog};
use crate::game::{Mode, Side};
use crate::history::{Notes, Timeline};
use crate::net::{Code, Connection, Lockstep, NetError, PeerView, Status};
use crate::store::Fate;
use crate::store::settings::Shortcut;
use crate::text;

pub struct RemoteVersus {
    connection: Rc<Connection>,
    leaving: Leaving,
    copy_hint: Option<Hint>,
    /// The player has asked to leave, and the verdict is on its way.
    is_on_the_way_out: bool,
}

impl RemoteVersus {
    pub fn new(connection: Rc<Connection>) -> RemoteVersus {
        RemoteVersus { connection, leaving: Leaving::default(), copy_hint: None, is_on_the_way_out: false }
    }

    /// The round that has just begun.
    pub fn session(&self, cx: &mut Context) -> Option<Session> {
        let notes = Notes { date: Some(cx.date()), names: self.view().state.names, ..Notes::default() };
        let timeline = Timeline::new(self.connection.peer().setup()?.clone(), notes).ok()?;
        let launch = Launch { variant: Mode::Versus.into(), rival: Some(Rival::Remote), ..Launch::still(None) };
        let runner = RemoteRunner::new(self.connection.clone(), &timeline);
        Some(Session::run_by(Box::new(runner), timeline, launch, cx))
    }

    fn leave(&self) -> Option<TableCommand> {
        self.connection.peer().leave();
        Some(TableCommand::Leave)
    }

    fn view(&self) -> PeerView {
        self.connection.peer().view()
    }

    /// The host's code, while a guest whose game was killed would need it.
    fn way_back(&self) -> Option<Code> {
        let peer = self.connection.peer();
        let Status::Reconnecting(_) = peer.view().status else { return None };
        peer.offer()?.code().cloned()
    }
}

impl Activity for RemoteVersus {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Filed)
    }

    fn escape(&self) -> Escape {
        Escape::AsksToLeave
    }

    fn begin(&mut self, _: &mut Session, cx: &mut Context) {
        let hint = Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Copy]).next();
        self.copy_hint = hint.map(|hint| hint.labelled("Copy the invitation"));
    }

    fn tick(&mut self, _: &mut Context) -> Option<TableCommand> {
        let view = self.view();
        if self.is_on_the_way_out && !view.is_running() {
            return self.leave();
        }
        view.is_cut_short.then_some(TableCommand::Leave)
    }

    fn tools(&self) -> &'static [Shortcut] {
        if self.way_back().is_some() { &[Shortcut::Copy] } else { &[] }
    }

    fn obey(&mut self, order: Order, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        match order {
            Order::Use(Shortcut::Pause) if self.leaving.is_meant(cx) => {
                self.is_on_the_way_out = Lockstep::awaits_verdict(session.round(), &session.timeline);
                if self.is_on_the_way_out { None } else { self.leave() }
            }
            Order::Use(Shortcut::Copy) => {
                copy_invitation(&self.way_back()?, cx);
                None
            }
            // The next round begins from the lobby, once both want it.
            Order::Restart | Order::Play(_) => {
                self.connection.peer().get_ready(cx.profile.settings.handling);
                Some(TableCommand::Leave)
            }
            _ => None,
        }
    }

    /// A round that a friend has played too is kept, however short.
    fn close(&mut self, session: &mut Session, cx: &mut Context) {
        if session.timeline.round().is_over() {
            // It may have ended as the player left, with no result shown.
            self.conclude(session);
        } else if session.timeline.own_pieces() > 0 {
            cx.services.notices.say("Unfinished round is in Your games");
        }
        session.file(cx);
    }

    fn conclude(&mut self, session: &mut Session) -> Conclusion {
        let connection = Some(self.connection.clone());
        Conclusion { connection, ..scoreboard::conclude(self.view().state.score, session) }
    }

    fn draw_heading(&self, canvas: &mut Canvas, table: &Table, side: Side, session: &Session) {
        let view = self.view();
        scoreboard::draw(canvas, table, side, view.state.score, session);
        if side == Side::Opponent {
            draw_news(canvas, table, &view, &scoreboard::name_of(session, side));
            if let Some(code) = self.way_back() {
                draw_way_back(canvas, table, &code, self.copy_hint.as_ref().filter(|_| view.is_playing));
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Session, _: &Context) {
        let ping = text::ping(self.view().ping);
        canvas.text(rect(STAGE.center().x - 60.0, 42.0, 120.0, 22.0), &ping, Type::Small.centered(canvas.theme.text));
    }
}

/// A card over the other side's matrix, when there is something to say of them.
fn draw_news(canvas: &mut Canvas, table: &Table, view: &PeerView, name: &str) {
    let (theme, waiting) = (canvas.theme, text::waiting_for(view.state.names));
    let (heading, detail, color) = match (&view.status, view.is_playing) {
        (Status::Ended(NetError::Left), _) => (name.into(), "has left".into(), theme.warning),
        (Status::Ended(NetError::Differ), _) => {
            ("The two games differ".into(), "This result is in doubt".into(), theme.warning)
        }
        (Status::Ended(_), _) => (name.into(), "is disconnected".into(), theme.warning),
        (Status::Reconnecting(seconds), _) => (waiting, format!("Reconnecting, {seconds} s left"), theme.warning),
        (_, true) if view.is_waiting => (waiting, "Their game has fallen behind".into(), theme.warning),
        (_, false) if view.state.ready[1].is_some() => (name.into(), "is ready for more".into(), theme.good),
        _ => return,
    };
    let card = Rect { y: table.field.y + 100.0, h: 96.0, ..inset(table.field, 4.0, 0.0) };
    let line = |y| Rect { y: card.y + y, h: 30.0, ..inset(card, 6.0, 0.0) };
    let face = Type::largest([Type::Strong, Type::Label], &heading, line(0.0).w);
    draw_dialog(canvas, card);
    canvas.text(line(18.0), &heading, face.centered(theme.text));
    canvas.text(line(50.0), &detail, Type::Small.centered(color));
}

/// A card under the news. Once the round is over, the key for Copy is the result's.
fn draw_way_back(canvas: &mut Canvas, table: &Table, code: &Code, copy: Option<&Hint>) {
    const LINE: f32 = 26.0;
    let (theme, parts) = (canvas.theme, code_lines(code, 20));
    let advice = ["If their game has closed,", "they can join with this code."];
    let count = advice.len() + parts.len() + if copy.is_some() { 2 } else { 1 };
    let card = Rect { y: table.field.y + 204.0, h: count as f32 * LINE + 28.0, ..inset(table.field, 4.0, 0.0) };
    let line = |index: usize| Rect { y: card.y + 12.0 + index as f32 * LINE, h: LINE, ..inset(card, 6.0, 0.0) };
    draw_dialog(canvas, card);
    for (index, text) in advice.into_iter().enumerate() {
        canvas.text(line(index), text, Type::Small.centered(theme.text));
    }
    let fits = parts.iter().all(|part| Type::Strong.width(part) <= line(0).w);
    let face = if fits { Type::Strong } else { Type::Label };
    for (index, part) in parts.iter().enumerate() {
        canvas.text(line(advice.len() + index), part, face.centered(theme.accent));
    }
    if let Some(copy) = copy {
        canvas.text(line(count - 2), "Copy the invitation", Type::Small.centered(theme.dim));
        copy.draw_on_button(canvas, line(count - 1));
    } else {
        canvas.text(line(count - 1), "Go back to copy it.", Type::Small.centered(theme.dim));
    }
}
