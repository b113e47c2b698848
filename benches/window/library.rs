//! The title, the list of replays and the charts, with ten thousand saved games.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use minofall::game::{Action, Command, Mode, Setup, Side};
use minofall::history::{Notes, Timeline};
use minofall::store::{GameName, Paths, Store, Waker};

use crate::desktop::{Key, Result};
use crate::measure::{first_picture, key_to_repaint, quantile};
use crate::stacker;
use crate::subject::{Rig, TITLE_GAME};
use crate::table::Figure;

const VISITS: usize = 5;

pub fn measure(rig: &Rig) -> Result<Vec<Figure>> {
    let mut figures = vec![Figure::new("No games: first picture (ms)", first_picture(rig)?)];
    save_games(&Paths::within(rig.home.path()), 10_000)?;
    figures.push(Figure::new("10,000 games: first picture (ms)", first_picture(rig)?));

    let _program = rig.open(&[])?;
    sleep(TITLE_GAME);
    rig.desktop.tap(&[Key::Down, Key::Down, Key::Down])?;
    let mut tabs = [("records", Key::Enter), ("replays", Key::Tab), ("charts", Key::Tab)].map(|tab| (tab, Vec::new()));
    for _ in 0..VISITS {
        for ((_, key), delays) in &mut tabs {
            delays.push(key_to_repaint(&rig.desktop, *key)?);
        }
        rig.desktop.tap(&[Key::Escape])?;
    }
    let slowest =
        |((name, _), delays)| Figure::new(format!("10,000 games: {name} open within (ms)"), quantile(delays, 1.0));
    figures.extend(tabs.map(slowest));
    Ok(figures)
}

/// Classic games of many lengths, three hours apart, with the records that the program would have kept of them.
pub fn save_games(paths: &Paths, count: u64) -> Result<()> {
    fs::create_dir_all(paths.replays())?;
    for seed in 0..count {
        let mut notes = Notes::default();
        notes.date = Some(Timestamp::now() - SignedDuration::from_hours(3 * (count - seed) as i64));
        let mut timeline = Timeline::new(Setup::new(Mode::Classic, seed), notes)?;
        (0..seed * 7 % 60).for_each(|_| stacker::place_one(&mut timeline, Side::Player));
        while !timeline.round().is_over() {
            timeline.advance(timeline.now().time.max(0) + 300);
            timeline.apply(Side::Player, Command::Press(Action::HardDrop));
            timeline.release_all();
        }
        fs::write(paths.replay(&GameName::try_from(format!("game-{seed}"))?), timeline.to_replay().to_json())?;
    }
    let store = Store::open(paths.clone(), Waker::default()).store;
    while store.is_busy() {
        sleep(Duration::from_millis(10));
    }
    Ok(())
}
