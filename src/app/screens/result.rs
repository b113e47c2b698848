//! A game's result, and what can be done next.

mod tip;

use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Type, inset, rect, vec2};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::launch::{Launch, Rival};
use crate::app::nav::{Nav, Order, Report, Route, WayOut};
use crate::app::screen::Screen;
use crate::app::table::copy_game;
use crate::app::table::panel::{Figure, Stat};
use crate::app::widgets::{Hint, Item, Menu, buttons, draw_card, draw_hints, draw_pair, row};
use crate::app::words;
use crate::game::{Ending, Game, Kit, Ranking, Side};
use crate::history::{Summary, Timeline};
use crate::learn::{Tip, digest};
use crate::store::settings::{Key, Shortcut};

/// Late presses must not dismiss the result.
const GUARD: Clock = 700;
/// After a top out, take-over goes back this many pieces.
const PIECES_BACK: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Again,
    Undo,
    SameShapes,
    NewShapes,
    TakeOver,
    Review,
    Watch,
    Leave,
    Lesson,
}

pub struct ResultScreen {
    report: Report,
    /// What the game came to, in the measure of its mode.
    result: String,
    figures: Vec<Figure>,
    summary: Summary,
    tip: Option<Tip>,
    menu: Menu,
    /// The menu shows from then on.
    opens: Clock,
}

impl ResultScreen {
    pub fn new(report: Report, cx: &Context) -> ResultScreen {
        let summary = Summary::of_timeline(&report.timeline);
        let (result, figures) = (result(&report.timeline, &summary), figures(&report.timeline));
        let tip = tip::after(&report, &summary, cx);
        ResultScreen { report, result, figures, summary, tip, menu: Menu::default(), opens: cx.now + GUARD }
    }

    fn played(&self) -> &Game {
        self.report.timeline.round().player()
    }

    /// The bare old game starts again on any key.
    fn is_bare(&self) -> bool {
        self.played().rules().kit == Kit::Bare
    }

    fn items(&self) -> Vec<Item<Choice>> {
        let Report { again, way_out, conclusion, .. } = &self.report;
        let topped_out = self.played().ending() == Some(Ending::TopOut) && self.played().tally().pieces > 0;
        // Another machine has a say in what is played next.
        let is_free = again.rival != Some(Rival::Distant);
        let entries = [
            Some((Choice::Again, conclusion.again)),
            conclusion.can_undo.then_some((Choice::Undo, "Undo")),
            again.seed.is_some().then_some((Choice::NewShapes, "New shapes")),
            (is_free && again.seed.is_none()).then_some((Choice::SameShapes, "Same shapes again")),
            (is_free && topped_out).then_some((Choice::TakeOver, "Go back ten shapes")),
            Some((Choice::Review, "Review")),
            Some((Choice::Watch, "Watch the replay")),
            Some((Choice::Leave, way_out.name())),
        ];
        let entries: Vec<_> = entries.into_iter().flatten().collect();
        let first = match conclusion.wins {
            Some(_) => rect(330.0, 378.0, 300.0, 38.0),
            None if self.tip.is_some() => rect(656.0, 66.0, 264.0, 48.0),
            None => rect(656.0, 370.0 - entries.len() as f32 * 28.0, 264.0, 48.0),
        };
        let mut items = buttons(first, entries);
        items.extend(buttons(tip::LESSON, self.tip.map(|_| (Choice::Lesson, "Take the lesson"))));
        items
    }

    fn choice(&mut self, input: &Input, cx: &mut Context) -> Option<Choice> {
        if input.menu_key() == Some(MenuKey::Back) {
            return Some(Choice::Leave);
        }
        if self.is_bare() && matches!(input, Input::KeyDown(Stroke { alt: false, .. })) {
            return Some(Choice::Again);
        }
        let items = self.items();
        let choice = match cx.shortcut(input, &[Shortcut::Undo, Shortcut::Review, Shortcut::TakeOver, Shortcut::Copy]) {
            Some(Shortcut::Undo) => Choice::Undo,
            Some(Shortcut::Review) => Choice::Review,
            Some(Shortcut::TakeOver) => Choice::TakeOver,
            Some(_) => {
                copy_game(&self.report.timeline, cx);
                return None;
            }
            // A hand that is still dropping pieces must not dismiss the result either.
            None if matches!(input, Input::KeyDown(Stroke { key: Key::Space, .. })) => return None,
            None => self.menu.chosen(&items, input, cx)?,
        };
        items.iter().any(|item| item.id == choice).then_some(choice)
    }

    fn take_over(&self, cx: &Context) -> Option<Nav> {
        let timeline = &self.report.timeline;
        let mark = timeline.marks().get(timeline.marks().len().saturating_sub(PIECES_BACK + 1))?;
        let launch = Launch::taking_over(timeline, mark.moment, &cx.settings)?;
        // One try after another all lead back to the same place.
        Some(match self.report.way_out {
            WayOut::Back => Nav::Answer(Order::Play(launch)),
            WayOut::Title => Nav::Open(Route::TakeOver(launch)),
        })
    }

    fn draw_rank(&self, canvas: &mut Canvas, line: Rect, cx: &Context) {
        let (theme, name, variant) = (canvas.theme, &self.report.name, self.report.again.variant());
        let is_record = cx.records.is_record(name, variant);
        if is_record || cx.records.has_fewest_pieces(name, variant) {
            let cheer = if is_record { "New record" } else { "Fewest pieces yet" };
            canvas.text(line, cheer, Type::Label.centered(theme.warning));
            let reach = Type::Label.width(cheer) / 2.0 + 20.0;
            for side in [-1.0, 1.0] {
                canvas.icon(line.center() + vec2(side * reach, 0.0), 18.0, Icon::Star, theme.warning);
            }
            return;
        }
        let text = match (cx.records.rank(name, variant), cx.records.best(variant)) {
            (Some(1), _) if self.tip.is_some() => String::new(),
            (Some(_), Some(best)) if self.tip.is_some() => format!("Best {}", words::result(&best.summary)),
            (Some(1), _) => "Rank 1".into(),
            (Some(rank), Some(best)) => format!("Rank {rank} · best {}", words::result(&best.summary)),
            _ => "Unranked".into(),
        };
        canvas.text(line, &text, Type::Label.centered(theme.dim));
    }

    fn draw_card(&self, canvas: &mut Canvas, cx: &Context) {
        let (theme, conclusion) = (canvas.theme, &self.report.conclusion);
        let seed = format!("Seed {}", self.report.timeline.setup().seed);
        let is_match = conclusion.wins.is_some();
        let card = if is_match { rect(330.0, 38.0, 300.0, 330.0) } else { rect(40.0, 150.0, 264.0, 432.0) };
        draw_card(canvas, card);
        let line = |y: f32, h: f32| Rect { y: card.y + y, h, ..inset(card, 10.0, 0.0) };
        let pairs = if let Some([ours, theirs]) = conclusion.wins {
            let fits = |face: &Type| face.width(&conclusion.headline) <= card.w - 20.0;
            let face = [Type::Value, Type::Strong].into_iter().find(fits).unwrap_or(Type::Label);
            canvas.text(line(14.0, 40.0), &conclusion.headline, face.centered(theme.text));
            canvas.text(line(60.0, 56.0), &format!("{ours} – {theirs}"), Type::Display.centered(theme.accent));
            canvas.text(line(290.0, 28.0), &seed, Type::Small.centered(theme.dim));
            inset(line(126.0, 32.0), 20.0, 0.0)
        } else {
            let face = if Type::Display.width(&self.result) < card.w - 20.0 { Type::Display } else { Type::Value };
            canvas.text(line(16.0, 40.0), &conclusion.headline, Type::Value.centered(theme.text));
            canvas.text(line(62.0, 56.0), &self.result, face.centered(theme.accent));
            self.draw_rank(canvas, line(120.0, 26.0), cx);
            canvas.text(line(392.0, 28.0), &seed, Type::Small.centered(theme.dim));
            inset(line(160.0, 32.0), 12.0, 0.0)
        };
        for (index, (name, value)) in self.figures.iter().enumerate() {
            draw_pair(canvas, row(pairs, index, 0.0), name, value);
        }
        let accuracy = match cx.learning.digest(&self.report.name) {
            Some(digest) => digest.accuracy().map(words::accuracy),
            None => digest::is_telling(&self.summary).then(|| "–".into()),
        };
        // Of two people it would be only the first's.
        let is_one_player = !is_match || self.report.timeline.notes.cpu_level.is_some();
        if let Some(accuracy) = accuracy
            && is_one_player
        {
            draw_pair(canvas, row(pairs, self.figures.len(), 0.0), "Accuracy", &accuracy);
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let way_out = self.report.way_out.name();
        if self.is_bare() {
            return vec![Hint::new(&[], "Any key plays again"), Hint::new(&[Key::Escape], way_out)];
        }
        let mut hints = Hint::menu("Select", way_out);
        hints.extend(Hint::shortcuts(&cx.settings.keys, &[Shortcut::Restart, Shortcut::Review, Shortcut::Copy]));
        if self.report.conclusion.can_undo {
            hints.extend(Hint::shortcuts(&cx.settings.keys, &[Shortcut::Undo]));
        }
        hints
    }
}

fn result(timeline: &Timeline, summary: &Summary) -> String {
    let game = timeline.round().player();
    if game.rules().ranking == Ranking::Time && game.ending() != Some(Ending::Goal) {
        return format!("{} left", Stat::Left.read(game).1);
    }
    words::result(summary)
}

fn figures(timeline: &Timeline) -> Vec<Figure> {
    let (game, other) = (timeline.round().player(), timeline.round().game(Side::Opponent));
    let read = |&stat: &Stat| match (stat.read(game), other) {
        ((name, ours), Some(other)) if stat != Stat::Time => (name, format!("{ours} – {}", stat.read(other).1)),
        (figure, _) => figure,
    };
    Stat::in_result(game.rules()).iter().map(read).collect()
}

impl Screen for ResultScreen {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        // A short game's review is in by the time the tip shows, which then stays as it is.
        if self.tip.is_some() && cx.now < self.opens {
            self.tip = tip::after(&self.report, &self.summary, cx);
        }
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if cx.shortcut(input, &[Shortcut::Restart]).is_some() {
            return Some(Nav::Answer(Order::Restart));
        }
        if cx.now < self.opens {
            return None;
        }
        let choice = self.choice(input, cx)?;
        let Report { timeline, again, .. } = &self.report;
        let with_seed = |seed| Nav::Answer(Order::Play(Launch { seed, branch: None, ..again.clone() }));
        Some(match choice {
            Choice::Again => Nav::Answer(Order::Play(again.clone())),
            Choice::SameShapes => with_seed(Some(timeline.setup().seed)),
            Choice::NewShapes => with_seed(None),
            Choice::Undo => Nav::Answer(Order::Use(Shortcut::Undo)),
            Choice::TakeOver => self.take_over(cx)?,
            Choice::Review => Nav::Open(Route::Review(timeline.clone())),
            Choice::Watch => Nav::Open(Route::Viewer(timeline.clone())),
            Choice::Leave => Nav::Answer(Order::Leave),
            Choice::Lesson => Nav::Open(Route::Lesson(self.tip?.lesson)),
        })
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        self.draw_card(canvas, cx);
        if cx.now >= self.opens {
            self.menu.draw(canvas, &self.items());
            if let Some(tip) = self.tip {
                tip::draw(canvas, tip);
            }
            if !self.is_bare() {
                Hint::offer(canvas, &Hint::shortcuts(&cx.settings.keys, &[Shortcut::Copy]).collect::<Vec<_>>());
            }
            draw_hints(canvas, &self.hints(cx));
        }
    }

    fn next_change(&self, cx: &Context) -> Option<Clock> {
        (cx.now < self.opens).then_some(self.opens)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
