//! The mixer behind hashes and seeded random numbers.

/// SplitMix64: a bijection in which every bit of the input affects every bit of the output.
#[inline]
pub(crate) const fn scramble(value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    #[test]
    fn scrambling_gives_the_sequence_of_splitmix64() {
        let from_seed_zero = [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4];
        assert_eq!([0, 1].map(super::scramble), from_seed_zero);
    }
}
