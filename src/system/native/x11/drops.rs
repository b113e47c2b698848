//! Files that are dropped on the window, by XDND.
//!
//! miniquad takes only plain text, where file managers give URIs, and it leaves out folders. So the window names a
//! hidden one on our own connection as its proxy, which then gets the messages.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, CreateWindowAux, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const VERSION: u32 = 5;
/// The most that is read of a property, in words of four bytes.
const LONGEST: u32 = 1 << 20;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndEnter, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection, XdndTypeList,
        XdndActionCopy,
        UriList: b"text/uri-list",
    }
}

pub struct Drops {
    atoms: Atoms,
    window: Window,
    proxy: Window,
    /// The window that is dragging, if it offers files.
    source: Option<Window>,
}

impl Drops {
    pub fn accept(x: &RustConnection, root: Window, window: Window) -> Result<Drops, ReplyOrIdError> {
        let (atoms, proxy) = (Atoms::new(x)?.reply()?, x.generate_id()?);
        x.create_window(0, proxy, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new())?;
        x.change_property32(PropMode::REPLACE, proxy, atoms.XdndAware, AtomEnum::ATOM, &[VERSION])?;
        for owner in [proxy, window] {
            x.change_property32(PropMode::REPLACE, owner, atoms.XdndProxy, AtomEnum::WINDOW, &[proxy])?;
        }
        x.flush()?;
        Ok(Drops { atoms, window, proxy, source: None })
    }

    /// Answers an event. Returns the files, if it completed a drop.
    pub fn take(&mut self, x: &RustConnection, event: &Event) -> Option<Vec<PathBuf>> {
        match event {
            Event::ClientMessage(message) => self.answer(x, message.type_, message.data.as_data32()).and(None),
            Event::SelectionNotify(notice) if notice.selection == self.atoms.XdndSelection => {
                let list = x.get_property(true, self.proxy, notice.property, AtomEnum::ANY, 0, LONGEST).ok()?.reply();
                let source = self.source.take()?;
                self.send(x, source, self.atoms.XdndFinished, [1, self.atoms.XdndActionCopy, 0, 0]);
                Some(paths(&list.ok()?.value))
            }
            _ => None,
        }
    }

    fn answer(&mut self, x: &RustConnection, kind: Atom, [source, flags, time, rest @ ..]: [u32; 5]) -> Option<()> {
        let (atoms, is_wanted) = (self.atoms, self.source == Some(source));
        if kind == atoms.XdndEnter {
            // The message has room for three types, and a flag says whether there are more.
            let mut types = vec![time, rest[0], rest[1]];
            if flags & 1 != 0 {
                let more = x.get_property(false, source, atoms.XdndTypeList, AtomEnum::ATOM, 0, LONGEST).ok()?.reply();
                types.extend(more.ok()?.value32()?);
            }
            self.source = types.contains(&atoms.UriList).then_some(source);
        } else if kind == atoms.XdndPosition {
            let action = if is_wanted { atoms.XdndActionCopy } else { x11rb::NONE };
            self.send(x, source, atoms.XdndStatus, [is_wanted.into(), 0, 0, action]);
        } else if kind == atoms.XdndDrop && is_wanted {
            x.convert_selection(self.proxy, atoms.XdndSelection, atoms.UriList, atoms.XdndSelection, time).ok()?;
        } else if kind == atoms.XdndDrop {
            self.send(x, source, atoms.XdndFinished, [0; 4]);
        }
        x.flush().ok()
    }

    /// It fails only once the source or the server has gone.
    fn send(&self, x: &RustConnection, source: Window, kind: Atom, [a, b, c, d]: [u32; 4]) {
        let message = ClientMessageEvent::new(32, source, kind, [self.window, a, b, c, d]);
        let _ = x.send_event(false, source, EventMask::NO_EVENT, message);
        let _ = x.flush();
    }
}

/// The files of a URI list. A link to anything else is left out.
fn paths(list: &[u8]) -> Vec<PathBuf> {
    let path = |line: &[u8]| {
        let rest = line.strip_prefix(b"file:")?;
        let from_host = rest.strip_prefix(b"//").unwrap_or(rest);
        let path = &from_host[from_host.iter().position(|&byte| byte == b'/')?..];
        Some(OsString::from_vec(percent_decode(path).collect()).into())
    };
    list.split(|byte| b"\r\n\0".contains(byte)).filter_map(path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_its_files_however_their_uris_are_written() {
        let list =
            b"# remark\r\nfile:///a%20b/%C3%A9.ttrm\r\nfile://here/c\nfile:/d\r\nhttps://example.org/e.ttrm\r\n\0";
        assert_eq!(paths(list), ["/a b/é.ttrm", "/c", "/d"].map(PathBuf::from));
    }
}
