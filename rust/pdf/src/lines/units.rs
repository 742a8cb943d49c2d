//! What a row shows: letters with their marks, and spaces. Distances are in font sizes.

use unicode_normalization::char::compose;

use super::order::Brackets;
use super::rows::Row;
use crate::characters::{Class, STROKE, accent_as_mark, is_arabic_letter, is_unspaced};
use crate::drawing::{Glyph, Symbols};

/// The narrowest gap that is a space, and the same between two characters of Chinese or Japanese.
const SPACE: f32 = 0.14;
const UNSPACED_SPACE: f32 = 0.6;
/// Justification may pull apart right-to-left letters that do not join. It matters where spaces are drawn as such.
const UNDRAWN_SPACE: f32 = 0.3;
const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone, Copy)]
pub struct Unit {
    pub symbol: u32,
    pub class: Class,
    pub marks: [Option<char>; 2],
    /// The width of a space.
    pub gap: f32,
    pub is_raised: bool,
    /// Stands in right-to-left text, where a bracket may have been recorded as its mirror image.
    pub is_reversed: bool,
}

impl Unit {
    fn new(symbol: u32, class: Class) -> Self {
        Self { symbol, class, marks: [None; 2], gap: 0.0, is_raised: false, is_reversed: false }
    }

    pub fn reading<'a>(&self, symbols: &'a Symbols) -> &'a str {
        if self.class == Class::Space { " " } else { &symbols.readings[self.symbol as usize] }
    }
}

/// Fills `units` from the left.
pub fn of(row: &Row, symbols: &Symbols, classes: &[Class], units: &mut Vec<Unit>) {
    units.clear();
    let reading = |glyph: &Glyph| &*symbols.readings[glyph.symbol as usize];
    let draws_spaces = row.leaning > 0
        && row.glyphs.iter().any(|glyph| classes[glyph.symbol as usize] == Class::Space && !glyph.is_hidden);
    let narrowest_space = if draws_spaces { UNDRAWN_SPACE } else { SPACE + tracking(row, classes) };
    let mut previous: Option<&Glyph> = None;
    let (mut reach, mut has_space, mut early_marks) = (f32::MIN, false, [None; 2]);
    for (at, glyph) in row.glyphs.iter().enumerate() {
        let class = classes[glyph.symbol as usize];
        if class == Class::Space {
            has_space = true;
            continue;
        }
        if let Some(mark) = as_mark(glyph, class, reading(glyph), previous, row.glyphs.get(at + 1)) {
            // A mark of no width is drawn at the end of its letter, which in right-to-left text is the left.
            let slack = if units.last().is_some_and(|unit| unit.class == Class::RightToLeft) { -0.1 } else { 0.1 };
            let is_over_previous = (glyph.left + glyph.right) / 2.0 < reach + slack;
            let marks = units.last_mut().filter(|_| is_over_previous).map_or(&mut early_marks, |unit| &mut unit.marks);
            marks[usize::from(marks[0].is_some())] = Some(mark);
            continue;
        }
        if let Some(previous) = previous {
            if glyph.symbol == previous.symbol && glyph.left - previous.left < 0.3 * (previous.right - previous.left) {
                continue; // Printed twice to look bold.
            }
            let gap = (glyph.left - reach) / row.size;
            let is_space = if has_space {
                // Justification can leave a space under the letters on either side of it.
                gap > 0.01 || glyph.is_hidden
            } else {
                let are_unspaced = || [previous, glyph].iter().all(|it| reading(it).starts_with(is_unspaced));
                gap > narrowest_space && (gap > UNSPACED_SPACE || !are_unspaced())
            };
            if is_space {
                units.push(Unit { gap, ..Unit::new(0, Class::Space) });
            }
        }
        let is_raised = (glyph.size < 0.9 * row.size && row.baseline - glyph.baseline > 0.18 * row.size)
            || (class == Class::Neutral && reading(glyph).starts_with(SUPERSCRIPT_DIGITS));
        if !reading(glyph).is_empty() {
            units.push(Unit { is_raised, marks: std::mem::take(&mut early_marks), ..Unit::new(glyph.symbol, class) });
        }
        (previous, reach, has_space) = (Some(glyph), reach.max(glyph.right), false);
    }
}

/// The space that a row puts between all its letters, as in a letter-spaced heading.
fn tracking(row: &Row, classes: &[Class]) -> f32 {
    let is_letter = |glyph: &Glyph| classes[glyph.symbol as usize] == Class::LeftToRight;
    let gaps = row.glyphs.windows(2).filter(|pair| pair.iter().all(is_letter)).map(|it| it[1].left - it[0].right);
    let (mut count, mut narrowest) = (0, f32::MAX);
    for gap in gaps.map(|gap| gap / row.size) {
        (count, narrowest) = (count + 1, narrowest.min(gap));
        if narrowest < 0.04 {
            return 0.0;
        }
    }
    if count >= 4 && narrowest < 0.5 { narrowest + 0.06 } else { 0.0 }
}

fn as_mark(glyph: &Glyph, class: Class, reading: &str, previous: Option<&Glyph>, next: Option<&Glyph>) -> Option<char> {
    // Indic vowel signs are marks too, but they take room and come in clusters.
    if class == Class::Mark {
        return reading.chars().next().filter(|mark| mark.len_utf8() == reading.len() && *mark < '\u{900}');
    }
    let middle = (glyph.left + glyph.right) / 2.0;
    let mut neighbours = previous.into_iter().chain(next);
    accent_as_mark(reading).filter(|_| neighbours.any(|it| (it.left..it.right).contains(&middle)))
}

/// The text of `units`, which are in reading order, without note marks and stretching strokes.
pub fn text(units: &[Unit], symbols: &Symbols, brackets: &Brackets) -> String {
    let mut text = String::with_capacity(2 * units.len());
    let mut at = 0;
    while let Some(unit) = units.get(at) {
        let reading = unit.reading(symbols);
        let mut length = 1;
        if unit.is_raised {
            length = units[at..].iter().take_while(|unit| unit.is_raised).count();
            push_raised(&units[at..at + length].iter().map(|it| it.reading(symbols)).collect::<String>(), &mut text);
        } else if reading == STROKE {
            length = units[at..].iter().take_while(|unit| unit.reading(symbols) == STROKE).count();
            let is_before_letter = units.get(at + length).is_some_and(|it| it.class == Class::RightToLeft);
            if !(is_before_letter && text.ends_with(joins_onwards)) {
                text.push_str(STROKE);
            }
        } else if unit.class != Class::Space || !(text.is_empty() || text.ends_with(' ')) {
            text.push_str(if unit.is_reversed { brackets.as_typed(reading) } else { reading });
        }
        for &mark in unit.marks.iter().flatten() {
            push_mark(mark, &mut text);
        }
        at += length;
    }
    text.truncate(text.trim_end().len());
    text
}

fn joins_onwards(c: char) -> bool {
    is_arabic_letter(c) || ('\u{64b}'..='\u{65f}').contains(&c)
}

fn push_mark(mark: char, text: &mut String) {
    // TeX puts accents on a dotless i.
    let base = text.chars().next_back().map(|base| if base == 'ı' { 'i' } else { base });
    match base.and_then(|base| compose(base, mark)) {
        Some(composed) => {
            text.pop();
            text.push(composed);
        }
        None => text.push(mark),
    }
}

fn takes_exponent(text: &str) -> bool {
    let word: Vec<_> = text.chars().rev().take_while(|c| c.is_alphanumeric()).take(5).collect();
    let has_case = |c: &char| c.is_lowercase() || c.is_uppercase();
    match word[..] {
        [] => text.ends_with(')') && text.chars().rev().take(16).take_while(|&c| c != '(').any(|c| "+−".contains(c)),
        [last, ..] if last.is_ascii_digit() => word.len() != 4 || !matches!(word[3], '1' | '2'),
        // Units of area and volume, and products of two letters.
        ['m' | 'м' | 'c' | 'x' | 'r', before] | ['t', before @ 'f'] => has_case(&before) && before != 'o',
        [letter] => has_case(&letter),
        _ => false,
    }
}

/// A raised number is an exponent after a number or a symbol (10⁵, m²), and elsewhere the mark of a note.
fn push_raised(raised: &str, text: &mut String) {
    let is_sign = |c: char| c.is_numeric() || ",-–−*∗†‡§¶[]()".contains(c);
    if !raised.chars().all(is_sign) {
        text.push_str(raised);
    } else if text.is_empty() {
        text.extend([raised, " "]);
    } else if raised.ends_with(char::is_numeric) && takes_exponent(text) {
        let superscript = |c: char| c.to_digit(10).map(|digit| SUPERSCRIPT_DIGITS[digit as usize]);
        text.extend(raised.chars().map(|c| superscript(c).unwrap_or(if "-–−".contains(c) { '⁻' } else { c })));
    }
}
