//! The fonts of a file, and a number for each distinct glyph that it draws.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use hayro_cmap::CMap;
use hayro_font::{CMapResolverFn, CharCode, FontCache, FontQuery, FontResolverFn, StandardFont};
use hayro_syntax::object::{Array, Dict, Name, ObjRef, Object, ObjectIdentifier, Stream};

use super::budget::Budget;
use super::faces::{Face, Faces};
use super::readings::{self, Witness};
use crate::Error;
use crate::characters::UNKNOWN;

const LAM_ALEF: &str = "لا";
/// What loading a font or a glyph costs, beside its streams.
const FONT_BYTES: usize = 4096;
/// For one of Adobe's maps of Chinese, Japanese or Korean, which hayro builds again for each font.
const BUILT_IN_MAP_BYTES: usize = 300_000;
const SYMBOL_BYTES: usize = 256;

/// What each distinct glyph says, and how it looks.
#[derive(Default)]
pub struct Symbols {
    pub readings: Vec<String>,
    pub faces: Vec<Face>,
}

impl Symbols {
    fn add(&mut self, reading: String, face: Face) -> u32 {
        self.readings.push(reading);
        self.faces.push(face);
        self.faces.len() as u32 - 1
    }
}

#[derive(Clone, Copy)]
pub struct FontId(usize);

#[derive(Clone, Copy)]
pub struct Shape {
    pub is_vertical: bool,
    /// A Type 3 font, which draws its glyphs at any scale and either way up.
    pub is_bitmap: bool,
    /// The height of its letters at size 1.
    pub em: f64,
}

#[derive(Clone, Copy)]
pub struct Drawn {
    pub symbol: u32,
    /// At size 1.
    pub advance: f64,
    pub is_word_space: bool,
}

struct Font<'a> {
    program: hayro_font::Font<'a>,
    face: Face,
    shape: Shape,
    /// A composite font's codes select glyphs whose own names and encoding hayro does not consult.
    is_composite: bool,
    /// The map to letters of a subset with no encoding, whose other codes mean nothing.
    only_map: Option<CMap>,
    drawn: HashMap<CharCode, Drawn>,
}

/// A font is an object of its own or, rarely, stands at some address inside another.
#[derive(PartialEq, Eq, Hash)]
enum Place {
    Object(ObjRef),
    Inline(*const u8, Vec<u8>),
}

pub struct Fonts<'a> {
    loaded: Vec<Font<'a>>,
    places: HashMap<Place, Option<FontId>>,
    faces: Faces,
    programs: HashSet<ObjectIdentifier>,
    cache: FontCache<'a>,
    symbols: Symbols,
    typed: HashMap<(u32, String), u32>,
}

impl<'a> Fonts<'a> {
    pub fn new() -> Self {
        Self {
            loaded: Vec::new(),
            places: HashMap::default(),
            faces: Faces::default(),
            programs: HashSet::default(),
            cache: FontCache::new(),
            symbols: Symbols::default(),
            typed: HashMap::default(),
        }
    }

    pub fn find(&mut self, fonts: &Dict<'a>, name: &[u8], budget: &mut Budget) -> Result<Option<FontId>, Error> {
        let place =
            fonts.get_ref(name).map_or_else(|| Place::Inline(fonts.data().as_ptr(), name.into()), Place::Object);
        if let Some(&known) = self.places.get(&place) {
            return Ok(known);
        }
        let dict: Dict<'a> = fonts.get(name).unwrap_or_default();
        let id = self.load(&dict, budget)?.map(|font| {
            self.loaded.push(font);
            FontId(self.loaded.len() - 1)
        });
        self.places.insert(place, id);
        Ok(id)
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn shape(&self, font: FontId) -> Shape {
        self.loaded[font.0].shape
    }

    /// Takes one glyph off the front of `string`.
    #[inline]
    pub fn next(&mut self, font: FontId, string: &mut &[u8], budget: &mut Budget) -> Result<Drawn, Error> {
        let font = &mut self.loaded[font.0];
        let code = font.program.read_code(string, 0);
        *string = &string[usize::from(code.len)..];
        let drawn = match font.drawn.get(&code) {
            Some(&drawn) => drawn,
            None => {
                budget.spend_bytes(SYMBOL_BYTES)?;
                let advance = font.program.code_advance(code);
                let is_unmapped = font.only_map.as_ref().is_some_and(|map| map.lookup_bf_string(code.value).is_none());
                let reading = if is_unmapped { UNKNOWN.into() } else { readings::declared(&font.program, code) };
                let drawn = Drawn {
                    symbol: self.symbols.add(reading, font.face),
                    advance: (advance.x + advance.y) / 1000.0,
                    is_word_space: (code.value, code.len) == (32, 1),
                };
                *font.drawn.entry(code).or_insert(drawn)
            }
        };
        // No character takes more than three bytes unless it is a rare one.
        budget.spend_letters(1 + self.symbols.readings[drawn.symbol as usize].len() / 4)?;
        Ok(drawn)
    }

    /// The symbol for a glyph that the file labels as `typed`.
    pub fn typed_as(&mut self, symbol: u32, typed: &str) -> u32 {
        let (own, typed) = (&mut self.symbols.readings[symbol as usize], readings::tidy(typed));
        // After a stretching stroke, InDesign gives lam-alef one of its letters, in the label or in the font.
        if *own == typed || (own == LAM_ALEF && matches!(&*typed, "ل" | "ا")) {
            return symbol;
        }
        if typed == LAM_ALEF && own == "ا" {
            *own = typed;
            return symbol;
        }
        let face = self.symbols.faces[symbol as usize];
        *self.typed.entry((symbol, typed)).or_insert_with_key(|(_, typed)| self.symbols.add(typed.clone(), face))
    }

    pub fn into_symbols(mut self, budget: &mut Budget) -> Result<Symbols, Error> {
        let mut witness = Witness::default();
        for font in &self.loaded {
            let drawn: Vec<_> = font.drawn.iter().map(|(&code, drawn)| (code, drawn.symbol as usize)).collect();
            let readings = &mut self.symbols.readings;
            if font.shape.is_bitmap {
                readings::guess_from_codes(&drawn, readings);
                continue;
            }
            let glyphs = readings::outlines(&font.program, &drawn);
            if font.is_composite {
                witness.correct(&glyphs, readings, budget)?;
            }
            readings::correct_by_shape(&glyphs, readings, budget)?;
        }
        Ok(self.symbols)
    }

    fn load(&mut self, dict: &Dict<'a>, budget: &mut Budget) -> Result<Option<Font<'a>>, Error> {
        let descendant = dict.get::<Array<'a>>("DescendantFonts").and_then(|fonts| fonts.iter::<Dict<'a>>().next());
        let descriptor: Dict<'a> = descendant.as_ref().unwrap_or(dict).get("FontDescriptor").unwrap_or_default();
        let is_identity = dict.get::<Name<'_>>("Encoding").is_some_and(|name| name.starts_with(b"Identity"));
        let has_own_maps = descendant.is_none() || (is_identity && dict.get::<Stream<'_>>("ToUnicode").is_some());
        budget.spend_bytes(if has_own_maps { FONT_BYTES } else { BUILT_IN_MAP_BYTES })?;
        for part in [dict, &descriptor].into_iter().chain(&descendant) {
            self.charge(part, budget)?;
        }
        let is_bare_subset = descriptor.contains_key("FontFile2") && !dict.contains_key("Encoding");
        let map = dict.get::<Stream<'a>>("ToUnicode").filter(|_| is_bare_subset).map(|it| budget.unpack(&it));
        let only_map = map.transpose()?.and_then(|map| CMap::parse(&map, |_| None));
        let substitutes: FontResolverFn = Arc::new(|query| match query {
            FontQuery::Standard(font) => Some(font.get_font_data()),
            FontQuery::Fallback(wanted) => Some(wanted.pick_standard_font().get_font_data()),
        });
        let cmaps: CMapResolverFn = Arc::new(hayro_cmap::load_embedded);
        // hayro would allocate a width for every code below the first.
        let is_sound = dict.get::<usize>("FirstChar").is_none_or(|first| first < 256);
        let program = is_sound.then(|| self.cache.font(dict, &substitutes, &cmaps)).flatten();
        Ok(program.or_else(|| self.cache.standard_font(StandardFont::Helvetica, &substitutes)).map(|program| Font {
            face: self.faces.of(dict, &descriptor),
            shape: Shape {
                is_vertical: !program.is_horizontal(),
                is_bitmap: dict.contains_key("CharProcs"),
                em: em(dict),
            },
            is_composite: descendant.is_some(),
            only_map,
            drawn: HashMap::default(),
            program,
        }))
    }

    /// Pays for all that hayro will read through `dict`.
    fn charge(&mut self, dict: &Dict<'a>, budget: &mut Budget) -> Result<(), Error> {
        for key in dict.keys() {
            match dict.get(&key) {
                Some(Object::Array(array)) => budget.spend_bytes(array.data().len())?,
                Some(Object::Dict(dict)) => budget.spend_bytes(dict.data().len())?,
                // hayro keeps a font program for the next font that has it.
                Some(Object::Stream(stream))
                    if !key.starts_with(b"FontFile") || self.programs.insert(stream.obj_id()) =>
                {
                    let bases = std::iter::successors(Some(stream), |cmap| cmap.dict().get::<Stream<'a>>("UseCMap"));
                    for stream in bases.take(16) {
                        budget.unpack(&stream)?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// A Type 3 font may be drawn at any scale, which only the widths of its glyphs give away.
fn em(dict: &Dict<'_>) -> f64 {
    let Some([across, ..]) = dict.get::<[f64; 6]>("FontMatrix") else { return 1.0 };
    let widths = dict.get::<Array<'_>>("Widths");
    let widths: Vec<f64> = widths.iter().flat_map(Array::iter::<f64>).filter(|&width| width > 0.0).collect();
    let estimate = 2.0 * across.abs() * widths.iter().sum::<f64>() / widths.len() as f64;
    let is_usual = (0.4..2.5).contains(&estimate) || !estimate.is_normal();
    if is_usual { 1.0 } else { estimate }
}
