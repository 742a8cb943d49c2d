//! Finds the headings of a plain string, and the short lines that are none: menus, contents and running heads.

use foldhash::HashMap;

use super::labels::Label;
use super::lists::list_label;
use super::paragraph::{Paragraph, SplitText};
use crate::document::BlockKind;
use crate::text::{Layout, Shape};

pub const MOST_HEADING_WORDS: usize = 12;
/// More short lines in a row than this are a list, a menu or verse.
const MOST_HEADINGS_IN_A_ROW: usize = 3;
/// The mean length of the lines of a menu. Those of verse are longer.
const MENU_WORDS: usize = 3;

/// Marks the short lines that stand before prose. In verse, lists and chat, a short line shows nothing.
pub fn mark(split: &SplitText, paragraphs: &mut Vec<Paragraph>) {
    let mut is_short: Vec<bool> = paragraphs.iter().map(|paragraph| is_short_line(split, paragraph)).collect();
    // One line in capitals is more often a warning or a cry.
    let titles: Vec<usize> = (0..paragraphs.len()).filter(|&at| is_set_as_title(split, &paragraphs[at])).collect();
    if titles.len() > 1 {
        titles.into_iter().for_each(|at| is_short[at] = true);
    }
    if !is_short.contains(&true) || !is_mostly_prose(split, paragraphs) {
        return;
    }
    for at in running_heads(split, paragraphs, &is_short) {
        (paragraphs[at].kind, is_short[at]) = (BlockKind::Other, false);
    }
    let mut start = 0;
    for run in is_short.chunk_by(|a, b| a == b) {
        let end = start + run.len();
        if run[0] {
            let follows_colon = paragraphs[..start].last().is_some_and(|it| split.chars(it).next_back() == Some(':'));
            let is_last = end == paragraphs.len();
            mark_run(split, &mut paragraphs[start..end], follows_colon, is_last);
        }
        start = end;
    }
    demote_contents_entries(split, paragraphs);
    set_levels(split, paragraphs);
    paragraphs.dedup_by(|title, number| join_title(split, number, title));
}

/// The short lines that recur beside a page's number, and those numbers.
fn running_heads(split: &SplitText, paragraphs: &[Paragraph], is_short: &[bool]) -> Vec<usize> {
    let is_page = |at: usize| {
        let tokens = split.tokens(&paragraphs[at]);
        is_short[at] && tokens.len() == 1 && split.words.tokens[tokens.start].is(Shape::NUMBER)
    };
    let mut by_words: HashMap<&[u64], Vec<[usize; 2]>> = HashMap::default();
    for page in (0..paragraphs.len()).filter(|&at| is_page(at)) {
        for line in [page.wrapping_sub(1), page + 1] {
            if is_short.get(line) == Some(&true) && !is_page(line) {
                by_words.entry(&split.words.keys[split.tokens(&paragraphs[line])]).or_default().push([page, line]);
            }
        }
    }
    by_words.into_values().filter(|pages| pages.len() > 1).flatten().flatten().collect()
}

/// A chapter that has hardly any text, and opens again further on, was only listed.
fn demote_contents_entries(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let mut later = foldhash::HashSet::default();
    let mut next_chapter = None;
    for line in paragraphs.iter_mut().rev().filter(|it| it.kind == BlockKind::Heading && is_chapter(split, it)) {
        let tokens = split.tokens(line);
        let is_empty = next_chapter.is_some_and(|next| next - tokens.end <= MOST_HEADING_WORDS);
        if !later.insert(&split.words.keys[tokens.start..tokens.end.min(tokens.start + 2)]) && is_empty {
            line.kind = BlockKind::Other;
        }
        next_chapter = Some(tokens.start);
    }
}

/// Makes one heading of "Chapter 2" and the title on the line under it.
fn join_title(split: &SplitText, number: &mut Paragraph, title: &Paragraph) -> bool {
    let is_joined = [&*number, title].iter().all(|line| line.kind == BlockKind::Heading)
        && is_bare_number(split, number)
        && number.initial != '#'
        && !title.is_sure_heading
        && depth(split, title).is_none()
        && list_label(split, title).is_none();
    if is_joined {
        number.sentences.end = title.sentences.end;
    }
    is_joined
}

/// "Chapter 2" or "IV.", without a title.
fn is_bare_number(split: &SplitText, line: &Paragraph) -> bool {
    let tokens = split.tokens(line);
    match tokens.len() {
        1 => depth(split, line).is_some() || split.words.label_after_number(tokens.start).is_some(),
        2 => is_chapter(split, line) && split.words.label_after_number(tokens.start).is_none(),
        _ => false,
    }
}

/// "THE FLOOD." or "Why Did the Wall Fail?", whose capitals show a heading in spite of the mark.
fn is_set_as_title(split: &SplitText, line: &Paragraph) -> bool {
    const SAMPLE: usize = 2000;

    let (words, tokens) = (&split.words, split.tokens(line));
    if line.kind != BlockKind::Paragraph || !(1..=MOST_HEADING_WORDS).contains(&tokens.len()) {
        return false;
    }
    let is_unquoted = words.tokens[tokens.start].start as usize == split.span(line).start;
    match split.chars(line).next_back() {
        Some('.') if is_unquoted => {
            let mut letters = split.chars(line).filter(|c| c.is_alphabetic()).peekable();
            letters.peek().is_some()
                && letters.all(char::is_uppercase)
                && !split.chars(line).any(|c| c == ':')
                && words.text.chars(0..words.text.len().min(SAMPLE)).any(char::is_lowercase)
        }
        Some('?') if is_unquoted && line.sentences.len() == 1 => {
            let long_words = words.tokens[tokens].iter().skip(1).filter(|word| word.length > 3);
            long_words.clone().count() > 1 && long_words.clone().all(|word| words.opens_with_capital(word))
        }
        _ => false,
    }
}

/// "Preface" or "Epilogue": a part beside the chapters.
pub fn is_division(split: &SplitText, line: &Paragraph) -> bool {
    let tokens = split.tokens(line);
    split.opening_label(tokens.clone()) == Some((Label::Division, tokens.end))
}

fn is_mostly_prose(split: &SplitText, paragraphs: &[Paragraph]) -> bool {
    let running = paragraphs.iter().filter(|paragraph| paragraph.kind.is_running());
    let (mut prose, mut all) = (0, 0);
    for sentence in running.flat_map(|paragraph| &split.sentences[paragraph.sentences.clone()]) {
        all += sentence.tokens.len();
        prose += sentence.tokens.len() * usize::from(sentence.layout.contains(Layout::FINAL_MARK));
    }
    2 * prose > all
}

fn is_short_line(split: &SplitText, paragraph: &Paragraph) -> bool {
    let tokens = split.tokens(paragraph);
    if paragraph.kind != BlockKind::Paragraph || !(1..=MOST_HEADING_WORDS).contains(&tokens.len()) {
        return false;
    }
    let is_numbered_chapter =
        || is_chapter(split, paragraph) && tokens.len() > 1 && split.words.is_counter(tokens.start + 1);
    if split.ends_in_final_mark(paragraph) {
        // "Chapter 3." and "Chapter 3. The Flood.", but not "Chapter 3 tells of the flood."
        return is_numbered_chapter() && split.words.is_followed_by(tokens.start + 1, &['.', ':']);
    }
    let runs_on = matches!(
        split.chars(paragraph).rfind(|c| !matches!(c, '"' | '”' | '»')),
        Some(',' | ';' | ':' | '،' | '؛' | '，' | '；' | '：' | '-' | '—')
    );
    let is_speech = matches!(paragraph.initial, '—' | '–' | 'ـ');
    let has_own_sentence = paragraph.sentences.len() > 1 && split.sentences[paragraph.sentences.start].tokens.len() > 2;
    let is_wrapped = split.units(paragraph).contains(&b'\n'.into());
    !runs_on && !is_wrapped && !is_speech && !has_own_sentence && !split.words.opens_small(tokens.start)
}

/// Decides what consecutive short lines are.
fn mark_run(split: &SplitText, run: &mut [Paragraph], follows_colon: bool, is_last: bool) {
    let is_counted = run.windows(2).any(|pair| depth(split, &pair[0]) == Some(1) && depth(split, &pair[1]) == Some(1));
    let is_long = run.len() > MOST_HEADINGS_IN_A_ROW;
    let words: usize = run.iter().map(|line| split.tokens(line).len()).sum();
    let chapters = run.iter().filter(|line| is_chapter(split, line) || depth(split, line) > Some(1)).count();
    let (is_contents, is_menu) = (is_long && 2 * chapters >= run.len(), is_long && words <= MENU_WORDS * run.len());
    let last = run.len() - 1;
    let has_number_above = last > 0 && is_bare_number(split, &run[last - 1]) && is_chapter(split, &run[last - 1]);
    let is_titled_chapter = has_number_above && !is_last && !is_chapter(split, &run[last]);
    let ends_count = last > 0 && depth(split, &run[last - 1]).is_some() && depth(split, &run[last]).is_none();
    for (place, line) in run.iter_mut().enumerate() {
        let tokens = &split.words.tokens[split.tokens(line)];
        let is_date_or_address =
            2 * tokens.iter().filter(|token| token.is(Shape::NUMBER | Shape::OPAQUE)).count() > tokens.len();
        let opens_text = place == last && !is_last;
        // A bare number is more often a page's than a chapter's.
        let is_part = is_chapter(split, line) || tokens.len() > 1 && depth(split, line).is_some();
        line.kind = match () {
            () if is_titled_chapter && place + 1 >= last => BlockKind::Heading,
            () if opens_text && (is_chapter(split, line) || is_contents && is_part) => BlockKind::Heading,
            () if opens_text && (is_division(split, line) || ends_count) => BlockKind::Heading,
            () if list_label(split, line) == Some(Label::Contents) && is_counted => BlockKind::Heading,
            () if is_contents => BlockKind::Other,
            () if follows_colon || is_counted => BlockKind::Item,
            () if is_menu && !opens_text => BlockKind::Other,
            () if is_last || is_long && !is_menu => BlockKind::Paragraph,
            () if is_date_or_address && !is_part => BlockKind::Other,
            () => BlockKind::Heading,
        };
    }
}

/// Chapters are the top level, numbered headings go by their numbers, and others stand under the latest of those.
fn set_levels(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let (mut under_chapter, mut latest) = (0, 0);
    for heading in paragraphs.iter_mut().filter(|paragraph| paragraph.kind == BlockKind::Heading) {
        if heading.is_sure_heading {
            latest = heading.level;
        } else if is_chapter(split, heading) {
            (under_chapter, latest, heading.level, heading.is_sure_heading) = (1, 1, 1, true);
        } else if is_division(split, heading) {
            (latest, heading.level, heading.is_sure_heading) = (0, 1, true);
        } else if let Some(depth) = depth(split, heading) {
            latest = if depth == 1 { 1 + under_chapter } else { depth };
            heading.level = latest;
        } else {
            heading.level = latest + 1;
        }
    }
}

/// How many parts the number at the start of a line has: 2 for "3.1 Data".
fn depth(split: &SplitText, line: &Paragraph) -> Option<u8> {
    let first = split.tokens(line).start;
    let number = &split.words.tokens[first];
    let dots = split.words.text.chars(number.span()).filter(|&c| c == '.').count();
    let counts = split.words.is_counter(first) && (number.is(Shape::NUMBER) || split.is_numbered(line));
    counts.then_some(1 + dots.min(5) as u8)
}

/// "Chapter Two", "ئىككىنچى باب", "2-باب" or "第二章".
fn is_chapter(split: &SplitText, line: &Paragraph) -> bool {
    let tokens = split.tokens(line);
    let has_label = |token: usize| matches!(split.opening_label(token..tokens.end), Some((Label::Chapter, _)));
    let counts = |token: usize| {
        split.words.is_counter(token) || split.words.tokens[token].length == 1 || is_number_word(split, token)
    };
    let has_label_and_count =
        |label: usize, count: usize| label.max(count) < tokens.end && has_label(label) && counts(count);
    let first = tokens.start;
    has_label_and_count(first, first + 1)
        || has_label_and_count(first + 1, first)
        || has_label_and_count(first + 2, first + 1) && counts(first)
        || split.words.label_after_number(first) == Some(Label::Chapter)
        || line.initial == '第' && split.chars(line).take(6).any(|c| c == '章')
}

fn is_number_word(split: &SplitText, token: usize) -> bool {
    matches!(split.opening_label(token..token + 1), Some((Label::Count, _)))
}
