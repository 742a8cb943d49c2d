//! Reduces a normalised word to its stem, in every language but Uyghur.

use frostem::{Algorithm, Stemmer};

use super::lexicon::Lexicon;
use super::table::Stemming;
use super::{Language, Traits};

/// Stems `word` in place, and returns what its ending says of it.
pub(super) fn stem(language: Language, lexicon: &Lexicon, word: &mut String) -> Traits {
    let (length, ends_in_ly) = (word.len(), word.ends_with("ly"));
    let mut traits = by_ending(lexicon, word);
    match language.profile().stemming {
        Stemming::None => return Traits::empty(),
        Stemming::Light => return light_stem(lexicon, word),
        Stemming::Snowball(algorithm) => library_stem(algorithm, word),
        Stemming::OwnSnowball(stem) => stem(word),
    }
    // A listed case ending counts only if the stemmer took it for an ending too.
    if word.len() + 2 > length {
        traits -= Traits::CASE;
    } else if ends_in_ly && language == Language::ENGLISH {
        // The stemmer takes "-ly" off adverbs, and leaves it on "family" and "supply".
        traits |= Traits::PREDICATE;
    }
    traits
}

fn by_ending(lexicon: &Lexicon, word: &str) -> Traits {
    let case = if lexicon.case.strip(word, 4).is_some() { Traits::CASE } else { Traits::empty() };
    if lexicon.verb.strip(word, 2).is_some() {
        case | Traits::PREDICATE
    } else if lexicon.modifier.strip(word, 3).is_some() {
        case | Traits::MODIFIER_LEVEL
    } else {
        case
    }
}

fn library_stem(algorithm: Algorithm, word: &mut String) {
    // The Arabic stemmer removes the article, but not after a conjunction.
    let has_article = |rest: &&str| rest.len() > 8 && ["ال", "بال", "لل"].iter().any(|a| rest.starts_with(a));
    let stem = Stemmer::new(algorithm).stem(word.strip_prefix(['و', 'ف']).filter(has_article).unwrap_or(word));
    if !stem.is_empty() && stem != **word {
        *word = stem.into_owned();
    }
}

/// Removes noun endings from the outside in, until none is left.
///
/// Without a dictionary a stem's own last letters may go too. Repeating makes them go from every form alike.
fn light_stem(lexicon: &Lexicon, word: &mut String) -> Traits {
    let is_hangul = word.ends_with(|c| ('가'..='힣').contains(&c));
    let keep = if is_hangul { 2 } else { 3 };
    let has_case = lexicon.case.strip(word, keep + usize::from(!is_hangul)).is_some() && !word.ends_with("стан");
    let kinds = [&lexicon.case, &lexicon.possessive, &lexicon.plural];
    while let Some(length) = kinds.iter().filter_map(|kind| kind.strip(word, keep)).map(str::len).min() {
        word.truncate(length);
    }
    // A last consonant is voiced before a vowel: кітап, кітабы.
    let voicings = [("б", "п"), ("г", "к"), ("ғ", "қ"), ("g", "k"), ("g'", "q")];
    match voicings.into_iter().find(|(voiced, _)| word.ends_with(voiced)) {
        Some((voiced, voiceless)) => word.replace_range(word.len() - voiced.len().., voiceless),
        None => word.truncate(word.trim_end_matches(['-', '\'']).len()),
    }
    if has_case { Traits::CASE } else { Traits::empty() }
}
