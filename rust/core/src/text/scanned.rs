//! A text with its words found, and the questions that the rules for sentences and lines ask of a word.

use std::ops::Range;

use super::marks::{self, next_visible};
use super::usage::MarkedWords;
use super::{Gap, Shape, Text, Token, codes};
use crate::lang::{Conventions, Language};

/// A longer word is unlikely to be an abbreviation or a label.
pub const SHORT_WORD: usize = 3;
/// How many gaps are sampled to see whether sentences start with capitals.
const SAMPLED_GAPS: usize = 32;
const FIRST_WORD_VOTES: i32 = 3;
/// From Thai on, one character can be a whole word.
const FIRST_SYLLABLE_SIGN: char = '\u{e00}';

pub struct ScannedText<'a> {
    pub text: &'a Text,
    pub tokens: &'a [Token],
    pub language: Language,
    pub conventions: &'static Conventions,
    /// Most sentences start with a capital, so a small letter is a sign that one goes on.
    pub has_capitals: bool,
    /// Most sentences end in the stop of their script, such as the danda, and not in a full stop.
    pub has_own_stop: bool,
    marked_words: MarkedWords,
}

impl<'a> ScannedText<'a> {
    pub fn new(text: &'a Text, tokens: &'a [Token], gaps: &[Gap], language: Language) -> Self {
        let (conventions, marked_words) = (language.conventions(), MarkedWords::default());
        let mut scanned =
            Self { text, tokens, language, conventions, has_capitals: false, has_own_stop: false, marked_words };
        if !conventions.is_script_neutral {
            scanned.learn_habits(gaps);
        }
        scanned
    }

    fn learn_habits(&mut self, gaps: &[Gap]) {
        let vote = |token: &Token| i32::from(token.is(Shape::CAPITALIZED)) - i32::from(self.is_lower(token));
        // The first word surely opens a sentence, so it outweighs a few that follow unknown abbreviations.
        let mut capitals =
            FIRST_WORD_VOTES * self.tokens.iter().take(2).find(|word| !word.is(Shape::NUMBER)).map_or(0, vote);
        let (mut own_stops, mut full_stops) = (0, 0);
        for gap in gaps.iter().step_by(gaps.len() / SAMPLED_GAPS + 1) {
            let Some(word) = self.tokens[..gap.next as usize].last() else { continue };
            if self.letters(word) > SHORT_WORD && self.has_period_after(word) {
                full_stops += 1;
                capitals += self.tokens.get(gap.next as usize).map_or(0, vote);
            }
            own_stops += usize::from(gap.span().take(2).any(|at| marks::is_own_stop(self.text, at)));
        }
        (self.has_capitals, self.has_own_stop) = (capitals > 0, own_stops > 0 && own_stops >= full_stops);
        if self.has_capitals {
            self.marked_words = MarkedWords::find(self.text, self.tokens, gaps, |token| self.is_lower(token));
        }
    }

    /// Whether the word has the mark that follows it in the middle of a sentence too.
    #[inline]
    pub fn is_marked_word(&self, token: &Token) -> bool {
        self.marked_words.contains(self.text, token)
    }

    /// The characters between token `next` and the one before it.
    pub fn gap_before(&self, next: usize) -> Range<usize> {
        let end = self.tokens.get(next).map_or(self.text.len(), |token| token.start as usize);
        next.checked_sub(1).map_or(0, |previous| self.tokens[previous].end() as usize)..end
    }

    /// The codes of [`Self::gap_before`].
    pub fn codes_before(&self, next: usize) -> &[u8] {
        &self.text.codes()[self.gap_before(next)]
    }

    /// The code of the first character after a word that is not invisible.
    pub fn code_after(&self, token: &Token) -> u8 {
        self.text.codes()[next_visible(self.text, token.end() as usize)]
    }

    pub fn has_period_after(&self, token: &Token) -> bool {
        self.code_after(token) == codes::PERIOD
    }

    pub fn initial(&self, token: &Token) -> char {
        self.text.char_at(token.start as usize)
    }

    pub fn spelling(&self, token: &Token) -> impl Iterator<Item = char> + Clone {
        self.text.chars(token.span())
    }

    /// Whether a word is in small letters throughout. "iPhone" and addresses open sentences as they are.
    pub fn is_lower(&self, token: &Token) -> bool {
        !token.is(Shape::CAPITALIZED | Shape::INNER_CAPITAL | Shape::OPAQUE) && self.initial(token).is_lowercase()
    }

    /// The length of a word without its separately typed accents, so that NFD text reads like NFC. Exact up to 15.
    #[inline]
    pub fn letters(&self, token: &Token) -> usize {
        let size = token.info.size;
        usize::from(if token.is(Shape::OPAQUE) { token.length } else { size.elided() + size.letters() })
    }

    #[inline]
    pub fn has_one_letter(&self, token: &Token) -> bool {
        self.letters(token) == 1
    }

    /// In Arabic or Roman numerals.
    pub fn is_numeral(&self, token: &Token) -> bool {
        token.is(Shape::NUMBER) || token.is(Shape::INNER_CAPITAL) && self.spelling(token).all(|c| "IVX".contains(c))
    }

    pub fn is_year(&self, token: &Token) -> bool {
        token.length == 4 && matches!(self.initial(token), '1' | '2') && self.spelling(token).all(char::is_numeric)
    }

    /// Whether a word is one letter of an alphabet, as an initial is.
    pub fn is_single_letter(&self, token: &Token) -> bool {
        self.has_one_letter(token) && !token.is(Shape::NUMBER) && self.initial(token) < FIRST_SYLLABLE_SIGN
    }
}
