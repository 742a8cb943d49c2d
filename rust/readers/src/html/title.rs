//! The article's own title: the line on the page that agrees with what the page declares, and stands above prose.

use std::borrow::Cow;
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

/// What a place in a menu or among the replies takes off a line's score.
const IN_MENU: u8 = 3;

#[derive(Default)]
pub(super) struct Title {
    pub text: Option<String>,
    /// Where it stands, if it does.
    pub block: Option<usize>,
}

pub(super) fn find(layout: &Layout) -> Title {
    let lines = Lines::new(layout);
    let scored = (0..layout.blocks.len()).filter_map(|at| Some((at, lines.score(at)?)));
    let best =
        scored.filter(|&(_, score)| score >= ENOUGH).reduce(|best, line| if line.1 > best.1 { line } else { best });
    let block = best.map(|(at, _)| lines.heading_under_site_name(at).unwrap_or(at));
    let line = block.and_then(|at| one_line(&lines.wording(at)));
    // Editors reword the line on the page as a story moves on. It is shared and cited by the one that they declare.
    let is_reworded = |line: &String| lines.declared.is_published && lines.declared.exact_agreement(line).is_none();
    Title { text: line.filter(|line| !is_reworded(line)).or(lines.declared.headline), block }
}

/// A page's blocks, as candidates for its title.
struct Lines<'a> {
    layout: &'a Layout<'a>,
    declared: Declared,
    /// For each region, how much its place on the page speaks against it.
    doubts: Vec<u8>,
    prose: Amounts,
    has_one_h1: bool,
}

impl<'a> Lines<'a> {
    fn new(layout: &'a Layout<'a>) -> Self {
        let doubts = layout.inherited(|region, outer: u8| match region.hint {
            Hint::Menu | Hint::Replies => IN_MENU,
            Hint::Part(_) | Hint::Furniture => outer.max(1),
            _ => outer,
        });
        let blocks = layout.blocks.iter().zip(&layout.leaves);
        let prose = blocks.map(|(block, &leaf)| if doubts[leaf] == IN_MENU { 0 } else { block.prose() }).collect();
        let has_one_h1 = layout.blocks.iter().filter(|block| block.kind == BlockKind::Heading(1)).count() == 1;
        Self { layout, declared: Declared::read(layout), doubts, prose, has_one_h1 }
    }

    fn score(&self, at: usize) -> Option<f64> {
        let (block, leaf) = (&self.layout.blocks[at], self.layout.leaves[at]);
        if block.text.len() > 4 * LONGEST_TITLE || block.length() > LONGEST_TITLE {
            return None;
        }
        let agreement =
            self.declared.exact_agreement(&self.wording(at)).unwrap_or_else(|| self.declared.loose_agreement(block));
        if agreement == 0.0 && block.kind != BlockKind::Heading(1) {
            return None;
        }
        let is_in = |names| {
            let around = self.layout.outwards(leaf).skip(1).take(2).map(|region| self.layout.regions[region].element);
            around.filter(|element| element.name() != "body").any(|element| is_called(element, names))
        };
        let prominence = match block.kind {
            BlockKind::Heading(1) if self.has_one_h1 || self.declared.headline.is_none() => 3.0,
            BlockKind::Heading(1) => 2.0,
            BlockKind::Heading(_) => 1.5,
            _ if block.is_bold() || is_in(&["title", "headline", "subject"][..]) => 1.0,
            _ => -1.0,
        };
        let is_site_name = self.declared.site.as_deref() == Some(&*key(&block.text))
            || is_in(&["logo", "site", "sitename", "brand", "masthead"]);
        let doubts = 5 * u8::from(is_site_name) + self.doubts[leaf] + u8::from(block.is_link());
        let ample = AMPLE_PROSE.min(self.prose.total()).max(1);
        let prose_below = self.prose.within(&(at + 1..at + 1 + REACH)).min(ample) as f64 / ample as f64;
        Some(5.0 * agreement + prominence + 2.0 * prose_below - f64::from(doubts))
    }

    /// A line without the labels that forums set around a subject, "Topic: Floods [copy link]", if it then agrees.
    fn wording(&self, at: usize) -> Cow<'a, str> {
        let line = &*self.layout.blocks[at].text;
        if !line.contains(['[', '【', ':', '：']) || self.declared.exact_agreement(line).is_some() {
            return line.into();
        }
        let outside_brackets: String = line.split(['[', ']', '【', '】']).step_by(2).collect();
        let after_label = outside_brackets.split_once([':', '：']).filter(|(label, _)| !label.trim().contains(' '));
        let shorter = [Some(&*outside_brackets), after_label.map(|(_, subject)| subject)];
        let agrees =
            |line: &&str| self.declared.opens_with(&key(line)) && self.declared.exact_agreement(line).is_some();
        shorter.into_iter().flatten().find(agrees).map_or(line.into(), |line| line.to_owned().into())
    }

    /// Where one part of the declared title stands above another that heads the text, the upper one names the site.
    fn heading_under_site_name(&self, upper: usize) -> Option<usize> {
        let blocks = &self.layout.blocks;
        let site = key(&blocks[upper].text);
        let is_other_part = |&at: &usize| {
            let line = key(&blocks[at].text);
            let could_be_site = blocks[upper].is_link() || self.declared.opens_with(&line);
            could_be_site && !site.contains(&line) && self.declared.exact_agreement(&blocks[at].text).is_some()
        };
        let above_text = (upper + 1..blocks.len()).take_while(|&at| self.prose.at(at) < AMPLE_PROSE / 6);
        let is_heading = |&at: &usize| blocks[at].kind.is_heading() && self.doubts[self.layout.leaves[at]] < IN_MENU;
        above_text.filter(is_heading).find(is_other_part)
    }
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
    /// Whether the headline is one that was given for sharing or citing, and not just for the browser's tab.
    is_published: bool,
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
        let titles = titles.map(|title| title.filter(|title| Some(key(title)) != site));
        let is_published = site.is_some() && titles[..2].iter().any(Option::is_some);
        let titles: Vec<String> = titles.into_iter().flatten().collect();
        let headline = titles.first().map(|title| without_site(title, site.as_deref(), is_published).to_owned());
        let stretches = titles.iter().flat_map(|title| stretches(title)).collect();
        Self { pairs: pairs(&key(headline.as_deref().unwrap_or_default())), headline, stretches, site, is_published }
    }

    fn opens_with(&self, key: &str) -> bool {
        self.stretches.first().is_some_and(|(first_part, _)| key.starts_with(first_part))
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
