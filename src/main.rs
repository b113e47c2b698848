//! Parses the arguments, then opens the window or runs a command.

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use minofall::cli;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play replays with no window, and print one JSON line for each
    Verify(cli::verify::Args),
    /// Print the pages of a fumen as JSON
    Fumen(cli::fumen::Args),
    /// Grade every placement of a replay
    Review(cli::review::Args),
    /// Run the engine as a Tetris Bot Protocol bot on standard input and output
    Bot(cli::bot::Args),
    /// Play the engine against itself or another bot, with no window
    Duel(cli::duel::Args),
    /// Count the placement sequences that an empty matrix allows for a queue
    Perft(cli::perft::Args),
}

fn main() -> ExitCode {
    cli::exit_code(match Arguments::parse().command {
        Command::Verify(args) => cli::verify::run(&args),
        Command::Fumen(args) => cli::fumen::run(&args),
        Command::Review(args) => cli::review::run(&args),
        Command::Bot(args) => cli::bot::run(&args),
        Command::Duel(args) => cli::duel::run(&args),
        Command::Perft(args) => cli::perft::run(&args),
    })
}
