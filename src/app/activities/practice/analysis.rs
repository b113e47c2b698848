//! Practice's analysis: the best few placements with their lines, and whether a perfect clear is in sight.

use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Diagram, GAP, Rect, Stage, TIGHT, Type, Vec2, inset};
use crate::app::table::TableLayout;
use crate::engine::{self, Aim, Analysis, Continuation};
use crate::game::Game;
use crate::learn;
use crate::t;
use crate::text::{self, Text};

/// No more pieces of a line are outlined.
const MOST_OUTLINED: usize = 7;

/// The line for the heading, and the cards of as many lines as have room.
fn places(stage: Stage, count: usize) -> (Rect, Vec<Rect>) {
    let layout = TableLayout::solo(stage);
    let over = Rect { x: layout.right.x, w: layout.right.w, ..layout.note };
    let [heading, list] =
        if layout.is_upright() { layout.right.rows([Fixed(over.h), Fill], 0.0) } else { [over, layout.right] };
    let count = count.min((list.h / 76.0) as usize);
    let list = list.top(count as f32 * 104.0);
    (heading, (0..count).map(|index| list.row(index, count, TIGHT)).collect())
}

#[derive(Default)]
pub struct Analyst {
    thinking: Task<Analysis>,
    /// Whether the game has changed since the latest thought began. One thought at a time is enough for a brush.
    is_stale: bool,
    analysis: Option<Analysis>,
    /// Which line is drawn on the matrix.
    shown: usize,
}

impl Analyst {
    pub fn forget(&mut self) {
        (self.is_stale, self.analysis, self.shown) = (true, None, 0);
    }

    pub fn follow(&mut self, game: &Game, cx: &Context) {
        if let Some(analysis) = self.thinking.take()
            && !self.is_stale
        {
            self.analysis = Some(analysis);
        }
        if self.analysis.is_none() && !self.thinking.is_pending() && game.piece().is_some() {
            let game = game.clone();
            self.thinking = cx.services.tasks.spawn(move || engine::analyse(&game, Aim::under(game.rules())));
            self.is_stale = false;
        }
    }

    /// Each with what is said of it. A perfect clear comes first.
    fn lines(&self) -> Vec<(Text, &Continuation)> {
        let Some(Analysis { choices, perfect_clear }) = &self.analysis else { return Vec::new() };
        let clear = perfect_clear.iter().map(|line| (t!("analysis-clear-in", count = line.placements.len()), line));
        let best = if perfect_clear.is_some() { t!("analysis-next-best") } else { t!("analysis-best") };
        let name = |index: usize, behind| if index == 0 { best.clone() } else { text::worth(behind) };
        clear
            .chain(choices.iter().enumerate().map(|(index, choice)| (name(index, choice.behind), &choice.line)))
            .collect()
    }

    pub fn show_next(&mut self) {
        self.shown = (self.shown + 1) % self.lines().len().max(1);
    }

    pub fn click(&mut self, at: Vec2, stage: Stage) {
        self.shown =
            places(stage, self.lines().len()).1.iter().position(|card| card.contains(at)).unwrap_or(self.shown);
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (theme, lines) = (canvas.theme, self.lines());
        let (heading, color) = match &self.analysis {
            None => (t!("analysis-thinking"), theme.dim),
            Some(Analysis { perfect_clear: Some(_), .. }) => (t!("analysis-perfect-clear"), theme.good),
            Some(_) => (t!("analysis-no-perfect-clear"), theme.dim),
        };
        let (top, cards) = places(canvas.stage, lines.len());
        canvas.text(top, heading, Type::Label.centered(color));
        for (index, ((name, line), card)) in lines.iter().zip(cards).enumerate() {
            let first = line.placements[0].piece;
            canvas.card(card);
            if index == self.shown {
                canvas.border(card, 2.0, theme.accent);
            }
            // A wide card has its words beside the picture.
            let (inner, is_wide) = (inset(card, GAP, TIGHT), card.w > 250.0);
            let [words, picture] =
                if is_wide { inner.columns([Fill, Fixed(150.0)], GAP) } else { inner.rows([Fixed(36.0), Fill], 0.0) };
            let name = if line.holds_first() { t!("analysis-with-hold", worth = name) } else { name.clone() };
            canvas.text(words, name, Type::Label.left(theme.text));
            let firsts = lines.iter().map(|(_, line)| line.placements[0].piece);
            let diagram = Diagram::fitting(canvas, picture.padded(2.0), 5).around(first, firsts);
            diagram.draw(canvas, game.matrix());
            diagram.draw_piece(canvas, first);
        }
        let Some((_, line)) = lines.get(self.shown) else { return };
        let outlines = learn::unfolded(game.matrix(), line.placements.iter().map(|placement| placement.piece));
        for (number, outline) in (1..=MOST_OUTLINED).zip(&outlines) {
            Diagram::over(&TableLayout::solo(canvas.stage).table).draw_outline(
                canvas,
                outline.shape,
                &outline.cells,
                text::number(number),
            );
        }
    }
}
