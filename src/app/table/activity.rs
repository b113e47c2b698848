//! What surrounds a game on the table: a ranked game, a match, Practice, the trainer.

use super::panel::{self, Figure, Stat};
use super::session::Session;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Rect, Scene, Stage, Table, View};
use crate::app::input::Input;
use crate::app::nav::{Conclusion, Launch, Order, Route};
use crate::app::widgets::Hint;
use crate::game::{Action, Command, Ending, Event, Game, Goal, PREVIEW, Ranking, Side};
use crate::store::Fate;
use crate::store::settings::{Bindings, Shortcut};
use crate::t;
use crate::text::Text;

/// What an activity has the table do.
pub enum TableCommand {
    /// Apply these to the player's game.
    Apply(Vec<Command>),
    /// Take note that the timeline has gone to another moment.
    Rewound,
    /// Put this game in its place.
    Restart(Launch),
    /// Stop the clock and open a screen, which answers with an [`Order`].
    Ask(Route),
    Leave,
}

/// What an activity has made of a game's events.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Observed {
    GoesOn,
    /// It has taken a placement back.
    Rewound,
    /// The game that a restart gives is to take this one's place at once.
    Replaced,
}

/// What Esc does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Escape {
    /// So does a loss of focus.
    Pauses,
    /// Any other key for a pause still pauses.
    GoesBack,
    /// The game can't be stopped or restarted. The activity gets the key, and a wish to play again, as orders.
    AsksToLeave,
}

/// It sees a game's events, adds to the picture, and says what restart means, what the end means, and whether the game
/// is saved. It outlives a restart.
pub trait Activity {
    /// What becomes of a game that is left in the middle, or `None` if its games are never saved.
    fn fate(&self) -> Option<Fate>;

    /// Whether time matters in it. If not, it has no countdown or result.
    fn is_timed(&self) -> bool {
        true
    }

    fn escape(&self) -> Escape {
        if self.is_timed() { Escape::Pauses } else { Escape::GoesBack }
    }

    /// Whether the keys move the piece just now.
    fn is_steered(&self) -> bool {
        true
    }

    /// Whether the mouse may play on the matrix. It doesn't where keys are counted, or where it paints.
    fn takes_mouse(&self) -> bool {
        true
    }

    /// The game to draw in place of the player's.
    fn shown<'a>(&'a self, game: &'a Game) -> &'a Game {
        game
    }

    /// The game whose colours the table has, if it is not the one being played.
    fn coloured_by(&self) -> Option<&Game> {
        None
    }

    /// A game has been put on the table, new or in mid-play.
    fn begin(&mut self, _session: &mut Session, _cx: &mut Context) {}

    /// Called after each change to the game, even one that had no events.
    fn observe(&mut self, _events: &[Event], _session: &mut Session, _cx: &mut Context) -> Observed {
        Observed::GoesOn
    }

    /// Called in each frame while the game runs.
    fn tick(&mut self, _cx: &mut Context) -> Option<TableCommand> {
        None
    }

    /// The shortcuts that it answers, as [`Order::Use`].
    fn tools(&self) -> &'static [Shortcut] {
        &[]
    }

    /// An order that is not the table's own.
    fn obey(&mut self, _order: Order, _session: &mut Session, _cx: &mut Context) -> Option<TableCommand> {
        None
    }

    /// An input that neither steers nor is a shortcut, while the game runs.
    fn input(&mut self, _input: &Input, _session: &mut Session, _cx: &mut Context) -> Option<TableCommand> {
        None
    }

    /// The clock has stopped, with every key and button let go.
    fn halt(&mut self) {}

    /// The table is about to take an order, perhaps from a screen that has covered it for a while.
    fn resume(&mut self, _cx: &Context) {}

    /// What the screen below is told when the table is left.
    fn parting_order(&self, _cx: &Context) -> Order {
        Order::Return
    }

    /// The table is being left.
    fn close(&mut self, _session: &mut Session, _cx: &mut Context) {}

    /// When its part of the picture next changes by itself, in time from now.
    fn next_change(&self, _game: &Game) -> Option<Clock> {
        None
    }

    /// The game that a restart gives.
    fn again(&self, session: &Session) -> Launch {
        session.launch.clone()
    }

    /// Whether the game is worth so much by now that restart has to be held.
    fn is_precious(&self, _game: &Game) -> bool {
        false
    }

    /// Whether the player may hold, if the rules do.
    fn allows_hold(&self) -> bool {
        true
    }

    /// How many pieces are still to be placed, the falling and the held one included, if they run out.
    fn pieces_left(&self, _game: &Game) -> Option<usize> {
        None
    }

    /// Whether its task is done, so that no more pieces are shown to come.
    fn is_solved(&self) -> bool {
        false
    }

    /// The game has ended, and is about to be saved.
    fn conclude(&mut self, session: &mut Session) -> Conclusion {
        solo_conclusion(session)
    }

    fn figures(&self, game: &Game) -> Vec<Figure> {
        panel::read_all(Stat::in_play(game.rules()), game)
    }

    /// How many of the pieces to come it shows at most, if it allows no hold.
    fn previews(&self) -> usize {
        PREVIEW
    }

    /// The moves that are worth a hint, if not all are.
    fn needed_moves(&self) -> Option<&[Action]> {
        None
    }

    /// Its own hints, for the foot.
    fn hints(&self, _keys: &Bindings) -> Vec<Hint> {
        Vec::new()
    }

    /// Where a clear may be named, given the room that is free under the hold.
    fn callout_area(&self, free: Rect, _stage: Stage) -> Rect {
        free
    }

    /// What lies behind the table.
    fn backdrop(&self, session: &Session) -> (Scene, View) {
        (Scene::of(session.launch.variant.mode(), session.game()), View::Open)
    }

    /// The name over a solo table, and a note on it.
    fn caption(&self, session: &Session, cx: &Context) -> (Text, Text) {
        (cx.name_of(session.launch.variant), why_unranked(session, &session.launch))
    }

    /// What stands over a side's matrix in a match, in any state.
    fn draw_heading(&self, _canvas: &mut Canvas, _table: &Table, _side: Side, _session: &Session) {}

    /// What it adds while the game runs.
    fn draw(&self, _canvas: &mut Canvas, _session: &Session, _cx: &Context) {}
}

pub fn solo_conclusion(session: &Session) -> Conclusion {
    let game = session.game();
    let headline = match (game.ending(), game.rules().goal) {
        (Some(Ending::TopOut), _) => t!("result-game-over"),
        (_, Goal::Time(_)) => t!("result-time-is-up"),
        _ => t!("result-finished"),
    };
    let again =
        if session.is_taken_over() || session.is_daily() { t!("result-try-again") } else { t!("result-play-again") };
    Conclusion { headline, again, wins: None, can_undo: false, connection: None }
}

pub fn why_unranked(session: &Session, launch: &Launch) -> Text {
    match (&launch.branch, launch.seed) {
        (Some(_), _) => t!("unranked-second-try"),
        (None, Some(_)) if session.is_daily() => t!("daily-title"),
        (None, Some(_)) if session.game().rules().ranking != Ranking::Unranked => t!("unranked-chosen-pieces"),
        (None, _) => Text::default(),
    }
}
