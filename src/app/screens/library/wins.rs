//! The records of Versus: matches won and lost against each level of the CPU.

use super::list::AREA;
use crate::app::draw::{Canvas, Rect, Type};
use crate::app::widgets::row;
use crate::engine::CpuLevel;
use crate::game::Verdict;
use crate::store::Records;

pub fn draw(canvas: &mut Canvas, records: &Records) {
    let theme = canvas.theme;
    let at = |line: Rect, x, w| Rect { x, w, ..line };
    let head = Rect { y: AREA.y - 32.0, h: 28.0, ..AREA };
    for (x, name) in [(534.0, "Pieces/s"), (664.0, "Matches won"), (794.0, "Lost")] {
        canvas.text(at(head, x, 120.0), name, Type::Small.right(theme.dim));
    }
    for (index, level) in (1..).map_while(CpuLevel::new).enumerate() {
        let line = row(Rect { h: 43.0, ..AREA }, index, 2.0);
        let [won, lost] = [Verdict::Win, Verdict::Loss].map(|verdict| records.matches(level.get(), verdict));
        canvas.text(at(line, 46.0, 110.0), &format!("CPU {}", level.get()), Type::Strong.left(theme.text));
        canvas.text(at(line, 166.0, 380.0), level.description(), Type::Small.left(theme.dim));
        canvas.text(
            at(line, 534.0, 120.0),
            &format!("{:.1}", level.pieces_per_second()),
            Type::Small.right(theme.text),
        );
        canvas.text(
            at(line, 664.0, 120.0),
            &won.to_string(),
            Type::Strong.right(if won > 0 { theme.good } else { theme.dim }),
        );
        canvas.text(at(line, 794.0, 120.0), &lost.to_string(), Type::Small.right(theme.dim));
    }
}
