//! The numbers that Word puts before headings, which are not in their text.

use std::collections::HashMap;

use super::word_styles::value;
use crate::tree::Node;

const LEVELS: usize = 9;
const LONGEST_PATTERN: usize = 64;

#[derive(Clone, Copy, Default)]
struct Level<'a> {
    /// Such as "%1.%2".
    pattern: &'a str,
    format: &'a str,
    start: u32,
    /// How many paragraphs it has numbered since the level above last did.
    used: u32,
}

pub(super) struct Numbering<'a> {
    /// The definition that each list uses.
    lists: HashMap<&'a str, &'a str>,
    definitions: HashMap<&'a str, [Level<'a>; LEVELS]>,
}

impl<'a> Numbering<'a> {
    pub fn read(root: Node<'a>) -> Self {
        let list = |list: Node<'a>| Some((list.attribute("numId")?, value(list, "abstractNumId")?));
        let definition = |definition: Node<'a>| {
            let mut levels = [Level::default(); LEVELS];
            for (level, element) in levels.iter_mut().zip(definition.children_named("lvl")) {
                level.pattern =
                    value(element, "lvlText").filter(|text| text.len() <= LONGEST_PATTERN).unwrap_or_default();
                level.format = value(element, "numFmt").unwrap_or_default();
                level.start = value(element, "start").and_then(|start| start.parse::<u16>().ok()).map_or(1, u32::from);
            }
            Some((definition.attribute("abstractNumId")?, levels))
        };
        let named = |name| root.descendants().filter(move |node| node.name() == name);
        Self {
            lists: named("num").filter_map(list).collect(),
            definitions: named("abstractNum").filter_map(definition).collect(),
        }
    }

    /// Counts a paragraph of a list, and gives its number. A bullet is none.
    pub fn next(&mut self, list: &str, level: usize) -> Option<String> {
        let levels = self.definitions.get_mut(self.lists.get(list)?)?;
        levels.get_mut(level)?.used += 1;
        levels[level + 1..].iter_mut().for_each(|lower| lower.used = 0);
        let fill = |text: String, (at, outer): (usize, &Level)| text.replace(&format!("%{}", at + 1), &outer.number());
        let own = levels[level];
        (!matches!(own.format, "bullet" | "none"))
            .then(|| levels[..=level].iter().enumerate().fold(own.pattern.to_owned(), fill))
    }
}

impl Level<'_> {
    fn number(&self) -> String {
        const ROMAN_UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

        let number = self.start + self.used.saturating_sub(1);
        let text = match (self.format, number) {
            ("upperLetter" | "lowerLetter", 1..=26) => char::from(b'A' + number as u8 - 1).to_string(),
            ("upperRoman" | "lowerRoman", 1..40) => {
                "X".repeat(number as usize / 10) + ROMAN_UNITS[number as usize % 10]
            }
            _ => number.to_string(),
        };
        if self.format.starts_with("lower") { text.to_lowercase() } else { text }
    }
}
