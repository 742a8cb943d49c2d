//! Runs of lines that belong together inside one column. Distances are in font sizes.

use std::collections::BTreeMap;

use super::{Kind, openings};
use crate::characters::{UNKNOWN, has_stop, is_stopped, is_unspaced, is_wordy, starts_in_lower_case};
use crate::drawing::Face;
use crate::lines::Line;

/// A first line that starts this much later than the next is indented.
pub const INDENT: f32 = 0.7;

/// How the running text is set.
pub struct Body {
    pub size: f32,
    pub face: Face,
    /// From one baseline to the next.
    pub leading: f32,
    /// Sentences end in stops, as they may not in verse or on slides.
    pub is_punctuated: bool,
}

impl Body {
    pub fn of(lines: &[&Line]) -> Self {
        let (mut sizes, mut faces) = (BTreeMap::new(), BTreeMap::new());
        // References and notes can outweigh the text of a short paper, but they come late.
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_tabular) {
            let weight = line.text.len() * (2 * lines.len() - at);
            *sizes.entry((line.size * 4.0).round() as u32).or_insert(0) += weight;
            *faces.entry(line.face).or_insert(0) += weight;
        }
        let size = sizes.into_iter().max_by_key(|&(_, weight)| weight).map_or(10.0, |(size, _)| size as f32 / 4.0);
        let face = faces.into_iter().max_by_key(|&(_, weight)| weight).map(|(face, _)| face).unwrap_or_default();
        let pairs = lines.windows(2).filter(|pair| pair.iter().all(|line| are_alike(line.size, size)));
        let mut steps: Vec<_> = pairs.map(|pair| step(pair[0], pair[1])).filter(|it| (0.8..3.2).contains(it)).collect();
        steps.sort_by(f32::total_cmp);
        let stops = lines.iter().filter(|line| has_stop(&line.text)).count();
        // The lower quartile, because a text of short paragraphs has as many gaps between them as within them.
        Self {
            size,
            face,
            leading: steps.get(steps.len() / 4).copied().unwrap_or(1.2),
            is_punctuated: 5 * stops > lines.len(),
        }
    }

    pub fn is_outdone_by(&self, line: &Line) -> bool {
        line.size > 1.1 * self.size || (line.face.is_bold && !self.face.is_bold && line.size > 0.88 * self.size)
    }

    pub fn dwarfs(&self, line: &Line) -> bool {
        line.size < 0.94 * self.size
    }
}

pub fn are_alike(size: f32, other: f32) -> bool {
    (size - other).abs() <= 0.06 * size.max(other)
}

fn step(above: &Line, below: &Line) -> f32 {
    (below.baseline - above.baseline) / above.size.max(below.size)
}

pub struct Passage<'a> {
    pub lines: &'a [Line],
    /// The lines, with a space between them.
    pub text: String,
    pub kind: Kind,
    pub level: usize,
    /// The white space above and below, in lines of the body. It is infinite at the edge of a column.
    pub above: f32,
    pub below: f32,
    /// Where the lines of its column start and end.
    pub margins: (f32, f32),
    /// Its last line leaves no room for another word.
    pub is_full: bool,
    /// Is the first part of the next heading, as "Chapter 2" is.
    pub labels_heading: bool,
}

impl Passage<'_> {
    pub fn first(&self) -> &Line {
        &self.lines[0]
    }

    pub fn last(&self) -> &Line {
        &self.lines[self.lines.len() - 1]
    }

    /// Two characters of Chinese count as one.
    pub fn words(&self) -> usize {
        self.text.split(' ').count() + self.text.chars().filter(|&c| is_unspaced(c)).count() / 2
    }

    /// Nearly all its lines are as long as one another, as in running text.
    pub fn is_wrapped(&self) -> bool {
        let end = self.lines.iter().map(|line| line.end).fold(f32::MIN, f32::max);
        let reaching = self.lines.iter().filter(|line| end - line.end < 0.2 * (end - line.start)).count();
        self.is_full && 4 * reaching > 3 * self.lines.len()
    }

    /// Its lines but the last run right across the column.
    pub fn fills_column(&self) -> bool {
        let (start, end) = self.margins;
        let (_, lines) = self.lines.split_last().unwrap_or((self.first(), &[]));
        !lines.is_empty() && lines.iter().all(|line| line.end - line.start > 0.8 * (end - start))
    }

    pub fn is_indented(&self) -> bool {
        let margin = self.lines.get(1).map_or(self.margins.0, |second| second.start);
        self.first().start - margin > INDENT * self.first().size
    }
}

pub fn of<'a>(lines: &'a [Line], body: &Body) -> Vec<Passage<'a>> {
    let mut passages = Vec::new();
    for lines in lines.chunk_by(|a, b| a.column == b.column) {
        let column = Column { lines, margins: margins(lines), body };
        let white = |at: usize| match (at.checked_sub(1), lines.get(at)) {
            (Some(above), Some(below)) => {
                (below.baseline - lines[above].baseline) / (body.leading * below.size.min(lines[above].size)) - 1.0
            }
            _ => f32::INFINITY,
        };
        let mut start = 0;
        for end in 1..=lines.len() {
            if end == lines.len() || column.opens_passage(end, end - start) {
                passages.push(Passage {
                    lines: &lines[start..end],
                    text: lines[start..end].iter().map(|line| &*line.text).collect::<Vec<_>>().join(" "),
                    kind: Kind::Paragraph,
                    level: 1,
                    labels_heading: false,
                    above: white(start),
                    below: white(end),
                    margins: column.margins,
                    is_full: column.room_after(end - 1) < 0.2 * (column.margins.1 - column.margins.0),
                });
                start = end;
            }
        }
    }
    passages
}

/// Ignores the odd line that sticks out.
fn margins(lines: &[Line]) -> (f32, f32) {
    let outer = |edge: fn(&Line) -> f32| {
        let mut edges: Vec<_> = lines.iter().map(edge).collect();
        *edges.select_nth_unstable_by(lines.len() / 12, f32::total_cmp).1
    };
    (outer(|line| line.start), -outer(|line| -line.end))
}

struct Column<'a> {
    lines: &'a [Line],
    margins: (f32, f32),
    body: &'a Body,
}

impl Column<'_> {
    /// How much longer a line could have been. Abstracts, quotations and text beside a picture have their own margin.
    fn room_after(&self, at: usize) -> f32 {
        let line = &self.lines[at];
        let near = self.lines[at.saturating_sub(2)..self.lines.len().min(at + 3)].iter();
        let near = near.filter(|it| are_alike(it.size, line.size) && step(line, it).abs() < 2.5 * self.body.leading);
        let (longest, count) = near.fold((line.end, 0), |(end, count), it| (end.max(it.end), count + 1));
        let has_own_margin =
            count > 1 && longest - line.start > (12.0 * line.size).min(0.6 * (self.margins.1 - self.margins.0));
        if has_own_margin { longest - line.end } else { self.margins.1 - line.end }
    }

    /// A formula on a line of its own.
    fn is_display(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let is_flush = |other: &Line| (other.start - line.start).abs() < 1.0 && is_wordy(&other.text, 0.7);
        let is_beside_picture = || self.lines[at.saturating_sub(1)..].iter().take(3).any(is_flush);
        line.start - self.margins.0 > 2.5 * line.size && !is_wordy(&line.text, 0.5) && !is_beside_picture()
    }

    /// Whether line `at` opens a passage, after one that has `length` lines so far.
    fn opens_passage(&self, at: usize, length: usize) -> bool {
        let (previous, line) = (&self.lines[at - 1], &self.lines[at]);
        let (is_stopped, runs_on) = (is_stopped(&previous.text), starts_in_lower_case(&line.text));
        let first_word = line.text.chars().take_while(|&c| c != ' ' && !is_unspaced(c)).count();
        let needed = (line.end - line.start) * (first_word + 1) as f32 / line.text.chars().count() as f32 + line.size;
        let room = self.room_after(at - 1);
        let (had_room, spacing) = (room > needed, step(previous, line) / self.body.leading);
        let is_mid_sentence = !is_stopped && !had_room && spacing < 1.25;

        if (openings::after_bullet(&line.text).is_some() && !(is_mid_sentence && line.text.starts_with(UNKNOWN)))
            || [previous, line].iter().any(|it| openings::has_leaders(&it.text))
            || (line.has_note_mark && self.body.dwarfs(line) && !is_mid_sentence)
            || self.is_display(at - 1) != self.is_display(at)
            || spacing > 2.0
        {
            return true;
        }
        let is_restyled = !are_alike(previous.size, line.size)
            || previous.face.is_bold != line.face.is_bold
            || previous.face.is_monospaced != line.face.is_monospaced;
        if is_restyled {
            let is_near_in_size = (0.8..1.25).contains(&(previous.size / line.size));
            let ends_heading = length <= 3 && self.body.is_outdone_by(previous) && !runs_on;
            return ends_heading || !(is_mid_sentence && is_near_in_size);
        }
        if self.body.is_outdone_by(line) && length < 4 && !is_stopped {
            // The lines of a heading break wherever they look best.
            return spacing > 1.4 || openings::section_depth(&line.text).is_some();
        }
        if previous.is_tabular || line.is_tabular {
            let is_prose = runs_on || [previous, line].iter().all(|it| is_wordy(&it.text, 0.85));
            return previous.is_tabular != line.is_tabular && !(is_mid_sentence && is_prose);
        }
        let is_short = room > 0.4 * (previous.end - previous.start + room);
        if (had_room && (is_stopped || (is_short && !runs_on))) || (spacing > 1.25 && (is_stopped || had_room)) {
            return true;
        }
        let shift = (line.start - previous.start) / line.size;
        let hangs = length == 1
            && (openings::is_enumerated(&previous.text) || openings::after_bullet(&previous.text).is_some());
        let is_displaced = (shift > INDENT && !hangs) || (shift < -INDENT && length > 1);
        (spacing > 1.45 && !runs_on)
            || (is_stopped && is_displaced && !runs_on)
            || ((is_stopped || previous.text.ends_with([',', ';', '،', '؛']) || is_short)
                && openings::is_enumerated(&line.text))
    }
}
