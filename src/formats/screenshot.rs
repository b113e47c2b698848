//! A board from a picture of it: ten columns of plain tiles in the usual colours, which take half its width or more.
//!
//! The grid is the comb of lines that meets the most edges. Each cell is then told by the colour in its middle.

use crate::game::{Cell, FIELD_HEIGHT, Matrix, Shape, WIDTH};

/// The most pixels on a side.
pub const LONGEST_SIDE: usize = 4096;
/// The fewest pixels on a cell's side.
const SMALLEST_CELL: usize = 6;
/// A faint grid line across the whole picture is to count for as much as a few bright tiles.
const SHARPEST_EDGE: u8 = 24;
/// A cell whose channels are all below the first, or all above the second, has the colour of a field.
const DARK: u8 = 72;
const LIGHT: u8 = 215;
/// A cell whose channels differ by less is grey.
const GREY: u8 = 45;
/// A coloured cell that stands out less than this share of the strongest is a ghost.
const FAINT: f32 = 0.6;
/// A tile is plain if most of its middle is this near to one colour in each channel.
const ALIKE: u8 = 40;
/// Less than a piece is likelier to be a speck of something else.
const FEWEST_TILES: usize = 4;
/// Where on the colour wheel each shape's colours end, in degrees.
const HUES: [(f32, Shape); 7] = [
    (12.0, Shape::Z),
    (37.0, Shape::L),
    (70.0, Shape::O),
    (150.0, Shape::S),
    (207.0, Shape::I),
    (258.0, Shape::J),
    (335.0, Shape::T),
];

type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    Damaged,
    TooLarge,
    NoGrid,
    NoBlocks,
}

/// # Errors
///
/// If it is no PNG, or as [`read`].
pub fn read_png(bytes: &[u8]) -> Result<Matrix, Error> {
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(|_| Error::Damaged)?;
    let (width, height) = reader.info().size();
    if width.max(height) as usize > LONGEST_SIDE {
        return Err(Error::TooLarge);
    }
    let mut samples = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut samples).map_err(|_| Error::Damaged)?;
    read(frame.width as usize, &samples[..frame.buffer_size()], frame.color_type.samples())
}

/// The pixels run from the top left, each with so many channels: grey or RGB, and perhaps an alpha, which is ignored.
///
/// # Errors
///
/// If the picture is too large, or shows no board.
pub fn read(width: usize, samples: &[u8], channels: usize) -> Result<Matrix, Error> {
    let height = samples.len().checked_div(width * channels).ok_or(Error::Damaged)?;
    if width.max(height) > LONGEST_SIDE {
        return Err(Error::TooLarge);
    }
    let picture = Picture { width, height, samples, channels };
    let grid = picture.grid().ok_or(Error::NoGrid)?;
    let rows =
        (0..(grid.floor / grid.cell + 0.25) as usize).map(|y| std::array::from_fn(|x| picture.cell(&grid, x, y)));
    let (margin, matrix) = stack(&rows.collect::<Vec<_>>())?;
    // Any picture has some best grid, but only a board's has a plain tile in nearly every cell that seems filled.
    let cells = (0..matrix.height()).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
    let tiles: Vec<_> = cells.filter(|&(x, y)| matrix.is_blocked(x as i8, y as i8)).collect();
    let plain = tiles.iter().filter(|&&(x, y)| picture.is_plain(&grid, x, margin + y)).count();
    if plain >= FEWEST_TILES && 10 * plain >= 9 * tiles.len() { Ok(matrix) } else { Err(Error::NoGrid) }
}

struct Picture<'a> {
    width: usize,
    height: usize,
    samples: &'a [u8],
    channels: usize,
}

/// In pixels.
struct Grid {
    left: f32,
    floor: f32,
    cell: f32,
}

/// How much of an edge there is before each column or row of pixels, and after the last.
struct Edges(Vec<f32>);

impl Edges {
    fn new(length: usize, between: impl Fn(usize) -> u32) -> Edges {
        let inner: Vec<_> = (1..length).map(|place| (between(place) as f32).sqrt()).collect();
        // A picture may have been cut along a wall, but a wall that it shows counts for more.
        let cut = 0.7 * inner.iter().copied().fold(0.0, f32::max);
        let all = [&[cut][..], &inner, &[cut]].concat();
        // A line may lie a pixel off, where a cell is no whole number of them.
        let near = |place: usize| all[place.saturating_sub(1)..(place + 2).min(all.len())].iter().copied();
        Edges((0..all.len()).map(|place| near(place).fold(0.0, f32::max) + 0.2 * all[place]).collect())
    }

    /// The sum at so many places, a step apart.
    fn comb(&self, first: f32, step: f32, teeth: usize) -> f32 {
        (0..teeth).filter_map(|tooth| self.0.get((first + tooth as f32 * step + 0.5) as usize)).sum()
    }
}

impl Picture<'_> {
    fn pixel(&self, x: usize, y: usize) -> Rgb {
        let at = (y.min(self.height - 1) * self.width + x.min(self.width - 1)) * self.channels;
        std::array::from_fn(|channel| self.samples[at + if self.channels < 3 { 0 } else { channel }])
    }

    fn contrast(&self, (x, y): (usize, usize), (other_x, other_y): (usize, usize)) -> u32 {
        difference(self.pixel(x, y), self.pixel(other_x, other_y)).min(SHARPEST_EDGE).into()
    }

    fn grid(&self) -> Option<Grid> {
        let (width, height) = (self.width, self.height);
        if width < SMALLEST_CELL * WIDTH || height < SMALLEST_CELL {
            return None;
        }
        let across = Edges::new(width, |x| (0..height).step_by(2).map(|y| self.contrast((x - 1, y), (x, y))).sum());
        let walls = (0..=width / 4).flat_map(|left| (width - width / 4..=width).map(move |right| (left, right)));
        let combs = walls.map(|(left, right)| (left as f32, (right - left) as f32 / WIDTH as f32));
        let (left, cell) = best(combs, |(left, cell)| across.comb(left, cell, WIDTH + 1))?;
        let (on_lines, between) =
            (across.comb(left + cell, cell, WIDTH - 1), across.comb(left + cell / 2.0, cell, WIDTH));
        if on_lines <= 1.25 * between {
            return None;
        }
        let columns = left as usize..(left + cell * WIDTH as f32) as usize;
        let down = Edges::new(height, |y| columns.clone().step_by(2).map(|x| self.contrast((x, y - 1), (x, y))).sum());
        let floors = (height.saturating_sub(cell as usize)..=height).map(|floor| floor as f32);
        let floor = best(floors, |floor| down.comb(floor, -cell, (floor / cell) as usize + 1))?;
        Some(Grid { left, floor, cell })
    }

    /// Pixels from all over a cell but its rim, from the darkest to the lightest.
    fn middle(&self, grid: &Grid, x: usize, y: usize) -> Vec<Rgb> {
        let offsets = [0.2, 0.35, 0.5, 0.65, 0.8];
        let at = |dx: f32, dy: f32| {
            let (x, y) = (grid.left + (x as f32 + dx) * grid.cell, grid.floor - (y as f32 + dy) * grid.cell);
            self.pixel(x as usize, y as usize)
        };
        let mut pixels: Vec<Rgb> = offsets.into_iter().flat_map(|dx| offsets.map(|dy| at(dx, dy))).collect();
        pixels.sort_unstable_by_key(|pixel| pixel.iter().map(|&channel| u32::from(channel)).sum::<u32>());
        pixels
    }

    /// The median, which a shine on the tile doesn't change.
    fn cell(&self, grid: &Grid, x: usize, y: usize) -> Rgb {
        let pixels = self.middle(grid, x, y);
        pixels[pixels.len() / 2]
    }

    fn is_plain(&self, grid: &Grid, x: usize, y: usize) -> bool {
        let (pixels, color) = (self.middle(grid, x, y), self.cell(grid, x, y));
        5 * pixels.iter().filter(|&&pixel| difference(pixel, color) <= ALIKE).count() >= 4 * pixels.len()
    }
}

/// That of the channel in which it is greatest.
fn difference(one: Rgb, other: Rgb) -> u8 {
    one.into_iter().zip(other).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

fn best<T: Copy>(options: impl Iterator<Item = T>, score: impl Fn(T) -> f32) -> Option<T> {
    options.map(|option| (score(option), option)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, option)| option)
}

/// Its least and its greatest channel.
fn range([red, green, blue]: Rgb) -> (u8, u8) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn shape_of(color: Rgb) -> Shape {
    let ((least, most), [red, green, blue]) = (range(color), color.map(f32::from));
    let chroma = f32::from(most - least);
    let sixths = match color.iter().position(|&channel| channel == most) {
        Some(0) => (green - blue) / chroma,
        Some(1) => 2.0 + (blue - red) / chroma,
        _ => 4.0 + (red - green) / chroma,
    };
    let hue = (60.0 * sixths).rem_euclid(360.0);
    HUES.into_iter().find(|&(end, _)| hue < end).map_or(Shape::Z, |(_, shape)| shape)
}

/// The rows run from the bottom up. Those of a margin come first, and a falling piece is above an empty one. Returns
/// how many the margin has, and the stack.
fn stack(rows: &[[Rgb; WIDTH]]) -> Result<(usize, Matrix), Error> {
    let ranges = || rows.iter().flatten().map(|&color| range(color));
    let is_light =
        ranges().filter(|&(least, _)| least > LIGHT).count() > ranges().filter(|&(_, most)| most < DARK).count();
    let strength = |(least, most): (u8, u8)| f32::from(if is_light { u8::MAX - least } else { most });
    let strongest = ranges().filter(|(least, most)| most - least >= GREY).map(strength).fold(0.0, f32::max);
    let cell = |color: Rgb| match range(color) {
        (least, _) if is_light && least > LIGHT => Cell::Empty,
        (_, most) if !is_light && most < DARK => Cell::Empty,
        (least, most) if most - least < GREY => Cell::Garbage,
        range if strength(range) < FAINT * strongest => Cell::Empty,
        _ => Cell::Shape(shape_of(color)),
    };
    let filled = |row: &[Cell; WIDTH]| row.iter().filter(|&&cell| cell != Cell::Empty).count();
    let rows = rows.iter().map(|row| row.map(cell));
    let margin = rows.clone().take_while(|row| filled(row) % WIDTH == 0).count();
    let mut matrix = Matrix::default();
    for (y, row) in (0..).zip(rows.skip(margin).take_while(|row| filled(row) % WIDTH != 0).take(FIELD_HEIGHT)) {
        (0..).zip(row).for_each(|(x, cell)| matrix.set(x, y, cell));
    }
    if matrix.is_empty() { Err(Error::NoBlocks) } else { Ok((margin, matrix)) }
}
