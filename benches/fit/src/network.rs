//! The network behind the tree's priors, fitted with Adam to pick the move that was played.

use std::array;
use std::collections::HashMap;

use crate::ai::policy::Reader;
use crate::ai::policy::features::FEATURES;
use crate::ai::policy::weights::{HIDDEN, UNIT};
use crate::ai::random::Random;
use crate::games::{Lesson, softmax};
use crate::size::Size;

const BATCH: u32 = 64;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.02;
/// Plays less likely than this are learnt from only now and then, and weigh more when they are.
const RARE: f32 = 0.01;

type Row = [f32; HIDDEN];

pub struct Network {
    /// A row for each feature, and then the output's.
    rows: Vec<Row>,
    gradient: Vec<Row>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<[Row; 2]>,
    lessons: u32,
    random: Random,
    readers: HashMap<Size, Reader>,
    /// The features and the hidden layer of each play of the last lesson.
    plays: Vec<(Vec<usize>, Row)>,
}

impl Network {
    pub fn new(random: &mut Random) -> Network {
        let mut noise = |most: f32| most * (random.below(2001) as f32 / 1000.0 - 1.0);
        let row = |index| array::from_fn(|_| noise(if index == FEATURES { 0.5 } else { 0.1 }));
        Network {
            rows: (0..=FEATURES).map(row).collect(),
            gradient: vec![[0.0; HIDDEN]; FEATURES + 1],
            moments: vec![[[0.0; HIDDEN]; 2]; FEATURES + 1],
            lessons: 0,
            random: Random::new(random.next()),
            readers: HashMap::new(),
            plays: vec![(Vec::new(), [0.0; HIDDEN]); 25 * 25],
        }
    }

    /// The index of the likeliest play.
    pub fn guess(&mut self, lesson: &Lesson) -> usize {
        let chances = self.chances(lesson);
        let best = (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        best.unwrap_or(0)
    }

    /// `pace` scales the step, from 1 down to 0.
    pub fn learn(&mut self, lesson: &Lesson, pace: f32) {
        for (index, chance) in self.chances(lesson).into_iter().enumerate() {
            if index == lesson.played {
                self.blame(index, chance - 1.0);
            } else if chance > RARE * self.random.below(1024) as f32 / 1024.0 {
                self.blame(index, chance.max(RARE));
            }
        }
        self.lessons += 1;
        if self.lessons.is_multiple_of(BATCH) {
            self.step(RATE * pace * (self.lessons as f32 / 10_000.0).min(1.0));
        }
    }

    /// The weights as the library stores them.
    pub fn numbers(&self) -> impl Iterator<Item = u16> {
        let weights = self.rows.iter().flatten();
        weights.map(|weight| (weight * UNIT as f32).round() as i16 as u16)
    }

    fn chances(&mut self, lesson: &Lesson) -> Vec<f32> {
        let size = lesson.position.size();
        let reader = self
            .readers
            .entry(size)
            .or_insert_with(|| Reader::new(size));
        reader.read(lesson.position);
        let mut logits = Vec::new();
        for (&point, (features, hidden)) in lesson.plays.iter().zip(&mut self.plays) {
            features.clear();
            reader.features(lesson.position, point, |feature| features.push(feature));
            let mut sums = [0.0; HIDDEN];
            for &feature in features.iter() {
                add(&mut sums, &self.rows[feature]);
            }
            *hidden = sums.map(|sum| sum.max(0.0));
            logits.push(dot(hidden, &self.rows[FEATURES]));
        }
        softmax(&mut logits, 0.0);
        logits
    }

    /// Adds the gradient of one play, whose chance was too high by `excess`.
    fn blame(&mut self, index: usize, excess: f32) {
        let (features, hidden) = &self.plays[index];
        let output = &self.rows[FEATURES];
        let back = array::from_fn(|unit| f32::from(hidden[unit] > 0.0) * output[unit] * excess);
        add(&mut self.gradient[FEATURES], &hidden.map(|x| x * excess));
        for &feature in features {
            add(&mut self.gradient[feature], &back);
        }
    }

    fn step(&mut self, rate: f32) {
        let rows = self.rows.iter_mut().zip(&mut self.gradient);
        for ((row, gradient), [mean, square]) in rows.zip(&mut self.moments) {
            for unit in 0..HIDDEN {
                // The tiny term keeps the means of rare features out of slow subnormal numbers.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-12;
                mean[unit] += 0.1 * (slope - mean[unit]);
                square[unit] += 0.002 * (slope * slope - square[unit]);
                row[unit] -= rate * (mean[unit] / (square[unit].sqrt() + 0.01) + DECAY * row[unit]);
            }
        }
    }
}

fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, x)| *sum += x);
}

/// In eight partial sums, which the compiler can keep in a vector.
fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 8];
    (0..HIDDEN).for_each(|unit| sums[unit % 8] += a[unit] * b[unit]);
    sums.iter().sum()
}
