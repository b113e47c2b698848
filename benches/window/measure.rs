//! The instruments. They see only what a user would: the screen, and the system's accounts of the process.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Area, Desktop, Key, PATIENCE, Program, Result, SCREEN};
use crate::subject::Rig;

const STARTS: usize = 15;
const KEY_SAMPLES: u64 = 31;
const MOUSE_REPORT: Duration = Duration::from_millis(4);
/// Repaints this close together, in milliseconds, are parts of one frame.
const SAME_FRAME: u32 = 2;

pub fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

/// The value that this share of the samples doesn't exceed.
pub fn quantile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    let rank = (samples.len() as f64 * share).ceil() as usize;
    samples.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

/// The percentage of one core that a program takes during some activity, and that activity's result.
pub fn cpu_during<T>(program: &Program, activity: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let (start, before) = (Instant::now(), program.cpu_time()?);
    let result = activity()?;
    Ok((100.0 * (program.cpu_time()? - before).div_duration_f64(start.elapsed()), result))
}

/// The median milliseconds from starting a program until its title has been read back from the screen.
pub fn first_picture(rig: &Rig) -> Result<f64> {
    let mut samples = Vec::new();
    for _ in 0..STARTS {
        let began = Instant::now();
        let program = rig.launch(rig.command(&[]))?;
        samples.push(millis(began.elapsed()));
        drop(program);
        rig.desktop.wait_to_see("the window to close", SCREEN, |picture| !picture.has_detail())?;
    }
    Ok(quantile(samples, 0.5))
}

/// The median milliseconds from a press of left or right until the shape has been read back in another place.
pub fn key_to_pixel(desktop: &Desktop, field: Area) -> Result<f64> {
    let mut samples = Vec::new();
    for (index, key) in (0..KEY_SAMPLES).zip([Key::Left, Key::Right].into_iter().cycle()) {
        // Long enough for a slide to end, and uneven so that the presses fall all over the frame.
        sleep(Duration::from_millis(120 + index * 7 % 17));
        samples.push(key_to_shift(desktop, field, key)?);
    }
    Ok(quantile(samples, 0.5))
}

/// The milliseconds from one press until the falling shape is seen in another column.
pub fn key_to_shift(desktop: &Desktop, field: Area, key: Key) -> Result<f64> {
    let before = desktop.picture(field)?.lit_span();
    let pressed = Instant::now();
    desktop.press(key)?;
    desktop.wait_to_see("the shape to shift", field, |picture| picture.lit_span() != before)?;
    let delay = millis(pressed.elapsed());
    desktop.release(key)?;
    Ok(delay)
}

/// The milliseconds from a key's press on a still screen until the next repaint, which must show a change.
pub fn key_to_repaint(desktop: &Desktop, key: Key) -> Result<f64> {
    desktop.wait_until_still(Duration::from_millis(200))?;
    let before = desktop.picture(SCREEN)?;
    let pressed = Instant::now();
    desktop.press(key)?;
    desktop.next_repaint(PATIENCE).ok_or("a key went unanswered")?;
    let delay = millis(pressed.elapsed());
    desktop.release(key)?;
    if desktop.picture(SCREEN)? == before { Err(format!("{key:?} changed nothing").into()) } else { Ok(delay) }
}

/// What the pointer does while frames are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Still,
    /// This keeps frames coming at the full rate, so that a long gap is a late frame and not a rest.
    Moving,
}

/// The milliseconds between frames while these keys are pressed in turn, over and over.
pub fn frames_while_pressing(desktop: &Desktop, keys: &[Key], pointer: Pointer, length: Duration) -> Result<Vec<f64>> {
    let start = Instant::now();
    desktop.take_repaints();
    for &key in keys.iter().cycle().take_while(|_| start.elapsed() < length) {
        desktop.press(key)?;
        pass(desktop, pointer, Duration::from_millis(50))?;
        desktop.release(key)?;
        pass(desktop, pointer, Duration::from_millis(100))?;
    }
    pass(desktop, pointer, length.saturating_sub(start.elapsed()))?;
    Ok(frame_intervals(&desktop.take_repaints()))
}

fn pass(desktop: &Desktop, pointer: Pointer, length: Duration) -> Result<()> {
    let start = Instant::now();
    if pointer == Pointer::Moving {
        for x in (10..20).cycle().take_while(|_| start.elapsed() + MOUSE_REPORT < length) {
            desktop.point_at((x, 360))?;
            sleep(MOUSE_REPORT);
        }
    }
    sleep(length.saturating_sub(start.elapsed()));
    Ok(())
}

fn frame_intervals(repaints: &[u32]) -> Vec<f64> {
    let mut frames = repaints.to_vec();
    frames.dedup_by(|later, first| later.wrapping_sub(*first) <= SAME_FRAME);
    frames.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]).into()).collect()
}
