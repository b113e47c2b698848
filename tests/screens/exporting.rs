//! `minofall export`, through the real binary and with no display.

use std::fs;
use std::process::Command;

use minofall::app::draw::{Skin, Theme};
use minofall::store::settings::ThemeName;
use minofall::t;
use tempfile::TempDir;

use crate::driver::{files_in, finished_game};
use crate::importing::MATCH;

pub struct Frame {
    pub width: usize,
    /// Red, green, blue and opacity.
    pub pixels: Vec<u8>,
    /// How long it stays, in milliseconds.
    pub time: u32,
}

impl Frame {
    pub fn time_of(frames: &[Frame]) -> u32 {
        frames.iter().map(|frame| frame.time).sum()
    }

    /// How many pixels of these columns have about the colour of a piece.
    fn tiles_in(&self, columns: std::ops::Range<usize>) -> usize {
        let shapes = Theme::get(ThemeName::Dark, Skin::Modern).shapes;
        let is_tile =
            |pixel: &&[u8]| shapes.iter().any(|color| color.0.iter().zip(*pixel).all(|(a, &b)| a.abs_diff(b) < 24));
        let rows = self.pixels.chunks(4 * self.width);
        rows.flat_map(|row| row[4 * columns.start..4 * columns.end].chunks(4)).filter(is_tile).count()
    }
}

pub fn picture_of(png: &[u8]) -> Frame {
    let mut reader = png::Decoder::new(png).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    Frame { width: reader.next_frame(&mut pixels).unwrap().width as usize, pixels, time: 0 }
}

/// Each as it is seen, over those before it.
pub fn frames_of(gif: &[u8]) -> Vec<Frame> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let (mut pixels, mut frames) = (vec![0; 4 * width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(4 * usize::from(frame.width))) {
            for (x, pixel) in (usize::from(frame.left)..).zip(row.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
                pixels[4 * (y * width + x)..][..4].copy_from_slice(pixel);
            }
        }
        frames.push(Frame { width, pixels: pixels.clone(), time: 10 * u32::from(frame.delay) });
    }
    frames
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = TempDir::new().unwrap();
        let long = r#"{"format": 1, "mode": "practice", "level": 0, "inputs": [], "end_ms": 601000}"#;
        let files =
            [("a.minofall", finished_game(1, 5)), ("m.ttrm", MATCH.to_string().into()), ("long.minofall", long.into())];
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Folder(folder)
    }

    /// Its exit status and its message.
    fn export(&self, arguments: &str) -> (Option<i32>, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
        command.current_dir(&self.0).env("MINOFALL_HOME", self.0.path()).env_remove("DISPLAY");
        let output = command.arg("export").args(arguments.split(' ')).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }

    fn made(&self, arguments: &str, name: &str) -> Vec<u8> {
        assert_eq!(self.export(&format!("{arguments} --out {name}")), (Some(0), String::new()));
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_clip_lasts_as_long_as_its_stretch_and_a_frame_is_the_same_from_wherever_it_is_reached() {
    let folder = Folder::new();
    let whole = frames_of(&folder.made("a.minofall --to 8.4", "whole.gif"));
    let part = frames_of(&folder.made("a.minofall --from 8 --to 8.4", "part.GIF"));
    assert_eq!([&whole, &part].map(|frames| Frame::time_of(frames)), [8440, 440]);
    let (last, same) = (whole.last().unwrap(), part.last().unwrap());
    // Their palettes differ a little.
    assert!(last.pixels.iter().zip(&same.pixels).all(|(one, &other)| one.abs_diff(other) < 48));
    assert!(last.tiles_in(106..306) > 2 * whole[0].tiles_in(106..306));
}

#[test]
fn a_language_that_no_font_has_gives_an_english_picture_and_says_so() {
    let folder = Folder::new();
    fs::create_dir_all(folder.0.path().join("languages/it")).unwrap();
    fs::write(folder.0.path().join("languages/it/a.ftl"), "language-name = \u{378}\nstat-score = \u{378}").unwrap();
    let (status, message) = folder.export("a.minofall --language it --out it.png");
    assert!(status == Some(0) && message.contains(&*t!("language-needs-font", language = "it", tag = "it")));
    assert!(fs::read(folder.0.path().join("it.png")).unwrap() == folder.made("a.minofall", "en.png"));
}

#[test]
fn an_imported_match_has_both_boards_and_each_round_its_own_picture() {
    let folder = Folder::new();
    let clip = frames_of(&folder.made("m.ttrm --round 2 --from 1 --to 1.2", "m.gif"));
    let frame = &clip[0];
    assert!(frame.width == 824 && frame.tiles_in(106..306) > 800 && frame.tiles_in(518..718) > 800);
    let [first, last] = ["m.ttrm --round 1", "m.ttrm"].map(|arguments| picture_of(&folder.made(arguments, "m.png")));
    assert!(first.width == last.width && first.pixels != last.pixels);
}

#[test]
fn each_refusal_names_its_cause_and_writes_nothing() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("b.png"), finished_game(1, 5)).unwrap();
    let refusals = [
        ("a.minofall --out a.jpg", 2, t!("export-bad-name")),
        ("a.minofall --out a.gif --from -1", 2, t!("export-bad-time")),
        ("a.minofall --out a.gif --to nan", 2, t!("export-bad-time")),
        ("a.minofall --out a.gif --from 3 --to 3", 2, t!("export-backwards")),
        ("a.minofall --out a.png --to 3", 2, t!("export-times-for-clip")),
        ("long.minofall --out a.gif --from 1e30", 1, t!("export-after-end", length = minofall::text::seconds(601_000))),
        ("a.minofall --out a.gif --round 2", 1, t!("import-no-such-round", count = 1)),
        ("m.ttrm --out a.png --round 4", 1, t!("import-no-such-round", count = 3)),
        ("long.minofall --out a.gif", 1, t!("export-too-long", length = "10:01", most = "10:00")),
        ("b.png --out ./b.png", 1, t!("export-over-input")),
        ("a.minofall --out b.png/a.gif --to 0.1", 1, t!("store-cannot-save", file = "a.gif")),
    ];
    for (arguments, status, cause) in refusals {
        let (code, message) = folder.export(arguments);
        assert!(code == Some(status) && message.contains(&*cause), "{arguments}: {code:?} {message}");
    }
    assert_eq!(files_in(folder.0.path()).len(), 4);
    assert_eq!(fs::read(folder.0.path().join("b.png")).unwrap(), finished_game(1, 5));
}
