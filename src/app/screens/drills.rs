//! The drills for strong players, and how each has been going.

use strum::VariantArray;

use crate::app::context::Context;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Scene, Stage, TIGHT, Type, View, inset};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{Hint, Item, Look, Menu, Preview, body, draw_header, draw_hints, wants_back};
use crate::game::Matrix;
use crate::learn::{DrillKind, DrillRecords};
use crate::t;
use crate::text::{self, Text};

const WIDEST: f32 = 820.0;
const HIGHEST_CARD: f32 = 170.0;

#[derive(Default)]
pub struct Drills {
    menu: Menu,
}

fn items(stage: Stage) -> Vec<Item<DrillKind>> {
    let (page, count) = (body(stage), DrillKind::VARIANTS.len());
    let list = page.centered(WIDEST, page.h).top(count as f32 * HIGHEST_CARD);
    let item = |(index, &id)| Item { id, area: list.row(index, count, GAP), label: Text::default(), look: Look::Row };
    DrillKind::VARIANTS.iter().enumerate().map(item).collect()
}

/// What it is about, and a stack that stands for it.
fn look(drill: DrillKind) -> (Text, &'static str) {
    match drill {
        DrillKind::AnyOpener => (t!("drills-any-opener-about"), "...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO"),
        DrillKind::SecondPerfectClear => (t!("drills-second-about"), "LLL......./LOO......./JOO......./JJJIIII..."),
        DrillKind::PerfectClearRun => (t!("drills-run-about"), "LLLIIII.SS/LOO....SST/JOO...ZZTT/JJJ....ZZT"),
        DrillKind::Defence => {
            (t!("drills-defence-about"), "JJ.....SS./JOOLLLSST./XXXXXX.XXX/XXXXXX.XXX/XX.XXXXXXX/XX.XXXXXXX")
        }
    }
}

fn record(drill: DrillKind, records: &DrillRecords) -> Text {
    match (drill, records.of(drill).rate()) {
        (DrillKind::PerfectClearRun, _) if records.best_run > 0 => t!("best-result", result = records.best_run),
        (_, rate) => rate.map(|rate| text::percent(rate as f64)).unwrap_or_default(),
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, drill: DrillKind, records: &DrillRecords) {
    let (theme, (about, stack), figure) = (canvas.theme, look(drill), record(drill, records));
    let inner = inset(area, PAD, GAP);
    let [picture, words] = inner.columns([Fixed((inner.h * 1.4).min(inner.w * 0.24)), Fill], PAD);
    let face = if area.h < 120.0 { Type::Small } else { Type::Body };
    let [heading, rest] = words.centered(words.w, 110.0).rows([Fixed(Type::Heading.line()), Fill], TIGHT);
    let [name, end] = heading.columns([Fill, Fit(&figure, Type::Label)], GAP);
    let matrix = Matrix::from_text(&stack.split('/').collect::<Vec<_>>()).unwrap_or_default();
    Preview::of_matrix(matrix).draw(canvas, picture.centered(picture.w, picture.w * 0.72));
    canvas.text(name, text::drill_name(drill), Type::Heading.left(theme.text));
    canvas.text(end, &figure, Type::Label.right(theme.accent));
    canvas.paragraph(rest, about, face.left(theme.dim));
}

impl Screen for Drills {
    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        self.menu.chosen(&items(cx.stage), input, cx).map(|drill| Nav::Open(Route::Drill(drill)))
    }

    fn backdrop(&self) -> (Scene, View) {
        (Scene::LEARN, View::Veiled)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let items = items(cx.stage);
        draw_header(canvas, t!("learn-drills"));
        self.menu.draw(canvas, &items);
        items.iter().for_each(|item| draw_card(canvas, item.area, item.id, &cx.profile.learning().drills));
        draw_hints(canvas, &Hint::menu(t!("hint-play"), t!("back")));
    }
}
