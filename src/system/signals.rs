//! Being told to end, by a logout, Ctrl+C or a terminal that closes.

/// Calls `close` on a thread at the first such signal. If `is_closing` is still false some seconds later, as in a
/// window that Wayland holds back while it is hidden, the signal ends the process as it would have.
#[cfg(unix)]
pub fn on_end(close: impl FnOnce() + Send + 'static, is_closing: impl FnOnce() -> bool + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(10);

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP]) else { return };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        close();
        std::thread::sleep(PATIENCE);
        // A save to a slow disk is cut short only by asking again.
        if is_closing() {
            signals.pending().for_each(drop);
            signals.forever().next();
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}

/// Windows tells the window instead.
#[cfg(not(unix))]
pub fn on_end(_close: impl FnOnce() + Send + 'static, _is_closing: impl FnOnce() -> bool + Send + 'static) {}
