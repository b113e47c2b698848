//! What a host sees and sends before a friend has come.

use super::layout::Layout;
use super::picture::draw_wait;
use crate::app::draw::Size::{Between, Fill, Fit};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Type, inset};
use crate::app::widgets::code_lines;
use crate::net::{Code, NetError, Offer, PortStatus};
use crate::t;
use crate::text::Text;

pub fn draw(canvas: &mut Canvas, layout: &Layout, offer: &Offer, visit: Option<&NetError>) {
    let theme = canvas.theme;
    let Some((code, network)) = offer.codes.get(offer.chosen) else {
        return draw_wait(canvas, layout, t!("offer-asking-router"), t!("offer-asking-router-about"));
    };
    let ask = if offer.router.is_some() { t!("offer-send") } else { t!("offer-tell") };
    let (status, color) =
        warning(offer, visit).map_or_else(|| (t!("offer-waiting"), theme.text), |warning| (warning, theme.warning));
    let sizes = [Fill, Fit(&ask, Type::Body), Between(72.0, 120.0), Fit(&status, Type::Body), Fill];
    let [_, first, field, last, _] = layout.top.rows(sizes, if canvas.stage.is_low() { GAP } else { 1.5 * PAD });
    canvas.text(first, ask, Type::Body.centered(theme.text));
    draw_code(canvas, field.centered(740.0, field.h), code);
    canvas.paragraph(last, status, Type::Body.centered(color));
    let firewall = t!("offer-firewall");
    let notes = match open_port(offer) {
        Some(open) => Text::sentences([open, firewall]),
        None => {
            let port = t!("offer-port", port = code.endpoints()[0].port.to_string());
            Text::sentences([reach(offer, code, &network.into()), firewall, port])
        }
    };
    canvas.text(layout.notes, notes, Type::Small.centered(if offer.router.is_some() { theme.text } else { theme.dim }));
}

/// Says so, while other homes can call this machine.
pub fn open_port(offer: &Offer) -> Option<Text> {
    let port = offer.codes.first()?.0.endpoints()[0].port.to_string();
    Some(match offer.router? {
        PortStatus::Open(_) => t!("offer-port-open", port = port),
        _ => t!("offer-port-ipv6", port = port),
    })
}

/// A long one takes two lines.
fn draw_code(canvas: &mut Canvas, area: Rect, code: &Code) {
    let (theme, room, lines) = (canvas.theme, inset(area, 20.0, area.h * 0.1), code_lines(code, 27));
    let face = if lines.len() == 1 { Type::Display } else { Type::Value };
    canvas.panel(area, theme.field);
    canvas.border(area, 2.0, theme.edge);
    for (index, part) in lines.iter().enumerate() {
        let line = room.row(index, lines.len(), 0.0);
        canvas.text(line.centered(line.w, 0.0), part, face.centered(theme.accent));
    }
}

fn warning(offer: &Offer, visit: Option<&NetError>) -> Option<Text> {
    Some(match (visit, offer.router) {
        (Some(error @ NetError::TheirsIsOlder), _) if offer.is_replaced => {
            Text::sentences([Text::from(error), t!("offer-code-changed")])
        }
        _ if offer.is_replaced => t!("offer-code-replaced"),
        (Some(NetError::Left | NetError::Lost), _) => t!("offer-friend-left"),
        // Anyone can say so, with no code.
        (Some(NetError::TheirsIsNewer), _) => t!("offer-newer-caller"),
        (Some(error), _) => Text::from(error),
        (None, Some(PortStatus::Failed(error))) => Text::sentences([Text::from(error), t!("offer-try-ipv6")]),
        (None, _) => return None,
    })
}

fn reach(offer: &Offer, code: &Code, network: &Text) -> Text {
    if offer.codes.len() > 1 {
        t!("offer-several-networks")
    } else if code.endpoints()[0].is_this_machine() {
        t!("offer-this-computer")
    } else {
        t!("offer-same-network", network = network)
    }
}
