//! Undoes the bidirectional layout of a line.

use super::units::Unit;
use crate::characters::Class::{Digit, LeftToRight, Neutral, RightToLeft, Separator, Space};
use crate::drawing::Symbols;

const PAIRS: [[&str; 2]; 6] = [["(", ")"], ["[", "]"], ["{", "}"], ["«", "»"], ["‹", "›"], ["<", ">"]];

/// Puts `units`, which run from the left, in the order that they are read in.
pub fn as_read(units: &mut [Unit], symbols: &Symbols, column_is_right_to_left: bool) {
    let has = |class| units.iter().any(|unit| unit.class == class);
    let is_right_to_left = match (has(RightToLeft), has(LeftToRight)) {
        (true, true) => column_is_right_to_left && !stops_on_the_right(units, symbols),
        (false, false) => column_is_right_to_left,
        (has_right_to_left, _) => has_right_to_left,
    };
    if is_right_to_left {
        from_the_right(units, symbols);
        // Typed in a left-to-right paragraph, the last line has its stop at the wrong end.
        if let [stop, Unit { class: RightToLeft, .. }, .., Unit { class: RightToLeft, .. }] = *units
            && matches!(stop.reading(symbols), "." | "!" | ":" | "،" | "؛" | "؟")
        {
            units.rotate_left(1);
        }
        return;
    }
    for stretch in units.split_mut(|unit| unit.class == LeftToRight) {
        let is_reversed = |unit: &Unit| unit.class == RightToLeft;
        if let (Some(first), Some(last)) = (stretch.iter().position(is_reversed), stretch.iter().rposition(is_reversed))
        {
            from_the_right(&mut stretch[first..=last], symbols);
        }
    }
}

/// A left-to-right sentence that quotes some right-to-left words.
fn stops_on_the_right(units: &[Unit], symbols: &Symbols) -> bool {
    let last_letter = units.iter().rfind(|unit| !matches!(unit.class, Separator | Neutral | Space));
    units.last().is_some_and(|unit| unit.reading(symbols) == ".")
        && last_letter.is_some_and(|it| it.class == LeftToRight)
}

/// Reverses `units`, but for the Latin words and the numbers among them.
fn from_the_right(units: &mut [Unit], symbols: &Symbols) {
    let mut at = 0;
    while at < units.len() {
        let length = left_to_right_run(&units[at..], symbols);
        units[at].is_reversed = length == 0;
        units[at..at + length].reverse();
        at += length.max(1);
    }
    units.reverse();
}

/// The length of the number, or of the Latin text with any number after it, that `units` start with.
fn left_to_right_run(units: &[Unit], symbols: &Symbols) -> usize {
    let digits = number(units);
    if units.get(digits).is_none_or(|unit| unit.class != LeftToRight || (digits > 0 && units[0].is_raised)) {
        return digits;
    }
    let before_reversed = units.iter().take_while(|unit| unit.class != RightToLeft).count();
    let mut end = 1 + units[..before_reversed].iter().rposition(|unit| unit.class == LeftToRight).unwrap_or(digits);
    let joiner = usize::from(units.get(end).is_some_and(|unit| unit.class != Digit && unit.class != RightToLeft));
    if let trailing @ 1.. = number(&units[end + joiner..]) {
        end += joiner + trailing;
    }
    // A bracket that opens inside the run closes inside it too.
    let count = |bracket| units[..end].iter().filter(|unit| unit.reading(symbols) == bracket).count();
    end + usize::from(units.get(end).is_some_and(|unit| unit.reading(symbols) == ")") && count("(") > count(")"))
}

fn number(units: &[Unit]) -> usize {
    let is_digit = |at: usize| units.get(at).is_some_and(|it| it.class == Digit && it.is_raised == units[0].is_raised);
    let mut end = 0;
    while is_digit(end) || (end > 0 && is_digit(end + 1) && units[end].class == Separator) {
        end += 1;
    }
    end
}

/// Some programs record a mirrored bracket as it was typed, others as it looks. The lines so far show which.
#[derive(Default)]
pub struct Brackets {
    /// For each pair, how much more often it closed before it opened.
    backwards: [i32; PAIRS.len()],
    seen: [[u32; 2]; PAIRS.len()],
}

impl Brackets {
    pub fn observe(&mut self, units: &[Unit], symbols: &Symbols) {
        let is_word = |at: Option<usize>| {
            at.and_then(|at| units.get(at)).is_some_and(|it| matches!(it.class, RightToLeft | LeftToRight | Digit))
        };
        let mut is_first = [true; PAIRS.len()];
        for (at, unit) in units.iter().enumerate().filter(|(_, unit)| unit.is_reversed && unit.class == Neutral) {
            if let Some((pair, side)) = find(unit.reading(symbols)) {
                self.seen[pair][side] += 1;
                // An opening bracket leans on the next word, and is more often the first of its line.
                let leaning = i32::from(is_word(Some(at + 1))) - i32::from(is_word(at.checked_sub(1)));
                let opens = 2 * leaning + i32::from(std::mem::take(&mut is_first[pair]));
                self.backwards[pair] += if side == 0 { -opens } else { opens };
            }
        }
    }

    pub fn as_typed<'a>(&self, reading: &'a str) -> &'a str {
        let Some((pair, side)) = find(reading) else { return reading };
        // Tesseract's Uyghur model has no comma, and writes half of a pair of quotation marks for it.
        if reading == "›" && self.seen[pair][side] > 2 + 4 * self.seen[pair][1 - side] {
            return "،";
        }
        PAIRS[pair][if self.backwards[pair] > 0 { 1 - side } else { side }]
    }
}

fn find(reading: &str) -> Option<(usize, usize)> {
    PAIRS.iter().enumerate().find_map(|(pair, sides)| Some((pair, sides.iter().position(|&side| side == reading)?)))
}
