//! What a host sees and sends before a friend has come.

use super::picture::line;
use crate::app::draw::{Canvas, Rect, Type, inset, rect};
use crate::app::widgets::{code_lines, first_row, row};
use crate::net::{Code, NetError, Offer, PortStatus};

const CODE: Rect = rect(110.0, 176.0, 740.0, 120.0);

pub fn draw(canvas: &mut Canvas, offer: &Offer, visit: Option<&NetError>) {
    let theme = canvas.theme;
    let Some((code, network)) = offer.codes.get(offer.chosen) else {
        canvas.text(line(250.0), "Asking your router", Type::Value.centered(theme.text));
        return canvas.text(line(300.0), "This takes a few seconds at most.", Type::Body.centered(theme.dim));
    };
    let ask = match offer.router {
        Some(_) => "Copy the invitation, and send it to your friend in a chat.",
        None => "Tell your friend this code. They choose Two players, then Join, and type it.",
    };
    canvas.text(line(120.0), ask, Type::Body.centered(theme.text));
    draw_code(canvas, code);
    let style = |color| Type::Body.centered(color);
    match warning(offer, visit) {
        Some(warning) => canvas.paragraph(inset(line(320.0), 40.0, 0.0), &warning, style(theme.warning)),
        None => canvas.paragraph(line(336.0), "Waiting for your friend to join.", style(theme.text)),
    }
    let firewall = "If a firewall asks, let Minofall in.";
    let notes = match open_port(offer) {
        Some(open) => [open, firewall.into()],
        None => [
            reach(offer, code, &network.to_string()),
            format!("{firewall} It listens on TCP port {}.", code.endpoints()[0].port),
        ],
    };
    canvas.text(
        line(586.0),
        &notes[0],
        Type::Small.centered(if offer.router.is_some() { theme.text } else { theme.dim }),
    );
    canvas.text(line(614.0), &notes[1], Type::Small.centered(theme.dim));
}

/// Says so, while other homes can call this machine.
pub fn open_port(offer: &Offer) -> Option<String> {
    let port = offer.codes.first()?.0.endpoints()[0].port;
    Some(match offer.router? {
        PortStatus::Open(_) => format!("Port {port} is open to the internet until you leave."),
        _ => format!("Minofall listens for the internet on IPv6 only, on port {port}, until you leave."),
    })
}

/// For a friend who has dropped out of the match. The code may have changed since they came.
pub fn draw_way_back(canvas: &mut Canvas, code: &Code) {
    let theme = canvas.theme;
    let advice = "If your friend's game has closed, they can join again with this code.";
    canvas.text(line(346.0), advice, Type::Body.centered(theme.text));
    let text = code.to_string();
    let face = Type::largest([Type::Value, Type::Strong], &text, line(0.0).w);
    canvas.text(line(386.0), &text, face.centered(theme.accent));
}

/// A long one takes two lines.
fn draw_code(canvas: &mut Canvas, code: &Code) {
    let theme = canvas.theme;
    let room = inset(CODE, 20.0, 14.0);
    canvas.panel(CODE, theme.field);
    canvas.border(CODE, 2.0, theme.edge);
    let lines = code_lines(code, 27);
    let count = lines.len();
    for (index, part) in lines.iter().enumerate() {
        let face = if count == 1 { Type::largest([Type::Display, Type::Value], part, room.w) } else { Type::Value };
        canvas.text(row(first_row(room, count, 0.0), index, 0.0), part, face.centered(theme.accent));
    }
}

fn warning(offer: &Offer, visit: Option<&NetError>) -> Option<String> {
    let replaced = "The code has changed, because the old one was no longer safe. Give your friend this one.";
    Some(match (visit, offer.router) {
        (Some(error @ NetError::TheirsIsOlder), _) if offer.is_replaced => format!("{error} The code has changed."),
        _ if offer.is_replaced => replaced.into(),
        (Some(NetError::Left | NetError::Lost), _) => "Your friend has gone. The code still works.".into(),
        // Anyone can say so, with no code.
        (Some(NetError::TheirsIsNewer), _) => {
            "Someone called with a newer Minofall. If that was your friend, update yours, then host again.".into()
        }
        (Some(error), _) => error.to_string(),
        (None, Some(PortStatus::Failed(error))) => format!("{error} This code may still work, if you both have IPv6."),
        (None, _) => return None,
    })
}

fn reach(offer: &Offer, code: &Code, network: &str) -> String {
    if offer.codes.len() > 1 {
        "This machine is on several networks. If your friend can't reach it, choose another.".into()
    } else if code.endpoints()[0].is_this_machine() {
        "This code works only on this machine. To play another, connect both to one network.".into()
    } else {
        format!("It works on the same Wi-Fi or network as {network}.")
    }
}
