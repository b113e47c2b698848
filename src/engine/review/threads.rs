//! Spreading a review's placements over threads.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

/// How many items each thread may be ahead of the oldest result, so that one slow item leaves no thread idle.
const AHEAD: usize = 4;

/// Works on the items side by side, and hands over the results in the items' order. Only a few are in hand at a time.
pub(super) fn map_in_order<T: Send, U: Send>(
    items: impl Iterator<Item = T>,
    threads: NonZeroUsize,
    work: impl Fn(T) -> U + Sync,
    mut take: impl FnMut(U),
) {
    let (jobs, queue) = mpsc::channel::<(T, mpsc::Sender<U>)>();
    let queue = Mutex::new(queue);
    let next_job = || queue.lock().ok()?.recv().ok();
    thread::scope(|scope| {
        for _ in 0..threads.get() {
            scope.spawn(|| {
                while let Some((item, result)) = next_job() {
                    let _ = result.send(work(item));
                }
            });
        }
        // The threads end once this is dropped, and with it `jobs`.
        let mut begun = items.fuse().map(move |item| {
            let (result, awaited) = mpsc::channel();
            let _ = jobs.send((item, result));
            awaited
        });
        let mut in_hand: VecDeque<_> = begun.by_ref().take(threads.get() * AHEAD).collect();
        while let Some(awaited) = in_hand.pop_front() {
            take(awaited.recv().expect("the work doesn't panic"));
            in_hand.extend(begun.next());
        }
    });
}
