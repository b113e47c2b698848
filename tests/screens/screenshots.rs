//! Boards read from pictures, which are drawn here as several games would draw them.

use minofall::app::input::Input;
use minofall::formats::screenshot::{self, Error};
use minofall::game::{Cell, Matrix, Mode};
use minofall::t;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::driver::{Any, Driver, Key};

const STACK: [&str; 6] = ["I.........", "I..ZZ....O", "IJ..ZZSS.O", "IJJJTSSL.L", "XXXXTTXXX.", "XX.XXXXXXX"];

/// Its field, its grid, its garbage, and I, O, T, S, Z, J and L.
const SKINS: [[u32; 10]; 3] = [
    [0x000000, 0x000000, 0x6a6a6a, 0x109cd8, 0xe4a004, 0xb02a8c, 0x5ab202, 0xd81038, 0x2242c8, 0xe45c04],
    [0x080910, 0x151826, 0x697089, 0x2fcfe6, 0xf6ce3a, 0xa864ec, 0x55cf62, 0xf0505f, 0x4678f2, 0xf7923a],
    [0xffffff, 0xe8eaf0, 0x8c93a8, 0x12b2cc, 0xe6b60f, 0x9650dc, 0x35b44a, 0xe23c4e, 0x2f63e0, 0xef821f],
];

/// The width and the pixels of a field of twelve rows, with a falling T, its ghost, a frame, a margin and some noise.
fn picture(skin: [u32; 10], cell: f32, margin: f32) -> (usize, Vec<u8>) {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let (stack, rgb) =
        (Matrix::from_text(&STACK).unwrap(), |color: u32| [16, 8, 0].map(|bits| (color >> bits & 255) as f32));
    let (width, height) = ((10.0 * cell + 2.0 * margin) as usize, (12.0 * cell + 2.0 * margin) as usize);
    let pixel = |px: usize, py: usize| {
        let (x, y) = ((px as f32 + 0.5 - margin) / cell, 12.0 - (py as f32 + 0.5 - margin) / cell);
        let is_within = |by: f32| (-by..10.0 + by).contains(&x) && (-by..12.0 + by).contains(&y);
        let is_t = |row: i8| matches!((x as i8, y as i8 - row), (5..=7, 0) | (6, 1));
        match stack.get(x as i8, y as i8) {
            _ if !is_within(2.0 / cell) => rgb(0x20243a),
            _ if !is_within(0.0) => rgb(0x8890b0),
            _ if x.fract().min(y.fract()) < 1.0 / cell => rgb(skin[1]),
            _ if is_t(9) => rgb(skin[5]),
            _ if is_t(4) => std::array::from_fn(|at| 0.4 * rgb(skin[5])[at] + 0.6 * rgb(skin[0])[at]),
            Some(Cell::Shape(shape)) => rgb(skin[3 + shape as usize]),
            Some(Cell::Garbage) => rgb(skin[2]),
            _ => rgb(skin[0]),
        }
    };
    let channels = (0..height).flat_map(|y| (0..width).flat_map(move |x| pixel(x, y)));
    (width, channels.map(|channel| (channel + chance.random_range(-1.5..1.5)) as u8).collect())
}

fn as_png(width: usize, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (samples.len() / 3 / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

#[test]
fn a_stack_is_read_in_each_skin_at_any_size_and_with_any_small_margin() {
    for skin in SKINS {
        for (cell, margin) in [(12.0, 0.0), (17.3, 5.0), (24.0, 24.0), (30.0, 11.0), (41.7, 60.0)] {
            let (width, samples) = picture(skin, cell, margin);
            let read = screenshot::read(width, &samples, 3).map(|matrix| matrix.to_text());
            assert_eq!(read, Ok(STACK.map(String::from).into()), "{skin:x?} {cell} {margin}");
        }
    }
}

#[test]
fn a_picture_of_something_else_is_refused_with_its_cause() {
    let mut chance = ChaCha8Rng::seed_from_u64(2);
    let noise: Vec<u8> = (0..3 * 200 * 200).map(|_| chance.random()).collect();
    let (width, samples) = picture(SKINS[1], 20.0, 0.0);
    let whole = as_png(width, &samples);
    assert_eq!(screenshot::read_png(&whole).unwrap().to_text(), STACK);
    // A whole window, in which the board is too small a part.
    let beside = [20; 3 * 300];
    let window: Vec<u8> = samples.chunks(3 * width).flat_map(|row| [&beside, row, &beside].concat()).collect();
    for (bytes, error) in [
        (as_png(width + 600, &window), Error::NoGrid),
        (as_png(200, &noise), Error::NoGrid),
        (as_png(200, &[7; 3 * 200 * 50]), Error::NoGrid),
        (as_png(1, &[7; 3]), Error::NoGrid),
        (as_png(width, &samples[..3 * width * 20]), Error::NoBlocks),
        (as_png(4097, &[7; 3 * 4097]), Error::TooLarge),
        (whole[..whole.len() / 2].to_vec(), Error::Damaged),
        (b"v115@".to_vec(), Error::Damaged),
    ] {
        assert_eq!(screenshot::read_png(&bytes), Err(error));
    }
}

#[test]
fn practice_takes_the_board_of_a_picture_and_keeps_its_pieces() {
    let mut driver = Driver::playing(Mode::Practice, 1);
    let before = driver.game().position().clone();
    driver.send(Input::PastedPicture(Err(Error::NoGrid)));
    driver.expect(t!("screenshot-no-grid"));
    driver.send(Input::PastedPicture(Ok(Box::new(Matrix::from_text(&STACK).unwrap()))));
    assert!(!driver.shows(Any("cannot-paste")) && driver.game().position().queue().eq(before.queue()));
    assert_eq!(driver.game().matrix().to_text(), STACK);
    driver.tap(&[Key::Backspace]);
    assert_eq!(*driver.game().position(), before);
}
