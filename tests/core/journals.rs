//! A journal gives its game back, in the lowest format that earlier versions can't mistake.

use std::fs;
use std::path::Path;

use minofall::Replay;
use minofall::game::{Command, Length, Mode, Side};
use minofall::history::Timeline;
use minofall::store::{Entry, Fate, GameName, Header, Job, Opened, Paths, Store, Waker};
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
    open(home).store.send(Job::BeginJournal(name(), Box::new(Header { game, fate }), Entry::whole(timeline)));
}

fn append(home: &Path, timeline: &mut Timeline) {
    open(home).store.send(Job::AppendToJournal(name(), Entry::take(timeline)));
}

fn recovered(home: &Path) -> Replay {
    let mut opened = open(home);
    assert_eq!(opened.notices, [""; 0]);
    opened.suspended.or(opened.leftovers.pop()).expect("the journal was read").replay
}

fn format(home: &Path) -> u64 {
    let text = fs::read_to_string(home.join("suspended/game.journal")).unwrap();
    serde_json::from_str::<serde_json::Value>(text.lines().next().unwrap()).unwrap()["format"].as_u64().unwrap()
}

#[test]
fn a_game_of_replay_format_2_has_a_journal_of_format_3() {
    let (usual, short) = (given(Mode::Sprint), given(Mode::Sprint).length(Length::Of(20)));
    for (game, formats) in [(usual, [1, 2]), (short, [3, 3]), (given(Mode::Retro), [3, 3])] {
        let written = [Fate::Suspended, Fate::Filed].map(|fate| {
            let home = tempfile::tempdir().unwrap();
            begin(home.path(), &mut game.timeline(), fate);
            assert_eq!(open(home.path()).suspended.is_some(), fate == Fate::Suspended);
            format(home.path())
        });
        assert_eq!(written, formats);
    }
}

#[test]
fn garbage_that_is_added_later_raises_the_format_of_a_journal_on_disk() {
    for fate in [Fate::Suspended, Fate::Filed] {
        let (home, mut timeline) = (tempfile::tempdir().unwrap(), given(Mode::Practice).timeline());
        timeline.run("hard_drop @1000");
        begin(home.path(), &mut timeline, fate);
        assert!(format(home.path()) < 3);
        timeline.apply(Side::Player, Command::Garbage(4));
        append(home.path(), &mut timeline);
        assert_eq!((format(home.path()), recovered(home.path())), (3, timeline.to_replay()));
        assert_eq!(open(home.path()).suspended.is_some(), fate == Fate::Suspended);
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
