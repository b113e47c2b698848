//! The system's allocator.

#![allow(unsafe_code)]

/// Has large buffers go back to the system when they are freed. By default glibc stops doing that once it has freed
/// one, and the pictures of each new size of window then leave holes in the heap that only grow.
pub fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;

        const M_MMAP_THRESHOLD: c_int = -3;
        unsafe extern "C" {
            fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        // SAFETY: it takes two numbers, checks them, and sets a limit under the allocator's own lock.
        unsafe { mallopt(M_MMAP_THRESHOLD, 1 << 20) };
    }
}
