//! The picture of each mode: a corner of a matrix, and a mark that says what is special about it.

use super::entry::Entry;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Expression, Icon, Joins, Rect, Theme, Vec2, inset, rect, vec2};
use crate::game::{Action, Cell, Mode, Shape};

const COLUMNS: f32 = 6.0;
const ROWS: f32 = 8.0;

pub fn height(width: f32) -> f32 {
    width / COLUMNS * ROWS
}

/// Its rows from the top down to the floor. A capital is a cell as in a replay, and a small letter is an outline.
fn rows(entry: Entry) -> &'static str {
    match entry {
        Entry::Mode(Mode::Marathon) => "..T... .TT... ..T... ...... LL...S L...SS LO.ZSJ",
        Entry::Mode(Mode::Ultra) => "J...OO JJJ.OO IIII.T",
        Entry::Mode(Mode::Retro) => ".TTT.. ..T... ...... J..... JJJSS. ZZSSL. OZZLL.",
        Entry::Mode(Mode::Shortris) => "..LLL. ..L... ...... ...... X...XX XX.XXX XXXX.X",
        Entry::Mode(Mode::Sprint) => "...SS. ..SS.. ...... OO.... OOJ..L IIJJJL",
        Entry::Mode(Mode::Dig) => ".LL... ..L... ..L... XX.XXX XXXX.X X.XXXX XXX.XX",
        Entry::Mode(Mode::Master) => "..TT.. .JTZZ. JJSSZL OSSLLL",
        Entry::Mode(Mode::Survival) => "ZZ...L XZZLLL XXX.XX XXX.XX X.XXXX",
        Entry::Mode(Mode::Versus) => ".SS... SSJJJ. XXXX.X XXXX.X",
        Entry::TwoPlayers => "TT..ZZ T....Z ...... .....L J....L JJ..LL XX..X.",
        Entry::Seed => "T....T TT..TT T....T ...... J....J J....J JJ..JJ",
        Entry::Mode(Mode::Practice) => "L..... Lttt.J LLt.JJ",
        Entry::Mode(Mode::Zen) => "..OO.. IIOOII",
        Entry::Mode(Mode::Custom) => "",
        Entry::Trainer => "...J.. ...JJJ ...... ...... ...... j..... jjj...",
        Entry::Invaders => "S....S .SSSS. S.SS.S SSSSSS .S..S. ...... ...I.. ..III.",
        Entry::Mode(_) => ".....I .....I .....I .....I OOSSJ. OOTJJ. LTTZZ. LLLTZ.",
    }
}

/// It is as large as fits, in the middle of the area.
pub fn draw(canvas: &mut Canvas, area: Rect, entry: Entry, cx: &Context) {
    let cell = canvas.snapped((area.w / COLUMNS).min(area.h / ROWS));
    let corner = area.center() - vec2(COLUMNS, ROWS) * cell / 2.0;
    let field = rect(canvas.snapped(corner.x), canvas.snapped(corner.y), COLUMNS * cell, ROWS * cell);
    let theme = canvas.theme;
    canvas.theme = match entry {
        Entry::Mode(Mode::Shortris) => Theme::bare(),
        Entry::Mode(Mode::Retro) => theme.at_level(0),
        _ => theme,
    };
    let frame = canvas.snapped(2.0);
    canvas.fill(inset(field, -frame, -frame), theme.edge);
    canvas.fill(field, canvas.theme.field);
    let letters: Vec<&[u8]> = rows(entry).split(' ').rev().map(str::as_bytes).collect();
    let letter_at = |(x, y): (i8, i8)| letters.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?);
    for (y, row) in (0..).zip(&letters) {
        for (x, &letter) in (0..).zip(*row) {
            let place = rect(field.x + f32::from(x) * cell, field.bottom() - f32::from(y + 1) * cell, cell, cell);
            let joins = Joins::around((x, y), |one, other| letter != b'X' && letter_at(one) == letter_at(other));
            draw_cell(canvas, place, letter.into(), joins, entry);
        }
    }
    canvas.theme = theme;
    draw_mark(canvas, field, cell, entry, cx);
}

fn draw_cell(canvas: &mut Canvas, place: Rect, letter: char, joins: Joins, entry: Entry) {
    if letter == '.' {
        return;
    }
    let cell = Shape::from_letter(letter).map_or(Cell::Garbage, Cell::Shape);
    if entry == Entry::Mode(Mode::Shortris) {
        canvas.fill(inset(place, 0.5, 0.5), canvas.theme.cell(cell));
    } else if letter.is_lowercase() {
        canvas.ghost_tile(place, joins, canvas.theme.cell(cell));
    } else {
        canvas.joined_tile(place, cell, joins, Color::WHITE);
    }
}

fn draw_mark(canvas: &mut Canvas, field: Rect, cell: f32, entry: Entry, cx: &Context) {
    let theme = canvas.theme;
    // In cells from the top left corner.
    let at = |x: f32, y: f32| field.point() + vec2(x, y) * cell;
    match entry {
        Entry::Mode(Mode::Ultra) => draw_clock(canvas, at(3.0, 2.5), 1.7 * cell),
        Entry::Mode(Mode::Sprint) => {
            for index in 0..12 {
                let corner = at(index as f32 / 2.0, 0.25 + (index % 2) as f32 / 2.0);
                canvas.fill(rect(corner.x, corner.y, cell / 2.0, cell / 2.0), theme.text);
            }
        }
        Entry::Mode(Mode::Master) => canvas.icon(at(3.0, 2.0), 3.0 * cell, Icon::Star, theme.warning),
        Entry::Mode(Mode::Survival) => {
            for x in [1.8, 4.2] {
                canvas.icon(at(x, 1.6), 2.2 * cell, Icon::Up, theme.danger);
            }
        }
        Entry::Mode(Mode::Versus) => {
            canvas.face(field.top(4.0 * cell), cx.profile.settings.game.cpu().level, Expression::Calm)
        }
        Entry::TwoPlayers | Entry::Seed => {
            canvas.fill(Rect { x: field.center().x - 0.15 * cell, w: 0.3 * cell, ..field }, theme.edge)
        }
        Entry::Mode(Mode::Practice) => {
            canvas.icon(at(3.0, 2.5), 3.0 * cell, Icon::Action(Action::RotateLeft), theme.text);
        }
        Entry::Mode(Mode::Zen) => {
            canvas.dot(at(3.0, 2.8), 1.5 * cell, theme.warning);
            canvas.dot(at(3.7, 2.3), 1.3 * cell, theme.field);
        }
        Entry::Mode(Mode::Custom) => {
            for (y, x, shape) in [(2.0, 2.0, Shape::I), (4.0, 4.2, Shape::T), (6.0, 2.8, Shape::L)] {
                canvas.line(at(0.8, y), at(5.2, y), 0.2 * cell, theme.dim);
                canvas.dot(at(x, y), 0.6 * cell, theme.cell(Cell::Shape(shape)));
            }
        }
        Entry::Trainer => canvas.icon(at(1.5, 2.5), 2.0 * cell, Icon::Action(Action::Left), theme.text),
        _ => {}
    }
}

fn draw_clock(canvas: &mut Canvas, center: Vec2, radius: f32) {
    let theme = canvas.theme;
    canvas.dot(center, radius, theme.text);
    canvas.dot(center, 0.86 * radius, theme.field);
    canvas.line(center, center + vec2(0.0, -0.7) * radius, 0.12 * radius, theme.text);
    canvas.line(center, center + vec2(0.45, 0.25) * radius, 0.12 * radius, theme.danger);
}
