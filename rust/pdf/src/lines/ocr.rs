//! The hidden text that OCR lays over a scan.

use crate::drawing::{Glyph, Sheet};

/// Shorter lines say too little about their size.
const LEAST_GLYPHS: usize = 12;

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<_> = values.collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

/// OCR guesses a line's size from its height, which depends on the letters in it. It stretches each word to its true
/// width, though, so the width of the letters tells text from headings and notes.
pub fn even_out_sizes(sheets: &mut [Sheet]) {
    let width = |glyph: &Glyph| glyph.right - glyph.left;
    let hidden = || sheets.iter().flat_map(|sheet| &sheet.glyphs).filter(|glyph| glyph.is_hidden);
    let Some(usual_width) = median(hidden().map(width)) else { return };
    let usual_size = median(hidden().map(|glyph| glyph.size)).unwrap_or(usual_width).max(1.5 * usual_width);
    let is_same_line =
        |a: &Glyph, b: &Glyph| a.is_hidden == b.is_hidden && (a.baseline - b.baseline).abs() < usual_width;
    for line in sheets.iter_mut().flat_map(|sheet| sheet.glyphs.chunk_by_mut(is_same_line)) {
        if line[0].is_hidden {
            let by_width = median(line.iter().map(width)).unwrap_or(usual_width) / usual_width;
            let by_height = line[0].size / usual_size;
            let is_long = line.len() >= LEAST_GLYPHS;
            let scale = match by_width {
                1.8.. if by_height > 1.5 => 2.0,
                1.25.. if by_height > 1.1 && (is_long || by_height > 1.3) => 1.35,
                ..0.84 if by_height < 0.95 && is_long => 0.8,
                _ => 1.0,
            };
            line.iter_mut().for_each(|glyph| glyph.size = scale * usual_size);
        }
    }
}
