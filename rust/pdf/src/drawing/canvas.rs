//! Collects what one page draws, and turns each direction of text upright.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use hayro_font::kurbo::{Affine, Rect, Vec2};
use hayro_syntax::page::Page;

/// Directions are rounded to one of this many, so that the sloping lines of a scan stay together.
const DIRECTIONS: i32 = 24;
/// Less text than this, at another angle than the rest of its page, is a stamp, a watermark or the label of an axis.
const LEAST_TURNED_GLYPHS: usize = 200;
/// Scanners stamp a few words on their pictures; a page of text has more.
const MOST_GLYPHS_ON_A_SCAN: usize = 60;
/// A page with this many curves and no text has had its letters turned into drawings.
const CURVES_OF_DRAWN_TEXT: usize = 5_000;

/// In points. `baseline` grows down the page.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    /// Its place in [`Symbols`](super::Symbols).
    pub symbol: u32,
    /// Stroked as well as filled, to look bold.
    pub is_thickened: bool,
    /// Invisible, as the text that OCR lays over a scan is.
    pub is_hidden: bool,
    /// The file calls it a running head, a page number or a watermark.
    pub is_furniture: bool,
}

/// The text of one page that runs in one direction.
pub struct Sheet {
    pub page: u32,
    /// Of the part that shows.
    pub bounds: Rect,
    /// In the order of drawing.
    pub glyphs: Vec<Glyph>,
}

pub struct Canvas {
    bounds: Rect,
    by_direction: BTreeMap<i32, Vec<Glyph>>,
    picture_area: f64,
    curves: usize,
}

fn upright(direction: i32) -> Affine {
    Affine::FLIP_Y * Affine::rotate(-TAU * f64::from(direction) / f64::from(DIRECTIONS))
}

impl Canvas {
    pub fn new(page: &Page<'_>) -> Self {
        let shown = page.intersected_crop_box();
        let bounds = Rect::new(shown.x0, shown.y0, shown.x1, shown.y1);
        Self { bounds, by_direction: BTreeMap::new(), picture_area: 0.0, curves: 0 }
    }

    /// The direction of text that runs `along`, and the transform that makes it run from left to right.
    pub fn frame(along: Vec2) -> (i32, Affine) {
        let direction = ((along.angle() / TAU * f64::from(DIRECTIONS)).round() as i32).rem_euclid(DIRECTIONS);
        (direction, upright(direction))
    }

    pub fn glyphs(&mut self, direction: i32) -> &mut Vec<Glyph> {
        self.by_direction.entry(direction).or_default()
    }

    pub fn add_picture(&mut self, placement: Affine) {
        self.picture_area += placement.determinant().abs();
    }

    pub fn add_curve(&mut self) {
        self.curves += 1;
    }

    pub fn is_scan(&self) -> bool {
        let is_pictured = self.picture_area > 0.5 * self.bounds.area() || self.curves > CURVES_OF_DRAWN_TEXT;
        is_pictured && self.by_direction.values().map(Vec::len).sum::<usize>() <= MOST_GLYPHS_ON_A_SCAN
    }

    pub fn into_sheets(self, page: u32) -> impl Iterator<Item = Sheet> {
        let most = self.by_direction.values().map(Vec::len).max().unwrap_or(0);
        let least = most.clamp(1, LEAST_TURNED_GLYPHS);
        self.by_direction.into_iter().filter(move |(_, glyphs)| glyphs.len() >= least).map(
            move |(direction, glyphs)| {
                let bounds = upright(direction).transform_rect_bbox(self.bounds);
                Sheet { page, bounds, glyphs }
            },
        )
    }
}
