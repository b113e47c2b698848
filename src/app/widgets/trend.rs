//! A panel with a chart of one number over time: dates along its foot, a running average, and a star on the best.

use jiff::Timestamp;

use crate::app::draw::Size::{Fill, Fit, Fixed};
use crate::app::draw::chart::Chart;
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, TIGHT, Type, inset, widest};
use crate::t;
use crate::text::{self, Text};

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
    pub name: Text,
    /// Oldest first.
    pub points: Vec<(Option<Timestamp>, f64)>,
    pub better: Better,
    /// Whether the values scatter, so that their average is the line to follow.
    pub is_averaged: bool,
    pub written: &'a dyn Fn(f64) -> Text,
    /// What it says while there are no points.
    pub promise: Text,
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

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, written, inner) = (canvas.theme, self.written, inset(area, PAD, GAP));
        canvas.card(area);
        let Some(best) = self.best() else {
            let [head, rest] = inner.rows([Fixed(Type::Small.line()), Fill], 0.0);
            canvas.text(head, &self.name, Type::Label.left(theme.text));
            return canvas.text(rest, &self.promise, Type::Small.centered(theme.dim));
        };
        let values: Vec<f32> = self.points.iter().map(|&(_, value)| value as f32).collect();
        let average = |index: usize| mean(&values[(index + 1).saturating_sub(AVERAGED)..=index]);
        let (last, has_average) = (values.len() - 1, self.is_averaged && values.len() >= FEWEST_AVERAGED);
        let figures =
            t!("chart-latest-and-best", latest = written(self.points[last].1), best = written(self.points[best].1));
        // The corner takes the average, or else the figures if they have room there.
        let (corner, ink, second_line) = if has_average {
            (t!("chart-average", average = written(average(last).into())), theme.accent, figures)
        } else if Type::Label.width(&self.name) + Type::Small.width(&figures) + PAD <= inner.w {
            (figures, theme.dim, Text::default())
        } else {
            (Text::default(), theme.dim, figures)
        };
        let line = Fixed(Type::Small.line());
        let [head, under, plot, foot] = inner.rows([line, line.when(!second_line.is_empty()), Fill, line], TIGHT);
        let [name, _, end] = head.columns([Fit(&self.name, Type::Label), Fill, Fit(&corner, Type::Small)], TIGHT);
        canvas.text(name, &self.name, Type::Label.left(theme.text));
        canvas.text(end, corner, Type::Small.right(ink));
        canvas.text(under, second_line, Type::Small.left(theme.dim));
        let chart = self.draw_axes(canvas, Chart::around(inset(plot, 0.0, 10.0), &values));
        self.draw_days(canvas, Rect { x: chart.area.x, w: inner.right() - chart.area.x, ..foot });
        if has_average {
            chart.draw_line(canvas, &values, mean, theme.dim.mixed(theme.panel, 0.45));
            chart.draw_curve(canvas, &(0..values.len()).map(average).collect::<Vec<_>>(), mean, theme.accent);
        } else {
            chart.draw_line(canvas, &values, mean, theme.accent);
        }
        canvas.icon(chart.point(best, values[best]), 20.0, Icon::Star, theme.warning);
    }

    /// Returns the chart in what the axis's figures leave of it.
    fn draw_axes(&self, canvas: &mut Canvas, chart: Chart) -> Chart {
        let (theme, (low, high)) = (canvas.theme, chart.range);
        let marks = [high, low].map(|value| (value, (self.written)(value.into())));
        let width = widest(marks.iter().map(|(_, label)| &**label), Type::Small);
        let [labels, area, _] = chart.area.columns([Fixed(width), Fill, Fixed(0.0)], GAP + TIGHT);
        // A difference too small to be written is not drawn either.
        let is_flat = marks[0].1 == marks[1].1;
        let chart = Chart { range: if is_flat { (high, high) } else { chart.range }, ..chart };
        let has_two = !is_flat && area.h >= Type::Small.line();
        for (value, label) in marks.into_iter().take(1 + usize::from(has_two)) {
            let y = chart.point(0, value).y;
            canvas.fill(Rect { y, h: 1.0, ..area }, theme.edge);
            canvas.text(Rect { y, h: 0.0, ..labels }, label, Type::Small.right(theme.dim));
        }
        Chart { area, ..chart }
    }

    fn draw_days(&self, canvas: &mut Canvas, foot: Rect) {
        let day = |index: usize| self.points[index].0.map(text::day).unwrap_or_default();
        let (ink, end) = (canvas.theme.dim, self.points.len() - 1);
        let [first, middle, last] = [0, end / 2, end].map(day);
        let room = foot.w / (widest([&*first, &last], Type::Small) + PAD);
        if first == last {
            return canvas.text(foot, first, Type::Small.centered(ink));
        }
        if room > 4.0 && self.points.len() >= AVERAGED && middle != first && middle != last {
            canvas.text(foot, middle, Type::Small.centered(ink));
        }
        if room >= 2.0 {
            canvas.text(foot, first, Type::Small.left(ink));
        }
        canvas.text(foot, last, Type::Small.right(ink));
    }
}
