//! When a game's picture next changes with no input.

use super::activity::Activity;
use super::game_clock::GameClock;
use super::panel;
use super::session::Session;
use crate::app::clock::{Clock, soonest};
use crate::game::{Game, Millis, Side};

/// There is none while its clock stands.
pub fn next_frame(session: &Session, activity: &dyn Activity, clock: &GameClock) -> Option<Clock> {
    if !clock.is_started() {
        return None;
    }
    clock.next_count().or_else(|| delay(session, activity)).map(|delay| clock.after(delay))
}

/// A piece that rests darkens, the rows over a clear come down, the warning of garbage grows, and garbage arrives.
pub fn is_moving(game: &Game) -> bool {
    let is_arriving = game.travelling_rows() > 0 && game.ending().is_none();
    game.rested().is_some() || game.clear_pause_left().is_some() || game.warning().is_some() || is_arriving
}

fn delay(session: &Session, activity: &dyn Activity) -> Option<Clock> {
    let (round, game) = (session.round(), session.game());
    if !activity.is_timed() {
        return activity.next_change(game);
    }
    if !round.flights().is_empty() || Side::BOTH.into_iter().filter_map(|side| round.game(side)).any(is_moving) {
        return Some(0);
    }
    let until = |due: Millis| (due - round.time()).max(0) as Clock;
    soonest([session.next_due().map(until), Some(until(panel::next_tick(game))), activity.next_change(game)])
}
