//! Two whole apps on one network. Each gets a frame only when it has asked for one, is woken, or has input.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use minofall::Replay;
use minofall::app::Opening;
use minofall::app::input::{Input, Stroke};
use minofall::game::{Millis, Side, State};
use minofall::history::Name;
use minofall::net::{Code, HostScope, Hosting, Sockets, Time};
use minofall::store::Waker;
use minofall::t;
use minofall::text::Text;

use super::lan::{Lan, Machine};
use crate::driver::{COUNTDOWN, Driver, GUARD, Key};

pub const STEP: Time = 5;
pub const SECRET: u32 = 0x1234_5678;
const FRAME: Time = 16;

pub struct Seat {
    pub driver: Driver,
    pub machine: Machine,
    woken: Arc<AtomicBool>,
    due: Option<Time>,
    pub frames: u32,
    /// It gets no frames, as when its window is being dragged.
    pub is_hidden: bool,
    /// The machine's time and the round's at the last frame, while a round is being played.
    clocks: Option<(Time, Millis)>,
    /// Whether a round has stood for the other side.
    pub has_waited: bool,
}

impl Seat {
    pub fn new(machine: Machine, name: &str, entropy: u64) -> Seat {
        let woken = Arc::<AtomicBool>::default();
        let flag = woken.clone();
        let waker = Waker::new(move || flag.store(true, Ordering::Relaxed));
        let mut driver = Driver::on(machine.clone(), waker, entropy);
        driver.app.settings_mut().player_1.name = Name::new(name).unwrap();
        Seat { driver, machine, woken, due: Some(0), frames: 0, is_hidden: false, clocks: None, has_waited: false }
    }

    pub fn open(&mut self, opening: Opening) {
        self.driver.app.open(opening);
        self.frame(&[]);
    }

    pub fn host(&mut self) -> Code {
        self.host_for(HostScope::Local)
    }

    pub fn host_for(&mut self, scope: HostScope) -> Code {
        let hosting = Hosting::with_secret(&self.machine, scope, SECRET).unwrap();
        let code = hosting.offer().codes[0].0.clone();
        self.open(Opening::Host(Box::new(hosting)));
        code
    }

    /// From the screen for two players.
    pub fn choose(&mut self, labels: &[Text]) {
        self.open(Opening::Versus);
        labels.iter().for_each(|label| self.driver.choose(label));
    }

    /// Whether this player is in the lobby, and is not ready.
    pub fn sees(&self, name: &str) -> bool {
        self.driver.texts().windows(2).any(|pair| pair == [name, &t!("lobby-not-ready")])
    }

    pub fn shown_code(&self) -> String {
        self.driver.texts().into_iter().find(|text| text.parse::<Code>().is_ok()).expect("a code is shown")
    }

    pub fn frame(&mut self, inputs: &[Input]) {
        self.woken.store(false, Ordering::Relaxed);
        self.driver.now = self.driver.now.max(self.machine.now());
        self.driver.app.update(self.driver.now, inputs);
        self.due = self.driver.app.next_change().map(|due| due.max(self.driver.now + FRAME));
        self.frames += 1;
        self.compare_clocks();
    }

    /// A round may run 2% slow, and its time is rounded down to a millisecond.
    fn compare_clocks(&mut self) {
        let round = self.driver.app.shown().filter(|round| self.state() == State::Playing && !round.is_over());
        let clocks = round.map(|round| (self.machine.now(), round.player().time()));
        if let (Some((then, played_then)), Some((now, played))) = (self.clocks, clocks) {
            self.has_waited |= i64::from(played - played_then) < (now - then) as i64 * 98 / 100;
        }
        self.clocks = clocks;
    }

    pub fn frame_if_due(&mut self) {
        if !self.is_hidden
            && (self.woken.load(Ordering::Relaxed) || self.due.is_some_and(|due| self.machine.now() >= due))
        {
            self.frame(&[]);
        }
    }

    pub fn tap(&mut self, key: Key) {
        self.frame(&[Input::KeyDown(Stroke::plain(key)), Input::KeyUp(key)]);
    }

    pub fn state(&self) -> State {
        self.driver.app.state()
    }

    /// The pieces that the picture shows a side to have placed.
    pub fn pieces(&self, side: Side) -> u32 {
        self.driver.app.shown().unwrap().game(side).unwrap().tally().pieces
    }
}

pub struct Pair {
    pub lan: Lan,
    /// The host first.
    pub seats: [Seat; 2],
}

impl Pair {
    pub fn apart(seed: u64, drifts: [i64; 2]) -> Pair {
        let lan = Lan::new(seed);
        let host = Seat::new(lan.machine(1, drifts[0]), "Ann", 2 * seed);
        Pair { seats: [host, Seat::new(lan.machine(2, drifts[1]), "Bo", 2 * seed + 1)], lan }
    }

    pub fn hosting() -> (Pair, Code) {
        let mut pair = Pair::apart(0, [0; 2]);
        let code = pair.seats[0].host();
        (pair, code)
    }

    pub fn meet(&mut self) {
        let code = self.seats[0].host();
        self.seats[1].open(Opening::Join(code));
        self.pass(3500);
    }

    pub fn in_lobby() -> Pair {
        let mut pair = Pair::apart(0, [0; 2]);
        pair.meet();
        pair
    }

    /// Just past the countdown.
    pub fn playing() -> Pair {
        let mut pair = Pair::in_lobby();
        pair.go_on();
        pair
    }

    /// Both press Enter, and the countdown passes.
    pub fn go_on(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.tap(Key::Enter));
        self.pass(COUNTDOWN + 100);
    }

    pub fn pass(&mut self, time: Time) {
        for _ in 0..time / STEP {
            self.lan.pass(STEP);
            self.seats.iter_mut().for_each(Seat::frame_if_due);
        }
    }

    pub fn top_out(&mut self, loser: usize) {
        while self.seats[loser].state() == State::Playing {
            self.seats[loser].tap(Key::Space);
            self.pass(50);
        }
        self.pass(GUARD + 100);
    }

    #[track_caller]
    pub fn expect(&self, [host, guest]: [&str; 2]) {
        self.seats[0].driver.expect(host);
        self.seats[1].driver.expect(guest);
    }

    /// The host and the guest each see this player in the lobby.
    #[track_caller]
    pub fn expect_company(&self, names: [&str; 2]) {
        for (seat, name) in self.seats.iter().zip(names) {
            assert!(seat.sees(name), "no {name} in {:?}", seat.driver.messages());
        }
    }

    /// The host's and the guest's headline, each with the score under it.
    #[track_caller]
    pub fn expect_scores(&self, results: [(Text, &str); 2]) {
        for (seat, (headline, score)) in self.seats.iter().zip(results) {
            assert_eq!(seat.driver.after(headline), score);
        }
    }

    pub fn replays(&mut self) -> [Vec<Replay>; 2] {
        self.seats.each_mut().map(|seat| seat.driver.replays())
    }
}

/// Two replays of one round, each with its own side first, must be the same game up to the earlier end.
#[track_caller]
pub fn assert_agree(ours: &Replay, theirs: &Replay) {
    let (one, other) = (ours.setup(), theirs.setup());
    let mut terms = other.terms;
    terms.sends.reverse();
    assert_eq!((one.seed, one.terms, Some(one.handling)), (other.seed, terms, other.opponent));
    assert_eq!(one.terms.flight_ms, 500);
    let end = ours.end().min(theirs.end());
    let cut = |replay: &Replay| {
        let inputs = replay.inputs().iter().filter(|input| input.at <= end).cloned().collect();
        Replay::new(replay.setup().clone(), inputs, Some(end)).unwrap()
    };
    let [ours, theirs] = [ours, theirs].map(cut);
    for side in Side::BOTH {
        let keys = |replay: &Replay, side| -> Vec<_> {
            replay.inputs().iter().filter(|input| input.side == side).map(|one| (one.at, one.command.clone())).collect()
        };
        assert_eq!(keys(&ours, side), keys(&theirs, side.other()));
        let state = |replay: &Replay, side| {
            let game = replay.play().game(side).unwrap().clone();
            (game.position().clone(), game.piece(), *game.tally(), game.ending())
        };
        assert_eq!(state(&ours, side), state(&theirs, side.other()));
    }
}
