//! The desktop around the program: the terminal that started it, a box for an error, and a Mac's full screen.

#![allow(unsafe_code)]

#[cfg(windows)]
mod win32 {
    use std::ffi::c_void;

    pub const PARENT_PROCESS: u32 = u32::MAX;
    pub const ERROR_ICON: u32 = 0x10;

    // SAFETY: these are the signatures in the Windows API's documentation.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        pub safe fn AttachConsole(process: u32) -> i32;
    }
    #[link(name = "user32")]
    unsafe extern "system" {
        pub fn MessageBoxW(owner: *mut c_void, text: *const u16, title: *const u16, style: u32) -> i32;
    }
}

/// Whether a Mac has the window in full screen. Its green button does that with no event.
#[cfg(target_os = "macos")]
pub fn is_full_screen() -> Option<bool> {
    use objc2_app_kit::{NSApplication, NSWindowStyleMask};
    let window = NSApplication::sharedApplication(objc2::MainThreadMarker::new()?).mainWindow()?;
    Some(window.styleMask().contains(NSWindowStyleMask::FullScreen))
}

/// Elsewhere only the window's own [`Native`](super::native::Native) can tell.
#[cfg(not(target_os = "macos"))]
pub fn is_full_screen() -> Option<bool> {
    None
}

/// A Windows program that opens no console of its own must join its parent's for its output to be seen.
pub fn attach_console() {
    #[cfg(windows)]
    win32::AttachConsole(win32::PARENT_PROCESS);
}

/// Shows an error in a box, if standard error leads nowhere that a person or a program reads.
#[cfg(windows)]
pub fn show_error(message: &str) {
    use std::os::windows::io::AsRawHandle;
    if std::io::stderr().as_raw_handle().is_null() {
        let [text, title] = [message, "Minofall"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both strings end in a zero and outlive the call.
        unsafe { win32::MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), win32::ERROR_ICON) };
    }
}

/// Shows an error in a box, if standard error leads nowhere that a person or a program reads.
#[cfg(unix)]
pub fn show_error(message: &str) {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;
    use std::process::{Command, Stdio};

    // A desktop gives its programs /dev/null, its session's log or the journal's socket; a script gives a pipe.
    let piped = std::fs::metadata("/dev/stderr").is_ok_and(|target| target.file_type().is_fifo());
    if piped || std::io::stderr().is_terminal() {
        return;
    }
    // The message is always an argument of its own, so it is never read as a script or as markup.
    let dialogs: &[(&str, &[&str])] = if cfg!(target_os = "macos") {
        &[("osascript", &["-e", "on run message", "-e", "display alert (item 1 of message)", "-e", "end run"])]
    } else {
        &[
            ("zenity", &["--error", "--no-markup", "--timeout=60", "--text"]),
            ("kdialog", &["--error"]),
            ("xmessage", &["-center", "-timeout", "60"]),
        ]
    };
    let _ = dialogs.iter().any(|(program, options)| {
        Command::new(program)
            .args(*options)
            .arg(message)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .is_ok()
    });
}
