//! What a glyph says. A file's own map from codes to letters is often wrong, so its font is asked too.

use foldhash::HashMap;
use hayro_cmap::BfString;
use hayro_font::kurbo::{BezPath, Shape};
use hayro_font::{CharCode, Font, FontGlyph, OutlineGlyph};
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use super::budget::Budget;
use crate::Error;
use crate::characters::{STROKE, UNKNOWN, is_arabic_letter, plain_letters};

/// A font maps no more characters than this, unless it is damaged.
const MOST_CHARACTERS: usize = 1 << 17;

/// What the file's map, or else the glyph's name, says.
pub fn declared(font: &Font<'_>, code: CharCode) -> String {
    let declared = match font.glyph(font.map_code(code), code) {
        FontGlyph::Outline(glyph) => glyph.as_unicode(),
        FontGlyph::Type3(glyph) => glyph.as_unicode(),
    };
    match declared {
        Some(BfString::Char(c)) => tidy(c.encode_utf8(&mut [0; 4])),
        // No font joins alef to a following lam: this is lam-alef, listed from the left.
        Some(BfString::String(text)) if text == "ال" => "لا".into(),
        Some(BfString::String(text)) => tidy(&text),
        None => UNKNOWN.into(),
    }
}

/// TeX's bitmap fonts name no letters, but keep TeX's codes. Other bitmap fonts count their glyphs from 0.
pub fn guess_from_codes(drawn: &[(CharCode, usize)], readings: &mut [String]) {
    let lowest = drawn.iter().filter(|(code, _)| code.value <= 10).count();
    if lowest <= 2 && drawn.len() > 2 * lowest {
        for &(code, symbol) in drawn {
            if readings[symbol] == UNKNOWN {
                readings[symbol] = as_tex(code.value);
            }
        }
    }
}

fn as_tex(code: u32) -> String {
    match code {
        11 | 27 => "ff".into(),
        12 | 28 => "fi".into(),
        13 | 29 => "fl".into(),
        14 | 30 => "ffi".into(),
        15 | 31 => "ffl".into(),
        34 => "”".into(),
        92 => "“".into(),
        123 => "–".into(),
        124 => "—".into(),
        32..127 => char::from(code as u8).into(),
        _ => UNKNOWN.into(),
    }
}

/// Without ligatures and odd spaces. What is not text becomes [`UNKNOWN`].
pub fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    for c in text.chars() {
        match c {
            _ if c.is_whitespace() => tidied.push(' '),
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}' => {}
            // Chrome writes some Chinese characters as the radicals that look like them.
            '\u{fb00}'..='\u{fb06}' | '\u{2f00}'..='\u{2fd5}' => tidied.extend([c].into_iter().nfkc()),
            '\u{e000}'..='\u{f8ff}' | '\u{ffff}' => tidied.push_str(UNKNOWN),
            _ if c.is_control() => tidied.push_str(UNKNOWN),
            _ => tidied.push(c),
        }
    }
    tidied
}

/// The glyph of each code in `drawn`, with its symbol, if `font` is an embedded TrueType one. A substitute for a font
/// that is not embedded knows nothing about it.
pub fn outlines(font: &Font<'_>, drawn: &[(CharCode, usize)]) -> Vec<(OutlineGlyph, usize)> {
    let glyphs = drawn.iter().filter_map(|&(code, symbol)| match font.glyph(font.map_code(code), code) {
        FontGlyph::Outline(glyph) if glyph.glyph_id().to_u32() != 0 => Some((glyph, symbol)),
        _ => None,
    });
    let mut glyphs = glyphs.peekable();
    let program = glyphs.peek().and_then(|(glyph, _)| glyph.font_data());
    if program.is_some_and(|it| FontRef::new((*it.data).as_ref()).is_ok()) { glyphs.collect() } else { Vec::new() }
}

/// Corrects readings from the characters that the font programs themselves list. Word often gets them wrong.
#[derive(Default)]
pub struct Witness {
    /// For each program, the characters of each glyph, as sorted pairs.
    characters: HashMap<u128, Vec<(u32, char)>>,
}

impl Witness {
    pub fn correct(
        &mut self,
        glyphs: &[(OutlineGlyph, usize)],
        readings: &mut [String],
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let Some(program) = glyphs.first().and_then(|(glyph, _)| glyph.font_data()) else { return Ok(()) };
        let Ok(tables) = FontRef::new((*program.data).as_ref()) else { return Ok(()) };
        let is_new = !self.characters.contains_key(&program.cache_key);
        let characters = self.characters.entry(program.cache_key).or_insert_with(|| characters_by_glyph(&tables));
        budget.spend_bytes(if is_new { size_of_val(&characters[..]) } else { 0 })?;

        let (mut agreeing, mut disputed, mut corrections) = (0, 0, Vec::new());
        for (glyph, symbol) in glyphs {
            let (id, reading) = (glyph.glyph_id().to_u32(), &readings[*symbol]);
            let listed = &characters[characters.partition_point(|it| it.0 < id)..];
            let listed = &listed[..listed.partition_point(|it| it.0 == id)];
            if listed.iter().any(|&(_, c)| agrees(reading, c)) {
                agreeing += 1;
            } else if let Some(&(_, c)) = listed.first().filter(|_| reading.chars().count() == 1) {
                disputed += usize::from(reading != UNKNOWN);
                corrections.push((*symbol, tidy(c.encode_utf8(&mut [0; 4]))));
            }
        }
        // A subset's own list may have been made up. Then it agrees with next to nothing.
        if agreeing >= disputed {
            for (symbol, reading) in corrections {
                readings[symbol] = reading;
            }
        }
        Ok(())
    }
}

/// Finds the stretching strokes, and the letters that are mapped to a space.
pub fn correct_by_shape(
    glyphs: &[(OutlineGlyph, usize)],
    readings: &mut [String],
    budget: &mut Budget,
) -> Result<(), Error> {
    // The font that OCR hides over a scan draws one box for everything, even a space.
    let has_letters = glyphs.iter().any(|(glyph, _)| glyph.glyph_id() != glyphs[0].0.glyph_id());
    for (glyph, symbol) in glyphs.iter().filter(|_| has_letters) {
        let reading = &mut readings[*symbol];
        if reading == " " || reading == UNKNOWN || reading.starts_with(is_arabic_letter) {
            let outline = glyph.outline();
            budget.spend_bytes(8 * outline.elements().len())?;
            if is_stroke(&outline, glyph.advance_width().unwrap_or(0.0)) {
                *reading = STROKE.into();
            } else if reading == " " && !outline.is_empty() {
                *reading = UNKNOWN.into();
            }
        }
    }
    Ok(())
}

fn characters_by_glyph(font: &FontRef<'_>) -> Vec<(u32, char)> {
    let map = font.charmap();
    let listed = map.mappings().take(if map.is_symbol() { 0 } else { MOST_CHARACTERS });
    let is_text = |c: &char| !c.is_control() && !('\u{e000}'..='\u{f8ff}').contains(c);
    let mut pairs: Vec<_> =
        listed.filter_map(|(code, glyph)| Some((glyph.to_u32(), char::from_u32(code).filter(is_text)?))).collect();
    pairs.sort_unstable();
    pairs
}

/// Whether `reading` may have been typed for a glyph that the font lists as `listed`.
fn agrees(reading: &str, listed: char) -> bool {
    let plain = |text: &str| text.nfkc().flat_map(char::to_lowercase).collect::<String>();
    let listed = plain(listed.encode_utf8(&mut [0; 4]));
    // These share their shapes: mirrored brackets, dashes, and the regional forms of heh, yeh and kaf.
    let alike = ["()", "[]", "{}", "<>", "«»", "‹›", "-\u{ad}‐‑", "هەھہة", "ىيی", "كک"];
    let reading = plain(&plain_letters(reading));
    reading == listed || (!reading.is_empty() && alike.iter().any(|it| it.contains(&reading) && it.contains(&listed)))
}

/// A flat bar on the baseline, from one side of the glyph to the other. Sizes are in thousandths of an em.
fn is_stroke(outline: &BezPath, advance: f32) -> bool {
    let bounds = outline.control_box();
    let is_flat = (10.0..200.0).contains(&bounds.height()) && (-60.0..130.0).contains(&bounds.y0);
    let spans = bounds.width() >= 0.95 * f64::from(advance);
    is_flat && spans && outline.area().abs() > 0.85 * bounds.area()
}
