//! Learning from a search's lines. A state is worth what the best line from it wins, and the state that this ends in.
//!
//! Lessons are kept and gone over several times, since a search takes far longer than learning from it.

use arrayvec::ArrayVec;
use minofall::engine::Aim;
use minofall::engine::eval::Evaluator;
use minofall::engine::eval::value::{self, AMOUNTS, GAIN_UNIT, ODDS_TOTAL, OUTPUTS, Value};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::Schedule;
use crate::model::{Adam, chance};
use crate::player::{Lesson, Player, Scene, Task};

type Model = crate::model::Model<OUTPUTS>;

/// How much of the gain and risk at a line's end counts at its start.
const DISCOUNT: f32 = 0.9;
/// An error in the risk costs a top out's rows, and so weighs more than one in the gain.
const RISK_WEIGHT: f32 = 6.0;
/// About the rows that a line wins, so that gains stay near 0.
const PAR: f32 = 4.5;
const DECAY: f32 = 0.05;
/// The games that are played at once.
const PLAYERS: usize = 256;
/// In each step so many searches are made, and so many lessons gone over.
const SEARCHES: usize = 64;
const BATCH: usize = 512;
/// The search gets the newest weights once in so many steps.
const REFRESH_EVERY: u32 = 50;
/// A new network knows nothing, so for these steps the weights for spins play alone.
const GUIDED_STEPS: u32 = 800;

pub fn train(model: &mut Model, task: &Task, is_new: bool, schedule: &Schedule, random: &mut ChaCha8Rng) {
    let mut players: Vec<Player> = (0..PLAYERS).map(|_| Player::new(task, random)).collect();
    let mut evaluator = Evaluator::from(Aim::Spins.weights());
    let (mut adam, mut lessons) = (Adam::new(model), Vec::new());
    let (mut reported, mut errors) = (0, [0.0; 2]);
    for step in 0..schedule.steps {
        if step % REFRESH_EVERY == 0 && (step >= GUIDED_STEPS || !is_new) {
            evaluator.value = Some(Value::read(task.odds, &model.bytes()));
        }
        for player in &mut players[step as usize * SEARCHES % PLAYERS..][..SEARCHES] {
            let lesson = player.play(task, &evaluator, random);
            let [gain, risk] = learn(model, &mut adam.gradient, task, &lesson, random);
            errors = [errors[0] + f64::from(gain * gain), errors[1] + f64::from(risk * risk)];
            lessons.push(lesson);
        }
        // The older half is from weaker play.
        for _ in SEARCHES..BATCH {
            learn(
                model,
                &mut adam.gradient,
                task,
                &lessons[random.random_range(lessons.len() / 2..lessons.len())],
                random,
            );
        }
        adam.step(model, schedule.rate_at(step), DECAY);
        if schedule.reports_at(step) {
            let lately = &lessons[std::mem::replace(&mut reported, lessons.len())..];
            let mean = |total: f64| total / lately.len() as f64;
            let rows = mean(lately.iter().map(|lesson| f64::from(lesson.rows)).sum());
            let lost = 100.0 * mean(lately.iter().filter(|lesson| lesson.end.is_none()).count() as f64);
            let [gain, risk] = std::mem::take(&mut errors).map(|squares| mean(squares).sqrt());
            eprintln!("{}: {rows:.3} rows a line, {lost:.2}% lost; errors {gain:.4} and {risk:.4}", step + 1);
        }
    }
}

/// Adds a lesson or its mirror image to the gradient, and returns the errors in its gain and risk.
fn learn(model: &Model, gradient: &mut Model, task: &Task, lesson: &Lesson, random: &mut ChaCha8Rng) -> [f32; 2] {
    let [gain, risk] = lesson.end.as_ref().map_or([0.0, 1.0], |end| {
        let outputs = model.forward(&inputs(end)).outputs;
        let (mut gain, mut risk) = ((lesson.rows - PAR) / GAIN_UNIT as f32, 0.0);
        for (amount, odds) in task.odds.into_iter().enumerate() {
            let share = odds as f32 / ODDS_TOTAL as f32;
            gain += share * outputs[amount];
            risk += share * chance(outputs[AMOUNTS.len() + amount]);
        }
        [DISCOUNT * gain, DISCOUNT * risk]
    });
    let inputs = if random.random() { inputs(&lesson.start.mirrored()) } else { inputs(&lesson.start) };
    let pass = model.forward(&inputs);
    let (of_gain, of_risk) = (usize::from(lesson.amount), AMOUNTS.len() + usize::from(lesson.amount));
    let [gain, risk] = [pass.outputs[of_gain] - gain, chance(pass.outputs[of_risk]) - risk];
    let mut errors = [0.0; OUTPUTS];
    (errors[of_gain], errors[of_risk]) = (gain, RISK_WEIGHT * risk);
    model.backward(&inputs, &pass, &errors, gradient);
    [gain, risk]
}

fn inputs(scene: &Scene) -> ArrayVec<u16, 128> {
    let mut inputs = ArrayVec::new();
    value::describe(&scene.state, &scene.queue, scene.played.into(), |input| inputs.push(input));
    inputs
}
