//! Naive Bayes among the languages of one script, over probes spread through the text.

use super::features::{FeatureRow, LONGEST_WORD, ScriptWords};
use super::table::{ENGLISH_LANE, Table, UYGHUR_LANE};
use crate::lang::Language;

/// A probe reads the words that start within this many characters.
const PROBE_WIDTH: usize = 16;
/// A letter gives at most two features, and so does the end of a word.
const MOST_FEATURES: usize = 2 * (PROBE_WIDTH + LONGEST_WORD + 1);
const FEWEST_PROBES: i16 = 3;
const MOST_PROBES: i16 = 64;
/// Probes that find no word count only towards this.
const MOST_TRIES: usize = 1024;
/// The most that one probe can cost a language, so that a name or a quotation cannot decide.
const PROBE_CAP: i16 = 100;
/// A text of up to this many probes has no others to outweigh one, so its cap is as many times higher.
const SHORT_TEXT_PROBES: i16 = 4;
/// The lead that settles the matter: more than two probes can give.
const DECISIVE: i16 = 220;
/// English needs a longer lead, since texts in every language hold boilerplate and code.
const DECISIVE_FOR_ENGLISH: i16 = 380;
/// A probe votes for the languages that it fits about best, if English is this far behind.
const VOTE_MARGIN: i16 = 40;
const ABOUT_BEST: i16 = 10;
const FEWEST_VOTES: i16 = 3;

/// The likeliest language of `words`.
pub(super) fn classify<const LANES: usize>(table: &Table<LANES>, words: ScriptWords) -> Language {
    let slots = words.text.len().div_ceil(PROBE_WIDTH);
    let cap = if slots > SHORT_TEXT_PROBES as usize { PROBE_CAP } else { SHORT_TEXT_PROBES * PROBE_CAP };
    let mut tally = ProbeTally::new(table);
    let mut features = [FeatureRow::default(); MOST_FEATURES];
    for slot in scattered(slots).take(MOST_TRIES) {
        // The features are gathered first, so that the loads of their rows overlap.
        let (start, mut count) = (slot * PROBE_WIDTH, 0);
        words.features(start, words.text.len().min(start + PROBE_WIDTH), |bucket| {
            features[count] = bucket;
            count += 1;
        });
        if count > 0 {
            tally.add(&table.costs(&features[..count]), cap);
            if tally.is_plainly_english() {
                return Language::ENGLISH;
            }
            if tally.is_plainly_another() || tally.probes == MOST_PROBES {
                break;
            }
        }
    }
    table.languages[tally.winner()]
}

/// Each number below `count` once, far from all before it, starting a third of the way in.
fn scattered(count: usize) -> impl Iterator<Item = usize> {
    let bits = count.next_power_of_two().trailing_zeros().max(1);
    (0..1usize << bits)
        .map(move |k| k.reverse_bits() >> (usize::BITS - bits))
        .filter(move |&slot| slot < count)
        .map(move |slot| slot + count / 3)
        .map(move |slot| if slot < count { slot } else { slot - count })
}

/// The evidence so far.
struct ProbeTally<const LANES: usize> {
    totals: [i16; LANES],
    lowest_total: i16,
    /// For each language, the probes that were clearly in it and not in English. None in a table without English.
    votes: [i16; LANES],
    probes: i16,
    has_english: bool,
}

impl<const LANES: usize> ProbeTally<LANES> {
    fn new(table: &Table<LANES>) -> Self {
        let totals = table.priors.map(i16::from);
        let has_english = table.languages[ENGLISH_LANE] == Language::ENGLISH;
        Self { totals, lowest_total: lowest(&totals), votes: [0; LANES], probes: 0, has_english }
    }

    #[inline]
    fn add(&mut self, costs: &[i16; LANES], cap: i16) {
        let least = lowest(costs);
        for (total, cost) in self.totals.iter_mut().zip(costs) {
            *total += (cost - least).min(cap);
        }
        self.lowest_total = lowest(&self.totals);
        if self.has_english && costs[ENGLISH_LANE] - least >= VOTE_MARGIN {
            for (votes, &cost) in self.votes.iter_mut().zip(costs) {
                *votes += i16::from(cost <= least + ABOUT_BEST);
            }
        }
        self.probes += 1;
    }

    fn leads(&self, lane: usize) -> bool {
        self.totals[lane] == self.lowest_total
    }

    fn english_leads(&self) -> bool {
        self.has_english && self.leads(ENGLISH_LANE)
    }

    fn has_lead_of(&self, lead: i16) -> bool {
        self.totals.iter().map(|&total| i16::from(total < self.lowest_total + lead)).sum::<i16>() == 1
    }

    /// One probe in Latin-script Uyghur is reason to read on, unless Uyghur leads already.
    fn may_hide_uyghur(&self) -> bool {
        self.votes[UYGHUR_LANE] > 0 && !self.leads(UYGHUR_LANE)
    }

    fn is_plainly_english(&self) -> bool {
        self.english_leads() && !self.may_hide_uyghur() && self.has_lead_of(DECISIVE_FOR_ENGLISH)
    }

    fn is_plainly_another(&self) -> bool {
        self.probes >= FEWEST_PROBES && !self.english_leads() && !self.may_hide_uyghur() && self.has_lead_of(DECISIVE)
    }

    fn winner(&self) -> usize {
        let leader = (0..LANES).find(|&lane| self.leads(lane)).unwrap_or(UYGHUR_LANE);
        if !self.has_english || leader != ENGLISH_LANE {
            return leader;
        }
        // Prose in another language often stands among more English than itself: code, menus, licences.
        let most = self.votes.iter().copied().max().unwrap_or(0);
        let rival = self.votes.iter().position(|&votes| votes == most).unwrap_or(UYGHUR_LANE);
        let probes_per_vote = if rival == UYGHUR_LANE { 5 } else { 3 };
        if most >= FEWEST_VOTES && most * probes_per_vote >= self.probes { rival } else { leader }
    }
}

#[inline]
fn lowest<const LANES: usize>(costs: &[i16; LANES]) -> i16 {
    costs.iter().copied().fold(i16::MAX, i16::min)
}
