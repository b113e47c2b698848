//! The player's attack, digging and pace beside the opponents': in this round, in its match, and in recent rounds.

use std::path::PathBuf;

use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, TIGHT, Type, inset};
use crate::app::widgets::{body, draw_progress};
use crate::game::{Side, Tally};
use crate::history::{GameRecord, MatchFigures, Replay, Summary};
use crate::store::PastRound;
use crate::t;
use crate::text::{self, Text};

/// How many rounds are recent.
const RECENT: usize = 20;

/// Both sides' figures over some rounds.
pub struct Comparison {
    rounds: usize,
    sides: [MatchFigures; 2],
}

/// That of a match, and that of the recent rounds.
pub type Comparisons = [Comparison; 2];

impl Comparison {
    fn of(rounds: impl Iterator<Item = [Summary; 2]>) -> Comparison {
        let rounds: Vec<_> = rounds.collect();
        let sides = [0, 1].map(|side| {
            let sum = |count: fn(&Tally) -> u32| {
                rounds.iter().fold(0, |sum: u32, round| sum.saturating_add(count(&round[side].tally)))
            };
            let tally = Tally {
                pieces: sum(|tally| tally.pieces),
                attack: sum(|tally| tally.attack),
                garbage_lines: sum(|tally| tally.garbage_lines),
                ..Tally::default()
            };
            MatchFigures::of(&tally, rounds.iter().fold(0, |sum, round| round[side].time_ms.saturating_add(sum)))
        });
        Comparison { rounds: rounds.len(), sides }
    }
}

/// Where both sides of a round can be had.
enum Source {
    Known(Box<[Summary; 2]>),
    Replay(Box<Summary>, PathBuf),
}

impl Source {
    fn read(self) -> Option<[Summary; 2]> {
        match self {
            Source::Known(sides) => Some(*sides),
            Source::Replay(own, path) => {
                let tally = *Replay::open(path).ok()?.play().game(Side::Opponent)?.tally();
                Some([*own, Summary { tally, ..*own }])
            }
        }
    }
}

/// Only a replay knows its opponent's totals, so those are played through on a thread.
pub fn load(record: &GameRecord, cx: &Context) -> Task<Comparisons> {
    let (records, paths) = (&cx.profile.records, cx.profile.store.paths());
    let source = |PastRound { own, opponent }: PastRound| match opponent {
        Some(opponent) => Source::Known(Box::new([own.summary, opponent.summary])),
        None => Source::Replay(Box::new(own.summary), paths.replay(&own.name)),
    };
    let lists = [records.match_of(record.summary()), records.latest_rounds(cx.date()).take(RECENT).collect()];
    let sources = lists.map(|rounds| rounds.into_iter().map(source).collect::<Vec<_>>());
    cx.services.tasks.spawn(move || sources.map(|rounds| Comparison::of(rounds.into_iter().filter_map(Source::read))))
}

/// `round` is the figures of the round under review, and `names` are its sides'.
pub fn draw(canvas: &mut Canvas, round: [MatchFigures; 2], names: [Text; 2], more: Option<&Comparisons>) {
    let mut cards = vec![(t!("compare-round"), names.clone(), round)];
    if let Some([whole, recent]) = more {
        cards.extend((whole.rounds > 1).then(|| (t!("compare-match"), names, whole.sides)));
        let names = [t!("player-you"), t!("compare-opponents")];
        cards.extend((recent.rounds > 1).then(|| (t!("compare-recent", count = recent.rounds), names, recent.sides)));
    }
    let (page, count, is_portrait) = (body(canvas.stage), cards.len(), canvas.stage.is_portrait());
    let all = if is_portrait {
        page.centered(page.w, 380.0 * count as f32)
    } else {
        page.centered(420.0 * count as f32, 480.0)
    };
    for (index, (title, names, sides)) in cards.into_iter().enumerate() {
        let card = if is_portrait { all.row(index, count, GAP) } else { all.column(index, count, GAP) };
        draw_card(canvas, card, title, names, sides);
    }
}

fn draw_card(canvas: &mut Canvas, card: Rect, title: Text, names: [Text; 2], sides: [MatchFigures; 2]) {
    let (theme, line) = (canvas.theme, Type::Small.line());
    let inks = [theme.accent, theme.warning];
    let sizes = [Fit(&title, Type::Heading), Fixed(2.0 * line), Fill];
    let [head, legend, list] = inset(card, PAD, GAP).rows(sizes, TIGHT);
    canvas.card(card);
    canvas.text(head, &title, Type::Heading.left(theme.text));
    for (side, name) in names.into_iter().enumerate() {
        let [mark, words] = legend.row(side, 2, 0.0).columns([Fixed(PAD), Fill], TIGHT);
        canvas.dot(mark.center(), 5.0, inks[side]);
        canvas.text(words, name, Type::Small.left(theme.text));
    }
    let figures = [
        (t!("compare-attack"), sides.map(|side| side.attack_per_piece)),
        (t!("compare-digging"), sides.map(|side| side.dug_per_piece)),
        (t!("compare-pace"), sides.map(|side| side.pieces_per_second)),
    ];
    for (index, (name, values)) in figures.into_iter().enumerate() {
        let sizes = [Fill, Fit(&name, Type::Small), Between(2.0 * line - GAP, 2.0 * line + GAP)];
        let [_, head, bars] = list.row(index, 3, TIGHT).rows(sizes, 0.0);
        canvas.text(head, &name, Type::Small.left(theme.dim));
        for (side, value) in values.into_iter().enumerate() {
            let [track, figure] = bars.row(side, 2, 0.0).columns([Fill, Fixed(44.0)], GAP);
            draw_progress(canvas, track.centered(track.w, GAP), value / values[0].max(values[1]).max(0.01), inks[side]);
            canvas.text(figure, text::decimal(value, 2), Type::Label.right(theme.text));
        }
    }
}
