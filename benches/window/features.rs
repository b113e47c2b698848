//! How long each feature takes to finish its picture, at a usual size and at ten times that.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use minofall::app::draw::{Stage, vec2};
use minofall::engine::ReviewProgress;
use minofall::game::{Mode, Setup, Side};
use minofall::history::{GameRecord, Notes, Replay, Timeline};
use minofall::learn::digest;
use minofall::store::Paths;
use tempfile::TempDir;

use crate::desktop::{Button, Key, PATIENCE, Point, Result, SCREEN};
use crate::library::save_games;
use crate::measure::millis;
use crate::stacker;
use crate::subject::Rig;
use crate::table::Figure;
use crate::visitor::Visitor;

/// A picture that has stood this long is finished. A notice stays for longer.
const STILL: Duration = Duration::from_millis(900);

/// The ids of the messages that lead from the title to each screen.
const WAYS: &[&[&str]] = &[
    &["today-title"],
    &["title-modes", "mode-versus"],
    &["title-modes", "mode-custom"],
    &["title-settings", "tab-keys"],
    &["title-your-games", "library-replays", "library-progress", "library-imported"],
    &["title-learn", "learn-lessons"],
    &["title-learn", "learn-openers"],
    &["title-learn", "learn-puzzles", "puzzles-rated"],
    &["title-learn", "learn-drills", "drills-defence"],
    &["title-learn", "learn-drills", "drills-any-opener"],
    &["title-learn", "learn-drills", "drills-second"],
    &["title-learn", "learn-drills", "drills-run"],
];

/// What is done with a replay, from the paused viewer on. A step with no name only leads to the next.
const OF_A_REPLAY: &[(&str, &[Key])] = &[
    ("go to the end", &[Key::End]),
    ("", &[Key::S, Key::Down]),
    ("save a picture", &[Key::Enter]),
    ("review", &[Key::V]),
    ("next moment", &[Key::Right]),
    ("retry", &[Key::Enter]),
    ("hint", &[Key::H]),
];

pub fn measure(rig: &Rig) -> Result<Vec<Figure>> {
    reduce_motion(rig)?;
    let mut figures = in_practice(rig)?;
    for pieces in [100, 1000] {
        figures.extend(of_a_replay(rig, pieces)?);
    }
    for games in [1000, 10_000] {
        let rig = &Rig::new(rig.subject)?;
        reduce_motion(rig)?;
        save_games(&Paths::within(rig.home.path()), games)?;
        mark_reviewed(rig)?;
        for way in WAYS {
            figures.extend(along(rig, way, games)?);
        }
    }
    Ok(figures)
}

/// With no animation, the picture's last change is the end of the work.
fn reduce_motion(rig: &Rig) -> Result<()> {
    Ok(fs::write(rig.home.path().join("settings.toml"), "[display]\nreduced_motion = true\n")?)
}

/// As a player's games are. Otherwise their reviews would repaint the window meanwhile.
fn mark_reviewed(rig: &Rig) -> Result<()> {
    let mut visitor = Visitor::started(rig.home.path(), false);
    visitor.settle();
    let games = visitor.app.profile().records.all().to_vec();
    let record = GameRecord::of_replay(Replay::open(Paths::within(rig.home.path()).replay(&games[5].name))?);
    let (digest, _) = digest::study(&record, None, &ReviewProgress::default()).ok_or("the review was cancelled")?;
    for game in games {
        visitor.app.profile_mut().keep_review(&game, digest.clone(), Vec::new(), Timestamp::now());
    }
    Ok(visitor.app.close()?)
}

/// The milliseconds from an action until the last change of the picture that follows it.
fn time_to_finish(rig: &Rig, label: String, action: impl FnOnce() -> Result<()>) -> Result<Figure> {
    sleep(Duration::from_millis(200));
    rig.desktop.take_repaints();
    let mut shown = rig.desktop.picture(SCREEN)?;
    let (began, mut taken) = (Instant::now(), None);
    action()?;
    while rig.desktop.next_repaint(STILL).is_some() {
        if began.elapsed() > PATIENCE {
            return Err(format!("{label}: the picture never came to rest").into());
        }
        let (elapsed, picture) = (began.elapsed(), rig.desktop.picture(SCREEN)?);
        if picture != shown {
            (shown, taken) = (picture, Some(millis(elapsed)));
        }
    }
    let taken = taken.ok_or_else(|| format!("{label}: nothing was drawn"))?;
    Ok(Figure::new(label, taken))
}

/// Where to click, as a program with no window finds it.
fn places(way: &[&str]) -> Result<Vec<Point>> {
    let (home, pixels) = (TempDir::new()?, vec2(SCREEN.width.into(), SCREEN.height.into()));
    let mut guide = Visitor::at(home.path());
    guide.app.fit(pixels);
    let places = way.iter().map(|id| Stage::fitting(pixels, 100).to_pixels(guide.choose(id)));
    Ok(places.map(|place| (place.x as i16, place.y as i16)).collect())
}

fn along(rig: &Rig, way: &[&str], games: u64) -> Result<Vec<Figure>> {
    let (places, _program) = (places(way)?, rig.open(&[])?);
    let step = |(id, place)| {
        rig.desktop.point_at(place)?;
        let click = || rig.desktop.press_button(Button::Left).and_then(|()| rig.desktop.release_button(Button::Left));
        time_to_finish(rig, format!("{games} games: {id} (ms)"), click)
    };
    way.iter().zip(places).map(step).collect()
}

fn by_keys(rig: &Rig, kind: &str, steps: &[(&str, &[Key])]) -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for (name, keys) in steps {
        let figure = time_to_finish(rig, format!("{kind}: {name} (ms)"), || rig.desktop.tap(keys))?;
        figures.extend((!name.is_empty()).then_some(figure));
    }
    Ok(figures)
}

fn of_a_replay(rig: &Rig, pieces: u32) -> Result<Vec<Figure>> {
    let mut timeline = Timeline::new(Setup::new(Mode::Zen, 1), Notes::default())?;
    (0..pieces).for_each(|_| stacker::place_one(&mut timeline, Side::Player));
    let path = rig.home.path().join("zen.minofall");
    fs::write(&path, timeline.to_replay().to_json())?;
    let _program = rig.open(&[&path.to_string_lossy()])?;
    rig.desktop.tap(&[Key::Space])?;
    by_keys(rig, &format!("{pieces} pieces"), OF_A_REPLAY)
}

fn in_practice(rig: &Rig) -> Result<Vec<Figure>> {
    let _program = rig.open(&["play", "practice", "--seed", "1"])?;
    let steps: [(_, &[_]); 4] =
        [("hint", &[Key::H]), ("solver", &[Key::S]), ("", &[Key::Escape]), ("analysis", &[Key::N])];
    by_keys(rig, "Practice", &steps)
}
