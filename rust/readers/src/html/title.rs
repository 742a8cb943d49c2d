//! The article's own title: the line on the page that agrees with what the page declares, and stands above prose.

use std::collections::HashSet;

use super::hint::{Hint, is_called};
use super::layout::{Amounts, Layout};
use crate::block::{Block, BlockKind};
use crate::passage::one_line;
use crate::tree::Node;

const LONGEST_TITLE: usize = 250;
/// How many blocks after a line are searched for its article.
const REACH: usize = 25;
/// The prose within reach that shows an article to be there.
const AMPLE_PROSE: usize = 600;
/// What a line must score. A heading that the page declares has it, and so has an `h1` above an article.
const ENOUGH: f64 = 4.5;

#[derive(Default)]
pub(super) struct Title {
    pub text: Option<String>,
    /// Where it stands, if it does.
    pub block: Option<usize>,
}

pub(super) fn find(layout: &Layout) -> Title {
    let declared = Declared::read(layout);
    let in_furniture = layout.inherited(|region, outer| outer || matches!(region.hint, Hint::Menu | Hint::Replies));
    let is_aside = layout.inherited(|region, outer| outer || matches!(region.hint, Hint::Part(_) | Hint::Furniture));
    let blocks = || layout.blocks.iter().zip(&layout.leaves);
    let prose: Amounts = blocks().map(|(block, &leaf)| if in_furniture[leaf] { 0 } else { block.prose() }).collect();
    let ample = AMPLE_PROSE.min(prose.total()).max(1);
    let h1_count = layout.blocks.iter().filter(|block| block.kind == BlockKind::Heading(1)).count();

    let mut best: Option<(f64, usize)> = None;
    for (at, (block, &leaf)) in blocks().enumerate().filter(|(_, (block, _))| block.length() <= LONGEST_TITLE) {
        let around = || layout.outwards(leaf).skip(1).take(2).map(|region| layout.regions[region].element);
        let agreement = declared.exact_agreement(&block.text).unwrap_or_else(|| declared.loose_agreement(block));
        if agreement == 0.0 && block.kind != BlockKind::Heading(1) {
            continue;
        }
        let is_named_title = around().any(|element| is_called(element, &["title", "headline", "subject"]));
        let prominence = match block.kind {
            BlockKind::Heading(1) => {
                if h1_count == 1 || prose.within(&(0..at)) == 0 {
                    3.0
                } else {
                    2.0
                }
            }
            BlockKind::Heading(_) => 1.5,
            _ if block.is_bold() || is_named_title => 1.0,
            _ => -1.0,
        };
        let is_site_name = declared.site.as_deref() == Some(&*key(&block.text))
            || around().any(|element| {
                is_called(element, &["logo", "site", "sitename", "brand", "masthead"]) && element.name() != "body"
            });
        // A site's name has its menu under it, and an article's title has its text.
        let above_text =
            (at + 1..layout.blocks.len()).take(REACH).take_while(|&below| prose.at(below) < AMPLE_PROSE / 6);
        let heads_menu = block.is_link() && above_text.filter(|&below| layout.blocks[below].is_link()).count() > 3;
        let doubts = 5 * u8::from(is_site_name)
            + 3 * u8::from(heads_menu)
            + 3 * u8::from(in_furniture[leaf])
            + u8::from(is_aside[leaf])
            + u8::from(block.is_link());
        let prose_below = prose.within(&(at + 1..at + 1 + REACH)).min(ample) as f64 / ample as f64;
        let score = 5.0 * agreement + prominence + 2.0 * prose_below - f64::from(doubts);
        if score >= ENOUGH && best.is_none_or(|(highest, _)| score > highest) {
            best = Some((score, at));
        }
    }
    let block = best.map(|(_, at)| at);
    let line = block.and_then(|at| one_line(&layout.blocks[at].text));
    Title { text: line.or(declared.headline), block }
}

/// The titles in a page's head.
struct Declared {
    /// The likeliest, without the site's name.
    headline: Option<String>,
    /// The key of each run of a title's parts, with how surely it is the article's title, from 0 to 1.
    stretches: Vec<(String, f64)>,
    /// Pairs of letters in the headline.
    pairs: HashSet<(char, char)>,
    site: Option<String>,
}

impl Declared {
    fn read(layout: &Layout) -> Self {
        let usable = |text: &str| one_line(text).filter(|text| text.len() <= 4 * LONGEST_TITLE);
        let meta = |name| {
            let is_named = |node: &&Node| node.attribute("name").or(node.attribute("property")) == Some(name);
            usable(layout.metadata.iter().find(is_named)?.attribute("content")?)
        };
        let element = layout.metadata.iter().find(|node| node.name() == "title").and_then(|node| usable(&node.text()));
        let site = meta("og:site_name").map(|name| key(&name));
        let titles = [meta("citation_title"), meta("og:title"), meta("twitter:title"), element];
        let titles: Vec<String> = titles.into_iter().flatten().filter(|title| Some(key(title)) != site).collect();
        let headline = titles.first().map(|title| without_site(title, site.as_deref()).to_owned());
        let stretches = titles.iter().flat_map(|title| stretches(title)).collect();
        Self { pairs: pairs(&key(headline.as_deref().unwrap_or_default())), headline, stretches, site }
    }

    /// From 0 to 1, if `line` is part of a declared title.
    fn exact_agreement(&self, line: &str) -> Option<f64> {
        let line = key(line);
        self.stretches.iter().filter(|(key, _)| *key == line).map(|&(_, sureness)| sureness).reduce(f64::max)
    }

    /// Sites reword a heading for search engines.
    fn loose_agreement(&self, block: &Block) -> f64 {
        const BY_CHANCE: f64 = 0.4;

        let Some(level) = block.kind.level().filter(|_| block.text.len() > 10) else { return 0.0 };
        let own = pairs(&key(&block.text));
        let shared = 2.0 * own.intersection(&self.pairs).count() as f64 / (own.len() + self.pairs.len()) as f64;
        let trust = if level == 1 { 0.8 } else { 0.4 };
        if shared > BY_CHANCE { trust * shared } else { 0.0 }
    }
}

/// The letters and digits of a line, in lower case.
fn key(text: &str) -> String {
    text.chars().filter(|&c| c.is_alphanumeric() && c != 'ـ').flat_map(char::to_lowercase).collect()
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
fn without_site<'a>(title: &'a str, site: Option<&str>) -> &'a str {
    let mut parts = vec![title];
    for separator in [" | ", " - ", " – ", " — ", " :: ", " » ", " « ", " · ", "|", "_", "｜"] {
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
