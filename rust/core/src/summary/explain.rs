//! The structure of a document as a reader sees it: labelled sub-themes, their tree, and what marks each sentence.

use crate::analysis::Analysis;
use crate::document::Document;
use crate::keyphrase::Keyphrase;
use crate::keyphrase::semantic::SemanticStrings;
use crate::lang::WordClass;
use crate::numeric::Ranking;
use crate::summary::{self, subtheme::Subthemes};

/// What a label is worth if it does not end in a noun.
const OTHER_HEAD: f64 = 0.1;

/// A sub-theme: one branch of the spanning tree.
pub struct Theme {
    /// Their numbers, ascending.
    pub sentences: Vec<u32>,
    /// The sum of their weights (Yan, eq. 4).
    pub score: f64,
    /// The phrase that best sets it apart, if it has any content.
    pub label: Option<Keyphrase>,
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
        let mut found = Themes { themes: labelled(self, &subthemes), edges: subthemes.edges };
        if !self.document.parts.set_aside.is_empty() {
            found.add_set_aside(self.document);
        }
        found
    }
}

impl Themes {
    /// Hangs each sentence that was set aside on a neighbour in its own text, and numbers all as users see them.
    fn add_set_aside(&mut self, document: &Document) {
        let parts = &document.parts;
        let mut theme_of = vec![0; document.sentences.len()];
        for (number, theme) in self.themes.iter_mut().enumerate() {
            for sentence in &mut theme.sentences {
                theme_of[*sentence as usize] = number;
                *sentence = parts.public_number(*sentence);
            }
        }
        let edges = self.edges.iter().map(|&(parent, weight)| (parts.public_number(parent), weight));
        self.edges = parts.with_set_aside(edges, (0, 0.0));
        for (aside, earlier) in parts.set_aside.iter().zip(0..) {
            let first = document.sources[aside.source as usize].sentences.start as u32;
            let (own, neighbour) = (aside.before + earlier, aside.before.saturating_sub(1).max(first));
            self.edges[own as usize].0 = parts.public_number(neighbour);
            self.themes[theme_of[neighbour as usize]].sentences.push(own);
        }
        self.themes.iter_mut().for_each(|theme| theme.sentences.sort_unstable());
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
    let mut offers: Vec<(u32, u32, f64)> = Vec::with_capacity(2 * phrases.len());
    let mut inside = vec![0_u32; themes.members.len()];
    for (phrase, number) in phrases.iter().zip(0..) {
        let head = strings.terms(&phrase.pattern).last().map(|&term| document.first_token(term).info.class);
        let worth = (1.0 + phrase.weight) * [OTHER_HEAD, 1.0][usize::from(head == Some(WordClass::Noun))];
        let (holders, first) = (strings.sentences(&phrase.pattern).map(|it| theme_of[it as usize]), offers.len());
        holders.clone().for_each(|theme| inside[theme as usize] += 1);
        for theme in holders {
            let count = f64::from(std::mem::take(&mut inside[theme as usize]));
            if count > 0.0 {
                offers.push((theme, number, worth * count * (count / f64::from(phrase.pattern.count)).sqrt()));
            }
        }
        offers[first..].sort_unstable_by_key(|offer| offer.0);
    }
    let (mut labels, mut used) = (vec![None; themes.members.len()], vec![false; phrases.len()]);
    let mut unlabelled = labels.len();
    for (theme, number, _) in Ranking::new(offers.iter().map(|offer| offer.2)).map(|place| offers[place]) {
        if labels[theme as usize].is_none() && !std::mem::replace(&mut used[number as usize], true) {
            labels[theme as usize] = Some(strings.keyphrase(document, &phrases[number as usize]));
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
        let (count, parts) = (self.document.sentences.len(), &self.document.parts);
        let has_query = !self.relevance.is_empty();
        Signals {
            centrality: parts.with_set_aside(summary::lexrank(self).iter().map(|rank| rank * count as f64), 0.0),
            title_shares: parts.with_set_aside(self.title_shares(), 0.0),
            has_cue: parts.with_set_aside((0..count).map(|sentence| self.document.has_cue(sentence)), false),
            relevance: if has_query { parts.with_set_aside(self.relevance.clone(), 0.0) } else { Vec::new() },
        }
    }
}
