//! Declared layout: an area is parted into rows or columns, some of which are sized by their text.

use super::{Rect, Type, rect};

/// Between things that belong together, such as a figure and its name.
pub const TIGHT: f32 = 4.0;
/// Between the rows of a list.
pub const GAP: f32 = 8.0;
/// From a card's edge to what is on it, and between the parts of a screen.
pub const PAD: f32 = 14.0;

/// The height of a row, or the width of a column. One that comes to nothing takes no gap either.
#[derive(Clone, Copy)]
pub enum Size<'a> {
    Fixed(f32),
    /// What a text needs: its wrapped height in a row, and its one line's width in a column.
    Fit(&'a str, Type),
    /// The larger length if there is room. It gives way, down to the smaller, before any text does.
    Between(f32, f32),
    /// A share of what is left.
    Fill,
    /// So many shares.
    Share(f32),
}

/// What a size comes to before the area is known.
#[derive(Clone, Copy, Default)]
struct Claim {
    rigid: f32,
    text: f32,
    wish: f32,
    shares: f32,
}

impl Size<'_> {
    /// Nothing, unless the row or column is there.
    pub fn when(self, is_there: bool) -> Self {
        if is_there { self } else { Size::Fixed(0.0) }
    }

    fn claim(self, measure: impl Fn(&str, Type) -> f32) -> Claim {
        let none = Claim::default();
        match self {
            Size::Fixed(rigid) => Claim { rigid, ..none },
            Size::Fit(text, face) => Claim { text: measure(text, face), ..none },
            Size::Between(least, most) => Claim { rigid: least, wish: (most - least).max(0.0), ..none },
            Size::Fill => Claim { shares: 1.0, ..none },
            Size::Share(shares) => Claim { shares, ..none },
        }
    }
}

impl Claim {
    fn is_there(self) -> bool {
        self.rigid + self.text + self.wish + self.shares > 0.0
    }
}

fn gaps(claims: &[Claim], gap: f32) -> f32 {
    claims.iter().filter(|claim| claim.is_there()).count().saturating_sub(1) as f32 * gap
}

/// The start and the length of each part. Rigid lengths are served first, then texts, wishes and shares.
fn part<const N: usize>(length: f32, claims: [Claim; N], gap: f32) -> [(f32, f32); N] {
    let mut left = (length - gaps(&claims, gap)).max(0.0);
    let mut serve = |amount: fn(&Claim) -> f32, most: f32| {
        let asked: f32 = claims.iter().map(amount).sum();
        let rate = if asked > 0.0 { (left / asked).min(most) } else { 0.0 };
        left = (left - asked * rate).max(0.0);
        rate
    };
    let rigid = serve(|claim| claim.rigid, 1.0);
    let text = serve(|claim| claim.text, 1.0);
    let wish = serve(|claim| claim.wish, 1.0);
    let share = serve(|claim| claim.shares, f32::MAX);
    let mut next = 0.0;
    claims.map(|claim| {
        let (start, length) =
            (next, claim.rigid * rigid + claim.text * text + claim.wish * wish + claim.shares * share);
        next += if claim.is_there() { length + gap } else { 0.0 };
        (start, length)
    })
}

/// The height that rows of this width would like, for a card or a dialog that is sized by what is on it.
pub fn height_of(sizes: &[Size], width: f32, gap: f32) -> f32 {
    let claims: Vec<_> = sizes.iter().map(|size| size.claim(|text, face| face.height(text, width))).collect();
    claims.iter().map(|claim| claim.rigid + claim.text + claim.wish).sum::<f32>() + gaps(&claims, gap)
}

/// The width of the widest of these texts.
pub fn widest(texts: impl IntoIterator<Item = impl std::ops::Deref<Target = str>>, face: Type) -> f32 {
    texts.into_iter().map(|text| face.width(&text)).fold(0.0, f32::max)
}

impl Rect {
    /// From the top down.
    pub fn rows<const N: usize>(self, sizes: [Size; N], gap: f32) -> [Rect; N] {
        let claims = sizes.map(|size| size.claim(|text, face| face.height(text, self.w)));
        part(self.h, claims, gap).map(|(start, h)| Rect { y: self.y + start, h, ..self })
    }

    /// From the left.
    pub fn columns<const N: usize>(self, sizes: [Size; N], gap: f32) -> [Rect; N] {
        let claims = sizes.map(|size| size.claim(|text, face| face.width(text)));
        part(self.w, claims, gap).map(|(start, w)| Rect { x: self.x + start, w, ..self })
    }

    /// The `index`th of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.w + gap) / count.max(1) as f32;
        Rect { x: self.x + index as f32 * pitch, w: pitch - gap, ..self }
    }

    /// The `index`th of `count` equal rows.
    pub fn row(self, index: usize, count: usize, gap: f32) -> Rect {
        let pitch = (self.h + gap) / count.max(1) as f32;
        Rect { y: self.y + index as f32 * pitch, h: pitch - gap, ..self }
    }

    /// The `index`th of `count` equal cells in rows of `across`.
    pub fn cell(self, index: usize, count: usize, across: usize, gap: f32) -> Rect {
        self.row(index / across, count.div_ceil(across), gap).column(index % across, across, gap)
    }

    /// Its middle, no larger than this.
    pub fn centered(self, width: f32, height: f32) -> Rect {
        let (w, h) = (width.min(self.w), height.min(self.h));
        rect(self.x + (self.w - w) / 2.0, self.y + (self.h - h) / 2.0, w, h)
    }

    /// Its top, no higher than this.
    pub fn top(self, height: f32) -> Rect {
        Rect { h: height.min(self.h), ..self }
    }

    /// Its foot, no higher than this.
    pub fn foot(self, height: f32) -> Rect {
        Rect { y: self.bottom() - height.min(self.h), ..self.top(height) }
    }

    /// With this much taken off each edge.
    pub fn padded(self, by: f32) -> Rect {
        self.centered((self.w - 2.0 * by).max(0.0), (self.h - 2.0 * by).max(0.0))
    }

    /// Whether it has no area, as a row that isn't there, or is on another page of its list.
    pub fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::Size::*;
    use super::*;

    fn heights<const N: usize>(height: f32, sizes: [Size; N]) -> [f32; N] {
        rect(0.0, 0.0, 300.0, height).rows(sizes, 10.0).map(|row| row.h)
    }

    #[test]
    fn what_is_left_is_shared_and_an_absent_row_takes_no_gap() {
        assert_eq!(heights(130.0, [Fixed(20.0), Fit("", Type::Body), Fill, Share(2.0)]), [20.0, 0.0, 30.0, 60.0]);
    }

    #[test]
    fn a_wish_gives_way_before_a_text_and_a_text_before_a_fixed_row() {
        let sizes = [Fixed(20.0), Fit("word", Type::Body), Between(10.0, 50.0)];
        assert_eq!(heights(200.0, sizes), [20.0, 26.0, 50.0]);
        assert_eq!(heights(96.0, sizes), [20.0, 26.0, 30.0]);
        assert_eq!(heights(63.0, sizes), [20.0, 13.0, 10.0]);
        assert_eq!(height_of(&sizes, 300.0, 10.0), 116.0);
    }
}
