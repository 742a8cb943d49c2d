//! What each word means for a cut, from the lists in `grammar.txt`.

use std::sync::LazyLock;

use foldhash::HashMap;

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

/// A word with any letters before it, after it, or both.
struct Wildcard {
    letters: String,
    opens_freely: bool,
    ends_freely: bool,
    needs_verb: bool,
    /// The [`byte_set`] of its letters, which rules most words out at once.
    bytes: u64,
    role: Roles,
}

/// A bit for each byte of the text, by its lowest six bits.
fn byte_set(text: &str) -> u64 {
    text.bytes().fold(0, |set, byte| set | 1 << (byte % 64))
}

impl Wildcard {
    fn matches(&self, word: &str) -> bool {
        // The letters are few and mostly differ at once, where calling `memcmp` costs more than comparing them.
        let (word, letters) = (word.as_bytes(), self.letters.as_bytes());
        let opens = |rest: &[u8]| rest.iter().zip(letters).all(|(a, b)| a == b);
        match (self.opens_freely, self.ends_freely) {
            _ if word.len() < letters.len() => false,
            (true, true) => word.windows(letters.len()).any(opens),
            (true, false) => word.len() > letters.len() && opens(&word[word.len() - letters.len()..]),
            (false, _) => opens(word),
        }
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
    wildcards: Vec<Wildcard>,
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
            entries.split_whitespace().for_each(|entry| grammar.add(&grammar.fold(entry.chars()), role));
        }
        grammar
    }

    fn add(&mut self, entry: &str, role: Roles) {
        let letters = entry.trim_matches(['*', '~']).to_owned();
        if letters.len() < entry.len() {
            let (opens_freely, ends_freely) = (entry.starts_with(['*', '~']), entry.ends_with('*'));
            self.wildcards.push(Wildcard {
                bytes: byte_set(&letters),
                letters,
                opens_freely,
                ends_freely,
                needs_verb: entry.starts_with('~'),
                role,
            });
        } else if let Some((first, second)) = entry.split_once('_') {
            self.words.entry(first.into()).or_default().followers.push((second.into(), role));
        } else {
            self.words.entry(letters).or_default().roles |= role;
        }
    }

    /// Evens out case and the letters that writers confuse.
    fn fold(&self, word: impl Iterator<Item = char>) -> String {
        let even = |letter: char| match letter {
            '\'' | '’' if self.is_uyghur => None,
            'ë' | 'é' if self.is_uyghur => Some('i'),
            '’' => Some('\''),
            'ي' => Some('ی'),
            'ك' => Some('ک'),
            _ => Some(letter).filter(|&letter| !crate::lang::characters::is_optional(letter)),
        };
        word.flat_map(char::to_lowercase).filter_map(even).collect()
    }

    fn spelling(&self, chars: &[char]) -> String {
        if self.is_uyghur {
            return self.fold(uyghur::convert(chars, uyghur::Script::Latin).chars());
        }
        self.fold(chars.iter().copied())
    }

    /// The roles of each of a sentence's words. `text` is the whole input.
    pub fn roles(&self, tokens: &[Token], text: &[char]) -> Vec<Roles> {
        let mut all: Vec<Roles> = Vec::with_capacity(tokens.len());
        let mut followers: &[(String, Roles)] = &[];
        for token in tokens {
            let word = self.spelling(&text[token.start as usize..token.end() as usize]);
            let listed = self.words.get(&word);
            let is_verb = token.has(Traits::PREDICATE | Traits::PARTICIPLE) || token.info.class == WordClass::Verb;
            let bytes = byte_set(&word);
            let matching = self
                .wildcards
                .iter()
                .filter(|it| it.bytes & bytes == it.bytes && (is_verb || !it.needs_verb) && it.matches(&word));
            let mut roles = matching.fold(listed.map_or(Roles::empty(), |it| it.roles), |roles, it| roles | it.role);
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
