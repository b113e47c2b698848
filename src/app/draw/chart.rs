//! A line chart of one number over a run of games or placements.

use super::{Canvas, Color, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub struct Chart {
    pub area: Rect,
    pub count: usize,
    /// The values at the bottom and at the top.
    pub range: (f32, f32),
}

impl Chart {
    /// A chart that just holds these values.
    pub fn around(area: Rect, values: &[f32]) -> Chart {
        let range = values.iter().fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)));
        Chart { area, count: values.len(), range }
    }

    pub fn point(&self, index: usize, value: f32) -> Vec2 {
        let share = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.5 };
        let (x, y) =
            (share(index as f32, self.count as f32 - 1.0), share(value - self.range.0, self.range.1 - self.range.0));
        vec2(self.area.x + x * self.area.w, self.area.bottom() - y * self.area.h)
    }

    /// The index nearest to a point.
    pub fn index_at(&self, point: Vec2) -> usize {
        let last = self.count.saturating_sub(1);
        (((point.x - self.area.x) / self.area.w * last as f32).round() as usize).min(last)
    }

    /// Where there are more values than room, each point stands for a run of them.
    fn points(&self, values: &[f32], of_run: fn(&[f32]) -> f32) -> Vec<Vec2> {
        let run = values.len().div_ceil((self.area.w / 3.0).max(1.0) as usize).max(1);
        let point = |(index, values): (usize, &[f32])| self.point(index * run + values.len() / 2, of_run(values));
        values.chunks(run).enumerate().map(point).collect()
    }

    pub fn draw_curve(&self, canvas: &mut Canvas, values: &[f32], of_run: fn(&[f32]) -> f32, color: Color) {
        for pair in self.points(values, of_run).windows(2) {
            canvas.line(pair[0], pair[1], 2.0, color);
        }
    }

    /// The curve, with a dot on each value if they are few.
    pub fn draw_line(&self, canvas: &mut Canvas, values: &[f32], of_run: fn(&[f32]) -> f32, color: Color) {
        self.draw_curve(canvas, values, of_run, color);
        if values.len() <= 40 {
            self.points(values, of_run).into_iter().for_each(|point| canvas.dot(point, 3.0, color));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chart_with_no_width_has_one_point() {
        let values = [1.0, 2.0, 3.0];
        assert_eq!(Chart::around(Rect::default(), &values).points(&values, |run| run[0]).len(), 1);
    }
}
