//! The promised signatures and traits. A change that breaks one fails to compile here.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Sub};
use std::str::FromStr;

use weiqi::analysis::{Ladder, ladder, pass_alive};
use weiqi::{
    Board, Color, Count, Ending, Error, Game, Goal, Group, Handicap, HandicapBonus, IllegalMove,
    Item, Ko, Komi, Move, Outcome, Phase, Placed, Point, PointSet, Preview, Rules, Score, Scoring,
    Seat, Series, Size, Suicide, Symmetry, WinBy,
};

macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(
    Color, Move, Point, Size, PointSet, Komi, Score, IllegalMove, Rules, Ko, Suicide, Goal, Scoring,
    Ending, HandicapBonus, Handicap, Seat, Series, Phase, Placed, Item, Outcome, WinBy, Symmetry,
    Ladder => Copy + Debug + Eq + Hash + Send + Sync
);
implement!(Board, Game, Group, Preview, Count, Error => Clone + Debug + Eq + Send + Sync);
implement!(Color, Move, Point, Size, Komi, Outcome, Board => Display + FromStr<Err = Error> + Hash);
implement!(Error, IllegalMove => std::error::Error + Into<Error>);
implement!(Point => Ord + Into<Move>);
implement!(Komi => Into<f64> + TryFrom<f64, Error = Error>);
implement!(Score => Ord + Display + Into<f64>);
implement!(Rules => Default + FromStr<Err = Error>);
implement!(PointSet => FromIterator<Point> + IntoIterator<Item = Point> + BitAnd + BitOr + BitXor + Sub);

const _: fn(u8, u8) -> Option<Point> = Point::new;
const _: [fn(Point) -> u8; 2] = [Point::column, Point::row];
const _: fn(u8, u8) -> Result<Size, Error> = Size::new;
const _: fn(u8) -> Result<Size, Error> = Size::square;
const _: [fn(Size) -> u8; 2] = [Size::width, Size::height];
const _: [fn(Size) -> PointSet; 2] = [Size::points, Size::star_points];
const _: fn(Size, Point) -> Option<usize> = Size::index;
const _: fn(Size, usize) -> Option<Point> = Size::point;
const _: fn(i16) -> Komi = Komi::from_halves;
const _: fn(i32) -> Score = Score::from_halves;
const _: fn(&Error) -> Option<IllegalMove> = Error::illegal_move;
const _: fn(Symmetry, Point, Size) -> Option<Point> = Symmetry::apply;
const _: fn(Seat, u16) -> Series = Series::with_handicap;
const _: fn(&mut Series, Option<Seat>) = Series::record;

type Verdict<T = ()> = Result<T, IllegalMove>;

const _: fn(&Board, Point) -> Option<Color> = Board::get;
const _: fn(&mut Board, Point, Option<Color>) -> Verdict = Board::set;
const _: fn(&mut Board, Color, Point, Suicide) -> Verdict<Placed> = Board::play;
const _: fn(&Board, Color) -> PointSet = Board::stones;
const _: fn(&Board, Point) -> Option<Group> = Board::group;
const _: fn(&Board, Point, Color) -> bool = Board::is_eye;
const _: fn(&Board, Symmetry) -> Board = Board::transformed;
const _: [fn(Placed) -> u32; 2] = [Placed::captured, Placed::self_captured];
const _: fn(&Board, Color, Suicide) -> PointSet = pass_alive;
const _: fn(&Board, Point, Color) -> Ladder = ladder;

type Change<T> = fn(&mut Game, T) -> Result<(), Error>;

const _: fn(Size, Rules, Handicap) -> Result<Game, Error> = Game::with_handicap;
const _: fn(Board, Color, Rules) -> Result<Game, Error> = Game::from_position;
const _: fn(&mut Game, Move) -> Verdict = Game::play;
const _: fn(&Game, Point) -> Verdict = Game::check;
const _: fn(&Game, Point) -> Verdict<Preview> = Game::preview;
const _: fn(&mut Game, Color, Point) -> Result<(), Error> = Game::play_as;
const _: fn(&mut Game) -> Option<Move> = Game::undo;
const _: fn(&mut Game, Color) -> bool = Game::undo_turn;
const _: [Change<Color>; 2] = [Game::set_turn, Game::resign];
const _: Change<Komi> = Game::set_komi;
const _: Change<Point> = Game::toggle_dead;
const _: Change<PointSet> = Game::set_dead;
const _: Change<Outcome> = Game::end;
const _: fn(&mut Game, Color, PointSet) -> Result<(), Error> = Game::accept;
const _: [fn(&Game) -> &Board; 2] = [Game::board, Game::start];
const _: [fn(&Game) -> u16; 2] = [Game::handicap, Game::handicap_left];
const _: [fn(&Game) -> u32; 2] = [Game::passes_in_a_row, Game::repetitions];
const _: [fn(&Game) -> PointSet; 3] = [Game::legal_points, Game::last_removed, Game::dead];
const _: fn(&Game) -> u64 = Game::key;
const _: fn(&Game, usize, Color) -> Option<PointSet> = Game::stones_ago;
const _: fn(&Game, Color) -> u32 = Game::prisoners;
const _: fn(&Game, PointSet) -> Option<Count> = Game::count_with;
const _: [fn(&Count, Color) -> Score; 2] = [Count::total, Count::lead];

/// A search can play the legal moves while it iterates over them.
const _: fn(&mut Game) -> Verdict = |game| game.legal_moves().try_for_each(|mv| game.play(mv));

#[cfg(feature = "ai")]
mod computer {
    use std::time::Duration;

    use weiqi::ai::{self, Bot, Choice, Level, Report, Tally};

    use super::*;

    implement!(Level, Choice => Copy + Debug + Eq + Hash + Send + Sync);
    implement!(Level => Display + FromStr<Err = Error>);
    implement!(Bot, Report, Tally => Clone + Debug + Send + Sync);

    const _: fn(&Game, u32, u64) -> Option<Tally> = ai::playouts;
    const _: fn(&Tally, Color) -> u32 = Tally::wins;
    const _: fn(&Tally, Color) -> f64 = Tally::mean_lead;
    const _: fn(&Tally, Point) -> f32 = Tally::ownership;
    const _: fn(&Game) -> PointSet = ai::dead_stones;
    const _: fn(&Game) -> Option<ai::Estimate> = ai::estimate;
    implement!(ai::Estimate, ai::Candidate => Clone + Debug + Send + Sync);
    const _: fn(Level, u64) -> Bot = Bot::new;
    const _: fn(Bot, u32) -> Bot = Bot::with_playouts;
    const _: fn(Bot, Duration) -> Bot = Bot::with_time;
    const _: fn(Bot, usize) -> Bot = Bot::with_threads;
    const _: fn(Bot, bool) -> Bot = Bot::with_resignation;
    const _: fn(&mut Bot, &Game) -> Option<Choice> = Bot::choose;
    const _: fn(&mut Bot, &Game, u32) -> Option<Report> = Bot::think;
    const _: [fn(&Report) -> f32; 2] = [Report::win_rate, Report::progress];
}

#[cfg(feature = "sgf")]
mod records {
    use weiqi::sgf::{self, Info, NodeId, Position, Record, Warning};

    use super::*;

    implement!(NodeId => Copy + Debug + Ord + Hash + Send + Sync);
    implement!(Record, Position, Info, Warning => Clone + Debug + Eq + Send + Sync);
    implement!(Warning => Display);

    type Read<T> = Result<T, Error>;

    const _: fn(&[u8]) -> Read<Vec<Record>> = sgf::parse;
    const _: fn(&[u8], &str) -> Read<Vec<Record>> = sgf::parse_with_encoding;
    const _: fn(&Game) -> Record = Record::from_game;
    const _: fn(&Record) -> Read<Game> = Record::to_game;
    const _: fn(&Record) -> Vec<u8> = Record::to_bytes;
    const _: fn(&Record) -> Read<Option<Count>> = Record::count;
    const _: fn(&Record, NodeId, Rules) -> Read<Game> = Record::game_at;
    const _: fn(&Record, NodeId) -> Read<Position> = Record::position_at;
    const _: fn(&Record, NodeId, &str) -> Option<String> = Record::text;
    const _: fn(&Record, NodeId, &str) -> Read<PointSet> = Record::points;
    const _: fn(&mut Record, NodeId, Color, Move) -> Read<()> = Record::set_move;
    const _: fn(&mut Record, NodeId) -> Read<NodeId> = Record::add_child;
}
