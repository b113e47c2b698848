//! Replays that a program builds: whatever `Replay::new` accepts, the reader gives back the same.

use minofall::game::{Action, Cell, Command, Handling, Input, Match, Millis, Mode, Setup, Shape, Side, TIME_LIMIT};
use minofall::t;
use minofall::{Replay, ReplayError};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use crate::arbitrary::{self, config};

/// Past its limits too.
fn handling() -> impl Strategy<Value = Handling> {
    (arbitrary::handling(), select(&[0, Handling::MAX, Handling::MAX + 1, u16::MAX][..])).prop_map(
        |(mut handling, arr)| {
            handling.arr_ms = arr;
            handling
        },
    )
}

fn command() -> impl Strategy<Value = Command> {
    let cell = select(&[Cell::Empty, Cell::Garbage, Cell::Shape(Shape::T)][..]);
    prop_oneof![
        6 => select(&Action::ALL[..]).prop_map(Command::Press),
        3 => select(&Action::ALL[..]).prop_map(Command::Release),
        1 => select(vec![Command::ReleaseAll, Command::TakeOver]),
        1 => handling().prop_map(Command::Handling),
        1 => (-1..=10i8, -1..=40i8, cell).prop_map(|(x, y, cell)| Command::Paint { x, y, cell }),
        1 => vec(select(&Shape::ALL[..]), 0..9).prop_map(|shapes| Command::Queue(shapes.into())),
        1 => (1..=Command::MOST_GARBAGE).prop_map(Command::Garbage),
    ]
}

/// So close together that the sides often share a millisecond.
fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let input = (-2..6, select(&Side::BOTH[..]), command());
    vec(input.prop_map(|(at, side, command)| Input { at: at * 100, side, command }), 0..30).prop_map(|mut inputs| {
        inputs.sort_by_key(|input| input.at);
        inputs
    })
}

fn setup() -> impl Strategy<Value = Setup> {
    let any_mode = prop_oneof![arbitrary::setup(&arbitrary::ANY_MODE), arbitrary::setup(&[Mode::Versus])];
    (any_mode, handling(), handling()).prop_map(|(mut setup, first, second)| {
        setup.handling = first;
        setup.opponent = setup.opponent.and(Some(second));
        setup
    })
}

fn is_paint_outside(input: &Input) -> bool {
    matches!(input.command, Command::Paint { x, y, .. } if !(0..10).contains(&x) || !(0..40).contains(&y))
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn what_is_accepted_reads_back_equal_and_plays_as_it_was_given(
        setup in setup(),
        inputs in inputs(),
        end in option::of(500..900),
    ) {
        let built = Replay::new(setup.clone(), inputs.clone(), end);
        if inputs.iter().any(is_paint_outside) {
            prop_assert!(matches!(built, Err(ReplayError::PaintOutside(..))));
            return Ok(());
        }
        let replay = built?;
        prop_assert_eq!(&Replay::from_bytes(replay.to_json().as_bytes())?, &replay);

        let mut round = Match::new(&setup)?;
        for input in &inputs {
            round.apply(input);
        }
        round.advance(replay.end());
        prop_assert_eq!(replay.play(), round);
    }
}

fn refusal(at: Millis, command: Command, end: Option<Millis>) -> String {
    let inputs = vec![Input { at, side: Side::Player, command }];
    Replay::new(Setup::new(Mode::Practice, 0), inputs, end).map(drop).unwrap_err().to_string()
}

#[test]
fn what_the_reader_would_refuse_is_refused_with_its_cause() {
    let paint = Command::Paint { x: -1, y: 0, cell: Cell::Garbage };
    assert_eq!(refusal(0, paint, None), *t!("replay-paint-outside", x = "-1", y = 0));
    assert_eq!(refusal(0, Command::Garbage(0), None), *t!("replay-garbage-rows", most = 20, rows = 0));
    assert!(refusal(Millis::MIN, Command::ReleaseAll, None).contains("24 hours"));
    assert!(refusal(0, Command::ReleaseAll, Some(TIME_LIMIT + 1)).contains("24 hours"));
}

#[test]
fn a_replay_too_large_to_read_back_is_refused() {
    let queue = Command::Queue(vec![Shape::I; Replay::MAX_BYTES as usize].into());
    assert_eq!(refusal(0, queue, None), *t!("replay-too-large", size = 64));
}
