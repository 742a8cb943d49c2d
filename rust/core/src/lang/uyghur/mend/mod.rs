//! Mends Arabic-script text whose letters were recorded wrongly, from what is known of Uyghur words.
//!
//! A PDF may map a glyph to the wrong letter or to none, and an old font drew Uyghur letters in the place of Arabic
//! ones. Either way one symbol is wrong wherever it stands, so most words that hold it are not words until it is
//! read as the right letter.

mod search;

use foldhash::HashMap;

use super::alphabet::{Script, standard};
use super::normalize;
use search::Search;

/// A text with fewer of ې and ۈ, about 50 words, says too little to be refused.
const ENOUGH_OWN_LETTERS: f64 = 12.0;
/// Sound Uyghur has about 95% known words. Kazakh, the nearest language in this script, has under 50%.
const KNOWN_WHEN_SOUND: f64 = 0.6;
const KNOWN_WHEN_MENDED: f64 = 0.7;
/// Uyghur writes every vowel and joins many suffixes, so its words average 7 letters. Arabic and Persian have under 5.
const SHORTEST_MEAN_WORD: f64 = 5.5;
/// What an old font has to reuse makes up more of a text's letters than this. Quoted Arabic does not.
const LEAST_FOREIGN_SHARE: f64 = 0.02;

/// A word as indices of symbols, and how often it occurs.
pub type SymbolWord = (Vec<u32>, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Uyghur as it stood, or as it has been mended.
    Uyghur,
    /// Another language, or too little to tell. Nothing has changed.
    Other,
    /// Meant as Uyghur, but mostly not words however it is read.
    Garbled,
}

/// Corrects what each symbol is read as, so that `words` become Uyghur words. U+FFFD is a symbol of unknown meaning.
///
/// # Panics
/// If a word has an index that `readings` lacks.
pub fn mend(readings: &mut [String], words: &[SymbolWord]) -> Verdict {
    mend_with(readings, words, search::ANY_READING)
}

fn mend_with(readings: &mut [String], words: &[SymbolWord], extras: &[&str]) -> Verdict {
    let mut uses = vec![0; readings.len()];
    for (word, count) in words {
        word.iter().for_each(|&symbol| uses[symbol as usize] += *count as usize);
    }
    let (running, symbols) =
        (words.iter().map(|(_, count)| *count as usize).sum::<usize>(), uses.iter().sum::<usize>());
    let plain: Vec<_> = readings.iter().map(|it| normalize(&it.chars().collect::<Vec<_>>())).collect();
    let share = |letters: &str| {
        let having = plain.iter().zip(&uses).filter(|(reading, _)| reading.iter().any(|&c| letters.contains(c)));
        having.map(|(_, uses)| uses).sum::<usize>() as f64 / symbols as f64
    };
    // Kazakh lacks the first two, and Pashto the rest.
    let has_own_letters = share("ۈې") > 0.005 && share("ۇڭۆۈ") > 0.01;
    if running == 0 || (!has_own_letters && (symbols as f64) < SHORTEST_MEAN_WORD * running as f64) {
        return Verdict::Other;
    }

    let mut search = Search::new(readings.to_vec(), words);
    let before = search.soundness();
    search.improve(extras);
    if search.soundness() >= KNOWN_WHEN_MENDED {
        readings.clone_from_slice(&search.into_readings());
        return Verdict::Uyghur;
    }
    match has_own_letters {
        true if before >= KNOWN_WHEN_SOUND || share("ۈې") * (symbols as f64) < ENOUGH_OWN_LETTERS => Verdict::Uyghur,
        true => Verdict::Garbled,
        false => Verdict::Other,
    }
}

/// Whether `text` has letters or signs that only Arabic uses. The Uyghur reading of ه and ة would spoil such words.
pub fn quotes_arabic(text: &str) -> bool {
    text.contains(|c| matches!(c, 'آ'..='إ' | 'ث' | 'ح' | 'ذ' | 'ص'..='ع' | '\u{64b}'..='\u{652}'))
}

/// The letter that each wrong one in `text` stands for, if it was typed for an old font. Sound text has no wrong
/// letters. It is `None` if the text is meant as Uyghur and stays mostly non-words.
pub fn old_font_letters(text: &str) -> Option<Vec<(char, char)>> {
    let is_letter = |c: char| Script::of(c) == Some(Script::Arabic);
    // Keyboards give these for Uyghur letters, and `normalize` knows them.
    let is_foreign = |c: char| standard(c).is_none() && !"هیکہ".contains(c);
    let (mut letters, mut foreign) = (0, 0);
    for c in text.chars().filter(|&c| is_letter(c)) {
        (letters, foreign) = (letters + 1, foreign + usize::from(is_foreign(c)));
    }
    if foreign as f64 <= LEAST_FOREIGN_SHARE * letters as f64 {
        return Some(Vec::new());
    }
    // A symbol is a character's place in the Arabic block. Words with vowel signs are quotations.
    let is_sign = |c: char| ('\u{64b}'..='\u{652}').contains(&c);
    let mut counts = HashMap::default();
    for word in text.split(|c| !is_letter(c) && !is_sign(c)).filter(|word| !word.is_empty() && !word.contains(is_sign))
    {
        *counts.entry(word).or_insert(0) += 1;
    }
    let symbols = |word: &str| word.chars().map(|c| u32::from(c) & 0xff).collect();
    let mut words: Vec<SymbolWord> = counts.into_iter().map(|(word, count)| (symbols(word), count)).collect();
    words.sort_unstable();
    let block = '\u{600}'..='\u{6ff}';
    let mut readings: Vec<_> = block.clone().map(String::from).collect();
    if mend_with(&mut readings, &words, &[]) == Verdict::Garbled {
        return None;
    }
    let changed = block.zip(&readings).filter_map(|(typed, reading)| Some((typed, reading.chars().next()?)));
    let mut changed: Vec<_> = changed.filter(|(typed, meant)| typed != meant).collect();
    // It already reads as ە, so mending it gains no words.
    if !changed.is_empty() && changed.iter().all(|&(typed, _)| typed != 'ة') {
        changed.push(('ة', 'ە'));
    }
    Some(changed)
}
