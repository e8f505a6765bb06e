//! Times the SGF reader beside `sgf-parse`, and reading, walking and editing on inputs that grow
//! tenfold in one way each.
//!
//! With `WEIQI_CORPUS` set, it also reads the real files of its `data/records` that both accept.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::{env, fs};

use weiqi::sgf::{self, Cursor, Record};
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
    growth("unsure encodings", |n| "(;C[\x1b$])".repeat(n / 10));

    println!("100,000 against 10,000");
    for (title, tree) in [
        ("one line", line as fn(usize) -> Record),
        ("a bushy tree", bush),
    ] {
        tenfold(&format!("nodes of {title}, visited"), 10_000, |n| {
            let mut cursor = Cursor::new(tree(n)).expect("the record has positions");
            let nodes = Vec::from_iter(cursor.record().nodes());
            move || assert!(nodes.iter().all(|&node| cursor.go_to(node).is_ok()))
        });
    }
    tenfold("properties set on a node", 10_000, |n| {
        move || {
            let mut record = line(0);
            let mut names = (0..n).map(|index| format!("X{}", letters(index)));
            assert!(names.all(|name| record.set_text(record.root(), &name, "v").is_ok()));
        }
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
    tenfold(title, 20_000, |count| {
        let text = file(count);
        move || assert!(sgf::records(text.as_bytes()).all(|record| record.is_ok()))
    });
}

/// Times the work that `prepare` gives for `count`, and for ten times as many.
fn tenfold<Work: FnMut()>(title: &str, count: usize, prepare: impl Fn(usize) -> Work) {
    let runner = |count| {
        let mut work = prepare(count);
        Runner::new("weiqi", move || {
            work();
            1
        })
    };
    let timings = race(vec![runner(count), runner(10 * count)]);
    let (ratio, milliseconds) = (timings[1].ratio, timings[1].nanoseconds / 1e6);
    println!("  {title:<32}{ratio:>7.1}× the time{milliseconds:>8.1} ms");
}

/// A line of random moves.
fn line(nodes: usize) -> Record {
    grow(nodes, |_, _| 0)
}

/// Random moves, one in ten of which begins a variation up to twenty moves back. After 200
/// moves a line starts from the root, so that the boards are as full in a small tree as in a large one.
fn bush(nodes: usize) -> Record {
    grow(nodes, |random, depth| match random.u8(..10) {
        _ if depth == 200 => depth,
        0 => random.usize(..=depth.min(20)),
        _ => 0,
    })
}

/// `retreat` says how many moves to take back, at a given depth, before the next.
fn grow(nodes: usize, retreat: fn(&mut fastrand::Rng, usize) -> usize) -> Record {
    let mut random = fastrand::Rng::with_seed(0);
    let size = Size::square(19).expect("19 is within the limit");
    let start = Record::from_game(&Game::new(size, Rules::japanese()));
    let mut cursor = Cursor::new(start).expect("the record has positions");
    for _ in 0..nodes {
        for _ in 0..retreat(&mut random, cursor.position().move_number()) {
            cursor.back();
        }
        let point = random.choice(cursor.position().board().empty());
        if point.is_none_or(|point| cursor.play(point).is_err()) {
            cursor.play(Move::Pass).expect("a pass is legal");
        }
    }
    cursor.into_record()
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
