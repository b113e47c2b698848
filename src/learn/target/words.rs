//! A target in plain words.

use super::{Run, Target};

/// One part of a target: what to do, what has been done, and whether that is enough.
struct Part {
    task: String,
    done: String,
    is_met: bool,
}

impl Target {
    /// Such as "Clear two lines with a T-spin."
    pub fn sentence(&self) -> String {
        let start = Default::default();
        let tasks = listed(self.parts(&Run::new(&start)).into_iter().map(|part| part.task));
        let mut letters = tasks.chars();
        letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).chain(['.']).collect()
    }

    /// What a run that has met it did, such as "You cleared two lines with a T-spin."
    pub fn achievement(&self, run: &Run) -> String {
        format!("You {}.", listed(self.parts(run).into_iter().map(|part| part.done)))
    }

    /// Why a run that can't meet it any more has failed.
    pub fn shortfall(&self, run: &Run) -> String {
        if run.is_topped_out() {
            return "The stack reached the top.".into();
        }
        let (met, missed): (Vec<_>, Vec<_>) = self.parts(run).into_iter().partition(|part| part.is_met);
        if run.pieces_left() > 0 {
            let tasks = missed.into_iter().chain(met).map(|part| part.task);
            return format!("After that, the pieces that are left can't {}.", listed(tasks));
        }
        let (done, tasks): (Vec<_>, Vec<_>) = missed.into_iter().map(|part| (part.done, part.task)).unzip();
        format!("The pieces ran out. You {}, and the goal is to {}.", listed(done), listed(tasks))
    }

    fn parts(&self, run: &Run) -> Vec<Part> {
        let (tally, mut parts) = (&run.tally, Vec::new());
        let mut at_least = |wanted: u8, reached: u8, (verb, past), what: &dyn Fn(u32) -> String| {
            if wanted > 0 {
                let (task, done) = (what(wanted.into()), what(reached.into()));
                let is_met = reached >= wanted;
                parts.push(Part { task: format!("{verb} {task}"), done: format!("{past} {done}"), is_met });
            }
        };
        let clear = ("clear", "cleared");
        at_least(self.pieces, tally.pieces, ("place", "placed"), &|count| counted(count, "piece"));
        at_least(self.lines, tally.lines, clear, &|count| counted(count, "line"));
        at_least(self.spin_lines, tally.spin_lines, clear, &|count| {
            format!("{} with {}", counted(count, "line"), if count > 3 { "T-spins" } else { "a T-spin" })
        });
        at_least(self.garbage_lines, tally.garbage_lines, clear, &|count| counted(count, "grey garbage line"));
        at_least(self.attack, tally.attack, ("send", "sent"), &|count| counted(count, "line") + " of attack");
        at_least(self.back_to_backs, tally.back_to_backs, ("earn", "earned"), &|count| match count {
            0 | 1 => format!("{} back-to-back bonus", number(count)),
            _ => format!("{} back-to-back bonuses", number(count)),
        });
        at_least(self.streak(), tally.streak, clear, &|count| match count {
            0 => "no lines".into(),
            1 => "lines with one piece".into(),
            _ => format!("lines with {} pieces in a row", number(count)),
        });
        if self.four_lines > 0 {
            let fours = |count: u8| match count {
                1 => "four lines at once".into(),
                2 => "four lines at once, twice".into(),
                _ => format!("four lines at once, {} times", number(count.into())),
            };
            let done = match tally.four_lines {
                0 => "never cleared four lines".into(),
                count => format!("cleared {}", fours(count)),
            };
            let is_met = tally.four_lines >= self.four_lines;
            parts.push(Part { task: format!("clear {}", fours(self.four_lines)), done, is_met });
        }
        if self.perfect_clear {
            let done = if tally.perfect_clear { "cleared every cell" } else { "left cells behind" };
            parts.push(Part { task: "clear every cell".into(), done: done.into(), is_met: tally.perfect_clear });
        }
        if let Some(most) = self.height.map(u32::from) {
            let height = run.board.height();
            parts.push(Part {
                task: format!("leave the stack at most {} high", counted(most, "row")),
                done: format!("left the stack {} high", counted(height, "row")),
                is_met: height <= most,
            });
        }
        if let Some(most) = self.holes.map(u32::from) {
            let (holes, bound) = (run.holes(), if most == 0 { "" } else { "at most " });
            parts.push(Part {
                task: format!("leave {bound}{}", counted(most, "hole")),
                done: format!("left {}", counted(holes, "hole")),
                is_met: holes <= most,
            });
        }
        parts
    }
}

fn number(count: u32) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    names.get(count as usize).map_or_else(|| count.to_string(), |&name| name.into())
}

fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

fn listed(phrases: impl IntoIterator<Item = String>) -> String {
    let mut phrases: Vec<_> = phrases.into_iter().collect();
    let last = phrases.pop().unwrap_or_default();
    if phrases.is_empty() { last } else { format!("{} and {last}", phrases.join(", ")) }
}
