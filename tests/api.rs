//! The library's stable names, as a program uses them. A change that needs an edit here, other than an addition, breaks
//! programs and belongs in CHANGELOG.md.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::io;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use minofall::game::{
    Action, AttackState, AttackTable, CLEAR_PAUSE, Cell, Chain, Cleared, Command, Custom, Direction, DropStyle, Ending,
    Event, EventKind, FIELD_HEIGHT, GARBAGE_PER_LOCK, Game, Goal, HEIGHT, Handling, Input, Length, Lock, LockResult,
    Match, Matrix, Millis, Mode, Orientation, Outcome, PREVIEW, Pending, Piece, Placement, Position, Ranking, Row,
    RowError, Rules, Ruleset, Scoring, Setup, SetupError, Shape, Side, Speed, Spin, SpinRule, Start, State, TIME_LIMIT,
    Tally, TopOut, Trigger, Turn, Turning, Variant, Verdict, WIDTH,
};
use minofall::{Notes, Replay, ReplayError};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Each type meets the bounds.
macro_rules! implement {
    ([$($bounds:tt)+] $($type:ty),+) => {
        const _: () = {
            const fn meets<T: $($bounds)+>() {}
            $(meets::<$type>();)+
        };
    };
}

implement!([Copy] Action, Cell, Chain, Direction, DropStyle, Ending, Goal, Handling, Mode, Notes, Orientation, Piece,
    Placement, Ranking, Scoring, Shape, Side, Speed, Spin, State, Tally, TopOut, Trigger, Turn, Verdict);
implement!([Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]
    Action, Cell, Chain, Command, Direction, DropStyle, Ending, Event, EventKind, Game, Goal, Handling, Input, Lock,
    Match, Matrix, Mode, Notes, Orientation, Outcome, Piece, Placement, Position, Ranking, Replay, RowError, Rules,
    Scoring, Setup, SetupError, Shape, Side, Speed, Spin, Start, State, Tally, TopOut, Trigger, Turn, Verdict);
implement!([Hash] Action, Cell, Chain, Direction, Matrix, Mode, Orientation, Piece, Placement, Shape, Side, Spin, Turn);
implement!([Ord] Action, Mode, Orientation, Shape, Side, Spin);
implement!([Default] Cell, Chain, DropStyle, Handling, Matrix, Mode, Notes, Outcome, Position, Spin, Start, Tally);
implement!([Serialize + DeserializeOwned]
    Command, DropStyle, Ending, Handling, Mode, Orientation, Piece, Shape, Spin, Tally, Verdict);
implement!([FromStr<Err = strum::ParseError> + for<'a> TryFrom<&'a str> + Into<&'static str>] Action, Mode);
implement!([Into<&'static str>] &Action, &Mode);
implement!([Error + Send + Sync + 'static] ReplayError, RowError, SetupError);
implement!([From<io::Error> + From<SetupError>] ReplayError);

/// Each function or variant has the signature.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)+) => { $(const _: $signature = $function;)+ };
}

signatures! {
    Action::name => fn(Action) -> &'static str;
    Action::direction => fn(Action) -> Option<Direction>;
    Action::turn => fn(Action) -> Option<Turn>;
    Cell::letter => fn(Cell) -> char;
    Cell::from_letter => fn(char) -> Option<Cell>;
    Chain::after => fn(Chain, u32, Spin) -> Chain;
    Command::unranks => fn(&Command) -> bool;
    Direction::dx => fn(Direction) -> i8;
    Direction::action => fn(Direction) -> Action;
    Mode::name => fn(Mode) -> &'static str;
    Mode::rules => fn(Mode) -> Rules;
    Orientation::turned => fn(Orientation, Turn) -> Orientation;
    Outcome::garbage_lines => fn(&Outcome) -> u32;
    Rules::offers_levels => fn(&Rules) -> bool;
    Ruleset::spawned => fn(&Ruleset, Shape) -> Piece;
    Ruleset::lock => fn(&Ruleset, AttackState, Pending, Placement, Cleared) -> LockResult;
    Variant::new => fn(Mode, Option<Length>, Option<Custom>) -> Variant;
    Setup::of => fn(Variant, u64) -> Setup;
    Setup::variant => fn(&Setup) -> Variant;
    Setup::new => fn(Mode, u64) -> Setup;
    Side::other => fn(Side) -> Side;
    State::after => fn(State, Trigger) -> State;

    Shape::letter => fn(Shape) -> char;
    Shape::from_letter => fn(char) -> Option<Shape>;
    Shape::parse_queue => fn(&str) -> Result<Vec<Shape>, char>;
    Shape::letters => fn(Vec<Shape>) -> String;
    Shape::letters => fn(Option<Shape>) -> String;
    Shape::offsets => fn(Shape, Orientation) -> [(i8, i8); 4];
    Piece::spawned => fn(Shape) -> Piece;
    Piece::cells => fn(Piece) -> [(i8, i8); 4];
    Piece::sorted_cells => fn(Piece) -> [(i8, i8); 4];
    Piece::moved => fn(Piece, i8, i8) -> Piece;
    Piece::bottom => fn(Piece) -> i8;

    Matrix::from_text => fn(&[String]) -> Result<Matrix, RowError>;
    Matrix::from_text => fn(&[&'static str]) -> Result<Matrix, RowError>;
    Matrix::to_text => fn(&Matrix) -> Vec<String>;
    Matrix::rows => fn(&Matrix) -> &[[Cell; 10]; 40];
    Matrix::row_bits => fn(&Matrix) -> &[u16; 40];
    Matrix::get => fn(&Matrix, i8, i8) -> Option<Cell>;
    Matrix::set => fn(&mut Matrix, i8, i8, Cell);
    Matrix::is_blocked => fn(&Matrix, i8, i8) -> bool;
    Matrix::fits => fn(&Matrix, Piece) -> bool;
    Matrix::landed => fn(&Matrix, Piece) -> Piece;
    Matrix::height => fn(&Matrix) -> usize;
    Matrix::is_empty => fn(&Matrix) -> bool;
    Matrix::garbage_rows => fn(&Matrix) -> u32;
    Matrix::put => fn(&mut Matrix, Piece);
    Matrix::clear_full_rows => fn(&mut Matrix) -> Vec<(i8, Row)>;
    Matrix::raise => fn(&mut Matrix, u8) -> bool;

    Position::new => fn(Matrix, Option<Shape>, Vec<Shape>, Chain) -> Position;
    Position::new => fn(Matrix, Option<Shape>, [Shape; 7], Chain) -> Position;
    Position::with_ruleset => fn(Position, Ruleset) -> Position;
    Position::ruleset => fn(&Position) -> &Ruleset;
    Position::matrix => fn(&Position) -> &Matrix;
    Position::hold => fn(&Position) -> Option<Shape>;
    |position| Box::new(position.queue()) => fn(&Position) -> Box<dyn ExactSizeIterator<Item = Shape> + Send + Sync + '_>;
    Position::chain => fn(&Position) -> Chain;
    Position::pending_rows => fn(&Position) -> u32;
    Position::push => fn(&mut Position, Shape);
    Position::receive => fn(&mut Position, u32, u8);
    Position::place => fn(&mut Position, Placement) -> Outcome;

    Game::new => fn(&Setup) -> Result<Game, SetupError>;
    Game::state => fn(&Game) -> State;
    Game::ending => fn(&Game) -> Option<Ending>;
    Game::time => fn(&Game) -> i32;
    Game::rules => fn(&Game) -> &Rules;
    Game::handling => fn(&Game) -> &Handling;
    Game::position => fn(&Game) -> &Position;
    Game::matrix => fn(&Game) -> &Matrix;
    Game::piece => fn(&Game) -> Option<Piece>;
    Game::ghost => fn(&Game) -> Option<Piece>;
    |game| Box::new(game.next()) => fn(&Game) -> Box<dyn Iterator<Item = Shape> + Send + Sync + '_>;
    Game::ends_bag => fn(&Game, usize) -> bool;
    Game::can_hold => fn(&Game) -> bool;
    Game::level => fn(&Game) -> u32;
    Game::tally => fn(&Game) -> &Tally;
    Game::last_lock => fn(&Game) -> Option<&Lock>;
    Game::is_down => fn(&Game, Action) -> bool;
    Game::rested => fn(&Game) -> Option<Millis>;
    Game::moves_left => fn(&Game) -> Option<u32>;
    Game::clear_pause_left => fn(&Game) -> Option<Millis>;
    Game::goal_left => fn(&Game) -> Option<u32>;
    Game::apply => fn(&mut Game, &Command) -> Vec<Event>;
    Game::advance => fn(&mut Game, Millis) -> Vec<Event>;
    Game::next_due => fn(&Game) -> Option<Millis>;

    Match::new => fn(&Setup) -> Result<Match, SetupError>;
    Match::player => fn(&Match) -> &Game;
    Match::game => fn(&Match, Side) -> Option<&Game>;
    Match::time => fn(&Match) -> Millis;
    Match::is_over => fn(&Match) -> bool;
    Match::verdict => fn(&Match) -> Option<Verdict>;
    Match::next_due => fn(&Match) -> Option<Millis>;
    Match::advance => fn(&mut Match, Millis) -> Vec<Event>;
    Match::apply => fn(&mut Match, &Input) -> Vec<Event>;

    Replay::new => fn(Setup, Vec<Input>, Option<Millis>) -> Result<Replay, ReplayError>;
    Replay::open => fn(&'static Path) -> Result<Replay, ReplayError>;
    Replay::open => fn(String) -> Result<Replay, ReplayError>;
    Replay::from_bytes => fn(&[u8]) -> Result<Replay, ReplayError>;
    Replay::to_json => fn(&Replay) -> String;
    Replay::setup => fn(&Replay) -> &Setup;
    Replay::inputs => fn(&Replay) -> &[Input];
    Replay::end => fn(&Replay) -> Millis;
    Replay::play => fn(&Replay) -> Match;

    Cell::Shape => fn(Shape) -> Cell;
    Command::Press => fn(Action) -> Command;
    Command::Release => fn(Action) -> Command;
    Command::Handling => fn(Handling) -> Command;
    Command::Queue => fn(Arc<[Shape]>) -> Command;
    |x, y, cell| Command::Paint { x, y, cell } => fn(i8, i8, Cell) -> Command;
    |from, to| EventKind::Dropped { from, to } => fn(Piece, Piece) -> EventKind;
    EventKind::Locked => fn(Lock) -> EventKind;
    EventKind::LevelUp => fn(u32) -> EventKind;
    EventKind::Attacked => fn(u32) -> EventKind;
    EventKind::Ended => fn(Ending) -> EventKind;
    Goal::Lines => fn(u32) -> Goal;
    Goal::Time => fn(Millis) -> Goal;
    |total, shown| Goal::Garbage { total, shown } => fn(u32, u32) -> Goal;
    |step, top| Speed::ByTime { step, top } => fn(Millis, u32) -> Speed;
    RowError::Width => fn(usize) -> RowError;
    RowError::Letter => fn(usize, char) -> RowError;
    |mode, level, offered| SetupError::Level { mode, level, offered } => fn(Mode, u32, RangeInclusive<u32>) -> SetupError;
    SetupError::Solo => fn(Mode) -> SetupError;
    ReplayError::Read => fn(io::Error) -> ReplayError;
    ReplayError::Malformed => fn(String) -> ReplayError;
    ReplayError::NewerFormat => fn(u64) -> ReplayError;
    ReplayError::Backwards => fn(Millis, Millis) -> ReplayError;
    ReplayError::OutOfTime => fn(i64) -> ReplayError;
    ReplayError::Setup => fn(SetupError) -> ReplayError;

    // The structs that can be written as literals, and so can gain no field.
    |clears, back_to_back| Chain { clears, back_to_back } => fn(u32, bool) -> Chain;
    |at, side, kind| Event { at, side, kind } => fn(Millis, Side, EventKind) -> Event;
    |at, side, command| Input { at, side, command } => fn(Millis, Side, Command) -> Input;
    |shape, orientation, x, y| Piece { shape, orientation, x, y } => fn(Shape, Orientation, i8, i8) -> Piece;
    |piece, spin| Placement { piece, spin } => fn(Piece, Spin) -> Placement;
}

/// The struct has these public fields, among others.
macro_rules! fields {
    ($($struct:ty { $($field:ident: $type:ty),+ })+) => {
        $($(const _: fn(&mut $struct) -> &mut $type = |value| &mut value.$field;)+)+
    };
}

fields! {
    Handling { das_ms: u16, arr_ms: u16, soft_drop_factor: u16, drop: DropStyle, misdrop_guard_ms: u16, das_cut_ms: u16,
        das_cancel: bool }
    Lock { placement: Placement, outcome: Outcome, faults: Option<u32> }
    Notes { chosen_seed: bool, cpu_level: Option<u8>, deciding_round: bool }
    Outcome { lines: u32, cleared: Vec<(i8, Row)>, spin: Spin, combo: u32, back_to_back: bool, perfect_clear: bool,
        attack: u32, sent: u32, risen: u32, topped_out: bool }
    Replay { notes: Notes }
    Rules { scoring: Scoring, start_levels: RangeInclusive<u32>, speed: Speed, goal: Goal, clear_pause: bool,
        top_out: TopOut, ruleset: Ruleset, ranking: Ranking }
    Ruleset { turning: Turning, spawn: (i8, i8), move_limit: u8, spins: SpinRule, attack: AttackTable,
        cancels_garbage: bool, garbage_cap: u8 }
    Setup { mode: Mode, seed: u64, level: u32, handling: Handling, start: Option<Start>, opponent: Option<Handling> }
    Start { board: Option<Matrix>, queue: Arc<[Shape]>, hold: Option<Shape>, piece: Option<Piece> }
    Tally { score: u64, lines: u32, garbage_lines: u32, pieces: u32, attack: u32, finesse_faults: u32, keys: u32 }
}

/// The enum has these variants and no more, and they have these numbers.
macro_rules! exhaustive {
    ($($enum:ident { $($variant:ident = $number:literal),+ })+) => {
        $(const _: fn($enum) = |value| match value { $($enum::$variant => {})+ };
        $(const _: () = assert!($enum::$variant as u8 == $number);)+)+
    };
}

exhaustive! {
    Action { Left = 0, Right = 1, SoftDrop = 2, HardDrop = 3, RotateRight = 4, RotateLeft = 5, Rotate180 = 6, Hold = 7 }
    Direction { Left = 0, Right = 1 }
    DropStyle { Instant = 0, Glide = 1 }
    Orientation { North = 0, East = 1, South = 2, West = 3 }
    Shape { I = 0, O = 1, T = 2, S = 3, Z = 4, J = 5, L = 6 }
    Side { Player = 0, Opponent = 1 }
    Spin { None = 0, Mini = 1, Full = 2 }
    State { Initialized = 0, Ready = 1, Playing = 2, GameOver = 3 }
    Turn { Right = 1, Half = 2, Left = 3 }
    Verdict { Win = 0, Loss = 1, Draw = 2 }
}

const _: fn(Cell) = |cell| match cell {
    Cell::Empty | Cell::Shape(_) | Cell::Garbage => {}
};

/// The enum has these plain variants, among others.
macro_rules! variants {
    ($($enum:ident { $($variant:ident),+ })+) => { $($(const _: $enum = $enum::$variant;)+)+ };
}

variants! {
    Command { ReleaseAll, TakeOver }
    Ending { TopOut, Goal, TimeLimit }
    EventKind { Spawned, Held, Shifted, Turned, Emptied, Edited }
    Goal { None, Outlast }
    Mode { Classic, Marathon, Sprint, Ultra, Dig, Shortris, Practice, Zen, Versus }
    Ranking { Score, Time, Wins, Unranked }
    RowError { TooMany }
    Scoring { Classic, Modern }
    SetupError { PieceDoesNotFit }
    Speed { Fixed, ByLines }
    TopOut { Ends, Empties }
    Trigger { Start, CountedDown, Ended, Restart, Undo, Leave }
}

#[test]
fn the_constants_keep_their_types_and_values() {
    assert_eq!([WIDTH, HEIGHT, FIELD_HEIGHT, PREVIEW], [10usize, 40, 20, 5]);
    assert_eq!([CLEAR_PAUSE, TIME_LIMIT], [250i32, 86_400_000]);
    assert_eq!((GARBAGE_PER_LOCK, Handling::MAX, Replay::MAX_BYTES), (8u32, 1000u16, 64u64 << 20));
    const { assert!(Replay::FORMAT >= 3u64) };
    assert_eq!(Action::ALL.map(|action| action as u8), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(Orientation::ALL.map(|orientation| orientation as u8), [0, 1, 2, 3]);
    assert_eq!(Shape::ALL.map(Shape::letter), ['I', 'O', 'T', 'S', 'Z', 'J', 'L']);
    assert_eq!(Side::BOTH, [Side::Player, Side::Opponent]);
    let modes: &'static [Mode] = Mode::ALL;
    for name in ["classic", "marathon", "sprint", "ultra", "dig", "shortris", "practice", "zen", "versus"] {
        assert!(modes.contains(&name.parse().unwrap()), "{name}");
    }
}

#[test]
fn the_const_functions_stay_const() {
    let keys =
        const { (Action::Left.direction(), Action::Rotate180.turn(), Direction::Left.dx(), Direction::Right.action()) };
    assert_eq!(keys, (Some(Direction::Left), Some(Turn::Half), -1, Action::Right));
    let shapes = const { (Shape::T.letter(), Cell::Garbage.letter(), Shape::I.offsets(Orientation::North)[3]) };
    assert_eq!(shapes, ('T', 'X', (2, 0)));
    let piece = const { Piece::spawned(Shape::T).moved(1, -2) };
    assert_eq!((piece.x, piece.y, const { Orientation::North.turned(Turn::Left) }), (5, 18, Orientation::West));
    let chain = const { Chain { clears: 0, back_to_back: false }.after(4, Spin::None) };
    assert_eq!(chain, Chain { clears: 1, back_to_back: true });
    assert_eq!(
        const { (Side::Player.other(), State::Initialized.after(Trigger::Start)) },
        (Side::Opponent, State::Ready)
    );
}

#[test]
fn a_mode_that_is_assigned_is_as_good_as_one_that_is_given() {
    let mut setup = Setup::new(Mode::Sprint, 7);
    setup.mode = Mode::Dig;
    assert_eq!(setup, Setup::new(Mode::Dig, 7));
    assert_ne!(setup, Setup::of(Variant::new(Mode::Dig, Some(Length::Of(100)), None), 7));
    let json = Replay::new(setup.clone(), Vec::new(), None).unwrap().to_json();
    assert_eq!(Replay::from_bytes(json.as_bytes()).unwrap().setup(), &setup);
}

#[test]
fn a_program_builds_saves_and_plays_a_game() -> Result<(), Box<dyn Error>> {
    let mut start = Start::default();
    start.board = Some(Matrix::from_text(&["X.........", "XXX....XXX"])?);
    start.queue = [Shape::I].into();
    let mut setup = Setup::new(Mode::Sprint, 7);
    setup.mode = Mode::Classic;
    setup.start = Some(start);
    let inputs = vec![Input { at: 100, side: Side::Player, command: Command::Press(Action::HardDrop) }];
    let round = Replay::from_bytes(Replay::new(setup, inputs, None)?.to_json().as_bytes())?.play();
    let game = round.player();
    assert_eq!((game.tally().score, game.clear_pause_left()), (40, Some(CLEAR_PAUSE)));
    assert_eq!(Shape::letters(game.next()), "IOLTJ");
    Ok(())
}
