//! What each word means for a cut, from the lists in `grammar.txt`.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::wildcards::Wildcards;
use crate::lang::characters::is_optional;
use crate::lang::{Language, Traits, WordClass, uyghur};
use crate::text::Token;

bitflags::bitflags! {
    /// `grammar.txt` explains them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Roles: u32 {
        const NEGATION = 1;
        const CONDITION = 1 << 1;
        const HEDGE = 1 << 2;
        const CONNECTIVE = 1 << 3;
        const BYLINE = 1 << 4;
        const LINKER = 1 << 5;
        const FRONT = 1 << 6;
        const ARTICLE = 1 << 7;
        const VERB = 1 << 8;
        const CONVERB = 1 << 9;
        const AGENT = 1 << 10;
        const PLACE = 1 << 11;
        const TIME = 1 << 12;
        const OBJECT = 1 << 13;
        const OWNER = 1 << 14;
        const POSTPOSITION = 1 << 15;
        const MODIFIER = 1 << 16;
        const SUFFIX = 1 << 17;
        const WHEN = 1 << 18;
        const PAST = 1 << 19;
        const PASSIVE = 1 << 20;
        const DOUBT = 1 << 21;
        const PAIRING = 1 << 22;
        const SOURCE = 1 << 23;
        /// Without one of these, a statement may say something else.
        const GUARD = Self::NEGATION.bits() | Self::CONDITION.bits() | Self::HEDGE.bits() | Self::DOUBT.bits();
    }
}

#[derive(Default)]
struct Listed {
    roles: Roles,
    /// The words that make a phrase when they follow, with the phrase's role.
    followers: Vec<(String, Roles)>,
}

#[derive(Default)]
pub struct Grammar {
    pub is_verb_last: bool,
    is_uyghur: bool,
    words: HashMap<String, Listed>,
    wildcards: Wildcards,
}

static GRAMMARS: LazyLock<HashMap<&str, Grammar>> = LazyLock::new(|| {
    let sections = include_str!("grammar.txt").split("\n[").skip(1).filter_map(|section| section.split_once(']'));
    sections.map(|(code, lines)| (code, Grammar::parse(code, lines))).collect()
});

impl Grammar {
    pub fn of(language: Language) -> Option<&'static Self> {
        GRAMMARS.get(language.code())
    }

    fn parse(code: &str, lines: &str) -> Self {
        let mut grammar =
            Self { is_verb_last: lines.starts_with(" verb-last"), is_uyghur: code == "ug", ..Self::default() };
        for (name, entries) in lines.lines().filter_map(|line| line.split_once(':')) {
            let role = Roles::from_name(&name.to_uppercase()).expect("the lists name only roles");
            let role = if role == Roles::SOURCE { role | Roles::FRONT } else { role };
            for entry in entries.split_whitespace() {
                let mut word = String::new();
                grammar.spell(&Vec::from_iter(entry.chars()), &mut word);
                grammar.add(&word, role);
            }
        }
        grammar
    }

    fn add(&mut self, entry: &str, role: Roles) {
        let letters = entry.trim_matches(['*', '~']).to_owned();
        if letters.len() < entry.len() {
            self.wildcards.add(entry, letters, role);
        } else if let Some((first, second)) = entry.split_once('_') {
            self.words.entry(first.into()).or_default().followers.push((second.into(), role));
        } else {
            self.words.entry(letters).or_default().roles |= role;
        }
    }

    /// Evens out case and the letters that writers confuse.
    fn push_folded(&self, letter: char, word: &mut String) {
        match letter {
            'a'..='z' | 'а'..='я' => word.push(letter),
            '\'' | '’' if self.is_uyghur => {}
            'ë' | 'é' if self.is_uyghur => word.push('i'),
            '’' => word.push('\''),
            'ي' => word.push('ی'),
            'ك' => word.push('ک'),
            _ if is_optional(letter) => {}
            _ => word.extend(letter.to_lowercase()),
        }
    }

    /// Puts a word, as the lists would have it, in `word`.
    fn spell(&self, chars: &[char], word: &mut String) {
        word.clear();
        if self.is_uyghur {
            uyghur::in_latin(chars, |letter| self.push_folded(letter, word));
        } else {
            chars.iter().for_each(|&letter| self.push_folded(letter, word));
        }
    }

    /// The roles of each of a sentence's words. `text` is the whole input.
    pub fn roles(&self, tokens: &[Token], text: &[char]) -> Vec<Roles> {
        let mut all: Vec<Roles> = Vec::with_capacity(tokens.len());
        let mut followers: &[(String, Roles)] = &[];
        let mut word = String::with_capacity(64);
        for token in tokens {
            self.spell(&text[token.span()], &mut word);
            let listed = self.words.get(&word);
            let is_verb = token.has(Traits::PREDICATE | Traits::PARTICIPLE) || token.info.class == WordClass::Verb;
            let mut roles = listed.map_or(Roles::empty(), |it| it.roles) | self.wildcards.roles(&word, is_verb);
            if let (Some((_, role)), Some(before)) = (followers.iter().find(|it| it.0 == word), all.last_mut()) {
                // A phrase is not the sum of its words: "sin embargo" is no negation.
                (*before, roles) = (*role, *role);
            }
            followers = listed.map_or(&[], |it| &it.followers);
            if roles.contains(Roles::TIME) {
                // The "may" of a date is no negation.
                roles -= Roles::NEGATION;
            }
            all.push(roles);
        }
        if !all.last().is_some_and(|verb| verb.contains(Roles::PAST)) {
            all.iter_mut().filter(|it| it.contains(Roles::WHEN)).for_each(|it| *it |= Roles::CONDITION);
        }
        all
    }
}
