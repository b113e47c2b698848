//! The figures beside the matrix: each mode shows those that suit it.

use crate::app::draw::effects::Effects;
use crate::app::draw::{Canvas, Rect, Table, Type};
use crate::app::widgets::{STAT_HEIGHT, draw_aligned_stat};
use crate::app::words;
use crate::game::{Game, Goal, Millis, Ranking, Rules};

/// A name and its value.
pub type Figure = (&'static str, String);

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
    AttackRate,
}

impl Stat {
    pub fn in_play(rules: &Rules) -> &'static [Stat] {
        use Stat::*;
        match (rules.goal, rules.ranking) {
            (Goal::Outlast, _) => &[Attack, AttackRate, Pace],
            (Goal::Time(_), _) => &[Left, Score, Lines, Pace],
            (Goal::Garbage { .. }, _) => &[ExactTime, Left, Pieces, Pace],
            (Goal::Lines(_), Ranking::Time) => &[ExactTime, Left, Pace, KeysPerPiece, Faults],
            (Goal::Lines(_), _) => &[Score, Level, Left, Time],
            // Where gravity can be switched off, points and time say nothing.
            (Goal::None, _) if rules.start_levels.contains(&0) => &[Pieces, Lines, Attack, Faults],
            (Goal::None, _) => &[Score, Level, Lines, Time],
        }
    }

    pub fn in_result(rules: &Rules) -> &'static [Stat] {
        use Stat::*;
        match (rules.goal, rules.ranking) {
            (Goal::Outlast, _) => &[Attack, AttackRate, Pace, Time],
            (Goal::Garbage { .. }, _) => &[Score, Lines, ExactTime, Pace, Pieces, Left],
            (_, Ranking::Time) => &[Score, Lines, ExactTime, Pace, KeysPerPiece, Faults],
            _ => &[Score, Lines, Time, Pace, Level, Pieces],
        }
    }

    pub fn read(self, game: &Game) -> Figure {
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
            (Stat::AttackRate, _) => ("Attack/min", format!("{:.1}", tally.attack_per_minute(game.time()))),
            (Stat::Attack, _) => ("Attack", words::number(tally.attack)),
        }
    }
}

pub fn read_all(stats: &[Stat], game: &Game) -> Vec<Figure> {
    stats.iter().map(|stat| stat.read(game)).collect()
}

/// When the clock among a game's figures is next worth a frame. One that shows milliseconds runs by tenths.
pub fn next_tick(game: &Game) -> Millis {
    let step = if Stat::in_play(game.rules()).contains(&Stat::ExactTime) { 100 } else { 1000 };
    (game.time().max(0) / step + 1) * step
}

/// The column beside a table: labels under the hold box, and figures up from the floor.
pub fn draw(canvas: &mut Canvas, table: &Table, figures: &[Figure], effects: &Effects) {
    let column = table.hold_column();
    let face = if column.w > 120.0 { Type::Strong } else { Type::Label };
    effects.draw_labels(canvas, Rect { y: table.hold_box().bottom() + 16.0, ..column }, face, table.toward_matrix());
    for (index, (name, value)) in figures.iter().rev().enumerate() {
        let area = Rect { y: column.bottom() - (index + 1) as f32 * STAT_HEIGHT + 4.0, h: STAT_HEIGHT, ..column };
        draw_aligned_stat(canvas, area, name, value, table.toward_matrix());
    }
}
