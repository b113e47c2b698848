//! The parts of a page that every screen shares: a header, a body and a foot for the hints. And the one dialog.

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, Size, Stage, Type, height_of, inset};
use crate::app::input::{Input, MenuKey};
use crate::t;
use crate::text::Text;

/// The height of a button or a row of a menu.
pub const BUTTON: f32 = 48.0;
/// The least that one may give way to, and the height of a tab.
pub const LOW_BUTTON: f32 = 36.0;
/// In a portrait window a body is no higher than this.
const HIGHEST_BODY: f32 = 1200.0;

fn parts(stage: Stage) -> [Rect; 3] {
    let (margin, header, foot) = if stage.is_low() { (6.0, LOW_BUTTON, 34.0) } else { (20.0, 40.0, 46.0) };
    let gap = if stage.is_low() { 6.0 } else { PAD };
    let [_, header, _, body, _, foot] =
        stage.page().rows([Fixed(margin), Fixed(header), Fixed(gap), Fill, Fixed(margin / 4.0), Fixed(foot)], 0.0);
    [header, body, foot]
}

pub fn header(stage: Stage) -> Rect {
    parts(stage)[0]
}

/// The page between the header and the hints.
pub fn body(stage: Stage) -> Rect {
    parts(stage)[1].top(HIGHEST_BODY)
}

/// Where the hints stand.
pub fn foot(stage: Stage) -> Rect {
    let (foot, room) = (parts(stage)[2], inset(stage.room(), GAP, 0.0));
    Rect { x: room.x, w: room.w, ..foot }
}

/// The whole page above the hints, for a screen with no header.
pub fn above_foot(stage: Stage) -> Rect {
    inset(stage.page().top(foot(stage).y - stage.page().y), 0.0, GAP)
}

/// Where a screen's tabs lie.
pub fn tabs(stage: Stage) -> Rect {
    body(stage).top(header(stage).h)
}

fn header_parts(stage: Stage) -> [Rect; 3] {
    let header = header(stage);
    header.columns([Fixed(header.w * 0.27), Fill, Fixed(header.w * 0.27)], GAP)
}

fn back_button(stage: Stage) -> Rect {
    let corner = header_parts(stage)[0];
    Rect { w: (Type::Label.width(&t!("back")) + 60.0).min(corner.w), ..corner }
}

/// The end of the header that is across from Back.
pub fn header_corner(stage: Stage) -> Rect {
    header_parts(stage)[2]
}

/// A screen's name, and the way back for the mouse.
pub fn draw_header(canvas: &mut Canvas, title: impl Into<Text>) {
    let (theme, back) = (canvas.theme, back_button(canvas.stage));
    let [arrow, word] = inset(back, 10.0, 0.0).columns([Fixed(24.0), Fill], 0.0);
    canvas.card(back);
    canvas.icon(arrow.center(), 20.0, Icon::Less, theme.dim);
    canvas.text(word, t!("back"), Type::Label.centered(theme.text));
    canvas.text(header_parts(canvas.stage)[1], title, Type::Value.centered(theme.text));
}

pub fn wants_back(input: &Input, stage: Stage) -> bool {
    input.menu_key() == Some(MenuKey::Back) || input.click().is_some_and(|at| back_button(stage).contains(at))
}

/// A dialog of this width in the middle of the page, as high as its rows. Gives its card and the rows.
pub fn dialog<const N: usize>(stage: Stage, width: f32, sizes: [Size; N]) -> (Rect, [Rect; N]) {
    let (pad, gap) = if stage.is_low() { (PAD, GAP) } else { (2.0 * PAD, PAD) };
    let page = above_foot(stage);
    let card = page.centered(width, height_of(&sizes, width.min(page.w) - 2.0 * pad, gap) + 2.0 * pad);
    (card, card.padded(pad).rows(sizes, gap))
}

/// A panel that lies over other things.
pub fn draw_dialog(canvas: &mut Canvas, area: Rect) {
    canvas.panel(area, canvas.theme.background);
    canvas.border(area, 2.0, canvas.theme.edge);
}
