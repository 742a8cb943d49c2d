//! Runs the operators of a page that place text and pictures (ISO 32000-2, 8 and 9). The rest are passed over.

use hayro_font::kurbo::{Affine, Point, Vec2};
use hayro_syntax::content::{Instruction, UntypedIter};
use hayro_syntax::object::{Array, Dict, Name, Object, Stream};
use hayro_syntax::page::{Page, Resources};

use super::budget::Budget;
use super::canvas::{Canvas, Glyph};
use super::externals::{External, Externals};
use super::fonts::{FontId, Fonts, Symbols};
use super::{ocr, strings};
use crate::Error;
use crate::characters::UNKNOWN;

const DEEPEST_FORM: usize = 16;
/// Deeper nesting of saved states or of marked content is damage.
const DEEPEST_STATE: usize = 1024;
const DEEPEST_SPAN: usize = 64;
/// A label for more glyphs than this is not for a cluster, or even for a line.
const LONGEST_CLUSTER: usize = 256;
/// What starting a form or a string costs, beside its content.
const FORM_BYTES: usize = 256;
const STRING_BYTES: usize = 4;

#[derive(Clone, Copy)]
struct State {
    transform: Affine,
    font: Option<FontId>,
    size: f64,
    letter_spacing: f64,
    word_spacing: f64,
    stretch: f64,
    leading: f64,
    rise: f64,
    rendering: u8,
}

impl State {
    const START: Self = Self {
        transform: Affine::IDENTITY,
        font: None,
        size: 1.0,
        letter_spacing: 0.0,
        word_spacing: 0.0,
        stretch: 1.0,
        leading: 0.0,
        rise: 0.0,
        rendering: 0,
    };
}

/// An open sequence of marked content.
struct Span {
    is_furniture: bool,
    /// What the file says was typed for its glyphs.
    typed: Option<String>,
    /// The direction and the index of its first glyph.
    first: Option<(i32, usize)>,
}

pub struct Interpreter<'a> {
    budget: Budget,
    fonts: Fonts<'a>,
    externals: Externals<'a>,
    state: State,
    text: Affine,
    line: Affine,
    spans: Vec<Span>,
}

impl<'a> Interpreter<'a> {
    pub fn new(budget: Budget) -> Self {
        let (text, line) = (Affine::IDENTITY, Affine::IDENTITY);
        Self {
            budget,
            fonts: Fonts::new(),
            externals: Externals::default(),
            state: State::START,
            text,
            line,
            spans: vec![],
        }
    }

    /// Also gives what is left of the budget.
    pub fn finish(mut self) -> Result<(Symbols, Budget), Error> {
        Ok((self.fonts.into_symbols(&mut self.budget)?, self.budget))
    }

    pub fn draw(&mut self, page: &Page<'a>) -> Result<Canvas, Error> {
        let parts = page.raw().get::<Array<'a>>("Contents");
        let mut content = Vec::new();
        for stream in parts.iter().flat_map(Array::filter_iter::<Stream<'a>>).chain(page.raw().get("Contents")) {
            self.budget.spend_bytes(FORM_BYTES + stream.dict().data().len())?;
            content.extend_from_slice(&self.budget.unpack(&stream)?);
            content.push(b' ');
        }
        let mut canvas = Canvas::new(page);
        self.state = State::START;
        self.spans.clear();
        self.run(&content, page.resources(), &mut canvas, 0)?;
        Ok(canvas)
    }

    fn run(
        &mut self,
        content: &[u8],
        resources: &Resources<'a>,
        canvas: &mut Canvas,
        depth: usize,
    ) -> Result<(), Error> {
        let (mut instructions, mut saved) = (UntypedIter::new(content), Vec::new());
        while let Some(instruction) = instructions.next() {
            let operand = |at: usize| instruction.operands().nth(at);
            let number = |at: usize| if let Some(Object::Number(it)) = operand(at) { it.as_f64() } else { 0.0 };
            let name = || if let Some(Object::Name(it)) = operand(0) { &**it } else { &[][..] };
            match &**instruction.operator {
                b"q" if saved.len() < DEEPEST_STATE => saved.push(self.state),
                b"Q" => self.state = saved.pop().unwrap_or(self.state),
                b"cm" => self.state.transform *= Affine::new(std::array::from_fn(number)),
                b"BT" => self.start_line(Affine::IDENTITY),
                b"Tm" => self.start_line(Affine::new(std::array::from_fn(number))),
                b"Td" => self.move_line(number(0), number(1)),
                b"TD" => {
                    self.state.leading = -number(1);
                    self.move_line(number(0), number(1));
                }
                b"T*" => self.move_line(0.0, -self.state.leading),
                b"Tc" => self.state.letter_spacing = number(0),
                b"Tw" => self.state.word_spacing = number(0),
                b"Tz" => self.state.stretch = number(0) / 100.0,
                b"TL" => self.state.leading = number(0),
                b"Ts" => self.state.rise = number(0),
                b"Tr" => self.state.rendering = number(0) as u8,
                b"Tf" => {
                    self.state.font = self.fonts.find(&resources.fonts, name(), &mut self.budget)?;
                    self.state.size = number(1);
                }
                b"Tj" => self.show(operand(0).cloned(), canvas)?,
                b"TJ" => {
                    if let Some(Object::Array(parts)) = operand(0) {
                        self.show(parts.iter::<Object<'_>>(), canvas)?;
                    }
                }
                operator @ (b"'" | b"\"") => {
                    if operator == b"\"" {
                        (self.state.word_spacing, self.state.letter_spacing) = (number(0), number(1));
                    }
                    self.move_line(0.0, -self.state.leading);
                    self.show(instruction.operands().last().cloned(), canvas)?;
                }
                b"BMC" | b"BDC" => self.open_span(&instruction, resources)?,
                b"EMC" => self.close_span(canvas),
                b"Do" if depth < DEEPEST_FORM => self.draw_external(name(), resources, canvas, depth)?,
                b"BI" => canvas.add_picture(self.state.transform),
                b"c" => canvas.add_curve(),
                _ => {}
            }
        }
        Ok(())
    }

    fn start_line(&mut self, matrix: Affine) {
        (self.text, self.line) = (matrix, matrix);
    }

    fn move_line(&mut self, x: f64, y: f64) {
        self.start_line(self.line.pre_translate(Vec2::new(x, y)));
    }

    /// Draws strings, and moves back by the numbers between them.
    fn show<'o>(&mut self, parts: impl IntoIterator<Item = Object<'o>>, canvas: &mut Canvas) -> Result<(), Error> {
        let state = self.state;
        let Some(font) = state.font else { return Ok(()) };
        let shape = self.fonts.shape(font);
        // One unit of the pen's travel, in text space.
        let step = if shape.is_vertical { Vec2::new(0.0, 1.0) } else { Vec2::new(state.stretch, 0.0) };
        let placement = (state.transform * self.text).pre_translate(Vec2::new(0.0, state.rise));
        let travel = placement * step.to_point() - placement * Point::ZERO;
        // OCR writes right-to-left words mirrored. Upright, their pen travels leftwards, as a vertical one does down.
        let is_mirrored = !shape.is_bitmap && placement.determinant() * state.stretch < 0.0;
        let is_backwards = shape.is_vertical || is_mirrored;
        let (direction, upright) = Canvas::frame(travel * if is_backwards { -state.size } else { state.size });
        let (origin, travel) = (upright * placement * Point::ZERO, upright * travel.to_point());
        let scale = (placement.determinant() * step.length() / travel.to_vec2().length()).abs();
        let size = (scale * state.size * shape.em).abs() as f32;
        let is_shown = size.is_normal() && (origin + travel.to_vec2()).is_finite();

        let glyphs = canvas.glyphs(direction);
        if let Some(span) = self.spans.last_mut() {
            span.first.get_or_insert((direction, glyphs.len()));
        }
        let is_furniture = self.spans.last().is_some_and(|span| span.is_furniture);
        let (is_thickened, is_hidden) = (state.rendering == 2, state.rendering == 3);
        let (mut pen, first) = (0.0, glyphs.len());
        for part in parts {
            let string = match part {
                Object::String(string) => string,
                Object::Number(back) => {
                    pen -= back.as_f64() / 1000.0 * state.size;
                    continue;
                }
                _ => continue,
            };
            self.budget.spend_bytes(STRING_BYTES)?;
            let mut rest = string.as_bytes();
            while !rest.is_empty() {
                let drawn = self.fonts.next(font, &mut rest, &mut self.budget)?;
                let end = pen + drawn.advance * state.size;
                let (from, to) = ((origin.x + pen * travel.x) as f32, (origin.x + end * travel.x) as f32);
                let (left, right, baseline) = (from.min(to), from.max(to), (origin.y + pen * travel.y) as f32);
                if is_shown && (right - left + baseline).is_finite() {
                    let symbol = drawn.symbol;
                    glyphs.push(Glyph { left, right, baseline, size, symbol, is_thickened, is_hidden, is_furniture });
                }
                pen = end + state.letter_spacing + if drawn.is_word_space { state.word_spacing } else { 0.0 };
            }
        }
        if is_mirrored {
            ocr::turn_numbers_round(&mut glyphs[first..], self.fonts.symbols());
        } else if is_hidden {
            ocr::end_word(glyphs, first, &mut self.fonts);
        }
        self.text = self.text.pre_translate(step * pen);
        Ok(())
    }

    fn open_span(&mut self, instruction: &Instruction<'_, '_>, resources: &Resources<'a>) -> Result<(), Error> {
        let properties = match instruction.operands().nth(1) {
            Some(Object::Dict(dict)) => Some(dict.clone()),
            Some(Object::Name(name)) => resources.properties.get::<Dict<'_>>(name),
            _ => None,
        };
        self.budget.spend_bytes(properties.as_ref().map_or(0, |dict| dict.data().len()))?;
        let kind = properties.as_ref().and_then(|dict| dict.get::<Name<'_>>("Type"));
        let is_furniture =
            kind.as_deref() == Some(b"Pagination") || self.spans.last().is_some_and(|it| it.is_furniture);
        let typed = properties
            .and_then(|dict| dict.get::<Object<'_>>("ActualText")?.into_string())
            .map(|it| strings::decode(&it));
        self.budget.spend_letters(typed.as_ref().map_or(0, String::len))?;
        if self.spans.len() < DEEPEST_SPAN {
            self.spans.push(Span { is_furniture, typed, first: None });
        }
        Ok(())
    }

    /// Where a file says what was typed for a cluster of glyphs, that is better than what its font says.
    fn close_span(&mut self, canvas: &mut Canvas) {
        let Some(Span { typed, first: Some((direction, start)), .. }) = self.spans.pop() else { return };
        if let Some(outer) = self.spans.last_mut() {
            outer.first.get_or_insert((direction, start));
        }
        // InDesign labels some stretching strokes as unknown, though its font knows them.
        let typed = typed.filter(|typed| !typed.contains(UNKNOWN));
        let glyphs = canvas.glyphs(direction);
        let (Some(typed), Some(cluster)) = (typed, glyphs.get(start..).filter(|it| it.len() <= LONGEST_CLUSTER)) else {
            return;
        };
        let Some(&widest) = cluster.iter().max_by(|a, b| (a.right - a.left).total_cmp(&(b.right - b.left))) else {
            return;
        };
        if cluster.iter().all(|glyph| (glyph.baseline - widest.baseline).abs() < widest.size) {
            let left = cluster.iter().map(|glyph| glyph.left).fold(widest.left, f32::min);
            let right = cluster.iter().map(|glyph| glyph.right).fold(widest.right, f32::max);
            glyphs.truncate(start);
            glyphs.push(Glyph { left, right, symbol: self.fonts.typed_as(widest.symbol, &typed), ..widest });
        }
    }

    fn draw_external(
        &mut self,
        name: &[u8],
        outer: &Resources<'a>,
        canvas: &mut Canvas,
        depth: usize,
    ) -> Result<(), Error> {
        match self.externals.find(outer, name, &mut self.budget)?.as_deref() {
            Some(External::Picture) => canvas.add_picture(self.state.transform),
            Some(External::Form { content, resources, matrix }) => {
                self.budget.spend_bytes(FORM_BYTES + content.len())?;
                let state = self.state;
                self.state.transform *= *matrix;
                self.run(content, resources.as_deref().unwrap_or(outer), canvas, depth + 1)?;
                self.state = state;
            }
            None => {}
        }
        Ok(())
    }
}
