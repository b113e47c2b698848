//! The card that says what a game came to. Its main figure counts up, and the others come in one by one.

use super::honours::Honours;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Icon, Rect, Stage, Table, Type, inset, rect, vec2};
use crate::app::nav::{Report, Rival};
use crate::app::table::panel::{Figure, Stat};
use crate::app::widgets::{draw_pair, row};
use crate::game::{Ending, Game, Millis, Ranking, Side, Verdict};
use crate::history::Summary;
use crate::learn::digest;
use crate::store::Records;
use crate::text;

const LINE: f32 = 34.0;

pub struct Card {
    pub summary: Summary,
    /// All but the main one.
    figures: Vec<Figure>,
    /// What was left of a goal that wasn't reached, which is then the main figure.
    left: Option<Figure>,
    honours: Honours,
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

/// Left of a solo matrix.
fn left_column(stage: Stage) -> Rect {
    let right = right_column(stage);
    Rect { x: Table::SOLO.field.center().x * 2.0 - right.right(), ..right }
}

/// Right of a solo matrix.
pub fn right_column(stage: Stage) -> Rect {
    let field = Table::SOLO.field;
    Rect { x: field.right() + stage.between(24.0, 40.0), w: stage.between(280.0, 330.0), ..field }
}

/// Between the two matrices of a match.
pub fn between(stage: Stage, y: f32, h: f32) -> Rect {
    let w = stage.between(340.0, 350.0);
    rect(stage.room().center().x - w / 2.0, y, w, h)
}

impl Card {
    pub fn new(report: &Report, records: &Records) -> Card {
        let round = report.timeline.round();
        let (game, other, main) = (round.player(), round.game(Side::Opponent), main_stat(round.player()));
        let read = |&stat: &Stat| match (stat.read(game), other) {
            ((name, ours), Some(other)) if stat != Stat::Time => (name, format!("{ours} – {}", stat.read(other).1)),
            (figure, _) => figure,
        };
        let is_told = |stat: &&Stat| Some(**stat) != main && (**stat != Stat::Left || game.goal_left() > Some(0));
        let summary = Summary::of_timeline(&report.timeline);
        Card {
            summary,
            figures: Stat::in_result(game.rules()).iter().filter(is_told).map(read).collect(),
            left: (main == Some(Stat::Left)).then(|| Stat::Left.read(game)),
            honours: Honours::of(report, &summary, records),
        }
    }

    /// The records may come in late, or another window may add to them.
    pub fn follow(&mut self, report: &Report, records: &Records) {
        if self.honours.revision != records.revision() {
            self.honours = Honours::of(report, &self.summary, records);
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
        text::result(&counted).to_string()
    }

    /// Whether the game is worth confetti: a record, or a match won by someone at this screen.
    pub fn is_triumph(&self, report: &Report) -> bool {
        self.honours.feat.is_some() || self.summary.deciding_round && is_won(report)
    }

    /// `share` is how far the count has come, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, report: &Report, share: f32, cx: &Context) {
        let (theme, headline) = (canvas.theme, &report.conclusion.headline);
        let mut figures = self.figures.clone();
        figures.extend(self.accuracy(report, cx).map(|accuracy| ("Accuracy", accuracy)));
        // Nothing is said of the rank of a game with no points, or of a poor one that is the only one.
        let is_trifling = |rank| self.summary.tally.score == 0 || rank == 1 && !self.is_triumph(report);
        let has_rank = report.conclusion.wins.is_none() && !self.honours.rank.is_some_and(is_trifling);
        let unit = if main_stat(report.timeline.round().player()) == Some(Stat::Score) { 18.0 } else { 0.0 };
        let head = unit + if has_rank { 200.0 } else { 132.0 };
        let h = head + figures.len() as f32 * LINE + 44.0;
        let card = match report.conclusion.wins {
            Some(_) => between(canvas.stage, 376.0 - h, h),
            None => Rect { y: Table::SOLO.field.center().y - h / 2.0, h, ..left_column(canvas.stage) },
        };
        let is_golden = share >= 1.0 && self.is_triumph(report);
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
        canvas.text(middle, main(share), face.centered(if is_golden { gold } else { theme.accent }));
        if unit > 0.0 {
            canvas.text(line(118.0, unit), "points", Type::Small.centered(theme.dim));
        }
        if has_rank && share >= 1.0 {
            self.draw_rank(canvas, line(128.0 + unit, 30.0));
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

    fn draw_rank(&self, canvas: &mut Canvas, line: Rect) {
        let (theme, below) = (canvas.theme, row(line, 1, -2.0));
        if let Some(feat) = &self.honours.feat {
            let gold = theme.gold.standing_out(theme.panel, 4.5);
            canvas.text(line, feat.name, Type::Heading.centered(gold));
            canvas.text(below, feat.margin.as_deref().unwrap_or("The one to beat"), Type::Body.centered(theme.text));
            for side in [-1.0, 1.0] {
                let reach = Type::Heading.width(feat.name) / 2.0 + 20.0;
                canvas.icon(line.center() + vec2(side * reach, 0.0), 22.0, Icon::Star, gold);
            }
            return;
        }
        let place = self.honours.rank.map_or("Unranked".into(), |rank| format!("Rank {rank}"));
        canvas.text(line, &place, Type::Heading.centered(theme.text));
        if let Some(best) = &self.honours.best {
            canvas.text(below, format!("Best {}", text::result(best)), Type::Small.centered(theme.dim));
        }
    }

    fn accuracy(&self, report: &Report, cx: &Context) -> Option<String> {
        // Of two people it would be only the first's.
        if report.conclusion.wins.is_some() && self.summary.cpu_level.is_none() {
            return None;
        }
        match cx.profile.records.digest(&report.name) {
            Some(digest) => digest.accuracy().map(|share| text::percent(share).to_string()),
            None => digest::is_telling(&self.summary).then(|| "–".into()),
        }
    }
}

/// Whether someone at this screen has won the round.
fn is_won(report: &Report) -> bool {
    let verdict = report.timeline.round().verdict();
    verdict == Some(Verdict::Win) || verdict == Some(Verdict::Loss) && report.again.rival == Some(Rival::Friend)
}
