//! The names of kinds of game, and what a game came to.

use super::{capitalized, count, exact_time, number};
use crate::game::{Ending, Goal, Length, Mode, Ranking, Variant, Verdict};
use crate::history::Summary;
use crate::store::Records;
use crate::store::settings::Gameplay;

pub fn mode(mode: Mode) -> String {
    capitalized(mode.name())
}

/// A mode's name, with its length unless that is the usual one.
pub fn variant(variant: Variant) -> String {
    match variant.unusual_length() {
        Some(length) => format!("{} {length}", mode(variant.mode())),
        None => mode(variant.mode()),
    }
}

/// 40 lines, 18 rows, Endless
pub fn length(variant: Variant) -> String {
    match (variant.length(), variant.rules().goal) {
        (Some(Length::Of(rows)), Goal::Garbage { .. }) => count(rows.into(), "row"),
        (Some(Length::Of(lines)), _) => count(lines.into(), "line"),
        (Some(Length::Endless) | None, _) => "Endless".into(),
    }
}

pub fn description(variant: Variant) -> String {
    let length = length(variant);
    match variant.mode() {
        Mode::Classic => "Endless, and faster every ten lines. Only lines score.".into(),
        Mode::Marathon => format!("{length}, at a rising speed. T-spins and combos score extra."),
        Mode::Sprint => format!("Clear {length} as fast as you can."),
        Mode::Ultra => "The most points in two minutes.".into(),
        Mode::Dig => format!("Dig through {length} of garbage: grey rows with one hole each."),
        Mode::Shortris => "The bare old game: four colours, no hold and no look ahead.".into(),
        Mode::Practice => "Undo, hints, garbage and positions of your own.".into(),
        Mode::Zen => "Calm and endless, at your speed.".into(),
        Mode::Versus => "Clear lines to send the CPU grey garbage rows, and bury it.".into(),
        Mode::Retro => "The console game of 1989, frame for frame: no hold, ghost or hard drop.".into(),
        Mode::Master => {
            "200 lines at top speed. Every 20 earn a grade, and a second one if you beat the par time.".into()
        }
        Mode::Survival => "Grey garbage rows rise ever sooner. Last as long as you can.".into(),
        Mode::Custom => "Set every rule, or take a set: a four-wide well, an invisible stack, a bare sprint.".into(),
    }
}

pub fn ranking(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Score => "Ranked by score",
        Ranking::Time => "Ranked by time",
        Ranking::Endurance => "Ranked by time lasted",
        Ranking::Grade => "Ranked by grade",
        Ranking::Wins => "Ranked by wins",
        Ranking::Unranked => "Unranked",
    }
}

/// What a game's kind is called, and what set it apart from others of that kind.
pub fn kind_of_game(game: &Summary, name: String) -> String {
    match game.cpu_level {
        Some(level) => format!("{name}, CPU {level}"),
        None if game.ranking() == Ranking::Wins => "Two players".into(),
        None if !game.fair && game.ranking() != Ranking::Unranked => format!("{name}, unranked"),
        None => name,
    }
}

/// A few words on the player's best, which in Versus is against the CPU's chosen level.
pub fn best(variant: Variant, records: &Records, options: &Gameplay) -> Option<String> {
    if variant.rules().ranking == Ranking::Wins {
        let wins = records.matches(options.cpu().get(), Verdict::Win);
        return (wins > 0).then(|| count(wins, "win"));
    }
    records.best_to_beat(variant).map(|best| format!("Best {}", result(best)))
}

/// What a game came to, in the measure of its rules.
pub fn result(game: &Summary) -> String {
    match (game.ranking(), game.verdict) {
        // Between two people it is a score, since either may be the one who reads it.
        (_, Some(Verdict::Win)) if game.cpu_level.is_none() => "1 – 0".into(),
        (_, Some(Verdict::Loss)) if game.cpu_level.is_none() => "0 – 1".into(),
        (_, Some(Verdict::Win)) => "Won".into(),
        (_, Some(Verdict::Loss)) => "Lost".into(),
        (_, Some(Verdict::Draw)) => "Draw".into(),
        (Ranking::Time, _) if game.ending == Some(Ending::Goal) => exact_time(game.time_ms),
        (Ranking::Time | Ranking::Wins, _) => "Unfinished".into(),
        (Ranking::Endurance, _) => exact_time(game.time_ms),
        (Ranking::Grade, _) => format!("Grade {}", game.grade.unwrap_or_default().name()),
        (Ranking::Score | Ranking::Unranked, _) => number(game.tally.score),
    }
}

/// What a round's winner has won.
pub fn prize(decides_match: bool) -> &'static str {
    if decides_match { "match" } else { "round" }
}

/// How a round came out for the player.
pub fn outcome(verdict: Option<Verdict>, decides_match: bool) -> String {
    match verdict {
        Some(Verdict::Win) => format!("You win the {}", prize(decides_match)),
        Some(Verdict::Loss) => format!("You lose the {}", prize(decides_match)),
        Some(Verdict::Draw) | None => "A draw".into(),
    }
}
