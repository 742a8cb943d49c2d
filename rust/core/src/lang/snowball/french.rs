//! The French stemmer. While it works, an i, u or y that is a consonant is a capital, and ë and ï are He and Hi.

use std::sync::LazyLock;

use super::regions::{Regions, cut, past, replace};
use crate::lang::suffixes::Suffixes;

/// Derivational suffixes, by the rule that they share.
#[derive(Clone, Copy)]
enum Derivation {
    InSecondRegion(&'static str),
    Ation,
    Ement,
    Ite,
    Ive,
    Eaux,
    Aux,
    Oux,
    Euse,
    Issement,
    /// The participle's ending comes back, for the verb rules to remove.
    AdverbOfParticiple(&'static str),
    Ment,
}

#[derive(Clone, Copy)]
enum Conjugation {
    Plain,
    Ions,
    /// Takes an e before it along: "mangeant".
    WithSpareE,
    /// Also ends nouns and adjectives: "palais", "mauvaise".
    Ais,
}

static DERIVATIONS: LazyLock<Suffixes<Derivation>> = LazyLock::new(|| {
    use Derivation::*;
    Suffixes::new([
        ("ance iqUe isme able iste eux ances iqUes ismes ables istes", InSecondRegion("")),
        ("atrice ateur ation atrices ateurs ations", Ation),
        ("logie logies", InSecondRegion("log")),
        ("usion ution usions utions", InSecondRegion("u")),
        ("ence ences", InSecondRegion("ent")),
        ("ement ements", Ement),
        ("ité ités", Ite),
        ("if ive ifs ives", Ive),
        ("eaux", Eaux),
        ("aux", Aux),
        ("oux", Oux),
        ("euse euses", Euse),
        ("issement issements", Issement),
        ("amment", AdverbOfParticiple("ant")),
        ("emment", AdverbOfParticiple("ent")),
        ("ment ments", Ment),
    ])
});

static I_CONJUGATION: LazyLock<Suffixes<()>> = LazyLock::new(|| {
    let endings = "îmes ît îtes i ie ies ir ira irai iraIent irais irait iras irent irez iriez irions irons iront is \
        issaIent issais issait issant issante issantes issants isse issent isses issez issiez issions issons it";
    Suffixes::new([(endings, ())])
});

static CONJUGATIONS: LazyLock<Suffixes<Conjugation>> = LazyLock::new(|| {
    let plain = "é ée ées és èrent er era erai eraIent erais erait eras erez eriez erions erons eront ez iez eais";
    let with_spare_e = "âmes ât âtes a ai aIent ait ant ante antes ants as asse assent asses assiez assions";
    use Conjugation::*;
    Suffixes::new([(plain, Plain), ("ions", Ions), (with_spare_e, WithSpareE), ("ais aise aises", Ais)])
});

fn is_vowel(c: char) -> bool {
    matches!(c, 'a' | 'e' | 'i' | 'o' | 'u' | 'y' | 'â' | 'à' | 'ë' | 'é' | 'ê' | 'è' | 'ï' | 'î' | 'ô' | 'û' | 'ù')
}

fn is_consonant(c: char) -> bool {
    !is_vowel(c)
}

pub fn stem(word: &mut String) {
    remove_elision(word);
    mark_consonants(word);
    let (regions, verb_region) = (Regions::of(word, is_vowel), verb_region(word));
    if remove_derivation(word, regions, verb_region)
        || remove_i_conjugation(word, verb_region)
        || remove_conjugation(word, regions, verb_region)
    {
        if cut(word, "Y", 0) {
            word.push('i');
        } else if cut(word, "ç", 0) {
            word.push('c');
        }
    } else {
        remove_residue(word, regions, verb_region);
    }
    if ["enn", "onn", "ett", "ell", "eill"].iter().any(|double| word.ends_with(double)) {
        word.pop();
    }
    let open = word.trim_end_matches(is_consonant);
    if let Some(before) = open.strip_suffix(['é', 'è']).filter(|_| open.len() < word.len()) {
        word.replace_range(before.len()..open.len(), "e");
    }
    if word.contains('H') {
        *word = word.replace("He", "ë").replace("Hi", "ï").replace('H', "");
    }
    word.make_ascii_lowercase();
}

fn remove_elision(word: &mut String) {
    match word.as_bytes() {
        [b'c' | b'd' | b'j' | b'l' | b'm' | b'n' | b's' | b't' | b'z', b'\'', _, ..] => word.replace_range(..2, ""),
        [b'q', b'u', b'\'', _, ..] => word.replace_range(..3, ""),
        _ => {}
    }
}

fn mark_consonants(word: &mut String) {
    let mut at = 0;
    while let Some(c) = word[at..].chars().next() {
        let next = at + c.len_utf8();
        let is_vowel_at = |at: usize| word[at..].starts_with(is_vowel);
        let following = word.as_bytes().get(next);
        let is_glide = matches!(following, Some(b'u' | b'i')) && is_vowel_at(next + 1) || following == Some(&b'y');
        if is_glide && is_vowel(c) || c == 'q' && following == Some(&b'u') {
            word[next..=next].make_ascii_uppercase();
        } else if c == 'y' && is_vowel_at(next) {
            word[at..next].make_ascii_uppercase();
        } else if matches!(c, 'ë' | 'ï') {
            word.replace_range(at..next, if c == 'ë' { "He" } else { "Hi" });
        } else {
            at = next;
        }
    }
}

/// Where RV starts: after the first vowel that is not the first letter, but after three letters in some words.
fn verb_region(word: &str) -> usize {
    let mut letters = word.chars();
    let (Some(first), Some(second), Some(third)) = (letters.next(), letters.next(), letters.next()) else {
        return word.len();
    };
    let keeps_three = is_vowel(first) && is_vowel(second)
        || matches!([first, second, third], ['p', 'a', 'r'] | ['c', 'o', 'l'] | ['t', 'a', 'p'])
        || [first, second] == ['n', 'i'] && is_vowel(third);
    if keeps_three { word.len() - letters.as_str().len() } else { past(word, first.len_utf8(), is_vowel) }
}

/// Takes `suffix` off if it is in the region from `limit` on, and else puts `ending` in its place.
fn cut_or_respell(word: &mut String, suffix: &str, limit: usize, ending: &str) {
    if !cut(word, suffix, limit) && cut(word, suffix, 0) {
        word.push_str(ending);
    }
}

/// Returns whether the word is finished with. An adverb's suffix goes, but leaves a verb form for the later steps.
fn remove_derivation(word: &mut String, regions: Regions, verb_region: usize) -> bool {
    use Derivation::*;
    let Some((start, derivation)) = DERIVATIONS.longest(word, 0) else { return false };
    let (stem, Regions { first, second }) = (&word[..start], regions);
    let (limit, ending) = match derivation {
        InSecondRegion(ending) => (second, ending),
        Ation | Ite | Ive => (second, ""),
        Ement => (verb_region, ""),
        Eaux => (0, "eau"),
        Aux => (first, "al"),
        Oux if stem.ends_with(['b', 'h', 'j', 'l', 'n', 'p']) => (0, "ou"),
        Euse => (first, if start >= second { "" } else { "eux" }),
        Issement if stem.ends_with(is_consonant) => (first, ""),
        AdverbOfParticiple(ending) => (verb_region, ending),
        Ment if stem.strip_suffix(is_vowel).is_some_and(|rest| rest.len() >= verb_region) => (0, ""),
        Oux | Issement | Ment => return false,
    };
    if start < limit {
        return false;
    }
    replace(word, start, ending);
    match derivation {
        Ation => cut_or_respell(word, "ic", second, "iqU"),
        Ement => remove_before_ement(word, regions, verb_region),
        Ite if word.ends_with("abil") => cut_or_respell(word, "abil", second, "abl"),
        Ite if !cut(word, "iv", second) => cut_or_respell(word, "ic", second, "iqU"),
        Ive if cut(word, "at", second) => cut_or_respell(word, "ic", second, "iqU"),
        AdverbOfParticiple(_) | Ment => return false,
        _ => {}
    }
    true
}

fn remove_before_ement(word: &mut String, Regions { first, second }: Regions, verb_region: usize) {
    if cut(word, "iv", second) {
        cut(word, "at", second);
    } else if cut(word, "eus", second) || cut(word, "abl", second) || cut(word, "iqU", second) {
    } else if cut(word, "eus", first) {
        word.push_str("eux");
    } else if cut(word, "ièr", verb_region) || cut(word, "Ièr", verb_region) {
        word.push('i');
    }
}

fn remove_i_conjugation(word: &mut String, verb_region: usize) -> bool {
    let follows_consonant =
        |&(start, ()): &(usize, ())| word[verb_region..start].ends_with(|c| c != 'H' && is_consonant(c));
    I_CONJUGATION.longest(word, verb_region).filter(follows_consonant).map(|(start, ())| word.truncate(start)).is_some()
}

fn remove_conjugation(word: &mut String, regions: Regions, verb_region: usize) -> bool {
    let Some((start, conjugation)) = CONJUGATIONS.longest(word, verb_region) else { return false };
    let stem = &word[..start];
    let is_no_verb = match conjugation {
        Conjugation::Ions => start < regions.second,
        Conjugation::Ais => {
            stem.ends_with("auv") || stem.ends_with("épl") || stem.ends_with("al") && stem.chars().count() == 3
        }
        _ => false,
    };
    if is_no_verb {
        return false;
    }
    word.truncate(start);
    if matches!(conjugation, Conjugation::WithSpareE) {
        cut(word, "e", verb_region);
    }
    true
}

fn remove_residue(word: &mut String, regions: Regions, verb_region: usize) {
    let is_plural =
        |stem: &str| stem.ends_with("Hi") || stem.ends_with(|c| !matches!(c, 'a' | 'i' | 'o' | 'u' | 'è' | 's'));
    if word.strip_suffix('s').is_some_and(is_plural) {
        word.pop();
    }
    if ["ière", "Ière", "ier", "Ier"].into_iter().any(|suffix| cut(word, suffix, verb_region)) {
        word.push('i');
    } else if word.ends_with("sion") || word.ends_with("tion") {
        cut(word, "ion", regions.second.max(verb_region + 1));
    } else {
        cut(word, "e", verb_region);
    }
}
