//! A game by oneself, against one's own record.

use super::hint::Hinter;
use super::prompts::Prompts;
use super::race::Race;
use crate::app::audio::Sound;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::draw::effects::Tone;
use crate::app::draw::{Canvas, Rect, Type};
use crate::app::nav::Order;
use crate::app::table::{Activity, Observed, Session, TableCommand, TableLayout};
use crate::app::widgets::Hint;
use crate::game::{Event, Game, Goal, Millis, Ranking, Rules, Tally};
use crate::history::Summary;
use crate::store::Fate;
use crate::store::settings::{Bindings, Shortcut};
use crate::t;
use crate::text;

/// A long game that has run this long is only left by holding restart.
pub(super) const PRECIOUS_AFTER: Millis = 30_000;

#[derive(Default)]
pub struct Solo {
    /// The best game before this one, unless this one has no rank.
    best: Option<Summary>,
    is_beaten: bool,
    race: Option<Race>,
    /// That of the records in which the best game was last looked for, and whether it was to be raced.
    looked_at: Option<(u32, bool)>,
    prompts: Prompts,
    /// Only a game that is played on from some moment has hints, since it has no rank.
    hint: Option<Hinter>,
}

/// Whether it is a short game against the clock, which is raced and often restarted.
fn is_raced(rules: &Rules) -> bool {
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
    /// The records may come in after a game that was started from the command line.
    fn follow_best(&mut self, session: &Session, cx: &Context) {
        let races = cx.profile.settings.game.race_best && is_raced(session.game().rules());
        if self.looked_at != Some((cx.profile.records.revision(), races)) && !session.timeline.round().is_over() {
            self.looked_at = Some((cx.profile.records.revision(), races));
            let variant = session.launch.variant;
            if session.launch.seed.is_none() && !session.is_taken_over() {
                self.best = cx.profile.records.best_to_beat(variant).copied();
                self.is_beaten = self.lead(session.game()).is_some();
            }
            let new_race = || Some(Race::against(cx.profile.records.best(variant)?, cx));
            self.race = if races { self.race.take().or_else(new_race) } else { None };
        }
        if let Some(race) = &mut self.race {
            race.follow(session.game());
        }
    }

    /// This game's merit and the best's.
    fn merits(&self, game: &Game) -> Option<(u64, u64)> {
        let best = self.best.as_ref()?;
        merit(game.rules(), game.tally(), game.time()).zip(merit(game.rules(), &best.tally, best.time_ms))
    }

    /// By how much the record has fallen, if it has. As on the result, points with no lines aren't cheered.
    fn lead(&self, game: &Game) -> Option<u64> {
        let (ours, best) = self.merits(game)?;
        let counts = game.tally().lines > 0 || game.rules().ranking != Ranking::Score;
        (ours > best && counts).then(|| ours - best)
    }

    /// Over the queue, with a bar that fills on the way to it.
    fn draw_best(&self, canvas: &mut Canvas, game: &Game) {
        let (theme, Some(best)) = (canvas.theme, &self.best) else { return };
        let (words, color) = match (self.lead(game), game.rules().ranking) {
            (None, _) => (t!("best-result", result = text::result(best)), theme.text),
            (Some(lead), Ranking::Score) => (t!("record-beaten-by", lead = lead), theme.gold),
            (Some(lead), _) => (t!("record-beaten-by", lead = text::long_time(lead)), theme.gold),
        };
        let TableLayout { note, table, .. } = TableLayout::solo(canvas.stage);
        let line = note.top(note.h - 8.0);
        canvas.text(line, words, Type::Heading.left(color.standing_out(theme.background, 4.5)));
        if let Some((ours, best)) = self.merits(game) {
            let bar = Rect { y: line.bottom() + 2.0, h: 4.0, w: table.right_column().w, ..line };
            canvas.fill(Rect { y: bar.bottom(), h: 1.0, ..bar }, theme.text);
            canvas.fill(Rect { w: bar.w * (ours as f32 / best.max(1) as f32).min(1.0), ..bar }, color);
        }
    }
}

impl Activity for Solo {
    fn fate(&self) -> Option<Fate> {
        Some(Fate::Suspended)
    }

    fn begin(&mut self, session: &mut Session, cx: &mut Context) {
        let game = session.game();
        *self = Solo {
            prompts: Prompts::new(game, cx),
            hint: session.is_taken_over().then(Hinter::default),
            ..Solo::default()
        };
        self.follow_best(session, cx);
    }

    fn observe(&mut self, events: &[Event], session: &mut Session, cx: &mut Context) -> Observed {
        self.prompts.observe(events, cx);
        self.hint.iter_mut().for_each(|hint| hint.follow(events));
        self.follow_best(session, cx);
        if !self.is_beaten && self.lead(session.game()).is_some() {
            self.is_beaten = true;
            session.effects[0].announce(t!("result-new-record"), Tone::Gold);
            cx.services.audio.play(Sound::Record);
        }
        Observed::GoesOn
    }

    fn tools(&self) -> &'static [Shortcut] {
        if self.hint.is_some() { &[Shortcut::Hint] } else { &[] }
    }

    fn hints(&self, keys: &Bindings) -> Vec<Hint> {
        Hint::shortcuts(keys, self.tools()).collect()
    }

    fn obey(&mut self, order: Order, session: &mut Session, cx: &mut Context) -> Option<TableCommand> {
        if let Order::Use(Shortcut::Hint) = order {
            self.hint.as_mut()?.ask(session.game(), cx);
        }
        None
    }

    fn next_change(&self, game: &Game) -> Option<Clock> {
        let race = self.race.as_ref().and_then(Race::next_due).map(|due| (due - game.time()).max(0) as Clock);
        soonest([race, self.prompts.next_change(game)])
    }

    fn is_precious(&self, game: &Game) -> bool {
        !is_raced(game.rules()) && game.time() > PRECIOUS_AFTER
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session, cx: &Context) {
        self.draw_best(canvas, session.game());
        self.prompts.draw(canvas, session.game(), cx);
        // They have the same place.
        match (&self.hint, &self.race) {
            (Some(hint), _) if hint.is_shown() => hint.draw(canvas, cx),
            (_, Some(race)) => race.draw(canvas),
            _ => {}
        }
    }
}
