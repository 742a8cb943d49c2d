//! Which of a phrase's written forms an index would print.

use std::cmp::Reverse;

use super::Shape;
use crate::lang::{Traits, WordClass, WordInfo};

/// Orders the forms of one phrase, the best entry first. Each field counts only between forms that tie on those above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Awkwardness {
    head_is_no_noun: bool,
    case_suffixes: u32,
    /// A large collection holds a misspelling of everything, so there the commonest form beats the barest.
    votes: Reverse<u32>,
    suffixes: u32,
    /// A heading or the start of a sentence may have put these there.
    capitals: u32,
}

impl Awkwardness {
    /// Of the form that is made of `words` and stands for `votes` occurrences.
    #[inline]
    pub fn of(words: impl IntoIterator<Item = (WordInfo, Shape)>, votes: u32) -> Self {
        let (mut case_suffixes, mut suffixes, mut capitals) = (0, 0, 0);
        let mut head = WordInfo::default();
        for (info, shape) in words {
            case_suffixes += u32::from(info.traits.contains(Traits::CASE));
            suffixes += u32::from(info.inflection);
            capitals +=
                u32::from(shape.contains(Shape::CAPITALIZED)) + 2 * u32::from(shape.contains(Shape::INNER_CAPITAL));
            head = info;
        }
        Self { case_suffixes, votes: Reverse(votes), head_is_no_noun: is_no_noun(head), suffixes, capitals }
    }
}

fn is_no_noun(word: WordInfo) -> bool {
    // In "l'eau" the levels are those of the article.
    let has_own_levels = word.size.elided() == 0;
    let is_verb_or_modifier = word.traits.contains(Traits::VERB_LEVEL) || word.traits.contains(Traits::MODIFIER_LEVEL);
    word.class == WordClass::Adjective || has_own_levels && is_verb_or_modifier
}
