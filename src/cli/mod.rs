//! The commands that need no window.

pub mod autoplay;
pub mod bot;
pub mod duel;
pub mod export;
pub mod fumen;
pub mod import;
pub mod language;
pub mod perft;
pub mod progress;
pub mod puzzles;
mod reporter;
pub mod review;
pub mod solve;
pub mod verify;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, ExitCode};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::game::Preset;
use crate::t;

/// Why a command exits with status 1.
#[derive(Debug)]
pub enum Failure {
    /// This is still to be said on standard error.
    Message(String),
    /// The command has said all there is to say.
    Reported,
    /// Whoever read the output has gone, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl Display) -> Failure {
        Failure::Message(cause.to_string())
    }

    pub fn in_file(path: &Path, cause: impl Display) -> Failure {
        Failure::Message(format!("{}: {cause}", path.display()))
    }
}

/// Writes a line to standard output. Unlike `println!`, it doesn't panic on a closed pipe.
pub fn print(line: impl Display) -> Result<(), Failure> {
    write_out(line, "\n")
}

/// Writes the start of a line, for one that is too long to be kept whole.
pub fn print_part(part: impl Display) -> Result<(), Failure> {
    write_out(part, "")
}

fn write_out(text: impl Display, end: &str) -> Result<(), Failure> {
    write_line(io::stdout().lock(), text, end).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Message(t!("command-cannot-write", cause = error.to_string()).to_string()),
    })
}

/// Writes a line to standard error, if anything is there to take it.
pub fn report(line: impl Display) {
    let _ = write_line(io::stderr().lock(), line, "\n");
}

/// Reports a sentence under the program's name.
pub fn complain(sentence: impl Display) {
    report(format_args!("minofall: {sentence}"));
}

/// Ends the program as `clap` would, whose messages quote the arguments.
pub fn exit_with_usage(error: &clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    error.to_string().lines().for_each(report);
    process::exit(error.exit_code())
}

/// A line may quote a file's name or a bot's words, which must not steer the terminal. So control characters are
/// spelled out, in the way that leaves a line of JSON meaning the same.
fn write_line(mut out: impl Write, line: impl Display, end: &str) -> io::Result<()> {
    let mut text = String::new();
    for character in line.to_string().chars() {
        if character.is_control() {
            text += &format!("\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text.push_str(end);
    out.write_all(text.as_bytes())?;
    out.flush()
}

pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Message(message)) => {
            complain(message);
            ExitCode::FAILURE
        }
    }
}

/// Reads `--rules`, and lists its values in the help.
fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name())).try_map(|name| name.parse::<Preset>())
}
