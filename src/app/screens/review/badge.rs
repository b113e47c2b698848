//! Each grade has a shape as well as a colour.

use crate::app::draw::{Canvas, Color, Icon, Theme, Vec2};
use crate::engine::Grade;

pub fn color(grade: Grade, theme: &Theme) -> Color {
    match grade {
        Grade::Best => theme.good,
        Grade::Good => theme.accent,
        Grade::Inaccuracy => theme.warning,
        Grade::Mistake => theme.warning.mixed(theme.danger, 0.55),
        Grade::Blunder => theme.danger,
    }
}

pub fn draw(canvas: &mut Canvas, center: Vec2, size: f32, grade: Grade) {
    let icon = match grade {
        Grade::Best => Icon::Star,
        Grade::Good => Icon::Check,
        Grade::Inaccuracy => Icon::Triangle,
        Grade::Mistake => Icon::Diamond,
        Grade::Blunder => Icon::Cross,
    };
    canvas.icon(center, size, icon, color(grade, canvas.theme));
}
