//! A moment of a review: what was played beside the better line, a piece at a time.

use std::ops::Range;

use super::{Frames, draw_signature};
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, Diagram, GAP, PAD, Rect, Scene, Stage, TIGHT, Type, View, inset};
use crate::app::nav::{Line, Lines};
use crate::game::Millis;
use crate::store::settings::Settings;
use crate::t;
use crate::text::{self, Text};

const SIZE: [f32; 2] = [640.0, 600.0];
/// The first frame has the words to read, and the last the two outcomes to compare.
const FIRST_LOOK: Millis = 3500;
const LAST_LOOK: Millis = 3000;
const STEP: Millis = 1000;

pub struct LinesPicture {
    pub lines: Lines,
    pub settings: Settings,
}

impl LinesPicture {
    /// With so many pieces of each line placed before the one on view.
    pub fn canvas(&self, step: usize, scale: f32) -> Canvas {
        let (stage, Lines { sides, title, words, place, .. }) = (Stage::exactly(SIZE.into(), scale), &self.lines);
        let mut canvas = Canvas::showing(None, stage, (Scene::LEARN, View::Veiled), &self.settings);
        canvas.backdrop = None;
        let (theme, page) = (canvas.theme, stage.room().padded(PAD));
        let sizes = [Fit(title, Type::Value), Fit(words, Type::Small), Fill, Fixed(Type::Small.line())];
        let [head, under, boards, foot] = page.rows(sizes, GAP);
        canvas.text(head, title, Type::Value.left(theme.text));
        canvas.paragraph(under, words, Type::Small.left(theme.text));
        let rows = sides.iter().flat_map(|line| &line.plies).map(|ply| ply.height()).max().unwrap_or(0) + 1;
        for (index, line) in sides.iter().enumerate() {
            draw_line(&mut canvas, boards.column(index, 2, GAP), line, step, rows);
        }
        draw_signature(
            &mut canvas,
            foot,
            Text::list([place.clone(), t!("place-of", place = step + 1, count = self.count())]),
        );
        canvas
    }
}

fn draw_line(canvas: &mut Canvas, card: Rect, line: &Line, step: usize, rows: usize) {
    let (theme, words) = (canvas.theme, Fixed(Type::Label.line()));
    let [title, board, _, tag] = card.padded(GAP).rows([Fixed(Type::Heading.line()), Fill, words, words], TIGHT);
    let (diagram, ink) =
        (Diagram::fitting(canvas, inset(board, PAD, 0.0), rows), if line.is_good { theme.good } else { theme.danger });
    canvas.card(card);
    canvas.text(title, &line.title, Type::Heading.centered(ink));
    let Some(ply) = line.plies.get(step).or(line.plies.last()) else { return };
    diagram.draw(canvas, ply.before.matrix());
    diagram.draw_piece(canvas, ply.placement.piece);
    diagram.draw_columns(canvas);
    if step == 0 {
        let cells = ply.placement.piece.cells();
        let beside: Vec<_> = line.marks.iter().copied().filter(|cell| !cells.contains(cell)).collect();
        diagram.draw_marks(canvas, &beside, ink);
    }
    if let Some(clear) = text::clear(ply.placement.piece.shape, &ply.outcome).filter(|_| step < line.plies.len()) {
        canvas.text(tag, clear, Type::Label.centered(theme.good));
    }
}

impl Frames for LinesPicture {
    fn count(&self) -> usize {
        self.lines.sides.iter().map(|line| line.plies.len()).fold(1, usize::max)
    }

    fn draw(&self, frames: Range<usize>, take: &mut dyn FnMut(Canvas, Millis)) {
        for step in frames {
            let time = match step {
                0 => FIRST_LOOK,
                _ if step + 1 == self.count() => LAST_LOOK,
                _ => STEP,
            };
            take(self.canvas(step, 1.0), time);
        }
    }
}
