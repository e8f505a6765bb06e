//! Which stones are joined, and what liberties they have.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::iter;

use super::liberties::{Liberties, Totals};
use super::slot::{Cell, Link, Slot};
use crate::color::Color;
use crate::point::{MAX_SIDE, Point, STRIDE};
use crate::size::Size;

/// The groups of a board. Each is a ring of stones, with its totals kept at one of them, its head.
///
/// Any other slot is a ring by itself. So a play updates its neighbours without a look at what
/// they hold, and an empty point already knows the liberties of a stone played there.
///
/// There are slots for the board and its border only, which keeps a small board small. Only
/// [`Chains::cell`] may be asked about any others.
pub(crate) struct Chains {
    slots: Vec<Slot>,
}

/// No board yet: each slot is off the board, and counts all four neighbours as liberties.
static BLANK: [Slot; Chains::slots_for(MAX_SIDE)] = {
    let mut slots = [Slot::alone(Point::from_slot(0), Cell::OFF_BOARD, Totals::NONE);
        Chains::slots_for(MAX_SIDE)];
    let mut index = 0;
    while index < slots.len() {
        let point = Point::from_slot(index);
        slots[index] = Slot::alone(point, Cell::OFF_BOARD, Totals::off_board(point));
        index += 1;
    }
    slots
};

impl Chains {
    pub(super) fn new(size: Size) -> Chains {
        let (width, height) = (size.width(), size.height());
        let mut slots = BLANK[..Chains::slots_for(height)].to_vec();
        for row in 0..height {
            for slot in &mut slots[Point::at(0, row).slot()..][..width.into()] {
                *slot = Slot::alone(slot.next, Cell::EMPTY, slot.totals.on_board());
            }
        }
        let mut wall_off = |edge: Point, right, up| {
            slots[edge.slot()].lose(Liberties::at(edge.step(right, up)));
        };
        for row in 0..height {
            wall_off(Point::at(0, row), -1, 0);
            wall_off(Point::at(width - 1, row), 1, 0);
        }
        for column in 0..width {
            wall_off(Point::at(column, 0), 0, -1);
            wall_off(Point::at(column, height - 1), 0, 1);
        }
        Chains { slots }
    }

    const fn slots_for(height: u8) -> usize {
        (height as usize + 2) * STRIDE
    }

    /// What any slot holds.
    #[inline]
    pub(super) fn cell(&self, point: Point) -> Cell {
        let slot = self.slots.get(point.index());
        slot.map_or(Cell::OFF_BOARD, |slot| slot.link.cell())
    }

    /// The stone that stands for the whole chain.
    #[inline]
    pub(crate) fn head(&self, stone: Point) -> Point {
        self.slots[stone.index()].link.head()
    }

    /// The stones and the liberties of the chain.
    #[inline]
    pub(super) fn totals(&self, stone: Point) -> Totals {
        self.slots[self.head(stone).index()].totals
    }

    /// The totals of the chain that a link leads to.
    #[inline]
    pub(super) fn follow(&self, link: Link) -> Totals {
        self.slots[link.head().index()].totals
    }

    /// Whether a link is to a chain that has no liberty but this point.
    #[inline(always)]
    pub(super) fn depends_on(&self, link: Link, point: Point) -> bool {
        self.follow(link).has_only(point)
    }

    /// The links of the four [adjacent](Point::adjacent) slots.
    #[inline(always)]
    pub(super) fn sides(&self, point: Point) -> [Link; 4] {
        sides(&self.slots, point)
    }

    /// Whether the point is empty, and next to another empty point.
    #[inline]
    pub(crate) fn is_open(&self, point: Point) -> bool {
        self.slots
            .get(point.index())
            .is_some_and(|slot| slot.totals.is_open())
    }

    /// The stones of the chain, this one first.
    #[inline]
    pub(super) fn stones(&self, stone: Point) -> impl Iterator<Item = Point> {
        let after =
            move |at: &Point| Some(self.slots[at.index()].next).filter(|&next| next != stone);
        iter::successors(Some(stone), after)
    }

    /// Puts a stone on an empty point and joins it to its neighbours. Captures nothing, but tells
    /// whether any chain may have lost its last liberty, its own included.
    #[inline(always)]
    pub(super) fn add(&mut self, color: Color, point: Point) -> bool {
        let slots = &mut self.slots[..];
        let (sides, mut least) = (sides(slots, point), Totals::MOST);
        for side in sides {
            let head = &mut slots[side.head().index()];
            head.lose(Liberties::at(point));
            least = least.min(head.totals);
        }
        let stone = Link::new(point, Cell::stone(color));
        let befriend = |host, side: Link| select_unpredictable(side.is_like(stone), side, host);
        let mut host = sides.into_iter().fold(stone, befriend);
        // The host is the last friend, so only an earlier side can be another.
        for way in 0..3 {
            let side = self::sides(slots, point)[way];
            if side.is_apart_from(host) {
                host = join(slots, side, host);
            }
        }
        // The stone enters its host's ring without a branch. With no friend, this changes nothing.
        let (own, head) = (point.index(), host.head().index());
        let gained = slots[own].totals.filled();
        (slots[own].totals, slots[own].link) = (Totals::NONE, host);
        let totals = slots[head].totals + gained;
        slots[head].totals = totals;
        slots[own].next = slots[head].next;
        slots[head].next = point;
        least.min(totals).is_smothered()
    }

    /// Takes a whole chain off the board, and tells `removed` of each stone.
    #[inline]
    pub(super) fn remove(&mut self, member: Point, mut removed: impl FnMut(Point)) {
        // The head goes last, since the rest of the chain still adds to its totals.
        let head = self.head(member);
        let slots = &mut self.slots[..];
        let mut stone = slots[head.index()].next;
        loop {
            // A neighbour that is freed later adds itself then.
            let mut open = Liberties::NONE;
            for (at, side) in iter::zip(Liberties::beside(stone), sides(slots, stone)) {
                open += at.times((side.cell() == Cell::EMPTY).into());
                slots[side.head().index()].gain(Liberties::at(stone));
            }
            let next = slots[stone.index()].next;
            slots[stone.index()] = Slot::alone(stone, Cell::EMPTY, Totals::of_empty(open));
            removed(stone);
            if stone == head {
                break;
            }
            stone = next;
        }
    }
}

#[inline(always)]
fn sides(slots: &[Slot], point: Point) -> [Link; 4] {
    // One bounds check serves all four.
    let near = &slots[point.index() - STRIDE..][..=2 * STRIDE];
    [
        near[0].link,
        near[STRIDE - 1].link,
        near[STRIDE + 1].link,
        near[2 * STRIDE].link,
    ]
}

/// Makes one chain of two, and returns its link. The smaller takes the head of the larger.
#[inline(never)]
fn join(slots: &mut [Slot], a: Link, b: Link) -> Link {
    let [of_a, of_b] = [a, b].map(|link| slots[link.head().index()].totals);
    let (large, small) = select_unpredictable(of_a.stones() >= of_b.stones(), (a, b), (b, a));
    let (head, old_head) = (large.head().index(), small.head().index());
    let mut stone = old_head;
    loop {
        slots[stone].link = large;
        stone = slots[stone].next.index();
        if stone == old_head {
            break;
        }
    }
    (slots[head].next, slots[old_head].next) = (slots[old_head].next, slots[head].next);
    slots[head].totals = of_a + of_b;
    large
}

impl Clone for Chains {
    fn clone(&self) -> Chains {
        Chains {
            slots: self.slots.clone(),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Chains) {
        self.slots.clone_from(&source.slots);
    }
}
