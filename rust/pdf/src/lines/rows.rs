//! Glyphs that stand side by side. Distances are in font sizes.

use crate::Error;
use crate::characters::Class;
use crate::drawing::{Budget, Glyph};

/// How far a raised or lowered glyph may be from its line.
const SAME_LINE: f32 = 0.75;
/// A gap this wide may lie between two columns.
const GUTTER: f32 = 0.85;
/// Pieces that were drawn apart belong together if they are this close.
const TOUCHING: f32 = 0.6;

pub struct Row {
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub left: f32,
    pub right: f32,
    /// Of its typical glyph, as `size` is.
    pub baseline: f32,
    pub size: f32,
    /// Its place in the order of drawing.
    pub drawn: usize,
    /// How many more right-to-left letters it has than left-to-right ones.
    pub leaning: isize,
}

impl Row {
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    fn reaches(&self, next: &Self, widest_gap: f32) -> bool {
        let is_level = on_one_line([self.baseline, next.baseline], [self.size, next.size]);
        next.left - self.right < widest_gap * self.size.min(next.size) && (is_level || widest_gap.is_infinite())
    }

    fn absorb(&mut self, other: Self) {
        if other.glyphs.len() > self.glyphs.len() {
            (self.baseline, self.size, self.drawn) = (other.baseline, other.size, other.drawn);
        }
        (self.left, self.right) = (self.left.min(other.left), self.right.max(other.right));
        self.leaning += other.leaning;
        self.glyphs.extend(other.glyphs);
    }
}

pub fn leaning(rows: &[Row]) -> isize {
    rows.iter().map(|row| row.leaning).sum()
}

fn on_one_line(baselines: [f32; 2], sizes: [f32; 2]) -> bool {
    (baselines[0] - baselines[1]).abs() <= (SAME_LINE * sizes[0].min(sizes[1])).min(0.55 * sizes[0].max(sizes[1]))
}

fn sort_from_the_left(glyphs: &mut [Glyph]) {
    glyphs.sort_by(|a, b| (a.left + a.right).total_cmp(&(b.left + b.right)));
}

/// Rows that have no gap wide enough to be a gutter.
pub fn fragments(mut glyphs: Vec<Glyph>, classes: &[Class], budget: &mut Budget) -> Result<Vec<Row>, Error> {
    size_bitmaps(&mut glyphs);
    lift_drop_capitals(&mut glyphs, classes);
    let is_inked = |glyph: &Glyph| classes[glyph.symbol as usize] != Class::Space;
    let mut pieces = Vec::new();
    let mut rest = &mut glyphs[..];
    while let Some(&first) = rest.first() {
        let mut anchor = first;
        let length = rest.iter().position(|glyph| {
            let is_apart = !on_one_line([glyph.baseline, anchor.baseline], [glyph.size, anchor.size]);
            anchor = if glyph.size >= anchor.size { *glyph } else { anchor };
            is_apart
        });
        let run = rest.split_off_mut(..length.unwrap_or(rest.len()).max(1)).unwrap_or_default();
        sort_from_the_left(run);
        let (mut start, mut reach) = (0, f32::INFINITY);
        for (at, glyph) in run.iter().enumerate().filter(|(_, glyph)| is_inked(glyph)) {
            if glyph.left - reach > GUTTER * glyph.size {
                budget.spend_piece()?;
                pieces.extend(piece(&run[start..at], pieces.len(), classes));
                start = at;
            }
            reach = if reach.is_finite() { reach.max(glyph.right) } else { glyph.right };
        }
        budget.spend_piece()?;
        pieces.extend(piece(&run[start..], pieces.len(), classes));
    }
    Ok(joined(pieces, TOUCHING))
}

fn piece(glyphs: &[Glyph], drawn: usize, classes: &[Class]) -> Option<Row> {
    let of_class = |class| glyphs.iter().filter(|glyph| classes[glyph.symbol as usize] == class).count() as isize;
    let inked = || glyphs.iter().filter(|glyph| classes[glyph.symbol as usize] != Class::Space);
    let (left, right) = (inked().next()?.left, inked().next_back()?.right);
    // Small capitals are many and narrow, so the largest size that a good part has is the row's.
    let mut by_size: Vec<_> = inked().map(|glyph| (glyph.size, glyph.baseline)).collect();
    let typical = 2 * by_size.len() / 3;
    let (size, baseline) = *by_size.select_nth_unstable_by(typical, |a, b| a.0.total_cmp(&b.0)).1;
    Some(Row {
        glyphs: glyphs.to_vec(),
        left,
        right,
        baseline,
        size,
        drawn,
        leaning: of_class(Class::RightToLeft) - of_class(Class::LeftToRight),
    })
}

/// Joins the rows at each height that are less than `widest_gap` apart. The result runs down the page.
pub fn joined(mut rows: Vec<Row>, widest_gap: f32) -> Vec<Row> {
    rows.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let (mut joined, mut rows) = (Vec::<Row>::with_capacity(rows.len()), rows.into_iter().peekable());
    while let Some(first) = rows.next() {
        let (mut baseline, mut size, mut width) = (first.baseline, first.size, first.width());
        let mut level = vec![first];
        while let Some(row) = rows.next_if(|row| on_one_line([row.baseline, baseline], [row.size, size])) {
            if row.width() > width {
                (baseline, size, width) = (row.baseline, row.size, row.width());
            }
            level.push(row);
        }
        level.sort_by(|a, b| a.left.total_cmp(&b.left));
        let start = joined.len();
        for row in level {
            match joined[start..].last_mut() {
                Some(last) if last.reaches(&row, widest_gap) => last.absorb(row),
                _ => joined.push(row),
            }
        }
        joined[start..].iter_mut().for_each(|row| sort_from_the_left(&mut row.glyphs));
    }
    joined
}

/// Some bitmap fonts state neither a size nor widths. Their glyphs are taken to be like the text before them.
fn size_bitmaps(glyphs: &mut [Glyph]) {
    for at in 1..glyphs.len() {
        let size = glyphs[at - 1].size;
        let glyph = &mut glyphs[at];
        if glyph.size < 1.5 && size > 4.0 * glyph.size {
            (glyph.size, glyph.right) = (size, glyph.right.max(glyph.left + 0.4 * size));
        }
    }
}

/// A large initial stands on a lower line than the word that it begins.
fn lift_drop_capitals(glyphs: &mut [Glyph], classes: &[Class]) {
    for at in 1..glyphs.len() {
        let (initial, next) = (glyphs[at - 1], glyphs[at]);
        let is_beside = (-0.5..1.0).contains(&((next.left - initial.right) / next.size));
        if initial.size > 1.8 * next.size
            && is_beside
            && (0.5 * next.size..initial.size).contains(&(initial.baseline - next.baseline))
            && [initial, next].iter().all(|glyph| classes[glyph.symbol as usize] == Class::LeftToRight)
            && (at == 1 || glyphs[at - 2].size != initial.size)
        {
            glyphs[at - 1] = Glyph { left: initial.left, right: next.left, symbol: initial.symbol, ..next };
        }
    }
}
