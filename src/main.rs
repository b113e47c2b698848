//! Parses the arguments, then opens the window or runs a command.

// A double-click on Windows opens no console.
#![windows_subsystem = "windows"]

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use minofall::app::{Opening, window};
use minofall::cli::{self, Failure};
use minofall::engine::{CpuLevel, CpuSetup};
use minofall::formats::{GameFile, fumen};
use minofall::game::{Length, Match, Mode, Setup, Variant};
use minofall::net::{Code, HostScope, Hosting, Network, NetworkAccess, PortStatus};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A replay to watch, or a TETR.IO replay to import and watch. With no arguments, the main menu opens
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open straight into a game
    Play(Play),
    /// Host a match for a friend at another machine, and print its code
    Host {
        /// Listen only here, and not at all of this machine's addresses on the usual port
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: Option<SocketAddr>,
        /// For a friend in another home: ask the router to open a port, until the match is left
        #[arg(long, conflicts_with = "listen")]
        internet: bool,
    },
    /// Join a friend's match
    Join {
        /// The host's code or whole invitation, or CODE@HOST:PORT for a forwarded port
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Play replays with no window, and print one JSON line for each
    Verify(cli::verify::Args),
    /// Add TETR.IO replays to Your games
    Import(cli::import::Args),
    /// Print the pages of a fumen, the text in which players share boards, as JSON
    Fumen(cli::fumen::Args),
    /// Grade every placement of a replay
    Review(cli::review::Args),
    /// Save a picture of a replay's result, or a GIF of it, with no window
    Export(cli::export::Args),
    /// Run the engine as a Tetris Bot Protocol bot on standard input and output
    Bot(cli::bot::Args),
    /// Play the engine against itself or another bot, with no window
    Duel(cli::duel::Args),
    /// Let the engine play a solo game with no window, and print its replay
    Autoplay(cli::autoplay::Args),
    /// Count the queues that have a perfect clear on a board
    Solve(cli::solve::Args),
    /// Print your totals of games, lessons, puzzles and cards as JSON, and change nothing
    Progress,
    /// List the languages, or start or check a translation
    Language(cli::language::Args),
    /// Print the built-in puzzles, one JSON line each
    Puzzles,
    /// Count the placement sequences that an empty matrix allows for a queue
    Perft(cli::perft::Args),
}

#[derive(clap::Args)]
struct Play {
    /// The mode; classic if none is given
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(Mode::ALL.iter().map(|mode| mode.name())).try_map(|name| name.parse::<Mode>()))]
    mode: Option<Mode>,
    /// The number that decides the order of the pieces. Choosing it makes the game unranked
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The start level; in versus the CPU's, with 0 for two players
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// In versus the CPU's pieces a second, from 0.1 to 5, with 0 for its level's own
    #[arg(long, value_name = "N", value_parser = pace)]
    pace: Option<u16>,
    /// In sprint 20, 40 or 100 lines; in dig 10, 18 or 100 rows; in marathon 150 or endless
    #[arg(long, value_name = "N")]
    length: Option<Length>,
    /// Practise this position, given as a fumen
    #[arg(long, value_name = "TEXT")]
    fumen: Option<String>,
}

/// From pieces a second to pieces a minute.
fn pace(text: &str) -> Result<u16, String> {
    let most = f64::from(*CpuSetup::PACES.end()) / 60.0;
    let pace = text.parse().ok().filter(|&pace: &f64| pace == 0.0 || (0.1..=most).contains(&pace));
    pace.map(|pace| (pace * 60.0).round() as u16).ok_or(format!("give a number from 0.1 to {most}, or 0"))
}

impl Play {
    fn opening(self) -> Result<Opening, Failure> {
        let mode = self.mode.unwrap_or(if self.fumen.is_some() { Mode::Practice } else { Mode::Classic });
        if self.fumen.is_some() && mode != Mode::Practice {
            refuse(format!("--fumen is for practice, not {}", mode.name()));
        }
        let variant = Variant::new(mode, self.length, None);
        if let Err(error) = Match::new(&Setup::of(variant, 0)) {
            refuse(error.to_string());
        }
        check_level(mode, self.level);
        let Play { seed, level, .. } = self;
        if let Some(pace) = self.pace {
            if mode != Mode::Versus || level == Some(0) {
                refuse("--pace is for versus against the CPU".into());
            }
            return Ok(Opening::PacedMatch { seed, level: level.and_then(|level| CpuLevel::new(level as u8)), pace });
        }
        Ok(match self.fumen {
            Some(text) => Opening::Fumen { pages: fumen::decode(&text).map_err(Failure::new)?, seed, level },
            None => Opening::Game { variant, seed, level, start: None },
        })
    }
}

/// Exits unless the mode starts at this level.
fn check_level(mode: Mode, level: Option<u32>) {
    if mode == Mode::Custom && level.is_some() {
        refuse("custom takes its level from its rules".into());
    }
    let levels = if mode == Mode::Versus { 0..=CpuLevel::STRONGEST.get().into() } else { mode.rules().start_levels };
    match level.filter(|level| !levels.contains(level)) {
        Some(level) if levels.start() == levels.end() => {
            refuse(format!("{} starts at level 1, not {level}", mode.name()))
        }
        Some(level) => {
            refuse(format!("{} takes a level from {} to {}, not {level}", mode.name(), levels.start(), levels.end()))
        }
        None => {}
    }
}

/// Exits as for any other bad usage.
fn refuse(message: String) -> ! {
    cli::exit_with_usage(&Arguments::command().error(ErrorKind::ValueValidation, message))
}

fn watch(path: PathBuf) -> Result<Opening, Failure> {
    if !path.exists() && path.to_str().is_some_and(|word| word.chars().all(char::is_alphabetic)) {
        refuse(format!("'{}' is neither a command nor a file", path.display()));
    }
    if path.is_dir() {
        return Ok(Opening::Import(vec![path]));
    }
    match GameFile::open(&path).map_err(|error| Failure::in_file(&path, error))? {
        GameFile::Replay(replay) => Ok(Opening::Replay(replay)),
        GameFile::Tetrio(_) => Ok(Opening::Import(vec![path])),
    }
}

/// The first line is the likeliest code alone. Each further one is for another of this machine's networks.
fn host(scope: HostScope) -> Result<Opening, Failure> {
    let hosting = Hosting::new(&NetworkAccess::from_environment(), scope).map_err(Failure::new)?;
    while hosting.offer().router == Some(PortStatus::Asking) {
        std::thread::sleep(Duration::from_millis(20));
    }
    let offer = hosting.offer();
    if let Some(error) = offer.error() {
        return Err(Failure::new(error));
    }
    for (index, (code, network)) in offer.codes.iter().enumerate() {
        // The window shows the code too, so nobody has to be reading.
        let _ = cli::print(if index == 0 { code.to_string() } else { format!("{code} for {network}") });
    }
    Ok(Opening::Host(Box::new(hosting)))
}

/// Whoever opens a window may have no terminal to read a failure in.
fn open(opening: Result<Opening, Failure>) -> Result<(), Failure> {
    let result =
        opening.and_then(|opening| window::run(opening).map_err(|sentence| Failure::Message(sentence.to_string())));
    if let Err(Failure::Message(message)) = &result {
        window::announce(message);
    }
    result
}

fn main() -> ExitCode {
    minofall::system::desktop::attach_console();
    let Arguments { file, command } = Arguments::try_parse().unwrap_or_else(|error| cli::exit_with_usage(&error));
    let exit_code = cli::exit_code(match command {
        None => open(file.map_or(Ok(Opening::Title), watch)),
        Some(Command::Play(play)) => open(play.opening()),
        Some(Command::Host { internet: true, .. }) => open(host(HostScope::Internet)),
        Some(Command::Host { listen, .. }) => open(host(listen.map_or(HostScope::Local, HostScope::At))),
        Some(Command::Join { code }) => open(Code::find(&code.join(" ")).map(Opening::Join).map_err(Failure::new)),
        Some(Command::Verify(args)) => cli::verify::run(&args),
        Some(Command::Import(args)) => cli::import::run(&args),
        Some(Command::Fumen(args)) => cli::fumen::run(&args),
        Some(Command::Review(args)) => cli::review::run(&args),
        Some(Command::Export(args)) => args.misuse().map_or_else(|| cli::export::run(&args), |why| refuse(why)),
        Some(Command::Bot(args)) => cli::bot::run(&args),
        Some(Command::Duel(args)) => cli::duel::run(&args),
        Some(Command::Autoplay(args)) => {
            check_level(args.mode, args.level);
            cli::autoplay::run(&args)
        }
        Some(Command::Solve(args)) => cli::solve::run(&args),
        Some(Command::Progress) => cli::progress::run(),
        Some(Command::Language(args)) => cli::language::run(&args),
        Some(Command::Puzzles) => cli::puzzles::run(),
        Some(Command::Perft(args)) => cli::perft::run(&args),
    });
    // A host whose window never opened has yet to give its port back.
    NetworkAccess::from_environment().close();
    exit_code
}
