//! This week's games of the day, and which of them were finished.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::draw::Size::{Fill, Fixed};
use crate::app::draw::{Canvas, Icon, Rect, TIGHT, Type, widest};
use crate::history::DailyGame;
use crate::learn::daily::DailyResults;
use crate::t;
use crate::text;

pub fn draw(canvas: &mut Canvas, area: Rect, results: &DailyResults, today: Date) {
    let theme = canvas.theme;
    let monday = today.saturating_sub(today.weekday().to_monday_zero_offset().days());
    let days = || monday.series(1.day()).take(7);
    let mode = |day| text::mode(DailyGame(day).variant().mode());
    let has_modes = !canvas.stage.is_low() && widest(days().map(mode), Type::Small) < area.w / 7.0 - 2.0 * TIGHT;
    canvas.card(area);
    for (index, day) in days().enumerate() {
        let place = area.padded(TIGHT).column(index, 7, 0.0);
        let line = Fixed(Type::Small.line());
        let [weekday, name, mark] = place.rows([line, line.when(has_modes), Fill], 0.0);
        if day == today {
            canvas.panel(place, theme.panel.mixed(theme.accent, 0.18));
        }
        let ink = if day == today { theme.text } else { theme.dim };
        canvas.text(weekday, t!("daily-weekday", day = index + 1), Type::Label.centered(ink));
        if has_modes {
            canvas.text(name, mode(day), Type::Small.centered(ink));
        }
        if results.is_done(day) {
            canvas.icon(mark.center(), mark.h.min(26.0), Icon::Check, theme.good);
        } else {
            canvas.dot(mark.center(), TIGHT, if day == today { theme.accent } else { theme.track });
        }
    }
}
