//! A round between two engines that err, each at a pace of its own. No keys are pressed, which makes it quick.

use minofall::engine::Aim;
use minofall::engine::chance::{Contestant, factors};
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::game::{Dealer, Dealing, Holes, Millis, Outcome, PREVIEW, Placement, Position, Preset, Ruleset};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::Sample;

/// A round that lasts longer is left out.
const MOST_PLACEMENTS: usize = 1200;
/// One placement in so many is sampled.
const SAMPLE_GAP: u32 = 6;
/// The time for a piece of somebody who only presses hard drop.
const HAMMERING: f64 = 250.0;

struct Player {
    side: Contestant,
    dealer: Dealer,
    /// From 0, a beginner, to 1, which plays about as well as CPU level 8.
    skill: f64,
    /// The mean time for a piece.
    period: f64,
    /// What that is multiplied by for now. Nobody keeps one pace through a round.
    mood: f64,
    aim: Aim,
    /// From this piece on it drops each as it comes, and fast. Without such players, pace would always look like skill.
    gives_up_at: Option<u32>,
    next_lock: Millis,
    /// When each attack on it arrives, and its rows.
    attacks: Vec<(Millis, u32)>,
}

impl Player {
    /// One of about this skill. Its pace goes with that only loosely, as people's does.
    fn new(skill: f64, ruleset: Ruleset, seed: u64, random: &mut ChaCha8Rng) -> Player {
        let position = Position::default().with_ruleset(ruleset);
        let mut player = Player {
            side: Contestant { position, ..Contestant::default() },
            dealer: Dealer::new(seed, Dealing::Bags),
            skill: (skill + random.random_range(-0.1..0.1)).clamp(0.0, 1.0),
            period: 1000.0 / (0.5 + 2.0 * skill) * random.random_range(0.85..1.18),
            mood: 1.0,
            aim: if random.random_bool(0.4 + 0.6 * skill) { Aim::Spins } else { Aim::Quads },
            gives_up_at: random.random_ratio(1, 20).then(|| random.random_range(0..60_u32).saturating_sub(30)),
            next_lock: 0,
            attacks: Vec::new(),
        };
        player.begin_piece(random);
        player
    }

    fn has_given_up(&self) -> bool {
        self.gives_up_at.is_some_and(|piece| self.side.tally.pieces >= piece)
    }

    fn begin_piece(&mut self, random: &mut ChaCha8Rng) {
        while self.side.position.queue().len() <= PREVIEW {
            self.side.position.push(self.dealer.deal());
        }
        if random.random_ratio(1, 15) {
            self.mood = random.random_range(0.7..1.4);
        }
        let period = if self.has_given_up() { HAMMERING } else { self.period };
        self.next_lock += (period * self.mood * random.random_range(0.5..1.5)) as Millis;
    }

    fn choose(&self, random: &mut ChaCha8Rng) -> Option<Placement> {
        let between = |worst: f64, best: f64| worst + (best - worst) * self.skill;
        let limits = SearchLimits::untimed(self.side.position.ruleset());
        let view = View::new(&self.side.position, SearchLimits { preview: between(1.5, 4.5) as usize, ..limits });
        if self.has_given_up() {
            let is_unmoved = |placement: &Placement| placement.piece.cells().iter().all(|&(x, _)| (3..7).contains(&x));
            return view.placements().into_iter().filter(is_unmoved).choose(random);
        }
        // Now and then it blunders.
        let blur = if random.random_bool(between(0.15, 0.04)) { 4000 } else { between(1000.0, 400.0) as i32 };
        let blurred = view.placements().into_iter().map(|placement| (placement, random.random_range(-blur..=blur)));
        Some(Search::biased(&view, self.aim.weights(), blurred).spend(between(100.0, 700.0) as u64).best()?.0)
    }

    /// `None` if it tops out.
    fn place(&mut self, random: &mut ChaCha8Rng) -> Option<Outcome> {
        let (placement, now) = (self.choose(random)?, self.next_lock);
        self.attacks.retain(|&(arrives, _)| arrives > now);
        let Contestant { position, tally } = &mut self.side;
        position.set_time(now);
        let outcome = position.place_ahead_of(placement, self.attacks.iter().map(|&(_, rows)| rows).sum());
        tally.pieces += 1;
        tally.attack += outcome.attack;
        tally.garbage_lines += outcome.garbage_lines();
        self.begin_piece(random);
        (!outcome.topped_out && !self.side.position.is_blocked_out()).then_some(outcome)
    }
}

/// Its samples, under either ruleset. Three rounds in four are between players who are well matched.
pub fn play(seed: u64) -> Vec<Sample> {
    let (mut random, mut holes) = (ChaCha8Rng::seed_from_u64(seed), Holes::new(seed));
    let ruleset = Preset::ALL[seed as usize % Preset::ALL.len()].ruleset();
    let (skill, gap) = (random.random_range(0.0..1.0), if random.random_ratio(3, 4) { 0.03 } else { 0.25 });
    let skills = [0; 2].map(|_| f64::clamp(skill + random.random_range(-gap..gap), 0.0, 1.0));
    let mut players = skills.map(|skill| Player::new(skill, ruleset, seed, &mut random));
    let mut samples = Vec::new();
    for _ in 0..MOST_PLACEMENTS {
        if random.random_ratio(1, SAMPLE_GAP) {
            samples.push(factors(&players[0].side, &players[1].side));
        }
        let mover = usize::from(players[1].next_lock < players[0].next_lock);
        let arrives = players[mover].next_lock + Millis::from(ruleset.travel_ms);
        let Some(outcome) = players[mover].place(&mut random) else {
            let sign = if mover == 1 { 1.0 } else { -1.0 };
            return samples.into_iter().map(|sample| sample.map(|value| sign * value)).collect();
        };
        for rows in outcome.sends.into_iter().filter(|&rows| rows > 0) {
            players[1 - mover].side.position.receive(rows, holes.any());
            players[1 - mover].attacks.push((arrives, rows));
        }
    }
    Vec::new()
}
