//! Tells the line breaks that an editor made to fit a column from those that end a heading, item or paragraph.

use super::codes;
use super::{Gap, Text, Token};

/// Columns that text is wrapped at.
const WIDTHS: std::ops::RangeInclusive<usize> = 30..=135;

/// The column that a text is hard-wrapped at, if it is.
pub struct Wrapping(Option<usize>);

impl Wrapping {
    pub fn of(text: &Text, gaps: &[Gap]) -> Self {
        let mut open_lines: Vec<usize> = Vec::new();
        let mut line_start = 0;
        for gap in gaps {
            let marks = &text.codes()[gap.start as usize..gap.end as usize];
            let Some(newline) = marks.iter().position(|&code| code == codes::NEWLINE) else { continue };
            if !marks[..newline].iter().any(|&code| codes::is_final_mark(code)) && breaks(text, gap) == 1 {
                open_lines.push(gap.start as usize + newline - line_start);
            }
            line_start = gap.end as usize;
        }
        open_lines.sort_unstable();
        Self(open_lines.get(open_lines.len() * 3 / 4).copied().filter(|width| WIDTHS.contains(width)))
    }

    /// Whether the line of `length` characters was broken only because `next` did not fit on it.
    pub fn is_soft(&self, length: usize, next: &Token) -> bool {
        self.0.is_some_and(|width| (width * 9 / 10..=width * 3 / 2).contains(&(length + 1 + usize::from(next.length))))
    }
}

/// The number of line breaks in a gap, counting CR LF once.
pub fn breaks(text: &Text, gap: &Gap) -> usize {
    (gap.start as usize..gap.end as usize)
        .filter(|&at| text.codes()[at] == codes::NEWLINE && !text.chars(at..at + 2).eq(['\r', '\n']))
        .count()
}
