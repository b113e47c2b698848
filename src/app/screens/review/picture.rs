//! Drawing the review's screen: its tabs, the page on view, and the hints.

use super::layout::Layout;
use super::{Figures, Grading, Page, ReviewScreen, Tab, boards, comparison, detail, overview, tab_area, time};
use crate::app::context::Context;
use crate::app::draw::Size::{Fit, Fixed};
use crate::app::draw::{Canvas, Type};
use crate::app::widgets::{Hint, body, dialog, draw_header, draw_hints, draw_labelled_button, draw_progress};
use crate::engine::Scope;
use crate::game::Side;
use crate::store::settings::{Key, Shortcut};
use crate::t;

impl ReviewScreen {
    pub(super) fn draw_page(&self, cx: &Context, canvas: &mut Canvas) {
        draw_header(canvas, t!("review-title"));
        self.draw_tabs(canvas);
        let mut hints = Vec::new();
        match (self.tab, &self.pace, &self.figures) {
            (.., Some(Figures { round, more, .. })) => {
                comparison::draw(canvas, *round, Side::BOTH.map(|side| self.player(side)), more.as_ref());
            }
            (Tab::Placements(side), ..) => hints = self.draw_placements(side, cx, canvas),
            (Tab::Time, Some(pace), _) => {
                hints = time::draw(canvas, body(cx.stage), self.time_page, pace, self.best.as_ref(), cx)
            }
            (Tab::Time, None, _) => {}
        }
        let page = self.next_page().map(|page| match page {
            Page::Lessons => t!("review-hint-lessons"),
            Page::Details => t!("review-hint-details"),
            Page::Figures => t!("review-hint-figures"),
        });
        let turn = page.map(|label| Hint::shortcut(&cx.profile.settings.keys, Shortcut::Review).labelled(label));
        hints.splice(hints.len().min(2)..hints.len().min(2), turn);
        hints.extend(self.tabs().map(|_| {
            Hint::new(
                &[Key::Tab],
                if self.pace.is_some() { t!("review-hint-other-tab") } else { t!("review-hint-other-player") },
            )
        }));
        hints.push(Hint::back());
        draw_hints(canvas, &hints);
    }

    fn draw_tabs(&self, canvas: &mut Canvas) {
        let Some(tabs) = self.tabs() else { return };
        for (index, tab) in tabs.into_iter().enumerate() {
            let name = match tab {
                Tab::Time => t!("review-tab-time"),
                Tab::Placements(_) if self.pace.is_some() => t!("review-tab-moves"),
                Tab::Placements(side) => self.player(side),
            };
            draw_labelled_button(canvas, tab_area(index, canvas.stage), &name, Type::Label, tab == self.tab);
        }
    }

    fn draw_waiting(&self, canvas: &mut Canvas, grading: &Grading) {
        let why_none = grading.walk.as_ref().map(|_| t!("review-no-pieces"));
        let differs = matches!(self.tab, Tab::Placements(side) if self.record.differs(side));
        let why = differs.then(|| t!("import-side-differs")).or(why_none);
        let (theme, is_grading, words) = (canvas.theme, why.is_none(), why.unwrap_or_else(|| t!("review-grading")));
        let (card, [line, track]) =
            dialog(canvas.stage, 600.0, [Fit(&words, Type::Body), Fixed(10.0).when(is_grading)]);
        canvas.card(card);
        canvas.text(line, &words, Type::Body.centered(theme.text));
        if is_grading {
            draw_progress(canvas, track, grading.progress.fraction(), theme.accent);
        }
    }

    /// Returns the hints for what it drew.
    fn draw_placements(&self, side: Side, cx: &Context, canvas: &mut Canvas) -> Vec<Hint> {
        let grading = &self.sides[side as usize];
        let shown = grading.walk.as_ref().and_then(|walk| Some((walk, walk.graded()?)));
        let Some((walk, graded)) = shown else {
            self.draw_waiting(canvas, grading);
            return Vec::new();
        };
        let layout = Layout::of(cx.stage, walk);
        overview::draw(canvas, &layout, walk);
        boards::draw(canvas, &layout, walk, graded, self.played_by(side));
        boards::draw_rival(canvas, layout.rival, graded, self.player(side.other()));
        let again = self.again();
        detail::draw(canvas, &layout, walk, graded, &again, cx);
        let keys = &cx.profile.settings.keys;
        let mut hints = vec![Hint::sideways(t!("review-hint-moments")), Hint::new(&[Key::Enter], again)];
        if !walk.is_simple() {
            hints.extend([
                Hint::new(&[Key::Up, Key::Down], t!("review-hint-what-follows")),
                Hint::new(&[Key::PageDown], t!("review-hint-next-piece")).aside(),
                Hint::new(&[Key::PageUp], t!("review-hint-previous-piece")).aside(),
            ]);
        }
        hints.push(Hint::shortcut(keys, Shortcut::Share));
        hints.push(Hint::shortcut(keys, Shortcut::Copy).aside());
        if self.can_take_over(side) && self.scope == Scope::Standard {
            hints.push(Hint::shortcut(keys, Shortcut::TakeOver).aside());
        }
        hints
    }
}
