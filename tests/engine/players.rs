//! Games played by the engine, for the tests and the benchmark.

use minofall::engine::board::Board;
use minofall::engine::duel::Duel;
use minofall::engine::eval::Evaluator;
use minofall::engine::movegen::keys::{HANDLING, QUICKEST_BEAT};
use minofall::engine::movegen::retro;
use minofall::engine::movegen::routes;
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::engine::{Aim, Cpu, CpuLevel, Keystroke};
use minofall::game::retro::TapRate;
use minofall::game::{Command, Event, Game, Mode, Placement, Position, Ruleset, Setup, Side, Spin, Timing, Verdict};
use minofall::history::{Notes, Replay, Timeline};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

/// A game with its first shape falling.
pub fn start(mut setup: Setup) -> Timeline {
    setup.handling = HANDLING;
    let mut timeline = Timeline::new(setup, Notes::default()).unwrap();
    timeline.advance(0);
    timeline
}

/// Presses the keys for a placement, and waits for the next shape.
pub fn place(timeline: &mut Timeline, placement: Placement) {
    let plan = routes::to(timeline.round().player(), QUICKEST_BEAT, placement).expect("the placement is in reach");
    press(timeline, &plan.keys);
}

/// Presses a plan's keys, and waits for the next shape.
pub fn press(timeline: &mut Timeline, keys: &[Keystroke]) -> Vec<Event> {
    let (game, mut events) = (timeline.round().player(), Vec::new());
    if game.rules().timing == Timing::Frames {
        for (time, command) in retro::script(game, keys, TapRate::HELD).expect("the keys lock a shape").commands {
            events.extend(timeline.advance(time));
            events.extend(timeline.apply(Side::Player, command));
        }
    } else {
        for key in keys {
            let start = timeline.now().time;
            events.extend(timeline.apply(Side::Player, Command::Press(key.action())));
            events.extend(timeline.advance(start + key.held_for()));
            events.extend(timeline.apply(Side::Player, Command::Release(key.action())));
            events.extend(timeline.advance(start + QUICKEST_BEAT));
        }
    }
    events.extend(timeline.advance(timeline.now().time + timeline.round().player().entry_delay_left().unwrap_or(0)));
    events
}

/// A sound placement, by a short search.
pub fn sound(game: &Game, aim: Aim) -> Placement {
    let view = View::new(game.position(), SearchLimits::of(game));
    let ranking = Search::new(&view, aim.weights(), view.placements()).spend(3000).ranking();
    let mut placements = ranking.into_iter().map(|(placement, _)| placement);
    let found = placements.find(|&placement| routes::to(game, QUICKEST_BEAT, placement).is_some());
    found.unwrap_or_else(|| routes::all(game, QUICKEST_BEAT)[0].placement)
}

/// Any straight drop of the shape in play that covers a cell and clears nothing, if another covers none.
pub fn needless_hole(position: &Position, seed: u64) -> Option<Placement> {
    let view = View::new(position, SearchLimits { hold: false, ..SearchLimits::STANDARD });
    let board = view.state.board;
    let drops = view.placements().into_iter().filter(|drop| drop.spin == Spin::None && !board.covers(drop.piece));
    let (clean, mut holed): (Vec<_>, Vec<_>) = drops.partition(|drop| board.shaded_by(drop.piece) == Board::default());
    holed.retain(|&drop| view.after(drop).1.lines == 0);
    holed.choose(&mut ChaCha8Rng::seed_from_u64(seed)).copied().filter(|_| !clean.is_empty())
}

/// A game of at least this many sound placements, and then a needless hole.
pub fn game_with_hole(mode: Mode, seed: u64, sound_placements: u32) -> Replay {
    let mut timeline = start(Setup::new(mode, seed));
    loop {
        let game = timeline.round().player();
        let hole = needless_hole(game.position(), seed).filter(|_| game.tally().pieces >= sound_placements);
        let placement = hole.unwrap_or_else(|| sound(game, Aim::of(mode)));
        place(&mut timeline, placement);
        if hole.is_some() {
            return timeline.to_replay();
        }
    }
}

/// A solo game of a CPU level, of at most this many placements.
pub fn cpu_game(mode: Mode, level: u8, seed: u64, pieces: u32) -> Replay {
    cpu_game_of(Setup::new(mode, seed), level, pieces)
}

/// The same under any rules.
pub fn cpu_game_of(setup: Setup, level: u8, pieces: u32) -> Replay {
    let mut cpu = Cpu::simulated(CpuLevel::new(level).unwrap(), setup.seed);
    let mut timeline = start(setup);
    while !timeline.round().is_over() && timeline.round().player().tally().pieces < pieces {
        let to = timeline.now().time + 100;
        cpu.advance(&mut timeline, Side::Player, to);
    }
    timeline.to_replay()
}

/// How a Versus round between two levels comes out for the first, on a simulated clock.
pub fn round(levels: [u8; 2], seed: u64) -> Verdict {
    played_round(levels, seed).round().verdict().expect("it is over")
}

/// That round itself.
pub fn played_round(levels: [u8; 2], seed: u64) -> Timeline {
    let mut setup = Setup::new(Mode::Versus, seed);
    setup.opponent = Some(Cpu::handling());
    let mut timeline = start(setup);
    let mut cpus = levels.map(|level| Cpu::simulated(CpuLevel::new(level).unwrap(), seed * 16 + u64::from(level)));
    loop {
        if timeline.round().is_over() {
            return timeline;
        }
        // They share the clock, so a longer step would make the second one late.
        let to = timeline.now().time + 1;
        for (cpu, side) in cpus.iter_mut().zip(Side::BOTH) {
            cpu.advance(&mut timeline, side, to);
        }
    }
}

/// A Classic game of sound placements, but for a needless hole once in every `gap`.
pub fn sloppy_game(seed: u64, pieces: u32, gap: u32) -> Replay {
    let mut timeline = start(Setup::new(Mode::Classic, seed));
    for piece in 1..=pieces {
        let game = timeline.round().player();
        let hole = if piece % gap == 0 { needless_hole(game.position(), seed + u64::from(piece)) } else { None };
        let placement = hole.unwrap_or_else(|| sound(game, Aim::Quads));
        place(&mut timeline, placement);
    }
    timeline.to_replay()
}

/// How a duel comes out for the first of two evaluators, each with so many nodes for a placement.
pub fn duel(ruleset: Ruleset, evaluators: &[Evaluator; 2], nodes: u64, seed: u64) -> Verdict {
    Duel::under(ruleset, seed)
        .play_out(|side, position| Some(Search::untimed(position, &evaluators[side as usize]).spend(nodes).best()?.0))
}
