//! How an import is going, and what could not be imported. A single game is opened at once.

use super::PAGE_WIDTH;
use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Type, inset};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    BUTTON, Hint, Item, LOW_BUTTON, Menu, Rows, STAT_HEIGHT, Scroll, body, draw_header, draw_help, draw_hints,
    draw_progress, draw_stat, wants_back,
};
use crate::history::text::file_name;
use crate::store::settings::Key;
use crate::t;
use crate::text::{self, Text};

/// A failure has its file's name, and two lines for the cause.
const FAILURE_HEIGHT: f32 = 72.0;

#[derive(Default)]
pub struct Importing {
    menu: Menu,
    scroll: Scroll,
}

struct Layout {
    status: Rect,
    failures: Rows,
    button: Rect,
    note: Rect,
}

fn layout(cx: &Context) -> Layout {
    let (page, failed) = (body(cx.stage).centered(PAGE_WIDTH, f32::MAX), cx.profile.import_progress().failed.len());
    let note = Type::Small.height(&t!("import-independent"), page.w - 2.0 * PAD) + GAP;
    let list = Between(FAILURE_HEIGHT, failed as f32 * (FAILURE_HEIGHT + 2.0)).when(failed > 0);
    let sizes = [
        Fill,
        Fixed(STAT_HEIGHT + 2.0 * PAD),
        list,
        Fixed(if cx.stage.is_low() { LOW_BUTTON } else { BUTTON }),
        Fill,
        Fixed(note),
    ];
    let [_, status, list, button, _, note] = page.rows(sizes, GAP);
    let failures = Rows::of(list, failed, (FAILURE_HEIGHT, FAILURE_HEIGHT));
    Layout { status, failures, button: button.centered(360.0, button.h), note }
}

/// Its button leads to the games, if there are any.
fn items(layout: &Layout, cx: &Context) -> Vec<Item<bool>> {
    let has_games = cx.profile.import_progress().latest.is_some();
    vec![Item::button(has_games, layout.button, if has_games { t!("import-show-games") } else { t!("close") })]
}

impl Screen for Importing {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        let progress = cx.profile.import_progress();
        let only = progress.latest.clone().filter(|_| progress.total == 1 && !cx.profile.is_importing())?;
        Some(Nav::Instead(Route::ImportedGame(only)))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let layout = layout(cx);
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let last = self.scroll.on_view(layout.failures).last().map(|(index, _)| index);
        let first = self.scroll.on_view(layout.failures).next().map(|(index, _)| index);
        if [first, last].into_iter().any(|edge| self.scroll.input(input, layout.failures, edge)) {
            return None;
        }
        let has_games = self.menu.chosen(&items(&layout, cx), input, cx)?;
        Some(if has_games { Nav::Instead(Route::Imports) } else { Nav::Back })
    }

    fn gives_way_to(&self, route: &Route) -> bool {
        matches!(route, Route::Importing)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let (theme, layout, progress) = (canvas.theme, layout(cx), cx.profile.import_progress());
        let status = layout.status.padded(PAD);
        draw_header(canvas, t!("import-title"));
        canvas.card(layout.status);
        if cx.profile.is_importing() {
            let [words, track] = status.rows([Fill, Fixed(10.0)], GAP);
            let working = t!("import-working", done = progress.done(), total = progress.total);
            canvas.text(
                words,
                if progress.total == 0 { t!("import-looking") } else { working },
                Type::Body.centered(theme.text),
            );
            draw_progress(canvas, track, progress.done() as f32 / progress.total.max(1) as f32, theme.accent);
        } else if progress.total == 0 {
            canvas.text(status, t!("import-none-found"), Type::Body.centered(theme.text));
        } else {
            let counts = [
                (t!("import-added"), progress.added),
                (t!("import-known"), progress.known),
                (t!("import-failed"), progress.failed.len()),
            ];
            for (index, (name, count)) in counts.into_iter().enumerate() {
                draw_stat(canvas, status.column(index, 3, GAP), name, text::number(count), Type::centered);
            }
        }
        for (index, area) in self.scroll.on_view(layout.failures) {
            let (file, error) = &progress.failed[index];
            let [name, cause] = inset(area, PAD, 3.0).rows([Fixed(Type::Label.line()), Fill], 0.0);
            canvas.card(area);
            canvas.text(name, Text::own(file_name(file)), Type::Label.left(theme.text));
            canvas.text(cause, Text::from(error), Type::Small.left(theme.warning));
        }
        self.scroll.draw_bar(canvas, layout.failures);
        self.menu.draw(canvas, &items(&layout, cx));
        draw_help(canvas, layout.note, t!("import-independent"), theme.dim);
        draw_hints(canvas, &[Hint::new(&[Key::Enter], t!("hint-select")), Hint::back()]);
    }
}
