//! The cookbook's training recipe, beside the time that it takes just to fill its buffers.

use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;

use weiqi_peers::Runner;

use crate::Contest;

include!(concat!(env!("OUT_DIR"), "/training.rs"));

/// Few enough games to stay in the cache.
const FEW_GAMES: usize = 16;

pub fn contests() -> Vec<Contest<'static>> {
    main().expect("the recipe runs");
    let batches = [GAMES, FEW_GAMES].map(|games| [9, 19].map(|side| contest(side, games)));
    batches.into_iter().flatten().collect()
}

/// The first runner is the fill, so a ratio says how many times as long a step takes.
fn contest(side: u8, games: usize) -> Contest<'static> {
    let batch = Rc::new(RefCell::new(
        Batch::new(side, games).expect("the actions are legal"),
    ));
    let runner = |name, work: fn(&mut Batch) -> Result<(), Error>| {
        let batch = Rc::clone(&batch);
        Runner::new(name, move || {
            work(black_box(&mut batch.borrow_mut())).expect("the actions are legal");
            games
        })
    };
    Contest {
        title: format!("A game's step among {games}, {side}×{side}"),
        runners: vec![
            runner("fill", Batch::fill),
            runner("weiqi", |batch| batch.step(1)),
            runner("weiqi, random symmetries", |batch| batch.step(8)),
        ],
    }
}

struct Batch {
    start: Game,
    area: usize,
    tables: Vec<Table>,
    actions: Vec<Option<usize>>,
    planes: Vec<f32>,
    masks: Vec<bool>,
    dice: Rng,
}

impl Batch {
    /// Games at every stage, as they are once a loop has run for a while.
    fn new(side: u8, games: usize) -> Result<Batch, Error> {
        let start = Game::new(Size::square(side)?, Rules::tromp_taylor());
        let (size, area) = (start.board().size(), usize::from(side).pow(2));
        let (mut dice, mut mask) = (Rng::with_seed(1), vec![true; area + 1]);
        let mut tables = Vec::new();
        for index in 0..games {
            let (game, view) = (start.clone(), Symmetry::Identity);
            let mut table = Table { game, view };
            for _ in 0..2 * area * index / games {
                table
                    .game
                    .legal_points()
                    .write_plane(size, [false, true], &mut mask[..area])?;
                table.step(choose(&mask, &mut dice), &start, 2 * area)?;
            }
            tables.push(table);
        }
        Ok(Batch {
            start,
            area,
            tables,
            actions: vec![None; games],
            planes: vec![0.0; games * PLANES * area],
            masks: vec![false; games * (area + 1)],
            dice,
        })
    }

    fn fill(&mut self) -> Result<(), Error> {
        self.planes.fill(black_box(1.0));
        self.masks.fill(black_box(true));
        Ok(())
    }

    /// One round of the recipe's `main`, with views drawn from the first few symmetries.
    fn step(&mut self, views: usize) -> Result<(), Error> {
        let area = self.area;
        let parts = self
            .planes
            .chunks_mut(PLANES * area)
            .zip(self.masks.chunks_mut(area + 1));
        let tables = self.tables.iter_mut().zip(&self.actions);
        for ((table, &action), (planes, mask)) in tables.zip(parts) {
            if let Some(action) = action {
                black_box(table.step(action, &self.start, 2 * area)?);
            }
            table.view = Symmetry::all()[self.dice.usize(..views)];
            table.observe(planes, mask)?;
        }
        let masks = self.masks.chunks(area + 1);
        self.actions = masks
            .map(|mask| Some(choose(mask, &mut self.dice)))
            .collect();
        Ok(())
    }
}
