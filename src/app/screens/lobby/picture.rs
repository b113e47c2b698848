//! What the lobby shows around its menu.

use super::layout::Layout;
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, TIGHT, Type, height_of, inset};
use crate::game::{Shape, Side};
use crate::net::wire::MatchRules;
use crate::net::{Code, NetError, PeerView, Status};
use crate::t;
use crate::text::{self, Text};

/// A headline over a remark, in the middle of the card.
pub fn draw_wait(canvas: &mut Canvas, layout: &Layout, headline: Text, remark: Text) {
    let sizes = [Fill, Fit(&headline, Type::Value), Fit(&remark, Type::Body), Fill];
    let [_, first, second, _] = layout.top.union(layout.notes).rows(sizes, PAD);
    canvas.text(first, headline, Type::Value.centered(canvas.theme.text));
    canvas.paragraph(second, remark, Type::Body.centered(canvas.theme.dim));
}

pub fn draw_call(canvas: &mut Canvas, layout: &Layout, code: &Code) {
    let places = Text::list(code.endpoints().iter().map(Text::own));
    draw_wait(canvas, layout, t!("lobby-calling"), places);
}

pub fn draw_end(canvas: &mut Canvas, layout: &Layout, failure: &NetError, view: Option<&PeerView>) {
    let theme = canvas.theme;
    let played = view.map(|view| view.state).filter(|state| state.rounds > 0);
    let headline = match failure {
        _ if played.is_some() => t!("lobby-over"),
        NetError::Left => t!("lobby-over"),
        NetError::Router(_) => t!("lobby-unreachable"),
        _ => t!("lobby-no-match"),
    };
    let score = played.map_or_else(Text::default, |state| {
        let ([ours, theirs], [won, lost]) = (state.score.wins, state.tally);
        t!("lobby-score", ours = ours, theirs = theirs, won = won, lost = lost)
    });
    let cause = Text::from(failure);
    let sizes = [Fill, Fit(&headline, Type::Value), Fit(&cause, Type::Body), Fit(&score, Type::Body), Fill];
    let [_, first, second, third, _] = layout.top.centered(720.0, layout.top.h).rows(sizes, PAD);
    canvas.text(first, headline, Type::Value.centered(theme.text));
    canvas.paragraph(second, cause, Type::Body.centered(theme.warning));
    canvas.text(third, score, Type::Body.centered(theme.dim));
    if matches!(failure, NetError::Router(_) | NetError::UnreachableAfar | NetError::UnreachableByIpv6) {
        canvas.text(layout.notes, t!("lobby-vpn"), Type::Small.centered(theme.dim));
    }
}

/// The way back is the code for a friend who has dropped out. It may have changed since they came.
pub fn draw_company(canvas: &mut Canvas, layout: &Layout, view: &PeerView, way_back: Option<&Code>) {
    let (theme, state) = (canvas.theme, &view.state);
    let advice = if way_back.is_some() { t!("lobby-way-back") } else { t!("versus-garbage") };
    let code = way_back.map(Text::figure).unwrap_or_default();
    let sizes = [Between(112.0, 240.0), Fill, Fit(&advice, Type::Body), Fixed(30.0).when(way_back.is_some()), Fill];
    let [players, _, words, written, _] = layout.top.rows(sizes, TIGHT);
    let [ours, between, theirs] = players.columns([Fill, Fixed((players.w * 0.24).min(200.0)), Fill], GAP);
    draw_player(canvas, ours, view, Side::Player);
    draw_player(canvas, theirs, view, Side::Opponent);
    // Once a match is decided, the lobby is about the next.
    let [ours, theirs] = if state.score.is_decided() { [0; 2] } else { state.score.wins };
    let [_, score, link, _] = between.rows([Fill, Fixed(54.0), Fixed(2.0 * Type::Small.line()), Fill], 0.0);
    canvas.text(score, Text::figure(format!("{ours} – {theirs}")), Type::Display.centered(theme.accent));
    let (remark, color) = match view.status {
        Status::Reconnecting(seconds) => (t!("lobby-reconnecting", seconds = seconds), theme.warning),
        _ => (text::ping(view.ping), theme.dim),
    };
    canvas.text(link, remark, Type::Small.centered(color));
    canvas.text(words, advice, Type::Body.centered(theme.text));
    canvas.text(written, code, Type::Value.centered(theme.accent));
    if state.ready[0].is_some() {
        let line = Rect { y: layout.button.y, h: layout.button.h, ..layout.top };
        canvas.text(line, text::waiting_for(state.names), Type::Strong.centered(theme.dim));
    }
}

/// Each rule's name and value.
pub fn rules_in_words(rules: MatchRules) -> [(Text, Text); 3] {
    let handicap = match rules.sends {
        [ours, _] if ours > 100 => t!("lobby-you-send", percent = ours),
        [_, theirs] if theirs > 100 => t!("lobby-they-send", percent = theirs),
        _ => t!("versus-no-handicap"),
    };
    [
        (t!("versus-rounds"), text::number(rules.rounds_to_win)),
        (t!("versus-handicap"), handicap),
        (t!("ruleset-label"), text::preset(rules.ruleset)),
    ]
}

/// For a side that can't change them just now.
pub fn draw_rules(canvas: &mut Canvas, rows: [Rect; 3], rules: MatchRules) {
    let theme = canvas.theme;
    for (area, (name, value)) in rows.into_iter().zip(rules_in_words(rules)) {
        let [left, right] = inset(area, PAD, 0.0).columns([Fill, Fit(&value, Type::Body)], GAP);
        canvas.border(area, 1.0, theme.edge);
        canvas.text(left, name, Type::Body.left(theme.dim));
        canvas.text(right, value, Type::Body.right(theme.text));
    }
}

fn draw_player(canvas: &mut Canvas, card: Rect, view: &PeerView, side: Side) {
    let (theme, state, inner) = (canvas.theme, &view.state, card.padded(TIGHT));
    let (is_ready, name) = (state.ready[side as usize].is_some(), text::distant_player(state.names, side));
    let sends = state.rules.map_or(100, |rules| rules.sends[side as usize]);
    let share = if sends == 100 { t!("lobby-sends-usual") } else { t!("lobby-sends", percent = sends) };
    let (is_roomy, line) = (card.h >= 200.0, Fixed(Type::Small.line()));
    let sizes = [Fixed(52.0).when(is_roomy), Between(30.0, 44.0), Between(26.0, 40.0), line, line];
    let [badge, top, readiness, garbage, matches] =
        inner.centered(inner.w, height_of(&sizes, inner.w, 0.0)).rows(sizes, 0.0);
    canvas.card(card);
    if is_roomy {
        canvas.shape(badge.center(), 18.0, [Shape::T, Shape::S][side as usize], 1.0);
    }
    canvas.text(top.centered(top.w, Type::Value.line()), name, Type::Value.centered(theme.text));
    if is_ready {
        let ready = t!("lobby-ready");
        let [_, mark, word, _] = readiness.columns([Fill, Fixed(24.0), Fit(&ready, Type::Strong), Fill], TIGHT);
        canvas.border(card, 2.0, theme.good);
        canvas.icon(mark.center(), 22.0, Icon::Check, theme.good);
        canvas.text(word, ready, Type::Strong.left(theme.good));
    } else {
        canvas.text(readiness, t!("lobby-not-ready"), Type::Body.centered(theme.dim));
    }
    canvas.text(garbage, share, Type::Small.centered(if sends == 100 { theme.dim } else { theme.warning }));
    canvas.text(matches, t!("lobby-matches-won", count = state.tally[side as usize]), Type::Small.centered(theme.dim));
}
