//! The 3×3 shapes of the playouts: how often each is played when it could be.

use crate::ai::policy::shape::{Shape, ring};
use crate::ai::policy::weights::UNIT;
use crate::games::{Lesson, softmax};

const RATE: f32 = 0.02;
/// A shape elsewhere is always played when drawn if its logit is this high.
const SURE_LOGIT: f32 = 1.5;
/// The lowest chance in 256, so that no shape is ruled out.
const LEAST_CHANCE: f32 = 3.0;

pub struct Shapes {
    /// For each shape, the least of its turned and mirrored images.
    kinds: Vec<usize>,
    is_seen: Vec<bool>,
    /// Logits of plays around the last move. Playing elsewhere has a logit of 0.
    replies: Vec<f32>,
    /// Logits of the other plays, among themselves.
    elsewhere: Vec<f32>,
}

impl Shapes {
    pub fn new() -> Shapes {
        let kind = |code| Shape(code).images().min().map_or(0, |least| least.0.into());
        Shapes {
            kinds: (0..=u16::MAX).map(kind).collect(),
            is_seen: vec![false; 1 << 16],
            replies: vec![-2.0; 1 << 16],
            elsewhere: vec![0.0; 1 << 16],
        }
    }

    /// `pace` scales the step, from 1 down to 0.
    pub fn learn(&mut self, lesson: &Lesson, pace: f32) {
        let around = lesson.position.recent()[0].map(ring);
        let (mut near, mut far) = (Vec::new(), Vec::new());
        for (index, &point) in lesson.plays.iter().enumerate() {
            let kind = self.kinds[usize::from(lesson.position.shape(point).0)];
            self.is_seen[kind] = true;
            let is_near = around.is_some_and(|around| around.contains(&point));
            if is_near { &mut near } else { &mut far }.push((kind, index == lesson.played));
        }
        descend(&mut self.replies, &near, 1.0, RATE * pace);
        if far.iter().any(|&(_, was_played)| was_played) {
            descend(&mut self.elsewhere, &far, 0.0, RATE * pace);
        }
    }

    /// Each shape's code, weight as a reply and chance elsewhere, as the library stores them.
    pub fn numbers(&self) -> impl Iterator<Item = u16> {
        (0..1 << 16)
            .filter(|&kind| self.is_seen[kind])
            .flat_map(|kind| {
                let reply = self.replies[kind].exp2() * UNIT as f32;
                let chance = (self.elsewhere[kind] - SURE_LOGIT).exp2() * 256.0;
                let chance = chance.clamp(LEAST_CHANCE, 256.0);
                [kind as u16, reply.round() as u16, chance.round() as u16]
            })
    }
}

/// One step towards the choice that was made among these shapes and others of weight `rest`.
fn descend(logits: &mut [f32], choices: &[(usize, bool)], rest: f32, rate: f32) {
    let mut chances: Vec<_> = choices.iter().map(|&(kind, _)| logits[kind]).collect();
    softmax(&mut chances, rest);
    for (&(kind, was_played), chance) in choices.iter().zip(chances) {
        logits[kind] += rate * (f32::from(was_played) - chance);
    }
}
