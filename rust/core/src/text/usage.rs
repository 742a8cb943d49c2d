//! What a text shows of a word by how it uses it elsewhere.

use foldhash::HashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::{Gap, Shape, Text, Token, codes};

/// How many words to either side are searched. The limit keeps the time linear.
const REACH: usize = 250;
/// In characters. A longer word is no abbreviation.
pub const LONGEST_ABBREVIATION: u8 = 8;

/// The words that somewhere have a final mark after them in the middle of a sentence: "approx. ten", "Yahoo!, which".
#[derive(Default)]
pub struct MarkedWords(HashSet<u64>);

impl MarkedWords {
    pub fn find(text: &Text, tokens: &[Token], gaps: &[Gap], is_lower: impl Fn(&Token) -> bool) -> Self {
        let marked = |gap: &Gap| {
            let [before, after] = tokens.get((gap.next as usize).checked_sub(1)?..)?.first_chunk()?;
            let runs_on = match text.codes()[gap.span()] {
                [codes::PERIOD | codes::STOP, codes::SPACE] => is_lower(after),
                [codes::PERIOD | codes::STOP, codes::CLAUSE, ..] => true,
                _ => false,
            };
            (runs_on && may_be_marked(before)).then(|| with_mark(text, before))
        };
        Self(gaps.iter().filter_map(marked).collect())
    }

    /// Whether `token` is one of them, with the same mark.
    #[inline]
    pub fn contains(&self, text: &Text, token: &Token) -> bool {
        !self.0.is_empty() && may_be_marked(token) && self.0.contains(&with_mark(text, token))
    }
}

fn may_be_marked(token: &Token) -> bool {
    (2..=LONGEST_ABBREVIATION).contains(&token.length) && token.is_content() && !token.is(Shape::HAS_DIGIT)
}

fn with_mark(text: &Text, token: &Token) -> u64 {
    let end = text.len().min(token.span().end + 1);
    xxh3_64(bytemuck::cast_slice(text.units(token.span().start..end)))
}

/// Whether the word at index `word` stands nearby without a final mark, so that it is a word in full.
pub fn stands_unmarked(text: &Text, tokens: &[Token], word: usize) -> bool {
    let spelling = text.units(tokens[word].span());
    let is_unmarked = |other: &Token| !codes::is_final_mark(text.codes()[other.span().end]);
    lookalikes(text, tokens, word).any(|other| text.units(other.span()) == spelling && is_unmarked(other))
}

/// Whether the capitalised word at index `word` stands nearby in small letters, so that it is no name.
pub fn stands_in_lower_case(text: &Text, tokens: &[Token], word: usize) -> bool {
    let lower = || text.chars(tokens[word].span()).flat_map(char::to_lowercase);
    lookalikes(text, tokens, word).any(|other| !other.is(Shape::CAPITALIZED) && text.chars(other.span()).eq(lower()))
}

/// The words within reach that have the length and the last letter of the one at index `word`.
fn lookalikes<'a>(text: &'a Text, tokens: &'a [Token], word: usize) -> impl Iterator<Item = &'a Token> {
    let outline = |token: &Token| (token.length, text.unit(token.span().end - 1));
    let wanted = outline(&tokens[word]);
    tokens[word.saturating_sub(REACH)..tokens.len().min(word + REACH)]
        .iter()
        .filter(move |other| outline(other) == wanted)
}
