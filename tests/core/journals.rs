//! A journal gives its game back.

use std::fs;
use std::path::Path;

use minofall::Replay;
use minofall::game::{Command, Mode, Orientation, Side};
use minofall::history::Timeline;
use minofall::store::{Fate, GameName, Job, JournalEntry, JournalHeader, Opened, Paths, Store, Waker};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::arbitrary::{ANY_MODE, act, config, perform, played, setup};
use crate::script::{Scripted, given};

fn open(home: &Path) -> Opened {
    Store::open(Paths::within(home), Waker::default())
}

fn name() -> GameName {
    "game".to_owned().try_into().unwrap()
}

fn begin(home: &Path, timeline: &mut Timeline, fate: Fate) {
    let game = Replay::new(timeline.setup().clone(), Vec::new(), None).unwrap();
    open(home).store.send(Job::BeginJournal(
        name(),
        Box::new(JournalHeader { game, fate }),
        JournalEntry::whole(timeline),
    ));
}

fn append(home: &Path, timeline: &mut Timeline) {
    open(home).store.send(Job::AppendToJournal(name(), JournalEntry::take(timeline)));
}

fn recovered(home: &Path) -> Replay {
    let mut opened = open(home);
    assert!(opened.notices.is_empty(), "{:?}", opened.notices);
    opened.suspended.or(opened.leftovers.pop()).expect("the journal was read").replay
}

fn format(home: &Path) -> u64 {
    let text = fs::read_to_string(home.join("suspended/game.journal")).unwrap();
    serde_json::from_str::<serde_json::Value>(text.lines().next().unwrap()).unwrap()["format"].as_u64().unwrap()
}

#[test]
fn a_journal_is_written_in_the_newest_format() {
    for fate in [Fate::Suspended, Fate::Filed] {
        let home = tempfile::tempdir().unwrap();
        begin(home.path(), &mut given(Mode::Sprint).timeline(), fate);
        assert_eq!((format(home.path()), open(home.path()).suspended.is_some()), (3, fate == Fate::Suspended));
    }
}

#[test]
fn a_master_game_keeps_the_early_keys_of_the_format_that_it_began_in() {
    for (format, facing) in [(2, Orientation::North), (3, Orientation::East)] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("suspended")).unwrap();
        let game = format!(r#"{{"format":{format},"mode":"master","inputs":[]}}"#);
        let first = format!(r#"{{"format":3,"fate":"suspended","game":{game}}}"#);
        fs::write(home.path().join("suspended/game.journal"), first + "\n").unwrap();
        let mut timeline = Timeline::load(recovered(home.path()));
        timeline.run("@0 +rotate_right hard_drop @300");
        assert_eq!(timeline.round().player().piece().unwrap().orientation, facing);
        append(home.path(), &mut timeline);
        assert_eq!(&recovered(home.path()).play(), timeline.round());
        begin(home.path(), &mut timeline, Fate::Suspended);
        assert_eq!(&recovered(home.path()).play(), timeline.round());
    }
}

#[test]
fn each_released_kind_of_first_line_is_read_and_takes_any_later_entry() {
    let game = r#""mode":"practice","seed":1,"inputs":[]}"#;
    let wrapped = format!(r#"{{"format":2,"fate":"filed","game":{{"format":1,{game}}}"#);
    for first in [format!(r#"{{"format":1,{game}"#), wrapped, format!(r#"{{"format":3,{game}"#)] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("suspended")).unwrap();
        fs::write(home.path().join("suspended/game.journal"), first + "\n").unwrap();
        let mut timeline = Timeline::load(recovered(home.path()));
        timeline.run("hard_drop @1000");
        timeline.apply(Side::Player, Command::Garbage(4));
        append(home.path(), &mut timeline);
        assert_eq!(recovered(home.path()), timeline.to_replay());
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn any_game_comes_back_from_its_journal(
        setup in setup(&ANY_MODE),
        before in vec(act(), 0..60),
        after in vec(act(), 0..60),
    ) {
        let (home, mut timeline) = (tempfile::tempdir()?, played(&setup, &before));
        begin(home.path(), &mut timeline, if setup.opponent.is_some() { Fate::Filed } else { Fate::Suspended });
        perform(&mut timeline, &after);
        append(home.path(), &mut timeline);
        prop_assert_eq!(&recovered(home.path()).play(), timeline.round());
    }
}
