//! Fuzzes the reader that the variable `READER` names. `run` in this folder starts it.

#![no_main]

#[path = "../../tests/readers/checks.rs"]
mod checks;

use std::sync::LazyLock;

static CHECK: LazyLock<checks::Check> = LazyLock::new(|| {
    let reader = std::env::var("READER").unwrap_or_default();
    checks::ALL.into_iter().find(|(name, _)| *name == reader).expect("READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    CHECK(bytes);
});
