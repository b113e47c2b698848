//! The whole game in a strip: the stack's height, with a mark over each clear.

use crate::app::draw::{Canvas, Rect, inset, rect};
use crate::app::input::Input;
use crate::app::share::Stretch;
use crate::game::{FIELD_HEIGHT, Millis};
use crate::history::Mark;

const SLICES: usize = 300;

#[derive(Clone, Copy, Default)]
struct Slice {
    height: u8,
    /// The lines of its largest clear.
    cleared: u32,
}

pub struct SeekBar {
    slices: Vec<Slice>,
    length: Millis,
    held: bool,
}

impl SeekBar {
    pub fn new(marks: &[Mark], end: Millis) -> SeekBar {
        let length = end.max(1);
        let slice_at = |time: Millis| (time.max(0) as usize * SLICES / length as usize).min(SLICES - 1);
        let mut slices = vec![Slice::default(); SLICES];
        for (index, mark) in marks.iter().enumerate() {
            let next = marks.get(index + 1);
            let (from, to) = (slice_at(mark.moment.time), slice_at(next.map_or(length, |next| next.moment.time)));
            slices[from..=to].iter_mut().for_each(|slice| slice.height = mark.height);
            slices[to].cleared = slices[to].cleared.max(next.map_or(0, |next| next.lines - mark.lines));
        }
        SeekBar { slices, length, held: false }
    }

    pub fn is_held(&self) -> bool {
        self.held
    }

    /// The time that the mouse asks for.
    pub fn input(&mut self, input: &Input, area: Rect) -> Option<Millis> {
        self.held &= !matches!(input, Input::MouseUp | Input::FocusLost);
        let at = match *input {
            Input::MouseMove(at) if self.held => at,
            _ => input.click().filter(|&at| inset(area, -10.0, -2.0).contains(at))?,
        };
        self.held = true;
        Some((f64::from((at.x - area.x) / area.w).clamp(0.0, 1.0) * f64::from(self.length)) as Millis)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, time: Millis, clip: Option<Stretch>) {
        let theme = canvas.theme;
        let place = |time: Millis| area.x + area.w * time.max(0) as f32 / self.length as f32;
        let head = place(time);
        let width = area.w / SLICES as f32;
        canvas.card(inset(area, -4.0, -3.0));
        canvas.fill(Rect { y: area.bottom() - 2.0, w: head - area.x, h: 2.0, ..area }, theme.accent);
        for (index, slice) in self.slices.iter().enumerate() {
            let x = area.x + index as f32 * width;
            let height = (area.h - 8.0) * (f32::from(slice.height) / FIELD_HEIGHT as f32).min(1.0);
            let color = if x < head { theme.accent.faded(0.7) } else { theme.dim.faded(0.35) };
            canvas.fill(rect(x, area.bottom() - height, width, height), color);
            if slice.cleared > 0 {
                let color = if slice.cleared >= 4 { theme.warning } else { theme.good };
                canvas.fill(rect(x, area.y, 2.0, 3.0 + 2.0 * slice.cleared as f32), color);
            }
        }
        if let Some(Stretch { from, to }) = clip {
            let marked = inset(Rect { x: place(from), w: place(to) - place(from), ..area }, -3.0, -3.0);
            canvas.panel(marked, theme.gold.faded(0.2));
            canvas.border(marked, 2.0, theme.gold.standing_out(theme.panel, 3.0));
        }
        canvas.pill(rect(head - 2.0, area.y - 3.0, 4.0, area.h + 6.0), theme.text);
    }
}
