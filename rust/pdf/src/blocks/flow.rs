//! Joins the passages of each paragraph. Notes and figures that interrupt it come after it.

use super::hyphens::Words;
use super::passages::{Passage, are_alike};
use super::{Block, Kind, openings};
use crate::characters::{is_stopped, is_wordy, starts_in_lower_case};
use crate::drawing::Bookmark;

/// A paragraph may be interrupted by a page or two of tables.
const FURTHEST_PAGE: u32 = 3;

/// A block that may still grow.
struct Draft<'a> {
    block: Block,
    characters: usize,
    last: &'a Passage<'a>,
}

impl<'a> Draft<'a> {
    fn new(passage: &'a Passage<'a>, words: &Words) -> Self {
        let block = Block { kind: passage.kind, text: String::new(), level: passage.level, pages: Vec::new() };
        let mut draft = Self { block, characters: 0, last: passage };
        draft.extend(passage, words);
        draft
    }

    fn extend(&mut self, passage: &'a Passage<'a>, words: &Words) {
        let Block { kind, text, pages, .. } = &mut self.block;
        for line in passage.lines {
            let before = text.len();
            if matches!(kind, Kind::Table | Kind::Code) && before > 0 {
                text.push('\n');
            } else {
                words.prepare(text, &line.text);
            }
            // One character is added or taken away, or none.
            self.characters = self.characters.saturating_add_signed(text.len().cmp(&before) as isize);
            if pages.last().is_none_or(|&(_, page)| page != line.page) {
                pages.push((self.characters, line.page));
            }
            let added = openings::after_bullet(&line.text).filter(|_| before == 0).unwrap_or(&line.text);
            let is_kept = |&(at, c): &(usize, char)| c != '\u{ad}' || at + c.len_utf8() == added.len();
            for (_, c) in added.char_indices().filter(is_kept) {
                text.push(c);
                self.characters += 1;
            }
        }
        self.last = passage;
    }

    /// `is_interrupted` says that other passages came between.
    fn is_continued_by(&self, next: &Passage<'_>, is_interrupted: bool) -> bool {
        let (last, first) = (self.last.last(), next.first());
        let runs_on = starts_in_lower_case(&next.text);
        let is_open = !is_stopped(&last.text) || (runs_on && !last.text.ends_with(':'));
        let is_cut = last.column != first.column || is_interrupted || next.above > 1.0;
        let is_text = match next.kind {
            Kind::Paragraph => true,
            // A line may well start with a dash, or with a number and a stop.
            Kind::Item => {
                self.block.kind == Kind::Paragraph
                    && next.above.is_infinite()
                    && openings::after_bullet(&next.text).is_none()
            }
            Kind::Other => {
                next.above > 1.0
                    && (is_stopped(&next.text) || (runs_on && is_wordy(&next.text, 0.7)))
                    && !openings::has_leaders(&next.text)
            }
            _ => false,
        };
        let fits = runs_on || (is_cut && self.last.is_full && (self.block.kind == Kind::Item || !next.is_indented()));
        is_open && is_text && fits && are_alike(last.size, first.size) && first.page <= last.page + FURTHEST_PAGE
    }
}

pub fn blocks(passages: &[Passage<'_>], unprinted: &[&Bookmark], words: &Words) -> Vec<Block> {
    let mut drafts: Vec<Draft<'_>> = Vec::new();
    // The last running text, until a heading or a formula closes it.
    let mut open: Option<usize> = None;
    // Text that stopped in mid-sentence at the foot of a column. A figure with text of its own may come next.
    let mut waiting: Option<usize> = None;
    for passage in passages {
        if let Some(label) = drafts.last_mut().filter(|draft| draft.last.labels_heading) {
            (label.block.kind, label.block.level, open) = (passage.kind, passage.level, None);
            label.extend(passage, words);
            continue;
        }
        let resumed = waiting.filter(|_| passage.above > 0.5 && starts_in_lower_case(&passage.text));
        let continues = |&at: &usize| drafts[at].is_continued_by(passage, at + 1 < drafts.len());
        match resumed.filter(continues).or(open.filter(continues)) {
            Some(at) => {
                drafts[at].extend(passage, words);
                (open, waiting) = (Some(at), waiting.filter(|&it| it != at));
            }
            None => {
                let current = open.map(|at| drafts[at].last);
                if passage.kind.is_running_text() && !current.is_some_and(|current| is_aside(passage, current)) {
                    open = Some(drafts.len());
                } else if passage.kind == Kind::Heading || current.is_some_and(|current| is_display(passage, current)) {
                    open = None;
                }
                drafts.push(Draft::new(passage, words));
            }
        }
        let is_cut_off = |it: &Passage<'_>| it.below.is_infinite() && it.is_wrapped() && !is_stopped(&it.text);
        if let Some(at) = open.filter(|&at| is_cut_off(drafts[at].last)) {
            waiting = Some(at);
        }
    }
    let mut blocks = Vec::with_capacity(drafts.len());
    let (mut sections, mut drafts) = (unprinted.iter().peekable(), drafts.into_iter().peekable());
    let mut follows_display = false;
    while let Some(Draft { block, last, .. }) = drafts.next() {
        while let Some(section) = sections.next_if(|section| section.page <= block.pages[0].1) {
            let pages = vec![(0, section.page)];
            blocks.push(Block { kind: Kind::Section, text: section.title.clone(), level: section.level, pages });
        }
        let is_text = block.kind.is_running_text();
        let leads_to_display = drafts.peek().is_some_and(|next| is_display(next.last, last));
        set_fragments_apart(block, follows_display, leads_to_display, &mut blocks);
        follows_display = !is_text;
    }
    blocks
}

/// Smaller text, such as a box or the words in a figure, while a sentence of `current` waits for its end.
fn is_aside(passage: &Passage<'_>, current: &Passage<'_>) -> bool {
    let is_smaller =
        passage.first().size < current.last().size && !are_alike(passage.first().size, current.last().size);
    is_smaller && current.is_full && !is_stopped(&current.text) && passage.first().page <= current.last().page + 1
}

/// A formula or an example that stands inside the sentence that `current` ends with.
fn is_display(passage: &Passage<'_>, current: &Passage<'_>) -> bool {
    let is_next = passage.first().column == current.last().column
        && passage.first().baseline - current.last().baseline < 4.0 * current.last().size;
    matches!(passage.kind, Kind::Other | Kind::Table | Kind::Code)
        && is_next
        && !(current.is_full && passage.above > 1.0)
}

/// The halves of a sentence on either side of a formula mean nothing without it.
fn set_fragments_apart(mut block: Block, follows_display: bool, leads_to_display: bool, blocks: &mut Vec<Block>) {
    if block.kind == Kind::Paragraph && follows_display && starts_in_lower_case(&block.text) {
        let end = sentence_starts(&block.text).next().unwrap_or(block.text.len());
        let rest = split_off(&mut block, end);
        blocks.push(Block { kind: Kind::Other, ..std::mem::replace(&mut block, rest) });
    }
    let is_unfinished = block.text.ends_with(':') || !is_stopped(&block.text);
    let has_case = block.text.contains(char::is_uppercase) && block.text.ends_with(|c: char| c < '\u{590}');
    let start = (block.kind == Kind::Paragraph && leads_to_display && is_unfinished && has_case)
        .then(|| sentence_starts(&block.text).last().unwrap_or(0));
    let fragment = start.map(|start| Block { kind: Kind::Other, ..split_off(&mut block, start) });
    blocks.extend([block].into_iter().chain(fragment).filter(|block| !block.text.is_empty()));
}

/// Only the sure ones: a capital after a stop that follows no initial or short abbreviation.
fn sentence_starts(text: &str) -> impl Iterator<Item = usize> {
    let starts = text.match_indices(". ").map(|(at, stop)| at + stop.len());
    starts.filter(|&start| {
        let word = text[..start - 2].rsplit(' ').next().unwrap_or_default();
        let is_abbreviation = word.contains('.') || (word.len() <= 3 && word.starts_with(char::is_uppercase));
        text[start..].starts_with(char::is_uppercase) && !is_abbreviation
    })
}

/// Leaves the text before byte `at` in `block`, and returns the rest.
fn split_off(block: &mut Block, at: usize) -> Block {
    let offset = block.text[..at].chars().count();
    let first = block.pages.partition_point(|&(start, _)| start <= offset) - 1;
    let pages = block.pages[first..].iter().map(|&(start, page)| (start.saturating_sub(offset), page)).collect();
    let text = block.text.split_off(at);
    block.text.truncate(block.text.trim_end().len());
    block.pages.retain(|&(start, _)| start == 0 || start < offset);
    Block { text, pages, ..*block }
}
