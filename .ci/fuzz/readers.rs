//! Fuzzes the reader that the variable `READER` names. `run` in this folder starts it.

#![no_main]

#[path = "../../tests/readers/checks.rs"]
mod checks;
mod extremes;

use std::sync::LazyLock;

static CHECK: LazyLock<checks::Check> = LazyLock::new(|| {
    let reader = std::env::var("READER").unwrap_or_default();
    checks::ALL.into_iter().find(|(name, _)| *name == reader).expect("READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    CHECK(bytes);
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, room: usize, seed: u32| {
    match extremes::with_an_extreme(&bytes[..size], seed as usize / 2) {
        Some(changed) if seed.is_multiple_of(2) && changed.len() <= room => {
            bytes[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(bytes, size, room),
    }
});
