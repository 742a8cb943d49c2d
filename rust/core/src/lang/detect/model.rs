//! Naive Bayes over hashed letter sequences, among the languages of one script.
//!
//! `training/detection.py` estimates the tables. A table holds language codes, their priors, and a row for each
//! bucket, with one byte a language: its cost in quarter nats. Reading a letter adds one row to a vector of sums.

use super::letters::{Letter, Letters, Script};
use crate::lang::Language;

/// A probe reads the words that start within this many characters.
pub(super) const PROBE_WIDTH: usize = 16;
const MOST_PROBES: usize = 64;
const LONGEST_WORD: usize = 24;
/// The most that one probe of a longer text can cost a language, so that a name or a quotation cannot decide.
const PROBE_CAP: i16 = 100;
/// The lead that settles the matter: more than two probes can give.
const DECISIVE: i16 = 220;
/// English needs a longer lead, since texts in every language hold boilerplate and code.
const DECISIVE_FOR_ENGLISH: i16 = 380;
/// A probe votes for the language that it fits best, if English is this far behind.
const VOTE_MARGIN: i16 = 40;
const CODE_BYTES: usize = 3;

pub(super) struct Model<const LANES: usize> {
    languages: [Language; LANES],
    priors: &'static [u8; LANES],
    rows: &'static [[u8; LANES]; BUCKETS],
}

const BUCKET_BITS: u32 = 14;
const BUCKETS: usize = 1 << BUCKET_BITS;

pub(super) static LATIN: Model<48> = Model::new(include_bytes!("../../../models/detection/latin.bin"));
pub(super) static CYRILLIC: Model<16> = Model::new(include_bytes!("../../../models/detection/cyrillic.bin"));
/// Arabic, Hebrew and Devanagari letters.
pub(super) static CASELESS: Model<16> = Model::new(include_bytes!("../../../models/detection/caseless.bin"));

/// Every table starts with Uyghur, and the Latin one goes on with English.
const UYGHUR: usize = 0;
const ENGLISH: usize = 1;

impl<const LANES: usize> Model<LANES> {
    const fn new(table: &'static [u8]) -> Self {
        let (codes, table) = table.split_at(LANES * CODE_BYTES);
        let (priors, rows) = table.as_chunks::<LANES>().0.split_first().expect("a row of priors");
        let codes = codes.as_chunks::<CODE_BYTES>().0;
        let mut languages = [Language::UNDETERMINED; LANES];
        let mut lane = 0;
        while lane < LANES {
            // A language that we know only to tell it from ours stays undetermined.
            if let Ok(code) = str::from_utf8(codes[lane].trim_ascii())
                && let Some(language) = Language::from_code(code)
            {
                languages[lane] = language;
            }
            lane += 1;
        }
        Self { languages, priors, rows: rows.first_chunk().expect("a row for each bucket") }
    }

    /// The likeliest language of the words of `text` that are in `script`.
    pub fn classify(&self, text: &[char], script: Script, letters: Letters) -> Language {
        let slots = text.len().div_ceil(PROBE_WIDTH);
        let cap = if slots > 4 { PROBE_CAP } else { 4 * PROBE_CAP };
        let has_english = self.languages[ENGLISH] == Language::ENGLISH;
        let mut totals = self.priors.map(i16::from);
        let mut votes = [0i16; LANES];
        let mut probes = 0;
        // Each probe lands far from all before it, and a short text is read in full.
        let bits = slots.next_power_of_two().trailing_zeros().max(1);
        let order = (0..1usize << bits).map(|k| k.reverse_bits() >> (usize::BITS - bits)).filter(|&slot| slot < slots);
        for slot in order.take(16 * MOST_PROBES) {
            let slot = slot + slots / 3;
            let slot = if slot < slots { slot } else { slot - slots };
            let Some(costs) = self.probe(text, slot * PROBE_WIDTH, script, letters) else { continue };
            let least = lowest(&costs);
            let voting = if costs[ENGLISH] - least >= VOTE_MARGIN { least + VOTE_MARGIN / 4 } else { -1 };
            for lane in 0..LANES {
                totals[lane] += (costs[lane] - least).min(cap);
                votes[lane] += i16::from(costs[lane] <= voting);
            }
            probes += 1;
            let best = lowest(&totals);
            let leads_by = |lead: i16| totals.iter().map(|&total| i16::from(total < best + lead)).sum::<i16>() == 1;
            if has_english && totals[ENGLISH] == best {
                if votes[UYGHUR] == 0 && leads_by(DECISIVE_FOR_ENGLISH) {
                    return Language::ENGLISH;
                }
            } else if probes > 2 && (!has_english || votes[UYGHUR] == 0 || totals[UYGHUR] == best) && leads_by(DECISIVE)
            {
                break;
            }
            if probes == MOST_PROBES as i16 {
                break;
            }
        }
        let best = lowest(&totals);
        let lane = totals.iter().position(|&total| total == best).unwrap_or(UYGHUR);
        if has_english && lane == ENGLISH {
            // Prose in another language often stands among more English than itself: code, menus, licences.
            let most = votes.iter().copied().max().unwrap_or(0);
            let lane = votes.iter().position(|&count| count == most).unwrap_or(UYGHUR);
            if most >= 3 && most * if lane == UYGHUR { 5 } else { 3 } >= probes {
                return self.languages[lane];
            }
        }
        self.languages[lane]
    }

    /// Each language's cost for the words that start in `PROBE_WIDTH` characters from `start`, if there are any.
    #[inline]
    fn probe(&self, text: &[char], start: usize, script: Script, letters: Letters) -> Option<[i16; LANES]> {
        // The rows are gathered first, so that the loop that adds them is free of branches and their loads overlap.
        let mut buckets = [0u16; 128];
        let mut count = 0;
        let mut add = |feature: u64| {
            buckets[count % 128] = (feature.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BUCKET_BITS)) as u16;
            count += 1;
        };
        let is_inside = |at: usize| text.get(at).is_some_and(|&c| letters.get(c).script == Some(script));
        let limit = text.len().min(start + PROBE_WIDTH);
        let mut at = start;
        if start > 0 && letters.get(text[start - 1]).point != Letter::BREAK && (start < 2 || is_inside(start - 1)) {
            while at < limit && is_inside(at) {
                at += 1;
            }
        }
        while at < limit {
            if !is_inside(at) {
                at += 1;
                continue;
            }
            // The last four letters, 16 bits each. A space stands for the edge of the word.
            let mut window = u64::from(b' ');
            for &c in &text[at..text.len().min(at + LONGEST_WORD)] {
                let letter = letters.get(c);
                if letter.script != Some(script) {
                    if letter.point == Letter::SILENT {
                        at += 1;
                        continue;
                    }
                    if letter.point != Letter::APOSTROPHE || !is_inside(at + 1) {
                        break;
                    }
                }
                at += 1;
                window = window << 16 | u64::from(letter.point);
                add(window & 0xffff_ffff_ffff);
                if letter.point > 0x7f {
                    add(u64::from(letter.point));
                }
            }
            add((window << 16 | u64::from(b' ')) & 0xffff_ffff_ffff);
            add(!window);
        }
        let mut costs = [0i16; LANES];
        for &bucket in &buckets[..count.min(128)] {
            let row = &self.rows[usize::from(bucket) % BUCKETS];
            for lane in 0..LANES {
                costs[lane] += i16::from(row[lane]);
            }
        }
        (count > 0).then_some(costs)
    }
}

#[inline]
fn lowest<const LANES: usize>(costs: &[i16; LANES]) -> i16 {
    costs.iter().copied().fold(i16::MAX, i16::min)
}
