//! The board at a node, by SGF's own semantics: every recorded move is carried out.

use alloc::vec::Vec;

use super::header::{Header, Opening};
use super::tree::{NodeId, ROOT, Record};
use crate::count::Ledger;
use crate::{Board, Color, Count, Error, Goal, Move, Point, PointSet, Suicide};

/// The board at one node of a [`Record`].
///
/// No referee has seen it. Setup overwrites points and captures nothing. A move overwrites its
/// point, captures, and then removes its own group if that has no liberty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    node: NodeId,
    board: Board,
    turn: Color,
    prisoners: [u32; 2],
}

impl Position {
    /// The node whose setup and move were the last to be carried out.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour to move: the one that `PL` names, or else the last mover's opponent. Before any
    /// move it is the first mover, and without one White if only Black has setup stones.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The number of the opponent's stones that moves have removed.
    pub fn prisoners(&self, captor: Color) -> u32 {
        self.prisoners[captor.index()]
    }
}

/// What one node does to the board.
pub(super) struct Step {
    node: NodeId,
    /// Whether the node has a list of stones to add or remove.
    pub(super) has_setup: bool,
    pub(super) turn: Option<Color>,
    pub(super) mv: Option<(Color, Move)>,
}

const SETUP_STONES: [(&str, Option<Color>); 3] = [
    ("AE", None),
    ("AB", Some(Color::Black)),
    ("AW", Some(Color::White)),
];

/// Carries out the nodes of a line.
pub(super) struct Walker<'a> {
    record: &'a Record,
    position: Position,
    /// False in Five-in-a-row.
    captures: bool,
}

impl<'a> Walker<'a> {
    pub(super) fn new(record: &'a Record, goal: Goal, opening: Opening) -> Result<Self, Error> {
        record.check_is_go()?;
        let size = record.grid.size();
        let size = size.map_err(|error| record.blame(error, ROOT, "SZ"))?;
        let position = Position {
            node: ROOT,
            board: Board::new(size),
            turn: opening.turn(),
            prisoners: [0; 2],
        };
        Ok(Walker {
            record,
            position,
            captures: goal != Goal::FiveInARow,
        })
    }

    pub(super) fn into_board(self) -> Board {
        self.position.board
    }

    fn walk(&mut self, line: &[NodeId]) -> Result<(), Error> {
        line.iter().try_for_each(|&node| self.enter(node))
    }

    fn enter(&mut self, node: NodeId) -> Result<(), Error> {
        let step = self.record.step(node)?;
        self.set_up(&step)?;
        self.position.node = node;
        self.position.turn = step.turn.unwrap_or(self.position.turn);
        if let Some((color, mv)) = step.mv {
            self.position.turn = color.opponent();
            if let Move::Place(point) = mv {
                self.place(color, point)?;
            }
        }
        Ok(())
    }

    pub(super) fn set_up(&mut self, step: &Step) -> Result<(), Error> {
        if step.has_setup {
            for (name, stone) in SETUP_STONES {
                for point in self.record.points(step.node, name)? {
                    self.position.board.set(point, stone)?;
                }
            }
        }
        Ok(())
    }

    fn place(&mut self, color: Color, point: Point) -> Result<(), Error> {
        let Position {
            board, prisoners, ..
        } = &mut self.position;
        if !self.captures {
            return Ok(board.set(point, Some(color))?);
        }
        board.set(point, None)?;
        let placed = board.play(color, point, Suicide::Any)?;
        for (captor, stones) in [
            (color, placed.captured()),
            (color.opponent(), placed.self_captured()),
        ] {
            prisoners[captor.index()] = prisoners[captor.index()].saturating_add(stones);
        }
        Ok(())
    }
}

impl Record {
    /// The position at `node`, in any variation.
    ///
    /// # Errors
    ///
    /// If a move or a setup stone on the way is not a point of the board, the board is larger than
    /// 25×25, the record is not of Go, or `node` has been removed.
    pub fn position_at(&self, node: NodeId) -> Result<Position, Error> {
        let line = self.line_to(node)?;
        let mut walker = self.walker(self.beginning(&line))?;
        walker.walk(&line)?;
        Ok(walker.position)
    }

    /// The position at each node of the main line, the root's first.
    ///
    /// ```
    /// use weiqi::{Color, sgf};
    ///
    /// let records = sgf::parse(b"(;SZ[3]AW[aa];B[ba];W[];B[ab])")?;
    /// let taken: Vec<u32> = records[0].positions()?.map(|p| p.prisoners(Color::Black)).collect();
    /// assert_eq!(taken, [0, 0, 0, 1]);
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`position_at`](Record::position_at), anywhere on the main line.
    pub fn positions(&self) -> Result<impl Iterator<Item = Position>, Error> {
        let mut walker = self.walker(self.beginning(&[ROOT]))?;
        for node in self.main_line() {
            if self.step(node)?.has_setup {
                for (name, _) in SETUP_STONES {
                    self.points(node, name)?;
                }
            }
        }
        // Every value has just been read, so no node fails.
        Ok(self.main_line().map_while(move |node| {
            walker.enter(node).ok()?;
            Some(walker.position.clone())
        }))
    }

    /// Counts the main line's last position under the record's rules, komi and handicap, without a
    /// look at `RE`. `None` unless the rules' goal is a score.
    ///
    /// Groups on the opponent's territory marks (`TB`, `TW`) are dead. Without marks every stone
    /// is alive, so the count of an unfinished game says little.
    ///
    /// ```
    /// use weiqi::sgf;
    ///
    /// let file = b"(;SZ[5:3]RU[Chinese]KM[0.5]AB[ca:cc]AW[da:dc][ab];TB[aa:bc]TW[ea:ec])";
    /// let count = sgf::parse(file)?[0].count()?.unwrap();
    /// assert_eq!(count.outcome().to_string(), "B+2.5");
    /// # Ok::<(), weiqi::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`positions`](Record::positions), and if the komi or a mark cannot be understood.
    pub fn count(&self) -> Result<Option<Count>, Error> {
        let line: Vec<_> = self.main_line().collect();
        let (header, opening) = self.beginning(&line);
        let mut walker = self.walker((header, opening))?;
        walker.walk(&line)?;
        let Position {
            board, prisoners, ..
        } = walker.position;

        let rules = header.rules()?;
        let Some(scoring) = rules.scoring() else {
            return Ok(None);
        };
        let handicap = opening.handicap(header.handicap().unwrap_or(0));
        let moves = line.iter().filter_map(|&node| self.move_at(node).ok()?);
        let passes = Color::BOTH.map(|color| {
            let own = moves.clone().filter(|&step| step == (color, Move::Pass));
            own.count() as u32
        });
        let ledger = Ledger {
            scoring,
            prisoners,
            passes: Ledger::charge(passes, moves.clone().next_back()),
            komi: header.komi()?.unwrap_or_default(),
            bonus: rules.handicap_bonus().points(handicap),
        };
        let dead = self.dead_stones(&line, &board)?.unwrap_or_default();
        Ok(Some(Count::new(&board, &dead, &ledger)))
    }

    /// The groups that the last territory marks of `line` declare dead on `board`, or `None` if
    /// stones were placed after the last marks or there are none.
    pub(super) fn dead_stones(
        &self,
        line: &[NodeId],
        board: &Board,
    ) -> Result<Option<PointSet>, Error> {
        for &node in line.iter().rev() {
            if self.has(node, "TB") || self.has(node, "TW") {
                let dead = (self.points(node, "TB")? & board.stones(Color::White))
                    | (self.points(node, "TW")? & board.stones(Color::Black));
                return Ok(Some(board.whole_groups(&dead)));
            }
            let step = self.step(node)?;
            if step.has_setup || matches!(step.mv, Some((_, Move::Place(_)))) {
                break;
            }
        }
        Ok(None)
    }

    pub(super) fn step(&self, node: NodeId) -> Result<Step, Error> {
        let lists = |name| self.values(node, name).any(|raw| !raw.is_empty());
        let mv = self.move_at(node)?;
        let is_bare_move = mv.is_some() && self.entries(node).len() == 1;
        Ok(Step {
            node,
            has_setup: !is_bare_move && SETUP_STONES.iter().any(|(name, _)| lists(name)),
            turn: self.declared_turn(node),
            mv,
        })
    }

    fn walker(&self, (header, opening): (Header<'_>, Opening)) -> Result<Walker<'_>, Error> {
        Walker::new(self, header.rules()?.goal(), opening)
    }
}
