//! Tells the line breaks that an editor made to fit a column from those that end a heading, item or paragraph.

mod column;
mod line;

use column::{Tail, WrapColumn};
use line::{LineEnd, LineStart, MeasuredLine};

use super::scanned::ScannedText;
use super::{Gap, Shape, codes};
use crate::lang::Traits;

/// A shorter line without a final mark is a heading or an item, whatever follows it.
const SHORTEST_RUN_ON: usize = 24;
/// A passage needs this many lines to show a column of its own.
const FEWEST_PASSAGE_LINES: usize = 4;

/// The gaps that hold a line break, in order, each with whether the text runs on over it.
pub fn breaks(scanned: &ScannedText, gaps: &[Gap]) -> Vec<(usize, bool)> {
    let lines = line::measure(scanned, gaps);
    let open_lines = lines.iter().filter(|line| line.is_open()).count();
    if open_lines == 0 && lines.iter().all(MeasuredLine::ends_passage) {
        return lines.iter().map(|line| (line.gap, false)).collect();
    }
    let stops = gaps.len() - lines.iter().filter(|line| line.end != LineEnd::FinalMark).count();
    // Lists, code and transcripts have few final marks.
    let is_prose = 2 * stops >= open_lines;
    let (mut is_in_item, mut is_wrapped) = (false, false);
    let decide = |(line, column): (&MeasuredLine, Option<WrapColumn>)| {
        if !is_wrapped {
            is_in_item = matches!(line.start, LineStart::Item | LineStart::PerhapsItem);
        }
        let is_full = column.is_some_and(|column| column.is_filled_by(line));
        let is_mid_clause = matches!(line.end, LineEnd::Open | LineEnd::Joiner);
        let may_run_on = line.width_with_next_word.is_some() && line.start != LineStart::Whole;
        is_wrapped = may_run_on
            && match line.next_start {
                LineStart::Item | LineStart::Whole => false,
                LineStart::PerhapsItem => is_full && !is_in_item && is_mid_clause,
                LineStart::Continuation => is_full || is_prose,
                LineStart::Plain => is_full || is_prose && runs_on(scanned, line, gaps[line.gap].next as usize),
            };
        (line.gap, is_wrapped)
    };
    lines.iter().zip(columns(scanned, gaps, &lines)).map(decide).collect()
}

/// The column of each line: the whole text's, or else its passage's, since wrapped passages get pasted among others.
fn columns(scanned: &ScannedText, gaps: &[Gap], lines: &[MeasuredLine]) -> impl Iterator<Item = Option<WrapColumn>> {
    let tail = Tail {
        width: scanned.text.len() - lines.last().map_or(0, |line| gaps[line.gap].end as usize),
        stops: gaps.len() - lines.last().map_or(0, |line| line.gap + 1),
    };
    let common = WrapColumn::find(lines, tail, scanned.has_capitals);
    lines.split_inclusive(MeasuredLine::ends_passage).flat_map(move |passage| {
        let body = &passage[..passage.len() - 1];
        let own = || {
            let is_evidence = passage.len() >= FEWEST_PASSAGE_LINES && body.iter().any(|line| line.stops > 0);
            is_evidence
                .then(|| WrapColumn::find(body, Tail::default(), scanned.has_capitals))?
                .filter(WrapColumn::is_wide)
        };
        std::iter::repeat_n(common.or_else(own), passage.len())
    })
}

/// Whether the words around a break show that the sentence goes on, however long the line is.
fn runs_on(scanned: &ScannedText, line: &MeasuredLine, next: usize) -> bool {
    let (before, after) = (&scanned.tokens[next - 1], &scanned.tokens[next]);
    let is_before_small_letter = !scanned.conventions.is_script_neutral && scanned.is_lower(after);
    let ends_in_stop_word = || {
        !before.is_content() && !before.is(Shape::NUMBER | Shape::OPAQUE) && codes::is_space(scanned.code_after(before))
    };
    // Where every word is in small letters, one at the start of a line says less.
    let (shortest_open, shortest_abbreviation) =
        if scanned.has_capitals { (SHORTEST_RUN_ON, 2) } else { (2 * SHORTEST_RUN_ON, 3) };
    match line.end {
        LineEnd::FinalMark => before.has(Traits::ABBREVIATION) && scanned.letters(before) >= shortest_abbreviation,
        LineEnd::Colon => false,
        LineEnd::Joiner => line.width >= SHORTEST_RUN_ON || is_before_small_letter,
        LineEnd::Open => is_before_small_letter && (line.width >= shortest_open || ends_in_stop_word()),
    }
}
