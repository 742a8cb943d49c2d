//! From glyphs to lines of text in reading order.

mod columns;
mod ocr;
mod order;
mod rows;
mod units;

use foldhash::HashMap;

use crate::Error;
use crate::characters::{Class, STROKE, UNKNOWN, is_arabic_letter};
use crate::drawing::{Budget, Face, Glyph, Sheet, Symbols};
use order::Brackets;
use rows::Row;
use units::Unit;

/// A line of text. Positions are in points, and `start` and `end` run along the direction of reading, so that an indent
/// is always a larger start.
pub struct Line {
    pub text: String,
    pub page: u32,
    /// Counts through the file. Lines of one column stand one under another.
    pub column: usize,
    pub start: f32,
    pub end: f32,
    /// From the top of the page.
    pub baseline: f32,
    /// The same, as a share of the page.
    pub depth: f32,
    /// Of most of its glyphs.
    pub size: f32,
    /// Of most of its letters. It is bold, italic or monospaced only if nearly all of them are.
    pub face: Face,
    /// Has gaps like those between the cells of a table.
    pub is_tabular: bool,
    /// Opens with a raised number or sign, as a footnote does.
    pub has_note_mark: bool,
    pub is_furniture: bool,
}

/// The rows of a sheet, column by column.
pub struct Layout {
    page: u32,
    top: f32,
    bottom: f32,
    columns: Vec<Column>,
}

struct Column {
    rows: Vec<Row>,
    is_right_to_left: bool,
}

fn classes(symbols: &Symbols) -> Vec<Class> {
    symbols.readings.iter().map(|reading| Class::of(reading)).collect()
}

impl Layout {
    pub fn of_all(mut sheets: Vec<Sheet>, symbols: &Symbols, budget: &mut Budget) -> Result<Vec<Self>, Error> {
        ocr::even_out_sizes(&mut sheets);
        let classes = classes(symbols);
        let of = |Sheet { page, bounds, glyphs }: Sheet| {
            let [left, top, right, bottom] = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge as f32);
            let mut fragments = rows::fragments(glyphs, &classes, budget)?;
            // Beside the page stands the other half of a spread.
            fragments.retain(|row| row.right > left && row.left < right);
            let page_leaning = rows::leaning(&fragments);
            let column = |fragments: Vec<Row>| {
                // A few words in the other script do not turn a column round.
                let leaning = Some(rows::leaning(&fragments)).filter(|own| own.abs() > 100).unwrap_or(page_leaning);
                Column { rows: rows::joined(fragments, f32::INFINITY), is_right_to_left: leaning > 0 }
            };
            let margin = columns::take_marginal_numbers(&mut fragments, &classes);
            let columns = columns::in_reading_order(fragments).into_iter().chain([margin]).map(column).collect();
            Ok(Self { page, top, bottom, columns })
        };
        sheets.into_iter().map(of).collect()
    }
}

/// The distinct runs of Arabic-script letters and unknown glyphs, read from the right, with their counts.
pub fn arabic_words(layouts: &[Layout], symbols: &Symbols) -> Vec<(Vec<u32>, u32)> {
    let classes = classes(symbols);
    let is_letter: Vec<_> =
        symbols.readings.iter().map(|it| it == UNKNOWN || it.starts_with(is_arabic_letter)).collect();
    let is_stroke: Vec<_> = symbols.readings.iter().map(|reading| reading == STROKE).collect();
    let (mut counts, mut units, mut word) = (HashMap::<Vec<u32>, u32>::default(), Vec::new(), Vec::new());
    let columns = layouts.iter().flat_map(|layout| &layout.columns).filter(|column| column.is_right_to_left);
    for row in columns.flat_map(|column| &column.rows) {
        units::of(row, symbols, &classes, &mut units);
        for run in units.split(|unit| unit.class == Class::Space || !is_letter[unit.symbol as usize]) {
            word.clear();
            word.extend(run.iter().rev().map(|unit| unit.symbol).filter(|&symbol| !is_stroke[symbol as usize]));
            match counts.get_mut(&word) {
                Some(count) => *count += 1,
                None if word.is_empty() => {}
                None => drop(counts.insert(word.clone(), 1)),
            }
        }
    }
    let mut words = Vec::from_iter(counts);
    words.sort_unstable();
    words
}

/// The lines of each sheet.
pub fn read(layouts: Vec<Layout>, symbols: &Symbols, respell: &dyn Fn(&str) -> String) -> Vec<Vec<Line>> {
    let classes = classes(symbols);
    let (mut brackets, mut columns, mut pages) = (Brackets::default(), 0, Vec::new());
    for layout in layouts {
        let rows = layout.columns.iter().zip(columns..);
        let rows = rows.flat_map(|(column, at)| column.rows.iter().map(move |row| (row, at, column.is_right_to_left)));
        columns += layout.columns.len();
        let in_order = |(row, column, is_right_to_left)| {
            let mut units: Vec<Unit> = Vec::new();
            units::of(row, symbols, &classes, &mut units);
            order::as_read(&mut units, symbols, is_right_to_left);
            brackets.observe(&units, symbols);
            (row, column, is_right_to_left, units)
        };
        let ordered: Vec<_> = rows.map(in_order).collect();
        let lines = ordered.into_iter().filter_map(|(row, column, is_right_to_left, units)| {
            let mut text = units::text(&units, symbols, &brackets);
            if units.iter().any(|unit| unit.class == Class::RightToLeft) {
                text = respell(&text).trim().into();
            }
            let (start, end) = if is_right_to_left { (-row.right, -row.left) } else { (row.left, row.right) };
            let (baseline, height) = (row.baseline - layout.top, layout.bottom - layout.top);
            (!text.is_empty()).then(|| Line {
                text,
                page: layout.page,
                column,
                start,
                end,
                baseline,
                depth: baseline / height,
                size: row.size,
                face: face(&row.glyphs, symbols, &classes),
                is_tabular: is_tabular(&units),
                has_note_mark: units.iter().find(|unit| unit.class != Class::Space).is_some_and(|unit| unit.is_raised),
                is_furniture: row.glyphs.iter().all(|glyph| glyph.is_furniture),
            })
        });
        pages.push(lines.collect());
    }
    pages
}

fn face(glyphs: &[Glyph], symbols: &Symbols, classes: &[Class]) -> Face {
    let (mut letters, mut bold, mut italic, mut monospaced) = (0, 0, 0, 0);
    // Boyer and Moore's majority vote.
    let (mut name, mut lead) = (0, 0);
    for glyph in glyphs {
        if matches!(classes[glyph.symbol as usize], Class::LeftToRight | Class::RightToLeft) {
            let face = symbols.faces[glyph.symbol as usize];
            letters += 1;
            bold += usize::from(face.is_bold || glyph.is_thickened);
            italic += usize::from(face.is_italic);
            monospaced += usize::from(face.is_monospaced);
            name = if lead == 0 { face.name } else { name };
            lead += if name == face.name { 1 } else { -1 };
        }
    }
    let [is_bold, is_italic, is_monospaced] = [bold, italic, monospaced].map(|count| 20 * count > 17 * letters);
    Face { name, is_bold, is_italic, is_monospaced }
}

fn is_tabular(units: &[Unit]) -> bool {
    let widths = || units.iter().filter(|unit| unit.class == Class::Space).map(|unit| unit.gap);
    let (narrowest, widest) = (widths().fold(f32::INFINITY, f32::min), widths().fold(0.0, f32::max));
    let wide = widths().filter(|&width| width > 1.2).count();
    // The spaces of a justified line can be wide too, but they are all alike, and stand between words.
    let has_few_digits = || 4 * units.iter().filter(|unit| unit.class == Class::Digit).count() < units.len();
    (widest > 3.0 || wide > 1)
        && !((wide > 2 || (wide == 2 && widest < 4.0)) && widest < 1.6 * narrowest && has_few_digits())
}
