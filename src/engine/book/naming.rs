//! Finding the openers in a game.

use super::opener::Opener;
use super::variant::Variation;
use crate::engine::building::{self, Dealt, Effort, Site, Supply, part};
use crate::game::{BAG, PREVIEW, Placement, Position, Shape};

/// How many of an opener's pieces a game must show, or one less if it fires. Fewer are often there by chance.
const SHOWN: usize = 6;
/// How many other pieces may go down before it has shown them.
const EARLY_STRAYS: usize = 2;
/// An opener that goes on to a perfect clear has it within eight lines.
const PERFECT_CLEAR_PIECES: usize = 20;
/// No opener takes more pieces.
const LONGEST: usize = PERFECT_CLEAR_PIECES + BAG;

/// One placement of the game.
struct Played {
    position: Position,
    placement: Placement,
    site: Site,
    /// The shapes that were placed before it.
    placed: Dealt,
}

/// A placement that is one of a variant's pieces.
struct Sighting {
    step: usize,
    /// The parts in place and the site, just after it.
    built: u32,
    site: Site,
    /// Whether every placement before it was the variant's too.
    is_exact: bool,
    /// Whether the variant went on to fire.
    is_proved: bool,
}

/// What a game shows of one variant.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Showing {
    pieces: usize,
    has_first_stage: bool,
    /// The steps that earn its name.
    named: Vec<usize>,
}

pub(super) fn name_game(
    book: &'static [Opener],
    game: impl IntoIterator<Item = (Position, Placement)>,
) -> Vec<Option<&'static str>> {
    let mut placed = Dealt::default();
    let steps = game.into_iter().map(|(position, placement)| {
        let step = Played { site: Site::of(position.matrix()), position, placement, placed };
        placed = placed.and([placement.piece.shape]);
        step
    });
    let mut steps = steps.peekable();
    let mut names = Vec::new();
    // A run lasts until the matrix is bare again, and only its start can be an opener.
    while let Some(first) = steps.next() {
        let mut rest = std::iter::from_fn(|| steps.next_if(|next| !next.site.is_bare()));
        let run: Vec<_> = std::iter::once(first).chain(rest.by_ref()).take(LONGEST).collect();
        let start = names.len();
        names.resize(start + run.len() + rest.count(), None);
        if run.len() >= SHOWN - 1
            && run[0].site.is_bare()
            && let Some((opener, named)) = best_shown(book, &run)
        {
            for step in named {
                names[start + step] = Some(opener.name.as_str());
            }
        }
    }
    names
}

/// The opener that these steps show most of, and those of them that are part of it.
fn best_shown(book: &'static [Opener], steps: &[Played]) -> Option<(&'static Opener, Vec<usize>)> {
    let rank = |showing: &Showing| (showing.pieces, showing.has_first_stage, showing.named.len());
    let mut shown: Vec<(&Opener, Showing)> = Vec::new();
    for opener in book {
        let showings = opener.variants.iter().filter_map(|variant| showing(variant, steps));
        shown.extend(showings.max_by_key(rank).map(|showing| (opener, showing)));
    }
    let highest = shown.iter().map(|(_, showing)| rank(showing)).max()?;
    let mut best = shown.into_iter().filter(|(_, showing)| rank(showing) == highest);
    let (opener, showing) = best.next()?;
    if !showing.has_first_stage && best.next().is_some() {
        return None;
    }
    Some((opener, showing.named))
}

fn showing(variant: &Variation, steps: &[Played]) -> Option<Showing> {
    let mut seen = sightings(variant, steps);
    let first_stage = part::of_stages(&variant.parts, 1);
    let has_first_stage = seen.last()?.built & first_stage == first_stage;
    if has_first_stage && ends_in_perfect_clear(steps) {
        return Some(Showing { pieces: seen.len(), has_first_stage, named: (0..steps.len()).collect() });
    }
    seen.retain(|found| found.is_exact || found.is_proved);
    let pieces = seen.len();
    let has_fired = seen.iter().any(|found| found.is_proved);
    if pieces + usize::from(has_fired) < SHOWN {
        return None;
    }
    seen.retain(|found| found.is_proved || can_finish(variant, found, &steps[found.step]));
    Some(Showing { pieces, has_first_stage, named: seen.iter().map(|found| found.step).collect() })
}

/// The variant's pieces among the steps. Players fill the rows beside a slot in many ways, so other pieces may stray in
/// between.
fn sightings(variant: &Variation, steps: &[Played]) -> Vec<Sighting> {
    let mut matches: Vec<Sighting> = Vec::new();
    let (mut built, mut cleared, mut strays) = (0, 0, 0);
    for (index, step) in steps.iter().enumerate() {
        let mut site = Site { cleared, ..step.site };
        let found = site.find(&variant.parts, step.placement.piece);
        let lines = site.put(step.placement.piece);
        cleared = site.cleared;
        let as_promised = |&found: &usize| variant.parts[found].is_as_promised(step.placement, lines);
        let Some(found) = found.filter(as_promised) else {
            strays += 1;
            if strays > EARLY_STRAYS && matches.len() < SHOWN - 1 {
                break;
            }
            continue;
        };
        built |= 1 << found;
        matches.push(Sighting { step: index, built, site, is_exact: strays == 0, is_proved: false });
        let part = variant.parts[found];
        // The last piece of a stage's bag may be held while one of the next goes down.
        if part.spins.is_some() && index <= BAG * bags(variant, part.stage) {
            matches.iter_mut().for_each(|found| found.is_proved = true);
        }
    }
    matches
}

/// How many bags it takes to get the pieces of a stage and those before it.
fn bags(variant: &Variation, stage: u8) -> usize {
    let count = |shape| variant.parts.iter().filter(|part| part.stage <= stage && part.shape == shape).count();
    Shape::ALL.into_iter().map(count).max().unwrap_or(0)
}

fn ends_in_perfect_clear(steps: &[Played]) -> bool {
    let Some(last) = steps.last() else { return false };
    let mut site = last.site;
    site.put(last.placement.piece);
    steps.len() <= PERFECT_CLEAR_PIECES && site.is_bare()
}

/// Whether the pieces that the player could see or expect finish the stages that have been started.
fn can_finish(variant: &Variation, found: &Sighting, step: &Played) -> bool {
    let Played { position, placement, placed, .. } = step;
    let mut shapes: Vec<Shape> = position.hold().into_iter().chain(position.queue().take(1 + PREVIEW)).collect();
    let dealt = placed.and(shapes.iter().copied());
    if let Some(played) = shapes.iter().position(|&shape| shape == placement.piece.shape) {
        shapes.remove(played);
    }
    let supply = Supply::of(&shapes, Some(dealt));
    building::order(&variant.parts, variant.unfinished(found.built), found.site, supply, Effort::BOOK).is_ok()
}
