//! The figures of a game: each mode shows those that suit it.

use std::fmt::Display;

use crate::app::draw::Skin;
use crate::game::{Ending, Game, Goal, Millis, Ranking, Rules};
use crate::history::MatchFigures;
use crate::t;
use crate::text::{self, Decimal, Text};

/// A name and its value.
pub type Figure = (Text, Text);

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
    /// The share of the pieces that wasted no key.
    Finesse,
    Attack,
    AttackRate,
    AttackPerPiece,
    VersusScore,
    Received,
    Cancelled,
    Dug,
    /// Its count, or the surge once that has saved one up.
    BackToBack,
    BestBackToBack,
    /// The share of the lines that were cleared four at a time.
    Fours,
    SinceI,
    LongestWithoutI,
    /// The lines that were cleared fewer than four at a time.
    Burns,
    /// That of the latest burst of taps, and of all.
    TapRate,
    MeanTapRate,
    /// The score that level 29 is on course for.
    Projection,
    /// The score as the game last changed speed.
    AtSpeedChange,
    Grade,
    Par,
    /// The time from one rising row to the next.
    RiseGap,
    BestCombo,
}

impl Stat {
    /// The most telling first, since a low column leaves out the last ones.
    pub fn in_play(rules: &Rules) -> &'static [Stat] {
        use Stat::*;
        if Skin::of(rules) == Skin::Retro {
            return &[Score, Level, Lines, Fours, SinceI];
        }
        match (rules.goal, rules.ranking) {
            (Goal::Outlast, _) => &[AttackRate, Pace, VersusScore, BackToBack, AttackPerPiece],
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

    /// These are shown where there is room.
    pub fn under_queue(rules: &Rules) -> &'static [Stat] {
        use Stat::*;
        match (Skin::of(rules), rules.goal) {
            (Skin::Retro, _) => &[Burns, TapRate, AtSpeedChange, Projection],
            (_, Goal::Outlast) => &[Attack, Received, Cancelled, Dug],
            _ => &[],
        }
    }

    /// Some figures of Retro are only for those who tap, or who get far, and are left out until they have a value.
    pub fn applies(self, game: &Game) -> bool {
        match self {
            Stat::TapRate | Stat::MeanTapRate => game.console_census().tapping.latest().is_some(),
            Stat::Projection => game.projected_score().is_some(),
            Stat::AtSpeedChange => game.console_census().speed_change.is_some(),
            _ => true,
        }
    }

    pub fn in_result(rules: &Rules) -> &'static [Stat] {
        use Stat::*;
        if Skin::of(rules) == Skin::Retro {
            return &[Score, Lines, Level, Fours, Burns, LongestWithoutI, MeanTapRate, AtSpeedChange, Time];
        }
        if rules.four_wide {
            return &[Score, Lines, Time, Pace, BestCombo, Pieces];
        }
        match (rules.goal, rules.ranking) {
            (Goal::Outlast, _) => {
                &[Attack, AttackRate, AttackPerPiece, Pace, VersusScore, Received, Cancelled, Dug, BestBackToBack, Time]
            }
            (_, Ranking::Endurance) => &[Score, Lines, ExactTime, Pace, Dug, Pieces],
            (Goal::Garbage { .. }, _) => &[Score, Lines, ExactTime, Pace, Pieces, Left],
            (_, Ranking::Time) if rules.judges_finesse() => {
                &[Score, Lines, ExactTime, Pieces, Pace, KeysPerPiece, Faults, Finesse]
            }
            _ => &[Score, Lines, Time, Pace, Level, Pieces],
        }
    }

    pub fn read(self, game: &Game) -> Figure {
        let (tally, census, rates) = (game.tally(), game.census(), MatchFigures::of_game(game));
        let left = game.goal_left().unwrap_or(0);
        match (self, game.rules().goal) {
            (Stat::Score, _) => (t!("stat-score"), text::number(tally.score)),
            (Stat::Level, _) => (t!("stat-level"), text::number(game.level())),
            (Stat::Lines, _) => (t!("stat-lines"), text::number(tally.lines)),
            (Stat::Time, _) => (t!("stat-time"), text::time(game.time())),
            (Stat::ExactTime, _) => (t!("stat-time"), text::exact_time(game.time())),
            (Stat::Left, Goal::Time(_)) => {
                (t!("stat-time-left"), text::long_time(u64::from(left).next_multiple_of(1000)))
            }
            (Stat::Left, Goal::Garbage { .. }) => (t!("stat-rows-left"), text::number(left)),
            (Stat::Left, _) => (t!("stat-lines-left"), text::number(left)),
            (Stat::Pieces, _) => (t!("stat-pieces"), text::number(tally.pieces)),
            (Stat::Pace, _) => (t!("stat-pace"), text::decimal(rates.pieces_per_second, 2)),
            (Stat::KeysPerPiece, _) => (t!("stat-keys-per-piece"), text::decimal(tally.per_piece(tally.keys), 2)),
            (Stat::Faults, _) => (t!("stat-wasted-keys"), text::number(tally.finesse_faults)),
            (Stat::Finesse, _) => {
                (t!("stat-finesse"), or_dash(census.finesse_share().map(|share| text::percent(share * 100.0))))
            }
            (Stat::Attack, _) => (t!("stat-attack"), text::number(rates.attack)),
            (Stat::AttackRate, _) => (t!("stat-attack-rate"), text::decimal(rates.attack_per_minute, 1)),
            (Stat::AttackPerPiece, _) => (t!("stat-attack-per-piece"), text::decimal(rates.attack_per_piece, 2)),
            (Stat::VersusScore, _) => (t!("stat-versus-score"), text::decimal(rates.versus_score, 1)),
            (Stat::Received, _) => (t!("stat-received"), text::number(rates.received)),
            (Stat::Cancelled, _) => (t!("stat-cancelled"), text::number(rates.cancelled)),
            (Stat::Dug, _) => (t!("stat-dug"), text::number(rates.dug)),
            (Stat::BackToBack, _) => {
                let state = game.position().attack_state();
                match game.rules().ruleset.attack.surge_rows(state) {
                    0 => (t!("stat-back-to-back"), text::number(state.back_to_backs())),
                    rows => (t!("stat-surge"), text::number(rows)),
                }
            }
            (Stat::BestBackToBack, _) => (t!("stat-best-back-to-back"), text::number(rates.best_back_to_back)),
            (Stat::Fours, _) => (t!("stat-fours"), or_dash(game.four_line_share().map(text::percent))),
            (Stat::SinceI, _) => (t!("stat-since-i"), text::number(census.since_i)),
            (Stat::LongestWithoutI, _) => (t!("stat-longest-without-i"), text::number(census.longest_without_i)),
            (Stat::Burns, _) => (t!("stat-burns"), text::number(tally.lines - census.lines_by_fours)),
            (Stat::TapRate, _) => (t!("stat-tap-rate"), tap_rate(game.console_census().tapping.latest())),
            (Stat::MeanTapRate, _) => (t!("stat-tap-rate"), tap_rate(game.console_census().tapping.mean())),
            (Stat::Projection, _) => {
                let thousands = game.projected_score().map(|score| score / 1000 * 1000);
                (t!("stat-projection"), or_dash(thousands.map(text::number)))
            }
            (Stat::AtSpeedChange, _) => {
                let (level, score) = game.console_census().speed_change.unwrap_or_default();
                (t!("stat-at-level", level = level), text::number(score))
            }
            (Stat::Grade, _) => (t!("stat-grade"), Text::figure(game.grade().unwrap_or_default().name())),
            (Stat::Par, _) => (t!("stat-par"), or_dash(game.par_left().map(|left| text::time(left + 999)))),
            (Stat::RiseGap, _) => {
                let seconds = f64::from(game.next_rise().map_or(0, |wait| wait.whole)) / 1000.0;
                (t!("stat-rise-gap"), t!("seconds", number = Decimal(seconds, 1)))
            }
            (Stat::BestCombo, _) => (t!("stat-best-combo"), text::number(census.best_combo)),
        }
    }
}

fn tap_rate(tenths: Option<u32>) -> Text {
    or_dash(tenths.map(|tenths| text::decimal(f64::from(tenths) / 10.0, 1)))
}

/// A dash stands for a figure that there isn't yet.
pub fn or_dash(figure: Option<Text>) -> Text {
    figure.unwrap_or_else(|| Text::figure('–'))
}

pub fn read_all(stats: &[Stat], game: &Game) -> Vec<Figure> {
    stats.iter().filter(|stat| stat.applies(game)).map(|stat| stat.read(game)).collect()
}

/// The figure that a game is ranked by.
pub fn main_stat(game: &Game) -> Option<Stat> {
    match game.rules().ranking {
        Ranking::Time if game.ending() != Some(Ending::Goal) => Some(Stat::Left),
        Ranking::Time | Ranking::Endurance => Some(Stat::ExactTime),
        Ranking::Score | Ranking::Unranked => Some(Stat::Score),
        Ranking::Grade | Ranking::Wins => None,
    }
}

/// All but the main one, and in a match each beside the other side's.
pub fn of_result(game: &Game, other: Option<&Game>) -> Vec<Figure> {
    let read = |&stat: &Stat| match (stat.read(game), other) {
        ((name, ours), Some(other)) if stat != Stat::Time => (name, versus(ours, stat.read(other).1)),
        (figure, _) => figure,
    };
    let is_told =
        |stat: &&Stat| Some(**stat) != main_stat(game) && (**stat != Stat::Left || game.goal_left() > Some(0));
    Stat::in_result(game.rules()).iter().filter(is_told).filter(|stat| stat.applies(game)).map(read).collect()
}

/// Under a match's score they would be taken for the whole match's, so the time goes first and says whose they are.
pub fn of_last_round(game: &Game, other: Option<&Game>) -> Vec<Figure> {
    let time = Stat::Time.read(game);
    let rest = of_result(game, other).into_iter().filter(|figure| *figure != time);
    [(t!("result-last-round"), time.1.clone())].into_iter().chain(rest).collect()
}

pub fn versus(ours: impl Display, theirs: impl Display) -> Text {
    Text::figure(format!("{ours} – {theirs}"))
}

/// When the clock among a game's figures is next worth a frame. One that shows milliseconds runs by tenths.
pub fn next_tick(game: &Game) -> Millis {
    let step = if Stat::in_play(game.rules()).contains(&Stat::ExactTime) { 100 } else { 1000 };
    let tick = (game.time().max(0) / step + 1) * step;
    game.par_left().map_or(tick, |left| tick.min(game.time().max(0) + (left + 999) % 1000 + 1))
}
