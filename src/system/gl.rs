//! The calls to OpenGL that miniquad doesn't offer. Each acts on this thread's context.

#![allow(unsafe_code)]

/// Asks it to wait for the monitor or not. Where it can't, the next start does.
pub fn set_vsync(on: bool) {
    let _ = swap_interval(on.into());
}

/// macroquad clears a depth buffer in every frame. Nothing reads it, and a software renderer spends a third of its
/// time on that.
pub fn leave_depth_alone() {
    #[cfg(target_os = "linux")]
    // SAFETY: the signature is that of the OpenGL specification, and the call only sets a flag.
    unsafe {
        if let Ok(gl) = libloading::Library::new("libGL.so.1")
            && let Ok(depth_mask) = gl.get::<unsafe extern "C" fn(u8)>("glDepthMask")
        {
            depth_mask(0);
        }
    }
}

/// The id of what it draws on, if that is by GLX.
#[cfg(target_os = "linux")]
pub fn glx_drawable() -> Option<u32> {
    // SAFETY: the signature is that of the GLX specification, and the call only reads this thread's state.
    let drawable = unsafe {
        let gl = libloading::Library::new("libGL.so.1").ok()?;
        gl.get::<unsafe extern "C" fn() -> std::ffi::c_ulong>("glXGetCurrentDrawable").ok()?()
    };
    u32::try_from(drawable).ok().filter(|&drawable| drawable != 0)
}

/// Xlib's handle on the connection that it draws through, if that is by GLX.
#[cfg(target_os = "linux")]
pub fn glx_display() -> Option<*mut std::ffi::c_void> {
    // SAFETY: as above.
    let display = unsafe {
        let gl = libloading::Library::new("libGL.so.1").ok()?;
        gl.get::<unsafe extern "C" fn() -> *mut std::ffi::c_void>("glXGetCurrentDisplay").ok()?()
    };
    (!display.is_null()).then_some(display)
}

#[cfg(target_os = "linux")]
fn swap_interval(interval: i32) -> Result<(), libloading::Error> {
    use std::ffi::{c_char, c_ulong, c_void};

    use libloading::Library;
    type Handle = *mut c_void;

    // SAFETY: the signatures are those of the GLX and EGL specifications. miniquad keeps the library that it uses
    // loaded and its context current on this thread, and the other has no current display, which is checked.
    unsafe {
        if let Some(display) = glx_display() {
            let gl = Library::new("libGL.so.1")?;
            let drawable = gl.get::<unsafe extern "C" fn() -> c_ulong>("glXGetCurrentDrawable")?();
            type Swap = Option<unsafe extern "C" fn(Handle, c_ulong, i32)>;
            let find = gl.get::<unsafe extern "C" fn(*const c_char) -> Swap>("glXGetProcAddressARB")?;
            if let Some(swap) = find(c"glXSwapIntervalEXT".as_ptr()) {
                swap(display, drawable, interval);
                return Ok(());
            }
        }
        let egl = Library::new("libEGL.so.1")?;
        let display = egl.get::<unsafe extern "C" fn() -> Handle>("eglGetCurrentDisplay")?();
        if !display.is_null() {
            egl.get::<unsafe extern "C" fn(Handle, i32) -> u32>("eglSwapInterval")?(display, interval);
        }
    }
    Ok(())
}

#[cfg(windows)]
fn swap_interval(interval: i32) -> Result<(), libloading::Error> {
    type Swap = Option<unsafe extern "system" fn(i32) -> i32>;
    // SAFETY: the signatures are those of the WGL specification, and miniquad's context is current on this thread.
    unsafe {
        let gl = libloading::Library::new("opengl32.dll")?;
        let find = gl.get::<unsafe extern "system" fn(*const std::ffi::c_char) -> Swap>("wglGetProcAddress")?;
        if let Some(swap) = find(c"wglSwapIntervalEXT".as_ptr()) {
            swap(interval);
        }
    }
    Ok(())
}

/// On macOS miniquad paces frames by the monitor whatever is asked, so the setting isn't shown.
#[cfg(not(any(target_os = "linux", windows)))]
fn swap_interval(_: i32) -> Result<(), libloading::Error> {
    Ok(())
}
