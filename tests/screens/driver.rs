//! A player with a keyboard, a mouse, a clock and a home folder of their own.

use std::path::PathBuf;
use std::rc::Rc;

use jiff::SignedDuration;
use minofall::Replay;
use minofall::app::audio::{Audio, Listener, Sound};
use minofall::app::draw::{Canvas, Stage, Table, Vec2};
use minofall::app::input::{Button, Input, Stroke};
use minofall::app::{App, Clock, Opening, Outside, TableLayout};
use minofall::engine::movegen::keys::QUICKEST_BEAT;
use minofall::engine::movegen::routes;
use minofall::engine::{Cpu, CpuLevel};
use minofall::game::{Action, Command, Game, Millis, Mode, Placement, Side, State};
use minofall::history::{Notes, Timeline};
pub use minofall::store::settings::Key;
use minofall::store::settings::{Control, Seat};
use minofall::store::{Learning, Paths, Totals, Waker, local_midnight_after};
use minofall::t;

pub use crate::finding::{Any, Wanted};
pub use crate::home::{Home, all_files, copy_folder, files_in};
use crate::network::lan::{Lan, Machine};

pub const COUNTDOWN: Clock = 1500;
pub const GUARD: Clock = 700;

/// Where a solo game lies in the window that a driver starts with.
pub fn solo_table() -> Table {
    TableLayout::solo(Stage::default()).table
}

pub struct Driver {
    pub app: App,
    pub now: Clock,
    pub home: Rc<Home>,
    pub listener: Listener,
}

impl Driver {
    pub fn new() -> Driver {
        Driver::with_files(&[])
    }

    pub fn with_files(files: &[(&str, &[u8])]) -> Driver {
        Driver::in_new_home(files, false)
    }

    /// With the background review that a player has.
    pub fn coached(files: &[(&str, &[u8])]) -> Driver {
        Driver::in_new_home(files, true)
    }

    fn in_new_home(files: &[(&str, &[u8])], is_coached: bool) -> Driver {
        let home = Home::empty(0, is_coached);
        for (name, bytes) in files {
            let path = home.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        Driver::at(Rc::new(home))
    }

    /// Its machine is alone on a network in memory, so nothing that is typed can reach a socket.
    pub fn at(home: Rc<Home>) -> Driver {
        Driver::started(home, Lan::new(0).machine(1, 0), Waker::default())
    }

    pub fn on(machine: Machine, waker: Waker, entropy: u64) -> Driver {
        let home = Home::empty(entropy, false);
        Driver::started(Rc::new(home), machine, waker)
    }

    fn started(home: Rc<Home>, machine: Machine, waker: Waker) -> Driver {
        let epoch = Some(home.epoch());
        let start = home.starts.replace(home.starts.get() + 1);
        let (audio, listener) = Audio::overheard();
        let outside = Outside {
            languages: Vec::new(),
            paths: Paths::within(home.path()),
            audio,
            waker,
            network: Box::new(machine),
            epoch,
            entropy: start,
            reviews_games: home.is_coached,
        };
        let mut driver = Driver { app: App::new(outside), now: 0, home, listener };
        driver.settle();
        driver
    }

    /// A game with known shapes, past its countdown.
    pub fn playing(mode: Mode, seed: u64) -> Driver {
        let mut driver = Driver::new();
        driver.app.open(Opening::Game { variant: mode.into(), seed: Some(seed), level: None, start: None });
        driver.wait(COUNTDOWN);
        driver
    }

    /// Closes the program, and returns its folder.
    pub fn close(mut self) -> Rc<Home> {
        self.app.close().unwrap();
        self.home
    }

    pub fn restarted(self) -> Driver {
        Driver::at(self.close())
    }

    /// The program started on what a kill would leave now.
    pub fn killed(&mut self) -> Driver {
        self.settle();
        Driver::at(self.home.copy())
    }

    /// What is on disk once everything is written.
    pub fn saved(&mut self) -> Totals {
        self.settle();
        self.home.totals().0
    }

    pub fn learning(&self) -> &Learning {
        self.app.profile().learning()
    }

    /// The effects that have sounded since the last call.
    pub fn heard(&self) -> Vec<Sound> {
        self.listener.effects()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Lets the threads finish, in no time on the program's clock.
    pub fn settle(&mut self) {
        loop {
            let waiting = self.app.is_waiting();
            self.app.update(self.now, &[]);
            if !waiting && !self.app.is_waiting() {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
    }

    pub fn wait(&mut self, time: Clock) {
        let until = self.now + time;
        while self.now < until {
            self.now = until.min(self.now + 100);
            self.app.update(self.now, &[]);
        }
    }

    pub fn send(&mut self, input: Input) {
        self.app.update(self.now, &[input]);
    }

    pub fn down(&mut self, key: Key) {
        self.send(Input::KeyDown(Stroke::plain(key)));
    }

    pub fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.down(key);
            self.send(Input::KeyUp(key));
            self.wait(20);
        }
    }

    pub fn ctrl(&mut self, key: Key) {
        self.send(Input::KeyDown(Stroke { ctrl: true, ..Stroke::plain(key) }));
        self.send(Input::KeyUp(key));
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|typed| self.send(Input::Typed(typed)));
    }

    pub fn click_at(&mut self, at: Vec2) {
        self.app.update(self.now, &[Input::MouseMove(at), Input::MouseDown(Button::Left, at), Input::MouseUp]);
    }

    #[track_caller]
    pub fn click(&mut self, text: impl Wanted) {
        self.click_at(self.place_of(text));
    }

    /// Selects something, and confirms it by key.
    #[track_caller]
    pub fn choose(&mut self, text: impl Wanted) {
        self.send(Input::MouseMove(self.place_of(text)));
        self.down(Key::Enter);
        self.send(Input::KeyUp(Key::Enter));
    }

    /// The same, on the second page of a result's menu.
    #[track_caller]
    pub fn choose_more(&mut self, text: impl Wanted) {
        if self.shows(t!("result-more")) {
            self.choose(t!("result-more"));
        }
        self.choose(text);
    }

    /// Whether it asks for no frame before the date changes.
    pub fn is_still(&self) -> bool {
        let started = self.home.epoch() - SignedDuration::from_hours(24);
        let midnight = local_midnight_after(started).unwrap().duration_since(started).as_millis() as Clock;
        self.app.next_change().is_none_or(|next| next >= midnight)
    }

    pub fn canvas(&self) -> Canvas {
        self.app.draw()
    }

    pub fn timeline(&self) -> &Timeline {
        self.app.timeline().expect("a game is on the table")
    }

    pub fn game(&self) -> &Game {
        self.timeline().round().player()
    }

    /// From the title, through the list of modes, the ladder of rivals and the countdown.
    pub fn start(&mut self, name: impl Wanted) {
        self.open_mode(name);
        self.pass_ladder();
        self.wait(COUNTDOWN);
    }

    pub fn top_out(&mut self) {
        while self.app.state() != State::GameOver {
            if self.game().rules().allows(Action::HardDrop) {
                self.tap(&[Key::Space]);
                self.wait(300);
            } else {
                self.down(Key::Down);
                self.wait(300);
                self.send(Input::KeyUp(Key::Down));
            }
        }
        self.wait(GUARD);
    }

    /// Plays a game that has just begun as the CPU would, by pressing keys, until it ends or this time comes.
    pub fn play_well(&mut self, level: u8, until: Millis) {
        self.app.settings_mut().handling = Cpu::handling();
        self.app.update(self.now, &[]);
        let mut rehearsal = Timeline::load(self.timeline().to_replay());
        rehearsal.notes = Notes::default();
        let (begun, mut cpu) = (rehearsal.inputs().len(), Cpu::simulated(CpuLevel::new(level).unwrap(), 1));
        while !rehearsal.round().is_over() && rehearsal.round().time() < until {
            let next = until.min(rehearsal.round().time() + 50);
            cpu.advance(&mut rehearsal, Side::Player, next);
        }
        for input in &rehearsal.inputs()[begun..] {
            self.wait_for(input.at);
            match input.command {
                Command::Press(action) => self.down(self.key_of(action)),
                Command::Release(action) => self.send(Input::KeyUp(self.key_of(action))),
                _ => {}
            }
        }
        self.wait_for(rehearsal.round().time());
        Action::ALL.into_iter().for_each(|action| self.send(Input::KeyUp(self.key_of(action))));
    }

    /// Makes a placement by key.
    pub fn place(&mut self, placement: Placement) {
        self.app.settings_mut().handling = Cpu::handling();
        self.app.update(self.now, &[]);
        let plan = routes::to(self.game(), QUICKEST_BEAT, placement).expect("the placement is within reach");
        for key in plan.keys {
            self.down(self.key_of(key.action()));
            self.wait(key.held_for() as Clock);
            self.send(Input::KeyUp(self.key_of(key.action())));
            self.wait(2);
        }
    }

    fn wait_for(&mut self, time: Millis) {
        self.wait((time - self.game().time()).max(0) as Clock);
    }

    pub fn key_of(&self, action: Action) -> Key {
        self.app.settings().keys.keys(Control::Play(Seat::Solo, action))[0].key
    }

    /// The replays on disk, oldest first.
    pub fn replays(&mut self) -> Vec<Replay> {
        self.settle();
        let mut replays: Vec<_> =
            files_in(&self.path("replays")).iter().map(|path| Replay::open(path).unwrap()).collect();
        replays.sort_by_key(|replay| replay.notes.date);
        replays
    }
}

/// A finished game of Ultra on this day of January 2026. Each of its hard drops, up to five, adds to its score.
pub fn finished_game(day: usize, drops: usize) -> Vec<u8> {
    let drop = |index| format!(r#"[{0}, "+hard_drop"], [{0}, "-hard_drop"]"#, 100 * (index + 1));
    let inputs: Vec<_> = (0..drops).map(drop).collect();
    let date = format!("2026-01-{day:02}T12:00:00Z");
    format!(
        r#"{{"format": 1, "mode": "ultra", "seed": {day}, "date": "{date}", "end_ms": 120000, "inputs": [{}]}}"#,
        inputs.join(",")
    )
    .into()
}
