//! A final mark between two words, with what stands around it.

use crate::lang::Traits;
use crate::text::marks::{FinalMark, Terminator};
use crate::text::scanned::ScannedText;
use crate::text::{Gap, Shape, Token, codes, usage};

pub struct Junction<'a> {
    pub scanned: &'a ScannedText<'a>,
    /// The index of the sentence's first token.
    pub first: usize,
    /// The index of `after`.
    pub next: usize,
    pub before: &'a Token,
    pub after: &'a Token,
    pub terminator: Terminator,
    /// The codes between the terminator and the next word.
    pub rest: &'a [u8],
    /// Some white space stands between the first mark and the next word.
    pub is_spaced: bool,
}

impl<'a> Junction<'a> {
    /// `gap` must lie between two words.
    pub fn new(scanned: &'a ScannedText<'a>, gap: &Gap, first: usize) -> Option<Self> {
        let (text, codes, next, end) = (scanned.text, scanned.text.codes(), gap.next as usize, gap.end as usize);
        let typed_stop = scanned.conventions.typed_stop;
        let is_mark = |at: usize| codes::is_final_mark(codes[at]) || typed_stop == Some(text.char_at(at));
        let terminator = Terminator::find(text, gap.span(), is_mark)?;
        Some(Self {
            scanned,
            first,
            next,
            before: &scanned.tokens[next - 1],
            after: &scanned.tokens[next],
            rest: &codes[terminator.span.end..end],
            is_spaced: codes[terminator.span.start..end].iter().any(|&code| codes::is_space(code)),
            terminator,
        })
    }

    /// The words of the sentence so far.
    pub fn sentence(&self) -> &'a [Token] {
        &self.scanned.tokens[self.first..self.next]
    }

    /// The word before `before`, if the sentence has one.
    pub fn previous(&self) -> Option<&'a Token> {
        self.sentence().iter().nth_back(1)
    }

    /// One full stop, with no quotation mark or bracket after it.
    pub fn is_bare_period(&self) -> bool {
        self.terminator.mark == FinalMark::Period && !self.terminator.is_enclosed
    }

    /// Something stands between the word and its mark.
    pub fn is_detached(&self) -> bool {
        self.terminator.span.start > self.before.end() as usize
    }

    /// A quotation opens before the next word.
    pub fn opens_quotation(&self) -> bool {
        self.rest.contains(&codes::QUOTE)
    }

    /// A line ends between the mark and the next word.
    pub fn has_line_break(&self) -> bool {
        self.rest.contains(&codes::NEWLINE)
    }

    /// The next word is a small number with a stop of its own.
    pub fn is_before_item_number(&self) -> bool {
        let is_last_word = self.next + 1 == self.scanned.tokens.len();
        self.after.is(Shape::NUMBER)
            && self.after.length <= 2
            && self.scanned.has_period_after(self.after)
            && !is_last_word
    }

    /// The word before the mark stands nearby without one.
    pub fn stands_unmarked(&self) -> bool {
        usage::stands_unmarked(self.scanned.text, self.scanned.tokens, self.next - 1)
    }

    /// The next word stands nearby in small letters, so it is no name.
    pub fn is_before_ordinary_word(&self) -> bool {
        usage::stands_in_lower_case(self.scanned.text, self.scanned.tokens, self.next)
    }

    /// The next word is one that sentences often start with and names do not.
    pub fn opens_typically(&self) -> bool {
        let Self { scanned, before, after, .. } = self;
        if after.is(Shape::NUMBER) || scanned.is_single_letter(after) && scanned.has_period_after(after) {
            return false;
        }
        // Without a capital, most stop words say nothing.
        if !after.is(Shape::CAPITALIZED | Shape::INNER_CAPITAL | Shape::OPAQUE) {
            return !scanned.has_capitals && after.has(Traits::DANGLING | Traits::FIRST_PERSON);
        }
        let is_acronym = after.is(Shape::INNER_CAPITAL) && !before.is(Shape::CAPITALIZED);
        !after.is_content() && !is_acronym || after.has(Traits::DANGLING) || self.opens_quotation()
    }
}
