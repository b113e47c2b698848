//! Minofall's real window beside Debian's Quadrapassel and LTris, where those are installed, under Xvfb at 1280 × 720.
//!
//! `cargo bench --bench window` measures everything, which takes about ten minutes. Words after `--` narrow it down
//! to some programs (`minofall`, `quadrapassel`, `ltris`) or some parts (`start`, `play`, `drops`, `rest`,
//! `music`, `level`, `full`, `versus`, `invaders`, `library`, `features`).

#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the window tests use the rest")]
#[path = "../../tests/window/desktop/mod.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod features;
#[cfg(target_os = "linux")]
mod level;
#[cfg(target_os = "linux")]
mod library;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod parts;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the sound benchmark uses the rest")]
#[path = "../sound/recorder.rs"]
mod recorder;
#[cfg(target_os = "linux")]
#[path = "../../tests/core/stacker.rs"]
mod stacker;
#[cfg(target_os = "linux")]
mod subject;
#[cfg(target_os = "linux")]
mod table;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the readers' tests use the rest")]
#[path = "../../tests/readers/visitor.rs"]
mod visitor;

#[cfg(target_os = "linux")]
fn main() -> desktop::Result<()> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let programs = subject::ALL.map(|subject| subject.name);
    let parts: Vec<_> = parts::SHARED.iter().chain(&parts::OWN).map(|&(name, _)| name).collect();
    let is_among = |word: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    if let Some(word) = words.iter().find(|word| !is_among(word, &programs) && !is_among(word, &parts)) {
        return Err(format!("{word} is none of {} and {}", programs.join(", "), parts.join(", ")).into());
    }
    let is_chosen = |name: &str, kind: &[&str]| {
        words.iter().any(|word| is_among(word, &[name])) || !words.iter().any(|word| is_among(word, kind))
    };

    let mut columns = Vec::new();
    let mut failures = 0;
    for subject in subject::ALL.iter().filter(|subject| is_chosen(subject.name, &programs) && subject.is_installed()) {
        let mut figures = Vec::new();
        let own_parts = if subject.is_peer() { &[][..] } else { &parts::OWN };
        for (name, part) in parts::SHARED.iter().chain(own_parts).filter(|(name, _)| is_chosen(name, &parts)) {
            eprintln!("{}: {name}", subject.name);
            match subject::Rig::new(subject).and_then(|rig| part(&rig)) {
                Ok(more) => figures.extend(more),
                Err(error) => {
                    eprintln!("  failed: {error}");
                    failures += 1;
                }
            }
        }
        columns.push(table::Column { name: subject.name, figures });
    }
    table::print(&columns);
    if failures == 0 { Ok(()) } else { Err(format!("{failures} of the measurements failed").into()) }
}

#[cfg(not(target_os = "linux"))]
fn main() {}
