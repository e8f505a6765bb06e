//! The fuzz targets, without a fuzzer.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use weiqi::{Color, Komi, Move, Outcome, Rules, Size};
use weiqi_testkit::fuzzing::{self, Run};
use weiqi_testkit::model::{Call, Dice, Pace, Pair, Setup, Start, story};

use crate::support::point;

/// What [`a_run_prints_as_a_test_that_compiles`] must print, word for word.
#[rustfmt::skip]
mod finding;

fn seeds(target: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz/seeds");
    let files = fs::read_dir(folder.join(target)).unwrap();
    Vec::from_iter(files.map(|file| fs::read(file.unwrap().path()).unwrap()))
}

#[test]
fn every_target_passes_on_its_seeds() {
    let targets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz/fuzz_targets");
    for file in fs::read_dir(targets).unwrap() {
        let file = file.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        let target = match name {
            "batch" => fuzzing::batch,
            "capture" => fuzzing::capture,
            "game" => fuzzing::game,
            "life" => fuzzing::life,
            "saved" => fuzzing::saved,
            "sgf" => fuzzing::sgf,
            "table" => fuzzing::table,
            "text" => fuzzing::text,
            _ => panic!("the seeds of {name} are not replayed"),
        };
        let seeds = seeds(name);
        assert!(!seeds.is_empty(), "{name} has no seeds");
        seeds.iter().for_each(|seed| target(seed));
    }
}

#[test]
fn a_few_inputs_are_long_runs_on_large_boards() {
    let runs = Vec::from_iter((0..50_000_u32).map(|number| Run::new(&number.to_le_bytes())));
    let (long, short): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.is_long);
    assert!((50..200).contains(&long.len()), "{}", long.len());
    assert!(long.iter().any(|run| run.size.area() > 400));
    assert!(short.iter().all(|run| run.size.area() <= 25));
    let is_full_game = |seed: &Vec<u8>| Run::new(seed).size == Size::NINETEEN;
    assert!(seeds("capture").iter().any(is_full_game));
}

#[test]
fn a_change_at_the_end_of_any_input_makes_another_run() {
    let mut inputs = (0..u32::MAX).map(|number| number.to_le_bytes().repeat(100));
    let long = inputs.find(|input| Run::new(input).is_long).unwrap();
    let runs = Vec::from_iter((0..=255).map(|byte| Run::new(&[&long[..], &[byte]].concat())));
    assert!(runs.iter().filter(|run| run.is_long).count() < 5);
    let dice = BTreeSet::from_iter(runs.iter().map(|run| run.dice().0));
    assert_eq!(dice.len(), runs.len());
}

#[test]
fn a_run_prints_as_a_test_that_compiles() {
    fn calls() -> [Call; 15] {
        let dead = || [point("A1")].into();
        [
            Call::Play(point("C2").into()),
            Call::PlayAs(Color::White, point("B2").into()),
            Call::Undo,
            Call::UndoTurn(Color::White),
            Call::SetTurn(Color::White),
            Call::SetKomi(Komi::from_halves(-3)),
            Call::ToggleDead(point("A1")),
            Call::SetDead(dead()),
            Call::Accept(Color::Black, [].into()),
            Call::Agree(dead()),
            Call::Resume,
            Call::End("W+2.5".parse().unwrap()),
            Call::Overrule(Outcome::Void),
            Call::Reopen,
            Call::Play(Move::Pass),
        ]
    }
    let board = Box::new(".XO./XO.O/.XO.".parse().unwrap());
    let setup = Setup {
        size: Size::new(4, 3).unwrap(),
        rules: Rules::japanese(),
        start: Start::Position(board, Color::Black),
    };
    let in_order = Vec::from_iter(0..calls().len() as u8);
    let mut pair = Pair::new(&setup, Pace::EVERY_STEP).unwrap();
    pair.run(&mut Dice(&in_order), |dice, _| {
        calls()[dice.below(256)].clone()
    });
    assert_eq!(story().unwrap(), include_str!("fuzzing/finding.rs"));
}
