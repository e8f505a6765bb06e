//! Life and death by brute force on a `Board`, to which the property and the fuzz target hold the
//! solver. It lists every position of a small region, and works back from the ends.

use std::collections::HashMap;

use weiqi::analysis::{Fate, Problem, pass_alive};
use weiqi::{Board, Color, Move, Point, PointSet, Size, Suicide, Symmetry};

use crate::model::Dice;

const THREATS: usize = 5;

/// Draws a problem in a region of up to `most` points, and checks its solution for both colours.
pub fn assert_solved_as_by_brute_force(dice: &mut Dice, most: usize) {
    if let Some(case) = Case::draw(dice, most) {
        assert_case_solved(&case, dice.pick(&Symmetry::all()));
    }
}

/// Checks the solution for both colours, and that the fate is the same in another view.
pub fn assert_case_solved(case: &Case, view: Symmetry) {
    let graph = Graph::new(case);
    let strengths = graph.strengths(case);
    for (start, turn) in Color::BOTH.into_iter().enumerate() {
        let solution = case.problem(Symmetry::Identity).solve(turn);
        let story = format!("{turn} to move, {case:?}\n{}\n{solution:?}", case.board);
        assert_eq!(solution.fate(), case.fate(strengths[start]), "{story}");
        assert_eq!(
            case.problem(view).solve(turn).fate(),
            solution.fate(),
            "{story}"
        );

        // No move of the line is illegal, and the first gives nothing away.
        let mut at = start;
        for (number, &mv) in solution.line().iter().enumerate() {
            let edge = graph.edges[at]
                .iter()
                .find(|edge| edge.mv == mv && !edge.needs_threat);
            let Some(edge) = edge else {
                assert!(graph.is_over(at), "{mv} is illegal: {story}");
                break;
            };
            if number == 0 {
                assert_eq!(strengths[edge.to], strengths[start], "{story}");
            }
            at = edge.to;
        }
    }
}

/// A problem whose groups outside the region each have a liberty outside it.
#[derive(Debug)]
pub struct Case {
    pub board: Board,
    pub defender: Color,
    pub stones: PointSet,
    pub region: PointSet,
}

impl Case {
    /// A region at a corner, at a side or in the middle, mostly walled in by the attacker. Every group
    /// outside has a liberty outside, where nobody plays.
    fn draw(dice: &mut Dice, most: usize) -> Option<Case> {
        let size = Size::new(dice.pick(&[7, 7, 7, 3, 25]), dice.pick(&[7, 7, 7, 2, 1])).ok()?;
        let (all, defender) = (size.points(), dice.color());
        let pick = |dice: &mut Dice, among: PointSet| among.nth(dice.below(among.len().max(1)));
        let seed = Point::new(
            dice.pick(&[0, 0, 2]),
            dice.pick(&[0, 0, 0, 3]) % size.height(),
        );
        let mut region = PointSet::from_iter(seed);
        for _ in 1..most - dice.below(3) {
            region.extend(pick(dice, region.neighbors_in(all - region)));
        }
        let (own, other) = (Some(defender), Some(defender.opponent()));
        let (mut board, has_gaps) = (Board::new(size), dice.one_in(4));
        for point in region {
            board
                .set(point, dice.pick(&[None, own, None, own, other]))
                .ok()?;
        }
        for point in region.neighbors_in(all - region) {
            let is_gap = has_gaps && dice.one_in(4);
            board
                .set(
                    point,
                    if is_gap {
                        dice.pick(&[None, own])
                    } else {
                        other
                    },
                )
                .ok()?;
        }
        for point in all {
            let group = board.group(point);
            let usable = if region.contains(point) {
                all
            } else {
                all - region
            };
            if group.is_some_and(|group| (group.liberties() & usable).is_empty()) {
                board.set(point, None).ok()?;
            }
        }
        let defenders = board.stones(defender) & region;
        let stones = (0..=dice.below(3)).map(|_| pick(dice, defenders));
        let stones = stones.collect::<Option<PointSet>>()?;
        let outer = (all - region) - board.empty();
        let is_safe = |point| {
            board
                .group(point)
                .is_some_and(|it| !(it.liberties() - region).is_empty())
        };
        let is_sound = outer.iter().all(is_safe);
        is_sound.then_some(Case {
            board,
            defender,
            stones,
            region,
        })
    }

    fn problem(&self, view: Symmetry) -> Problem {
        let image = |points: PointSet| points.transformed(view, self.board.size());
        let board = self.board.transformed(view);
        Problem::in_region(&board, image(self.stones), image(self.region)).unwrap()
    }

    /// The fate of a defender that wins so many of the fights that [`Graph::strengths`] lists.
    fn fate(&self, strength: usize) -> Fate {
        match strength {
            0 => Fate::Dead,
            1..=THREATS => Fate::Ko {
                winner: self.defender.opponent(),
            },
            _ if strength <= 2 * THREATS => Fate::Ko {
                winner: self.defender,
            },
            _ if strength == 2 * THREATS + 1 => Fate::Seki,
            _ => Fate::Alive,
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    stones: [PointSet; 2],
    never_captured: PointSet,
    ko: Option<Point>,
    turn: Color,
}

struct Edge {
    mv: Move,
    to: usize,
    needs_threat: bool,
}

/// Every position that play in the region reaches. The first two are the start, with each colour to move.
struct Graph {
    states: Vec<State>,
    edges: Vec<Vec<Edge>>,
    /// Whether one of the stones is pass-alive, or has a liberty outside.
    is_safe: Vec<bool>,
}

impl Graph {
    fn new(case: &Case) -> Graph {
        let state = |board: &Board, before: PointSet, ko, turn| State {
            stones: Color::BOTH.map(|color| board.stones(color)),
            never_captured: before & board.stones(case.defender),
            ko,
            turn,
        };
        let mut states =
            Vec::from(Color::BOTH.map(|turn| state(&case.board, case.stones, None, turn)));
        let mut numbers: HashMap<State, usize> = states.iter().cloned().zip(0..).collect();
        let (mut edges, mut is_safe, mut board) = (Vec::new(), Vec::new(), case.board.clone());
        while let Some(from) = states.get(edges.len()).cloned() {
            for point in case.region {
                let color =
                    (Color::BOTH.into_iter().zip(from.stones)).find(|it| it.1.contains(point));
                board.set(point, color.map(|it| it.0)).unwrap();
            }
            let groups = from.never_captured.flood(board.stones(case.defender));
            let is_out = !groups.neighbors_in(board.empty() - case.region).is_empty();
            let alive = pass_alive(&board, case.defender, Suicide::Forbidden);
            is_safe.push(is_out || !(alive & groups).is_empty());

            let mut nexts = Vec::new();
            if !groups.is_empty() {
                let turn = from.turn.opponent();
                nexts.push((Move::Pass, state(&board, from.never_captured, None, turn)));
                for point in case.region & board.empty() {
                    let mut after = board.clone();
                    if let Ok(placed) = after.play(from.turn, point, Suicide::Forbidden) {
                        nexts.push((
                            point.into(),
                            state(&after, from.never_captured, placed.ko(), turn),
                        ));
                    }
                }
            }
            let edge = |(mv, next): (Move, State)| Edge {
                mv,
                to: *numbers.entry(next.clone()).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                }),
                needs_threat: from.ko.is_some_and(|ko| mv == ko.into()),
            };
            edges.push(nexts.into_iter().map(edge).collect());
        }
        Graph {
            states,
            edges,
            is_safe,
        }
    }

    fn is_over(&self, at: usize) -> bool {
        self.states[at].never_captured.is_empty()
    }

    /// For each position, how many of twelve ever harder fights the defender wins: to survive with five
    /// threats of its own, and so on to five of the attacker's, and then to be safe against those five.
    fn strengths(&self, case: &Case) -> Vec<usize> {
        let (defender, attacker) = (case.defender, case.defender.opponent());
        let captures = |holder| self.forced(attacker, holder, |at| self.is_over(at));
        let (with_threats, against_threats) = (captures(defender), captures(attacker));
        let safety = self.forced(defender, attacker, |at| self.is_safe[at]);
        let strength = |at: usize| {
            let fights = with_threats[1..].iter().chain(&against_threats);
            fights.filter(|is_captured| !is_captured[at]).count() + usize::from(safety[THREATS][at])
        };
        (0..self.states.len()).map(strength).collect()
    }

    /// For each number of the `holder`'s threats, the positions from which `player` can force a goal.
    fn forced(
        &self,
        player: Color,
        holder: Color,
        is_goal: impl Fn(usize) -> bool,
    ) -> Vec<Vec<bool>> {
        let mut layers: Vec<Vec<bool>> = Vec::new();
        for _ in 0..=THREATS {
            let mut wins: Vec<bool> = (0..self.states.len()).map(&is_goal).collect();
            let mut has_grown = true;
            while std::mem::take(&mut has_grown) {
                for at in (0..wins.len()).rev() {
                    let turn = self.states[at].turn;
                    let mut results =
                        self.edges[at]
                            .iter()
                            .filter_map(|edge| match edge.needs_threat {
                                false => Some(wins[edge.to]),
                                true => layers
                                    .last()
                                    .filter(|_| turn == holder)
                                    .map(|fewer| fewer[edge.to]),
                            });
                    let is_won = match turn == player {
                        true => results.any(|wins| wins),
                        false => !self.is_over(at) && results.all(|wins| wins),
                    };
                    has_grown |= is_won && !wins[at];
                    wins[at] |= is_won;
                }
            }
            layers.push(wins);
        }
        layers
    }
}
