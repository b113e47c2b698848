//! Seeded rounds between two whole apps in all weathers. `MINOFALL_TEST_ROUNDS=1000` makes each test that long.

use minofall::Replay;
use minofall::app::input::{Input, Stroke};
use minofall::game::{Action, EventKind, Game, Side, State, Verdict};
use minofall::net::Time;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::pair::{Pair, STEP, assert_agree};
use super::player::Player;
use crate::driver::{GUARD, Key};

const ROUNDS_IN_A_SITTING: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Weather {
    /// At most 200 ms each way, and nothing worse.
    Fair,
    Foul,
}

#[derive(Debug, Default)]
struct Count {
    finished: usize,
    with_garbage_both_ways: usize,
    unfinished: usize,
    with_a_wait: usize,
    stalls: usize,
    cuts: usize,
}

struct Sitting {
    pair: Pair,
    weather: Weather,
    random: ChaCha8Rng,
    /// When frozen and hidden programs come back.
    thaws: Time,
    /// Whether a cut has outlasted the patience of both.
    is_doomed: bool,
    /// No trouble begins while a cut is being taken up, or two would add up to one too long.
    calm_until: Time,
    /// Some of what each player saw of their own game, in each round.
    seen: Vec<[Vec<Game>; 2]>,
}

impl Sitting {
    fn new(seed: u64, weather: Weather) -> Sitting {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut pair = Pair::apart(seed, [(); 2].map(|()| random.random_range(-5..=5)));
        let longest = if weather == Weather::Fair { 200 } else { 400 };
        let most = if random.random() { longest } else { random.random_range(0..=longest) };
        pair.lan.world().delay = (random.random_range(0..=most), most);
        pair.seats[0].driver.app.settings_mut().versus.step_handicap(random.random_range(-1..=1));
        for seat in &mut pair.seats {
            let handling = &mut seat.driver.app.settings_mut().handling;
            (handling.das_ms, handling.arr_ms) = (random.random_range(60..200), random.random_range(0..40));
        }
        pair.meet();
        Sitting { pair, weather, random, thaws: 0, is_doomed: false, calm_until: 0, seen: Vec::new() }
    }

    fn trouble(&mut self, count: &mut Count) {
        let (mut world, random) = (self.pair.lan.world(), &mut self.random);
        if world.now >= self.thaws {
            world.frozen = None;
            self.pair.seats.iter_mut().for_each(|seat| seat.is_hidden = false);
        }
        let is_calm = self.weather == Weather::Fair || self.is_doomed || world.now < self.calm_until;
        if is_calm || !random.random_ratio(1, 1500) {
            return;
        }
        let (length, seat) = (random.random_range(100..5000), &mut self.pair.seats[random.random_range(0..2)]);
        match random.random_range(0..20) {
            0..6 => (world.stalled_until, count.stalls) = (world.now + length, count.stalls + 1),
            kind @ 6..12 => {
                (seat.is_hidden, self.thaws, count.stalls) = (true, world.now + length, count.stalls + 1);
                world.frozen = (kind < 9).then_some(seat.machine.ip);
            }
            kind => {
                let length = if kind < 17 { length } else { [15_000, 26_000, 60_000][kind - 17] };
                world.cut(length, random.random());
                (self.is_doomed, self.calm_until) = (length > 30_000, world.now + length + 6000);
                count.cuts += 1;
                return;
            }
        }
        // With the delay and the gap between two pings, a long stall is the three seconds of silence that make a cut.
        self.calm_until = world.now + length + if length > 2000 { 3500 } else { 500 };
    }

    /// Both play until each has attacked, and after a while more one of them gives up. Returns whether it was finished.
    fn round(&mut self, count: &mut Count) -> bool {
        let (mut players, mut held) = (<[Player; 2]>::default(), [None; 2]);
        let (quitter, mut patience) = (self.random.random_range(0..3), self.random.random_range(10..100));
        let (mut has_begun, mut waited) = ([false; 2], false);
        self.seen.push(Default::default());
        self.pair.seats.iter_mut().for_each(|seat| seat.tap(Key::Enter));
        for _ in 0..1_000_000 / STEP {
            self.trouble(count);
            self.pair.pass(STEP);
            for (index, seat) in self.pair.seats.iter_mut().enumerate() {
                has_begun[index] |= seat.state() != State::Initialized;
                waited |= std::mem::take(&mut seat.has_waited);
                if seat.is_hidden || !self.random.random_ratio(1, 3) {
                    continue;
                }
                if let Some(key) = held[index].take() {
                    seat.frame(&[Input::KeyUp(key)]);
                    continue;
                }
                seat.frame(&[]);
                let Some(round) = seat.driver.app.shown().filter(|_| seat.state() == State::Playing) else { continue };
                if self.random.random_ratio(1, 30) {
                    self.seen.last_mut().unwrap()[index].push(round.player().clone());
                }
                patience -= i32::from(
                    round.game(Side::Opponent).unwrap().tally().attack.min(round.player().tally().attack) > 3,
                );
                let gives_up = patience < 0 && quitter != 1 - index;
                let action = if gives_up {
                    Some(Action::HardDrop)
                } else {
                    players[index].next_key(round.player(), &mut self.random)
                };
                held[index] = action.map(|action| seat.driver.key_of(action));
                seat.frame(&Vec::from_iter(held[index].map(|key| Input::KeyDown(Stroke::plain(key)))));
            }
            let states = self.pair.seats.each_ref().map(|seat| seat.state());
            let is_stopped = |index: usize| matches!(states[index], State::GameOver | State::Initialized);
            let has_timed_out = self.is_doomed && self.pair.lan.world().now >= self.calm_until;
            if (has_begun == [true; 2] || has_timed_out) && is_stopped(0) && is_stopped(1) {
                assert!(!waited || self.weather == Weather::Foul, "a game waited in fair weather");
                assert!(self.is_doomed || states == [State::GameOver; 2], "{:?}", self.pair.seats[0].driver.texts());
                count.with_a_wait += usize::from(waited);
                self.pair.lan.world().frozen = None;
                for (seat, key) in self.pair.seats.iter_mut().zip(held) {
                    seat.is_hidden = false;
                    seat.frame(&Vec::from_iter(key.map(Input::KeyUp)));
                }
                self.pair.pass(GUARD + 100);
                return !self.is_doomed;
            }
        }
        panic!("a round never ended: {:?}", self.pair.seats.each_ref().map(|seat| seat.driver.texts()));
    }

    fn check(mut self, count: &mut Count) {
        let [hosts, guests] = self.pair.replays();
        // A round that was cut before anyone was known to have placed a piece is not saved.
        assert!(hosts.len().min(guests.len()) >= self.seen.len() - usize::from(self.is_doomed));
        for (index, ((ours, theirs), seen)) in hosts.iter().zip(&guests).zip(&self.seen).enumerate() {
            assert_agree(ours, theirs);
            [ours, theirs].into_iter().zip(seen).for_each(|(replay, seen)| assert_no_rollback(replay, seen));
            let (Some(verdict), Some(mirrored)) = (ours.play().verdict(), theirs.play().verdict()) else {
                assert!(self.is_doomed && index + 1 == self.seen.len());
                count.unfinished += 1;
                continue;
            };
            use Verdict::{Draw, Loss, Win};
            assert!(matches!((verdict, mirrored), (Win, Loss) | (Loss, Win) | (Draw, Draw)));
            assert_eq!((ours.end(), ours.notes.deciding_round), (theirs.end(), theirs.notes.deciding_round));
            count.finished += 1;
            let events = ours.cursor().run(ours.inputs(), ours.end());
            let is_hit =
                |side| events.iter().any(|event| event.side == side && matches!(event.kind, EventKind::Attacked(_)));
            count.with_garbage_both_ways += usize::from(Side::BOTH.into_iter().all(is_hit));
        }
    }
}

/// What a player saw of their own game at any moment is what the replay has there.
fn assert_no_rollback(replay: &Replay, seen: &[Game]) {
    let mut cursor = replay.cursor();
    let has_no_key = |game: &&Game| replay.inputs().iter().all(|input| input.at != game.time());
    for game in seen.iter().filter(|game| game.time() < replay.end()).filter(has_no_key) {
        cursor.run(replay.inputs(), game.time());
        assert_eq!(cursor.round().player(), game);
    }
}

fn play(weather: Weather, usual_rounds: usize) -> Count {
    let number = |name, usual| std::env::var(name).map_or(usual, |text: String| text.parse().unwrap());
    let (rounds, mut count) = (number("MINOFALL_TEST_ROUNDS", usual_rounds), Count::default());
    for seed in number("SEED", 0) as u64.. {
        if count.with_garbage_both_ways >= rounds {
            break;
        }
        println!("seed {seed}");
        let mut sitting = Sitting::new(seed, weather);
        while sitting.round(&mut count) && sitting.seen.len() < ROUNDS_IN_A_SITTING {}
        sitting.check(&mut count);
    }
    println!("{count:?}");
    count
}

#[test]
fn both_replays_of_a_round_agree_through_delay_drift_stalls_and_cuts() {
    let count = play(Weather::Foul, 12);
    assert!(count.stalls > 0 && count.cuts > 0 && count.with_a_wait > 0, "{count:?}");
}

#[test]
fn neither_game_ever_waits_at_up_to_200_ms_each_way() {
    let count = play(Weather::Fair, 6);
    assert_eq!((count.with_a_wait, count.unfinished), (0, 0));
}
