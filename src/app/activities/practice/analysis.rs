//! Practice's analysis: the best few placements with their lines, and whether a perfect clear is in sight.

use crate::app::context::{Context, Task};
use crate::app::draw::{Canvas, Diagram, Rect, Stage, Table, Type, Vec2, inset, rect};
use crate::app::widgets::row;
use crate::engine::{self, Aim, Analysis, Continuation};
use crate::game::Game;
use crate::learn;
use crate::text;

const NUMBERS: [&str; 7] = ["1", "2", "3", "4", "5", "6", "7"];

/// They end above the on-screen controller.
fn card(stage: Stage, index: usize) -> Rect {
    row(Rect { h: 94.0, ..Table::margin(stage) }, index, 6.0)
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
    fn lines(&self) -> Vec<(String, &Continuation)> {
        let Some(Analysis { choices, perfect_clear }) = &self.analysis else { return Vec::new() };
        let clear = perfect_clear.iter().map(|line| (format!("Clear in {}", line.placements.len()), line));
        let best = if perfect_clear.is_some() { "Next best" } else { "Best" };
        let name = |index: usize, behind| if index == 0 { best.into() } else { text::worth(behind).to_string() };
        clear
            .chain(choices.iter().enumerate().map(|(index, choice)| (name(index, choice.behind), &choice.line)))
            .collect()
    }

    pub fn show_next(&mut self) {
        self.shown = (self.shown + 1) % self.lines().len().max(1);
    }

    pub fn click(&mut self, at: Vec2, stage: Stage) {
        self.shown = (0..self.lines().len()).find(|&index| card(stage, index).contains(at)).unwrap_or(self.shown);
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (theme, lines) = (canvas.theme, self.lines());
        let (heading, color) = match &self.analysis {
            None => ("Thinking", theme.dim),
            Some(Analysis { perfect_clear: Some(_), .. }) => ("Perfect clear!", theme.good),
            Some(_) => ("No perfect clear", theme.dim),
        };
        canvas.text(Rect { y: 26.0, h: 30.0, ..Table::margin(canvas.stage) }, heading, Type::Label.centered(color));
        for (index, (name, line)) in lines.iter().enumerate() {
            let (card, first) = (card(canvas.stage, index), line.placements[0].piece);
            canvas.card(card);
            if index == self.shown {
                canvas.border(card, 2.0, theme.accent);
            }
            // A wide card has its words beside the picture.
            let (top, below) = (inset(Rect { h: 28.0, ..card }, 10.0, 0.0), rect(card.x, card.y + 28.0, card.w, 60.0));
            let (note, picture) = if card.w > 260.0 {
                (Rect { y: top.bottom() - 4.0, w: 32.0, ..top }, rect(card.right() - 168.0, card.y + 7.0, 160.0, 80.0))
            } else {
                (top, below)
            };
            canvas.text(top, name, Type::Label.left(theme.text));
            canvas.text(
                Rect { w: note.w.max(Type::Small.width("hold")), ..note },
                if line.holds_first() { "hold" } else { "" },
                Type::Small.right(theme.dim),
            );
            let diagram = Diagram::fitting(canvas, picture, 5).around(first);
            diagram.draw(canvas, game.matrix());
            diagram.draw_piece(canvas, first);
        }
        let Some((_, line)) = lines.get(self.shown) else { return };
        let outlines = learn::unfolded(game.matrix(), line.placements.iter().map(|placement| placement.piece));
        for (outline, number) in outlines.iter().zip(NUMBERS) {
            Diagram::over(&Table::SOLO).draw_outline(canvas, outline.shape, &outline.cells, number);
        }
    }
}
