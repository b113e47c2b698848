//! The engine's network in floating point, with what it takes to train it.

use minofall::engine::network::{FIRST, ONE, SECOND, file_size};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

/// Rows of weights. A dense layer's last row holds its biases.
#[derive(Clone)]
pub struct Model<const OUTPUTS: usize> {
    first: Vec<[f32; FIRST]>,
    second: Vec<[f32; SECOND]>,
    last: Vec<[f32; OUTPUTS]>,
}

/// What each layer made of some inputs.
pub struct Pass<const OUTPUTS: usize> {
    first: [f32; FIRST],
    second: [f32; SECOND],
    pub outputs: [f32; OUTPUTS],
}

/// The logistic function in base 2, by a power that needs no call and so runs on vectors.
#[inline(always)]
pub fn chance(logit: f32) -> f32 {
    let shifted = 64.0 - logit.clamp(-30.0, 30.0);
    let (whole, part) = (shifted.floor(), shifted - shifted.floor());
    let power = f32::from_bits((whole + 8_388_671.0).to_bits() << 23);
    1.0 / (1.0 + power * (1.0 + part * (0.6565 + 0.3435 * part)))
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    *sums = std::array::from_fn(|index| sums[index] + row[index] * factor);
}

/// Four sums at a time, so that no addition waits for the one before.
#[inline(always)]
fn dense<const M: usize, const N: usize>(rows: &[[f32; N]], values: &[f32; M]) -> [f32; N] {
    let (mut a, mut b, mut c, mut d) = (rows[M], [0.0; N], [0.0; N], [0.0; N]);
    for (rows, values) in rows.as_chunks::<4>().0.iter().zip(values.as_chunks::<4>().0) {
        add(&mut a, &rows[0], values[0]);
        add(&mut b, &rows[1], values[1]);
        add(&mut c, &rows[2], values[2]);
        add(&mut d, &rows[3], values[3]);
    }
    std::array::from_fn(|index| a[index] + b[index] + c[index] + d[index])
}

/// Adds a dense layer's gradient, and returns the errors of the layer before it.
fn back<const M: usize, const N: usize>(
    rows: &[[f32; N]],
    gradient: &mut [[f32; N]],
    values: &[f32; M],
    errors: &[f32; N],
) -> [f32; M] {
    add(&mut gradient[M], errors, 1.0);
    std::array::from_fn(|index| {
        if values[index] <= 0.0 {
            return 0.0;
        }
        add(&mut gradient[index], errors, values[index]);
        rows[index].iter().zip(errors).map(|(weight, error)| weight * error).sum()
    })
}

impl<const OUTPUTS: usize> Model<OUTPUTS> {
    fn zero(inputs: usize) -> Self {
        Model {
            first: vec![[0.0; FIRST]; inputs],
            second: vec![[0.0; SECOND]; FIRST + 1],
            last: vec![[0.0; OUTPUTS]; SECOND + 1],
        }
    }

    /// In the order of the engine's file.
    fn layers(&mut self) -> [&mut [f32]; 3] {
        [self.first.as_flattened_mut(), self.second.as_flattened_mut(), self.last.as_flattened_mut()]
    }

    pub fn random(inputs: usize, random: &mut ChaCha8Rng) -> Self {
        let mut model = Model::zero(inputs);
        for (layer, spread) in model.layers().into_iter().zip([0.05, 0.25, 0.05]) {
            layer.fill_with(|| random.random_range(-spread..spread));
        }
        model
    }

    /// From the engine's file, unless that is of another size.
    pub fn from_bytes(inputs: usize, file: &[u8]) -> Option<Self> {
        let mut model = Model::zero(inputs);
        for (weight, &word) in model.layers().into_iter().flatten().zip(file.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(word)) / ONE as f32;
        }
        (file.len() == file_size(inputs, OUTPUTS)).then_some(model)
    }

    pub fn bytes(&mut self) -> Vec<u8> {
        let weights = self.layers().into_iter().flatten();
        weights.flat_map(|weight| ((*weight * ONE as f32).round() as i16).to_le_bytes()).collect()
    }

    #[inline(always)]
    pub fn forward(&self, inputs: &[u16]) -> Pass<OUTPUTS> {
        let mut first = [0.0; FIRST];
        for &input in inputs {
            add(&mut first, &self.first[usize::from(input)], 1.0);
        }
        let first = first.map(|sum| sum.max(0.0));
        let second = dense(&self.second, &first).map(|sum| sum.max(0.0));
        Pass { first, second, outputs: dense(&self.last, &second) }
    }

    pub fn backward(
        &self,
        inputs: &[u16],
        pass: &Pass<OUTPUTS>,
        errors: &[f32; OUTPUTS],
        gradient: &mut Model<OUTPUTS>,
    ) {
        let errors = back(&self.last, &mut gradient.last, &pass.second, errors);
        let errors = back(&self.second, &mut gradient.second, &pass.first, &errors);
        for &input in inputs {
            add(&mut gradient.first[usize::from(input)], &errors, 1.0);
        }
    }
}

/// Adam, by Kingma and Ba.
pub struct Adam<const OUTPUTS: usize> {
    pub gradient: Model<OUTPUTS>,
    mean: Model<OUTPUTS>,
    square: Model<OUTPUTS>,
}

impl<const OUTPUTS: usize> Adam<OUTPUTS> {
    pub fn new(model: &Model<OUTPUTS>) -> Self {
        let zero = Model::zero(model.first.len());
        Adam { gradient: zero.clone(), mean: zero.clone(), square: zero }
    }

    /// Moves the model against the gradient, and clears that. `decay` pulls every weight toward 0.
    pub fn step(&mut self, model: &mut Model<OUTPUTS>, rate: f32, decay: f32) {
        /// Keeps the means of an input that is never on from becoming subnormal, which is slow.
        const TINY: f32 = 1e-12;
        let moments = self.mean.layers().into_iter().zip(self.square.layers());
        for ((weights, slopes), (means, squares)) in model.layers().into_iter().zip(self.gradient.layers()).zip(moments)
        {
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
                let slope = std::mem::take(slope) + TINY;
                *mean += 0.1 * (slope - *mean);
                *square += 0.001 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
            }
        }
    }
}
