//! Random draws for all lanes at once.

use super::bits::{Bits, TEAM_WORDS};
use super::number::BoardCount;
use crate::ai::random::Random;

/// Random bits for every lane, from Vigna's xorshift128+ in each word.
pub(super) struct Dice<B: Bits>(B, B);

impl<B: Bits> Dice<B> {
    /// Takes a seed for each team.
    #[inline(always)]
    pub(super) fn new(none: B, seeds: impl Iterator<Item = u64>) -> Self {
        let mut dice = Dice(none, none);
        for (team, seed) in seeds.enumerate() {
            let mut random = Random::new(seed);
            for half in [&mut dice.0, &mut dice.1] {
                // A state of zero would stay zero.
                half.words_mut()[team * TEAM_WORDS..][..TEAM_WORDS].fill_with(|| random.next() | 1);
            }
        }
        dice
    }

    /// Tosses for these whole teams. The dice of any other stay as they are.
    #[inline(always)]
    fn toss(&mut self, teams: B) -> B {
        let (older, newer) = (self.0 ^ (self.0 << 23), self.1);
        let newest = older ^ newer ^ (older >> 18) ^ (newer >> 5);
        *self = Self(teams.choose(newer, self.0), teams.choose(newest, self.1));
        newer + newest
    }

    /// In each of `lanes`, a number below `limit`, all equally likely. No limit there may be zero.
    #[inline(always)]
    pub(super) fn below(&mut self, limit: &BoardCount<B>, mut lanes: B) -> BoardCount<B> {
        let none = lanes.every(false);
        // A draw has only as many digits as the largest number wanted, so most draws are kept.
        let mut largest = *limit;
        largest.decrement(lanes);
        let (mut wanted, mut higher, mut digits) = (largest.0, none, 0);
        let mut wanting = wanted;
        for place in (0..wanted.len()).rev() {
            higher |= wanted[place] & lanes;
            (wanted[place], wanting[place]) = (higher, higher.whole_teams());
            digits += usize::from(higher.any());
        }
        let mut draw = BoardCount::zero(none);
        while lanes.any() {
            let (drawing, mut too_large) = (lanes.whole_teams(), none);
            for (place, digit) in draw.0[..digits].iter_mut().enumerate() {
                let tossed = self.toss(drawing & wanting[place]);
                *digit = lanes.choose(tossed & wanted[place], *digit);
                too_large = (*digit ^ largest.0[place]).choose(*digit, too_large);
            }
            lanes &= too_large;
        }
        draw
    }
}
