//! Pads on Linux: one thread sleeps until a device node comes, and one for each pad until it has events.

mod ignored;
mod layout;

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::thread::{self, JoinHandle};

use evdev::raw_stream::RawDevice;
use evdev::{EventSummary, SynchronizationCode};
use inotify::{EventMask, Inotify, WatchMask};

use self::ignored::Ignored;
use self::layout::{Axis, Layout};
use super::event::{PadChange, PadId, Reporter};
use super::tracker::Tracker;

const FOLDER: &str = "/dev/input";

pub fn watch(reporter: &Reporter) {
    let ignored = Ignored::from_environment();
    let mut count = 0;
    watch_nodes(Path::new(FOLDER), |path| {
        let mut device = RawDevice::from_fd(File::options().read(true).open(path).ok()?.into()).ok()?;
        if ignored.has(&device.input_id()) {
            return None;
        }
        let layout = describe(&device).ok()??;
        count += 1;
        let (id, reporter) = (PadId(count), reporter.clone());
        let reader = move || {
            // Reading ends only in an error, and whichever it is, the pad is gone.
            let _ = read(&mut device, layout, |changes| reporter.report(id, changes));
            reporter.report(id, &[PadChange::Unplugged]);
        };
        thread::Builder::new().name("pad".into()).spawn(reader).ok()
    });
}

/// Offers `open` each event node that has no reader: those that are there, each that comes, and each whose rights
/// change, since udev lets the player at a node only a moment after it appears. It returns if the folder goes.
fn watch_nodes(folder: &Path, mut open: impl FnMut(&Path) -> Option<JoinHandle<()>>) -> Option<()> {
    let changes = WatchMask::CREATE | WatchMask::MOVED_TO | WatchMask::ATTRIB | WatchMask::DELETE;
    // Watching begins before the listing, so that no node can come between them.
    let mut watcher = Inotify::init().and_then(|watcher| watcher.watches().add(folder, changes).map(|_| watcher));
    let mut readers: HashMap<OsString, JoinHandle<()>> = HashMap::new();
    let mut offer = |name: OsString, is_deleted: bool| {
        // The next pad may get this name before the last one's reader has noticed.
        if is_deleted {
            readers.remove(&name);
        } else if name.as_encoded_bytes().starts_with(b"event")
            && readers.get(&name).is_none_or(JoinHandle::is_finished)
            && let Some(reader) = open(&folder.join(&name))
        {
            readers.insert(name, reader);
        }
    };
    fs::read_dir(folder).ok()?.flatten().for_each(|entry| offer(entry.file_name(), false));
    let mut buffer = [0; 4096];
    loop {
        let events = match watcher.as_mut().ok()?.read_events_blocking(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            events => events.ok()?,
        };
        for event in events {
            if event.mask.contains(EventMask::IGNORED) {
                return None;
            }
            offer(event.name.unwrap_or_default().into(), event.mask.contains(EventMask::DELETE));
        }
    }
}

/// The device as it lies now, or `None` if it is no pad.
fn describe(device: &RawDevice) -> io::Result<Option<Layout>> {
    let keys: Vec<_> = device.supported_keys().into_iter().flatten().collect();
    let axes = device.get_absinfo()?;
    let axes = axes.map(|(code, info)| Axis { code, min: info.minimum(), max: info.maximum(), value: info.value() });
    let Some(mut layout) = Layout::new(device.input_id().vendor(), &keys, axes.collect()) else { return Ok(None) };
    device.get_key_state()?.iter().for_each(|key| layout.set_key(key, true));
    Ok(Some(layout))
}

fn read(device: &mut RawDevice, mut layout: Layout, report: impl Fn(&[PadChange])) -> io::Result<()> {
    let mut tracker = Tracker::new(&layout.reading());
    let mut has_lost_events = false;
    loop {
        let events: Vec<_> = match device.fetch_events() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            events => events?.collect(),
        };
        if events.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        for event in events {
            match event.destructure() {
                EventSummary::Key(_, key, value) => layout.set_key(key, value != 0),
                EventSummary::AbsoluteAxis(_, axis, value) => layout.set_axis(axis, value),
                EventSummary::Synchronization(_, SynchronizationCode::SYN_DROPPED, _) => has_lost_events = true,
                EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                    // The kernel's queue overflowed, perhaps with a release in it, so it is asked how things lie.
                    if std::mem::take(&mut has_lost_events) {
                        layout = describe(device)?.ok_or(io::ErrorKind::InvalidData)?;
                    }
                    report(&tracker.update(&layout.reading()));
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_node_is_opened_once_whenever_it_comes_and_as_soon_as_it_may_be() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().to_owned();
        let allow = |name: &str| fs::set_permissions(path.join(name), PermissionsExt::from_mode(0o640)).unwrap();
        let create = |name: &str| File::options().write(true).create_new(true).mode(0o600).open(path.join(name));
        for name in ["event0", "js0"] {
            create(name).unwrap();
            allow(name);
        }
        let (sender, tries) = mpsc::channel();
        let watched = path.clone();
        let watcher = thread::spawn(move || {
            let mut plugs = Vec::new();
            watch_nodes(&watched, |node| {
                let is_allowed = node.metadata().ok()?.permissions().mode() & 0o040 != 0;
                sender.send((node.file_name()?.to_owned(), is_allowed)).unwrap();
                let (plug, socket) = mpsc::channel::<()>();
                plugs.push(plug);
                is_allowed.then(|| thread::spawn(move || socket.iter().for_each(drop)))
            })
        });
        let expect = |name: &str, is_opened| {
            assert_eq!(tries.recv_timeout(Duration::from_secs(20)), Ok((name.into(), is_opened)));
        };
        expect("event0", true);
        allow("event0");
        for _ in 0..2 {
            create("event1").unwrap();
            expect("event1", false);
            allow("event1");
            expect("event1", true);
            fs::remove_file(path.join("event1")).unwrap();
        }
        drop(folder);
        watcher.join().unwrap();
        assert_eq!(tries.try_iter().count(), 0);
    }
}
