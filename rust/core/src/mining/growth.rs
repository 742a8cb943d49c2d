//! Frequent pattern growth (Tohti et al., eq. 1-2).

use super::index::{BARRIER, inverted_index};
use crate::numeric::at_least;

/// When pattern growth accepts a string.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub min_count: u32,
    pub min_confidence: f64,
    pub max_words: usize,
}

impl Growth {
    /// Whether a string of this `count` binds its two parts, given their counts: 0 for one that is not accepted.
    pub(crate) fn joins(&self, count: f64, head: f64, tail: f64) -> bool {
        let is_confident = |part: f64| part > 0.0 && !at_least(self.min_confidence * part, count);
        is_confident(head) && is_confident(tail)
    }
}

/// A string of terms, known by the positions at which it starts.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// Where its positions begin in [`Patterns::positions`].
    offset: u32,
    pub count: u32,
    pub words: u32,
    /// The lowest of its positions.
    pub first: u32,
}

pub struct Patterns {
    /// The inverted index, regrouped so that the positions of a longer string lie together within its prefix's.
    positions: Vec<u32>,
    /// Each term as a one-word pattern, accepted or not, by term number.
    offsets: Vec<u32>,
    /// Shorter strings first.
    pub accepted: Vec<Pattern>,
}

impl Patterns {
    /// In no particular order.
    pub fn positions(&self, pattern: &Pattern) -> &[u32] {
        &self.positions[pattern.offset as usize..][..pattern.count as usize]
    }

    /// The one-word pattern of a term, if the stream holds it.
    pub fn word(&self, term: usize) -> Option<Pattern> {
        let (offset, end) = (self.offsets[term], self.offsets[term + 1]);
        let first = *self.positions[offset as usize..end as usize].iter().min()?;
        Some(Pattern { offset, count: end - offset, words: 1, first })
    }

    /// Makes a pattern of a string that was found by other means. `positions` ascend.
    pub fn add(&mut self, positions: &[u32], words: u32) -> Pattern {
        let offset = self.positions.len() as u32;
        self.positions.extend(positions);
        Pattern { offset, count: positions.len() as u32, words, first: positions[0] }
    }

    fn count(&self, term: u32) -> u32 {
        self.offsets[term as usize + 1] - self.offsets[term as usize]
    }
}

/// A frequent string, which may have accepted extensions even if it is not accepted itself.
#[derive(Clone, Copy)]
struct Node {
    pattern: Pattern,
    /// Its own count if it is accepted, else 0.
    accepted: u32,
    /// The same for the string without its last word.
    prefix_accepted: u32,
}

/// Finds the accepted strings of `stream`, whose terms are below `terms`.
pub fn grow(stream: &[u32], terms: usize, is_adjective: impl Fn(u32) -> bool, rules: Growth) -> Patterns {
    let index = inverted_index(stream, terms);
    let mut level: Vec<Node> = (index.offsets.windows(2).map(|ends| (ends[0], ends[1] - ends[0])))
        .filter(|&(_, count)| count >= rules.min_count.max(1))
        .map(|(offset, count)| Pattern { offset, count, words: 1, first: index.items[offset as usize] })
        .map(|pattern| Node { pattern, accepted: pattern.count, prefix_accepted: 0 })
        .collect();
    let mut accepted = Vec::with_capacity(level.len() * 2);
    accepted.extend(level.iter().map(|node| node.pattern));
    let mut patterns = Patterns { positions: index.items, offsets: index.offsets, accepted };

    let mut splitter = Splitter { tally: vec![0; terms + 1], scratch: Vec::new(), groups: Vec::new() };
    // The count of the accepted two-word string that starts at each position.
    let mut pair_counts = vec![0; stream.len()];
    let mut longer = Vec::with_capacity(level.len());
    for words in 2..=rules.max_words {
        for node in &level {
            splitter.split(stream, &mut patterns.positions, node.pattern, rules.min_count);
            for &pattern in &splitter.groups {
                let last = pattern.first as usize + words - 1;
                let joins = |head: u32, tail: u32, tail_start: usize| {
                    rules.joins(pattern.count.into(), head.into(), tail.into()) && !is_adjective(stream[tail_start])
                };
                let accept = joins(node.accepted, patterns.count(stream[last]), last)
                    || joins(node.prefix_accepted, pair_counts[last - 1], last - 1);
                if accept {
                    patterns.accepted.push(pattern);
                    if words == 2 {
                        patterns.positions(&pattern).iter().for_each(|&at| pair_counts[at as usize] = pattern.count);
                    }
                }
                if accept || node.accepted > 0 {
                    longer.push(Node {
                        pattern,
                        accepted: pattern.count * u32::from(accept),
                        prefix_accepted: node.accepted,
                    });
                }
            }
        }
        if longer.is_empty() {
            break;
        }
        std::mem::swap(&mut level, &mut longer);
        longer.clear();
    }
    patterns
}

/// Grows all the one-word extensions of a pattern at once, by a counting sort of its positions on the next term.
struct Splitter {
    /// By term, then one for barriers. All zero between calls.
    tally: Vec<u32>,
    scratch: Vec<u32>,
    groups: Vec<Pattern>,
}

impl Splitter {
    /// Marks a tally that has become the place for its group's next position.
    const PLACED: u32 = 1 << 31;

    /// Leaves the frequent extensions of `pattern` in `groups`.
    fn split(&mut self, stream: &[u32], positions: &mut [u32], pattern: Pattern, min_count: u32) {
        let own = &mut positions[pattern.offset as usize..][..pattern.count as usize];
        let barrier = self.tally.len() - 1;
        let next = |at: u32| (stream[(at + pattern.words) as usize] as usize).min(barrier);
        let mut most = 0;
        for &at in own.iter() {
            let tally = &mut self.tally[next(at)];
            *tally += u32::from(stream[(at + pattern.words) as usize] != BARRIER);
            most = most.max(*tally);
        }
        self.groups.clear();
        if most >= min_count.max(1) {
            self.scratch.clear();
            self.scratch.extend_from_slice(own);
            let (mut front, mut back) = (0, own.len());
            // The sort is stable, so a group's first position is its lowest.
            for &at in &self.scratch {
                let tally = &mut self.tally[next(at)];
                if *tally < min_count.max(1) {
                    back -= 1;
                    own[back] = at;
                    continue;
                }
                if *tally < Self::PLACED {
                    self.groups.push(Pattern {
                        offset: pattern.offset + front,
                        count: *tally,
                        words: pattern.words + 1,
                        first: at,
                    });
                    (front, *tally) = (front + *tally, Self::PLACED | front);
                }
                own[(*tally & !Self::PLACED) as usize] = at;
                *tally += 1;
            }
        }
        own.iter().for_each(|&at| self.tally[next(at)] = 0);
    }
}
