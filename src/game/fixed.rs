//! Fractions as whole numbers of millionths, which come out the same on every machine.

pub(super) const MILLION: u64 = 1_000_000;

/// The natural logarithm of a number of at least 1, both in millionths.
pub(super) fn ln(millionths: u64) -> u64 {
    /// The binary places that are worked out, and ln 2 to as many.
    const PLACES: u32 = 30;
    const LN_2: u64 = 744_261_118;
    let whole = (millionths / MILLION).ilog2();
    let mut rest = ((u128::from(millionths) << PLACES >> whole) / u128::from(MILLION)) as u64;
    let mut fraction = 0;
    // Squaring doubles the logarithm, and so brings its next binary place before the point.
    for _ in 0..PLACES {
        rest = (rest * rest) >> PLACES;
        let place = rest >> (PLACES + 1);
        rest >>= place;
        fraction = fraction << 1 | place;
    }
    ((u64::from(whole) * LN_2 + ((fraction * LN_2) >> PLACES)) * MILLION) >> PLACES
}
