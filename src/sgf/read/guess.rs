//! Choosing a game's encoding, in any format, from what it declares and a sample of its text.

use alloc::vec::Vec;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1252,
};

/// More text than this does not make a guess better.
const ENOUGH_TEXT: usize = 1 << 11;

// What records are made of in each language: Go terms, then parts of names, then common words. The
// detector is built for web pages, and two players' names are often too little for it.
const SIMPLIFIED: &str = "黑白棋围段级胜负盘目子手局赛届杯战轮第名人初二三四五六七八九\
    王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐韩曹许常古柯聂江俞孔朴金崔申赤井山田藤小大木\
    的一是不了在有这中国上下日本天年月，。";
const TRADITIONAL: &str = "黑白棋圍段級勝負盤目子手局賽屆盃戰輪第名人初二三四五六七八九\
    王李張劉陳楊黃趙吳周徐孫馬朱胡郭何林高羅鄭梁謝宋唐韓曹許常古柯聶江蕭蔡朴金崔申俊井山田藤小大木\
    的一是不了在有這中國上下日本天年月，。";
const JAPANESE: &str = "黒白棋碁囲段級勝負押目半手局期回戦第名人聖本因坊初二三四五六七八九\
    井山田藤小大木林村川野中高石武宮加佐坂秀治正太郎光一力原張趙依芝下上\
    のにはをたがでてとしいるすなかっちん日年月、。ー";
const KOREAN: &str = "흑백바둑단급승패불계집반수국기회전배제초명인\
    김이박최정강조윤장임한오서신권황안송유홍원목변창호세훈현진영철준민성동지석\
    의다는에을를가고하은로대사자도리어년월일";

/// The pieces of a game's text that are not plain ASCII.
#[derive(Default)]
pub(super) struct Sample {
    /// The pieces, each followed by a line feed.
    text: Vec<u8>,
    /// The encodings that a guess is to choose from, if not all.
    pub(super) candidates: Option<&'static [&'static Encoding]>,
}

impl Sample {
    pub(super) fn add(&mut self, piece: &[u8]) {
        self.text.extend_from_slice(piece);
        self.text.push(b'\n');
    }

    /// The encoding to read the game in. The declared one stands unless the text belies it, as it
    /// does once a text editor has saved the file in another.
    pub(super) fn encoding(&self, declared: Option<&'static Encoding>) -> &'static Encoding {
        if self.text.is_ascii() {
            let is_shifted = self.text.windows(3).any(|bytes| bytes == b"\x1B$B");
            return declared.unwrap_or(if is_shifted { ISO_2022_JP } else { UTF_8 });
        }
        match declared {
            Some(declared) if self.is_utf_8() && !self.is_utf_8_by_chance(declared) => UTF_8,
            None if self.is_utf_8() => UTF_8,
            Some(declared) if self.fits(declared) => declared,
            _ => self.guess(),
        }
    }

    /// Whether the text is UTF-8, allowing for the damage that servers do: a value cut off within a
    /// character, or single bytes turned into `?`.
    fn is_utf_8(&self) -> bool {
        let (mut whole, mut broken, mut unexplained) = (0, 0, 0);
        let mut at = 0;
        for chunk in self.text.utf8_chunks() {
            whole += chunk
                .valid()
                .chars()
                .filter(|char| !char.is_ascii())
                .count();
            at += chunk.valid().len() + chunk.invalid().len();
            if let [first, ..] = chunk.invalid() {
                let is_cut = *first >= 0xC2 && matches!(self.text.get(at), Some(b'?' | b'\n'));
                broken += 1;
                unexplained += usize::from(!is_cut && !chunk.valid().ends_with('?'));
            }
        }
        broken <= 4 * whole && 8 * unexplained <= whole
    }

    /// A few Chinese or Korean characters can also be valid UTF-8, for two-byte letters that stand
    /// in no Latin word.
    fn is_utf_8_by_chance(&self, declared: &'static Encoding) -> bool {
        let is_latin_word = |pair: &[u8]| pair[0].is_ascii_alphabetic() && !pair[1].is_ascii();
        declared != UTF_8
            && !declared.is_single_byte()
            && self.text.iter().all(|&byte| byte < 0xE0)
            && !self.text.windows(2).any(is_latin_word)
            && self.census(declared, "").flaws == 0
    }

    fn fits(&self, declared: &'static Encoding) -> bool {
        if declared == UTF_8 {
            return false;
        }
        // Latin-1 is SGF's default, and programs declare it whatever they are given.
        if declared == WINDOWS_1252 {
            let has_run = self
                .text
                .windows(4)
                .any(|run| !run.iter().any(u8::is_ascii));
            return !has_run || self.guess().is_single_byte();
        }
        let census = self.census(declared, "");
        census.flaws <= 1 + census.chars / 8
    }

    fn guess(&self) -> &'static Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(self.head(), false);
        let detected = detector.guess(None, Utf8Detection::Deny);

        // A wrong reading meets a familiar character by chance about once in twenty, so the
        // detector's head start grows with the text.
        let high_bytes = self.head().iter().filter(|byte| !byte.is_ascii()).count();
        let head_start = 2 + high_bytes as isize / 4;
        let languages = [
            (GBK, SIMPLIFIED),
            (GBK, TRADITIONAL),
            (BIG5, TRADITIONAL),
            (SHIFT_JIS, JAPANESE),
            (EUC_JP, JAPANESE),
            (EUC_KR, KOREAN),
        ];
        let may_be = |encoding| self.candidates.is_none_or(|all| all.contains(&encoding));
        let mut best = (
            if may_be(detected) {
                head_start
            } else {
                isize::MIN
            },
            detected,
        );
        for (encoding, familiar) in languages {
            let census = self.census(encoding, familiar);
            let score = 4 * census.familiar as isize - 3 * census.flaws as isize
                + if encoding == detected { head_start } else { 0 };
            if score > best.0 && may_be(encoding) {
                best = (score, encoding);
            }
        }
        best.1
    }

    fn head(&self) -> &[u8] {
        &self.text[..self.text.len().min(ENOUGH_TEXT)]
    }

    fn census(&self, encoding: &'static Encoding, familiar: &str) -> Census {
        let (text, _) = encoding.decode_without_bom_handling(self.head());
        let mut census = Census::default();
        for char in text.chars().filter(|char| !char.is_ascii()) {
            census.chars += 1;
            census.flaws += usize::from(char == char::REPLACEMENT_CHARACTER);
            census.familiar += usize::from(familiar.contains(char));
        }
        census
    }
}

/// Counts of the characters beyond ASCII in one reading of the text.
#[derive(Default)]
struct Census {
    chars: usize,
    flaws: usize,
    familiar: usize,
}
