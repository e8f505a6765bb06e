//! How many eyes a space is worth to its owner.

use crate::board::Board;
use crate::color::Color;
use crate::point::Point;
use crate::point_set::PointSet;

/// Room for this many points makes two eyes, whatever their shape.
const ROOM_FOR_TWO: usize = 6;
/// Capturing this many stones leaves an eye, and this many leave two.
const PREY_FOR_ONE: usize = 5;
const PREY_FOR_TWO: usize = 8;
/// The largest shape that can be reduced to one eye: the rabbity six.
const LARGEST_NAKADE: usize = 6;

/// A connected eye space, less its false eyes.
pub(super) struct EyeSpace {
    points: PointSet,
    /// The opponent's dead stones in it.
    prey: PointSet,
    /// Its empty points on which the owner may play.
    playable: PointSet,
    /// Its points that are sealed off from the outside.
    sealed: PointSet,
    /// Its points that are sealed, or will be after one play by the owner.
    sealable: PointSet,
    /// The number of dead stones thrown into false eyes beside it.
    throw_ins: usize,
}

impl EyeSpace {
    pub(super) fn new(
        board: &Board,
        owner: Color,
        points: PointSet,
        false_eyes: PointSet,
        prey: PointSet,
    ) -> EyeSpace {
        let empty = board.empty();
        let (inner_prey, room) = (points & prey, points & empty);
        let (thrown_in, open_false_eyes) = (false_eyes & prey, false_eyes & empty);
        // The owner seals a gap with one play, unless a stone already pokes through it.
        let gaps = (empty - points)
            | thrown_in.neighbors_in(room)
            | open_false_eyes.neighbors_in(inner_prey);
        let between_gaps = inner_prey
            .iter()
            .filter(|&stone| touching(stone, &open_false_eyes) >= 2);
        let pokes = thrown_in | thrown_in.neighbors_in(inner_prey) | between_gaps.collect();
        let unpoked = points - pokes.neighbors_in(points);
        let is_playable = |&point: &Point| board.liberties_after(owner, point, 1) > 0;
        EyeSpace {
            points,
            prey: inner_prey,
            playable: room.iter().filter(is_playable).collect(),
            sealed: unpoked - gaps.neighbors_in(points),
            sealable: unpoked
                .iter()
                .filter(|&point| touching(point, &gaps) <= 1)
                .collect(),
            throw_ins: points.neighbors_in(thrown_in).len(),
        }
    }

    /// 0, 1, or 2 for two or more.
    pub(super) fn eyes(&self) -> usize {
        if self.prey.len() >= PREY_FOR_TWO
            || self.is_roomy()
            || self.can_be_divided()
            || self.has_two_vital_points()
            || self.prey_has_living_shape()
        {
            2
        } else {
            usize::from(!self.sealable.is_empty() || self.prey.len() >= PREY_FOR_ONE)
        }
    }

    /// A point that is not sealed takes up room, and so does a dead stone that is not at an end.
    fn is_roomy(&self) -> bool {
        let exposed = (self.points - self.sealed).len() + (self.points - self.sealable).len();
        let central = self
            .prey
            .iter()
            .filter(|&stone| touching(stone, &self.points) >= 2);
        self.points.len() >= ROOM_FOR_TWO + exposed + central.count()
    }

    /// Whether one play cuts the space into two eyes.
    fn can_be_divided(&self) -> bool {
        let divides = |point| self.eyes_without(PointSet::of(point)).count() >= 2;
        self.playable.iter().any(divides)
    }

    /// Whether two free points side by side cut the space, as in a rectangular six. The owner
    /// gets one of them, whichever the opponent takes.
    fn has_two_vital_points(&self) -> bool {
        let free = (self.playable & self.sealable).iter();
        let vital: PointSet = free
            .filter(|&point| touching(point, &self.points) >= 3)
            .collect();
        let mut pairs = vital.iter().flat_map(|one| {
            let others = PointSet::of(one).neighbors_in(vital).iter();
            others.map(move |other| PointSet::from_iter([one, other]))
        });
        pairs.any(|pair| {
            let eyes = || self.eyes_without(pair);
            eyes().count() >= 2 && eyes().any(|eye| eye.len() >= 2)
        })
    }

    /// The sealed points of each part that is left once the owner has played on `stones`.
    fn eyes_without(&self, stones: PointSet) -> impl Iterator<Item = PointSet> {
        let parts = (self.points - stones).components();
        parts
            .map(|part| part & self.sealed)
            .filter(|eye| !eye.is_empty())
    }

    /// Whether capturing the dead stones leaves two eyes, though the opponent first adds stones
    /// where the owner cannot play: on all such points, or on all but one.
    fn prey_has_living_shape(&self) -> bool {
        let filled = self.points - self.playable;
        let lives = |shape: PointSet| eyes_after_capture(shape) >= 2 + self.throw_ins;
        !self.prey.is_empty()
            && lives(filled)
            && (filled - self.prey)
                .iter()
                .all(|liberty| lives(filled - PointSet::of(liberty)))
    }
}

/// The eyes that captured stones leave: one for each group, and one more for every two vital
/// points, since the opponent can take only one of them.
fn eyes_after_capture(shape: PointSet) -> usize {
    let groups = shape.components().count();
    let is_vital = |&point: &Point| {
        touching(point, &shape) >= 3 || (shape - PointSet::of(point)).components().count() > groups
    };
    let vital = shape.iter().filter(is_vital).count() + usize::from(shape.len() > LARGEST_NAKADE);
    groups + vital / 2
}

/// The number of a point's neighbours that are in the set.
fn touching(point: Point, set: &PointSet) -> usize {
    point
        .adjacent()
        .into_iter()
        .filter(|&side| set.contains(side))
        .count()
}
