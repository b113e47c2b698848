//! Lets a test read "from this position, these keys give this result".
//!
//! A script is a list of words. `@500` moves the clock to 500 ms, `+left` presses a key, `-left` releases it, `left`
//! does both, and `left*3` does that three times. `#5` moves the clock to Retro's fifth frame.

use minofall::game::retro::frame_time;
use minofall::game::{
    Cell, Command, Custom, Event, Game, Handling, Input, Length, Match, Matrix, Millis, Mode, Orientation, Outcome,
    Piece, Setup, Shape, Side, Start, Variant,
};
use minofall::history::{Notes, Timeline};

use crate::stacker;

/// A setup under construction.
#[derive(Clone)]
pub struct Given(pub Setup);

pub fn given(mode: Mode) -> Given {
    Given(Setup::new(mode, 7))
}

pub fn custom(change: impl FnOnce(&mut Custom)) -> Given {
    let mut custom = Custom::default();
    change(&mut custom);
    Given(Setup::of(custom.into(), 7))
}

impl Given {
    pub fn length(self, length: Length) -> Given {
        let Setup { mode, seed, level, handling, start, opponent, terms, .. } = self.0;
        let mut setup = Setup::of(Variant::new(mode, Some(length), None), seed);
        (setup.level, setup.handling, setup.start, setup.opponent, setup.terms) =
            (level, handling, start, opponent, terms);
        Given(setup)
    }

    pub fn level(mut self, level: u32) -> Given {
        self.0.level = level;
        self
    }

    pub fn handling(mut self, change: impl FnOnce(&mut Handling)) -> Given {
        change(&mut self.0.handling);
        self
    }

    pub fn board(mut self, rows: &[&str]) -> Given {
        self.start().board = Some(Matrix::from_text(rows).unwrap());
        self
    }

    pub fn queue(mut self, letters: &str) -> Given {
        self.start().queue = Shape::parse_queue(letters).unwrap().into();
        self
    }

    pub fn piece(mut self, shape: Shape, orientation: Orientation, x: i8, y: i8) -> Given {
        self.start().piece = Some(Piece { shape, orientation, x, y });
        self
    }

    pub fn two_sided(mut self) -> Given {
        self.0.opponent = Some(Handling::default());
        self
    }

    /// The game after a script. Unless that begins with a time, it begins at 0.
    pub fn play(&self, script: &str) -> Game {
        let mut game = Game::new(&self.0).unwrap();
        if !script.starts_with('@') {
            game.advance(0);
        }
        game.run(script);
        game
    }

    /// A match at 0 ms.
    pub fn round(&self) -> Match {
        let mut round = Match::new(&self.0).unwrap();
        round.advance(0);
        round
    }

    /// A timeline at 0 ms.
    pub fn timeline(&self) -> Timeline {
        let mut timeline = Timeline::new(self.0.clone(), Notes::default()).unwrap();
        timeline.advance(0);
        timeline
    }

    fn start(&mut self) -> &mut Start {
        self.0.start.get_or_insert_default()
    }
}

/// Whatever takes a script. The words `player:` and `opponent:` choose the side for those after them.
pub trait Scripted {
    fn wait_until(&mut self, time: Millis) -> Vec<Event>;
    fn command(&mut self, side: Side, command: Command) -> Vec<Event>;

    fn run(&mut self, script: &str) -> Vec<Event> {
        let mut side = Side::Player;
        let mut events = Vec::new();
        for word in script.split_whitespace() {
            if let Some(frame) = word.strip_prefix('#') {
                events.extend(self.wait_until(frame_time(frame.parse().unwrap())));
                continue;
            }
            match (word, word.strip_prefix('@')) {
                ("player:", _) => side = Side::Player,
                ("opponent:", _) => side = Side::Opponent,
                (_, Some(time)) => events.extend(self.wait_until(time.parse().unwrap())),
                _ => events.extend(commands(word).into_iter().flat_map(|command| self.command(side, command))),
            }
        }
        events
    }
}

fn commands(word: &str) -> Vec<Command> {
    let action = |name: &str| name.parse().unwrap_or_else(|_| panic!("{name} is no action"));
    match (word.split_at(1), word.split_once('*')) {
        (("+", name), _) => vec![Command::Press(action(name))],
        (("-", name), _) => vec![Command::Release(action(name))],
        (_, Some((name, times))) => (0..times.parse().unwrap()).flat_map(|_: u32| commands(name)).collect(),
        _ => vec![Command::Press(action(word)), Command::Release(action(word))],
    }
}

impl Scripted for Game {
    fn wait_until(&mut self, time: Millis) -> Vec<Event> {
        self.advance(time)
    }

    fn command(&mut self, _: Side, command: Command) -> Vec<Event> {
        self.apply(&command)
    }
}

impl Scripted for Match {
    fn wait_until(&mut self, time: Millis) -> Vec<Event> {
        self.advance(time)
    }

    fn command(&mut self, side: Side, command: Command) -> Vec<Event> {
        self.apply(&Input { at: self.time(), side, command })
    }
}

impl Scripted for Timeline {
    fn wait_until(&mut self, time: Millis) -> Vec<Event> {
        self.advance(time)
    }

    fn command(&mut self, side: Side, command: Command) -> Vec<Event> {
        self.apply(side, command)
    }
}

/// Short ways to look at a game.
pub trait Look {
    fn falling(&self) -> Piece;
    fn board(&self) -> Vec<String>;
    fn outcome(&self) -> &Outcome;
    fn locks(&self) -> u32;

    fn x(&self) -> i8 {
        self.falling().x
    }

    fn y(&self) -> i8 {
        self.falling().y
    }
}

impl Look for Game {
    fn falling(&self) -> Piece {
        self.piece().expect("a shape is falling")
    }

    fn board(&self) -> Vec<String> {
        self.matrix().to_text()
    }

    fn outcome(&self) -> &Outcome {
        &self.last_lock().expect("a shape has locked").outcome
    }

    fn locks(&self) -> u32 {
        self.tally().pieces
    }
}

/// The game once the stacker has played until it ends or `enough` holds.
pub fn stacked(setup: Given, enough: impl Fn(&Game) -> bool) -> Timeline {
    let mut timeline = setup.timeline();
    while !timeline.round().is_over() && !enough(timeline.round().player()) {
        stacker::place_one(&mut timeline, Side::Player);
    }
    timeline
}

/// Clears one line, by painting it full and dropping a shape on it, and leaves the matrix empty.
pub fn clear_a_line(game: &mut Game) {
    let paint_rows = |game: &mut Game, rows: i8, cell| {
        for index in 0..10 * rows {
            game.apply(&Command::Paint { x: index % 10, y: index / 10, cell });
        }
    };
    paint_rows(game, 1, Cell::Garbage);
    game.run("hard_drop");
    paint_rows(game, 3, Cell::Empty);
    game.advance(game.time() + game.entry_delay_left().unwrap_or(0));
}

/// A row that an upright I completes after [`I_INTO_WELL`].
pub const WELL: &str = "XXXXX.XXXX";
pub const I_INTO_WELL: &str = "rotate_right hard_drop";
