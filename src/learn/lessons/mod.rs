//! The lessons. They are written in `assets/lessons`, whose README gives the format.

mod drawing;
mod progress;
mod text;

use std::sync::LazyLock;

pub use self::progress::LessonProgress;
pub use self::text::{Chapter, KEYS, Lesson, read};

const CHAPTERS: [&str; 12] = [
    include_str!("../../../assets/lessons/01-first-steps.txt"),
    include_str!("../../../assets/lessons/02-stacking.txt"),
    include_str!("../../../assets/lessons/03-four-lines.txt"),
    include_str!("../../../assets/lessons/04-tucks-and-kicks.txt"),
    include_str!("../../../assets/lessons/05-finesse.txt"),
    include_str!("../../../assets/lessons/06-digging.txt"),
    include_str!("../../../assets/lessons/07-t-spins.txt"),
    include_str!("../../../assets/lessons/08-combos.txt"),
    include_str!("../../../assets/lessons/09-perfect-clears.txt"),
    include_str!("../../../assets/lessons/10-versus.txt"),
    include_str!("../../../assets/lessons/11-t-spin-set-ups.txt"),
    include_str!("../../../assets/lessons/12-league-spins.txt"),
];

/// They are read on first use.
pub fn chapters() -> &'static [Chapter] {
    static READ: LazyLock<[Chapter; 12]> = LazyLock::new(|| {
        CHAPTERS.map(|text| read(text).unwrap_or_else(|slip| panic!("{:?}, {slip}", text.lines().next())))
    });
    &*READ
}

/// In the order of the course.
pub fn all() -> impl Iterator<Item = &'static Lesson> {
    chapters().iter().flat_map(|chapter| &chapter.lessons)
}

pub fn find(id: &str) -> Option<&'static Lesson> {
    all().find(|lesson| lesson.id == id)
}

/// The one that follows this one in the course.
pub fn after(id: &str) -> Option<&'static Lesson> {
    all().skip_while(|lesson| lesson.id != id).nth(1)
}
