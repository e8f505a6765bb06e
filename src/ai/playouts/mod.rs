//! Random games from a position.

mod lanes;
mod tally;

use crate::game::Game;
use crate::score::Score;
use lanes::Start;
pub use tally::Tally;

/// Plays `count` light playouts from the game's board, and tallies them. `None` unless the game's
/// goal is a score.
///
/// In a light playout each player takes any legal point but an own [eye](crate::Board::is_eye),
/// all equally likely, and passes if there is none. Whatever the game's rules, ko is simple and
/// suicide forbidden. A playout ends after two passes of its own or 3 × points + 100 moves, and is
/// counted by area as it stands. The game may be in any phase, and its marks are ignored.
///
/// This runs on one thread, hundreds of games at a time on the processor's vector instructions, so
/// ask for thousands at once. A seed gives the same tally on every processor. An unoptimised build
/// is far slower: [the module](crate::ai) gives the setting for your manifest.
///
/// ```
/// use weiqi::{Color, Game, Rules, ai};
///
/// // Black has two eyes, and White has no room for any.
/// let board = ".X.X./XXXXX/..O..".parse()?;
/// let game = Game::from_position(board, Color::White, Rules::chinese())?;
/// let tally = ai::playouts(&game, 1000, 7).expect("Go is scored");
/// assert!(tally.wins(Color::Black) > 500);
/// assert!(tally.ownership("C1".parse()?) > 0.0);
/// # Ok::<(), weiqi::Error>(())
/// ```
pub fn playouts(game: &Game, count: u32, seed: u64) -> Option<Tally> {
    let ledger = game.ledger()?;
    let compensation = Score::from(ledger.komi) + Score::points(ledger.bonus.into());
    let size = game.board().size();
    let start = Start {
        board: game.board(),
        turn: game.turn(),
        ko: game.ko_point(),
        // Simple ko allows endless cycles.
        move_limit: 3 * size.area() as u32 + 100,
    };
    let mut tally = Tally::new(size, compensation);
    lanes::play(start, count, seed, &mut tally);
    Some(tally)
}

#[cfg(test)]
mod tests {
    use super::playouts;
    use crate::Color::{Black, White};
    use crate::{Game, Handicap, Komi, Move, Point, Rules, Size};

    fn game(diagram: &str, rules: Rules) -> Game {
        Game::from_position(diagram.parse().unwrap(), Black, rules).unwrap()
    }

    fn point(name: &str) -> Point {
        name.parse().unwrap()
    }

    /// Don Dailey's reference bot, 2008. The margins are four standard errors and the rounding.
    #[test]
    fn nine_by_nine_gives_the_published_length_and_win_rates() {
        for (halves, win_rate) in [(13, 0.447), (15, 0.421)] {
            let rules = Rules::chinese().with_komi(Komi::from_halves(halves));
            let game = Game::new(Size::square(9).unwrap(), rules);
            let tally = playouts(&game, 200_000, halves as u64).unwrap();
            let won = f64::from(tally.wins(Black)) / f64::from(tally.games());
            assert!((tally.mean_length() - 111.0).abs() < 0.2, "{tally:?}");
            assert!((won - win_rate).abs() < 0.005, "{won}");
        }
    }

    #[test]
    fn a_settled_board_is_counted_after_two_passes_in_any_phase() {
        let mut game = game(".XO./XXOO/.XO.", Rules::japanese());
        let playing = playouts(&game, 300, 1).unwrap();
        assert_eq!((playing.games(), playing.wins(White)), (300, 300));
        assert_eq!(playing.mean_length(), 2.0);
        assert_eq!([Black, White].map(|c| playing.mean_lead(c)), [-6.5, 6.5]);
        let owners = ["A1", "B2", "C2", "D3", "E1"].map(|name| playing.ownership(point(name)));
        assert_eq!(owners, [1.0, 1.0, -1.0, -1.0, 0.0]);

        game.play(Move::Pass).unwrap();
        game.play(Move::Pass).unwrap();
        game.toggle_dead(point("B2")).unwrap();
        assert_eq!(playouts(&game, 300, 1).unwrap(), playing);
    }

    #[test]
    fn a_draw_is_a_win_for_neither() {
        let rules = Rules::chinese().with_komi(Komi::from_halves(0));
        let tally = playouts(&game(".XO./XXOO/.XO.", rules), 10, 1).unwrap();
        assert_eq!([Black, White].map(|color| tally.wins(color)), [0, 0]);
    }

    #[test]
    fn white_gets_the_handicap_bonus() {
        let lead = |rules: Rules| {
            let rules = rules.with_komi(Komi::from_halves(1));
            let game = Game::with_handicap(Size::square(9).unwrap(), rules, Handicap::Fixed(4));
            playouts(&game.unwrap(), 64, 1).unwrap().mean_lead(White)
        };
        assert_eq!(lead(Rules::chinese()) - lead(Rules::new_zealand()), 4.0);
    }

    #[test]
    fn no_playouts_have_means_of_zero() {
        let tally = playouts(&game("../..", Rules::chinese()), 0, 1).unwrap();
        assert_eq!((tally.games(), tally.mean_length()), (0, 0.0));
        assert_eq!(tally.mean_lead(White), 0.0);
        assert_eq!(tally.ownership(point("A1")), 0.0);
    }

    #[test]
    fn a_game_that_is_not_scored_has_no_playouts() {
        assert_eq!(playouts(&game("../..", Rules::connect()), 10, 1), None);
    }
}
