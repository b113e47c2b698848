//! A run of canvases as a GIF. Each frame holds only the pixels that changed, and each core makes a part of them.

use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::thread;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{Counts, MOST_COLORS, Palette, UNCHANGED};
use crate::app::draw::{Canvas, Painter, Region};
use crate::game::Millis;
use crate::text::Catalogue;

/// The colours are chosen from this many frames.
const SAMPLES: usize = 24;
/// Each part begins with a whole picture, so a short run isn't split.
const LEAST_PART: usize = 100;
const MOST_PARTS: usize = 4;

pub trait Frames: Sync {
    /// At least one.
    fn count(&self) -> usize;

    /// Fewer pack better.
    fn colors(&self) -> u8 {
        MOST_COLORS
    }

    /// Hands over each of these frames, with how long it stays. A GIF keeps time in steps of 10 ms.
    fn draw(&self, frames: Range<usize>, take: &mut dyn FnMut(Canvas, Millis));

    /// The bytes of its file, which loops.
    fn to_gif(&self) -> io::Result<Vec<u8>>
    where
        Self: Sized,
    {
        encode(self).map_err(io::Error::other)
    }
}

fn encode(frames: &dyn Frames) -> Result<Vec<u8>, gif::EncodingError> {
    let (count, palette) = (frames.count(), choose_palette(frames));
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let parts = (count / LEAST_PART).clamp(1, cores.min(MOST_PARTS));
    let encoded: Vec<_> = thread::scope(|scope| {
        let start = |part: usize| {
            let (catalogue, palette) = (Catalogue::in_use(), palette.clone());
            scope.spawn(move || {
                catalogue.put_in_use();
                encode_part(frames, count * part / parts..count * (part + 1) / parts, palette)
            })
        };
        let threads: Vec<_> = (0..parts).map(start).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("drawing doesn't fail")).collect()
    });
    let mut encoder = Encoder::new(Vec::new(), encoded[0].width, encoded[0].height, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoded.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    encoder.into_inner()
}

fn choose_palette(frames: &dyn Frames) -> Palette {
    let (mut counts, mut painter) = (Counts::default(), None);
    let samples = SAMPLES.min(frames.count());
    for index in (1..=samples).map(|sample| frames.count() * sample / samples - 1) {
        frames.draw(index..index + 1, &mut |canvas, _| {
            let painter = painter.get_or_insert_with(|| Painter::new(&canvas));
            for span in painter.paint(&canvas).iter().flat_map(|region| region.spans(painter.width)) {
                for run in painter.pixels[span].chunk_by(|one, next| one == next) {
                    *counts.entry(run[0]).or_default() += run.len() as u32;
                }
            }
        });
    }
    Palette::of(&counts, frames.colors())
}

fn encode_part(frames: &dyn Frames, part: Range<usize>, mut palette: Palette) -> Vec<Frame<'static>> {
    let (mut encoded, mut screen) = (Vec::<Frame>::new(), None);
    frames.draw(part, &mut |canvas, time| {
        let screen = screen.get_or_insert_with(|| Screen::new(&canvas));
        encoded.extend(screen.change_to(&canvas, &mut palette));
        // A frame that changes nothing only makes the one before it longer.
        if let Some(last) = encoded.last_mut() {
            last.delay = last.delay.saturating_add((time / 10) as u16);
        }
    });
    encoded
}

/// What whoever watches has on view.
struct Screen {
    painter: Painter,
    shown: Vec<u8>,
    /// Between frames, all are [`UNCHANGED`].
    changes: Vec<u8>,
}

impl Screen {
    fn new(canvas: &Canvas) -> Screen {
        let painter = Painter::new(canvas);
        let nothing = vec![UNCHANGED; painter.pixels.len()];
        Screen { painter, shown: nothing.clone(), changes: nothing }
    }

    fn change_to(&mut self, canvas: &Canvas, palette: &mut Palette) -> Option<Frame<'static>> {
        let (width, mut changed) = (self.painter.width, None::<Region>);
        for span in self.painter.paint(canvas).iter().flat_map(|region| region.spans(width)) {
            let mut start = span.start;
            for run in self.painter.pixels[span].chunk_by(|one, next| one == next) {
                let (index, places) = (palette.index(run[0]), start..start + run.len());
                start = places.end;
                if self.shown[places.clone()].iter().any(|&shown| shown != index) {
                    // The whole run is written, since one long run packs better than several short ones.
                    self.shown[places.clone()].fill(index);
                    self.changes[places.clone()].fill(index);
                    let (x, y) = (places.start % width, places.start / width);
                    let run = Region { columns: x..x + run.len(), rows: y..y + 1 };
                    changed = Some(changed.unwrap_or_else(|| run.clone()).union(&run));
                }
            }
        }
        let (changed, mut buffer) = (changed?, Vec::new());
        for span in changed.spans(width) {
            buffer.extend_from_slice(&self.changes[span.clone()]);
            self.changes[span].fill(UNCHANGED);
        }
        let mut frame = Frame {
            left: changed.columns.start as u16,
            top: changed.rows.start as u16,
            width: changed.columns.len() as u16,
            height: changed.rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame.buffer.to_mut().shrink_to_fit();
        Some(frame)
    }
}
