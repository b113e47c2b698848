//! `minofall review`: grade a replay's placements.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Failure, print};
use crate::engine::{Grade, Graded, Progress, Review, review};
use crate::formats::tbp::Move;
use crate::game::{Placement, Spin};
use crate::history::Replay;

#[derive(clap::Args)]
pub struct Args {
    /// The replay to grade
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let replay = Replay::open(&args.file).map_err(|error| Failure::in_file(&args.file, error))?;
    let review = review(&replay, &Progress::default()).expect("nothing cancels it");
    if args.json {
        let placements: Vec<Value> = review.placements.iter().map(to_json).collect();
        return print(json!({ "accuracy": tenths(review.accuracy), "placements": placements }));
    }
    for (number, graded) in (1..).zip(&review.placements) {
        print(format_args!("{number:>4}  {}", line(graded)))?;
    }
    print(summary(&review))
}

fn tenths(accuracy: f32) -> f64 {
    (f64::from(accuracy) * 10.0).round() / 10.0
}

fn to_json(graded: &Graded) -> Value {
    json!({
        "time_ms": graded.moment.time,
        "grade": graded.grade,
        "accuracy": tenths(graded.accuracy),
        "played": Move::from(graded.played),
        "best": Move::from(graded.best),
        "reason": graded.reason.map(|reason| reason.to_string()),
    })
}

fn line(graded: &Graded) -> String {
    let seconds = graded.moment.time / 1000;
    let head = format!("{:>2}:{:02}  {:<36}", seconds / 60, seconds % 60, describe(graded.played));
    match graded.reason {
        Some(reason) => format!("{head}{}: {reason}; better is {}", graded.grade.name(), describe(graded.best)),
        None => format!("{head}{}", graded.grade.name()),
    }
}

/// Columns count from 1 here, as a player would.
fn describe(Placement { piece, spin }: Placement) -> String {
    let [(left, _), _, _, (right, _)] = piece.sorted_cells();
    let columns =
        if left == right { format!("column {}", left + 1) } else { format!("columns {}-{}", left + 1, right + 1) };
    let facing = ["north", "east", "south", "west"][piece.orientation as usize];
    let spin = match spin {
        Spin::None => "",
        Spin::Mini => ", mini spin",
        Spin::Full => ", spin",
    };
    format!("{} {facing}, {columns}{spin}", piece.shape.letter())
}

fn summary(review: &Review) -> String {
    let count = |grade| review.placements.iter().filter(|graded| graded.grade == grade).count();
    let counts = Grade::ALL.map(|grade| format!("{} {}", grade.name(), count(grade)));
    format!("Accuracy {:.1}% ({})", review.accuracy, counts.join(", "))
}
