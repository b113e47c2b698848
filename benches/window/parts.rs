//! What is measured, in parts that can be run alone.

use std::thread::sleep;
use std::time::Duration;

use minofall::formats::fumen;
use minofall::game::{Cell, Matrix, Shape};

use crate::desktop::{Key, Program, Result};
use crate::features;
use crate::level;
use crate::library;
use crate::measure::{self, Pointer, cpu_during, quantile};
use crate::recorder::{self, Recorder};
use crate::subject::{Rig, TITLE_GAME};
use crate::table::Figure;

type Part = fn(&Rig) -> Result<Vec<Figure>>;

/// For every program.
pub const SHARED: [(&str, Part); 4] = [("start", start), ("play", play), ("drops", drops), ("rest", rest)];
/// For Minofall alone.
pub const OWN: [(&str, Part); 7] = [
    ("music", music),
    ("level", level::measure),
    ("full", full),
    ("versus", versus),
    ("invaders", invaders),
    ("library", library::measure),
    ("features", features::measure),
];

/// Short enough that the first shape is still falling at the end.
const STEERING: Duration = Duration::from_secs(8);
/// Short enough that the stack stays below the top.
const DROPPING: Duration = Duration::from_secs(6);
const SCENE: Duration = Duration::from_secs(15);
const RESTING: Duration = Duration::from_secs(3);
const VERSUS: Duration = Duration::from_secs(30);

fn start(rig: &Rig) -> Result<Vec<Figure>> {
    Ok(vec![
        Figure::new("First picture (ms)", measure::first_picture(rig)?),
        Figure::new("Size on disk (MiB)", rig.subject.disk_mib()?),
    ])
}

fn play(rig: &Rig) -> Result<Vec<Figure>> {
    let program = rig.open(&[])?;
    rig.begin_game()?;
    let mut figures = vec![Figure::new("Key to pixel (ms)", measure::key_to_pixel(&rig.desktop, rig.subject.field)?)];
    figures.extend(scene("Steering", rig, &program, &[Key::Left, Key::Right], Pointer::Still, STEERING)?);
    Ok(figures)
}

/// A hard drop every 0.6 s, each of which Minofall follows with a trail and a flash.
fn drops(rig: &Rig) -> Result<Vec<Figure>> {
    let program = rig.open(&[])?;
    rig.begin_game()?;
    let keys = [Key::Left, Key::Right, Key::Up].map(|key| [key, key, key, Key::Space]).concat();
    scene("Dropping", rig, &program, &keys, Pointer::Still, DROPPING)
}

fn rest(rig: &Rig) -> Result<Vec<Figure>> {
    let program = rig.open(&[])?;
    let mut figures =
        vec![Figure::new("Title's first seconds: CPU (% of a core)", cpu_while_idle(&program, TITLE_GAME)?)];
    figures.extend(at_rest("Title", rig, &program)?);
    rig.begin_game()?;
    rig.desktop.tap(&[rig.subject.pause])?;
    figures.extend(at_rest("Pause", rig, &program)?);
    if !rig.subject.is_peer() {
        rig.desktop.tap(&[Key::R])?;
        sleep(Duration::from_secs(2));
        rig.desktop.tap(&[Key::Numpad8; 22])?;
        figures.extend(at_rest("Result", rig, &program)?);
    }
    Ok(figures)
}

/// Classic again, with a sound device to play to.
fn music(rig: &Rig) -> Result<Vec<Figure>> {
    let (device, mut command) = (Recorder::start(rig.home.path())?, rig.command(&[]));
    recorder::connect(&mut command, rig.home.path())?;
    let program = rig.open_by(command)?;
    if recorder::peak(&device.take()) == 0 {
        return Err("no music was heard".into());
    }
    rig.begin_game()?;
    scene("With music", rig, &program, &[Key::Left, Key::Right], Pointer::Still, STEERING)
}

/// Eighteen rows with a well at the left wall, in which an I clears four of them again and again.
fn full(rig: &Rig) -> Result<Vec<Figure>> {
    let mut matrix = Matrix::default();
    for (x, y) in (1..10).flat_map(|x| (0..18).map(move |y| (x, y))) {
        matrix.set(x, y, Cell::Shape(Shape::ALL[(x + y) as usize % Shape::ALL.len()]));
    }
    let program = rig.open(&["play", "--fumen", &fumen::encode(&matrix, None, &[Shape::I])?])?;
    let keys =
        [&[Key::X][..], &[Key::Left; 6], &[Key::Space, Key::Left, Key::Right, Key::Left, Key::Backspace]].concat();
    scene("Full matrix", rig, &program, &keys, Pointer::Moving, SCENE)
}

fn versus(rig: &Rig) -> Result<Vec<Figure>> {
    let program = rig.open(&["play", "versus", "--level", "10"])?;
    // Enter does nothing in a round, and starts the next at its result.
    scene("Versus", rig, &program, &[Key::Left, Key::Right, Key::Enter], Pointer::Moving, VERSUS)
}

fn invaders(rig: &Rig) -> Result<Vec<Figure>> {
    let program = rig.open(&[])?;
    let (open, start) =
        ([Key::Down, Key::Enter, Key::Up, Key::Up, Key::Up, Key::Enter], [Key::Down, Key::Down, Key::Enter]);
    let widen = [&[Key::Up][..], &[Key::Right; 64]].concat();
    rig.desktop.tap(&[&open[..], &widen, &widen, &start].concat())?;
    sleep(Duration::from_secs(1));
    scene("Invaders, 32 × 64", rig, &program, &[], Pointer::Moving, SCENE)
}

fn scene(
    name: &str,
    rig: &Rig,
    program: &Program,
    keys: &[Key],
    pointer: Pointer,
    length: Duration,
) -> Result<Vec<Figure>> {
    let before = program.main_thread_time()?;
    let (cpu, intervals) = cpu_during(program, || measure::frames_while_pressing(&rig.desktop, keys, pointer, length))?;
    let work = measure::millis(program.main_thread_time()? - before) / intervals.len() as f64;
    let rate = 1000.0 * intervals.len() as f64 / intervals.iter().sum::<f64>();
    let mut figures = vec![
        Figure::new(format!("{name}: CPU (% of a core)"), cpu),
        Figure::new(format!("{name}: resident memory (MiB)"), program.resident_mib()?),
        Figure::new(format!("{name}: main thread, a frame (ms)"), work),
        Figure::new(format!("{name}: frames a second"), rate),
    ];
    if pointer == Pointer::Moving {
        figures.push(Figure::new(format!("{name}: 99% of frames within (ms)"), quantile(intervals, 0.99)));
    }
    Ok(figures)
}

fn cpu_while_idle(program: &Program, length: Duration) -> Result<f64> {
    let wait = || {
        sleep(length);
        Ok(())
    };
    Ok(cpu_during(program, wait)?.0)
}

fn at_rest(screen: &str, rig: &Rig, program: &Program) -> Result<Vec<Figure>> {
    // The screen may come in with an animation.
    sleep(Duration::from_millis(1500));
    let cpu = cpu_while_idle(program, RESTING)?;
    let mut figures = vec![Figure::new(format!("{screen}: CPU (% of a core)"), cpu)];
    if !rig.subject.is_peer() {
        let delays = [Key::Down, Key::Up].repeat(5).into_iter().map(|key| measure::key_to_repaint(&rig.desktop, key));
        figures
            .push(Figure::new(format!("{screen}: key to repaint (ms)"), quantile(delays.collect::<Result<_>>()?, 0.5)));
    }
    Ok(figures)
}
