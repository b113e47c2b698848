//! What the lobby shows around its menu.

use crate::app::draw::{Canvas, Icon, Rect, Stage, Type, inset, rect, vec2};
use crate::app::widgets::row;
use crate::app::words;
use crate::game::{Shape, Side};
use crate::net::wire::MatchRules;
use crate::net::{Code, NetError, PeerView, Role, Status};

const CODE: Rect = rect(110.0, 176.0, 740.0, 120.0);
/// The score, between the two players.
const BETWEEN: Rect = rect(380.0, 100.0, 200.0, 220.0);

fn player_card(side: Side, stage: Stage) -> Rect {
    let w = BETWEEN.x - stage.page().x - 26.0;
    Rect { x: if side == Side::Player { BETWEEN.x - w } else { BETWEEN.right() }, w, ..BETWEEN }
}

fn line(y: f32) -> Rect {
    rect(60.0, y, 840.0, 32.0)
}

pub fn draw_code(canvas: &mut Canvas, codes: &[(Code, String)], shown: usize, visit: Option<&NetError>) {
    let (theme, (code, network)) = (canvas.theme, &codes[shown]);
    let text = code.to_string();
    let face = Type::largest([Type::Display, Type::Strong], &text, CODE.w - 40.0);
    let ask = "Tell your friend this code. They choose Two players, then Join, and type it.";
    canvas.text(line(120.0), ask, Type::Body.centered(theme.text));
    canvas.panel(CODE, theme.field);
    canvas.border(CODE, 2.0, theme.edge);
    canvas.text(CODE, &text, face.centered(theme.accent));
    let (remark, color) = match visit {
        None => ("Waiting for your friend to join.".into(), theme.text),
        Some(NetError::Left | NetError::Lost) => ("Your friend has gone. The code still works.".into(), theme.warning),
        Some(failure) => (failure.to_string(), theme.warning),
    };
    canvas.paragraph(line(336.0), &remark, Type::Body.centered(color));
    let place = code.endpoint();
    let reach = if codes.len() > 1 {
        "This machine is on several networks. If your friend can't reach it, choose another.".into()
    } else if place.is_this_machine() {
        "This code works only on this machine. To play another, connect both to one network.".into()
    } else {
        format!("It works on the same Wi-Fi or network as {network}.")
    };
    let far = format!("If a firewall asks, let Minofall in. From afar, use a VPN, or forward TCP port {}.", place.port);
    canvas.text(line(586.0), &reach, Type::Small.centered(theme.dim));
    canvas.text(line(614.0), &far, Type::Small.centered(theme.dim));
}

pub fn draw_call(canvas: &mut Canvas, code: &Code) {
    canvas.text(line(250.0), "Calling the host", Type::Value.centered(canvas.theme.text));
    canvas.text(line(300.0), &code.endpoint().to_string(), Type::Body.centered(canvas.theme.dim));
}

pub fn draw_end(canvas: &mut Canvas, failure: &NetError, view: Option<&PeerView>) {
    let theme = canvas.theme;
    let played = view.map(|view| view.state).filter(|state| state.rounds > 0);
    let headline = if played.is_some() || *failure == NetError::Left { "The match is over" } else { "No match yet" };
    canvas.text(line(170.0), headline, Type::Value.centered(theme.text));
    canvas.paragraph(inset(line(232.0), 70.0, 0.0), &failure.to_string(), Type::Body.centered(theme.warning));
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
    canvas.text(between(170.0, 60.0), &format!("{ours} – {theirs}"), Type::Display.centered(theme.accent));
    match view.status {
        Status::Reconnecting(seconds) => {
            canvas.text(
                between(240.0, 24.0),
                &format!("Reconnecting, {seconds} s"),
                Type::Small.centered(theme.warning),
            );
        }
        _ => canvas.text(between(240.0, 24.0), &words::ping(view.ping), Type::Small.centered(theme.dim)),
    }
    let garbage = "Lines that you clear go over as garbage, which pushes the other stack up.";
    canvas.text(line(346.0), garbage, Type::Body.centered(theme.text));
    canvas.text(line(380.0), "There is no pause.", Type::Small.centered(theme.dim));
    if state.ready[0].is_some() {
        let waiting = words::waiting_for(state.names);
        canvas.text(Rect { h: button.h, ..line(button.y) }, &waiting, Type::Strong.centered(theme.dim));
    }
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
    let (is_ready, name) = (state.ready[side as usize].is_some(), words::distant_player(state.names, side));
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
