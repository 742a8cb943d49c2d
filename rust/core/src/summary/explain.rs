//! The structure of a document as a reader sees it: labelled sub-themes, their tree, and what marks each sentence.

use crate::analysis::Analysis;
use crate::keyphrase::Occurrence;
use crate::keyphrase::semantic::SemanticStrings;
use crate::lang::WordClass;
use crate::numeric::Ranking;
use crate::summary::{self, subtheme::Subthemes};

/// A sub-theme: one branch of the spanning tree.
pub struct Theme {
    /// Their numbers, ascending.
    pub sentences: Vec<u32>,
    /// The sum of their weights (Yan, eq. 4).
    pub score: f64,
    /// The phrase that best sets it apart, if it has any content.
    pub label: Option<Occurrence>,
}

/// How the sentences belong together.
pub struct Themes {
    /// Most important first. Each sentence is in exactly one.
    pub themes: Vec<Theme>,
    /// Each sentence's parent in the spanning tree, and their similarity. A root is its own parent.
    pub edges: Vec<(u32, f64)>,
}

impl Analysis<'_> {
    /// Yan's sub-themes, each with a label.
    pub fn themes(&self) -> Themes {
        let subthemes = Subthemes::new(self);
        Themes { themes: labelled(self, &subthemes), edges: subthemes.edges }
    }
}

fn labelled(analysis: &Analysis, themes: &Subthemes) -> Vec<Theme> {
    let document = analysis.document;
    let strings = SemanticStrings::new(analysis);
    let mut phrases = strings.other_words(analysis);
    phrases.extend(&strings.strings);
    let mut theme_of = vec![0; document.sentences.len()];
    for (members, theme) in themes.members.iter().zip(0..) {
        members.iter().for_each(|&sentence| theme_of[sentence as usize] = theme);
    }

    // A label is frequent in its sub-theme and mostly found there. Each goes to the sub-theme that it suits best.
    let mut offers: Vec<(u32, u32, f64)> = Vec::new();
    let mut holders: Vec<u32> = Vec::new();
    for (phrase, number) in phrases.iter().zip(0..) {
        let head = strings.terms(&phrase.pattern).last().map(|&term| document.first_token(term).info.class);
        let worth = (1.0 + phrase.weight) * if head == Some(WordClass::Noun) { 1.0 } else { 0.1 };
        holders.clear();
        holders.extend(strings.sentences(&phrase.pattern).map(|sentence| theme_of[sentence as usize]));
        holders.sort_unstable();
        let score = |inside: usize| worth * inside as f64 * (inside as f64 / holders.len() as f64).sqrt();
        offers.extend(holders.chunk_by(|a, b| a == b).map(|run| (run[0], number, score(run.len()))));
    }
    let (mut labels, mut used) = (vec![None; themes.members.len()], vec![false; phrases.len()]);
    let mut unlabelled = labels.len();
    for (theme, number, _) in Ranking::new(offers.iter().map(|offer| offer.2)).map(|place| offers[place]) {
        if labels[theme as usize].is_none() && !std::mem::replace(&mut used[number as usize], true) {
            let mut phrase = strings.keyphrase(document, &phrases[number as usize]);
            labels[theme as usize] = Some(phrase.occurrences.swap_remove(phrase.shown));
            unlabelled -= 1;
        }
        if unlabelled == 0 {
            break;
        }
    }
    let describe = |theme: usize| Theme {
        sentences: themes.members.get(theme).to_vec(),
        score: themes.scores[theme],
        label: labels[theme].take(),
    };
    themes.order().into_iter().map(describe).collect()
}

/// Signals that explain a choice to a reader, by sentence.
pub struct Signals {
    /// LexRank over the whole document, where 1 is the average.
    pub centrality: Vec<f64>,
    /// The share of the title's content terms that it holds.
    pub title_shares: Vec<f64>,
    /// Whether it has a word that announces a conclusion.
    pub has_cue: Vec<bool>,
    /// Its match to the query; empty without one.
    pub relevance: Vec<f64>,
}

impl Analysis<'_> {
    /// What speaks for each sentence.
    pub fn signals(&self) -> Signals {
        let count = self.document.sentences.len();
        Signals {
            centrality: summary::lexrank(self).iter().map(|rank| rank * count as f64).collect(),
            title_shares: self.title_shares(),
            has_cue: (0..count).map(|sentence| self.document.has_cue(sentence)).collect(),
            relevance: self.relevance.clone(),
        }
    }
}
