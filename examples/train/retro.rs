//! Self-play in Retro. A stack's value with a shape is moved toward that of its best placement, averaged over the previews.

use minofall::engine::retro::features::describe;
use minofall::engine::retro::network::{GAIN_UNIT, OUTPUTS, RISKS};
use minofall::engine::retro::stack::Stack;
use minofall::engine::retro::stage::{LAST_LINE, Stages};
use minofall::game::Shape;
use minofall::game::retro::{self, ODDS_TOTAL, TapRate};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::Schedule;
use crate::model::{Adam, chance};

pub type Model = crate::model::Model<OUTPUTS>;

/// The games that are played at once, and how many of them make a placement in each step.
const PLAYERS: usize = 1024;
const BATCH: usize = 256;
/// For the first steps a cell in the right column costs something, so that the well is where people keep it.
const NUDGE: f32 = 0.03;
const NUDGED_STEPS: f32 = 10_000.0;

/// How much of the next piece's gain and risk counts for this one.
const DISCOUNT: f32 = 0.985;
/// An error in the risk costs a whole game's points, and so weighs more than one in the gain.
const RISK_WEIGHT: f32 = 6.0;
/// One placement in so many is random, so that bad stacks are learnt too.
const SLIP_EVERY: u32 = 300;

struct Player {
    stages: Stages,
    stack: Stack,
    lines: u32,
    shape: Shape,
}

/// What a placement leads to, given the shape after it.
#[derive(Clone, Copy)]
struct Choice {
    index: usize,
    /// Expected points, less the par before the placement.
    value: f32,
    gain: f32,
    risk: f32,
}

/// What the players have done lately.
#[derive(Default)]
struct Totals {
    lines: u32,
    quads: u32,
    top_outs: u32,
}

pub fn train(model: &mut Model, schedule: &Schedule, random: &mut ChaCha8Rng) {
    let mut players: Vec<Player> = (0..PLAYERS).map(|_| Player::new(random)).collect();
    let mut adam = Adam::new(model);
    let mut totals = Totals::default();
    for step in 0..schedule.steps {
        let nudge = NUDGE * (1.0 - step as f32 / NUDGED_STEPS).max(0.0);
        for player in &mut players[step as usize * BATCH % PLAYERS..][..BATCH] {
            player.play(model, &mut adam.gradient, nudge, random, &mut totals);
        }
        adam.step(model, schedule.rate_at(step), 0.0);
        if schedule.reports_at(step) {
            let Totals { lines, quads, top_outs } = std::mem::take(&mut totals);
            let share = 400 * quads / lines.max(1);
            eprintln!("{}: {share}% of lines in fours, {} lines to a top out", step + 1, lines / top_outs.max(1));
        }
    }
}

impl Player {
    /// Most games are from level 18 at ten taps a second. Half of them begin partway, so that the end is seen often.
    fn new(random: &mut ChaCha8Rng) -> Player {
        let other = TapRate::new(random.random_range(6..=20)).filter(|_| random.random_ratio(1, 8));
        let stages = match other {
            Some(taps) => Stages::new(random.random_range(5..=19), taps),
            None => Stages::new(18, TapRate::HELD),
        };
        let lines = if random.random() { 0 } else { random.random_range(0..=stages.at(0).lines_left) };
        Player { stages, stack: Stack::default(), lines, shape: Shape::ALL[random.random_range(0..Shape::ALL.len())] }
    }

    /// Adds one placement's lesson to the gradient, and makes it. `nudge` is what it costs to leave a cell in the right
    /// column, as a share of four lines.
    fn play(&mut self, model: &Model, gradient: &mut Model, nudge: f32, random: &mut ChaCha8Rng, totals: &mut Totals) {
        let stage = *self.stages.at(self.lines);
        let placements = self.stack.placements(self.shape, &stage);
        let top_out = Choice { index: 0, value: f32::MIN, gain: 0.0, risk: 1.0 };
        let mut best = [top_out; Shape::ALL.len()];
        for (index, &piece) in placements.iter().enumerate() {
            let (stack, cleared) = self.stack.with(piece);
            let next = self.stages.at(self.lines + cleared);
            let outputs = model.forward(&describe(&stack, next)).outputs;
            let unit = (GAIN_UNIT * next.multiplier) as f32;
            let paid = (next.points(cleared) + next.par - stage.par) as f32 - nudge * unit * stack.0[9].min(1) as f32;
            let risks: [f32; RISKS] = std::array::from_fn(|shape| chance(outputs[RISKS + shape]));
            for (shape, best) in best.iter_mut().enumerate() {
                let risk = if next.stake > 0 { DISCOUNT * risks[shape] } else { 0.0 };
                let value = paid + DISCOUNT * unit * outputs[shape] - risk * next.stake as f32;
                if value > best.value {
                    *best = Choice { index, value, gain: value + risk * stage.stake as f32, risk };
                }
            }
        }
        self.learn(model, gradient, &best);

        if placements.is_empty() || self.lines >= LAST_LINE {
            totals.top_outs += u32::from(stage.stake > 0);
            *self = Player::new(random);
            return;
        }
        let preview = deal(self.shape, random);
        let slips = random.random_ratio(1, SLIP_EVERY);
        let index = if slips { random.random_range(0..placements.len()) } else { best[preview as usize].index };
        let (stack, cleared) = self.stack.with(placements[index]);
        (self.stack, self.shape) = (stack, preview);
        self.lines += cleared;
        totals.lines += cleared;
        totals.quads += cleared / 4;
    }

    fn learn(&self, model: &Model, gradient: &mut Model, best: &[Choice]) {
        let stage = self.stages.at(self.lines);
        let mean = |part: fn(&Choice) -> f32| {
            let weighted = best.iter().zip(retro::odds(self.shape)).map(|(choice, odds)| part(choice) * odds as f32);
            weighted.sum::<f32>() / ODDS_TOTAL as f32
        };
        let inputs = describe(&self.stack, stage);
        let pass = model.forward(&inputs);
        let (gain, risk) = (self.shape as usize, RISKS + self.shape as usize);
        let mut errors = [0.0; OUTPUTS];
        errors[gain] = pass.outputs[gain] - mean(|choice| choice.gain) / (GAIN_UNIT * stage.multiplier) as f32;
        if stage.stake > 0 {
            errors[risk] = RISK_WEIGHT * (chance(pass.outputs[risk]) - mean(|choice| choice.risk));
        }
        model.backward(&inputs, &pass, &errors, gradient);
    }
}

fn deal(last: Shape, random: &mut ChaCha8Rng) -> Shape {
    let mut draw = random.random_range(0..ODDS_TOTAL);
    let mut shapes = Shape::ALL.into_iter().zip(retro::odds(last));
    let drawn = shapes.find(|&(_, odds)| {
        draw -= odds;
        draw < 0
    });
    drawn.map_or(last, |(shape, _)| shape)
}
