//! Results, komi and rules as people write them.

use weiqi::Rules;

use crate::support::{assert_warns, read, written};

#[test]
fn a_margin_is_found_among_words_and_other_numbers() {
    for (text, meant) in [
        ("B+3.5 {unfinished}", "B+3.5"),
        ("W+2,5 (time: 3 hours)", "W+2.5"),
        ("B+ 7 points", "B+7"),
        ("W+.5", "W+0.5"),
        ("W+2半", "W+2.5"),
        ("B+R {at move 120}", "B+R"),
        ("B+ (120 moves)", "B+"),
        ("黒2目半勝ち", "B+2.5"),
        ("白十二目勝", "W+12"),
        ("黒二十目半勝ち", "B+20.5"),
        ("２３２手完、白半目勝ち", "W+0.5"),
        ("共250手 黑胜3目", "B+3"),
        ("白棋6.5目胜!", "W+6.5"),
        ("흑 3집반승", "B+3.5"),
        ("Game 3: Black won by 4.5", "B+4.5"),
        ("White wins, 5 points", "W+5"),
        ("White wins 2.5", "W+2.5"),
        ("White wins game 3", "W+"),
        ("White wins after 250 moves", "W+"),
        ("White resigns. W 12.5 B 30.5", "B+R"),
        ("共0手 黑不战胜", "B+F"),
        ("共280手 和棋", "0"),
        ("W", "W+"),
        ("黑胜一百二十三目", "B+123"),
        ("黑胜一百零三目", "B+103"),
        ("白百十目勝ち", "W+110"),
        ("Black 40 points, wins by 2.5", "B+2.5"),
        ("Black wins, 40 points to 37.5", "B+"),
        ("黑胜，贴7.5目", "B+"),
        ("White wins by 2.5 in overtime", "W+2.5"),
        ("White wins by 2.5 (30+5 byo-yomi)", "W+2.5"),
        ("White wins this time", "W+"),
        ("黒2目半勝ち 持ち時間3時間", "B+2.5"),
        ("White wins by 30 seconds on time", "W+"),
        ("Black won, lost connection", "B+"),
        ("Black lost connection", ""),
        ("Black is Darwin", ""),
        ("Black and White both won", ""),
    ] {
        let result = read(format!("(;RE[{text}])")).info().result();
        assert_eq!(
            result.map(|result| result.to_string()).unwrap_or_default(),
            meant,
            "{text}"
        );
    }
}

#[test]
fn chinese_rules_count_komi_and_results_in_stones() {
    for (root, komi, result) in [
        ("RU[Chinese]KM[3.75]RE[B+0.75]", "7.5", "B+1.5"),
        ("RU[Chinese]KM[2,75]RE[W+1.25]", "5.5", "W+2.5"),
        ("RU[Chinese]KM[-3.75]RE[B+R]", "-7.5", "B+R"),
        ("RU[Chinese]KM[7.5]RE[B+3/4]", "7.5", "B+1.5"),
        ("RU[Chinese]KM[3¾]RE[B+2.5]", "7.5", "B+2.5"),
        ("RU[Chinese]KM[3.5]RE[黑胜2子]", "3.5", "B+4"),
        ("KM[黑贴3又3/4子]RE[白胜1又1/4子]", "7.5", "W+2.5"),
        ("RU[Chinese]KM[7.5]RE[黑胜四分之三子]", "7.5", "B+1.5"),
        ("RU[Chinese]KM[7.5]RE[黑胜一又四分之三子]", "7.5", "B+3.5"),
        ("RU[Chinese]KM[7.5]RE[黑185子，胜3/4子]", "7.5", "B+1.5"),
        ("RU[Chinese]KM[7.5]RE[黑3/4子胜]", "7.5", "B+1.5"),
        ("RU[Chinese]KM[7.5]RE[黑185子胜]", "7.5", "B+"),
        ("RU[Japanese]KM[6]RE[黑胜2子]", "6", "B+"),
    ] {
        let record = read(format!("(;SZ[5]{root};B[cc])"));
        for info in [record.info(), read(written(&record)).info()] {
            assert_eq!(
                (info.komi(), info.result()),
                (komi.parse().ok(), result.parse().ok()),
                "{root}"
            );
        }
    }
    assert_warns(&read("(;RU[Chinese]KM[3.75])"), "is read as komi 7.5");
}

#[test]
fn an_engines_komi_with_a_quarter_is_never_doubled() {
    for (program, komi) in [("", "KM[6.25]"), ("AP[weiqi:0.2.0]", "KM[3.75]")] {
        let record = read(format!(
            "(;{program}SZ[5]RU[Chinese]{komi}RE[B+2.75];B[cc])"
        ));
        assert_warns(&record, "the komi is unknown");
        assert!(written(&record).contains(&format!("{komi}RE[B+2.75]")));
    }
}

#[test]
fn rules_are_known_by_a_word_with_a_warning() {
    for (text, name) in [
        ("Chinese, Pair Go", "chinese"),
        ("Old Chinese", "chinese"),
        ("AGA (Area)", "aga"),
        ("数子", "chinese"),
        ("中国围棋规则", "chinese"),
        ("Area scoring", "chinese"),
        ("Japanese (1989)", "japanese"),
        ("应氏规则", "ing"),
        ("Ing SST", "ing"),
    ] {
        let record = read(format!("(;RU[{text}])"));
        let rules: Rules = name.parse().unwrap();
        assert_eq!(
            record.info().rules().with_komi(rules.komi()),
            rules.with_komi(rules.komi()),
            "{text}"
        );
        assert_warns(&record, "are read as");
    }
    for text in ["Chinese or Japanese", "Playing again"] {
        assert_warns(&read(format!("(;RU[{text}])")), "are unknown");
    }
}
