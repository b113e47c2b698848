//! `minofall duel`: the engine against itself or a Tetris Bot Protocol bot.

mod guest;
mod process;

use std::time::{Duration, Instant};
use std::{io, thread};

use serde::Serialize;

use self::guest::{Guest, as_told};
pub use self::process::{CommandLine, Forfeit};
use super::{Failure, preset_parser, print, report};
use crate::engine::duel::Duel;
use crate::engine::search::Search;
use crate::game::{Placement, Position, Preset, Side, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// A bot to start, with its arguments; no shell is involved [default: the engine itself]
    #[arg(long, value_name = "COMMAND")]
    against: Option<CommandLine>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Each side's time for a placement, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=60_000))]
    ms: u64,
    /// The first game's seed; each later game adds one
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The kicks, spins, attack and garbage to play by
    #[arg(long, value_name = "RULES", default_value = "standard", value_parser = preset_parser())]
    rules: Preset,
}

#[derive(Debug, Default, Serialize)]
pub struct Results {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Results {
    pub fn count(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Loss => self.losses += 1,
            Verdict::Draw => self.draws += 1,
        }
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut host = Host::new(args.against.clone(), Duration::from_millis(args.ms)).with_rules(args.rules);
    let mut results = Results::default();
    for game in 0..args.games {
        let seed = args.seed.wrapping_add(game.into());
        let played = host.play(seed, |_, _| {}).map_err(Failure::new)?;
        results.count(played.verdict);
        let verdict = match played.verdict {
            Verdict::Win => "win",
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
        };
        let Played { turns, attack: [ours, theirs], .. } = played;
        let forfeit = played.forfeit.map(|reason| format!("; the bot forfeits: {reason}")).unwrap_or_default();
        report(format_args!(
            "game {} of {}, seed {seed}: {verdict} after {turns} placements, attack {ours} to {theirs}{forfeit}",
            game + 1,
            args.games,
        ));
    }
    print(serde_json::to_string(&results).map_err(Failure::new)?)
}

/// One game, from the engine's side.
pub struct Played {
    pub verdict: Verdict,
    pub turns: u32,
    pub attack: [u32; 2],
    pub forfeit: Option<Forfeit>,
}

/// Plays the engine, as [`Side::Player`], against one opponent.
pub struct Host {
    against: Option<CommandLine>,
    /// A guest that forfeits is started afresh for the next game.
    guest: Option<Guest>,
    time: Duration,
    rules: Preset,
}

impl Host {
    pub fn new(against: Option<CommandLine>, time: Duration) -> Host {
        Host { against, guest: None, time, rules: Preset::Standard }
    }

    pub fn with_rules(self, rules: Preset) -> Host {
        Host { rules, ..self }
    }

    /// Plays a game, and shows each turn's placements to `watch` before they are made. The error is that the bot
    /// could not be started.
    pub fn play(&mut self, seed: u64, mut watch: impl FnMut(&Duel, [Placement; 2])) -> io::Result<Played> {
        if let (Some(command), None) = (&self.against, &self.guest) {
            self.guest = Some(Guest::new(command.start()?));
        }
        let mut duel = Duel::under(self.rules.ruleset(), seed);
        let mut attack = [0; 2];
        let result = loop {
            if let Some(verdict) = duel.verdict() {
                break Ok(verdict);
            }
            match self.choose(&duel) {
                Ok(placements) => {
                    watch(&duel, placements);
                    let outcomes = duel.play(placements);
                    attack = [0, 1].map(|side| attack[side] + outcomes[side].attack);
                }
                Err(forfeit) => break Err(forfeit),
            }
        };
        if result.is_err() {
            self.guest = None;
        }
        let verdict = *result.as_ref().unwrap_or(&Verdict::Win);
        Ok(Played { verdict, turns: duel.turns(), attack, forfeit: result.err() })
    }

    /// A guest thinks while the engine does. Taking turns would give it the engine's time too, as bots never rest.
    /// The guest can't be told of pending garbage, so the engine does without that too.
    fn choose(&mut self, duel: &Duel) -> Result<[Placement; 2], Forfeit> {
        let Some(guest) = &mut self.guest else {
            return Ok(Side::BOTH.map(|side| think(duel.position(side), Instant::now() + self.time)));
        };
        guest.show(duel)?;
        let deadline = Instant::now() + self.time;
        let ours = think(&as_told(duel.position(Side::Player)), deadline);
        thread::sleep(deadline.saturating_duration_since(Instant::now()));
        Ok([ours, guest.choice(duel)?])
    }
}

fn think(position: &Position, deadline: Instant) -> Placement {
    let mut search = Search::for_versus(position);
    search.run(|_| Instant::now() < deadline);
    search.best().expect("a shape that can spawn can lock").0
}
