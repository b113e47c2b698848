//! `minofall review` as text: a line for each placement, and the moments with their boards.

use super::{MOMENTS, grade};
use crate::cli::{Failure, print};
use crate::engine::review::Columns;
use crate::engine::{GradedMove, Keystroke, Review};
use crate::game::{Action, Direction, FIELD_HEIGHT, Millis, Placement, Position, Side, Spin, WIDTH};
use crate::history::GameRecord;
use crate::t;
use crate::text::{self, Decimal, Span, Text};

pub fn print_placements(record: &GameRecord, side: Side) -> Result<(), Failure> {
    let mut placements = Vec::new();
    let report = grade(record, side, |index, graded| {
        let played = describe(graded.played);
        print(format_args!(
            "{:>4}  {}  {played:<42}{}",
            index + 1,
            clock(graded.time),
            verdict(&graded, record, side)
        ))?;
        placements.push(graded);
        Ok(())
    })?;
    let review = Review { placements, report };
    for index in review.report.moments(MOMENTS) {
        print("")?;
        print(heading(&review, index))?;
        moment(&review.placements[index]).into_iter().try_for_each(|line| print(format_args!("  {line}")))?;
    }
    let opener = review.report.opener().map(|name| t!("listing-opener", opener = text::opener_name(name)));
    print("")?;
    print(Text::sentences(opener.into_iter().chain([text::verdict(&review.report, record, side)])))?;
    record.taps().map(text::graded_at).into_iter().try_for_each(print)?;
    print(tally(&review))
}

/// Such as " 1:05", for a column of them.
pub fn clock(time: Millis) -> String {
    format!("{:>2}:{:02}", time / 60_000, time / 1000 % 60)
}

fn verdict(graded: &GradedMove, record: &GameRecord, side: Side) -> Text {
    let grade = text::grade(graded.grade);
    match (graded.reason, graded.book) {
        (Some(reason), _) => {
            t!(
                "listing-fault",
                grade = grade,
                reason = text::reason_of(record, side, reason),
                best = describe(graded.best)
            )
        }
        (None, Some(opener)) => t!("listing-book", grade = grade, opener = text::opener_name(opener)),
        (None, None) => Text::list([grade].into_iter().chain(text::console_notes(graded))),
    }
}

pub fn describe(Placement { piece, spin }: Placement) -> Text {
    let spin = match spin {
        Spin::None => "none",
        Spin::Mini => "mini",
        Spin::Full => "full",
    };
    let facing = ["north", "east", "south", "west"][piece.orientation as usize];
    let Span { columns, width } = Span::of(Columns::of(&piece.cells()));
    t!("listing-placement", piece = piece.shape, facing = facing, columns = columns, width = width, spin = spin)
}

fn heading(review: &Review, index: usize) -> Text {
    let (graded, number) = (&review.placements[index], index + 1);
    if review.report.turning_point() == Some(index) {
        t!("listing-turning-point", number = number, grade = text::grade(graded.grade))
    } else if review.report.fatal_spike() == Some(index) {
        t!("listing-spike", number = number, grade = text::grade(graded.grade))
    } else if graded.is_fine() {
        t!("listing-fine-move", number = number)
    } else {
        t!("listing-moment", number = number, grade = text::grade(graded.grade))
    }
}

/// What is said of one placement, with its boards.
fn moment(graded: &GradedMove) -> Vec<Text> {
    let top = [graded.played, graded.best].iter().flat_map(|shown| shown.piece.cells()).map(|(_, y)| y + 1).max();
    let height = top.unwrap_or(0).max(graded.position.matrix().height().min(FIELD_HEIGHT) as i8);
    let played = board(&graded.position, graded.played, &graded.played_marks, height);
    if let Some(praise) = &graded.praise {
        return [text::praise(praise)].into_iter().chain(played.iter().map(Text::figure)).collect();
    }
    let mut lines: Vec<Text> =
        [graded.slip.map(text::slip), graded.why.as_ref().map(text::fault), graded.advice.as_ref().map(text::advice)]
            .into_iter()
            .flatten()
            .collect();
    lines.extend(graded.contest.as_ref().map(|contest| {
        t!(
            "listing-contest",
            chance = text::percent(contest.win_chance * 100.0),
            pending = graded.position.pending_rows(),
            height = contest.rival.matrix().height(),
            theirs = contest.rival.pending_rows()
        )
    }));
    lines.extend(text::console_notes(graded));
    if graded.passes() {
        return lines.into_iter().chain(played.iter().map(Text::figure)).collect();
    }
    lines.push(Text::figure(format!("{:<13} {}", t!("listing-played"), t!("listing-better"))));
    let best = board(&graded.position, graded.best, &graded.best_marks, height);
    lines.extend(played.iter().zip(best).map(|(played, best)| Text::figure(format!("{played}    {best}"))));
    lines.push(t!("listing-keys", keys = text::series(graded.keys.iter().map(|&key| key_name(key)))));
    if graded.line.len() > 1 {
        lines.push(t!("listing-then", placements = Text::list(graded.line[1..].iter().copied().map(describe))));
    }
    lines.extend(graded.alternatives.iter().map(|other| {
        t!("listing-alternative", placement = describe(other.placement), worth = text::worth(other.loss))
    }));
    lines
}

/// The piece is drawn in its letter, the stack in `#`, and the empty cells that the words are about in `*`.
fn board(position: &Position, Placement { piece, .. }: Placement, marks: &[(i8, i8)], height: i8) -> Vec<String> {
    let cell = |x, y| {
        if piece.cells().contains(&(x, y)) {
            return piece.shape.letter();
        }
        if position.matrix().is_blocked(x, y) {
            return '#';
        }
        if marks.contains(&(x, y)) { '*' } else { '.' }
    };
    (0..height).rev().map(|y| (0..WIDTH as i8).map(|x| cell(x, y)).collect()).collect()
}

pub fn key_name(key: Keystroke) -> Text {
    match key {
        Keystroke::Tap(Action::Left) => t!("listing-key-left"),
        Keystroke::Tap(Action::Right) => t!("listing-key-right"),
        Keystroke::Tap(Action::SoftDrop) => t!("listing-key-down"),
        Keystroke::Tap(Action::HardDrop) => t!("listing-key-hard-drop"),
        Keystroke::Tap(Action::RotateRight) => t!("listing-key-rotate-right"),
        Keystroke::Tap(Action::RotateLeft) => t!("listing-key-rotate-left"),
        Keystroke::Tap(Action::Rotate180) => t!("listing-key-rotate-180"),
        Keystroke::Tap(Action::Hold) => t!("listing-key-hold"),
        Keystroke::Sweep(Direction::Left) => t!("listing-key-to-left"),
        Keystroke::Sweep(Direction::Right) => t!("listing-key-to-right"),
        Keystroke::SoftDrop => t!("listing-key-soft-drop"),
    }
}

fn tally(review: &Review) -> Text {
    let grades =
        review.grades().map(|(grade, count)| t!("listing-grade-count", grade = text::grade(grade), count = count));
    if review.report.is_too_fast() {
        return text::series(grades);
    }
    t!("listing-accuracy", percent = Decimal(review.report.accuracy().into(), 1), grades = text::series(grades))
}
