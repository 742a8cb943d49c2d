//! Which of a phrase's written forms an index would print.

use std::cmp::Reverse;

use super::Shape;
use crate::lang::{Traits, WordClass, WordInfo};

/// What a compound noun gains by having its possessive suffix, counted in suffixes.
const COMPOUND_CREDIT: u32 = 2;

/// Orders the forms of one phrase, the best entry first. Each field counts only between forms that tie on those above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Awkwardness {
    case_suffixes: u32,
    /// A large collection holds a misspelling of everything, so there the commonest form beats the barest.
    votes: Reverse<u32>,
    head_is_no_noun: bool,
    suffixes: u32,
    /// A heading or the start of a sentence may have put these there.
    capitals: u32,
}

impl Awkwardness {
    /// Of the form that is made of `words` and stands for `votes` occurrences.
    #[inline]
    pub fn of(words: impl IntoIterator<Item = (WordInfo, Shape)>, votes: u32) -> Self {
        let (mut case_suffixes, mut suffixes, mut capitals) = (0, 0, 0);
        let (mut head, mut length) = (WordInfo::default(), 0);
        for (info, shape) in words {
            case_suffixes += u32::from(info.traits.contains(Traits::CASE));
            suffixes += u32::from(info.inflection);
            capitals +=
                u32::from(shape.contains(Shape::CAPITALIZED)) + 2 * u32::from(shape.contains(Shape::INNER_CAPITAL));
            (head, length) = (info, length + 1);
        }
        // A Turkic compound noun is cited with its possessive suffix.
        let is_compound = length > 1 && head.traits.contains(Traits::POSSESSIVE) && head.inflection == 1;
        suffixes += if is_compound { 0 } else { COMPOUND_CREDIT };
        Self { case_suffixes, votes: Reverse(votes), head_is_no_noun: is_no_noun(head), suffixes, capitals }
    }
}

fn is_no_noun(word: WordInfo) -> bool {
    // In "l'eau" the levels are those of the article.
    let has_own_levels = word.size.elided() == 0;
    let is_verb_or_modifier = word.traits.contains(Traits::VERB_LEVEL) || word.traits.contains(Traits::MODIFIER_LEVEL);
    word.class == WordClass::Adjective || has_own_levels && is_verb_or_modifier
}
