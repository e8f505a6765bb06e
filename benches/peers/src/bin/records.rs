//! Times the SGF reader beside `sgf-parse`, and on inputs that grow tenfold in one way each.
//!
//! With `WEIQI_CORPUS` set, it also reads the real files of its `data/records` that both accept.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::{env, fs};

use weiqi::sgf::{self, Record};
use weiqi::{Game, Move, Rules, Size};
use weiqi_peers::{Runner, race};

fn main() -> Result<(), Box<dyn Error>> {
    throughput("random games", &Vec::from_iter((0..100).map(random_game)));
    if let Some(corpus) = env::var_os("WEIQI_CORPUS") {
        let folder = PathBuf::from(corpus).join("data/records");
        let mut files = texts_under(&folder)?;
        files.retain(|text| sgf::parse(text.as_bytes()).is_ok() && sgf_parse::parse(text).is_ok());
        throughput("real records", &files);
    }
    println!("Ten times the");
    let game = random_game(0);
    growth("games", |n| game.repeat(n / 200));
    growth("depth", |n| "(;B[aa]".repeat(n) + &")".repeat(n));
    growth("width", |n| format!("(;{})", "(;B[aa])".repeat(n)));
    growth("properties", |n| {
        let properties = (0..n).map(|index| format!("X{}[v]", letters(index)));
        format!("(;{})", String::from_iter(properties))
    });
    growth("comment length", |n| {
        format!("(;C[{}])", "é \\] x\n".repeat(n))
    });
    Ok(())
}

fn throughput(title: &str, files: &[String]) {
    let bytes: usize = files.iter().map(String::len).sum();
    let runner = |name, read: fn(&str) -> bool| {
        Runner::new(name, move || {
            assert!(files.iter().all(|text| read(black_box(text))));
            bytes
        })
    };
    println!("{} {title}, {bytes} bytes", files.len());
    for timing in race(vec![
        runner("weiqi", |text| sgf::parse(text.as_bytes()).is_ok()),
        runner("sgf-parse", |text| sgf_parse::parse(text).is_ok()),
    ]) {
        let (name, speed, ratio) = (timing.name, 1e3 / timing.nanoseconds, timing.ratio);
        println!("  {name:<16}{speed:>7.1} MB/s{ratio:>7.1}×");
    }
}

fn growth(title: &str, file: impl Fn(usize) -> String) {
    let runner = |count| {
        let text = file(count);
        Runner::new("weiqi", move || {
            assert!(sgf::records(text.as_bytes()).all(|record| record.is_ok()));
            1
        })
    };
    let ratio = race(vec![runner(20_000), runner(200_000)])[1].ratio;
    println!("  {title:<16}{ratio:>7.1}× the time");
}

/// A number as capital letters.
fn letters(number: usize) -> String {
    let digit = |place| char::from(b'A' + (number / 26_usize.pow(place) % 26) as u8);
    (0..4).map(digit).collect()
}

fn random_game(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let size = Size::square(19).expect("19 is within the limit");
    let mut game = Game::new(size, Rules::chinese());
    for _ in 0..250 {
        let mv = random
            .choice(game.legal_points())
            .map_or(Move::Pass, Move::Place);
        game.play(mv).expect("the move is legal");
    }
    String::from_utf8_lossy(&Record::from_game(&game).to_bytes()).into_owned()
}

/// The files in UTF-8, which is all that the peer reads.
fn texts_under(folder: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            texts.extend(texts_under(&path)?);
        } else {
            texts.extend(String::from_utf8(fs::read(path)?));
        }
    }
    Ok(texts)
}
