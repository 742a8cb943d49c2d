//! How OCR programs draw right-to-left words in their hidden text.

use super::canvas::Glyph;
use super::fonts::{Fonts, Symbols};
use crate::characters::Class;

/// Mirrored text is drawn from the right in the order of reading, even its numbers and Latin words.
pub fn turn_numbers_round(glyphs: &mut [Glyph], symbols: &Symbols) {
    let class = |glyph: &Glyph| Class::of(&symbols.readings[glyph.symbol as usize]);
    let is_forwards = |glyph: &Glyph| matches!(class(glyph), Class::Digit | Class::LeftToRight);
    for run in glyphs.split_mut(|glyph| !is_forwards(glyph) && class(glyph) != Class::Separator) {
        if let (Some(first), Some(last)) = (run.iter().position(is_forwards), run.iter().rposition(is_forwards)) {
            let sum = run[first].right + run[last].left;
            run[first..=last].iter_mut().for_each(|it| (it.left, it.right) = (sum - it.right, sum - it.left));
        }
    }
}

/// OCRmyPDF draws each word by itself, and may leave neither a space nor a gap before the next. The word that was just
/// drawn starts at `first`.
pub fn end_word(glyphs: &mut Vec<Glyph>, first: usize, fonts: &mut Fonts<'_>) {
    if let [_, .., last] = glyphs[first..]
        && glyphs[first..]
            .iter()
            .any(|it| Class::of(&fonts.symbols().readings[it.symbol as usize]) == Class::RightToLeft)
    {
        glyphs.push(Glyph { left: last.right, symbol: fonts.typed_as(last.symbol, " "), ..last });
    }
}
