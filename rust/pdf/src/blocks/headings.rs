//! Headings, from how they are set and from the file's bookmarks.

use foldhash::{HashMap, HashSet};

use super::passages::{Body, Passage};
use super::{Kind, openings};
use crate::characters::{UNKNOWN, is_letter, is_stopped, letters, starts_in_lower_case};
use crate::drawing::Bookmark;

const MOST_WORDS: usize = 24;
/// A part, its chapter, its section and its subsection may follow each other. More are a list or a cover.
const MOST_IN_A_ROW: usize = 4;

pub fn find(passages: &mut [Passage<'_>], body: &Body) {
    let mut is_open = false;
    for passage in passages.iter_mut() {
        if is_heading(passage, body, is_open && passage.above < 0.3) {
            passage.kind = Kind::Heading;
        }
        is_open = passage.kind.is_running_text() && !is_stopped(&passage.text) && passage.is_full;
    }
    for run in passages.chunk_by_mut(|a, b| a.kind == b.kind).filter(|run| run[0].kind == Kind::Heading) {
        let surplus = if run.len() > MOST_IN_A_ROW { run.len() - 1 } else { 0 };
        run[..surplus].iter_mut().for_each(|passage| passage.kind = Kind::Other);
    }
    // What is no larger than the text, and has neither a number nor text under it, labels a figure or a table.
    for at in (0..passages.len()).rev() {
        let passage = &passages[at];
        let is_text = |it: &Passage<'_>| matches!(it.kind, Kind::Heading | Kind::Note) || it.kind.is_running_text();
        // The first entry of a list of references may not look like text.
        let mut next =
            passages[at + 1..].iter().take(3).take_while(|it| !matches!(it.kind, Kind::Caption | Kind::Table));
        let heads_text = next.any(is_text);
        let is_sure = passage.first().size > 1.05 * body.size || openings::section_depth(&passage.text).is_some();
        if passage.kind == Kind::Heading && !heads_text && !is_sure {
            passages[at].kind = Kind::Other;
        }
    }
}

/// `is_open` says that the text before it stops in the middle of a sentence.
fn is_heading(passage: &Passage<'_>, body: &Body, is_open: bool) -> bool {
    let (text, line) = (&passage.text, passage.first());
    if passage.lines.len() > 3 || passage.words() > MOST_WORDS || passage.kind == Kind::Caption {
        return false;
    }
    let is_numbered = openings::section_depth(text).is_some();
    let count = text.chars().filter(|&c| is_letter(c)).count();
    let is_label =
        count >= 2 && 3 * count > text.chars().count() && !text.contains(['=', '@']) && !text.contains(UNKNOWN);
    let is_listed =
        openings::has_leaders(text) || openings::is_keywords(text) || openings::after_bullet(text).is_some();
    let is_row = line.is_tabular && (!is_numbered || text.ends_with(char::is_numeric));
    if !is_label || is_listed || is_row || starts_in_lower_case(text) || text.ends_with([',', ';', '،', '؛']) {
        return false;
    }
    let is_sentence = is_stopped(text) && !text.ends_with(['!', '?', '؟', '？', ':', '：', ')', '»', '”']);
    if passage.lines.iter().all(|line| body.is_outdone_by(line)) {
        let is_large = line.size > 1.1 * body.size;
        return (!is_sentence || passage.words() <= 7 * (usize::from(is_numbered) + usize::from(is_large)))
            && (is_large || !is_open);
    }
    if is_sentence
        || text.ends_with(':')
        || is_open
        || passage.words() > 12
        || passage.kind == Kind::Note
        || (line.face.is_monospaced && !body.face.is_monospaced)
    {
        return false;
    }
    // Set like the text, so only two other signs together will do.
    let is_capitals = count > 3 && text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
    let (before, after) = (line.start - passage.margins.0, passage.margins.1 - line.end);
    let is_centred = before > 3.0 * line.size && (before - after).abs() < line.size;
    let has_own_font = line.face.name != body.face.name && line.size > 0.85 * body.size;
    let is_apart = passage.above > 0.35 && passage.below < passage.above + 0.1 && !passage.is_full;
    let is_subsection = openings::section_depth(text) > Some(1) && !body.dwarfs(line);
    let signs = [is_numbered, is_subsection, is_capitals, is_centred, has_own_font];
    let signs = signs.into_iter().filter(|&sign| sign).count();
    let is_plain_sign = is_numbered || (body.dwarfs(line) && !has_own_font);
    passage.kind != Kind::Table && ((signs >= 2 && passage.above > 0.1) || (signs == 1 && is_apart && !is_plain_sign))
}

/// "Chapter 2" and the title under it are one heading.
pub fn join_labels(passages: &mut [Passage<'_>]) {
    for at in 1..passages.len() {
        let (label, title) = (&passages[at - 1], &passages[at]);
        let is_label = |it: &Passage<'_>| it.kind == Kind::Heading && openings::is_chapter_label(&it.text);
        let is_title =
            title.kind == Kind::Heading && !is_label(title) && openings::section_depth(&title.text).is_none();
        if is_label(label)
            && is_title
            && label.first().page == title.first().page
            && title.first().size > 0.7 * label.first().size
        {
            (passages[at - 1].kind, passages[at - 1].labels_heading) = (Kind::Other, true);
        }
    }
}

/// Gives each heading its level. Returns the bookmarks that head nothing on their page.
pub fn rank<'b>(passages: &mut [Passage<'_>], bookmarks: &'b [Bookmark]) -> Vec<&'b Bookmark> {
    let (levels, mut unprinted) = match_bookmarks(passages, bookmarks);
    let has_headings = passages.iter().filter(|passage| passage.kind == Kind::Heading).count() > 1;
    // Files that were merged or scanned have a bookmark for each part or page: "scan001", "Page 2".
    let names: HashSet<_> = bookmarks.iter().map(|bookmark| letters(&bookmark.title)).collect();
    let is_outline =
        levels.len() > unprinted.len().max(1) || (!has_headings && 2 * names.len() > bookmarks.len().max(2));
    if !is_outline {
        unprinted.clear();
    }
    for &at in levels.keys() {
        passages[at].kind = Kind::Heading;
    }

    let style = |it: &Passage<'_>| ((it.first().size * 2.0).round() as i32, it.first().face.is_bold);
    let headings: Vec<_> = (0..passages.len()).filter(|&at| passages[at].kind == Kind::Heading).collect();
    let mut depths: HashMap<_, Vec<_>> = HashMap::default();
    for passage in headings.iter().map(|&at| &passages[at]) {
        depths.entry(style(passage)).or_default().push(openings::section_depth(&passage.text).unwrap_or(usize::MAX));
    }
    depths.values_mut().for_each(|depths| depths.sort_unstable());
    // A heading is one level under the last that looks more important.
    let mut open = Vec::new();
    for (&at, &end) in headings.iter().zip(headings.iter().skip(1).chain([&passages.len()])) {
        let (style, number) = (style(&passages[at]), openings::section_depth(&passages[at].text));
        let importance = (style, std::cmp::Reverse(number.unwrap_or(depths[&style][0])));
        let declared = levels.get(&at).copied().filter(|_| is_outline);
        // "Abstract" may be set a little larger than "1 Introduction".
        let is_peer =
            |((size, _), _)| number == Some(1) && size as f32 <= 1.12 * style.0 as f32 && depths[&style].len() > 2;
        let closes = |other, level| declared.map_or(other <= importance || is_peer(other), |own| level >= own);
        while open.pop_if(|&mut (other, level)| closes(other, level)).is_some() {}
        let level = declared.unwrap_or(open.last().map_or(1, |(_, level)| level + 1));
        passages[at].level = level;
        // Chapters do not belong to the contents page, or to a preface in a style of its own.
        let is_contents = passages[at + 1..end].iter().any(|passage| openings::has_leaders(&passage.text));
        if declared.is_some() || !(is_contents || (depths[&style].len() == 1 && number.is_none())) {
            open.push((importance, level));
        }
    }
    unprinted
}

/// The level of each passage that a bookmark names, by its index, and the other bookmarks in the order of the pages.
fn match_bookmarks<'b>(
    passages: &[Passage<'_>],
    bookmarks: &'b [Bookmark],
) -> (HashMap<usize, usize>, Vec<&'b Bookmark>) {
    let name = |text: &str| letters(openings::without_number(text));
    let mut printed = HashMap::default();
    for (at, passage) in
        passages.iter().enumerate().rev().filter(|(_, it)| !bookmarks.is_empty() && it.lines.len() <= 4)
    {
        let found = printed.entry((passage.first().page, name(&passage.text))).or_insert(at);
        if passage.kind == Kind::Heading {
            *found = at;
        }
    }
    let (mut levels, mut unprinted) = (HashMap::default(), Vec::<&Bookmark>::new());
    for bookmark in bookmarks.iter().filter(|bookmark| bookmark.title.contains(is_letter)) {
        let find = |name: String| (0..=1).find_map(|later| printed.get(&(bookmark.page + later, name.clone())));
        // "Chapter 2: Rivers" may be printed as two headings.
        let last_part = bookmark.title.rsplit([':', '.', '–', '—']).next().filter(|it| it.contains(is_letter));
        match find(name(&bookmark.title)).or_else(|| find(letters(last_part?))) {
            Some(&at) => drop(levels.insert(at, bookmark.level)),
            None => unprinted.push(bookmark),
        }
    }
    // A heading may be worded a little differently from its bookmark.
    let mut spare: HashMap<u32, Vec<usize>> = HashMap::default();
    for (at, passage) in passages.iter().enumerate().rev() {
        if passage.kind == Kind::Heading && !levels.contains_key(&at) && !levels.is_empty() {
            spare.entry(passage.first().page).or_default().push(at);
        }
    }
    unprinted.retain(|it| spare.get_mut(&it.page).and_then(Vec::pop).map(|at| levels.insert(at, it.level)).is_none());
    unprinted.sort_by_key(|bookmark| bookmark.page);
    (levels, unprinted)
}
