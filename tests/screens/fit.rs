//! Whether a screen fits its text, in the languages, sizes of text and windows that are hardest on it.

use std::collections::BTreeSet;

use minofall::app::draw::font::{Glyph, SMALLEST};
use minofall::app::draw::{Canvas, Op, Rect, Sprite, Type, inset, vec2};
use minofall::store::settings::{Bounded, LanguageChoice};
use minofall::text::{BUILT_IN, Catalogue};

use crate::driver::Driver;
use crate::{album, made_up};

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub language: &'static str,
    pub text_size: i32,
    pub window: (f32, f32),
}

const fn trial(language: &'static str, text_size: i32, window: (f32, f32)) -> Trial {
    Trial { language, text_size, window }
}

const HARDEST: [Trial; 9] = [
    trial("en", 150, (640.0, 480.0)),
    trial(made_up::TAG, 100, (640.0, 480.0)),
    trial("en", 150, (1920.0, 1080.0)),
    trial(made_up::TAG, 100, (1216.0, 720.0)),
    trial("en", 100, (1280.0, 720.0)),
    trial("en", 150, (720.0, 1280.0)),
    trial(made_up::TAG, 100, (720.0, 1280.0)),
    trial("en", 120, (1280.0, 1024.0)),
    trial("ja", 120, (1280.0, 720.0)),
];

/// What an album has in their place.
const USUAL: [Trial; 4] = [
    trial("en", 100, (640.0, 480.0)),
    trial("en", 100, (1920.0, 1080.0)),
    trial("ja", 100, (1920.0, 1080.0)),
    trial("de", 100, (1920.0, 1080.0)),
];

/// Those, and each built-in language in the smallest window, as far as this machine has a font for it.
pub fn trials() -> Vec<Trial> {
    let built_in = BUILT_IN.iter().map(|&(tag, _)| trial(tag, 100, (640.0, 480.0)));
    let has_font = |trial: &Trial| !["ja", "ko", "zh-CN"].contains(&trial.language) || Type::can_draw("あ한简");
    let first: &[Trial] = if album::folder().is_some() { &USUAL } else { &HARDEST };
    first.iter().copied().chain(built_in).filter(has_font).collect()
}

impl Trial {
    /// A made-up language is added as a player would add one.
    pub fn put_on(self, mut driver: Driver) -> Driver {
        if self.language == made_up::TAG {
            made_up::write_into(driver.home.path());
        }
        self.keep_on(&mut driver);
        assert_eq!(Catalogue::language(), self.language);
        driver
    }

    /// What doesn't fit on the screen, which may also go in the album.
    pub fn misfits(self, driver: &Driver) -> Vec<String> {
        let canvas = driver.canvas();
        album::add(self, &canvas);
        misfits(&canvas)
    }

    /// Puts its settings back, if they were changed.
    pub fn keep_on(self, driver: &mut Driver) {
        let display = &mut driver.app.settings_mut().display;
        display.text_size = Bounded::clamped(self.text_size);
        display.language = LanguageChoice::of(&self.language.parse().unwrap());
        driver.app.update(driver.now, &[]);
        driver.app.fit(vec2(self.window.0, self.window.1));
    }
}

fn meet(one: Rect, other: Rect) -> bool {
    one.x.max(other.x) + 0.6 < one.right().min(other.right())
        && one.y.max(other.y) + 0.6 < one.bottom().min(other.bottom())
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = inset(outer, -0.6, -0.6);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Text,
    /// A text with keys drawn among its words.
    Gapped,
    Icon,
    Card,
    /// A dialog, a notice or a callout, which may hide what is under it. Each has a broad border.
    Cover,
}

fn parts(canvas: &Canvas) -> Vec<(Kind, Rect, String)> {
    let part = |(index, op): (usize, &Op)| match *op {
        Op::Text(ref set) => Some((
            if set.glyphs().any(|(glyph, ..)| glyph == Glyph::Gap) { Kind::Gapped } else { Kind::Text },
            set.area,
            set.text.id().unwrap_or(&set.text).into(),
        )),
        Op::Sprite { area, sprite: Sprite::Icon(icon), .. } => {
            Some((Kind::Icon, area.padded(3.0), format!("{icon:?}")))
        }
        // A disc is a part of a picture.
        Op::Round { area, radius, border: None, .. } if area.w.min(area.h) > 24.0 && 2.0 * radius < area.w => {
            let covers = matches!(canvas.ops.get(index + 1), Some(&Op::Round { border: Some(2.0), .. }));
            Some((if covers { Kind::Cover } else { Kind::Card }, area, "a card".into()))
        }
        _ => None,
    };
    canvas.ops.iter().enumerate().filter_map(part).collect()
}

/// All that is too small, off the stage, or in another thing's way.
pub fn misfits(canvas: &Canvas) -> Vec<String> {
    let mut found = Vec::new();
    for op in &canvas.ops {
        if let Op::Text(set) = op
            && set.block.size < SMALLEST
        {
            found.push(format!("{:?} has room only at size {}", set.text, set.block.size));
        }
    }
    let parts = parts(canvas);
    for (index, (kind, area, name)) in parts.iter().enumerate() {
        if !holds(canvas.stage.room(), *area) {
            found.push(format!("{name} leaves the stage at {area:?}"));
        }
        // Only what it lies on directly matters, and what lies on that.
        for (under, ground, other) in parts[..index].iter().rev().filter(|(_, ground, _)| meet(*ground, *area)) {
            if *kind == Kind::Cover || matches!(under, Kind::Card | Kind::Cover) && holds(*ground, *area) {
                break;
            }
            // Marks on a chart may crowd.
            if (*kind, *under) == (Kind::Icon, Kind::Icon)
                || *under == Kind::Gapped && holds(inset(*ground, -2.0, -8.0), *area)
            {
                continue;
            }
            found.push(format!("{name} runs into {other} at {:.0}, {:.0}", area.x, area.y));
        }
    }
    found
}

/// Goes through some screens in each trial, and fails with everything that didn't fit where `look` was called.
#[track_caller]
pub fn in_each_trial(start: impl Fn() -> Driver, walk: impl Fn(&mut Driver, &mut dyn FnMut(&Driver))) {
    let mut report = String::new();
    for trial in trials() {
        let mut found = BTreeSet::new();
        walk(&mut trial.put_on(start()), &mut |driver| found.extend(trial.misfits(driver)));
        if !found.is_empty() {
            report += &format!("\n{trial:?}\n  {}", Vec::from_iter(found).join("\n  "));
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_text_that_is_squeezed_or_in_the_way_is_found() {
    use minofall::app::draw::rect;
    let count = |draw: fn(&mut Canvas)| {
        let mut canvas = Driver::new().canvas();
        canvas.ops.clear();
        canvas.card(rect(100.0, 100.0, 200.0, 100.0));
        canvas.text(rect(100.0, 100.0, 200.0, 30.0), minofall::t!("back"), Type::Body.left(canvas.theme.text));
        draw(&mut canvas);
        misfits(&canvas).len()
    };
    fn write(canvas: &mut Canvas, area: Rect) {
        canvas.text(area, minofall::t!("cancel"), Type::Body.left(canvas.theme.text));
    }
    assert_eq!(count(|canvas| write(canvas, rect(100.0, 140.0, 200.0, 30.0))), 0);
    assert_eq!(count(|canvas| write(canvas, rect(110.0, 105.0, 200.0, 30.0))), 1);
    assert_eq!(count(|canvas| write(canvas, rect(280.0, 140.0, 200.0, 30.0))), 1);
    assert_eq!(count(|canvas| write(canvas, rect(100.0, 140.0, 30.0, 30.0))), 1);
    assert_eq!(count(|canvas| write(canvas, rect(940.0, 140.0, 200.0, 30.0))), 1);
    assert_eq!(count(|canvas| canvas.card(rect(250.0, 150.0, 200.0, 100.0))), 1);
}
