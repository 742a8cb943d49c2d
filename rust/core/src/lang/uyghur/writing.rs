//! Writes the letters of a word in one of the three scripts.

use super::alphabet::{self, HAMZA, Letter, Script, is_vowel, letter};
use super::normalize::normalize;

/// Marks a vowel that lacks its hamza in the Arabic script, so that even a misspelled word converts back as it was.
pub const NO_HAMZA: char = '\u{32f}';

/// A letter and whether it is a capital.
pub type Cased = (Letter, bool);

/// Whether `vowel` takes a hamza that the writer did not mark, given the letters before it and the one after.
///
/// The glides of Chinese loans (xua, yüen, shuang) do not, unlike the pairs in other loans (mu'ellim, du'a).
pub fn needs_hamza(before: &[Cased], vowel: Letter, after: Option<Letter>) -> bool {
    let back = |steps: usize| before.iter().nth_back(steps).map(|&(letter, _)| alphabet::arabic(letter));
    let is_glide = match (back(1), back(0), alphabet::arabic(vowel)) {
        (_, Some('ۈ'), 'ا' | 'ە' | 'و') | (Some('خ' | 'گ' | 'ج' | 'چ'), Some('ۇ'), 'ا' | 'ە' | 'و') => true,
        (_, Some('ۇ'), 'ا') => after == Some(letter('ڭ')),
        (Some('م'), Some('ۇ'), _) => false,
        (_, Some('ۇ'), 'ە') => after == Some(letter('ن')),
        (_, Some('ۇ'), 'و') => true,
        _ => false,
    };
    before.last().is_none_or(|&(previous, _)| is_vowel(previous) && !is_glide)
}

/// Appends a word, given in its Arabic-script spelling, from its letter `start` on.
pub fn write_word(letters: &[Cased], start: usize, to: Script, out: &mut String) {
    if to == Script::Arabic {
        return out.extend(letters[start..].iter().map(|&(letter, _)| alphabet::arabic(letter)));
    }
    let all_capitals = letters.iter().filter(|&&(letter, _)| letter != HAMZA).count() > 1
        && letters.iter().all(|&(_, capital)| capital);
    let letter_at = |at: usize| letters.get(at).map(|&(letter, _)| letter);
    let implies_hamza =
        |before: usize, vowel: usize| needs_hamza(&letters[..before], letters[vowel].0, letter_at(vowel + 1));
    let is_iotated = |at: usize| {
        letter_at(at) == Some(letter('ي')) && matches!(letter_at(at + 1).map(alphabet::arabic), Some('ا' | 'ۇ'))
    };
    for (at, &(current, capital)) in letters.iter().enumerate().skip(start) {
        let spelling = match to {
            // An apostrophe would not be read back as a hamza here.
            Script::Latin if current == HAMZA && !letter_at(at + 1).is_some_and(is_vowel) => "ʾ",
            Script::Cyrillic if current == HAMZA && !letter_at(at + 1).is_some_and(is_vowel) => "ъ",
            _ if current == HAMZA && at == 0 => continue,
            // Print leaves it out between vowels: маарип.
            Script::Cyrillic if current == HAMZA && implies_hamza(at, at + 1) => continue,
            Script::Latin => alphabet::latin(current),
            _ if is_iotated(at) => ["ю", "я"][usize::from(letter_at(at + 1) == Some(letter('ا')))],
            _ if at > start && is_iotated(at - 1) => continue,
            _ => alphabet::cyrillic(current),
        };
        let last = || out.as_bytes().last().map(u8::to_ascii_lowercase);
        // Two letters must not read as one digraph.
        if match spelling {
            "g" | "gh" => last() == Some(b'n'),
            "h" => matches!(last(), Some(b's' | b'z' | b'g' | b'c')),
            _ => false,
        } {
            out.push('\'');
        }
        if capital {
            for (at, c) in spelling.chars().enumerate() {
                if at == 0 || all_capitals { out.extend(c.to_uppercase()) } else { out.push(c) }
            }
        } else {
            out.push_str(spelling);
        }
        if is_vowel(current) && implies_hamza(at, at) {
            out.push(NO_HAMZA);
        }
    }
}

/// Gives `found` a word of any script in small Latin letters, to be compared with others. It is no way to print one.
pub fn in_latin(word: &[char], mut found: impl FnMut(char)) {
    let is_plain = word.iter().all(|&c| c.is_ascii() || alphabet::standard(c).is_some());
    let mut rest = if is_plain { word } else { &normalize(word) };
    while let Some(&c) = rest.first() {
        let Some((first, second, width)) = alphabet::read(rest) else {
            found(c);
            rest = &rest[1..];
            continue;
        };
        alphabet::latin(first).chars().for_each(&mut found);
        second.map_or("", alphabet::latin).chars().for_each(&mut found);
        rest = &rest[width..];
    }
}
