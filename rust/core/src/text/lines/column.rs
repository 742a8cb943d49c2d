//! Finds the column that lines are hard-wrapped at, and tells it from verse, lists and headings of one length.

use std::ops::RangeInclusive;

use super::line::{LineEnd, MeasuredLine};

/// Columns that text is wrapped at.
const WIDTHS: RangeInclusive<usize> = 18..=135;
/// From this width on, a few full lines are enough to show wrapping. Verse and lists are narrower.
const PROSE_WIDTH: usize = 50;
/// So many full lines that end without any mark, and then a stop, are one long sentence.
const LONG_SENTENCE_LINES: usize = 5;
/// Prose has at most this many full lines for each stop.
const MOST_LINES_PER_STOP: usize = 20;
/// So many wide lines may go without any stop.
const SPARE_WIDE_LINES: usize = 8;

// Shares of the column, in percent. Fonts are proportional, so lines of one column differ in characters.
const OVERLONG: usize = 130;
const FULL: usize = 86;
const SHORT: usize = 75;
/// The column is the width that this share of the open lines stays within.
const PERCENTILE: usize = 80;

/// The last line of a text, which has no break.
#[derive(Clone, Copy, Default)]
pub struct Tail {
    pub width: usize,
    pub stops: usize,
}

#[derive(Clone, Copy)]
pub struct WrapColumn(usize);

impl WrapColumn {
    /// The column that `lines` are wrapped at, if they are.
    pub fn find(lines: &[MeasuredLine], tail: Tail, has_capitals: bool) -> Option<Self> {
        let open = || lines.iter().filter(|line| line.is_open());
        let mut widths: Vec<usize> = open().map(|line| line.width).collect();
        let open_lines = widths.len();
        if open_lines == 0 {
            return None;
        }
        let column = Self(*widths.select_nth_unstable(open_lines * PERCENTILE / 100).1);
        let full_lines = open().filter(|line| column.is_filled_by(line)).count();
        let (mut overlong_chars, mut inner_stops) = (0, 0);
        for (width, stops) in lines.iter().map(|line| (line.width, line.stops)).chain([(tail.width, tail.stops)]) {
            if column.is_overrun_by(width) {
                overlong_chars += width;
            } else {
                inner_stops += stops;
            }
        }
        let is_enough = full_lines >= 3 || column.is_wide() && (full_lines == 2 || !has_capitals || inner_stops > 0);
        // Headings may be of one length too, but then the paragraphs under them are longer.
        let are_headings = 2 * overlong_chars >= full_lines * column.0;
        // Sentences end anywhere in wrapped lines, and only at the ends of verses and items.
        let explained_lines = MOST_LINES_PER_STOP * (inner_stops + column.telling_final_stops(lines));
        let are_items = if column.is_wide() {
            full_lines > explained_lines + SPARE_WIDE_LINES
        } else {
            let is_ragged = 3 * full_lines < 2 * open_lines;
            full_lines > explained_lines || is_ragged
        };
        (WIDTHS.contains(&column.0) && is_enough && !are_headings && !are_items).then_some(column)
    }

    pub fn is_wide(&self) -> bool {
        self.0 >= PROSE_WIDTH
    }

    /// Whether the next line's first word would hardly have fitted on `line`.
    pub fn is_filled_by(self, line: &MeasuredLine) -> bool {
        let reaches_edge = |width: usize| (width + 1) * 100 >= self.0 * FULL;
        !self.is_overrun_by(line.width) && line.width_with_next_word.is_some_and(reaches_edge)
    }

    fn is_overrun_by(self, width: usize) -> bool {
        width > self.0 * OVERLONG / 100
    }

    /// How many stops at the ends of lines are unlike those of verse: after a short line, or after many full ones.
    fn telling_final_stops(self, lines: &[MeasuredLine]) -> usize {
        let has_stop = |line: &MeasuredLine| line.end == LineEnd::FinalMark;
        let after_short_line = lines.iter().filter(|line| has_stop(line) && line.width * 100 < self.0 * SHORT).count();
        let is_long_sentence = |run: &&[MeasuredLine]| {
            let unbroken = run.iter().filter(|line| line.end == LineEnd::Open && self.is_filled_by(line));
            run.last().is_some_and(has_stop) && unbroken.count() >= LONG_SENTENCE_LINES
        };
        let long_sentences = lines.split_inclusive(|line| !line.is_open()).filter(is_long_sentence).count();
        // A list may end in one stop.
        after_short_line + if long_sentences > 1 { long_sentences } else { 0 }
    }
}
