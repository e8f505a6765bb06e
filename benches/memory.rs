//! The memory that a game holds, at its worst among seeded random games.

#[path = "../tests/common/random.rs"]
mod random;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use weiqi::{Game, Rules, Size};

static HELD: AtomicUsize = AtomicUsize::new(0);

struct Weighing;

// SAFETY: both methods hand their arguments to the system's allocator unchanged.
unsafe impl GlobalAlloc for Weighing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.fetch_add(layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Weighing = Weighing;

fn bytes_after(side: u8, moves: usize, seed: u64) -> usize {
    let (before, mut dice) = (HELD.load(Relaxed), fastrand::Rng::with_seed(seed));
    let mut game = Box::new(Game::new(Size::square(side).unwrap(), Rules::chinese()));
    for _ in 0..moves {
        game.play(random::random_move(&game, &mut dice)).unwrap();
    }
    HELD.load(Relaxed) - before
}

fn main() {
    for (side, moves) in [(9, 0), (9, 70), (19, 0), (19, 150), (19, 300)] {
        let most = (0..100)
            .map(|seed| bytes_after(side, moves, seed))
            .max()
            .unwrap();
        println!("{side}×{side} after {moves} moves: {most} bytes");
    }
}
