//! Records the real game through a private PulseAudio, under Xvfb. It needs Debian's `xvfb`, `pulseaudio`,
//! `pulseaudio-utils` and `libasound2-plugins`.
//!
//! `cargo bench --bench sound` measures everything, which takes about ten minutes. Words after `--` narrow it down
//! to some parts: `latency`, `steady`, `stalls`, `rest`, `loop`, `peak` and `device`.

#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the window tests use the rest")]
#[path = "../../tests/window/desktop/mod.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod parts;
#[cfg(target_os = "linux")]
mod recorder;

#[cfg(target_os = "linux")]
fn main() -> desktop::Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let Some(word) = words.iter().find(|word| parts::ALL.iter().all(|(name, _)| name != word)) {
        return Err(format!("there is no part called {word}").into());
    }
    let is_chosen = |name| words.is_empty() || words.iter().any(|word| word == name);
    parts::ALL.iter().filter(|(name, _)| is_chosen(name)).try_for_each(|(_, part)| part())
}

#[cfg(not(target_os = "linux"))]
fn main() {}
