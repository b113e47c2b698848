//! What the lobby shows around its menu.

use crate::app::draw::{Canvas, Icon, Rect, Stage, Type, inset, rect, vec2};
use crate::app::widgets::row;
use crate::game::{Shape, Side};
use crate::net::wire::MatchRules;
use crate::net::{Code, NetError, PeerView, Role, Status};
use crate::text;

/// The score, between the two players.
const BETWEEN: Rect = rect(380.0, 100.0, 200.0, 220.0);

fn player_card(side: Side, stage: Stage) -> Rect {
    let w = BETWEEN.x - stage.page().x - 26.0;
    Rect { x: if side == Side::Player { BETWEEN.x - w } else { BETWEEN.right() }, w, ..BETWEEN }
}

pub fn line(y: f32) -> Rect {
    rect(60.0, y, 840.0, 32.0)
}

pub fn draw_call(canvas: &mut Canvas, code: &Code) {
    canvas.text(line(250.0), "Calling the host", Type::Value.centered(canvas.theme.text));
    for (index, endpoint) in code.endpoints().iter().enumerate() {
        canvas.text(row(line(300.0), index, 0.0), endpoint.to_string(), Type::Body.centered(canvas.theme.dim));
    }
}

pub fn draw_end(canvas: &mut Canvas, failure: &NetError, view: Option<&PeerView>) {
    let theme = canvas.theme;
    let played = view.map(|view| view.state).filter(|state| state.rounds > 0);
    let headline = match failure {
        _ if played.is_some() => "The match is over",
        NetError::Left => "The match is over",
        NetError::Router(_) => "Your friend can't reach you",
        _ => "No match yet",
    };
    canvas.text(line(170.0), headline, Type::Value.centered(theme.text));
    canvas.paragraph(inset(line(232.0), 70.0, 0.0), failure.to_string(), Type::Body.centered(theme.warning));
    if matches!(failure, NetError::Router(_) | NetError::UnreachableAfar | NetError::UnreachableByIpv6) {
        let vpn = "With a VPN, you both join the same one, and the host chooses \"Here\".";
        canvas.text(line(380.0), vpn, Type::Small.centered(theme.dim));
    }
    if let Some(state) = played {
        let ([ours, theirs], [won, lost]) = (state.score.wins, state.tally);
        let score = format!("Rounds {ours} – {theirs} · Matches {won} – {lost}");
        canvas.text(line(356.0), &score, Type::Body.centered(theme.dim));
    }
}

/// `button` is where Ready stands until it is pressed.
pub fn draw_company(canvas: &mut Canvas, view: &PeerView, button: Rect) {
    let (theme, state) = (canvas.theme, &view.state);
    Side::BOTH.into_iter().for_each(|side| draw_player(canvas, view, side));
    let between = |y, h| Rect { y, h, ..BETWEEN };
    // Once a match is decided, the lobby is about the next.
    let [ours, theirs] = if state.score.is_decided() { [0; 2] } else { state.score.wins };
    canvas.text(between(170.0, 60.0), format!("{ours} – {theirs}"), Type::Display.centered(theme.accent));
    match view.status {
        Status::Reconnecting(seconds) => {
            canvas.text(
                between(240.0, 24.0),
                format!("Reconnecting, {seconds} s"),
                Type::Small.centered(theme.warning),
            );
        }
        _ => canvas.text(between(240.0, 24.0), text::ping(view.ping), Type::Small.centered(theme.dim)),
    }
    if state.ready[0].is_some() {
        let waiting = text::waiting_for(state.names);
        canvas.text(Rect { h: button.h, ..line(button.y) }, &waiting, Type::Strong.centered(theme.dim));
    }
}

pub fn draw_basics(canvas: &mut Canvas) {
    let theme = canvas.theme;
    let garbage = "Lines that you clear go over as garbage, which pushes the other stack up.";
    canvas.text(line(346.0), garbage, Type::Body.centered(theme.text));
    canvas.text(line(380.0), "There is no pause. The connection is encrypted.", Type::Small.centered(theme.dim));
}

/// Each rule's name and value.
pub fn rules_in_words(rules: MatchRules) -> [(&'static str, String); 2] {
    let handicap = match rules.sends {
        [ours, _] if ours > 100 => format!("You send {ours}%"),
        [_, theirs] if theirs > 100 => format!("They send {theirs}%"),
        _ => "None".into(),
    };
    [("Rounds to win", rules.rounds_to_win.to_string()), ("Handicap", handicap)]
}

/// For a side that can't change them just now, down from the first one's place.
pub fn draw_rules(canvas: &mut Canvas, first: Rect, rules: MatchRules, role: Role) {
    let theme = canvas.theme;
    for (index, (name, value)) in rules_in_words(rules).iter().enumerate() {
        let area = row(first, index, 8.0);
        canvas.border(area, 1.0, theme.edge);
        canvas.text(inset(area, 16.0, 0.0), name, Type::Body.left(theme.dim));
        canvas.text(inset(area, 16.0, 0.0), value, Type::Body.right(theme.text));
    }
    if role == Role::Guest {
        canvas.text(Rect { h: 32.0, ..row(first, 2, 8.0) }, "The host sets these.", Type::Small.centered(theme.dim));
    }
}

fn draw_player(canvas: &mut Canvas, view: &PeerView, side: Side) {
    let (theme, state, card) = (canvas.theme, &view.state, player_card(side, canvas.stage));
    let line = |y: f32| Rect { y: card.y + 38.0 + y, h: 32.0, ..inset(card, 10.0, 0.0) };
    let (is_ready, name) = (state.ready[side as usize].is_some(), text::distant_player(state.names, side));
    canvas.card(card);
    canvas.shape(vec2(card.center().x, card.y + 36.0), 18.0, [Shape::T, Shape::S][side as usize], 1.0);
    let face = Type::largest([Type::Value, Type::Strong], &name, line(0.0).w);
    canvas.text(line(24.0), &name, face.centered(theme.text));
    if is_ready {
        canvas.border(card, 2.0, theme.good);
        canvas.icon(line(66.0).center() - vec2(36.0, 0.0), 22.0, Icon::Check, theme.good);
        canvas.text(line(66.0).offset(vec2(14.0, 0.0)), "Ready", Type::Strong.centered(theme.good));
    } else {
        canvas.text(line(66.0), "Not ready", Type::Body.centered(theme.dim));
    }
    let sends = state.rules.map_or(100, |rules| rules.sends[side as usize]);
    let share =
        if sends == 100 { "Sends the usual garbage".into() } else { format!("Sends {sends}% of the usual garbage") };
    canvas.text(line(108.0), &share, Type::Small.centered(if sends == 100 { theme.dim } else { theme.warning }));
    let matches = format!("Matches won: {}", state.tally[side as usize]);
    canvas.text(line(134.0), &matches, Type::Small.centered(theme.dim));
}
