//! The title, and the names, addresses and dates that stand around it.

use std::ops::Range;

use super::hyphens::Words;
use super::passages::{Body, Passage, are_alike};
use super::{Kind, openings};
use crate::characters::{is_letter, is_stopped, letters};

/// A cover may hold only a picture or a publisher's name.
const TITLE_PAGES: u32 = 3;
const MOST_WORDS: usize = 40;

/// Finds the title. What comes before the first running text, and heads nothing, becomes [`Kind::Other`].
pub fn take(passages: &mut Vec<Passage<'_>>, body: &Body, words: &Words, declared: &str) -> Option<String> {
    let declared = declared.split_whitespace().collect::<Vec<_>>().join(" ");
    let first_page = passages.first().map_or(0, |passage| passage.first().page);
    let opening = passages.iter().take_while(|it| it.first().page < first_page + TITLE_PAGES).count();
    let prose = passages[..opening].iter().position(is_prose);
    // A sidebar or a box may come before the title, but on the same page.
    let last_page = prose.map_or(u32::MAX, |at| passages[at].first().page);
    let candidates = passages[..opening].iter().take_while(|it| it.first().page <= last_page).count();

    let Some(range) = printed(passages, candidates, body, &declared) else {
        return (!is_file_name(&declared)).then_some(declared);
    };
    let mut title = String::new();
    for line in passages[range.clone()].iter().flat_map(|passage| passage.lines) {
        words.prepare(&mut title, &line.text);
        title.push_str(&line.text);
    }
    title.truncate(title.trim_end_matches(['*', '∗', '†', ' ']).len());
    mark_front_matter(passages, &range, prose, body);
    if range.start == 0 && range.end < passages.len() {
        passages.drain(range);
    }
    Some(title)
}

/// `prose` is the first running text, if the opening pages have any.
fn mark_front_matter(passages: &mut [Passage<'_>], title: &Range<usize>, prose: Option<usize>, body: &Body) {
    let title_page = passages[title.start].first().page;
    let opening = passages.partition_point(|it| it.first().page < passages[0].first().page + TITLE_PAGES);
    let end = prose.unwrap_or(opening).max(title.end);
    for at in (0..end).rev() {
        let (passage, page) = (&passages[at], passages[at].first().page);
        let next = passages.get(at + 1).filter(|next| next.first().page == page);
        let is_kept = match passage.kind {
            _ if title.contains(&at) => false,
            Kind::Heading => {
                let is_numbered = openings::section_depth(&passage.text).is_some();
                let opens_text = next.is_some_and(|next| at + 1 == end || (is_numbered && next.kind == Kind::Heading));
                let heads_something = next.is_some_and(|next| !are_cover_lines(passage, next));
                opens_text || (page > title_page && (heads_something || openings::is_chapter_label(&passage.text)))
            }
            Kind::Paragraph | Kind::Item => {
                page > title_page || prose.is_none() || (at >= title.end && is_short_paragraph(passage, body))
            }
            _ => true,
        };
        if !is_kept {
            passages[at].kind = Kind::Other;
        }
    }
}

/// Two short lines of one size, such as an author and a publisher.
fn are_cover_lines(passage: &Passage<'_>, next: &Passage<'_>) -> bool {
    let is_label = next.words() < 8 && !next.kind.is_running_text() && !openings::has_leaders(&next.text);
    is_label && are_alike(passage.first().size, next.first().size)
}

fn is_prose(passage: &Passage<'_>) -> bool {
    let has_sentence = is_stopped(&passage.text) || passage.text.contains(". ") || passage.fills_column();
    passage.kind.is_running_text() && passage.words() >= 15 && has_sentence && !is_names(&passage.text)
}

fn is_short_paragraph(passage: &Passage<'_>, body: &Body) -> bool {
    let is_set_as_text = passage.lines.iter().all(|line| are_alike(line.size, body.size) && line.face == body.face);
    is_set_as_text && is_stopped(&passage.text) && !is_names(&passage.text)
}

/// Authors and addresses are nearly all capitalised.
fn is_names(text: &str) -> bool {
    let count = |case: fn(char) -> bool| text.split(' ').filter(|word| word.starts_with(case)).count();
    count(char::is_uppercase) > 2 * count(char::is_lowercase)
}

/// The passages that print the title: those that the file names, or else the largest of the first page that has any.
fn printed(passages: &[Passage<'_>], candidates: usize, body: &Body, declared: &str) -> Option<Range<usize>> {
    let may_be_title = |it: &Passage<'_>| {
        let is_address = it.text.contains("www.") || it.text.contains("://");
        it.words() <= MOST_WORDS && it.text.chars().filter(|&c| is_letter(c)).count() > 2 && !is_address
    };
    let stands_out = |&at: &usize| may_be_title(&passages[at]) && body.is_outdone_by(passages[at].first());
    let declared = letters(declared);
    if let Some(at) = (0..candidates).filter(stands_out).find(|&at| letters(&passages[at].text) == declared) {
        return Some(at..at + 1);
    }
    let page = passages[(0..candidates).find(stands_out)?].first().page;
    let on_page = (0..candidates).filter(|&at| passages[at].first().page == page).filter(stands_out);
    let largest = on_page.clone().map(|at| passages[at].first().size).fold(0.0, f32::max);
    let start = on_page.clone().find(|&at| passages[at].first().size > 0.98 * largest)?;
    let is_alike =
        |it: &Passage<'_>| are_alike(it.first().size, largest) && it.first().face == passages[start].first().face;
    let is_cover = !passages[..candidates].iter().any(|it| it.first().page == page && is_prose(it));
    let widest_gap = if is_cover { 3.0 } else { 0.6 };
    let continues = |it: &&Passage<'_>| is_alike(it) && it.above < widest_gap && largest > 1.25 * body.size;
    let end = start + 1 + passages[start + 1..candidates].iter().take(2).take_while(continues).count();
    // The first of several like headings is a chapter's, unless it has a page or the top of one to itself.
    let has_fellows = passages[end..].iter().any(|it| it.kind == Kind::Heading && is_alike(it));
    let heads_text = passages.get(end).is_some_and(|next| next.first().page == page && is_prose(next));
    let is_numbered = openings::section_depth(&passages[start].text).is_some();
    let is_chapter = has_fellows && (heads_text || is_numbered);
    let is_late = passages[..start].iter().any(is_prose) && largest < 1.4 * body.size;
    (!is_chapter && !is_late).then_some(start..end)
}

/// Programs fill the title in with the name of a file, or with their own.
fn is_file_name(title: &str) -> bool {
    let title = title.to_lowercase();
    let extension = title.rsplit_once('.').map_or("", |(_, extension)| extension);
    let has_extension = (2..=4).contains(&extension.len()) && extension.bytes().all(|it| it.is_ascii_alphanumeric());
    let is_identifier = !title.contains(' ') && title.contains(|c: char| c == '_' || c.is_ascii_digit());
    let is_default = ["untitled", "microsoft word", "microsoft powerpoint", "powerpoint presentation"];
    !title.contains(is_letter) || has_extension || is_identifier || is_default.iter().any(|it| title.starts_with(it))
}
