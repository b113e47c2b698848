//! The figures beside the matrix: each mode shows those that suit it.

use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Rect, Table, Type};
use crate::app::widgets::{STAT_HEIGHT, draw_stat};
use crate::app::words;
use crate::game::{Game, Goal, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Score,
    Level,
    Lines,
    Time,
    ExactTime,
    /// What is left of the goal.
    Left,
    Pieces,
    Pace,
    KeysPerPiece,
    Faults,
    Attack,
}

impl Stat {
    pub fn in_play(mode: Mode) -> &'static [Stat] {
        use Stat::*;
        match mode {
            Mode::Classic | Mode::Shortris | Mode::Zen => &[Score, Level, Lines, Time],
            Mode::Marathon => &[Score, Level, Left, Time],
            Mode::Sprint => &[ExactTime, Left, Pace, KeysPerPiece, Faults],
            Mode::Ultra => &[Left, Score, Lines, Pace],
            Mode::Dig => &[ExactTime, Left, Pieces, Pace],
            Mode::Practice => &[Pieces, Lines, Attack, Faults],
            Mode::Versus => &[Attack, Lines, Pace],
        }
    }

    pub fn in_result(mode: Mode) -> &'static [Stat] {
        use Stat::*;
        match mode {
            Mode::Sprint => &[Score, Lines, ExactTime, Pace, KeysPerPiece, Faults],
            Mode::Dig => &[Score, Lines, ExactTime, Pace, Pieces, Left],
            Mode::Versus => &[Attack, Lines, Pace, Time],
            _ => &[Score, Lines, Time, Pace, Level, Pieces],
        }
    }

    /// Its name and its value.
    pub fn read(self, game: &Game) -> (&'static str, String) {
        let tally = game.tally();
        let left = game.goal_left().unwrap_or(0);
        match (self, game.rules().goal) {
            (Stat::Score, _) => ("Score", words::number(tally.score)),
            (Stat::Level, _) => ("Level", game.level().to_string()),
            (Stat::Lines, _) => ("Lines", words::number(tally.lines)),
            (Stat::Time, _) => ("Time", words::time(game.time())),
            (Stat::ExactTime, _) => ("Time", words::exact_time(game.time())),
            (Stat::Left, Goal::Time(_)) => ("Time left", words::long_time(u64::from(left).next_multiple_of(1000))),
            (Stat::Left, Goal::Garbage { .. }) => ("Rows left", left.to_string()),
            (Stat::Left, _) => ("Lines left", left.to_string()),
            (Stat::Pieces, _) => ("Pieces", words::number(tally.pieces)),
            (Stat::Pace, _) => ("Pieces/s", format!("{:.2}", tally.pieces_per_second(game.time()))),
            (Stat::KeysPerPiece, _) => ("Keys/piece", format!("{:.2}", tally.per_piece(tally.keys))),
            (Stat::Faults, _) => ("Finesse faults", words::number(tally.finesse_faults)),
            (Stat::Attack, _) => ("Attack", words::number(tally.attack)),
        }
    }
}

pub fn read_all(stats: &[Stat], game: &Game) -> Vec<(&'static str, String)> {
    stats.iter().map(|stat| stat.read(game)).collect()
}

/// The column left of a table: labels under the hold box, and figures up from the floor.
pub fn draw(canvas: &mut Canvas, table: &Table, figures: &[(&str, String)], effects: &Effects) {
    let column = table.left_column();
    let face = if column.w > 120.0 { Type::Strong } else { Type::Label };
    effects.draw_labels(canvas, Rect { y: table.hold_box().bottom() + 16.0, ..column }, face);
    for (index, (name, value)) in figures.iter().rev().enumerate() {
        let area = Rect { y: column.bottom() - (index + 1) as f32 * STAT_HEIGHT + 4.0, h: STAT_HEIGHT, ..column };
        draw_stat(canvas, area, name, value);
    }
}
