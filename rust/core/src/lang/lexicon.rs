//! A language's closed word classes and endings, read from its list on first use.
//!
//! Each line of a file in `lists/` is a kind, a colon, and words. The lists are model-written.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::characters::is_arabic;
use super::spelling::normalize;
use super::suffixes::Suffixes;
use super::table::{LanguageProfile, PROFILES};
use super::{Language, Traits};

/// Abbreviations that come into every language with foreign names and citations.
const BORROWED: &str = "abbreviation: dr mr mrs prof\nfinal: al etc inc jr ltd st vs\n\
    labelled: vitamin vitamín witamin витамин вітамін hepatit hépatit epatit гепатит plan план";

#[derive(Clone, Copy, Default)]
pub(super) struct ListedWord {
    pub is_stop: bool,
    pub traits: Traits,
}

#[derive(Default)]
pub(super) struct Lexicon {
    words: HashMap<Box<str>, ListedWord>,
    /// Spellings that are names, though their lower case is a stop word: "US".
    pub names: Vec<&'static str>,
    /// What may stand before an apostrophe as a word of its own: the French "l".
    pub elisions: Vec<&'static str>,
    /// How the nouns start that a letter may follow as a label: "vitamin".
    pub labelled: Vec<&'static str>,
    pub case: Endings,
    pub possessive: Endings,
    pub plural: Endings,
    /// Endings of finite verbs and converbs.
    pub verb: Endings,
    /// Endings of adjectives, in languages that put them before the noun.
    pub modifier: Endings,
    /// Whether it has stop words, and none in these letters.
    pub lacks_latin: bool,
    pub lacks_arabic: bool,
}

#[derive(Default)]
pub(super) struct Endings(Suffixes<()>);

impl Endings {
    /// `word` without the longest ending that leaves at least `keep` letters.
    pub fn strip<'a>(&self, word: &'a str, keep: usize) -> Option<&'a str> {
        self.0.matches(word).map(|(stem, ())| stem).find(|stem| stem.chars().nth(keep - 1).is_some())
    }
}

impl Lexicon {
    pub fn of(language: Language) -> &'static Self {
        static LEXICONS: [OnceLock<Lexicon>; PROFILES.len()] = [const { OnceLock::new() }; PROFILES.len()];
        LEXICONS[usize::from(language.id())].get_or_init(|| Self::read(language.profile()))
    }

    /// What the list says of a normalised word.
    pub fn get(&self, word: &str) -> ListedWord {
        self.words.get(word).copied().unwrap_or_default()
    }

    fn read(profile: &LanguageProfile) -> Self {
        let lines = || profile.list.lines().chain(BORROWED.lines()).filter_map(|line| line.split_once(':'));
        let endings = |wanted| Endings(Suffixes::new(lines().filter(|line| line.0 == wanted).map(|line| (line.1, ()))));
        let [case, possessive, plural, modifier, verb] =
            ["case", "possessive", "plural", "modifier", "verb"].map(endings);
        let mut lexicon = Self { case, possessive, plural, modifier, verb, ..Self::default() };
        if profile.nltk {
            lexicon.add(profile, stop_words::get(profile.code).iter().map(|word| word.trim()), true, Traits::empty());
        }
        for (kind, words) in lines() {
            let words = words.split_ascii_whitespace();
            match kind {
                "stop" => lexicon.add(profile, words, true, Traits::empty()),
                "link" => lexicon.add(profile, words, true, Traits::LINK),
                "article" => lexicon.add(profile, words, true, Traits::MODIFIER_LEVEL),
                "auxiliary" => lexicon.add(profile, words, true, Traits::VERB_LEVEL),
                "cue" => lexicon.add(profile, words, false, Traits::CUE),
                "dangling" => lexicon.add(profile, words, false, Traits::DANGLING),
                "first-person" => lexicon.add(profile, words, false, Traits::FIRST_PERSON),
                "quotative" => lexicon.add(profile, words, false, Traits::QUOTATIVE),
                "predicate" => lexicon.add(profile, words, false, Traits::PREDICATE),
                "abbreviation" => lexicon.add(profile, words, false, Traits::ABBREVIATION),
                "final" => lexicon.add(profile, words, false, Traits::FINAL_ABBREVIATION),
                "numbered" => lexicon.add(profile, words, false, Traits::NUMBER_ABBREVIATION),
                "name" => lexicon.names.extend(words),
                "labelled" => lexicon.labelled.extend(words),
                "elision" => lexicon.elisions.extend(words),
                "case" | "possessive" | "plural" | "modifier" | "verb" => {}
                _ => unreachable!("the list for {} has a line of the unknown kind {kind}", profile.code),
            }
        }
        let initials =
            || lexicon.words.iter().filter(|(_, listed)| listed.is_stop).filter_map(|(word, _)| word.chars().next());
        let lacks = |is_of_script: fn(char) -> bool| initials().next().is_some() && !initials().any(is_of_script);
        (lexicon.lacks_latin, lexicon.lacks_arabic) = (lacks(|c| c.is_ascii_alphabetic()), lacks(is_arabic));
        lexicon
    }

    fn add<'a>(
        &mut self,
        profile: &LanguageProfile,
        words: impl Iterator<Item = &'a str>,
        is_stop: bool,
        traits: Traits,
    ) {
        for word in words {
            let mut key = String::with_capacity(word.len());
            normalize(word, profile.orthography, &mut key);
            let listed = self.words.entry(key.into()).or_default();
            listed.is_stop |= is_stop;
            listed.traits |= traits;
        }
    }
}
