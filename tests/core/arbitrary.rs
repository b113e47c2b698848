//! Random setups and random play for the property tests.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use minofall::game::{
    Action, Cell, Command, Curve, Custom, Dealing, DropStyle, Finish, Handling, Match, Matrix, Millis, Mode,
    Orientation, Piece, Preset, Scoring, Setup, Shape, Side, SpinRule, Start, Turning, Variant,
};
use minofall::history::{Notes, Timeline};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use proptest::{array, option};

use crate::stacker;

/// The same cases on every run, and no files left behind.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, failure_persistence: None, rng_seed: RngSeed::Fixed(1984), ..ProptestConfig::default() }
}

pub fn handling() -> impl Strategy<Value = Handling> {
    let number = prop_oneof![select(&[0, 1, Handling::MAX][..]), 0..200u16];
    (array::uniform6(number), any::<[bool; 4]>()).prop_map(|(numbers, [glide, das_cancel, rotation, hold])| {
        let mut handling = Handling::default();
        let Handling { das_ms, arr_ms, soft_drop_factor, misdrop_guard_ms, das_cut_ms, rotation_cut_ms, .. } =
            &mut handling;
        [*das_ms, *arr_ms, *soft_drop_factor, *misdrop_guard_ms, *das_cut_ms, *rotation_cut_ms] = numbers;
        handling.drop = if glide { DropStyle::Glide } else { DropStyle::Instant };
        handling.das_cancel = das_cancel;
        handling.initial_rotation = rotation;
        handling.initial_hold = hold;
        handling
    })
}

fn shape() -> impl Strategy<Value = Shape> {
    select(&Shape::ALL[..])
}

/// Rubble, rows that lack one cell and full rows: mostly low, but up to the ceiling.
fn board() -> impl Strategy<Value = Matrix> {
    let row = || prop_oneof![0..1024u16, (3..7u16).prop_map(|hole| 1023 - (1u16 << hole)), Just(1023), Just(0)];
    prop_oneof![3 => vec(row(), 0..12), 1 => vec(row(), 0..=40)].prop_map(|rows| {
        let mut matrix = Matrix::default();
        for (y, bits) in (0..).zip(rows) {
            (0..10).filter(|x| bits >> x & 1 == 1).for_each(|x| matrix.set(x, y, Cell::Garbage));
        }
        matrix
    })
}

fn start() -> impl Strategy<Value = Start> {
    let piece = (shape(), select(&Orientation::ALL[..]), 0..10i8, 0..40i8)
        .prop_map(|(shape, orientation, x, y)| Piece { shape, orientation, x, y });
    (option::of(board()), vec(shape(), 0..9), option::of(shape()), option::of(piece)).prop_map(
        |(board, queue, hold, piece)| {
            let mut start = Start::default();
            (start.board, start.queue, start.hold, start.piece) = (board, queue.into(), hold, piece);
            start
        },
    )
}

/// A number within its limits, and often at one.
fn within(limits: RangeInclusive<u32>) -> impl Strategy<Value = u32> {
    prop_oneof![1 => Just(*limits.start()), 1 => Just(*limits.end()), 4 => limits]
}

/// Goals and curves are mostly short, so that a few seconds of play meet them.
fn custom() -> impl Strategy<Value = Custom> {
    let goal = prop_oneof![
        Just(Finish::None),
        (1..12u32).prop_map(Finish::Lines),
        (5..60u32).prop_map(Finish::Seconds),
        (1..30u32).prop_map(Finish::Garbage),
    ];
    let curve = prop_oneof![Just(Curve::Fixed), (1..4u32).prop_map(Curve::Lines), (1..9u32).prop_map(Curve::Seconds)];
    let speed = (within(0..=20), curve, within(50..=5000));
    let pieces = (
        select(&[Dealing::Bags, Dealing::Independent, Dealing::Retro][..]),
        select(&[Turning::Srs, Turning::SrsPlus, Turning::NoKicks, Turning::Retro][..]),
        select(&[Scoring::Classic, Scoring::Modern, Scoring::Retro][..]),
        within(0..=5),
    );
    let rising = prop_oneof![Just(0), 250..3000u32, within(250..=60_000)];
    let garbage = option::weighted(0.7, (within(0..=16), rising, within(0..=100)));
    let spins = select(&[SpinRule::TSpins, SpinRule::AllMiniPlus, SpinRule::All, SpinRule::None][..]);
    let league = (spins, select(Preset::ALL), select(Preset::ALL));
    (goal, speed, pieces, garbage, league, any::<[bool; 6]>())
        .prop_map(|(goal, speed, pieces, garbage, league, flags)| {
            let mut set = Custom::default();
            set.goal = goal;
            (set.spins, set.attack, set.top_out) = league;
            (set.level, set.curve, set.lock_delay_ms) = speed;
            (set.dealing, set.rotation, set.scoring, set.previews) = pieces;
            (set.starting_garbage, set.rising_ms, set.messiness) = garbage.unwrap_or((0, 0, 100));
            [set.clear_pause, set.hold, set.ghost, set.quickens, set.invisible, set.four_wide] = flags;
            set.four_wide &= garbage.is_none();
            set
        })
        .prop_filter("the rules must be playable", |set| set.check().is_ok())
}

/// Every mode, and more often those that have the most ways to go wrong.
pub static ANY_MODE: LazyLock<Vec<Mode>> =
    LazyLock::new(|| [Mode::ALL, &[Mode::Custom; 6], &[Mode::Retro; 2]].concat());

fn variant(modes: &'static [Mode]) -> impl Strategy<Value = Variant> {
    (select(modes), any::<Index>(), select(Preset::ALL), custom()).prop_map(|(mode, length, preset, custom)| {
        if mode == Mode::Custom { custom.into() } else { length.get(&Variant::all_of(mode)).with_preset(preset) }
    })
}

pub fn setup(modes: &'static [Mode]) -> impl Strategy<Value = Setup> {
    (variant(modes), any::<u64>(), prop_oneof![Just(0), 0..=20u32], handling(), option::of(start()), handling())
        .prop_map(|(variant, seed, level, handling, start, opponent)| {
            let mut setup = Setup::of(variant, seed);
            let levels = variant.rules().start_levels;
            setup.level = level.clamp(*levels.start(), *levels.end());
            (setup.handling, setup.start) = (handling, start);
            setup.opponent = (setup.mode == Mode::Versus).then_some(opponent);
            setup
        })
        .prop_filter("the start's piece must fit", |setup| Match::new(setup).is_ok())
}

/// One thing that a player does.
#[derive(Clone, Debug)]
pub enum Act {
    Wait(Millis),
    Send(Side, Command),
    Tap(Side, Action),
    /// A sensible placement, since random keys hardly ever clear a line.
    Stack(Side),
    Pause,
    Undo,
    Redo,
}

fn side() -> impl Strategy<Value = Side> {
    prop_oneof![2 => Just(Side::Player), 1 => Just(Side::Opponent)]
}

/// What keys and time alone can do.
pub fn key_act() -> impl Strategy<Value = Act> {
    let action = || select(&Action::ALL[..]);
    prop_oneof![
        12 => (0..60).prop_map(Act::Wait),
        4 => (0..1500).prop_map(Act::Wait),
        1 => (0..40_000).prop_map(Act::Wait),
        6 => (side(), action()).prop_map(|(side, action)| Act::Send(side, Command::Press(action))),
        6 => (side(), action()).prop_map(|(side, action)| Act::Send(side, Command::Release(action))),
        12 => (side(), action()).prop_map(|(side, action)| Act::Tap(side, action)),
        12 => side().prop_map(Act::Stack),
        1 => (side(), handling()).prop_map(|(side, handling)| Act::Send(side, Command::Handling(handling))),
        3 => Just(Act::Pause),
    ]
}

/// Those, and edits, undo and redo.
pub fn act() -> impl Strategy<Value = Act> {
    let cell = prop_oneof![Just(Cell::Empty), Just(Cell::Garbage), shape().prop_map(Cell::Shape)];
    let edit = prop_oneof![
        4 => (-1..=10i8, -1..=40i8, cell).prop_map(|(x, y, cell)| Command::Paint { x, y, cell }),
        1 => vec(shape(), 0..9).prop_map(|shapes| Command::Queue(shapes.into())),
        1 => prop_oneof![1..5u8, 0..=21u8].prop_map(Command::Garbage),
    ];
    prop_oneof![
        30 => key_act(),
        2 => (side(), edit).prop_map(|(side, edit)| Act::Send(side, edit)),
        2 => Just(Act::Undo),
        1 => Just(Act::Redo),
    ]
}

pub fn perform(timeline: &mut Timeline, acts: &[Act]) {
    for act in acts {
        match *act {
            Act::Wait(time) => drop(timeline.advance(timeline.now().time + time)),
            Act::Send(side, ref command) => drop(timeline.apply(side, command.clone())),
            Act::Tap(side, action) => {
                timeline.apply(side, Command::Press(action));
                timeline.apply(side, Command::Release(action));
            }
            Act::Stack(side) => stacker::place_one(timeline, side),
            Act::Pause => timeline.release_all(),
            Act::Undo => _ = timeline.undo(),
            Act::Redo => _ = timeline.redo(),
        }
    }
}

/// A game that begins in its countdown and goes at least as far as its first shape.
pub fn played(setup: &Setup, acts: &[Act]) -> Timeline {
    let mut timeline = Timeline::new(setup.clone(), Notes::default()).unwrap();
    timeline.advance(-200);
    perform(&mut timeline, acts);
    timeline.advance(0);
    timeline
}
