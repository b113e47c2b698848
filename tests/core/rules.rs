//! A game follows the rules that it is given: each axis, changed by itself, changes play.

use minofall::game::Orientation::{East, North};
use minofall::game::Shape::{I, O, T};
use minofall::game::{
    Ceiling, Dealing, Ending, Game, Goal, HardDrop, Length, Mode, Rising, Rules, Scoring, Shape, Speed, TopOut, Turning,
};

use crate::script::{Given, Look, Scripted, given};

type Change = fn(&mut Rules);

/// What `look` sees after a script, by the mode's own rules and by the changed ones.
fn both<T>(given: Given, script: &str, change: Change, look: impl Fn(&Game) -> T) -> [T; 2] {
    let mut changed = given.0.rules();
    change(&mut changed);
    [given.0.rules(), changed].map(|rules| {
        let mut game = Game::with_rules(&given.0, rules).unwrap();
        game.advance(0);
        game.run(script);
        look(&game)
    })
}

fn sprint() -> Given {
    given(Mode::Sprint)
}

fn resting() -> Given {
    sprint().piece(T, North, 4, 0)
}

fn about_to_clear(mode: Mode) -> Given {
    given(mode).board(&["X.........", "XXX....XXX"]).piece(I, North, 4, 0)
}

#[test]
fn dealing_preview_and_hold() {
    let next = |game: &Game| Shape::letters(game.next());
    assert_eq!(both(sprint(), "", |rules| rules.dealing = Dealing::Independent, next), ["OLTJZ", "ZSOLT"]);
    assert_eq!(both(sprint(), "", |rules| rules.preview = 2, next), ["OLTJZ", "OL"]);
    assert_eq!(both(sprint(), "hold", |rules| rules.hold = false, |game| game.falling().shape), [O, I]);
}

#[test]
fn spawning_and_turning() {
    assert_eq!(
        both(sprint(), "", |rules| rules.ruleset.spawn = (2, 10), |game| (game.x(), game.y())),
        [(4, 19), (2, 9)]
    );
    let facing = |game: &Game| game.falling().orientation;
    let no_kicks: Change = |rules| rules.ruleset.turning = Turning::NoKicks;
    assert_eq!(both(resting(), "rotate_right", no_kicks, facing), [East, North]);
    assert_eq!(both(sprint(), "rotate_right", no_kicks, facing), [East, East]);
}

#[test]
fn locking() {
    let quick: Change = |rules| rules.lock_delay = 200;
    assert_eq!(both(resting(), "@199", quick, Game::rested), [Some(199); 2]);
    assert_eq!(both(resting(), "@200", quick, Game::locks), [0, 1]);
    assert_eq!(both(resting(), "left right left", |rules| rules.ruleset.move_limit = 3, Game::locks), [0, 1]);
}

#[test]
fn the_pause_after_a_clear() {
    let pause = |change| both(about_to_clear(Mode::Classic), "hard_drop", change, Game::clear_pause_left);
    assert_eq!(pause(|rules| rules.clear_pause = false), [Some(250), None]);
}

#[test]
fn gliding() {
    assert_eq!(both(sprint(), "hard_drop", |rules| rules.hard_drop = HardDrop::Glides, Game::locks), [1, 0]);
    assert_eq!(both(given(Mode::Shortris), "hard_drop @60", |rules| rules.glide_row_ms = 5, Game::y), [15, 7]);
}

#[test]
fn scoring_speed_and_goal() {
    let score = |game: &Game| game.tally().score;
    let clearing = || about_to_clear(Mode::Sprint);
    assert_eq!(both(clearing(), "hard_drop", |rules| rules.scoring = Scoring::Classic, score), [100, 40]);
    assert_eq!(both(sprint(), "@350", |rules| rules.speed = Speed::ByTime { step: 100, top: 9 }, Game::level), [1, 4]);
    assert_eq!(
        both(clearing(), "hard_drop", |rules| rules.goal = Goal::Lines(1), Game::ending),
        [None, Some(Ending::Goal)]
    );
    let dig: Change = |rules| rules.goal = Goal::Garbage { total: 10, shown: 4 };
    assert_eq!(both(given(Mode::Dig), "", dig, |game| game.matrix().garbage_rows()), [9, 4]);
}

#[test]
fn topping_out() {
    let tall = |mode| given(mode).board(&["XX........"; 19]).piece(O, North, 0, 19);
    let low: Change = |rules| rules.ceiling = Ceiling::Playfield;
    assert_eq!(both(tall(Mode::Sprint), "hard_drop", low, Game::ending), [None, Some(Ending::TopOut)]);
    let endless: Change = |rules| rules.top_out = TopOut::Empties;
    assert_eq!(both(tall(Mode::Shortris), "hard_drop", endless, |game| game.matrix().height()), [21, 0]);
}

#[test]
fn a_setup_follows_a_mode_that_is_assigned_later() {
    let mut setup = sprint().length(Length::Of(20)).0;
    setup.mode = Mode::Shortris;
    assert_eq!(Game::new(&setup).unwrap().rules(), &Mode::Shortris.rules());
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_the_cause() {
    let cases: [(Change, &str); 11] = [
        (|rules| rules.lock_delay = 0, "a delay"),
        (|rules| rules.glide_row_ms = 0, "a delay"),
        (|rules| rules.speed = Speed::ByTime { step: 0, top: 9 }, "a level"),
        (|rules| rules.goal = Goal::Time(-1), "a game"),
        (|rules| rules.goal = Goal::Garbage { total: 99, shown: 41 }, "garbage"),
        (|rules| rules.speed = Speed::EveryLines { step: 0, top: 9 }, "one line"),
        (|rules| (rules.start_levels, rules.speed) = (0..=0, Speed::ByTime { step: 9, top: 9 }), "lock delay"),
        (|rules| rules.rising = Some(Rising { first: 0, quickens: false }), "garbage must rise"),
        (|rules| rules.ruleset.move_limit = 0, "one move"),
        (|rules| rules.preview = 6, "five"),
        (|rules| rules.ruleset.spawn = (8, 20), "outside the matrix"),
    ];
    for (change, cause) in cases {
        let mut rules = Rules::STANDARD;
        change(&mut rules);
        let message = Game::with_rules(&sprint().0, rules).expect_err(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_game_stays_small() {
    assert!(size_of::<Game>() <= 1248, "{} bytes", size_of::<Game>());
}
