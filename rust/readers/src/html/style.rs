//! The little of CSS that changes what a text says: raised and lowered type.

use std::collections::HashMap;

use crate::passage::Baseline;
use crate::tree::Node;

/// The baseline that each class sets. Programs that export books and pages write 10⁵ with a class, not with `sup`.
#[derive(Default)]
pub(super) struct Baselines<'a>(HashMap<&'a str, Baseline>);

impl<'a> Baselines<'a> {
    /// Takes the rules of `sheet` whose selector is a plain class, or that of a `span`.
    pub fn learn(&mut self, sheet: &'a str) {
        for (selectors, declarations) in sheet.split('}').filter_map(|rule| rule.rsplit_once('{')) {
            if let Some(baseline) = baseline(declarations) {
                let last_line = |selector: &'a str| selector.trim().lines().next_back().unwrap_or_default().trim();
                let class = |selector| last_line(selector).trim_start_matches("span").strip_prefix('.');
                self.0.extend(selectors.split(',').filter_map(class).map(|class| (class, baseline)));
            }
        }
    }

    pub fn of(&self, element: Node) -> Option<Baseline> {
        match element.name() {
            "sup" => Some(Baseline::Raised),
            "sub" => Some(Baseline::Lowered),
            "span" => element.attribute("style").and_then(baseline).or_else(|| {
                let classes = element.attribute("class").filter(|_| !self.0.is_empty())?;
                classes.split_ascii_whitespace().find_map(|class| self.0.get(class).copied())
            }),
            _ => None,
        }
    }
}

/// The value of a property in a `style` attribute or a rule.
pub(super) fn property<'a>(declarations: &'a str, name: &str) -> Option<&'a str> {
    let pairs = declarations.split(';').filter_map(|declaration| declaration.split_once(':'));
    pairs
        .filter(|(property, _)| property.trim_ascii().eq_ignore_ascii_case(name))
        .map(|(_, value)| value.trim_ascii())
        .next_back()
}

fn baseline(declarations: &str) -> Option<Baseline> {
    if !declarations.contains("vertical-align") {
        return None;
    }
    let is_percentage =
        |value: &str| value.strip_suffix('%').and_then(|number| number.parse::<f32>().ok()) > Some(20.0);
    let is_moved_up = property(declarations, "font-size").is_some()
        && property(declarations, "top").is_some_and(|top| top.starts_with('-') && top.ends_with("em"));
    match property(declarations, "vertical-align")? {
        "sub" => Some(Baseline::Lowered),
        value if value == "super" || is_percentage(value) || is_moved_up => Some(Baseline::Raised),
        _ => None,
    }
}
