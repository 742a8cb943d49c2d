//! Runs of signed posts that one template filled: a forum's thread, or comments that no class names.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::hint::{Hint, is_called};
use super::layout::{Amounts, Layout, RegionId};

/// The prose under a title that is an article by itself, so that all the posts after it are replies.
const SHORTEST_ARTICLE: usize = 150;

/// The posts that answer the article. In a forum, the first post is the article.
pub(super) fn replies(layout: &Layout, prose: &Amounts, title: Option<usize>) -> Vec<RegionId> {
    let is_signature = layout.inherited(|region, outer: bool| {
        outer
            || region.hint == Hint::Byline
                && region.blocks.len() < 20
                && prose.within(&region.blocks) < SHORTEST_ARTICLE
    });
    // The shape of each block's region if it is a signature.
    let signatures: Vec<Option<u64>> = (layout.blocks.iter().zip(&layout.leaves))
        .map(|(block, &leaf)| (is_signature[leaf] || is_time_stamp(&block.text)).then_some(layout.regions[leaf].shape))
        .collect();
    let signed: Amounts = signatures.iter().map(|shape| usize::from(shape.is_some())).collect();
    let first_signature = |blocks: &Range<usize>| {
        (signed.within(blocks) > 0).then(|| signatures[blocks.clone()].iter().find_map(|&shape| shape)).flatten()
    };

    let mut replies = Vec::new();
    for parent in (0..layout.regions.len()).filter(|&region| layout.children(region).nth(1).is_some()) {
        let mut runs: HashMap<(u64, Option<u64>), Vec<RegionId>> = HashMap::new();
        for child in layout.children(parent) {
            let region = &layout.regions[child];
            let signature = first_signature(&region.blocks);
            let has_message = !region.is_leaf
                && region.element.name() != "section"
                && signed.within(&region.blocks) < region.blocks.len();
            if has_message && (signature.is_some() || is_named_post(layout, child)) {
                runs.entry((region.shape, signature)).or_default().push(child);
            }
        }
        for posts in runs.into_values().filter(|posts| posts.len() > 1 && !is_series(layout, posts)) {
            let start = title.unwrap_or(0);
            let first = posts.iter().position(|&post| layout.regions[post].blocks.end > start);
            let is_article = |&first: &usize| {
                let blocks = &layout.regions[posts[first]].blocks;
                let above = prose.within(&(start.min(blocks.start)..blocks.start));
                above < SHORTEST_ARTICLE || title.is_none() && above < prose.within(blocks)
            };
            let article = first.filter(is_article).map(|first| posts[first]);
            replies.extend(posts.into_iter().filter(|&post| Some(post) != article));
        }
    }
    replies
}

/// The entries of a live report each have a headline of their own. Replies repeat one, or link to themselves.
fn is_series(layout: &Layout, posts: &[RegionId]) -> bool {
    const SHORTEST_HEADLINE: usize = 25;

    let headline = |&post: &RegionId| {
        let mut opening = layout.blocks[layout.regions[post].blocks.clone()].iter().take(4);
        let found = opening.find(|block| block.kind.is_heading() && block.length() >= SHORTEST_HEADLINE)?;
        (!found.is_link() && !found.text.starts_with("Re:")).then_some(&found.text)
    };
    2 * posts.iter().filter_map(headline).collect::<HashSet<_>>().len() > posts.len()
}

fn is_named_post(layout: &Layout, region: RegionId) -> bool {
    let element = layout.regions[region].element;
    let is_post = |class| matches!(class, "post" | "message" | "postbit" | "forum-post" | "topic-post");
    let is_numbered = element.attribute("id").is_some_and(|id| id.ends_with(|c: char| c.is_ascii_digit()));
    element.attribute("class").is_some_and(|all| all.split_ascii_whitespace().any(is_post))
        || is_numbered && element.attribute("class").is_none() && is_called(element, &["post", "pid"])
}

/// A short line with a year and a time of day.
fn is_time_stamp(line: &str) -> bool {
    const LONGEST_STAMP: usize = 200;

    let bytes = line.as_bytes();
    let is_time = |w: &[u8]| w[1] == b':' && [w[0], w[2], w[3]].iter().all(u8::is_ascii_digit);
    let is_year = |w: &[u8]| (w.starts_with(b"20") || w.starts_with(b"199")) && w.iter().all(u8::is_ascii_digit);
    line.len() <= LONGEST_STAMP
        && !line.ends_with('.')
        && bytes.windows(4).any(is_time)
        && bytes.windows(4).any(is_year)
}
