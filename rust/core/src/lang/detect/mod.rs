//! Which language a text is in: first its script, then the likeliest language of that script.
//!
//! Both steps sample places spread through the text and stop as soon as the answer is clear.

mod classify;
mod features;
mod letters;
mod table;

pub use table::{DetectionLane, detection_counts, detection_table};

use classify::classify;
use features::ScriptWords;
use letters::{Letters, WritingSystem};

use super::lexicon::Lexicon;
use super::{Language, uyghur};
use crate::Characters;

/// The language of `text`, judged from a bounded sample. Undetermined without letters, or in a language we lack.
pub fn detect(text: &Characters) -> Language {
    let letters = Letters::new();
    let Some(script) = main_script(text, letters) else { return Language::UNDETERMINED };
    let words = ScriptWords { text, script, letters };
    match script {
        WritingSystem::Latin => classify(&table::LATIN, words),
        WritingSystem::Cyrillic => classify(&table::CYRILLIC, words),
        WritingSystem::Arabic if is_uyghur_phrase(text) => Language::UYGHUR,
        WritingSystem::Arabic | WritingSystem::Hebrew | WritingSystem::Devanagari => classify(&table::CASELESS, words),
        WritingSystem::Han | WritingSystem::Kana => {
            let census = Census::take(text, 128, letters);
            let is_japanese = 8 * census.count(WritingSystem::Kana) > census.count(WritingSystem::Han);
            if is_japanese { const { Language::known("ja") } } else { const { Language::known("zh") } }
        }
        WritingSystem::Greek => const { Language::known("el") },
        WritingSystem::Armenian => const { Language::known("hy") },
        WritingSystem::Bengali => const { Language::known("bn") },
        WritingSystem::Tamil => const { Language::known("ta") },
        WritingSystem::Thai => const { Language::known("th") },
        WritingSystem::Hangul => const { Language::known("ko") },
        WritingSystem::Other => Language::UNDETERMINED,
    }
}

/// Whether `text` is a few words, too few for their letters to tell, that are all Uyghur as they are spelled.
fn is_uyghur_phrase(text: &Characters) -> bool {
    const LONGEST_PHRASE: usize = 32;

    let is_uyghur = |word: &[char]| {
        word.iter().any(|&c| "اەوۇۆۈېى".contains(c))
            && uyghur::normalize(word) == word
            && uyghur::is_known(&String::from_iter(word))
    };
    text.len() <= LONGEST_PHRASE
        && text.to_vec().split(|c| !c.is_alphabetic()).filter(|word| !word.is_empty()).all(is_uyghur)
}

/// Up to `count` offsets below `length`, evenly spread but at no fixed stride that lines could fall in with.
fn spread(length: usize, count: usize) -> impl Iterator<Item = usize> {
    (0..count.min(length)).map(move |k| {
        let share = (k as u32 + 1).wrapping_mul(0x9e37_79b9);
        if length <= count { k } else { ((u64::from(share) * length as u64) >> 32) as usize }
    })
}

/// How many of the sampled characters are letters of each script.
struct Census([u32; WritingSystem::ALL.len()]);

impl Census {
    fn take(text: &Characters, samples: usize, letters: Letters) -> Self {
        let mut counts = [0; WritingSystem::ALL.len()];
        for script in spread(text.len(), samples).filter_map(|at| letters.get(text.get(at)).script) {
            counts[script as usize] += 1;
        }
        Self(counts)
    }

    fn count(&self, script: WritingSystem) -> u32 {
        self.0[script as usize]
    }

    /// The commonest script other than Latin, and about how many Latin letters would say as much.
    fn rival(&self) -> (WritingSystem, u32) {
        let script = WritingSystem::ALL[1..]
            .iter()
            .copied()
            .max_by_key(|&script| self.count(script))
            .unwrap_or(WritingSystem::Other);
        let weight = match script {
            WritingSystem::Han | WritingSystem::Kana => {
                3 * self.count(WritingSystem::Han) + 2 * self.count(WritingSystem::Kana)
            }
            WritingSystem::Hangul => 2 * self.count(script),
            _ => self.count(script),
        };
        (script, weight)
    }
}

fn main_script(text: &Characters, letters: Letters) -> Option<WritingSystem> {
    let glance = Census::take(text, 12, letters);
    if let Some(&script) = WritingSystem::ALL[1..].iter().find(|&&script| glance.count(script) >= 8) {
        return Some(script);
    }
    let is_latin = |at: usize| matches!(text.units()[at], ..0x370 | 0x1e00..0x3000);
    if glance.count(WritingSystem::Latin) > 0 && spread(text.len(), 64).all(is_latin) {
        return Some(WritingSystem::Latin);
    }
    let mut census = Census::take(text, 64, letters);
    if census.rival().1 < census.count(WritingSystem::Latin).max(8) {
        census = Census::take(text, 512, letters);
    }
    if census.0.iter().all(|&count| count == 0) {
        census = Census::take(text, 1 << 14, letters);
    }
    let (latin, (rival, weight)) = (census.count(WritingSystem::Latin), census.rival());
    // Texts in other scripts hold far more Latin letters than the reverse, though formulas hold Greek ones.
    let wins = match rival {
        _ if weight == 0 => false,
        WritingSystem::Greek | WritingSystem::Other => weight >= latin,
        _ => 2 * weight >= latin || 30 * weight >= latin && 2.0 * weight as f32 >= latin as f32 * prose(text, letters),
    };
    if wins { Some(rival) } else { (latin > 0).then_some(WritingSystem::Latin) }
}

/// The share of the Latin letters that is prose and not code or names, going by how many stop words there are.
fn prose(text: &Characters, letters: Letters) -> f32 {
    let language = classify(&table::LATIN, ScriptWords { text, script: WritingSystem::Latin, letters });
    if language == Language::UYGHUR {
        return 1.0;
    }
    let lexicon = Lexicon::of(language);
    let (mut words, mut stop_words) = (0, 0);
    let mut word = String::new();
    for at in spread(text.len().div_ceil(64), 16) {
        let window = Vec::from_iter(text.chars(at * 64..text.len().min(at * 64 + 64)));
        for token in window.split(|c| c.is_whitespace()).filter(|token| token.iter().any(char::is_ascii_alphabetic)) {
            word.clear();
            word.extend(token.iter().map(char::to_ascii_lowercase));
            words += 1;
            stop_words += usize::from(word.len() > 1 && lexicon.get(&word).is_stop);
        }
    }
    let usual = if language == Language::ENGLISH { 0.3 } else { 0.15 };
    (stop_words as f32 / words.max(1) as f32 / usual).min(1.0)
}
