//! The card that says what a game came to. Its main figure counts up, and the others come in one by one.

use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Stage, Table, Type, inset, rect, vec2};
use crate::app::launch::Rival;
use crate::app::nav::Report;
use crate::app::table::panel::{Figure, Stat};
use crate::app::widgets::{draw_pair, row};
use crate::app::words;
use crate::game::{Ending, Game, Millis, Ranking, Side, Verdict};
use crate::history::Summary;
use crate::learn::digest;

const LINE: f32 = 34.0;

pub struct Card {
    pub summary: Summary,
    /// All but the main one.
    figures: Vec<Figure>,
    /// What was left of a goal that wasn't reached, which is then the main figure.
    left: Option<Figure>,
}

/// The figure that a game is ranked by.
fn main_stat(game: &Game) -> Option<Stat> {
    match game.rules().ranking {
        Ranking::Time if game.ending() != Some(Ending::Goal) => Some(Stat::Left),
        Ranking::Time | Ranking::Endurance => Some(Stat::ExactTime),
        Ranking::Score | Ranking::Unranked => Some(Stat::Score),
        Ranking::Grade | Ranking::Wins => None,
    }
}

/// Beside a solo matrix, on its left or its right.
pub fn beside(stage: Stage, is_left: bool) -> Rect {
    let (field, w, gap) = (Table::SOLO.field, stage.between(280.0, 330.0), stage.between(24.0, 40.0));
    Rect { x: if is_left { field.x - gap - w } else { field.right() + gap }, w, ..field }
}

/// Between the two matrices of a match.
pub fn between(stage: Stage, y: f32, h: f32) -> Rect {
    let w = stage.between(320.0, 350.0);
    rect(stage.room().center().x - w / 2.0, y, w, h)
}

impl Card {
    pub fn new(report: &Report) -> Card {
        let round = report.timeline.round();
        let (game, other, main) = (round.player(), round.game(Side::Opponent), main_stat(round.player()));
        let read = |&stat: &Stat| match (stat.read(game), other) {
            ((name, ours), Some(other)) if stat != Stat::Time => (name, format!("{ours} – {}", stat.read(other).1)),
            (figure, _) => figure,
        };
        let is_told = |stat: &&Stat| Some(**stat) != main && (**stat != Stat::Left || game.goal_left() > Some(0));
        Card {
            summary: Summary::of_timeline(&report.timeline),
            figures: Stat::in_result(game.rules()).iter().filter(is_told).map(read).collect(),
            left: (main == Some(Stat::Left)).then(|| Stat::Left.read(game)),
        }
    }

    /// Whether it has a number that counts up.
    pub fn counts(&self) -> bool {
        self.main_figure(0.0) != self.main_figure(1.0)
    }

    fn main_figure(&self, share: f32) -> String {
        if let Some((_, left)) = &self.left {
            return format!("{left} left");
        }
        let (mut counted, share) = (self.summary, f64::from(1.0 - (1.0 - share).powi(2)));
        counted.tally.score = (counted.tally.score as f64 * share) as u64;
        counted.time_ms = (f64::from(counted.time_ms) * share) as Millis;
        words::result(&counted)
    }

    /// The words for a record, and for how far it is ahead of the one before.
    fn record(&self, report: &Report, cx: &Context) -> Option<(&'static str, Option<String>)> {
        let (name, variant, ours) = (&report.name, report.again.variant(), &self.summary);
        if cx.records.is_record(name, variant) {
            return Some(("New record", cx.records.ranked(variant).get(1).and_then(|old| margin(ours, &old.summary))));
        }
        let pieces = cx.records.by_fewest_pieces(variant).get(1)?.summary.tally.pieces;
        let fewer = format!("by {}", words::count(pieces.saturating_sub(ours.tally.pieces) as usize, "piece"));
        cx.records.has_fewest_pieces(name, variant).then_some(("Fewest pieces yet", Some(fewer)))
    }

    /// Whether the game is worth confetti: a record, or a match won by someone at this screen.
    pub fn is_triumph(&self, report: &Report, cx: &Context) -> bool {
        self.record(report, cx).is_some() || self.summary.deciding_round && is_won(report)
    }

    /// `share` is how far the count has come, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, report: &Report, share: f32, cx: &Context) {
        let (theme, headline) = (canvas.theme, &report.conclusion.headline);
        let mut figures = self.figures.clone();
        figures.extend(self.accuracy(report, cx).map(|accuracy| ("Accuracy", accuracy)));
        // Nothing is said of the rank of a game with no points, or of a poor one that is the only one.
        let is_trifling = |rank| self.summary.tally.score == 0 || rank == 1 && !self.is_triumph(report, cx);
        let rank = cx.records.rank(&report.name, report.again.variant());
        let has_rank = report.conclusion.wins.is_none() && !rank.is_some_and(is_trifling);
        let unit = if main_stat(report.timeline.round().player()) == Some(Stat::Score) { 18.0 } else { 0.0 };
        let head = unit + if has_rank { 200.0 } else { 132.0 };
        let h = head + figures.len() as f32 * LINE + 44.0;
        let card = match report.conclusion.wins {
            Some(_) => between(canvas.stage, 376.0 - h, h),
            None => Rect { y: Table::SOLO.field.center().y - h / 2.0, h, ..beside(canvas.stage, true) },
        };
        let is_golden = share >= 1.0 && self.is_triumph(report, cx);
        let gold = theme.gold.standing_out(theme.panel, 4.5);
        canvas.card(card);
        if is_golden {
            canvas.border(card, 3.0, theme.gold);
        }
        let line = |y: f32, h: f32| Rect { y: card.y + y, h, ..inset(card, 12.0, 0.0) };
        let (top, middle) = (line(18.0, 38.0), line(62.0, 58.0));
        let face =
            Type::largest([Type::Callout, Type::Value, Type::Heading, Type::Label, Type::Small], headline, top.w);
        canvas.text(top, headline, face.centered(if is_won(report) { gold } else { theme.text }));
        let main = |share| {
            report.conclusion.wins.map_or(self.main_figure(share), |[ours, theirs]| format!("{ours} – {theirs}"))
        };
        let face = Type::largest([Type::Display, Type::Value], &main(1.0), middle.w);
        canvas.text(middle, &main(share), face.centered(if is_golden { gold } else { theme.accent }));
        if unit > 0.0 {
            canvas.text(line(118.0, unit), "points", Type::Small.centered(theme.dim));
        }
        if has_rank && share >= 1.0 {
            self.draw_rank(canvas, line(128.0 + unit, 30.0), report, cx);
        }
        let first = inset(line(head, LINE), 12.0, 0.0);
        for (index, (name, value)) in figures.iter().enumerate() {
            let area = row(first, index, 0.0);
            canvas.fill(Rect { h: 1.0, ..area }, theme.panel.mixed(theme.edge, 0.5));
            draw_pair(canvas, area, name, if share * figures.len() as f32 > index as f32 { value } else { "" });
        }
        let seed = format!("Seed {}", report.timeline.setup().seed);
        canvas.text(line(h - 38.0, 28.0), &seed, Type::Small.centered(theme.dim));
    }

    fn draw_rank(&self, canvas: &mut Canvas, line: Rect, report: &Report, cx: &Context) {
        let (theme, variant, below) = (canvas.theme, report.again.variant(), row(line, 1, -2.0));
        if let Some((cheer, margin)) = self.record(report, cx) {
            let gold = theme.gold.standing_out(theme.panel, 4.5);
            canvas.text(line, cheer, Type::Heading.centered(gold));
            canvas.text(below, &margin.unwrap_or("The one to beat".into()), Type::Body.centered(theme.text));
            for side in [-1.0, 1.0] {
                let reach = Type::Heading.width(cheer) / 2.0 + 20.0;
                canvas.icon(line.center() + vec2(side * reach, 0.0), 22.0, Icon::Star, gold);
            }
            return;
        }
        let (rank, best) = (cx.records.rank(&report.name, variant), cx.records.best(variant));
        let place = rank.map_or("Unranked".into(), |rank| format!("Rank {rank}"));
        canvas.text(line, &place, Type::Heading.centered(theme.text));
        if let Some(best) = best.filter(|best| best.summary.tally.score > 0) {
            canvas.text(below, &format!("Best {}", words::result(&best.summary)), Type::Small.centered(theme.dim));
        }
    }

    fn accuracy(&self, report: &Report, cx: &Context) -> Option<String> {
        // Of two people it would be only the first's.
        if report.conclusion.wins.is_some() && self.summary.cpu_level.is_none() {
            return None;
        }
        match cx.learning.digest(&report.name) {
            Some(digest) => digest.accuracy().map(words::accuracy),
            None => digest::is_telling(&self.summary).then(|| "–".into()),
        }
    }
}

/// Whether someone at this screen has won the round.
fn is_won(report: &Report) -> bool {
    let verdict = report.timeline.round().verdict();
    verdict == Some(Verdict::Win) || verdict == Some(Verdict::Loss) && report.again.rival == Some(Rival::Friend)
}

fn margin(new: &Summary, old: &Summary) -> Option<String> {
    let seconds = format!("{:.3} s", f64::from(new.time_ms.abs_diff(old.time_ms)) / 1000.0);
    match new.ranking() {
        Ranking::Score => Some(format!("by {}", words::number(new.tally.score.abs_diff(old.tally.score)))),
        Ranking::Grade if new.grade != old.grade => {
            Some(format!("up from grade {}", old.grade.unwrap_or_default().name()))
        }
        Ranking::Grade if new.tally.lines > old.tally.lines && old.ending != Some(Ending::Goal) => {
            Some(format!("by {}", words::count((new.tally.lines - old.tally.lines) as usize, "line")))
        }
        Ranking::Time | Ranking::Endurance | Ranking::Grade => Some(format!("by {seconds}")),
        Ranking::Wins | Ranking::Unranked => None,
    }
}
