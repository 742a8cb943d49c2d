//! The titles that a page declares in its head, and how far a line agrees with them.

use std::collections::HashSet;

use super::layout::Layout;
use crate::block::Block;
use crate::passage::one_line;
use crate::tree::Node;

pub(super) const LONGEST_TITLE: usize = 250;

pub(super) struct Declared {
    /// The likeliest, without the site's name.
    pub headline: Option<String>,
    /// The key of each run of a title's parts, with how surely it is the article's title, from 0 to 1.
    stretches: Vec<(String, f64)>,
    /// Pairs of letters in the headline.
    pairs: HashSet<(char, char)>,
    pub site: Option<String>,
    /// Whether the headline is one that was given for sharing or citing, and not just for the browser's tab.
    pub is_published: bool,
}

impl Declared {
    pub fn read(layout: &Layout) -> Self {
        let usable = |text: &str| one_line(text).filter(|text| text.len() <= 4 * LONGEST_TITLE);
        let meta = |name| {
            let is_named = |node: &&Node| node.attribute("name").or(node.attribute("property")) == Some(name);
            usable(layout.metadata.iter().find(is_named)?.attribute("content")?)
        };
        let element = layout.metadata.iter().find(|node| node.name() == "title").and_then(|node| usable(&node.text()));
        let site = meta("og:site_name").map(|name| key(&name));
        let titles = [meta("citation_title"), meta("og:title"), meta("twitter:title"), element];
        let titles = titles.map(|title| title.filter(|title| Some(key(title)) != site));
        let is_published = site.is_some() && titles[..2].iter().any(Option::is_some);
        let titles: Vec<String> = titles.into_iter().flatten().collect();
        let headline = titles.first().map(|title| without_site(title, site.as_deref(), is_published).to_owned());
        let stretches = titles.iter().flat_map(|title| stretches(title)).collect();
        Self { pairs: pairs(&key(headline.as_deref().unwrap_or_default())), headline, stretches, site, is_published }
    }

    pub fn opens_with(&self, key: &str) -> bool {
        self.stretches.first().is_some_and(|(first_part, _)| key.starts_with(first_part))
    }

    /// From 0 to 1, if `line` is part of a declared title.
    pub fn exact_agreement(&self, line: &str) -> Option<f64> {
        // Folding letters is slow, and the first few rule out nearly every line.
        let start: String = key_letters(line).take(3).collect();
        self.stretches.iter().find(|(key, _)| key.starts_with(&start))?;
        let line = key(line);
        self.stretches.iter().filter(|(key, _)| *key == line).map(|&(_, sureness)| sureness).reduce(f64::max)
    }

    /// Sites reword a heading for search engines.
    pub fn loose_agreement(&self, block: &Block) -> f64 {
        const BY_CHANCE: f64 = 0.4;

        let Some(level) = block.kind.level().filter(|_| block.text.len() > 10) else { return 0.0 };
        let own = pairs(&key(&block.text));
        let shared = 2.0 * own.intersection(&self.pairs).count() as f64 / (own.len() + self.pairs.len()) as f64;
        let trust = if level == 1 { 0.8 } else { 0.4 };
        if shared > BY_CHANCE { trust * shared } else { 0.0 }
    }
}

/// The letters and digits of a line, in lower case.
pub(super) fn key(text: &str) -> String {
    key_letters(text).collect()
}

fn key_letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| c.is_alphanumeric() && c != 'ـ').flat_map(char::to_lowercase)
}

fn pairs(key: &str) -> HashSet<(char, char)> {
    key.chars().zip(key.chars().skip(1)).collect()
}

fn is_separator(c: char) -> bool {
    "-|–—·•»«:_/>｜：".contains(c)
}

/// Each run of the parts of "Article - Section - Site". Longer runs and the first part are likelier.
fn stretches(title: &str) -> Vec<(String, f64)> {
    const MOST_PARTS: usize = 12;

    let parts: Vec<String> = title.splitn(MOST_PARTS, is_separator).map(key).filter(|part| !part.is_empty()).collect();
    let whole = parts.iter().map(String::len).sum::<usize>() as f64;
    let runs = (0..parts.len()).flat_map(|start| (start + 1..=parts.len()).map(move |end| start..end));
    runs.map(|run| {
        let stretch = parts[run.clone()].concat();
        let share = stretch.len() as f64 / whole;
        (stretch, if run.start == 0 { 0.7 + 0.3 * share } else { 0.2 + 0.8 * share })
    })
    .collect()
}

/// The part of a title that names the article: the first, unless it is the site's name or far shorter than another.
fn without_site<'a>(title: &'a str, site: Option<&str>, is_published: bool) -> &'a str {
    const DASHES: [&str; 3] = [" - ", " – ", " — "];

    // A published title may hold a dash of its own.
    if is_published && !title.contains('|') {
        let cut = |dash| {
            title
                .rsplit_once(dash)
                .filter(|(_, last)| site.is_some_and(|site| key(last).contains(site) || site.contains(&key(last))))
        };
        return DASHES.into_iter().find_map(cut).map_or(title, |(headline, _)| headline);
    }
    let mut parts = vec![title];
    for separator in DASHES.into_iter().chain(["|", "｜", " :: ", " » ", " « ", " · ", "_"]) {
        parts = parts.into_iter().flat_map(|part| part.split(separator)).map(str::trim).collect();
    }
    // Without spaces a hyphen is most often a word's own. Several before a capital or an ideograph are not.
    let is_last_a_name =
        title.rsplit('-').next().is_some_and(|last| last.starts_with(|c: char| c.is_uppercase() || c >= '\u{3000}'));
    let pieces = || title.split('-').map(str::trim);
    if parts.len() == 1
        && is_last_a_name
        && pieces().count() > 2
        && pieces().next().is_some_and(|first| first.len() > 12)
    {
        parts = pieces().collect();
    }
    parts.retain(|part| !part.is_empty() && Some(&*key(part)) != site);
    let longest = parts.iter().map(|part| part.len()).max().unwrap_or(0);
    parts.into_iter().find(|part| 2 * part.len() >= longest).unwrap_or(title)
}
