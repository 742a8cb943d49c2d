//! Changes one symbol's reading at a time, for as long as that turns non-words into words.

use std::cmp::Reverse;

use super::super::alphabet::{self, HAMZA, is_vowel, standard};
use super::super::{analyze, is_known, normalize, stem};
use super::SymbolWord;

/// What a glyph may be besides one letter: a stretching stroke, or a ligature.
pub const ANY_READING: &[&str] = &["", "لا", "ئا", "ئە", "ئو", "ئۇ", "ئۆ", "ئۈ", "ئې", "ئى"];
const UNKNOWN: &str = "\u{fffd}";
/// A symbol is judged on at most this many distinct words, and each of its readings first on a few.
const SAMPLE: usize = 48;
const FIRST_LOOK: usize = 12;
/// One wrong symbol hides the gain from mending another, so it can take many rounds.
const ROUNDS: usize = 8;
/// Bounds the time on a file with thousands of fonts, all wrong. It counts words that are looked up.
const MOST_TRIALS: usize = 3_000_000;

pub struct Search<'a> {
    readings: Vec<String>,
    words: &'a [SymbolWord],
    known: Vec<bool>,
    /// For each symbol, the words that hold it.
    holders: Vec<Vec<u32>>,
}

/// A Uyghur stem and ending, spelled with hamzas only where they can stand.
fn is_word(word: &str) -> bool {
    let is_vowel = |c: char| standard(c).is_some_and(is_vowel);
    let mut after_hamzas = word.split(alphabet::arabic(HAMZA)).skip(1);
    !word.starts_with(is_vowel)
        && !word.ends_with('ې')
        && after_hamzas.all(|rest| rest.starts_with(|c| standard(c).is_none() || is_vowel(c)))
        && is_known(word)
}

/// Lower for a commoner word. The stemmer forgives ى for ې and the reverse, so that is charged for here,
/// as is the rarer ې itself.
fn oddness(word: &str) -> u32 {
    let info = analyze(word, &mut String::new());
    let (word, stem) = (normalize(&word.chars().collect::<Vec<_>>()), stem(word));
    let confusions = word.iter().zip(stem.chars()).filter(|&(&a, b)| matches!((a, b), ('ې', 'ى') | ('ى', 'ې'))).count();
    u32::from(info.rarity)
        + 8 * u32::from(info.inflection)
        + 32 * confusions as u32
        + 4 * word.iter().filter(|&&c| c == 'ې').count() as u32
}

impl<'a> Search<'a> {
    pub fn new(readings: Vec<String>, words: &'a [SymbolWord]) -> Self {
        let mut holders = vec![Vec::new(); readings.len()];
        for (at, (word, _)) in (0..).zip(words) {
            for &symbol in word {
                let holders = &mut holders[symbol as usize];
                holders.extend((holders.last() != Some(&at)).then_some(at));
            }
        }
        let mut search = Self { readings, words, known: Vec::new(), holders };
        search.known = (0..words.len() as u32).map(|word| is_word(&search.spelled(word, None))).collect();
        search
    }

    pub fn into_readings(self) -> Vec<String> {
        self.readings
    }

    /// The share of running words that are known. Where another language stands beside the Uyghur, the words with ې or
    /// ۈ, which that language lacks, speak for the Uyghur.
    pub fn soundness(&self) -> f64 {
        let is_own: Vec<_> = self
            .readings
            .iter()
            .map(|it| normalize(&Vec::from_iter(it.chars())).iter().any(|&c| "ېۈ".contains(c)))
            .collect();
        let (mut all, mut own) = ([0.0; 2], [0.0; 2]);
        // Very short words are known by chance.
        for ((word, count), &is_known) in self.words.iter().zip(&self.known).filter(|((word, _), _)| word.len() > 2) {
            all[usize::from(is_known)] += f64::from(*count);
            own[usize::from(is_known)] += f64::from(word.iter().any(|&symbol| is_own[symbol as usize]));
        }
        let share = |[unknown, known]: [f64; 2], doubt: f64| known / (known + unknown + doubt).max(1.0);
        share(all, 0.0).max(share(own, 2.0))
    }

    /// `extras` are the readings to try besides single letters.
    pub fn improve(&mut self, extras: &[&str]) {
        let letters = (0..=u8::MAX).filter(|&it| alphabet::is_standard(it)).map(|it| alphabet::arabic(it).to_string());
        let choices: Vec<_> = extras.iter().map(|&extra| extra.to_owned()).chain(letters).collect();
        let mut symbols: Vec<_> = (0..self.readings.len()).filter(|&it| !self.holders[it].is_empty()).collect();
        symbols.sort_by_key(|&symbol| Reverse(self.holders[symbol].len()));
        let (declared, mut trials, mut is_settled) = (self.readings.clone(), 0, false);
        for _ in 0..ROUNDS {
            // A symbol that is nearly always wrong goes first, so that its neighbours are not blamed for it.
            let mut suspects: Vec<_> = symbols.iter().map(|&it| (self.known_percent(it), it)).collect();
            suspects.sort_by_key(|&(percent, _)| percent / 10);
            let mut has_changed = false;
            for (_, symbol) in suspects {
                if trials < MOST_TRIALS && self.known_percent(symbol) < 60 {
                    trials += choices.len() * FIRST_LOOK.min(self.holders[symbol].len());
                    if let Some(better) = self.better_reading(symbol, &choices, is_settled) {
                        trials += self.holders[symbol].len();
                        self.set(symbol, better);
                        has_changed = true;
                    }
                }
            }
            if !has_changed && (is_settled || self.soundness() < super::KNOWN_WHEN_MENDED) {
                break;
            }
            is_settled |= !has_changed;
        }
        // A letter of quoted Arabic makes a few Uyghur words by chance, however it is read.
        for symbol in symbols {
            let least = if declared[symbol] == UNKNOWN { 25 } else { 60 };
            if self.readings[symbol] != declared[symbol] && self.known_percent(symbol) < least {
                self.set(symbol, declared[symbol].clone());
            }
        }
    }

    fn spelled(&self, word: u32, trial: Option<(usize, &str)>) -> String {
        let reading = |&symbol: &u32| match trial {
            Some((tried, reading)) if tried == symbol as usize => reading,
            _ => &self.readings[symbol as usize],
        };
        self.words[word as usize].0.iter().map(reading).collect()
    }

    fn known_percent(&self, symbol: usize) -> usize {
        let holders = &self.holders[symbol];
        100 * holders.iter().filter(|&&word| self.known[word as usize]).count() / holders.len()
    }

    fn set(&mut self, symbol: usize, reading: String) {
        self.readings[symbol] = reading;
        for &word in &self.holders[symbol] {
            self.known[word as usize] = is_word(&self.spelled(word, None));
        }
    }

    /// With `is_settled`, the rest of the text is right, and one word is enough to name an unknown symbol.
    fn better_reading(&self, symbol: usize, choices: &[String], is_settled: bool) -> Option<String> {
        let (holders, current) = (&self.holders[symbol], &self.readings[symbol]);
        let spread = |size: usize| holders.iter().copied().step_by(holders.len().div_ceil(size));
        let mended = |choice: &str, size| {
            let spelled = spread(size).map(|word| self.spelled(word, Some((symbol, choice))));
            spelled.filter(|word| is_word(word)).collect::<Vec<_>>()
        };
        let (size, before) = (spread(SAMPLE).count(), spread(SAMPLE).filter(|&word| self.known[word as usize]).count());
        let is_uyghur_letter = normalize(&current.chars().collect::<Vec<_>>()).iter().all(|&c| standard(c).is_some());
        let least_gain = match () {
            () if current == UNKNOWN && is_settled => size.div_ceil(3),
            () if is_uyghur_letter => (2 * size / 5).max(4),
            () => (size / 8).max(3),
        };
        if before + least_gain > size {
            return None;
        }
        // A ligature may have been listed from the left.
        let reversed = Some(current.chars().rev().collect::<String>()).filter(|reversed| reversed != current);
        let mut choices: Vec<_> =
            choices.iter().chain(&reversed).map(|it| (mended(it, FIRST_LOOK).len(), it)).collect();
        choices.sort_by_key(|&(found, _)| Reverse(found));
        let rated = choices.iter().take(4).filter(|&&(found, _)| found > 0).map(|&(_, choice)| {
            let words = mended(choice, SAMPLE);
            (words.len(), Reverse(words.iter().map(|word| oddness(word)).sum::<u32>()), choice)
        });
        let (after, _, choice) = rated.max()?;
        // Leaving a letter out makes a word by chance far more often than changing it does.
        let is_by_chance = choice.is_empty() && 2 * after < size;
        (after >= before + least_gain && !is_by_chance).then(|| choice.clone())
    }
}
