//! Finds the columns of a page from its geometry. Distances are in font sizes.
//!
//! A gutter is a vertical line with running text on both sides. Whatever crosses it, such as a title or a wide figure,
//! cuts the page into bands. The fullest band is read one side after the other. Each side, and what stands above and
//! below the band, may have gutters of its own.

use super::rows::{Row, leaning};
use crate::characters::Class;

/// Shorter rows are cells, labels or numbers more often than lines of a column.
const LINE_WIDTH: f32 = 7.5;
/// With few lines beside it, a narrower gutter may be only the spaces of justified lines.
const CLEAR_GUTTER: f32 = 1.5;
/// White space of this height, across both columns, may end them.
const BREAK: f32 = 2.5;
const MOST_CANDIDATES: usize = 16;
const DEEPEST: usize = 10;

pub fn in_reading_order(mut rows: Vec<Row>) -> Vec<Vec<Row>> {
    rows.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
    let mut columns = Vec::new();
    divide(rows, 0, &mut columns);
    columns
}

/// Takes out the numbers of pages and lines that stand beside the text, and would join its lines.
pub fn take_marginal_numbers(rows: &mut Vec<Row>, classes: &[Class]) -> Vec<Row> {
    let is_number =
        |row: &Row| row.glyphs.iter().all(|it| matches!(classes[it.symbol as usize], Class::Digit | Class::Space));
    let text = || rows.iter().filter(|row| !is_number(row));
    let (left, right) = (text().map(|row| row.left).reduce(f32::min), text().map(|row| row.right).reduce(f32::max));
    // The last column of a table is beside its text too.
    let has_prose = 2 * text().filter(|row| row.width() > 2.0 * LINE_WIDTH * row.size).count() > text().count();
    let is_beside =
        |row: &Row| left.is_some_and(|left| row.right < left) || right.is_some_and(|right| row.left > right);
    // The numbers of notes may hang beside them, but those of pages are fewer, and those of lines more.
    let count = rows.iter().filter(|row| is_number(row) && is_beside(row)).count();
    let are_marginal = (count <= 2 && text().any(is_line)) || (has_prose && 5 * count > 4 * text().count());
    rows.extract_if(.., |row| are_marginal && is_number(row) && is_beside(row)).collect()
}

fn divide(mut rows: Vec<Row>, depth: usize, columns: &mut Vec<Vec<Row>>) {
    let (mut most, mut best) = (0, None);
    for gutter in if depth < DEEPEST { candidates(&rows) } else { Vec::new() } {
        let mut start = 0;
        for band in bands(&rows, gutter) {
            let lines = lines_beside(band, gutter);
            if lines > most {
                (most, best) = (lines, Some((gutter, start..start + band.len())));
            }
            start += band.len();
        }
    }
    let Some((gutter, band)) = best else { return columns.push(rows) };
    let (below, band) = (rows.split_off(band.end), rows.split_off(band.start));
    let is_right_to_left = leaning(&band) > 0;
    let (first, second) = band.into_iter().partition(|row| (row.left < gutter) != is_right_to_left);
    for part in [rows, first, second, below].into_iter().filter(|part| !part.is_empty()) {
        divide(part, depth + 1, columns);
    }
}

fn is_line(row: &Row) -> bool {
    row.width() > LINE_WIDTH * row.size
}

/// Just outside the edges at which most lines start or end, the commonest first.
fn candidates(rows: &[Row]) -> Vec<f32> {
    let outside = |row: &Row| [row.left - 0.4 * row.size, row.right + 0.4 * row.size].map(|x| x.round() as i32);
    let mut edges: Vec<_> = rows.iter().filter(|row| is_line(row)).flat_map(outside).collect();
    edges.sort_unstable();
    let lines = || rows.iter().filter(|row| is_line(row));
    let first_end = lines().map(|row| row.right).fold(f32::MAX, f32::min);
    let last_start = lines().map(|row| row.left).fold(f32::MIN, f32::max);
    edges.retain(|&edge| (first_end..last_start).contains(&(edge as f32)));
    let mut edges: Vec<_> = edges.chunk_by(|a, b| a == b).collect();
    edges.sort_by_key(|same| std::cmp::Reverse(same.len()));
    edges.iter().take(MOST_CANDIDATES).map(|same| same[0] as f32).collect()
}

fn crosses(row: &Row, gutter: f32) -> bool {
    // A line that is a little too long for its column still belongs to it.
    let overhang = if is_line(row) { 0.8 * row.size } else { 0.0 };
    row.left < gutter && row.right - overhang > gutter
}

/// Each row that crosses `gutter` alone, and the stretches between them.
fn bands(rows: &[Row], gutter: f32) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(move |a, b| !crosses(a, gutter) && !crosses(b, gutter)).flat_map(|band| {
        // Both columns may have a gap at one height by chance. If they do, the file comes back to draw above it.
        let mut first_drawn_below: Vec<_> = band.iter().map(|row| row.drawn).collect();
        for at in (1..band.len()).rev() {
            first_drawn_below[at - 1] = first_drawn_below[at - 1].min(first_drawn_below[at]);
        }
        let (mut at, mut last_drawn_above) = (0, 0);
        band.chunk_by(move |above, below| {
            (at, last_drawn_above) = (at + 1, last_drawn_above.max(above.drawn));
            below.baseline - above.baseline < BREAK * above.size || first_drawn_below[at] < last_drawn_above
        })
    })
}

/// How many lines the two sides of `gutter` hold, or 0 if they are not columns.
fn lines_beside(band: &[Row], gutter: f32) -> usize {
    let lines = |is_left: bool| band.iter().filter(move |row| is_line(row) && (row.left < gutter) == is_left);
    let (left, right) = (lines(true).count(), lines(false).count());
    let inner_left = lines(true).map(|row| row.right).fold(f32::MIN, f32::max);
    let inner_right = lines(false).map(|row| row.left).fold(f32::MAX, f32::min);
    let is_clear = inner_right - inner_left > CLEAR_GUTTER * band[0].size;
    let is_columns = match left.min(right) {
        0 => false,
        1 | 2 => is_clear && left + right > 2,
        _ => true,
    };
    if is_columns { left + right } else { 0 }
}
