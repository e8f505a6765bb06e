//! The network's integers are the same everywhere, and are the ones that were trained.

use alloc::vec::Vec;

use fearless_simd::{Fallback, Level};

use super::levels::levels;
use super::{Network, Situation};
use crate::{Board, Color, Game, Move, Rules, Size, Symmetry};

fn game(size: &str, rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(size.parse().unwrap(), rules);
    for mv in moves.split_whitespace() {
        game.play(mv.parse::<Move>().unwrap()).unwrap();
    }
    game
}

/// A ko, a ladder and a fight, on boards that end in the middle of a tile.
fn games() -> [Game; 4] {
    [
        game("1", Rules::chinese(), ""),
        game("4x7", Rules::japanese(), "B2 C2 A3 D3 B4 C4 C3 B3"),
        game("9", Rules::chinese(), "E5 C4 G4 E4 D4 D3 F4 E3 D5 C5"),
        game("25", Rules::japanese(), "D4 C4 C5 Q16 B4 W22 D3"),
    ]
}

/// The outputs for each point, and last those for the board.
fn integers(game: &Game, level: Level) -> Vec<[i16; 4]> {
    let mut network = Network::new(game.board().size());
    network.level = level;
    network.judge(&Situation::of(game), 0..1);
    let outputs = &network.activations;
    let points = network.views[0].iter().map(|&cell| &outputs.points[cell]);
    let all = points.chain([&outputs.board]);
    all.map(|&[a, b, c, d, ..]| [a, b, c, d]).collect()
}

#[test]
fn the_shipped_weights_give_these_integers() {
    let digest = |game: Game| {
        let numbers = integers(&game, Level::new()).into_flattened().into_iter();
        numbers.fold(0_i32, |sum, number| {
            sum.wrapping_mul(31).wrapping_add(number.into())
        })
    };
    assert_eq!(
        games().map(digest),
        [846125524, 1169627046, -164477338, -1081220197]
    );
}

#[test]
fn every_instruction_set_gives_the_same_integers() {
    if cfg!(any(target_arch = "aarch64", target_feature = "simd128")) {
        assert!(!matches!(Level::new(), Level::Fallback(_)));
    }
    for game in games() {
        let expected = integers(&game, Level::Fallback(Fallback::new()));
        for (name, level) in levels() {
            assert_eq!(integers(&game, level), expected, "{name}");
        }
    }
}

#[test]
fn a_judgement_does_not_depend_on_the_one_before() {
    let [.., fight, _] = games();
    let empty = Game::new(Size::square(9).unwrap(), Rules::chinese());
    let mut network = Network::new(empty.board().size());
    let first = network.judge(&Situation::of(&empty), 3..4);
    assert_ne!(network.judge(&Situation::of(&fight), 5..6), first);
    assert_eq!(network.judge(&Situation::of(&empty), 3..4), first);
}

#[test]
fn the_mean_over_all_symmetries_turns_with_the_board() {
    let [.., fight, _] = games();
    let size = fight.board().size();
    let judge = |board: Board| {
        let game = Game::from_position(board, Color::White, Rules::chinese()).unwrap();
        Network::new(size).judge(&Situation::of(&game), 0..8)
    };
    let upright = judge(fight.board().clone());
    for symmetry in Symmetry::all() {
        let turned = judge(fight.board().transformed(symmetry));
        assert!((turned.lead - upright.lead).abs() < 1e-3);
        for point in size.points() {
            let image = symmetry.apply(point, size).unwrap();
            assert!((turned.ownership(image) - upright.ownership(point)).abs() < 1e-4);
        }
    }
}
