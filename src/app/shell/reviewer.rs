//! Reviews saved games on a thread, the latest first, and only while nothing is being played.

use std::num::NonZeroUsize;
use std::sync::Arc;

use crate::app::context::{Context, Task};
use crate::engine::ReviewProgress;
use crate::history::{GameRecord, Replay};
use crate::learn::digest::{self, Digest};
use crate::learn::{Card, deck};
use crate::store::{self, GameName, Import, Record};

/// How many placements of older games are reviewed after the start, and after each new game: seconds, not minutes.
const AT_START: u32 = 1000;
const AFTER_A_GAME: u32 = 300;
/// Games that an earlier engine graded are missing from the charts until they are reviewed again, so each start has this
/// many placements for those besides: a few minutes.
const REGRADED: u32 = 30_000;
/// Even of the shortest games, this many use up the allowance.
const LONGEST_QUEUE: usize = 125;

type Study = (Digest, Vec<(usize, Card)>);

struct Work {
    game: Arc<Record>,
    progress: Arc<ReviewProgress>,
    task: Task<Option<Study>>,
}

impl Drop for Work {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub struct Reviewer {
    /// The games to review, the next one last.
    queue: Vec<Arc<Record>>,
    /// That of the records that the queue was made from. A game that failed to open is tried again with the next.
    revision: Option<u32>,
    /// The placements of older games that may still be reviewed.
    allowance: u32,
    /// The same for those that an earlier engine graded.
    regrading: u32,
    work: Option<Work>,
}

impl Reviewer {
    pub fn new() -> Reviewer {
        Reviewer { queue: Vec::new(), revision: None, allowance: AT_START, regrading: REGRADED, work: None }
    }

    /// Whether it has a game in hand, even one whose review only waits to be collected.
    pub fn is_working(&self) -> bool {
        self.work.is_some()
    }

    pub fn tick(&mut self, is_free: bool, cx: &mut Context) {
        if !is_free && self.work.take().is_some() {
            self.revision = None;
        }
        if is_free && cx.profile.records.is_complete() {
            self.collect(cx);
            if self.revision != Some(cx.profile.records.revision()) {
                self.fill_queue(cx);
            }
            self.begin_next(cx);
        }
    }

    fn collect(&mut self, cx: &mut Context) {
        let Some(work) = &mut self.work else { return };
        if let Some((digest, cards)) = work.task.take().flatten() {
            if cx.profile.records.is_new(&work.game.name) {
                self.allowance = self.allowance.max(AFTER_A_GAME);
            } else if is_outdated(&work.game, cx) {
                self.regrading = self.regrading.saturating_sub(digest.placements.max(1));
            } else {
                self.allowance = self.allowance.saturating_sub(digest.placements.max(1));
            }
            cx.profile.keep_review(&work.game, digest, cards, cx.date());
        }
        if !work.task.is_pending() {
            self.work = None;
        }
    }

    fn fill_queue(&mut self, cx: &Context) {
        self.revision = Some(cx.profile.records.revision());
        let waiting = cx.profile.records.latest(cx.date()).filter(|record| is_waiting(record, cx));
        let mut room = 0..LONGEST_QUEUE;
        self.queue = waiting.filter(|record| is_outdated(record, cx) || room.next().is_some()).cloned().collect();
        self.queue.reverse();
        self.queue.sort_by_key(|record| cx.profile.records.is_new(&record.name));
        // The player is looking at the result of a new game, so an old one gives way.
        let is_new = |name: &GameName| cx.profile.records.is_new(name);
        if self.queue.last().is_some_and(|next| is_new(&next.name)) {
            self.work.take_if(|work| !is_new(&work.game.name));
        }
    }

    fn begin_next(&mut self, cx: &Context) {
        while self.work.is_none()
            && let Some(next) = self.queue.pop()
        {
            let allowance = if is_outdated(&next, cx) { self.regrading } else { self.allowance };
            let is_allowed = allowance > 0 || cx.profile.records.is_new(&next.name);
            self.work = (is_allowed && is_waiting(&next, cx)).then(|| begin(next, cx));
        }
    }
}

fn is_waiting(record: &Record, cx: &Context) -> bool {
    digest::is_telling(&record.summary) && cx.profile.records.digest(&record.name).is_none()
}

fn is_outdated(record: &Record, cx: &Context) -> bool {
    cx.profile.records.stored_digest(&record.name).is_some_and(Digest::is_outdated)
}

fn begin(game: Arc<Record>, cx: &Context) -> Work {
    let Record { name, summary, .. } = &*game;
    let (records, paths) = (&cx.profile.records, cx.profile.store.paths());
    let origin = records.imports().origin(name);
    // A game that has just been imported is fresh in the player's mind, however old it is.
    let just_imported = (origin.is_some() && records.is_new(name)).then(|| cx.today());
    let is_fresh = |&date: &_| just_imported.is_some() || deck::is_fresh(date, cx.today());
    let played = summary.date.map(store::local_date).filter(is_fresh).or(just_imported);
    // Its cards were made at its first review.
    let played = played.filter(|_| !is_outdated(&game, cx));
    let imported = origin.map(|(import, player, round)| (paths.import(&import.file), player.name.clone(), round));
    let replay = paths.replay(name);
    // The other cores are left to the window and the sound.
    let progress = Arc::new(ReviewProgress::on_threads(NonZeroUsize::MIN));
    let open = move || match imported {
        Some((path, player, round)) => Some(Import::open(&path).ok()?.rounds.get(round)?.seen_by(&player).record()),
        None => Replay::open(replay).ok().map(GameRecord::of_replay),
    };
    let watched = progress.clone();
    let taps = cx.profile.settings.game.taps();
    let task = cx.services.tasks.spawn(move || {
        let (digest, mut cards) = digest::study(&open()?.with_taps(taps), played, &watched)?;
        cards.iter_mut().for_each(|(_, card)| card.imported = just_imported);
        Some((digest, cards))
    });
    Work { game, progress, task }
}
