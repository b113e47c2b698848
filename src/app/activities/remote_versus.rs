//! One round of a match against another machine. The lobby, which lies under it, outlasts the rounds.

use std::rc::Rc;

use super::remote_runner::RemoteRunner;
use crate::app::context::Context;
use crate::app::draw::Size::{Fit, Fixed};
use crate::app::draw::{Canvas, GAP, Rect, TIGHT, Table, Type, height_of, inset};
use crate::app::nav::{Conclusion, Launch, Order, Rival};
use crate::app::table::{Activity, Escape, Session, TableCommand, scoreboard};
use crate::app::widgets::{Hint, Leaving, code_lines, copy_invitation, draw_dialog};
use crate::game::Side;
use crate::history::{Notes, Timeline};
use crate::net::{Code, Connection, Lockstep, NetError, PeerView, Status};
use crate::store::Fate;
use crate::store::settings::Shortcut;
use crate::t;
use crate::text::{self, Text};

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
        let launch = Launch { variant: timeline.setup().variant(), rival: Some(Rival::Remote), ..Launch::still(None) };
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
        self.copy_hint = hint.map(|hint| hint.labelled(t!("remote-copy-invitation")));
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
            cx.services.notices.say(t!("remote-unfinished-round"));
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
        if side == Side::Player {
            let ping = text::ping(view.ping.filter(|_| !session.timeline.round().is_over()));
            return canvas.text(
                scoreboard::middle(canvas.stage, table)[1],
                ping,
                Type::Small.centered(canvas.theme.text),
            );
        }
        // Over the other side's matrix, and wider than it where it is small.
        let room = inset(canvas.stage.room(), GAP, 0.0);
        let reach = (room.right() - table.field.center().x).min(table.field.w.max(240.0) / 2.0 - TIGHT);
        let column = Rect { x: table.field.center().x - reach, w: 2.0 * reach, ..table.field };
        let way_back = self.way_back();
        let column = column.foot(column.h - if way_back.is_some() { 0.0 } else { 4.0 * table.cell });
        let taken = draw_news(canvas, column, &view, &scoreboard::name_of(session, side));
        if let Some(code) = way_back {
            draw_way_back(
                canvas,
                column.foot(column.h - taken - TIGHT),
                &code,
                self.copy_hint.as_ref().filter(|_| view.is_playing),
            );
        }
    }
}

/// A card at the top of the column, when there is something to say of the other side. Returns its height.
fn draw_news(canvas: &mut Canvas, column: Rect, view: &PeerView, name: &Text) -> f32 {
    let (theme, waiting, none) = (canvas.theme, text::waiting_for(view.state.names), Text::default());
    let (heading, detail, color) = match (&view.status, view.is_playing) {
        (Status::Ended(NetError::Left), _) => (t!("remote-left", name = name), none, theme.warning),
        (Status::Ended(NetError::Differ), _) => (t!("remote-games-differ"), t!("remote-in-doubt"), theme.warning),
        (Status::Ended(_), _) => (t!("remote-disconnected", name = name), none, theme.warning),
        (Status::Reconnecting(seconds), _) => (waiting, t!("remote-reconnecting", seconds = seconds), theme.warning),
        (_, true) if view.is_waiting => (waiting, t!("remote-behind"), theme.warning),
        (_, false) if view.state.ready[1].is_some() => (t!("remote-ready", name = name), none, theme.good),
        _ => return 0.0,
    };
    let sizes = [Fit(&heading, Type::Label), Fit(&detail, Type::Small)];
    let card = column.top(height_of(&sizes, column.w - 2.0 * GAP, TIGHT) + 2.0 * GAP);
    let [top, under] = card.padded(GAP).rows(sizes, TIGHT);
    draw_dialog(canvas, card);
    canvas.text(top, &heading, Type::Label.centered(if detail.is_empty() { color } else { theme.text }));
    canvas.text(under, &detail, Type::Small.centered(color));
    card.h
}

/// A card under the news. Once the round is over, the key for Copy is the result's.
fn draw_way_back(canvas: &mut Canvas, column: Rect, code: &Code, copy: Option<&Hint>) {
    let (theme, parts, advice) =
        (canvas.theme, code_lines(code, if column.w < 200.0 { 10 } else { 20 }), t!("remote-way-back"));
    let how = if copy.is_some() { t!("remote-copy-invitation") } else { t!("remote-go-back-to-copy") };
    let lines = Fixed(parts.len() as f32 * Type::Label.line());
    let sizes = [Fit(&advice, Type::Small), lines, Fit(&how, Type::Small), Fixed(28.0).when(copy.is_some())];
    let card = column.top(height_of(&sizes, column.w - 2.0 * GAP, TIGHT) + 2.0 * GAP);
    let [top, code, under, key] = card.padded(GAP).rows(sizes, TIGHT);
    draw_dialog(canvas, card);
    canvas.text(top, &advice, Type::Small.centered(theme.text));
    for (index, part) in parts.iter().enumerate() {
        canvas.text(code.row(index, parts.len(), 0.0), part, Type::Label.centered(theme.accent));
    }
    canvas.text(under, &how, Type::Small.centered(theme.dim));
    copy.into_iter().for_each(|copy| copy.draw_on_button(canvas, key));
}
