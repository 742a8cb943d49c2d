//! The English stemmer, also known as Porter2. While it works, a y that is a consonant is written Y.

use std::sync::LazyLock;

use super::regions::{Regions, cut, replace};
use crate::lang::suffixes::Suffixes;

/// R1 starts after these, so that "general" and "generous" stay apart.
const PREFIXES: [&str; 9] = ["arsen", "commun", "emerg", "gener", "inter", "later", "organ", "past", "univers"];

/// What takes the place of a suffix, and when.
#[derive(Clone, Copy)]
enum Rewrite {
    To(&'static str),
    /// Only after one of the first string's letters.
    After(&'static str, &'static str),
    DeleteInSecondRegion,
}

static STEP_2: LazyLock<Suffixes<Rewrite>> = LazyLock::new(|| {
    use Rewrite::*;
    Suffixes::new([
        ("tional", To("tion")),
        ("enci", To("ence")),
        ("anci", To("ance")),
        ("abli", To("able")),
        ("entli", To("ent")),
        ("izer ization", To("ize")),
        ("ational ation ator", To("ate")),
        ("alism aliti alli", To("al")),
        ("fulness fulli", To("ful")),
        ("ousli ousness", To("ous")),
        ("iveness iviti", To("ive")),
        ("biliti bli", To("ble")),
        ("ogist", To("og")),
        ("ogi", After("l", "og")),
        ("lessli", To("less")),
        ("li", After("cdeghkmnrt", "")),
    ])
});

static STEP_3: LazyLock<Suffixes<Rewrite>> = LazyLock::new(|| {
    use Rewrite::*;
    Suffixes::new([
        ("tional", To("tion")),
        ("ational", To("ate")),
        ("alize", To("al")),
        ("icate iciti ical", To("ic")),
        ("ful ness", To("")),
        ("ative", DeleteInSecondRegion),
    ])
});

static STEP_4: LazyLock<Suffixes<Rewrite>> = LazyLock::new(|| {
    let plain = "al ance ence er ic able ible ant ement ment ent ism ate iti ous ive ize";
    Suffixes::new([(plain, Rewrite::To("")), ("ion", Rewrite::After("st", ""))])
});

fn is_vowel(c: char) -> bool {
    matches!(c, 'a' | 'e' | 'i' | 'o' | 'u' | 'y')
}

pub fn stem(word: &mut String) {
    if let Some(stem) = exception(word) {
        return replace(word, 0, stem);
    }
    if word.chars().nth(2).is_none() {
        return;
    }
    if word.starts_with('\'') {
        word.remove(0);
    }
    let has_consonant_y = mark_consonant_y(word);
    let regions = match PREFIXES.into_iter().find(|prefix| word.starts_with(prefix)) {
        Some(prefix) => Regions::from_first(word, prefix.len(), is_vowel),
        None => Regions::of(word, is_vowel),
    };
    remove_plural(word);
    remove_ed_or_ing(word, regions.first);
    replace_final_y(word);
    rewrite(word, &STEP_2, regions.first, regions);
    rewrite(word, &STEP_3, regions.first, regions);
    rewrite(word, &STEP_4, regions.second, regions);
    remove_final_e_or_l(word, regions);
    if has_consonant_y {
        word.make_ascii_lowercase();
    }
}

fn exception(word: &str) -> Option<&'static str> {
    const UNCHANGED: [&str; 7] = ["sky", "news", "howe", "atlas", "cosmos", "bias", "andes"];
    Some(match word {
        "skis" => "ski",
        "skies" => "sky",
        "idly" => "idl",
        "gently" => "gentl",
        "ugly" => "ugli",
        "early" => "earli",
        "only" => "onli",
        "singly" => "singl",
        _ => return UNCHANGED.into_iter().find(|&unchanged| unchanged == word),
    })
}

fn mark_consonant_y(word: &mut str) -> bool {
    let mut is_marked = false;
    for at in 0..word.len() {
        if word.as_bytes()[at] == b'y' && word[..at].chars().next_back().is_none_or(is_vowel) {
            word[at..=at].make_ascii_uppercase();
            is_marked = true;
        }
    }
    is_marked
}

fn ends_in_short_syllable(stem: &str) -> bool {
    let mut letters = stem.chars().rev();
    let is_short = match (letters.next(), letters.next(), letters.next()) {
        (Some(last), Some(vowel), None) => !is_vowel(last) && is_vowel(vowel),
        (Some(last), Some(vowel), Some(onset)) => {
            !is_vowel(last) && !matches!(last, 'w' | 'x' | 'Y') && is_vowel(vowel) && !is_vowel(onset)
        }
        _ => false,
    };
    is_short || stem.ends_with("past")
}

fn remove_plural(word: &mut String) {
    let _ = cut(word, "'s'", 0) || cut(word, "'s", 0) || cut(word, "'", 0);
    match word.as_bytes() {
        [.., b's', b's', b'e', b's'] => word.truncate(word.len() - 2),
        [stem @ .., b'i', b'e', b'd' | b's'] => {
            let is_long = word[..stem.len()].chars().nth(1).is_some();
            replace(word, stem.len(), if is_long { "i" } else { "ie" });
        }
        [.., b'u' | b's', b's'] => {}
        // "gaps", but not "gas".
        [stem @ .., b's'] if word[..stem.len()].chars().rev().skip(1).any(is_vowel) => word.truncate(stem.len()),
        _ => {}
    }
}

fn remove_ed_or_ing(word: &mut String, first_region: usize) {
    let inflected = word.strip_suffix("ly").unwrap_or(word);
    if let Some(stem) = inflected.strip_suffix("eed") {
        if stem.len() >= first_region && !matches!(stem, "proc" | "exc" | "succ") {
            replace(word, stem.len(), "ee");
        }
        return;
    }
    let Some(stem) = inflected.strip_suffix("ed").or_else(|| inflected.strip_suffix("ing")) else { return };
    if word.ends_with("ing") {
        if matches!(stem, "even" | "cann" | "inn" | "earr" | "herr" | "out") {
            return;
        }
        // "dying".
        if stem.strip_suffix('y').is_some_and(|onset| onset.chars().count() == 1 && !onset.contains(is_vowel)) {
            return replace(word, stem.len() - 1, "ie");
        }
    }
    if !stem.contains(is_vowel) {
        return;
    }
    word.truncate(stem.len());
    match word.as_bytes() {
        [.., b'a', b't'] | [.., b'b', b'l'] | [.., b'i', b'z'] => word.push('e'),
        // "add", "egg" and "off" are whole.
        [b'a' | b'e' | b'o', first, second] if first == second && b"bdfgmnprt".contains(first) => {}
        [.., first, second] if first == second && b"bdfgmnprt".contains(first) => word.truncate(word.len() - 1),
        _ if word.len() == first_region && ends_in_short_syllable(word) => word.push('e'),
        _ => {}
    }
}

fn replace_final_y(word: &mut String) {
    let mut letters = word.chars().rev();
    if matches!(letters.next(), Some('y' | 'Y'))
        && letters.next().is_some_and(|c| !is_vowel(c))
        && letters.next().is_some()
    {
        replace(word, word.len() - 1, "i");
    }
}

/// Applies the rule of the longest suffix, if that lies in the region from `limit` on.
#[inline]
fn rewrite(word: &mut String, step: &Suffixes<Rewrite>, limit: usize, regions: Regions) {
    match step.longest(word, 0).filter(|&(start, _)| start >= limit) {
        Some((start, Rewrite::To(ending))) => replace(word, start, ending),
        Some((start, Rewrite::After(letters, ending))) if word[..start].ends_with(|c| letters.contains(c)) => {
            replace(word, start, ending);
        }
        Some((start, Rewrite::DeleteInSecondRegion)) if start >= regions.second => word.truncate(start),
        _ => {}
    }
}

fn remove_final_e_or_l(word: &mut String, regions: Regions) {
    let is_spare = match word.strip_suffix('e') {
        Some(stem) => stem.len() >= regions.second || stem.len() >= regions.first && !ends_in_short_syllable(stem),
        None => word.ends_with("ll") && word.len() > regions.second,
    };
    if is_spare {
        word.pop();
    }
}
