//! Summaries whose sentences are cut to fit: what to say and what to cut are chosen together.

mod clauses;
mod grammar;
mod length;
mod trimmings;
mod verb_early;
mod verb_last;
mod version;
mod wildcards;
mod words;

use std::collections::VecDeque;
use std::ops::Range;

use length::Length;
use version::{Cutter, Version};

use super::Budget;
use crate::analysis::{Analysis, specificities};
use crate::text::Layout;

/// A sentence that does not fit whole competes with this many, itself included.
const RIVALS: usize = 4;
/// Each place further down the method's order keeps this share of a sentence's worth.
const NEXT_IN_LINE: f32 = 0.55;
/// Room is better left empty than given to a further sentence that is worth less than this share of the best.
const WORTH_ADDING: f32 = 0.12;
/// A further sentence keeps at least this share of its own worth, and has at least this many words.
const QUALITY_TO_ADD: f32 = 0.3;
const FEWEST_WORDS: usize = 5;
/// The worth of a stop word, and what a word of the title or the query adds. A content word is worth about 1.
const STOP_WORD: f32 = 0.3;
const TITLE_WORD: f32 = 2.0;
const SEPARATOR: Length = Length { chars: 1, words: 0 };

/// A part of a shortened sentence. Its pieces, joined, are what the reader sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// These characters of the input.
    Kept(Range<u32>),
    /// What stands where something was left out: "…" or a space.
    Mark(&'static str),
}

/// What the method is asked for: its sentences in order, whatever their length, and some to spare.
pub fn offers_budget(analysis: &Analysis, budget: &Budget) -> Budget {
    if budget.chars.is_none() && budget.words.is_none() {
        return Budget { tokens: None, ..budget.clone() };
    }
    let count = analysis.document.sentences.len();
    let typical = budget.limits(analysis.document)[0].typical_picks(count).min(count);
    Budget::sentences(typical + typical / 2 + RIVALS)
}

struct Offer {
    sentence: usize,
    /// Against the method's first choice.
    worth: f32,
    cutter: Cutter,
}

/// Fills the budget from `order`, the method's picks from the first to the last. Returns them in the text's order.
pub fn fill(analysis: &Analysis, budget: &Budget, order: &[u32], scores: &[f64]) -> Vec<(u32, Vec<Piece>)> {
    let (document, worths) = (analysis.document, term_worths(analysis));
    let cutter = |sentence: usize| Cutter::new(document, sentence, &worths);
    // A heading, or a sentence without content, is better than nothing.
    let first = order.first().map_or(0, |&first| first as usize);
    if document.sentences.is_empty() || budget.chars == Some(0) || budget.words == Some(0) {
        return Vec::new();
    }
    let against_first = |values: &[f64], sentence: usize| match values.get(first) {
        Some(&best) if best > 0.0 => (values[sentence] / best).clamp(0.0, 1.0) as f32,
        _ => 1.0,
    };
    let mut offers = order.iter().map(|&sentence| sentence as usize).map(|sentence| Offer {
        sentence,
        worth: against_first(scores, sentence) * against_first(&analysis.relevance, sentence),
        cutter: cutter(sentence),
    });
    let is_statement = |sentence: usize| {
        document.sentences[sentence].layout.contains(Layout::FINAL_MARK)
            && document.tokens_of(sentence).len() >= FEWEST_WORDS
    };

    let most = budget.limits(document).iter().find(|it| !it.counts_length()).map_or(usize::MAX, |it| it.left());
    let mut room = Length::of_budget(budget.chars, budget.words);
    let (mut picks, mut rivals) = (Vec::new(), VecDeque::new());
    while picks.len() < most {
        rivals.extend(offers.by_ref().take(usize::from(rivals.is_empty())));
        let Some(front) = rivals.front() else { break };
        let whole = front.cutter.best(room).filter(|version| version.quality == 1.0);
        let choice = whole.map(|version| (0, version)).or_else(|| {
            rivals.extend(offers.by_ref().take(RIVALS - rivals.len()));
            let is_opening = picks.is_empty();
            best_rival(&rivals, room, |place, offer, worth, quality| {
                (is_opening && place == 0 || is_statement(offer.sentence))
                    && (is_opening || worth >= WORTH_ADDING && quality >= QUALITY_TO_ADD)
            })
        });
        let Some((place, version)) = choice else { break };
        let Some(offer) = rivals.remove(place) else { break };
        picks.push((offer.sentence as u32, offer.cutter.pieces(&version)));
        room = room - version.length - SEPARATOR;
    }
    if picks.is_empty() {
        let cutter = cutter(first);
        let pieces = cutter.best(room).map_or_else(|| cutter.last_resort(room), |version| cutter.pieces(&version));
        picks.push((first as u32, pieces));
    }
    picks.sort_unstable_by_key(|pick| pick.0);
    picks
}

/// The place of the offer whose best version is worth most, and that version.
fn best_rival(
    rivals: &VecDeque<Offer>,
    room: Length,
    is_acceptable: impl Fn(usize, &Offer, f32, f32) -> bool,
) -> Option<(usize, Version)> {
    let (mut best, mut best_worth) = (None, 0.0);
    for (place, offer) in rivals.iter().enumerate() {
        let uncut = offer.worth * NEXT_IN_LINE.powi(place as i32);
        let Some(version) = (uncut > best_worth).then(|| offer.cutter.best(room)).flatten() else { continue };
        let worth = uncut * version.quality;
        if worth > best_worth && is_acceptable(place, offer, worth, version.quality) {
            (best, best_worth) = (Some((place, version)), worth);
        }
    }
    best
}

/// By term: what a summary loses with it.
fn term_worths(analysis: &Analysis) -> Vec<f32> {
    let document = analysis.document;
    let worth = |(term, specificity): (&crate::document::Term, f32)| match term.count {
        0 => STOP_WORD,
        count => STOP_WORD + specificity * (count as f32).sqrt(),
    };
    let mut worths: Vec<f32> = document.terms.iter().zip(specificities(analysis)).map(worth).collect();
    document.title.terms.iter().for_each(|&term| worths[term as usize] += TITLE_WORD);
    worths
}
