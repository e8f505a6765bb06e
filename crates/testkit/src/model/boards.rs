//! A bare `Board` and the model's board side by side, groups without liberties included.

use weiqi::{Board, Color, IllegalMove, Point, Size, Suicide};

use super::pair::points;
use super::queries::{assert_same_queries, assert_same_queries_at};
use super::story::{self, Line};
use super::{COLORS, Dice, Pace, PlainBoard, Points};

#[derive(Clone, Debug)]
pub struct BoardPair {
    board: Board,
    plain: PlainBoard,
    pace: Pace,
}

impl BoardPair {
    pub fn new(size: Size, pace: Pace) -> BoardPair {
        story::begin(Line::NewBoard(size), size);
        BoardPair {
            board: Board::new(size),
            plain: PlainBoard::new(size),
            pace,
        }
    }

    /// Plays and edits until the dice are spent.
    pub fn run(&mut self, dice: &mut Dice) {
        while !dice.is_spent() {
            let point = dice.point(self.plain.size);
            if self.pace.are_queries_due() {
                assert_same_queries_at(&self.board, &self.plain, point);
            }
            if dice.one_in(8) {
                self.set(point, dice.stone());
            } else {
                self.play(dice.color(), point, dice.suicide());
            }
            assert_eq!(self.board.get(point), self.plain.get(point));
            if self.pace.is_due() {
                self.assert_agreement();
            }
        }
        assert_eq!(PlainBoard::of(&self.board), self.plain);
        if self.pace.is_due() {
            self.assert_same_points();
        }
    }

    fn set(&mut self, point: Point, stone: Option<Color>) {
        story::add(Line::Set(point, stone), &self.plain);
        let expected = self
            .plain
            .contains(point)
            .then(|| self.plain.set(point, stone));
        assert_eq!(
            self.board.set(point, stone),
            expected.ok_or(IllegalMove::OffBoard)
        );
    }

    fn play(&mut self, color: Color, point: Point, suicide: Suicide) {
        story::add(Line::Place(color, point, suicide), &self.plain);
        let placed = self.board.play(color, point, suicide);
        let actual = placed.map(|placed| {
            (
                placed.captured() as usize,
                placed.self_captured() as usize,
                placed.ko(),
            )
        });
        let expected = self
            .plain
            .play(color, point, suicide)
            .map(|(plain, removed)| {
                // A ko is a lone stone in atari that has just taken one stone.
                let is_ko = removed.theirs.len() == 1
                    && plain.group(point).len() == 1
                    && plain.liberties(&plain.group(point)).len() == 1;
                self.plain = plain;
                (
                    removed.theirs.len(),
                    removed.own.len(),
                    removed.theirs.first().copied().filter(|_| is_ko),
                )
            });
        assert_eq!(
            actual, expected,
            "the stones taken, the own stones lost and the ko"
        );
    }

    fn assert_agreement(&self) {
        let BoardPair { board, plain, .. } = self;
        assert_eq!(PlainBoard::of(board), *plain);
        assert_eq!(points(board.empty()), plain.holding(None));
        for color in COLORS {
            assert_eq!(points(board.stones(color)), plain.holding(Some(color)));
            let groups = board.groups().filter(|group| group.color() == color);
            let mut groups: Vec<_> = groups
                .map(|group| {
                    (
                        points(group.stones()),
                        points(group.liberties()),
                        group.in_atari(),
                    )
                })
                .collect();
            groups.sort();
            let describe = |stones: Points| {
                let liberties = plain.liberties(&stones);
                let in_atari = liberties.len() == 1;
                (stones, liberties, in_atari)
            };
            assert_eq!(
                groups,
                Vec::from_iter(plain.groups(Some(color)).into_iter().map(describe))
            );
        }
    }

    fn assert_same_points(&self) {
        let BoardPair { board, plain, .. } = self;
        assert_eq!(
            *board,
            plain.to_board(),
            "equality depends on how a board came about"
        );
        for point in plain.points() {
            let group = board.group(point).map(|group| points(group.stones()));
            assert_eq!(
                group,
                plain.get(point).map(|_| plain.group(point)),
                "at {point}"
            );
        }
        assert_same_queries(board, plain);
    }
}
