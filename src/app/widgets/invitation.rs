//! A host's code, as it is shown and sent.

use crate::app::context::Context;
use crate::net::Code;

/// A whole message for a chat. Join finds the code in it.
pub fn copy_invitation(code: &Code, cx: &mut Context) {
    let reach = if code.leads_afar() { "" } else { " It works only on my Wi-Fi or network." };
    cx.services.copy(format!(
        "Play Minofall with me! Choose Two players, then Join, and paste this whole message.{reach} If Minofall refuses \
         the message, update it.\nThe code is {code}"
    ));
    cx.services.notices.say("Invitation copied");
}

/// In as few lines of about this many characters as it takes, broken after a dash.
pub fn code_lines(code: &Code, width: usize) -> Vec<String> {
    let text = code.to_string();
    let groups: Vec<_> = text.split_inclusive('-').collect();
    groups.chunks(groups.len().div_ceil(text.len().div_ceil(width))).map(<[_]>::concat).collect()
}
