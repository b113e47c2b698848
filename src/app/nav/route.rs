//! Where a screen wants to go, as plain data, so that no screen has to know another.

use std::rc::Rc;

use super::{Film, Launch, Shared};
use crate::engine::book::Opener;
use crate::engine::movegen::moves::Movement;
use crate::engine::solver::QueueSet;
use crate::formats::fumen::Page;
use crate::formats::tetrio::Round;
use crate::game::{Custom, Matrix, Shape, Start};
use crate::history::{GameRecord, Timeline};
use crate::learn::puzzles::{DailyLevel, PuzzleTheme};
use crate::learn::{DrillKind, Exercise, Facing, Guide};
use crate::net::{Code, Connection, HostScope, Hosting, Status};
use crate::store::GameName;
use crate::store::settings::{Seat, Shortcut};
use crate::t;
use crate::text::Text;

pub enum Nav {
    /// Lay a screen over this one.
    Open(Route),
    /// Go to a screen from which the way back leads to the title.
    Start(Route),
    /// Put a screen in this one's place.
    Instead(Route),
    /// Close this screen. A game below it resumes.
    Back,
    /// Close this screen, and give the one below it an order.
    Answer(Order),
}

/// A screen, with what it needs to open.
pub enum Route {
    Modes,
    /// The game of the day, and what else waits.
    Today,
    /// The levels of the CPU, with a chosen seed.
    Rivals(Option<u64>),
    /// The screen of custom rules, with these on view.
    Custom {
        rules: Custom,
        seed: Option<u64>,
    },
    Learn,
    Library,
    /// The same, open at the imported games.
    Imports,
    /// Where files are chosen to be imported.
    ChooseImport,
    /// How the latest import is going, or went.
    Importing,
    /// The rounds of the imported file with this name.
    ImportedGame(String),
    /// The question which of these names in imported games is the player's.
    OwnName(Vec<String>),
    Settings,
    /// The settings, open at a player's handling.
    Handling(Seat),
    /// The ways to play a match, with a chosen seed.
    Versus(Option<u64>),
    /// Where a host says where the friend is.
    Host,
    /// Where a code is typed.
    Join,
    Lobby(Meeting),
    /// The round that has just begun on this connection.
    RemoteRound(Rc<Connection>),
    Invaders,
    Viewer(Rc<Timeline>),
    /// The viewer, on a round that was imported.
    ImportedRound(Round),
    /// The viewer, ready to cut a clip of the game's end.
    Clip(Box<Film>),
    Share(Box<Shared>),
    Review(Box<GameRecord>),
    /// Two people at one keyboard first see their keys.
    Game(Launch),
    /// Their match, once they have.
    AfterReady(Launch),
    /// The suspended game.
    Continue,
    Trainer,
    /// A game beside the main one, which leads back to where it was opened and never ends a suspended game.
    TakeOver(Launch),
    Pause(Pause),
    Result(Box<Report>),
    /// With the piece that is held now.
    QueueEditor(Option<Shape>),
    Solver(Box<SolverQuestion>),
    /// A fumen's pages, of which there is at least one.
    Fumen(Rc<[Page]>),
    /// Practice, with these pages at hand.
    PracticeFumen(Launch, Rc<[Page]>),
    Exercises(Series),
    Lessons,
    /// The lesson with this id, and then those after it.
    Lesson(&'static str),
    /// That lesson alone, which leads back to where it was opened.
    OneLesson(&'static str),
    Openers,
    Opener(OpenerChoice),
    Drills,
    Drill(DrillKind),
    /// The player's own mistakes that are due.
    Cards,
    Puzzles,
    /// Of this theme, or of any.
    RatedPuzzles(Option<PuzzleTheme>),
    DailyPuzzle(DailyLevel),
    PuzzleRush,
}

impl Route {
    /// To the review of a game so far.
    pub fn review(game: &Timeline) -> Route {
        Route::Review(Box::new(GameRecord::of_timeline(game)))
    }
}

/// An opener to drill.
#[derive(Clone, Copy)]
pub struct OpenerChoice {
    pub opener: &'static Opener,
    pub facing: Facing,
    /// With none, the outlines fade as the player succeeds.
    pub guide: Option<Guide>,
}

/// What Practice is to deal, starting with the piece in play.
pub enum Pieces {
    /// With none, the queue stays as it is.
    Shapes(Vec<Shape>),
    Pattern(Rc<Pattern>),
}

/// Queues as a player has spelled them.
pub struct Pattern {
    pub text: String,
    pub queues: QueueSet,
}

/// A position of Practice, of which the chance of a perfect clear is wanted.
pub struct SolverQuestion {
    pub matrix: Matrix,
    pub hold: Option<Shape>,
    /// What may come, from the piece in play on.
    pub queues: QueueSet,
    /// The player's own pattern, if that is where those are from.
    pub pattern: Option<String>,
    pub movement: Movement,
}

/// How two machines come together.
pub enum Meeting {
    Host(HostScope),
    /// On a port that is open already.
    Hosting(Box<Hosting>),
    Join(Code),
}

/// Exercises to do one after another.
pub struct Series {
    pub exercises: Vec<Exercise>,
    /// The index of the one to do now.
    pub at: usize,
    /// What going on to the next is called.
    pub next: Text,
}

impl Series {
    pub fn new(exercises: Vec<Exercise>, at: usize, next: Text) -> Option<Series> {
        (at < exercises.len()).then_some(Series { exercises, at, next })
    }
}

/// What a menu over a game can have its table do.
pub enum Order {
    Resume,
    /// Go on after a screen that was no pause.
    Return,
    Restart,
    /// End a game that has no end of its own.
    Finish,
    /// Put this game in its place.
    Play(Launch),
    /// One of the activity's tools.
    Use(Shortcut),
    SetQueue {
        pieces: Pieces,
        hold: Option<Shape>,
    },
    /// Play on from this position instead.
    SetUp(Box<Start>),
    /// The same, with one of the queues that the solver was asked about.
    PlayQueue(Box<Start>),
    Leave,
    /// Choose the stretch of a clip.
    Clip,
    /// Show how the rush that was on the table went.
    ShowRush(RushEnd),
}

#[derive(Clone, Copy)]
pub struct RushEnd {
    pub solved: u16,
    pub is_best: bool,
    pub cause: RushCause,
}

/// Why a rush ended.
#[derive(Clone, Copy)]
pub enum RushCause {
    Time,
    Misses,
    Left,
}

/// Where leaving a game leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WayOut {
    Title,
    /// To the screen that it was opened from.
    Back,
}

impl WayOut {
    pub fn name(self) -> Text {
        match self {
            WayOut::Title => t!("main-menu"),
            WayOut::Back => t!("back"),
        }
    }
}

/// What the pause menu has to know of its game.
pub struct Pause {
    pub way_out: WayOut,
    pub can_finish: bool,
    /// Whether restart has to be held.
    pub is_precious: bool,
    /// Whether a stall caused it, so that keys which were meant for the game may still be coming.
    pub stalled: bool,
}

/// What the result screen has to know of its game.
pub struct Report {
    pub timeline: Rc<Timeline>,
    pub name: GameName,
    /// The game that playing again gives.
    pub again: Launch,
    pub way_out: WayOut,
    pub conclusion: Conclusion,
}

impl Report {
    pub fn is_disconnected(&self) -> bool {
        self.conclusion
            .connection
            .as_ref()
            .is_some_and(|connection| matches!(connection.peer().view().status, Status::Ended(_)))
    }
}

/// What an activity makes of a game's end.
pub struct Conclusion {
    pub headline: Text,
    /// What playing again is called.
    pub again: Text,
    /// The rounds won by each side, in a match.
    pub wins: Option<[u8; 2]>,
    pub can_undo: bool,
    /// That to the other machine, if the round was against one.
    pub connection: Option<Rc<Connection>>,
}
