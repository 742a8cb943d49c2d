//! Reads a sentence token by token, and says how each word is joined to the one before.
//!
//! Conditions are combined with `&` and `|`: stop words fall at random, so branches here would often be mispredicted.

use super::profile::{Profile, Usage};
use crate::lang::Traits;
use crate::text::{Shape, Token};

/// A word as rare as this in Uyghur is probably a foreign name.
const FOREIGN_RARITY: u8 = 150;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Joint: u8 {
        /// A phrase may run on from the word before.
        const JOINED = 1;
        /// Joined by a linking word or an "'s", or a number. That takes a name or a repeat to be believed.
        const LOOSE = 1 << 1;
        /// A noun phrase seems to start here.
        const OPENS = 1 << 2;
        /// May only end a phrase.
        const NUMBER = 1 << 3;
    }
}

impl Joint {
    #[inline(always)]
    fn only_if(self, holds: bool) -> Self {
        Self::from_bits_retain(self.bits() * u8::from(holds))
    }
}

/// The part that one token plays in its sentence.
#[derive(Clone, Copy)]
pub struct Role {
    /// Whether a phrase may hold it: a content word that is no predicate, or a number right after one.
    pub is_word: bool,
    /// It has a capital that does not merely open the sentence.
    pub is_name: bool,
    pub usage: Usage,
    pub joint: Joint,
}

/// What the tokens so far mean for the next one.
#[derive(Default)]
struct Before {
    /// The last token is a word that the next may join directly.
    joins_directly: bool,
    /// Only linking words and articles, or an "'s", stand after the last word.
    joins_by_link: bool,
    ends_noun_phrase: bool,
    takes_number: bool,
    is_name: bool,
    is_modifier: bool,
    /// The verb level that an auxiliary gives the word after it.
    announced_verb: u8,
}

pub struct Chunker {
    profile: Profile,
    /// Whether a capital on the next token would make it a name.
    trusts_capital: bool,
    before: Before,
}

impl Chunker {
    #[inline(always)]
    pub fn new(profile: Profile, sentence: &[Token]) -> Self {
        let continues_name = |second: &Token| second.is(profile.capitals()) & !second.is(Shape::AFTER_BARRIER);
        Self { profile, trusts_capital: sentence.get(1).is_some_and(continues_name), before: Before::default() }
    }

    #[inline(always)]
    pub fn read(&mut self, token: &Token) -> Role {
        let (profile, before) = (self.profile, &self.before);
        let is_english = profile == Profile::English;
        let (unbroken, is_elided) = (!token.is(Shape::AFTER_BARRIER), profile.is_elided(token));
        let follows_word = before.joins_directly & unbroken;
        let own_usage = profile.usage(token);
        // A Uyghur participle ends a clause, as a finite verb does.
        let ends_clause = token.has(Traits::PREDICATE) | ((profile == Profile::Uyghur) & own_usage.is_verb());
        let is_content = token.is_content() & !ends_clause;
        let is_number = token.is(Shape::NUMBER) & follows_word & before.takes_number;
        let is_name = token.is(profile.capitals()) & self.trusts_capital;
        let is_link = (profile != Profile::Uyghur) & token.has(Traits::LINK);
        let usage = match profile {
            // Only the stop word before it can show that a word is a verb, and only its ending that it is an adjective.
            Profile::General => Usage {
                verb: own_usage.verb | (before.announced_verb * u8::from(unbroken)),
                modifier: own_usage.modifier * u8::from(!is_elided),
            },
            _ => own_usage,
        };

        // An English verb form may open a phrase as a participle, but after a noun it starts a predicate.
        let is_verb_form = is_english & usage.is_verb() & !is_name;
        let starts_predicate = is_verb_form & !before.is_modifier;
        let is_tight = follows_word & !is_elided & !is_number & !starts_predicate;
        let is_loose = (before.joins_by_link & unbroken) | (follows_word & is_link) | is_number;
        let opens = !is_tight | before.ends_noun_phrase | self.starts_noun_phrase(usage, is_name);
        let joint = Joint::JOINED.only_if(is_tight | is_loose)
            | Joint::LOOSE.only_if(is_loose)
            | Joint::OPENS.only_if(opens)
            | Joint::NUMBER.only_if(is_number);

        let has_case = token.has(Traits::CASE);
        let is_article = !is_english & Usage::listed(token).is_modifier();
        let extends_link = (follows_word & is_link) | (before.joins_by_link & unbroken & is_article);
        let is_genitive = is_english & is_content & has_case;
        let is_finite_verb = is_verb_form & !usage.is_modifier();
        let ends_noun_phrase = match profile {
            Profile::English => is_finite_verb | (usage.is_plural() & !is_name),
            Profile::Uyghur => token.has(Traits::POSSESSIVE),
            Profile::General => token.has(Traits::POSSESSIVE) | usage.is_verb(),
        };
        // A Uyghur number stands before its noun, unless that is a foreign name: Ubuntu 12.
        let is_label = (profile != Profile::Uyghur) | (token.info.rarity >= FOREIGN_RARITY);
        self.trusts_capital = true;
        self.before = Before {
            joins_directly: is_content & !has_case & !is_finite_verb,
            joins_by_link: (!token.is_content() & extends_link) | is_genitive,
            ends_noun_phrase,
            takes_number: !ends_noun_phrase & is_label,
            is_name,
            is_modifier: usage.is_modifier(),
            announced_verb: own_usage.verb * u8::from(!is_elided),
        };
        Role { is_word: is_content | is_number, is_name, usage, joint }
    }

    /// Whether a word seems to start a noun phrase, though it is joined to the one before.
    #[inline(always)]
    fn starts_noun_phrase(&self, usage: Usage, is_name: bool) -> bool {
        match self.profile {
            Profile::English => (usage.leans_to_verb() & !is_name) | (self.before.is_name & usage.is_modifier()),
            Profile::Uyghur => false,
            Profile::General => (is_name != self.before.is_name) | (usage.is_modifier() & !self.before.is_modifier),
        }
    }
}
