//! Questions about one element.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::style::property;
use crate::block::{Block, BlockKind, LONGEST_DATUM, reads_as_prose};
use crate::tree::Node;

pub(super) fn heading_level(element: Node) -> Option<u8> {
    match element.name().as_bytes() {
        [b'h', digit @ b'1'..=b'6'] => Some(digit - b'0'),
        _ if element.attribute("role") == Some("heading") => {
            Some(element.attribute("aria-level").and_then(|level| level.parse().ok()).unwrap_or(2))
        }
        _ => None,
    }
}

pub(super) fn is_block(element: Node) -> bool {
    let has_block_name = |node: Node| {
        heading_level(node).is_some()
            || matches!(
                node.name(),
                "div" | "p" | "li" | "ul" | "ol" | "dl" | "dd" | "dt" | "blockquote" | "pre" | "hr"
            )
            || matches!(node.name(), "table" | "thead" | "tbody" | "tfoot" | "tr" | "td" | "th" | "caption" | "center")
            || matches!(node.name(), "article" | "section" | "main" | "header" | "footer" | "aside" | "nav" | "body")
            || matches!(node.name(), "figure" | "figcaption" | "form" | "fieldset" | "legend" | "details" | "summary")
            || matches!(node.name(), "address" | "dialog" | "menu" | "hgroup" | "noscript" | "marquee" | "text")
    };
    has_block_name(element) || element.children().any(has_block_name)
}

pub(super) fn is_role(element: Node, role: &str) -> bool {
    let has_role = |roles: &str| roles.split_ascii_whitespace().any(|name| name.trim_start_matches("doc-") == role);
    element.attributes().any(|(name, value)| matches!(name, "role" | "type") && has_role(value))
}

pub(super) fn has_text(node: Node) -> bool {
    node.descendants().any(|node| node.as_text().is_some() && !node.is_blank())
}

/// Numbers are left out, since templates count their rows in classes and ids.
pub(super) fn shape(element: Node, outer: u64) -> u64 {
    let mut digest = DefaultHasher::new();
    (outer, element.name()).hash(&mut digest);
    let class = element.attribute("class").and_then(|all| all.split_ascii_whitespace().next());
    class.unwrap_or_default().split(|c: char| c.is_ascii_digit()).for_each(|part| digest.write(part.as_bytes()));
    digest.finish()
}

/// Whether a table holds data. Old pages lay everything out in tables.
pub(super) fn is_grid(table: Node) -> bool {
    let is_layout = |node: Node| matches!(node.name(), "table" | "h1" | "h2" | "article" | "form");
    if table.attribute("role") == Some("presentation") || table.descendants().skip(1).any(is_layout) {
        return false;
    }
    let is_cell = |node: &Node| matches!(node.name(), "td" | "th");
    let has_headers = table.descendants().any(|node| matches!(node.name(), "th" | "caption"));
    let is_prose = |cell: Node| {
        let words = cell.descendants().filter_map(Node::as_text).flat_map(str::split_ascii_whitespace);
        let breaks = cell.descendants().filter(|node| matches!(node.name(), "p" | "div" | "br")).count();
        let longest = if has_headers && breaks < 2 { 4 * LONGEST_DATUM } else { LONGEST_DATUM };
        words.flat_map(str::chars).nth(longest).is_some()
    };
    let full_rows =
        table.descendants().filter(|row| row.children().filter(is_cell).filter(|&cell| has_text(cell)).count() > 1);
    full_rows.count() > 1 && !table.descendants().filter(is_cell).any(is_prose)
}

/// A `pre` element as code, unless it holds prose, as mail archives and old libraries have it.
pub(super) fn listing(element: Node) -> Option<Block> {
    let pieces = element.descendants().filter_map(|node| node.as_text().or((node.name() == "br").then_some("\n")));
    let text: String = pieces.collect();
    let text = text.trim_matches('\n').trim_end();
    let is_code = element.find("code").is_some() || !reads_as_prose(text);
    (is_code && !text.is_empty()).then(|| Block::new(BlockKind::Code, text))
}

pub(super) fn is_hidden(element: Node) -> bool {
    element.attributes().any(|(name, value)| match name {
        "hidden" => value != "until-found",
        "style" => [("display", "none"), ("visibility", "hidden")].iter().any(|(name, hiding)| {
            property(value, name)
                .and_then(|value| value.get(..hiding.len()))
                .is_some_and(|value| value.eq_ignore_ascii_case(hiding))
        }),
        _ => false,
    })
}

/// Whether an element inside a line is no part of what the line says: an icon, a control or a label for the blind.
pub(super) fn is_silent(element: Node) -> bool {
    let is_silent_class = |class: &str| {
        class.ends_with("editsection")
            || matches!(class, "sr-only" | "visually-hidden" | "visuallyhidden" | "screen-reader-text" | "headerlink")
            || matches!(class, "noprint" | "jammer" | "pagenum" | "material-icons")
    };
    // Pages hide a formula's MathML and show a picture of it.
    let is_unseen = is_hidden(element) && element.child("math").is_none();
    // A single letter is a drop cap.
    let is_decoration = element.attribute("aria-hidden") == Some("true")
        && !element.short_text().is_some_and(|text| text.chars().count() == 1 && text.starts_with(char::is_alphabetic));
    is_unseen
        || is_decoration
        || element.attribute("class").is_some_and(|all| all.split_ascii_whitespace().any(is_silent_class))
}
