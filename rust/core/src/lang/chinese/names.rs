//! Joins the pieces of names that no table can know, on the evidence of the text itself.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::segment::HanWord;
use super::table::HanKey;
use crate::lang::lexicon::Lexicon;
use crate::lang::{Language, WordInfo};

/// A character that is commoner than this as a word, about one in 2,000, neither starts nor ends a name.
const RARE_ALONE: u8 = 88;
/// A character that is commoner than this as a word, about one in 250, is a particle and no part of a name.
const PARTICLE: u8 = 64;
/// A longer word that is rarer than this, about one in 500,000, may be a part of a name.
const RARE_WORD: u8 = 151;
const MOST_PIECES: usize = 5;
/// In characters.
const LONGEST_NAME: usize = 32;
/// Each side of a middle dot has at least this many characters, if its run does.
const SHORTEST_DOTTED_PART: usize = 2;

/// The names that the texts so far have repeated. A title or a query need not repeat them again.
#[derive(Default)]
pub struct Names(HashSet<HanKey>);

impl Names {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Makes one word of each string of rare pieces that is repeated or known. `runs` are where `text` has `words`.
    pub(super) fn join(&mut self, text: &[u16], runs: &[Range<usize>], words: &mut [HanWord]) {
        let key = |span: &Range<usize>| HanKey::of(&text[span.clone()]);
        let mut spans = Vec::new();
        runs.iter().for_each(|run| add_candidates(run.clone(), words, &mut spans));
        let mut counts = HashMap::<HanKey, usize>::default();
        spans.iter().for_each(|span| *counts.entry(key(span)).or_default() += 1);
        spans.retain(|span| {
            (counts[&key(span)] > 1 || self.0.contains(&key(span))) && has_content_edges(&text[span.clone()])
        });
        // A name outweighs its parts, and itself with a neighbour that it only sometimes has.
        spans.sort_by_cached_key(|span| Reverse(counts[&key(span)] * span.len()));
        for span in spans {
            if words[span.clone()].iter().all(|word| word.rarity != JOINED.rarity) {
                self.0.insert(key(&span));
                words[span.clone()].fill(JOINED);
                words[span.start].length = span.len() as u8;
            }
        }
    }
}

const JOINED: HanWord = HanWord { length: 1, rarity: u8::MAX };

fn is_rare(word: HanWord) -> bool {
    word.rarity > if word.length == 1 { RARE_ALONE } else { RARE_WORD }
}

fn is_piece(word: HanWord) -> bool {
    word.rarity > if word.length == 1 { PARTICLE } else { RARE_WORD }
}

/// Appends the strings of pieces in `run` that have rare edges and a lone character.
fn add_candidates(run: Range<usize>, words: &[HanWord], spans: &mut Vec<Range<usize>>) {
    let after = |at: usize| at + usize::from(words[at].length);
    let starts = |from: usize| std::iter::successors(Some(from), move |&at| Some(after(at)).filter(|&at| at < run.end));
    for start in starts(run.start).filter(|&start| is_rare(words[start])) {
        let pieces = starts(start).skip(1).take(MOST_PIECES - 1);
        let mut has_lone_character = words[start].length == 1;
        for last in pieces.take_while(|&at| is_piece(words[at])) {
            has_lone_character |= words[last].length == 1;
            if has_lone_character && is_rare(words[last]) && after(last) - start <= LONGEST_NAME {
                spans.push(start..after(last));
            }
        }
    }
}

fn has_content_edges(name: &[u16]) -> bool {
    let lexicon = Lexicon::of(const { Language::known("zh") });
    let is_stop_word = |character: u16| lexicon.get(&String::from_utf16_lossy(&[character])).is_stop;
    !is_stop_word(name[0]) && !is_stop_word(name[name.len() - 1])
}

/// Makes one word of the two sides of the middle dot of a foreign name: 玛丽·居里. Returns where it starts.
pub(super) fn join_at_dot(before: Range<usize>, after: Range<usize>, words: &mut [HanWord]) -> Option<usize> {
    let boundaries =
        |from: usize| std::iter::successors(Some(from), |&at| Some(at + usize::from(words.get(at)?.length)));
    let far_enough = |&at: &usize| at + SHORTEST_DOTTED_PART <= before.end;
    let start = boundaries(before.start).take_while(far_enough).last().unwrap_or(before.start);
    let is_before_initial = words[start].rarity <= PARTICLE && start + 2 == before.end;
    let start = start + usize::from(is_before_initial && words[start].length == 1);
    let end = boundaries(after.start).find(|&at| at >= after.end.min(after.start + SHORTEST_DOTTED_PART))?;
    // A list of words with dots between them is no name. Its dots are left to separate them.
    (end - start <= LONGEST_NAME).then(|| {
        words[start] = HanWord { length: (end - start) as u8, rarity: WordInfo::UNSEEN };
        start
    })
}
