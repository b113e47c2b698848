//! The measurements. Each starts its own game, and prints its own lines.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::desktop::{Area, Desktop, Key, MATRIX, Picture, Program, Result};
use crate::recorder::{self, Frame, RATE, Recorder, peak};

type Part = fn() -> Result<()>;

pub const ALL: [(&str, Part); 7] = [
    ("latency", latency),
    ("steady", steady),
    ("stalls", stalls),
    ("rest", rest),
    ("loop", music_loop),
    ("peak", loudest),
    ("device", device),
];

/// -40 dB: above the music at a volume of 1, and below the start of any effect at 100.
const AUDIBLE: u16 = 328;
/// The title's music, `assets/sound/theme.txt`: 40 bars of 8 steps of 278 ms.
const BARS: usize = 40;
const BAR_FRAMES: usize = 8 * 278 * RATE / 1000;
/// Where a new shape stays in Practice, which has no gravity.
const TOP_ROW: Area = Area { height: MATRIX.height / 20, ..MATRIX };

struct Game {
    program: Program,
    desktop: Desktop,
}

impl Game {
    /// Returns once any countdown is over.
    fn start(home: &TempDir, sound_settings: &str, arguments: &[&str]) -> Result<Game> {
        fs::write(home.path().join("settings.toml"), format!("[sound]\n{sound_settings}\n"))?;
        let desktop = Desktop::start()?;
        let mut command = Program::command(&Program::minofall(), home.path());
        recorder::connect(&mut command, home.path())?;
        let program = Program::start(command.args(arguments), &desktop)?;
        desktop.wait_to_see("the first picture", MATRIX, Picture::has_detail)?;
        desktop.focus("Minofall")?;
        sleep(Duration::from_secs(4));
        Ok(Game { program, desktop })
    }

    fn print_processor_use(&self, label: &str) -> Result<()> {
        sleep(Duration::from_secs(2));
        let (start, before) = (Instant::now(), self.program.cpu_time()?);
        sleep(Duration::from_secs(10));
        let share = (self.program.cpu_time()? - before).div_duration_f64(start.elapsed());
        println!("{label}: {:.1}% of a core", 100.0 * share);
        Ok(())
    }

    /// Returns when the key was pressed, and fails unless it moved the shape.
    fn shift(&self, key: Key) -> Result<Instant> {
        let before = self.desktop.picture(TOP_ROW)?.lit_span();
        let pressed = Instant::now();
        self.desktop.tap(&[key])?;
        self.desktop.wait_to_see("the shape to shift", TOP_ROW, |picture| picture.lit_span() != before)?;
        Ok(pressed)
    }
}

fn with_recorder(sound_settings: &str, arguments: &[&str]) -> Result<(TempDir, Recorder, Game)> {
    let home = TempDir::new()?;
    let recorder = Recorder::start(home.path())?;
    let game = Game::start(&home, sound_settings, arguments)?;
    Ok((home, recorder, game))
}

fn decibels(level: impl Into<f64>) -> f64 {
    20.0 * (level.into() / 32768.0).log10()
}

/// From a key press at the X server until the move's sound has been recorded. With no music the device rests between
/// presses, and has to start first.
fn latency() -> Result<()> {
    for (label, music, gap_ms) in [("over music", 1, 300), ("out of silence", 0, 1100)] {
        let (_home, recorder, game) = with_recorder(&format!("music = {music}\neffects = 100"), &["play", "practice"])?;
        let mut times = Vec::new();
        for (index, key) in (0..25).zip([Key::Left, Key::Right].into_iter().cycle()) {
            // Uneven, so that the presses fall all over the frame and the period.
            sleep(Duration::from_millis(gap_ms + index * 7 % 17));
            times.push(recorder.time_to_hear(AUDIBLE, game.shift(key)?)?.as_millis());
        }
        times.sort();
        println!("key to sound, {label}: median {} ms, worst {} ms", times[times.len() / 2], times[times.len() - 1]);
    }
    Ok(())
}

/// Five minutes of Practice over music, with eight keys a second.
fn steady() -> Result<()> {
    let (_home, recorder, game) = with_recorder("music = 100", &["play", "practice", "--seed", "1"])?;
    game.shift(Key::Left)?;
    let start = Instant::now();
    let keys = [Key::Left, Key::X, Key::Right, Key::Right, Key::Space, Key::Backspace];
    for key in keys.into_iter().cycle().take_while(|_| start.elapsed().as_secs() < 300) {
        game.desktop.tap(&[key])?;
        sleep(Duration::from_millis(125));
    }
    let recording = recorder.take();
    println!("steady play: {} gaps in {} s of music", gaps(&recording)?, recording.len() / RATE);
    Ok(())
}

/// A machine that can't keep up: the whole game is stopped for 50 ms, twice a second.
fn stalls() -> Result<()> {
    let (_home, recorder, game) = with_recorder("music = 100", &[])?;
    for label in ["first", "next"] {
        recorder.take();
        for _ in 0..20 {
            sleep(Duration::from_millis(450));
            game.program.stall(Duration::from_millis(50))?;
        }
        println!("the {label} 20 stalls of 50 ms: {} gaps", gaps(&recorder.take())?);
    }
    Ok(())
}

/// The times that the music stops dead. With its reverberation it is never at zero for a third of a millisecond.
fn gaps(recording: &[Frame]) -> Result<usize> {
    let music =
        &recording[recording.iter().position(|&frame| peak(&[frame]) > AUDIBLE).ok_or("there is no music")?..];
    let runs = music.chunk_by(|a, b| (*a == [0; 2]) == (*b == [0; 2]));
    Ok(runs.filter(|run| run[0] == [0; 2] && run.len() >= RATE / 3000).count())
}

fn rest() -> Result<()> {
    let (_home, recorder, game) = with_recorder("", &[])?;
    // Until the title's game has ended.
    sleep(Duration::from_secs(27));
    game.print_processor_use("title with music")?;
    if peak(&recorder.take()) < AUDIBLE {
        return Err("the title has no music".into());
    }
    game.desktop.tap(&[Key::M])?;
    // Until the notice of it has faded.
    sleep(Duration::from_secs(4));
    game.print_processor_use("title, muted")?;
    game.desktop.tap(&[Key::M, Key::Enter])?;
    sleep(Duration::from_secs(5));
    game.desktop.tap(&[Key::Escape])?;
    game.print_processor_use("paused")
}

/// A click is a sharp bend in the wave, so the sharpest at the seam is set beside those at the other bar lines.
fn music_loop() -> Result<()> {
    let (_home, recorder, _game) = with_recorder("music = 100", &[])?;
    let length = BARS * BAR_FRAMES;
    sleep(Duration::from_secs((length / RATE + 3) as u64));
    let recording = recorder.take();
    let music = &recording[recording.iter().position(|frame| frame[0] != 0).ok_or("there is no music")?..];
    let around = |frame: usize| music.get(frame - RATE / 50..frame + RATE / 50).ok_or("the recording is short");

    // The second bar is past the fade-in. Where it comes again tells whether any frames were lost or added.
    let first = around(BAR_FRAMES)?;
    let unlikeness =
        |again: &[Frame]| first.iter().zip(again).map(|(a, b)| u32::from(a[0].abs_diff(b[0]))).sum::<u32>();
    let repeat = (length - RATE..length + RATE).min_by_key(|lag| around(BAR_FRAMES + lag).map_or(u32::MAX, unlikeness));
    let seam = repeat.unwrap_or(length);
    println!("music: peak {:.1} dB, repeats after {seam} frames of {length} written", decibels(peak(music)));

    let mut others: Vec<_> = (1..BARS).flat_map(|bar| around(bar * BAR_FRAMES)).map(sharpest_bend).collect();
    others.sort();
    let [seam, median, most] = [sharpest_bend(around(seam)?), others[BARS / 2], others[BARS - 2]].map(decibels);
    println!("sharpest bend: {seam:.1} dB at the seam; at other bar lines median {median:.1} dB, most {most:.1} dB");
    Ok(())
}

/// The largest second difference.
fn sharpest_bend(frames: &[Frame]) -> i32 {
    let bend = |run: &[Frame], side: usize| {
        (i32::from(run[0][side]) - 2 * i32::from(run[1][side]) + i32::from(run[2][side])).abs()
    };
    frames.windows(3).map(|run| bend(run, 0).max(bend(run, 1))).max().unwrap_or(0)
}

/// Keys as fast as the game takes them, through top-outs and restarts, with both volumes at 100.
fn loudest() -> Result<()> {
    let (_home, recorder, game) = with_recorder("music = 100\neffects = 100", &["play", "practice", "--seed", "1"])?;
    game.shift(Key::Left)?;
    for _ in 0..4 {
        for side in [Key::Left, Key::Right].into_iter().cycle().take(40) {
            game.desktop.tap(&[Key::C, Key::X, side, side, side, Key::Space])?;
            sleep(Duration::from_millis(60));
        }
        game.desktop.tap(&[Key::R])?;
        sleep(Duration::from_secs(3));
    }
    let recording = recorder.take();
    let clipped = recording.as_flattened().iter().filter(|sample| sample.unsigned_abs() >= i16::MAX as u16).count();
    println!("frantic play: peak {:.1} dB, {clipped} samples clipped", decibels(peak(&recording)));
    Ok(())
}

/// One game starts with no device, which then comes and goes twice.
fn device() -> Result<()> {
    let home = TempDir::new()?;
    let game = Game::start(&home, "", &["play", "practice"])?;
    game.shift(Key::Left)?;
    for _ in 0..2 {
        let recorder = Recorder::start(home.path())?;
        let wait = recorder.time_to_hear(AUDIBLE, Instant::now())?;
        drop(recorder);
        sleep(Duration::from_secs(1));
        game.shift(Key::Right)?;
        println!("a device is heard {:.1} s after it comes, and the game goes on once it is gone", wait.as_secs_f64());
    }
    Ok(())
}
