//! The Turkish stemmer, after Eryiğit and Adalı: the suffixes of a nominal predicate go first, then those of the noun.
//!
//! In the names of suffixes, A is a or e, U is any high vowel, and D is d or t.

use std::sync::OnceLock;

use crate::lang::suffixes::Suffixes;

/// The letter that may stand between a stem and its suffix.
#[derive(Clone, Copy)]
enum Buffer {
    None,
    Consonant(char),
    HighVowel,
}

struct TurkishSuffix {
    spellings: &'static str,
    buffer: Buffer,
    harmonizes: bool,
    /// A bit for the last byte of each spelling. A word is tried against many suffixes, and this rules out most.
    last_bytes: u64,
    compiled: OnceLock<Suffixes<()>>,
}

const fn harmonic(spellings: &'static str, buffer: Buffer) -> TurkishSuffix {
    TurkishSuffix { spellings, buffer, harmonizes: true, last_bytes: last_bytes(spellings), compiled: OnceLock::new() }
}

const fn unchecked(spellings: &'static str, buffer: Buffer) -> TurkishSuffix {
    TurkishSuffix { spellings, buffer, harmonizes: false, last_bytes: last_bytes(spellings), compiled: OnceLock::new() }
}

const fn bit_of(byte: u8) -> u64 {
    1 << (byte % 64)
}

const fn last_bytes(spellings: &str) -> u64 {
    let (mut rest, mut bits) = (spellings.as_bytes(), 0);
    while let [byte, after @ ..] = rest {
        if matches!(after, [] | [b' ', ..]) {
            bits |= bit_of(*byte);
        }
        rest = after;
    }
    bits
}

const Y: Buffer = Buffer::Consonant('y');
const N: Buffer = Buffer::Consonant('n');

static LAR: TurkishSuffix = harmonic("lar ler", Buffer::None);
static LARI: TurkishSuffix = unchecked("ları leri", Buffer::None);
static POSSESSIVE: TurkishSuffix = unchecked("m n mız miz muz müz nız niz nuz nüz", Buffer::HighVowel);
static SU: TurkishSuffix = harmonic("ı i u ü", Buffer::Consonant('s'));
static YU: TurkishSuffix = harmonic("ı i u ü", Y);
static NU: TurkishSuffix = harmonic("nı ni nu nü", Buffer::None);
static NUN: TurkishSuffix = harmonic("ın in un ün", N);
static YA: TurkishSuffix = harmonic("a e", Y);
static NA: TurkishSuffix = harmonic("na ne", Buffer::None);
static DA: TurkishSuffix = harmonic("da de ta te", Buffer::None);
static NDA: TurkishSuffix = harmonic("nda nde", Buffer::None);
static DAN: TurkishSuffix = harmonic("dan den tan ten", Buffer::None);
static NDAN: TurkishSuffix = harmonic("ndan nden", Buffer::None);
static YLA: TurkishSuffix = harmonic("la le", Y);
static NCA: TurkishSuffix = harmonic("ca ce", N);

static YUM: TurkishSuffix = harmonic("ım im um üm", Y);
static SUN: TurkishSuffix = harmonic("sın sin sun sün", Buffer::None);
static YUZ: TurkishSuffix = harmonic("ız iz uz üz", Y);
static SUNUZ: TurkishSuffix = unchecked("sınız siniz sunuz sünüz", Buffer::None);
static NUZ: TurkishSuffix = harmonic("nız niz nuz nüz", Buffer::None);
static DUR: TurkishSuffix = harmonic("dır dir dur dür tır tir tur tür", Buffer::None);
static CASINA: TurkishSuffix = unchecked("casına cesine", Buffer::None);
static YDU: TurkishSuffix = harmonic(
    "dı di du dü dım dim dum düm dın din dun dün dık dik duk dük tı ti tu tü tım tim tum tüm tın tin tun tün tık tik tuk tük",
    Y,
);
static YSA: TurkishSuffix = unchecked("sa se sam sem san sen sak sek", Y);
static YMUS: TurkishSuffix = harmonic("mış miş muş müş", Y);
static YKEN: TurkishSuffix = unchecked("ken", Y);

fn is_high_vowel(c: char) -> bool {
    matches!(c, 'ı' | 'i' | 'u' | 'ü')
}

fn is_vowel(c: char) -> bool {
    is_high_vowel(c) || matches!(c, 'a' | 'e' | 'o' | 'ö')
}

/// Whether the last vowel agrees with any before it.
fn is_harmonic(word: &str) -> bool {
    let mut letters = word.chars().rev();
    let partners: &[char] = match letters.find(|&c| is_vowel(c)) {
        Some('a') => &['a', 'ı', 'o', 'u'],
        Some('e') => &['e', 'i', 'ö', 'ü'],
        Some('ı') => &['a', 'ı'],
        Some('i') => &['e', 'i'],
        Some('o' | 'u') => &['o', 'u'],
        _ => &['ö', 'ü'],
    };
    letters.any(|c| partners.contains(&c))
}

impl TurkishSuffix {
    /// `word` without this suffix and its buffer letter.
    #[inline(always)]
    fn strip<'a>(&self, word: &'a str) -> Option<&'a str> {
        if self.last_bytes & bit_of(*word.as_bytes().last()?) == 0 { None } else { self.search(word) }
    }

    fn search<'a>(&self, word: &'a str) -> Option<&'a str> {
        let (stem, ()) = self.compiled.get_or_init(|| Suffixes::new([(self.spellings, ())])).matches(word).next()?;
        self.without_buffer(stem).filter(|_| !self.harmonizes || is_harmonic(word))
    }

    fn without_buffer<'a>(&self, stem: &'a str) -> Option<&'a str> {
        let mut letters = stem.chars();
        let last = letters.next_back();
        let shorter = letters.as_str();
        let (has_buffer, fits) = match self.buffer {
            Buffer::None => return Some(stem),
            Buffer::Consonant(buffer) => (last == Some(buffer), is_vowel(letters.next_back()?)),
            Buffer::HighVowel => (last.is_some_and(is_high_vowel), !is_vowel(letters.next_back()?)),
        };
        fits.then_some(if has_buffer { shorter } else { stem })
    }
}

/// `word` without the first of `suffixes` that it has.
#[inline]
fn strip<'a>(word: &'a str, suffixes: &[&TurkishSuffix]) -> Option<&'a str> {
    suffixes.iter().find_map(|suffix| suffix.strip(word))
}

/// Shortens `word` to what `shorten` leaves of it, if anything.
#[inline]
fn keep(word: &mut String, shorten: impl FnOnce(&str) -> Option<&str>) -> bool {
    shorten(word).map(str::len).map(|length| word.truncate(length)).is_some()
}

#[inline]
fn remove(word: &mut String, suffixes: &[&TurkishSuffix]) -> bool {
    keep(word, |word| strip(word, suffixes))
}

pub fn stem(word: &mut String) {
    word.drain(..word.len() - word.trim_start_matches('\'').len());
    if let Some((apostrophe, _)) = word.char_indices().skip(2).find(|&(_, c)| c == '\'') {
        word.truncate(apostrophe);
    }
    if word.chars().filter(|&c| is_vowel(c)).nth(1).is_some() && remove_predicate(word) {
        remove_noun_suffixes(word);
        restore_last_consonant(word);
    }
}

/// Returns whether the rest may have the suffixes of a noun.
fn remove_predicate(word: &mut String) -> bool {
    fn strip_person_and_ymus(word: &str) -> Option<&str> {
        YMUS.strip(strip(word, &[&SUNUZ, &LAR, &YUM, &SUN, &YUZ]).unwrap_or(word))
    }
    if remove(word, &[&YMUS, &YDU, &YSA, &YKEN]) || keep(word, |word| strip_person_and_ymus(CASINA.strip(word)?)) {
        return true;
    }
    if remove(word, &[&LAR]) {
        remove(word, &[&DUR, &YDU, &YSA, &YMUS]);
        return false;
    }
    if keep(word, |word| strip(NUZ.strip(word)?, &[&YDU, &YSA])) {
        return true;
    }
    if remove(word, &[&SUNUZ, &YUZ, &SUN, &YUM]) {
        remove(word, &[&YMUS]);
    } else if remove(word, &[&DUR]) {
        keep(word, strip_person_and_ymus);
    }
    true
}

fn remove_noun_suffixes(word: &mut String) {
    if remove_plural(word) {
    } else if remove(word, &[&NCA]) {
        let _ = remove(word, &[&LARI]) || remove_possessive(word, &[&POSSESSIVE, &SU]) || remove_plural(word);
    } else if let Some(stem) = strip(word, &[&NDA, &NA]).map(str::len)
        && remove_before_pronominal_n(word, stem)
    {
    } else if let Some(stem) = strip(word, &[&NDAN, &NU])
        && (SU.strip(stem).is_some() || LARI.strip(stem).is_some())
    {
        // The algorithm leaves "-larını" and "-larından" on.
        if keep(word, |word| SU.strip(strip(word, &[&NDAN, &NU])?)) {
            remove_plural(word);
        }
    } else if remove(word, &[&DAN]) {
        let _ = remove_possessive(word, &[&POSSESSIVE]) || remove_plural(word) || remove_ki(word);
    } else if remove(word, &[&NUN, &YLA]) {
        let _ =
            remove(word, &[&LAR]) && remove_ki(word) || remove_possessive(word, &[&POSSESSIVE, &SU]) || remove_ki(word);
    } else if remove(word, &[&LARI]) || remove_ki(word) {
    } else if remove(word, &[&DA, &YU, &YA]) {
        if remove(word, &[&POSSESSIVE]) | remove(word, &[&LAR]) {
            remove_ki(word);
        }
    } else {
        remove_possessive(word, &[&POSSESSIVE, &SU]);
    }
}

/// Removes the plural, and a chain with -ki before it.
fn remove_plural(word: &mut String) -> bool {
    remove(word, &[&LAR]).then(|| remove_ki(word)).is_some()
}

/// Removes a possessive, and the plural before it.
fn remove_possessive(word: &mut String, possessives: &[&TurkishSuffix]) -> bool {
    remove(word, possessives).then(|| remove_plural(word)).is_some()
}

/// Removes -ki with the locative or genitive that it follows, and what stands before those.
fn remove_ki(word: &mut String) -> bool {
    let Some(case) = word.strip_suffix("ki") else { return false };
    if let Some(stem) = DA.strip(case) {
        word.truncate(stem.len());
        let _ = remove_plural(word) || remove_possessive(word, &[&POSSESSIVE]);
    } else if let Some(stem) = NUN.strip(case) {
        word.truncate(stem.len());
        let _ = remove(word, &[&LARI]) || remove_possessive(word, &[&POSSESSIVE, &SU]) || remove_ki(word);
    } else {
        return NDA.strip(case).map(str::len).is_some_and(|stem| remove_before_pronominal_n(word, stem));
    }
    true
}

/// A case that starts with n, from offset `case` on, goes only with the possessive before it. After -ki it stays.
fn remove_before_pronominal_n(word: &mut String, case: usize) -> bool {
    if keep(word, |word| LARI.strip(&word[..case])) {
        return true;
    }
    if keep(word, |word| SU.strip(&word[..case])) {
        remove_plural(word);
        return true;
    }
    word[..case].ends_with("ki") && {
        let ending = word.split_off(case);
        let is_removed = remove_ki(word);
        word.push_str(&ending);
        is_removed
    }
}

/// Undoes the voicing before a vowel. No stem ends in d or g, so one that seems to gets its vowel back.
fn restore_last_consonant(word: &mut String) {
    if word == "ad" || word == "soyad" {
        return;
    }
    if word.ends_with(['d', 'g']) {
        word.extend(match word.chars().rfind(|&c| is_vowel(c)) {
            Some('a' | 'ı') => Some('ı'),
            Some('e' | 'i') => Some('i'),
            Some('o' | 'u') => Some('u'),
            other => other.and(Some('ü')),
        });
    }
    let voiceless = match word.chars().next_back() {
        Some('b') => 'p',
        Some('c') => 'ç',
        Some('d') => 't',
        Some('ğ') => 'k',
        _ => return,
    };
    word.pop();
    word.push(voiceless);
}
