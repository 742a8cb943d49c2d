//! Runs of signed posts that one template filled: a forum's thread, or comments that no class names.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::hint::{Hint, is_called};
use super::layout::{Amounts, Layout, Region, RegionId};
use crate::block::Block;

/// The prose under a title that is an article by itself, so that all the posts after it are replies.
const SHORTEST_ARTICLE: usize = 150;

/// The blocks of one post.
type Post = Range<usize>;

/// The posts that answer the article. In a forum, the first post is the article.
pub(super) fn replies(layout: &Layout, prose: &Amounts, title: Option<usize>) -> Vec<Post> {
    let signatures = Signatures::find(layout, prose);
    let parents = (0..layout.regions.len()).filter(|&region| layout.children(region).nth(1).is_some());
    let threads =
        parents.flat_map(|parent| boxed_posts(layout, &signatures, parent).chain([bare_posts(layout, prose, parent)]));
    let mut replies = Vec::new();
    for mut posts in threads.filter(|posts| posts.len() > 1 && !is_series(layout, posts)) {
        let start = title.unwrap_or(0);
        let is_article = |&first: &usize| {
            let post = &posts[first];
            let above = prose.within(&(start.min(post.start)..post.start));
            above < SHORTEST_ARTICLE || title.is_none() && above < prose.within(post)
        };
        if let Some(article) = posts.iter().position(|post| post.end > start).filter(is_article) {
            replies.extend(motto(layout, prose, posts.remove(article)));
        }
        replies.append(&mut posts);
    }
    replies
}

/// What a member has set to stand under each post, below a rule.
fn motto(layout: &Layout, prose: &Amounts, post: Post) -> Option<Range<usize>> {
    let is_rule = |&at: &usize| layout.blocks[at].text.starts_with("_____") || layout.blocks[at].text == "--";
    let motto = post.clone().rfind(is_rule)?..post.end;
    (prose.within(&motto) < SHORTEST_ARTICLE.min(prose.within(&(post.start..motto.start)))).then_some(motto)
}

/// The blocks that give an author or a time.
struct Signatures {
    /// The shape of each block's region, if it is one.
    shapes: Vec<Option<u64>>,
    counts: Amounts,
}

impl Signatures {
    fn find(layout: &Layout, prose: &Amounts) -> Self {
        const MOST_LINES: usize = 20;

        let is_brief = |blocks: &Range<usize>| blocks.len() < MOST_LINES && prose.within(blocks) < SHORTEST_ARTICLE;
        let is_byline =
            layout.inherited(|region, outer| outer || region.hint == Hint::Byline && is_brief(&region.blocks));
        let shape = |(block, &leaf): (&Block, &RegionId)| {
            (is_byline[leaf] || is_time_stamp(&block.text)).then_some(layout.regions[leaf].shape)
        };
        let shapes: Vec<_> = layout.blocks.iter().zip(&layout.leaves).map(shape).collect();
        Self { counts: shapes.iter().map(|shape| usize::from(shape.is_some())).collect(), shapes }
    }

    fn first(&self, blocks: &Range<usize>) -> Option<u64> {
        if self.counts.within(blocks) == 0 { None } else { self.shapes[blocks.clone()].iter().find_map(|&shape| shape) }
    }
}

/// Each run of children that have the same shape, and are signed in the same place or are called posts.
fn boxed_posts(layout: &Layout, signatures: &Signatures, parent: RegionId) -> impl Iterator<Item = Vec<Post>> + use<> {
    let mut runs: HashMap<(u64, Option<u64>), Vec<Post>> = HashMap::new();
    for child in layout.children(parent) {
        let region = &layout.regions[child];
        let has_message = signatures.counts.within(&region.blocks) < region.blocks.len();
        if has_message && !region.is_leaf && region.element.name() != "section" {
            let is_named = is_named_post(layout, child);
            let signature = signatures.first(&region.blocks).filter(|_| !is_named);
            if is_named || signature.is_some() {
                runs.entry((region.shape, signature)).or_default().push(region.blocks.clone());
            }
        }
    }
    runs.into_values()
}

/// Posts with no element around each, as in a forum's printable pages: a name and a time, then the text.
fn bare_posts(layout: &Layout, prose: &Amounts, parent: RegionId) -> Vec<Post> {
    let is_signature = |region: &&Region| {
        let line = &layout.blocks[region.blocks.start].text;
        !region.is_leaf && region.blocks.len() == 1 && is_time_stamp(line) && line.contains(char::is_alphabetic)
    };
    let signatures: Vec<&Region> =
        layout.children(parent).map(|child| &layout.regions[child]).filter(is_signature).collect();
    let starts = || signatures.iter().filter(|line| line.shape == signatures[0].shape).map(|line| line.blocks.start);
    let ends = starts().skip(1).chain([layout.regions[parent].blocks.end]);
    starts()
        .zip(ends)
        .map(|(start, end)| start..end)
        .filter(|post| prose.within(&(post.start + 1..post.end)) > 0)
        .collect()
}

/// The entries of a live report each have a headline of their own. Replies repeat one, or link to themselves.
fn is_series(layout: &Layout, posts: &[Post]) -> bool {
    const SHORTEST_HEADLINE: usize = 25;

    let headline = |post: &Post| {
        let mut opening = layout.blocks[post.clone()].iter().take(4);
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

/// A short line with a date and a time of day, or with an age such as "3 days ago".
fn is_time_stamp(line: &str) -> bool {
    const LONGEST_STAMP: usize = 200;

    let bytes = line.as_bytes();
    let is_time = |w: &[u8]| w[1] == b':' && [w[0], w[2], w[3]].iter().all(u8::is_ascii_digit);
    let is_year = |w: &[u8]| (w.starts_with(b"20") || w.starts_with(b"199")) && w.iter().all(u8::is_ascii_digit);
    let is_date = |w: &[u8]| {
        matches!(w[2], b'-' | b'/' | b'.')
            && w[2] == w[5]
            && [0, 1, 3, 4, 6, 7].iter().all(|&at| w[at].is_ascii_digit())
    };
    let has_age = || {
        let Some((before, _)) = line.split_once(" ago") else { return false };
        ["minute", "hour", "day", "week", "month"].iter().any(|unit| before.trim_end_matches('s').ends_with(unit))
    };
    let has_date = || bytes.windows(4).any(is_year) || bytes.windows(8).any(is_date);
    line.len() <= LONGEST_STAMP
        && !line.ends_with('.')
        && (bytes.windows(4).any(is_time) && has_date() || line.len() <= LONGEST_STAMP / 4 && has_age())
}
