//! Two ways of getting fast code out of the compiler.

/// Repeats a block for each number, as a constant. What a table holds for that number is then a constant too, and no
/// loop is left to keep the compiler from using vectors.
macro_rules! unrolled {
    ($name:ident in [$($number:literal)*], $block:block) => {
        $({
            const $name: usize = $number;
            $block
        })*
    };
}

/// Does the work with wide vectors and bit counting, on a processor that has them. Only what is inlined into `work`
/// gains by it, hence all the `#[inline(always)]` in the search. The results are the same either way.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    work()
}
