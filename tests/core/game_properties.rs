//! What holds for every game, whatever is pressed.

use minofall::Replay;
use minofall::game::{Action, Command, EventKind, Game, Input, Match, Matrix, Millis, Mode, Side, TIME_LIMIT, Timing};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::arbitrary::{ANY_MODE, act, config, key_act, played, setup};
use crate::script::Look;

fn cells(matrix: &Matrix) -> u32 {
    matrix.row_bits().iter().map(|row| row.count_ones()).sum()
}

fn steering() -> impl Strategy<Value = Command> {
    use Action::{Left, Right, Rotate180, RotateLeft, RotateRight};
    (select(&[Left, Right, RotateLeft, RotateRight, Rotate180][..]), any::<bool>())
        .prop_map(|(action, down)| if down { Command::Press(action) } else { Command::Release(action) })
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn any_slicing_of_time_gives_the_same_game_and_events(
        setup in setup(&ANY_MODE),
        acts in vec(act(), 0..120),
        frames in vec(1..70, 1..6),
    ) {
        let replay = played(&setup, &acts).to_replay();
        let (mut whole, mut sliced) = (Match::new(&setup)?, Match::new(&setup)?);
        let (mut whole_events, mut sliced_events) = (Vec::new(), sliced.advance(-200));
        let mut frames = frames.iter().cycle();
        let ending = Input { at: replay.end(), side: Side::Player, command: Command::TakeOver };
        for input in replay.inputs().iter().chain([&ending]) {
            whole_events.extend(whole.apply(input));
            while sliced.time() < input.at && !sliced.is_over() {
                sliced_events.extend(sliced.advance(input.at.min(sliced.time() + frames.next().unwrap())));
            }
            sliced_events.extend(sliced.apply(input));
            prop_assert_eq!(&sliced, &whole);
        }
        prop_assert_eq!(sliced_events, whole_events);
    }

    #[test]
    fn cells_are_conserved_and_the_shape_never_overlaps(setup in setup(&ANY_MODE), acts in vec(key_act(), 0..150)) {
        let replay = played(&setup, &acts).to_replay();
        let mut cursor = replay.cursor();
        let mut expected = Side::BOTH.map(|side| cursor.round().game(side).map_or(0, |game| cells(game.matrix())));
        let rules = setup.rules();
        let by_frames = rules.timing == Timing::Frames;
        while let Some(events) = cursor.step(replay.inputs(), replay.end()) {
            for event in events {
                let count = &mut expected[event.side as usize];
                match event.kind {
                    EventKind::Locked(lock) if by_frames => {
                        *count += lock.placement.piece.cells().iter().filter(|&&(_, y)| y < 20).count() as u32;
                    }
                    EventKind::Swept => *count -= 10 * cursor.round().player().outcome().lines,
                    // Garbage that tops a side out pushes cells off the matrix.
                    EventKind::Locked(lock) if lock.outcome.topped_out && lock.outcome.risen > 0 => return Ok(()),
                    EventKind::Rose(_) if cursor.round().is_over() => return Ok(()),
                    EventKind::Locked(lock) => *count = *count + 4 + 9 * lock.outcome.risen - 10 * lock.outcome.lines,
                    EventKind::Rose(rows) => *count += 9 * rows,
                    EventKind::Emptied => *count = 0,
                    _ => {}
                }
            }
            for (side, game) in Side::BOTH.into_iter().filter_map(|side| Some((side, cursor.round().game(side)?))) {
                // A well's walls grow back.
                if rules.four_wide {
                    expected[side as usize] = cells(game.matrix());
                }
                prop_assert_eq!(cells(game.matrix()), expected[side as usize]);
                prop_assert!(by_frames || game.piece().is_none_or(|piece| game.matrix().fits(piece)));
            }
        }
    }

    #[test]
    fn nothing_is_seen_to_happen_before_the_next_due_time(
        setup in setup(&[Mode::Retro, Mode::Retro, Mode::Master, Mode::Survival, Mode::Custom]),
        acts in vec(key_act(), 0..60),
    ) {
        let replay = played(&setup, &acts).to_replay();
        let mut cursor = replay.cursor();
        let seen = |game: &Game| (game.piece(), game.position().clone(), *game.tally(), game.warning().is_some());
        while cursor.step(replay.inputs(), replay.end()).is_some() {
            let mut game = cursor.round().player().clone();
            let Some(due) = game.next_due() else { break };
            prop_assert!(due > game.time());
            prop_assert_eq!(game.advance(due - 1), []);
            prop_assert_eq!(seen(&game), seen(cursor.round().player()));
        }
    }

    #[test]
    fn no_input_keeps_a_shape_alive_for_ever(
        setup in setup(&[Mode::Classic, Mode::Zen, Mode::Retro, Mode::Master, Mode::Survival]),
        pattern in vec((steering(), 0..250), 1..12),
    ) {
        // Each of 40 rows allows 15 moves, and each move a lock delay and a fall back from a kick of two rows.
        const LONGEST_LIFE: Millis = 40 * 15 * 2500;
        let mut game = Game::new(&setup)?;
        game.advance(0);
        while game.tally().pieces == 0 && game.ending().is_none() {
            prop_assert!(game.time() < LONGEST_LIFE);
            for (command, wait) in &pattern {
                game.apply(command);
                game.advance(game.time() + wait);
            }
            game.advance(game.time() + 1);
        }
    }

    #[test]
    fn inputs_at_the_limits_of_time_are_played(
        setup in setup(&[Mode::Practice, Mode::Classic, Mode::Ultra, Mode::Versus, Mode::Retro, Mode::Custom]),
        mut timed in vec((select(&[-TIME_LIMIT, -1, 0, 1, TIME_LIMIT - 1, TIME_LIMIT][..]), steering()), 0..20),
    ) {
        timed.sort_by_key(|&(at, _)| at);
        let inputs = timed.into_iter().map(|(at, command)| Input { at, side: Side::Player, command }).collect();
        let round = Replay::new(setup, inputs, Some(TIME_LIMIT))?.play();
        prop_assert!(round.is_over() && round.time() <= TIME_LIMIT);
    }

    #[test]
    fn a_damaged_replay_is_played_or_refused_in_one_line(
        setup in setup(&ANY_MODE),
        acts in vec(act(), 0..10),
        damage in vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), b'0'..=b'9']), 1..3),
    ) {
        let mut bytes = played(&setup, &acts).to_replay().to_json().into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        match Replay::from_bytes(&bytes) {
            Ok(replay) => prop_assert!(replay.play().time() <= replay.end()),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}
