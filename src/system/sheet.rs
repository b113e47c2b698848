//! A picture that Mesa's software renderer copies into the window as plain memory. Drawn as a texture, the same
//! picture would double the cost of a frame.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null;

use libloading::Library;

const RENDERER: u32 = 0x1F01;
const TEXTURE_2D: u32 = 0x0DE1;
const TEXTURE_BINDING_2D: u32 = 0x8069;
const RGBA: u32 = 0x1908;
const BGRA: u32 = 0x80E1;
const UNSIGNED_BYTE: u32 = 0x1401;
const READ_FRAMEBUFFER: u32 = 0x8CA8;
const DRAW_FRAMEBUFFER: u32 = 0x8CA9;
const COLOR_ATTACHMENT0: u32 = 0x8CE0;
const COLOR_BUFFER_BIT: u32 = 0x4000;
const NEAREST: u32 = 0x2600;

type Generate = unsafe extern "C" fn(i32, *mut u32);
type Delete = unsafe extern "C" fn(i32, *const u32);
type Bind = unsafe extern "C" fn(u32, u32);
type Ask = unsafe extern "C" fn(u32, *mut u32);
type Upload = unsafe extern "C" fn(u32, i32, i32, i32, i32, i32, u32, u32, *const c_void);
type Blit = unsafe extern "C" fn(i32, i32, i32, i32, i32, i32, i32, i32, u32, u32);

/// It lives in the context of the thread that made it, and goes with that context unless it is [freed](Sheet::free).
pub struct Sheet {
    gl: Library,
    texture: u32,
    framebuffer: u32,
    size: [i32; 2],
}

impl Sheet {
    /// From rows of red, green, blue and opacity, the top one first. It is `None` where that can't be done.
    pub fn new(size: [u16; 2], pixels: Option<&[u8]>) -> Option<Sheet> {
        let size @ [width, height] = size.map(i32::from);
        if !cfg!(target_os = "linux") {
            return None;
        }
        // SAFETY: the signatures are those of the OpenGL specification, and this renderer has all of the calls.
        // The bindings, which miniquad remembers, are put back.
        unsafe {
            let gl = Library::new("libGL.so.1").ok()?;
            let name = gl.get::<unsafe extern "C" fn(u32) -> *const c_char>("glGetString").ok()?(RENDERER);
            if name.is_null() || !CStr::from_ptr(name).to_bytes().starts_with(b"llvmpipe") {
                return None;
            }
            let (mut before, mut texture, mut framebuffer) = (0, 0, 0);
            let (bind, bind_frame) =
                (*gl.get::<Bind>("glBindTexture").ok()?, *gl.get::<Bind>("glBindFramebuffer").ok()?);
            let shape = *gl.get::<Upload>("glTexImage2D").ok()?;
            let error = *gl.get::<unsafe extern "C" fn() -> u32>("glGetError").ok()?;
            // Mesa keeps one error, which may be from before.
            error();
            let attach = *gl.get::<unsafe extern "C" fn(u32, u32, u32, u32, i32)>("glFramebufferTexture2D").ok()?;
            gl.get::<Ask>("glGetIntegerv").ok()?(TEXTURE_BINDING_2D, &mut before);
            gl.get::<Generate>("glGenTextures").ok()?(1, &mut texture);
            gl.get::<Generate>("glGenFramebuffers").ok()?(1, &mut framebuffer);
            bind(TEXTURE_2D, texture);
            // This picks the order of the bytes, which has to be the window's.
            shape(TEXTURE_2D, 0, RGBA as i32, width, height, 0, BGRA, UNSIGNED_BYTE, null());
            bind(TEXTURE_2D, before);
            bind_frame(READ_FRAMEBUFFER, framebuffer);
            attach(READ_FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
            bind_frame(READ_FRAMEBUFFER, 0);
            // Not every window takes such a copy: one with multisampling doesn't.
            let sheet = Sheet { gl, texture, framebuffer, size };
            pixels.into_iter().for_each(|pixels| sheet.fill(pixels));
            sheet.show(size);
            if error() != 0 {
                sheet.free();
                return None;
            }
            Some(sheet)
        }
    }

    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    /// Replaces its picture with another of the same size.
    pub fn fill(&self, pixels: &[u8]) {
        let [width, height] = self.size;
        assert_eq!(pixels.len(), width as usize * height as usize * 4);
        // SAFETY: the signatures are those of the OpenGL specification, and `pixels` is as long as the upload reads.
        // The binding, which miniquad remembers, is put back.
        unsafe {
            if let (Ok(ask), Ok(bind), Ok(fill)) = (
                self.gl.get::<Ask>("glGetIntegerv"),
                self.gl.get::<Bind>("glBindTexture"),
                self.gl.get::<Upload>("glTexSubImage2D"),
            ) {
                let mut before = 0;
                ask(TEXTURE_BINDING_2D, &mut before);
                bind(TEXTURE_2D, self.texture);
                fill(TEXTURE_2D, 0, 0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels.as_ptr().cast());
                bind(TEXTURE_2D, before);
            }
        }
    }

    /// Covers a window of this size at once, and so before anything that macroquad draws in the frame.
    pub fn show(&self, [right, top]: [i32; 2]) {
        let [width, height] = self.size;
        self.copy(READ_FRAMEBUFFER, [0, 0, width, height], [0, top, right, 0]);
    }

    /// Covers a part of a window of its own size, given by its left, top, right and bottom edges.
    pub fn show_part(&self, part: [i32; 4]) {
        self.copy(READ_FRAMEBUFFER, part, self.in_window(part));
    }

    /// Replaces such a part of its picture with what has been drawn there in the window.
    pub fn take_part(&self, part: [i32; 4]) {
        self.copy(DRAW_FRAMEBUFFER, self.in_window(part), part);
    }

    /// A window's rows count from the bottom.
    fn in_window(&self, [left, top, right, bottom]: [i32; 4]) -> [i32; 4] {
        [left, self.size[1] - top, right, self.size[1] - bottom]
    }

    /// Copies between the window and the sheet, which takes this `role`.
    fn copy(&self, role: u32, from: [i32; 4], to: [i32; 4]) {
        // SAFETY: the signatures are those of the OpenGL specification, and the framebuffer is this sheet's own.
        unsafe {
            if let (Ok(bind), Ok(blit)) =
                (self.gl.get::<Bind>("glBindFramebuffer"), self.gl.get::<Blit>("glBlitFramebuffer"))
            {
                bind(role, self.framebuffer);
                blit(from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3], COLOR_BUFFER_BIT, NEAREST);
                bind(role, 0);
            }
        }
    }

    /// Not `Drop`, which would also run once the context has gone.
    pub fn free(self) {
        for (call, name) in [("glDeleteFramebuffers", self.framebuffer), ("glDeleteTextures", self.texture)] {
            // SAFETY: the signature is that of the OpenGL specification, and each name is this sheet's own.
            unsafe {
                if let Ok(delete) = self.gl.get::<Delete>(call) {
                    delete(1, &name);
                }
            }
        }
    }
}
