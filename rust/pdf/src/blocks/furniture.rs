//! Page numbers, running heads and watermarks.

use foldhash::HashMap;

use super::passages::Body;
use crate::characters::{is_letter, is_stopped, letters};
use crate::lines::Line;

/// Shares of a page's height. Running heads stand in the margin; browsers print the date and address on the brink.
const MARGIN: f32 = 0.16;
const BRINK: f32 = 0.035;
/// How many heights of text a head or a foot may have.
const LEVELS: usize = 3;
/// A longer line that ends in the number of its page does so by chance.
const MOST_WORDS: usize = 12;

/// What a running head keeps from page to page.
#[derive(PartialEq, Eq, Hash)]
enum Pattern {
    Text(String),
    /// Its letters, and how far some number in it is from the page's.
    Counting(String, i64),
    /// A number at one end that counts the pages.
    PageOffset(i64),
}

pub fn without(pages: Vec<Vec<Line>>, body: &Body) -> Vec<Line> {
    let edges: Vec<_> = pages.iter().map(|lines| edge_lines(lines)).collect();
    let mut seen: HashMap<(Pattern, i32), Vec<u32>> = HashMap::default();
    for line in pages.iter().zip(&edges).flat_map(|(lines, edge)| edge.iter().map(|&(at, _)| &lines[at])) {
        for pattern in patterns(line, body) {
            let on_pages = seen.entry(pattern).or_default();
            on_pages.extend((on_pages.last() != Some(&line.page)).then_some(line.page));
        }
    }
    let often = if pages.len() <= 4 { 2 } else { 3 };
    // A file that calls most of its text furniture is wrong.
    let all = pages.iter().flatten();
    let trusts_labels = 2 * all.clone().filter(|line| line.is_furniture).count() < all.count();
    let mut kept = Vec::new();
    for (lines, edge) in pages.into_iter().zip(edges) {
        let largest = lines.iter().map(|line| line.size).fold(0.0, f32::max);
        let mut is_furniture: Vec<_> = lines.iter().map(|line| line.is_furniture && trusts_labels).collect();
        for (at, is_outermost) in edge {
            let line = &lines[at];
            let recurs = |pattern| seen.get(&pattern).is_some_and(|on_pages| is_running(on_pages, often));
            is_furniture[at] |= (from_edge(line) < MARGIN && patterns(line, body).any(recurs))
                || (from_edge(line) < BRINK && line.size < 0.9 * largest)
                || (is_outermost && is_page_number(&line.text));
        }
        kept.extend(
            lines.into_iter().zip(is_furniture).filter(|(_, is_furniture)| !is_furniture).map(|(line, _)| line),
        );
    }
    kept
}

fn from_edge(line: &Line) -> f32 {
    line.depth.min(1.0 - line.depth)
}

/// "Chapter 3" also recurs at one height, but pages apart.
fn is_running(on_pages: &[u32], often: usize) -> bool {
    on_pages.len() >= often && 2 * on_pages.windows(2).filter(|it| it[1] - it[0] <= 2).count() >= on_pages.len() - 1
}

/// The top and bottom lines that do not read as part of the body, and whether each is the outermost.
fn edge_lines(lines: &[Line]) -> Vec<(usize, bool)> {
    let mut order: Vec<_> = (0..lines.len()).collect();
    order.sort_by(|&a, &b| lines[a].baseline.total_cmp(&lines[b].baseline));
    let distance =
        |a: usize, b: usize| (lines[a].baseline - lines[b].baseline).abs() / lines[a].size.min(lines[b].size);
    let levels: Vec<_> = order.chunk_by(|&a, &b| distance(a, b) < 0.6).collect();
    let set_apart = |inwards: Vec<&[usize]>| {
        let apart = inwards.windows(2).rposition(|pair| distance(pair[0][0], pair[1][0]) > 2.0).map_or(0, |at| at + 1);
        let mut edge = Vec::new();
        for (depth, level) in inwards.iter().enumerate().take(apart.max(1)) {
            let may_be_furniture = |at: &&usize| apart > 0 || !is_stopped(&lines[**at].text);
            edge.extend(level.iter().filter(may_be_furniture).map(|&at| (at, depth == 0)));
        }
        edge
    };
    let mut top = set_apart(levels.iter().copied().take(LEVELS + 1).collect());
    let mut bottom = set_apart(levels.iter().copied().rev().take(LEVELS + 1).collect());
    top.retain(|&(at, _)| lines[at].depth < 0.5);
    bottom.retain(|&(at, _)| lines[at].depth >= 0.5);
    [top, bottom].concat()
}

fn patterns(line: &Line, body: &Body) -> impl Iterator<Item = (Pattern, i32)> {
    let is_heading = line.size > 1.15 * body.size && line.text.contains(is_letter);
    let offset = |number: &str| number.parse::<u16>().ok().map(|number| i64::from(number) - i64::from(line.page));
    let mut patterns = vec![Pattern::Text(line.text.clone())];
    // Sentences that differ in a number are different sentences, and so are notes and headings.
    if !is_stopped(&line.text) && !line.has_note_mark && !is_heading {
        let numbers = line.text.split(|c: char| !c.is_ascii_digit()).filter_map(offset).take(8);
        patterns.extend(numbers.map(|offset| Pattern::Counting(letters(&line.text), offset)));
        if line.text.split(' ').count() <= MOST_WORDS {
            let ends = [line.text.split(' ').next(), line.text.rsplit(' ').next()];
            patterns.extend(ends.into_iter().flatten().filter_map(offset).map(Pattern::PageOffset));
        }
    }
    let height = (from_edge(line) * 100.0).round() as i32;
    patterns.into_iter().map(move |pattern| (pattern, height))
}

/// Such as "12", "- 12 -", "Page 3 of 9" and "xiv".
fn is_page_number(text: &str) -> bool {
    let text = text.to_lowercase();
    let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|part| !["", "page", "of", "بەت"].contains(part));
    let is_arabic = |part: &str| part.chars().count() <= 4 && part.chars().all(char::is_numeric);
    match parts.collect::<Vec<_>>()[..] {
        [only] => is_arabic(only) || (only.len() <= 6 && only.chars().all(|c| "ivx".contains(c))),
        [page, all] => is_arabic(page) && is_arabic(all) && (text.contains('/') || text.contains("of")),
        _ => false,
    }
}
