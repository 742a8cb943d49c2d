//! Decides whether a final mark ends its sentence.
//!
//! Uyghur is judged without regard to capitals, so that a text has the same sentences in all three scripts.

use std::ops::Range;

use super::marks::{self, Delimiter, Ending, Kind};
use super::{Gap, Shape, Text, Token, codes};
use crate::lang::{Language, Traits};

/// A bracket or quotation keeps a final mark from ending the sentence if it ends within this many words.
const SHORT_ASIDE: usize = 8;
const LONGEST_EMBEDDED_QUOTATION: usize = 16;
/// A letter and two accents.
const LONGEST_LETTER: u8 = 3;
const FILE_EXTENSIONS: &str = "apk asp aspx bin bmp cfg conf cpp css csv dat deb desktop dll doc docx exe gif gz htm html \
    img ini iso jar java jpeg jpg js json list log md net pdf php png ppt py rar rpm rs sh sql svg sys tar ttf txt xls \
    xlsx xml yml zip";
const UYGHUR_SUFFIXES: &str = "نى نىڭ غا قا گە كە دا تا دىن تىن دىكى تىكى \
    ni ning gha qa ge ke da ta din tin diki tiki ни ниң ға қа гә кә да та дин тин дики тики";

/// What holds for a whole text.
pub struct Context<'a> {
    pub text: &'a Text,
    pub tokens: &'a [Token],
    pub language: Language,
    /// Most sentences start with a capital, so a small letter is a sign that one goes on.
    pub has_capitals: bool,
}

impl<'a> Context<'a> {
    pub fn new(text: &'a Text, tokens: &'a [Token], gaps: &[Gap], language: Language) -> Self {
        let mut context = Self { text, tokens, language, has_capitals: false };
        if language != Language::UYGHUR {
            let follows_word = |gap: &&Gap| gap.next > 0 && context.letters(&tokens[gap.next as usize - 1]) > 3;
            let has_stop = |gap: &&Gap| text.codes()[marks::next_visible(text, gap.start as usize)] == codes::PERIOD;
            let sample = gaps.iter().step_by(gaps.len() / 32 + 1).filter(follows_word).filter(has_stop);
            let openings = sample.filter_map(|gap| tokens.get(gap.next as usize)).chain(tokens.first());
            let vote = |token: &Token| i32::from(token.is(Shape::CAPITALIZED)) - i32::from(context.is_lower(token));
            context.has_capitals = openings.map(vote).sum::<i32>() > 0;
        }
        context
    }

    /// Whether a word is in small letters throughout. "iPhone" and addresses open sentences as they are.
    pub fn is_lower(&self, token: &Token) -> bool {
        !token.is(Shape::CAPITALIZED | Shape::INNER_CAPITAL | Shape::OPAQUE) && self.initial(token).is_lowercase()
    }

    /// The characters between token `next` and the one before it.
    pub fn before(&self, next: usize) -> Range<usize> {
        let end = self.tokens.get(next).map_or(self.text.len(), |token| token.start as usize);
        next.checked_sub(1).map_or(0, |previous| self.tokens[previous].end() as usize)..end
    }

    fn initial(&self, token: &Token) -> char {
        self.text.char_at(token.start as usize)
    }

    fn spelling(&self, token: &Token) -> impl Iterator<Item = char> + Clone {
        self.text.chars(token.start as usize..token.end() as usize)
    }

    /// The length of a word without its separately typed accents, so that NFD text reads like NFC.
    #[inline]
    pub fn letters(&self, token: &Token) -> usize {
        let units = &self.text.units[token.start as usize..token.end() as usize];
        units.iter().filter(|unit| !(0x300..0x370).contains(*unit)).count()
    }

    fn is_single_letter(&self, token: &Token) -> bool {
        // One character is a whole word in Chinese or Korean.
        token.length <= LONGEST_LETTER
            && self.letters(token) == 1
            && !token.is(Shape::NUMBER)
            && self.initial(token) < '\u{e00}'
    }

    fn has_period_after(&self, token: &Token) -> bool {
        self.text.codes()[marks::next_visible(self.text, token.end() as usize)] == codes::PERIOD
    }

    /// The commonest case, spared the rules: a full stop and a space between ordinary words, with no mark soon after.
    #[inline]
    fn ends_plainly(&self, gap: &Gap, before: &Token, after: &Token) -> bool {
        let ahead = self.tokens[gap.next as usize + 1..].iter().take(SHORT_ASIDE);
        self.text.codes()[gap.start as usize..gap.end as usize] == [codes::PERIOD, codes::SPACE]
            && (before.length > LONGEST_LETTER || self.letters(before) > 1)
            && !before.is(Shape::NUMBER | Shape::INNER_CAPITAL)
            && !before.has(Traits::ANY_ABBREVIATION)
            && !after.has(Traits::QUOTATIVE)
            && (after.is(Shape::CAPITALIZED) || !self.has_capitals)
            && ahead.len() == SHORT_ASIDE
            && !ahead.fold(Shape::empty(), |shapes, token| shapes | token.shape).contains(Shape::AFTER_BARRIER)
    }

    /// Where the sentence that starts at token `first` ends, as an offset and a token, if a mark in `gap` ends it.
    #[inline]
    pub fn boundary(&self, gap: &Gap, first: usize) -> Option<(usize, usize)> {
        let (span, next) = (gap.start as usize..gap.end as usize, gap.next as usize);
        let (before, after) = (self.tokens.get(first..next)?.last()?, self.tokens.get(next)?);
        if self.ends_plainly(gap, before, after) {
            return Some((span.start + 1, next));
        }
        let (codes, typed_stop) = (self.text.codes(), self.language.typed_stop());
        let is_mark = |at: usize| codes::is_final_mark(codes[at]) || typed_stop == Some(self.text.char_at(at));
        let ending = Ending::find(self.text, span.clone(), is_mark)?;
        let rest = &codes[ending.span.end..span.end];
        let is_spaced = codes[ending.span.start..span.end].iter().any(|&code| codes::is_space(code));
        let place = Place { context: self, first, next, before, after, ending, rest, is_spaced };
        if place.goes_on() {
            return None;
        }
        Some(place.after_citation().unwrap_or((place.ending.span.end, next)))
    }
}

/// An ending between two words.
struct Place<'a> {
    context: &'a Context<'a>,
    first: usize,
    next: usize,
    before: &'a Token,
    after: &'a Token,
    ending: Ending,
    /// The codes between the ending and the next word.
    rest: &'a [u8],
    is_spaced: bool,
}

impl Place<'_> {
    fn goes_on(&self) -> bool {
        let is_bare_period = self.ending.kind == Kind::Period && !self.ending.is_enclosed;
        if self.rest.iter().find(|&&code| code > codes::INVISIBLE) == Some(&codes::CLAUSE)
            || self.is_reported()
            || !self.is_spaced && self.is_inside_word()
            || is_bare_period && self.is_shortened()
        {
            return true;
        }
        if self.context.has_capitals {
            // A long word is no unknown abbreviation, so there the writer left out a capital.
            if self.context.is_lower(self.after) && !(is_bare_period && self.context.letters(self.before) > 5) {
                return true;
            }
        } else if self.ending.is_enclosed && (self.takes_suffix() || self.closes_embedded()) || self.is_pause() {
            return true;
        }
        !self.ending.is_enclosed && self.is_inside_aside()
    }

    /// A verb of saying follows: «…؟» دەپ, "Stop!" Tom said.
    fn is_reported(&self) -> bool {
        let (context, after) = (self.context, self.after);
        if after.has(Traits::QUOTATIVE) && !after.has(Traits::CUE) {
            let has_dash = self.rest.iter().any(|code| (codes::HYPHEN..=codes::TATWEEL).contains(code));
            // The short forms never open a sentence, but دېيىلىشىچە does.
            let is_bound = context.language == Language::UYGHUR && context.letters(after) <= 5;
            let opens = context.has_capitals && after.is(Shape::CAPITALIZED) || self.rest.contains(&codes::QUOTE);
            return !opens && (self.ending.is_enclosed || self.ending.kind != Kind::Period || has_dash || is_bound);
        }
        if !self.ending.is_enclosed || self.ending.kind != Kind::Strong || context.language == Language::UYGHUR {
            return false;
        }
        let speaker = context.tokens[self.next + 1..].iter().take(3);
        let mut clause = speaker.take_while(|token| !token.is(Shape::AFTER_BARRIER));
        let ends = |token: &Token| codes::is_final_mark(context.text.codes()[token.end() as usize]);
        self.rest.iter().all(|&code| codes::is_space(code)) && clause.any(|t| t.has(Traits::QUOTATIVE) && ends(t))
    }

    /// With no space after the mark: a file name, a path, a dotted abbreviation or a fraction.
    fn is_inside_word(&self) -> bool {
        let (context, before, after) = (self.context, self.before, self.after);
        let (text, mark) = (context.text, self.ending.span.start);
        if self.rest.contains(&codes::SYMBOL) && after.is(Shape::LATIN) {
            return text.chars(self.ending.span.end..after.start as usize).any(|c| "/\\_=&*".contains(c));
        }
        if !self.rest.is_empty() || self.ending.is_enclosed {
            return false;
        }
        let is_detached = mark > before.end() as usize;
        if self.ending.kind != Kind::Period {
            return is_detached && context.has_capitals && self.ending.kind == Kind::Strong;
        }
        if after.is(Shape::HAS_DIGIT) && context.initial(after).is_ascii_digit() {
            let is_fraction = is_detached && !codes::is_letter(text.codes()[mark - 1]) && text.char_at(mark - 1) != ')';
            let is_label = before.is(Shape::HAS_DIGIT) || context.letters(before) <= 3 && before.is(Shape::LATIN);
            return context.language != Language::UYGHUR && (is_fraction || is_label);
        }
        let is_dotted = context.has_period_after(after)
            && context.is_single_letter(after)
            && (context.letters(before) <= 3 || before.is(Shape::HYPHENATED));
        if is_dotted || context.is_single_letter(before) && context.language != Language::UYGHUR && !is_detached {
            return true;
        }
        let is_verb =
            context.language == Language::UYGHUR && before.has(Traits::PREDICATE) && context.letters(before) > 5;
        if !after.is(Shape::LATIN) || after.is(Shape::OPAQUE) {
            return false;
        }
        // A suffix in another script may cling to the name.
        let lower = context.spelling(after).take_while(|&c| c < 'Ѐ').map(|c| c.to_ascii_lowercase());
        let is_extension = || FILE_EXTENSIONS.split(' ').any(|extension| lower.clone().eq(extension.chars()));
        // A space before the dot and none after it: ".NET".
        if is_detached
            && (after.is(Shape::CAPITALIZED) || !before.is(Shape::LATIN))
            && codes::is_space(text.codes()[mark - 1])
            && is_extension()
        {
            return true;
        }
        if is_verb {
            return false;
        }
        let (start, end) = (before.start as usize, after.end() as usize);
        let is_in_path = |at: usize| matches!(text.char_at(at), '/' | '\\' | '_' | '=');
        let is_chained =
            |dot: usize, beyond: usize| text.char_at(dot) == '.' && text.char_at(beyond).is_ascii_lowercase();
        let is_title_case = after.is(Shape::CAPITALIZED) && !after.is(Shape::INNER_CAPITAL);
        !is_title_case && is_extension()
            || context.is_lower(after)
                && (is_in_path(end)
                    || is_chained(end, end + 1)
                    || start > 1 && (is_in_path(start - 1) || is_chained(start - 1, start - 2)))
    }

    /// The period belongs to an abbreviation, an initial, an ordinal or the number of an item.
    fn is_shortened(&self) -> bool {
        let (context, before) = (self.context, self.before);
        let distance = self.ending.span.start.saturating_sub(before.end() as usize);
        // Tokenised text has "et al ." too.
        if distance > 1 || distance == 1 && context.text.codes()[before.end() as usize] > codes::INVISIBLE {
            return false;
        }
        if before.is(Shape::NUMBER) || before.is(Shape::INNER_CAPITAL) && self.is_roman_numeral() {
            return self.is_item_number() || distance == 0 && self.is_ordinal();
        }
        let mut traits = before.info.traits;
        let is_letter = context.is_single_letter(before) && distance == 0;
        if !is_letter && !traits.intersects(Traits::ANY_ABBREVIATION) {
            return false;
        }
        let previous = context.tokens[self.first..self.next - 1].last();
        let is_unit = previous.is_some_and(|token| token.is(Shape::NUMBER)) && !before.is(Shape::AFTER_BARRIER);
        if context.language == Language::UYGHUR {
            return !is_unit && (traits.contains(Traits::ABBREVIATION) || is_letter && previous.is_none());
        }
        if is_letter {
            let dotted = previous.filter(|token| context.letters(token) <= 2 && context.has_period_after(token));
            if let Some(previous) = dotted {
                let pair: String = context.spelling(previous).chain(['.']).chain(context.spelling(before)).collect();
                if context.language.analyze(&pair, &mut String::new()).traits.contains(Traits::ABBREVIATION) {
                    return true;
                }
            }
            // A small letter among capitalised sentences is a variable or a word, not an initial.
            let is_variable = context.has_capitals && context.is_lower(before) && !context.is_single_letter(self.after);
            if dotted.is_some() || previous.is_none() || !(is_variable || is_unit && !before.is(Shape::CAPITALIZED)) {
                traits |= Traits::FINAL_ABBREVIATION;
            }
        }
        if traits.contains(Traits::ABBREVIATION) {
            // In small letters it may be a unit or an ordinary word: "5 ms", "a sales rep".
            return before.is(Shape::CAPITALIZED) || !(context.has_capitals && self.opens_typically());
        }
        traits.contains(Traits::NUMBER_ABBREVIATION) && self.after.is(Shape::HAS_DIGIT)
            || traits.contains(Traits::FINAL_ABBREVIATION)
                && (previous.is_none() && is_letter || !self.opens_typically())
    }

    /// The next word is one that sentences often start with and names do not.
    fn opens_typically(&self) -> bool {
        let (context, after) = (self.context, self.after);
        if after.is(Shape::NUMBER) || context.is_single_letter(after) && context.has_period_after(after) {
            return false;
        }
        if context.is_lower(after) {
            return !context.has_capitals && after.has(Traits::DANGLING | Traits::FIRST_PERSON);
        }
        let is_acronym = after.is(Shape::INNER_CAPITAL) && !self.before.is(Shape::CAPITALIZED);
        !after.is_content() && !is_acronym || after.has(Traits::DANGLING) || self.rest.contains(&codes::QUOTE)
    }

    fn is_roman_numeral(&self) -> bool {
        self.context.spelling(self.before).all(|c| matches!(c, 'I' | 'V' | 'X'))
    }

    /// "2." or "3.1." at the start of a sentence, a caption's "Table 2.", or an item after a colon or semicolon.
    fn is_item_number(&self) -> bool {
        let (context, before) = (self.context, self.before);
        if self.next - self.first == 1 {
            return context.letters(before) <= 3 || !context.spelling(before).all(char::is_numeric);
        }
        if self.next - self.first == 2 && context.has_capitals && context.letters(before) <= 3 {
            let is_line_start =
                self.first == 0 || context.text.codes()[context.before(self.first)].contains(&codes::NEWLINE);
            let label = &context.tokens[self.first];
            return is_line_start && label.is_content() && label.is(Shape::CAPITALIZED);
        }
        let opener = context.text.chars(context.before(self.next - 1)).find(|c| !c.is_whitespace());
        context.letters(before) <= 2 && matches!(opener, Some(';' | '؛'))
            || opener == Some(':') && context.spelling(before).eq(['1'])
    }

    fn is_ordinal(&self) -> bool {
        self.context.language.has_dotted_ordinals()
            && self.context.spelling(self.before).all(char::is_alphanumeric)
            && (self.context.letters(self.before) <= 3 || !self.before.is(Shape::NUMBER))
            && !self.opens_typically()
    }

    /// Without capitals to go by, dots end a sentence only after a verb or a clause's worth of words.
    fn is_pause(&self) -> bool {
        if self.ending.kind != Kind::Ellipsis || self.ending.is_enclosed || self.after.has(Traits::DANGLING) {
            return false;
        }
        match self.context.language {
            Language::UYGHUR => !self.before.has(Traits::PREDICATE) && self.before.is_content(),
            _ => self.context.is_lower(self.after) || self.next - self.first < 6,
        }
    }

    /// The nearest delimiter in the `reach` words before the ending, with the token that follows it.
    fn opener(&self, reach: usize) -> Option<(usize, Delimiter)> {
        let context = self.context;
        let nearest =
            |token: usize| Some((token, marks::delimiters(context.text, context.before(token)).next_back()?.1));
        let tokens = (self.first..self.next).rev().take(reach);
        tokens.filter(|&token| token == 0 || context.tokens[token].is(Shape::AFTER_BARRIER)).find_map(nearest)
    }

    /// A Uyghur case suffix follows the closing mark: «نېمە قىلىش كېرەك؟»نى.
    fn takes_suffix(&self) -> bool {
        let word = self.context.spelling(self.after);
        self.context.language == Language::UYGHUR
            && self.context.letters(self.after) <= 4
            && UYGHUR_SUFFIXES.split(' ').any(|suffix| word.clone().eq(suffix.chars()))
    }

    /// The mark ends a title or an aside within the sentence: ئۇ «نېمە قىلىش كېرەك؟» ناملىق كىتابنى يازدى.
    fn closes_embedded(&self) -> bool {
        let Some((token, delimiter)) = self.opener(LONGEST_EMBEDDED_QUOTATION) else { return false };
        let context = self.context;
        let is_introduced = context.text.codes()[context.before(token)].contains(&codes::CLAUSE);
        let is_stop = self.ending.kind == Kind::Period
            || context.text.codes()[self.ending.span.start] == codes::STOP
                && !matches!(context.text.char_at(self.ending.span.start), '!' | '！');
        matches!(delimiter, Delimiter::OpenBracket | Delimiter::OpenQuote)
            && !self.after.has(Traits::DANGLING | Traits::FIRST_PERSON)
            && token > self.first
            && !is_introduced
            && !is_stop
            && !self.rest.contains(&codes::QUOTE)
    }

    /// The mark stands in a short bracket or quotation that the sentence goes on after.
    fn is_inside_aside(&self) -> bool {
        let context = self.context;
        let codes = context.text.codes();
        for token in self.next + 1..=context.tokens.len().min(self.next + SHORT_ASIDE) {
            let following = context.tokens.get(token);
            if following.is_some_and(|token| !token.is(Shape::AFTER_BARRIER)) {
                continue;
            }
            let gap = context.before(token);
            let Some((_, closer)) = marks::delimiters(context.text, gap.clone()).next() else { continue };
            if matches!(closer, Delimiter::OpenBracket | Delimiter::OpenQuote)
                || marks::delimiters(context.text, self.ending.span.end..self.after.start as usize).next().is_some()
            {
                return false;
            }
            return match (self.opener(SHORT_ASIDE), closer) {
                (Some((opening, Delimiter::OpenBracket)), Delimiter::CloseBracket) => opening > self.first,
                (Some((opening, Delimiter::OpenQuote)), Delimiter::CloseQuote) => following.is_some_and(|following| {
                    let is_open = codes[gap].iter().all(|&code| code & codes::BREAK_BIT == 0);
                    following.has(Traits::QUOTATIVE) && !context.has_capitals || opening > self.first && is_open
                }),
                _ => false,
            };
        }
        false
    }

    /// The end of the note numbers that cling to the mark: "….[1][2] Next", "….12 Next".
    fn after_citation(&self) -> Option<(usize, usize)> {
        if self.is_spaced || !self.after.is(Shape::NUMBER) {
            return None;
        }
        let (context, mut next) = (self.context, self.next);
        let (codes, mut end) = (context.text.codes(), self.ending.span.end);
        let is_note = |token: &&Token| token.is(Shape::NUMBER) && token.length <= 12;
        while let Some(number) = context.tokens.get(next).filter(is_note)
            && number.start as usize == end + 1
            && context.text.char_at(end) == '['
            && context.text.char_at(number.end() as usize) == ']'
        {
            (end, next) = (number.end() as usize + 1, next + 1);
        }
        if next == self.next && self.rest.is_empty() && self.before.is(Shape::LATIN) {
            let following = context.tokens.get(next + 1)?;
            let opens =
                if context.has_capitals { following.is(Shape::CAPITALIZED) } else { context.is_lower(following) };
            if opens
                && !following.is_content()
                && self.context.letters(self.after) != 4
                && context.language != Language::UYGHUR
            {
                (end, next) = (self.after.end() as usize, next + 1);
            }
        }
        (next > self.next && (codes::is_space(codes[end]) || codes::is_letter(codes[end]))).then_some((end, next))
    }
}
