//! A game's result, and what can be done next.

mod award;
mod card;
mod clicks;
mod honours;
mod layout;
mod sharing;
mod tip;

use jiff::civil::Date;

use self::card::Card;
use self::clicks::LateClicks;
use self::layout::Layout;
use crate::app::audio::Sound;
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::effects::sparks::{CONFETTI_LIFE, confetti};
use crate::app::draw::{Canvas, Skin, Stage};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::nav::{Launch, Nav, Order, Report, Rival, Route, Screen, WayOut};
use crate::app::table::{copy_daily_result, copy_game};
use crate::app::widgets::{Hint, Item, Leaving, Menu, buttons_in, draw_hints};
use crate::engine::CpuLevel;
use crate::game::{Action, Ending, Game};
use crate::history::GameRecord;
use crate::learn::Tip;
use crate::learn::medals::beaten_in;
use crate::store::settings::{Key, Seat, Shortcut};
use crate::t;
use crate::text::{self, Text};

/// The result counts up for this long, and meanwhile late presses can't dismiss it.
const COUNT: Clock = 700;
const TICK_GAP: Clock = 70;
/// Hard drops that come closer together than this are one burst.
const DROP_GAP: Clock = 600;
/// After a top out, take-over goes back this many pieces.
const PIECES_BACK: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Again,
    NextRival(CpuLevel),
    CopyDaily(Date),
    Undo,
    SamePieces,
    NewPieces,
    TakeOver,
    Review,
    Watch,
    Share,
    Leave,
    Lesson,
    More,
    Fewer,
}

pub struct ResultScreen {
    report: Report,
    card: Card,
    tip: Option<Tip>,
    menu: Menu,
    /// Whether the menu is at its second page, which has the less usual choices.
    shows_more: bool,
    /// The count ends then, and the menu shows.
    opens: Clock,
    next_tick: Clock,
    /// If the game was played by mouse.
    late_clicks: Option<LateClicks>,
    /// Until when a hard drop is still meant for the round, though its key may also work a menu.
    late_drops: Clock,
    /// Not once the connection to another machine has ended.
    can_play_on: bool,
    leaving: Leaving,
}

fn is_a_drop(input: &Input, cx: &Context) -> bool {
    let (Input::KeyDown(stroke) | Input::KeyRepeat(stroke)) = input else { return false };
    let drops = |seat| cx.profile.settings.keys.action(seat, stroke.chord()) == Some(Action::HardDrop);
    drops(Seat::First) || drops(Seat::Second)
}

impl ResultScreen {
    pub fn new(report: Report, cx: &Context) -> ResultScreen {
        let card = Card::new(&report, &cx.profile.records);
        let tip = tip::after(&report, &card.summary, cx);
        let (opens, next_tick) = (cx.now + COUNT, cx.now + TICK_GAP);
        let late_clicks = cx.by_mouse.then(|| LateClicks::new(&report.again, cx.stage, cx.now));
        ResultScreen {
            report,
            card,
            tip,
            menu: Menu::default(),
            shows_more: false,
            opens,
            next_tick,
            late_clicks,
            late_drops: opens,
            can_play_on: true,
            leaving: Leaving::default(),
        }
    }

    /// How far the count has come, from 0 to 1.
    fn counted(&self, cx: &Context) -> f32 {
        let left = if cx.profile.settings.display.reduced_motion { 0 } else { self.opens.saturating_sub(cx.now) };
        1.0 - left as f32 / COUNT as f32
    }

    /// How far the confetti has flown, while there is some.
    fn cheer(&self, cx: &Context) -> Option<f32> {
        let age = cx.now + COUNT / 2 - self.opens.min(cx.now + COUNT / 2);
        let is_flying = (1..CONFETTI_LIFE).contains(&age) && !cx.profile.settings.display.reduced_motion;
        (is_flying && self.card.is_triumph(&self.report)).then_some(age as f32 / CONFETTI_LIFE as f32)
    }

    fn played(&self) -> &Game {
        self.report.timeline.round().player()
    }

    /// The bare old game starts again on any key that doesn't work the menu.
    fn is_bare(&self) -> bool {
        Skin::of(self.played().rules()) == Skin::Bare
    }

    /// Whether leaving would. A match against another machine goes on in its lobby.
    fn would_end_match(&self) -> bool {
        let Report { again, conclusion, .. } = &self.report;
        let is_open = conclusion.wins.is_some_and(|wins| wins != [0; 2]) && !self.card.summary.deciding_round;
        is_open && again.rival != Some(Rival::Remote)
    }

    fn entries(&self, is_second_page: bool) -> Vec<(Choice, Text)> {
        let Report { again, way_out, conclusion, .. } = &self.report;
        let topped_out = self.played().ending() == Some(Ending::TopOut) && self.played().tally().pieces > 0;
        // Another machine has a say in what is played next.
        let is_free = again.rival != Some(Rival::Remote);
        // What is taken over is played against the CPU, which two friends don't expect.
        let can_go_back = is_free && again.rival != Some(Rival::Friend);
        let same_pieces = if again.branch.is_some() { t!("result-from-first-piece") } else { t!("result-same-pieces") };
        let play_again = (Choice::Again, conclusion.again.clone());
        // Whoever has beaten a rival is offered the next, and finds the rematch on the second page.
        let next_rival = beaten_in(&self.card.summary).and_then(|level| CpuLevel::after(Some(level)));
        let next_rival =
            next_rival.map(|level| (Choice::NextRival(level), t!("result-next-rival", name = text::rival(level))));
        let entries = if is_second_page {
            [
                next_rival.map(|_| play_again),
                Some((Choice::Watch, t!("result-watch"))),
                Some((Choice::Share, text::shortcut(Shortcut::Share))),
                again.seed.is_some().then(|| (Choice::NewPieces, t!("result-new-pieces"))),
                (is_free && again.seed.is_none()).then_some((Choice::SamePieces, same_pieces)),
                (can_go_back && topped_out).then(|| (Choice::TakeOver, t!("result-go-back", count = PIECES_BACK))),
                Some((Choice::Fewer, t!("result-fewer"))),
            ]
        } else {
            [
                next_rival.or(Some(play_again)),
                self.card.honours.day_done.map(|day| (Choice::CopyDaily(day), t!("daily-copy"))),
                conclusion.can_undo.then(|| (Choice::Undo, text::shortcut(Shortcut::Undo))),
                Some((Choice::Review, text::shortcut(Shortcut::Review))),
                Some((Choice::More, t!("result-more"))),
                Some((Choice::Leave, way_out.name())),
                None,
            ]
        };
        entries.into_iter().flatten().collect()
    }

    fn layout(&self, stage: Stage) -> Layout {
        Layout::of(stage, self.report.conclusion.wins.is_some(), self.entries(false).len(), self.tip)
    }

    fn items(&self, stage: Stage) -> Vec<Item<Choice>> {
        let layout = self.layout(stage);
        let mut items = buttons_in(layout.menu, self.entries(self.shows_more));
        // The others keep their places, since a click may be on its way.
        items.retain(|item| self.can_play_on || item.id != Choice::Again);
        items.extend(self.tip.map(|_| Item::button(Choice::Lesson, layout.lesson, t!("result-take-lesson"))));
        items
    }

    fn turn_page(&mut self, stage: Stage) -> Option<Nav> {
        self.shows_more = !self.shows_more;
        self.menu = Menu::on(Choice::More, &self.items(stage));
        None
    }

    fn choice(&mut self, input: &Input, cx: &mut Context) -> Option<Choice> {
        if input.menu_key() == Some(MenuKey::Back) {
            if self.shows_more {
                return Some(Choice::Fewer);
            }
            // The same key closes a review, and one press too many must not end the match.
            return (!self.would_end_match() || self.leaving.is_meant(cx)).then_some(Choice::Leave);
        }
        let works_menu = match input.menu_key() {
            Some(MenuKey::Confirm) => !input.is_space(),
            key => matches!(key, Some(MenuKey::Up | MenuKey::Down)),
        };
        if self.is_bare() && !works_menu && matches!(input, Input::KeyDown(Stroke { alt: false, .. })) {
            return Some(Choice::Again);
        }
        let items = self.items(cx.stage);
        let choice = match cx
            .shortcut(input, &[Shortcut::Undo, Shortcut::Review, Shortcut::TakeOver, Shortcut::Share, Shortcut::Copy])
        {
            Some(Shortcut::Undo) => Choice::Undo,
            Some(Shortcut::Review) => Choice::Review,
            Some(Shortcut::TakeOver) => Choice::TakeOver,
            Some(Shortcut::Share) => Choice::Share,
            Some(_) => {
                copy_game(&GameRecord::of_timeline(&self.report.timeline), cx);
                return None;
            }
            // A hand that is still dropping pieces must not dismiss the result either.
            None if input.is_space() => return None,
            None => self.menu.chosen(&items, input, cx)?,
        };
        let offered = [false, true].into_iter().flat_map(|page| self.entries(page)).map(|(choice, _)| choice);
        offered.chain([Choice::Lesson]).find(|&offered| offered == choice)
    }

    fn take_over(&self, cx: &Context) -> Option<Nav> {
        let timeline = &self.report.timeline;
        let mark = timeline.marks().get(timeline.marks().len().saturating_sub(PIECES_BACK + 1))?;
        let launch = Launch::taking_over(timeline, mark.moment, &cx.profile.settings)?;
        // One try after another all lead back to the same place.
        Some(match self.report.way_out {
            WayOut::Back => Nav::Answer(Order::Play(launch)),
            WayOut::Title => Nav::Open(Route::TakeOver(launch)),
        })
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let keys = &cx.profile.settings.keys;
        let mut hints = vec![Hint::choose(), Hint::new(&[Key::Enter], t!("hint-select"))];
        if self.is_bare() {
            hints.push(Hint::new(&[], t!("result-any-key")));
        } else {
            // Against another machine, the key only says that this side is ready.
            let is_remote = self.report.again.rival == Some(Rival::Remote);
            let again = if is_remote { t!("ready") } else { self.report.conclusion.again.clone() };
            hints.extend(self.can_play_on.then(|| Hint::shortcut(keys, Shortcut::Restart).labelled(again)));
            hints.push(Hint::shortcut(keys, Shortcut::Share));
            hints.extend(Hint::shortcuts(keys, &[Shortcut::Review, Shortcut::Copy]).map(Hint::aside));
            hints.extend(self.report.conclusion.can_undo.then(|| Hint::shortcut(keys, Shortcut::Undo)));
        }
        hints.push(if self.shows_more { Hint::back() } else { Hint::new(&[Key::Escape], self.report.way_out.name()) });
        hints
    }
}

impl Screen for ResultScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.card.follow(&self.report, &cx.profile.records);
        if self.can_play_on && self.report.is_disconnected() {
            self.can_play_on = false;
            // The first item goes. A selection of any other stays on it.
            if !self.shows_more {
                self.menu = Menu::at(self.menu.selected.checked_sub(1).unwrap_or(self.items(cx.stage).len() - 1));
            }
        }
        // A short game's review is in by the time the tip shows, which then stays as it is.
        if self.tip.is_some() && cx.now < self.opens {
            self.tip = tip::after(&self.report, &self.card.summary, cx);
        }
        if self.counted(cx) < 1.0 && cx.now >= self.next_tick && self.card.counts() {
            self.next_tick = cx.now + TICK_GAP;
            cx.services.audio.play(Sound::Count);
        }
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if self.late_clicks.as_mut().is_some_and(|clicks| clicks.takes(input, cx.now)) {
            return None;
        }
        if self.report.again.rival == Some(Rival::Friend) && cx.now < self.late_drops && is_a_drop(input, cx) {
            self.late_drops = self.late_drops.max(cx.now + DROP_GAP);
            return None;
        }
        // Restart lies among the keys of one of two players, who may still be pressing those.
        let is_late = cx.now < self.opens && self.report.again.rival == Some(Rival::Friend);
        if self.can_play_on && !is_late && cx.shortcut(input, &[Shortcut::Restart]).is_some() {
            return Some(Nav::Answer(Order::Restart));
        }
        if cx.now < self.opens {
            return None;
        }
        let choice = self.choice(input, cx)?;
        // Whoever comes back from where it leads finds the usual choices.
        if !matches!(choice, Choice::More | Choice::Fewer) && self.shows_more {
            (self.shows_more, self.menu) = (false, Menu::default());
        }
        let Report { timeline, again, .. } = &self.report;
        let with_seed = |seed| Nav::Answer(Order::Play(Launch { seed, branch: None, ..again.clone() }));
        Some(match choice {
            Choice::Again => Nav::Answer(Order::Play(again.clone())),
            Choice::NextRival(level) => {
                cx.profile.settings.game.set_cpu_level(level);
                Nav::Answer(Order::Play(Launch { rival: Some(Rival::Cpu(level.into())), ..again.clone() }))
            }
            Choice::CopyDaily(day) => {
                copy_daily_result(day, cx);
                return None;
            }
            Choice::SamePieces => with_seed(Some(timeline.setup().seed)),
            Choice::NewPieces => with_seed(None),
            Choice::Undo => Nav::Answer(Order::Use(Shortcut::Undo)),
            Choice::TakeOver => self.take_over(cx)?,
            Choice::Review => Nav::Open(Route::review(timeline)),
            Choice::Watch => Nav::Open(Route::Viewer(timeline.clone())),
            Choice::Share => Nav::Open(sharing::route(&self.report, &self.card, cx)),
            Choice::More | Choice::Fewer => self.turn_page(cx.stage)?,
            Choice::Leave => Nav::Answer(Order::Leave),
            Choice::Lesson => Nav::Open(Route::Lesson(self.tip?.lesson())),
        })
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let layout = self.layout(cx.stage);
        self.card.draw(canvas, layout.card, &self.report, self.counted(cx), self.shows_more, cx);
        if cx.now >= self.opens {
            self.menu.draw(canvas, &self.items(cx.stage));
            if let Some(tip) = self.tip {
                tip::draw(canvas, layout.tip, tip);
            }
            draw_hints(canvas, &self.hints(cx));
        }
        if let Some(medal) = self.card.honours.new_medal.filter(|_| self.counted(cx) > 0.5) {
            award::draw(canvas, layout.field, medal, self.cheer(cx));
        }
        if let Some(t) = self.cheer(cx) {
            confetti(canvas, layout.sky, t);
        }
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        if self.counted(cx) < 1.0 || self.cheer(cx).is_some() {
            return Some(cx.now);
        }
        (cx.now < self.opens).then_some(self.opens)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
