//! The question that is put to the solver.

use alloc::vec::Vec;

use super::reading::Budget;
use super::region;
use super::setting::Setting;
use super::solution::{Fate, Solution};
use crate::board::Board;
use crate::color::Color;
use crate::error::{Error, IllegalMove};
use crate::moves::Move;
use crate::point::Point;
use crate::point_set::PointSet;
use crate::rules::Suicide;

/// It takes about a second.
const DEFAULT_BUDGET: Budget = Budget::Work(3_000_000);

/// A life-and-death problem: whether some stones of one colour can be captured.
///
/// They live if any one of them is never captured. Both colours play in a region, or pass. The
/// attacker's stones are safe once they have a liberty or a friend outside the region, and so are the
/// defender's: a defender that gets out lives. Suicide is forbidden, a ko may be retaken at once only
/// for a threat, and play that never ends captures nothing.
///
/// ```
/// use weiqi::analysis::{Fate, Problem};
/// use weiqi::{Board, Color};
///
/// let board: Board = ". . . . . .
///                     X X X X X .
///                     O O O O X .
///                     . . . O X .".parse()?;
/// let problem = Problem::new(&board, board.stones(Color::White))?;
/// let kill = problem.solve(Color::Black);
/// assert_eq!((kill.fate(), kill.best()), (Fate::Dead, "B1".parse()?));
/// assert_eq!(problem.solve(Color::White).fate(), Fate::Alive);
/// # Ok::<(), weiqi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Problem {
    board: Board,
    defender: Color,
    /// Those that were never captured.
    stones: PointSet,
    region: PointSet,
    /// The colour that may not retake a ko at once, and where.
    ko: Option<(Color, Point)>,
    budget: Budget,
}

impl Problem {
    /// The problem of these stones, in the space that their opponent encloses.
    ///
    /// That space ends at the opponent's groups that are pass-alive, or that face an area of seven
    /// points or more on their other side. Its other groups are part of the fight.
    ///
    /// # Errors
    ///
    /// There are no stones, they are of both colours, one of the points is empty, or the stones are
    /// not enclosed. For such stones there is [`Problem::in_region`].
    pub fn new(board: &Board, stones: PointSet) -> Result<Problem, Error> {
        let defender = owner(board, stones)?;
        let region = region::enclosed(board, defender, stones).ok_or_else(|| {
            let attacker = defender.opponent();
            Error::new(format!(
                "the stones are not enclosed by {attacker}, so they need a region"
            ))
        })?;
        Problem::in_region(board, stones, region)
    }

    /// The problem on a board that shows just one: all the stones that their opponent encloses.
    ///
    /// ```
    /// use weiqi::Color;
    /// use weiqi::analysis::Problem;
    ///
    /// let problem = Problem::find(&"....../XXXXX./OOOOX./.X.OX.".parse()?)?;
    /// assert_eq!((problem.defender(), problem.stones().len()), (Color::White, 5));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No stones are enclosed, or there are such stones in several places.
    pub fn find(board: &Board) -> Result<Problem, Error> {
        match region::fights(board)[..] {
            [] => Err(Error::new("no stones are enclosed")),
            [stones] => Problem::new(board, stones),
            ref fights => {
                let firsts: PointSet = fights.iter().filter_map(|it| it.iter().next()).collect();
                let message = format!("stones are enclosed in several places, at {firsts:?}");
                Err(Error::new(message))
            }
        }
    }

    /// The problem of these stones in a [region](Problem::with_region), whether or not they are enclosed.
    ///
    /// # Errors
    ///
    /// There are no stones, they are of both colours, or one of the points is empty.
    pub fn in_region(board: &Board, stones: PointSet, region: PointSet) -> Result<Problem, Error> {
        let problem = Problem {
            board: board.clone(),
            defender: owner(board, stones)?,
            stones,
            region,
            ko: None,
            budget: DEFAULT_BUDGET,
        };
        Ok(problem.with_region(region))
    }

    /// Has both colours play on these points, in place of the space that the opponent encloses.
    ///
    /// The problem's stones always belong to the region, and so do their owner's other groups that
    /// have no liberty outside it. Points off the board are left out.
    #[must_use]
    pub fn with_region(self, region: PointSet) -> Problem {
        // Once all the stones are captured, no region can matter.
        if self.stones.is_empty() {
            return self;
        }
        let region = region::given(&self.board, self.defender, self.stones, region);
        Problem { region, ..self }
    }

    /// Lets [`Problem::solve`] look at this many positions before it answers [`Fate::Unknown`].
    ///
    /// The default takes about a second at most: it is three million in a small region, and less in a
    /// large one. Whatever the budget, the search needs under 50 MB.
    #[must_use]
    pub fn with_budget(self, positions: u32) -> Problem {
        let budget = Budget::Positions(positions);
        Problem { budget, ..self }
    }

    /// Bars this colour from retaking a ko at `point` with its first move, for a board that is taken
    /// from a game. See [`Game::ko_point`](crate::Game::ko_point).
    ///
    /// `None`, or a point that is not empty, bars nothing.
    #[must_use]
    pub fn with_ko(self, barred: Color, point: Option<Point>) -> Problem {
        let point = point.filter(|&point| self.board.empty().contains(point));
        let ko = point.map(|point| (barred, point));
        Problem { ko, ..self }
    }

    /// The problem after a move, with the same region and budget. Solving it for the other colour
    /// gives the answer to that move.
    ///
    /// ```
    /// use weiqi::analysis::{Fate, Problem};
    /// use weiqi::{Board, Color, Point};
    ///
    /// let board: Board = "....../XXXXX./OOOOX./...OX.".parse()?;
    /// let problem = Problem::new(&board, board.stones(Color::White))?;
    /// let answer = problem.after(Color::Black, "A1".parse::<Point>()?)?.solve(Color::White);
    /// assert_eq!((answer.fate(), answer.best()), (Fate::Alive, "B1".parse()?));
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The point is off the board or occupied, or the move is a suicide or retakes a ko at once.
    pub fn after(&self, color: Color, mv: impl Into<Move>) -> Result<Problem, IllegalMove> {
        let mut next = Problem {
            ko: None,
            ..self.clone()
        };
        if let Move::Place(point) = mv.into() {
            if self.ko == Some((color, point)) {
                return Err(IllegalMove::Ko);
            }
            let placed = next.board.play(color, point, Suicide::Forbidden)?;
            next.ko = placed.ko().map(|point| (color.opponent(), point));
            next.stones &= next.board.stones(self.defender);
        }
        Ok(next)
    }

    /// The board that the problem is set on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour whose stones are to live or die.
    pub fn defender(&self) -> Color {
        self.defender
    }

    /// The stones that are to live or die, less those that have been captured.
    pub fn stones(&self) -> PointSet {
        self.stones
    }

    /// Finds what becomes of the stones with this colour to move.
    ///
    /// The answer is the same on every processor and in all eight orientations of the board.
    pub fn solve(&self, turn: Color) -> Solution {
        let outside = self.board.size().points() - self.region;
        let setting = Setting {
            board: &self.board,
            defender: self.defender,
            stones: self.stones,
            region: self.region,
            walls: Color::BOTH.map(|color| outside - self.board.stones(color.opponent())),
            ko: self.ko,
            prey_to_live: None,
        };
        let solution = setting.reader(self.budget).solve(turn);
        let (fate, line) = solution.unwrap_or((Fate::Unknown, Vec::new()));
        Solution {
            fate,
            line,
            region: self.region,
        }
    }
}

/// The one colour that is on all these points.
fn owner(board: &Board, stones: PointSet) -> Result<Color, Error> {
    if let Some(point) = (stones - board.position().all()).iter().next() {
        return Err(Error::new(format!("there is no stone on {point}")));
    }
    match Color::BOTH.map(|color| stones.meets(&board.stones(color))) {
        [true, false] => Ok(Color::Black),
        [false, true] => Ok(Color::White),
        [true, true] => Err(Error::new(
            "the stones are of both colours, and must be of one",
        )),
        [false, false] => Err(Error::new("there are no stones to live or die")),
    }
}
