//! Chance that is the same every time: for outlines, stars and sparks.

#[derive(Clone, Copy)]
pub struct Noise(pub u32);

impl Noise {
    /// Another, unlike this one.
    pub fn fork(self, name: u32) -> Noise {
        Noise(self.hash(name ^ 0x5bd1_e995))
    }

    fn hash(self, index: u32) -> u32 {
        let stir = |bits: u32, factor: u32| (bits ^ bits >> 15).wrapping_mul(factor);
        let bits = stir(stir(index.wrapping_mul(0x9e37_79b9) ^ self.0, 0x2c1b_3c6d), 0x297a_2d39);
        bits ^ bits >> 15
    }

    /// From 0 to 1.
    pub fn at(self, index: i32) -> f32 {
        (self.hash(index as u32) >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(self, index: i32, low: f32, high: f32) -> f32 {
        low + self.at(index) * (high - low)
    }

    /// A smooth curve from 0 to 1 that turns about once a unit.
    pub fn wave(self, x: f32) -> f32 {
        let (index, share) = (x.floor() as i32, x - x.floor());
        self.at(index) + (self.at(index + 1) - self.at(index)) * smooth(share)
    }

    /// Straight lines between a peak and a valley in each unit, from 0 to 1.
    pub fn zigzag(self, x: f32) -> f32 {
        let slope = |index: i32| {
            let peak = index as f32 + self.fork(1).between(index, 0.2, 0.8);
            self.between(index, 0.55, 1.0) - (x - peak).abs() * self.fork(2).between(index, 0.75, 1.1)
        };
        let index = x.floor() as i32;
        slope(index - 1).max(slope(index)).max(slope(index + 1)).max(0.0)
    }
}

/// From 0 to 1, level at both ends.
pub fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
