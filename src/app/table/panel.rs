//! The figures beside the matrix: each mode shows those that suit it.

use crate::app::draw::{Canvas, Rect, Skin, Table, Type, inset};
use crate::app::widgets::{STAT_HEIGHT, draw_stat, row};
use crate::game::{Game, Goal, Millis, Ranking, Rules};
use crate::text;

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
    /// The share of the lines that were cleared four at a time.
    Fours,
    SinceI,
    LongestWithoutI,
    Grade,
    Par,
    /// The time from one rising row to the next.
    RiseGap,
    Dug,
    BestCombo,
}

impl Stat {
    pub fn in_play(rules: &Rules) -> &'static [Stat] {
        use Stat::*;
        if Skin::of(rules) == Skin::Retro {
            return &[Score, Level, Lines, Fours, SinceI];
        }
        match (rules.goal, rules.ranking) {
            (Goal::Outlast, _) => &[Attack, AttackRate, Pace],
            (_, Ranking::Grade) => &[Grade, Par, Level, Left, Time],
            (_, Ranking::Endurance) => &[ExactTime, RiseGap, Dug, Pace],
            (Goal::Time(_), _) if rules.four_wide => &[Left, Score, Lines, BestCombo],
            (Goal::Time(_), _) => &[Left, Score, Lines, Pace],
            (Goal::Garbage { .. }, _) => &[ExactTime, Left, Pieces, Pace],
            (Goal::Lines(_), Ranking::Time) if rules.judges_finesse() => &[ExactTime, Left, Pace, KeysPerPiece, Faults],
            (Goal::Lines(_), Ranking::Time) => &[ExactTime, Left, Pace, KeysPerPiece],
            (Goal::Lines(_), _) => &[Score, Level, Left, Time],
            // Where gravity can be switched off, points and time say nothing.
            (Goal::None, Ranking::Unranked) if rules.start_levels.contains(&0) => &[Pieces, Lines, Attack, Faults],
            (Goal::None, _) => &[Score, Level, Lines, Time],
        }
    }

    pub fn in_result(rules: &Rules) -> &'static [Stat] {
        use Stat::*;
        if Skin::of(rules) == Skin::Retro {
            return &[Score, Lines, Level, Fours, LongestWithoutI, Time];
        }
        if rules.four_wide {
            return &[Score, Lines, Time, Pace, BestCombo, Pieces];
        }
        match (rules.goal, rules.ranking) {
            (Goal::Outlast, _) => &[Attack, AttackRate, Pace, Time],
            (_, Ranking::Endurance) => &[Score, Lines, ExactTime, Pace, Dug, Pieces],
            (Goal::Garbage { .. }, _) => &[Score, Lines, ExactTime, Pace, Pieces, Left],
            (_, Ranking::Time) if rules.judges_finesse() => &[Score, Lines, ExactTime, Pace, KeysPerPiece, Faults],
            _ => &[Score, Lines, Time, Pace, Level, Pieces],
        }
    }

    pub fn read(self, game: &Game) -> Figure {
        let tally = game.tally();
        let left = game.goal_left().unwrap_or(0);
        match (self, game.rules().goal) {
            (Stat::Score, _) => ("Score", text::number(tally.score).to_string()),
            (Stat::Level, _) => ("Level", game.level().to_string()),
            (Stat::Lines, _) => ("Lines", text::number(tally.lines).to_string()),
            (Stat::Time, _) => ("Time", text::time(game.time()).to_string()),
            (Stat::ExactTime, _) => ("Time", text::exact_time(game.time()).to_string()),
            (Stat::Left, Goal::Time(_)) => {
                ("Time left", text::long_time(u64::from(left).next_multiple_of(1000)).to_string())
            }
            (Stat::Left, Goal::Garbage { .. }) => ("Rows left", left.to_string()),
            (Stat::Left, _) => ("Lines left", left.to_string()),
            (Stat::Pieces, _) => ("Pieces", text::number(tally.pieces).to_string()),
            (Stat::Pace, _) => ("Pieces/s", format!("{:.2}", tally.pieces_per_second(game.time()))),
            (Stat::KeysPerPiece, _) => ("Keys/piece", format!("{:.2}", tally.per_piece(tally.keys))),
            (Stat::Faults, _) => ("Wasted keys", text::number(tally.finesse_faults).to_string()),
            (Stat::AttackRate, _) => ("Attack/min", format!("{:.1}", tally.attack_per_minute(game.time()))),
            (Stat::Attack, _) => ("Attack", text::number(tally.attack).to_string()),
            (Stat::Fours, _) => {
                ("Four at a time", game.four_line_share().map_or("–".into(), |share| format!("{share}%")))
            }
            (Stat::SinceI, _) => ("Since the last I", game.census().since_i.to_string()),
            (Stat::LongestWithoutI, _) => ("Longest with no I", game.census().longest_without_i.to_string()),
            (Stat::Grade, _) => ("Grade", game.grade().unwrap_or_default().name().into()),
            (Stat::Par, _) => {
                ("Par time left", game.par_left().map_or("–".into(), |left| text::time(left + 999).to_string()))
            }
            (Stat::RiseGap, _) => {
                ("A row every", format!("{:.1} s", game.next_rise().map_or(0, |wait| wait.whole) as f32 / 1000.0))
            }
            (Stat::Dug, _) => ("Garbage cleared", text::number(tally.garbage_lines).to_string()),
            (Stat::BestCombo, _) => ("Best combo", game.census().best_combo.to_string()),
        }
    }
}

pub fn read_all(stats: &[Stat], game: &Game) -> Vec<Figure> {
    stats.iter().map(|stat| stat.read(game)).collect()
}

/// When the clock among a game's figures is next worth a frame. One that shows milliseconds runs by tenths.
pub fn next_tick(game: &Game) -> Millis {
    let step = if Stat::in_play(game.rules()).contains(&Stat::ExactTime) { 100 } else { 1000 };
    let tick = (game.time().max(0) / step + 1) * step;
    game.par_left().map_or(tick, |left| tick.min(game.time().max(0) + (left + 999) % 1000 + 1))
}

/// Draws figures up from the floor of the hold's column, and returns what is left of it under the hold.
pub fn draw(canvas: &mut Canvas, table: &Table, figures: &[Figure]) -> Rect {
    let column = table.hold_column();
    let height = figures.len() as f32 * STAT_HEIGHT + 10.0;
    let card = Rect { y: column.bottom() + 3.0 - height, h: height, ..column };
    if !figures.is_empty() && !canvas.theme.is_bare() {
        canvas.card(card);
    }
    let first = Rect { h: STAT_HEIGHT, ..inset(card, 2.0, 5.0) };
    for (index, (name, value)) in figures.iter().enumerate() {
        draw_stat(canvas, row(first, index, 0.0), name, value, Type::centered);
    }
    let top = table.hold_box().bottom() + 10.0;
    Rect { y: top, h: card.y - 6.0 - top, ..column }
}
