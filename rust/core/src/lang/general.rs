//! Terms and traits in every language but Uyghur.

use std::borrow::Cow;

use frostem::Stemmer;

use super::lexicon::Lexicon;
use super::spelling::normalize;
use super::table::{Orthography, Stemming};
use super::{Language, Size, Traits, WordClass, WordInfo, english};

/// Anything longer is not a word, and some stemmers take quadratic time.
const LONGEST_STEMMED_BYTES: usize = 128;
const ENGLISH_CLITICS: [&str; 6] = ["s", "re", "ve", "ll", "d", "m"];

pub(super) fn analyze(language: Language, word: &str, term: &mut String) -> WordInfo {
    let (profile, lexicon) = (language.profile(), Lexicon::of(language));
    let mut info = WordInfo::default();
    let start = term.len();
    if lexicon.names.contains(&word) {
        term.push_str(word);
        return info;
    }
    normalize(word, profile.orthography, term);
    if term.len() == start {
        return WordInfo { class: WordClass::Function, ..info };
    }
    let mut listed = lexicon.get(&term[start..]);
    let mut length = term[start..].chars().count();
    let mut has_suffix = false;
    if !listed.is_stop
        && let Some((before, after)) = term[start..].split_once('\'').filter(|(a, b)| !a.is_empty() && !b.is_empty())
    {
        let apostrophe = start + before.len();
        if lexicon.elisions.contains(&before) {
            let elided = word.chars().position(|c| "'’‘ʼʻ`´＇".contains(c)).map_or(0, |at| at + 1);
            info.size = Size::new(elided, 0);
            info.traits |= lexicon.get(before).traits & (Traits::LINK | Traits::VERB_LEVEL | Traits::MODIFIER_LEVEL);
            length = after.chars().count();
            term.drain(start..=apostrophe);
        } else if profile.orthography == Orthography::English && ENGLISH_CLITICS.contains(&after) {
            info.traits.set(Traits::CASE, after == "s");
            term.truncate(apostrophe);
        } else if profile.orthography == Orthography::Turkish && !is_foreign_prefix(before) {
            info.traits |= Traits::CASE;
            has_suffix = true;
            term.truncate(apostrophe);
        }
        listed = lexicon.get(&term[start..]);
        if info.size.elided() == 0 {
            listed.traits -= Traits::ANY_ABBREVIATION;
        }
        listed.is_stop &= !has_suffix && !lexicon.names.iter().any(|name| word.starts_with(name));
    }
    let form = &term[start..];
    info.traits |= listed.traits;
    if language == Language::ENGLISH {
        info.traits |= english::uses(form);
    }
    let has_conjunction = |rest: &str| rest.len() > 2 && lexicon.get(rest).is_stop;
    if listed.is_stop
        || matches!(word.as_bytes(), [b'a'..=b'z'])
        || form.contains('/') && form.split('/').all(|part| part.len() > 1 && lexicon.get(part).is_stop)
        || profile.orthography == Orthography::Arabic && form.strip_prefix('و').is_some_and(has_conjunction)
    {
        info.class = WordClass::Function;
        return info;
    }
    if !listed.traits.intersects(Traits::ANY_ABBREVIATION) && lacks_vowels(word) {
        let is_title_case = word.starts_with(char::is_uppercase);
        info.traits |= if is_title_case { Traits::FINAL_ABBREVIATION } else { Traits::NUMBER_ABBREVIATION };
    }
    let is_code = form.ends_with(|c: char| c.is_ascii_digit()) || form.contains(['.', '/', '&', '_', '+']);
    if form.len() <= LONGEST_STEMMED_BYTES && !is_code {
        // Turkish names are stemmed with or without a suffix, or "Ankara" and "Ankara'da" would differ.
        let stem = stem(language, lexicon, form, &mut info.traits);
        if profile.orthography == Orthography::Turkish && word.starts_with(char::is_uppercase) {
            // A name's suffixes follow an apostrophe, so the end of "Türkiye" only looks like one.
            info.traits -= Traits::PREDICATE;
            info.traits.set(Traits::CASE, has_suffix);
        }
        match stem {
            stem if stem.is_empty() => {}
            Cow::Borrowed(stem) => term.truncate(start + stem.len()),
            Cow::Owned(stem) => term.replace_range(start.., &stem),
        }
    }
    info.inflection = u8::try_from(length.saturating_sub(term[start..].chars().count())).unwrap_or(u8::MAX);
    info
}

/// Whether a word is a few Latin or Cyrillic consonants, as "Mfg" and "кв" are. Capitals throughout make an acronym.
fn lacks_vowels(word: &str) -> bool {
    const CONSONANTS: &str = "bcdfghjklmnpqrstvwxzçčćďğłňńřşšśťžźżбвгджзклмнпрстфхцчшщ";
    const LETTERS: std::ops::RangeInclusive<usize> = 2..=4;
    let mut letters = word.chars();
    letters.next().is_some_and(|first| {
        letters.clone().all(|c| CONSONANTS.contains(c))
            && LETTERS.contains(&(1 + letters.count()))
            && first.to_lowercase().all(|c| CONSONANTS.contains(c))
    })
}

/// The start of "O'Neill" or "d'Arc", as opposed to a name or number before its suffixes.
fn is_foreign_prefix(before: &str) -> bool {
    matches!(before, "o" | "d" | "l")
}

/// A borrowed result is a prefix of `form`.
fn stem<'a>(language: Language, lexicon: &Lexicon, form: &'a str, traits: &mut Traits) -> Cow<'a, str> {
    match language.profile().stemming {
        Stemming::None => Cow::Borrowed(form),
        Stemming::Light => light_stem(lexicon, form, traits),
        Stemming::Snowball(algorithm) => {
            let stemmer = Stemmer::new(algorithm);
            // The Arabic stemmer removes the article, but not after a conjunction.
            let has_article = |rest: &&str| rest.len() > 8 && ["ال", "بال", "لل"].iter().any(|a| rest.starts_with(a));
            if let Some(rest) = form.strip_prefix(['و', 'ف']).filter(has_article) {
                return Cow::Owned(stemmer.stem(rest).into_owned());
            }
            let stem = stemmer.stem(form);
            let is_shortened = stem.len() + 2 <= form.len();
            if is_shortened && lexicon.case.strip(form, 4).is_some() {
                *traits |= Traits::CASE;
            }
            // The stemmer takes "-ly" off adverbs, and leaves it on "family" and "supply".
            let is_adverb = language == Language::ENGLISH && is_shortened && form.ends_with("ly");
            if is_adverb || lexicon.verb.strip(form, 2).is_some() {
                *traits |= Traits::PREDICATE;
            } else if lexicon.modifier.strip(form, 3).is_some() {
                *traits |= Traits::MODIFIER_LEVEL;
            }
            stem
        }
    }
}

/// Removes noun endings from the outside in, until none is left.
///
/// Without a dictionary a stem's own last letters may go too. Repeating makes them go from every form alike.
fn light_stem<'a>(lexicon: &Lexicon, form: &'a str, traits: &mut Traits) -> Cow<'a, str> {
    let is_hangul = form.ends_with(|c| ('가'..='힣').contains(&c));
    let keep = if is_hangul { 2 } else { 3 };
    if lexicon.case.strip(form, keep + usize::from(!is_hangul)).is_some() && !form.ends_with("стан") {
        *traits |= Traits::CASE;
    }
    let kinds = [&lexicon.case, &lexicon.possessive, &lexicon.plural];
    let mut stem = form;
    while let Some(shorter) = kinds.iter().filter_map(|kind| kind.strip(stem, keep)).min_by_key(|stem| stem.len()) {
        stem = shorter;
    }
    // A last consonant is voiced before a vowel: кітап, кітабы.
    for (voiced, voiceless) in [("б", "п"), ("г", "к"), ("ғ", "қ"), ("g", "k"), ("g'", "q")] {
        if let Some(rest) = stem.strip_suffix(voiced) {
            return Cow::Owned([rest, voiceless].concat());
        }
    }
    Cow::Borrowed(stem.trim_end_matches(['-', '\'']))
}
