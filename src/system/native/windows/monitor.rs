//! The monitor that shows most of the window, and filling it. miniquad would fill the primary one, and leave the
//! window in its corner afterwards.

use std::cell::Cell;

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    DEVMODEW, ENUM_CURRENT_SETTINGS, EnumDisplaySettingsW, GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFOEXW,
    MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, HWND_TOP, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE, SetWindowLongW,
    SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WS_MAXIMIZE, WS_OVERLAPPEDWINDOW,
};

use crate::system::native::Monitor;

thread_local! {
    /// Where the window was, while it fills the monitor.
    static PLACEMENT: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

fn info(window: HWND) -> Option<MONITORINFOEXW> {
    let mut monitor = MONITORINFOEXW::default();
    monitor.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
    // SAFETY: the struct states its own size.
    let is_known =
        unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), (&raw mut monitor).cast()) };
    (is_known != 0).then_some(monitor)
}

pub fn area(window: HWND) -> Option<Monitor> {
    let RECT { left, top, right, bottom } = info(window)?.monitorInfo.rcMonitor;
    Some(Monitor { corner: [left, top], size: [right - left, bottom - top] })
}

pub fn refresh_rate(window: HWND) -> Option<f64> {
    let monitor = info(window)?;
    let mut mode = DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..Default::default() };
    // SAFETY: the struct states its own size, and the monitor's name ends in a zero.
    let is_known = unsafe { EnumDisplaySettingsW(monitor.szDevice.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode) != 0 };
    // 0 and 1 stand for the hardware's default.
    (is_known && mode.dmDisplayFrequency > 1).then_some(mode.dmDisplayFrequency.into())
}

pub fn fill(window: HWND) {
    let Some(Monitor { corner: [x, y], size: [width, height] }) = area(window) else { return };
    let mut placement = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    // SAFETY: the window is this thread's, and the struct states its own size.
    unsafe {
        if PLACEMENT.get().is_none() && GetWindowPlacement(window, &mut placement) != 0 {
            PLACEMENT.set(Some(placement));
            let frame = (WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) as i32;
            SetWindowLongW(window, GWL_STYLE, GetWindowLongW(window, GWL_STYLE) & !frame);
            SetWindowPos(window, HWND_TOP, x, y, width, height, SWP_FRAMECHANGED);
        }
    }
}

pub fn restore(window: HWND) {
    let Some(placement) = PLACEMENT.take() else { return };
    // SAFETY: the window is this thread's, and the struct is one that the system filled.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, GetWindowLongW(window, GWL_STYLE) | WS_OVERLAPPEDWINDOW as i32);
        SetWindowPlacement(window, &placement);
        SetWindowPos(window, HWND_TOP, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED);
    }
}
