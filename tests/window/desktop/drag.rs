//! Drags files to a window, as a file manager does.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{Desktop, Result, connect, wait_for};

impl Desktop {
    /// Drops a URI list on the window with this title, and waits until that has taken it.
    pub fn drop_on(&self, title: &str, list: &str) -> Result<()> {
        let ((x, root), window) = (connect(self.number)?, self.window(title)?);
        let atom = |name: &str| -> Result<u32> { Ok(x.intern_atom(false, name.as_bytes())?.reply()?.atom) };
        let source = x.generate_id()?;
        x.create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new())?;
        x.set_selection_owner(source, atom("XdndSelection")?, x11rb::CURRENT_TIME)?;
        let proxy = x.get_property(false, window, atom("XdndProxy")?, AtomEnum::WINDOW, 0, 1)?.reply()?;
        let target = proxy.value32().and_then(|mut windows| windows.next()).unwrap_or(window);
        let tell = |kind: &str, [a, b, c, d]: [u32; 4]| -> Result<()> {
            let message = ClientMessageEvent::new(32, window, atom(kind)?, [source, a, b, c, d]);
            Ok(x.send_event(false, target, EventMask::NO_EVENT, message)?.check()?)
        };
        tell("XdndEnter", [5 << 24, atom("text/uri-list")?, 0, 0])?;
        tell("XdndPosition", [0, 0, 0, atom("XdndActionCopy")?])?;
        wait_for("the drop to be taken", || {
            match x.poll_for_event()? {
                Some(Event::ClientMessage(message)) if message.type_ == atom("XdndFinished")? => return Ok(Some(())),
                Some(Event::ClientMessage(status)) if status.data.as_data32()[1] & 1 == 1 => tell("XdndDrop", [0; 4])?,
                Some(Event::SelectionRequest(asked)) => {
                    x.change_property8(
                        PropMode::REPLACE,
                        asked.requestor,
                        asked.property,
                        asked.target,
                        list.as_bytes(),
                    )?;
                    let answer = SelectionNotifyEvent {
                        response_type: SELECTION_NOTIFY_EVENT,
                        requestor: asked.requestor,
                        selection: asked.selection,
                        target: asked.target,
                        property: asked.property,
                        ..Default::default()
                    };
                    x.send_event(false, asked.requestor, EventMask::NO_EVENT, answer)?.check()?;
                }
                _ => {}
            }
            Ok(None)
        })
    }
}
