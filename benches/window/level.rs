//! Key to pixel at its worst: on reaching a level, while the whole window fades into the next scene.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use minofall::game::{Action, Command, Input, Mode, Setup, Side};
use minofall::history::{Moment, Notes, Timeline};

use crate::desktop::{Area, Key, MATRIX, Result};
use crate::measure::{key_to_shift, quantile};
use crate::stacker;
use crate::subject::Rig;
use crate::table::Figure;

const GAMES: usize = 8;
/// As many as the fade has time for.
const KEYS: [Key; 4] = [Key::Left, Key::Right, Key::Left, Key::Right];
const KEY_GAP: Duration = Duration::from_millis(85);
/// With the first gap, this outlasts the pause after a clear, in which there is no shape to move.
const CLEARING: Duration = Duration::from_millis(140);
/// Only the backdrop is ever here.
const SKY: Area = Area { x: 0, y: 200, width: 40, height: 40 };

pub fn measure(rig: &Rig) -> Result<Vec<Figure>> {
    let file = rig.home.path().join("level.minofall");
    fs::write(&file, one_drop_from_a_level()?.to_replay().to_json())?;
    // Above the words that announce the level.
    let top_rows = Area { height: MATRIX.height / 10, ..rig.subject.field };
    let mut samples = Vec::new();
    for _ in 0..GAMES {
        let _program = rig.open(&[&file.to_string_lossy()])?;
        rig.desktop.tap(&[Key::End, Key::T])?;
        // Past the countdown.
        sleep(Duration::from_millis(2500));
        let sky = rig.desktop.picture(SKY)?;
        rig.desktop.tap(&[Key::Space])?;
        rig.desktop.wait_to_see("the next scene", SKY, |picture| *picture != sky)?;
        sleep(CLEARING);
        for key in KEYS {
            sleep(KEY_GAP);
            samples.push(key_to_shift(&rig.desktop, top_rows, key)?);
        }
    }
    Ok(vec![
        Figure::new("New level: key to pixel (ms)", quantile(samples.clone(), 0.5)),
        Figure::new("New level: key to pixel, the worst (ms)", quantile(samples, 1.0)),
    ])
}

fn one_drop_from_a_level() -> Result<Timeline> {
    let mut timeline = Timeline::new(Setup::new(Mode::Marathon, 1), Notes::default())?;
    while timeline.round().player().level() == 1 && !timeline.round().is_over() {
        stacker::place_one(&mut timeline, Side::Player);
    }
    let is_drop = |input: &Input| input.command == Command::Press(Action::HardDrop);
    let inputs = timeline.inputs().iter().rposition(is_drop).ok_or("no piece was dropped")?;
    Ok(timeline.take_over(Moment { inputs, time: timeline.inputs()[inputs].at }))
}
