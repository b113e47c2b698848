//! A host's code, as it is shown and sent.

use crate::app::context::Context;
use crate::net::Code;
use crate::t;
use crate::text::Text;

/// A whole message for a chat. Join finds the code in it.
pub fn copy_invitation(code: &Code, cx: &mut Context) {
    let written = code.to_string();
    let message =
        if code.leads_afar() { t!("invitation", code = written) } else { t!("invitation-nearby", code = written) };
    cx.services.copy(message.to_string());
    cx.services.notices.say(t!("invitation-copied"));
}

/// In as few lines of about this many characters as it takes, broken after a dash.
pub fn code_lines(code: &Code, width: usize) -> Vec<Text> {
    let text = code.to_string();
    let groups: Vec<_> = text.split_inclusive('-').collect();
    groups.chunks(groups.len().div_ceil(text.len().div_ceil(width))).map(|line| Text::figure(line.concat())).collect()
}
