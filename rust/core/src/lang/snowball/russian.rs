//! The Russian stemmer. Every ending must lie after the first vowel.

use std::sync::LazyLock;

use super::regions::{Regions, cut, past};
use crate::lang::suffixes::Suffixes;

#[derive(Clone, Copy, PartialEq)]
enum Follows {
    Anything,
    AOrYa,
}

struct RussianEndings {
    gerund: Suffixes<Follows>,
    adjective: Suffixes<Follows>,
    participle: Suffixes<Follows>,
    verb: Suffixes<Follows>,
    noun: Suffixes<Follows>,
}

static ENDINGS: LazyLock<RussianEndings> = LazyLock::new(|| {
    let endings = |after_a, others| Suffixes::new([(after_a, Follows::AOrYa), (others, Follows::Anything)]);
    RussianEndings {
        gerund: endings("в вши вшись", "ив ивши ившись ыв ывши ывшись"),
        adjective: endings("", "ее ие ые ое ими ыми ей ий ый ой ем им ым ом его ого ему ому их ых ую юю ая яя ою ею"),
        participle: endings("ем нн вш ющ щ", "ивш ывш ующ"),
        verb: endings(
            "ла на ете йте ли й л ем н ло но ет ют ны ть ешь нно",
            "ила ыла ена ейте уйте ите или ыли ей уй ил ыл им ым ен ило ыло ено ят ует уют ит ыт ены ить ыть ишь ую ю",
        ),
        noun: endings(
            "",
            "а ев ов ие ье е иями ями ами еи ии и ией ей ой ий й иям ям ием ем ам ом о у ах иях ях ы ь ию ью ю ия ья я",
        ),
    }
});

fn is_vowel(c: char) -> bool {
    matches!(c, 'а' | 'е' | 'и' | 'о' | 'у' | 'ы' | 'э' | 'ю' | 'я')
}

pub fn stem(word: &mut String) {
    let (endings, limit) = (&*ENDINGS, past(word, 0, is_vowel));
    let remove = |word: &mut String, endings: &Suffixes<Follows>| {
        let fits = |&(start, follows): &(usize, Follows)| {
            follows == Follows::Anything || word[limit..start].ends_with(['а', 'я'])
        };
        endings.longest(word, limit).filter(fits).map(|(start, _)| word.truncate(start)).is_some()
    };
    if !remove(word, &endings.gerund) {
        let _ = cut(word, "ся", limit) || cut(word, "сь", limit);
        if remove(word, &endings.adjective) {
            remove(word, &endings.participle);
        } else if !remove(word, &endings.verb) {
            remove(word, &endings.noun);
        }
    }
    cut(word, "и", limit);
    if let Some(suffix) = ["ость", "ост"].into_iter().find(|suffix| word.ends_with(suffix)) {
        cut(word, suffix, Regions::of(word, is_vowel).second);
    }
    let is_superlative = cut(word, "ейше", limit) || cut(word, "ейш", limit);
    if cut(word, "нн", limit) {
        word.push('н');
    } else if !is_superlative {
        cut(word, "ь", limit);
    }
}
