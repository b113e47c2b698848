//! A game by oneself, against one's own record.

use super::prompts::Prompts;
use super::race::Race;
use crate::app::audio::Sound;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::Canvas;
use crate::app::draw::effects::Tone;
use crate::app::table::{Activity, Observed, Session};
use crate::game::{Event, Game, Goal, Millis, Ranking, Rules, Tally};
use crate::store::Fate;

/// A long game that has run this long is only left by holding restart.
pub(super) const PRECIOUS_AFTER: Millis = 30_000;

#[derive(Default)]
pub struct Solo {
    /// The score or the time to beat, until it is beaten.
    record: Option<u64>,
    race: Option<Race>,
    /// That of the records in which a game to race was last looked for.
    looked_at: Option<u32>,
    prompts: Prompts,
}

/// Whether it is a short game against the clock, which is raced and often restarted.
fn is_timed(rules: &Rules) -> bool {
    rules.ranking == Ranking::Time || matches!(rules.goal, Goal::Time(_))
}

/// How well a game is doing, if its record can fall before its end.
fn merit(rules: &Rules, tally: &Tally, time: Millis) -> Option<u64> {
    match rules.ranking {
        Ranking::Score => Some(tally.score),
        Ranking::Endurance => Some(time.max(0) as u64),
        _ => None,
    }
}

impl Solo {
    fn follow_race(&mut self, session: &Session, cx: &Context) {
        if !cx.settings.game.race_best || !is_timed(session.game().rules()) {
            (self.race, self.looked_at) = (None, None);
            return;
        }
        // The records may come in after a game that was started from the command line.
        if self.race.is_none() && self.looked_at != Some(cx.records.revision()) {
            self.looked_at = Some(cx.records.revision());
            self.race = cx.records.best(session.launch.variant()).map(|record| Race::against(record, cx));
        }
        if let Some(race) = &mut self.race {
            race.follow(session.game());
        }
    }
}

impl Activity for Solo {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Suspended)
    }

    fn begin(&mut self, session: &mut Session, cx: &mut Context) {
        let game = session.game();
        *self = Solo { prompts: Prompts::new(game, cx), ..Solo::default() };
        if session.launch.seed.is_none() && !session.is_taken_over() {
            let best = cx.records.best(session.launch.variant()).map(|record| record.summary);
            let best = best.and_then(|best| merit(game.rules(), &best.tally, best.time_ms));
            self.record = best.filter(|&best| best > 0 && Some(best) >= merit(game.rules(), game.tally(), game.time()));
        }
        self.follow_race(session, cx);
    }

    fn observe(&mut self, events: &[Event], session: &mut Session, cx: &mut Context) -> Observed {
        self.prompts.observe(events, cx);
        self.follow_race(session, cx);
        let game = session.game();
        if self.record.is_some() && merit(game.rules(), game.tally(), game.time()) > self.record {
            self.record = None;
            session.effects[0].label("New record".into(), Tone::Good);
            cx.audio.play(Sound::Record);
        }
        Observed::GoesOn
    }

    fn next_change(&self, game: &Game) -> Option<Clock> {
        let race = self.race.as_ref().and_then(Race::next_due).map(|due| (due - game.time()).max(0) as Clock);
        soonest([race, self.prompts.next_change(game)])
    }

    fn is_precious(&self, game: &Game) -> bool {
        !is_timed(game.rules()) && game.time() > PRECIOUS_AFTER
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session, cx: &Context) {
        self.prompts.draw(canvas, session.game(), cx);
        if let Some(race) = &self.race {
            race.draw(canvas);
        }
    }
}
