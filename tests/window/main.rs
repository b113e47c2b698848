//! The real window under Xvfb, played by real key and mouse events: `cargo test --test window -- --ignored`.

#![cfg(target_os = "linux")]

mod clipboard;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod desktop;
mod dropping;
mod games;
mod kills;
mod layouts;
mod monkey;
mod network;
mod resting;
mod signals;
mod sizes;
mod start;
mod user;
