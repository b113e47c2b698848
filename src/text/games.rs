//! The names of kinds of game and of clears, and what a game came to.

use super::{Text, exact_time, number};
use crate::game::{Ending, Goal, Length, Mode, Outcome, Preset, Ranking, Shape, Spin, Variant, Verdict};
use crate::history::Summary;
use crate::store::Records;
use crate::store::settings::Gameplay;
use crate::t;

pub fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Classic => t!("mode-classic"),
        Mode::Marathon => t!("mode-marathon"),
        Mode::Sprint => t!("mode-sprint"),
        Mode::Ultra => t!("mode-ultra"),
        Mode::Dig => t!("mode-dig"),
        Mode::Shortris => t!("mode-shortris"),
        Mode::Practice => t!("mode-practice"),
        Mode::Zen => t!("mode-zen"),
        Mode::Versus => t!("mode-versus"),
        Mode::Retro => t!("mode-retro"),
        Mode::Master => t!("mode-master"),
        Mode::Survival => t!("mode-survival"),
        Mode::Custom => t!("mode-custom"),
    }
}

/// A mode's name, with its length or its rules unless those are the usual ones.
pub fn variant(variant: Variant) -> Text {
    match variant.unusual_length() {
        Some(Length::Of(length)) => t!("mode-with-length", mode = mode(variant.mode()), length = length),
        Some(Length::Endless) => t!("mode-endless", mode = mode(variant.mode())),
        None if variant.preset() == Preset::League => t!("ruleset-league-mode", mode = mode(variant.mode())),
        None => mode(variant.mode()),
    }
}

/// 40 lines, 18 rows, Endless
pub fn length(variant: Variant) -> Text {
    match (variant.length(), variant.rules().goal) {
        (Some(Length::Of(rows)), Goal::Garbage { .. }) => t!("count-rows", count = rows),
        (Some(Length::Of(lines)), _) => t!("count-lines", count = lines),
        (Some(Length::Endless) | None, _) => t!("length-endless"),
    }
}

pub fn description(variant: Variant) -> Text {
    match (variant.mode(), variant.length()) {
        (Mode::Classic, _) => t!("about-classic"),
        (Mode::Marathon, Some(Length::Of(count))) => t!("about-marathon", count = count),
        (Mode::Marathon, _) => t!("about-marathon-endless"),
        (Mode::Sprint, Some(Length::Of(count))) => t!("about-sprint", count = count),
        (Mode::Dig, Some(Length::Of(count))) => t!("about-dig", count = count),
        // These two always have a length.
        (Mode::Sprint | Mode::Dig, _) => Text::default(),
        (Mode::Ultra, _) => t!("about-ultra"),
        (Mode::Shortris, _) => t!("about-shortris"),
        (Mode::Practice, _) => t!("about-practice"),
        (Mode::Zen, _) => t!("about-zen"),
        (Mode::Versus, _) => t!("about-versus"),
        (Mode::Retro, _) => t!("about-retro"),
        (Mode::Master, _) => t!("about-master"),
        (Mode::Survival, _) => t!("about-survival"),
        (Mode::Custom, _) => t!("about-custom"),
    }
}

pub fn ranking(ranking: Ranking) -> Text {
    match ranking {
        Ranking::Score => t!("ranked-by-score"),
        Ranking::Time => t!("ranked-by-time"),
        Ranking::Endurance => t!("ranked-by-endurance"),
        Ranking::Grade => t!("ranked-by-grade"),
        Ranking::Wins => t!("ranked-by-wins"),
        Ranking::Unranked => t!("ranked-by-nothing"),
    }
}

/// What a game's kind is called, and what set it apart from others of that kind.
pub fn kind_of_game(game: &Summary, name: Text) -> Text {
    match game.cpu_level {
        Some(level) => Text::list([name, super::cpu(level, game.cpu_pace)]),
        None if game.daily.is_some() => Text::list([name, t!("daily-title")]),
        None if game.ranking() == Ranking::Wins => t!("two-players"),
        None if !game.fair && game.ranking() != Ranking::Unranked => Text::list([name, t!("not-ranked")]),
        None => name,
    }
}

/// A few words on the player's best, which in Versus is against the CPU's chosen level.
pub fn best(variant: Variant, records: &Records, options: &Gameplay) -> Option<Text> {
    if variant.rules().ranking == Ranking::Wins {
        let wins = records.matches(variant, options.cpu(), Verdict::Win);
        return (wins > 0).then(|| t!("count-wins", count = wins));
    }
    records.best_to_beat(variant).map(|best| t!("best-result", result = result(best)))
}

/// What a game came to, in the measure of its rules.
pub fn result(game: &Summary) -> Text {
    match (game.ranking(), game.verdict) {
        // Between two people it is a score, since either may be the one who reads it.
        (_, Some(Verdict::Win)) if game.cpu_level.is_none() => Text::figure("1 – 0"),
        (_, Some(Verdict::Loss)) if game.cpu_level.is_none() => Text::figure("0 – 1"),
        (_, Some(Verdict::Win)) => t!("result-won"),
        (_, Some(Verdict::Loss)) => t!("result-lost"),
        (_, Some(Verdict::Draw)) => t!("result-draw"),
        (Ranking::Time, _) if game.ending == Some(Ending::Goal) => exact_time(game.time_ms),
        (Ranking::Time | Ranking::Wins, _) => t!("result-unfinished"),
        (Ranking::Endurance, _) => exact_time(game.time_ms),
        (Ranking::Grade, _) => t!("grade", grade = game.grade.unwrap_or_default().name()),
        (Ranking::Score | Ranking::Unranked, _) => number(game.tally.score),
    }
}

/// What a piece's lock is called, if it clears a line or spins.
pub fn clear_name(shape: Shape, spin: Spin, lines: u32) -> Text {
    match (spin, lines) {
        (Spin::Full, _) => t!("clear-spin", piece = shape, lines = lines),
        (Spin::Mini, _) => t!("clear-mini-spin", piece = shape),
        (Spin::None, _) => t!("clear-plain", lines = lines),
    }
}

/// What is special about a clear, or how many lines it has.
pub fn clear(shape: Shape, outcome: &Outcome) -> Option<Text> {
    if outcome.perfect_clear {
        return Some(t!("clear-perfect"));
    }
    (outcome.lines > 0).then(|| clear_name(shape, outcome.spin, outcome.lines))
}
