//! Each grade has a shape as well as a colour.

use crate::app::draw::{Canvas, Color, Icon, Theme, Vec2};
use crate::engine::MoveGrade;

pub fn color(grade: MoveGrade, theme: &Theme) -> Color {
    match grade {
        MoveGrade::Best => theme.good,
        MoveGrade::Good => theme.accent,
        MoveGrade::Inaccuracy => theme.warning,
        MoveGrade::Mistake => theme.warning.mixed(theme.danger, 0.55),
        MoveGrade::Blunder => theme.danger,
    }
}

pub fn draw(canvas: &mut Canvas, center: Vec2, size: f32, grade: MoveGrade) {
    let icon = match grade {
        MoveGrade::Best => Icon::Star,
        MoveGrade::Good => Icon::Check,
        MoveGrade::Inaccuracy => Icon::Triangle,
        MoveGrade::Mistake => Icon::Diamond,
        MoveGrade::Blunder => Icon::Cross,
    };
    canvas.icon(center, size, icon, color(grade, canvas.theme));
}
