//! Tells running text from what stands around it.

use super::passages::{Body, Passage, are_alike};
use super::{Kind, openings};
use crate::characters::{has_stop, is_stopped, is_wordy, starts_in_lower_case};
use crate::lines::Line;

/// Fewer words, with no final stop, are a label and not a paragraph.
const LEAST_WORDS: usize = 8;

pub fn assign(passages: &mut [Passage<'_>], body: &Body) {
    for passage in passages.iter_mut() {
        passage.kind = kind(passage, body);
    }
    for page in passages.chunk_by_mut(|a, b| a.first().page == b.first().page) {
        mark_notes(page, body);
        mark_contents(page);
    }
    // A caption may go on in a new paragraph, as when "Table 2" has a line to itself.
    for at in 1..passages.len() {
        let (label, passage) = (&passages[at - 1], &passages[at]);
        if label.kind == Kind::Caption
            && passage.above < 0.15
            && passage.kind != Kind::Table
            && (label.words() <= 2 || passage.lines.len() <= 2)
        {
            passages[at].kind = Kind::Caption;
        }
    }
}

fn kind(passage: &Passage<'_>, body: &Body) -> Kind {
    let (text, lines) = (&passage.text, passage.lines);
    let most = |test: &dyn Fn(&Line) -> bool| 2 * lines.iter().filter(|it| test(it)).count() > lines.len();
    let is_set_apart = passage.above > 0.3 || !are_alike(passage.first().size, body.size);
    if openings::has_leaders(text) || openings::is_keywords(text) {
        Kind::Other
    } else if openings::is_caption(text) && is_set_apart {
        Kind::Caption
    } else if most(&|line| line.face.is_monospaced) && !body.face.is_monospaced && !is_wordy(text, 0.9) {
        Kind::Code
    } else if most(&|line| line.is_tabular) {
        Kind::Table
    } else if !is_wordy(text, 0.5) {
        Kind::Other
    } else if openings::after_bullet(text).is_some() || openings::is_enumerated(text) {
        Kind::Item
    } else if is_prose(passage, body) {
        Kind::Paragraph
    } else {
        Kind::Other
    }
}

fn is_prose(passage: &Passage<'_>, body: &Body) -> bool {
    let (text, is_long) = (&passage.text, passage.words() >= LEAST_WORDS);
    let is_pausing = is_stopped(text) || text.ends_with([',', ';', '،', '؛', '，', '；']);
    if body.dwarfs(passage.first()) {
        return is_long && (is_stopped(text) || (passage.is_wrapped() && passage.lines.len() > 1));
    }
    let runs_on = passage.is_wrapped() && (passage.below > 0.5 || passage.lines.len() > 1);
    is_pausing
        || runs_on
        || (is_long && (has_stop(text) || !body.is_punctuated || (passage.fills_column() && is_wordy(text, 0.85))))
}

/// Notes are small, and no larger text stands under them. Endnotes have no larger text above, but are numbered.
fn mark_notes(page: &mut [Passage<'_>], body: &Body) {
    let full_sized = page.iter().filter(|it| it.kind.is_running_text() && !body.dwarfs(it.first()));
    // A real page has few enough to compare each with each.
    let full_sized: Vec<_> = full_sized.map(|it| (it.margins, it.last().baseline)).take(200).collect();
    let has_prose =
        page.iter().any(|it| it.kind.is_running_text() && are_alike(it.first().size, body.size) && it.lines.len() > 1);
    let mut is_in_notes = false;
    for passage in page.iter_mut() {
        let first = &passage.lines[0];
        let in_column = || full_sized.iter().filter(|((start, end), _)| *start < first.end && first.start < *end);
        let is_lowest = in_column().all(|&(_, baseline)| baseline < first.baseline);
        let is_marked = first.has_note_mark || first.text.starts_with(|c: char| c.is_numeric() || "*∗†‡".contains(c));
        let is_under_text = in_column().next().is_some() && (is_marked || (has_prose && passage.above > 0.3));
        let starts_notes = is_under_text || (is_marked && !starts_in_lower_case(&first.text));
        let is_small = body.dwarfs(first) && !matches!(passage.kind, Kind::Caption | Kind::Table);
        is_in_notes = is_small && ((is_lowest && (starts_notes || is_in_notes)) || first.has_note_mark);
        if is_in_notes {
            passage.kind = Kind::Note;
        }
    }
}

/// On a contents page, entries that wrap or have no dots are entries too.
fn mark_contents(page: &mut [Passage<'_>]) {
    let is_entry = |passage: &Passage<'_>| openings::has_leaders(&passage.text);
    if let (Some(first), Some(last)) = (page.iter().position(is_entry), page.iter().rposition(is_entry))
        && 3 * page[first..=last].iter().filter(|it| is_entry(it)).count() > last - first
    {
        page[first..=last].iter_mut().for_each(|passage| passage.kind = Kind::Table);
    }
    page.iter_mut().filter(|it| is_entry(it)).for_each(|passage| passage.kind = Kind::Other);
}
