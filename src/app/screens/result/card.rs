//! The card that says what a game came to. Its main figure counts up, and the others come in one by one.

use super::honours::Honours;
use crate::app::context::Context;
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, Size, TIGHT, Type, height_of, inset};
use crate::app::nav::{Report, Rival};
use crate::app::table::panel::{Figure, Stat, main_stat, of_last_round, of_result, or_dash, versus};
use crate::app::widgets::{MEDALS_HEIGHT, draw_medals, draw_pair};
use crate::game::{Ending, Game, Goal, Millis, Side, Verdict};
use crate::history::Summary;
use crate::learn::digest;
use crate::store::Records;
use crate::t;
use crate::text::{self, Text};

/// The least and the most height of a figure's row.
const LINE: (f32, f32) = (17.0, 34.0);

pub struct Card {
    pub summary: Summary,
    /// Whether it ends a match of several rounds.
    pub is_last_round: bool,
    /// All but the main one.
    figures: Vec<Figure>,
    /// What was left of a goal that wasn't reached, which is then the main figure.
    left: Option<Text>,
    pub honours: Honours,
}

fn left_of(game: &Game) -> Text {
    let count = game.goal_left().unwrap_or(0);
    match game.rules().goal {
        Goal::Garbage { .. } => t!("result-rows-left", count = count),
        _ => t!("result-lines-left", count = count),
    }
}

impl Card {
    pub fn new(report: &Report, records: &Records) -> Card {
        let round = report.timeline.round();
        let (game, other, main) = (round.player(), round.game(Side::Opponent), main_stat(round.player()));
        let summary = Summary::of_timeline(&report.timeline);
        let is_last_round = summary.deciding_round && report.conclusion.wins.is_some_and(|[a, b]| a + b > 1);
        Card {
            summary,
            is_last_round,
            figures: if is_last_round { of_last_round(game, other) } else { of_result(game, other) },
            left: (main == Some(Stat::Left)).then(|| left_of(game)),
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

    fn main_figure(&self, share: f32) -> Text {
        if let Some(left) = &self.left {
            return left.clone();
        }
        let (mut counted, share) = (self.summary, f64::from(1.0 - (1.0 - share).powi(2)));
        counted.tally.score = (counted.tally.score as f64 * share) as u64;
        counted.time_ms = (f64::from(counted.time_ms) * share) as Millis;
        text::result(&counted)
    }

    /// Whether the game is worth confetti: a record, a medal, or a match won by someone at this screen.
    pub fn is_triumph(&self, report: &Report) -> bool {
        self.honours.feat.is_some() || self.honours.new_medal.is_some() || self.summary.deciding_round && is_won(report)
    }

    /// `share` is how far the count has come, from 0 to 1. The seed is told only when the player asks for more.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect, report: &Report, share: f32, tells_seed: bool, cx: &Context) {
        let (theme, wins) = (canvas.theme, report.conclusion.wins);
        let (mut figures, accuracy) = (self.figures.clone(), self.accuracy(report, cx));
        let is_for_medals = self.summary.fair && (wins.is_none() || self.summary.cpu_level.is_some());
        let next_medal = text::next_medal(report.again.variant, self.honours.medal).filter(|_| is_for_medals);
        // A match has room for the medals only in place of its note.
        let next_medal =
            next_medal.filter(|_| wins.is_none() || self.summary.deciding_round && !cx.stage.is_low() && !tells_seed);
        let note = match &accuracy {
            // A low card of a match has room for its figures alone.
            _ if wins.is_some() && (cx.stage.is_low() || next_medal.is_some()) => Text::default(),
            _ if tells_seed => t!("result-seed", seed = report.timeline.setup().seed.to_string()),
            Some(_) if next_medal.is_some() && (cx.stage.is_low() || cx.stage.is_narrow()) => Text::default(),
            Some(_) => t!("result-about-accuracy"),
            None => Text::default(),
        };
        let has_topped_out = wins.is_none() && report.timeline.round().player().ending() == Some(Ending::TopOut);
        let why = if has_topped_out && !cx.stage.is_low() { t!("result-topped-out") } else { Text::default() };
        figures.extend(accuracy.map(|accuracy| (t!("accuracy"), accuracy)));
        // Nothing is said of the rank of a game with no points, or of a poor one that is the only one.
        let is_trifling = |rank| self.summary.tally.score == 0 || rank == 1 && !self.is_triumph(report);
        let has_rank = wins.is_none() && !self.honours.rank.is_some_and(is_trifling);
        let has_unit = main_stat(report.timeline.round().player()) == Some(Stat::Score);
        let (count, pad) = (figures.len() as f32, if cx.stage.is_low() { GAP } else { PAD });
        let sizes: [Size; 8] = [
            Between(30.0, 44.0),
            Fit(&why, Type::Small),
            Between(36.0, 62.0),
            Fixed(20.0).when(has_unit),
            Between(48.0, 68.0).when(has_rank),
            Fixed(MEDALS_HEIGHT + TIGHT).when(next_medal.is_some()),
            Between(count * LINE.0, count * LINE.1),
            Fit(&note, Type::Small),
        ];
        let card = room.centered(room.w, height_of(&sizes, room.w - 2.0 * pad, 0.0) + 2.0 * pad + GAP);
        let [top, cause, middle, unit, rank, medals, list, foot] = card.padded(pad).rows(sizes, 0.0);
        let is_golden = share >= 1.0 && self.is_triumph(report);
        let gold = theme.gold.standing_out(theme.panel, 4.5);
        canvas.card(card);
        if is_golden {
            canvas.border(card, 3.0, theme.gold);
        }
        canvas.text(
            top,
            &report.conclusion.headline,
            Type::Callout.centered(if is_won(report) { gold } else { theme.text }),
        );
        let main = wins.map_or_else(|| self.main_figure(share), |[ours, theirs]| versus(ours, theirs));
        let face = if middle.h < 48.0 { Type::Value } else { Type::Display };
        canvas.text(middle, main, face.centered(if is_golden { gold } else { theme.accent }));
        canvas.text(cause, &why, Type::Small.centered(theme.dim));
        if has_unit {
            canvas.text(unit, t!("result-points", count = self.summary.tally.score), Type::Small.centered(theme.dim));
        }
        if has_rank && share >= 1.0 {
            self.draw_rank(canvas, rank.centered(rank.w, 54.0));
        }
        if let Some(next) = next_medal.filter(|_| share >= 1.0) {
            draw_medals(canvas, medals.top(MEDALS_HEIGHT), self.honours.medal, &next);
        }
        for (index, (name, value)) in figures.into_iter().enumerate() {
            let area = list.row(index, count as usize, 0.0);
            canvas.fill(area.top(1.0), theme.panel.mixed(theme.edge, 0.5));
            draw_pair(canvas, area, name, if share * count > index as f32 { value } else { Text::default() });
        }
        canvas.text(Rect { h: foot.h + GAP / 2.0, ..foot }, note, Type::Small.centered(theme.dim));
    }

    fn draw_rank(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, [line, below]) = (canvas.theme, area.rows([Fill, Fill], 0.0));
        if let Some(feat) = &self.honours.feat {
            let gold = theme.gold.standing_out(theme.panel, 4.5);
            let has_stars = Type::Heading.width(&feat.name) + 56.0 <= line.w;
            canvas.text(line, &feat.name, Type::Heading.centered(gold));
            canvas.text(
                below,
                feat.margin.clone().unwrap_or_else(|| t!("result-first-record")),
                Type::Body.centered(theme.text),
            );
            let named = inset(line.centered(Type::Heading.width(&feat.name), line.h), -18.0, 0.0);
            for x in [named.x, named.right()].into_iter().filter(|_| has_stars) {
                canvas.icon(line.center().with_x(x), 22.0, Icon::Star, gold);
            }
            return;
        }
        if let Some([verdict, best]) = &self.honours.daily {
            canvas.text(line, verdict, Type::Heading.centered(theme.text));
            return canvas.text(below, best, Type::Small.centered(theme.dim));
        }
        let place = self.honours.rank.map_or_else(|| t!("ranked-by-nothing"), |rank| t!("result-rank", rank = rank));
        canvas.text(line, place, Type::Heading.centered(theme.text));
        if let Some(best) = &self.honours.best {
            canvas.text(below, t!("best-result", result = text::result(best)), Type::Small.centered(theme.dim));
        }
    }

    fn accuracy(&self, report: &Report, cx: &Context) -> Option<Text> {
        // Of two people it would be only the first's.
        if report.conclusion.wins.is_some() && self.summary.cpu_level.is_none() {
            return None;
        }
        match cx.profile.records.digest(&report.name) {
            Some(digest) => digest.accuracy().map(text::percent),
            None => digest::is_telling(&self.summary).then(|| or_dash(None)),
        }
    }
}

/// Whether someone at this screen has won the round.
fn is_won(report: &Report) -> bool {
    let verdict = report.timeline.round().verdict();
    verdict == Some(Verdict::Win) || verdict == Some(Verdict::Loss) && report.again.rival == Some(Rival::Friend)
}
