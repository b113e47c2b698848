//! One round of a match against another machine. The lobby, which lies under it, outlasts the rounds.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, STAGE, Table, Type, inset, rect};
use crate::app::nav::{Conclusion, Order};
use crate::app::table::{Activity, Escape, Observed, Remote, Session, TableCommand, scoreboard, solo_conclusion};
use crate::app::widgets::{Leaving, draw_dialog};
use crate::app::words;
use crate::game::{Event, Side};
use crate::net::{NetError, PeerView, Status};
use crate::store::Fate;
use crate::store::settings::Shortcut;

pub struct Distant {
    rounds_to_win: u8,
    leaving: Leaving,
    has_ended: bool,
}

impl Distant {
    pub fn new(view: &PeerView) -> Distant {
        let rounds_to_win = view.state.rules.map_or(1, |rules| rules.rounds_to_win);
        Distant { rounds_to_win, leaving: Leaving::default(), has_ended: false }
    }
}

impl Activity for Distant {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Filed)
    }

    fn escape(&self) -> Escape {
        Escape::AsksToLeave
    }

    fn observe(&mut self, _: &[Event], session: &mut Session, _: &mut Context) -> Observed {
        // A round that both have played out counts, whatever came after it.
        let is_cut_short = |view: &PeerView| view.is_playing && matches!(view.status, Status::Ended(_));
        self.has_ended = session.remote().map(Remote::view).is_some_and(is_cut_short);
        Observed::GoesOn
    }

    fn tick(&mut self, _: &mut Context) -> Option<TableCommand> {
        self.has_ended.then_some(TableCommand::Leave)
    }

    fn obey(&mut self, order: Order, _: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        (matches!(order, Order::Use(Shortcut::Pause)) && self.leaving.is_meant(cx)).then_some(TableCommand::Leave)
    }

    fn conclude(&mut self, session: &mut Session) -> Conclusion {
        let Some(state) = session.remote().map(|remote| remote.view().state) else {
            return solo_conclusion(session);
        };
        session.timeline.notes.deciding_round = state.is_decided;
        let headline = words::outcome(session.timeline.round().verdict(), state.is_decided);
        let again = if state.is_decided { "Rematch" } else { "Next round" };
        Conclusion { headline, again, wins: Some(state.wins), can_undo: false }
    }

    fn draw_heading(&self, canvas: &mut Canvas, table: &Table, side: Side, session: &Session) {
        let Some(view) = session.remote().map(Remote::view) else { return };
        let name = words::distant_player(view.state.names, side);
        let rounds = (view.state.wins[side as usize], self.rounds_to_win);
        scoreboard::draw(canvas, table, side, &name, rounds, session);
        if side == Side::Opponent {
            draw_news(canvas, table, view, &name);
        }
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session, _: &Context) {
        let ping = words::ping(session.remote().and_then(|remote| remote.view().ping));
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
