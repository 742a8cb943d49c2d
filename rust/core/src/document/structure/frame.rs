//! Marks what stands around a work: a title page, an e-book's licence, or the particulars above a transcript.

use super::headings::is_division;
use super::labels::Label;
use super::lists::list_label;
use super::paragraph::{Paragraph, SplitText};
use crate::document::{Block, BlockKind};
use crate::text::Shape;

/// The most words before the contents, preface or abstract that may be a title page.
const TITLE_PAGE_WORDS: usize = 300;
/// A longer line is running text, even without a final mark.
const PARTICULARS_WORDS: usize = 20;

/// Marks all that is outside "*** START OF THE EBOOK ***" and "*** END OF THE EBOOK ***".
pub fn mark_licence(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let Some(first) = paragraphs.iter().find_map(|line| banner_opens(split, line)) else { return };
    let mut is_in_work = !first;
    for paragraph in paragraphs {
        let opens = banner_opens(split, paragraph);
        if opens.is_some() || !is_in_work {
            paragraph.set_aside();
        }
        is_in_work = opens.unwrap_or(is_in_work);
    }
}

/// If the line is a banner, whether it is the one that opens the work.
fn banner_opens(split: &SplitText, line: &Paragraph) -> Option<bool> {
    const LONGEST_BANNER: usize = 200;

    if line.initial != '*' || !split.chars(line).take(3).eq("***".chars()) {
        return None;
    }
    let text: String = split.chars(line).take(LONGEST_BANNER).map(|c| c.to_ascii_lowercase()).collect();
    let text = text.trim_start_matches(['*', ' ']);
    let opens = text.starts_with("start of");
    ((opens || text.starts_with("end of")) && (text.contains("ebook") || text.contains("etext"))).then_some(opens)
}

/// Marks the authors, addresses and imprint above the contents, preface or abstract. The title and any sentences stay.
pub fn mark_title_page(split: &SplitText, paragraphs: &mut [Paragraph]) {
    let Some(first) = paragraphs.iter().position(|it| it.kind != BlockKind::Other) else { return };
    let paragraphs = &mut paragraphs[first..];
    let reach = split.tokens(&paragraphs[0]).start + TITLE_PAGE_WORDS;
    let ends_page = |line: &Paragraph| {
        line.kind == BlockKind::Heading
            && (is_division(split, line) || list_label(split, line) == Some(Label::Contents))
    };
    let Some(end) = paragraphs.iter().take_while(|it| split.tokens(it).start < reach).position(ends_page) else {
        return;
    };
    let is_text = |it: &Paragraph| it.kind.is_running() && split.ends_in_final_mark(it);
    let mut has_title = false;
    for at in 0..end {
        let (heads_text, line) = (is_text(&paragraphs[at + 1]), &mut paragraphs[at]);
        let is_heading = line.kind == BlockKind::Heading;
        if is_text(line) || !is_heading && !line.kind.is_running() {
            continue;
        }
        let has_digits = split.words.tokens[split.tokens(line)].iter().any(|word| word.is(Shape::HAS_DIGIT));
        if is_heading && (line.is_sure_heading || heads_text || !has_title && !has_digits) {
            has_title = true;
        } else if is_heading || is_particulars(split, line) {
            line.set_aside();
        }
    }
}

/// An opening "Introduction" or "Background" is no title, and must not become a keyphrase.
pub fn mark_generic_title(split: &SplitText, paragraphs: &mut [Paragraph]) {
    if let Some(first) = paragraphs.first_mut().filter(|first| first.kind == BlockKind::Heading) {
        let (words, tokens) = (&split.words, split.tokens(first));
        first.is_mere_label |= words.labels.is_generic(&words.tokens[tokens.clone()], &words.keys[tokens]);
    }
}

/// Marks the date, length and attendees above the first turn.
pub fn mark_transcript_head(split: &SplitText, paragraphs: &mut [Paragraph], first_label: &Block) {
    let above = paragraphs.iter_mut().take_while(|it| split.span(it).start < first_label.span.start as usize);
    above.filter(|it| it.kind == BlockKind::Paragraph && is_particulars(split, it)).for_each(Paragraph::set_aside);
}

/// A name, an address or a date: short, and neither a sentence nor a point in a list.
fn is_particulars(split: &SplitText, line: &Paragraph) -> bool {
    let has_bullet = line.kind == BlockKind::Item && !line.initial.is_alphanumeric();
    split.tokens(line).len() <= PARTICULARS_WORDS && !split.ends_in_final_mark(line) && !has_bullet
}
