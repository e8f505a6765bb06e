//! Counting liberties at the speed of a playout.
//!
//! Which neighbours of a point are stones cannot be predicted, and a wrong guess costs the
//! processor more than a few dozen additions. So these work on the sums in [`Liberties`], and
//! branch as little as they can.

use crate::board::{Cell, Chains, Liberties};
use crate::color::Color;
use crate::point::Point;

/// A chain that touches empty points more often than this is taken to have three liberties.
const CRAMPED: u64 = 5;

/// Whether a slot holds a stone of this colour whose chain may have under three liberties.
#[inline]
pub(super) fn is_cramped(chains: &Chains, slot: Point, color: Color) -> bool {
    (chains.cell(slot) == Cell::stone(color)) & (chains.liberties(slot).contacts() <= CRAMPED)
}

/// The liberties of a chain that has exactly two.
#[inline]
pub(super) fn two_liberties(chains: &Chains, stone: Point) -> Option<[Point; 2]> {
    let (mut lowest, mut highest) = (usize::MAX, 0);
    for stone in chains.stones(stone) {
        for side in stone.adjacent() {
            let if_empty = usize::from(chains.cell(side) == Cell::Empty).wrapping_neg();
            lowest = lowest.min(side.slot() | !if_empty);
            highest = highest.max(side.slot() & if_empty);
        }
        if lowest < highest {
            let pair = [lowest, highest].map(Point::from_slot);
            return chains.liberties(stone).seem_among(pair).then_some(pair);
        }
    }
    None
}

/// The liberties that a stone played here would have. Of the stones that it would capture, only
/// those next to it count.
#[inline]
pub(super) fn breath_after(chains: &Chains, color: Color, point: Point) -> Liberties {
    let sides = point.adjacent();
    let heads = sides.map(|side| chains.head(side));
    let mut total = Liberties::NONE;
    for (index, side) in sides.into_iter().enumerate() {
        let (cell, theirs) = (chains.cell(side), chains.liberties(side));
        let joins = cell == Cell::stone(color);
        let is_new = (0..index).fold(true, |all, earlier| all & (heads[earlier] != heads[index]));
        let falls = chains.falls_to(side, color.opponent(), point);
        total += theirs.times((joins & is_new).into());
        total -= Liberties::at(point).times(joins.into());
        total += Liberties::at(side).times(((cell == Cell::Empty) | falls).into());
    }
    total
}

/// The number of liberties, where 3 stands for more too. Rarely, more than two pass for two.
#[inline]
pub(super) fn count_to_three(liberties: Liberties) -> u32 {
    // Two points `d` slots apart, touched `i` and `n - i` times, have a spread of `i(n - i)d²`.
    const ROUNDER: f32 = (1 << 23) as f32;
    let (contacts, spread) = (
        liberties.contacts() as i32,
        liberties.spread() as i64 as f32,
    );
    let fits = [1.0, 2.0, 3.0, 4.0].map(|times: f32| {
        let factor = times * (contacts as f32 - times);
        let distance = (spread / factor).sqrt() + ROUNDER - ROUNDER;
        factor * distance * distance == spread
    });
    let is_pair = fits.into_iter().fold(false, |any, fits| any | fits);
    let is_several = spread > 0.0;
    u32::from(contacts > 0) + u32::from(is_several) + u32::from(is_several & !is_pair)
}

#[cfg(test)]
mod tests {
    use super::{breath_after, count_to_three, two_liberties};
    use crate::ai::policy::Position;
    use crate::ai::random::Random;
    use crate::{Game, Rules, Size};

    #[test]
    fn quick_counts_are_nearly_always_the_true_ones() {
        let (mut counts, mut wrong) = (0, 0);
        for seed in 0..20 {
            let mut game = Game::new(Size::square(9).unwrap(), Rules::japanese());
            let mut plays = vec![];
            let note = |color, point| plays.push((color, point));
            Position::new(&game).play_out(&mut Random::new(seed), note);
            for (color, point) in plays {
                let guess = count_to_three(breath_after(game.board().chains(), color, point));
                game.set_turn(color).unwrap();
                game.play(point).unwrap();
                let liberties = game.board().group(point).unwrap().liberties();
                let pair = two_liberties(game.board().chains(), point).map(FromIterator::from_iter);
                counts += 2;
                wrong += u32::from(pair != (liberties.len() == 2).then_some(liberties));
                if game.last_removed().len() <= 1 {
                    assert_eq!(guess == 1, liberties.len() == 1);
                    wrong += u32::from(guess as usize != liberties.len().min(3));
                }
            }
        }
        assert!(counts > 3000 && wrong * 100 < counts, "{wrong} of {counts}");
    }
}
