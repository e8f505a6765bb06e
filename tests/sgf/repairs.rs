//! Damaged files: each is repaired with a warning, or refused with its place and cause.

use weiqi::Color::Black;
use weiqi::sgf;

use crate::support::{assert_warns, final_board, points, read, refusal, warnings};

#[test]
fn a_repaired_file_equals_the_clean_one_and_has_a_warning() {
    let game = "(;SZ[9];B[ee];W[cc])";
    for (damaged, clean, warning) in [
        (";SZ[9];B[ee];W[cc])", game, "`(` is missing"),
        ("(SZ[9];B[ee];W[cc])", game, "column 2: a `;` is missing"),
        ("(;SZ[9];B[ee]W[cc])", game, "column 14: a `;` is missing"),
        ("(;SZ[9];B[ee];W[cc]", game, "moves may be missing"),
        ("(;SZ[9];B[ee]();W[cc])", game, "empty variation"),
        ("(;SZ[9];B[ee] !? ;W[cc])", game, "stray text: \"!?\""),
        ("(;SZ[9]SZ[9];B[ee];W[cc])", game, "repeated"),
        ("(;SZ[9x9];B[ee];W[cc])", game, "is read as 9"),
        ("(;sz[9];b[ee];w[cc])", game, "capitals"),
        ("(;SZ[9];B[E5];W[c7])", game, "\"E5\" is read as \"ee\""),
        ("(;AB[aa,bb])", "(;AB[aa][bb])", "is read as"),
        ("(;AB[aa]W[bb]C[x])", "(;AB[aa];W[bb]C[x])", "split"),
        (
            "(;SZ[9];B[cc][cd][dc]AW[gg][gf][fg];B[ee])",
            "(;SZ[9];AW[gg][gf][fg]AB[cc][cd][dc];B[ee])",
            "read as setup",
        ),
        ("(;AW[cc]W[aa:bb])", "(;AW[cc][aa:bb])", "read as setup"),
        ("(;B[aa][aa][])", "(;B[aa])", "values to spare"),
        ("(;C[a]C[b])", "(;C[a\nb])", "repeated"),
        ("(;C[Ann [5k]: hi])", r"(;C[Ann [5k\]: hi])", "backslash"),
        ("(;KM[6,5])", "(;KM[6.5])", "komi 6.5"),
        ("(;KM[５目半])", "(;KM[5.5])", "komi 5.5"),
        ("(;GN[];SZ[9])", "(;GN[]SZ[9];)", "moved"),
        (
            "(;B[aa](;W[bb]);W[cc])",
            "(;B[aa](;W[bb])(;W[cc]))",
            "one more variation",
        ),
    ] {
        assert_eq!(read(damaged), read(clean), "{damaged}");
        assert_warns(&read(damaged), warning);
        assert_eq!(warnings(&read(clean)), [""; 0], "{clean}");
    }
}

#[test]
fn what_is_in_doubt_has_a_warning() {
    for (file, warning) in [
        ("(;KM[3.75])", "the komi is unknown"),
        ("(;KM[285])", "taken as it stands"),
        ("(;KM[6.5]KM[7.5])", "several values"),
        ("(;HA[two])", "not a handicap"),
        ("(;HA[3]AB[aa][bb])", "does not match"),
        ("(;RU[Tibetan])", "Japanese are assumed"),
        ("(;RE[Both lost])", "not understood"),
        ("(;RE[W+0,5])", "is read as W+0.5"),
        ("(;RE[黑中盘胜])", "is read as B+R"),
        ("(;SZ[];B[aa])", "taken to be 19"),
        ("(;SZ[9];B[aa];SZ[13])", "second board size"),
        ("(;PL[x])", "no colour"),
        ("(;SZ[9];B[rs])", "not a point of the 9x9 board"),
        ("(;C[no end;B[aa];W[bb])", "`]` may be missing"),
        ("(;C[no end\n;B[];W[bb])", "`]` may be missing"),
        ("(;PB[Ann\nSZ[9];B[aa])", "`]` may be missing"),
        (r"(;PC[C:\games\]KM[6.5])", "`]` may be missing"),
    ] {
        assert_warns(&read(file), warning);
    }
    let unruled = read("(;SZ[9])");
    assert!(unruled.warnings()[0].to_string().contains("Japanese"));
}

#[test]
fn what_is_beyond_repair_is_refused_with_its_place() {
    for (file, error) in [
        ("", "line 1, column 1: there is no SGF game"),
        ("a note (not a game)", "line 1, column 1: there is no SGF"),
        ("(;SZ[9]\n;C[cut", "line 2, column 3: the file ends inside"),
        ("(;SZ[9];[aa])", "line 1, column 9: a value has no property"),
        ("(;\nSZ[nine])", "line 2, column 1: the board size \"nine\""),
        ("(;\nSiZe[0])", "line 2, column 6: the board size \"0\""),
        ("(;SZ[9]SZ[13])", "line 1, column 3: there are two board"),
        ("(;B[aa]);W[bb])", "line 1, column 9: moves follow the `)`"),
    ] {
        assert!(refusal(file).starts_with(error), "{}", refusal(file));
    }
}

#[test]
fn a_move_that_is_no_point_is_left_out_of_every_position() {
    for value in ["cundefined", "``", "rs", "a", "aaa", "EE", "aa:zz", "-1"] {
        let record = read(format!("(;SZ[9];B[ee]\n;W[{value}];B[gg])"));
        assert_warns(&record, "line 2");
        let error = record.to_game().unwrap_err().to_string();
        assert!(error.starts_with("line 2, column 2: move 2"), "{error}");

        let positions = Vec::from_iter(record.positions().unwrap());
        assert!(positions.iter().map(|at| at.move_number()).eq([0, 1, 1, 2]));
        assert!(record.move_at(positions[2].node()).is_err());
        assert_eq!(
            final_board(&record),
            final_board(&read("(;SZ[9]AB[ee][gg])"))
        );
    }
}

#[test]
fn a_setup_stone_that_is_no_point_spares_the_others() {
    let record = read("(;SZ[9]AB[aa][zz][bb];W[cc])");
    assert_warns(&record, "left out");
    assert_eq!(final_board(&record).stones(Black), points("A9 B8"));
    assert!(record.to_game().is_err());
}

#[test]
fn a_game_without_its_last_parenthesis_does_not_swallow_the_next() {
    let records = sgf::parse(b"(;SZ[9];B[aa]\n(;SZ[13];B[bb])").unwrap();
    assert_eq!(records, [read("(;SZ[9];B[aa])"), read("(;SZ[13];B[bb])")]);
    assert_warns(&records[0], "missing before the next game");
}

#[test]
fn a_handicap_without_stones_gets_them_only_if_white_starts() {
    let left_out = read("(;SZ[9]HA[2];W[ee])");
    assert_eq!(final_board(&left_out).stones(Black), points("C3 G7"));
    assert_warns(&left_out, "without stones");

    for moves in [";B[aa];B[bb];W[ee]", ";B[aa];W[];B[bb];W[ee]"] {
        let played = read(format!("(;SZ[9]HA[2]{moves})"));
        let game = played.to_game().unwrap();
        assert_eq!(game.board().stones(Black), points("A9 B8"));
        assert_eq!((game.handicap(), warnings(&played).len()), (2, 0));
    }

    let even = read("(;SZ[9]HA[2];B[aa];W[ee])");
    assert_eq!(even.to_game().unwrap().handicap(), 0);
    assert_warns(&even, "is ignored");
}

#[test]
fn old_markup_takes_its_new_names() {
    let new = read("(;LB[aa:A][bb:B]MA[cc])");
    assert_eq!(read("(;L[aa][bb]M[cc])"), new);
    assert_ne!(read("(;FF[4]L[aa][bb]M[cc])"), new);

    let view = read("(;VW[aa:ee])");
    assert_eq!(read("(;FF[3]VW[aa][ee])"), view);
    assert_ne!(read("(;FF[4]VW[aa][ee])"), view);
}

#[test]
fn a_bare_bracket_before_punctuation_loses_no_text_and_no_move() {
    for comment in [
        "good move (see [1])",
        "(see [1]) and [2]",
        "see [1][2]",
        "see [1]; then tenuki",
        "Ann [5k] (guest): hi\nBo [3k] (guest): hello",
        "nice :])",
    ] {
        let game = |comment: &str| read(format!("(;SZ[9];B[aa]C[{comment}];W[bb];B[cc])"));
        assert_eq!(
            game(comment),
            game(&comment.replace(']', r"\]")),
            "{comment}"
        );
        assert_warns(&game(comment), "backslash");
    }
    let sound = read(r"(;C[sad :-[]N[a\]];B[aa]C[:-[](;W[bb])(;W[cc]C[[]))");
    assert_eq!((sound.nodes().count(), warnings(&sound).len()), (4, 0));
    assert_eq!(read("[\"(;B[aa])\"]"), read("(;B[aa])"));
}

#[test]
fn an_unclosed_game_does_not_split_a_later_sound_one() {
    let (open, sound) = (
        "(;GM[1]SZ[9];B[aa]",
        "(;GM[1]SZ[9];B[aa](;GN[x];W[bb])(;W[cc]))",
    );
    let records = sgf::parse([open, sound, open, sound].join("\n").as_bytes()).unwrap();
    assert_eq!(records, [open, sound, open, sound].map(read));
}
