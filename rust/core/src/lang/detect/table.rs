//! The detector's tables, read and written.
//!
//! A table has one lane for each language. It holds their codes, three bytes each, then a row of their priors, then a
//! row for each bucket. A row has one byte a lane: a cost in quarter nats. `training/detection` estimates the costs.

use super::features::{BUCKETS, FeatureRow, ScriptWords};
use super::letters::Letters;
use crate::Characters;
use crate::lang::Language;

const CODE_BYTES: usize = 3;
const UNITS_PER_NAT: f64 = 4.0;
/// No one feature costs more, however unlikely.
const HIGHEST_COST: u8 = 40;
/// Rows are added in whole vector registers.
const LANES_PER_REGISTER: usize = 16;

/// Every table starts with Uyghur, and the Latin one goes on with English.
pub(super) const UYGHUR_LANE: usize = 0;
pub(super) const ENGLISH_LANE: usize = 1;

pub(super) static LATIN: Table<48> = Table::read(include_bytes!("../../../models/detection/latin.bin"));
pub(super) static CYRILLIC: Table<16> = Table::read(include_bytes!("../../../models/detection/cyrillic.bin"));
/// Arabic, Hebrew and Devanagari letters.
pub(super) static CASELESS: Table<16> = Table::read(include_bytes!("../../../models/detection/caseless.bin"));

pub(super) struct Table<const LANES: usize> {
    pub languages: [Language; LANES],
    pub priors: &'static [u8; LANES],
    rows: &'static [[u8; LANES]; BUCKETS],
}

impl<const LANES: usize> Table<LANES> {
    const fn read(bytes: &'static [u8]) -> Self {
        assert!(bytes.len() == LANES * (CODE_BYTES + 1 + BUCKETS), "the table has another number of lanes");
        let (codes, rows) = bytes.split_at(LANES * CODE_BYTES);
        let (priors, rows) = rows.as_chunks::<LANES>().0.split_first().expect("a row of priors");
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

    /// What `features` cost each language.
    #[inline]
    pub fn costs(&self, features: &[FeatureRow]) -> [i16; LANES] {
        // A byte holds the sum of a few rows, and bytes are added twice as fast as wider numbers.
        const ROWS_PER_BYTE: usize = (u8::MAX / HIGHEST_COST) as usize;

        let mut costs = [0; LANES];
        for group in features.chunks(ROWS_PER_BYTE) {
            let mut sums = [0u8; LANES];
            for bucket in group {
                let row = &self.rows[bucket.index()];
                for lane in 0..LANES {
                    sums[lane] = sums[lane].saturating_add(row[lane]);
                }
            }
            for lane in 0..LANES {
                costs[lane] += i16::from(sums[lane]);
            }
        }
        costs
    }
}

/// How often each bucket is hit by `words`, each of which counts as often as its weight says.
pub fn detection_counts<'a>(words: impl IntoIterator<Item = (&'a str, f64)>) -> Vec<f64> {
    let letters = Letters::new();
    let mut counts = vec![0.0; BUCKETS];
    for (word, weight) in words {
        let text = Characters::from(word);
        if let Some(script) = word.chars().find_map(|c| letters.get(c).script) {
            ScriptWords { text: &text, script, letters }
                .features(0, text.len(), |bucket| counts[bucket.index()] += weight);
        }
    }
    counts
}

/// What was estimated for one language, in nats.
pub struct DetectionLane {
    pub code: String,
    pub prior: f64,
    /// One for each bucket of [`detection_counts`].
    pub costs: Vec<f64>,
}

/// The bytes of a table, or what is wrong with `lanes`.
pub fn detection_table(lanes: &[DetectionLane]) -> Result<Vec<u8>, &'static str> {
    if lanes.get(UYGHUR_LANE).is_none_or(|lane| lane.code != Language::UYGHUR.code()) {
        return Err("a table starts with Uyghur");
    }
    if lanes.iter().any(|lane| lane.code.len() > CODE_BYTES || lane.costs.len() != BUCKETS) {
        return Err("a language needs a code of at most three letters, and a cost for each bucket");
    }
    let width = lanes.len().next_multiple_of(LANES_PER_REGISTER);
    let units = |nats: f64| (nats * UNITS_PER_NAT).round_ties_even() as u8;
    let mut bytes: Vec<u8> = lanes.iter().flat_map(|lane| format!("{:CODE_BYTES$}", lane.code).into_bytes()).collect();
    bytes.resize(width * CODE_BYTES, b' ');
    // Spare lanes get the highest costs, so that they never win.
    bytes.extend((0..width).map(|at| lanes.get(at).map_or(u8::MAX, |lane| units(lane.prior))));
    for bucket in 0..BUCKETS {
        let cost = |lane: &DetectionLane| units(lane.costs[bucket]).min(HIGHEST_COST);
        bytes.extend((0..width).map(|at| lanes.get(at).map_or(HIGHEST_COST, cost)));
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lane(code: &str, prior: f64, word: &str) -> DetectionLane {
        let costs = detection_counts([(word, 1.0)]).iter().map(|&count| if count > 0.0 { 0.5 } else { 99.0 }).collect();
        DetectionLane { code: code.to_owned(), prior, costs }
    }

    #[test]
    fn a_written_table_reads_back() {
        let bytes =
            detection_table(&[lane("ug", 6.0, "su"), lane("en", 0.0, "water"), lane("ckb", 1.0, "aw")]).unwrap();
        let table = Table::<16>::read(bytes.leak());
        assert_eq!(table.languages[..3], [Language::UYGHUR, Language::ENGLISH, Language::UNDETERMINED]);
        assert_eq!(table.priors[..4], [24, 0, 4, 255]);

        let mut features = Vec::new();
        let text = &"Su!".into();
        let words = ScriptWords { text, script: super::super::WritingSystem::Latin, letters: Letters::new() };
        words.features(0, text.len(), |bucket| features.push(bucket));
        assert_eq!(table.costs(&features)[..2], [4 * 2, 4 * 40]);
    }

    #[test]
    fn a_table_starts_with_uyghur() {
        assert!(detection_table(&[lane("en", 0.0, "water")]).is_err());
    }
}
