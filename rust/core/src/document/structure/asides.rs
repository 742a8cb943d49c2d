//! Marks the single paragraphs that their opening words give away: captions, notes, bylines and greetings.

use super::labels::Label;
use super::paragraph::{Paragraph, SplitText};
use crate::document::BlockKind;
use crate::lang::Traits;
use crate::text::Shape;

/// The most words of a line of particulars, such as "Source: ...", and of a byline or greeting.
const FIELD_WORDS: usize = 25;
const LINE_WORDS: usize = 10;
const CAPTION_WORDS: usize = 120;
/// How many paragraphs are searched for a note's mark or its closing bracket.
const NEARBY: usize = 10;

pub fn mark(split: &SplitText, paragraphs: &mut Vec<Paragraph>) {
    mark_bracketed(split, paragraphs);
    mark_circled_notes(split, paragraphs);
    let mut greetings = Vec::new();
    for paragraph in paragraphs.iter_mut().filter(|paragraph| paragraph.kind == BlockKind::Paragraph) {
        let opening = Paragraph { sentences: paragraph.sentences.start..paragraph.sentences.start + 1, ..*paragraph };
        match aside(split, paragraph) {
            Some(kind) => paragraph.kind = kind,
            None if paragraph.sentences.len() > 1 && is_greeting(split, &opening) => {
                paragraph.sentences.start += 1;
                paragraph.initial = split.initial(&split.sentences[paragraph.sentences.clone()]);
                greetings.push(Paragraph { kind: BlockKind::Other, ..opening });
            }
            None => {}
        }
    }
    if !greetings.is_empty() {
        paragraphs.append(&mut greetings);
        paragraphs.sort_by_key(|paragraph| paragraph.sentences.start);
    }
    mark_caption_titles(split, paragraphs);
    keep_numbered_text(split, paragraphs);
}

/// "[Illustration: ...]" and "[Footnote 1: ...]", which may have several paragraphs.
fn mark_bracketed(split: &SplitText, paragraphs: &mut [Paragraph]) {
    for at in 0..paragraphs.len() {
        if paragraphs[at].kind != BlockKind::Paragraph || paragraphs[at].initial != '[' {
            continue;
        }
        let kind = match split.opening_label(split.tokens(&paragraphs[at])) {
            Some((Label::Figure, _)) => BlockKind::Caption,
            Some((Label::Notes | Label::Credits, _)) => BlockKind::Note,
            _ => continue,
        };
        let mut depth = 0;
        let closes = |paragraph: &Paragraph| {
            depth += split.chars(paragraph).map(|c| i32::from(c == '[') - i32::from(c == ']')).sum::<i32>();
            depth <= 0
        };
        let last = paragraphs[at..].iter().take(NEARBY).position(closes).map(|count| at + count);
        if let Some(last) = last.filter(|&last| split.chars(&paragraphs[last]).next_back() == Some(']')) {
            paragraphs[at..=last].iter_mut().filter(|it| it.kind.is_running()).for_each(|it| it.kind = kind);
        }
    }
}

/// "①" opens a note if the same sign clings to a word above it. Otherwise it counts the items of a list.
fn mark_circled_notes(split: &SplitText, paragraphs: &mut [Paragraph]) {
    for at in 0..paragraphs.len() {
        let sign @ '①'..='⑳' = paragraphs[at].initial else { continue };
        let refers = |above: &Paragraph| {
            let mut pairs = split.chars(above).zip(split.chars(above).skip(1));
            pairs.any(|(before, c)| c == sign && (before.is_alphabetic() || matches!(before, '.' | '»' | '”' | '》')))
        };
        if paragraphs[at].kind.is_running() && paragraphs[at.saturating_sub(NEARBY)..at].iter().any(refers) {
            paragraphs[at].kind = BlockKind::Note;
        }
    }
}

/// Journals set "Table 1" on a line of its own, above the table's title.
fn mark_caption_titles(split: &SplitText, paragraphs: &mut [Paragraph]) {
    for at in 1..paragraphs.len() {
        let (number, title) = (&paragraphs[at - 1], &paragraphs[at]);
        let is_number =
            number.kind == BlockKind::Caption && split.tokens(number).len() == 2 && is_caption(split, number);
        let is_next_line = || {
            split.span(title).start <= split.span(number).end + 2
                && split
                    .words
                    .text
                    .chars(split.span(number).end..split.span(title).start)
                    .filter(|&c| c == '\n')
                    .count()
                    == 1
        };
        if is_number && is_next_line() && title.kind == BlockKind::Paragraph && split.tokens(title).len() <= FIELD_WORDS
        {
            paragraphs[at].kind = BlockKind::Caption;
        }
    }
}

/// A row of dashes or stars.
fn is_rule(split: &SplitText, line: &Paragraph) -> bool {
    split.chars(line).nth(2).is_some() && split.chars(line).all(|c| "=-_*~—".contains(c) || c.is_whitespace())
}

/// "Copyright 1911 by ..." or "Copyright (c) 2008 ...".
fn is_copyright_notice(split: &SplitText, paragraph: &Paragraph) -> bool {
    let tokens = &split.words.tokens[split.tokens(paragraph)];
    tokens.len() <= CAPTION_WORDS
        && split.chars(paragraph).take(9).map(|c| c.to_ascii_lowercase()).eq("copyright".chars())
        && tokens.iter().skip(1).find(|word| word.length > 1).is_some_and(|word| split.words.opens_with_year(word))
}

fn aside(split: &SplitText, paragraph: &Paragraph) -> Option<BlockKind> {
    let tokens = split.tokens(paragraph);
    if tokens.is_empty() {
        return is_rule(split, paragraph).then_some(BlockKind::Other);
    }
    match paragraph.initial {
        '©' if tokens.len() <= FIELD_WORDS => return Some(BlockKind::Other),
        'C' if is_copyright_notice(split, paragraph) => return Some(BlockKind::Other),
        '^' | '↑' | '†' | '¹' | '²' | '³' | '⁴'..='⁹' => return Some(BlockKind::Note),
        '[' | '［' if split.is_numbered(paragraph) && !opens_with_citation(split, paragraph) => {
            return Some(BlockKind::Note);
        }
        _ => {}
    }
    if tokens.len() <= CAPTION_WORDS && is_caption(split, paragraph) {
        return Some(BlockKind::Caption);
    }
    let (label, after) = split.opening_label(tokens.clone())?;
    let is_field = after < tokens.end && split.words.is_followed_by(after - 1, &[':', '：']);
    let is_line = tokens.len() <= LINE_WORDS && !split.ends_in_final_mark(paragraph);
    match label {
        Label::References if is_field && (is_fragment(split, paragraph) || split.has_year(paragraph)) => {
            Some(BlockKind::Reference)
        }
        // "Source: Reuters." is a credit, but "Note: the pump must be off." is running text.
        Label::Notes if is_field && is_fragment(split, paragraph) => Some(BlockKind::Note),
        Label::Figure if is_field && tokens.len() <= CAPTION_WORDS => Some(BlockKind::Caption),
        Label::Credits if is_field => Some(BlockKind::Other),
        Label::Field | Label::Links if is_field && tokens.len() <= FIELD_WORDS => Some(BlockKind::Other),
        Label::Byline if is_line && (after == tokens.end || !split.words.opens_small(after)) => Some(BlockKind::Other),
        Label::Greeting if paragraph.sentences.len() == 1 && is_greeting(split, paragraph) => Some(BlockKind::Other),
        _ => None,
    }
}

/// A citation mark may open a line of running text: "[17] shows that ...", "[4]. The next ...".
fn opens_with_citation(split: &SplitText, paragraph: &Paragraph) -> bool {
    let tokens = split.tokens(paragraph);
    let after_bracket = split.chars(paragraph).take(8).skip_while(|c| !matches!(c, ']' | '］')).nth(1);
    matches!(after_bracket, Some('.' | ',' | ')' | ';'))
        || tokens.len() > 1 && split.words.opens_small(tokens.start + 1)
}

fn is_fragment(split: &SplitText, paragraph: &Paragraph) -> bool {
    let tokens = &split.words.tokens[split.tokens(paragraph)];
    let is_unfinished = !split.ends_in_final_mark(paragraph) || tokens.iter().any(|token| token.is(Shape::OPAQUE));
    tokens.len() <= 4 || tokens.len() <= FIELD_WORDS && is_unfinished
}

/// "Figure 2: ...", "Table 1. ..." or "3-رەسىم: ...", but not "Table 1 shows ...".
fn is_caption(split: &SplitText, paragraph: &Paragraph) -> bool {
    let (words, tokens) = (&split.words, split.tokens(paragraph));
    let (first, second) = (tokens.start, tokens.start + 1);
    let is_figure = |token: usize| matches!(split.opening_label(token..token + 1), Some((Label::Figure, _)));
    let is_count = |token: usize| {
        words.is_counter(token) || words.tokens[token].is(Shape::HAS_DIGIT) && words.tokens[token].length <= 3
    };
    let last = if second < tokens.end && (is_count(second) && is_figure(first) || is_count(first) && is_figure(second))
    {
        second
    } else if words.label_after_number(first) == Some(Label::Figure) {
        first
    } else {
        return false;
    };
    let is_set_off = words.is_followed_by(last, &[':', '：', '.', '-', '–', '—', '|']);
    let is_capital_next = last + 1 < tokens.end
        && !words.language.conventions().is_script_neutral
        && words.tokens[last + 1].is(Shape::CAPITALIZED);
    let is_line = tokens.len() <= FIELD_WORDS && paragraph.sentences.len() == 1 && !split.ends_in_final_mark(paragraph);
    is_set_off || is_capital_next || is_line && !words.tokens[last].has(Traits::CASE)
}

/// A greeting is short and is no statement: "Dear Ms. Li,", "Hello, everyone!", "ئەسسالامۇ ئەلەيكۇم.".
fn is_greeting(split: &SplitText, line: &Paragraph) -> bool {
    let tokens = split.tokens(line);
    let Some((Label::Greeting, after)) = split.opening_label(tokens.clone()) else { return false };
    let last = split.chars(line).next_back();
    let is_address = matches!(last, Some(',' | '،' | '，' | ':' | '：' | '!' | '！'));
    let is_quoted =
        split.words.tokens[tokens.start].start as usize > split.span(line).start + 1 || !line.initial.is_alphabetic();
    !is_quoted && (tokens.end - after <= 2 || is_address && tokens.len() <= LINE_WORDS)
}

/// Judgments and patents number their paragraphs as others number notes.
fn keep_numbered_text(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let is_numbered_note = |it: &Paragraph| it.kind == BlockKind::Note && it.initial == '[';
    let Some(first) = paragraphs.iter().position(is_numbered_note) else { return };
    let words: usize = paragraphs.iter().filter(|it| is_numbered_note(it)).map(|it| split.tokens(it).len()).sum();
    let all = split.words.tokens.len();
    if 2 * words > all && 5 * split.tokens(&paragraphs[first]).start < all {
        paragraphs.iter_mut().filter(|it| is_numbered_note(it)).for_each(|it| it.kind = BlockKind::Paragraph);
    }
}
