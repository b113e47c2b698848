//! One round of a match against another machine. The lobby, which lies under it, outlasts the rounds.

use std::rc::Rc;

use super::remote_runner::RemoteRunner;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, STAGE, Table, Type, inset, rect};
use crate::app::nav::{Conclusion, Launch, Order, Rival};
use crate::app::table::{Activity, Escape, Session, TableCommand, scoreboard};
use crate::app::widgets::{Leaving, draw_dialog};
use crate::app::words;
use crate::game::{Mode, Side};
use crate::history::{Notes, Timeline};
use crate::net::{Connection, Lockstep, NetError, PeerView, Status};
use crate::store::Fate;
use crate::store::settings::Shortcut;

pub struct RemoteVersus {
    connection: Rc<Connection>,
    leaving: Leaving,
    /// The player has asked to leave, and the verdict is on its way.
    is_on_the_way_out: bool,
}

impl RemoteVersus {
    pub fn new(connection: Rc<Connection>) -> RemoteVersus {
        RemoteVersus { connection, leaving: Leaving::default(), is_on_the_way_out: false }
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
}

impl Activity for RemoteVersus {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Filed)
    }

    fn escape(&self) -> Escape {
        Escape::AsksToLeave
    }

    fn tick(&mut self, _: &mut Context) -> Option<TableCommand> {
        let view = self.view();
        let verdict_is_coming = view.is_playing && view.status == Status::Connected && !view.is_waiting;
        if self.is_on_the_way_out && !verdict_is_coming {
            return self.leave();
        }
        view.is_cut_short.then_some(TableCommand::Leave)
    }

    fn obey(&mut self, order: Order, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        match order {
            Order::Use(Shortcut::Pause) if self.leaving.is_meant(cx) => {
                self.is_on_the_way_out = Lockstep::awaits_verdict(session.round(), &session.timeline);
                if self.is_on_the_way_out { None } else { self.leave() }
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
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Session, _: &Context) {
        let ping = words::ping(self.view().ping);
        canvas.text(rect(STAGE.center().x - 60.0, 42.0, 120.0, 22.0), &ping, Type::Small.centered(canvas.theme.text));
    }
}

/// A card over the other side's matrix, when there is something to say of them.
fn draw_news(canvas: &mut Canvas, table: &Table, view: &PeerView, name: &str) {
    let (theme, waiting) = (canvas.theme, words::waiting_for(view.state.names));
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
