//! A panel with a chart of one number over time: dates along its foot, a running average, and a star on the best.

use jiff::Timestamp;

use crate::app::draw::chart::Chart;
use crate::app::draw::{Canvas, Icon, Rect, Type, inset, rect};
use crate::store::local_time;

/// The running average is of this many values.
const AVERAGED: usize = 10;
/// With fewer values than this, an average says nothing.
const FEWEST_AVERAGED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Better {
    Higher,
    Lower,
}

pub struct Trend<'a> {
    pub name: &'a str,
    /// Oldest first.
    pub points: Vec<(Option<Timestamp>, f64)>,
    pub better: Better,
    /// Whether the values scatter, so that their average is the line to follow.
    pub is_averaged: bool,
    pub written: &'a dyn Fn(f64) -> String,
    /// What it says while there are no points.
    pub promise: &'a str,
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

impl Trend<'_> {
    /// Of equal values, the first.
    fn best(&self) -> Option<usize> {
        let sign = if self.better == Better::Lower { 1.0 } else { -1.0 };
        (0..self.points.len()).min_by(|&a, &b| (self.points[a].1 * sign).total_cmp(&(self.points[b].1 * sign)))
    }

    /// An average takes the corner, so the other figures then have a line of their own.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, written) = (canvas.theme, self.written);
        let head = inset(Rect { h: 36.0, ..area }, 16.0, 0.0);
        canvas.card(area);
        canvas.text(head, self.name, Type::Label.left(theme.text));
        let Some(best) = self.best() else {
            let room = Rect { y: area.center().y - 22.0, ..inset(area, 24.0, 0.0) };
            return canvas.paragraph(room, self.promise, Type::Small.centered(theme.dim));
        };
        let values: Vec<f32> = self.points.iter().map(|&(_, value)| value as f32).collect();
        let last = values.len() - 1;
        let figures = format!("Latest {} · best {}", written(self.points[last].1), written(self.points[best].1));
        let top = if self.is_averaged {
            canvas.text(Rect { y: head.y + 30.0, h: 24.0, ..head }, &figures, Type::Small.left(theme.dim));
            74.0
        } else {
            canvas.text(head, &figures, Type::Small.right(theme.dim));
            50.0
        };
        let chart = Chart::around(rect(area.x + 102.0, area.y + top, area.w - 122.0, area.h - top - 32.0), &values);
        self.draw_axes(canvas, &chart);
        if self.is_averaged && values.len() >= FEWEST_AVERAGED {
            let average = |index: usize| mean(&values[(index + 1).saturating_sub(AVERAGED)..=index]);
            let averages: Vec<f32> = (0..values.len()).map(average).collect();
            chart.draw_line(canvas, &values, mean, theme.dim.mixed(theme.panel, 0.45));
            chart.draw_curve(canvas, &averages, mean, theme.accent);
            canvas.text(head, &format!("Average {}", written(averages[last].into())), Type::Small.right(theme.accent));
        } else {
            chart.draw_line(canvas, &values, mean, theme.accent);
        }
        canvas.icon(chart.point(best, values[best]), 20.0, Icon::Star, theme.warning);
    }

    fn draw_axes(&self, canvas: &mut Canvas, chart: &Chart) {
        let (theme, (low, high)) = (canvas.theme, chart.range);
        for value in [low, high].into_iter().take(if low < high { 2 } else { 1 }) {
            let y = chart.point(0, value).y;
            canvas.fill(Rect { y, h: 1.0, ..chart.area }, theme.edge);
            let label = rect(chart.area.x - 100.0, y - 12.0, 88.0, 24.0);
            canvas.text(label, &(self.written)(value.into()), Type::Small.right(theme.dim));
        }
        let day = |index: usize| self.points[index].0.map_or(String::new(), |date| local_time(date, "%-d %b %Y"));
        let last = self.points.len() - 1;
        let (first_day, middle_day, last_day) = (day(0), day(last / 2), day(last));
        let foot = Rect { y: chart.area.bottom() + 6.0, h: 20.0, ..chart.area };
        if first_day == last_day {
            return canvas.text(foot, &first_day, Type::Small.centered(theme.dim));
        }
        canvas.text(foot, &first_day, Type::Small.left(theme.dim));
        canvas.text(foot, &last_day, Type::Small.right(theme.dim));
        if foot.w > 420.0 && self.points.len() >= AVERAGED && middle_day != first_day && middle_day != last_day {
            let x = chart.point(last / 2, low).x - foot.w / 2.0;
            canvas.text(Rect { x, ..foot }, &middle_day, Type::Small.centered(theme.dim));
        }
    }
}
