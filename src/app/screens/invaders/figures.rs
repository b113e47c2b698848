//! The show's figures: how many ships are hit, and how few flyweights they share.

use super::fleet::Fleet;
use super::sky::draw_ship;
use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Pose, Rect, Type, inset};
use crate::app::widgets::draw_progress;
use crate::t;
use crate::text::Text;

pub fn draw_strip(canvas: &mut Canvas, area: Rect, fleet: &Fleet) {
    let (theme, hits) = (canvas.theme, fleet.size() - fleet.living().count());
    let ships = t!("invaders-ships", count = fleet.size());
    let sizes = Text::list([ships, t!("invaders-designs", count = fleet.flyweights())]);
    // The bar stays where it is as the count grows.
    let widest = t!("invaders-hit", count = fleet.size());
    let columns = [Fixed(Type::Heading.width(&widest) + GAP), Fill, Fit(&sizes, Type::Small)];
    let [count, groove, end] = inset(area, PAD, 0.0).columns(columns, PAD);
    canvas.card(area);
    canvas.text(end, sizes, Type::Small.right(theme.dim));
    canvas.text(count, t!("invaders-hit", count = hits), Type::Heading.left(theme.text));
    draw_progress(canvas, groove.centered(groove.w, 6.0), hits as f32 / fleet.size() as f32, theme.good);
}

/// One ship of each livery, where there is room beside the sky.
pub fn draw_flyweights(canvas: &mut Canvas, area: Rect, fleet: &Fleet) {
    const ACROSS: usize = 5;
    let (theme, about) = (canvas.theme, t!("invaders-flyweights-about"));
    let [title, ships, words] = area.padded(PAD).rows([Fixed(Type::Value.line()), Fill, Fit(&about, Type::Small)], GAP);
    canvas.card(area);
    canvas.text(title, t!("invaders-flyweights"), Type::Value.left(theme.text));
    for (index, livery) in fleet.liveries().enumerate() {
        let place = ships.row(index % 2, 2, 0.0).column(index / 2, ACROSS, 0.0);
        draw_ship(canvas, place.center(), place.w.min(place.h) - GAP, livery, Pose::Open);
    }
    canvas.paragraph(words, about, Type::Small.left(theme.dim));
}
