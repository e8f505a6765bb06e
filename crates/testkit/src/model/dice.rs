//! Choices made by a string of bytes, so that proptest and the fuzzer drive the same code.

use weiqi::{Color, Komi, Point, Size};

use super::{COLORS, Points};

/// Once the bytes are spent, every choice is the first.
#[derive(Clone, Debug)]
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    fn byte(&mut self) -> usize {
        self.0.split_off_first().map_or(0, |&byte| byte.into())
    }

    pub fn below(&mut self, limit: usize) -> usize {
        let high = if limit > 256 { self.byte() } else { 0 };
        (high * 256 + self.byte()) % limit
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn color(&mut self) -> Color {
        self.pick(&COLORS)
    }

    pub fn stone(&mut self) -> Option<Color> {
        self.pick(&[None, Some(Color::Black), Some(Color::White)])
    }

    pub fn komi(&mut self) -> Komi {
        Komi::from_halves(self.pick(&[0, 0, 1, 2, 15, -1, -6, i16::MAX, i16::MIN]))
    }

    /// Mostly a tiny board, where captures and cycles are common, but any size can come.
    pub fn size(&mut self) -> Size {
        let (width, height) = match self.below(32) {
            0..12 => (self.below(4), self.below(2)),
            12..23 => (self.below(4), self.below(4)),
            23..28 => (self.below(7), self.below(7)),
            28..30 => (self.below(25), self.below(2)),
            30 => [6 + self.below(7); 2].into(),
            _ => (self.below(25), self.below(25)),
        };
        let (width, height) = self.pick(&[(width, height), (height, width)]);
        Size::new(1 + width as u8, 1 + height as u8).unwrap()
    }

    /// At most 5×5, and mostly far less.
    pub fn small_size(&mut self) -> Size {
        let mut side = || self.pick(&[2, 3, 1, 2, 3, 4, 4, 5]);
        Size::new(side(), side()).unwrap()
    }

    /// Mostly a point of this board, and now and then a point of the largest.
    pub fn point(&mut self, size: Size) -> Point {
        let (width, height) = if self.one_in(32) {
            (25, 25)
        } else {
            (size.width().into(), size.height().into())
        };
        let index = self.below(width * height);
        Point::new((index % width) as u8, (index / width) as u8).unwrap()
    }

    pub fn points(&mut self, size: Size) -> Points {
        (0..self.below(6)).map(|_| self.point(size)).collect()
    }
}
