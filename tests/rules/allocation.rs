//! A board stays off the heap.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use weiqi::{Board, Color, Suicide};

use crate::support::size;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: both methods hand their arguments to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn a_play_never_allocates_however_much_it_captures() {
    assert_eq!(
        allocations_in(|| drop(black_box(Box::new(0)))),
        1,
        "the counter is in place"
    );
    let size = size("25");
    let mut board = Board::new(size);
    let (mut captured, mut self_captured) = (0, 0);
    // Black fills the board. Its last point goes to White, or to Black itself.
    let allocations = allocations_in(|| {
        for last in [Color::Black, Color::White] {
            for index in 0..625 {
                let color = if index == 624 { last } else { Color::Black };
                let placed = board
                    .play(color, size.point(index * 7 % 625).unwrap(), Suicide::Groups)
                    .unwrap();
                captured += placed.captured();
                self_captured += placed.self_captured();
            }
        }
    });
    assert_eq!((allocations, captured, self_captured), (0, 624, 625));
}
