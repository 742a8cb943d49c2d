//! The formatting of Word's paragraphs and runs, through their styles.

use std::collections::HashMap;
use std::iter::successors;

use super::{LONGEST_STYLE_CHAIN, Purpose, purpose};
use crate::block::BlockKind;
use crate::passage::Baseline;
use crate::tree::Node;

/// The `val` of a child of `properties`.
pub(super) fn value<'a>(properties: Node<'a>, name: &str) -> Option<&'a str> {
    properties.child(name)?.attribute("val")
}

/// What one style or one run sets. What it leaves open comes from the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Format<'a> {
    pub purpose: Option<Purpose>,
    pub list: Option<&'a str>,
    pub list_level: Option<usize>,
    pub is_hidden: Option<bool>,
    pub is_bold: Option<bool>,
    pub is_symbol_font: Option<bool>,
    pub baseline: Option<Baseline>,
}

impl<'a> Format<'a> {
    fn of_paragraph(properties: Node<'a>) -> Self {
        const BODY_LEVEL: u8 = 9;

        let level = value(properties, "outlineLvl").and_then(|level| level.parse::<u8>().ok());
        let kind =
            level.map(|level| if level < BODY_LEVEL { BlockKind::Heading(level + 1) } else { BlockKind::Paragraph });
        let numbering = properties.child("numPr");
        Self {
            purpose: kind.map(Purpose::Text),
            list: numbering.and_then(|numbering| value(numbering, "numId")),
            list_level: numbering.and_then(|numbering| value(numbering, "ilvl")?.parse().ok()),
            ..Self::default()
        }
    }

    fn of_run(properties: Node<'a>) -> Self {
        let mut format = Self::default();
        let is_right_to_left = properties.child("rtl").is_some();
        for property in properties.children() {
            let is_on = || !matches!(property.attribute("val"), Some("0" | "false" | "off"));
            match property.name() {
                "vanish" => format.is_hidden = Some(is_on()),
                "b" => format.is_bold = Some(is_on()),
                "bCs" if is_right_to_left => format.is_bold = Some(is_on()),
                "rFonts" => format.is_symbol_font = property.attribute("ascii").map(|font| font == "Symbol"),
                // In half points.
                "position" if property.attribute("val").and_then(|up| up.parse::<i32>().ok()) >= Some(6) => {
                    format.baseline = Some(Baseline::Raised)
                }
                "vertAlign" => {
                    format.baseline = Some(match property.attribute("val") {
                        Some("superscript") => Baseline::Raised,
                        Some("subscript") => Baseline::Lowered,
                        _ => format.baseline.unwrap_or_default(),
                    });
                }
                _ => {}
            }
        }
        format
    }

    fn or(self, base: Self) -> Self {
        Self {
            purpose: self.purpose.or(base.purpose),
            list: self.list.or(base.list),
            list_level: self.list_level.or(base.list_level),
            is_hidden: self.is_hidden.or(base.is_hidden),
            is_bold: self.is_bold.or(base.is_bold),
            is_symbol_font: self.is_symbol_font.or(base.is_symbol_font),
            baseline: self.baseline.or(base.baseline),
        }
    }
}

/// The format of each style. Identifiers differ with Word's language; the names behind them do not.
pub(super) struct WordStyles<'a>(HashMap<&'a str, Format<'a>>);

impl<'a> WordStyles<'a> {
    pub fn read(root: Node<'a>) -> Self {
        let own = |style: Node<'a>| {
            let purpose = value(style, "name").and_then(|name| purpose(&name.to_lowercase()));
            let paragraph = style.child("pPr").map(Format::of_paragraph).unwrap_or_default();
            let run = style.child("rPr").map(Format::of_run).unwrap_or_default();
            let format = Format { purpose, ..Format::default() }.or(paragraph).or(run);
            Some((style.attribute("styleId")?, (format, value(style, "basedOn"))))
        };
        let styles: HashMap<_, _> = root.descendants().filter(|node| node.name() == "style").filter_map(own).collect();
        let whole = |style| {
            let chain = successors(Some(style), |(_, base): &&(Format, Option<&str>)| styles.get((*base)?));
            chain.take(LONGEST_STYLE_CHAIN).fold(Format::default(), |format, (base, _)| format.or(*base))
        };
        Self(styles.iter().map(|(&id, style)| (id, whole(style))).collect())
    }

    pub fn paragraph(&self, paragraph: Node<'a>) -> Format<'a> {
        let own = |properties| Format::of_paragraph(properties).or(self.named(value(properties, "pStyle")));
        paragraph.child("pPr").map(own).unwrap_or_default()
    }

    pub fn run(&self, run: Node<'a>, paragraph: Format<'a>) -> Format<'a> {
        let own = |properties| Format::of_run(properties).or(self.named(value(properties, "rStyle")));
        run.child("rPr").map(own).unwrap_or_default().or(paragraph)
    }

    /// A built-in style may be used without being defined.
    fn named(&self, id: Option<&str>) -> Format<'a> {
        let built_in = |id: &str| Format { purpose: purpose(&id.to_lowercase()), ..Format::default() };
        id.map(|id| self.0.get(id).copied().unwrap_or_else(|| built_in(id))).unwrap_or_default()
    }
}
