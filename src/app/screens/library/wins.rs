//! The records of Versus: matches won and lost against each level of the CPU.

use super::list::{part, place};
use crate::app::draw::{Canvas, Rect, Type};
use crate::app::widgets::draw_row;
use crate::engine::CpuLevel;
use crate::game::Verdict;
use crate::store::Records;

pub fn draw(canvas: &mut Canvas, area: Rect, records: &Records) {
    let (theme, (captions, list)) = (canvas.theme, area.split_top(30.0, 2.0));
    let figure = |line: Rect, index: usize| part(line, 504.0 + 130.0 * index as f32, 120.0);
    canvas.card(captions);
    for (index, name) in ["Pieces/s", "Matches won", "Lost"].into_iter().enumerate() {
        canvas.text(figure(captions, index), name, Type::Small.right(theme.dim));
    }
    for (index, level) in (1..).map_while(CpuLevel::new).enumerate() {
        let line = place(list, index);
        let [won, lost] = [Verdict::Win, Verdict::Loss].map(|verdict| records.matches(level.get(), verdict));
        draw_row(canvas, line, false);
        canvas.text(part(line, 16.0, 110.0), format!("CPU {}", level.get()), Type::Strong.left(theme.text));
        canvas.text(part(line, 136.0, 380.0), crate::text::cpu_skill(level), Type::Small.left(theme.dim));
        canvas.text(figure(line, 0), format!("{:.1}", level.pieces_per_second()), Type::Small.right(theme.text));
        canvas.text(figure(line, 1), won.to_string(), Type::Strong.right(if won > 0 { theme.good } else { theme.dim }));
        canvas.text(figure(line, 2), lost.to_string(), Type::Small.right(theme.dim));
    }
}
